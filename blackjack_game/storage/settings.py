"""What the player has chosen in the menus."""

from dataclasses import dataclass

from blackjack_game.storage.documents import Document


@dataclass(frozen=True)
class Settings:
    """Every field has a default, so old saves gain new fields."""

    effects_volume: int = 80
    music_volume: int = 50
    speed: str = "normal"
    full_screen: bool = True
    display: int = 0
    card_back: str = "ruby"
    dealer_waits: str = "table"
    """"table" leaves it to each table; else "always" or "never"."""
    rules_offered: bool = False
    """Whether How to Play has been offered before a first game."""
    coach: str = "off"
    """Else "warn", "review" or "always"."""
    coach_level: str = "basic"
    coach_counts: bool = True
    """Not at the Basic level."""
    coach_bets: bool = False
    """The next round's edge and the spread's bet are shown before each bet."""
    count_system: str = "hi-lo"
    bet_spread: str = "1,2,4,8,12"
    """The bets, in table minimums, for true counts of 0 or less, 1, 2 and so on."""
    coach_asks: bool = False
    """For the running count, now and then."""
    text_size: int = 100
    four_colour: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    speech: bool = False
    speech_rate: int = 100
    """In percent of the voice's usual speed."""
    speech_volume: int = 100
    decision_clock: bool = True
    obvious_stands: bool = True
    """In a run, they play themselves."""
    stick_sensitivity: str = "normal"
    """Else "low" or "high"."""
    language: str = "system"


SETTINGS = Document("settings", Settings, Settings())
