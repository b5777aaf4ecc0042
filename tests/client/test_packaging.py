"""The client alone is a part of the whole product. .ci/client installs and runs it."""

import tomllib

from tests.service.servers import ROOT

WHOLE, ALONE = (
    tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    for folder in (ROOT, ROOT / "client/python")
)


def test_the_two_builds_agree():
    assert ALONE["version"] == f"{WHOLE['version']}+client"
    for key in ("name", "requires-python", "scripts"):
        assert ALONE[key] == WHOLE[key]
    for wanted in (ALONE["dependencies"], *ALONE["optional-dependencies"].values()):
        assert set(wanted) <= set(WHOLE["dependencies"])
