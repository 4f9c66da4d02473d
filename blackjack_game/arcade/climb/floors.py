"""The steps of a run between its hands: choosing a dealer, ending a floor, and going on."""

from dataclasses import replace

from blackjack_game.arcade.climb import shop
from blackjack_game.arcade.climb.charm import Growth, Held
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.dealers import BOSS, DEALERS, Dealer
from blackjack_game.arcade.climb.decks import STARTING_DECKS, in_order
from blackjack_game.arcade.climb.editions import TRICK_SLOTS, Setup
from blackjack_game.arcade.climb.state import LIFE_BONUS, Climb, Part, Takings, Trick, grown
from blackjack_game.engine.chance import Chance

MOST_INTEREST = 4
TOP_FLOOR = 49
"""The endless climb stops here, with targets that still fit in a stored number."""


def begin(setup: Setup) -> Climb:
    cards, charm = STARTING_DECKS[setup.deck]
    gifts = setup.numbers.gifts[:1] if setup.gentle else setup.numbers.gifts
    charm = charm or Chance("climb-gift", setup.seed).take(list(gifts))
    return Climb(setup, in_order(cards), (Held(charm),), setup.level.lives)


def rivals(run: Climb) -> tuple[Dealer, ...]:
    """Who may deal this floor. No dealer of the last three floors is offered again."""
    if run.at_boss:
        return (BOSS,)
    cast = [DEALERS[key] for key in run.setup.numbers.dealers]
    if run.setup.gentle and not run.floor:
        return (cast[0],)
    by_lot = Chance("climb-dealers", run.setup.seed, run.floor).shuffled(cast)
    recent = run.dealers[max(0, run.floor - 3) : run.floor]
    return tuple(d for d in by_lot if d.from_floor <= run.floor and d.key not in recent)[:2]


def chosen(run: Climb, dealer: Dealer) -> Climb:
    assert run.part is Part.CHOICE and dealer in rivals(run)
    return _opened(replace(run, dealers=(*run.dealers[: run.floor], dealer.key)))


def _opened(run: Climb) -> Climb:
    chips = run.floor_chips
    return replace(run, part=Part.HAND, hand=0, chips=chips, floor_points=0, floor_flawless=True)


def onward(run: Climb) -> Climb:
    """From a scored hand, a verdict or the shop to whatever follows it."""
    if run.part is Part.SCORED:
        return _after_hand(replace(run, plays=(), used=(), last=None))
    if run.part is Part.SHOP:
        above = replace(run, floor=run.floor + 1, tries=0, floor_points=0, takings=None)
        return replace(above, part=Part.CHOICE, banked=run.score, wares=(), restocks=0)
    assert run.part is Part.VERDICT
    if run.ending or (run.takings and run.floor + 1 == TOP_FLOOR):
        return retired(run)
    if run.takings:
        return shop.stocked(replace(run, part=Part.SHOP))
    return replace(run, part=Part.CHOICE, tries=run.tries + 1, floor_points=0)


def may_retire(run: Climb) -> bool:
    """After the boss, the player chooses between the finish and the endless climb."""
    return run.part is Part.VERDICT and run.cleared and bool(run.takings) and not run.ending


def retired(run: Climb) -> Climb:
    return replace(run, part=Part.OVER)


def _after_hand(run: Climb) -> Climb:
    if run.floor_points >= run.target:
        return _cleared(run)
    if run.chips:
        return replace(run, part=Part.HAND, hand=run.hand + 1)
    return replace(run, part=Part.VERDICT, lives=run.lives - 1)


def _cleared(run: Climb) -> Climb:
    reward, chance = run.dealer.reward, Chance("climb-reward", run.setup.seed, run.floor)
    rates = [rate for held in run.charms if (rate := CHARMS[held.key].interest)]
    tricks = chance.shuffled(list(Trick))[: reward.tricks]
    kept = tuple(tricks[: TRICK_SLOTS - len(run.tricks)])
    takings = Takings(
        floor=run.setup.numbers.floor_coins,
        chips=run.chips,
        dealer=reward.coins + len(tricks) - len(kept),  # A trick with no room is paid as a coin.
        interest=sum(min(MOST_INTEREST, run.coins // rate) for rate in rates),
        tricks=kept,
    )
    first_win = run.at_boss and not run.cleared
    return replace(
        run,
        part=Part.VERDICT,
        takings=takings,
        coins=run.coins + takings.coins,
        tricks=run.tricks + kept,
        extra_chips=run.extra_chips + reward.chips,
        charms=grown(run.charms, Growth.FLAWLESS_FLOOR, run.floor_flawless),
        cleared=run.cleared or first_win,
        banked=run.banked + life_bonus(run) * first_win,
    )


def life_bonus(run: Climb) -> int:
    return round(run.lives * LIFE_BONUS * run.target)
