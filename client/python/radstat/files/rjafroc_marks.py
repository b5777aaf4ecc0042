"""The three tables of a free-response study, from the sheets of an RJafroc workbook."""

import pandas as pd

from radstat.errors import InvalidArgument
from radstat.files.source import CELLS, Column, numbered_from_one

_NO_LESION = r"0(\.0*)?"


def marks(false: pd.DataFrame, on_lesions: pd.DataFrame) -> pd.DataFrame:
    """From the reads of the two sheets, the second with its lesions."""
    if on_lesions["lesion"].eq("").any():
        row = on_lesions.index[on_lesions["lesion"].eq("")][0]
        raise InvalidArgument(f"The mark on a lesion in row {row} has no LesionID; add it.", "data")
    both = pd.concat([false.assign(lesion=""), on_lesions]).astype(CELLS)
    return numbered_from_one(both[["modality", "reader", "case", "lesion", "rating"]])


def lesions(truths: pd.DataFrame) -> pd.DataFrame:
    is_healthy = truths["lesionid"].str.fullmatch(_NO_LESION)
    table = pd.DataFrame({"case": truths["caseid"], "lesion": truths["lesionid"]})
    if "weight" in truths:
        table["weight"] = truths["weight"]
    table.loc[is_healthy, table.columns[1:]] = ""
    # A split plot lists a lesion once for each group of readers.
    return table.drop_duplicates() if says_who_read(truths) else table


def says_who_read(truths: pd.DataFrame) -> bool:
    return "readerid" in truths and "modalityid" in truths


def reads(truths: pd.DataFrame) -> pd.DataFrame:
    """Each row of the truths lists its readers and its modalities, as in "1, 2" or "(1)"."""

    def listed(cells: Column) -> Column:
        each = {text: [x.strip() for x in text.strip("() ").split(",")] for text in set(cells)}
        return cells.astype(object).map(each)

    table = pd.DataFrame(
        {
            "modality": listed(truths["modalityid"]),
            "reader": listed(truths["readerid"]),
            "case": truths["caseid"],
        }
    )
    return numbered_from_one(
        table.explode("modality").explode("reader").drop_duplicates().astype(CELLS)
    )
