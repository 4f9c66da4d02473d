"""The shop's wares, refusals and lessons in words."""

from blackjack_game.arcade.climb import shop
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.shop import Refusal
from blackjack_game.arcade.climb.state import Climb, Ware
from blackjack_game.arcade.words import charms
from blackjack_game.arcade.words import run as words
from blackjack_game.i18n import N_, _, number

_LESSONS = (
    N_("Charms last the whole run and fire when you win. Green is what one adds to a hand."),
    N_("Deck work changes your cards for good. You and the dealer both draw from them."),
    N_("A trick is used once, at the table. You can hold two."),
    N_("Your charms change the right moves. The chart shows where."),
)


def name(ware: Ware) -> str:
    if ware.trick:
        return words.trick_name(ware.trick)
    return words.work_name(ware.work) if ware.work else charms.name(ware.charm or "")


def effect(run: Climb, ware: Ware) -> str:
    """A charm's numbers are those that it would have once bought."""
    if ware.trick:
        return words.trick_effect(ware.trick)
    if ware.work:
        return words.work_offer(ware.work)
    return charms.effect(_as_bought(run, ware))


def mark(run: Climb, ware: Ware) -> str:
    """The gist of the effect, in a few signs."""
    if work := ware.work:
        return f"{work.rank} › {work.into}" if work.into else work.rank
    if not ware.charm or CHARMS[ware.charm].copies_next:
        return ""
    add, times = CHARMS[ware.charm].numbers(_as_bought(run, ware).growth)
    return charms.plus(add) if add else charms.times(times)


def _as_bought(run: Climb, ware: Ware) -> Held:
    return next(held for held in shop.with_ware(run, ware).build.charms if held.key == ware.charm)


def points(amount: float, *, signed: bool = False) -> str:
    places = 1 if abs(amount) < 9.95 else 0
    return number(round(amount, places), places, signed=signed)


def a_hand(gain: float) -> str:
    return _("{points} a hand").format(points=points(gain, signed=True))


def too_dear(price: int, coins: int) -> str:
    return _("That costs {price}, and you have {coins}.").format(
        price=words.coins(price), coins=number(coins)
    )


def refusal(run: Climb, ware: Ware) -> str | None:
    match shop.refusal(run, ware):
        case Refusal.SOLD:
            return _("You have bought that already.")
        case Refusal.TRICK_SLOTS:
            return _("Both of your trick slots are full.")
        case Refusal.DECK:
            return _unworkable(run, ware)
        case Refusal.COINS:
            return too_dear(shop.price(run, ware), run.coins)
        case Refusal.CHARM_SLOTS:
            return _("That costs {price}. No charm of yours sells for enough.").format(
                price=words.coins(shop.price(run, ware))
            )
    return None


def _unworkable(run: Climb, ware: Ware) -> str:
    assert ware.work
    rank = ware.work.rank
    if all(card.rank != rank for card in run.deck):
        return _("Your deck has no card of rank {rank}.").format(rank=rank)
    if rank == ware.work.into:
        return _("These are of rank {rank} already.").format(rank=rank)
    return _("That would leave a deck too small, too large or too alike to play.")


def lesson(floor: int) -> str:
    """One idea for each of the first shops, in the order in which a first run meets them."""
    return _(_LESSONS[floor]) if floor < len(_LESSONS) else ""
