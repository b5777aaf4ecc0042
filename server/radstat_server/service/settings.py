"""The server's settings, and the checks that they make a safe whole."""

import ipaddress
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from radstat.addresses import is_loopback
from radstat_server.limits import LIMITS
from radstat_server.service.origin import Network
from radstat_server.service.process import usable_processors

# Only those with a public key: with any other, whoever can check a token can forge one.
_ALGORITHMS = (*(f"{a}{bits}" for a in ("RS", "PS", "ES") for bits in (256, 384, 512)), "EdDSA")


class BadSetting(Exception):
    """The server cannot start. `name` in the message stands for that setting."""


def cannot_listen(address: str) -> BadSetting:
    return BadSetting(f"cannot listen on {address}; choose a free port of this host")


def _address(text: str) -> str:
    match = re.fullmatch(r"(\[[\da-fA-F:.]+\]|[\w.-]+):(\d{1,5})", text)
    if not match or int(match[2]) > 65535:
        raise ValueError("give HOST:PORT, such as 127.0.0.1:50051")
    return text


def _whole(least: int, most: int = 2**31 - 1) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise ValueError(f"give a whole number from {least:,} to {most:,}")
        return int(text)

    return parse


def _file(text: str) -> Path:
    if not Path(text).is_file():
        raise ValueError("there is no such file")
    return Path(text)


def _switch(text: str) -> bool:
    if text.lower() not in ("true", "false"):
        raise ValueError("give true or false")
    return text.lower() == "true"


def _text(text: str) -> str:
    if not text.strip():
        raise ValueError("give a value, or leave the setting out")
    return text


def _names(text: str, separator: str = ",") -> tuple[str, ...]:
    """Separated by commas, or a JSON array, whose names may have commas of their own."""
    names = json.loads(text) if text.startswith("[") else re.split(separator, text)
    if not all(isinstance(name, str) for name in names):
        raise ValueError("give a list of texts")
    # An empty list of those allowed could mean none or all.
    return tuple(_text(name).strip() for name in names or [""])


def _callers(text: str) -> tuple[str, ...]:
    kind = "(?:cert|token|proxy):"
    names = _names(text, f", *(?={kind})")
    if not all(re.match(kind, name) for name in names):
        raise ValueError("give names as the audit log has them, such as cert:pacs or token:1234")
    return names


def _networks(text: str) -> tuple[Network, ...]:
    names = _names(text)
    try:
        return tuple(map(ipaddress.ip_network, names))
    except ValueError:
        raise ValueError("give IP addresses or networks, such as 10.1.2.3 or 10.0.0.0/8") from None


def _algorithms(text: str) -> tuple[str, ...]:
    if not set(_names(text)) <= set(_ALGORITHMS):
        raise ValueError(f"choose from {', '.join(_ALGORITHMS)}")
    return _names(text)


