"""Watches the screens and the table, and says what is new."""

from collections.abc import Callable

from blackjack_game.engine import Event, Phase, events
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.stage import Stage
from blackjack_game.scenes.table_scene import TableScene
from blackjack_game.speech import commentary
from blackjack_game.speech.commentary import sentences
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Widget


class Narrator:
    def __init__(self, ctx: GameContext, say: Callable[[str, bool], None]) -> None:
        """`say` is also told whether the line is a result."""
        self._ctx, self._say = ctx, say
        self._screen: Screen | None = None
        self._stage: Stage | None = None
        self._introduced = False
        self._known: dict[str, list[str]] = {}
        """For each source of words, what it said when it was last looked at."""
        self._told: set[str] = set()
        self._focus: str | None = None
        self._ended_with = ""
        """The last sentence since a press, which a new screen need not begin with."""

    def close(self) -> None:
        if self._stage:
            self._stage.listeners.remove(self._shown)

    def pressed(self) -> None:
        """A second try at a refused move is refused aloud again."""
        self._known.pop("complaint", None)
        self._ended_with = ""

    def follow_stage(self) -> None:
        if (stage := self._ctx.scenes.stage) is not self._stage:
            # A table that is set aside comes back, and must not have two listeners then.
            self.close()
            self._stage, self._known, self._introduced = stage, {}, False
            if stage:
                stage.listeners.append(self._shown)
        # While a screen covers the table, that screen is read and the table is not.
        if stage and not self._introduced and not self._ctx.scenes.stack:
            self._introduced = True
            self._say(self._table(stage), False)

    def look(self) -> None:
        self.follow_stage()
        screen = self._ctx.scenes.top
        if screen is not self._screen:
            same_table = isinstance(screen, TableScene) and isinstance(self._screen, TableScene)
            self._screen, self._focus = screen, None
            self._known = self._known if same_table else {}
        sources = self._sources(screen)
        news: list[str] = []
        for source, text in sources.items():
            old, now = self._known.get(source, []), sentences(text)
            heard = {*old, *news, *self._told}
            news += [sentence for sentence in now if sentence not in heard]
            self._known[source] = now
        if "focus" in sources:
            self._told.clear()
        if news := news[1:] if news[:1] == [self._ended_with] else news:
            self._ended_with = news[-1]
            self._say(" ".join(news), False)

    def everything(self) -> str:
        screen, stage = self._ctx.scenes.top, self._stage
        self._focus = None
        parts = list(self._sources(screen).values())
        if isinstance(screen, TableScene) and stage:
            view = stage.view
            seats = commentary.hands(view, stage.stakes, everyone=True)
            parts = [commentary.dealer(view), seats, *parts, commentary.shoe(view)]
        others = [w for w in screen.widgets if w.id != screen.focus and w.refusal is None]
        parts += map(self._named, others)
        return " ".join(sentence for part in parts for sentence in sentences(part))

    def describe(self, widget: Widget) -> str:
        named = self._named(widget)
        parts = [named, "" if widget.about in named else widget.about]
        if widget.refusal is not None:
            parts[1:1] = _("Not available."), widget.refusal
        return "\n".join(parts)

    def _sources(self, screen: Screen) -> dict[str, str]:
        sources = {"complaint": screen.complaint}
        if isinstance(screen, TableScene):
            stage = screen.stage
            if stage.busy and not stage.director.waiting:
                return sources
            sources |= {
                "dealer": stage.picture.dealer.saying,
                "content": screen.spoken(),
                "status": screen.status,
                "plugins": "\n".join(each.spoken() for each in stage.plugins),
                "moves": self._moves(screen),
            }
        else:
            about = any(widget.about == screen.status for widget in screen.widgets)
            sources |= {
                "title": _words(screen, "title"),
                "text": _words(screen, "text"),
                "content": screen.spoken(),
                "status": "" if about else screen.status,
            }
        sources["services"] = "\n".join(each.spoken() for each in self._ctx.services)
        if screen.focus != self._focus:
            self._focus = screen.focus
            self._known.pop("focus", None)
        focused = screen.widget(screen.focus)
        return sources | {"focus": self.describe(focused) if focused else ""}

    def _moves(self, scene: TableScene) -> str:
        offered = [scene.widget(move.value) for move in scene.stage.view.moves]
        usable = [widget for widget in offered if widget and widget.refusal is None]
        return "\n".join(map(self._named, usable)) if scene.stage.sitting.has_people else ""

    def _named(self, widget: Widget) -> str:
        keyed = widget.command not in (None, Command.CONFIRM)
        key = self._ctx.controls.hint(widget.command) if widget.command and keyed else ""
        if not key:
            return widget.spoken
        return _("{button}, key {key}.").format(button=widget.spoken, key=key)

    def _shown(self, event: Event) -> None:
        assert self._stage
        line = commentary.of_event(event, self._stage.stakes)
        self._say(line, isinstance(event, events.RoundEnded))
        self._told.update(sentences(line))
        # Ask the next question even if its words are the same as the last one's.
        for source in ("status", "moves", "focus"):
            self._known.pop(source, None)
        still = sentences("\n".join(each.spoken() for each in self._stage.plugins))
        self._known["plugins"] = [old for old in self._known.get("plugins", []) if old in still]

    @staticmethod
    def _table(stage: Stage) -> str:
        decor, view = stage.decor, stage.view
        parts = [decor.title, decor.subtitle, *decor.print]
        if view.phase is not Phase.BETTING:
            parts += commentary.dealer(view), commentary.hands(view, stage.stakes)
        return " ".join(sentences("\n".join(parts)))


def _words(screen: Screen, name: str) -> str:
    words = getattr(screen, name, "")
    return words if isinstance(words, str) else ""
