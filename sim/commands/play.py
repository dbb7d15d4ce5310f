"""Play on a simulated handheld."""

from __future__ import annotations

import argparse
import sys
import traceback
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from sim.commands import output_file, whole_number, writing
from sim.device.savefile import SaveFile
from sim.device.wires import Caller, Listener
from sim.errors import UserError
from sim.ship.boards import BOARDS, BUTTONS
from sim.ship.settings import LANGUAGES, read_settings

if TYPE_CHECKING:
    from sim.device.simulator import Simulator

_REST_MS = 450


def _buttons(text: str) -> list[str]:
    buttons = text.lower().replace(",", " ").split()
    for button in buttons:
        if button not in BUTTONS:
            raise argparse.ArgumentTypeError(f"'{button}' is not a key; use {', '.join(BUTTONS)}")
    return buttons


def _address(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if not (port.isdecimal() and len(port) < 6 and 0 < int(port) < 65536):
        raise argparse.ArgumentTypeError(f"'{text}' must end in a port from 1 to 65535")
    return host.strip("[]") or "127.0.0.1", int(port)


def describe(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--board",
        metavar="ID",
        choices=BOARDS,
        help="one of %(choices)s (default: pybadge, or a Pico if --settings names a display)",
    )
    add("--lang", choices=LANGUAGES, help="start in this language, without being asked")
    add(
        "--gif",
        metavar="FILE.gif",
        type=output_file(".gif"),
        help="record what is shown; with --keys, open no window",
    )
    cable = parser.add_mutually_exclusive_group().add_argument
    cable(
        "--listen",
        metavar="[HOST:]PORT",
        type=_address,
        help="wait for a link cable over TCP, on loopback unless HOST is given",
    )
    cable("--connect", metavar="HOST:PORT", type=_address, help="plug into a listening simulator")
    add("--settings", metavar="FILE", type=Path, help="the board's settings.toml")
    add("--save", metavar="FILE", type=output_file(), help="keep the board's saves in this file")
    add(
        "--seed",
        metavar="N",
        type=whole_number(0, 2**64),
        help="the same seed and keys give the same game",
    )
    add("--keys", type=_buttons, default=[], help='presses to play first, such as "a a down a"')
    add(
        "--screenshot",
        metavar="FILE.png",
        type=output_file(".png"),
        help="open no window: play the keys and save the screen",
    )
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    from sim.device.simulator import (  # slow to import, and only playing needs it
        GameCrashed,
        Simulator,
    )

    settings = read_settings(options.settings) if options.settings else {}
    if options.lang:
        settings["CUBEMATCH_LANGUAGE"] = options.lang
    homemade = "CUBEMATCH_SCK" in settings or "CUBEMATCH_DISPLAY" in settings
    board = BOARDS[options.board or ("raspberry_pi_pico" if homemade else "pybadge")]
    scripted = bool(options.screenshot or (options.gif and options.keys))
    saves = SaveFile(options.save, board) if options.save or not scripted else None
    nvm = saves.nvm if saves else None
    linked = options.listen or options.connect
    if linked and "TX" not in board.pins and "CUBEMATCH_LINK_TX" not in settings:
        raise UserError(
            f"the {board.id} has no link pins; name two in --settings, or use another board"
        )
    # Two ends with one seed would propose the very same game, and neither could give way.
    seed = options.seed + 1 if options.connect and options.seed is not None else options.seed
    try:
        with ExitStack() as stack:
            simulator = stack.enter_context(Simulator(board, seed, settings=settings, nvm=nvm))
            if saves:
                simulator.chip.flash_written = saves.store
            if linked:
                wire = Listener(*linked) if options.listen else Caller(*linked)
                simulator.chip.wire = stack.enter_context(closing(wire))
                simulator.real_time = scripted  # a window keeps time by itself
            _play(simulator, options, scripted)
    except GameCrashed as crash:
        if crash.__cause__:
            traceback.print_exception(crash.__cause__)
        sys.exit(f"cubematch: {crash}")


def _play(simulator: Simulator, options: argparse.Namespace, scripted: bool) -> None:
    from sim.front.film import Film

    film = Film(simulator) if options.gif else None
    try:
        if scripted:
            simulator.rest_ms = _REST_MS if film else 0
            simulator.press(options.keys)
        else:
            from sim.front.window import Window

            Window(simulator).run(options.keys)
    finally:
        if film and simulator.app:  # also after Ctrl-C, so that a recording is never lost
            with writing(options.gif):
                film.save(options.gif)
    if options.screenshot:
        with writing(options.screenshot):
            simulator.picture().save(options.screenshot, "PNG")
