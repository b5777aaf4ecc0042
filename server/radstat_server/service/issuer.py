"""The token issuer's endpoints and public keys: found, read, and kept fresh."""

import asyncio
import json
import logging
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jwt

from radstat_server.service.settings import BadSetting, Settings, web_url

log = logging.getLogger("radstat")

Keys = dict[str | None, jwt.PyJWK]

_FETCH_SECONDS = 5
# Seconds between readings of the keys: as a rule, and at the least when a token has a new key.
_FILE_PACE, _URL_PACE = (1, 0), (60, 5)


def _fetch(url: str) -> Any:
    """The JSON object at this address. No redirect is followed."""
    return jwt.PyJWKClient(url, cache_jwk_set=False, timeout=_FETCH_SECONDS).fetch_data()


def _discover(issuer: str, what: str, *names: str) -> dict[str, Any]:
    """The issuer's own description, with these addresses: OpenID Connect Discovery, section 4."""
    try:
        document = _fetch(f"{issuer.removesuffix('/')}/.well-known/openid-configuration")
        if (named := document.get("issuer")) != issuer:
            raise ValueError(f"it calls itself {named!a:.200}, and the two must be identical")
        for name in names:
            url = str(document.get(name))
            if issuer.startswith("https:") and not url.startswith("https:"):
                raise ValueError(f"its {name} does not start https://")
            web_url(url)
        return dict(document)
    except Exception as problem:
        raise BadSetting(f"cannot discover the {what} of `oidc_issuer`: {problem}") from None


@dataclass(frozen=True)
class Endpoints:
    authorization: str
    token: str
    takes_basic: bool  # A client's secret goes in a header, and not in the form.


def endpoints(settings: Settings) -> Endpoints:
    names = ("authorization_endpoint", "token_endpoint")
    found = _discover(str(settings.oidc_issuer), "endpoints", *names)
    ways = found.get("token_endpoint_auth_methods_supported") or ["client_secret_basic"]
    return Endpoints(found[names[0]], found[names[1]], "client_secret_basic" in ways)


def client_secret(settings: Settings) -> str | None:
    """Read at each use, so that a new one needs no restart."""
    try:
        file = settings.oidc_client_secret_file
        return file.read_text("utf-8-sig").strip() if file else None
    except (OSError, ValueError):
        raise BadSetting("cannot read `oidc_client_secret_file` as text") from None


def read_keys(settings: Settings) -> Keys:
    """Those for the accepted signatures, by their IDs."""
    source = (
        settings.oidc_jwks or _discover(str(settings.oidc_issuer), "keys", "jwks_uri")["jwks_uri"]
    )
    try:
        if isinstance(source, Path):
            document = json.loads(source.read_text("utf-8-sig"))
        else:
            document = _fetch(source)
        # An issuer's error page can be JSON too, and withdraws nothing.
        if not isinstance(document, dict) or not isinstance(document.get("keys"), list):
            raise ValueError('it has no list of "keys"')
        found = jwt.PyJWKSet.from_dict(document)
        keys = {key.key_id: key for key in found.keys if key.public_key_use in ("sig", None)}
    except jwt.PyJWKSetError:  # Every key has been withdrawn.
        return {}
    except Exception as problem:  # Whatever an issuer sends, the next reading must still come.
        place = "`oidc_jwks`" if settings.oidc_jwks else "the jwks_uri of `oidc_issuer`"
        raise BadSetting(f"cannot read a key set from {place}: {problem}") from None
    if len(keys) == 1:  # A token need not name its key when there is only one.
        keys[None] = next(iter(keys.values()))
    return {
        name: key for name, key in keys.items() if key.algorithm_name in settings.oidc_algorithms
    }


def required_keys(settings: Settings) -> Keys:
    if keys := read_keys(settings):
        return keys
    raise BadSetting("the issuer has no key for the signatures in `oidc_algorithms`")


class IssuerKeys:
    def __init__(self, settings: Settings) -> None:
        """A bad file stops the start. An issuer that is down does not: it may soon be up."""
        self._settings = settings
        in_file = isinstance(settings.oidc_jwks, Path)
        self._period, self._cooldown = _FILE_PACE if in_file else _URL_PACE
        self._keys = required_keys(settings) if in_file else {}
        self._read_at = time.monotonic()
        self._reading: asyncio.Task[None] | None = None
        self._failing = False

    @property
    def usable(self) -> bool:
        return bool(self._keys)

    async def find(self, key_id: str | None) -> jwt.PyJWK | None:
        if key_id not in self._keys and time.monotonic() - self._read_at >= self._cooldown:
            await self.refresh()
        return self._keys.get(key_id)

    async def refresh(self) -> None:
        if not self._reading or self._reading.done():
            self._reading = asyncio.create_task(self._read())
        await asyncio.shield(self._reading)

    async def keep_fresh(self) -> None:
        while True:
            await asyncio.sleep(1)
            if time.monotonic() - self._read_at >= (self._period if self._keys else self._cooldown):
                await self.refresh()

    async def _read(self) -> None:
        try:
            self._keys, self._failing = await asyncio.to_thread(read_keys, self._settings), False
        except BadSetting as problem:
            if not self._failing:
                course = "keeping the token keys in use" if self._keys else "waiting for token keys"
                log.warning("%s: %s", course, problem)
            self._failing = True
        self._read_at = time.monotonic()
