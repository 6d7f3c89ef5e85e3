"""Saves: append-only journals in JSON Lines."""

from skirmish.files.saves.games import units_in_save
from skirmish.files.saves.reading import is_save, read_save
from skirmish.files.saves.save import FORMAT, Frame, Header, Save, Step

__all__ = ["FORMAT", "Frame", "Header", "Save", "Step", "is_save", "read_save", "units_in_save"]
