"""The side bets in words: their names, what they are on, and their pay tables."""

from collections.abc import Iterable, Mapping

from blackjack_game.engine.side_bets import BUSTER, LUCKY_LADIES, PAYS, PERFECT_PAIRS, POKER
from blackjack_game.engine.view import SideBet
from blackjack_game.i18n import N_, _, money, number

_BETS = {
    PERFECT_PAIRS: (N_("Perfect Pairs"), N_("Your first two cards are of one rank.")),
    POKER: (N_("21+3"), N_("Your first two cards and the dealer's up card make a poker hand.")),
    LUCKY_LADIES: (N_("Lucky Ladies"), N_("Your first two cards total 20.")),
    BUSTER: (N_("Buster"), N_("The dealer goes over 21. More cards pay more.")),
}
_LINES = {
    "perfect-pair": N_("Pair of one suit"),
    "coloured-pair": N_("Pair of one colour"),
    "mixed-pair": N_("Mixed pair"),
    "suited-trips": N_("Suited three of a kind"),
    "straight-flush": N_("Straight flush"),
    "trips": N_("Three of a kind"),
    "straight": N_("Straight"),
    "flush": N_("Flush"),
    "queens-and-blackjack": N_("Queens of hearts, dealer's blackjack"),
    "queens-of-hearts": N_("Two queens of hearts"),
    "matched-20": N_("20 of one rank and suit"),
    "suited-20": N_("Suited 20"),
    "any-20": N_("Any 20"),
    "bust-8": N_("Bust with 8 or more cards"),
    "bust-7": N_("Bust with 7 cards"),
    "bust-6": N_("Bust with 6 cards"),
    "bust-5": N_("Bust with 5 cards"),
    "bust-3-4": N_("Bust with 3 or 4 cards"),
}


def english_title(name: str) -> str:
    return _BETS[name][0]


def title(name: str) -> str:
    return _(english_title(name))


def price(edge: float | None) -> str:
    """`edge` is the share of the stake that is lost on average, or None until that is known."""
    if edge is None:
        return "…"
    text = _("costs {cents}¢ a dollar") if edge >= 0 else _("gains {cents}¢ a dollar")
    cents = abs(edge) * 100
    return text.format(cents=number(cents, 1 if cents < 1 else 0))


def prices(edges: Mapping[str, float]) -> str:
    return " ".join(f"{title(name)}: {price(edge)}." for name, edge in edges.items())


def placed(bets: Iterable[tuple[str, int]]) -> str:
    text = _("{amount} on {bet}.")
    return " ".join(text.format(amount=money(cents), bet=title(name)) for name, cents in bets)


def about(name: str) -> str:
    return _(_BETS[name][1])


def line(key: str) -> str:
    return _(_LINES[key])


def pay_table(name: str) -> list[tuple[str, str]]:
    """Each line and its odds, the best first."""
    odds = _("{won} to 1")
    return [(line(key), odds.format(won=number(won))) for key, won in PAYS[name].items()]


def result(player: str, bet: SideBet) -> str:
    """Empty until it is settled."""
    if bet.net is None:
        return ""
    text = (
        _("{bet} pays {name} {amount}: {line}.")
        if bet.line
        else _("{name} loses {amount} on {bet}.")
    )
    won = line(bet.line) if bet.line else ""
    return text.format(name=player, bet=title(bet.name), amount=money(abs(bet.net)), line=won)
