"""The game's words, read from the language's file as they are needed.

A file has a comment on its first line, and then a `key = text` per line.
A key that it lacks comes from English. Nothing of it stays in memory but what is on screen.
"""

from micropython import const

from screens import FOLDER

_CHUNK = const(512)

language = "en"


def word(key: str, *fillings: object) -> str:
    """The text of a key, with a filling in the place of each `{}`."""
    text = look_up(language, key) or look_up("en", key)
    for filling in fillings:
        text = text.replace("{}", str(filling), 1)
    return text


def look_up(code: str, key: str) -> str:
    wanted = b"\n" + key.encode()
    with open(FOLDER + "languages/" + code + ".txt", "rb") as file:
        position = 0
        while True:
            file.seek(position)
            chunk = file.read(_CHUNK)
            found = chunk.find(wanted)
            if found >= 0:
                position += found + len(wanted)
                file.seek(position)
                rest = str(file.readline(), "utf-8").strip()
                if rest.startswith("="):
                    return rest[1:].strip()
            elif len(chunk) < _CHUNK:
                return ""
            else:
                position += _CHUNK - len(wanted)
