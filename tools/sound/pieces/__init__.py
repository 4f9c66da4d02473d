"""The music of each room, in the notation of `tools.sound.score`."""

from tools.sound.pieces import bar, desert, penthouse, riverboat, salon

ROOMS = {
    "bar": bar.ROOM,
    "riverboat": riverboat.ROOM,
    "desert": desert.ROOM,
    "salon": salon.ROOM,
    "penthouse": penthouse.ROOM,
}
