"""Runs a study file: every check first, and then all its analyses side by side."""

from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from radstat import flat_tables, rendering
from radstat.errors import DeadlineExceeded, InvalidArgument, LimitExceeded, ServerError
from radstat.methods import Client
from radstat.rendering import Section
from radstat.study import calls, document
from radstat.study.document import Analysis, Study
from radstat.study.places import remedy
from radstat.targets import PathLike, Target


@dataclass(frozen=True)
class StudyResults:
    """What a study's analyses gave, in the file's order."""

    title: str
    sections: Sequence[Section]  # Each has a `title` and a `result`.

    def write_report(
        self, path: Target, *, format: str | None = None, overwrite: bool = False
    ) -> None:
        """As `radstat.write_report`. Keep the client open, since figures may need it."""
        rendering.write_report(
            self.sections, path, title=self.title, format=format, overwrite=overwrite
        )


@dataclass(frozen=True)
class CheckedStudy:
    """A study file and its tables, in which no mistake was found."""

    title: str
    files: Sequence[Path]  # All that were read.
    frames: Mapping[str, Any]  # The tables, by their names.
    study: Study
    arguments: Sequence[Mapping[str, Any]]  # Of each analysis.

    def run(self, client: Client, *, timeout: float | None = None) -> StudyResults:
        """`timeout` is for each analysis. Refusals are raised together, with their lines."""
        self.study.mistakes.clear()  # Those of an earlier run.
        pool = ThreadPoolExecutor(rendering.CALLS_AT_ONCE)
        try:
            started = [
                pool.submit(self._section, client, analysis, arguments, timeout)
                for analysis, arguments in zip(self.study.analyses, self.arguments, strict=True)
            ]
            sections = [call.result() for call in started]
        finally:
            pool.shutdown(wait=False, cancel_futures=True)  # Ctrl-C must not wait for a fit.
        self.study.mistakes.raise_any()
        return StudyResults(self.title, list(filter(None, sections)))

    def _section(
        self, client: Client, analysis: Analysis, given: Mapping[str, Any], timeout: float | None
    ) -> Section | None:
        quiet = {"progress": False} if analysis.rpc.method.server_streaming else {}
        try:
            result = getattr(client, analysis.rpc.function_name)(**given, **quiet, timeout=timeout)
        except (InvalidArgument, LimitExceeded, DeadlineExceeded, ServerError) as error:
            self.study.mistakes.add(calls.place_of(error, self.study, analysis), str(error))
            return None
        if not result.info.failed:
            if analysis.tables:
                self._check_chosen(analysis, "tables", analysis.tables, _table_names(result))
            if analysis.figures:
                self._check_chosen(analysis, "figures", analysis.figures, result.figures())
        return Section(result, analysis.title, analysis.figures, analysis.tables)

    def _check_chosen(
        self, analysis: Analysis, key: str, chosen: Sequence[str], found: Collection[str]
    ) -> None:
        """Some parts are there only with certain arguments or data."""
        for name in chosen:
            if name not in found:
                advice = remedy("", found) if found else "it has none."
                message = f"With these arguments, `{name}` is not among its {key}; {advice}"
                self.study.mistakes.add((*analysis.place, key), message)


def _table_names(result: Any) -> list[str]:
    journal = (f"journal.{table.parts.name}" for table in result.journal_tables())
    printed = (x.name.partition(".")[0] for x in flat_tables.tables(result) if x.title and len(x))
    return ["journal", *journal, *printed]


def read_study(path: PathLike) -> CheckedStudy:
    """Read a study file and its tables, and check both. Nothing is sent anywhere.

    `InvalidStudy` lists the mistakes, each with its line.
    """
    path = Path(path).expanduser()
    try:
        with path.open("rb") as file:
            content = file.read(document.MOST_BYTES + 1)
    except OSError as error:
        raise InvalidArgument(f"Cannot read {path}: {error.strerror}.") from None
    study = document.parse(content, str(path))
    frames = calls.read_tables(study, calls.in_folder(path.parent))
    arguments = [calls.arguments(study, analysis, frames) for analysis in study.analyses]
    study.mistakes.raise_any()
    files = [path, *calls.files(study, path.parent)]
    return CheckedStudy(study.title or path.stem, files, frames, study, arguments)
