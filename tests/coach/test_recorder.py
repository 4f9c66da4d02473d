"""Every round reaches the receipts exactly once."""

from concurrent.futures import Future

import pytest

from blackjack_game.coach import receipt_words, trouble, weak_spots
from blackjack_game.coach.index_keeper import IndexKeeper
from blackjack_game.coach.receipt_sums import live_views
from blackjack_game.coach.recorder import LEDGER, RoundRecorder
from blackjack_game.engine import Card, Move, Phase, Round
from blackjack_game.engine.view import DoubleForLess
from blackjack_game.odds import house_edge
from blackjack_game.odds.coach import Level
from blackjack_game.odds.side_bets import side_bet_edge
from blackjack_game.odds.worker import Calculator, WorkerDied
from blackjack_game.sitting.log import AddHand, Clear, Deal, Log, Player
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table
from blackjack_game.storage.store import Store

FIVE_CARD = Table.built_in("five-card")
TWENTY = "KS 6D QH 9C KD "


class Launch:
    """The game without its window."""

    def __init__(self, folder, calculator=None):
        self.store = Store(folder)
        calculator = calculator or Calculator(inline=True)
        self.books = RoundRecorder(self.store, calculator, IndexKeeper(self.store, calculator))

    def sit(self, table=FIVE_CARD, names=("Ann",), cards=None, level=Level.BASIC, log=None):
        log = log or Log(table, 7, tuple(map(self.store.player, names)))
        stack = cards and map(Card.parse, cards.split())
        self.sitting = Sitting(log, self.store.journal(log), cards=stack)
        self.books.open_table()
        self.sitting.watchers.append(lambda step: self.books.note(step, level))
        return self

    def play(self, moves="", bet=1000):
        """Stands once `moves` run out."""
        sitting, left = self.sitting, list(map(Move, moves.split()))
        if sitting.view.phase is Phase.BETTING:
            sitting.submit(Deal((bet,) * len(sitting.lineup)))
        while sitting.view.moves:
            idle = Move.STAND if Move.STAND in sitting.view.moves else Move.DECLINE
            sitting.submit(left.pop(0) if left else idle)
        sitting.submit(Clear())

    def career(self, name="Ann"):
        while self.books.behind:
            self.books.update(60)
        return self.books.career(name)


@pytest.fixture
def launch(tmp_path):
    running = []

    def start(calculator=None):
        if running:
            running.pop().store.close()
        running.append(Launch(tmp_path, calculator))
        return running[0]

    yield start
    running.pop().store.close()


def test_the_parts_add_up_to_what_the_bankroll_did(launch):
    game = launch().sit(names=("Ann", "Ben"))
    for _ in range(25):
        game.play()
    for name in ("Ann", "Ben"):
        tally = game.career(name)
        assert (tally.rounds, tally.bets) == (25, 25_000)
        assert sum(tally.split) == tally.net == game.store.account(name).career.net
        assert tally.split.edge == -round(25_000 * house_edge(FIVE_CARD.rules))
        assert tally.split.moves < 0 < tally.accuracy < 1


def test_rounds_that_a_quit_left_ungraded_are_added_at_the_next_launch_and_only_then(launch):
    game = launch().sit()
    game.play()
    game.career()
    game.play()
    game.play()
    assert game.books.career("Ann").rounds == 1
    assert launch().career().rounds == 3
    assert launch().career().rounds == 3


def test_a_crash_between_the_tally_and_the_ledger_counts_nothing_twice(launch):
    game = launch().sit()
    game.play()
    before = game.store.get(LEDGER)
    tally = game.career()
    game.store.put(LEDGER, before)
    assert launch().career() == tally


def test_a_resumed_round_counts_once_and_its_visit_goes_on(launch):
    game = launch().sit()
    game.play()
    game.sitting.submit(Deal((1000,)))
    game = launch()
    game.sit(log=game.store.open_log()).play()
    assert game.career().rounds == game.books.visit(game.sitting.players[0]).rounds == 2


