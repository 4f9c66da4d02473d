"""Runs main.py unchanged, and after each frame writes down what it has taken in and is showing.

    python tests/watched.py REPORT.json [the game's flags]

A test then waits for the game itself, however slow the machine is.
"""

import json
import runpy
import sys
from collections import Counter
from pathlib import Path

from blackjack_game.cli import process

process.prepare()

import pygame  # noqa: E402

from blackjack_game.app import App  # noqa: E402
from blackjack_game.ui.painter import Painter  # noqa: E402

REPORT = Path(sys.argv.pop(1))
SPOTS = 12
taken = Counter()
plain_frame, plain_finish = App.frame, Painter.finish


def spots(surface):
    """Some pixels from all over the picture, to compare with what the X server shows."""
    w, h = surface.get_size()
    places = [(w * x // SPOTS, h * y // SPOTS) for x in range(1, SPOTS) for y in range(1, SPOTS)]
    return [(place, surface.get_at(place)[:3]) for place in places]


def frame(app, events, dt):
    moving = plain_frame(app, events, dt)
    taken.update(event.type for event in events)
    top = app.scenes.top
    report = {
        "presses": taken[pygame.KEYUP] + taken[pygame.MOUSEBUTTONUP],
        "ready": not top.busy,
        "paused": app.controls.bursts.over,
        "drawn": taken["drawn"],
        "seconds": app.clock.now,
        "driver": pygame.display.get_driver(),
        "showing": type(top).__name__,
        "focus": top.focus,
        "size": app.canvas.size,
        "widgets": {w.id: [n * app.canvas.scale for n in w.box.centre] for w in top.widgets},
        "texts": {w.id: w.text for w in top.widgets if hasattr(w, "text")},
        "spoken": top.spoken(),
        "spots": spots(app.window.surface),
    }
    draft = REPORT.with_suffix(".draft")
    draft.write_text(json.dumps(report))
    draft.replace(REPORT)
    return moving


def finish(painter):
    taken["drawn"] += 1
    return plain_finish(painter)


App.frame, Painter.finish = frame, finish
runpy.run_path(str(Path(__file__).parents[1] / "main.py"), run_name="__main__")
