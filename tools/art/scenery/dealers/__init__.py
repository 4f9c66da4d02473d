"""The seats' faces, and for each dealer a sheet that the rig cuts up, one part to a line."""

from tools.art.drawing import document
from tools.art.scenery.dealers import automaton, men, players, rivals, women
from tools.art.scenery.dealers.features import Parts

_CAST = (
    *(women.vera, women.mei, women.hazel, women.lola),
    *(men.otto, men.duke, men.nico, men.baron, automaton.cog),
)
_CELL, _ACROSS = 300, 8


def files() -> dict[str, str]:
    sheets = {f"dealers/{draw.__name__}.svg": _sheet(draw()) for draw in _CAST}
    return sheets | players.files() | rivals.files()


def _sheet(parts: Parts) -> str:
    cells = []
    for index, (name, art) in enumerate(parts.items()):
        row, column = divmod(index, _ACROSS)
        at = f"translate({column * _CELL + _CELL // 2} {(row + 1) * _CELL})"
        cells.append(f'<g id="{name}" transform="{at}">' + art.replace("\n", "") + "</g>")
    return document(_CELL * _ACROSS, _CELL * (len(parts) // _ACROSS + 2), *cells)
