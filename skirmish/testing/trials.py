"""One trial of the conformance kit, and how it can come out."""

import traceback
from collections.abc import Callable
from pathlib import Path

from attrs import frozen

from skirmish.core.errors import InputError, PluginError


class Failed(Exception):
    """The plugin does not do what the trial asks."""


class Skipped(Exception):
    """The trial cannot be made."""


@frozen
class Outcome:
    """Neither a problem nor a reason to skip is a pass."""

    problem: str = ""
    skipped: str = ""


@frozen
class Trial:
    """Something to try, and what to call it."""

    subject: str
    attempt: Callable[[], object]

    def outcome(self) -> Outcome:
        """Try it. Whatever the plugin raises is a problem, and stops no other trial."""
        try:
            self.attempt()
        except Skipped as reason:
            return Outcome(skipped=f"{self.subject}: {reason}")
        except (Failed, InputError, PluginError) as error:
            return Outcome(problem=f"{self.subject}: {error}")
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{frame.name}, {Path(frame.filename).name} line {frame.lineno}"
            return Outcome(problem=f"{self.subject}: {type(error).__name__}: {error} (in {place})")
        return Outcome()
