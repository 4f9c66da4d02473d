"""Behind the School door: a chip for each step, joined by a chalk line, and a pile of books."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import ceil, dist

from blackjack_game.coach.school.progress import ALL_STARS, LAST_PUPIL, Pupil
from blackjack_game.coach.school.steps import STEPS, Step, numbered
from blackjack_game.coach.screens.school.lesson import Lesson
from blackjack_game.coach.screens.school.owl import draw_owl
from blackjack_game.coach.screens.school.stars import draw_star, draw_stars, stars_of
from blackjack_game.i18n import N_, _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Place, entries_at
from blackjack_game.scenes.usual import usual_names, usual_table
from blackjack_game.ui import shapes, theme
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.framed import Picture
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import between
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.looks import SeatLook, look_of
from blackjack_game.ui.widgets import Choice, Look, Widget
from blackjack_game.ui.widgets.base import Pressable, draw_focus

_COVERS = (theme.STOP, theme.COOL, theme.GO, theme.PLUM, theme.WARM, theme.TEAL, theme.HOT)
_ASKEW = (0, 14, -6, 10, -10, 6, -2)
_NAME, _STARS, _DOT_EVERY = 64, 40, 22


def pupil_now(ctx: GameContext) -> Pupil:
    last = ctx.store.get(LAST_PUPIL)
    return Pupil(ctx.store, last if last and ctx.store.account(last) else usual_names(ctx)[0])


def open_lesson(ctx: GameContext, step: Step) -> None:
    ctx.scenes.push(Lesson(ctx, step, pupil_now(ctx), usual_table(ctx)))


@dataclass(eq=False)
class StepChip(Pressable):
    step: Step
    stars: int
    marker: SeatLook | None
    """The pupil, who stands on the step to do next."""

    @property
    def spoken(self) -> str:
        return f"{self.label}, {stars_of(self.stars, 3 * len(self.step.drills))}"

    @property
    def chip(self) -> Box:
        room = self.box.cut_bottom(_NAME + _STARS)[1]
        side = min(room.w - 30, room.h, 220)
        return room.cut_bottom(side)[0].middle(side)

    def draw(self, painter: Painter, look: Look) -> None:
        chip, earned = self.chip, self.stars / len(self.step.drills)
        ring = chip.inset(chip.w * 0.04)
        with painter.moved(dy=-10 * look.lift):
            if look.focused:
                draw_focus(painter, ring, ring.w / 2)
            elif earned == 3:
                painter.glow(ring, theme.GOLD, ring.w / 2, 26, 0.9)
            painter.sprite(f"school/{self.step.key}", chip)
            if self.marker:
                face = Box(chip.right - 66, chip.y - 6, 80, 80)
                draw_face(painter, self.marker.face, self.marker.colour, face)
        stars, name = self.box.cut_bottom(_NAME + _STARS)[0].cut_top(_STARS)
        draw_stars(painter, stars, earned)
        ink = theme.CYAN if look.focused else theme.IVORY
        painter.text(self.label, name.inset(12, 0), theme.STRONG.sized(28).tinted(ink), valign=0)


@dataclass(eq=False)
class Book(Pressable):
    """Another page of the school, as the spine of a book."""

    cover: theme.Tone

    def draw(self, painter: Painter, look: Look) -> None:
        with painter.moved(dx=-16 * look.lift):
            if look.focused:
                draw_focus(painter, self.box.inset(4), 10)
            painter.plaque(self.box, self.cover, 10)
            for x in (self.box.x + 12, self.box.right - 18):
                painter.panel(Box(x, self.box.y + 3, 6, self.box.h - 6), theme.GOLD, None, 0)
            painter.text(self.label, self.box.inset(22, 6), theme.LABEL.sized(28))


class School(Page):
    ctx: GameContext
    style = CHALKBOARD
    fixed_title = N_("School")

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx)
        self._next: Step | None = None

    def build(self) -> list[Widget]:
        self.pupil = pupil = pupil_now(self.ctx)
        if self._next is not pupil.next_step and self.focus != "player":
            self.focus = f"step-{pupil.next_step.key}"
        self._next = pupil.next_step
        *widgets, back = super().build()
        names = sorted({pupil.name, *(player.name for player in self.ctx.store.players())})
        if len(names) == 1:
            return [*widgets, back]
        choose = partial(self.ctx.store.put, LAST_PUPIL)
        player = Choice("player", _("Player"), {name: name for name in names}, pupil.name, choose)
        left, right = Box.around(back.box.centre, 960, back.box.h).cut_left(300, 20)
        return [*widgets, back.at(left), player.at(right)]

    def content(self, body: Box) -> list[Widget]:
        entries, room = entries_at(self.ctx.features, Place.SCHOOL), body.inset(14, 0)
        if self.ctx.canvas.tall:
            down = ceil(len(entries) / 2)
            shelf, room = room.cut_bottom(down * 80, 10)
            self._rank, shelf = shelf.cut_left(280, 20)
            spines = [spine for pile in shelf.columns(2, 24) for spine in pile.rows(down, 4)]
            cells = _winding(room, 3, 3)
        else:
            shelf, room = room.cut_right(340, 30)
            spines = shelf.inset(10, 0).rows(len(entries), 4, 104)
            *cells, self._rank = _winding(room, 5, 2)
        self._chips = list(map(StepChip.at, map(self._chip, STEPS), cells))
        books = [
            Book(
                entry.id,
                entry.label,
                partial(entry.press, None),
                _COVERS[place % len(_COVERS)],
                box=spine.moved(_ASKEW[place % len(_ASKEW)], 0),
                about=entry.about,
            )
            for place, (entry, spine) in enumerate(zip(entries, spines, strict=False))
        ]
        return [*self._chips, *books]

    def _chip(self, step: Step) -> StepChip:
        pupil = self.pupil
        marker = look_of(self.ctx.store, pupil.name) if step is self._next else None
        label, enter = numbered(step), partial(open_lesson, self.ctx, step)
        stars, about = pupil.stars(*step.drills), _(step.lines[0])
        return StepChip(f"step-{step.key}", label, enter, step, stars, marker, about=about)

    def spoken(self) -> str:
        pupil = self.pupil
        return f"{pupil.name}: {_(pupil.rank)}, {stars_of(pupil.total, ALL_STARS)}."

    def paint_body(self, painter: Painter, body: Box) -> None:
        state = body, self.pupil.name, self.pupil.total, self.title
        painter.reuse("path", state, partial(self._paint_path, painter))

    def _paint_path(self, painter: Painter) -> None:
        for one, other in pairwise(self._chips):
            ink = theme.GOLD if one.stars else "#dce8e0"
            dot = partial(_dot, ink)
            painter.scatter(("chalk", ink), 9, dot, _dots(one.chip, other.chip, self.body))
        rank, rest = self._rank.inset(6, 0).cut_bottom(54)
        tally, owl = rest.cut_bottom(50)
        draw_owl(painter, owl)
        star, figure = tally.middle(w=190).cut_left(44, 6)
        draw_star(painter, star.middle(h=44), 1)
        painter.text(f"{self.pupil.total}/{ALL_STARS}", figure, theme.HEADING.sized(36))
        painter.text(_(self.pupil.rank), rank, theme.STRONG.sized(30), valign=0)


def _dot(colour: str, size: tuple[int, int]) -> Picture:
    return shapes.panel(size, colour, None, size[0] / 2, 0)


def _winding(room: Box, across: int, down: int) -> list[Box]:
    """Every other row runs from right to left."""
    rows = [row.columns(across) for row in room.rows(down, 8)]
    return [cell for place, row in enumerate(rows) for cell in row[:: -1 if place % 2 else 1]]


def _dots(one: Box, other: Box, body: Box) -> list[Point]:
    """A hop to the next chip in a row, or a bow round the name to the row below."""
    (x, y), (to_x, to_y) = one.centre, other.centre
    steps = round(dist((x, y), (to_x, to_y)) * (1 if y == to_y else 1.5) / _DOT_EVERY)
    shares = [step / steps for step in range(steps)]
    if y == to_y:
        return [between((x, y), (to_x, to_y), share, 14) for share in shares]
    bow = (one.w / 2 + 30) * (1 if x > body.centre[0] else -1)
    return [(x + bow * (4 * s * (1 - s)) ** 0.4, y + (to_y - y) * s) for s in shares]
