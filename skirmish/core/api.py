"""The public names, gathered for `skirmish` to hand out."""

from skirmish.core.actions import Action, ActionSpec, AddOn, Bot, Kind
from skirmish.core.answers import Again
from skirmish.core.basics import last_side_left
from skirmish.core.boards.pieces import Piece
from skirmish.core.boards.protocol import Board
from skirmish.core.boards.terms import (
    Aim,
    Cover,
    Flight,
    Gait,
    Goal,
    Height,
    Route,
    Shelter,
    Shift,
    Step,
    Terrain,
    Token,
    Way,
)
from skirmish.core.content import HOST, Gear, Option, TableName
from skirmish.core.dice import Dice, step_die
from skirmish.core.documents import where_of
from skirmish.core.errors import Endless, Forbidden, InputError, Where
from skirmish.core.hooks import hookimpl
from skirmish.core.loading import Between
from skirmish.core.names import bare, fold, listed, spoken
from skirmish.core.pairing import melee_groups
from skirmish.core.referee import Referee
from skirmish.core.rolls import Modifier, Roll, RollKind
from skirmish.core.roster_files import Army, ArmyProfile, RosterFile, Selection, Sheet, SheetRow
from skirmish.core.rulebook import Rulebook
from skirmish.core.rules import Rules
from skirmish.core.rulings import Role
from skirmish.core.scene import Scene
from skirmish.core.sequence import Phase, RuleSet, Takes
from skirmish.core.slots import Blow, Exchange, Signal, Slot, Tag, Verdict
from skirmish.core.tables import Row, Table
from skirmish.core.triggers import (
    AfterMelee,
    BeforeAttack,
    BeforeHarm,
    BeforeKnockDown,
    BeforeMelee,
    BeforeNerve,
    BeforeOrder,
    BeforeRoll,
    Cause,
    GameStart,
    Reload,
    RoundEnd,
    StateChanged,
    TurnEnd,
    TurnStart,
)
from skirmish.core.turn_order import roll_off, seat_order
from skirmish.core.units import ORDINARY, Actor, Place, Profile, Rating, Side, State, Unit
from skirmish.core.walking import StandUp, Walk

__all__ = [
    "HOST",
    "ORDINARY",
    "Action",
    "ActionSpec",
    "Actor",
    "AddOn",
    "AfterMelee",
    "Again",
    "Aim",
    "Army",
    "ArmyProfile",
    "BeforeAttack",
    "BeforeHarm",
    "BeforeKnockDown",
    "BeforeMelee",
    "BeforeNerve",
    "BeforeOrder",
    "BeforeRoll",
    "Between",
    "Blow",
    "Board",
    "Bot",
    "Cause",
    "Cover",
    "Dice",
    "Endless",
    "Exchange",
    "Flight",
    "Forbidden",
    "Gait",
    "GameStart",
    "Gear",
    "Goal",
    "Height",
    "InputError",
    "Kind",
    "Modifier",
    "Option",
    "Phase",
    "Piece",
    "Place",
    "Profile",
    "Rating",
    "Referee",
    "Reload",
    "Role",
    "Roll",
    "RollKind",
    "RosterFile",
    "RoundEnd",
    "Route",
    "Row",
    "RuleSet",
    "Rulebook",
    "Rules",
    "Scene",
    "Selection",
    "Sheet",
    "SheetRow",
    "Shelter",
    "Shift",
    "Side",
    "Signal",
    "Slot",
    "StandUp",
    "State",
    "StateChanged",
    "Step",
    "Table",
    "TableName",
    "Tag",
    "Takes",
    "Terrain",
    "Token",
    "TurnEnd",
    "TurnStart",
    "Unit",
    "Verdict",
    "Walk",
    "Way",
    "Where",
    "bare",
    "fold",
    "hookimpl",
    "last_side_left",
    "listed",
    "melee_groups",
    "roll_off",
    "seat_order",
    "spoken",
    "step_die",
    "where_of",
]
