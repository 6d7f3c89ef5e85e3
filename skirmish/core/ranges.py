"""The results that a table's row covers, as people write them."""

import re

_NUMBER = r"([+-]?\d{1,9})"
_SINGLE = re.compile(_NUMBER)
_SPAN = re.compile(rf"{_NUMBER}\s*(?:-|to|\.\.)\s*{_NUMBER}")
_UP = re.compile(rf"{_NUMBER}\s*(?:\+|(?:or|and) (?:more|higher|above|over|up|greater))|>=\s*{_NUMBER}")
_DOWN = re.compile(rf"{_NUMBER}\s*(?:-|(?:or|and) (?:less|fewer|lower|below|under))|<=\s*{_NUMBER}")
_ASCII = str.maketrans({"–": "-", "—": "-", "−": "-", "‑": "-", "≥": ">=", "≤": "<=", "\xa0": " "})

Range = tuple[int | None, int | None]
"""The lowest and highest result; None is an open end."""


def read_range(text: str) -> Range | None:
    """The range that the text spells, or None if it spells none."""
    text = text.translate(_ASCII).strip().lower()
    if match := _SINGLE.fullmatch(text):
        return _result(match[1]), _result(match[1])
    if match := _SPAN.fullmatch(text):
        return _result(match[1]), _result(match[2])
    if match := _UP.fullmatch(text):
        return _result(match[1] or match[2]), None
    if match := _DOWN.fullmatch(text):
        return None, _result(match[1] or match[2])
    return None


def write_range(low: int | None, high: int | None) -> str:
    """The text that `read_range` reads back."""
    if low is None:
        return f"{high} or less"
    if high is None:
        return f"{low}+"
    if low == high:
        return str(low)
    return f"{low} - {high}" if low < 0 else f"{low}-{high}"


def _result(digits: str) -> int:
    # Percentile dice show their top result as all zeros.
    return {"00": 100, "000": 1000}.get(digits) or int(digits)
