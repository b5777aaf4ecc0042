"""Checks OIDC bearer and ID tokens, and reads from them who is calling."""

import time
from typing import Any

import jwt

from radstat_server.service import status
from radstat_server.service.issuer import IssuerKeys
from radstat_server.service.settings import Settings

Holder = tuple[str, str, frozenset[str]]  # The caller's name, `sub`, and groups and roles.

_BEARER, _SIGN_IN = "bearer token", "sign-in"
_REFUSALS: dict[type, tuple[str, str]] = {
    jwt.ExpiredSignatureError: ("EXPIRED", "has expired"),
    jwt.ImmatureSignatureError: ("NOT_YET_VALID", "is not valid yet"),
    jwt.InvalidAudienceError: ("AUDIENCE", "is for another audience"),
    jwt.InvalidIssuerError: ("ISSUER", "is from another issuer"),
    jwt.InvalidAlgorithmError: ("ALGORITHM", "is not signed with an accepted algorithm"),
    jwt.InvalidKeyError: ("KEY_UNKNOWN", "is not signed with a key of the issuer"),
    jwt.InvalidSignatureError: ("SIGNATURE", "is not signed with a key of the issuer"),
    jwt.MissingRequiredClaimError: (
        "CLAIM_MISSING",
        "lacks one of the claims iss, aud, exp and sub",
    ),
}


def _refused(kind: str, reason: str, fault: str) -> status.CallFailed:
    return status.failed("UNAUTHENTICATED", f"TOKEN_{reason}", f"The {kind} {fault}.")


def _claim(claims: Any, path: str) -> Any:
    """A claim by its name, in which a dot may also lead into an object: realm_access.roles."""
    if not isinstance(claims, dict):
        return None
    if path in claims:
        return claims[path]
    outer = max((name for name in claims if path.startswith(f"{name}.")), key=len, default=None)
    return None if outer is None else _claim(claims[outer], path.removeprefix(f"{outer}."))


def _texts(claim: Any) -> list[str]:
    values = claim if isinstance(claim, list) else [claim]
    return [value for value in values if isinstance(value, str)]


class Tokens:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.keys = IssuerKeys(settings)

    async def bearer(self, token: str) -> Holder:
        claims = await self._claims(token, self._settings.oidc_audience, _BEARER)
        return self._holder(claims, _BEARER)

    async def signed_in(self, token: str) -> Holder:
        return self._holder(await self._id_claims(token), _SIGN_IN)

    async def check_nonce(self, token: str, nonce: str) -> None:
        if (await self._id_claims(token))["nonce"] != nonce:
            raise _refused(_SIGN_IN, "NONCE", "belongs to another attempt")

    async def _id_claims(self, token: str) -> dict[str, Any]:
        """Those of an ID token that was issued to the page."""
        client = self._settings.oidc_client_id
        claims = await self._claims(token, client, _SIGN_IN)
        # One that names further audiences must say to which of them it was issued.
        parties = [claims["azp"]] if "azp" in claims else _texts(claims["aud"])
        if parties != [client] or "nonce" not in claims:
            raise _refused(_SIGN_IN, *_REFUSALS[jwt.InvalidAudienceError])
        return claims

    async def _claims(self, token: str, audience: str | None, kind: str) -> dict[str, Any]:
        try:
            return await self._verified(token, audience)
        except (jwt.PyJWTError, UnicodeError) as error:
            fault = _REFUSALS.get(type(error), ("MALFORMED", "is malformed"))
            raise _refused(kind, *fault) from None

    def _holder(self, claims: dict[str, Any], kind: str) -> Holder:
        naming = self._settings.oidc_caller_claims
        names = (_claim(claims, path) for path in naming)
        name = next((name for name in names if name and isinstance(name, str)), None)
        if name is None:
            fault = f"lacks a name in the claim {' or '.join(naming)}"
            raise _refused(kind, "CLAIM_MISSING", fault)
        lists = (_texts(_claim(claims, path)) for path in self._settings.oidc_group_claims)
        return name, claims["sub"], frozenset().union(*lists)

    async def _verified(self, token: str, audience: str | None) -> dict[str, Any]:
        header = jwt.get_unverified_header(token)
        if header.get("alg") not in self._settings.oidc_algorithms:
            raise jwt.InvalidAlgorithmError
        key = await self.keys.find(header.get("kid"))
        if not self.keys.usable:
            message = "The server has no key of the token issuer; tell whoever runs it."
            raise status.failed("UNAVAILABLE", "NO_ISSUER_KEYS", message)
        if key is None:
            raise jwt.InvalidKeyError
        claims = jwt.decode(
            token,
            key,
            algorithms=self._settings.oidc_algorithms,
            issuer=self._settings.oidc_issuer,
            audience=audience,
            leeway=self._settings.oidc_clock_skew_seconds,
            # An issuer's clock that runs ahead would make `iat` refuse every fresh token.
            options={"require": ["iss", "aud", "exp", "sub"], "verify_iat": False},
        )
        # The leeway is for `nbf` alone: a caller can renew an old token, but not a fresh one.
        if int(claims["exp"]) <= time.time():
            raise jwt.ExpiredSignatureError
        return claims
