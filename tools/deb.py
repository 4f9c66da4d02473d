"""Builds the Debian packages into dist/, and checks them with lintian.

It lays out the frozen game, its icons and packaging/debian in build/deb, for dpkg-buildpackage.
"""

import shutil
import subprocess
import sys
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from blackjack_game import __version__
from tools.icons import write_icon

ROOT = Path(__file__).resolve().parents[1]
APP_ID = "game.blackjack.arcade"
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
TOOLS = {"dpkg-buildpackage": "dpkg-dev", "dh": "debhelper", "help2man": "help2man"}
TOOLS |= {"strip": "binutils", "chrpath": "chrpath", "lintian": "lintian"}
WORK, DIST = ROOT / "build/deb", ROOT / "dist"


def require(tools: dict[str, str]) -> None:
    """`tools` gives each program's Debian package."""
    if missing := [package for tool, package in tools.items() if not shutil.which(tool)]:
        sys.exit(f"Some tools are missing. On Debian or Ubuntu: apt install {' '.join(missing)}")


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    if status := subprocess.run(command, cwd=cwd).returncode:
        sys.exit(f"{command[0]} failed with status {status}")


def freeze(source: Path) -> None:
    run(
        *(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"),
        *("--workpath", WORK / "work", "--distpath", WORK / "frozen"),
        *("packaging/blackjack.spec", "--", "--for-debian"),
    )
    (WORK / "frozen/blackjack").rename(source / "game")
    (source / "game/_internal/LICENSES.txt").rename(source / "LICENSES.txt")


def lay_out(source: Path, now: datetime) -> None:
    """All but the game itself."""
    for folder in ("packaging/debian", "packaging/desktop", "packaging/kiosk", "docs", "examples"):
        shutil.copytree(ROOT / folder, source / Path(folder).name)
    shutil.copy(ROOT / "README.md", source)
    for size in ICON_SIZES:
        write_icon(source / f"icons/{size}x{size}/apps/{APP_ID}.png", size)
    (source / "icons/scalable/apps").mkdir(parents=True)
    shutil.copy(ROOT / "sprites/icon.svg", source / f"icons/scalable/apps/{APP_ID}.svg")
    for name in ("debian/changelog", "debian/copyright", f"desktop/{APP_ID}.metainfo.xml"):
        text = (source / name).read_text(encoding="utf-8")
        for mark, value in {
            "@VERSION@": __version__,
            "@DATE@": now.date().isoformat(),
            "@TIME@": format_datetime(now),
            "@LICENSE@": (ROOT / "LICENSE").read_text(encoding="utf-8").strip(),
        }.items():
            text = text.replace(mark, value)
        (source / name).write_text(text, encoding="utf-8")


def main() -> None:
    require(TOOLS)
    shutil.rmtree(WORK, ignore_errors=True)
    source = WORK / "blackjack"
    lay_out(source, datetime.now(UTC))
    freeze(source)
    # Nothing is compiled, so build-essential need not be there.
    run(
        "dpkg-buildpackage", "--build=binary", "--no-sign", "--ignore-builtin-builddeps", cwd=source
    )
    packages = sorted(WORK.glob("*.deb"))
    run("lintian", "--fail-on", "error", *packages)
    DIST.mkdir(exist_ok=True)
    # Or `apt install ./dist/*.deb` would be given two versions.
    for earlier in DIST.glob("blackjack*.deb"):
        earlier.unlink()
    for package in packages:
        print(shutil.move(package, DIST))


if __name__ == "__main__":
    main()
