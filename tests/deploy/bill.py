"""Checks the image's bill of materials, from standard input, against the pinned requirements."""

import json
import sys

from packaging.utils import canonicalize_name

from tests.deploy.test_requirements import pins

if __name__ == "__main__":
    listed = {canonicalize_name(part["name"]): part for part in json.load(sys.stdin)["components"]}
    assert {name: part["version"] for name, part in listed.items()} == pins("requirements.txt")
    unlicensed = [name for name, part in listed.items() if not part.get("licenses")]
    assert not unlicensed, unlicensed
    print(f"The bill of materials has all {len(listed)} packages, each with a licence.")
