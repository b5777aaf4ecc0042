"""A study file of version 1 keeps its meaning."""

import shutil
import tomllib
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pyreadstat
from pytest import approx

import radstat
from radstat import contract
from radstat.study import document, kinds

SAMPLE = Path(__file__).with_name("version_1.toml")


def test_the_sample_has_every_key():
    sample = tomllib.loads(SAMPLE.read_text("utf-8"))
    assert sample["version"] == document.VERSION
    assert set().union(*sample["data"].values()) == {*document.TABLE_KEYS, *kinds.reading_options()}
    assert set().union(*sample["analysis"]) >= set(document.ANALYSIS_KEYS)


def test_no_argument_takes_a_key_of_the_format():
    arguments = {a.name for rpc in contract.rpcs().values() for a in rpc.arguments}
    assert not arguments & set(document.ANALYSIS_KEYS)
    assert not set(kinds.reading_options()) & set(document.TABLE_KEYS)


def test_the_sample_gives_what_its_keys_say(client, reads, tmp_path, monkeypatch):
    (folder := tmp_path / "tables").mkdir()
    random = np.random.default_rng(1)
    reads["words"] = np.array(["no", "no", "maybe", "yes", "yes"])[reads["rating"].astype(int) - 1]
    reads["column"] = reads["modality"].str.replace("_", "") + "_" + reads["reader"]
    wide = reads.pivot(index=["case", "truth"], columns="column", values="words").reset_index()
    wide.iloc[-1, -1] = "unread"
    with pd.ExcelWriter(folder / "reads.xlsx") as book:
        wide.head().to_excel(book, sheet_name="Round 1", index=False)
        wide.to_excel(book, sheet_name="Round 2", index=False, startrow=1)
    size, days = random.uniform(5, 40, 30).round(1), random.integers(1, 28, 30)
    site = [1, 2, 3] * 10
    rows = zip(site, size, days, strict=True)
    lines = [f"{s};{x} mm;01/02/2020;{1 + d:02}/02/2020;é".replace(".", ",") for s, x, d in rows]
    text = "\n".join(["site;size;scanned;seen;note", *lines])
    (folder / "patients.export").write_text(text, "cp1252")
    visits = pd.DataFrame({"patient": range(30), "size_pre": size, "size_post": size - days / 9})
    visits.to_csv(folder / "visits.csv", index=False)
    doses = {"patient": [*range(30)] * 2, "scanner": np.repeat(["A", "B"], 30)}
    pyreadstat.write_xport(pd.DataFrame(doses | {"dose": [*size, *days]}), folder / "doses.xpt")
    (folder / "new.csv").write_text("size\n10\n30\n")
    # Only SAS writes catalogs.
    (folder / "labels.sas7bcat").touch()
    opened, catalog = [], SimpleNamespace(value_labels={})
    monkeypatch.setattr(pyreadstat, "read_sas7bcat", lambda x, _: (opened.append(x), catalog))

    done = radstat.read_study(shutil.copy(SAMPLE, tmp_path)).run(client)
    readers, line, paired, agreement, accuracy = (section.result for section in done.sections)

    assert opened == [str(folder / "labels.sas7bcat")]
    diseased = reads.query("case <= 90 and truth == 1")
    shares = (diseased["rating"] >= 3).groupby(diseased["modality"]).mean()
    assert [row.estimate for row in readers.modalities] == approx(list(shares))
    assert readers.info.conf_level == 0.9
    kept = (np.array(site) != 3) & ((days > 10) | (size >= 20))
    expected = np.polyval(np.polyfit(size[kept], days[kept] / 7, 1), [10, 30])
    assert [row.estimate for row in line.predictions] == approx(list(expected))
    assert paired.estimate == approx(days.mean() / 9)
    assert agreement.bias.estimate == approx((size - days).mean())
    assert accuracy.sensitivity.estimate == approx(0.9)

    done.write_report(tmp_path / "all.html")
    page = (tmp_path / "all.html").read_text("utf-8")
    assert "<h1>Every key</h1>" in page
    assert "Table 2. Readers: Differences" in page
    assert page.count("<img ") == 3
