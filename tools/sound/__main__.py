"""Write all of sounds/ again, or measure it."""

import argparse
from pathlib import Path

from blackjack_game.assets import SOUNDS
from blackjack_game.ui.audio import EFFECTS, files
from blackjack_game.ui.music import layer_file, loop_file
from tools.sound import effects, music
from tools.sound.files import write_adpcm, write_loop, write_wav
from tools.sound.pieces import ROOMS
from tools.sound.report import report


def write() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for name in EFFECTS:
        for file in files(name):
            write_wav(SOUNDS / file, effects.render(name, file))
    for room in ROOMS:
        write_room(room)


def write_room(room: str) -> None:
    loop, layer = loop_file(room), layer_file(room)
    write_loop(SOUNDS / loop, music.render_loop(effects.seeded(loop), ROOMS[room]))
    write_adpcm(SOUNDS / layer, music.render_layer(effects.seeded(layer), ROOMS[room]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument(
        "--measure", action="store_true", help="print peaks, loudness, seams and the mixer's cost"
    )
    parser.add_argument(
        "--spectrograms", type=Path, metavar="FOLDER", help="measure, and draw spectrograms there"
    )
    parser.add_argument("--room", choices=ROOMS, help="write only this room's music")
    options = parser.parse_args()
    if options.measure or options.spectrograms:
        report(options.spectrograms)
    elif options.room:
        write_room(options.room)
    else:
        write()


if __name__ == "__main__":
    main()
