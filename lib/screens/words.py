"""The game's words, read from the language's file as they are needed.

A file has a `key = text` per line. A key that it lacks comes from English.
"""

from __future__ import annotations

import os
from array import array

from micropython import const

from screens import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

_CHUNK = const(256)
_LONGEST_FILE = const(65000)

language = ""
_books: list[_Book] = []  # the language's, and English once a key has been missing


def languages() -> list[str]:
    """The code of each language file, English first."""
    names = os.listdir(FOLDER + "languages")
    codes = [name[:-4] for name in names if name.endswith(".txt") and name[0] != "."]
    return ["en"] + sorted([code for code in codes if code != "en"])


def speak(code: str) -> None:
    global language
    if code != language:
        language = code
        _books[:] = [_Book(code)]


def word(key: str, *fillings: object) -> str:
    """The text of a key, with a filling in the place of each `{}`."""
    text = _books[0].find(key.encode())
    if not text:
        if len(_books) == 1:
            _books.append(_Book("en"))
        text = _books[1].find(key.encode())
    for filling in fillings:
        text = text.replace("{}", str(filling), 1)
    return text


def name_of(code: str) -> str:
    """What a language calls itself."""
    with _open(code) as file:
        for line in _lines(file):
            if text := _text(line, b"language.name"):
                return text
    return code


def _open(code: str) -> BinaryIO:
    return open(FOLDER + "languages/" + code + ".txt", "rb")


def _lines(file: BinaryIO) -> Iterator[bytes]:
    """By chunks, as a board's own `readline` goes to the drive for every byte."""
    rest = b""
    while file.tell() < _LONGEST_FILE and (chunk := file.read(_CHUNK)):
        lines = (rest + chunk).split(b"\n")
        rest = lines.pop()
        yield from lines
    yield rest


def _key(line: bytes) -> bytes:
    return line[: line.find(b"=")].strip(b"\xef\xbb\xbf \t").lower()  # those three are a BOM


def _text(line: bytes, key: bytes) -> str:
    equals = line.find(b"=")
    if equals < 0 or _key(line) != key:
        return ""
    try:
        return str(line[equals + 1 :], "utf-8").strip()
    except UnicodeError:  # put on the drive by hand, as Windows once saved text
        return "".join([chr(byte) for byte in line[equals + 1 :]]).strip()


class _Book:
    """Of each line it keeps only where it starts, and one byte that hints at its key."""

    def __init__(self, code: str) -> None:
        self._file = _open(code)
        self._starts = array("H", [0])
        hints = bytearray()
        for line in _lines(self._file):
            hints.append(sum(_key(line)) & 255)
            self._starts.append(self._starts[-1] + len(line) + 1)
        self._hints = bytes(hints)

    def find(self, key: bytes) -> str:
        hint = bytes((sum(key) & 255,))
        index = self._hints.find(hint)
        while index >= 0:
            self._file.seek(self._starts[index])
            if text := _text(self._file.read(self._starts[index + 1] - self._starts[index]), key):
                return text
            index = self._hints.find(hint, index + 1)
        return ""
