"""A match in words."""

from collections.abc import Mapping, Sequence

from blackjack_game.i18n import N_, _, money, ngettext
from blackjack_game.party.awards import Award, Prize
from blackjack_game.party.match_round import MatchRound
from blackjack_game.party.race import FLAT_BET, Standing
from blackjack_game.party.review import Play
from blackjack_game.party.setup import Entrant
from blackjack_game.sitting.log import Player

_AWARDS = {
    Award.BEST_PLAYED: (N_("Best Played"), N_("Right moves: {count}")),
    Award.COMEBACK: (N_("Comeback"), N_("Won back {amount}")),
    Award.BIGGEST_WIN: (N_("Biggest Win"), N_("{amount} in one round")),
    Award.FRONT_RUNNER: (N_("Front Runner"), N_("Rounds in the lead: {count}")),
    Award.HOT_STREAK: (N_("Hot Streak"), N_("Wins in a row: {count}")),
    Award.BLACKJACKS: (N_("Natural Talent"), N_("Blackjacks: {count}")),
    Award.BOLDEST: (N_("Boldest Bettor"), N_("Bet {amount} in all")),
    Award.DAREDEVIL: (N_("Daredevil"), N_("Doubles and splits: {count}")),
    Award.SURE_FOOTED: (N_("Sure-Footed"), N_("Never went bust")),
    Award.HARD_LUCK: (N_("Hard Knocks"), N_("Rounds lost: {count}")),
    Award.GOOD_SPORT: (N_("Good Sport"), N_("Rounds played: {count}")),
}


def kind(same_cards: bool) -> str:
    return _("Same Cards") if same_cards else _("Chip Race")


def about_kind(same_cards: bool) -> str:
    if same_cards:
        return _("Everyone gets the same cards and the same bet. Only your moves differ.")
    return _("Bet in secret, then play your hand. The biggest stack wins.")


def round_name(now: MatchRound) -> str:
    if now.is_tie_break:
        return _("Tie-break")
    if now.is_last:
        return _("Last round")
    return _("Round {number} of {count}").format(number=now.number + 1, count=now.setup.rounds)


def limits(now: MatchRound) -> str:
    if len(now.bets) == 1:
        return _("{amount} a hand").format(amount=money(now.bets[0]))
    return _("Bets up to {amount}").format(amount=money(now.bets[-1]))


def controls(entrant: Entrant) -> str:
    if entrant.pad:
        return _("Pad {number}").format(number=entrant.pad)
    if entrant.key_set:
        return _("Controls {number}").format(number=entrant.key_set)
    return _("Mouse, touch or keys")


def listed(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return _("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])


def bets(players: Sequence[Player], chosen: Mapping[int, int]) -> str:
    line = _("{name} bets {amount}.")
    return " ".join(line.format(name=each.name, amount=money(chosen[each.id])) for each in players)


def need(table: Sequence[Standing], seat: int) -> str:
    """What the seat must do in the last round."""
    player = next(each for _place, each in table if each.id == seat)
    other = next(each for _place, each in table if each.id != seat)
    gap = other.bankroll - player.bankroll
    if gap > 0:
        text = _("{name} must win {amount} more than {other}")
    else:
        text = _("{name} leads {other} by {amount}") if gap else _("{name} is level with {other}")
    return text.format(name=player.name, other=other.name, amount=money(abs(gap)))


def standings(table: Sequence[Standing]) -> str:
    line = _("Place {place}: {name}, {amount}")
    return "\n".join(
        line.format(place=place, name=player.name, amount=money(player.bankroll))
        for place, player in table
    )


def winners(names: Sequence[str]) -> str:
    text = _("{name} wins!") if len(names) == 1 else _("{name} share the win!")
    return text.format(name=listed(names))


def prize(won: Prize) -> tuple[str, str]:
    """Its title, and the fact behind it."""
    title, fact = _AWARDS[won.award]
    return _(title), _(fact).format(count=won.figure, amount=money(won.figure))


def tally(wins: int) -> str:
    return ngettext("{count} win tonight", "{count} wins tonight", wins).format(count=wins)


def skill_and_luck(play: Play) -> str:
    """Of a seat in Same Cards, beside the best play of the same cards."""
    cost = round(play.cost * FLAT_BET, -2)
    right = _("{right} of {count} moves right").format(right=play.right, count=play.decisions)
    slips = _("Mistakes {amount}").format(amount=money(-int(cost)))
    luck = _("Luck {amount}").format(amount=money(round(play.luck or 0, -2), signed=True))
    return f"{right}\n{slips}\n{luck}"
