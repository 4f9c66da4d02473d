"""House edges for the menus, worked out one at a time so that a hint never queues behind six."""

from collections.abc import Iterable
from concurrent.futures import Future

from cachetools import LRUCache

from blackjack_game.engine import Rules
from blackjack_game.i18n import _, percent
from blackjack_game.odds.side_bets import side_bet_edges
from blackjack_game.odds.values import house_edge
from blackjack_game.odds.worker import Calculator, answer_of

_KEPT = 256


class Edges:
    def __init__(self, calculator: Calculator) -> None:
        self._calculator = calculator
        self._known = LRUCache[Rules, float | None](_KEPT)
        self._asked: tuple[Rules, Future[float]] | None = None
        self._side_bets = LRUCache[Rules, Future[dict[str, float]]](_KEPT)

    def of_side_bets(self, rules: Rules) -> dict[str, float]:
        """By name. Empty until they are worked out."""
        if not rules.side_bets:
            return {}
        if rules not in self._side_bets:
            self._side_bets[rules] = self._calculator.submit(side_bet_edges, rules)
        return answer_of(self._side_bets[rules]) or {}

    def poll(self, wanted: Iterable[Rules]) -> bool:
        """Call it each frame with the rules on screen. True when another edge has come in."""
        if not self._asked:
            rules = next((rules for rules in wanted if rules not in self._known), None)
            if rules is None:
                return False
            self._asked = rules, self._calculator.submit(house_edge, rules)
        rules, future = self._asked
        if not future.done():
            return False
        self._known[rules] = answer_of(future)
        self._asked = None
        return True

    def words(self, rules: Rules) -> str:
        if rules not in self._known:
            return _("House edge {share}").format(share="…")
        edge = self._known[rules]
        if edge is None:
            return _("House edge unknown")
        text = _("House edge {share}") if edge >= 0 else _("Player's edge {share}")
        return text.format(share=percent(abs(edge), 2))
