"""SPSS, Stata and SAS files, with their value labels and declared missing codes."""

import codecs
import re
from pathlib import Path
from typing import Any

import pandas as pd
import pyreadstat

from radstat.files import display_formats
from radstat.files.buffers import File, for_library
from radstat.files.causes import read_as
from radstat.files.declarations import drop_declared
from radstat.files.display_formats import format_name
from radstat.files.options import Options
from radstat.files.source import Source, numbered_from_one
from radstat.files.times import is_time, say_lost
from radstat.files.wording import shown
from radstat.naming import meant

_READERS: dict[str, tuple[str, str, Any]] = {
    ".sav": ("SPSS", "an SPSS file", pyreadstat.read_sav),
    ".zsav": ("SPSS", "an SPSS file", pyreadstat.read_sav),
    ".por": ("SPSS", "an SPSS portable file", pyreadstat.read_por),
    ".dta": ("Stata", "a Stata file", pyreadstat.read_dta),
    ".sas7bdat": ("SAS", "a SAS file", pyreadstat.read_sas7bdat),
    ".xpt": ("SAS", "a SAS transport file", pyreadstat.read_xport),
}
# SAS's own commonest formats, which label nothing.
_BUILT_IN = re.compile(r"\$?(CHAR|F|Z|BEST|COMMA|PERCENT)?")
_TIMES = {
    "SPSS": display_formats.from_spss,
    "Stata": display_formats.from_stata,
    "SAS": display_formats.from_sas,
}


def read(path: File, options: Options) -> Source:
    program, kind, reader = _READERS[path.suffix.lower()]
    # pyreadstat knows few of the formats of dates, and wraps durations at 24 hours.
    settings: dict[str, Any] = {"disable_datetime_conversion": True}
    if reader is pyreadstat.read_sav:
        settings["user_missing"] = True  # They are taken out below, where they can be counted.
    if options.encoding and reader is not pyreadstat.read_por:
        settings["encoding"] = _for_iconv(options.encoding)
    with read_as(kind, path):
        frame, about = reader(for_library(path), **settings)
    source = Source(numbered_from_one(frame))
    titles = about.column_names_to_labels.items()
    source.column_labels = {name.strip(): text for name, text in titles if text and text != name}
    _take_labels(source, about.variable_value_labels, about)
    for name, stored in about.readstat_variable_types.items():
        if stored == "float" and frame[name].dtype == float:  # So that 0.7 is sent as 0.7.
            frame[name] = frame[name].astype("float32")
        elif pd.api.types.infer_dtype(frame[name]) in ("integer", "integer-na"):
            frame[name] = frame[name].astype(float)  # With gaps, they come as objects.
    for name, ranges in about.missing_ranges.items():
        drop_declared(source, name, [(limits["lo"], limits["hi"]) for limits in ranges])
    as_stored = {meant(name, frame.columns) for name in options.numbers}
    for name, display in about.original_variable_types.items():
        if display and frame[name].dtype.kind in "fi" and name not in as_stored:
            _take_times(source, name, _TIMES[program](frame[name].to_numpy(float), display))
    if program == "SAS":
        _take_labels(source, _sas_labels(path, options, about, source), about)
    return source


def _for_iconv(encoding: str) -> str:
    """Python takes more spellings, such as latin-1."""
    try:
        name = codecs.lookup(encoding).name
    except LookupError:
        return encoding
    return name.replace("_", "-").replace("mac-roman", "macintosh")


def _take_labels(source: Source, labels: dict[str, Any], about: Any) -> None:
    for name, own in labels.items():
        # The labels of special missing values, such as Stata's .a, have letters for codes.
        is_text = about.readstat_variable_types[name] == "string"
        source.labels[name] = {c: own[c] for c in own if isinstance(c, str) == is_text and c == c}


def _take_times(source: Source, name: str, times: Any) -> None:
    if times is None:
        return
    stored = source.frame[name]
    say_lost(name, stored, times, source.notes)
    source.frame[name] = times
    for code, label in source.labels.pop(name, {}).items():
        if len(labelled := source.frame[name][stored == code]):
            source.notes.append(
                f"In column {shown(name)}, {shown(labelled.iloc[0])} is labelled {shown(label)}; "
                "list it in `missing` if it is no value."
            )


def _sas_labels(path: File, options: Options, about: Any, source: Source) -> dict[str, Any]:
    """SAS keeps value labels in a catalog of formats."""
    usual = []
    if isinstance(path, Path):
        usual = [path.with_suffix(".sas7bcat"), path.with_name("formats.sas7bcat")]
    catalog = options.catalog or next((place for place in usual if place.exists()), None)
    displays = about.variable_to_label.items()
    used = {column: format_name(f) for column, f in displays if not is_time(source.frame[column])}
    if catalog is None:
        if coded := [column for column, name in used.items() if not _BUILT_IN.fullmatch(name)]:
            source.notes.append(
                f"The formats of {shown(*coded)} may be value labels; set `catalog` to read them."
            )
        return {}
    with read_as("a SAS catalog", catalog):
        encoding = options.encoding and _for_iconv(options.encoding)
        formats = pyreadstat.read_sas7bcat(for_library(catalog), encoding)[1].value_labels
    by_name = {format_name(name): labels for name, labels in formats.items()}
    found = {column: by_name[name] for column, name in used.items() if name in by_name}
    catalog_name = Path(str(catalog)).name
    if found:
        source.notes.append(f"Value labels come from {catalog_name}.")
    elif options.catalog:
        source.notes.append(f"No column uses a format of {catalog_name}.")
    return found
