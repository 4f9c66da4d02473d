"""The settings, which take effect at once and are remembered."""

from blackjack_game.i18n import LANGUAGES, N_, SYSTEM, _
from blackjack_game.menus.accessibility import Accessibility
from blackjack_game.menus.controls import ControlsPage
from blackjack_game.menus.settings_form import SettingsForm
from blackjack_game.ui import theme
from blackjack_game.ui.widgets import Button, Widget


class SettingsPage(SettingsForm):
    fixed_title = N_("Settings")

    def links(self) -> list[Widget]:
        ctx, push = self.ctx, self.ctx.scenes.push
        return [
            Button(
                "accessibility", _("Accessibility"), lambda: push(Accessibility(ctx)), theme.COOL
            ),
            *(link for feature in ctx.features for link in feature.settings_links()),
            Button("controls", _("Controls"), lambda: push(ControlsPage(ctx)), theme.COOL),
        ]

    def rows(self) -> list[Widget]:
        speeds = {
            "relaxed": _("Relaxed"),
            "normal": _("Normal"),
            "fast": _("Fast"),
            "instant": _("Instant"),
        }
        waits = {
            "table": _("As the table does"),
            "always": _("Wait for a press"),
            "never": _("By themselves"),
        }
        backs = {
            "ruby": _("Ruby"),
            "midnight": _("Midnight"),
            "emerald": _("Emerald"),
            "onyx": _("Onyx"),
        }
        window = self.choice(
            "full_screen", _("Window"), {True: _("Full screen"), False: _("Windowed")}
        )
        window.value = self.ctx.window.full_screen
        displays = {number: str(number + 1) for number in range(self.ctx.window.displays())}
        languages = {SYSTEM: _("Automatic"), **LANGUAGES}
        translated = _("The translations were written by a language model.")
        return [
            self.choice("language", _("Language"), languages, translated),
            self.volume("effects_volume", _("Effects")),
            self.volume("music_volume", _("Music")),
            self.choice("speed", _("Speed"), speeds, _("How fast cards and chips move.")),
            self.choice(
                "dealer_waits",
                _("Dealer's draws"),
                waits,
                _("Whether each of the dealer's cards waits for you."),
            ),
            self.choice(
                "obvious_stands",
                _("Obvious stands"),
                {True: _("Play themselves"), False: _("Wait for a press")},
                _("In the Arcade Run, an obvious stand plays itself."),
            ),
            self.choice("card_back", _("Card back"), backs),
            window,
            self.choice("display", _("Display"), displays, _("Which monitor the game is on.")),
        ]
