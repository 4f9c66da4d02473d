"""Before a match: people join with their own controls, and one of them sets it up."""

from dataclasses import replace
from functools import partial

from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.i18n import N_, _, ngettext
from blackjack_game.odds.worker import load_solver
from blackjack_game.party import words
from blackjack_game.party.guests import Guests
from blackjack_game.party.screens.seat_cards import SeatCards
from blackjack_game.party.screens.venue import Venue
from blackjack_game.party.setup import LENGTHS, Setup, suits_a_match
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import expect_table
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command, Device, Intent, Pressed
from blackjack_game.ui.input.key_sets import with_its_set
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import PARTY
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Choice, Widget, switch
from blackjack_game.words import tables

_TURNS = {Command.RIGHT: 1, Command.LEFT: -1}


class Lobby(Page):
    ctx: GameContext
    style = PARTY
    fixed_title = N_("Who is at the party?")

    def __init__(self, ctx: GameContext, venue: Venue, last: Setup | None = None) -> None:
        super().__init__(ctx)
        self._venue = venue
        self._tables = {t: tables.title(t) for t in venue.tables if suits_a_match(t)}
        timer = ctx.settings.decision_clock and not ctx.speech.on
        self._setup = last or Setup((), next(iter(self._tables)), 0, timer=timer)
        self._tables.setdefault(self._setup.table, tables.title(self._setup.table))
        self.guests = Guests(self._setup.entrants)
        self._cards = SeatCards(ctx, self.guests, may_type=not venue.public)
        controls = ctx.controls
        self._host = controls.pad_in_use, 1 if controls.device is Device.CABINET else None
        """The pad or the set of keys that works the page. The others only work their seats."""
        if not last:
            self.guests.join(*self._host)
        self.focus = "start"
        ctx.calculator.submit(load_solver)

    def seat_key_sets(self, count: int) -> None:
        """For a cabinet's button that starts a game for `count` players."""
        for key_set in range(1, count + 1) if count > 1 else ():
            if self.guests.place_of(None, key_set) is None:
                self.guests.join(key_set=key_set)

    def content(self, body: Box) -> list[Widget]:
        rows, tall = self._choices(), self.ctx.canvas.tall
        height = max(76, 0.64 * self.ctx.settings.text_size) + 14
        options, seats = body.cut_bottom(height * (4 if tall else 2) - 14, 24)
        places = options.middle(w=1560).grid(1 if tall else 2, 4 if tall else 2, 14)
        return [*self._cards.widgets(seats), *map(Widget.at, rows, places)]

    def _choices(self) -> list[Widget]:
        setup = self._setup
        kinds = {same: words.kind(same) for same in (False, True)}
        lengths = {
            n: ngettext("{count} round", "{count} rounds", n).format(count=n) for n in LENGTHS
        }
        timed = _("When it runs out, the smallest bet or the dealer's move is played for you.")
        return [
            Choice(
                "kind",
                _("Kind of match"),
                kinds,
                setup.same_cards,
                partial(self._change, "same_cards"),
                about=words.about_kind(setup.same_cards),
            ),
            Choice(
                "table",
                _("Table"),
                self._tables,
                setup.table,
                partial(self._change, "table"),
                about=tables.summary(setup.table),
            ),
            Choice("rounds", _("Length"), lengths, setup.rounds, partial(self._change, "rounds")),
            switch("timer", _("Timer"), setup.timer, partial(self._change, "timer"), timed),
        ]

    def _change(self, name: str, value: object) -> None:
        self._setup = replace(self._setup, **{name: value})  # type: ignore[arg-type]

    def buttons(self) -> list[Widget]:
        people = self.guests.people
        alone = _("against three rivals") if len(self.guests.seats) == 1 else ""
        start = Button(
            "start",
            _("Start"),
            self._start,
            theme.GO,
            self._venue.price(people) or alone,
            command=Command.START if self._venue.public else Command.CONFIRM,
            refusal=None if people else _("A match needs a person."),
            about=words.about_kind(self._setup.same_cards),
        )
        return [start]

    def _start(self) -> None:
        guests, tally = Guests(self.guests.seats), self._venue.tally()
        if len(guests.seats) == 1:
            guests.fill_with_rivals()
        entrants = tuple(replace(each, wins=tally.get(each.name, 0)) for each in guests.seats)
        self._venue.begin(replace(self._setup, entrants=entrants, seed=self.ctx.new_seed()))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pressed):
            intent = with_its_set(intent, self.ctx.controls.keymap)
            if Command.START in intent.commands and intent.name[-1].isdecimal():
                self.seat_key_sets(min(int(intent.name[-1]), MAX_SEATS))
                self._press_start()
                return
            if (intent.pad or intent.key_set) and self._works_own_seat(intent):
                self.refresh()
                return
        super().handle(intent)

    def _works_own_seat(self, press: Pressed) -> bool:
        """False leaves the press to the page."""
        own, commands = (press.pad, press.key_set), press.commands
        place, hosts = self.guests.place_of(*own), own == self._host
        if place is not None and Command.MENU in commands:
            self._press_start()  # A pad's Start button.
        elif place is not None and Command.HIT in commands:
            self._cards.turn(place, 1)
        elif hosts or press.repeat:
            return not hosts
        elif place is None:
            self._cards.join(*own)
        elif Command.BACK in commands:
            self._cards.leave(place)
        elif step := sum(_TURNS.get(command, 0) for command in commands):
            self._cards.turn(place, step)
        elif self._host == (None, None):
            self._host = own  # The page was opened with the mouse, which may be out of reach.
            return False
        return True

    def _press_start(self) -> None:
        self.refresh()
        if start := self.widget("start"):
            self.activate(start)

    def paint_body(self, painter: Painter, body: Box) -> None:
        seats = len(self.guests.seats)
        expect_table(painter, self._setup.table, MAX_SEATS if seats < 2 else seats)
        self._cards.draw(painter)

    def draw_widgets(self, painter: Painter) -> None:
        super().draw_widgets(painter)
        self._cards.draw_faces(painter)

    def spoken(self) -> str:
        return self._cards.spoken()
