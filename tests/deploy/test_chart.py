"""The Helm chart renders, and the server accepts the settings that it renders."""

import dataclasses
import json
import shutil
import subprocess
from importlib.metadata import version

import pytest
import yaml

from radstat_server.service import configuration
from radstat_server.service.settings import Settings
from tests.service.servers import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("helm"), reason="helm is not installed.")

CHART = ROOT / "deploy/helm/radstat"
CERTIFICATES = {"tlsSecret": "server", "clientCaSecret": "callers"}
OIDC = {"issuer": "https://issuer.test", "audience": "radstat"}
TOKENS = {"tlsSecret": "server", "oidc": OIDC | {"jwksSecret": "keys"}}
KEYS_BY_URL = {"tlsSecret": "server", "oidc": OIDC | {"jwksUrl": "https://issuer.test/keys"}}
EGRESS = {"networkPolicy": {"egress": [{"ports": [{"port": 443}]}]}}
PEERS = [{"namespaceSelector": {"matchLabels": {"team": "platform"}}}]
REACHED = {"networkPolicy": {"ingressControllers": PEERS, "scrapers": PEERS}}
INGRESS = {"enabled": True, "host": "stats.test"}
MONITOR = {"enabled": True, "labels": {"release": "watch"}}
PROXY = {"proxyProvidesTlsAndAuth": True}
MOUNTED = {"server": ["tls.crt", "tls.key"], "callers": ["ca.crt"], "keys": ["jwks.json"]}
MOUNTED["page"] = ["client-secret"]
HTTP = {"http": {"enabled": True, "url": "https://page.test"}}
SIGN_IN = TOKENS | HTTP | {"oidc": TOKENS["oidc"] | {"clientId": "page", "clientSecret": "page"}}


def helm(*command, values):
    given = json.dumps({"image": {"repository": "radstat"}} | values)
    return subprocess.run(
        ["helm", *command, CHART, "--values=-"], input=given, capture_output=True, text=True
    )


def render(values):
    rendered = helm("template", "--kube-version=1.30", values=values)
    assert rendered.returncode == 0, rendered.stderr
    made = {}
    for document in yaml.safe_load_all(rendered.stdout):
        component = document["metadata"]["labels"].get("app.kubernetes.io/component", "")
        made[component + document["kind"]] = document
    return made


def pod_of(values):
    return render(values)["Deployment"]["spec"]["template"]["spec"]


def settings_of(pod, root):
    """As the server would read them, with the Secrets mounted under `root`."""
    [container] = pod["containers"]
    secrets = {v["name"]: v["secret"]["secretName"] for v in pod["volumes"] if "secret" in v}
    for mount in (m for m in container["volumeMounts"] if m["name"] in secrets):
        (folder := root / mount["mountPath"].lstrip("/")).mkdir(parents=True)
        for name in MOUNTED[secrets[mount["name"]]]:
            (folder / name).touch()
    variables = {e["name"]: e["value"].replace("/etc/", f"{root}/etc/") for e in container["env"]}
    return configuration.load(configuration.parse_flags([]), variables)


