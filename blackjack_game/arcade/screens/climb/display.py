"""The run's sights and sounds at the table. It follows the run, and decides nothing."""

from functools import partial

from blackjack_game.arcade.climb import hands
from blackjack_game.arcade.climb.prospects import Prospects
from blackjack_game.arcade.climb.state import Climb, Part, Play
from blackjack_game.arcade.screens.climb import notices, slate
from blackjack_game.arcade.screens.climb.mode import ClimbMode
from blackjack_game.arcade.screens.climb.notices import Notice
from blackjack_game.arcade.screens.climb.panels import Known, Panels, labelled
from blackjack_game.arcade.screens.climb.places import places
from blackjack_game.arcade.words import charms
from blackjack_game.engine import Phase
from blackjack_game.i18n import _, number, percent
from blackjack_game.scenes.plugin import TablePlugin
from blackjack_game.ui import theme
from blackjack_game.ui.motion import Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.effects import Sparks
from blackjack_game.words import results
from blackjack_game.words.dealers import Occasion

_READING_SECONDS = 4.0
_FLARE_SECONDS = 1.2


class RunDisplay(TablePlugin):
    def __init__(self, mode: ClimbMode) -> None:
        self._mode, self._ctx, self._stage = mode, mode.ctx, mode.stage
        self._seen = mode.run
        self._panels = Panels(mode.stage, mode.run)
        self._reading = self._opening = Span(mode.ctx.clock)
        self._notice: Notice | None = None
        self._prospects: Prospects | None = None

    def update(self, dt: float) -> None:
        run, seen = self._mode.run, self._seen
        self._seen = run
        if run.part is Part.SCORED and seen.part is Part.HAND:
            self._show_grades(run, seen)
            self._panels.count_out(run, partial(self._land, run))
        elif run.part is Part.HAND and run is not seen:
            self._follow(run, seen)
        answer = self._mode.answer
        if (prospects := answer and answer.prospects) != self._prospects:
            self._prospects = prospects
            self._ctx.scenes.refresh()

    def _follow(self, run: Climb, seen: Climb) -> None:
        if seen.part is Part.HAND and run.hands_played == seen.hands_played:
            self._show_grades(run, seen)
        else:
            self._panels.begin_hand(run)
            if run.at_boss and (not run.hand or run.twist != self._panels.run.twist):
                self._announce_twist(run)
        self._panels.adopt(run)

    def _announce_twist(self, run: Climb) -> None:
        self._post(notices.of_twist(run))
        self._ctx.audio.play("boss")
        self._stage.picture.lights.flare(theme.RED, 1, 1.5)

    def _show_grades(self, run: Climb, seen: Climb) -> None:
        for place, play in enumerate(run.plays):
            if play.verdict and not (place < len(seen.plays) and seen.plays[place].verdict):
                self._show_grade(play)

    def _show_grade(self, play: Play) -> None:
        if not (notice := notices.of_play(play)):
            return
        picture = self._stage.picture
        self._post(notice)
        self._ctx.audio.play("record" if play.inspired else "mistake" if play.mistake else "perk")
        if play.mistake:
            picture.dealer.remark(Occasion.MISTAKE)
        if play.inspired:
            picture.lights.flare(theme.PINK, 1, _FLARE_SECONDS)
            if not picture.reduced_motion:
                centre = places(self._stage.layout).notice.centre
                picture.effects.append(Sparks(Span(self._ctx.clock, 1.2), centre, 24, 640))

    def _post(self, notice: Notice) -> None:
        clock, still = self._ctx.clock, self._ctx.settings.reduced_motion
        self._notice, self._reading = notice, Span(clock, _READING_SECONDS)
        self._opening = Span(clock, 0 if still else 0.25)

    def _land(self, run: Climb) -> None:
        if run.floor_points >= run.target:
            self._ctx.audio.play("blackjack")
            self._stage.picture.dealer.remark(Occasion.TARGET_MET)
        elif run.last and run.last.points:
            self._ctx.audio.play("count")

    @property
    def _line(self) -> Notice | None:
        mode, answer = self._mode, self._mode.answer
        if answer and hands.hinted(mode.run):
            return notices.of_hint(answer.advice.best)
        lesson = notices.lesson(mode.run) if answer and mode.attempt.teaches else None
        return lesson if self._reading.over else self._notice

    @property
    def _known(self) -> Known:
        """What tricks have shown. A card is not shown until the use of its trick is stored."""
        run = self._mode.run
        if run.part is not Part.HAND or not self._mode.deciding or self._mode.unstored:
            return []
        return labelled(hands.shown(run, len(run.plays)))

    def status(self) -> str | None:
        run, view = self._mode.run, self._stage.view
        if view.phase is not Phase.RESULT:
            return None
        if run.part is Part.HAND:
            return None if self._stage.busy else _("Checking your moves…")
        why = f"{results.reason(view, view.seats[0])}."
        if run.last and not run.last.points and not any(play.mistake for play in run.plays):
            return f"{why} {_('You played it right, so the combo rises.')}" if run.decided else why
        return why

    def spoken(self) -> str:
        run, line = self._mode.run, self._line
        # A lesson stays for the whole hand, and is read only at its first decision.
        said = [line.spoken] if line and not (run.plays and line == notices.lesson(run)) else []
        said += [f"{label}: {card.rank}." for label, card in self._known]
        for out in self._prospects.outs if self._prospects else ():
            name = charms.name(run.charms[out.slot].key)
            said.append(f"{name}: {slate.ranks(out.values)}, {percent(out.chance)}.")
        if run.part is Part.SCORED and run.last:
            slots = {firing.slot for tally in run.last.tallies for firing in tally.firings}
            said += [f"{charms.name(h.key)}." for n, h in enumerate(run.charms) if n in slots]
            text = _("{points} points. {won} of {target}. Chips: {chips}. Combo times {combo}.")
            figures = run.last.points, run.floor_points, run.target, run.chips
            points, won, target, chips = map(number, figures)
            combo = charms.short(run.combo / 10)
            said.append(
                text.format(points=points, won=won, target=target, chips=chips, combo=combo)
            )
        return " ".join(said)

    def draw(self, painter: Painter) -> None:
        if self._panels.run.part not in (Part.HAND, Part.SCORED):
            return
        prospects, at = self._prospects, places(self._stage.layout)
        self._panels.draw(painter, prospects, self._known, prospects.ready if prospects else ())
        if line := self._line:
            opened = self._opening.progress
            draw = partial(notices.draw, painter, at.notice, line, opened)
            painter.reuse("run-notice", (at.notice, line, opened), draw)
