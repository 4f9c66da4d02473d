"""Turns a file that a person wrote, or standard input, into text."""

import codecs
import io
import math
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from pathlib import Path
from typing import cast

KB, MB = 1024, 1024 * 1024
STDIN = Path("-")
BOM = "\ufeff"
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_NARROW_ENCODINGS = ["utf_8", "cp1252"]


class BadFile(ValueError):
    """The message names the file and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{name_of(path)}: {cause}")


def name_of(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def read(path: Path, limit: int) -> str:
    return "".join(pieces(path, limit))


def pieces(path: Path, limit: int) -> Iterator[str]:
    """The text as it arrives, with every line ending in LF. `limit` is in bytes."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    try:
        with _open(path) as file:
            texts = _decoded(_chunks(file, path, limit))
            if "\0" in (first := next(texts, "")):
                raise BadFile(path, "it is not a text file")
            yield from map(newlines.decode, chain([first.removeprefix(BOM)], texts))
            yield newlines.decode("", final=True)
    except OSError as error:
        raise _unreadable(path, error) from None


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with _open(path) as file:
            return b"".join(_chunks(file, path, limit))
    except OSError as error:
        raise _unreadable(path, error) from None


def _unreadable(path: Path, error: OSError) -> BadFile:
    return BadFile(path, "it is a folder" if os.path.isdir(path) else error.strerror or str(error))


def _open(path: Path) -> AbstractContextManager[io.BufferedReader]:
    if "\0" in str(path):
        raise BadFile(path, "it is not a path")
    if path != STDIN:
        return open(path, "rb")
    if sys.stdin is None:
        raise BadFile(path, "it is closed")
    return nullcontext(cast(io.BufferedReader, sys.stdin.buffer))


def _chunks(file: io.BufferedReader, path: Path, limit: int) -> Iterator[bytes]:
    size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
    too_big = BadFile(path, f"it is larger than the limit of {size}")
    if path != STDIN and os.fstat(file.fileno()).st_size > limit:
        raise too_big
    chunk, taken = file.read(4), 0
    while chunk := chunk + file.read1(64 * KB):
        # Read on to an ASCII byte, so that no UTF-8 character is cut in two.
        while chunk[-1] > 127 and len(chunk) < 65 * KB and (byte := file.read(1)):
            chunk += byte
        if (taken := taken + len(chunk)) > limit:
            raise too_big
        yield chunk
        chunk = b""


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    first = next(chunks, b"")
    chunks = chain([first], chunks)
    if 0 in first[:16]:
        return codecs.iterdecode(chunks, _encoding(first[:4], _WIDE_ENCODINGS), "replace")
    # Line by line: a stream may start in plain ASCII, or join files from different editors.
    return ("".join(map(_decoded_line, chunk.splitlines(keepends=True))) for chunk in chunks)


def _decoded_line(line: bytes) -> str:
    return line.decode("ascii" if line.isascii() else _encoding(line, _NARROW_ENCODINGS), "replace")


def _encoding(sample: bytes, allowed: list[str]) -> str:
    from charset_normalizer import from_bytes

    fits = from_bytes(sample, cp_isolation=allowed, threshold=math.inf, preemptive_behaviour=False)
    # The library's own ranking is for prose, and misreads short lines. TOML and JSON are ASCII
    # but for names, so the reading with the fewest other characters is the right one.
    best = min(fits, key=lambda fit: sum(not sign.isascii() for sign in str(fit)), default=None)
    return best.encoding if best else "cp1252"
