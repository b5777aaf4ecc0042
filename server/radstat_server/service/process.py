"""What the server's processes ask of the operating system."""

import contextlib
import ctypes
import functools
import gc
import math
import mmap
import os
import platform
import sys
from pathlib import Path

# The parameters of glibc's mallopt, and of Linux's prctl.
_TRIM_THRESHOLD, _MMAP_MAX, _ARENA_MAX = -1, -4, -8
_SET_DUMPABLE = 4
_KEPT_BYTES = 2**29
_USUAL_OBJECTS_BETWEEN_COLLECTIONS = 700
_QUOTA_FILES = {"": ["cpu.max"], "cpu": ["cpu.cfs_quota_us", "cpu.cfs_period_us"]}
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def usable_processors(
    cgroup: Path = Path("/sys/fs/cgroup"), membership: Path = Path("/proc/self/cgroup")
) -> int:
    """Those that this process may run on, or the least CPU quota above it if that is less."""
    count = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    groups = {}  # By controller. Version 2 of cgroups names none.
    with contextlib.suppress(OSError):
        for line in membership.read_text().splitlines():
            _, controllers, group = line.split(":", 2)
            groups.update(dict.fromkeys(controllers.split(","), Path(group.lstrip("/"))))
    for controller, files in _QUOTA_FILES.items():
        own = groups.get(controller, Path())
        # A container may see its own group as the root, and then has none of the folders between.
        for folder in (cgroup / controller / group for group in (own, *own.parents)):
            with contextlib.suppress(OSError):
                quota, period = " ".join((folder / name).read_text() for name in files).split()
                if quota.isdecimal():
                    count = min(count, math.ceil(int(quota) / int(period)))
    return count


def reuse_freed_memory() -> None:
    """Fresh pages cost more than most sums over them."""
    if _GLIBC:
        _GLIBC.mallopt(_MMAP_MAX, 0)
        _GLIBC.mallopt(_TRIM_THRESHOLD, _KEPT_BYTES)
        # One arena, so that each thread can reuse what another has freed.
        _GLIBC.mallopt(_ARENA_MAX, 1)


def collect_garbage_as_usual() -> None:
    """The command line puts that off while modules load. What has loaded is not searched."""
    gc.freeze()
    gc.set_threshold(_USUAL_OBJECTS_BETWEEN_COLLECTIONS)


def collect_garbage_now() -> None:
    """A fit's parts refer to each other, so its arrays would pile up from call to call.

    What is left is modules and caches, and the next collection need not search those.
    """
    gc.collect()
    gc.freeze()


def return_freed_memory() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(ctypes.c_size_t(0))


@functools.cache
def _memory_figures() -> int:
    """Opened once, since a crowded server may have no descriptor to spare."""
    return os.open("/proc/self/statm", os.O_RDONLY)


def resident_bytes() -> int:
    """This process's memory. Only Linux tells."""
    if sys.platform != "linux":
        return 0
    return int(os.pread(_memory_figures(), 128, 0).split()[1]) * mmap.PAGESIZE


def forbid_core_dumps() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":
        # Linux ignores that limit when it pipes dumps to a collector, as under systemd.
        ctypes.CDLL(None).prctl(_SET_DUMPABLE, 0, 0, 0, 0)


def limit_memory(mebibytes: int) -> None:
    """Past this, allocations fail. Only Linux counts all of them."""
    if sys.platform == "linux":
        import resource

        inherited = resource.getrlimit(resource.RLIMIT_DATA)[1]
        limit = min(mebibytes << 20, sys.maxsize if inherited < 0 else inherited)
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
        # Should the whole container run short, the kernel ends this process and not the front.
        with contextlib.suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")


def silence(descriptor: int) -> None:
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, descriptor)
    os.close(nothing)
