"""A row of answers to pick from, by pointer, by arrows or by typing the number."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from blackjack_game.ui import theme
from blackjack_game.ui.context import Context
from blackjack_game.ui.widgets import Button, Widget

_NUMBER = re.compile(r"[-+]?\d*\.?\d+$")


def answer_id(value: float) -> str:
    return f"answer{value + 0:+g}"


def answer_buttons(choices: Mapping[float, str], give: Callable[[float], None]) -> list[Widget]:
    def tone(value: float) -> theme.Tone:
        return theme.WARM if value < 0 else theme.COOL if value else theme.PLAIN

    return [
        Button(answer_id(value), name, partial(give, value), tone(value), sound=None)
        for value, name in choices.items()
    ]


def typed_answer(ctx: Context, choices: Mapping[float, str]) -> str | None:
    """The id of the number that has just been typed, if it is one of `choices`."""
    keys = "".join(key.text for key in ctx.controls.text.lately).replace(",", ".")
    typed = _NUMBER.search(keys)
    if not typed or (value := float(typed[0])) not in choices:
        return None
    return answer_id(value) if any(map(str.isdecimal, choices[value])) else None
