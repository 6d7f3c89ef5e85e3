import pytest

from skirmish.testing import stage


@pytest.fixture
def battle():
    """Blue against Red on a small field, run up to the first order. `dice` starts with a card."""

    def set_up(blue, red, dice, *, pieces="", extra="", **script):
        return stage(
            f"rules: donnybrook_modern\n{extra}\n"
            f"maps: {{field: {{kind: open, size: [48, 48], pieces: [{pieces}]}}}}\n"
            "map: field\n"
            f"sides: [{{name: Blue, units: [{blue}]}}, {{name: Red, units: [{red}]}}]",
            dice,
            **script,
        )

    return set_up
