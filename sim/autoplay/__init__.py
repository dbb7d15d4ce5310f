"""Plays the game without a person, for tests, measurements and pictures."""

from sim.autoplay.moves import next_move
from sim.autoplay.pair import Pair
from sim.autoplay.player import Player

__all__ = ["Pair", "Player", "next_move"]
