"""Builds panel-ready art from the sources beside this file, for the layouts that a board needs."""
