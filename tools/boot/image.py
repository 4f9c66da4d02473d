"""Makes the disk of a minimal Debian, on which the two packages are not yet installed."""

import hashlib
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tools.deb import ROOT, run

# The agent runs the check's commands. D-Bus brings logind, which acts on the power key.
_BASE = "linux-image-amd64,systemd-sysv,udev,dbus,qemu-guest-agent"
_APT = "apt-get install --yes --quiet=2 --no-install-recommends --download-only"


def system(suite: str, packages: Sequence[Path]) -> Path:
    """A folder with `disk`, `vmlinuz` and `initrd.img`. It is kept until the dependencies change.

    The machine has no network, so apt's cache holds what the packages need.
    """
    needs = [subprocess.check_output(["dpkg-deb", "--field", each, "Depends"]) for each in packages]
    folder = ROOT / "build/boot" / f"{suite}-{hashlib.sha256(b''.join(needs)).hexdigest()[:8]}"
    if folder.exists():
        return folder
    draft = folder.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    root = draft / "root"
    hooks = [
        *(f'upload "{each}" /tmp/{each.name}' for each in packages),
        f'chroot "$1" sh -c "{_APT} /tmp/*.deb && {_APT} xdotool"',
        'echo cabinet > "$1/etc/hostname"',
        'echo "/dev/vda / ext4 defaults 0 1" > "$1/etc/fstab"',
    ]
    run(
        *("mmdebstrap", "--quiet", "--mode=root", "--variant=minbase", "--skip=cleanup/apt"),
        f"--include={_BASE},e2fsprogs",
        *(f"--customize-hook={hook}" for hook in hooks),
        *(suite, root),
    )
    for name in ("vmlinuz", "initrd.img"):
        shutil.copy(root / name, draft)
    run("mkfs.ext4", "-q", "-d", root, draft / "disk", "4G")
    shutil.rmtree(root)
    return draft.rename(folder)
