import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import radstat
from radstat import contract
from radstat.cli import main
from radstat.cli.parsing import with_flags

ROOT = Path(__file__).parents[2]
EXAMPLE = str(ROOT / "examples/reader_study.csv")


def test_the_readmes_example_prints_what_the_readme_shows(tmp_path):
    (tmp_path / "numpy.py").write_text("raise SystemExit('the working directory was imported')")
    command = [sys.executable, "-P", "-m", "radstat", "mrmc", EXAMPLE]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    [shown] = re.findall(r"```text\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    assert shown in done.stdout


@pytest.mark.parametrize(
    ("arguments", "limits", "words"),
    [
        (["--formula", "score ~ modalty"], {}, "modalty"),
        (["--formula", "score ~ modality"], {"RADSTAT_MAX_ROWS": "10"}, "max_rows"),
        (["--formula", "score ~ modality"], {"RADSTAT_MAX_ROWS": "ten"}, "RADSTAT_MAX_ROWS"),
    ],
)
def test_a_command_of_its_own_refuses_in_a_line_and_leaves_no_process(arguments, limits, words):
    command = [sys.executable, "-m", "radstat", "t-test", EXAMPLE, *arguments]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env=os.environ | limits, start_new_session=True
    ) as process:
        [line] = process.communicate(timeout=60)[1].splitlines()
    assert process.returncode == 1
    assert words in line
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def test_json_from_a_running_server(client, capsys):
    options = ["--endpoint", "sensitivity", "--threshold", "4", "--conf-level", "0.9"]
    assert main(["mrmc", EXAMPLE, *options, "--server", client.address, "--json"]) == 0
    table = radstat.read_table(EXAMPLE)
    expected = client.mrmc(table, endpoint="sensitivity", threshold=4, conf_level=0.9)
    printed = json.loads(capsys.readouterr().out)
    assert printed["differences"][0]["conf_low"] == expected.differences[0].conf_low


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([EXAMPLE, "--conf-level", "95"], "--conf-level is 95"),
        ([EXAMPLE, "--min", "0.8"], "set --endpoint partial_auc"),
        ([EXAMPLE, "--cov", "bootstrap"], "jackknife, delong, unbiased"),
        (["nowhere.csv"], "Cannot read nowhere.csv"),
    ],
)
def test_a_refusal_is_one_line(client, capsys, arguments, words):
    assert main(["mrmc", *arguments, "--server", client.address]) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert words in printed.err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["mrmc"], "set --truth, --rating, --reader and --case, each to one of 'Patient ID'"),
        (["lm"], "--formula is required: The model, such as"),
        (["lm", "--formula", "BI-RADS ~ size"], "Write `BI-RADS` in backticks"),
        (["lm", "--formula", "size ~ Patient ID"], "Write `Patient ID` in backticks"),
    ],
)
def test_a_refusal_fits_the_users_own_columns(client, capsys, tmp_path, arguments, words):
    (path := tmp_path / "own.csv").write_text("Patient ID,BI-RADS,size\n1,2,3\n2,4,5\n")
    assert main([*arguments, str(path), "--server", client.address]) == 1
    assert words in capsys.readouterr().err


def test_an_option_is_respelt_across_a_line_break():
    text = with_flags('or `fixed` =\n  "readers", or `cov` = "delong".', contract.rpcs()["Mrmc"])
    assert text == "or --fixed\n  readers, or --cov delong."


def test_no_server(capsys):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        assert main(["mrmc", EXAMPLE, "--server", address]) == 1
    assert f"No server answers at {address}" in capsys.readouterr().err


@pytest.mark.parametrize("rpc", contract.rpcs().values(), ids=contract.rpcs())
def test_help_covers_every_argument(capsys, rpc):
    with pytest.raises(SystemExit, match="0"):
        main([rpc.command, "--help"])
    printed = capsys.readouterr().out
    flags = [f"--{a.name.replace('_', '-')}" for a in rpc.arguments if a.name != "data"]
    assert all(flag in printed for flag in flags)
