"""Reads the server's certificate files, and refuses any with which handshakes would fail."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from cryptography import x509
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.x509.oid import ExtendedKeyUsageOID

from radstat_server.service.settings import BadSetting

_LEAST_RSA_BITS = 2048
_CLOCK_SKEW = timedelta(minutes=1)
_SERVER_USES = {ExtendedKeyUsageOID.SERVER_AUTH, ExtendedKeyUsageOID.ANY_EXTENDED_KEY_USAGE}


@dataclass(frozen=True)
class Identity:
    chain_pem: bytes
    key_pem: bytes
    path: tuple[x509.Certificate, ...]  # The server's own, and its issuer's if the chain has that.

    def next_to_expire(self) -> x509.Certificate:
        return min(self.path, key=_expiry)


@dataclass(frozen=True)
class Authorities:
    pem: bytes
    certificates: frozenset[x509.Certificate]

    def next_to_expire(self, now: datetime) -> x509.Certificate:
        """One that has expired counts only when no other is left."""
        valid = [authority for authority in self.certificates if _expiry(authority) >= now]
        return min(valid, key=_expiry) if valid else max(self.certificates, key=_expiry)


def _expiry(certificate: x509.Certificate) -> datetime:
    return certificate.not_valid_after_utc


def is_issued_by(certificate: x509.Certificate, issuer: x509.Certificate) -> bool:
    try:
        certificate.verify_directly_issued_by(issuer)
    except (ValueError, TypeError, InvalidSignature, UnsupportedAlgorithm):
        return False
    return True


def _certificates(pem: bytes, setting: str) -> list[x509.Certificate]:
    # The parser would skip a last certificate that is half written, and gRPC would not.
    if pem.count(b"-----BEGIN ") != pem.count(b"-----END "):
        raise BadSetting(f"`{setting}` is cut short")
    try:
        return x509.load_pem_x509_certificates(pem)
    except (ValueError, x509.InvalidVersion):
        raise BadSetting(f"`{setting}` holds no PEM certificate") from None


def _check_key(certificate: x509.Certificate, key_pem: bytes) -> None:
    try:
        key = serialization.load_pem_private_key(key_pem, password=None).public_key()
    except (ValueError, TypeError, UnsupportedAlgorithm):
        raise BadSetting("`tls_key` holds no PEM private key without a passphrase") from None
    if key != certificate.public_key():
        raise BadSetting("`tls_key` is not the key of the first certificate in `tls_cert`")
    is_usual = (isinstance(key, rsa.RSAPublicKey) and key.key_size >= _LEAST_RSA_BITS) or (
        isinstance(key, ec.EllipticCurvePublicKey)
        and isinstance(key.curve, ec.SECP256R1 | ec.SECP384R1)
    )
    # The same key is written otherwise for RSA-PSS, or with its curve spelt out.
    plain = key.public_bytes(
        serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    if not is_usual or plain not in certificate.tbs_certificate_bytes:
        raise BadSetting(
            "`tls_cert` has a kind of key that gRPC clients cannot shake hands with; use RSA of "
            f"{_LEAST_RSA_BITS} bits or more, or the named curve P-256 or P-384"
        )


def _check_use(certificate: x509.Certificate) -> None:
    for extension in certificate.extensions:
        uses = extension.value
        if isinstance(uses, x509.ExtendedKeyUsage) and _SERVER_USES.isdisjoint(uses):
            raise BadSetting("`tls_cert` is not for a server: its key usage lacks serverAuth")


def _check_dates(certificate: x509.Certificate, name: str, now: datetime) -> None:
    if _expiry(certificate) < now:
        raise BadSetting(f"{name} expired on {_expiry(certificate):%Y-%m-%d}")
    if (start := certificate.not_valid_before_utc) > now + _CLOCK_SKEW:
        raise BadSetting(f"{name} is not valid until {start:%Y-%m-%d %H:%M} UTC")


def identity(chain: bytes, key: bytes, now: datetime) -> Identity:
    own, *others = _certificates(chain, "tls_cert")
    try:
        _check_key(own, key)
        _check_use(own)
    except (
        ValueError,
        UnsupportedAlgorithm,
        x509.DuplicateExtension,
        x509.UnsupportedGeneralNameType,
    ):
        raise BadSetting("`tls_cert` holds a certificate that cannot be read") from None
    _check_dates(own, "`tls_cert`", now)
    path = [own]
    # Further up, a chain may have an expired certificate that clients find their way around.
    if issuers := [other for other in others if is_issued_by(own, other)]:
        path.append(max(issuers, key=_expiry))
        _check_dates(path[-1], "the issuer's certificate in `tls_cert`", now)
    return Identity(chain, key, tuple(path))


def authorities(pem: bytes) -> Authorities:
    return Authorities(pem, frozenset(_certificates(pem, "client_ca")))
