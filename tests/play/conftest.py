import io
import json
import shlex
from typing import NamedTuple

import pytest

from skirmish.cli import run
from skirmish.files.saves import read_save

DUEL = """
name: Duel
rules: brewhouse
sides:
  - {name: Grog, units: [{type: orc, wounds: 3, skill_rolls: 0, at: e4}]}
  - {name: Snik, units: [{type: orc, wounds: 3, skill_rolls: 0, at: f4}]}
house_rules:
  - {name: Grog starts, roll: brewhouse.roll_off, when: {by: {side: Grog}}, modifier: 10}
"""


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs a command line in a folder that holds duel.yaml, with lines down a pipe."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "duel.yaml").write_text(DUEL, encoding="utf-8")

    def call(line, *typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in typed)))
        code = run(shlex.split(line))
        return Ran(code, *capsys.readouterr())

    return call


@pytest.fixture
def state():
    """The last state in a save."""

    def read(file="duel.jsonl"):
        save = read_save(file)
        return save.state(save.head)

    return read


@pytest.fixture
def story():
    """The text of a save's surviving events."""
    return lambda file="duel.jsonl": [
        each["text"] for frame in read_save(file).frames() for each in frame.events
    ]
