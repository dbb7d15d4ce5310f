"""Play on a simulated handheld."""

from __future__ import annotations

import argparse
import sys
import traceback

from sim.boards import BOARDS, BUTTONS
from sim.commands import output_file, whole_number, writing


def _buttons(text: str) -> list[str]:
    buttons = text.lower().replace(",", " ").split()
    for button in buttons:
        if button not in BUTTONS:
            raise argparse.ArgumentTypeError(f"'{button}' is not a key; use {', '.join(BUTTONS)}")
    return buttons


def describe(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--board",
        metavar="ID",
        default="pybadge",
        choices=BOARDS,
        help="one of %(choices)s (default: %(default)s)",
    )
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
    from sim.simulator import GameCrashed, Simulator  # slow to import, and only playing needs it

    try:
        with Simulator(BOARDS[options.board], options.seed) as simulator:
            if options.screenshot:
                simulator.press(options.keys)
                with writing(options.screenshot):
                    simulator.picture().save(options.screenshot, "PNG")
            else:
                from sim.window import Window

                Window(simulator).run(options.keys)
    except GameCrashed as crash:
        if crash.__cause__:
            traceback.print_exception(crash.__cause__)
        sys.exit(f"cubematch: {crash}")
