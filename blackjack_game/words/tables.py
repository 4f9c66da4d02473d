"""A table in words, all made from its rules, so that they cannot disagree."""

from blackjack_game.engine import TABLES, Rules
from blackjack_game.engine.money import DOLLAR
from blackjack_game.i18n import N_, _, money, ngettext
from blackjack_game.sitting.table import Table

_TITLES = {
    "vegas": N_("Vegas"),
    "downtown": N_("Downtown"),
    "riviera": N_("Riviera"),
    "five-card": N_("Five Card"),
    "game-21": N_("Game 21"),
    "first-to-21": N_("First to 21"),
    "strip": N_("The Strip"),
    "london": N_("London"),
    "spanish-21": N_("Spanish 21"),
    "free-bet": N_("Free Bet"),
    "double-exposure": N_("Double Exposure"),
}
GROUPS = {
    "casino": (N_("Casino"), ("vegas", "downtown", "riviera", "strip", "london")),
    "variants": (N_("Variants"), ("spanish-21", "free-bet", "double-exposure")),
    "house": (N_("House games"), ("five-card", "game-21", "first-to-21")),
}
"""Each kind of built-in table: its name, and its tables."""
_ODDS = {1.0: (1, 1), 1.2: (6, 5), 1.4: (7, 5), 1.5: (3, 2), 2.0: (2, 1)}


def title(table: Table) -> str:
    if table.name not in _TITLES or table.name != table.based_on:
        return table.name
    name = _(_TITLES[table.name])
    changed = table.house_rules != TABLES[table.name]
    return _("{table} (changed)").format(table=name) if changed else name


def limits(table: Table) -> str:
    rules = table.rules
    decks = ngettext("{count} deck", "{count} decks", rules.decks).format(count=rules.decks)
    least, most = money(rules.min_bet * DOLLAR), money(rules.max_bet * DOLLAR)
    if table.for_fun:
        stakes = _("Just for fun")
    elif rules.max_bet:
        stakes = _("{least} to {most}").format(least=least, most=most)
    else:
        stakes = _("{least} and up").format(least=least)
    return f"{decks} · {stakes}"


def payout(rules: Rules) -> str:
    won, staked = _ODDS[rules.blackjack_pays]
    return _("Blackjack pays {won} to {staked}").format(won=won, staked=staked)


def headline(table: Table) -> str:
    """The one thing to know about this table."""
    rules = table.rules
    if rules.has_pot:
        return _("The best hand wins") if table.for_fun else _("Best hand takes the pot")
    if rules.dealer_exposed:
        return _("Both dealer cards show")
    if rules.free_doubles and rules.free_splits:
        return _("Free doubles and splits")
    if rules.on_21 == "win":
        return _("21 wins at once")
    if rules.charlie:
        return _("{count} cards win at once").format(count=rules.charlie)
    return _("Closest to 21 wins") if table.for_fun else payout(rules)


def dealer_rule(rules: Rules) -> str:
    if rules.dealer_hits_soft17:
        return _("Dealer hits soft 17")
    return _("Dealer stands on all {total}s").format(total=rules.dealer_stands_on)


def small_print(table: Table) -> str:
    """Under the headline on the felt: the dealer's rule, and the two that would surprise most."""
    rules = table.rules
    pay_unsaid = rules.dealer_exposed or (rules.free_doubles and rules.free_splits)
    printed = [
        (rules.ties == "dealer", _("Dealer wins ties")),
        (rules.dealer_22 == "pushes", _("Dealer's 22 pushes")),
        (pay_unsaid and not table.for_fun, payout(rules)),
        (not rules.hole_card, _("No hole card")),
        (not rules.tens, _("No 10s in the shoe")),
        (rules.bonus_21, _("Bonus 21s pay up to 3 to 1")),
        (rules.free_doubles and not rules.free_splits, _("Free doubles")),
        (rules.free_splits and not rules.free_doubles, _("Free splits")),
        (rules.early_surrender != "none", _("Early surrender")),
        (rules.rescue, _("A double may be rescued")),
        (rules.split_aces != "one-card" and rules.max_split_hands > 1, _("Split aces may draw")),
        (rules.ties == "push", _("Insurance pays 2 to 1") if rules.insurance else _("Ties push")),
    ]
    return "  ·  ".join([dealer_rule(rules), *(text for holds, text in printed if holds)][:3])


def summary(table: Table) -> str:
    """A line or two for the table's card."""
    rules = table.rules
    notable = [
        (rules.dealer_22 == "pushes", _("Dealer's 22 pushes")),
        (rules.dealer_exposed and not table.for_fun, payout(rules)),
        (not rules.tens, _("No 10s")),
        (rules.bonus_21, _("Bonus 21s")),
        (rules.rescue, _("Rescue")),
        (rules.free_doubles and not rules.free_splits, _("Free doubles")),
        (rules.free_splits and not rules.free_doubles, _("Free splits")),
        (not rules.hole_card, _("No hole card")),
        (rules.early_surrender != "none", _("Early surrender")),
        (not rules.dealer_exposed, dealer_rule(rules)),
        (rules.ties == "dealer", _("Dealer wins ties")),
        (
            rules.charlie and rules.has_pot,
            _("{count} cards beat 21").format(count=rules.charlie),
        ),
        (rules.late_surrender, _("Surrender")),
        (rules.resplit_aces and rules.max_split_hands > 2, _("Resplit aces")),
        (rules.double_on[0].isdigit(), _("Double on {totals}").format(totals=rules.double_on)),
        (rules.hole_card and not (rules.dealer_peeks or rules.has_pot), _("No peek")),
        (rules.double_on == "none" and rules.max_split_hands == 1, _("Hit or stand only")),
        (rules.side_bets, _("Side bets")),
    ]
    parts = [headline(table), *(text for holds, text in notable if holds)]
    return ". ".join(list(dict.fromkeys(parts))[:4]) + "."
