"""The `cubematch` command."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from sim.commands import Parser, arena, bench, bundle, install, play
from sim.errors import UserError

_COMMANDS = {"install": install, "bundle": bundle, "arena": arena, "bench": bench}


def _parser() -> Parser:
    parser = Parser(
        prog="cubematch", description="Play Cube Match on a simulated handheld, or run a command."
    )
    play.describe(parser)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")
    for name, command in _COMMANDS.items():
        command.describe(
            commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        )
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        options = _parser().parse_args(arguments)
        options.run(options)
    except UserError as error:
        print(f"cubematch: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
