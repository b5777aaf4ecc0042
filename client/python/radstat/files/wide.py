"""Turns a sheet with a column for each reader, or each reader and modality, into a row a read."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa

from radstat.errors import InvalidArgument
from radstat.files.names import find_column
from radstat.files.source import Source, in_pandas
from radstat.files.wording import counted, shown
from radstat.naming import plain

# In "with_ai_R1" the modality takes whatever the reader can do without.
_PARTS = {"{reader}": "(?P<reader>.+?)", "{modality}": "(?P<modality>.+)"}
_NEVER_RATINGS = {"case", "truth", "modality", "treatment", "reader", "cluster"}

Parts = dict[str, dict[str, str]]  # For each column of ratings, its reader and its modality.


def stack(source: Source, wide: Sequence[str]) -> None:
    frame = source.frame
    parts = _parts(wide, list(frame.columns))
    found = pd.DataFrame(list(parts.values()))
    others = [name for name in frame.columns if name not in parts]
    if taken := [name for name in others if plain(name) in {*found.columns, "rating"}]:
        raise _refusal(f"`wide` would make a second column {shown(taken[0])}; rename that one")
    labels = [source.labels.pop(name, {}) for name in parts]
    kinds = {"f" if frame[name].dtype.kind in "iuf" else frame[name].dtype for name in parts}
    if len(kinds) > 1 or any(own != labels[0] for own in labels):
        raise _refusal("The columns of `wide` differ in their type or labels; code them alike")
    long = frame[others].iloc[np.tile(np.arange(len(frame)), len(parts))].copy()
    for part in found.columns:
        long[part] = in_pandas(pa.array(np.repeat(found[part].to_numpy(), len(frame))))
    long["rating"] = pd.concat([frame[name] for name in parts]).array
    source.frame = long
    if labels[0]:
        source.labels["rating"] = labels[0]
    named = "; ".join(f"{part} {shown(*found[part].unique())}" for part in found.columns)
    source.notes.append(f"Stacked {counted(len(parts), 'column')} as 'rating', with {named}.")


def _refusal(problem: str) -> InvalidArgument:
    return InvalidArgument(f"{problem}.", "wide")


def _parts(wide: Sequence[str], names: Sequence[str]) -> Parts:
    patterns = [text for text in wide if any(part in text for part in _PARTS)]
    listed = [find_column(text, names, "wide") for text in wide if text not in patterns]
    if not patterns:
        if not {"modality", "treatment"}.intersection(map(plain, names)):
            _refuse_grid(listed)
        return {name: {"reader": name} for name in listed}
    pattern = patterns[0]
    if len(patterns) > 1 or pattern.count("{reader}") != 1 or pattern.count("{modality}") > 1:
        raise _refusal("Give `wide` one pattern, with {reader} once and {modality} at most once")
    if pattern == "{reader}" and not listed:
        raise _refusal("That pattern fits every column; list the readers' columns in `wide`")
    pieces = re.split("({reader}|{modality})", pattern)
    form = re.compile("".join(_PARTS.get(p) or re.escape(p) for p in pieces), re.IGNORECASE)
    candidates = listed or [
        name for name in names if plain(name).removesuffix("id").strip(" _") not in _NEVER_RATINGS
    ]
    parts = {name: fit.groupdict() for name in candidates if (fit := form.fullmatch(name))}
    if unfit := [name for name in candidates if name not in parts and (listed or not parts)]:
        raise _refusal(f"The pattern {shown(pattern)} (`wide`) does not fit {shown(*unfit)}")
    if not listed and (odd := _odd_ones(parts)):
        raise _refusal(
            f"The pattern {shown(pattern)} also fits {shown(*odd)}; list the columns of ratings "
            "after it in `wide`"
        )
    return parts


def _refuse_grid(listed: Sequence[str]) -> None:
    """CT_A, CT_B, MR_A and MR_B, taken as four readers, would pool the modalities."""
    for mark, split in itertools.product("_ .-", (str.partition, str.rpartition)):
        firsts, marks, seconds = map(set, zip(*(split(name, mark) for name in listed), strict=True))
        is_full = len(firsts) * len(seconds) == len(listed)
        if marks == {mark} and is_full and min(len(firsts), len(seconds)) > 1:
            raise _refusal(
                f"The columns of `wide` pair {shown(*sorted(firsts))} with "
                f"{shown(*sorted(seconds))}; put '{{modality}}{mark}{{reader}}' or "
                f"'{{reader}}{mark}{{modality}}' before them, or '{{reader}}' if all are readers"
            )


def _odd_ones(parts: Parts) -> list[str]:
    """Columns that fit by chance: "Region" beside R1 and R2, or "age_years" beside CT_A, CT_B."""
    times = Counter(item for own in parts.values() for item in own.items())
    numbered = any(own["reader"].isdigit() for own in parts.values())
    return [
        name
        for name, own in parts.items()
        if (numbered and not own["reader"].isdigit())
        or ("modality" in own and all(times[item] == 1 for item in own.items()))
    ]
