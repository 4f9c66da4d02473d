"""The settings for sight, speech, motion, time and the stick."""

from blackjack_game.i18n import N_, _
from blackjack_game.menus.settings_form import SettingsForm
from blackjack_game.ui.widgets import Widget, switch

TEXT_SIZES = (100, 125, 150)
_SPEECH_RATES = (75, 100, 125, 150, 200, 250)


class Accessibility(SettingsForm):
    fixed_title = N_("Accessibility")

    def rows(self) -> list[Widget]:
        speech = self.ctx.speech
        sensitivities = {"low": _("Low"), "normal": _("Normal"), "high": _("High")}
        return [
            self.percentage("text_size", _("Text size"), TEXT_SIZES),
            self.switch(
                "high_contrast", _("High contrast"), _("Bright text and outlines on black.")
            ),
            self.switch(
                "four_colour", _("Four-colour deck"), _("Each suit has a colour of its own.")
            ),
            self.switch(
                "reduced_motion", _("Reduced motion"), _("No shake, sparks or flashing lights.")
            ),
            self.switch(
                "decision_clock", _("Time limits"), _("Off gives you all the time that you need.")
            ),
            self.choice(
                "stick_sensitivity",
                _("Stick sensitivity"),
                sensitivities,
                _("High needs only a small tilt. Low ignores a shaky hand."),
            ),
            switch("speech", _("Speech"), speech.on, speech.switch, speech.keys()),
            self.percentage("speech_rate", _("Speech rate"), _SPEECH_RATES),
            self.volume("speech_volume", _("Speech volume")),
        ]
