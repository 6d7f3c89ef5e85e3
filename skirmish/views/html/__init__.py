"""Self-contained web pages: the battle report and the reference sheet."""
