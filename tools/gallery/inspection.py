"""Measures what is on the screen: its text, that text's contrast, and flashing."""

import gettext
import re
from collections.abc import Callable, Sequence
from copy import copy
from itertools import combinations
from typing import Any, NamedTuple
from unittest import mock

import numpy as np
import pygame
from numpy.typing import NDArray

from blackjack_game.ui import contrast, theme
from blackjack_game.ui.compositor import Stamp, draw
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.pad_news import badge_box
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Choice, Look
from tools.driver import Driver

_LINEAR = np.array([contrast.luminance((level,) * 3) for level in range(256)], np.float32)
_WEIGHTS = np.array([0.2126, 0.7152, 0.0722], np.float32)
_ACCENTS = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")


class Pseudo(gettext.NullTranslations):
    """Accents every vowel, so that text which bypasses gettext stands out."""

    def gettext(self, message: str) -> str:
        parts = re.split(r"(\{.*?\})", message)
        return "".join(part if n % 2 else part.translate(_ACCENTS) for n, part in enumerate(parts))

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)


class Text(NamedTuple):
    words: str
    size: float
    colour: str
    box: Box
    """Round the capitals, in logical units."""


def texts(driver: Driver) -> list[Text]:
    """Those of the top screen: what a dialog has dimmed is not meant to be read."""
    return list(_redraw(driver)[0].values())


def overlap(one: Box, other: Box) -> bool:
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0.1 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.1


def overlaps(driver: Driver) -> list[tuple[str, str]]:
    """At a table: words on other words or on cards, and controls on other controls."""
    picture = driver.stage.picture
    # Signs, sparks and the dealer's words pass over the table on purpose.
    with mock.patch.object(picture, "draw_effects"):
        words = [(text.words, text.box) for text in texts(driver)]
    fans = [picture.table.dealer] * bool(picture.table.cards)
    fans += [hand.fan for hand in picture.table.hands.values()]
    controls = [(widget.id, widget.box) for widget in driver.top.widgets]
    cards = [("cards", fan.box) for fan in fans]
    pairs = *combinations([*words, *cards], 2), *combinations([*controls, *cards], 2)
    return [(one[0], other[0]) for one, other in pairs if overlap(one[1], other[1])]


def rehearse(driver: Driver) -> None:
    """Paints, unseen, what is one press away: each control's help, refusal and other values."""
    screen, painter = driver.top, driver.app.painter

    def each_status(painter: Painter, box: Box) -> None:
        for widget in screen.widgets:
            painter.text(widget.about, box.inset(24, 0), theme.BODY)
            painter.text(widget.refusal or "", box.inset(24, 0), theme.STRONG)

    with mock.patch.object(screen, "draw_status", each_status):
        screen.draw(painter)
    for choice in (widget for widget in screen.widgets if isinstance(widget, Choice)):
        for value in choice.options:
            other = copy(choice)
            other.value = value
            other.draw(painter, Look(0, False, ""))
    painter.finish()


def contrasts(driver: Driver) -> list[tuple[str, float]]:
    """Each text's ratio against all but the worst tenth of what lies under its letters."""
    drawn, stamps = _redraw(driver)
    picture, found = pygame.Surface(driver.app.canvas.size), []
    for place, stamp in enumerate(stamps):
        surface, rect, alpha = stamp
        # Text that is fading in or out is caught between two looks.
        if (text := drawn.get(place)) and alpha == 255:
            assert isinstance(surface, pygame.Surface)
            found.append((text.words, _contrast(picture, surface, rect[:2], text.colour)))
        draw(picture, [stamp])
    return found


def _redraw(driver: Driver) -> tuple[dict[int, Text], list[Stamp]]:
    """The frame's stamps, and the text of those that are text."""
    app, painter = driver.app, driver.app.painter
    drawn: dict[int, Text] = {}

    def text(words: str, box: Box, style: theme.Style = theme.BODY, *at: Any, **named: Any) -> None:
        place = len(painter._stamps)
        Painter.text(painter, words, box, style, *at, **named)
        if len(painter._stamps) > place:
            fitted, (x, y, w, h) = (
                painter.measure(words, style, box.w, box.h),
                painter._stamps[-1][1],
            )
            centre = (x + w / 2) / painter.scale, (y + h / 2) / painter.scale
            inked = Box.around(centre, fitted.width, fitted.height - fitted.size / 2)
            drawn[place] = Text(words, fitted.size, painter.ink(style.colour), inked)

    *below, top = app.scenes._visible()
    for screen in below:
        screen.draw(painter)

    def anew(slot: object, state: object, paint: Callable[[], None], **_: bool) -> None:
        paint()

    with mock.patch.multiple(painter, text=text, reuse=anew, group=anew):
        top.draw(painter)
        if app.pad_news.text:
            badge = badge_box(app.canvas)
            for place, (*_, box) in list(drawn.items()):
                if badge.contains((box.right, box.bottom)):
                    del drawn[place]  # The badge fills the top left corner, and hides it.
        for service in app.services:
            service.draw(painter)
    return drawn, painter.finish()


def _contrast(under: pygame.Surface, text: pygame.Surface, at: Sequence[int], ink: str) -> float:
    ground = pygame.Surface(text.get_size())
    ground.blit(under, (-at[0], -at[1]))
    cover = pygame.surfarray.array_alpha(text)
    light = luminance(ground)[cover >= cover.max() / 2] + 0.05
    ratios = light / (contrast.luminance(contrast.rgb(ink)) + 0.05)
    return float(np.percentile(np.maximum(ratios, 1 / ratios), 10))


def luminance(surface: pygame.Surface) -> NDArray[np.float32]:
    light: NDArray[np.float32] = _LINEAR[pygame.surfarray.array3d(surface)] @ _WEIGHTS
    return light


def film(driver: Driver, seconds: float, rate: int) -> list[NDArray[np.float32]]:
    frames = []
    for _ in range(round(seconds * rate)):
        driver.run(1 / rate, rate)
        frames.append(luminance(pygame.transform.smoothscale(driver.app.window.surface, (160, 96))))
    return frames


def flashing(frames: Sequence[NDArray[np.float32]], rate: int) -> float:
    """The largest share of the screen that flashes more than three times within one second.

    As in WCAG 2.3.1, a flash is a pair of opposing changes of 0.1 in relative luminance.
    """
    low, high, heading = frames[0], frames[0], np.zeros(frames[0].shape)
    turns = []
    for frame in frames[1:]:
        up, down = (frame - low >= 0.1) & (heading <= 0), (high - frame >= 0.1) & (heading >= 0)
        turns.append(up | down)
        heading = np.where(up, 1, np.where(down, -1, heading))
        low = np.where(turns[-1], frame, np.minimum(low, frame))
        high = np.where(turns[-1], frame, np.maximum(high, frame))
    seconds = (np.sum(turns[start : start + rate], axis=0) for start in range(len(turns)))
    return max(float(np.mean(changes > 6)) for changes in seconds)


def contrast_ratio(one: str, other: str) -> float:
    """Of two colours, as WCAG 2 measures it."""
    dark, light = sorted(contrast.luminance(contrast.rgb(colour)) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)
