"""Stands in for `vectorio` where there is none. It draws nothing, but takes the same heap."""


class Rectangle:
    """A shape of 80 bytes and its rectangle of 32."""

    def __init__(
        self, *, pixel_shader: object, width: int, height: int, x: int, y: int, color_index: int
    ) -> None:
        if width < 1 or height < 1:
            raise ValueError("width and height must be >= 1")
        self._native = (pixel_shader, height, color_index, 0, 0, 0, 0, 0, 0, 0, 0)
        self.width = width
        self.x = x
        self.y = y
        self.hidden = False
