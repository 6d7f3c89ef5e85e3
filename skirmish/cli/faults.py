"""Telling a plugin's fault from our own, and saying where it lies."""

from pathlib import Path
from traceback import walk_tb

from skirmish.cli.plugins import library
from skirmish.core.errors import PluginError

_ADVICE = "The fault is not in what you typed. Set SKIRMISH_DEBUG=1 for the traceback."


def blame(error: Exception) -> str | None:
    """A message that names the plugin and the function at fault, or None if no plugin is."""
    cause = str(error) if isinstance(error, PluginError) else f"{type(error).__name__}: {error}"
    books = [book for book in library().books() if book is not library().core]
    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        code = frame.f_code
        file = Path(code.co_filename)
        for book in books:
            if file.is_relative_to(book.data.folder) and "skirmish" not in frame.f_globals["__name__"].split(
                "."
            ):
                rulings = book.declared["ruling"].values()
                rule = next((f"rule {each.rule}, " for each in rulings if each.run.__code__ is code), "")
                place = f"{code.co_qualname} ({rule}{file.name}, line {line})"
                return f"The plugin {book.name} failed in {place}: {cause}\n{_ADVICE}"
    if not isinstance(error, PluginError):
        return None
    # Exact odds find some faults only once the rule has returned.
    situations = (frame.f_locals.get("situation") for frame, _ in walk_tb(error.__traceback__))
    ruling = next((each.ruling for each in situations if each), None)
    culprit = f"The ruling {ruling.name} (rule {ruling.rule})" if ruling else "A plugin"
    return f"{culprit} is at fault: {cause}\n{_ADVICE}"
