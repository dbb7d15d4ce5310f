"""Turns a language file, however it was saved or typed, into one that a board can show."""
