"""Automatic play, the bench, and the pictures in the docs."""
