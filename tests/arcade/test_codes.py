from datetime import date, timedelta
from itertools import product

import pytest

from blackjack_game.arcade import codes
from blackjack_game.arcade.climb.editions import NEWEST, SEED_BITS, Setup
from blackjack_game.arcade.codes import BadCode, Code, Fault
from tests.arcade.edition1.pinned import dealt_by

CODE = "5X4M-H132"
NAMED = codes.read(CODE)
BOTH_EDITIONS = [Code(1, codes.seed_from(n)) for n in range(200)]
BOTH_EDITIONS += [Code.of(codes.fresh(n)) for n in range(200)]
DEALT = """\
vera
KH 9D JH 4H, 2C 9S 7H 2H, 4D AC 6S 10D
otto sudden-21 high-roller perfectionist
3H QH AS 8C, AH 4D 7C 8D, KH QC AC 6H
hazel charlie hints safety-net
6D 2H QS 4S, 10H 2D JC 7D, 10H 10D 3H 10S
lola extra-hand aces lazy-dealer
8H 4D 8D JH, 8C 9H 3D 2D, 3S JH 10H 2C
baron high-roller payday safety-net
6H AS 9D 2D, QH 4S 2D 2D, 3S JC QC 2S"""


def fault_in(text):
    with pytest.raises(BadCode) as refusal:
        codes.read(text)
    return refusal.value.fault


def test_a_code_deals_the_same_dealers_perks_and_cards_in_every_release():
    assert dealt_by(CODE) == DEALT


def test_each_day_has_its_own_run_which_is_the_same_everywhere():
    assert codes.write(Code.of(codes.daily(date(2030, 1, 31)))) == "874M-H14E"
    year = [date(2030, 1, 1) + timedelta(days) for days in range(365)]
    assert len(set(map(codes.daily, year))) == 365


def test_every_seed_survives_being_written_and_read():
    named = [Code(1, 0), Code(1, 2**27 - 1), *BOTH_EDITIONS]
    assert [codes.read(codes.write(code)) for code in named] == named


def test_a_code_of_edition_2_names_its_deck_and_stakes_and_they_do_not_make_its_cards_new():
    numbers, top = Setup(0).numbers, 2**SEED_BITS - 1
    setups = [Setup(*each) for each in product((0, top), numbers.decks, range(len(numbers.stakes)))]
    read = [codes.read(codes.write(Code.of(setup))) for setup in setups]
    assert [code.setup for code in read] == setups
    cards = {code.cards for code in read}
    assert len(cards) == 2 and not cards & {Code(1, 0).cards, Code(1, top).cards}


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", " \N{EN DASH} "),
        CODE.replace("-", "\N{MINUS SIGN}"),
        CODE.replace("-", "\N{NO-BREAK SPACE}\N{ZERO WIDTH SPACE}"),
        f"\ufeff “{CODE}”.\r\n",
        " ".join(CODE),
        "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),
    ],
)
def test_a_code_is_read_as_people_type_and_paste_it(typed):
    assert codes.read(typed) == NAMED


@pytest.mark.parametrize(
    ("meant", "typed"),
    ["0O", "0o", "1I", "1l", "1|", "Vu", "K\N{CYRILLIC SMALL LETTER KA}"],
)
def test_look_alikes_are_put_right(meant, typed):
    seed = next(code for code in BOTH_EDITIONS if meant in codes.write(code))
    assert codes.read(codes.write(seed).replace(meant, typed)) == seed


@pytest.mark.parametrize("seed", BOTH_EDITIONS[195:205])
def test_one_wrong_character_or_two_swapped_never_starts_another_run(seed):
    code = codes.tidy(codes.write(seed))
    typos = {code[:n] + other + code[n + 1 :] for n in range(8) for other in codes.ALPHABET}
    typos |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(7)}
    assert set(map(fault_in, typos - {code})) == {Fault.TYPO}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", Fault.LENGTH),
        (CODE[:-1], Fault.LENGTH),
        (CODE + "7", Fault.LENGTH),
        (CODE + " " * codes.LONGEST_INPUT, Fault.LENGTH),
        (CODE[:-1] + "€", Fault.CHARACTER),
        ("0000-0000", Fault.TYPO),
        (codes.write(Code(NEWEST + 1, 7)), Fault.NEWER),
        (codes.write(Code(2, 7 << SEED_BITS)), Fault.TYPO),
        (codes.write(Code(2, 7 << SEED_BITS + 3)), Fault.TYPO),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(text, fault):
    assert fault_in(text) is fault
