"""A virtual PC with one core, a screen, a keyboard, a touch screen, sound and no network."""

import base64
import json
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tools.deb import run

SCREEN = 960, 540
PATIENCE = 900
"""Seconds. Without KVM, a boot takes minutes."""
# Only the first three are needed. The others shorten an emulated boot.
_KERNEL_LINE = (
    "root=/dev/vda quiet console=ttyS0 mitigations=off cryptomgr.notests audit=0 init_on_alloc=0 "
    "systemd.mask=serial-getty@ttyS0.service"
)
_TOUCH_RANGE = 0x7FFF
T = TypeVar("T")


class Failed(Exception):
    pass


def until(what: str, look: Callable[[], T | None], seconds: float = PATIENCE) -> T:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise Failed(f"waited {seconds} s for {what}")
        time.sleep(0.5)
    return found


class _Channel:
    """QEMU's monitor and its guest agent both take a line of JSON, and answer with one."""

    def __init__(self, path: Path) -> None:
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.settimeout(PATIENCE)
        until(path.name, lambda: self._socket.connect_ex(str(path)) == 0, 30)
        self._lines = self._socket.makefile("rb")

    def ask(self, command: str, arguments: dict[str, Any] | None = None) -> Any:
        request = {"execute": command, "arguments": arguments or {}}
        self._socket.sendall(json.dumps(request).encode() + b"\n")
        for line in self._lines:
            answer = json.loads(line)
            if "error" in answer:
                raise Failed(f"{command}: {answer['error']}")
            if "return" in answer:
                return answer["return"]
        raise Failed(f"the machine stopped during {command}")

    def close(self) -> None:
        self._lines.close()
        self._socket.close()


class Machine:
    def __init__(self, system: Path, folder: Path, parcel: Path, *, kvm: bool) -> None:
        """It writes only in `folder`. `parcel` is a tar file, which it sees as /dev/vdb."""
        self.folder, self._system, self._parcel = folder, system, parcel
        self._accelerator = "kvm" if kvm else "tcg"
        self._qemu: subprocess.Popen[bytes] | None = None
        self._channels: list[_Channel] = []
        self.sound = folder / "sound.wav"
        base = ("-b", system / "disk", "-F", "raw")
        run("qemu-img", "create", "-q", "-f", "qcow2", *base, folder / "disk.qcow2")

    def switch_on(self) -> None:
        # A socket's path has to be short.
        with tempfile.TemporaryDirectory() as sockets:
            self._qemu = subprocess.Popen(self._command(sockets), stdin=subprocess.DEVNULL)
            self._channels = [_Channel(Path(sockets, name)) for name in ("monitor", "agent")]
        self._monitor, self._agent = self._channels
        self._monitor.ask("qmp_capabilities")
        self._agent.ask("guest-ping")

    def _command(self, sockets: str) -> list[str]:
        options = [
            ("machine", f"q35,accel={self._accelerator}"),
            ("cpu", "Nehalem"),
            ("smp", "1"),
            ("m", "1G"),
            ("nic", "none"),
            ("display", "none"),
            ("kernel", f"{self._system}/vmlinuz"),
            ("initrd", f"{self._system}/initrd.img"),
            ("append", _KERNEL_LINE),
            ("serial", f"file:{self.folder}/console.txt"),
            ("drive", f"if=virtio,file={self.folder}/disk.qcow2"),
            ("drive", f"if=virtio,file={self._parcel},format=raw,readonly=on"),
            ("device", f"virtio-vga,xres={SCREEN[0]},yres={SCREEN[1]}"),
            ("device", "virtio-tablet"),
            ("audiodev", f"wav,id=sound,path={self.sound}"),
            ("device", "intel-hda"),
            ("device", "hda-output,audiodev=sound"),
            ("qmp", f"unix:{sockets}/monitor,server=on,wait=off"),
            ("chardev", f"socket,id=agent,path={sockets}/agent,server=on,wait=off"),
            ("device", "virtio-serial"),
            ("device", "virtserialport,chardev=agent,name=org.qemu.guest_agent.0"),
        ]
        words = [word for name, value in options for word in (f"-{name}", value)]
        # A restart ends QEMU, so that none goes unnoticed.
        return ["qemu-system-x86_64", "-nodefaults", "-no-reboot", *words]

    def cut_power(self) -> None:
        """All that the guest had not yet handed to its disk is lost."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
        for channel in self._channels:
            channel.close()

    def reboot(self) -> None:
        assert self._qemu
        with suppress(Failed, ConnectionError):
            self.shell("reboot")
        self._qemu.wait(PATIENCE)
        self.cut_power()
        self.switch_on()

    def shell(self, script: str) -> str:
        """Runs it as root, and returns what it printed."""
        command = {"path": "/bin/sh", "arg": ["-ec", script], "capture-output": True}
        started = self._agent.ask("guest-exec", command)

        def ended() -> Any:
            status = self._agent.ask("guest-exec-status", started)
            return status if status["exited"] else None

        status = until(script, ended)
        out, err = (base64.b64decode(status.get(key, "")) for key in ("out-data", "err-data"))
        if status.get("exitcode") != 0:
            raise Failed(f"`{script}` failed: {(out + err).decode(errors='replace')}")
        return out.decode().strip()

    def press(self, *chord: str) -> None:
        """By QEMU's names for keys."""
        self._monitor.ask("send-key", {"keys": [{"type": "qcode", "data": key} for key in chord]})

    def press_power_button(self) -> None:
        self._monitor.ask("system_powerdown")

    def point(self, x: float, y: float) -> None:
        """At these shares of the unturned screen's width and height."""
        axes = {"x": round(x * _TOUCH_RANGE), "y": round(y * _TOUCH_RANGE)}
        events = [{"type": "abs", "data": {"axis": a, "value": v}} for a, v in axes.items()]
        self._monitor.ask("input-send-event", {"events": events})

    def photograph(self, name: str) -> Path:
        path = self.folder / f"{name}.png"
        self._monitor.ask("screendump", {"filename": str(path), "format": "png"})
        return path
