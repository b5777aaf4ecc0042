"""An answer or a manuscript as a web page of its own. Jinja escapes every value."""

import base64
from functools import cache, partial
from typing import TYPE_CHECKING

from radstat import markup, printing
from radstat.v1.report_pb2 import ShownTable
from radstat_server.presentation import figures, journal, names, wording
from radstat_server.presentation.answers import Answer
from radstat_server.presentation.reports import facts, manuscript
from radstat_server.presentation.reports.manuscript import Manuscript
from radstat_server.presentation.wording import phrases

if TYPE_CHECKING:
    import jinja2

MOST_ROWS = 500
IMAGES = ("svg", 300)  # As an image, a figure cannot clash with the page or with another figure.


@cache
def _template(name: str) -> "jinja2.Template":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["inert"] = printing.inert
    environment.filters["base64"] = lambda content: base64.b64encode(content).decode()
    return environment.get_template(name)


def page(answer: Answer) -> str:
    info, file_notes = answer.result.info, answer.settings.file_notes()
    return _template("page.html").render(
        command=answer.rpc.command,
        info=info,
        facts=facts.in_words(answer),
        cautions_html=markup.cautions(info, file_notes),
        sentences=wording.sentences(answer),
        journal_html=[markup.journal_html(table) for table in journal.tables(answer)],
        pictures=[
            manuscript.picture(f"Figure {number}", answer, entry, *IMAGES)
            for number, entry in enumerate(figures.available(answer), 1)
        ],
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


def of_manuscript(paper: Manuscript) -> str:
    return _template("manuscript.html").render(
        manuscript=paper, journal_html=markup.journal_html, series=phrases.series
    )
