"""The computer rivals' names, and what each of them says.

A line is about the rival's own hand or place, fits a small bubble, and never urges a bet.
"""

from enum import Enum, auto

from blackjack_game.i18n import N_, _


class Occasion(Enum):
    WIN = auto()
    LOSS = auto()
    BUST = auto()
    BLACKJACK = auto()
    DOUBLE = auto()
    TOOK_LEAD = auto()
    LOST_LEAD = auto()


def name(key: str) -> str:
    return _(_NAMES[key])


def key_of(label: str) -> str:
    """The rival whose seat has this name, in English or the current language. Or else nothing."""
    word = label.rstrip("0123456789 ")
    return next((key for key, english in _NAMES.items() if word in (english, _(english))), "")


def about(key: str) -> str:
    return _(_DESCRIPTIONS[key])


def line(key: str, occasion: Occasion, turn: int = 0) -> str:
    """The lines of an occasion take turns."""
    lines = LINES[key][occasion]
    return _(lines[turn % len(lines)])


_NAMES = {"rookie": N_("Rookie"), "regular": N_("Regular"), "shark": N_("Shark")}
_DESCRIPTIONS = {
    "rookie": N_("Copies the dealer, and bets on a whim."),
    "regular": N_("Knows the chart, but slips now and then."),
    "shark": N_("Plays exactly, and watches the standings."),
}
LINES = {
    "rookie": {
        Occasion.WIN: [N_("I won? I won!"), N_("Wait till Mum hears!"), N_("Who's a good boy?")],
        Occasion.LOSS: [N_("Aw. My chips."), N_("Do I get those back?"), N_("My hat slipped.")],
        Occasion.BUST: [N_("Is more not better?"), N_("I ran out of paws.")],
        Occasion.BLACKJACK: [N_("Is that the good one?"), N_("Woof! I mean, wow!")],
        Occasion.DOUBLE: [N_("Just one card? Oh."), N_("I can't look!")],
        Occasion.TOOK_LEAD: [N_("Me? Top dog?"), N_("A hat for my hat!")],
        Occasion.LOST_LEAD: [N_("I was using that!"), N_("Back to my basket.")],
    },
    "regular": {
        Occasion.WIN: [
            N_("That'll do nicely."),
            N_("Same as last Tuesday."),
            N_("Herring for supper!"),
        ],
        Occasion.LOSS: [N_("Harrumph."), N_("The tide goes out."), N_("I've seen worse.")],
        Occasion.BUST: [N_("Oh, blubber."), N_("Thin ice, that was.")],
        Occasion.BLACKJACK: [N_("Polish my tusks!"), N_("Ho ho! There she is.")],
        Occasion.DOUBLE: [N_("Steady as she goes."), N_("One card, if you please.")],
        Occasion.TOOK_LEAD: [N_("Make way for a walrus."), N_("My usual spot.")],
        Occasion.LOST_LEAD: [N_("Keep it warm for me."), N_("It pinched anyway.")],
    },
    "shark": {
        Occasion.WIN: [N_("Naturally."), N_("A light snack."), N_("Delicious.")],
        Occasion.LOSS: [N_("Mere variance."), N_("How tiresome."), N_("That one got away.")],
        Occasion.BUST: [N_("I bit off too much."), N_("Out of my depth.")],
        Occasion.BLACKJACK: [N_("Dinner is served."), N_("Pardon my smile.")],
        Occasion.DOUBLE: [N_("One bite will do."), N_("I have done the sums.")],
        Occasion.TOOK_LEAD: [N_("Top of the food chain."), N_("It suits me, no?")],
        Occasion.LOST_LEAD: [N_("I am only circling."), N_("Enjoy the swim.")],
    },
}
