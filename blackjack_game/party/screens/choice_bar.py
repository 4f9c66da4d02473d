"""The bar's buttons and the status line while seats choose, and what each press means."""

from dataclasses import dataclass
from functools import partial

from blackjack_game.engine import Move, Phase, View
from blackjack_game.i18n import _, money
from blackjack_game.party import words
from blackjack_game.party.screens.choosing import Choosing
from blackjack_game.scenes.plugin import TableButtons, TablePlugin
from blackjack_game.ui import theme
from blackjack_game.ui.input.intents import Command, Device, Intent, Pressed
from blackjack_game.ui.input.key_sets import with_its_set
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Look, Widget
from blackjack_game.ui.widgets.moves import command_of, move_button
from blackjack_game.words import moves, status

_BET_PUSHES = {Command.DOWN: "↓", Command.LEFT: "←", Command.RIGHT: "→", Command.UP: "↑"}
_BET_TONES = theme.TEAL, theme.COOL, theme.PLUM, theme.HOT
_MOVE_PUSHES = {
    Command.UP: Command.DOUBLE,
    Command.LEFT: Command.SPLIT,
    Command.DOWN: Command.SURRENDER,
}
"""A cabinet's third and fourth players have only three buttons."""


@dataclass(eq=False)
class BetButton(Button):
    key: str = ""

    def draw(self, painter: Painter, look: Look) -> None:
        self.draw_in(painter, self.box, look._replace(hint=self.key))


