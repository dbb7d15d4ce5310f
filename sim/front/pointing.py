"""Turns a tap on the screen into the presses that choose what is there.

It looks at the stage as a player would, so the game knows nothing of taps and handhelds pay nothing
for them. It runs in the simulator's window, and under MicroPython in the web page.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_MOST_PRESSES = 16


def presses(app: Any, art: Any, x: int, y: int) -> Iterator[str]:
    """Take each only once the game waits for a press. `art` is its catalogue."""
    stage = app.stage
    x -= (app.handheld.display.width - stage.width) // 2
    y -= (app.handheld.display.height - stage.height) // 2
    pointers = _icons(stage, (art.POINTER,))
    faces = faces_of(stage)
    marks = _icons(stage, (art.DOT, art.TICK, art.SILVER_MEDAL, art.GOLD_MEDAL))
    if pointers:
        yield from _in_menu(stage, pointers[-1], y)
    elif faces and not app.session.view().opening:
        yield from _in_turn(stage, art, faces, x, y)
    elif marks:
        yield from _among_marks(app, art, marks, x, y)
    else:
        yield "a"


def faces_of(stage: Any) -> Any:
    """The six cells of the cube in hand, or None on a screen without them."""
    for thing in stage.painter.things:
        if getattr(thing, "sheet", None) is stage.marks and len(thing.tiles) == 6:
            return thing
    return None


def _icons(stage: Any, tiles: tuple[int, ...]) -> list[Any]:
    return [
        thing
        for thing in stage.painter.things
        if getattr(thing, "sheet", None) is stage.icons and thing.tiles[0] in tiles
    ]


def _until(arrived: Callable[[], bool], button: str) -> Iterator[str]:
    """Only right and down are used: every handheld has them, and every cursor wraps round."""
    for _ in range(_MOST_PRESSES):
        if arrived():
            return
        yield button


def _in_menu(stage: Any, pointer: Any, y: int) -> Iterator[str]:
    things = stage.painter.things
    texts = [thing for thing in things[: things.index(pointer)] if hasattr(thing, "words")]
    rows = [text for text in texts if text.x == texts[-1].x and text.room == texts[-1].room]
    row = min(rows, key=lambda row: abs(row.y + 4 * stage.unit - y))
    if abs(row.y + 4 * stage.unit - y) <= 11 * stage.unit:
        yield from _until(lambda: pointer.y == row.y, "down")
        yield "a"


def _in_turn(stage: Any, art: Any, faces: Any, x: int, y: int) -> Iterator[str]:
    cell = stage.cell
    on_grid = 0 <= x < 5 * cell and 0 <= y < 5 * cell
    if not (on_grid or (0 <= x - faces.x < faces.width and 0 <= y - faces.y < faces.height)):
        return
    cursor = next(
        thing
        for thing in stage.painter.things
        if getattr(thing, "sheet", None) is stage.marks
        and len(thing.tiles) == 1
        and thing.tiles[0] in (art.CURSOR, art.RISKY, art.BARRED)
    )
    if on_grid != (cursor.x < 5 * cell):
        yield "a" if on_grid else "b"
    yield from _until(lambda: 0 <= x - cursor.x < cell, "right")
    yield from _until(lambda: 0 <= y - cursor.y < cell, "down")
    yield "a"


def _among_marks(app: Any, art: Any, marks: list[Any], x: int, y: int) -> Iterator[str]:
    """A puzzle is opened at once. A step of the ladder is first shown, and then taken."""
    stage = app.stage
    reach = 8 * stage.unit

    def cursor() -> Any:
        return next(thing for thing in stage.painter.things if thing.color == art.ORANGE)

    mark = min(
        marks, key=lambda mark: abs(mark.x + reach // 2 - x) * 4 + abs(mark.y + reach // 2 - y)
    )
    is_ladder = app.scene == "new_game"
    if is_ladder and (y < mark.y - reach or abs(cursor().x - mark.x) < reach):
        yield "a"
        return
    yield from _until(lambda: abs(cursor().x - mark.x) < reach, "right")
    if not is_ladder:
        yield from _until(lambda: abs(cursor().y - mark.y) < reach, "down")
        yield "a"
