"""The configuration's names, money and logo."""

import io
import struct

import pytest
from PIL import Image

from blackjack_game.kiosk import config
from blackjack_game.storage.text import MB, BadFile


@pytest.fixture
def load(tmp_path):
    def load(text, logo=b""):
        (tmp_path / "logo.png").write_bytes(logo)
        (tmp_path / "kiosk.toml").write_text(text, "utf-8")
        return config.load(tmp_path / "kiosk.toml")

    return load


def picture(kind="PNG", mode="RGB", size=(30, 20), colour="red", **options):
    file = io.BytesIO()
    Image.new("RGBA", size, colour).convert(mode).save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("written", "currency"),
    [
        *((text, "$") for text in ("0.5", "0,50", ".50", "'50c'", "50 cents", "$0.50")),
        *((text, "€") for text in ("€0.50", "0,50 €", "'0.50 EUR'", "0.5\ncurrency = euro")),
        ("CHF 0.50", "CHF"),
        ("50p\ncurrency = GBP", "£"),
    ],
)
def test_a_coin_as_people_write_it(load, written, currency):
    read = load(f"Slot 1 = {written}").config
    assert (read.slot_1, read.currency) == (0.5, currency)


def test_names_as_people_write_them(load):
    read = load("name = 7\nvenue = Joe’s  Bar #1  # ours").config
    assert (read.name, read.venue) == ("7", "Joe’s Bar #1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("slot_1 = -1", "an amount such as 0.50"),
        ("slot_1 = 0.125", "an amount such as 0.50"),
        ("slot_1 = '2 tokens'", "an amount such as 0.50"),
        ("slot_1 = '£1'\ncurrency = 'EUR'", "names € and £"),
        ("credit_price = 1", "needs a coin's value"),
        ("currency = 'doubloons'", "a sign or a code"),
        (f"venue = '{'a' * 33}'", "up to 32 characters"),
        ("logo = 'gone.png'", "logo: .*gone.png: No such file"),
        ("logo = '.'", "it is a folder"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(load, text, cause):
    with pytest.raises(BadFile, match=cause):
        load(text)


@pytest.mark.parametrize(
    "made",
    [
        *({"mode": mode} for mode in ("RGB", "RGBA", "P", "L", "LA", "1")),
        *({"kind": "JPEG", "progressive": progressive} for progressive in (False, True)),
    ],
    ids=str,
)
def test_a_logo_of_any_usual_kind_is_read(load, made):
    logo = load("logo = logo.png", picture(colour="white", **made)).logo
    assert (logo.get_size(), logo.get_at((9, 9))) == ((30, 20), (255, 255, 255, 255))


BAD_LOGOS = {
    "it is empty": lambda: b"",
    "not a PNG or JPEG": lambda: b"<svg/>",
    "the picture is damaged": lambda: picture()[:50],
    "gives no size": lambda: picture("JPEG")[:30],
    "wholly transparent": lambda: picture(mode="RGBA", colour="#0000"),
    "larger than the limit of 8 MB": lambda: picture() + bytes(8 * MB),
    "5000 by 2 pixels": lambda: picture("JPEG", size=(5000, 2)),
    "90000 by 90000 pixels": lambda: picture()[:16] + struct.pack(">II", 90000, 90000),
}


@pytest.mark.parametrize("cause", BAD_LOGOS)
def test_a_bad_or_huge_logo_is_refused_with_its_cause(load, cause):
    with pytest.raises(BadFile, match=cause):
        load("logo = 'logo.png'", BAD_LOGOS[cause]())
