import io

import numpy as np
import pandas as pd
import pytest

import radstat
from radstat.files import plain_columns

pytestmark = pytest.mark.filterwarnings("ignore::radstat.FileNote")

# Each column draws its cells from one or two of these.
KINDS = [
    ["0", "1", "17", "250"], ["-0.25", "3.5", "1e-04", "2.5e+07"], ["1.234", "12.500", "987"],
    ["1.1", "1.10", "2.1"], ["1.05", "1.1", "1.10"], ["007", "12"], ["00", "0"], ["1E5", "100000"],
    ["20240102", "20240215"], ["12345678901234567890", "1"], ["", "NA"], ["Inf", "2"], ["nan", "2"],
    ["TRUE", "FALSE"], ["<5", "7"], [" 4 ", "+5", ".5", "5."], ["\N{MINUS SIGN}3", "4"],
    ['"1,5"', '"2,25"'], ['"1,234"', "987"],
]  # fmt: skip


@pytest.mark.parametrize("seed", [4, 9, 15])
def test_a_wide_table_is_read_as_its_columns_are_one_by_one(monkeypatch, seed):
    rng = np.random.default_rng(seed)
    kinds = [KINDS[k] for k in rng.choice(len(KINDS), 3 + seed, replace=False)]
    pools = [
        [cell for k in rng.choice(len(kinds), 1 + j % 2) for cell in kinds[k]] for j in range(60)
    ]
    names = ["lesion_id", *(f"x{j}" for j in range(1, 60))]
    rows = [names, *zip(*(rng.choice(pool, 8) for pool in pools), strict=True)]
    separator = ",;\t,"[seed % 4]
    content = "\n".join(map(separator.join, rows)).encode()
    options = {"format": "csv", "separator": separator, "header_row": 1, "factors": ["X2"]}

    at_once = radstat.read_table(io.BytesIO(content), **options)
    monkeypatch.setattr(plain_columns, "_FEWEST_COLUMNS", 61)
    one_by_one = radstat.read_table(io.BytesIO(content), **options)
    pd.testing.assert_frame_equal(at_once, one_by_one, check_exact=True)
    assert at_once.attrs == one_by_one.attrs
