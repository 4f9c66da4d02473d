"""What a code deals. It needs no packages, so any Python can run it as a module."""

from blackjack_game.arcade import codes
from blackjack_game.arcade.edition1 import perks
from blackjack_game.arcade.edition1.dealers import FLOORS, line_up
from blackjack_game.arcade.edition1.run import Run
from blackjack_game.engine import Shoe


def dealt_by(code):
    seed, held, lines = codes.read(code).number, (), []
    for floor in range(FLOORS):
        offer = perks.offer(seed, floor, held) if floor else ()
        held += offer[:1]
        runs = [Run(seed, floor=floor, hand=hand, perks=held) for hand in (0, 3, 6)]
        shoes = [Shoe(run.rules, run.shoe_seed) for run in runs]
        cards = [" ".join(str(shoe.draw()) for _ in range(4)) for shoe in shoes]
        lines += [" ".join([line_up(seed)[floor].key, *offer]), ", ".join(cards)]
    return "\n".join(lines)


if __name__ == "__main__":
    print(dealt_by("5X4M-H132"))
