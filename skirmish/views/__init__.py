"""Internal: terminal text, board drawings and HTML."""
