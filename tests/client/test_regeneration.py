"""A new RPC reaches every client through the generator alone."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
WRITTEN = ("protos", "client", "docs", "server/radstat_server/analyses")
NEW_PROTO = """
syntax = "proto3";
package radstat.v1;
import "radstat/v1/common.proto";
import "radstat/v1/dataset.proto";
import "radstat/v1/options.proto";

// Doses
service DoseService {
  // Summarise the doses given.
  rpc DoseAudit(DoseAuditRequest) returns (DoseAuditResponse);
}

// The doses.
message DoseAuditRequest {
  // The scale of the summary.
  enum Scale {
    // The default.
    SCALE_UNSPECIFIED = 0;
    // As measured.
    SCALE_LINEAR = 1;
    // Twice logged.
    SCALE_LOG_LOG = 2;
  }
  // One row an examination.
  Dataset data = 1 [(argument).required = true];
  // The scale.
  Scale dose_scale = 2 [(argument).default = "log_log"];
}

// The summary.
message DoseAuditResponse {
  // What the server did.
  Info info = 1;
  // The typical dose.
  optional double typical_dose = 2;
}
"""


def test_a_new_rpc_gives_every_client_a_method(tmp_path):
    for folder in WRITTEN:
        skipped = shutil.ignore_patterns("node_modules", "dist", "__pycache__")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=skipped)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "protos/radstat/v1/dose.proto").write_text(NEW_PROTO)

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "client/python")}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    def written(pattern):
        return "".join(path.read_text("utf-8") for path in tmp_path.glob(f"client/{pattern}"))

    python("-m", "protos.codegen")

    show = "import inspect, radstat; print(inspect.signature(radstat.Client.dose_audit))"
    assert "dose_scale: 'results.DoseAuditScale' = 'log_log'" in python("-c", show)

    assert 'dose_audit = function(data, dose_scale = "log_log", ' in written("r/R/generated*")
    assert "Summarise the doses given." in written("r/man/*dose_audit.Rd")

    typescript = written("typescript/src/generated/*")
    for expected in (
        "/** Summarise the doses given. */\n  dose_audit(\n    request: types.DoseAuditRequest,",
        'export type DoseAuditScale = "linear" | "log_log";',
        "typical_dose: number | null;",
        '"radstat/v1/dose.proto": "',
    ):
        assert expected in typescript
