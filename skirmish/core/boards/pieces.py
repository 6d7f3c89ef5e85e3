"""The terrain of the open table: named rectangles, measured in inches from the top left corner."""

from attrs import field, frozen

from skirmish.core.boards.terms import Cover, Terrain

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

THINNEST = 0.1

_USUAL_COVER = {
    Terrain.WALL: Cover.HEAVY,
    Terrain.FURNITURE: Cover.LIGHT,
    Terrain.OBSTACLE: Cover.LIGHT,
    Terrain.WOODS: Cover.LIGHT,
}


def rounded(point: Point) -> Point:
    """To the hundredth of an inch, which is as fine as the table is measured."""
    # Adding zero turns -0.0 into 0.0, and a whole number into a float.
    return round(point[0], 2) + 0.0, round(point[1], 2) + 0.0


@frozen(kw_only=True)
class Rectangle:
    """A part of the table. `at` is its top left corner, and `size` its width and depth."""

    at: Point = field(converter=rounded)
    size: Point = field(converter=rounded)

    def __attrs_post_init__(self) -> None:
        if min(self.size) < THINNEST:
            width, depth = self.size
            raise ValueError(f"A size of {width:g} by {depth:g} is too thin: make both {THINNEST} or more.")

    @property
    def box(self) -> Box:
        """Its four edges."""
        (left, top), (width, depth) = self.at, self.size
        return left, top, round(left + width, 2), round(top + depth, 2)


@frozen(kw_only=True, cache_hash=True)
class Piece(Rectangle):
    """One piece of terrain."""

    name: str = ""
    terrain: Terrain
    cover: Cover | None = None
    """Replaces the cover that is usual for the terrain."""

    @property
    def title(self) -> str:
        """Its name, or for want of one its terrain."""
        return self.name or self.terrain.value

    @property
    def gives(self) -> Cover:
        """The cover of a target that it masks."""
        return self.cover or _USUAL_COVER.get(self.terrain, Cover.NONE)
