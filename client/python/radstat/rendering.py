"""Gets a result's sentences, figures and files from the presentation layer.

The full install has that layer in this process, and declares it as an entry point. The client alone
sends the same request to the server's `Render`.
"""

import contextlib
import warnings
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, cast

from radstat import contract, errors, markup, printing, targets
from radstat.journal import JournalTable
from radstat.origin import Source, origin_of
from radstat.targets import Target
from radstat.v1.report_pb2 import (
    Answer,
    RenderRequest,
    RenderResponse,
    Repeat,
    Selection,
    TableSource,
)

CALLS_AT_ONCE = 16
_PREVIEW_DPI = 300
_PREVIEW_WIDTH = 502  # Pixels: a figure's 85 mm at 150 to the inch.


@dataclass(frozen=True)
class Sentences:
    """Plain text for a manuscript."""

    methods: str
    results: str

    def __str__(self) -> str:
        return f"{self.methods}\n\n{self.results}"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return markup.paragraphs_cell([self.methods, self.results])


@dataclass(frozen=True)
class Section:
    """A result in a report.

    Args:
        result: What an analysis returned.
        title: Its heading; by default the name of its method.
        figures: Names from `result.figures()`; by default the main one.
        tables: "journal", the default, "journal.NAME" for one of those, or printed tables' names.
    """

    result: Any
    title: str = ""
    figures: Sequence[str] | None = None
    tables: Sequence[str] | None = None


class RenderedFigure:
    """A figure that the server draws. A notebook shows it."""

    def __init__(self, result: object, name: str) -> None:
        self._result, self._name = result, name
        self._preview = figure_file(result, name, "png", _PREVIEW_DPI).content

    def savefig(self, fname: Target, *, format: str | None = None, dpi: int | None = None) -> None:
        """Save it as PNG, SVG or PDF, to a path or a binary buffer. The client must be open."""
        inputs = origin_of(self._result).files()
        target, kind = targets.resolved(fname, format, targets.FIGURES, inputs)
        file = figure_file(self._result, self._name, kind, dpi)
        targets.save(target, file.content)
        for note in file.notes:
            warnings.warn(note, stacklevel=2)

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self._preview, {"width": _PREVIEW_WIDTH}


def sentences(result: object) -> Sentences:
    said = _render(result, _request(result, "sentences")).sentences
    return Sentences(said.methods, said.results)


def journal_tables(result: object) -> list[JournalTable]:
    response = _render(result, _request(result, "journal_tables"))
    return [JournalTable(table) for table in response.journal_tables]


def captions(result: object) -> dict[str, str]:
    return {x.name: x.caption for x in _render(result, _request(result, "figures")).figures}


def plot(result: object, name: str) -> Any:
    if (layer := _layer()) is None:
        return RenderedFigure(result, name)
    request = _request(result, "figure", figure=name)
    with _as_client_errors(layer):
        for repeat in layer.repeats(request):
            _complete(result, request, repeat)
        return layer.draw(request)


def figure_file(result: object, name: str, kind: str, dpi: int | None = None) -> RenderResponse:
    request = _request(result, "figure", kind, figure=name, dpi=dpi and round(dpi))
    if not (response := _render(result, request)).repeats:
        return response
    _complete(result, request, response.repeats[0])
    return _render(result, request)


def write_report(
    results: Iterable[object],
    path: Target,
    *,
    title: str = "",
    format: str | None = None,
    overwrite: bool = False,
) -> None:
    """Write one report of several results, with numbered tables and figures.

    Args:
        results: Each is a result, or a `Section` that gives one a heading and chooses its parts.
        path: A .docx, .html or .xlsx file, or a binary buffer.
        title: The report's title.
        format: For a buffer: "html", the default, "docx" or "xlsx".
        overwrite: Whether a workbook may replace a file, which may hold data.
    """
    sections = [x if isinstance(x, Section) else Section(x) for x in results]
    if not sections or not all(hasattr(section.result, "info") for section in sections):
        raise errors.InvalidArgument("`results` must list the results of analyses.", "results")
    inputs = [file for section in sections for file in origin_of(section.result).files()]
    target, kind = targets.resolved(path, format, targets.REPORTS, inputs)
    if kind == "xlsx" and not overwrite:
        _spare(target)
    report = report_file(sections, title, kind)
    targets.save(target, report.content)
    for note in report.notes:
        warnings.warn(note, stacklevel=2)


