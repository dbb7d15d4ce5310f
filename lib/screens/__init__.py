"""Screens, art and words. Private: see docs/architecture.md."""

# Where the art and word files are: beside this one.
FOLDER = __file__[: __file__.rfind("/") + 1]
