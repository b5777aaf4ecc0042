"""The way into this layer, for `Render` and, through an entry point, for the Python client."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from radstat import contract
from radstat.v1.report_pb2 import RenderRequest, RenderResponse, Repeat
from radstat_server.errors import InvalidInput, OverLimit, Refusal
from radstat_server.presentation import answers, figures, journal, wording
from radstat_server.presentation.answers import Answer
from radstat_server.presentation.figures.captions import caption
from radstat_server.presentation.reports import facts, manuscript, page, spreadsheets

if TYPE_CHECKING:
    from matplotlib.figure import Figure

__all__ = ["OverLimit", "Refusal", "draw", "render", "repeats"]

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Each output's kinds of file, the default first, with their media types.
_FORMATS = {
    "figure": {
        "svg": "image/svg+xml",
        "png": "image/png",
        "pdf": "application/pdf",
        "ppm": "image/x-portable-pixmap",
    },
    "report": {
        "html": "text/html; charset=utf-8",
        "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
        "xlsx": _XLSX,
    },
    "export": {"xlsx": _XLSX, "csv": "text/csv; charset=utf-8"},
}
_IMAGES = {"html": page.IMAGES, "docx": ("png", 600), "xlsx": ("png", 300)}
_DPI = range(30, 1201)


def render(request: RenderRequest) -> RenderResponse:
    output, kind = _wanted(request)
    given = _opened(request)
    if needed := _repeats(given, request):
        return RenderResponse(repeats=needed)
    answer = given[0]
    response = RenderResponse(media_type=_FORMATS[output][kind] if kind else "")
    match output:
        case "overview":
            for part in ("sentences", "tables", "journal_tables", "figures", "facts"):
                _add_text(response, part, answer)
        case "figure":
            entry = figures.chosen(answer, request.figure)
            response.content, notes = figures.saved(answer, entry, kind, request.dpi or None)
            response.notes.extend(notes)
        case "report":
            response.content, notes = _report(given, request.title, kind)
            response.notes.extend(notes)
        case "export":
            response.content = _export(answer, kind)
        case _:
            _add_text(response, output, answer)
    return response


def _add_text(response: RenderResponse, part: str, answer: Answer) -> None:
    match part:
        case "sentences":
            response.sentences.CopyFrom(wording.sentences(answer))
        case "tables":
            response.tables.extend(page.printed_tables(answer))
        case "journal_tables":
            response.journal_tables.extend(journal.tables(answer))
        case "figures":
            for entry in figures.available(answer):
                response.figures.add(name=entry.name, caption=caption(answer, entry))
        case "facts":
            for name, value in facts.in_words(answer):
                response.facts.add(name=name, value=value)


def repeats(request: RenderRequest) -> list[Repeat]:
    """The calls that must come before `draw`."""
    return _repeats(_opened(request), request)


def draw(request: RenderRequest) -> Figure:
    """The figure itself, for a caller in this process to edit."""
    [answer] = _opened(request)
    return figures.draw(answer, figures.chosen(answer, request.figure))


def _opened(request: RenderRequest) -> list[Answer]:
    return [answers.opened(sent) for sent in answers.counted(request)]


def _export(answer: Answer, kind: str) -> bytes:
    if kind == "csv":
        return spreadsheets.one_csv(answer)
    from radstat_server.presentation.reports import workbook  # Loads openpyxl.

    return workbook.of_answer(answer)


def _report(given: list[Answer], title: str, kind: str) -> tuple[bytes, list[str]]:
    if kind == "html" and manuscript.is_whole(given, title):
        return page.page(given[0]).encode(), []
    paper = manuscript.composed(given, title, *_IMAGES[kind])
    if kind == "docx":
        from radstat_server.presentation.reports import word  # Loads python-docx.

        return word.document(paper), paper.notes
    if kind == "xlsx":
        from radstat_server.presentation.reports import workbook  # Loads openpyxl.

        return workbook.of_manuscript(paper), paper.notes
    return page.of_manuscript(paper).encode(), paper.notes


def _repeats(given: list[Answer], request: RenderRequest) -> list[Repeat]:
    needed = []
    for place, answer in enumerate(given):
        lacking: dict[str, Any] = {}
        if request.output == request.OUTPUT_FIGURE:
            lacking = answer.lacking(figures.chosen(answer, request.figure).needs)
        elif request.output == request.OUTPUT_REPORT:
            whole = manuscript.is_whole(given, request.title)
            for entry in manuscript.chosen_figures(answer, whole=whole):
                lacking |= answer.lacking(entry.needs)
        if lacking and not (answer.repeated or request.without_repeats):
            needed.append(answer.repeat(lacking))
            needed[-1].answer = place
    return needed


def _wanted(request: RenderRequest) -> tuple[str, str]:
    """The output, and the kind of file if it is one."""
    outputs, formats = RenderRequest.Output.DESCRIPTOR, RenderRequest.Format.DESCRIPTOR
    if (output := contract.choice_of(outputs, request.output)) is None:
        raise InvalidInput("output", f"Set `output` to {' or '.join(contract.choices(outputs))}.")
    allowed = list(_FORMATS.get(output, ()))
    kind = contract.choice_of(formats, request.format) or ""
    if request.format and kind not in allowed:
        remedy = f"choose {' or '.join(allowed)}" if allowed else "leave it out"
        raise InvalidInput("format", f"`format` does not suit the {output}; {remedy}.")
    for name in ("figure", "dpi"):
        if getattr(request, name) and output != "figure":
            raise InvalidInput(name, f"`{name}` is only for a single figure; leave it out.")
    if request.title and output != "report":
        raise InvalidInput("title", "`title` is only for a report; leave it out.")
    if request.dpi and request.dpi not in _DPI:
        raise InvalidInput("dpi", f"`dpi` is {request.dpi}; give {_DPI[0]} to {_DPI[-1]}.")
    return output, kind or next(iter(allowed), "")
