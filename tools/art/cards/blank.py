"""The blank card that faces and backs are printed on."""

from tools.art.drawing import IVORY, document, path, rect, two_way

WIDTH, HEIGHT = 250, 350
CENTRE = (WIDTH / 2, HEIGHT / 2)


def card(*printing: str) -> str:
    blank = rect(0.5, 0.5, WIDTH - 1, HEIGHT - 1, IVORY, rx=17.5)
    # The darker edge separates a card from the next in a fan. SDL blends everything between a
    # shape's leftmost and rightmost pixels, so two halves draw faster than one ring.
    half = "M126 .75H18A17.25 17.25 0 0 0 .75 18V332A17.25 17.25 0 0 0 18 349.25H126"
    edge = two_way(*CENTRE, path(half, stroke="#c4b897", stroke_width=1.5))
    return document(WIDTH, HEIGHT, blank, edge, *printing)
