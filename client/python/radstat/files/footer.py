"""Totals and footnotes under a table."""

import re
from collections.abc import Sequence

import numpy as np
import pyarrow.compute as pc

from radstat.files.grid import CellGrid, equal, joined
from radstat.files.numbers import is_number, rough_numbers
from radstat.files.source import Cells
from radstat.files.wording import numbered, shown

_MOST_ROWS = 20
_SUMS = r"(?:grand |sub)?total[est]?|totaal|sum|summ[ae]|somme|gesamt|合計|合计"
_MEANS = r"mean|average|avg|mittelwert|moyenne|medel"
_PLAIN = rf"{_SUMS}|{_MEANS}|overall|median"
_ALSO_VALUES = r"sd|st\.? ?dev|std|min|max|count|n"  # Stable disease, a name, or "no".


def _word(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})(?: ?\(.*\))?[.:]?", re.IGNORECASE)


_SUMMARY, _PLAINLY_SUMMARY = _word(f"{_PLAIN}|{_ALSO_VALUES}"), _word(_PLAIN)
_SUBTOTAL = rf"(?i)(?:^| )(?:{_SUMS}|{_MEANS})(?:$|[ :])"


def without_footer(body: CellGrid, notes: list[str]) -> CellGrid:
    body = _without_subtotals(body, notes)
    skipped: list[str] = []
    while len(body) > 1 and len(skipped) < _MOST_ROWS:
        [row], number = body[-1:].rows(), body.numbers[-1]
        label = next(filter(None, row))
        if _is_footnote(body, row):
            skipped.append(f"Skipped row {number}, a note under the table ({shown(label)}).")
        elif _is_summary(body, row, label):
            skipped.append(f"Skipped row {number}, a summary of those above ({shown(label)}).")
        else:
            if _SUMMARY.fullmatch(label) and equal(body.columns[row.index(label)], label).sum() < 2:
                skipped.append(
                    f"Row {number} ({shown(label)}) was read as data; if it is a summary, leave "
                    "it out with `where`."
                )
            break
        body = body[:-1]
    notes += reversed(skipped)
    return body


def _without_subtotals(body: CellGrid, notes: list[str]) -> CellGrid:
    """Rows such as "Site A Total", if each sums or averages the rows since the one before."""
    last_two = np.asarray(pc.match_substring_regex(joined(body[-2:].columns), _SUBTOTAL))
    for place in np.flatnonzero(last_two.reshape(len(body.columns), -1).any(axis=1)):
        labels = body.columns[place]
        is_named = np.asarray(pc.match_substring_regex(labels, _SUBTOTAL))
        if not 2 <= len(ends := np.flatnonzero(is_named)) <= len(body) / 2:
            continue
        starts = [0, *(ends[:-1] + 1)]
        # One that follows another at once is the grand total.
        if (ends - starts).max() > 1 and all(
            _sums_up(body[a:b] if a < b else body[~is_named], body[b : b + 1], labels[b].as_py())
            for a, b in zip(starts, ends, strict=True)
        ):
            notes.append(f"Skipped {numbered(body.numbers[ends])}, summaries of the rows above.")
            return body[~is_named]
    return body


def _sums_up(block: CellGrid, summary: CellGrid, label: str) -> bool:
    combine = np.sum if re.search(_SUMS, label, re.IGNORECASE) else np.mean
    pairs = zip(block.columns, summary.rows()[0], strict=True)
    found = [(rough_numbers(cells), cell) for cells, cell in pairs if is_number(cell)]
    known = [(values[~np.isnan(values)], cell) for values, cell in found]
    return bool(known) and all(
        len(values) and _rounds_to(float(combine(values)), cell) for values, cell in known
    )


def _is_footnote(body: CellGrid, row: Sequence[str]) -> bool:
    """A lone remark in a table of several columns, unlike an ID whose values are missing."""
    text, *others = filter(None, row)
    if others or is_number(text) or body[:_MOST_ROWS].filled().max() < 2:
        return False
    above = body.columns[row.index(text)][:-1]
    if equal(above, text).any():
        return False
    words = np.median(np.asarray(pc.count_substring(above, " ")))
    return text[0] in "*#†`" or text.count(" ") > words


def _is_summary(body: CellGrid, row: Sequence[str], label: str) -> bool:
    """The word is not enough: "Total" is also a kind of gastrectomy, and "SD" a reader."""
    is_labelled = bool(_SUMMARY.fullmatch(label))
    if not is_labelled and not (all(is_number(cell) for cell in row if cell) and "" in row):
        return False
    above = _data_above(body, row.index(label)) if is_labelled else body[:-1]
    pairs = list(zip(above.columns, row, strict=True))
    lacks_a_value = any(not cell and not equal(cells, "").any() for cells, cell in pairs)
    sums = [_is_sum(cells, cell) for cells, cell in pairs if is_number(cell)]
    if not is_labelled:
        return lacks_a_value and len(above) > 3 and all(sums)
    own = above.columns[row.index(label)]
    if not len(above) or equal(own, label).any():
        return False
    stands_apart = body.numbers[-1] - above.numbers[-1] > len(body) - len(above)
    among_numbers = not np.isnan(rough_numbers(own)).any()
    means = [_is_mean(cells, cell) for cells, cell in pairs if is_number(cell)]
    if stands_apart or among_numbers:
        return True
    if _word(_SUMS).fullmatch(label):
        return lacks_a_value or any(sums)
    if _PLAINLY_SUMMARY.fullmatch(label):
        return lacks_a_value or all(means or [False])
    run = body.columns[row.index(label)][len(above) :].to_pylist()
    return any(map(_PLAINLY_SUMMARY.fullmatch, run)) or (lacks_a_value and len(set(run)) > 1)


def _data_above(body: CellGrid, place: int) -> CellGrid:
    """Without the run of summaries, such as mean and SD, that ends the table."""
    labels = body.columns[place][-_MOST_ROWS:].to_pylist()[::-1]
    run = next((k for k, text in enumerate(labels) if not _SUMMARY.fullmatch(text)), len(labels))
    return body[: len(body) - run]


def _is_sum(cells: Cells, cell: str) -> bool:
    values = rough_numbers(cells)
    several = np.count_nonzero(np.nan_to_num(values)) > 2
    return bool(several) and _rounds_to(float(np.nansum(values)), cell)


def _is_mean(cells: Cells, cell: str) -> bool:
    values = rough_numbers(cells)
    known = values[~np.isnan(values)]
    return len(known) > 2 and _rounds_to(float(known.mean()), cell)


def _rounds_to(number: float, cell: str) -> bool:
    written = cell.replace(",", ".")
    decimals = len(written.partition(".")[2])
    rounding = 0.5 * 10.0**-decimals if decimals else 0
    return abs(number - float(written)) <= rounding + 1e-9 * abs(number)
