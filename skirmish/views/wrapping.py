"""Long lines, broken between words so that a terminal does not break them inside one."""

import re

from skirmish.views.console import Line, Span, plain

# A citation such as [B14 source] stays in one piece.
_WORD = re.compile(r" *(?:\[[A-Z][^\[\]]{0,40}\]|[^ ]+)| +")
_HANG = "  "


def wrapped(line: Line, width: int) -> list[Line]:
    """One line as several, the later ones indented a little further than the first."""
    from rich.cells import cell_len

    text = plain(line)
    if "\n" in text or cell_len(text) <= width:
        return [line]
    indent = text[: len(text) - len(text.lstrip(" "))][: width // 2] + _HANG
    rows: list[list[Span | str]] = [[]]
    used = 0
    for part in [line] if isinstance(line, str) else line:
        span = part if isinstance(part, Span) else Span(part)
        for word in _WORD.findall(plain(span.text)):
            if word.strip() and used > len(indent) and used + cell_len(word) > width:
                rows.append([indent])
                used, word = len(indent), word.lstrip(" ")
            if word.strip() or used + len(word) <= width:
                rows[-1].append(Span(word, span.style))
                used += cell_len(word)
    return [*rows]