def test_a_new_visit_starts_from_nothing_even_while_the_last_is_being_added(launch):
    game = launch().sit()
    game.play()
    game.play()
    game.sit(cards="AS 9D KS 7C")
    assert game.books.visit(game.sitting.players[0]).rounds == 0
    game.play()
    assert game.career().rounds == 3
    assert game.books.visit(game.sitting.players[0]).net == 1000


def test_the_three_costliest_mistakes_are_kept_and_replay_after_a_launch(launch):
    game = launch().sit(cards=TWENTY * 4)
    for bet in (2000, 500, 4000, 1000):
        game.play("hit", bet)
    game.career()
    mistakes = launch().career().mistakes
    assert [mistake.record.seats[0].bet for mistake in mistakes] == [4000, 2000, 1000]
    worst = mistakes[0]
    assert (worst.move, worst.best, worst.view().hand.total) == (Move.HIT, Move.STAND, 20)
    assert worst.record.play().view.seats[0].net == -4000


def test_a_mistake_at_the_table_is_kept_for_practice(launch):
    game = launch().sit(cards=TWENTY)
    game.play("hit")
    game.career()
    spots = weak_spots.recall(game.store, "Ann").at(FIVE_CARD)
    assert list(spots) == [weak_spots.Spot("five-card", (10, 10), 6)]


def test_a_rename_keeps_the_round_and_a_deleted_player_stays_deleted(launch):
    game = launch().sit(names=("Ann", "Ben"))
    game.play()
    game.store.rename("Ann", "Anna")
    game.store.delete("Ben")
    assert game.career("Anna").rounds == 1
    assert [account.name for account in game.store.accounts()] == ["Anna"]


def test_playing_for_fun_counts_moves_and_no_money(launch):
    game = launch().sit(FIVE_CARD.played_for_fun(True), cards=TWENTY)
    game.play("hit")
    tally = game.career()
    assert (tally.accuracy, len(tally.mistakes), any(tally.split)) == (0, 1, False)


def test_a_shared_pot_is_neither_graded_nor_called_luck(launch):
    game = launch().sit(Table.built_in("game-21"), ("Ann", "Ben"), "KS 9H 9D QH 9S 8C")
    game.play()
    tally = game.career()
    assert (tally.accuracy, tally.split.luck, tally.split.pots) == (None, 0, 2000)


def test_a_double_that_the_bankroll_cannot_cover_has_its_own_line(launch):
    vegas = Table.built_in("vegas")
    log = Log(vegas, 0, (Player("Ann", 10_000),))
    game = launch().sit(vegas, cards="6S 6D 5H 9C KD 7S", log=log)
    game.play("hit", 10_000)
    split = game.career().split
    assert split.edge == -33
    assert split.short < -3000 and split.moves == 0


def test_a_round_is_tried_again_after_the_calculator_fails(launch):
    class FailsOnce(Calculator):
        failed = False

        def submit(self, fn, *args):
            if self.failed:
                return super().submit(fn, *args)
            self.failed, future = True, Future()
            future.set_exception(WorkerDied())
            return future

    game = launch(FailsOnce(inline=True)).sit()
    game.play()
    assert game.career().rounds == 1


def test_the_shoe_before_a_resumed_rounds_first_moves_is_worked_back(launch):
    game = launch().sit(Table.built_in("vegas"), cards=TWENTY + "2S 6D 3H 9C 4D 5S KD")
    game.play()
    steps = []
    game.sitting.watchers.append(steps.append)
    game.play("hit hit stand")
    moves = [step for step in steps if isinstance(step.entry, Move)]
    views = live_views(moves[-1].record, [moves[-1].before.unseen])
    assert [view.unseen for view in views] == [step.before.unseen for step in moves]


def test_side_bets_have_a_line_for_their_average_cost_and_the_rest_of_them_is_luck(launch):
    strip = Table.built_in("strip")
    game = launch().sit(strip, cards="KS 9D KS QC")
    game.sitting.submit(Deal((1000,), ((("perfect-pairs", 500),),)))
    game.play()
    items = {item.name: item.cents for item in receipt_words.items(game.career())}
    assert items["Side bets"] == -round(500 * side_bet_edge(strip.rules, "perfect-pairs")) == -31
    assert items["House edge"] == -round(1000 * house_edge(strip.rules))
    assert sum(items.values()) == 1000 + 25 * 500


