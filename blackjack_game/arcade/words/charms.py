"""Each charm's name, and what it does in one line."""

from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.i18n import N_, _, number

WORDS = {
    "summit": (N_("Summit"), N_("Exactly 21: {gain}")),
    "limbo": (N_("Limbo"), N_("A win with 16 or less: {gain}")),
    "cake": (N_("Birthday Cake"), N_("Exactly 17: {gain}")),
    "top-hat": (N_("Top Hat"), N_("19 or 20: {gain}")),
    "odd-sock": (N_("Odd Sock"), N_("An odd total: {gain}")),
    "scales": (N_("Scales"), N_("An even total: {gain}")),
    "feather": (N_("Feather"), N_("An ace that counts 11: {gain}")),
    "black-cat": (N_("Black Cat"), N_("12 or 13: {gain}")),
    "horseshoe": (N_("Horseshoe"), N_("Each 7: {gain}")),
    "sleeve": (N_("Sleeve"), N_("Each ace: {gain}")),
    "flat-cap": (N_("Flat Cap"), N_("No 10, J, Q or K: {gain}")),
    "crown": (N_("Crown"), N_("Each 10, J, Q or K: {gain}")),
    "mouse": (N_("Mouse"), N_("Each 2, 3 or 4: {gain}")),
    "starfish": (N_("Starfish"), N_("Each 5: {gain}")),
    "cherries": (N_("Cherries"), N_("Two cards of one value: {gain}")),
    "staircase": (N_("Staircase"), N_("Two values in a row: {gain}")),
    "octopus": (N_("Octopus"), N_("Each 8 or 9: {gain}")),
    "cufflinks": (N_("Cufflinks"), N_("Dealt two of a suit: {gain}")),
    "rose": (N_("Rose"), N_("Each heart of the first two: {gain}")),
    "cameo": (N_("Cameo"), N_("Each J, Q, K of the first two: {gain}")),
    "caterpillar": (N_("Caterpillar"), N_("Each card past two: {gain}")),
    "glove": (N_("Glove"), N_("Five cards win at once: {gain}")),
    "tricycle": (N_("Tricycle"), N_("Exactly three cards: {gain}")),
    "train": (N_("Night Train"), N_("Four cards or more: {gain}")),
    "accordion": (N_("Accordion"), N_("Each card past two: {gain}")),
    "anchor": (N_("Anchor"), N_("Only two cards: {gain}")),
    "boomerang": (N_("Boomerang"), N_("A won double: {gain}, a chip back")),
    "dynamite": (N_("Dynamite"), N_("A double: {gain}")),
    "scissors": (N_("Scissors"), N_("A split hand: {gain}")),
    "dumbbell": (N_("Dumbbell"), N_("A double: {gain}")),
    "wishbone": (N_("Wishbone"), N_("A won split hand: {gain}, a chip back")),
    "banana": (N_("Banana Peel"), N_("Each card of a bust dealer: {gain}")),
    "vulture": (N_("Vulture"), N_("The dealer busts: {gain}")),
    "slingshot": (N_("Slingshot"), N_("Against a ten or an ace: {gain}")),
    "sabre": (N_("Sabre"), N_("Beat a dealer who stands: {gain}")),
    "umbrella": (N_("Umbrella"), N_("Against a 2 to 6: {gain}")),
    "razor": (N_("Razor"), N_("A win by one: {gain}")),
    "parachute": (N_("Parachute"), N_("A bust on 22 wins: {gain}")),
    "dove": (N_("Dove"), N_("A tie wins: {gain}")),
    "magnet": (N_("Magnet"), N_("A loss by one wins: {gain}")),
    "yo-yo": (N_("Yo-Yo"), N_("Dealer's 20 or 21: a chip back, {gain}")),
    "lifebelt": (N_("Lifebelt"), N_("A bust with five cards wins: {gain}")),
    "bulldog": (N_("Bulldog"), N_("Dealt a hard 12 to 16: {gain}")),
    "acorn": (N_("Acorn"), N_("{gain}, and {step} with each blackjack")),
    "chisel": (N_("Chisel"), N_("{gain}, and {step} a card removed")),
    "halo": (N_("Halo"), N_("{gain}, and {step} a flawless floor")),
    "snowball": (N_("Snowball"), N_("{gain}, and {step} a flawless hand")),
    "mirror": (N_("Mirror"), N_("Scores as the next charm does")),
    "piggy-bank": (N_("Piggy Bank"), N_("{gain}, with {step} a coin. Pays interest")),
    "coupon": (N_("Coupon"), N_("{gain}. Shop prices fall by 1")),
    "gold-tooth": (N_("Gold Tooth"), N_("{gain}, with {step} a coin held")),
    "purse": (N_("Purse"), N_("{gain}. Two more chips a floor")),
}


def name(key: str) -> str:
    return _(WORDS[key][0])


def effect(held: Held) -> str:
    """With its numbers as they stand now."""
    charm = CHARMS[held.key]
    add, factor = charm.numbers(held.growth)
    step = (charm.grows.add or charm.grows.times) if charm.grows else 0
    gain = plus(add) if add else times(factor)
    return _(WORDS[held.key][1]).format(gain=gain, step=plus(step))


def plus(amount: float) -> str:
    return f"+{short(amount)}"


def times(amount: float) -> str:
    return f"×{short(amount)}"


def short(amount: float) -> str:
    """With no more decimals than it needs, and at most two."""
    amount = round(amount, 2 if amount < 10 else 1 if amount < 100 else 0)
    return number(amount, next(places for places in range(3) if round(amount, places) == amount))
