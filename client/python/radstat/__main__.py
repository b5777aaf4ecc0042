"""The `radstat` command as a process of its own."""

import atexit
import gc
import os
import sys

# Loading modules makes many objects and no garbage, and collecting would take a sixth of the time.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def run() -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    status = None

    @atexit.register  # The first to be registered runs last.
    def end_without_unloading_modules() -> None:
        if status is not None:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            os._exit(status)

    from radstat.cli import main

    status = main(owns_process=True)
    return status


if __name__ == "__main__":
    sys.exit(run())
