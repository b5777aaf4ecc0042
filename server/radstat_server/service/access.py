"""Says who a caller is, and whether they are served."""

import asyncio
from dataclasses import dataclass

from radstat_server.service import status
from radstat_server.service.origin import Origin
from radstat_server.service.settings import Settings


@dataclass(frozen=True)
class Caller:
    name: str | None = None  # None if the server asks for none.
    subject: str | None = None  # A token's `sub`, which outlasts a change of name.
    groups: frozenset[str] = frozenset()


class Gate:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.allow(settings)
        self.certificates = self.tokens = None
        # A private server starts without these modules.
        if settings.tls_cert and settings.tls_key:
            from radstat_server.service.tls import Certificates

            self.certificates = Certificates(
                settings.tls_cert, settings.tls_key, settings.client_ca
            )
        if settings.oidc_issuer:
            from radstat_server.service.tokens import Tokens

            self.tokens = Tokens(settings)

    def allow(self, settings: Settings) -> None:
        self._callers = frozenset(settings.allowed_callers)
        self._groups = frozenset(settings.allowed_groups)

    async def keep_fresh(self) -> None:
        sources = [self.certificates, self.tokens and self.tokens.keys]
        await asyncio.gather(*(source.keep_fresh() for source in sources if source))

    async def refresh(self) -> None:
        if self.certificates:
            self.certificates.refresh()
        if self.tokens:
            await self.tokens.keys.refresh()

    def trouble(self) -> str | None:
        """Why no caller at all can get in, if that is so."""
        if self.certificates and self.certificates.has_expired("tls_cert"):
            return "the server's certificate has expired"
        ways: dict[str, bool] = {}
        if self.certificates and self._settings.client_ca:
            expired = self.certificates.has_expired("client_ca")
            ways["the callers' authorities have expired"] = expired
        if self.tokens:
            ways["there is no key to check a token with"] = not self.tokens.keys.usable
        return ", and ".join(ways) if ways and all(ways.values()) else None

    async def identify(self, origin: Origin) -> Caller:
        if origin.handshake and self.certificates and self._settings.client_ca:
            return Caller(f"cert:{self.certificates.holder(origin.handshake)}")
        scheme, _, token = (origin.header("authorization") or "").partition(" ")
        if self.tokens and scheme.lower() == "bearer":
            name, subject, groups = await self.tokens.bearer(token.strip())
            return Caller(f"token:{name}", subject, groups)
        if origin.sign_in:
            return await self.signed_in(origin.sign_in)
        if self._settings.authenticates:
            wanted = "bearer token" if self.tokens else "client certificate"
            if self._settings.oidc_client_id:
                wanted += ", or a sign-in"
            message = f"This server needs a {wanted}."
            raise status.failed("UNAUTHENTICATED", "NO_CREDENTIALS", message)
        if header := self._settings.proxy_caller_header:
            if named := origin.header(header.lower()):
                return Caller(f"proxy:{named}")
            message = "The proxy did not name the caller."
            raise status.failed("UNAUTHENTICATED", "NO_CREDENTIALS", message)
        return Caller()

    async def signed_in(self, id_token: str) -> Caller:
        assert self.tokens
        name, subject, groups = await self.tokens.signed_in(id_token)
        return Caller(f"token:{name}", subject, groups)

    def check_allowed(self, caller: Caller) -> None:
        is_restricted = self._callers or self._groups
        if not is_restricted or caller.name in self._callers or caller.groups & self._groups:
            return
        reason, cause = "CALLER_NOT_ALLOWED", ""
        if self._groups and caller.groups:
            reason, cause = "GROUP_NOT_ALLOWED", ", nor any group or role in the token"
        elif self._groups and caller.subject is not None:
            reason, cause = "TOKEN_WITHOUT_GROUPS", ", whose token lists no group or role"
        message = f"This server does not serve this caller{cause}."
        raise status.failed("PERMISSION_DENIED", reason, message)
