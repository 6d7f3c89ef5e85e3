import pytest
from attrs import define

from skirmish import Phase, Profile, Rulebook, RuleSet, Takes
from skirmish.core.library import Library

TOY_DATA = {
    "rules": "T1: {title: Everything, mark: house, text: A toy.}",
    "types": "pawn: {rule: T1}",
    "maps": "yard: {kind: grid, rule: T1, art: '......'}",
}


@define
class Pawn(Profile):
    hits: int = 0


@pytest.fixture
def toy(tmp_path):
    """A rule set with no actions, for a test to add to. `toy.library` holds it alone."""
    (tmp_path / "data").mkdir()
    for section, text in TOY_DATA.items():
        (tmp_path / "data" / f"{section}.yaml").write_text(text, encoding="utf-8")
    book = Rulebook("toy", str(tmp_path / "book.py"), title="Toy")
    book.profile(Pawn)
    book.hosts(RuleSet(takes=Takes.UNIT, phases=(Phase("act"),), plain_unit="pawn", scenario="", map="yard"))
    book.library = Library(book, installed=False)
    return book
