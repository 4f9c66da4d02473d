"""The rooms behind the table. To add one, write its `draw`, list it here and name it in a felt."""

import json

from blackjack_game.ui.backdrop.room import AREA
from tools.art.scenery.rooms import bar, desert, penthouse, riverboat, salon
from tools.art.scenery.sheet import Sheet

_ROOMS = {
    "bar": bar.draw,
    "riverboat": riverboat.draw,
    "desert": desert.draw,
    "salon": salon.draw,
    "penthouse": penthouse.draw,
}


def files() -> dict[str, str]:
    texts = {}
    for name, draw in _ROOMS.items():
        sheet = Sheet(AREA)
        draw(sheet)
        texts[f"rooms/{name}.svg"] = sheet.svg()
        texts[f"rooms/{name}-lamps.json"] = json.dumps(sheet.lamps) + "\n"
    return texts
