"""Puts the game on a board's drive without losing anything that is there."""
