"""Starting decks, stakes and badges in words."""

from blackjack_game.arcade.badges import BADGES
from blackjack_game.arcade.climb.editions import EDITIONS, NEWEST, Setup
from blackjack_game.arcade.progress import DECK_BADGES
from blackjack_game.i18n import N_, _, ngettext, number, percent

DECKS = {
    "standard": (N_("House Deck"), N_("The usual 52 cards, and a charm by lot.")),
    "sevens": (N_("Sevens Deck"), N_("Eight more sevens, and the Horseshoe.")),
    "plain": (N_("Pip Deck"), N_("No J, Q or K, and the Caterpillar.")),
    "court": (N_("Court Deck"), N_("No 7, 8 or 9, four more kings, and the Scissors.")),
    "red": (N_("Red Deck"), N_("Only hearts and diamonds, and the Rose.")),
}
BADGE_WORDS = {
    "first-floor": (N_("Foot in the Door"), N_("Clear a floor.")),
    "heights": (N_("Head for Heights"), N_("Clear {goal} floors in a run.")),
    "baron": (N_("Top of the House"), N_("Beat the Baron.")),
    "endless": (N_("Through the Roof"), N_("Clear {goal} floors in a run.")),
    "unhurt": (N_("Not a Scratch"), N_("Beat the Baron without losing a life.")),
    "last-life": (N_("By a Thread"), N_("Beat the Baron on your last life.")),
    "spotless": (N_("Spotless"), N_("Beat the Baron without a mistake all run.")),
    "high-stakes": (N_("Good Company"), N_("Beat the Baron at stakes {goal} or higher.")),
    "top-stakes": (N_("Owner of the House"), N_("Beat the Baron at the highest stakes.")),
    "every-deck": (N_("Well Travelled"), N_("Beat the Baron with every deck.")),
    "big-hand": (N_("Big Bang"), N_("Score {goal} with one hand.")),
    "huge-hand": (N_("Gold Rush"), N_("Score {goal} with one hand.")),
    "long-hand": (N_("A Handful"), N_("Score with a hand of {goal} cards.")),
    "all-fire": (N_("Full Band"), N_("Fire {goal} charms with one hand.")),
    "one-hand": (N_("One Shot"), N_("Clear floor {goal} or higher with one hand.")),
    "off-chart": (N_("Own Ideas"), N_("Make {goal} right moves off the chart in a run.")),
    "rich": (N_("Nest Egg"), N_("Hold {goal} coins.")),
    "slim": (N_("Travelling Light"), N_("Make your deck {goal} cards thinner.")),
    "regular": (N_("A Regular"), N_("Finish {goal} runs, won or lost.")),
    "week": (N_("Day by Day"), N_("Play the daily run {goal} days in a row.")),
}


def deck_name(deck: str) -> str:
    return _(DECKS[deck][0])


def deck_meaning(deck: str) -> str:
    return _(DECKS[deck][1])


def deck_milestone(deck: str) -> str:
    return badge_goal(DECK_BADGES[deck])


def stakes_name(stakes: int) -> str:
    """`stakes` is from 0."""
    return _("Stakes {level}").format(level=stakes + 1)


def stakes_meaning(stakes: int) -> str:
    """All that differs from the first stakes."""
    first, level = EDITIONS[NEWEST].stakes[0], EDITIONS[NEWEST].stakes[stakes]
    if not stakes:
        return _("{chips} chips a floor, and {lives} lives.").format(**first._asdict())
    share = percent(level.targets / first.targets - 1, signed=True)
    changes = {
        _("Targets up to {share}").format(share=share): level.targets != first.targets,
        _("prices +{markup}").format(markup=level.markup): level.markup != first.markup,
        _("{chips} chips").format(chips=level.chips): level.chips != first.chips,
        _("{lives} lives").format(lives=level.lives): level.lives != first.lives,
    }
    return ", ".join(text for text, differs in changes.items() if differs) + "."


def stakes_milestone(stakes: int) -> str:
    return _("Beat the Baron at stakes {level}.").format(level=stakes)


def out_of(have: int, count: int) -> str:
    return f"{have} / {count}"


def choice(setup: Setup) -> str:
    return deck_name(setup.deck) + f" · {stakes_name(setup.stakes)}" * bool(setup.stakes)


def badge_name(key: str) -> str:
    return _(BADGE_WORDS[key][0])


def badge_goal(key: str) -> str:
    return _(BADGE_WORDS[key][1]).format(goal=number(BADGES[key].goal))


def streak(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)
