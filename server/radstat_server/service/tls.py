"""The server's certificate and its callers' authorities, as their files change and they age."""

import asyncio
import contextlib
import logging
import os
import ssl
import sys
import threading
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding

from radstat_server.service import pem, status
from radstat_server.service.origin import Handshake
from radstat_server.service.settings import BadSetting

log = logging.getLogger("radstat")

# Warn of expiry 30 days ahead, or in the last quarter of a short-lived certificate's life.
_LONGEST_NOTICE, _SHARE_OF_LIFE = timedelta(days=30), 1 / 4
_BETWEEN_NOTICES = timedelta(days=1)


def _now() -> datetime:
    return datetime.now(UTC)


class Certificates:
    """The last good files. Any thread may ask for a refresh."""

    def __init__(self, cert: Path, key: Path, client_ca: Path | None) -> None:
        self._cert, self._key, self._client_ca = cert, key, client_ca
        self._lock = threading.Lock()
        self.withdrawals = 0  # How often an authority has left `client_ca`.
        self.identity = pem.identity(cert.read_bytes(), key.read_bytes(), _now())
        self.authorities = pem.authorities(client_ca.read_bytes()) if client_ca else None
        self.https = self._https()
        self._problems: set[str] = set()
        self._noticed: dict[x509.Certificate, datetime] = {}

    def _https(self) -> tuple[ssl.SSLContext, int]:
        """A context for what is served over HTTPS, and the withdrawals that it knows of."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        try:
            self._load_identity(context)
            if self.authorities:
                trusted = (a.public_bytes(Encoding.DER) for a in self.authorities.certificates)
                context.load_verify_locations(cadata=b"".join(trusted))
                context.verify_mode = ssl.CERT_OPTIONAL
        except ssl.SSLError as error:
            raise BadSetting(f"TLS refuses the certificate files: {error.reason}") from None
        return context, self.withdrawals

    def _load_identity(self, context: ssl.SSLContext) -> None:
        """OpenSSL wants a file, and ours may be half written. Linux can make one in memory."""
        if sys.platform == "linux":
            with contextlib.suppress(OSError), os.fdopen(os.memfd_create("identity"), "wb") as file:
                file.write(self.identity.key_pem + b"\n" + self.identity.chain_pem)
                file.flush()
                context.load_cert_chain(f"/proc/self/fd/{file.fileno()}", password=b"")
                return
        context.load_cert_chain(self._cert, self._key, password=b"")

    def refresh(self) -> None:
        """A bad certificate of the server's own must not hold up a withdrawal, nor the reverse."""
        with self._lock:
            problems, before = set(), (self.identity, self.authorities)
            for read in (self._read_authorities, self._read_identity):
                try:
                    read()
                except (OSError, BadSetting) as problem:  # As between the writing of two files.
                    problems.add(str(problem))
            if self._problems - problems or before != (self.identity, self.authorities):
                try:
                    self.https = self._https()
                except (OSError, BadSetting) as problem:
                    problems.add(str(problem))
            for fresh in problems - self._problems:
                log.warning("keeping the certificates in use: %s", fresh)
            self._problems = problems

    def _read_identity(self) -> None:
        chain, key = self._cert.read_bytes(), self._key.read_bytes()
        if (chain, key) != (self.identity.chain_pem, self.identity.key_pem):
            self.identity = pem.identity(chain, key, _now())
            log.info("using the new certificate in `tls_cert`")

    def _read_authorities(self) -> None:
        if not (self._client_ca and (old := self.authorities)):
            return
        if (contents := self._client_ca.read_bytes()) != old.pem:
            self.authorities = pem.authorities(contents)
            if old.certificates - self.authorities.certificates:
                self.withdrawals += 1
            log.info("using the new authorities in `client_ca`")

    async def keep_fresh(self) -> None:
        while True:
            self.give_notice()
            await asyncio.sleep(1)
            await asyncio.to_thread(self.refresh)

    def _next_to_expire(self) -> dict[str, x509.Certificate]:
        found = {"tls_cert": self.identity.next_to_expire()}
        if self.authorities:
            found["client_ca"] = self.authorities.next_to_expire(_now())
        return found

    def expiries(self) -> dict[str, datetime]:
        """When the next certificate expires, for `tls_cert` and for `client_ca`."""
        due = self._next_to_expire()
        return {setting: found.not_valid_after_utc for setting, found in due.items()}

    def has_expired(self, setting: str) -> bool:
        return self.expiries()[setting] < _now()

    def give_notice(self) -> None:
        now = _now()
        for setting, certificate in self._next_to_expire().items():
            start, end = certificate.not_valid_before_utc, certificate.not_valid_after_utc
            is_near = end - now < min(_LONGEST_NOTICE, (end - start) * _SHARE_OF_LIFE)
            last = self._noticed.get(certificate)
            if is_near and (last is None or now - last >= _BETWEEN_NOTICES):
                self._noticed[certificate] = now
                verb, when = "expires" if end > now else "expired", f"{end:%Y-%m-%d %H:%M}"
                log.warning("a certificate in `%s` %s on %s UTC; renew it", setting, verb, when)

    def holder(self, handshake: Handshake) -> str:
        """Whom it names. A connection can outlast its certificate, and its authority."""
        name, expiry = _name_and_expiry(handshake.certificate)
        if expiry < _now():
            message = "The client certificate has expired."
            raise status.failed("UNAUTHENTICATED", "CERTIFICATE_EXPIRED", message)
        # The caller's intermediates are not known here, so in doubt a new handshake must decide.
        is_stale = handshake.withdrawals != self.withdrawals
        trusted = self.authorities.certificates if self.authorities else frozenset()
        if is_stale and not _is_from(handshake.certificate, trusted):
            message = "The server has withdrawn an authority, perhaps this caller's; connect again."
            raise status.failed("UNAVAILABLE", status.AUTHORITY_WITHDRAWN, message)
        return name


@lru_cache(maxsize=1024)
def _is_from(certificate_pem: bytes, authorities: frozenset[x509.Certificate]) -> bool:
    certificate = x509.load_pem_x509_certificate(certificate_pem)
    # An intermediate in the file is worth nothing once its root has gone.
    while issuer := next((a for a in authorities if pem.is_issued_by(certificate, a)), None):
        if issuer.subject == issuer.issuer:
            return True
        certificate, authorities = issuer, authorities - {issuer}
    return False


@lru_cache(maxsize=1024)
def _name_and_expiry(certificate_pem: bytes) -> tuple[str, datetime]:
    """The name is the common name, or else the first alternative name."""
    certificate = x509.load_pem_x509_certificate(certificate_pem)
    names = [part.value for part in certificate.subject if part.oid == x509.NameOID.COMMON_NAME]
    for extension in certificate.extensions:
        if isinstance(extension.value, x509.SubjectAlternativeName):
            names += [name.value for name in extension.value]
    name = str(names[0]) if names else certificate.subject.rfc4514_string()
    return name, certificate.not_valid_after_utc