def _url(plain: str, secure: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        url = urlsplit(text)
        if not url.netloc or url.scheme not in (secure, is_loopback(url.netloc) and plain):
            raise ValueError(f"give an address that starts {secure}://, or {plain}:// on loopback")
        return text

    return parse


web_url = _url("http", "https")


def _site(text: str) -> str:
    """As a browser writes it in the header Origin."""
    site = web_url(text.lower()).removesuffix("/")
    if not re.fullmatch(r"https?://(\[[\da-f:.]+\]|[a-z\d.-]+)(:\d{1,5})?", site):
        raise ValueError("give a site with no path, such as https://stats.example.org")
    return site.removesuffix(":443" if site.startswith("https:") else ":80")


def _sites(text: str) -> tuple[str, ...]:
    return tuple(map(_site, _names(text)))


def _key_source(text: str) -> str | Path:
    return web_url(text) if "://" in text else _file(text)


def _setting(default: Any, parse: Callable[[str], Any], metavar: str, purpose: str) -> Any:
    return field(default=default, metadata={"parse": parse, "metavar": metavar, "help": purpose})


def _limit(default: int, purpose: str, least: int = 1, most: int = 2**31 - 1) -> Any:
    return _setting(default, _whole(least, most), "N", purpose)


@dataclass(frozen=True)
class Settings:
    listen: str = _setting(
        "127.0.0.1:50051", _address, "HOST:PORT", "Where to listen. Port 0 takes a free one."
    )
    workers: int = _limit(usable_processors(), "Analyses that run at once, beside a quick one.")
    http_listen: str | None = _setting(
        None, _address, "HOST:PORT", "Also offer the page, and every RPC over HTTP, here."
    )
    http_url: str | None = _setting(
        None, _site, "URL", "The page's address for its users, behind a proxy or with sign-in."
    )
    http_origins: tuple[str, ...] = _setting(
        (), _sites, "A,B", "Other sites whose pages may call the server."
    )

    tls_cert: Path | None = _setting(None, _file, "FILE", "The server's certificate chain (PEM).")
    tls_key: Path | None = _setting(None, _file, "FILE", "Its private key, with no passphrase.")
    client_ca: Path | None = _setting(
        None, _file, "FILE", "Let in callers with a certificate from these authorities."
    )
    oidc_issuer: str | None = _setting(
        None, _text, "TEXT", "Let in callers with a bearer token from this issuer."
    )
    oidc_audience: str | None = _setting(None, _text, "TEXT", "The audience a token must have.")
    oidc_jwks: str | Path | None = _setting(
        None, _key_source, "FILE|URL", "The issuer's keys, if they are not to be discovered."
    )
    oidc_algorithms: tuple[str, ...] = _setting(
        ("RS256", "ES256"), _algorithms, "A,B", "The signatures that a token may have."
    )
    oidc_clock_skew_seconds: int = _limit(60, "How far ahead the issuer's clock may be.", 0, 600)
    oidc_caller_claims: tuple[str, ...] = _setting(
        ("sub",), _names, "A,B", "The first of these that a token has names its caller."
    )
    oidc_group_claims: tuple[str, ...] = _setting(
        ("groups", "roles"), _names, "A,B", "The claims that list a caller's groups and roles."
    )
    oidc_client_id: str | None = _setting(
        None, _text, "TEXT", "Let the page's users sign in at the issuer, as this client."
    )
    oidc_client_secret_file: Path | None = _setting(
        None, _file, "FILE", "That client's secret, if it has one."
    )
    oidc_scopes: tuple[str, ...] = _setting(
        ("openid", "profile"), _names, "A,B", "The scopes that a sign-in asks for."
    )
    certificate_listen: str | None = _setting(
        None, _address, "HOST:PORT", "Where certificates are taken, when `listen` takes tokens."
    )
    allowed_callers: tuple[str, ...] = _setting(
        (), _callers, "A,B", "Let in only these, such as cert:pacs or token:1234."
    )
    allowed_groups: tuple[str, ...] = _setting(
        (), _names, "A,B", "Let in only tokens with such a group or role, and `allowed_callers`."
    )
    proxy_provides_tls_and_auth: bool = _setting(
        False, _switch, "", "Only a proxy that encrypts and authenticates can reach the server."
    )
    proxy_caller_header: str | None = _setting(
        None, _text, "NAME", "The header in which that proxy names the caller."
    )
    trusted_proxies: tuple[Network, ...] = _setting(
        (), _networks, "A,B", "Believe the X-Forwarded-For of these addresses or networks."
    )

    health_listen: str | None = _setting(
        None, _address, "HOST:PORT", "Also offer the health check alone, in plaintext, here."
    )
    metrics_listen: str | None = _setting(
        None, _address, "HOST:PORT", "Offer Prometheus metrics here, under the same access rules."
    )
    otlp_endpoint: str | None = _setting(
        None, web_url, "URL", "Send OpenTelemetry traces to this OTLP/HTTP address."
    )
    dask_scheduler: str | None = _setting(
        None, _url("tcp", "tls"), "URL", "Run simulations on this Dask cluster."
    )
    drain_seconds: int = _limit(0, "The least time between SIGTERM and closing the port.", 0)

    max_message_mib: int = _limit(512, "A request's size, also after decompression.", most=2047)
    max_rows: int = _limit(LIMITS.max_rows, "Rows in a table.")
    max_columns: int = _limit(LIMITS.max_columns, "Columns sent in a table.")
    max_levels: int = _limit(LIMITS.max_levels, "Levels of a factor, or distinct texts.")
    max_design_width: int = _limit(LIMITS.max_design_width, "Columns in a model's design.")
    max_replicates: int = _limit(LIMITS.max_replicates, "Replicates or simulated studies.")
    max_run_seconds: int = _limit(1800, "A call's run time.")
    max_transfer_seconds: int = _limit(300, "Time to receive a request, or to send a reply.")
    max_worker_mib: int = _limit(4096, "A worker's memory, on Linux.", least=512)
    max_calls: int = _limit(1024, "Calls waiting or running.")
    max_calls_per_caller: int = _limit(256, "The same, for one caller.")
    max_queued_mib: int = _limit(2048, "The size of all requests arriving, waiting or running.")
    max_queued_mib_per_caller: int = _limit(1024, "The same, for one caller.")

    def __post_init__(self) -> None:
        self._all_or_none("tls_cert", "tls_key")
        self._all_or_none("oidc_issuer", "oidc_audience")
        self._needs("oidc_jwks", "oidc_issuer")
        self._needs("allowed_groups", "oidc_issuer")
        self._needs("oidc_client_id", "oidc_issuer", "http_listen", "http_url")
        self._needs("oidc_client_secret_file", "oidc_client_id")
        if self.oidc_issuer and (self.oidc_client_id or not self.oidc_jwks):
            try:
                web_url(self.oidc_issuer)
            except ValueError as problem:
                remedy = problem if self.oidc_client_id else f"{problem}; or set `oidc_jwks`"
                raise BadSetting(f"`oidc_issuer` cannot be discovered; {remedy}") from None
        self._needs("http_url", "http_listen")
        self._needs("http_origins", "http_listen")
        if self.http_listen and self.proxy_provides_tls_and_auth:
            self._needs("http_listen", "http_url")
        self._needs("client_ca", "tls_cert")
        self._needs("certificate_listen", "client_ca", "oidc_issuer")
        self._needs("proxy_caller_header", "proxy_provides_tls_and_auth")
        if self.client_ca and self.oidc_issuer and not self.certificate_listen:
            raise BadSetting(
                "a port takes either certificates or tokens; to take both, set "
                "`certificate_listen` to a second address"
            )
        if self.authenticates and self.proxy_caller_header:
            raise BadSetting("the server itself identifies callers; unset `proxy_caller_header`")
        if self.allowed_callers and not (self.authenticates or self.proxy_caller_header):
            raise BadSetting("`allowed_callers` needs `client_ca` or `oidc_issuer` to name callers")
        self._refuse_exposure()

    @property
    def authenticates(self) -> bool:
        return bool(self.client_ca or self.oidc_issuer)

    def _needs(self, name: str, *others: str) -> None:
        missing = [f"`{other}`" for other in others if not getattr(self, other)]
        if getattr(self, name) and missing:
            raise BadSetting(f"`{name}` needs {' and '.join(missing)}")

    def _all_or_none(self, *names: str) -> None:
        for name in names:
            self._needs(name, *names)

    def _refuse_exposure(self) -> None:
        if self.proxy_provides_tls_and_auth or (self.tls_cert and self.authenticates):
            return
        for address in filter(None, (self.listen, self.http_listen, self.metrics_listen)):
            if not is_loopback(address):
                raise BadSetting(
                    f"{address} is beyond loopback, which needs TLS (`tls_cert`, `tls_key`) and "
                    "authentication (`client_ca` or `oidc_issuer`); if a proxy in front provides "
                    "both, say so with `proxy_provides_tls_and_auth`"
                )
