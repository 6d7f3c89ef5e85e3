"""`--vary NAME=A,B,C`, read into the cases to compare."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod

from skirmish.core.errors import InputError, Where
from skirmish.core.names import fold

VARY = Where("--vary")


def read_vary(flags: Sequence[str]) -> dict[str, list[str]]:
    """The values of each name. A name that is given several times keeps the commas in its values."""
    given: dict[str, list[str]] = {}
    for text in flags:
        name, equals, values = (part.strip() for part in text.partition("="))
        if not (name and equals and values.strip(", ")):
            raise InputError(f"Expected NAME=A,B,C, but found '{text}'.", VARY)
        given.setdefault(next((each for each in given if fold(each) == fold(name)), name), []).append(values)
    return {
        name: each if each[1:] else [*filter(None, map(str.strip, each[0].split(",")))]
        for name, each in given.items()
    }


def cases(choices: Mapping[str, Sequence[str]], most: int) -> list[dict[str, str]]:
    """Every combination of the values."""
    if (total := prod(map(len, choices.values()))) > most:
        raise InputError(f"That makes {total:,} cases; give 1 to {most}.", VARY)
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]
