"""RJafroc's workbooks: a sheet of truths, and one each of false and true positives' ratings."""

import re
from collections.abc import Mapping, Sequence

import pandas as pd

from radstat.errors import InvalidArgument
from radstat.files import rjafroc_marks
from radstat.files.source import Source
from radstat.files.truths import truth_of_reads
from radstat.files.wording import shown

_SHEETS = [("TRUTH",), ("FP", "NL"), ("TP", "LL")]
PARTS = ("lesions", "reads")  # Of a free-response study, besides its marks.
_IDS = {"modalityid": "modality", "readerid": "reader", "caseid": "case"}


def sheets_among(names: Sequence[str]) -> list[str]:
    """The three sheets in the order above, or none."""
    found = [[name for name in names if name.strip().upper() in words] for words in _SHEETS]
    return [name for [name] in found] if all(len(some) == 1 for some in found) else []


def read(sheets: Mapping[str, Source], part: str | None) -> Source:
    """`part` is one of `PARTS`, or unset for the ratings."""
    notes = [f"Read as an RJafroc workbook, from the sheets {shown(*sheets)}."]
    notes += [f"Sheet {shown(name)}: {note}" for name in sheets for note in sheets[name].notes]
    first, *others = sheets
    truths = _with_columns(sheets[first].frame, ["caseid", "lesionid"], first)
    paradigm = set(truths["paradigm"].str.upper()) if "paradigm" in truths else set()
    if "LROC" in paradigm:
        raise _not_roc("its paradigm is LROC")
    if len(odd := truths[~truths["lesionid"].str.fullmatch(r"\d+(\.0*)?")]):
        cell = f"{shown(odd['lesionid'].iloc[0])} in row {odd.index[0]} of sheet {shown(first)}"
        raise InvalidArgument(f"LesionID is {cell}; give 0 for a healthy case, or 1.", "data")
    parts = [_reads(sheets[name].frame, name) for name in others]
    if "FROC" in paradigm or part or ("ROC" not in paradigm and _has_free_marks(truths, parts)):
        return _free_response(truths, parts, others[1], part, notes)
    parts = [own.drop(columns="lesion", errors="ignore") for own in parts]
    if "readerid" in truths:  # A split plot lists a case once for each group of readers.
        is_again = truths.duplicated(["caseid", "lesionid"])
        truths = truths[~is_again | truths.duplicated(["caseid", "readerid"])]
    lesions = truths["lesionid"].astype(float)
    if (lesions > 1).any() and truths["caseid"].duplicated().any():
        raise _not_roc("a case has several lesions")

    reads = pd.concat(parts)
    reads.insert(3, "truth", truth_of_reads(reads["case"], truths["caseid"], lesions > 0, notes))
    filed_as = [0] * len(parts[0]) + [1] * len(parts[1])
    if len(misfiled := reads[reads["truth"] != filed_as]):
        state, sheet = ("diseased", others[0]) if misfiled.truth.iloc[0] else ("healthy", others[1])
        raise _not_roc(f"{state} case {shown(misfiled.case.iloc[0])} is on sheet {shown(sheet)}")
    # Free-response sheets leave out unmarked cases, which must not pass for unread ones.
    complete = len(truths) * len(reads[["modality", "reader"]].drop_duplicates())
    if "ROC" not in paradigm and len(reads) < complete:
        raise _not_roc("some cases lack a rating, and no column Paradigm says ROC")
    return Source(reads, notes)


def _has_free_marks(truths: pd.DataFrame, parts: Sequence[pd.DataFrame]) -> bool:
    """Older workbooks do not state their paradigm. An ROC study's has one rating for each read."""
    marks = pd.concat(parts)
    readings = len(marks[["modality", "reader"]].drop_duplicates())
    is_one_each = len(marks) == truths["caseid"].nunique() * readings
    is_one_each &= not marks.duplicated(list(_IDS.values())).any()
    is_one_each &= not parts[0]["case"].isin(parts[1]["case"]).any()
    return "lesion" in parts[1] and not is_one_each


def _free_response(
    truths: pd.DataFrame,
    marks: Sequence[pd.DataFrame],
    sheet: str,
    part: str | None,
    notes: list[str],
) -> Source:
    has = list(PARTS if rjafroc_marks.says_who_read(truths) else PARTS[:1])
    if part == "lesions":
        return Source(rjafroc_marks.lesions(truths), notes, parts=has)
    if part and part not in has:
        message = "The sheet of truths needs ReaderID and ModalityID to say who read what."
        raise InvalidArgument(message, "sheet")
    if part:
        return Source(rjafroc_marks.reads(truths), notes, parts=has)
    if "lesion" not in marks[1]:
        raise InvalidArgument(f"Sheet {shown(sheet)} needs one column LesionID.", "data")
    notes.append(f"These are free-response marks; `sheet` gives the rest, as {shown(*has)}.")
    return Source(rjafroc_marks.marks(*marks), notes, parts=has)


def _not_roc(reason: str) -> InvalidArgument:
    return InvalidArgument(
        f"This RJafroc workbook is not an ROC study, since {reason}; give one rating for each "
        "reader, modality and case.",
        "data",
    )


def _with_columns(frame: pd.DataFrame, needed: Sequence[str], sheet: str) -> pd.DataFrame:
    frame = frame.rename(columns=lambda name: re.sub(r"[\W_]", "", name).lower())
    for name in needed:
        if list(frame.columns).count(name) != 1:
            column = f"{name.removesuffix('id').title()}ID"
            raise InvalidArgument(f"Sheet {shown(sheet)} needs one column {column}.", "data")
    return frame


def _reads(frame: pd.DataFrame, sheet: str) -> pd.DataFrame:
    frame = _with_columns(frame, list(_IDS), sheet)
    rest = [name for name in frame.columns if name not in (*_IDS, "lesionid")]
    ratings = [name for name in rest if "rating" in name] or rest
    if len(ratings) != 1:
        raise InvalidArgument(f"Sheet {shown(sheet)} needs one column named Rating.", "data")
    names = _IDS | {ratings[0]: "rating"}
    if list(frame.columns).count("lesionid") == 1:
        names["lesionid"] = "lesion"
    reads = frame[list(names)].set_axis(list(names.values()), axis="columns")
    return reads[(reads != "").any(axis="columns")]  # A row may hold only a remark beside it.
