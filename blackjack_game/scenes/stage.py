"""The table on screen. It outlives the scenes, and catches up with the sitting at its own pace."""

from collections.abc import Callable, Sequence

from blackjack_game.engine import Event, Phase, View, events
from blackjack_game.engine.view import Play
from blackjack_game.scenes.plugin import TableButtons, TablePlugin
from blackjack_game.sitting.controllers import Person
from blackjack_game.sitting.log import Entry, Player
from blackjack_game.sitting.rival_bot import RivalBot
from blackjack_game.sitting.sitting import Sitting, Step
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.sitting.wagers import Wagers
from blackjack_game.ui.context import Context
from blackjack_game.ui.dealer import HOSTS
from blackjack_game.ui.input.claims import Claims
from blackjack_game.ui.motion import Clock
from blackjack_game.ui.table.arrangement import Snapshot
from blackjack_game.ui.table.choreography import Choreography
from blackjack_game.ui.table.director import SPEEDS, Beat, Cue, Director
from blackjack_game.ui.table.form import Form
from blackjack_game.ui.table.looks import looks_of
from blackjack_game.ui.table.picture import Decor, TablePicture
from blackjack_game.ui.table.table_layout import TableLayout, lay_out_table
from blackjack_game.words import status, tables

THINKING_SECONDS = 0.9
"""The pause before the move of a bot or a recording, so that people can follow it."""
_TOO_SLOW_TO_HURRY = ("heartbeat", "riffle", "peek", "slide")


