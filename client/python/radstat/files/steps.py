"""From a file to a table, step by step."""

import importlib
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from radstat.errors import InvalidArgument
from radstat.extras import needing
from radstat.files import columns, declarations, doubts, imrmc, row_filter, spreading, stacking
from radstat.files.buffers import Buffer, File
from radstat.files.causes import extension_by_content
from radstat.files.layout import no_rows
from radstat.files.names import find_column
from radstat.files.options import Options
from radstat.files.source import Source, is_text, text_columns
from radstat.files.time_columns import TimeReader
from radstat.files.times import is_time
from radstat.files.wording import shown, spelled, with_codes
from radstat.labelling import by_header

# The module for each extension. Any other file is text.
_FORMATS = {
    **dict.fromkeys([".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"], "workbook"),
    **dict.fromkeys([".sav", ".zsav", ".por", ".dta", ".sas7bdat", ".xpt"], "labelled"),
    **dict.fromkeys([".parquet", ".pq"], "parquet"),
    ".rds": "rds",
}
_NOT_TABLES = {".rdata", ".rda", ".json", ".xml", ".html", ".pdf", ".docx", ".numbers", ".mat"}
_ARCHIVES = {".zip", ".gz", ".bz2", ".xz", ".7z"}
_REFUSED = _NOT_TABLES | _ARCHIVES
_TEXT = (".csv", ".tsv", ".txt")
_MOST_LISTED = 8  # Columns whose labels are listed; `radstat inspect` has them all.
_ONLY_FOR = {
    "sheet": ["workbook"],
    "header_row": ["workbook", "delimited"],
    "separator": ["delimited"],
    "catalog": ["labelled"],
}


def read(path: File, kind: str | None, options: Options) -> pd.DataFrame:
    _settle_format(path, kind)
    source = _source(path, options)
    if options.wide:
        stacking.stack_readers(source, options.wide)
    if options.to_long:
        stacking.stack(source, options.to_long, options.values_in)
    declarations.drop_missing_codes(source, options.missing)
    frame, notes = source.frame, source.notes
    names = list(frame.columns)
    order = {find_column(name, names, "order"): grades for name, grades in options.order.items()}
    factors = {find_column(name, names, "factors") for name in options.factors}
    numeric = {find_column(name, names, "numbers") for name in options.numbers}
    if both := numeric & {*factors, *order}:
        message = f"{shown(*both)} cannot be both `numbers` and categories; choose one."
        raise InvalidArgument(message, "numbers")
    for name in numeric:
        source.labels.pop(name, None)
        if isinstance(frame[name].dtype, pd.CategoricalDtype) or is_time(frame[name]):
            frame[name] = frame[name].astype(object).map(spelled, na_action="ignore")

    interpreter = columns.Interpreter(source, options, numeric)
    texts = text_columns(frame)
    for name in texts:
        if name in factors:
            frame[name] = columns.as_text(columns.known_cells(frame[name]))
        else:
            frame[name] = interpreter.read(frame[name])
        pa.default_memory_pool().release_unused()
    codes, apart = _apply_labels(source)
    for name in factors:
        frame[name] = columns.as_factor(frame[name])
    for name, grades in order.items():
        frame[name] = declarations.in_order(frame[name], grades, codes.get(name, {}))
    if options.where:
        frame = _filtered(frame, options, interpreter.times, notes)
        for name in texts:  # The rows that kept a column from being numbers or dates may be gone.
            if is_text(frame[name]):
                frame[name] = interpreter.read(frame[name])
    for name in numeric - interpreter.undecided.keys():
        if is_text(frame[name]):
            raise doubts.not_numbers(frame[name])
    notes += interpreter.notes()
    unclear = {name: doubt for name, doubt in apart.items() if not order.get(name)}
    unclear |= _doubts(frame, interpreter, notes)
    frame.index = pd.RangeIndex(len(frame))
    frame.attrs = {"notes": notes, "doubts": unclear, "codes": codes}
    frame.attrs |= {"labels": source.column_labels, "units": source.units}
    if source.parts:
        frame.attrs["parts"] = source.parts
    _declare_labels(frame, options)
    if options.to_wide:
        frame = spreading.spread(frame, options.to_wide, options.values_in, options.row_id)
        _declare_labels(frame, options)
    frame.attrs["file"] = str(path.resolve()) if isinstance(path, Path) else path.name
    frame.attrs["options"] = {
        name: Path(str(value)).name if isinstance(value, File) else value
        for name, value in vars(options).items()
        if value and value != {"*": []} and name not in ("labels", "units")
    }
    return frame


