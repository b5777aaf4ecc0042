"""An answer as a web page of its own. Jinja escapes every value."""

import base64
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING

from radstat import markup, printing
from radstat.v1.report_pb2 import ShownTable
from radstat_server.presentation import figures, journal, names
from radstat_server.presentation.answers import Answer
from radstat_server.presentation.figures.entry import Entry, FigureUnavailable
from radstat_server.presentation.reports import facts, wording

if TYPE_CHECKING:
    import jinja2

MOST_ROWS = 500


@dataclass(frozen=True)
class _Picture:
    caption: str
    svg: str = ""  # In base 64. As an image it cannot clash with the page or with another figure.
    remark: str = ""


@cache
def _template() -> "jinja2.Template":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["inert"] = printing.inert
    return environment.get_template("page.html")


def page(answer: Answer) -> str:
    info, file_notes = answer.result.info, answer.settings.file_notes()
    return _template().render(
        command=answer.rpc.function_name.replace("_", "-"),
        info=info,
        facts=[(k, f"{v:,}" if isinstance(v, int) else v) for k, v in facts.facts(answer)],
        cautions_html=markup.cautions(info, file_notes),
        sentences=wording.sentences(answer),
        journal_html=[markup.journal_html(table) for table in journal.tables(answer)],
        pictures=[_picture(answer, entry) for entry in figures.available(answer)],
        tables_html=[markup.html(x) for x in printed_tables(answer)],
        settings=facts.settings(answer),
        reading=facts.reading(answer),
        file_notes=file_notes,
        tables_sent=list(answer.settings.sources),
    )


def printed_tables(answer: Answer) -> list[ShownTable]:
    """Without a label to show, they keep R's names, as the printed result does."""
    info = answer.result.info
    return markup.printed_tables(
        answer.result, MOST_ROWS, partial(names.shown, info) if info.labels else str
    )


def _picture(answer: Answer, entry: Entry) -> _Picture:
    caption = entry.describe(answer.result, answer.settings)
    try:
        svg, notes = figures.saved(answer, entry, "svg", dpi=300)
    except FigureUnavailable as reason:
        return _Picture(caption, remark=f"Not drawn. {reason}")
    return _Picture(caption, base64.b64encode(svg).decode(), " ".join(notes))
