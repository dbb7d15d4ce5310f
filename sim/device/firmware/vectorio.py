"""Stands in for `vectorio`."""


class Rectangle:
    """Adafruit's layout imports it, for dividers that the game does not ask for."""
