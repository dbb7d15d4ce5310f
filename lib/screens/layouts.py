"""The screen sizes. The installer reads this file too, to build the art that a board needs."""

# The stage's width and height, a cube, its front, a cube where both sides show, and the unit
# that scales text.
LAYOUTS = (
    (308, 240, 44, 39, 22, 2),
    (238, 238, 34, 31, 22, 2),
    (240, 134, 24, 21, 18, 1),
    (154, 128, 22, 19, 14, 1),
    (126, 126, 18, 15, 12, 1),
)


def layout_for(width: int, height: int) -> tuple[int, ...]:
    """The largest that fits a display."""
    for layout in LAYOUTS:
        if layout[0] <= width and layout[1] <= height:
            break
    return layout
