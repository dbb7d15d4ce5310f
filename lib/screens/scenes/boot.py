"""Draws nothing: loads the save, and decides where the game starts."""

from __future__ import annotations

import os

from engine import restore
from screens import words
from screens.flow import BUSY
from screens.parts import preferences, seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    keeper = app.keeper
    if keeper.journal:
        try:
            keeper.profile, keeper.table = restore.load(keeper.journal)
        except restore.NewerSave:
            keeper.newer = True
    seating.leave(app)
    profile = keeper.profile
    wanted = str(os.getenv("CUBEMATCH_LANGUAGE") or "").lower()
    codes = preferences.languages()
    if wanted in codes:
        profile.language = wanted
    elif profile.language not in codes:
        profile.language = ""
    words.language = profile.language or "en"
    preferences.apply_volume(app)
    if app.resuming and keeper.parked:
        return seating.resume(app)
    return "welcome"
    yield BUSY  # never reached, but it makes this a generator like every other scene
