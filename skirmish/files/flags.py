"""The flags that change the rules. Plain dice need these too, so nothing here loads the engine."""

from collections.abc import Sequence
from typing import NamedTuple


class Flags(NamedTuple):
    """What a command line lays over a scenario: `--with`, `--set`, `--use`, `--add` and `--rules`."""

    files: Sequence[str] | None = None
    options: Sequence[str] | None = None
    use: Sequence[str] | None = None
    add: Sequence[str] | None = None
    rules: str = ""

    def words(self) -> list[str]:
        """The layers as they would be typed again."""
        given = {"--with": self.files, "--use": self.use, "--add": self.add, "--set": self.options}
        return [word for flag, values in given.items() for each in values or () for word in (flag, each)]
