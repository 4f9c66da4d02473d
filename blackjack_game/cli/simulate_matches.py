"""`simulate --matches`: whole Party matches between rivals."""

import argparse
import json

from blackjack_game.cli import options
from blackjack_game.cli.progress import with_progress
from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.party import simulation
from blackjack_game.party.setup import suits_a_match


def play_matches(args: argparse.Namespace, seed: int) -> int:
    for flag in ("rounds", "runs"):
        if getattr(args, flag) is not None:
            raise options.BadInput(f"--{flag} cannot go with --matches")
    count, rivals, table = args.matches, args.rival or [], options.table_from(args)
    if not 2 <= len(rivals) <= MAX_SEATS:
        raise options.BadInput(f"--matches needs --rival 2 to {MAX_SEATS} times, once for a seat")
    if not suits_a_match(table):
        raise options.BadInput(f"a match needs separate hands, and {table.name} plays for a pot")
    setups = (simulation.trial(rivals, table, seed, n, args.same_cards) for n in range(count))
    played = with_progress(map(simulation.play_match, setups), count)
    wins, still_open = simulation.summary(played, len(rivals))
    if args.json:
        answer = {"matches": count, "wins": wins, "open_to_the_end": still_open}
        print(json.dumps(answer | {"rivals": rivals, "seed": seed}))
        return 0
    print(f"Matches: {count:,} (seed {seed})")
    for seat, (rival, won) in enumerate(zip(rivals, wins, strict=True), 1):
        print(f"Seat {seat}, {rival}: {won:,.1f} wins ({won / count:.1%})")
    print(f"Open to the end: {still_open:,} ({still_open / count:.1%})")
    return 0
