"""The styles of a Word document: black serif type, and tables with three rules."""

from typing import Any, NamedTuple

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt

TABLE_TYPE = 9  # Points, as are all sizes here.
CELL_MARGIN = 3.5
INDENT = 10
TWIPS = 20  # To a point.


class _Style(NamedTuple):
    size: float
    before: float = 0
    after: float = 0
    bold: bool = False
    centred: bool = False
    keep_with_next: bool = False
    indent: float = 0
    hanging: float = 0
    spacing: float = 1
    font: str = "Times New Roman"


_STYLES = {
    "Normal": _Style(11),
    "Body Text": _Style(11, after=8, spacing=1.25),
    "Title": _Style(16, after=12, bold=True),
    "Heading 1": _Style(13, 16, 6, bold=True, keep_with_next=True),
    "Heading 2": _Style(11, 14, 4, bold=True, keep_with_next=True),
    "Table Caption": _Style(10, 10, 4, keep_with_next=True),
    "Table Text": _Style(TABLE_TYPE, 1.5, 1.5),
    "Table Indented": _Style(TABLE_TYPE, 1.5, 1.5, indent=INDENT),
    "Table Value": _Style(TABLE_TYPE, 1.5, 1.5, centred=True),
    "Table Note": _Style(8.5, before=3),
    "Figure": _Style(11, 12, 4, centred=True, keep_with_next=True),
    "Caption": _Style(10, after=10),
    "Bibliography": _Style(10, after=3, indent=18, hanging=18),
    "Record": _Style(9, after=1, indent=12, hanging=12),
    "Code": _Style(8, before=2, font="Courier New"),
    "Footer": _Style(9, centred=True),
}
_WORD_2013 = "15"


def element(tag: str, /, *children: Any, **attributes: object) -> Any:
    """An XML element, for a setting that python-docx has no property for."""
    made = OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(x) for name, x in attributes.items()})
    made.extend(children)
    return made


def rule(side: str, eighths_of_a_point: int) -> Any:
    return element(side, val="single", sz=eighths_of_a_point, space=0, color="auto")


def define(document: Document) -> None:
    styles: Any = document.styles
    for name, look in _STYLES.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        _apply(look, styles[name])
    sides = (element(x, w=round(TWIPS * CELL_MARGIN), type="dxa") for x in ("left", "right"))
    borders = element("tblBorders", rule("top", 8), rule("bottom", 8))
    table = styles.add_style("Journal Table", WD_STYLE_TYPE.TABLE)
    table.element.append(element("tblPr", borders, element("tblCellMar", *sides)))
    # The library's template would open in compatibility mode.
    mode = "//w:compatSetting[@w:name='compatibilityMode']"
    document.settings.element.xpath(mode)[0].set(qn("w:val"), _WORD_2013)


def _apply(look: _Style, style: Any) -> None:
    for inherited in style.element.xpath("w:rPr | w:pPr/w:pBdr"):  # The template's are blue.
        inherited.getparent().remove(inherited)
    style.font.name, style.font.size, style.font.bold = look.font, Pt(look.size), look.bold or None
    lines = style.paragraph_format
    lines.space_before, lines.space_after = Pt(look.before), Pt(look.after)
    lines.left_indent, lines.first_line_indent = Pt(look.indent), Pt(-look.hanging)
    lines.line_spacing, lines.keep_with_next = float(look.spacing), look.keep_with_next
    lines.widow_control = True
    lines.alignment = WD_ALIGN_PARAGRAPH.CENTER if look.centred else WD_ALIGN_PARAGRAPH.LEFT
