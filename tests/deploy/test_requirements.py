"""The image's packages are pinned with hashes, and are those that the project asks for."""

import re
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.service.servers import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def pins(name):
    """The versions by name. A line with anything else, such as a registry's address, fails."""
    lines = (ROOT / "deploy" / name).read_text().replace("\\\n", "").splitlines()
    form = re.compile(r"([\w.-]+)==([\w.]+)( +--hash=sha256:[\da-f]{64})+")
    return dict(form.fullmatch(line).group(1, 2) for line in lines if not line.startswith("#"))


def test_the_pins_meet_the_projects_requirements():
    extras = PROJECT["project"]["optional-dependencies"]
    for name, wanted in {
        "requirements.txt": PROJECT["project"]["dependencies"] + extras["dask"] + extras["traces"],
        "build-requirements.txt": PROJECT["build-system"]["requires"],
    }.items():
        pinned = pins(name)
        for requirement in map(Requirement, wanted):
            assert pinned[canonicalize_name(requirement.name)] in requirement.specifier
