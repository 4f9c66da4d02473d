"""What lies beside a bet: the house's free chip, a rescue's lifebelt, the side bets' emblems."""

from blackjack_game.engine.side_bets import BUSTER, LUCKY_LADIES, PERFECT_PAIRS, POKER
from tools.art.cards.geometry import oval
from tools.art.cards.letters import lettering
from tools.art.cards.suits import BRIGHT_GOLD, INK
from tools.art.drawing import IVORY, RED, circle, document, linear, path, place, rect, star
from tools.art.scenery.pen import line, ring, spokes
from tools.art.scenery.props import HEART

_DARK_GOLD = "#8a5a10"


def _free_chip() -> list[str]:
    """A gold coin with a toothed edge, so that it cannot be taken for money."""
    shine = (0, "#fff6c8", 1), (0.5, BRIGHT_GOLD, 1), (1, "#d8921c", 1)
    return [
        linear("gold", (-30, -40), (30, 40), *shine),
        path(star(0, 3, 47, 41, 20), _DARK_GOLD),
        path(star(0, -1, 47, 41, 20), "url(#gold)"),
        circle(0, -1, 34, _DARK_GOLD),
        circle(0, -1, 31, "#2e3aa8"),
        path(star(0, 0, 27, 11, 5), "url(#gold)"),
    ]


def _lifebelt() -> list[str]:
    return [
        line(ring(0, 0, 47), "#d9b25f", 3),
        path(oval(0, 0, 45, 45) + oval(0, 0, 25, 25), IVORY, fill_rule="evenodd"),
        line(spokes(0, 0, 24, 45, range(45, 360, 90)), RED, 19, sharp=True),
        line(ring(0, 0, 25), INK, 1.5, 0.5),
    ]


def _card(x: float, turn: float, *marks: str) -> str:
    card = rect(-17, -25, 34, 50, INK, rx=6), rect(-15, -23, 30, 46, IVORY, rx=4)
    return place(x, abs(turn) / 5, *card, *marks, turn=turn)


def _emblems() -> dict[str, tuple[str, list[str]]]:
    """Each one's colour and picture."""
    gem = path("M0-13L9 0L0 13L-9 0Z", RED)
    crown = path("M-19-14L-24-36L-11-26L0-41L11-26L24-36L19-14Z", BRIGHT_GOLD)
    three = lettering("3", 0, 0, 30, 24, INK)
    return {
        PERFECT_PAIRS: ("#1f58c8", [_card(-15, -12, gem), _card(15, 12, gem)]),
        POKER: ("#0a7a48", [_card(-19, -22), _card(19, 22), _card(0, 0, three)]),
        LUCKY_LADIES: ("#b81460", [crown, place(0, 13, path(HEART, IVORY), scale=0.56)]),
        BUSTER: (
            "#b8440c",
            [path(star(0, 0, 42, 28, 10), BRIGHT_GOLD), lettering("22", 0, 0, 28, 42, INK)],
        ),
    }


def files() -> dict[str, str]:
    pictures = {"chips/free": _free_chip(), "fx/lifebelt": _lifebelt()}
    for name, (colour, parts) in _emblems().items():
        disc = circle(0, 0, 49, IVORY), circle(0, 0, 46, colour)
        pictures[f"side-bets/{name}"] = [*disc, *parts]
    return {name: document(100, 100, place(50, 50, *parts)) for name, parts in pictures.items()}
