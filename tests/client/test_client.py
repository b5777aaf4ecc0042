"""Frames in, and results out."""

import dataclasses
import json
import math
import pickle
import socket
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import radstat
from radstat import contract
from radstat.encoding import encode
from radstat_server.service.tables import decode_table


def sent(frame, rpc="Mrmc", **arguments):
    declared = contract.rpcs()[rpc]
    request = encode(declared, {"data": frame, **arguments}).request
    return declared.request_class.FromString(request).data


def as_received(values):
    factor = decode_table(sent({"x": values}, case="x"), "data")["x"].as_factor()
    return list(factor.levels), [
        factor.levels[code] if code >= 0 else None for code in factor.codes
    ]


@pytest.mark.parametrize(
    ("values", "levels", "cells"),
    [
        ([10, 2, np.nan], ["2", "10"], ["10", "2", None]),
        (pd.array([10, 2, None], dtype="Int64"), ["2", "10"], ["10", "2", None]),
        (pd.array([True, None], dtype="boolean"), ["FALSE", "TRUE"], ["TRUE", None]),
        (pd.array(["b", None, "NA"], dtype="string"), ["b", "NA"], ["b", None, "NA"]),
        (pd.Categorical(["b", None], ["z", "b"]), ["z", "b"], ["b", None]),
        ([1, "1", "x"], ["1", "x"], ["1", "1", "x"]),
        ([2**60, 2**60 + 1], [str(2**60), str(2**60 + 1)], [str(2**60), str(2**60 + 1)]),
        ([None, None], [], [None, None]),
        (np.float32([0.7, 1234567, np.nan]), ["0.7", "1234567"], ["0.7", "1234567", None]),
    ],
)
def test_columns_arrive_intact(values, levels, cells):
    assert as_received(values) == (levels, cells)


def test_many_levels_arrive_intact():
    labels = [f"{i * 7919 % 20_000:05}" for i in range(20_000)]
    assert as_received(labels) == (sorted(labels), labels)


def test_text_is_ordered_as_in_rs_english_locale():
    ordered = [
        "_x",
        "10",
        "9",
        "a",
        "A",
        "a b",
        "a_b",
        "a-b",
        "a.b",
        "ab",
        "B",
        "e",
        "é",
        "éa",
        "f",
    ]
    assert as_received(sorted(ordered))[0] == ordered


def test_only_the_columns_used_are_sent(reads):
    dataset = sent(reads, rating="score")
    assert [c.name for c in dataset.columns] == ["modality", "reader", "case", "truth", "score"]
    assert dataset.unsent == ["patient", "rating"]


def test_only_the_columns_in_a_formula_are_sent():
    table = {name: [1] for name in ("y", "g", "dose (mGy)", "name")}
    formula = "y ~ I(g == 'name') + `dose (mGy)`"
    assert sent(table, "Lm", formula=formula, reduced="~ . - g").unsent == ["name"]
    assert sent(table, "Lm", formula="y ~ .").unsent == []


def test_what_cannot_be_sent_is_refused(client, reads):
    broken = [reader.replace("01", "\ud800") for reader in reads.reader]
    for cells in (broken, pd.Series(broken, dtype=object)):
        with pytest.raises(radstat.InvalidArgument, match="Unicode"):
            client.mrmc({**reads, "reader": cells})
    with pytest.raises(radstat.InvalidArgument, match="timeout"):
        client.mrmc(reads, timeout=float("inf"))


def test_results_become_frames(client, reads):
    result = client.mrmc(reads)
    frames = result.to_frames()
    assert list(result.to_frame().modality) == ["unaided", "with_ai"]
    assert frames["modalities"].p_value.dtype == float
    assert frames["test"].p_value[0] == pytest.approx(result.differences[0].p_value)
    assert len(frames["reader_curves"]) == sum(len(curve.fpr) for curve in result.reader_curves)
    assert frames["modality_curves"].threshold.isna().all()
    assert "p_value" in result.non_inferiority.to_frame().columns
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_long_series_is_a_tuple_however_it_is_reached(client):
    table = {"time": np.arange(1.0, 301), "event": np.arange(300) % 3}
    ways = [
        lambda risk: risk.time,
        lambda risk: pickle.loads(pickle.dumps(risk)).time,
        lambda risk: dataclasses.replace(risk, group="a").time,
        lambda risk: tuple(risk.to_dict()["time"]),
    ]
    for way in ways:
        assert way(client.cuminc(table).at_risk[0]) == tuple(range(1, 301))
    with pytest.raises(AttributeError, match="times"):
        _ = client.cuminc(table).at_risk[0].times


def test_a_label_cannot_steer_the_terminal(client, reads):
    text = str(client.mrmc(reads.replace("unaided", "\x1b[2Junaided\n")))
    assert "\x1b" not in text
    assert r"\x1b[2Junaided\n" in text


def test_a_table_over_grpcs_default_message_size(client, reads):
    many = pd.concat([reads.assign(case=reads.case + 100 * i) for i in range(600)])
    assert client.mrmc(many).modalities[0].estimate == client.mrmc(reads).modalities[0].estimate


def test_a_web_proxy_is_never_used(client, reads, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        monkeypatch.setenv("grpc_proxy", f"http://127.0.0.1:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_grpc_proxy", "")
        with radstat.connect(client.address) as direct:
            assert direct.mrmc(reads, timeout=10).info.n == len(reads)


def test_a_closed_client_says_so(client, reads):
    with radstat.connect(client.address) as closed:
        pass
    with pytest.raises(radstat.ServerUnavailable, match="closed"):
        closed.mrmc(reads)


def test_importing_the_client_loads_no_scipy_and_no_server():
    script = "import radstat.cli, sys; from radstat import *; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "radstat.methods" in loaded
    assert not {"scipy", "radstat_server"} & set(loaded)


def test_json_is_strict(client, reads):
    result = client.t_test({"y": [1, 2, 4]}, formula="y ~ 1", alternative="greater")
    parsed = json.loads(result.to_json(), parse_constant=pytest.fail)
    assert (parsed["conf_high"], parsed["p_value"]) == ("Infinity", result.p_value)
    curve = client.mrmc(reads).reader_curves[0]
    odd = dataclasses.replace(curve, threshold=(-math.inf, math.nan, 0.1))
    assert json.loads(odd.to_json())["threshold"] == ["-Infinity", None, 0.1]
    assert json.loads(result.info.warnings.to_json()) == parsed["info"]["warnings"]
