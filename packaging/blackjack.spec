# Builds dist/blackjack/ (one folder), dist/blackjack-onefile and, on macOS, dist/Blackjack.app.
# With `-- --for-debian` it builds only the folder, without the libraries that Debian has.
# See docs/executables.md. PyInstaller runs this file, and provides the names that it lacks.

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

import fontpkg_bungee
import fontpkg_fira_sans

from blackjack_game import __version__
from tools import icons, licences

PACKAGE = ROOT / "blackjack_game"
WORK, DIST = Path(workpath), Path(DISTPATH)
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
FOR_DEBIAN = "--for-debian" in sys.argv
SOURCES = sorted(PACKAGE.rglob("*.py"))
CODE = "\n".join(path.read_text(encoding="utf-8") for path in SOURCES)

# What Python, numpy and pygame can import, and the game never asks them for.
UNUSED = """
    PIL setuptools pkg_resources cffi yaml tkinter unittest doctest pdb pydoc asyncio ssl
    bz2 lzma readline curses xml xmlrpc http ftplib tarfile
    numpy.random numpy.fft numpy.polynomial numpy.testing numpy.f2py numpy.distutils
    pygame.camera pygame.freetype pygame.ftfont pygame._freetype pygame.midi pygame.pypm
""".split()
for module in UNUSED:
    name = re.escape(module).replace("numpy", "(numpy|np)")
    if re.search(rf"^\s*(import|from) {name}\b" + (rf"|\b{name}\." * ("." in module)), CODE, re.M):
        sys.exit(f"The game now uses {module}: take it out of UNUSED in {SPEC}")

# The machine's graphics drivers need the machine's own, newer copies of these.
LEFT_TO_LINUX = ("libstdc++.so", "libgcc_s.so")

FONTS = [
    (str(font), f"{family.__name__}/files")
    for family in (fontpkg_bungee, fontpkg_fira_sans)
    for font in (family.ROOT / "files").iterdir()
    if font.stem in CODE
]
CATALOGUES = [
    (str(path), str(path.parent.relative_to(ROOT))) for path in (PACKAGE / "locale").rglob("*.mo")
]

found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    # Commands are imported by name, and the worker finds its functions by name.
    hiddenimports=[
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for path in SOURCES
    ],
    datas=[
        (str(ROOT / "sprites"), "blackjack_game/sprites"),
        (str(ROOT / "sounds"), "blackjack_game/sounds"),
        *FONTS,
        *CATALOGUES,
    ],
    excludes=UNUSED,
)
if FOR_DEBIAN:
    found.exclude_system_libraries()


def stripped(name, source, kind):
    """A Python built from source carries debugging symbols. A wheel's libraries stay whole."""
    if sys.platform != "linux" or not re.search(r"libpython|lib-dynload", source):
        return name, source, kind
    copy = WORK / Path(source).name
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind


binaries = [stripped(*each) for each in found.binaries if not each[0].startswith(LEFT_TO_LINUX)]
notices = licences.write(WORK / "LICENSES.txt", [name for name, _, _ in binaries])
# pygame's fallback font is under the GPL, and the game never uses it.
datas = [each for each in found.datas if Path(each[0]).name != "freesansbold.ttf"]
datas += [(notices.name, str(notices), "DATA")]
code = PYZ(found.pure)
# 1024 pixels is the largest that macOS shows, and its icons leave a tenth free on each side.
icon = str(icons.write_icon(WORK / "blackjack.png", 1024, margin=100 if MACOS else 0))

details = {"console": not (WINDOWS or MACOS), "upx": False}
if WINDOWS or MACOS:
    details["icon"] = icon
if WINDOWS:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    labels = {
        "ProductName": "Blackjack Arcade",
        "FileDescription": "Blackjack Arcade",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": "The Blackjack Arcade authors, MIT licence",
    }
    english = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in labels.items()])
    details["version"] = info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([english]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])]),
        ],
    )

launcher = EXE(code, found.scripts, exclude_binaries=True, name="blackjack", **details)
folder = COLLECT(launcher, binaries, datas, name="blackjack", upx=False)
if not FOR_DEBIAN:
    EXE(code, found.scripts, binaries, datas, name="blackjack-onefile", **details)
if MACOS:
    BUNDLE(
        folder,
        name="Blackjack.app",
        icon=icon,
        version=__version__,
        bundle_identifier="game.blackjack.arcade",
    )

shutil.copy(notices, DIST)
shutil.copy(notices, DIST / "blackjack")
shutil.copy(icon, DIST / "blackjack")
