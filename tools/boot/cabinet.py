"""What a visitor and an operator do at the virtual cabinet, and what they can read from it."""

import base64
import io
import json
import tarfile
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from blackjack_game.engine import Phase
from blackjack_game.kiosk.paid_game import GAME, PaidGame
from blackjack_game.sitting.log import Log
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.storage import codec
from blackjack_game.storage.store import Store
from tools.boot.machine import Failed, Machine, until

DATA = "/var/lib/blackjack"
SETTINGS = "/etc/blackjack/kiosk.toml"
_FADE_IN = 4


def expect(holds: object, complaint: str) -> None:
    if not holds:
        raise Failed(complaint)


class Cabinet(Machine):
    def unit(self, name: str) -> str:
        return self.shell(f"systemctl show blackjack-kiosk --value --property {name}")

    def wait_for_game(self) -> None:
        until("the game's first frame", lambda: self.unit("ActiveState") == "active")
        time.sleep(_FADE_IN)

    def configure(self, **settings: str) -> None:
        for key, value in settings.items():
            self.shell(f"sed -i 's/^{key} = .*/{key} = {value}/' {SETTINGS}; sync")

    def books(self) -> dict[str, int]:
        books = json.loads(self.shell("blackjack-kiosk books --json"))
        counts = ("coins", "games", "credits_spent", "credits_refunded")
        return {"credits": books["credits"]} | {key: books["totals"][key] for key in counts}

    def scores(self) -> list[Any]:
        boards = json.loads(self.shell("blackjack-kiosk scores --json"))["boards"]
        return [entry for board in boards for entry in board["entries"]]

    def insert_coin(self) -> None:
        coins = self.books()["coins"]
        self.press("5")
        until("the coin to be booked", lambda: self.books()["coins"] == coins + 1, 60)

    def game(self) -> PaidGame | None:
        """The game in play, read from a copy of the save."""
        # tar complains of a file that changes while it is read.
        packed = self.shell(f"cd {DATA}; tar -cz blackjack.sqlite3* 2>/dev/null | base64")
        with tempfile.TemporaryDirectory() as folder:
            with tarfile.open(fileobj=io.BytesIO(base64.b64decode(packed))) as files:
                files.extractall(folder, filter="data")
            with closing(Store(Path(folder), look_only=True)) as store:
                return store.get(GAME)

    def table_log(self) -> Log | None:
        game = self.game()
        return codec.log_from_json(game.state["log"]) if game and game.kind == "table" else None

    def reach_mid_hand(self) -> Log:
        def in_hand() -> Log | None:
            log = self.table_log()
            if log and Sitting(log).view.phase is Phase.PLAYER_TURN:
                return log
            self.press("n")  # No insurance.
            self.press("ret")
            time.sleep(2)
            return None

        return until("a hand to be dealt", in_hand)

    def finish_hand(self) -> None:
        """Only a game that has resumed, and has the keyboard, can do this."""

        def stood() -> bool:
            log = self.table_log()
            expect(log, "the game in play is gone")
            if log and Sitting(log).view.phase is not Phase.PLAYER_TURN:
                return True
            self.press("s")
            time.sleep(1)
            return False

        until("the hand to end", stood, 120)
