"""The final test's shoe, and its marks for bets, moves and counts."""

from collections import deque
from concurrent.futures import Future
from enum import Enum, auto
from math import ceil, floor

from blackjack_game.coach.school.asks import Setup
from blackjack_game.coach.school.hand_asks import rule_of
from blackjack_game.coach.school.score import Score
from blackjack_game.coach.school.shoe_asks import bet_for
from blackjack_game.coach.spot import spot_of
from blackjack_game.engine import Move, Shoe, View
from blackjack_game.engine.money import DOLLAR, FRESH_BANKROLL
from blackjack_game.i18n import _, money, number
from blackjack_game.odds.indices import Ladder
from blackjack_game.odds.worker import answer_of
from blackjack_game.sitting.log import Log, Player
from blackjack_game.words import moves

ASKED_AFTER = (2, 5, 8, 10)
"""The rounds after which the count is asked."""
_DEALT_BEFORE, _WARM, _MOST_SHUFFLES = 0.25, 2, 200
_TOP_BETS_IN_HAND = 100


class Part(Enum):
    BETS = auto()
    MOVES = auto()
    COUNTS = auto()


class Exam:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.score = Score()
        self.marks: dict[Part, list[bool]] = {part: [] for part in Part}
        self.corrections: deque[str] = deque()
        """What has been missed, and not yet told."""
        self._waiting: deque[tuple[View, Move, Future[Ladder]]] = deque()

    def opening(self, name: str, others: tuple[Player, ...]) -> Log:
        """A shoe whose count is already high, so that the spread and the indices come up."""
        setup, rules = self.setup, self.setup.table.rules
        seed = setup.chance.getrandbits(64)
        shoe = Shoe(rules, seed)
        dealt = round(len(shoe) * min(_DEALT_BEFORE, rules.penetration / 3))
        for shuffle in range(_MOST_SHUFFLES):
            shoe.wind_to((shuffle, dealt))
            if setup.system.count(rules, shoe.unseen).true >= _WARM:
                break
        top = max(setup.spread) * rules.min_bet * DOLLAR
        pupil = Player(name, max(FRESH_BANKROLL, _TOP_BETS_IN_HAND * top))
        return Log(setup.table, seed, (*others, pupil), 0, shoe.position)

    def mark(self, part: Part, right: bool) -> None:
        self.marks[part].append(right)
        self.score.add(right)

    def bet(self, view: View, cents: int) -> None:
        """Right for the true count rounded either way."""
        rules, spread, true = view.rules, self.setup.spread, self.setup.system.count_in(view).true
        called = [bet_for(rules, spread, whole(true)) * DOLLAR for whole in (floor, ceil)]
        self.mark(Part.BETS, cents in called)
        if cents not in called:
            text = _("At a true count of {true}, your spread calls for {bet}.")
            text = text.format(true=number(true, 1, signed=True), bet=money(called[0]))
            self.corrections.append(text)

    def move(self, view: View, move: Move) -> None:
        """It is marked by `update`, once the calculator has answered."""
        assert self.setup.indices
        ladder = self.setup.calculator.submit(self.setup.indices.ladder, view)
        self._waiting.append((view, move, ladder))

    @property
    def marking(self) -> bool:
        return bool(self._waiting)

    def update(self) -> None:
        while self._waiting and self._waiting[0][2].done():
            view, move, future = self._waiting.popleft()
            if ladder := answer_of(future):
                self._mark_move(view, move, ladder)

    def _mark_move(self, view: View, move: Move, ladder: Ladder) -> None:
        system = self.setup.system
        true = system.count_in(view).true
        best, right = ladder.move_at(true), move in ladder.moves_near(true)
        self.mark(Part.MOVES, right)
        if right:
            return
        spot = spot_of(self.setup.table, view)
        text = _("You chose {move}; {best} was best.")
        text = text.format(move=moves.name(move, view), best=moves.name(best, view))
        if index := ladder.deciding(move, best):
            spot, text = spot._replace(true_count=round(true), system=system.key), rule_of(index)
        self.setup.weak.missed(spot)
        self.corrections.append(text)
