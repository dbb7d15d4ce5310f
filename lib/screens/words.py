"""The game's words, read from the language's file as they are needed.

A file has a `key = text` per line. A key that it lacks comes from English.
"""

from __future__ import annotations

import os
from struct import unpack_from

from screens import FOLDER

language = ""
_books: list[Book] = []  # the language's, and English once a key has been missing


def languages() -> list[str]:
    """The code of each language file, English first."""
    names = os.listdir(FOLDER + "languages")
    codes = [name[:-4] for name in names if name.endswith(".txt") and name[0] != "."]
    return ["en"] + sorted([code for code in codes if code != "en"])


def speak(code: str) -> None:
    global language
    if code != language:
        language = code
        _books[:] = [Book(code)]


def word(key: str, *fillings: object) -> str:
    """The text of a key, with a filling in the place of each `{}`."""
    text = _books[0].find(key.encode())
    if not text:
        if len(_books) == 1:
            _books.append(Book("en"))
        text = _books[1].find(key.encode())
    for filling in fillings:
        text = text.replace("{}", str(filling), 1)
    return text


class Book:
    """A language's file. Of each line it keeps only where it starts, and a hint at its key."""

    def __init__(self, code: str) -> None:
        path = FOLDER + "languages/" + code
        self.file = open(path + ".txt", "rb")  # noqa: SIM115
        self._checked = False  # the index has been made from the file as it is now
        try:
            with open(path + ".idx", "rb") as file:
                self.index = file.read()
        except OSError:
            self.index = b""

    def find(self, key: bytes) -> str:
        index = self.index
        hint = bytes((sum(key) & 255,))
        count = len(index) // 3
        number = index.find(hint, 0, count)
        while number >= 0:
            start, end = unpack_from("<HH", index, count + 2 * number)
            self.file.seek(start)
            line = self.file.read(end - start)
            # The last line may lack its line feed.
            whole = line.find(b"\n") == (len(line) - 1 if len(line) == end - start else -1)
            if whole and (text := _text(line, key)):
                return text
            number = index.find(hint, number + 1, count)
        if self._checked:
            return ""
        from screens import word_index

        self.index = word_index.index(self.file)
        self._checked = True
        return self.find(key)


def _text(line: bytes, key: bytes) -> str:
    equals = line.find(b"=")
    as_shipped = equals == len(key) + 1 and line[equals - 1] == 32 and line.startswith(key)
    if equals < 0 or not (as_shipped or line[:equals].strip(b"\xef\xbb\xbf \t").lower() == key):
        return ""
    text = line[equals + 1 :].strip()  # as bytes: a board searches its names for every new string
    try:
        return str(text, "utf-8")
    except UnicodeError:  # put on the drive by hand, as Windows once saved text
        return "".join([chr(byte) for byte in text])
