import pytest

from blackjack_game.sitting import names


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Ann   Lee ", "Ann Lee"), ("Zoe\u0308", "Zoë"), ("Наташа", "Наташа"), ("R2D2", "R2D2")],
)
def test_a_name_is_tidied_and_kept(typed, kept):
    assert names.checked(typed) == kept


@pytest.mark.parametrize("name", ["علی\u200cرضا", "👩\u200d🚀", "\U0001fae8", "प्रिया", "王芳"])
def test_a_name_may_be_in_any_script_with_its_joiners(name):
    assert names.checked(f"\u200f{name}\u200e") == name


@pytest.mark.parametrize(
    ("saved", "typed"),
    [
        ("Işık", "IŞIK"),
        ("Işık", "ışık"),
        ("İpek", "ipek"),
        ("Ali", "ALİ"),
        ("Strauß", "STRAUSS"),
        ("Strauß", "STRAUẞ"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("Олег", "ОЛЕГ"),
        ("علی\u200cرضا", "علیرضا"),
    ],
)
def test_a_name_is_found_in_any_letter_case_and_cannot_be_taken_twice(saved, typed):
    assert names.find(typed, ["Ann", saved]) == saved
    with pytest.raises(names.BadName, match="already taken"):
        names.checked(typed, [saved])


@pytest.mark.parametrize(("one", "other"), [("Sıla", "Sila"), ("Sıla", "SİLA"), ("Zoë", "Zoe")])
def test_another_letter_makes_another_name(one, other):
    assert names.find(one, [other]) is None


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" ", "empty"),
        ("\u200c \u200d", "empty"),
        ("Ann\u202e", "can be shown"),
        ("2 1", "only digits"),
        ("A" * 13, "at most 12"),
        ("A\x1b[2J", "can be shown"),
        ("ZOE\u0308", "already taken"),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(typed, reason):
    with pytest.raises(names.BadName, match=reason):
        names.checked(typed, ["Zoë"])


def test_there_is_always_a_free_name_to_suggest():
    taken = []
    for _ in range(20):
        taken.append(names.checked(names.suggest(taken), taken))
    assert len(set(taken)) == 20
