"""Write the game as one web page, which needs only a browser (building it needs Node.js)."""

from __future__ import annotations

import argparse

from sim.commands import output_file, user_path, whole_number, writing
from sim.commands.shipping import add_theme, own_languages, theme_sheets
from sim.errors import UserError
from sim.ship.boards import BOARDS, BUILT_IN
from sim.ship.bytecode import MICROPYTHON
from sim.ship.files import drive_files


def describe(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE.html", type=output_file(".html"), help="the page to write")
    add(
        "--board",
        metavar="ID",
        choices=BUILT_IN,
        default="pybadge",
        help="whose screen it has: %(choices)s (default: %(default)s)",
    )
    add(
        "--lang",
        metavar="CODE|FILE.txt",
        type=user_path,
        help="start in this language, and not in the browser's",
    )
    add_theme(parser)
    add("--seed", metavar="N", type=whole_number(0, 2**64), help="deal as the simulator does")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    from sim import web

    size = BOARDS[options.board].size
    assert size
    languages = own_languages([options.lang] if options.lang else [])
    drive = drive_files(
        MICROPYTHON, False, size, languages, theme=theme_sheets(options.theme, size)
    )
    language = next(iter(languages), str(options.lang or ""))
    content = web.page(drive, size, language, options.seed).encode()
    if len(content) > web.LARGEST:
        raise UserError(f"the page would take {len(content):,} bytes; the limit is {web.LARGEST:,}")
    with writing(options.file):
        options.file.write_bytes(content)
    print(f"Wrote {options.file} ({len(content) // 1000:,} kB). Open it in a browser.")
