import pytest

from skirmish.testing import stage


@pytest.fixture
def brawl():
    """Red against Blue on a bare table, with Red to move. Nobody is seated unless `seated` says so."""

    def build(red, blue, dice="", *, green="", extra="", seated=False, pieces="", **script):
        sides = {"Red": red, "Blue": blue, "Green": green}
        lines = [f"  - {{name: {name}, units: [{units}]}}" for name, units in sides.items() if units]
        scenario = [
            "rules: rust_cup",
            "map: room",
            f"maps: {{room: {{kind: open, size: [48, 48], pieces: [{pieces}]}}}}",
            "" if seated else "without: [seated_leaders]",
            extra,
            "sides:",
            *lines,
        ]
        return stage("\n".join(scenario), f"6 1 {'1' if green else ''} {dice}", **script)

    return build
