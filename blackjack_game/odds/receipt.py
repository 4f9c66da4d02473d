"""Where a round's result came from: the house's edge, the shoe, the player's moves, and luck."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blackjack_game.engine import Move, Round, Rules, View
from blackjack_game.engine.record import Record
from blackjack_game.engine.shoe import Counts, StackedShoe
from blackjack_game.engine.view import Play
from blackjack_game.odds import next_round
from blackjack_game.odds.coach import BY_HI_LO, Advice, Grade, Level, advise
from blackjack_game.odds.indices import Indices
from blackjack_game.odds.side_bets import side_bet_edge
from blackjack_game.odds.spot import AMPLE, moves_for, shares_a_pot, shoe_of, spot_in


class Decision(NamedTuple):
    step: int
    """The move's place in the record's moves."""
    view: View
    """Just before the move."""
    grade: Grade
    cost: float
    """In cents, against the best move from a full shoe. A count play has none."""
    count_gain: float
    """In cents: what a count play made beyond that move, for the cards that were left."""
    advice: Advice


class Receipt(NamedTuple):
    """One seat's round, in cents: `net` is the gains and `luck`, less the edges and `cost`."""

    name: str
    bet: int
    net: int
    edge: float = 0.0
    """What the bet loses on average at best play, given the chips that the seat had left."""
    decisions: tuple[Decision, ...] = ()
    graded: bool = True
    """False where several seats share a pot: there are then no decisions, and all is luck."""
    side_bets: int = 0
    """Staked on them."""
    side_edge: float = 0.0
    """What they lose on average."""
    betting_gain: float = 0.0
    """What the bet made on average from this shoe rather than a full one, without count plays."""

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def count_gain(self) -> float:
        return sum(decision.count_gain for decision in self.decisions)

    @property
    def luck(self) -> float:
        gains = self.betting_gain + self.count_gain
        return self.net + self.edge + self.cost + self.side_edge - gains

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        return tuple(decision for decision in self.decisions if not decision.grade.right)


def receipts(
    record: Record,
    level: Level = Level.BASIC,
    views: Sequence[View] = (),
    shoe: Counts = (),
    indices: Indices = BY_HI_LO,
) -> tuple[Receipt, ...]:
    """One for each seat of a finished round.

    Pass `views`, one from just before each move, to count the cards of earlier rounds. Without
    them the round is graded as the first after a shuffle. Pass `shoe`, the cards before the deal,
    to value the bets too. That takes as long as a house edge.
    """
    from blackjack_game.odds.exact import openings

    end = record.play().view
    seats = list(zip(record.seats, end.seats, strict=True))
    if shares_a_pot(end):
        return tuple(Receipt(s.name, bet=s.bet, net=paid.net, graded=False) for s, paid in seats)
    rules = record.rules
    edge = openings.house_edge(rules) - openings.insurance_gain(rules)
    valued = shoe != shoe_of(rules) and sum(shoe) >= next_round.DEAL
    worth = _worth_of(rules, shoe) if valued else 0.0
    steps = list(enumerate(zip(views or list(views_before(record)), record.moves, strict=True)))
    made = []
    for place, (seat, paid) in enumerate(seats):
        decisions = []
        for step, (view, move) in steps:
            if view.turn and view.turn[0] == place:
                advice = advise(view, level, indices, for_less=move not in view.moves)
                cost, gain = (seat.bet * bets for bets in _cost_and_gain(advice, move))
                decisions.append(Decision(step, view, advice.grade(move), cost, gain, advice))
        short = _loss_from_too_few_chips(decisions)
        receipt = Receipt(
            name=seat.name,
            bet=seat.bet,
            net=paid.net,
            edge=(edge + short) * seat.bet,
            decisions=tuple(decisions),
            side_bets=sum(cents for _, cents in seat.side_bets),
            side_edge=sum(cents * side_bet_edge(rules, name) for name, cents in seat.side_bets),
            betting_gain=_betting_gain(seat.bet, worth + edge, shoe, decisions) if valued else 0.0,
        )
        made.append(receipt)
    return tuple(made)


def views_before(record: Record) -> Iterator[View]:
    """The view just before each of the record's moves."""
    game = Round(record.rules, StackedShoe(record.rules, record.cards), record.seats, quiet=True)
    for move in record.moves:
        yield game.view
        game.play(move)


def _cost_and_gain(advice: Advice, move: Play) -> tuple[float, float]:
    """In bets. One of the two is zero."""
    grade = advice.grade(move)
    if not grade.cost:
        return 0.0, 0.0
    gain = advice.value(move, Level.COUNTER) - advice.live.ev[advice.full.best]
    if advice.level is Level.BASIC:
        counted = grade.right and move is not advice.chart and gain > 0
        return (0.0, gain) if counted else (grade.cost, 0.0)
    # An index is right on average, so its play is a count play even where these cards are not.
    indexed = advice.by_the_book(move) and move is not advice.chart
    return (0.0, gain) if gain > 0 or indexed else (-gain, 0.0)


def _worth_of(rules: Rules, shoe: Counts) -> float:
    """With a full shoe's opening moves, unless it is nearly empty. Other moves are the best."""
    from blackjack_game.odds.exact import usual_openings

    if next_round.lasts(shoe):
        return usual_openings.worth(rules, shoe)
    return next_round.edge(rules, shoe) + next_round.insurance_gain(rules, shoe)


def _betting_gain(bet: int, richer: float, shoe: Counts, decisions: Sequence[Decision]) -> float:
    """What is expected of the round, beyond the receipt's other lines.

    `richer` is the shoe's worth beyond a full one's. Each move then changes what is expected.
    """
    opening = next_round.lasts(shoe)
    for each in decisions:
        advice = each.advice
        assumed = advice.full.best if opening else advice.live.best
        richer += advice.value(each.grade.move, Level.COUNTER) - advice.live.ev[assumed]
        opening = opening and Move.DECLINE in each.view.moves
    made_up = sum(each.grade.gain for each in decisions)  # It is in the line for too few chips.
    return bet * (richer - made_up) - sum(each.count_gain - each.cost for each in decisions)


def _loss_from_too_few_chips(decisions: Sequence[Decision]) -> float:
    """The value lost if the seat cannot pay to double or split. It counts as house edge."""
    from blackjack_game.odds.exact import moves

    view = next((each.view for each in decisions if Move.INSURE not in each.view.moves), None)
    made_up = sum(decision.grade.gain for decision in decisions)
    if not view or (spot := spot_in(view, full_shoe=True)).chips == AMPLE:
        return -made_up

    def best_with(chips: int) -> float:
        asked = Move.DECLINE in spot.moves
        legal = spot.moves if asked else moves_for(spot.rules, spot.hand, chips // 2, spot.up)
        return max(moves.values(spot._replace(chips=chips, moves=legal)).values())

    # Add back the insurance stake: its cost is already in the grade of that move.
    insured = bool(view.seat and view.seat.insurance)
    return best_with(AMPLE) - best_with(spot.chips + insured) - made_up
