"""Builds the art that ships from the sources beside this file: `make art`."""
