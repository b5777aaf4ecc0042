"""The report as one HTML page, which loads nothing and runs nothing."""

import json
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from radstat.validation.replay import Report

_MOST_PROBLEMS = 5
_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 14px/1.4 system-ui, sans-serif; margin: 2em auto; max-width: 85em; padding: 0 1em }
p { max-width: 50em }
table { border-collapse: collapse }
th, td { border-bottom: 1px solid #ccc; padding: .3em .7em; text-align: left; vertical-align: top }
td { white-space: pre-line; overflow-wrap: anywhere }
td:nth-child(1), td:nth-child(5), td:nth-child(2):not(:last-child) { white-space: pre }
td:nth-child(6) { width: 25% }
tr { break-inside: avoid }
.pass { color: #14602a }
.fail { color: #b00020 }
@media print { body { font-size: 8pt; margin: 0 } }
</style>"""
_METHOD = """Each case sends a simulated or printed table, or arguments alone, and compares the
answer with its reference. A deviation is the difference from the reference, divided by the
reference's size, or for an estimate or confidence limit by its standard error if that is larger.
Differences below 1e-14 pass. Text, and values that are unset or infinite, must match exactly. The
deviation shown is the largest for its tolerance. A case that gets no answer fails."""
_FROM_R = """An answer from R is that of a package's function where one exists. Otherwise it is the
published formula, which this project wrote out in R: a second calculation, but no independent
one."""
_SCOPE = """This shows that the server gave these answers at this time. It does not cover every
option of every analysis, nor show that a method suits a study."""


def summary(report: Report) -> str:
    passed, total = report["passed"], len(report["cases"])
    text = f"{passed} of {total} cases passed, in {report['analyses']} analyses."
    if uncovered := report["analyses_without_a_case"]:
        text += f" This installation has no case for {', '.join(uncovered)}."
    return f"{report['verdict'].upper()}: {text}"


def _origins(report: Report) -> str:
    total, from_r = len(report["cases"]), sum(case["from_r"] for case in report["cases"])
    text = f"Of {total} answers, {from_r} were recorded from R. The others state their reference."
    if others := report["analyses_without_an_answer_from_r"]:
        text += f" R gave no answer for {', '.join(others)}."
    return text


def page(report: Report) -> str:
    server, client = report["server"], report["client"]
    facts = {
        "Started (UTC)": report["started"],
        "Finished (UTC)": report["finished"],
        "Server": server["address"]
        + (" (private, started for this run)" if server["private"] else ""),
        "Server's version": ", ".join(server["versions"]) or "unknown: no case was answered",
        "Client's version": client["version"],
        "Client's platform": f"Python {client['python']} on {client['platform']}",
        "Case set (SHA-256)": report["case_set_sha256"],
    }
    versions = (
        _row([script, ", ".join(map(" ".join, packages.items()))])
        for script, packages in report["r_versions"].items()
    )
    failures_first = sorted(report["cases"], key=lambda c: (c["verdict"] == "pass", c["analysis"]))
    columns = ["Verdict", "Analysis", "Request", "Reference", "Tolerance", "Largest deviation"]
    parts = [
        _HEAD,
        f"<title>radstat validation, {report['started']}</title>",
        "<h1>radstat validation report</h1>",
        f'<h2 class="{report["verdict"]}">{escape(summary(report))}</h2>',
        _table([], map(_row, facts.items())),
        f"<h2>Method</h2><p>{_METHOD}</p><p>{_SCOPE}</p>",
        f"<h2>References</h2><p>{escape(_origins(report))}</p><p>{_FROM_R}</p>",
        _table(["Script", "R and its packages, when their answers were recorded"], versions),
        "<h2>Cases</h2>",
        _table(columns, map(_case, failures_first)),
    ]
    return "\n".join(parts) + "\n"


def _case(case: dict[str, Any]) -> str:
    given = (f"{name} = {json.dumps(value)}" for name, value in case["request"].items())
    tolerances = (
        f"{value:g}" if name == "*" else f"{name}: {value:g}"
        for name, value in case["tolerance"].items()
    )
    findings = case["problems"][:_MOST_PROBLEMS]
    if (more := len(case["problems"]) - _MOST_PROBLEMS) > 0:
        findings.append(f"and {more} more")
    if worst := case["largest_deviation"]:
        findings.insert(0, f"{worst['relative']:.1e} in {worst['field']}")
    findings.append(f"Values compared: {case['values_compared']}")
    cells = [
        case["verdict"].upper(),
        case["analysis"],
        ", ".join([*case["tables"].values(), *given]),
        f"{case['reference']}\nCase {case['case']}" if case["problems"] else case["reference"],
        "\n".join(tolerances),
        "\n".join(findings),
    ]
    return _row(cells, ' class="fail"' if case["problems"] else "")


def _row(cells: Sequence[str], attributes: str = "") -> str:
    return f"<tr{attributes}>{''.join(f'<td>{escape(cell)}</td>' for cell in cells)}</tr>"


def _table(headings: Sequence[str], rows: Iterable[str]) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    return "\n".join([f"<table><thead><tr>{head}</tr></thead>", *rows, "</table>"])
