"""Counts a hand's points out, card by card and charm by charm. A press hurries it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from blackjack_game.arcade.climb import sums
from blackjack_game.arcade.climb.build import PER_CHIP, TRICK, TWIST, WIN, Effect, Firing
from blackjack_game.arcade.climb.state import Climb, Trick
from blackjack_game.arcade.climb.sums import Source, Term
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.climb import board, pictures, rack, slate
from blackjack_game.arcade.screens.climb.places import places
from blackjack_game.arcade.words import charms
from blackjack_game.arcade.words import run as words
from blackjack_game.i18n import _, number
from blackjack_game.scenes.stage import Stage
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import GLIDE, SETTLE, Span, between
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table import effects
from blackjack_game.ui.table.showers import Shower, Showering, fountain
from blackjack_game.ui.table.signs import Rays

_FIRST_STEP, _FASTEST_STEP, _SPEEDUP = 0.36, 0.16, 0.9
_BUMP, _FLIGHT, _NOTHING = 0.3, 0.35, 0.7
_SIZES = ((1, "total-huge", 1.3), (0.4, "total-big", 0.9), (0, "total-small", 0.6))
"""By the hand's share of the target: the sound of its total, and the seconds that it stays."""
_COINS = Shower(fountain, ("fx/coin", "fx/star"), 64)


@dataclass
class Float(effects.Effect):
    """A number that springs up and drifts."""

    text: str
    start: Point
    end: Point
    colour: str

    def draw(self, painter: Painter) -> None:
        time = self.span.progress
        centre = between(self.start, self.end, SETTLE(time))
        width = painter.measure(self.text, theme.LABEL.sized(52 / painter.zoom)).width
        with painter.moved(alpha=(1 - time) * 5):
            painter.panel(Box.around(centre, width + 36, 68), theme.NAVY, self.colour, 34, 3)
            parts.big(painter, self.text, Box.around(centre, 1, 1), 52, self.colour)


@dataclass
class Total(effects.Effect):
    """It springs open over the dealer's cards, and then flies to the board."""

    points: int
    box: Box
    end: Point
    seconds: float
    still: bool

    def draw(self, painter: Painter) -> None:
        time, text = self.span.progress * self.seconds, number(self.points, signed=True)
        flown = 0 if self.still else max(0, 1 - (self.seconds - time) / _FLIGHT)
        size = min(124, (self.box.w - 60) / (0.68 * len(text))) // 4 * 4
        if flown:
            at = Box.around(between(self.box.centre, self.end, GLIDE(flown), 60), 1, 1)
            parts.big(painter, text, at, 72, theme.GOLD)
            return
        plate = self.box.middle(size * 0.68 * len(text) + 70)
        painter.glow(plate, theme.GOLD, 28, 30, 0.8)
        painter.panel(plate, theme.NAVY, theme.GOLD, 28, 5)
        opened = 1 if self.still else min(1, time / 0.2)
        parts.big(painter, text, plate, size, theme.GOLD, parts.pop(opened, 1.5))


