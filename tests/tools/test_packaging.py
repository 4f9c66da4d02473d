"""Quick checks of what goes into the executables and the Debian packages. `make boot` runs them."""

import os
import subprocess
import sys
from configparser import ConfigParser
from datetime import UTC, datetime
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from blackjack_game import __version__
from tools import deb, icons, licences


def test_every_library_of_this_pygame_has_a_licence():
    site = Path(pygame.__file__).parents[1]
    files = [*site.glob("pygame_ce.libs/*"), *site.glob("pygame/*.dll")]
    if not files:
        pytest.skip("the executables are built with pygame-ce's wheel")
    text, named = licences.list_libraries(map(str, files))
    assert [file.name for file in files if file.name not in text] == []
    assert {"Zlib", "FTL", "IJG"} <= named


def test_a_library_linked_into_another_is_named_and_an_unknown_one_stops_the_build():
    assert "HarfBuzz" in licences.list_libraries(["pygame/SDL2_ttf.dll"])[0]
    assert licences.list_libraries(["libcrypto.so.1.1"])[1] == {"OpenSSL"}
    assert licences.list_libraries(["libcrypto-3-x64.dll"])[1] == {"Apache-2.0"}
    with pytest.raises(licences.UnknownLibrary, match=r"libzmq\.so\.5"):
        licences.list_libraries(["libz.so.1", "libzmq.so.5"])


def test_an_icon_fills_its_square_up_to_the_margin(tmp_path):
    icon = pygame.image.load(icons.write_icon(tmp_path / "icon.png", 256, margin=25))
    assert icon.get_size() == (256, 256)
    assert icon.get_bounding_rect() == (25, 25, 206, 206)


@pytest.mark.skipif(sys.platform == "win32", reason="Debian's files")
def test_the_debian_source_is_whole_and_its_names_agree(tmp_path):
    deb.lay_out(tmp_path, datetime(2030, 1, 31, tzinfo=UTC))
    for listing in (tmp_path / "debian").glob("*.install"):
        wanted = [word for line in listing.read_text().splitlines() for word in line.split()[:-1]]
        assert [w for w in wanted if not w.startswith("game/") and not [*tmp_path.glob(w)]] == []
    about = ElementTree.parse(tmp_path / f"desktop/{deb.APP_ID}.metainfo.xml")
    assert about.find("releases/release").attrib == {"version": __version__, "date": "2030-01-31"}
    entry = ConfigParser()
    entry.read(tmp_path / "desktop" / about.findtext("launchable"), encoding="utf-8")
    assert (tmp_path / f"icons/48x48/apps/{entry['Desktop Entry']['Icon']}.png").exists()
    for script in ("debian/rules", "kiosk/blackjack-kiosk", "kiosk/screen", "kiosk/session"):
        assert os.access(tmp_path / script, os.X_OK)


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script")
@pytest.mark.parametrize("words", [[], ["45"], ["left"], ["90", "180"]])
def test_rotate_names_what_it_takes(words):
    command = ["sh", deb.ROOT / "packaging/kiosk/blackjack-kiosk", "rotate", *words]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2 and "0, 90, 180 or 270" in done.stderr
