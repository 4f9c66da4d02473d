"""Reads TOML as people type it: curly or missing quotes, `True`, `key: value`."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any, cast

from blackjack_game.engine import spelling
from blackjack_game.storage.text import BOM, KB, BadFile, read

MAX_SIZE = 64 * KB
MAX_DEPTH = 8

_ODD_SPACES = str.maketrans("\xa0\u2009\u202f\u3000", "    ", BOM + "\u200b\x1a")
_STRAIGHT = str.maketrans("“”„«»‘’‚", '"""""\'\'\'')
_SETTING = re.compile(r"([ \t]*[\w\"'“”][\w \t.\"'“”-]*)[=:](.*)")
_QUOTED = re.compile(r"[\"“”„«](.*?)[\"“”»][,;]?\s*(?:#.*)?|['‘’‚](.*?)['‘’][,;]?\s*(?:#.*)?")
_KEY_PART = r"""[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*\."""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}){{32}}", re.MULTILINE)
_LONGEST_REPAIRED_LINE = 500
_NAMES = ("name", "venue")


def load(path: Path) -> dict[str, Any]:
    """Keys come back in lower case with underscores, at every depth.

    A value that TOML cannot read, such as 3:2 or yes, comes back as a string for `spelling`.
    """
    source = read(path, MAX_SIZE).removeprefix(BOM)
    try:
        try:
            values = _parse(source)
        except tomllib.TOMLDecodeError:
            source = "\n".join(map(_repaired_line, source.translate(_ODD_SPACES).split("\n")))
            values = _parse(source)
        return cast(dict[str, Any], _with_plain_keys(values, 0))
    except tomllib.TOMLDecodeError as error:
        raise BadFile(path, _explained(error, source)) from None
    except RecursionError:
        raise BadFile(path, f"it nests values more than {MAX_DEPTH} deep") from None
    except KeyError as error:
        raise BadFile(path, f"{spelling.quoted(error.args[0])} is given twice") from None
    except ValueError:
        raise BadFile(path, "it holds a number that is too long") from None


def _parse(source: str) -> dict[str, Any]:
    # tomllib takes seconds over a key of thousands of dotted parts.
    if _DEEP_KEY.search(source):
        raise RecursionError
    return tomllib.loads(source, parse_float=_float_or_text)


def _float_or_text(written: str) -> float | str:
    """Only its key tells whether 1.000 is one or a thousand."""
    return written if spelling.has_thousands_point(written) else float(written)


def _with_plain_keys(value: object, depth: int) -> object:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, int):
        str(value)  # TOML's 0x... can be too long for Python to print, which is a ValueError.
    if isinstance(value, list):
        return [_with_plain_keys(item, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    plain = {}
    for given, item in value.items():
        if (key := spelling.key(given)) in plain:
            raise KeyError(key)
        plain[key] = _with_plain_keys(item, depth + 1)
    return plain


def _repaired_line(line: str) -> str:
    """The line as TOML, if it is clear what its writer meant."""
    if len(line) > _LONGEST_REPAIRED_LINE or _is_toml(line):
        return line
    if line.lstrip().startswith((";", "//", "```")):
        return ""
    if not (setting := _SETTING.fullmatch(line)):
        return line.translate(_STRAIGHT)
    key = re.sub(r"(?<=\w)[ \t]+(?=\w)", "_", setting[1].translate(_STRAIGHT).strip())
    return f"{key} = {_repaired_value(setting[2].strip(), key.lower() in _NAMES)}"


def _repaired_value(value: str, is_name: bool = False) -> str:
    if _is_toml(f"key = {value}"):
        return value
    if value.startswith(("[", "{", '"""', "'''")):
        if bare_list := re.fullmatch(r"\[([\w ,+-]+)\]\s*(?:#.*)?", value):
            items = filter(None, map(str.strip, bare_list[1].split(",")))
            return f"[{', '.join(map(_repaired_value, items))}]"
        return value.translate(_STRAIGHT)
    if quoted := _QUOTED.fullmatch(value):
        return _quoted(quoted[1] or quoted[2] or "")
    # In a name, a # before a digit is not a comment, so that `Table #1` stays whole.
    comment = r"(?:^|\s)#(?!\d)" if is_name else r"(?:^|\s)#"
    bare = re.split(comment, value)[0].rstrip(" \t,;")
    if bare.lower() in ("true", "false"):
        return bare.lower()
    # A quote that is never closed is left for TOML to refuse.
    return value if bare.translate(_STRAIGHT).startswith(('"', "'")) else _quoted(bare)


def _quoted(words: str) -> str:
    """JSON's escapes are also TOML's."""
    return json.dumps(words, ensure_ascii=False).replace("\x7f", "\\u007f")


def _is_toml(line: str) -> bool:
    try:
        _parse(line)
    except tomllib.TOMLDecodeError:
        return False
    return True


def _explained(error: tomllib.TOMLDecodeError, source: str) -> str:
    cause, _, where = str(error).rpartition(" (at ")
    lines = source.rstrip("\n").split("\n")
    found = re.match(r"line (\d+)", where)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = spelling.quoted(lines[number - 1].strip())
    if cause.startswith("Cannot overwrite"):
        return f"line {number}, {line}, sets a key that is already set"
    return f"line {number}, {line}, is not TOML ({cause}): write each line as key = value"
