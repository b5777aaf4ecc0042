"""Wide to long: several columns become one, and their names become columns of their own."""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from radstat.errors import InvalidArgument
from radstat.files.names import find_column, is_identifier
from radstat.files.source import Source, in_pandas
from radstat.files.wording import counted, shown
from radstat.naming import plain

_PART = re.compile(r"\{([^\W\d]\w*)\}")
_VALUE = "value"  # The part of a name that says which column its cells go to.
# In "with_ai_R1" the modality takes whatever the reader can do without.
_GREEDY = {"modality", _VALUE}
_NEVER_RATINGS = {"case", "truth", "modality", "treatment", "reader", "cluster"}

Parts = dict[str, dict[str, str]]  # For each column to stack, the parts of its name.


def stack_readers(source: Source, wide: Sequence[str]) -> None:
    """For a sheet with a column for each reader, or each reader and modality."""
    names = list(source.frame.columns)
    patterns = [text for text in wide if "{reader}" in text or "{modality}" in text]
    listed = [find_column(text, names, "wide") for text in wide if text not in patterns]
    if not patterns and not {"modality", "treatment"}.intersection(map(plain, names)):
        _refuse_grid(listed)
    pattern, *more = patterns or ["{reader}"]
    if more or sorted(_PART.findall(pattern)) not in (["reader"], ["modality", "reader"]):
        problem = "Give `wide` one pattern, with {reader} once and {modality} at most once"
        problem += ", or use `to_long`"
        raise _refusal(problem, "wide")
    possible = [x for x in names if plain(x).removesuffix("id").strip(" _") not in _NEVER_RATINGS]
    parts = _parts(pattern, listed, possible, "wide")
    _stack(source, parts, "rating", lambda words: in_pandas(pa.array(words)), "wide")


def stack(source: Source, columns: Sequence[str], values_in: Sequence[str]) -> None:
    """For any table. The names become factors, whose levels are in the order of the columns."""
    names = list(source.frame.columns)
    patterns = [text for text in columns if _PART.search(text) and text not in names]
    listed = [find_column(text, names, "to_long") for text in columns if text not in patterns]
    pattern, *more = patterns or ["{name}"]
    keys = _PART.findall(pattern)
    if more or len(set(keys)) < len(keys) or keys == [_VALUE]:
        problem = "Give `to_long` one pattern whose parts differ, such as '{value}_{visit}'"
        raise _refusal(problem, "to_long")
    if _VALUE not in keys and len(values_in) > 1:
        problem = "Give `values_in` one name; for several, put {value} in the pattern of `to_long`"
        raise _refusal(problem, "values_in")
    parts = _parts(pattern, listed, [x for x in names if not is_identifier(x)], "to_long")
    others = source.frame.drop(columns=list(parts))
    if "row" not in map(plain, names) and (others.empty or others.duplicated().any()):
        source.frame = source.frame.assign(row=np.arange(1, len(others) + 1))
        source.notes.append("No column tells the rows apart, so 'row' numbers them.")
    _stack(source, parts, next(iter(values_in), _VALUE), _in_order_met, "to_long")


def stack_frame(frame: pd.DataFrame, columns: Sequence[str], values_in: str) -> pd.DataFrame:
    """For a table that has been read, with what its `attrs` know of the columns."""
    facts, frame = frame.attrs, frame.copy(deep=False)
    frame.attrs = {}
    source = Source(
        frame,
        notes=list(facts.get("notes", ())),
        labels=dict(facts.get("codes", {})),
        column_labels=dict(facts.get("labels", {})),
        units=dict(facts.get("units", {})),
    )
    stack(source, columns, [values_in])
    long = source.frame.reset_index(drop=True)
    for name, doubt in facts.get("doubts", {}).items():
        if name in frame and name not in long:  # Stacked, it would no longer stop an analysis.
            raise InvalidArgument(doubt["message"], doubt["option"])
    long.attrs = {**facts, "notes": source.notes, "codes": source.labels}
    long.attrs |= {"labels": source.column_labels, "units": source.units}
    return long


def _in_order_met(words: Any) -> Any:
    return pd.Categorical(words, categories=pd.unique(words))


def _refusal(problem: str, option: str) -> InvalidArgument:
    return InvalidArgument(f"{problem}.", option)


