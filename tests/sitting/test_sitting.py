from random import Random

import pytest

from blackjack_game.engine import IllegalMove, Move, Phase
from blackjack_game.engine.money import FRESH_BANKROLL
from blackjack_game.sitting.log import Clear, Deal, Join, Leave, Log, Player, StartOver
from blackjack_game.sitting.names import BadName
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table
from tests.engine.tables import NAMES, cards, random_move, random_rules


class Journal:
    def write(self, step, log):
        self.log = log


def sit(*players, table="vegas", ranks=None, for_fun=False, journal=None):
    table = Table.built_in(table).played_for_fun(for_fun)
    return Sitting(Log(table, 1, players), journal, cards=cards(ranks) if ranks else None)


def random_entry(chance, sitting):
    if sitting.view.moves:
        return random_move(chance, sitting.view)
    if sitting.view.phase is Phase.RESULT:
        return Clear()
    seated = [player.name for player in sitting.players]
    if len(seated) < len(NAMES) and (not seated or chance.random() < 0.3):
        return Join(next(name for name in NAMES if name not in seated), chance.randint(0, 50_000))
    if chance.random() < 0.1:
        return Leave(chance.choice(sitting.players).id)
    if broke := [player for player in sitting.players if sitting.can_start_over(player)]:
        return StartOver(broke[0].id)
    if sitting.table.for_fun:
        return Deal()
    return Deal(tuple(sitting.limits(player)[1] for player in sitting.lineup))


@pytest.mark.parametrize("seed", range(10))
def test_a_log_resumes_to_the_same_view_and_the_same_later_cards(seed):
    chance, journal = Random(seed), Journal()
    table = Table("Any", random_rules(chance).changed({"decks": 1}), for_fun=seed == 0)
    journal.log = Log(table, seed)
    sitting = Sitting(journal.log, journal)
    for _ in range(150):
        resumed = Sitting(journal.log)
        assert (resumed.view, resumed.rounds) == (sitting.view, sitting.rounds)
        entry = random_entry(chance, sitting)
        assert resumed.submit(entry) == sitting.submit(entry)
    assert sitting.rounds > 10


@pytest.mark.parametrize("seed", range(10))
def test_a_bankroll_changes_only_by_recorded_rounds_and_starting_over(seed):
    chance, books = Random(seed), {}
    sitting = Sitting(Log(Table("Any", random_rules(chance)), seed))
    for _ in range(150):
        names = {player.id: player.name for player in sitting.players}
        step = sitting.submit(random_entry(chance, sitting))
        match step.entry:
            case Join(name, bankroll):
                books[name] = bankroll
            case StartOver(seat):
                books[names[seat]] = FRESH_BANKROLL
            case Leave(seat):
                del books[names[seat]]
        for seat in step.record.play().view.seats if step.record else ():
            books[seat.name] += seat.net
        assert {player.name: player.bankroll for player in sitting.players} == books


def leads(sitting, rounds):
    order = []
    for _ in range(rounds):
        step = sitting.submit(Deal((500,) * len(sitting.lineup)))
        while not step.record:
            step = sitting.submit(Move.STAND if Move.STAND in sitting.view.moves else Move.DECLINE)
        order.append("".join(seat.name[0] for seat in step.record.seats))
        sitting.submit(Clear())
    return " ".join(order)


def test_the_lead_passes_on_one_seat_each_round_where_there_is_a_pot():
    players = [Player(name) for name in NAMES[:3]]
    assert leads(sit(*players, table="game-21"), 4) == "ABC BCA CAB ABC"
    assert leads(sit(*players), 2) == "ABC ABC"


def test_the_lead_skips_a_broke_player_without_falling_to_anyone_twice():
    sitting = sit(Player("Ann"), Player("Ben", 0), Player("Cy"), table="game-21")
    assert leads(sitting, 4) == "AC CA AC CA"


def test_an_ante_is_at_most_the_smallest_bankroll():
    sitting = sit(Player("Ann"), Player("Ben", 24_050), table="game-21")
    assert sitting.limits(sitting.players[0]) == (500, 24_000)


def test_a_round_is_tallied_and_the_last_bet_is_the_one_before_doubling():
    sitting = sit(Player("Ann"), ranks="6 9 5 9 K")
    sitting.submit(Deal((1000,)))
    sitting.submit(Move.DOUBLE)
    assert sitting.players == (Player("Ann", 102_000, last_bet=1000, net=2000, wins=1, id=1),)


def test_a_table_played_for_fun_tallies_wins_and_moves_no_money():
    sitting = sit(Player("Ann", 0), ranks="K 9 K 9", for_fun=True)
    sitting.submit(Deal())
    assert sitting.view.moves == ("hit", "stand", "split")
    sitting.submit(Move.STAND)
    assert sitting.players == (Player("Ann", 0, wins=1, id=1),)


BETWEEN_ROUNDS = [Move.HIT, Clear(), Deal((400,)), Deal((500, 500)), Join("ANN"), Join("21")]
BETWEEN_ROUNDS += [Leave(2), StartOver(1)]
IN_A_ROUND = [Move.SPLIT, Clear(), Deal((500,)), Join("Ben"), Leave(1), StartOver(1)]


@pytest.mark.parametrize(("dealt", "entries"), [(False, BETWEEN_ROUNDS), (True, IN_A_ROUND)])
def test_a_refused_entry_changes_nothing_and_reaches_nobody(dealt, entries):
    journal, watched = Journal(), []
    sitting = sit(Player("Ann"), ranks="K 9 5 9", journal=journal)
    if dealt:
        sitting.submit(Deal((500,)))
    journal.log, before = None, sitting.view
    sitting.watchers.append(watched.append)
    for entry in entries:
        with pytest.raises((IllegalMove, BadName)):
            sitting.submit(entry)
    assert (sitting.view, journal.log, watched) == (before, None, [])


def test_a_fifth_player_is_refused():
    with pytest.raises(IllegalMove, match="full"):
        sit(*map(Player, NAMES)).submit(Join("Eve"))
