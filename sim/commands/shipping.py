"""What `install`, `bundle` and playing share: the options that decide a drive's files."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from sim.commands import user_path
from sim.errors import UserError
from sim.ship.boards import PRESETS
from sim.ship.languages.reading import read_language
from sim.ship.settings import LANGUAGES

if TYPE_CHECKING:
    from sim.ship.theme.building import Theme


def add_theme(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--theme", metavar="FOLDER", type=user_path, help="play with the pictures in this folder"
    )


def read_theme(folder: Path) -> Theme:
    """What is left out is printed."""
    from sim.ship.theme.building import Theme  # slow to import

    return Theme(folder, lambda remark: print(f"cubematch: {remark}", file=sys.stderr))


def theme_sheets(folder: Path | None, size: tuple[int, int] | None) -> dict[int, bytes]:
    return read_theme(folder).sheets(size) if folder else {}


def spare_the_pictures(folder: Path | None, *outputs: Path | None) -> None:
    """Refuses an output that is one of a theme's own files."""
    if folder:
        from sim.ship.theme.reading import candidates, is_preview

        files = [path for path in candidates(folder) if path.exists()]
        for output in filter(None, outputs):
            if output.exists() and any(map(output.samefile, files)) and not is_preview(output):
                raise UserError(f"{output} is one of the theme's files; choose another name")


def add_languages(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        metavar="FILE.txt",
        type=user_path,
        action="append",
        default=[],
        help="add a language of your own; give it once for each",
    )


def add_handheld(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--handheld",
        metavar="NAME",
        type=str.lower,
        choices=PRESETS,
        help=purpose + ": %(choices)s",
    )


def own_languages(paths: Iterable[Path]) -> dict[str, bytes]:
    """The tidied files by their code. What is amiss in them is printed."""
    languages = {}
    for path in paths:
        name = str(path)
        if name.lower() in LANGUAGES:
            continue  # it is on every drive
        if not name.lower().endswith(".txt"):
            raise UserError(f"'{name}' is no language. Name {', '.join(LANGUAGES)} or a FILE.txt")
        language = read_language(path)
        if language.code in languages:
            raise UserError(f"two language files are both called '{language.code}'; rename one")
        for remark in language.remarks:
            print(f"cubematch: {remark}", file=sys.stderr)
        languages[language.code] = language.content
    return languages
