"""The wins that get a moment of their own, and how each is shown."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_game.engine.view import SeatView, SideBet, Status
from blackjack_game.i18n import N_
from blackjack_game.ui import theme
from blackjack_game.ui.table.showers import Shower, burst, fountain, rain
from blackjack_game.words import side_bets
from blackjack_game.words.dealers import Occasion


class Moment(NamedTuple):
    title: str
    tone: theme.Tone
    size: int
    """From 1 to 3. It sets the sign's size, how long it stays, and how thick the shower is."""
    shower: Shower
    sound: str
    occasion: Occasion = Occasion.PLAYER_WIN


_CHIPS = ("chips/5", "chips/25", "chips/100", "chips/500")
_SPARKS = tuple(f"fx/spark{colour}" for colour in (theme.GOLD, theme.PINK, theme.IVORY, theme.CYAN))

BLACKJACK = Moment(
    N_("Blackjack!"), theme.HOT, 2, Shower(burst, _SPARKS, 76), "blackjack", Occasion.BLACKJACK
)
WON_DOUBLE = Moment(N_("Double win!"), theme.RICH, 2, Shower(fountain, _CHIPS, 76), "double")
FIVE_CARD_21 = Moment(
    N_("Five-card 21!"), theme.PLUM, 3, Shower(burst, ("fx/star",), 72), "fivecard"
)
SWEPT_SPLIT = Moment(N_("Clean sweep!"), theme.GO, 3, Shower(rain, _SPARKS + _CHIPS, 52), "split")
CHARLIE = Moment(N_("Charlie!"), theme.PLUM, 2, Shower(burst, ("fx/star",), 48), "fivecard")
TWENTY_ONE = Moment(N_("Twenty-one!"), theme.HOT, 1, Shower(burst, _SPARKS, 48), "blackjack")
BONUS = Moment(
    N_("Bonus 21!"), theme.WARM, 3, Shower(fountain, ("fx/star", "fx/coin"), 72), "bonus"
)
BIG_WIN = Moment(
    N_("Big win!"), theme.RICH, 2, Shower(fountain, ("fx/coin",), 68), "bigwin", Occasion.BIG_WIN
)
RECORD = Moment(
    N_("New record!"),
    theme.COOL,
    3,
    Shower(rain, ("fx/coin", "fx/coin", "fx/crown"), 60),
    "record",
    Occasion.BIG_WIN,
)

_EARNED: tuple[tuple[Moment, Callable[[SeatView], bool]], ...] = (
    (SWEPT_SPLIT, lambda seat: len(seat.hands) > 1 and all(hand.net > 0 for hand in seat.hands)),
    (FIVE_CARD_21, lambda seat: any(h.total == 21 and len(h.cards) >= 5 for h in seat.hands)),
    (BLACKJACK, lambda seat: seat.hands[0].status is Status.NATURAL),
    (WON_DOUBLE, lambda seat: any(hand.doubled and hand.net > 0 for hand in seat.hands)),
    (CHARLIE, lambda seat: any(hand.status is Status.CHARLIE for hand in seat.hands)),
    (TWENTY_ONE, lambda seat: any(hand.status is Status.TWENTY_ONE for hand in seat.hands)),
)
"""The rarest first."""


def side_bet_moment(bet: SideBet) -> Moment:
    """The longer the odds that it beat, the larger it is."""
    assert bet.net
    size = 1 + (bet.net >= 25 * bet.bet) + (bet.net >= 100 * bet.bet)
    shower, sound = Shower(fountain, _CHIPS, 60), "bigwin" if size > 1 else "side-win"
    return Moment(side_bets.english_title(bet.name), theme.TEAL, size, shower, sound)


def moment_of(seat: SeatView, *, big: bool) -> Moment | None:
    """For a seat that has won. A big bet makes any moment larger."""
    moment = next((moment for moment, earned in _EARNED if earned(seat)), None)
    if moment and big:
        occasion = moment.occasion if moment is BLACKJACK else Occasion.BIG_WIN
        return moment._replace(size=min(moment.size + 1, 3), occasion=occasion)
    return moment or (BIG_WIN if big else None)
