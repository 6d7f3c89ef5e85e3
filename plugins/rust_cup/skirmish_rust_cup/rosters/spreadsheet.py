"""A spreadsheet with a row for each hero and each group."""

from collections.abc import Mapping
from typing import Any

from skirmish import InputError, RosterFile, Rules, Sheet, SheetRow, where_of
from skirmish_rust_cup.book import book
from skirmish_rust_cup.careers import Characteristic
from skirmish_rust_cup.rosters.drafts import Draft, Line, name_and_type
from skirmish_rust_cup.rosters.enlisting import enlist
from skirmish_rust_cup.rosters.spellings import characteristics, family, heading, known

_OF_THE_WARBAND = ("warband", "warband_type", "gold", "shards", "stash", "notes")


@book.roster_reader
def spreadsheet(file: RosterFile, rules: Rules) -> dict[str, Any] | None:
    """A CSV with Mordheim's characteristics as columns, or its types of warrior as rows."""
    sheet = file.sheet
    if sheet is None or not _is_ours(sheet):
        return None
    stats = characteristics(sheet.header.filled)
    if len(set(stats.values())) < len(stats):
        raise InputError("Two columns hold the same characteristic. Remove one.", sheet.header.where)
    draft, rank = Draft(where=file.where), ""
    for row in sheet.titles:
        if _is_rank(row):
            rank = row.filled[0]
        elif not _about_the_warband(draft, row):
            _title(draft, " ".join(row.filled))
    for row in sheet.rows:
        if _is_rank(row):
            rank = row.filled[0]
        elif len(row.filled) <= 2 and _about_the_warband(draft, row):
            continue
        elif len(row.filled) == 1 and stats and not known("type", row.filled[0]):
            draft.notes.append(row.filled[0])
        else:
            (record,) = Sheet(titles=(), header=sheet.header, rows=(row,)).records()
            draft.lines.append(_line(draft, record, stats, rank))
    lists_gear = any(heading(cell) == "gear" for cell in sheet.header.filled)
    for line in draft.lines:
        line.lists_gear = lists_gear
    return enlist(draft, rules)


def _is_ours(sheet: Sheet) -> bool:
    """Other games share most of the profile, so nearly all of it is asked for, or else our types."""
    headings = [heading(cell) for cell in sheet.header.cells]
    stats = set(characteristics(sheet.header.filled).values())
    if "name" not in headings and "type" not in headings:
        return False
    if len(stats) >= 8 and "I" in stats:
        return True
    if len(stats) >= 8:
        return False
    column = headings.index("type" if "type" in headings else "name")
    types = [row.cell(column) for row in sheet.rows if len(row.filled) > 1 and row.cell(column)]
    return "stats" in headings or sum(known("type", name) is not None for name in types) > len(types) / 2


def _is_rank(row: SheetRow) -> bool:
    return len(row.filled) == 1 and heading(row.filled[0]) in ("hero", "henchman", "hired_sword")


def _about_the_warband(draft: Draft, row: SheetRow) -> bool:
    """Read `Gold: 12` or `Gold | 12`, and any more such pairs in the row. False if it is not like that."""
    cells = [part.strip() for cell in row.filled for part in cell.split(":", 1) if part.strip()]
    if len(cells) < 2 or heading(cells[0]) not in _OF_THE_WARBAND:
        return False
    draft.where, whole = row.where, draft.where
    for title, value in zip(cells[::2], cells[1::2], strict=False):
        draft.take(title, value)
    draft.notes += cells[len(cells) // 2 * 2 :]
    draft.where = whole
    return True


def _title(draft: Draft, text: str) -> None:
    """A title is the warband's name only as `Name (Type)`: any other may be a date or a league."""
    if family(name_and_type(text)[1]) and not draft.name:
        draft.take("warband", text)
    else:
        draft.notes.append(text)


def _line(draft: Draft, record: Mapping[str, str], stats: Mapping[str, Characteristic], rank: str) -> Line:
    line = Line(where=where_of(record))
    line.take_rank(rank)
    # The name comes first, for any error to use.
    for title, cell in sorted(record.items(), key=lambda pair: heading(pair[0]) not in ("name", "type")):
        if title in stats:
            line.stats[stats[title]] = cell
        elif heading(title) in ("warband", "warband_type"):
            draft.take(title, cell)
        elif not (heading(title) == "type" and line.take_rank(cell)):
            line.take(title, cell)
    return line
