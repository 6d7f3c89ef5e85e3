"""Where a game is told."""

import shutil
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from skirmish.core.scene import Scene
from skirmish.core.units import Place
from skirmish.files.saves.changes import Data
from skirmish.views import console
from skirmish.views.console import Line, Span
from skirmish.views.story import story_lines

if TYPE_CHECKING:
    from rich.text import Text

_RECAP = 6


class Screen:
    """Standard output, or standard error where the output is kept for JSON."""

    def __init__(self, *, quiet: bool = False, aside: bool = False) -> None:
        self.quiet = quiet
        """Whether to show only what is asked for."""
        self._aside = aside
        self._fresh: list[Data] = []
        self._drawn: object = None

    def say(self, *lines: Line) -> None:
        """Print lines."""
        (console.note if self._aside else console.show)(*lines)

    def echo(self, line: str) -> None:
        """Repeat what came down a pipe."""
        if not self.quiet:
            self.say(line)

    def complain(self, message: object) -> None:
        """Say why something was not done."""
        console.note([Span(str(message), "yellow")])

    def narrate(self, events: Sequence[Data]) -> None:
        """Tell what has happened."""
        if events and not self.quiet:
            self.say(*story_lines(events))
            self._fresh = [*self._fresh, *events][-100:]

    def show(self, lines: "Sequence[Text]") -> None:
        """Print what rich has laid out."""
        from rich.text import Text

        console.rich_console(stderr=self._aside).print(Text("\n").join(lines), soft_wrap=True)

    def look(self, scene: Scene, highlight: Collection[Place] = ()) -> int:
        """Draw the board and the forces, and give the height of it all."""
        from skirmish.views.game import game_lines

        lines = game_lines(scene, console.width(), highlight)
        self.show(lines)
        self._drawn = _picture(scene)
        return len(lines)

    def refresh(self, scene: Scene, *, recap: bool) -> None:
        """Before an order: draw again if there is anything new to see."""
        fresh, self._fresh = self._fresh, []
        if self.quiet or self._drawn == _picture(scene):
            return
        height = self.look(scene)
        if recap and height + min(len(fresh), _RECAP) + 1 > shutil.get_terminal_size().lines:
            from skirmish.views.story import recap_lines

            self.say(*recap_lines(fresh, _RECAP))

    def forget(self) -> None:
        """Draw again at the next order, whatever has changed."""
        self._drawn, self._fresh = None, []


def _picture(scene: Scene) -> object:
    if not scene.board.mapped:
        # The players can see the table, so the books are shown once a round.
        return scene.cursor.round
    return scene.cursor.turn, scene.floor.tokens, [(unit.place, unit.state) for unit in scene.units]
