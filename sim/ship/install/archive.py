"""Packs files into a zip whose bytes depend on nothing but the files."""

from __future__ import annotations

import io
import stat
import zipfile

_UNIX = 3


def zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    # Not compressed: the output of zlib varies between its builds.
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name, date_time=(2000, 1, 1, 0, 0, 0))
            entry.create_system = _UNIX
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content)
    return packed.getvalue()
