"""Rules for a test, from a few lines of YAML."""

from functools import cache
from textwrap import dedent
from typing import Any

from skirmish.core.documents import read_yaml
from skirmish.core.library import Library
from skirmish.core.loading import load, mapping
from skirmish.core.rules import Rules
from skirmish.core.scenario import Scenario


@cache
def installed() -> Library:
    """The installed plugins, loaded once for all tests."""
    return Library()


def layer_of(text: str) -> dict[str, Any]:
    """A scenario or a layer, from YAML that may be indented."""
    return dict(mapping(read_yaml(dedent(text), "test")))


def rules_of(data: dict[str, Any], library: Library | None) -> Rules:
    """The rules that scenario data puts in force."""
    return Rules(load(data, Scenario), library or installed())
