"""Model-written rounds under the casino rules, with results worked out from the rules' text.

The bet is $100. Cards are in the order of the deal, and a rank alone is a club.
"""

import pytest

from blackjack_game.engine import RecordError, replay
from blackjack_game.engine.record import Record

ANN = {"name": "Ann", "bankroll": 1000, "bet": 100}


def record(table, cards, moves, seats=(ANN,)):
    name, *changes = table.split()
    return {
        "version": 2,
        "table": name,
        "rules": dict(change.split("=") for change in changes),
        "seats": list(seats),
        "cards": [card if card[-1] in "SHDC" else card + "C" for card in cards.split()],
        "moves": moves,
    }


def nets(table, cards, moves, seats=(ANN,)):
    """It also checks that the round takes every card."""
    given = record(table, cards, moves, seats)
    assert len(Record.read(given).play().transcript().cards) == len(cards.split())
    return [seat["net"] for seat in replay(given)["seats"]]


ORIGINAL = "london blackjack_takes=original"
EARLY, NOT_ACE = (f"vegas late_surrender=no early_surrender={when}" for when in ("any", "not-ace"))
ROUNDS = {
    "6:5": ("strip", "A 9 K 7", "", 120),
    "7:5": ("vegas blackjack_pays=7:5", "A 9 K 7", "", 140),
    "the Strip hits soft 17": ("strip", "10 6 8 A 2", "stand", -100),
    "a double on 8": ("vegas double_on=8-11", "5 6 3 10 K 7", "double", 200),
    "a double after a hit": ("vegas double_cards=any", "2 6 3 10 6 K 2", "hit double", 200),
    "a double for less wins": ("vegas", "6 6 5 10 K 2", "double:40", 140),
    "a double for less loses": ("vegas", "6 6 5 10 2 2", "double:1", -101),
    "no hole card: the second card is last": ("london", "10 9 6 4 10", "hit stand", 100),
    "no hole card: it is dealt after a bust": ("london", "10 9 6 K 2", "hit", -100),
    "no hole card: two naturals push": ("london", "A K Q A", "", 0),
    "no hole card: insurance waits for it": ("london", "10 A 9 K", "insure stand", 0),
    "no hole card: even money": ("london", "A A K K", "insure", 100),
    "a natural takes a split and a double": (
        "london",
        "8 K 8 3 9 10 A",
        "split double stand",
        -300,
    ),
    "original bet only, after both": (ORIGINAL, "8 K 8 3 9 10 A", "split double stand", -100),
    "original bet only, after two busts": (ORIGINAL, "8 K 8 7 K 6 Q A", "split hit hit", -100),
    "original bet only: no natural, so two busts": (
        ORIGINAL,
        "8 K 8 7 K 6 Q 9",
        "split hit hit",
        -200,
    ),
    "original bet only: a drawn 21 takes all": (ORIGINAL, "6 K 5 9 5 6", "double", -200),
    "original bet only, with a hole card": (
        "riviera blackjack_takes=original",
        "6 K 5 A 9",
        "double",
        -100,
    ),
    "early surrender against a natural": (EARLY, "10 A 6 K", "surrender", -50),
    "early surrender comes before insurance": (EARLY, "10 A 6 K", "decline insure", 0),
    "early surrender declined under a ten": (EARLY, "10 K 9 8", "decline stand", 100),
    "early surrender is a first move under a 9": (EARLY, "10 9 6 K", "surrender", -50),
    "a natural is not asked to surrender": (EARLY, "A K K 9", "", 150),
    "no early surrender under an ace": (NOT_ACE, "10 A 6 K", "decline", -100),
    "early surrender with no hole card": (
        "london early_surrender=not-ace",
        "10 K 6 A",
        "surrender",
        -50,
    ),
    "split aces hit": ("vegas split_aces=hit", "A 9 A 10 2 7 9", "split hit stand stand", 200),
    "split aces double": ("vegas split_aces=play", "A 9 A 10 2 7 9", "split double stand", 300),
    "22 pushes": ("vegas dealer_22=pushes", "10 6 10 10 6", "stand", 0),
    "22 pushes a drawn 21": ("free-bet", "10 6 5 10 6 6", "hit", 0),
    "23 is a bust": ("free-bet", "10 6 2 10 7", "stand", 100),
    "a free double wins": ("free-bet", "6 6 4 10 K 2", "double", 200),
    "a free double loses one bet": ("free-bet", "6 6 4 10 2 2", "double", -100),
    "a free double pushes on 22": ("free-bet", "6 6 4 10 K 6", "double", 0),
    "a soft double is paid for": ("free-bet", "A 6 6 10 10 2", "double", -200),
    "a free split loses one bet": ("free-bet", "8 K 8 K 10 9", "split stand stand", -100),
    "a free hand's bust costs nothing": ("free-bet", "8 7 8 K 10 6 K", "split stand hit", 100),
    "a free double on a free hand": ("free-bet", "8 7 8 K 9 3 9", "split stand double", 200),
    "a paid double on a free hand": ("free-bet", "4 7 4 K 3 K 4 2", "split hit stand double", -100),
    "a split of tens is paid for": ("free-bet", "K 9 Q K 7 8", "split stand stand", -200),
    "aces resplit free": ("free-bet", "A 9 A K A 9 9 2", "split split", 200),
    "a Spanish natural beats the dealer's": ("spanish-21", "A K K A", "", 150),
    "a Spanish 21 wins at once": ("spanish-21", "K 6 5 5 6", "hit", 100),
    "21 in five cards": ("spanish-21", "2 K 3 K 4 5 7", "hit hit hit", 150),
    "21 in six cards": ("spanish-21", "2 K 3 K 2 3 4 7", "hit hit hit hit", 200),
    "21 in eight cards": ("spanish-21", "2 K 2 K 2 2 3 3 3 4", "hit " * 6, 300),
    "a mixed 6-7-8": ("spanish-21", "8H K 6S K 7S", "hit", 150),
    "a suited 7-7-7": ("spanish-21", "7D K 7D K 7D", "hit", 200),
    "a 6-7-8 in spades": ("spanish-21", "6S K 7S K 8S", "hit", 300),
    "a suited 6-7-8 after a split": ("spanish-21", "7H 9 7S K 6H 8H K", "split hit stand", 100),
    "no bonus after a double": ("spanish-21", "6S K 7S K 8S", "double", 200),
    "no bonus for five doubled cards": ("spanish-21", "2 K 2 K 3 4 K", "hit hit double", 200),
    "21 on a split ace is no natural": ("spanish-21", "A 9 A K K Q", "split", 200),
    "a rescued double": ("spanish-21", "6 K 5 K 2", "double rescue", -100),
    "a rescued double for less": ("spanish-21", "6 K 5 K 2", "double:30 rescue", -100),
    "a double that is not rescued": ("spanish-21", "6 K 5 K 2", "double stand", -200),
    "a bust double has no rescue": ("spanish-21", "K 6 2 K K", "double", -200),
    "exposed: a tie loses": ("double-exposure", "10 K 9 9", "stand", -100),
    "exposed: a natural pays 1:1": ("double-exposure", "A K K 9", "", 100),
    "exposed: a tied natural wins": ("double-exposure", "A K K A", "", 100),
    "exposed: a natural ends the round": ("double-exposure", "6 A 5 K", "", -100),
    "exposed: a tied 21 loses": ("double-exposure", "10 6 5 5 6 K", "hit", -100),
}


