"""Gives freed memory back, and keeps the garbage collector's long pauses out of animations."""

import ctypes
import gc
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 1_000_000
_DUE, _OVERDUE = 10, 100
"""Partial garbage collections since the last full one."""


def tune_for_pictures() -> None:
    if mallopt := getattr(_LIBC, "mallopt", None):
        # Else each thread gets a heap of its own, whose free space no other can use.
        mallopt(_M_ARENA_MAX, 1)
        # Large pictures are kept outside the heap, so that freeing one leaves no hole.
        mallopt(_M_MMAP_THRESHOLD, _LARGE)
        mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE)


def put_off_collections() -> None:
    """Call it once the modules are loaded. Full collections then wait for `collect_if_due`."""
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _OVERDUE)


def collect_if_due() -> None:
    """A full collection can take longer than a frame, so this is for a screen at rest."""
    if gc.get_count()[2] >= _DUE:
        gc.collect()


def trim() -> None:
    """glibc keeps freed pictures and arrays as holes in its heap until it is asked."""
    if malloc_trim := getattr(_LIBC, "malloc_trim", None):
        malloc_trim(0)