@pytest.mark.parametrize(
    "values",
    [
        CERTIFICATES,
        TOKENS,
        CERTIFICATES | TOKENS,
        KEYS_BY_URL | EGRESS,
        {"tlsSecret": "server", "oidc": OIDC} | EGRESS,
        PROXY,
        PROXY | HTTP,
        SIGN_IN | EGRESS,
    ],
)
def test_the_server_accepts_the_settings_and_the_ports_agree(values, tmp_path):
    values = values | {"settings": {"max_rows": 2_000_000, "oidc_algorithms": ["PS256", "ES256"]}}
    assert helm("lint", "--strict", values=values).returncode == 0
    made = render(values)
    assert len(made) == 5
    pod = made["Deployment"]["spec"]["template"]["spec"]
    settings, [container] = settings_of(pod, tmp_path), pod["containers"]
    assert (settings.max_rows, settings.oidc_algorithms) == (2_000_000, ("PS256", "ES256"))
    assert container["image"] == f"radstat:{version('radstat')}"
    assert container["securityContext"]["readOnlyRootFilesystem"]
    assert settings.health_listen.endswith(f":{container['readinessProbe']['grpc']['port']}")
    assert container["livenessProbe"]["grpc"]["service"] == "liveness"
    assert pod["terminationGracePeriodSeconds"] > settings.max_run_seconds

    addresses = (settings.listen, settings.certificate_listen, settings.http_listen)
    served = [int(address.split(":")[1]) for address in addresses if address]
    [rule] = made["NetworkPolicy"]["spec"]["ingress"]
    for ports in (made["Service"]["spec"]["ports"], rule["ports"]):
        assert [entry["port"] for entry in ports] == served
    for port in made["Service"]["spec"]["ports"]:
        plain = ("http", "http") if port["port"] == 8443 else ("kubernetes.io/h2c", "grpc")
        named = (port["appProtocol"], port["name"].split("-")[0])
        assert named == (("https", "https") if settings.tls_cert else plain)
        assert {"name": port["targetPort"], "containerPort": port["port"]} in container["ports"]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({}, "Set tlsSecret"),
        ({"tlsSecret": "server"}, "Set tlsSecret"),
        (KEYS_BY_URL, "networkPolicy.egress"),
        (SIGN_IN, "networkPolicy.egress"),
        (SIGN_IN | EGRESS | {"http": {"enabled": True}}, "http.url"),
        (TOKENS | HTTP | REACHED | {"ingress": INGRESS | {"host": "page.test"}}, "another host"),
        (CERTIFICATES | {"replicaCount": 3}, "replicaCount"),
        (CERTIFICATES | {"replicas": 7}, "maxReplicas"),
        (CERTIFICATES | {"autoscaling": {"enabled": "false"}}, "boolean"),
        (CERTIFICATES | {"oidc": {"isuer": "a"}}, "isuer"),
        (CERTIFICATES | {"settings": {"maxRows": 5}}, "maxRows"),
        (CERTIFICATES | {"settings": {"listen": "0.0.0.0:1"}}, "listen"),
        (TOKENS | {"ingress": INGRESS}, "networkPolicy.ingressControllers"),
        (PROXY | REACHED | {"ingress": INGRESS}, "would let anyone in"),
        (PROXY | REACHED | {"ingress": INGRESS | {"authenticates": True}}, "ingress.tlsSecret"),
        (TOKENS | {"metrics": {"serviceMonitor": MONITOR}}, "networkPolicy.scrapers"),
        (TOKENS | REACHED | {"metrics": {"serviceMonitor": MONITOR}}, "credentials"),
    ],
)
def test_unsafe_or_unworkable_values_are_refused(values, message):
    assert message in helm("template", "--kube-version=1.30", values=values).stderr


def test_no_callers_means_none_and_not_all():
    policy = render(CERTIFICATES | {"networkPolicy": {"callers": []}})["NetworkPolicy"]["spec"]
    assert set(policy) == {"podSelector", "policyTypes"}


def test_without_autoscaling_the_replicas_are_fixed():
    made = render(CERTIFICATES | {"autoscaling": {"enabled": False}, "replicas": 3})
    assert made["Deployment"]["spec"]["replicas"] == 3
    assert "HorizontalPodAutoscaler" not in made


def test_other_variables_and_volumes_reach_the_container():
    variable = {"name": "SSL_CERT_FILE", "value": "/etc/issuer/ca.pem"}
    volume = {"name": "authority", "configMap": {"name": "authority"}}
    mount = {"name": "authority", "mountPath": "/etc/issuer"}
    extras = {"extraEnv": [variable], "extraVolumes": [volume], "extraVolumeMounts": [mount]}
    pod = pod_of(CERTIFICATES | extras)
    assert variable in pod["containers"][0]["env"]
    assert mount in pod["containers"][0]["volumeMounts"]
    assert volume in pod["volumes"]