@pytest.mark.parametrize(("table", "cards", "moves", "net"), ROUNDS.values(), ids=ROUNDS)
def test_a_round_nets(table, cards, moves, net):
    assert nets(table, cards, moves) == [net]


@pytest.mark.parametrize(
    ("table", "cards", "moves", "cause"),
    [
        ("vegas", "6 6 5 10 K 2", "double:101", "from \\$1 up to the bet"),
        ("vegas", "6 6 5 10 K 2", "double:0", "from \\$1 up to the bet"),
        ("vegas", "6 6 5 10 K 2", "double:2.5", "whole dollars"),
        ("vegas", "6 K 5 K 2", "rescue", "does not allow a rescue"),
        ("vegas double_on=8-11", "A 6 7 10", "double", "hard 8 to 11 only"),
        ("vegas split_aces=hit", "A 9 A 10 2", "split double", "a split ace to double"),
        ("free-bet", "6 6 4 10", "double:50", "this double is free"),
        ("spanish-21", "6 K 5 K 2", "double hit", "only stand or be rescued"),
        ("spanish-21", "6 K 5 K", "rescue", "a hand that has doubled"),
        ("double-exposure", "8 9 8 7 3", "split double", "a double after a split"),
        (EARLY, "10 K 6 9", "hit", "must be answered first"),
        (EARLY, "10 K 6 9", "decline surrender", "was offered before the peek"),
        (NOT_ACE, "10 A 6 9", "decline surrender", "against an ace"),
    ],
)
def test_a_move_is_refused(table, cards, moves, cause):
    with pytest.raises(RecordError, match=cause):
        replay(record(table, cards, moves))


