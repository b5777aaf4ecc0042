"""The Python, R and shell code of a result run, and give that result.

R needs the package installed; .ci/r does that, and sets $RADSTAT_TEST_RSCRIPT.
"""

import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest
from google.protobuf import json_format

import radstat
from radstat import cli, contract
from radstat.decoding import decode

ODD = 'it\'s "a" $(touch made) `ls` \\ é'
PLAIN = "score,truth,group\n" + "".join(
    f"{i * 7 % 11 / 4},{'yes' if i % 3 else 'no'},{'TF'[i % 2]}\n" for i in range(30)
)
AWKWARD = f'"{ODD.replace(chr(34), 2 * chr(34))}";grade;from;to\n' + "".join(
    f"{i * 5 % 13}.5;{['-', 'fair', 'good', '9'][i * i % 7 % 4]};2024-01-{i + 1:02};"
    f"2024-03-{i * 3 % 28 + 1:02}\n"
    for i in range(24)
)
FILES = {"plain.csv": PLAIN.encode(), f"{ODD}.csv": AWKWARD.encode()}
READ = {"file": f"{ODD}.csv", "missing": {"grade": [9]}, "labels": {ODD: ODD}}
DATA = Path(__file__).parents[2] / "examples/data"
FILES |= {path.name: path.read_bytes() for path in DATA.glob("nodule_*.csv")}
CALLS = {
    "plain": (
        {"a": {"file": "plain.csv"}},
        {"run": "t_test", "formula": "score ~ group", "mu": -1e-3, "var_equal": True},
    ),
    "no table": ({}, {"run": "power_t_test", "delta": 1, "sd": 2, "power": 0.8, "strict": False}),
    "odd names": (
        {"a": READ | {"derive": ["days = to - from"], "where": ["from > 2024-01-02"]}},
        {"run": "cor_test", "x": ODD, "y": "days", "subset": 'grade != "good"'},
    ),
    "a grade like a flag": (
        {"a": READ | {"order": {"grade": ["-", "fair", "good"]}}},
        {"run": "ordinal_summary", "formula": "grade ~ 1"},
    ),
    "linked tables": (
        {"a": {"file": "nodule_marks.csv"}, "b": {"file": "nodule_lesions.csv"}},
        {"run": "jafroc", "data": "a", "lesions": "b", "threshold": 3},
    ),
    "two tables": (
        {"a": {"file": "plain.csv"}, "b": {"file": "plain.csv", "where": "score > 2"}},
        {"run": "lm", "data": "a", "newdata": "b", "formula": "score ~ group"},
    ),
}


@pytest.fixture(params=CALLS)
def written(request, ask, client, tmp_path, monkeypatch):
    """The code, and the result that the page shows."""
    tables, analysis = CALLS[request.param]
    study = {"version": 1, "data": tables, "analysis": [analysis]}
    code, prepared = (ask(rpc, FILES, study=study) for rpc in ("WriteCode", "PrepareCall"))
    for name, content in (FILES | {x.name: x.content for x in code.r_files}).items():
        (tmp_path / name).write_bytes(content)
    [rpc] = [x for x in contract.rpcs().values() if x.function_name == analysis["run"]]
    whole = json.loads(prepared.arguments) | json.loads(prepared.tables)
    sent = json_format.ParseDict(whole, rpc.request_class()).SerializeToString()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RADSTAT_SERVER", client.address)
    yield code, decode(client.send(rpc, sent, None))
    assert not (tmp_path / "made").exists()


@pytest.mark.filterwarnings("ignore", category=radstat.FileNote)
def test_python(written):
    code, expected = written
    exec(code.python, names := {})
    assert names["result"].to_json() == expected.to_json()


def test_shell(written, capsys):
    """A real shell splits the words, and the command then runs in this process."""
    code, expected = written
    script = "radstat() { printf '%s\\0' \"$@\"; }\n" + code.shell
    words = subprocess.check_output(["sh", "-c", script], encoding="utf-8").split("\0")[:-1]
    assert cli.main(words) == 0
    assert capsys.readouterr().out.strip() == str(expected).strip()


@pytest.mark.skipif("RADSTAT_TEST_RSCRIPT" not in os.environ, reason="needs the R client")
def test_r(written, client, tmp_path):
    code, expected = written
    wanted = {key: [x] for key, x in vars(expected).items() if isinstance(x, float)}
    for key, rows in vars(expected).items():
        for part in ("estimate", "mean_score"):
            if isinstance(rows, list | tuple) and rows and getattr(rows[0], part, None):
                wanted[f"{key}${part}"] = [getattr(row, part) for row in rows]
    assert wanted
    check = f"cat('\\n', sprintf('%.17g', c({', '.join(f'result${key}' for key in wanted)})))"
    rows = "cat('\\n', result$info$n, length(unlist(result$info$labels)) > 0)"
    program = code.r.replace("127.0.0.1:50051", client.address)
    (tmp_path / "program.R").write_text(f"{program}\n{check}\n{rows}", "utf-8")
    command = [*shlex.split(os.environ["RADSTAT_TEST_RSCRIPT"]), "program.R"]
    *_, numbers, counts = subprocess.check_output(command, encoding="utf-8").split("\n")
    assert [float(x) for x in numbers.split()] == pytest.approx(
        [x for values in wanted.values() for x in values], rel=1e-12
    )
    assert counts.split() == [str(expected.info.n), str(bool(expected.info.labels)).upper()]


def test_r_reads_a_plain_file_itself(ask):
    for name, needs_a_file in (("plain", False), ("odd names", True)):
        tables, analysis = CALLS[name]
        code = ask("WriteCode", FILES, study={"version": 1, "data": tables, "analysis": [analysis]})
        assert bool(code.r_files) == needs_a_file == ("read.csv" not in code.r)