def report_file(sections: Sequence[Section], title: str, kind: str) -> RenderResponse:
    first = sections[0].result
    request = _asking("report", "html" if kind == "htm" else kind, title=title)
    for section in sections:
        answer = _answer(section.result, with_sources=True)
        answer.title = section.title
        for name, names in (("figures", section.figures), ("tables", section.tables)):
            if names is not None:
                listed = [names] if isinstance(names, str) else names
                getattr(answer, name).CopyFrom(Selection(names=listed))
        request.answers.append(answer)
    if not (response := _render(first, request)).repeats:
        return response
    with ThreadPoolExecutor(CALLS_AT_ONCE) as pool:
        calls = [
            pool.submit(_complete, sections[repeat.answer].result, request, repeat)
            for repeat in response.repeats
        ]
    for call in calls:
        try:
            call.result()
        except errors.RadstatError as reason:
            warnings.warn(f"The report lacks some figures. {reason}", stacklevel=4)
            request.without_repeats = True
    return _render(first, request)


def write_tables(result: object, where: Target, kind: str | None, *, overwrite: bool) -> None:
    target, kind = targets.resolved(where, kind, targets.SPREADSHEETS, origin_of(result).files())
    if not overwrite:
        _spare(target)
    targets.save(target, _render(result, _request(result, "export", kind)).content)


def _spare(target: Target) -> None:
    """Only `read_table` says where a frame came from."""
    if isinstance(target, Path) and target.exists():
        raise errors.InvalidArgument(
            f"{target} exists, and may hold data; choose another name, or set `overwrite`.",
            "overwrite",
        )


@cache
def _layer() -> Any:
    """The presentation layer, or None with the client alone."""
    from importlib.metadata import entry_points

    return next((point.load() for point in entry_points(group="radstat.presentation")), None)


def _render(result: object, request: RenderRequest) -> RenderResponse:
    if layer := _layer():
        with _as_client_errors(layer):
            return cast(RenderResponse, layer.render(request))
    try:
        rpc = contract.all_rpcs()["Render"]
        return cast(RenderResponse, origin_of(result).send(rpc, request.SerializeToString()))
    except errors.InvalidArgument as error:
        if error.field == "figure":
            raise errors.FigureUnavailable(str(error), error.field) from None
        raise


@contextlib.contextmanager
def _as_client_errors(layer: Any) -> Iterator[None]:
    try:
        yield
    except layer.OverLimit as refusal:
        raise errors.LimitExceeded(str(refusal), refusal.field) from None
    except layer.Refusal as refusal:
        kind = errors.FigureUnavailable if refusal.field == "figure" else errors.InvalidArgument
        raise kind(str(refusal), refusal.field) from None


def _request(result: object, output: str, kind: str = "", **options: Any) -> RenderRequest:
    answer = _answer(result, with_sources=output not in ("figure", "figures"))
    return _asking(output, kind, answers=[answer], **options)


def _asking(output: str, kind: str, **options: Any) -> RenderRequest:
    return RenderRequest(
        output=f"OUTPUT_{output.upper()}",
        format=f"FORMAT_{kind.upper()}" if kind else None,
        **options,
    )


def _answer(result: Any, *, with_sources: bool) -> Answer:
    from radstat import wire  # Loads NumPy.

    rpc, origin = contract.rpcs()[result.info.rpc], origin_of(result)
    response = rpc.response_class()
    wire.fill(response, result)
    answer = Answer(rpc=rpc.name, request=origin.arguments, response=response.SerializeToString())
    if with_sources:
        answer.sources.extend(described(name, source) for name, source in origin.sources.items())
    return answer


def described(table: str, source: Source) -> TableSource:
    text = printing.inert  # A file's name need not be valid Unicode.
    sent = TableSource(
        table=table,
        rows=source.rows,
        file=text(Path(source.file).name),
        conditions=map(text, source.options.get("where", ())),
        notes=map(text, source.notes),
    )
    for name, value in source.options.items():
        sent.options.add(name=name, value=text(printing.setting(value)))
    for label, number in source.grades.items():
        sent.grades.add(label=label, number=number)
    return sent


def _complete(result: Any, request: RenderRequest, repeat: Repeat) -> None:
    """Repeat the call for what the figures need, and add its response to the request."""
    try:
        response = origin_of(result).repeat(contract.rpcs()[result.info.rpc], repeat.request)
        why = "the result gave up its table when it was pickled, or later ones needed the memory"
    except errors.ServerUnavailable:
        response, why = None, "the client is closed or its server is gone"
    if response is None:
        wanted = [f"{name}=True" for name in repeat.turn_on]
        wanted += [f"{name}=()" for name in repeat.leave_out]
        raise errors.FigureUnavailable(
            f"Drawing needs more than the result holds, and {why}. Repeat the call with "
            f"{', '.join(wanted)}, and its result will hold all that is drawn."
        )
    request.answers[repeat.answer].repeated_response = response
