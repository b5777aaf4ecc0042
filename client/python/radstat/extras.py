"""What the client alone lacks, and how to get it."""

import contextlib
import importlib.util
from collections.abc import Iterator

from radstat.errors import NotInstalled

_WHOLE = "install the whole of radstat with `pip install .` in its repository"


def has_server() -> bool:
    return importlib.util.find_spec("radstat_server") is not None


def need_server(purpose: str, otherwise: str = "") -> None:
    if not has_server():
        raise NotInstalled(f"{purpose}, and this is the client alone; {otherwise}{_WHOLE}.")


@contextlib.contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Around the imports of an extra's packages."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise NotInstalled(
            f"{purpose} needs {error.name}; install it with "
            f"`pip install './client/python[{extra}]'` in radstat's repository."
        ) from None
