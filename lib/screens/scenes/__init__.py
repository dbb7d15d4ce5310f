"""A module per screen, in memory only while it shows.

Each has a generator `run(app)`. It yields once a frame (see `screens.flow`), is sent that frame's
press, and returns the name of the next scene.
"""
