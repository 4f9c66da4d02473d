"""The faces that a player can choose, and what speech calls them."""

from blackjack_game.i18n import N_, _

_NAMES = {
    "flapper": N_("Flapper"),
    "sailor": N_("Sailor"),
    "cat": N_("Cat"),
    "singer": N_("Singer"),
    "professor": N_("Professor"),
    "fox": N_("Fox"),
    "aviator": N_("Aviator"),
    "cowhand": N_("Cowhand"),
    "owl": N_("Owl"),
    "painter": N_("Painter"),
    "detective": N_("Detective"),
    "frog": N_("Frog"),
}
FACES = tuple(_NAMES)


def face_name(face: str) -> str:
    return _(_NAMES[face])