def test_a_list_keeps_the_commas_in_its_names(tmp_path):
    pod = pod_of(TOKENS | {"settings": {"allowed_groups": ["CN=a&b,OU=c", "d"]}})
    assert settings_of(pod, tmp_path).allowed_groups == ("CN=a&b,OU=c", "d")


@pytest.mark.parametrize(
    ("values", "seconds"),
    [
        ({}, Settings.max_run_seconds + 65),
        ({"settings": {"max_run_seconds": 2_000_000, "drain_seconds": "20"}}, 2_000_080),
        ({"terminationGracePeriodSeconds": 90}, 90),
    ],
)
def test_the_grace_period_follows_the_longest_call(values, seconds):
    assert pod_of(CERTIFICATES | values)["terminationGracePeriodSeconds"] == seconds


def test_the_schema_has_each_setting_that_the_chart_does_not_make():
    schema = json.loads((CHART / "values.schema.json").read_text())
    offered = set(schema["properties"]["settings"]["properties"])
    variables = pod_of(CERTIFICATES | SIGN_IN | EGRESS | PROXY)["containers"][0]["env"]
    made = {variable["name"].removeprefix("RADSTAT_").lower() for variable in variables}
    assert offered | made == {field.name for field in dataclasses.fields(Settings)}
    assert offered & made == {"drain_seconds"}


@pytest.mark.parametrize(
    ("access", "more", "expected"),
    [
        (TOKENS, {}, {"backend-protocol": "GRPCS", "proxy-read-timeout": "1865"}),
        (CERTIFICATES, {}, {"ssl-passthrough": "true"}),
        (PROXY, {"authenticates": True, "tlsSecret": "server"}, {"backend-protocol": "GRPC"}),
    ],
)
def test_the_ingress_reaches_the_pods_in_their_protocol(access, more, expected):
    made = render(access | REACHED | {"ingress": INGRESS | more | {"annotations": {"own": "1"}}})
    annotations, ingress = made["Ingress"]["metadata"]["annotations"], made["Ingress"]["spec"]
    short = {name.rpartition("/")[2]: value for name, value in annotations.items()}
    assert (expected | {"own": "1"}).items() <= short.items()
    assert ingress["tls"] == [{"hosts": ["stats.test"], "secretName": "server"}]
    backend = ingress["rules"][0]["http"]["paths"][0]["backend"]["service"]
    assert backend["name"] == made["Service"]["metadata"]["name"]
    callers = made["NetworkPolicy"]["spec"]["ingress"][0]
    assert PEERS[0] in callers["from"]
    assert {"port": backend["port"]["number"]} in callers["ports"]


def test_the_page_has_an_ingress_of_its_own_that_buffers_no_table():
    made = render(TOKENS | HTTP | REACHED | {"ingress": INGRESS})
    page = made["pageIngress"]
    short = {name.rpartition("/")[2]: v for name, v in page["metadata"]["annotations"].items()}
    assert short["backend-protocol"] == "HTTPS"
    assert short["proxy-request-buffering"] == short["proxy-buffering"] == "off"
    assert page["metadata"]["name"] != made["Ingress"]["metadata"]["name"]
    [rule] = page["spec"]["rules"]
    assert rule["host"] == "page.test"
    assert rule["http"]["paths"][0]["backend"]["service"]["port"] == {"number": 8443}


def test_the_service_monitor_finds_the_metrics_and_nothing_else():
    token = {"authorization": {"credentials": {"name": "prometheus", "key": "token"}}}
    made = render(TOKENS | REACHED | {"metrics": {"serviceMonitor": MONITOR | token}})
    monitor, service = made["ServiceMonitor"], made["metricsService"]
    assert monitor["metadata"]["labels"]["release"] == "watch"
    wanted = monitor["spec"]["selector"]["matchLabels"].items()
    assert wanted <= service["metadata"]["labels"].items()
    assert not wanted <= made["Service"]["metadata"]["labels"].items()
    [endpoint], [port] = monitor["spec"]["endpoints"], service["spec"]["ports"]
    assert endpoint == {"port": port["name"], "scheme": "https", "interval": "30s"} | token
