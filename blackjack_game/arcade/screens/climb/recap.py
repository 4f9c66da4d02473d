"""The finish's account of a run: its score and grade, its floors, its build and its best hand."""

from blackjack_game.arcade import codes
from blackjack_game.arcade.badges import floors_cleared
from blackjack_game.arcade.climb.dealers import BOSS, DEALERS
from blackjack_game.arcade.climb.editions import SLOTS
from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.runs import code_of
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.climb import exhibits
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.arcade.words.codes import invitation
from blackjack_game.i18n import _, number, percent
from blackjack_game.ui import theme
from blackjack_game.ui.dealer import Mood
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SETTLE
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.widgets import Tile, Widget
from blackjack_game.words import moves

_FLOORS_AT, _BUILD_AT, _HAND_AT, GRADE_AT = 0.3, 1.2, 1.7, 2.2
_STEP = 0.1
_LABEL = 168
_CAPTION = theme.HEADING.sized(26).tinted(theme.MIST)


class Recap:
    def __init__(self, screen: Interlude[Climb]) -> None:
        self.screen, self.run = screen, screen.run
        top = max(self.run.floor + 1, self.run.setup.floors)
        self._floors = range(top - self.run.setup.floors, top)
        self._appears = {
            f"charm-{held.key}": _BUILD_AT + slot * _STEP
            for slot, held in enumerate(self.run.charms)
        }
        for place, floor in enumerate(self._floors):
            if floor <= self.run.floor:
                screen.sound(_FLOORS_AT + place * _STEP * 1.2, "point", step=place)
        for slot, at in enumerate(self._appears.values()):
            screen.sound(at, "multiply", step=2 * slot)
        screen.sound(GRADE_AT, "combo", step=7 if self.run.grade in "SA" else 2)
        if self.run.grade in "SA":
            screen.sparks(GRADE_AT, lambda: self._medal.centre)

    def appears(self, widget: Widget) -> float | None:
        """When in the script, if it is one of these widgets."""
        return self._appears.get(widget.id)

    def _notes(self) -> tuple[str, str]:
        run = self.run
        share = run.right * 100 // run.decisions / 100 if run.decisions else 1
        return (
            _("{share} accuracy").format(share=percent(share)),
            _("Right moves off the chart: {count}").format(count=run.inspired),
        )

    def spoken(self) -> str:
        run = self.run
        said = [
            f"{_('Score')} {number(run.score)}",
            _("Grade {grade}").format(grade=run.grade),
            *self._notes(),
            _("Floors cleared: {count}").format(count=floors_cleared(run)),
            f"{_('Your build')}: {', '.join(exhibits.charm(held).name for held in run.charms)}",
        ]
        if run.best:
            cards = ", ".join(map(moves.rank, run.best.cards))
            said.append(f"{_('Best hand')}: {cards}, {number(run.best.points)}")
        return ". ".join(said) + "."

    def placed(self, box: Box) -> list[Widget]:
        self._box = box
        head, room = box.inset(24, 20).cut_top(box.h * 0.3, 14)
        medal, head = head.cut_right(head.h, 20)
        self._medal = medal.inset(10)
        self._lines, self._score = head.cut_bottom(48, 4)
        self._track, room = room.cut_top(min(room.w / 7.7, box.h * 0.16), 10)
        self._build, self._hand = room.cut_top(room.h * 0.46, 10)
        self._slots = self._build.cut_left(_LABEL, 10)[1].columns(SLOTS, 14, self._build.h)
        self._slots = [slot.middle(h=slot.w) for slot in self._slots]
        tiles: list[Widget] = [
            exhibits.charm(held).tile(slot)
            for held, slot in zip(self.run.charms, self._slots, strict=False)
        ]
        if self.screen.mode.shows_code:
            place, self._hand = self._hand.cut_right(236, 10)
            code, about = codes.write(code_of(self.run)), invitation(self.run)
            tiles.append(
                Tile("code", code, bool, self._paint_code, about=about, box=place.middle(h=104))
            )
        return tiles

    def _paint_code(self, painter: Painter, box: Box) -> None:
        painter.panel(box, parts.WELL, parts.EDGE, 20)
        caption, letters = box.inset(10, 8).rows(2)
        painter.text(_("Code"), caption, _CAPTION)
        painter.text(codes.write(code_of(self.run)), letters, theme.LABEL.tinted(theme.CYAN))

    def paint(self, painter: Painter) -> None:
        painter.panel(self._box, theme.NAVY, theme.BRASS, 28, 3)
        self._paint_score(painter)
        self._paint_grade(painter)
        self._paint_floors(painter)
        painter.text(_("Your build"), self._build.cut_left(_LABEL)[0], _CAPTION, LEFT)
        for slot in self._slots:
            painter.panel(slot.inset(12), parts.WELL, parts.EDGE, 20)
        self._paint_hand(painter)

    def _paint_score(self, painter: Painter) -> None:
        painter.panel(self._score, parts.WELL, theme.GOLD, 20, 3)
        caption, digits = self._score.inset(20, 8).cut_top(36)
        painter.text(_("Score"), caption, _CAPTION)
        counted = round(self.run.score * SETTLE(self.screen.moving(_FLOORS_AT, 1.6)))
        parts.counter(painter, counted, digits, min(120, digits.h), theme.GOLD)
        if self.screen.time >= GRADE_AT:
            painter.text(" · ".join(self._notes()), self._lines, theme.STRONG.sized(28))

    def _paint_grade(self, painter: Painter) -> None:
        progress = self.screen.moving(GRADE_AT, 0.3) if self.screen.time >= GRADE_AT else None
        parts.grade_medal(painter, self.run.grade, self._medal, progress)

    def _paint_floors(self, painter: Painter) -> None:
        run, cells = self.run, self._track.columns(len(self._floors), 12, self._track.h)
        for place, (floor, cell) in enumerate(zip(self._floors, cells, strict=True)):
            box, at = cell.middle(h=cell.w), _FLOORS_AT + place * _STEP * 1.2
            if floor < len(run.dealers) and self.screen.time >= at:
                dealer, beaten = DEALERS[run.dealers[floor]], floor < floors_cleared(run)
                mood = Mood.RATTLED if beaten else Mood.SMUG
                with painter.moved(dy=-24 * (1 - SETTLE(self.screen.moving(at, 0.25)))):
                    parts.portrait(painter, dealer.key, dealer.felt, mood, box)
                    corner = Box(box.right - 38, box.bottom - 38, 44, 44)
                    painter.sprite("fx/star" if beaten else "fx/heart-empty", corner)
            elif floor + 1 == run.setup.floors and floor > run.floor:
                with painter.moved(alpha=0.45):
                    parts.portrait(painter, BOSS.key, BOSS.felt, Mood.CALM, box)
            else:
                painter.panel(box.inset(8), parts.WELL, parts.EDGE, box.w / 2 - 8)
                parts.big(painter, str(floor + 1), box, 40, theme.OFF.ink)

    def _paint_hand(self, painter: Painter) -> None:
        if not (best := self.run.best) or self.screen.time < _HAND_AT:
            return
        caption, room = self._hand.cut_left(_LABEL, 10)
        painter.text(_("Best hand"), caption, _CAPTION, LEFT)
        height, count = min(room.h - 12, 170), len(best.cards)
        width = height * 0.76
        pitch = min(height * 0.4, (room.w * 0.56 - width) / (count - 1))
        spread = SETTLE(self.screen.moving(_HAND_AT, 0.35))
        for place, card in enumerate(best.cards):
            centre = room.x + width / 2 + place * pitch * spread, room.centre[1]
            painter.card(card, centre, height, round(4 - 8 * place / (count - 1)))
        points = room.cut_left(width + pitch * (count - 1), 12)[1]
        parts.counter(painter, best.points, points, 60, theme.MINT)