@pytest.mark.parametrize(
    ("table", "bet", "cards", "moves", "pays"),
    [
        ("strip", "perfect-pairs", "9H 8 9H 10", "stand", 25),
        ("strip", "perfect-pairs", "9H 8 9D 10", "stand", 12),
        ("strip", "perfect-pairs", "9H 8 9S 10 9 9", "split stand stand", 6),
        ("strip", "perfect-pairs", "KH K QH K", "stand", -1),
        ("strip", "21+3", "9H 9H 9H 9", "stand", 100),
        ("strip", "21+3", "9H 10H 8H 7", "stand", 40),
        ("strip", "21+3", "9H 9S 9H 9", "stand", 30),
        ("strip", "21+3", "QH AS KD 9", "decline stand", 10),
        ("strip", "21+3", "AH 2S 3D 10 5", "stand", 10),
        ("strip", "21+3", "KH AS 2D 9", "decline stand", -1),
        ("strip", "21+3", "KH 9H 2H 9", "stand", 5),
        ("double-exposure", "21+3", "9H 10S 8H 7H", "stand", 10),
        ("strip", "lucky-ladies", "QH K QH A", "", 1000),
        ("london", "lucky-ladies", "QH K QH A", "stand", 1000),
        ("london", "lucky-ladies", "QH K QH 9", "stand", 125),
        ("strip", "lucky-ladies", "QS K QS 9", "stand", 19),
        ("strip", "lucky-ladies", "AS K 9S 9", "stand", 9),
        ("strip", "lucky-ladies", "QS K QH 9", "stand", 4),
        ("strip", "lucky-ladies", "QS K 9S 9", "stand", -1),
        ("strip", "buster", "A 6 K 10 10", "", 2),
        ("strip", "buster", "10 2 6 4 K 10 10", "hit", 2),
        ("free-bet", "buster", "10 6 10 10 6", "stand", 2),
        ("strip", "buster", "10 2 10 2 2 10 10", "stand", 4),
        ("strip", "buster", "10 2 10 2 2 2 8 10", "stand", 12),
        ("strip", "buster", "10 2 10 2 2 2 2 6 10", "stand", 50),
        ("strip", "buster", "10 2 10 2 2 2 2 2 2 2 10", "stand", 250),
        ("strip", "buster", "10 K 10 A", "", -1),
    ],
)
def test_a_side_bet_pays_its_best_line_and_counts_in_the_net(table, bet, cards, moves, pays):
    (plain,) = replay(record(table, cards, moves))["seats"]
    assert nets(table, cards, moves, [ANN | {"side_bets": {bet: 5}}]) == [plain["net"] + 5 * pays]


@pytest.mark.parametrize("amount", [0, 2.5, 101])
def test_a_side_bet_is_whole_dollars_up_to_the_main_bet(amount):
    with pytest.raises(RecordError, match="from \\$1 to the bet of \\$100"):
        replay(record("strip", "A 9 K 7", "", [ANN | {"side_bets": {"buster": amount}}]))


def test_a_short_bankroll_doubles_for_less_or_for_free():
    poor = [ANN | {"bankroll": 130}]
    assert nets("vegas", "6 6 5 10 K 2", "double:30", poor) == [130]
    assert nets("free-bet", "6 6 5 10 K 2", "double", poor) == [200]
    for move in ("double", "double:31"):
        with pytest.raises(RecordError, match="cannot cover a double"):
            replay(record("vegas", "6 6 5 10 K 2", move, poor))


def test_further_hands_draw_on_one_bankroll():
    first = ANN | {"bankroll": 300}
    seats = [first, first | {"same_bankroll": True}]
    result = replay(record("vegas", "6 6 6 5 5 10 K 2 2", "double hit stand", seats))
    assert [(seat["net"], seat["bankroll"]) for seat in result["seats"]] == [
        (200, 400),
        (-100, 400),
    ]
    with pytest.raises(RecordError, match="cannot cover a double"):
        replay(record("vegas", "6 6 6 5 5 10 K 2 2", "double double", seats))
