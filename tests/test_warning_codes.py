import re
from pathlib import Path

import radstat
import radstat_server

SERVER = Path(radstat_server.__file__).parent


def test_every_declared_code_is_given_by_some_analysis():
    sources = [path for path in SERVER.rglob("*.py") if "presentation" not in path.parts]
    text = "\n".join(path.read_text("utf-8") for path in sources)
    given = set(re.findall(r"(?<![=!]= )WarningCode\.(\w+)", text))
    assert given == {code.name for code in radstat.results.WarningCode}


def test_a_code_travels_as_its_word(client):
    result = client.t_test({"x": [1, 2, 4, None]}, x="x")
    (warning,) = result.info.warnings
    assert warning.code == "missing_values" == radstat.results.WarningCode.MISSING_VALUES
