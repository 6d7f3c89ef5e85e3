"""Internal: the engine. It prints nothing, opens no player's file and names no game."""
