import json

import pytest
from attrs import evolve, frozen

from skirmish import (
    Action,
    BeforeHarm,
    Blow,
    Forbidden,
    GameStart,
    InputError,
    Kind,
    Phase,
    Reload,
    RoundEnd,
    Signal,
    State,
    Takes,
    TurnEnd,
    TurnStart,
)
from skirmish.core.errors import PluginError
from skirmish.testing import bot_game, stage

SIDES = """
rules: toy
sides:
  - {name: Red, units: [{count: 2}, {name: Boss}]}
  - {name: Blue, units: [pawn]}
"""


def turns(game):
    return [event.text() for event in game.take_events() if event.category == "turn"]


def play(toy, layer="round_limit: 1"):
    return bot_game(SIDES, 1, layer=layer, library=toy.library)


@pytest.mark.parametrize(
    ("takes", "names"),
    [
        (Takes.SIDE, {"Red", "Blue"}),
        (Takes.GROUP, {"Pawn", "Boss", "Blue"}),
        (Takes.UNIT, {"Pawn 1", "Pawn 2", "Boss", "Blue"}),
    ],
)
def test_the_rule_set_says_what_takes_a_turn(toy, takes, names):
    toy.hosts(evolve(toy.rule_set, takes=takes))
    assert sorted(turns(play(toy))) == sorted(names)


def test_the_round_limit_leaves_a_game_unfinished(toy):
    cursor = play(toy, "round_limit: 3").ref.cursor
    assert (cursor.finished, cursor.round, cursor.winner) == (False, 3, None)


def test_thirty_quiet_rounds_are_a_stalemate(toy):
    cursor = play(toy, "").ref.cursor
    assert (cursor.finished, cursor.stalemate, cursor.round, cursor.winner) == (True, True, 30, None)


def test_moments_come_in_order(toy):
    seen = []
    watch = toy.add_on("watch", "", rule="T1")
    for moment in (GameStart, TurnStart, TurnEnd, RoundEnd, Reload):
        toy.trigger(moment, watch)(
            lambda ref, now: now.unit.name == "Boss" and seen.append(type(now).__name__)
        )
    toy.harm(rule="T1")(lambda ref, target, blows: None)
    toy.recovery(lambda ref, unit: unit.name == "Boss" and seen.append("recovery"))
    dusk = Phase("dusk", step=lambda ref, everyone: seen.append("dusk"))
    toy.hosts(evolve(toy.rule_set, includes=(watch,), round_phases=(dusk,)))
    play(toy)
    assert seen == ["GameStart", "recovery", "TurnStart", "TurnEnd", "dusk", "RoundEnd", "Reload"]


def test_triggers_run_by_priority_then_name_then_unit(toy):
    seen = []
    watch = toy.add_on("watch", "", rule="T1")
    for name, priority in (("b", 0), ("c", -1), ("a", 0)):

        def note(ref, start, name=name):
            seen.append(f"{name}{start.unit.id}")

        note.__name__ = name
        toy.trigger(GameStart, watch, priority=priority)(note)
    play(toy, "round_limit: 1\nadd: watch")
    assert seen == [f"{name}{unit}" for name in "cab" for unit in range(1, 5)]


def test_a_trigger_holds_only_for_its_owner(toy):
    tough = toy.trait("tough", "", rule="T1")
    toy.trigger(BeforeHarm, tough)(lambda ref, harm: harm.blows.clear())
    ref = play(toy).ref
    ref.units[0].traits = (tough,)
    for unit in ref.units[:2]:
        ref.harm(unit, [Blow(None)])
    assert [unit.state for unit in ref.units[:2]] == [State.STANDING, State.OUT]


def test_an_initiative_that_never_ends_the_round_is_caught(toy):
    toy.initiative(rule="T1")(lambda ref, actors: actors[0])
    with pytest.raises(PluginError, match="never ends the round"):
        play(toy)


def test_so_is_one_that_only_signals(toy):
    toy.initiative(rule="T1")(lambda ref, actors: Signal.RELOAD)
    with pytest.raises(PluginError, match="never ends the round"):
        play(toy)


def test_an_add_on_needs_a_phase_for_its_actions(toy):
    magic = toy.add_on("magic", "", rule="T1")

    @toy.action("zap", Kind.SPECIAL, rule="T1", add_on=magic)
    @frozen
    class Zap(Action):
        def perform(self, ref):
            pass

    with pytest.raises(InputError, match="needs a phase that takes special actions"):
        play(toy, "add: magic")


def test_an_order_out_of_turn_is_refused():
    game = stage("rules: brewhouse\nsides: [{name: A, units: [orc]}, {name: B, units: [orc]}]", "1 1 1 1 6 1")
    with pytest.raises(Forbidden, match="turn of A"):
        game.order("B: weep")


def test_a_seed_gives_one_game_and_its_state_survives_json():
    first, second = (bot_game("brewhouse.all_comers", 7) for _ in range(2))
    assert first.dump() == second.dump()
    other = bot_game("brewhouse.all_comers", 8)
    assert other.dump() != first.dump()
    other.load(json.loads(json.dumps(first.dump())))
    assert other.dump() == first.dump()
    assert other.world.snapshot() == first.world.snapshot()


def test_a_visitor_does_not_make_a_group_forget_its_order(toy):
    seen = []

    @toy.action("wave", Kind.OTHER, rule="T1", whole_group=True)
    @frozen
    class Wave(Action):
        def perform(self, ref):
            with ref.visitor("pawn", "Stranger"):
                seen.append([unit.name for unit in self.models(ref)])

    toy.hosts(evolve(toy.rule_set, takes=Takes.SIDE, phases=(Phase("act", (Wave,)),), actions_a_turn=1))
    play(toy)
    assert sorted(seen) == [["Blue"], ["Boss"], ["Pawn 1", "Pawn 2"]]
