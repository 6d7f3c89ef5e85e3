"""What a ruling gives or a field holds, as JSON data and in words."""

import re
from collections.abc import Mapping
from enum import Enum
from typing import Any

_QUALIFIED = re.compile(r"[a-z][a-z0-9_]*\.([^\W\d]\w*)")


def parts_of(value: Any) -> dict[str, Any]:
    """The named parts of a result, or none."""
    names = getattr(value, "_fields", None) or [each.name for each in getattr(value, "__attrs_attrs__", ())]
    return {} if hasattr(value, "records") else {name: getattr(value, name) for name in names}


def value_data(value: Any) -> Any:
    """JSON data: an enum is its text, a unit its name, and a qualified name loses its plugin."""
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, str) else value.name.lower()
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, str):
        qualified = _QUALIFIED.fullmatch(value)
        return qualified[1] if qualified else str(value)
    if parts := value if isinstance(value, Mapping) else parts_of(value):
        return {str(name): value_data(part) for name, part in parts.items()}
    if isinstance(value, frozenset | set):
        return sorted(map(value_data, value), key=str)
    if isinstance(value, tuple | list):
        return [value_data(each) for each in value]
    return str(value)


def value_words(value: Any) -> str:
    """The value as a player would type it."""
    return data_words(value_data(value))


def data_words(data: Any, inner: bool = False) -> str:
    """JSON data as a player would type it."""
    if isinstance(data, bool):
        return "yes" if data else "no"
    if isinstance(data, float):
        return f"{data:g}"
    if isinstance(data, dict | list) and data:
        if isinstance(data, dict):
            words = ", ".join(f"{name} {data_words(each, True)}" for name, each in data.items())
        else:
            words = ", ".join(data_words(each, True) for each in data)
        return f"({words})" if inner and len(data) > 1 else words
    return "none" if data is None or data in ("", [], {}) else str(data)


def in_order(value: Any) -> tuple[Any, ...]:
    """A sort key for values of any kind: numbers rise, and an enum keeps its own order."""
    if isinstance(value, Enum):
        return (1, list(type(value)).index(value))
    if isinstance(value, int | float):
        return (0, value)
    if parts := parts_of(value):
        value = tuple(parts.values())
    if isinstance(value, tuple):
        return (2, [in_order(each) for each in value])
    return (3, value_words(value))


def counted(number: int, noun: str) -> str:
    """Such as `1 game` or `2,000 games`."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
