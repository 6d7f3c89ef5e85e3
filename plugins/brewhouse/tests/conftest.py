import pytest

from skirmish.testing import stage

ROOM = """
rules: brewhouse
map: room
maps:
  room:
    kind: grid
    legend:
      T: {name: table, terrain: furniture}
      s: {item: stool}
      S: {stairs: yes}
    levels:
      floor:
        art: |
          ##########
          #........#
          #.T....#.#
          #......#.#
          #.s......#
          #.......S#
          ##########
      balcony:
        storey: 1
        art: |
          _
          _
          _
          _
          _______..
          _______.S
"""


@pytest.fixture
def brawl():
    """A brawl in a small room, from each brawler's fields. The first goes first, and nobody rolls a skill."""

    def set_up(*, options="", dice="", table=False, **brawlers):
        sides = "".join(
            f"  - {{name: {name}, units: [{{{_with_defaults(fields)}}}]}}\n"
            for name, fields in brawlers.items()
        )
        roll_off = "6" + " 1" * (len(brawlers) - 1)
        return stage(f"{ROOM}options: {{{options}}}\nsides:\n{sides}", f"{roll_off} {dice}", table=table)

    return set_up


def _with_defaults(fields):
    defaults = [each for each in ("wounds: 5", "skill_rolls: 0") if each.split()[0] not in fields]
    return ", ".join(filter(None, [fields, *defaults]))
