"""Wide and long tables, and what is refused."""

import math

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import radstat

LONG = {"subject": "id", "rater": "reader", "rating": "value"}
XY = {"x": "a", "y": "b"}
AB = {"columns": ["a", "b"]}
CALLS = {"cohen_kappa": XY, "fleiss_kappa": AB, "kendall_w": AB, "icc": AB, "bland_altman": XY}


def wide():
    rng = np.random.default_rng(1)
    size = rng.integers(2, 6, 30)
    table = pd.DataFrame({name: size + rng.integers(-1, 2, 30) for name in "ab"}, dtype=float)
    return table.assign(id=range(30), site=np.arange(30) // 4)


def long(table):
    melted = table.melt(["id", "site"], var_name="reader")
    return melted.sample(frac=1, random_state=1)


def numbers(result):
    def flatten(part):
        if isinstance(part, dict):
            return flatten([value for name, value in part.items() if name != "info"])
        return [x for item in part for x in flatten(item)] if isinstance(part, list) else [part]

    return flatten(result.to_dict())


@pytest.mark.parametrize("rpc", CALLS)
def test_long_and_wide_agree_and_count_what_they_drop(client, rpc):
    table = wide()
    table.loc[3, "a"] = math.nan
    from_wide = getattr(client, rpc)(table, **CALLS[rpc])
    from_long = getattr(client, rpc)(long(table), **LONG)
    assert numbers(from_long) == approx(numbers(from_wide))
    assert (from_wide.info.n, from_wide.info.n_dropped) == (29, 1)
    assert (from_long.info.n, from_long.info.n_dropped) == (58, 2)
    assert [use.column for use in from_wide.info.columns] == ["a", "b"]


@pytest.mark.parametrize("options", [{"occasion": "id"}, {"true_value": "constant"}])
def test_repeated_measurements_long_and_wide(client, options):
    table = wide()
    table.loc[3, "a"] = math.nan
    table.loc[28:, "b"] = math.nan
    true_value = options.get("true_value", "varies")
    from_wide = client.bland_altman(table, **XY, subject="site", true_value=true_value)
    from_long = client.bland_altman(long(table), **LONG | {"subject": "site"}, **options)
    assert numbers(from_long) == approx(numbers(from_wide))
    assert from_long.n_subjects == 7
    assert from_long.info.n + from_long.info.n_dropped == 60


def test_subjects_with_their_own_raters(client):
    own = {"subject": "id", "rating": "value"}
    forms = client.icc(long(wide()), **own).forms
    assert [form.term for form in forms] == ["ICC1", "ICC1k"]
    assert forms[0].conf_low == approx(client.icc(wide(), **AB).forms[0].conf_low)
    kappa = client.fleiss_kappa(long(wide()), **own)
    assert numbers(kappa) == approx(numbers(client.fleiss_kappa(wide(), **AB)))
    with pytest.raises(radstat.InvalidArgument, match="same number"):
        client.icc(long(wide())[1:], **own)


@pytest.mark.parametrize("rpc", CALLS)
def test_refusals_that_all_share(client, rpc):
    table = long(wide())
    for given, options, mentions in [
        (wide().assign(b=math.nan), CALLS[rpc], "'b'"),
        (wide()[:1], CALLS[rpc], "two subjects"),
        (wide()[:0], CALLS[rpc], "no rows"),
        (wide(), {}, "long one"),
        (wide(), CALLS[rpc] | {"rating": "a"}, "long one"),
        (pd.concat([table, table[table.id == 17]]), LONG, "Subject '17'"),
        (table[table.reader == "a"], LONG, "'reader'"),
        (table.assign(value=table.value.where(table.reader == "a")), LONG, "'b'"),
    ]:
        with pytest.raises(radstat.InvalidArgument, match=mentions):
            getattr(client, rpc)(given, **options)


def ordered(levels):
    return pd.Categorical(["low", "high"] * 15, levels, ordered=True)


REVERSED = {"a": ordered(["low", "high"]), "b": ordered(["high", "low"])}
WORDS = {"a": ["low", "mid", "high"] * 10, "b": "low"}


@pytest.mark.parametrize(
    ("rpc", "change", "options", "mentions"),
    [
        ("cohen_kappa", WORDS, {"weights": "linear"}, "`levels`"),
        ("cohen_kappa", WORDS, {"levels": ["low", "high"]}, "'a'.*'mid'"),
        ("cohen_kappa", WORDS | {"b": "Low "}, {}, "letter case"),
        ("cohen_kappa", REVERSED, {}, "different ordered scales"),
        ("cohen_kappa", {}, {"y": "a"}, "twice"),
        ("cohen_kappa", {}, {"counts": [1, 2, 3, 4]}, "either"),
        ("fleiss_kappa", {"b": math.inf}, {}, "'b'.*infinite"),
        ("kendall_w", WORDS, {}, "'a'.*ordered"),
        ("icc", {"b": -math.inf}, {}, "'b'.*infinite"),
        ("icc", REVERSED, {}, "different ordered scales"),
        ("bland_altman", {"b": math.inf}, {}, "'b'.*infinite"),
        ("bland_altman", {"b": 0}, {"scale": "ratio"}, "'b'.*not positive"),
        ("bland_altman", {"a": -1}, {"scale": "percent"}, "'a'.*not positive"),
        ("bland_altman", {}, {"true_value": "constant"}, "`subject`"),
        ("bland_altman", {}, {"subject": "site", "limit_interval": "exact"}, "mover"),
    ],
)
def test_refusals(client, rpc, change, options, mentions):
    with pytest.raises(radstat.InvalidArgument, match=mentions):
        getattr(client, rpc)(wide().assign(**change), **CALLS[rpc] | options)


@pytest.mark.parametrize("counts", [[1, 2, 3], [5], [0, 0, 0, 0]])
def test_counts_must_fill_a_square(client, counts):
    with pytest.raises(radstat.InvalidArgument, match="`counts`"):
        client.cohen_kappa(counts=counts)


def test_kappa_of_measurements_names_the_alternative(client):
    with pytest.raises(radstat.RadstatError, match="intraclass"):
        client.cohen_kappa({"a": range(2000), "b": range(2000)}, **XY)