class ChoiceBar(TablePlugin):
    def __init__(self, choosing: Choosing) -> None:
        self._choosing, self._controls = choosing, choosing.controls
        self._ctx, self._match = choosing.ctx, choosing.match
        self._presser: int | None = None
        """The seat whose own controls made the press that is being handled."""
        self._from_spare = False
        """That press came from a pad or a set of keys that has no seat."""

    @property
    def _shared_turn(self) -> int | None:
        return self._controls.shared_turn(self._choosing.people_waiting)

    def _name(self, seat: int) -> str:
        return self._controls.entrant(seat).name

    def route(self, intent: Intent) -> Intent | None:
        self._presser, self._from_spare = None, False
        if not isinstance(intent, Pressed):
            return intent
        press, ballot = with_its_set(intent, self._ctx.controls.keymap), self._choosing.ballot
        if not ballot or Command.MENU in press.commands:
            return press
        seat = self._presser = self._controls.owner(press)
        self._from_spare = not seat and bool(press.pad or press.key_set)
        if seat and seat not in ballot.options:
            self._refuse_turn()
        elif seat and self._choosing.is_secret:
            self._choose_in_secret(seat, press)
        elif self._choosing.is_betting and press.name.removeprefix("keypad ") in (*"1234",):
            self._bet(int(press.name[-1]) - 1)
        elif Command.CONFIRM in press.commands and self._has_no_bet_picked:
            self._ctx.scenes.top.refuse(
                _("Choose a bet: press its key, or pick it with the arrows.")
            )
        else:
            return press
        return None

    @property
    def _has_no_bet_picked(self) -> bool:
        asked = self._choosing.is_betting and len(self._match.round.bets) > 1
        top = self._ctx.scenes.top
        return asked and bool(self._shared_turn) and not top.widget(top.focus)

    def _choose_in_secret(self, seat: int, press: Pressed) -> None:
        """No button lights up. Presses that were hurrying the cards choose nothing."""
        if press.repeat or self._ctx.controls.bursts.add(press).hurried:
            return
        if self._choosing.is_betting:
            pushed = [n for n, way in enumerate(_BET_PUSHES) if way in press.commands]
            if pushed:
                self._bet(pushed[0])
            return
        pushes = _MOVE_PUSHES if press.key_set else {}
        commands = press.commands | {pushes[way] for way in press.commands & pushes.keys()}
        meant = [move for move in Move if command_of(move) in commands]
        legal = self._match.round.asked[seat].moves
        if meant:
            self._move(next((move for move in meant if move in legal), meant[0]))

    def _chooser(self) -> int | None:
        seat = self._presser or self._shared_turn
        if not seat or (self._from_spare and self._controls.has_own(seat)):
            self._refuse_turn()
            return None
        self._ctx.scenes.top.focus, self._ctx.scenes.top.complaint = None, ""
        return seat

    def _refuse_turn(self) -> None:
        if ballot := self._choosing.ballot:
            names = words.listed([self._name(seat) for seat in ballot.waiting])
            self._ctx.scenes.top.refuse(_("This is for {name} to decide.").format(name=names))

    def _bet(self, rank: int) -> None:
        now = self._match.round
        if len(now.bets) > 1 and (seat := self._chooser()):
            self._choosing.choose(seat, min(now.bets[rank], now.choices(seat)[-1]))

    def _move(self, move: Move) -> None:
        if not (seat := self._chooser()):
            return
        if reason := moves.why_not(self._match.round.asked[seat], move):
            self._ctx.scenes.top.refuse(reason)
        else:
            self._choosing.choose(seat, move)

    def edit_buttons(self, buttons: TableButtons) -> None:
        if self._choosing.stage.view.phase is Phase.RESULT or not buttons.bar:
            return
        if self._choosing.is_betting and len(self._match.round.bets) > 1:
            buttons.bar = [self._bet_button(rank) for rank in range(len(_BET_PUSHES))]
        else:
            offered = [Move(button.id) for button in buttons.bar if button.id in set(Move)]
            buttons.bar = [self._move_button(move) for move in self._with_rescue(offered)]

    @property
    def _questions(self) -> list[View]:
        """Of those who can press now: each with controls of their own, and one who shares."""
        asked, waiting = self._match.round.asked, self._choosing.people_waiting
        pressing = (s for s in waiting if s == self._shared_turn or self._controls.has_own(s))
        return [asked[seat] for seat in pressing if seat in asked]

    def _with_rescue(self, offered: list[Move]) -> list[Move]:
        """In Same Cards, one seat may be asked about a rescue while another still plays."""
        rescues = any(Move.RESCUE in view.moves for view in self._questions)
        if not rescues or Move.RESCUE in offered:
            return offered
        return [*(move for move in offered if move is not Move.SURRENDER), Move.RESCUE]

    def _bet_button(self, rank: int) -> Widget:
        now, seat, waiting = self._match.round, self._shared_turn, self._choosing.people_waiting
        bet = now.bets[rank]
        all_in = waiting == [seat] and seat and bet >= now.opening[seat - 1].bankroll
        own_controls = [not self._controls.entrant(each).shares_controls for each in waiting]
        types = self._ctx.controls.device in (Device.KEYBOARD, Device.MOUSE)
        keys = [list(_BET_PUSHES.values())[rank]] * any(own_controls)
        keys += [str(rank + 1)] * (types and not all(own_controls))
        # Each seat has buttons of its own, so that a double click does not bet for the next.
        return BetButton(
            f"bet-{rank + 1}-seat-{seat or 0}",
            _("All in") if all_in else money(bet),
            partial(self._bet, rank),
            _BET_TONES[rank],
            key=" ".join(keys),
            refusal=None if waiting else "",
            sound=None,
        )

    def _move_button(self, move: Move) -> Widget:
        views, idle = self._questions, self._choosing.stage.view._replace(moves=())
        view = next((each for each in views if move in each.moves), views[0] if views else idle)
        button = move_button(view, move, self._move)
        if self._choosing.is_secret:
            button.id, button.sound = f"{move}-seat-{self._shared_turn or 0}", None
        return button

    def status(self) -> str | None:
        choosing, controls = self._choosing, self._controls
        if not choosing.ballot:
            return _("Here is what everyone chose.") if choosing.revealed else None
        waiting = choosing.people_waiting
        if seat := next(filter(controls.is_unplugged, waiting), None):
            return self._about_missing_pad(seat)
        if choosing.is_betting and len(self._match.round.bets) == 1:
            return words.about_kind(same_cards=True)
        if not waiting:
            names = words.listed([self._name(seat) for seat in choosing.ballot.waiting])
            return _("Waiting for {name}.").format(name=names)
        return self._secret_prompt() if choosing.is_secret else None

    def _about_missing_pad(self, seat: int) -> str:
        entrant, seconds = self._controls.entrant(seat), self._controls.patience(seat)
        if seconds is None:
            text = _("Pad {number} is unplugged. Plug it in, or choose for {name} another way.")
        else:
            text = _("Pad {number} is unplugged. A rival plays for {name} in {seconds} s.")
        return text.format(number=entrant.pad, name=entrant.name, seconds=seconds)

    def _secret_prompt(self) -> str:
        asked = self._choosing.people_asked
        sharing = any(self._controls.entrant(seat).shares_controls for seat in asked)
        name = words.listed([self._name(seat) for seat in asked])
        if self._choosing.is_betting and sharing:
            prompt = _("{name}: choose a secret bet.").format(name=name)
        elif self._choosing.is_betting:
            prompt = _("{name}: push the stick to bet in secret.").format(name=name)
        elif len(asked) == 1:
            prompt = status.question(self._match.round.asked[asked[0]])
        elif self._choosing.stage.view.phase is Phase.INSURANCE:
            prompt = _("{name}: insure for half your bet?").format(name=name)
        elif self._choosing.stage.view.phase is Phase.EARLY_SURRENDER:
            prompt = _("{name}: surrender for half your bet?").format(name=name)
        elif any(Move.RESCUE in self._match.round.asked[seat].moves for seat in asked):
            prompt = _("{name}: move in secret. Surrender's button rescues a double.").format(
                name=name
            )
        elif any((self._controls.entrant(seat).key_set or 0) > 2 for seat in asked):
            text = _("{name}: move in secret. The stick has ↑ double, ← split and ↓ surrender.")
            prompt = text.format(name=name)
        else:
            prompt = _("{name}: choose a move in secret.").format(name=name)
        watched = sharing and self._match.setup.people > 1
        return f"{prompt} {_('Others, look away!')}" if watched else prompt

    def spoken(self) -> str:
        bar = [w for w in self._ctx.scenes.top.widgets if "-seat-" in w.id and w.refusal is None]
        return "\n".join(map(self._with_key, bar))

    def _with_key(self, button: Widget) -> str:
        key = button.key if isinstance(button, BetButton) else self._ctx.scenes.top.key_hint(button)
        keyed = _("{button}, key {key}.").format(button=button.spoken, key=key)
        return keyed if key else button.spoken
