"""A window may be dragged so small that a part of the dealer has no pixels."""

import pytest

from blackjack_game.ui.dealer.cast import CAST
from blackjack_game.ui.dealer.sheet import Warp, cut_body, cut_limb, cut_shadow


@pytest.mark.parametrize("scale", [0.0005, 0.004, 0.02])
@pytest.mark.parametrize("who", CAST)
def test_every_part_still_has_a_picture(who, scale):
    for turn in range(0, 360, 45):
        warp = Warp(-1, 0.4, 0, turn)
        for cut, part in ((cut_limb, "upper"), (cut_limb, "fore"), (cut_shadow, "hand-point")):
            assert min(cut(who, part, warp, scale, (0, 0)).image.get_size()) >= 1
    image, (_x, y) = cut_body(who, "body", Warp(), scale, (0, 400))
    assert y + image.get_height() <= max(y, 0)
