"""Files of hand records: one a line, pretty-printed, or in an array. Any length is streamed."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from blackjack_game.engine import spelling
from blackjack_game.engine.record import Record, RecordError
from blackjack_game.storage import text

MAX_FILE = 512 * text.MB
MAX_RECORD = 64 * text.KB
MAX_DEPTH = 1000
MAX_JUNK = 10_000
"""After so many lines in a row that are not JSON, this is some other kind of file."""

_PEEK = 50
_COMMENT_STARTS = ("#", "//", "```")
_GAP = re.compile(r"[\s,\ufeff\u200b\x1a\x1e]*")
_ARRAY_OPENS = re.compile(r"\[\s*(?:\{|\Z)")
_INSIDE_A_RECORD = re.compile(r'[}\]]|"[^"\n]{0,40}"\s*:|\{\s*"name"')
_NEXT_IN_ARRAY = re.compile(r'(?<=\}),\s*(?=\{\s*"(?:version|table|rules|seats|note)")')
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\\n]|\\.)*"?|[][{}]')
_LOOSE = re.compile(r'("(?:[^"\\\n]|\\.)*"?)|,(?=\s*[}\]])|[“”„]|\xa0')


class Found(NamedTuple):
    line: int
    record: Record | RecordError


def read(path: Path) -> Iterator[Found]:
    """Each record, or the error in its place. Raises BadFile for a fault of the whole file."""
    for line, value in _Scanner(path):
        try:
            record = value if isinstance(value, RecordError) else Record.read(value)
        except RecordError as error:
            record = error
        yield Found(line, record)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        repeated = next(key for key, _ in pairs if fields.pop(key, pairs) is pairs)
        raise RecordError(f"{spelling.quoted(repeated)} is given twice")
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


class _Scanner:
    """Finds the JSON objects in a stream of text, and finds its place again after a broken one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._pieces = text.pieces(path, MAX_FILE)
        self._junk = 0
        self._text = ""
        self._at = 0
        self._line = 1
        self._indent = 0
        """Of the line that the current record starts on."""
        self._in_array = False

    def __iter__(self) -> Iterator[tuple[int, object]]:
        while char := self._next_char():
            line = self._line
            if char == "[" and self._opens_array():
                self._in_array = True
                self._move_to(self._at + 1)
            elif char == "]" and self._in_array:
                self._in_array = False
                self._move_to(self._at + 1)
            elif self._peek().startswith(_COMMENT_STARTS):
                self._skip_line()
            else:
                try:
                    yield line, self._object()
                except RecordError as error:
                    yield line, error
                    self._skip_record()

    def _object(self) -> object:
        if self._text[self._at] != "{":
            found = spelling.quoted(self._peek().partition("\n")[0])
            raise RecordError(f"a hand record must be a JSON object, not {found}")
        while True:
            try:
                value, end = self._decode()
            except json.JSONDecodeError as error:
                # No JSON token spans lines, so more text can only fix an error in the last line.
                if "\n" in error.doc[error.pos :]:
                    raise self._not_json(error) from None
                if len(self._text) - self._at > MAX_RECORD:
                    raise RecordError(
                        f"a hand record can be at most {MAX_RECORD // text.KB} KB"
                    ) from None
                if not self._more():
                    raise self._not_json(error) from None
            except RecursionError:
                raise RecordError("the record is nested too deeply") from None
            except RecordError:
                raise
            except ValueError:
                raise RecordError("the record holds a number that is too long") from None
            else:
                self._move_to(self._at + end)
                self._junk = 0
                return value

    def _decode(self) -> tuple[object, int]:
        ahead = self._text[self._at : self._at + MAX_RECORD]
        try:
            return _decoded(ahead)
        except json.JSONDecodeError as error:
            if ahead[error.pos : error.pos + 1] not in tuple("“”„\xa0,}]"):
                raise
        # Each repair keeps the length, so that error positions stay right.
        return _decoded(_LOOSE.sub(_strict_json, ahead))

    def _not_json(self, error: json.JSONDecodeError) -> RecordError:
        if self._at + error.pos >= len(self._text):
            return RecordError(f"the record on line {self._line} is not JSON: it is cut short")
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        near = spelling.quoted(error.doc[error.pos : error.pos + 20].partition("\n")[0])
        return RecordError(f"the record on line {self._line} is not JSON: {cause} at {near}")

    def _opens_array(self) -> bool:
        while (found := _ARRAY_OPENS.match(self._text, self._at)) and found[0][-1] != "{":
            if len(found[0]) > MAX_RECORD or not self._more():
                return False
        return found is not None

    def _skip_record(self) -> None:
        """Its first line, and the lines that look like the rest of a pretty-printed record."""
        indent = self._indent
        while self._skip_line(to_next_record=self._in_array) and (char := self._next_char()):
            closes_array = char == "]" and self._in_array and self._indent < indent
            if closes_array or not (self._indent > indent or _INSIDE_A_RECORD.match(self._peek())):
                return

    def _skip_line(self, *, to_next_record: bool = False) -> bool:
        """True if that ended at the end of the line."""
        self._junk += 1
        if self._junk > MAX_JUNK:
            raise text.BadFile(self._path, f"gave up after {MAX_JUNK:,} lines with no hand record")
        while True:
            end = self._text.find("\n", self._at)
            stop = end if end >= 0 else len(self._text)
            if to_next_record and (found := _NEXT_IN_ARRAY.search(self._text, self._at, stop)):
                self._move_to(found.end())
                return False
            # The tail is kept, as the start of the next record may be cut in two.
            self._move_to(end if end >= 0 else max(self._at, stop - _PEEK))
            if end >= 0:
                return True
            if not self._more():
                self._move_to(len(self._text))
                return False

    def _next_char(self) -> str:
        """Moves over what lies between records. Empty at the end of the text."""
        starts_line = self._line == 1 and self._at == 0
        while True:
            gap = _GAP.match(self._text, self._at)
            assert gap
            _, newline, spaces = gap[0].rpartition("\n")
            if newline:
                starts_line, self._indent = True, 0
            if starts_line:
                self._indent += spaces.count(" ") + spaces.count("\t")
            self._move_to(gap.end())
            if self._at < len(self._text) or not self._more():
                return self._text[self._at : self._at + 1]

    def _peek(self) -> str:
        """Enough of what comes next to tell what it is, without waiting for a later record."""
        while True:
            ahead = self._text[self._at : self._at + _PEEK]
            if len(ahead) == _PEEK or "\n" in ahead[2:] or not self._more():
                return ahead

    def _move_to(self, place: int) -> None:
        self._line += self._text.count("\n", self._at, place)
        self._at = place

    def _more(self) -> bool:
        piece = next(self._pieces, None)
        if piece is not None:
            self._text, self._at = self._text[self._at :] + piece, 0
        return piece is not None


def _decoded(ahead: str) -> tuple[object, int]:
    """Before Python 3.14, json itself raises RecursionError at about this depth."""
    try:
        value, end = _DECODER.raw_decode(ahead)
    except json.JSONDecodeError as error:
        _check_depth(ahead[: error.pos])
        raise
    _check_depth(ahead[:end])
    return value, end


def _check_depth(read: str) -> None:
    if read.count("[") + read.count("{") > MAX_DEPTH:
        steps = ((each in "[{") - (each in "]}") for each in _STRING_OR_BRACKET.findall(read))
        if max(accumulate(steps)) > MAX_DEPTH:
            raise RecursionError


def _strict_json(found: re.Match[str]) -> str:
    """Outside strings: curly quotes become straight, and a trailing comma a space."""
    return found[1] or ('"' if found[0] in "“”„" else " ")
