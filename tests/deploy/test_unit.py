"""systemd understands the unit, and finds it well confined."""

import shutil
import subprocess
import sys

import pytest

from tests.service.servers import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="It needs systemd.")

UNIT = ROOT / "deploy/radstat.service"


def analyze(*arguments):
    return subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)


def test_the_exposure_is_under_two():
    scored = analyze("security", "--offline=true", "--threshold=19", UNIT)  # In tenths.
    assert scored.returncode == 0, scored.stdout + scored.stderr


def test_no_line_is_ignored(tmp_path):
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/opt/radstat/bin/radstat", sys.executable))
    verified = analyze("verify", unit)
    assert verified.returncode == 0
    assert UNIT.name not in verified.stderr
