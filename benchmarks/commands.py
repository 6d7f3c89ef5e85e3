"""Whole processes, by the clock on the wall."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.results import Result, duration

SKIRMISH = (sys.executable, "-m", "skirmish")
D20 = (sys.executable, "-c", "import d20; print(d20.roll('3d6'))")
DUEL = "odds rust_cup.duel attacker.gear=club,club target.gear=double_handed charging=yes --by result --exact"
COMMANDS = {
    "`skirmish roll 3d6`": ("roll 3d6", 1),
    "`skirmish resolve rust_cup.fight`": ("resolve rust_cup.fight", 2),
    "exact odds of a `rust_cup.duel`": (DUEL, 3),
}
GAMES = 1500


def medians(commands: Sequence[Sequence[str]], runs: int, warm_up: Sequence[Sequence[str]]) -> list[float]:
    """The median seconds of each command, run in turn, once `warm_up` has compiled what they import."""
    with TemporaryDirectory() as bytecode:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}

        def seconds(command: Sequence[str]) -> float:
            start = perf_counter()
            subprocess.run(command, env=environment, check=True, capture_output=True)
            return perf_counter() - start

        for command in warm_up:
            seconds(command)
        rounds = [[seconds(command) for command in commands] for _ in range(runs)]
    return [median(times) for times in zip(*rounds, strict=True)]


def start_up() -> Iterator[Result]:
    """Short commands, against a process that rolls with d20."""
    commands = [D20, *((*SKIRMISH, *words.split()) for words, _ in COMMANDS.values())]
    peer, *ours = medians(commands, 15, commands)
    for (name, (_, most)), seconds in zip(COMMANDS.items(), ours, strict=True):
        against = f"d20 rolling 3d6: {duration(peer)}"
        yield Result(f"whole process, {name}", duration(seconds), against, seconds / peer, at_most=most)


def workers() -> Iterator[Result]:
    """The same games on two workers and on one, start-up included."""

    def simulate(games: int, jobs: int) -> list[str]:
        return [*SKIRMISH, *f"simulate brewhouse --seed 1 --json --games {games} --jobs {jobs}".split()]

    one, two = medians([simulate(GAMES, 1), simulate(GAMES, 2)], 3, [simulate(4, 2)])
    work = f"simulating {GAMES:,} brawls on two workers"
    yield Result(work, duration(two), f"one worker: {duration(one)}", one / two, at_least=1.7)
