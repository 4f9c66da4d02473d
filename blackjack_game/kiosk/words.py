"""Credits and times in words."""

from blackjack_game.i18n import _, ngettext, number


def credit_count(count: int) -> str:
    return ngettext("{count} credit", "{count} credits", count).format(count=number(count))


def coin_count(count: int) -> str:
    return ngettext("{count} coin", "{count} coins", count).format(count=number(count))


def price(credits: int) -> str:
    return credit_count(credits) if credits else _("Free play")


def coins_needed(count: int) -> str:
    text = ngettext("Insert {count} coin to play.", "Insert {count} coins to play.", count)
    return text.format(count=count)


def round_count(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=count)


def seconds(count: int) -> str:
    return ngettext("{count} second", "{count} seconds", count).format(count=count)


def hours_and_minutes(length: int) -> str:
    """`length` is in seconds."""
    hours, minutes = divmod(round(length / 60), 60)
    # Translators: a length of time, in hours and minutes.
    return _("{hours} h {minutes} min").format(hours=number(hours), minutes=minutes)
