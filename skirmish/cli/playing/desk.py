"""What every command at the prompt is given."""

from attrs import frozen

from skirmish.cli.playing.keyboard import Keyboard
from skirmish.cli.playing.screen import Screen
from skirmish.cli.playing.session import Session
from skirmish.core.errors import InputError
from skirmish.core.game import Game
from skirmish.core.names import fold, listed
from skirmish.core.orders import units_named
from skirmish.core.referee import Referee
from skirmish.core.scene import Scene
from skirmish.core.units import Unit


class Quit(Exception):
    """The players are leaving."""


@frozen
class Desk:
    """The session, and the means of talking to the players."""

    session: Session
    screen: Screen
    keyboard: Keyboard

    @property
    def game(self) -> Game:
        """The game as it stands. Undo may replace it, and all of its units."""
        return self.session.game

    @property
    def ref(self) -> Referee:
        """Its referee."""
        return self.session.game.ref


def nicknames(scene: Scene) -> dict[str, Unit]:
    """The units by their marks on the board."""
    from skirmish.views.boards.marks import unit_marks

    return {fold(mark.plain): scene.unit(unit_id) for unit_id, mark in unit_marks(scene).items()}


def some_units(scene: Scene, names: str) -> list[Unit]:
    """The units, groups or sides that are named, with commas between."""
    marks = nicknames(scene)
    whole = [names] if any(fold(unit.name) == fold(names) for unit in scene.units) else names.split(",")
    return list(
        dict.fromkeys(unit for name in whole for unit in units_named(scene, name, scene.units, marks))
    )


def one_unit(scene: Scene, name: str) -> Unit:
    """The one unit that is named."""
    found = some_units(scene, name)
    if len(found) > 1:
        raise InputError(f"'{name}' could be {listed((unit.name for unit in found[:6]), 'or')}.")
    return found[0]
