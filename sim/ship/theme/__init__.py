"""Turns a folder of photos and drawings into cubes."""
