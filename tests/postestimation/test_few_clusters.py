import numpy as np
import pytest
from pytest import approx


@pytest.mark.parametrize(("observers", "adjusts_as"), [(4, "bonferroni"), (12, "tukey")])
def test_pairs_that_share_no_variance_get_tukeys_method_only_with_enough_clusters(
    client, observers, adjusts_as
):
    observer, arm, _ = np.indices((observers, 3, 5)).reshape(3, -1)
    y = arm + np.random.default_rng(1).normal(size=len(arm))
    table = {"observer": observer, "arm": arm, "y": y}
    model = {"formula": "y ~ factor(arm)", "cluster": "observer", "emmeans": "pairwise ~ arm"}
    found, bonferroni = (client.lm(table, **model, adjust=x) for x in ("tukey", "bonferroni"))
    is_same = found.marginal_contrasts == bonferroni.marginal_contrasts
    assert is_same == (adjusts_as == "bonferroni")
    assert found.marginal_grid.adjustment == adjusts_as
    assert ("Tukey" in found.sentences().methods) != is_same

    in_r = client.lm(table, **model, as_r=True).marginal_contrasts
    kept = [row.p_value for row in found.info.r_figures if row.table == "marginal_contrasts"]
    assert kept == approx([row.p_value for row in in_r])
