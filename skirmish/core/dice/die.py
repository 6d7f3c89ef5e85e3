"""Physical dice, and where their faces come from."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from skirmish.core.errors import InputError

LADDER = (4, 6, 8, 10, 12)


class Die(NamedTuple):
    """One physical die. Its faces are in rising order, and equally likely."""

    name: str
    faces: Sequence[int]

    def __str__(self) -> str:
        return self.name

    def read(self, typed: str) -> int:
        """The face that a player means by `typed`."""
        text = typed.strip().replace("−", "-").replace("–", "-")
        if self == FUDGE and text in ("-", "+"):
            text += "1"
        if re.fullmatch(r"[+-]?[0-9]{1,20}", text):
            face = int(text)
            # Ten-sided dice are printed 0 to 9, and all zeros is the top face.
            if face == 0 and self.name in ("D10", "D100", "D1000"):
                return self.faces[-1]
            if face in self.faces:
                return face
        shown = typed if len(typed) <= 30 else typed[:30] + "..."
        raise InputError(f"A {self.name} cannot show {shown!r}: its faces are {self._faces_in_words()}.")

    def _faces_in_words(self) -> str:
        if self == D66:
            return "11 to 66, with each digit from 1 to 6"
        if isinstance(self.faces, range) and len(self.faces) > 1:
            return f"{self.faces[0]} to {self.faces[-1]}"
        return ", ".join(map(str, dict.fromkeys(self.faces)))


class FaceSource(Protocol):
    """Whoever rolls the dice: a seeded stream, a player at the table or a journal."""

    def faces(self, die: Die, count: int) -> list[int]:
        """The faces of one handful of `count` dice, at least one."""


D66 = Die("D66", tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)))
FUDGE = Die("dF", range(-1, 2))


def numbered_die(sides: int) -> Die:
    return D66 if sides == 66 else Die(f"D{sides}", range(1, sides + 1))


def listed_die(faces: Sequence[int]) -> Die:
    rising = tuple(sorted(faces))
    return Die("d{" + ",".join(map(str, rising)) + "}", rising)


def step_die(sides: int, steps: int) -> int:
    """Move up or down the ladder d4, d6, d8, d10, d12, stopping at its ends."""
    if sides not in LADDER:
        raise InputError(f"A d{sides} cannot be stepped: the ladder is d4, d6, d8, d10, d12.")
    return LADDER[max(0, min(LADDER.index(sides) + steps, len(LADDER) - 1))]