def _stack(
    source: Source, parts: Parts, values: str, as_column: Callable[[Any], Any], option: str
) -> None:
    frame = source.frame
    keys = [key for key in next(iter(parts.values())) if key != _VALUE]
    groups = list(dict.fromkeys(tuple(own[key] for key in keys) for own in parts.values()))
    stacks = _stacks(parts, keys, groups, values, option)
    others = [name for name in frame.columns if name not in parts]
    made = Counter(map(plain, [*keys, *stacks]))
    if taken := [x for x in others if plain(x) in made] + [x for x in made if made[x] > 1]:
        problem = f"`{option}` would make a second column {shown(taken[0])}; rename that one"
        raise _refusal(problem, option)
    long = frame[others].iloc[np.tile(np.arange(len(frame)), len(groups))].copy()
    named = []
    for key, words in zip(keys, zip(*groups, strict=True), strict=True):
        long[key] = as_column(np.repeat(np.array(words, dtype=object), len(frame)))
        named.append(f"{key} {shown(*dict.fromkeys(words))}")
    for new, members in stacks.items():
        _move_facts(source, members, new, option)
        long[new] = pd.concat([frame[name] for name in members]).array
    source.frame = long
    stacked = counted(len(parts), "column")
    source.notes.append(f"Stacked {stacked} as {shown(*stacks)}, with {'; '.join(named)}.")


def _stacks(
    parts: Parts, keys: Sequence[str], groups: Sequence[tuple[str, ...]], values: str, option: str
) -> dict[str, list[str]]:
    """For each new column of values, the old ones in the order of the groups."""
    found: dict[str, dict[tuple[str, ...], str]] = {}
    for name, own in parts.items():
        members = found.setdefault(own.get(_VALUE, values), {})
        if (twin := members.setdefault(tuple(own[key] for key in keys), name)) != name:
            problem = f"{shown(twin, name)} (`{option}`) would fill the same cells; rename one"
            raise _refusal(problem, option)
    for new, members in found.items():
        if lacking := [" ".join(group) for group in groups if group not in members]:
            raise _refusal(
                f"{shown(new)} has no column for {shown(*lacking)}; add an empty one, or list the "
                f"columns to stack after the pattern in `{option}`",
                option,
            )
    return {new: [members[group] for group in groups] for new, members in found.items()}


def _move_facts(source: Source, members: Sequence[str], new: str, option: str) -> None:
    """The stacked column has the value labels, label and unit that its members share."""
    columns = [source.frame[name] for name in members]
    kinds = {"f" if x.dtype.kind in "iuf" else x.dtype for x in columns if x.notna().any()}
    labels = [source.labels.pop(name, {}) for name in members]
    if len(kinds) > 1 or any(own != labels[0] for own in labels):
        problem = f"The columns of `{option}` differ in their type or labels; code them alike"
        raise _refusal(problem, option)
    if len(units := {source.units[name] for name in members if name in source.units}) > 1:
        problem = f"The columns of `{option}` are in {shown(*sorted(units))}; give them one unit"
        raise _refusal(problem, option)
    if labels[0]:
        source.labels[new] = labels[0]
    for texts in (source.column_labels, source.units):
        [shared, *differing] = {texts.pop(name, "") for name in members}
        if shared and not differing:
            texts[new] = shared


def _parts(pattern: str, listed: Sequence[str], possible: Sequence[str], option: str) -> Parts:
    if _PART.fullmatch(pattern) and not listed:
        problem = f"That pattern fits every column; list the columns to stack in `{option}`"
        raise _refusal(problem, option)
    pieces = _PART.split(pattern)  # Text and parts take turns.
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = (f"(?P<{key}>{'.+' if key in _GREEDY else '.+?'})" for key in pieces[1::2])
    form = re.compile("".join(pieces), re.IGNORECASE | re.DOTALL)
    candidates = listed or possible
    parts = {name: fit.groupdict() for name in candidates if (fit := form.fullmatch(name))}
    unfit = [name for name in candidates if name not in parts]
    if not parts or (listed and unfit):
        problem = f"The pattern {shown(pattern)} (`{option}`) does not fit {shown(*unfit)}"
        raise _refusal(problem, option)
    if not listed and (odd := _odd_ones(parts)):
        raise _refusal(
            f"The pattern {shown(pattern)} also fits {shown(*odd)}; list the columns to stack "
            f"after it in `{option}`",
            option,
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
                f"'{{reader}}{mark}{{modality}}' before them, or '{{reader}}' if all are readers",
                "wide",
            )


def _odd_ones(parts: Parts) -> list[str]:
    """Columns that fit by chance: "Region" beside R1 and R2, or "age_years" beside CT_A, CT_B."""
    times = Counter(item for own in parts.values() for item in own.items())
    numbered = {key for key, word in times if word.isdigit() and key not in _GREEDY}
    return [
        name
        for name, own in parts.items()
        if not all(own[key].isdigit() for key in numbered)
        or (len(own) > 1 and all(times[item] == 1 for item in own.items()))
    ]
