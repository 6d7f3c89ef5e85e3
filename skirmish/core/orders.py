"""Orders as players type them, `[WHO:] VERB [WORDS] [FACT=VALUE]`, and as a save stores them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product
from typing import Any, get_args

import attrs
from attrs import frozen

from skirmish.core.actions import Action, Kind
from skirmish.core.boards.real import FACTS, RealTable, Unmeasured
from skirmish.core.boards.terms import Aim, Goal
from skirmish.core.errors import Forbidden, InputError
from skirmish.core.loading import dump, field_types, load
from skirmish.core.names import bare, fold, listed, unknown
from skirmish.core.scene import Scene
from skirmish.core.units import Unit

_MOST_WORDS = 30
_FILLERS = ("at", "on", "to", "the", "from")


@frozen
class Command:
    """A typed line. Call `order_for` on each of `units` in turn, since one order changes the next."""

    action: type[Action]
    units: tuple[Unit, ...]
    """Whom it was addressed to; empty if it named nobody."""
    words: tuple[str, ...]
    fields: Mapping[str, str]
    stated: Mapping[str, str]
    """Facts about a real table."""


def verbs(scene: Scene) -> dict[str, type[Action]]:
    """Every word that starts an order. Where two actions share one, this phase's and then the host's win."""
    rules = scene.rules
    current = scene.phase.actions if scene.actor else ()
    actions = sorted(
        rules.actions.values(),
        key=lambda each: (each in current, each.spec.name.startswith(f"{rules.host.name}.")),
    )
    found = {fold(alias): action for action in actions for alias in action.spec.aliases}
    return found | {name: action for action in actions for name in (bare(action.spec.name), action.spec.name)}


def read_command(scene: Scene, line: str, nicknames: Mapping[str, Unit] | None = None) -> Command:
    """Find who is addressed and what the verb is. `nicknames` are more names for units, folded."""
    tokens = re.sub(r"\s*([,=])\s*", r"\1", line).split()
    if len(tokens) > _MOST_WORDS:
        raise InputError("That is too long for an order.")
    pairs = dict(token.split("=", 1) for token in tokens if "=" in token[1:-1] and "=" not in token[0])
    words = [token for token in tokens if token.split("=")[0] not in pairs or "=" not in token]
    known = verbs(scene)
    mine = scene.actor.units if scene.actor else ()
    complaint: InputError | None = None
    for start, length in product(range(len(words)), (3, 2, 1)):
        action = known.get(fold(" ".join(words[start : start + length])))
        if action is None:
            continue
        who = " ".join(words[:start]).rstrip(":, ")
        try:
            units = mine if fold(who) == "all" else _addressed(scene, who, mine, nicknames)
        except InputError as error:
            complaint = complaint or error
            continue
        names = {fold(name): name for name in _fields(action)}
        fields = {names[fold(key)]: value for key, value in pairs.items() if fold(key) in names}
        stated = {fold(key): value for key, value in pairs.items() if fold(key) not in names}
        for key in stated:
            if key not in FACTS:
                raise unknown("fact", key, [*names, *FACTS])
            if scene.board.mapped:
                raise InputError(
                    f"The board measures that, so leave out {key}=. It is for games with --table."
                )
        return Command(action, tuple(units), tuple(words[start + length :]), fields, stated)
    verb = (line.partition(":")[2].split() or line.split() or [""])[0]
    raise complaint or unknown("order", verb, (name for name in known if "." not in name))


def order_for(
    scene: Scene, command: Command, unit: Unit, nicknames: Mapping[str, Unit] | None = None
) -> Action:
    """The order that a command is for one unit. A name that fits several means the nearest legal one."""
    scene.permit(unit, command.action)
    reader = _Reader(scene, unit, nicknames, command.action.spec.rule)
    kinds = _fields(command.action)
    named = {name: reader.values(kinds[name], name, [text]) for name, text in command.fields.items()}
    required = {each.name for each in attrs.fields(command.action) if each.default is attrs.NOTHING}
    if not scene.board.mapped:
        named = {name: [Goal()] for name in required if kinds.get(name) is Goal} | named
        required -= {name for name in required if kinds.get(name) is Goal}
    positional = [
        (name, kind, name in required) for name, kind in kinds.items() if name not in command.fields
    ]
    if not command.words and not command.fields and required - {"unit"}:
        return _only_order(scene, command.action, unit)
    values = named | reader.read(positional, command.words, usage(command.action))
    build: Any = command.action
    orders: Iterator[Action] = (
        build(unit, **dict(zip(values, each, strict=True))) for each in product(*values.values())
    )
    choices = list(islice(orders, 200))
    if len(choices) == 1 or not scene.board.mapped:
        return choices[0]
    return next((each for each in choices if each.allowed(scene)), choices[0])


def usage(action: type[Action]) -> str:
    """How an action is typed."""
    optional = {each.name for each in attrs.fields(action) if each.default is not attrs.NOTHING}
    words = [f"[{name.upper()}]" if name in optional else name.upper() for name in _fields(action)]
    return " ".join([bare(action.spec.name), *words])


def order_words(scene: Scene, order: Action) -> str:
    """An order as it could be typed, without whom it is for."""
    words = [bare(order.spec.name)]
    for field in attrs.fields(type(order))[1:]:
        value = getattr(order, field.name)
        if value == field.default:
            continue
        if isinstance(value, Goal):
            words.append(_goal_words(scene, value))
        elif isinstance(value, bool | int | float):
            words.append(f"{field.name}={('no', 'yes')[value] if isinstance(value, bool) else value}")
        else:
            words.append(str(value) if isinstance(value, Unit) else str(value).rpartition(".")[2])
    return " ".join(filter(None, words))


def dump_order(order: Action) -> dict[str, Any]:
    """An order as JSON data."""
    return {"action": order.spec.name} | {
        name: _dump(getattr(order, name)) for name in field_types(type(order))
    }


def load_order(scene: Scene, data: Mapping[str, Any]) -> Action:
    """The order that `dump_order` gave."""
    action = scene.rules.actions.get(data["action"])
    if action is None:
        raise unknown("action", data["action"], scene.rules.actions)
    return action(**{name: _load(scene, data.get(name), kind) for name, kind in field_types(action).items()})


def units_named(
    scene: Scene, name: str, among: Sequence[Unit], nicknames: Mapping[str, Unit] | None = None
) -> list[Unit]:
    """The units that a name means: one by its name or nickname, a group, a side, or all that it begins."""
    wanted = fold(name)
    tests = (
        lambda unit: fold(unit.name) == wanted,
        lambda unit: fold(unit.name).replace("_", "") == wanted.replace("_", ""),
        lambda unit: fold(unit.group) == wanted,
        lambda unit: (nicknames or {}).get(wanted) == unit,
        lambda unit: fold(unit.side) == wanted,
        lambda unit: fold(unit.name).startswith(wanted),
        lambda unit: f"_{wanted}" in fold(unit.name),
    )
    for test in tests if wanted else ():
        if found := list(filter(test, among)):
            return found
    raise unknown("unit", name, [unit.name for unit in among if not unit.removed])


def _addressed(
    scene: Scene, who: str, mine: Sequence[Unit], nicknames: Mapping[str, Unit] | None
) -> list[Unit]:
    if not who:
        return []
    try:
        return units_named(scene, who, mine, nicknames)
    except InputError:
        other = units_named(scene, who, scene.units, nicknames)[0]
        raise Forbidden(
            f"It is the turn of {scene.actor}, not of {other}.", scene.rules.initiative.rule
        ) from None


def _fields(action: type[Action]) -> dict[str, Any]:
    return {name: kind for name, kind in field_types(action).items() if name != "unit"}


def _only_order(scene: Scene, action: type[Action], unit: Unit) -> Action:
    """The one order that a bare verb can mean."""
    if isinstance(scene.board, RealTable):
        candidates = orders = _declarable(scene, scene.board, action, unit)
    else:
        candidates = list(action.candidates(scene, unit))
        orders = [each for each in candidates if each.allowed(scene)]
    if len(orders) == 1 or len(candidates) == 1:
        return (orders or candidates)[0]
    if not orders:
        raise Forbidden(
            f"{unit} has nothing to {bare(action.spec.name).replace('_', ' ')} now.", action.spec.rule
        )
    examples = listed((f"'{order_words(scene, each)}'" for each in orders[:3]), "or")
    raise InputError(f"Say more: {usage(action)}, such as {examples}.")


def _declarable(scene: Scene, board: RealTable, action: type[Action], unit: Unit) -> list[Action]:
    """What a bare verb may mean on a real table, found without asking. A blow goes to a foe in contact."""
    try:
        with board.unasked():
            orders: list[Action] = list(action.candidates(scene, unit))
    except Unmeasured:
        raise InputError(f"Say more: {usage(action)}.") from None
    touching = board.contacts(unit) if action.spec.kind is Kind.MELEE else []
    close = [each for each in orders if any(getattr(each, name) in touching for name in _fields(action))]
    return close or orders


class _Reader:
    """Reads an order's words. Each field may come out as several values, the likeliest first."""

    def __init__(self, scene: Scene, unit: Unit, nicknames: Mapping[str, Unit] | None, rule: str) -> None:
        self.scene, self.unit, self.nicknames, self.rule = scene, unit, nicknames, rule

    def read(
        self, fields: Sequence[tuple[str, Any, bool]], words: Sequence[str], shape: str
    ) -> dict[str, list[Any]]:
        if not fields:
            if words:
                raise InputError(f"'{' '.join(words)}' is left over. Write: {shape}")
            return {}
        (name, kind, required), rest = fields[0], fields[1:]
        unread = later = None
        for count in range(len(words), 0, -1):
            try:
                values = self.values(kind, name, words[:count])
            except InputError as error:
                unread = error if rest else unread or error
                continue
            try:
                return {name: values} | self.read(rest, words[count:], shape)
            except InputError as error:
                later = later or (error if rest else unread)
        if not required:
            try:
                return self.read(rest, words, shape)
            except InputError as error:
                unread = unread or error
        raise later or unread or InputError(f"The {name} is missing. Write: {shape}")

    def values(self, kind: Any, name: str, words: Sequence[str]) -> list[Any]:
        if kind is Goal:
            return self._goals(words)
        if kind is Unit or Unit in get_args(kind):
            return self._units(words)
        return [load(" ".join(words), kind, name)]

    def _units(self, words: Sequence[str]) -> list[Unit]:
        scene = self.scene
        while len(words) > 1 and fold(words[0]) in _FILLERS:
            words = words[1:]
        found = units_named(scene, " ".join(words), scene.units, self.nicknames)
        found = [each for each in found if each.conscious and each is not self.unit] or found
        if len(found) > 1 and scene.board.mapped and self.unit.place is not None:
            return scene.board.near(self.unit, float("inf"), found) or found
        if len(found) == 1:
            return found
        if len({(each.side, each.group or each.id) for each in found}) > 1:
            raise InputError(
                f"'{' '.join(words)}' could be {listed((each.name for each in found[:6]), 'or')}."
            )
        return sorted(found, key=lambda each: not scene.board.in_contact(self.unit, each))

    def _goals(self, words: Sequence[str]) -> list[Goal]:
        lead, board = fold(words[0]), self.scene.board
        if lead == "heading":
            return [Goal.heading(load(" ".join(words[1:]), float, "heading"))]
        if lead == "away":
            if not (board.mapped or words[1:]):
                return [Goal()]
            foes = (
                self._units(words[1:])
                if words[1:]
                else [board.nearest(self.unit, self.scene.foes(self.unit))]
            )
            return [Goal.away(foe) for foe in foes[:1] if foe] or [Goal()]
        toward = lead in ("toward", "towards")
        words = words[toward:]
        while len(words) > 1 and fold(words[0]) in _FILLERS:
            words = words[1:]
        text = " ".join(words)
        areas = {fold(area): area for area in (*board.areas(), "edge")}
        if not board.mapped and fold(text) not in areas:
            # Any words are a place on a real table, so a unit's name comes first.
            with suppress(InputError):
                return [Goal.toward(self._units(words)[0])]
        if fold(text) in areas:
            # A zone is an area as well as a place.
            with suppress(InputError):
                if not toward and fold(board.name_of(zone := board.read_place(text, self.unit))) == fold(
                    text
                ):
                    return [Goal.to(zone)]
            return [Goal.toward_area(areas[fold(text)])]
        try:
            place = board.read_place(text, self.unit)
        except InputError as error:
            try:
                return [Goal.toward(self._units(words)[0])]
            except InputError:
                if board.extent() and not text[:1].isdigit() and self._is_piece(text):
                    return [Goal.toward_area(text)]
                names = [*areas.values(), *(each.name for each in self.scene.units if each.conscious)]
                is_place = any(char.isdigit() for char in words[0]) if words else True
                refusal = Forbidden(error.message, self.rule)
                raise (refusal if is_place else unknown("place or unit", text, names)) from None
        return [Goal.toward(place) if toward else Goal.to(place)]

    def _is_piece(self, name: str) -> bool:
        """Whether the open table knows a piece of terrain by this name."""
        try:
            self.scene.board.route(self.unit, Goal.toward_area(name), 1)
        except InputError:
            return False
        return True


def _goal_words(scene: Scene, goal: Goal) -> str:
    where = str(goal.unit or goal.area or (scene.board.name_of(goal.place) if goal.place is not None else ""))
    if goal.aim is Aim.HEADING:
        return f"heading {goal.degrees:g}"
    if goal.aim is Aim.UNSTATED or (goal.place is not None and not scene.board.mapped):
        return ""
    return {Aim.TO: where, Aim.AWAY: f"away from {where}"}.get(goal.aim, f"toward {where}")


def _dump(value: object) -> Any:
    if isinstance(value, Goal):
        stated = {name: _dump(getattr(value, name)) for name in field_types(Goal)}
        return {name: each for name, each in stated.items() if each}
    return value.id if isinstance(value, Unit) else dump(value)


def _load(scene: Scene, data: Any, kind: Any) -> Any:
    if kind is Goal:
        return Goal(**{name: _load(scene, each, field_types(Goal)[name]) for name, each in data.items()})
    if kind is Unit or Unit in get_args(kind):
        return None if data is None else scene.unit(data)
    return load(data, kind)
