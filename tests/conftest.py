import io
import json
import shlex
from fractions import Fraction
from typing import NamedTuple

import pytest

from skirmish.cli import run


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def odds(self):
        return {row["value"]: Fraction(row["probability"]) for row in self.json["odds"]}

    @property
    def words(self):
        """The output with its columns closed up."""
        return " ".join(self.out.split())


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs a command line in a scratch folder, with lines down a pipe."""
    monkeypatch.chdir(tmp_path)

    def call(line, *typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in typed)))
        code = run(shlex.split(line))
        return Ran(code, *capsys.readouterr())

    return call