def test_further_hands_are_all_on_their_players_one_receipt(launch):
    game = launch().sit(Table.built_in("vegas"))
    game.play()
    game.sitting.submit(AddHand(game.sitting.players[0].id))
    game.play()
    tally = game.career()
    assert (tally.rounds, tally.bets) == (2, 3000)
    assert sum(tally.split) == game.sitting.players[0].bankroll - 100_000
    assert game.books.visit(game.sitting.players[0]) == tally


def test_a_double_for_less_reaches_the_receipt(launch):
    game = launch().sit(Table.built_in("vegas"), cards="6S 6D 5H KC 9D QC")
    game.sitting.submit(Deal((1000,)))
    game.sitting.submit(DoubleForLess.of(500))
    game.play()
    (mistake,) = game.career().mistakes
    assert receipt_words.told(mistake).choice == "You chose Double for $5; Double was best."


ONE_DECK = Table("Mine", Table.built_in("vegas").rules.changed({"decks": 1, "max_split_hands": 1}))
LOW_CARDS, TWELVE = "2S 6D 3H 4C 4D 5S 6H 5D 2H ", "10S 3D 2C 9C 10H "


@pytest.mark.parametrize("level", [Level.INDICES, Level.COUNTER])
def test_a_count_mistake_has_its_count_and_its_real_shoe_and_returns_in_practice(launch, level):
    game = launch().sit(ONE_DECK, cards=LOW_CARDS + TWELVE, level=level)
    game.play("hit hit hit")
    game.play("hit", 6000)
    game.career()
    game = launch()
    mistake = game.career().mistakes[0]
    told = receipt_words.told(mistake)
    assert told.choice == "You chose Hit; at a true count of +13.0, Stand was best."
    assert told.cost == "−$4.13"
    view = Round(ONE_DECK.rules, mistake.shoe(), mistake.record.seats).view
    assert (view.cards_left, view.discarded, view.unseen) == (39, 9, mistake.unseen)
    spot = weak_spots.Spot("Mine", (2, 10), 3, true_count=13, system="hi-lo")
    assert spot in weak_spots.recall(game.store, "Ann").at(ONE_DECK)


@pytest.mark.parametrize(
    ("level", "bet", "lines"),
    [
        (Level.BASIC, 1000, {"Count plays"}),
        (Level.BASIC, 6000, {"Betting", "Count plays"}),
        (Level.INDICES, 1000, {"Betting", "Count plays"}),
    ],
)
def test_the_shoe_is_luck_only_for_a_flat_bettor_at_basic(launch, level, bet, lines):
    game = launch().sit(ONE_DECK, cards=LOW_CARDS + TWELVE, level=level)
    game.play("hit hit hit")
    game.play("stand", bet)
    tally = game.career()
    items = {item.name: item.cents for item in receipt_words.items(tally)}
    assert items.keys() - {"House edge", "Your moves", "Luck"} == lines
    assert min(items[line] for line in lines) > 0
    assert sum(items.values()) == tally.net


def test_every_mistake_is_added_to_its_cell_once_and_the_latest_hands_are_kept(launch):
    game = launch().sit(cards=TWENTY * 4 + "KS 6D 9H 9C KD")
    for bet in (2000, 500, 4000, 1000, 500):
        game.play("hit", bet)
    cost = game.career().cost
    nineteen, twenty = launch().books.troubles("Ann")["five-card"].troubles
    assert (nineteen.cell.hand.total, nineteen.times, twenty.times) == (19, 1, 4)
    assert [hand.record.seats[0].bet for hand in twenty.hands] == [1000, 4000, 500]
    assert nineteen.cost + twenty.cost == pytest.approx(cost)


def test_the_oldest_cells_keep_their_sums_when_their_hands_go(launch, monkeypatch):
    monkeypatch.setattr(trouble, "MOST_HANDS", 1)
    game = launch().sit(cards=TWENTY + "KS 6D 9H 9C KD")
    game.play("hit")
    game.play("hit")
    game.career()
    kept = game.books.troubles("Ann")["five-card"].troubles
    assert [(each.times, len(each.hands)) for each in kept] == [(1, 1), (1, 0)]
