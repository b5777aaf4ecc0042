"""The warnings of an analysis that has several endpoints."""

from collections import defaultdict
from collections.abc import Mapping

from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import AnalysisWarning, WarningCode


def add_warnings(notes: Notes, of_endpoints: Mapping[str, Notes]) -> None:
    """Each once, led by the endpoints that it holds for unless it holds for all."""
    holds_for: dict[AnalysisWarning, list[str]] = defaultdict(list)
    for endpoint, own in of_endpoints.items():
        for warning in own.warnings:
            holds_for[warning].append(endpoint)
    for warning, endpoints in holds_for.items():
        lead = f"For {' and '.join(endpoints)}: " if len(endpoints) < len(of_endpoints) else ""
        notes.warn(WarningCode(warning.code), lead + warning.message)
