"""python -m tools.boot [--suite bookworm] [--kvm]. It needs root, and writes in build/boot."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from blackjack_game import __version__
from tools.boot import image
from tools.boot.cabinet import DATA, Cabinet
from tools.boot.machine import Failed
from tools.boot.steps import STEPS
from tools.deb import DIST, ROOT, require, run

TOOLS = {"mmdebstrap": "mmdebstrap", "mkfs.ext4": "e2fsprogs", "qemu-img": "qemu-utils"}
TOOLS |= {"qemu-system-x86_64": "qemu-system-x86"}


def write_parcel(path: Path, packages: Sequence[Path]) -> Path:
    """A tar file with the packages in this/, and the same under a later version in next/.

    They are packed again without compression, which is slow under emulation.
    """
    with tarfile.open(path, "w") as parcel:
        for package in packages:
            with tempfile.TemporaryDirectory() as scratch:
                files, packed = Path(scratch, "files"), Path(scratch, "packed.deb")
                run("dpkg-deb", "--raw-extract", package, files)
                control = files / "DEBIAN/control"
                text = control.read_text()
                for folder, version in (("this", __version__), ("next", f"{__version__}+next")):
                    control.write_text(text.replace(f" {__version__}", f" {version}"))
                    subprocess.check_output(["dpkg-deb", "-Znone", "--build", files, packed])
                    parcel.add(packed, f"{folder}/{package.name}")
    return path


def prepare(suite: str, *, kvm: bool) -> Cabinet:
    packages = sorted(DIST.glob("blackjack*.deb"))
    if len(packages) != 2:
        sys.exit("The two packages are not in dist: run `make deb`")
    folder = ROOT / "build/boot" / suite
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    parcel = write_parcel(folder / "parcel.tar", packages)
    return Cabinet(image.system(suite, packages), folder, parcel, kvm=kvm)


def main() -> None:
    parser = argparse.ArgumentParser(description="Tries the packages on a virtual cabinet.")
    parser.add_argument("--suite", choices=("trixie", "bookworm"), default="trixie")
    parser.add_argument("--kvm", action="store_true", help="faster, where KVM works")
    args = parser.parse_args()
    if os.geteuid() or platform.machine() != "x86_64":
        sys.exit("This needs root on x86-64, to install Debian in a folder")
    require(TOOLS)
    cabinet, began = prepare(args.suite, kvm=args.kvm), time.monotonic()
    try:
        for step in STEPS:
            seen = step(cabinet)
            print(f"{time.monotonic() - began:5.0f} s  {step.__name__}: {seen}", flush=True)
    except (Failed, OSError) as error:
        sys.exit(f"{step.__name__} failed: {error}")
    finally:
        with suppress(Failed, OSError):
            cabinet.photograph("last")
            logs = cabinet.shell(f"journalctl --no-pager; cat {DATA}/logs/blackjack.log || true")
            (cabinet.folder / "logs.txt").write_text(logs, encoding="utf-8")
        cabinet.cut_power()
        print(f"Pictures and logs: {cabinet.folder}")


if __name__ == "__main__":
    main()
