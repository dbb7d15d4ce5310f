"""Plays the game without a person, for tests, measurements and pictures."""

from sim.lab.autoplay.moves import next_move
from sim.lab.autoplay.pair import Pair
from sim.lab.autoplay.player import Player

__all__ = ["Pair", "Player", "next_move"]
