"""Makes the disk of a minimal Debian, on which the two packages are not yet installed."""

import hashlib
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tools.deb import ROOT, run

# The agent runs the check's commands, and xdotool says where a touch landed. D-Bus brings logind,
# which acts on the power key.
_BASE = "linux-image-amd64,systemd-sysv,udev,dbus,e2fsprogs,qemu-guest-agent,xdotool"
# Unpacking every driver is slow under emulation.
_SMALL_INITRD = (
    'mkdir -p "$1/etc/initramfs-tools/conf.d" "$1/usr/share/initramfs-tools/modules.d"',
    'echo MODULES=list > "$1/etc/initramfs-tools/conf.d/small"',
    "echo virtio_pci virtio_blk ext4 crc32c_generic | xargs -n 1"
    ' > "$1/usr/share/initramfs-tools/modules.d/small"',
)


def _dependencies(packages: Sequence[Path]) -> list[str]:
    fields = [
        subprocess.check_output(["dpkg-deb", "--field", each, "Depends"], text=True)
        for each in packages
    ]
    needs = {need.strip() for field in fields for need in field.split(",")}
    return sorted(need for need in needs if not need.startswith("blackjack"))


def system(suite: str, packages: Sequence[Path]) -> Path:
    """A folder with `disk`, `vmlinuz` and `initrd.img`. It is kept until the dependencies change.

    What the packages depend on is installed here, since that is slow under emulation.
    """
    needs = shlex.join(_dependencies(packages))
    folder = ROOT / "build/boot" / f"{suite}-{hashlib.sha256(needs.encode()).hexdigest()[:8]}"
    if folder.exists():
        return folder
    draft = folder.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    root = draft / "root"
    hooks = [
        f'chroot "$1" apt-get satisfy --quiet=2 --no-install-recommends {needs} >/dev/null',
        'echo cabinet > "$1/etc/hostname"',
        'echo "/dev/vda / ext4 defaults 0 1" > "$1/etc/fstab"',
    ]
    run(
        *("mmdebstrap", "--quiet", "--mode=root", "--variant=minbase", f"--include={_BASE}"),
        *(f"--setup-hook={hook}" for hook in _SMALL_INITRD),
        *(f"--customize-hook={hook}" for hook in hooks),
        *(suite, root),
    )
    for name in ("vmlinuz", "initrd.img"):
        shutil.copy(root / name, draft)
    run("mkfs.ext4", "-q", "-d", root, draft / "disk", "4G")
    shutil.rmtree(root)
    return draft.rename(folder)
