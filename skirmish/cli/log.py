"""`skirmish log`: read a game back from its save."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from skirmish.cli import flags
from skirmish.views import console


def command(
    file: Annotated[str, Argument(metavar="SAVE", help="A save that `skirmish play` wrote.")],
    verify: Annotated[
        bool, Option("--verify", help="Play it again from its seed and its answers, and compare.")
    ] = False,
    as_json: flags.Json = False,
) -> None:
    """Read a game back, less what was undone. It needs no plugin, except to verify."""
    from skirmish.files.saves.reading import read_save, torn_warning
    from skirmish.views.story import result_data, result_line, story_lines

    save = read_save(Path(file).expanduser())
    if save.torn:
        console.warn(torn_warning(save))
    events = [event for frame in save.frames() for event in frame.events]
    cursor, seed = save.cursor(), save.header.seed
    checked = {}
    if verify:
        from skirmish.cli.playing.verify import verify as replay
        from skirmish.cli.plugins import library

        checked = {"verified": True, "steps": replay(save, library())}
    name = str(save.scenario.get("name") or save.scenario.get("rules"))
    if as_json:
        console.show_json(result_data(cursor, seed) | checked | {"name": name, "events": events})
    elif verify:
        console.show(
            f"Verified: all {checked['steps']} steps come out as recorded.", result_line(cursor, seed)
        )
    else:
        console.show([console.Span(name, "bold")], *story_lines(events), "", result_line(cursor, seed))
