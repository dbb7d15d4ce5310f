"""Bots against bots. `bot` is public; docs/computer.md describes the interface."""

from sim.arena._bots import bot

__all__ = ["bot"]
