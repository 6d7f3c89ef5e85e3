"""A handful of like dice: re-rolled, exploded, kept or dropped, then added up or counted."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from skirmish.core.dice.die import Die, FaceSource
from skirmish.core.dice.limits import MAX_DICE
from skirmish.core.dice.tree import ENDLESS, Node, Number, times
from skirmish.core.errors import InputError


class Match(NamedTuple):
    """The faces from `low` to `high`, and how they were written."""

    low: float
    high: float
    text: str

    @classmethod
    def of(cls, sign: str, number: int, text: str) -> Match:
        low = -ENDLESS if "<" in sign else number + (sign == ">")
        high = ENDLESS if ">" in sign else number - (sign == "<")
        return cls(low, high, text)


class Keep(NamedTuple):
    """`kh`, `kl`, `dh` or `dl`, and of how many dice."""

    kind: str
    number: Node


def narrow(start: int, stop: int, kind: str, number: int) -> tuple[int, int]:
    """Apply a keep or a drop to the dice ranked from `start` up to `stop`, lowest first."""
    number = max(0, min(number, stop - start))
    if kind == "kh":
        return stop - number, stop
    if kind == "kl":
        return start, start + number
    return (start, stop - number) if kind == "dh" else (start + number, stop)


def matches(face: int, among: Sequence[Match]) -> bool:
    return any(low <= face <= high for low, high, _ in among)


def unmatched(die: Die, among: Sequence[Match]) -> list[Sequence[int]]:
    """The runs of faces that match nothing, found without visiting each face."""
    runs, start = [], 0
    for low, high, _ in sorted(among):
        runs.append(die.faces[start : bisect_left(die.faces, low)])
        start = max(start, bisect_right(die.faces, high))
    return [run for run in (*runs, die.faces[start:]) if run]


class Throw:
    """What befalls each die before any is kept or counted: re-rolls, then explosions.

    A first roll in `first` is re-rolled, and a re-roll is re-rolled while it is in `always`. The die
    ends on one of `lasting`.
    """

    __slots__ = ("always", "die", "explode", "first", "lasting", "text", "top")

    def __init__(
        self, die: Die, once: Sequence[Match] = (), always: Sequence[Match] = (), explode: str = ""
    ) -> None:
        self.die, self.always, self.first = die, always, (*once, *always)
        self.top = die.faces[-1]
        self.lasting = unmatched(die, always) if always else [die.faces]
        self.explode = explode if self.lasting and self.lasting[-1][-1] == self.top else ""
        self.text = die.name + "".join([match.text for match in self.first]) + explode

    def standing(self) -> tuple[int, int]:
        """How many faces stand on a first roll, and how many on a re-roll."""
        return sum(map(len, unmatched(self.die, self.first))), sum(map(len, self.lasting))

    def average_rolls(self) -> float:
        """How often one die is rolled, with its re-rolls and the dice that it adds."""
        if not self.first and not self.explode:
            return 1
        sides = len(self.die.faces)
        at_first, later = self.standing()
        if not later:
            return ENDLESS
        rolls = 1 + (sides - at_first) / later
        if not self.explode:
            return rolls
        tops = self.die.faces.count(self.top)
        ways = tops * (sides - at_first + (0 if matches(self.top, self.first) else later))
        return ENDLESS if tops == later else rolls / (1 - ways / (sides * later))

    def roll(self, count: int, source: FaceSource, seen: list[int], shown: list[str] | None) -> list[int]:
        """The value of each die. `shown`, if given, gets the story of each."""
        values = self._handful(count, source, seen, shown)
        if self.explode == "!":
            more = values.count(self.top)
            while more:
                added = self._handful(more, source, seen, shown)
                values = values + added
                more = added.count(self.top)
        elif self.explode:
            values = list(values)
            live = [place for place, face in enumerate(values) if face == self.top]
            while live:
                added = self._handful(len(live), source, seen, shown)
                for place, face in zip(live, added, strict=True):
                    values[place] += face
                    if shown is not None:
                        shown[place] += "+" + shown.pop(count)
                live = [place for place, face in zip(live, added, strict=True) if face == self.top]
        return values

    def _handful(self, count: int, source: FaceSource, seen: list[int], shown: list[str] | None) -> list[int]:
        faces = source.faces(self.die, count)
        seen += faces
        if shown is None and not self.first:
            return faces
        faces, earlier = list(faces), [""] * count
        again = [place for place, face in enumerate(faces) if matches(face, self.first)]
        while again:
            fresh = source.faces(self.die, len(again))
            seen += fresh
            for place, face in zip(again, fresh, strict=True):
                if shown is not None:
                    earlier[place] += f"{faces[place]}->"
                faces[place] = face
            again = [place for place in again if matches(faces[place], self.always)]
        if shown is not None:
            for before, face in zip(earlier, faces, strict=True):
                shown.append(f"{before}{face}{'!' if self.explode and face == self.top else ''}")
        return faces


class Pool(Node):
    __slots__ = ("count", "fixed", "keeps", "most", "plain", "test", "throw")

    def __init__(
        self, count: Node, throw: Throw, keeps: Sequence[Keep] = (), test: Match | None = None
    ) -> None:
        self.count, self.throw, self.keeps, self.test = count, throw, keeps, test
        self.fixed = count.value if isinstance(count, Number) else None
        self.plain = not (throw.first or throw.explode or keeps or test)
        # The most dice in the first handful, unless the count itself explodes.
        self.most = count.size if count.high == ENDLESS else max(int(count.high), 0)
        self.text = ("" if self.fixed == 1 else count.text) + throw.text
        for kind, number in keeps:
            self.text += kind + number.text
        if test:
            self.text += test.text
        self._find_bounds()

    def kept_bounds(self) -> tuple[float, float]:
        """The fewest and the most dice that are left to add up or count."""
        fewest, most = max(self.count.low, 0), max(self.count.high, 0)
        if most and self.throw.explode == "!":
            most = ENDLESS
        for kind, number in self.keeps:
            low, high = max(number.low, 0), max(number.high, 0)
            if kind[0] == "k":
                fewest, most = min(fewest, low), min(most, high)
            else:
                fewest, most = max(fewest - high, 0), max(most - low, 0)
        return fewest, most

    def _find_bounds(self) -> None:
        throw, test = self.throw, self.test
        lowest, highest = throw.lasting[0][0], throw.lasting[-1][-1]
        ceiling = ENDLESS if throw.explode == "!!" else highest
        fewest, most = self.kept_bounds()
        # However many dice explode, only as many as were first rolled show less than the top face.
        ordinary = min(most, max(self.count.high, 0))
        if test:
            self.low = fewest if test.low <= lowest and ceiling <= test.high else 0
            self.high = most if test.low <= highest <= test.high else ordinary
            self.size = max(self.most, 1)
        else:
            self.low = min(times(fewest, lowest), times(ordinary, lowest))
            self.high = max(times(fewest, ceiling), times(most, ceiling))
            self.size = max(self.most, 1) * max(-lowest, highest)

    def roll(self, source: FaceSource, seen: list[int], words: list[str] | None) -> int:
        count = self.fixed
        if count is None:
            count = self._roll_count(source, seen, words)
        if self.plain and count and words is None:
            values = source.faces(self.throw.die, count)
            seen += values
            return sum(values)
        shown: list[str] | None = None if words is None else []
        kept = values = self.throw.roll(count, source, seen, shown) if count else []
        start, stop = 0, len(values)
        notes: list[str] = []
        if self.keeps:
            for kind, number in self.keeps:
                told = None if words is None or isinstance(number, Number) else notes
                if told is not None:
                    told.append(f" {kind}")
                start, stop = narrow(start, stop, kind, number.roll(source, seen, told))
            kept = sorted(values)[start:stop]
        if words is not None and shown is not None:
            words += [self._show(values, shown, start, stop), *notes]
            if self.test:
                words.append(f" counting {self.test.text.strip().removeprefix('cs')}")
        if self.test:
            low, high, _ = self.test
            return len([value for value in kept if low <= value <= high])
        return sum(kept)

    def _roll_count(self, source: FaceSource, seen: list[int], words: list[str] | None) -> int:
        count = self.count.roll(source, seen, words)
        if count > MAX_DICE:
            raise InputError(f"{self.text} came to {count:,} dice, and the limit is {MAX_DICE:,}.")
        if words is not None:
            words.append(f"{self.throw.die.name} ")
        return max(count, 0)

    def _show(self, values: list[int], shown: list[str], start: int, stop: int) -> str:
        ranked = sorted(range(len(values)), key=values.__getitem__)
        for place in ranked[:start] + ranked[stop:]:
            shown[place] = f"({shown[place]})"
        return f"[{', '.join(shown)}]"
