"""What the client alone must do. .ci/client runs it in an environment that has nothing else."""

import asyncio
import csv
import importlib.util
import io
import json
import subprocess
import sys

import radstat

address, path = sys.argv[1:]
for absent in ("jinja2", "matplotlib", "pandas", "pyarrow", "radstat_server", "scipy"):
    assert importlib.util.find_spec(absent) is None, absent


def advice(action):
    try:
        action()
    except radstat.NotInstalled as error:
        return str(error)
    raise AssertionError("It was not refused.")


def command(*words):
    done = subprocess.run([sys.executable, "-m", "radstat", *words], capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    return done.stdout + done.stderr


async def awaited():
    async with await radstat.connect_async(address) as client:
        return await client.mrmc(reads)


with open(path, newline="") as file:  # noqa: PTH123
    numbers = ("truth", "rating", "score")
    reads = [row | {x: float(row[x]) for x in numbers} for row in csv.DictReader(file)]

with radstat.connect(address) as client:
    result = client.mrmc(reads)
    assert "F = " in str(result)
    assert "<table" in result._repr_html_()
    assert json.loads(result.to_json())["info"]["n"] == len(reads)
    assert asyncio.run(awaited()).readers == result.readers
    assert "Obuchowski" in result.sentences().methods
    result.plot().savefig(figure := io.BytesIO(), format="svg")
    assert b"<svg" in figure.getvalue()
    result.write_report(report := io.BytesIO())
    assert b"<html" in report.getvalue()
    study = {"n_readers": 3, "n_diseased": 20, "n_healthy": 20, "auc": [0.8, 0.9]}
    assert client.simulate_mrmc(**study, studies=5, seed=1).info.seed == 1

assert "`pip install .`" in advice(radstat.connect)
assert "[pandas]" in advice(result.to_frame)
assert "[files]" in advice(lambda: radstat.read_table(path))
assert "`pip install .`" in command("serve")
for words in (["mrmc", path, "--server", address], ["inspect", path], ["validate"]):
    assert "[files]" in command(*words), words
assert "SERVING" in command("health", "--server", address)
assert "0.2" in command("p-adjust", "--p", "0.1", "0.3", "--server", address)
