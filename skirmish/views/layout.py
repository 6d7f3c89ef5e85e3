"""Plain columns and paragraphs, fitted to the terminal."""

import unicodedata
from collections.abc import Collection, Sequence
from textwrap import wrap

from skirmish.views import console
from skirmish.views.console import Line, Span


def paragraph(text: str, indent: str = "", hang: str = "", after: Span | None = None) -> list[Line]:
    """Wrapped text. `after` goes at the end of its last line, or below it."""
    room = min(console.width(), 110)
    lines: list[Line] = []
    last = ""
    for last in _wrapped(text, room, indent, hang or indent):
        lines.append(last)
    if after and lines and len(last) + len(after.text) + 2 <= room:
        lines[-1] = [last, "  ", after]
    elif after:
        lines.append([hang or indent, after])
    return lines


def columns(
    rows: Sequence[Sequence[Span | str]],
    *,
    indent: str = "  ",
    right: Collection[int] = (),
    wraps: int | None = None,
) -> list[Line]:
    """Rows in columns, without those that are empty. The column `wraps` folds if there is no room."""
    cells = [[Span(each) if isinstance(each, str) else each for each in row] for row in rows]
    cells = [[Span(" ".join(console.plain(text).split("\n")), style) for text, style in row] for row in cells]
    widths = [max(_cells(row[at].text) for row in cells) for at in range(len(cells[0]) if cells else 0)]
    if wraps is not None and widths:
        others = len(indent) + sum(width + 2 for at, width in enumerate(widths) if at != wraps and width)
        widths[wraps] = min(widths[wraps], max(24, min(console.width(), 130) - others - 1))
    lines: list[Line] = []
    for row in cells:
        folded = _wrapped(row[wraps].text, widths[wraps]) if wraps is not None and widths[wraps] else []
        for number in range(max(1, len(folded))):
            line = [Span(indent)]
            for at, (text, style) in enumerate(row):
                text = folded[number] if at == wraps and folded else "" if number else text
                gap = " " * (widths[at] - _cells(text))
                if widths[at]:
                    before, after = (gap, "  ") if at in right else ("", gap + "  ")
                    line += [Span(before), Span(text, style), Span(after)]
            while line and not line[-1].text.strip():
                line.pop()
            lines.append(line)
    return lines


def _wrapped(text: str, room: int, indent: str = "", hang: str = "") -> list[str]:
    return wrap(text, room, initial_indent=indent, subsequent_indent=hang, break_on_hyphens=False)


def _cells(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(each) else 1 + (unicodedata.east_asian_width(each) in "WF")
        for each in text
    )
