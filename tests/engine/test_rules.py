import pytest

from blackjack_game.engine import TABLES, Rules, RulesError

SHEET = """
rule                vegas  downtown  riviera  five-card  game-21  first-to-21
decks               6      2         6        1          1        1
penetration         0.75   0.6       0.75     0.0        0.0      0.0
dealer_stands_on    17     17        17       17         16       17
dealer_hits_soft17  False  True      False    False      False    False
dealer_peeks        True   True      False    True       False    False
blackjack_pays      1.5    1.5       1.5      1.0        1.0      1.0
double_on           any    any       9-11     none       none     none
double_after_split  True   True      True     False      False    False
max_split_hands     4      4         2        1          1        1
resplit_aces        False  True      False    False      False    False
late_surrender      True   False     False    False      False    False
insurance           True   True      True     False      False    False
ties                push   push      push     dealer     dealer   push
charlie             0      0         0        5          5        0
dealer_charlie      False  False     False    True       True     False
on_21               stand  stand     stand    choose     stand    win
showdown            each   each      each     each       best     each
min_bet             5      5         5        5          5        5
max_bet             500    500       500      500        500      0
"""


def test_the_six_tables_have_their_published_rules():
    keys, *columns = zip(*map(str.split, SHEET.strip().splitlines()), strict=True)
    published = {name: dict(zip(keys[1:], values, strict=True)) for name, *values in columns}
    assert published == {
        name: {key: str(value) for key, value in rules.as_dict().items()}
        for name, rules in list(TABLES.items())[:6]
    }


@pytest.mark.parametrize(
    ("table", "unlike_vegas"),
    [
        ("strip", "dealer_hits_soft17=yes blackjack_pays=6:5 late_surrender=no"),
        ("london", "hole_card=no dealer_peeks=no late_surrender=no"),
        (
            "spanish-21",
            "tens=no on_21=win double_cards=any resplit_aces=yes split_aces=play rescue=yes "
            "bonus_21=yes",
        ),
        (
            "free-bet",
            "dealer_hits_soft17=yes late_surrender=no dealer_22=pushes free_doubles=yes "
            "free_splits=yes resplit_aces=yes",
        ),
        (
            "double-exposure",
            "dealer_exposed=yes blackjack_pays=1:1 ties=dealer tied_blackjack=wins double_on=9-11 "
            "double_after_split=no max_split_hands=2 insurance=no late_surrender=no",
        ),
    ],
)
def test_the_five_later_tables_have_their_published_rules(table, unlike_vegas):
    changes = dict(change.split("=") for change in unlike_vegas.split())
    assert TABLES[table] == TABLES["vegas"].changed({**changes, "side_bets": "all"})


@pytest.mark.parametrize(
    ("table", "changes", "reason"),
    [
        ("vegas", {"dealer_peeks": False}, "late_surrender needs dealer_peeks"),
        ("vegas", {"dealer_charlie": True}, "dealer_charlie needs charlie"),
        ("downtown", {"dealer_stands_on": 16}, "dealer_hits_soft17 needs dealer_stands_on 17"),
        ("vegas", {"min_bet": 501}, "max_bet 500 is below min_bet 501"),
        ("game-21", {"double_on": "any"}, "needs double_on none"),
        ("game-21", {"max_split_hands": 2}, "needs max_split_hands 1"),
        ("game-21", {"late_surrender": True, "dealer_peeks": True}, "needs late_surrender false"),
        ("game-21", {"insurance": True}, "needs insurance false"),
        ("game-21", {"dealer_peeks": True}, "needs dealer_peeks false"),
        ("game-21", {"on_21": "win"}, "needs on_21 stand or choose"),
        ("game-21", {"ties": "push"}, "needs ties dealer"),
        ("game-21", {"side_bets": "buster"}, "needs side_bets none"),
        ("vegas", {"hole_card": False}, "hole_card false needs dealer_peeks false"),
        ("vegas", {"dealer_exposed": True}, "dealer_exposed needs insurance false"),
        ("vegas", {"bonus_21": True}, "bonus_21 needs on_21 win"),
        ("free-bet", {"rescue": True}, "rescue needs free_doubles false, free_splits false"),
    ],
)
def test_a_refused_combination_gives_its_reason(table, changes, reason):
    with pytest.raises(RulesError, match=reason):
        TABLES[table].changed(changes)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"Blackjack Pays": "6 to 5"}, {"blackjack_pays": 1.2}),
        ({"DECKS": "２"}, {"decks": 2}),
        ({"max-bet": "$1,000"}, {"max_bet": 1000}),
        ({"penetration": "50%"}, {"penetration": 0.5}),
        ({"insurance": "No"}, {"insurance": False}),
        ({"double_on": "9 – 11"}, {"double_on": "9-11"}),
        ({"Early Surrender": "Not Ace"}, {"early_surrender": "not-ace"}),
        ({"early_surrender": False, "double_on": "no"}, {"double_on": "none"}),
        (
            {"dealer_22": "Push", "tied_blackjack": "win"},
            {"dealer_22": "pushes", "tied_blackjack": "wins"},
        ),
        ({"side bets": "Buster and 21 + 3"}, {"side_bets": ("21+3", "buster")}),
    ],
)
def test_rules_are_read_as_people_type_them(typed, meant):
    assert Rules().changed(typed) == Rules(**meant)


@pytest.mark.parametrize(
    "value", [0, 9, 2.5, True, None, "two", [2], 10**400, float("nan")], ids=type
)
def test_a_value_out_of_range_names_the_rule_and_what_is_allowed(value):
    with pytest.raises(RulesError, match=r"decks cannot be .{1,40}: use 1 to 8"):
        Rules(decks=value)


def test_a_misspelt_side_bet_in_a_list_is_named():
    with pytest.raises(RulesError, match="side_bets cannot be 'bustr'"):
        Rules(side_bets=["21+3", "bustr"])
