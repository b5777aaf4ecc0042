"""The manual's curl commands, and the OpenAPI description, hold against a real server."""

import json
import os
import re
import shutil
import subprocess

import pytest
from jsonschema import Draft202012Validator

from radstat import contract
from tests.service.credentials import Credentials
from tests.service.servers import ROOT, Server

SECTION = (ROOT / "docs/other-languages.md").read_text("utf-8").split("## ")[1]
PLAIN, SECURE = re.findall(r"```sh\n(.*?)```", SECTION.replace("\\\n", ""), re.DOTALL)
needs_curl = pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed.")


def run(command, **variables):
    direct = os.environ | variables | {"no_proxy": "*"}
    return json.loads(subprocess.check_output(["bash", "-c", command], cwd=ROOT, env=direct))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), front="json") as started:
        yield started


@needs_curl
def test_the_curl_commands_give_rs_numbers(server):
    commands = PLAIN.replace("127.0.0.1:8080", server.address).splitlines()
    test, plan, zipped = map(run, commands)
    assert test == zipped
    assert test["pValue"] == pytest.approx(0.01278455741)
    assert plan["nRequired"] == 64


@needs_curl
def test_the_curl_command_with_a_token_is_let_in(tmp_path):
    known = Credentials(tmp_path)
    with Server(tmp_path, front="json", **known.tls_settings(), **known.token_settings()) as server:
        command = SECURE.replace("localhost:8443", server.address)
        answer = run(
            command.replace("ca.pem", f"'{known / 'ca.pem'}'"), RADSTAT_TOKEN=known.issuer.token()
        )
    assert answer["info"]["n"] == 6


def test_the_served_description_has_every_rpc_and_fits_what_is_sent_and_answered(server):
    served = server.ask("GET", "/openapi.json").body
    document = json.loads(served)
    assert set(document["paths"]) == {rpc.path for rpc in contract.all_rpcs().values()}
    named = set(re.findall(r'"#/components/schemas/(.*?)"', served.decode()))
    assert named == set(document["components"]["schemas"])
    for schema in document["components"]["schemas"].values():
        schema["additionalProperties"] = False

    def fits(name, value):
        schema = document | {"$ref": f"#/components/schemas/{name}"}
        return Draft202012Validator(schema).is_valid(value)

    request = json.loads((ROOT / "examples/t_test.json").read_text())
    for more, answer in (({}, "radstat.v1.TTestResponse"), ({"confLevel": 1}, "Error")):
        sent = json.dumps(request | more)
        reply = server.ask(
            "POST", contract.rpcs()["TTest"].path, sent, Content_Type="application/json"
        )
        assert fits("radstat.v1.TTestRequest", request | more) is (reply.status == 200)
        assert fits(answer, json.loads(reply.body))
