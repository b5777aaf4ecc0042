"""One or more answers as the parts of a paper, which Word, a page and a workbook each lay out."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from radstat import printing
from radstat.v1.report_pb2 import JournalTable
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.presentation import figures, journal, wording
from radstat_server.presentation.answers import Answer
from radstat_server.presentation.figures import captions
from radstat_server.presentation.figures.entry import Entry, FigureUnavailable
from radstat_server.presentation.journal import printed
from radstat_server.presentation.reports import facts, headings, references

_MOST_FIGURES, _MOST_CELLS = 200, 200_000
_JOURNAL = "journal"
_R_CALL = {
    False: "With the table as it was after reading:",
    True: "With the table as it was after reading, this gives R's figures, not the corrected ones:",
}


@dataclass(frozen=True)
class Picture:
    label: str  # Such as "Figure 2".
    caption: str
    content: bytes  # Empty if it could not be drawn.
    remark: str


@dataclass(frozen=True)
class NumberedTable:
    label: str
    table: JournalTable


@dataclass(frozen=True)
class Section:
    answer: Answer
    title: str
    methods: str
    results: str
    tables: Sequence[NumberedTable]
    pictures: Sequence[Picture]

    @property
    def labels(self) -> list[str]:
        return [*(x.label for x in self.tables), *(x.label for x in self.pictures)]

    @property
    def record(self) -> list[tuple[str, str]]:
        """What it takes to repeat the analysis."""
        answer, info = self.answer, self.answer.result.info
        known = [
            ("Analysis", answer.rpc.function_name),
            ("Method", info.method),
            *facts.in_words(answer),
            ("Read with", "; ".join(f"{k} = {v}" for k, v in facts.reading(answer))),
            ("Reading the file", " ".join(answer.settings.file_notes())),
            ("Arguments", "; ".join(f"{k} = {v}" for k, v in facts.settings(answer))),
            ("In R", _R_CALL[bool(info.corrections)] if info.r_call else ""),
        ]
        return [(name, printing.inert(text)) for name, text in known if text]


@dataclass(frozen=True)
class Manuscript:
    title: str
    warnings: Sequence[str]
    sections: Sequence[Section]
    software: str
    references: Sequence[str]
    supplement: Sequence[NumberedTable]

    @property
    def notes(self) -> list[str]:
        """What its reader should hear of before opening it."""
        pictures = (x for section in self.sections for x in section.pictures)
        return [f"{x.label}: {x.remark}" for x in pictures if x.remark]


def is_whole(answers: Sequence[Answer], title: str) -> bool:
    """One answer, of which nothing more is said, is reported with all that it has."""
    first, *others = answers
    return not (others or title or first.title) and first.figures is None and first.tables is None


def chosen_figures(answer: Answer, *, whole: bool) -> list[Entry]:
    if answer.figures is None or answer.result.info.failed:
        available = figures.available(answer)
        return available if whole else figures.main(available)
    return [figures.chosen(answer, name) for name in answer.figures]


def composed(answers: Sequence[Answer], title: str, image: str, dpi: int) -> Manuscript:
    whole = is_whole(answers, title)
    entries = [chosen_figures(answer, whole=whole) for answer in answers]
    tables = list(_each_once(map(_chosen_tables, answers)))
    _limit(sum(map(len, entries)), _MOST_FIGURES, "figures")
    cells = sum(len(row.cells) for table in itertools.chain(*tables) for row in table.rows)
    _limit(cells, _MOST_CELLS, "cells in its tables")

    table_labels, figure_labels = _labels("Table "), _labels("Figure ")
    sections, works = [], []
    derived: set[str] = set()
    for answer, own_tables, own_entries in zip(answers, tables, entries, strict=True):
        info, cited = answer.result.info, list(references.of_method(answer))
        methods, results = wording.draft(answer)
        methods = [
            *(sentence for sentence in methods if sentence not in derived),
            references.sentence(cited),
            "" if info.seed is None else f"The random seed was {info.seed}.",
        ]
        derived.update(wording.derivations(info))
        works += [*cited, *references.of_corrections(answer)]
        sections.append(
            Section(
                answer,
                "" if whole else printing.inert(answer.title or headings.default(info)),
                wording.paragraph(methods),
                wording.paragraph(results),
                [NumberedTable(next(table_labels), table) for table in own_tables],
                [picture(next(figure_labels), answer, x, image, dpi) for x in own_entries],
            )
        )
    first = answers[0]
    others = [x for x in printed.tables(first) if x not in tables[0]] if whole else []
    versions = dict.fromkeys(answer.result.info.version for answer in answers)
    return Manuscript(
        printing.inert(
            headings.default(first.result.info) if whole else title or "Statistical report"
        ),
        [warning for section in sections for warning in _warnings(section)],
        sections,
        printing.inert(f"Calculations were made with radstat {' and '.join(versions)}."),
        references.listed(works),
        list(map(NumberedTable, _labels("Table S"), others)),
    )


def _labels(start: str) -> Iterator[str]:
    return (f"{start}{number}" for number in itertools.count(1))


def _limit(count: int, most: int, what: str) -> None:
    if count > most:
        message = f"The report would have {count:,} {what}, and the limit is {most:,}; split it."
        raise OverLimit("answers", message)


def _each_once(chosen: Iterable[list[JournalTable]]) -> Iterator[list[JournalTable]]:
    """An analysis by subgroup has the overall table too, which an earlier one may have shown."""
    shown: list[JournalTable] = []
    for tables in chosen:
        new = [table for table in tables if table not in shown]
        shown += new
        yield new


def _chosen_tables(answer: Answer) -> list[JournalTable]:
    """A printed table is chosen by the field of the response that it comes from."""
    if answer.result.info.failed:
        return []
    if answer.tables is None:
        return _for_a_journal(answer)
    known = {_JOURNAL: _for_a_journal(answer)}
    known |= {f"{_JOURNAL}.{table.name}": [table] for table in journal.tables(answer)}
    for table in printed.tables(answer):
        known.setdefault(table.name.partition(".")[0], []).append(_titled(table, answer))
    for name in answer.tables:
        if name not in known:
            message = f"This result has no table {quote(name)}; choose one of {', '.join(known)}."
            raise InvalidInput("tables", message)
    return [table for name in answer.tables for table in known[name]]


def _for_a_journal(answer: Answer) -> list[JournalTable]:
    return journal.tables(answer) or [
        _titled(table, answer) for table in printed.tables(answer) if table.name != "r_figures"
    ]


def _titled(table: JournalTable, answer: Answer) -> JournalTable:
    """By itself, "Estimates" would not say of what."""
    if answer.title:
        table.title = f"{printing.inert(answer.title)}: {table.title}"
    return table


def picture(label: str, answer: Answer, entry: Entry, image: str, dpi: int) -> Picture:
    caption = printing.inert(captions.caption(answer, entry))
    try:
        content, notes = figures.saved(answer, entry, image, dpi)
    except FigureUnavailable as reason:
        return Picture(label, caption, b"", printing.inert(f"Not drawn. {reason}"))
    return Picture(label, caption, content, " ".join(notes))


def _warnings(section: Section) -> list[str]:
    lead = f"{section.title}: " if section.title else ""
    return [printing.inert(lead + x.message) for x in section.answer.result.info.warnings]
