"""The sentences, tables and figures of what follows a model."""

import numpy as np
import pytest

from tests.reports.test_bases import MODELS, TABLE

HALVED = TABLE.assign(late=np.arange(len(TABLE)) % 5 > 1)


def cells(result, name):
    [table] = [x for x in result.journal_tables() if x.parts.name == name]
    return [list(row.cells) for row in table.parts.rows]


@pytest.mark.parametrize(("rpc", "formula", "options"), MODELS[::2])
def test_each_request_adds_its_sentences_and_its_table(client, rpc, formula, options):
    asked = {"term_tests": True, "emmeans": "pairwise ~ plain", "by": "late"}
    result = getattr(client, rpc)(HALVED, formula=formula.format("plain + x"), **options, **asked)
    said = result.sentences()
    assert "type II" in said.methods
    assert "Tukey" in said.methods
    assert "The tests of whole terms gave" in said.results
    assert said.results.count("P for interaction") == len(result.interactions)
    assert len(cells(result, "subgroups")) == len(result.interactions) + len(result.subgroups)
    assert [row[0] for row in cells(result, "term_tests")] == ["plain", "x"]


@pytest.mark.parametrize(("rpc", "outcome"), [("lm", "score"), ("coxph", "Surv(time, died)")])
def test_a_polynomial_written_out_is_never_shown_as_two_effects(client, rpc, outcome):
    result = getattr(client, rpc)(HALVED, formula=f"{outcome} ~ x + I(x^2)", by="late")
    quartiles = [row.term for row in result.bases.effects]
    assert [row[0] for row in cells(result, "effects")] == quartiles
    assert [row.term for row in result.interactions] == quartiles
    assert "per unit" not in result.sentences().results
    figures = result.figures()
    forest = result.plot("ratios" if rpc == "coxph" else "coefficients")
    assert not any("^2" in text.get_text() for text in forest.axes[0].texts)
    assert len(result.plot("effect_curves").axes) == 1
    assert next(iter(figures)) == "subgroups"


def test_marginal_means_are_drawn_where_they_lie(client):
    result = client.lm(TABLE, formula="log(time) ~ plain + x", emmeans="pairwise ~ plain")
    for name, rows in [
        ("marginal_means", result.marginal_responses),
        ("marginal_contrasts", result.marginal_ratios),
    ]:
        lines = result.plot(name).axes[0].lines
        drawn = np.concatenate([np.ravel(line.get_xdata()) for line in lines])
        assert all(np.isclose(drawn, row.estimate).any() for row in rows)