class Stage:
    def __init__(self, ctx: Context, sitting: Sitting) -> None:
        self.ctx = ctx
        self.sitting = sitting
        self.clock = Clock()
        self.claims = Claims(ctx.controls.pads, ctx.clock)
        self.plugins: list[TablePlugin] = []
        self.watchers: list[Callable[[Step], None]] = []
        """Told as the engine answers. The screen has not caught up, so they show nothing yet."""
        self.listeners: list[Callable[[Event], None]] = []
        """Told as each event's animation ends."""
        self.thinking_left = THINKING_SECONDS
        self.deals_again = False
        """Deal Again has been used, so it has the focus at each result."""
        self.decor = self._decorate()
        self._latest = Snapshot(sitting.view, sitting.players, sitting.order)
        self.picture = TablePicture(
            self.clock, ctx.clock, self._lay_out(), self._latest, self.decor
        )
        self._know_players()
        self.director = Director(self.clock, self._begin, self._end)
        self._choreography = Choreography(self.picture, self._play)
        self.status = status.question(self.view) if self.view.moves else ""
        sitting.watchers.append(self._stepped)

    @property
    def view(self) -> View:
        """What has been shown so far."""
        return self.picture.shown.view

    @property
    def layout(self) -> TableLayout:
        return self.picture.table.layout

    @property
    def stakes(self) -> Stakes:
        return self.decor.stakes

    @property
    def busy(self) -> bool:
        return self.director.busy

    def change_sitting(self, sitting: Sitting) -> None:
        """Sweeps the table, and goes on with a sitting that has not yet dealt."""
        assert sitting.view.phase is Phase.BETTING
        self.sitting = sitting
        self._latest = Snapshot(sitting.view, sitting.players, sitting.order)
        self.director.add(Cue(events.TableCleared(sitting.view), self._latest))
        sitting.watchers.append(self._stepped)
        self.restyle()

    def go_on_at(self, sitting: Sitting, happened: Sequence[Event]) -> None:
        """Goes on with the same round at another sitting. `happened` leads up to its view."""
        self.sitting = sitting
        sitting.watchers.append(self._stepped)
        self._show(happened, sitting.players)

    def submit(self, entry: Entry) -> None:
        self.sitting.submit(entry)

    def play(self, move: Play) -> None:
        """A legal move that a person has pressed."""
        controller = self.sitting.controller(self.picture.shown.seat_in_play or 0)
        if isinstance(controller, Person) and all(plugin.allows(move) for plugin in self.plugins):
            self.submit(move)

    def play_for_controllers(self, dt: float) -> None:
        """Deals where nobody is asked for a bet, and makes the moves of bots and recordings."""
        if self.busy or self.director.held:
            return
        if self.view.phase is Phase.BETTING and not self.sitting.asks_for_bets:
            if any(plugin.places_bets for plugin in self.plugins):
                return
            if deal := Wagers(self.sitting).deal():
                self.submit(deal)
        elif self.view.moves and (seat := self.picture.shown.seat_in_play):
            controller = self.sitting.controller(seat)
            self.thinking_left -= dt
            if isinstance(controller, RivalBot):
                waited = THINKING_SECONDS - self.thinking_left
                if choice := controller.move_after(waited, self.view):
                    self.submit(choice)
            elif self.thinking_left >= 0 or isinstance(controller, Person):
                return
            elif move := controller.move(self.view):
                self.submit(move)

    def edit_buttons(self, buttons: TableButtons) -> TableButtons:
        for plugin in self.plugins:
            plugin.edit_buttons(buttons)
        return buttons

    def restyle(self) -> None:
        """After a change of window, settings or decor."""
        self.decor = self._decorate()
        self.picture.dealer.who = self.decor.dealer
        self.director.speed = SPEEDS.get(self.ctx.settings.speed, 1) * self.decor.pace
        self.director.dealer_waits = self.decor.dealer_waits
        self.picture.reduced_motion = self.ctx.settings.reduced_motion
        self.picture.decor = self.decor
        self._know_players()
        if (layout := self._lay_out()) != self.layout:
            self.picture.table.change_layout(layout)
            self.picture.clear_effects()
        self._choreography.attend()

    def choose(self, seat: int | None) -> None:
        """Marks the player whose bet is being set."""
        self.picture.chosen = seat
        self._choreography.attend()

    def reword(self) -> None:
        """After a change of language."""
        self.status = status.question(self.view) if self.view.moves else ""
        self.picture.dealer.say("", 0)
        self.picture.clear_effects()

    def update(self, dt: float) -> None:
        self.director.advance(dt)
        self.picture.update()
        for plugin in self.plugins:
            plugin.update(dt)

    def _decorate(self) -> Decor:
        table, choice = self.sitting.table, self.ctx.settings.dealer_waits
        waits = choice == "always" or (choice == "table" and table.based_on == "first-to-21")
        decor = Decor(
            title=tables.title(table),
            subtitle=tables.limits(table),
            felt=table.based_on,
            dealer=HOSTS[table.based_on],
            print=(tables.headline(table), tables.small_print(table)),
            stakes=self.sitting.stakes,
            dealer_waits=waits and self.sitting.has_people,
        )
        for plugin in self.plugins:
            decor = plugin.decorate(decor)
        return decor

    def _lay_out(self) -> TableLayout:
        seats = len(self._latest.players)
        zoom = self.ctx.settings.text_size / 100
        return lay_out_table(self.ctx.canvas, seats, with_panel=self.decor.panel, zoom=zoom)

    def _know_players(self) -> None:
        """Those who are seated, and those who have left but are still in the picture."""
        picture, store, seated = self.picture, self.ctx.store, self._latest.players
        picture.looks |= looks_of(store, seated, picture.looks)
        for player, face in zip(seated, self.decor.faces, strict=False):
            look = picture.looks[player.id]
            picture.looks[player.id] = look._replace(face=face or look.face)
        for player in seated:
            if player.id not in picture.forms or not player.rounds:
                account = store.account(player.name)
                picture.forms[player.id] = Form(account.career.peak if account else player.bankroll)

    def _stepped(self, step: Step) -> None:
        self.thinking_left = THINKING_SECONDS
        self._show(step.events, step.players)
        if isinstance(step.events[-1], events.SeatsChanged):
            self.restyle()
        for watcher in self.watchers:
            watcher(step)

    def _show(self, happened: Sequence[Event], after: tuple[Player, ...]) -> None:
        for event in happened:
            # The players' tallies would give the result away, so they come with the last event.
            players = after if event is happened[-1] else self._latest.players
            self._latest = Snapshot(event.view, players, self.sitting.order)
            self.director.add(Cue(event, self._latest, self.sitting.last_write))

    def _begin(self, cue: Cue) -> Beat:
        self.status = status.during(cue.event) or self.status
        hushed, beat = self.picture.lights.hushed, self._choreography.begin(cue)
        if hushed or self.picture.lights.hushed:
            self.ctx.audio.hush(self.picture.lights.hushed)
        return beat

    def _end(self, cue: Cue) -> None:
        self.picture.adopt(cue.snapshot)
        self.ctx.audio.intensity(max(self.picture.intensity, self.decor.intensity))
        self.status = status.after(cue.event) or self.status
        for listener in self.listeners:
            listener(cue.event)

    def _play(self, sound: str, pan: float) -> None:
        rushed = self.director.hurried or self.director.speed > SPEEDS["fast"]
        if not (rushed and sound in _TOO_SLOW_TO_HURRY):
            self.ctx.audio.play(sound, pan)
