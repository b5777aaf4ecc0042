"""The `radstat` command as a process of its own."""

import gc
import sys

# Loading modules makes many objects and no garbage, and collecting would take a sixth of the time.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def run() -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from radstat.cli import main

    try:
        return main(owns_process=True)
    finally:
        gc.freeze()  # Or Python would search all of it once more as it ends.


if __name__ == "__main__":
    sys.exit(run())
