"""The server that a site names for its users, so that no call passes its audit log by mistake."""

import dataclasses
import os
import sys
import tomllib
from functools import partial
from pathlib import Path
from typing import Any

from radstat.errors import InvalidArgument
from radstat.security import Security, read_token

PRIVATE = "private"  # In place of an address.
RETRIES = 5

_FOLDER = os.environ.get("PROGRAMDATA", "C:/ProgramData") if sys.platform == "win32" else "/etc"
_SITE_FILE = Path(_FOLDER) / "radstat-client.toml"
_PATHS = ("ca", "cert", "key", "token_file")
_KINDS = {"server": str, "tls": bool, **dict.fromkeys(_PATHS, str)}


def choose(address: str | None, given: Security) -> tuple[str, Security]:
    """The address to call. The file's credentials go only to the file's own server."""
    if address is not None:
        return address, given
    if named := os.environ.get("RADSTAT_SERVER"):
        return named, given
    if not (path := os.environ.get("RADSTAT_CLIENT_CONFIG")) and not os.path.lexists(_SITE_FILE):
        return PRIVATE, given
    found = _read(Path(path or _SITE_FILE))
    address = found.pop("server")
    if token_file := found.pop("token_file", None):
        found["token"] = partial(read_token, token_file)
    if given.cert or given.key:  # They are a pair.
        found |= {"cert": None, "key": None}
    unset = {name: value for name, value in found.items() if getattr(given, name) is None}
    return address, dataclasses.replace(given, **unset)


def _read(path: Path) -> dict[str, Any]:
    """A file that cannot be used is an error, and never a reason to start a private server."""

    def fault(problem: str) -> InvalidArgument:
        return InvalidArgument(f"The settings file {path} {problem}.", "address")

    try:
        found = tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise fault(f"cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise fault(f"is not TOML: {error}") from None
    for name, value in found.items():
        if name not in _KINDS:
            raise fault(f"has the unknown setting {name!r}; it takes {', '.join(_KINDS)}")
        if not isinstance(value, _KINDS[name]) or value == "":
            raise fault(f"needs {'true or false' if name == 'tls' else 'a text'} for {name}")
    if "server" not in found:
        raise fault('lacks the line server = "HOST:PORT"')
    folder = path.absolute().parent
    return found | {n: folder / Path(found[n]).expanduser() for n in _PATHS if n in found}
