"""A manuscript as a Word document. Its looks are styles, which a journal's can replace."""

import datetime
import io
import re

import docx
from docx.document import Document
from docx.enum.section import WD_ORIENTATION
from docx.shared import Emu, Mm
from docx.text.paragraph import Paragraph

from radstat import printing
from radstat_server.presentation.reports import word_styles, word_tables
from radstat_server.presentation.reports.manuscript import (
    Manuscript,
    NumberedTable,
    Picture,
    Section,
)
from radstat_server.presentation.reports.word_styles import element
from radstat_server.presentation.rounding import MINUS

_SHORT_SIDE, _LONG_SIDE, _MARGIN = Mm(210), Mm(297), Mm(25)
_TALLEST_FIGURE = Mm(215)
_P = re.compile(r"\b(P)(?= [=<>] | value| for interaction)")
_SIGN = re.compile(r"(?<=[ (])-(?=\d)")
_LONGEST_PROPERTY = 255


def document(manuscript: Manuscript) -> bytes:
    writer = _Writer(manuscript.title)
    writer.paragraph(manuscript.title, "Title")
    if manuscript.warnings:
        writer.paragraph("Warnings to read first", "Heading 1")
        for warning in manuscript.warnings:
            writer.paragraph(warning, "List Bullet")
    writer.paragraph("Statistical methods", "Heading 1")
    for section in manuscript.sections:
        writer.paragraph(section.methods, "Body Text", lead=section.title.removesuffix("."))
    writer.paragraph(manuscript.software, "Body Text")
    writer.paragraph("Results", "Heading 1")
    for section in manuscript.sections:
        writer.results(section)
    if manuscript.references:
        writer.paragraph("References", "Heading 1")
        for reference in manuscript.references:
            writer.paragraph(reference, "Bibliography")
    writer.paragraph("Supplement", "Heading 1").paragraph_format.page_break_before = True
    for table in manuscript.supplement:
        writer.table(table)
    for section in manuscript.sections:
        writer.record(section)
    writer.document.save(content := io.BytesIO())
    return content.getvalue()


class _Writer:
    def __init__(self, title: str) -> None:
        self.document: Document = docx.Document()
        self._bookmarks = 0
        word_styles.define(self.document)
        about = self.document.core_properties
        about.title, about.author, about.comments = title[:_LONGEST_PROPERTY], "", ""
        about.created = about.modified = datetime.datetime.now(datetime.UTC)
        page = self.document.sections[0]
        page.page_width, page.page_height = _SHORT_SIDE, _LONG_SIDE
        page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = _MARGIN
        _field(page.footer.paragraphs[0], "PAGE", "1")

    def paragraph(self, text: str, style: str, lead: str = "") -> Paragraph:
        self._turn(sideways=False)
        paragraph = self.document.add_paragraph(style=style)
        if lead:
            paragraph.add_run(f"{lead}. ", "Strong")
        _write(paragraph, text)
        return paragraph

    def results(self, section: Section) -> None:
        if section.title:
            self.paragraph(section.title, "Heading 2")
        paragraph = self.paragraph(section.results, "Body Text")
        for place, label in enumerate(section.labels):
            is_last = place + 1 == len(section.labels)
            paragraph.add_run(" See " if place == 0 else " and " if is_last else ", ")
            _field(paragraph, rf"REF {_bookmark(label)} \h \* MERGEFORMAT", label)
        if section.labels:
            paragraph.add_run(".")
        for table in section.tables:
            self.table(table)
        for picture in section.pictures:
            self.picture(picture)

    def table(self, numbered: NumberedTable) -> None:
        upright, sideways = (Emu(side - 2 * _MARGIN).pt for side in (_SHORT_SIDE, _LONG_SIDE))
        is_wide = word_tables.least_width(numbered.table) > upright
        self._turn(sideways=is_wide)
        self._caption(numbered.label, numbered.table.title, "Table Caption")
        word_tables.add(self.document, numbered.table, sideways if is_wide else upright)
        # With none, an empty paragraph keeps what follows from joining the table.
        for footnote in numbered.table.footnotes or [""]:
            _write(self.document.add_paragraph(style="Table Note"), footnote)

    def picture(self, picture: Picture) -> None:
        holder = self.paragraph("", "Figure")
        if picture.content:
            shape = holder.add_run().add_picture(io.BytesIO(picture.content))
            if (shrink := _TALLEST_FIGURE / shape.height) < 1:
                shape.width, shape.height = Emu(int(shrink * shape.width)), _TALLEST_FIGURE
            shape._inline.docPr.set("descr", picture.caption)
        self._caption(picture.label, f"{picture.caption} {picture.remark}".strip(), "Caption")

    def record(self, section: Section) -> None:
        self.paragraph(f"To repeat: {section.title}" if section.title else "To repeat", "Heading 2")
        for name, text in section.record:
            self.paragraph("", "Record", lead=name).add_run(text)  # As it was typed.
        for line in section.answer.result.info.r_call.splitlines():
            self.document.add_paragraph(printing.inert(line), "Code")

    def _caption(self, label: str, text: str, style: str) -> None:
        """The number is a field, so Word renumbers it and the text's references to it."""
        paragraph = self.document.add_paragraph(style=style)
        stem = label.rstrip("0123456789")
        self._bookmarks += 1
        paragraph._p.append(element("bookmarkStart", id=self._bookmarks, name=_bookmark(label)))
        paragraph.add_run(stem, "Strong")
        _field(paragraph, rf"SEQ {stem.replace(' ', '')} \* ARABIC", label[len(stem) :], "Strong")
        paragraph._p.append(element("bookmarkEnd", id=self._bookmarks))
        paragraph.add_run(". ", "Strong")
        _write(paragraph, text)

    def _turn(self, *, sideways: bool) -> None:
        if (self.document.sections[-1].orientation == WD_ORIENTATION.LANDSCAPE) != sideways:
            page = self.document.add_section()
            page.orientation = WD_ORIENTATION.LANDSCAPE if sideways else WD_ORIENTATION.PORTRAIT
            page.page_width, page.page_height = page.page_height, page.page_width


def _write(paragraph: Paragraph, text: str) -> None:
    """Journals set the P of a P value in italics, and a minus longer than a hyphen."""
    for place, part in enumerate(_P.split(_SIGN.sub(MINUS, text))):
        paragraph.add_run(part, "Emphasis" if place % 2 else None)


def _bookmark(label: str) -> str:
    return f"_Ref{label.replace(' ', '')}"


def _field(paragraph: Paragraph, instruction: str, shown: str, style: str | None = None) -> None:
    paragraph.add_run(style=style)._r.append(element("fldChar", fldCharType="begin"))
    paragraph.add_run(style=style)._r.append(code := element("instrText"))
    code.text = instruction
    paragraph.add_run(style=style)._r.append(element("fldChar", fldCharType="separate"))
    paragraph.add_run(shown, style)
    paragraph.add_run(style=style)._r.append(element("fldChar", fldCharType="end"))
