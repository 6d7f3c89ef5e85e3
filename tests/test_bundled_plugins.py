from pathlib import Path

import pytest

from skirmish.testing import assert_conforms

ROOT = Path(__file__).parents[1]
PLUGINS = sorted(path.parent.name for path in ROOT.glob("plugins/*/README.md"))


def naming(folder, plugins):
    files = [path for path in folder.rglob("*") if path.suffix in (".py", ".yaml")]
    assert files
    return [
        (path.name, name) for path in files for name in plugins if name in path.read_text(encoding="utf-8")
    ]


@pytest.mark.parametrize("plugin", PLUGINS)
def test_it_passes_the_conformance_kit(plugin):
    assert_conforms(plugin)


@pytest.mark.parametrize("plugin", PLUGINS)
def test_it_names_no_other_plugin(plugin):
    assert naming(ROOT / "plugins" / plugin / f"skirmish_{plugin}", set(PLUGINS) - {plugin}) == []


def test_the_framework_names_no_game():
    assert naming(ROOT / "skirmish", PLUGINS) == []
