"""Bots against bots. `bot` and `CUBES` are public; docs/computer.md describes the interface."""

from sim.arena._bots import CUBES, bot

__all__ = ["CUBES", "bot"]
