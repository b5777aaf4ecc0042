"""A figure gets its rows without the user asking, and only those that were sent."""

import copy
import gc
import io
import pickle

import pytest
from numpy.testing import assert_allclose

import radstat
from radstat.origin import REQUESTS
from tests.figures.drawn import legend, lines

PAIR = {"x": "age", "y": "suv"}


def test_a_change_to_the_frame_does_not_reach_the_figure(client, patients):
    sent = patients[["age", "suv"]].to_numpy().T.copy()
    result = client.cor_test(patients, **PAIR)
    patients.loc[:, "age"] = 0
    patients["suv"] = 1.0
    assert_allclose(lines(result.plot(), "points")[0], sent)
    assert result.scatter is None


def test_after_its_client_is_closed_a_result_starts_no_server(client, patients, monkeypatch):
    monkeypatch.delattr("radstat.private_server.PrivateServer.__init__")
    with radstat.connect(client.address) as own:
        result = own.lm(patients, formula="suv ~ age")
        result.plot()
    assert_allclose(lines(copy.deepcopy(result).plot(), "points")[0][0], patients["age"])
    assert result.plot("coefficients")
    with pytest.raises(radstat.FigureUnavailable, match=r"closed.*diagnostics=True"):
        result.plot("residuals")
    page = io.BytesIO()
    with pytest.warns(UserWarning, match="lacks some figures"):
        result.write_report(page)
    assert b"Not drawn. This figure needs the analysis run with `diagnostics`" in page.getvalue()


def test_the_call_is_repeated_once_with_its_seed(client, patients, monkeypatch):
    arguments = {"truth": "malignant", "method": "bootstrap", "replicates": 100}
    result = client.roc_test(patients, x="risk", y="age", **arguments)
    calls, send = [], client.send
    monkeypatch.setattr(client, "send", lambda *given: calls.append(given) or send(*given))
    for _ in range(2):
        assert f"({result.areas[0].conf_low:.3f}, " in legend(result.plot())[0]
    assert len(calls) == 1


def test_a_pickle_holds_no_table(client, patients):
    result = client.lm(patients, formula="suv ~ age")
    result.plot()
    stored = pickle.dumps(result)
    cell = patients["age"].to_numpy()[7:8]
    assert cell.tobytes() not in stored
    assert cell.astype(">f8").tobytes() not in stored
    loaded = pickle.loads(stored)
    assert loaded == result
    assert loaded.plot("coefficients").axes[0].get_xlabel() == "Coefficient for suv"
    with pytest.raises(radstat.FigureUnavailable, match="points=True"):
        loaded.plot()
    whole = pickle.loads(pickle.dumps(client.lm(patients, formula="suv ~ age", points=True)))
    assert_allclose(lines(whole.plot(), "points")[0][0], patients["age"])


def test_kept_requests_are_bounded_and_go_with_their_results(client, patients, monkeypatch):
    gc.collect()
    before = REQUESTS.size
    first = client.cor_test(patients, **PAIR)
    each = REQUESTS.size - before
    monkeypatch.setattr(REQUESTS, "most_bytes", 2 * each)
    for _ in range(5):
        client.cor_test(patients, **PAIR)
    assert REQUESTS.size == each
    kept = [client.cor_test(patients, **PAIR) for _ in range(2)]
    assert REQUESTS.size == 2 * each
    assert kept[0].plot()
    with pytest.raises(radstat.FigureUnavailable, match="memory"):
        first.plot()


def test_a_figure_that_the_result_lacks_is_refused(client, reads, patients):
    result = client.mrmc(reads, endpoint="sensitivity", threshold=4)
    with pytest.raises(radstat.FigureUnavailable, match="choose one of readers, differences"):
        result.plot("roc")
    with pytest.raises(radstat.FigureUnavailable, match="no figure"):
        client.p_adjust(p=[0.1, 0.2]).plot()
