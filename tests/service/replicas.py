"""Two replicas behind nginx, stopped and killed in turn: `python -m tests.service.replicas`."""

import argparse
import contextlib
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.service.credentials import Credentials
from tests.service.load import Load
from tests.service.servers import FRONTS, ROOT, Server, connect, wait_until

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
_SETTINGS = {"proxy_provides_tls_and_auth": True, "proxy_caller_header": "x-radstat-caller"}
_SETTINGS |= {"trusted_proxies": "127.0.0.1"}


def _nginx_version():
    said = subprocess.run([NGINX, "-v"], capture_output=True, text=True, check=True).stderr
    return tuple(map(int, re.search(r"(\d+)\.(\d+)\.(\d+)", said).groups()))


def _vacant():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"127.0.0.1:{probe.getsockname()[1]}"


@contextlib.contextmanager
def nginx(folder, credentials, public, replicas):
    """Runs deploy/nginx.conf with other addresses and paths."""
    site = (ROOT / "deploy/nginx.conf").read_text()
    # At one go, since a new port could start as an old one does.
    ports = {"5005": "listening", "808": "http"}
    site = re.sub(
        r"127.0.0.1:(5005|808)([12]) fail",
        lambda match: f"{replicas[int(match[2]) - 1].addresses[ports[match[1]]]} fail",
        site,
    )
    if _nginx_version() < (1, 25, 1):  # As the file itself advises.
        site = site.replace("http2 on;", "").replace(" 443 ssl;", " 443 ssl http2;")
    site = site.replace("listen 443", f"listen {public['grpc']}")
    site = site.replace("listen 8443", f"listen {public['http']}")
    site = site.replace("/etc/radstat", str(credentials.folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    user = "user root;" if os.geteuid() == 0 else ""  # A build's own choice may not exist here.
    (folder / "nginx.conf").write_text(
        f"{user} daemon off; error_log {folder}/nginx.log warn; pid {folder}/pid;"
        f"events {{}} http {{ access_log off; {paths}\n{site} }}"
    )
    command = [NGINX, "-c", folder / "nginx.conf", "-e", folder / "nginx.log"]
    checked = subprocess.run([*command, "-t"], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    assert "[warn]" not in checked.stderr  # Such as a deprecated directive.
    with subprocess.Popen(command) as process:
        try:
            yield
        finally:
            process.terminate()


def outages(folder, calls, signals, front):
    """The outcomes of the calls. Each signal hits a replica under load, which is then replaced."""
    known = Credentials(folder / "credentials")
    public = {name: _vacant() for name in FRONTS}
    settings = _SETTINGS | {"front": "http", "http_url": f"https://{public['http']}"}
    with contextlib.ExitStack() as stack:

        def start(name, **addresses):
            return stack.enter_context(Server(folder / name, **settings, **addresses))

        replicas = [start("first"), start("second")]
        stack.enter_context(nginx(folder, known, public, replicas))
        own = {"cert": known / "client.pem", "key": known / "client.key"}
        client = stack.enter_context(connect(front, public[front], ca=known / "ca.pem", **own))
        load = Load(client)
        for number, sent in enumerate(signals):
            replica = replicas[number % 2]

            def strike(replica=replica, sent=sent):
                served = len(replica.audit())
                wait_until(lambda: len(replica.audit()) > served + 10)
                replica.process.send_signal(sent)
                replica.process.wait(60)

            load.run(calls // len(signals), strike)
            assert {line["caller"].split(",")[0] for line in replica.audit()} == {"proxy:CN=pacs"}
            same = {"listen": replica.addresses["listening"], "http_listen": replica.address}
            replicas[number % 2] = start(str(number), **same)
            fresh = replicas[number % 2]
            # nginx shuns a replica for a while after it has failed.
            wait_until(lambda fresh=fresh: client.p_adjust(p=[0.5]) and fresh.audit())
    return load.outcomes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=15_000)
    parser.add_argument("--rounds", type=int, default=15, help="of two stops and two kills")
    parser.add_argument("--front", choices=FRONTS, default="grpc")
    options = parser.parse_args()
    signals = [signal.SIGTERM, signal.SIGTERM, signal.SIGKILL, signal.SIGKILL] * options.rounds
    with tempfile.TemporaryDirectory() as folder:
        outcomes = outages(Path(folder), options.calls, signals, options.front)
    print(f"{len(signals) // 2} stops and as many kills:", dict(outcomes))
    return set(outcomes) != {"right"}


if __name__ == "__main__":
    sys.exit(main())
