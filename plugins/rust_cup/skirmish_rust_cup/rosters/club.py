"""A club's `*.mordheim.yml`."""

import re
from collections.abc import Mapping
from typing import Any

from skirmish import InputError, RosterFile, Rules, where_of
from skirmish_rust_cup.book import book
from skirmish_rust_cup.rosters.drafts import Draft, Line, name_and_type, text_of
from skirmish_rust_cup.rosters.enlisting import enlist
from skirmish_rust_cup.rosters.spellings import heading

_RANKS = ("hero", "henchman", "hired_sword")
_EXPERIENCE = re.compile(r"\[ ?(?:XP ?:? ?)?([^\[\]]*?) ?(?:E?XP)? ?\]$", re.IGNORECASE)
_SIZE = re.compile(r"(\d+) ?(?:[x×] )? ?(.*)")


@book.roster_reader
def club_yaml(file: RosterFile, rules: Rules) -> dict[str, Any] | None:
    """A club's YAML, with `heros` and `henchmen`."""
    data = file.data
    if not isinstance(data, Mapping) or not {heading(name) for name in data} & {*_RANKS}:
        return None
    draft = Draft(where=file.where)
    for name, value in data.items():
        if heading(name) not in _RANKS:
            draft.take(name, value)
        elif isinstance(value, list | None):
            draft.lines += [_line(entry, name) for entry in value or () if entry is not None]
        else:
            raise InputError(f"`{name}` should be a list, with a dash before each entry.", where_of(name))
    return enlist(draft, rules)


def _line(entry: object, rank: str) -> Line:
    keys = entry if isinstance(entry, Mapping) else {}
    titles = (name for kind in ("hero", "group", "name", *_RANKS) for name in keys if heading(name) == kind)
    title = next(titles, None)
    if title is None:
        advice = "Start it with `hero: Name (Type) [20XP]` or `group: Name (4 Type) [0XP]`."
        raise InputError(f"This entry names nobody. {advice}", where_of(entry) or where_of(rank))
    line = Line(where=where_of(title), lists_gear=True)
    line.take_rank(rank)
    _read_title(line, text_of(keys[title]))
    for name, value in keys.items():
        if name != title:
            line.take(name, value)
    if "hired_sword" in line.things:
        line.hero = False
    return line


def _read_title(line: Line, text: str) -> None:
    """`Name (4 Type) [0XP]`."""
    xp = _EXPERIENCE.search(text)
    line.name, line.type = name_and_type(text[: xp.start()].strip() if xp else text)
    if size := _SIZE.fullmatch(line.type):
        line.type = size[2]
        line.take("count", size[1])
    if xp:
        line.take("XP", xp[1])
