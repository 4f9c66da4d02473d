"""What script a letter is in, and the order in which a line's letters stand on screen."""

import re
import unicodedata

EMOJI = "emoji"
_EMOJI_FORM = "\N{VARIATION SELECTOR-16}"
_JOINER = "\N{ZERO WIDTH JOINER}"
_EAST_ASIAN = ("hiragana", "katakana", "ideographic", "fullwidth", "halfwidth", "bopomofo")
_CODES = {
    "gurmukhi": "Guru",
    "gujarati": "Gujr",
    "oriya": "Orya",
    "tamil": "Taml",
    "kannada": "Knda",
    "malayalam": "Mlym",
    "lao": "Laoo",
    "tibetan": "Tibt",
    "myanmar": "Mymr",
    "khmer": "Khmr",
    "syriac": "Syrc",
    "nko": "Nkoo",
    "adlam": "Adlm",
}
"""ISO 15924, where the code is not the name's first four letters."""
# Each cluster is R (right to left), D (a digit), E (part of an emoji), J (joins words) or L.
_RIGHT_TO_LEFT = re.compile(r"^[DEJ]*R[RDEJ]*$|(?:E+J?)?R(?:[RDEJ]*R)?(?:J?E+)?")
_UNTURNED = re.compile(r"D+|E+|.")


def of(cluster: str) -> str:
    """Such as "arabic" or "cjk": the first word of Unicode's name for the letter."""
    if _EMOJI_FORM in cluster or unicodedata.category(cluster[0]) in ("So", "Sk", "Cn"):
        return EMOJI
    word = re.split(r"[ -]", unicodedata.name(cluster[0], "unknown").lower())[0]
    return "cjk" if word in _EAST_ASIAN else "arabic" if word == "extended" else word


def code(script: str) -> str:
    """For shaping, which treats a code that it does not know as plain text."""
    return _CODES.get(script, script[:4].ljust(4, "x").title())


def clusters(text: str) -> list[str]:
    """Each letter with its marks."""
    found: list[str] = []
    for letter in text:
        if found and (unicodedata.category(letter)[0] == "M" or letter == _JOINER):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def visible(cluster: str) -> str:
    """Without joiners and selectors, which a font need not have."""
    return "".join(
        letter
        for letter in cluster
        if unicodedata.category(letter) != "Cf" and not "\ufe00" <= letter <= "\ufe0f"
    )


def without_last(text: str) -> str:
    """For Backspace, which must take something that can be seen, and leave no joiner behind."""
    return re.sub(f"(?s){_JOINER}?.[{_EMOJI_FORM}{_JOINER}]*$", "", text, count=1)


def ends_on_the_left(line: str) -> bool:
    kinds = "".join(map(_kind, clusters(line)))
    return bool(_RIGHT_TO_LEFT.fullmatch(kinds))


def left_to_right(line: str) -> list[str]:
    """The clusters as they stand on screen.

    Our sentences run left to right. A name in one is turned by itself, so that it never draws the
    punctuation or the amount after it into its own direction.
    """
    ordered = clusters(line)
    kinds = "".join(map(_kind, ordered))
    for name in _RIGHT_TO_LEFT.finditer(kinds):
        parts = [ordered[slice(*part.span())] for part in _UNTURNED.finditer(kinds, *name.span())]
        ordered[slice(*name.span())] = [cluster for part in reversed(parts) for cluster in part]
    return ordered


def _kind(cluster: str) -> str:
    if unicodedata.bidirectional(cluster[0]) in ("R", "AL"):
        return "R"
    if cluster[0].isdecimal():
        return "D"
    if cluster in " -'’_&\N{ZERO WIDTH NON-JOINER}":
        return "J"
    return "E" if not visible(cluster) or of(cluster) == EMOJI else "L"