class Payoff:
    """Its fields are what has been counted so far."""

    def __init__(self, stage: Stage, run: Climb, landed: Callable[[], None]) -> None:
        assert run.last
        self._stage, self._run, self._score = stage, run, run.last
        self.sum = slate.Sum()
        self._bumps = Span(stage.clock), Span(stage.clock)
        self._jumps: dict[int, Span] = {}
        self.heat = 0.0
        time, pause, self._pitch = 0.1, _FIRST_STEP, 0
        after = stage.director.after
        for term in sums.terms(run.last, stage.view.seats[0].hands):
            after(time, partial(self._count, term))
            time, pause = time + pause, max(_FASTEST_STEP, pause * _SPEEDUP)
        if run.last.points and run.last.combo > 1:
            after(time, self._count_combo)
            time += _FIRST_STEP
        _share, sound, stays = next(s for s in _SIZES if run.last.points >= s[0] * run.target)
        if run.last.points:
            after(time, partial(self._show_total, sound, stays + _FLIGHT))
        time += stays + _FLIGHT if run.last.points else _NOTHING / 2
        after(time, landed)
        after(time + (1 if run.floor_points >= run.target else _NOTHING / 2), lambda: None)

    @property
    def pops(self) -> tuple[float, ...]:
        """The zooms of the sum's two numbers."""
        return tuple(parts.pop(span.progress, 1.5) for span in self._bumps)

    @property
    def jumps(self) -> dict[int, float]:
        """By slot, the zoom of each charm that has fired."""
        return {slot: parts.pop(span.progress, 1.6) for slot, span in self._jumps.items()}

    def _count(self, term: Term) -> None:
        picture, firing = self._stage.picture, term.firing
        hand = self._stage.view.seats[0].hands[term.hand]
        cards = picture.table.plan_of(0).hands[term.hand].fan.box
        if firing:
            caption = self._fire(firing, term.serial, cards)
        elif term.source is Source.DOUBLE:
            caption = _("Double")
            self._float(charms.times(2), cards.centre, theme.ROSE, "multiply")
        else:
            names = {PER_CHIP: _("Push"), WIN * PER_CHIP: _("Win")}
            caption = names.get(round(term.points), _("Blackjack"))
            self._float(charms.plus(term.points), cards.centre, theme.CYAN, "point")
        if not picture.reduced_motion:
            for serial in hand.serials if not firing else [term.serial] * bool(term.serial):
                picture.table.cards[serial or 0].hop(0.3, 0)
        self._set(slate.Sum(term.points, term.times, caption))

    def _fire(self, firing: Firing, serial: int | None, cards: Box) -> str:
        """Returns the name of what fired."""
        picture, slot = self._stage.picture, firing.slot
        text = {
            Effect.ADD: charms.plus(firing.amount),
            Effect.TIMES: charms.times(firing.amount),
            Effect.SAVE: _("Saved!"),
            Effect.CHIP: _("Chip back"),
        }[firing.effect]
        colour = {Effect.ADD: theme.CYAN, Effect.TIMES: theme.ROSE}.get(firing.effect, theme.MINT)
        if slot == TWIST:
            self._float(text, picture.layout.bust.centre, colour, "mistake")
            return words.twist_name(self._score.hand.twist)
        if slot == TRICK:
            self._float(text, cards.centre, colour, "multiply")
            return words.trick_name(Trick.MATCH)
        key = self._score.hand.charms[slot].key
        look, token = pictures.look(key), rack.token_box(places(picture.layout).charms[slot])
        self._jumps[slot] = Span(self._stage.clock, 0 if picture.reduced_motion else _BUMP)
        if firing.effect is Effect.TIMES:
            self._play("multiply")
        if firing.effect is Effect.SAVE:
            picture.table.undim()
        start = picture.table.cards[serial].place.point if serial else token.centre
        self._float(text, start, colour, look.sound, toward=None if serial else cards.centre)
        picture.lights.flare(look.colour, 0.6, 0.35)
        if not picture.reduced_motion:
            picture.effects.append(effects.Sparks(Span(picture.clock, 0.6), token.centre, 8, 150))
        return charms.name(key)

    def _count_combo(self) -> None:
        at = board.rows(places(self._stage.layout).board).combo
        self._float(charms.times(self._score.combo), at.centre, theme.PINK, "multiply")
        tallies = [tally for tally in self._score.tallies if tally.points]
        both = slate.Sum(sum(tally.points for tally in tallies))
        now = self.sum if len(self._score.tallies) == 1 else both
        self._set(slate.Sum(now.points, now.times * self._score.combo, _("Combo")))

    def _set(self, now: slate.Sum) -> None:
        seconds = 0 if self._stage.picture.reduced_motion else _BUMP
        changed = now.points != self.sum.points, now.times != self.sum.times
        points, times = (Span(self._stage.clock, seconds * each) for each in changed)
        self.sum, self._bumps = now, (points, times)
        self.heat = min(1, now.points * now.times / self._run.target * 2)

    def _float(
        self, text: str, start: Point, colour: str, sound: str, toward: Point | None = None
    ) -> None:
        picture = self._stage.picture
        end = between(start, toward, 0.25) if toward else (start[0], start[1] - 110)
        start = end if picture.reduced_motion else between(start, end, 0.4)
        picture.effects.append(Float(Span(picture.clock, 0.62), text, start, end, colour))
        self._play(sound)
        self._pitch += 1

    def _play(self, sound: str) -> None:
        if not self._stage.director.hurried:
            self._stage.ctx.audio.play(sound, step=self._pitch)

    def _show_total(self, sound: str, seconds: float) -> None:
        picture, at = self._stage.picture, places(self._stage.layout)
        span, still = Span(picture.clock, seconds), picture.reduced_motion
        self._stage.ctx.audio.play(sound)
        if sound != _SIZES[-1][1]:
            picture.lights.flare(theme.GOLD, 1, seconds)
            picture.effects.append(Rays(span, at.total.centre, 1200, theme.GOLD))
        if sound == _SIZES[0][1] and not still:
            picture.effects.append(Showering(span, _COINS, at.total.centre, 36, picture.bare_words))
        end = board.rows(at.board).points.centre
        picture.effects.append(Total(span, self._score.points, at.total, end, seconds, still))