def reader_of(path: File) -> str:
    """The module that would read it."""
    _settle_format(path, None)
    return _FORMATS.get(path.suffix.lower(), "delimited")


def _declare_labels(frame: pd.DataFrame, options: Options) -> None:
    for key, texts in (("labels", options.labels), ("units", options.units)):
        frame.attrs[key] |= by_header(texts, list(frame.columns), key)


def _settle_format(path: File, kind: str | None) -> None:
    """A buffer's is the one given, or else that of its name, or else that of its first bytes."""
    if kind is None:
        if isinstance(path, Buffer) and path.suffix.lower() not in {*_FORMATS, *_REFUSED}:
            path.suffix = extension_by_content(path) or path.suffix
        return
    if isinstance(path, Path):
        raise InvalidArgument("`format` is for a buffer; a path's extension says it.", "format")
    path.suffix = f".{kind.lower().removeprefix('.')}"
    if path.suffix not in (known := [*_TEXT, *_FORMATS]):
        kinds = ", ".join(suffix[1:] for suffix in known)
        raise InvalidArgument(f"`format` is {shown(kind)}; choose one of {kinds}.", "format")


def _source(path: File, options: Options) -> Source:
    if (suffix := path.suffix.lower()) in _REFUSED:
        remedy = "unpack it" if suffix in _ARCHIVES else "save the table as .csv, .xlsx or .rds"
        raise InvalidArgument(f"{path.suffix} files are not read; {remedy}.", "data")
    is_folder = isinstance(path, Path) and path.is_dir()
    module = "parquet" if is_folder else _FORMATS.get(suffix, "delimited")
    for option, modules in _ONLY_FOR.items():
        if getattr(options, option) is not None and module not in modules:
            raise InvalidArgument(f"`{option}` does not apply to {path}; leave it out.", option)
    with needing("files", "Reading this file"):
        reader = importlib.import_module(f"{__package__}.{module}")
    try:
        if isinstance(path, Path):
            path.stat()
        source: Source = reader.read(path, options)
    except OSError as error:
        raise InvalidArgument(f"Cannot read {path}: {error.strerror}.", "data") from None
    if source.frame.empty:
        raise no_rows(path)
    if len(repeated := source.frame.columns[source.frame.columns.duplicated()]):
        raise InvalidArgument(f"Two columns are called {shown(repeated[0])}; rename one.", "data")
    return imrmc.from_table(source) if imrmc.has_its_names(source) else source


def _apply_labels(source: Source) -> tuple[dict[str, dict[str, Any]], dict[str, doubts.Doubt]]:
    """Each labelled column's codes, and the doubts about them."""
    codes, apart = {}, {}
    for name, labels in source.labels.items():
        coded = source.frame[name]
        source.frame[name], own = columns.with_labels(coded, labels, source.notes)
        if doubt := doubts.code_apart(coded, labels, source.frame[name]):
            apart[name] = doubt
        if own:
            codes[name] = own
    if codes:
        source.notes.append(
            f"Read {shown(*codes)} as value labels in the order of their codes. A reader's rating "
            "or a test's score is its code; to use any other as a scale, set `order` or `numbers`."
        )
    for name, own in list(codes.items())[:_MOST_LISTED]:
        source.notes.append(f"The labels of {shown(name)} are {with_codes(own)}.")
    return codes, apart


def _filtered(
    frame: pd.DataFrame, options: Options, times: TimeReader, notes: list[str]
) -> pd.DataFrame:
    """A category that the filter empties goes with its rows, unless it is a scale's grade."""
    as_written = frame.copy(deep=False)
    for name, clocks in times.clocks.items():
        if is_time(frame[name]):
            as_written[name] = clocks
    kept = frame[row_filter.kept_rows(as_written, options.where, times.doubts, notes)].copy()
    for name in kept.select_dtypes("category").columns:
        if not kept[name].cat.ordered:
            emptied = set(frame[name].dropna().unique()) - set(kept[name].unique())
            kept[name] = kept[name].cat.remove_categories(list(emptied))
    return kept


def _doubts(
    frame: pd.DataFrame, interpreter: columns.Interpreter, notes: list[str]
) -> dict[str, doubts.Doubt]:
    found = {}
    for name in text_columns(frame):
        if cell := interpreter.undecided.get(name):
            found[name] = doubts.undecided_number(frame[name], cell)
            continue
        if name in interpreter.times.doubts:
            found[name] = interpreter.times.doubts[name]
            continue
        column, doubt = doubts.look_alikes(original := frame[name], notes)
        if column is not original:
            frame[name] = column.to_numpy()
        if doubt := doubts.with_units(column) or doubt:
            found[name] = doubt
        if note := doubts.why_text(column):
            notes.append(note)
    return found
