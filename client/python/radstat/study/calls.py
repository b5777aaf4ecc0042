"""Reads a study's tables, checks its analyses against them, and gives each one's arguments."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from radstat import naming
from radstat.errors import InvalidArgument, RadstatError
from radstat.files import FileNote, read_table
from radstat.files.buffers import Readable
from radstat.study.document import Analysis, Study, Table, as_list
from radstat.study.places import Mistakes, Place, remedy

# Gives the file of a name that a study has.
Finder = Callable[[str], Readable]


def files(study: Study, folder: Path) -> list[Path]:
    """All that it reads."""
    names = (
        x for table in study.tables.values() for x in (table.file, table.reading.get("catalog"))
    )
    return [folder / name for name in names if name]


def in_folder(folder: Path) -> Finder:
    def find(name: str) -> Path:
        if not (path := folder / name).exists():
            beside = sorted(x.name for x in path.parent.glob("*"))
            advice = remedy(path.name, beside) if beside else "paths start at the study file."
            raise InvalidArgument(f"There is no file {path}; {advice}")
        return path

    return find


def read_tables(study: Study, find: Finder, *, is_part: bool = False) -> dict[str, Any]:
    """Those that can be read, by their names. A part of a study may label what the rest derives."""
    frames = {}
    for name, table in study.tables.items():
        if (frame := read(table, find, study.mistakes)) is not None:
            known = _check_steps(table.derive, list(frame), table.place, study.mistakes)
            subset = naming.variables(table.subset, known)
            _check_names(list(subset), known, (*table.place, "subset"), study.mistakes)
            if not is_part:
                _check_labels(study, name, known)
            frames[name] = frame
    return frames


def _check_labels(study: Study, name: str, known: list[str]) -> None:
    """A key that was meant for the table, but stands below [data.NAME.labels], lands here too."""
    if study.mistakes.within(("analysis",)):
        return  # That analysis may derive the column.
    table = study.tables[name]
    users = (x for x in study.analyses if name in x.inputs.values())
    steps = [step for x in users for step in as_list(x.arguments.get("derive", []))]
    known = naming.with_derived(known, steps)
    if table.reading.get("to_wide"):  # The new columns take the labels of those that were spread.
        known = [
            *known,
            *as_list(table.reading.get("values_in", [])),
            *as_list(table.reading["to_wide"]),
        ]
    for key in ("labels", "units"):
        for column in table.reading.get(key, ()):
            _check_names([column], known, (*table.place, key, column), study.mistakes)


def read(table: Table, find: Finder, mistakes: Mistakes) -> Any:
    """None if that adds a mistake."""
    options = dict(table.reading)
    try:
        if "catalog" in options:
            options["catalog"] = find(options["catalog"])
        with warnings.catch_warnings(action="ignore", category=FileNote):
            return read_table(find(table.file), **options)
    except (RadstatError, OSError) as error:
        field = getattr(error, "field", None) or "file"
        mistakes.add((*table.place, field if field in options else "file"), str(error))
        return None


def _check_steps(
    steps: Sequence[str], known: list[str], place: Place, mistakes: Mistakes
) -> list[str]:
    """The columns that there are after them."""
    for step in steps:
        if naming.derived_name(step):
            _check_names(list(naming.variables(step, known)), known, (*place, "derive"), mistakes)
        else:
            mistakes.add((*place, "derive"), f"Write {step!r:.60} as name = expression.")
        known = naming.with_derived(known, [step])
    return known


def _check_names(names: Sequence[str], known: list[str], place: Place, mistakes: Mistakes) -> None:
    for name in names:
        if name != "." and not naming.alike(name, known):
            mistakes.add(place, f"The table has no column `{name:.60}`; {remedy(name, known)}")


def arguments(study: Study, analysis: Analysis, frames: Mapping[str, Any]) -> dict[str, Any]:
    """Of no use if it has added to the study's mistakes, or a table had one."""
    from radstat.encoding import encode  # These load NumPy.
    from radstat.grades import threshold_at

    mistakes, given = study.mistakes, dict(analysis.arguments)
    if any(mistakes.within(("data", name)) for name in analysis.inputs.values()):
        return given
    if name := analysis.inputs.get("data"):
        names = [name, *filter(None, map(analysis.inputs.get, analysis.rpc.linked_tables))]
        tables, own_steps = [study.tables[x] for x in names], as_list(given.get("derive", []))
        steps = [step for table in tables for step in table.derive]
        known = list(frames[name])
        for other in names[1:]:
            known += [column for column in frames[other] if not naming.alike(column, known)]
        known = naming.with_derived(known, steps)
        _check_columns(analysis, _check_steps(own_steps, known, analysis.place, mistakes), mistakes)
        conditions = list(filter(None, [*(table.subset for table in tables), given.get("subset")]))
        given["derive"] = [*steps, *own_steps]
        given["subset"] = " & ".join(f"({x})" if len(conditions) > 1 else x for x in conditions)
    given |= {key: frames[name] for key, name in analysis.inputs.items()}
    if not mistakes.within(analysis.place):
        try:
            if isinstance(grade := given.get("threshold"), str):
                given["threshold"] = threshold_at(grade, analysis.rpc, given)
            encode(analysis.rpc, given)  # Refuses a column that can be read in two ways.
        except RadstatError as error:
            mistakes.add(place_of(error, study, analysis), str(error))
    return given


def _check_columns(analysis: Analysis, known: list[str], mistakes: Mistakes) -> None:
    for argument in analysis.rpc.naming_arguments:
        key, options = argument.name, argument.options
        names = list(filter(None, as_list(analysis.arguments.get(key, []))))
        if options.required and not (names or naming.usual_columns(options.usual_names, known)):
            problem = f"The table has no column named {key}, so set `{key}`"
            mistakes.add(analysis.place, f"{problem}; {remedy(key, known)}")
        if options.formula:
            names = [name for text in names for name in naming.variables(text, known)]
        _check_names(names, known, (*analysis.place, key), mistakes)


def place_of(error: RadstatError, study: Study, analysis: Analysis) -> Place:
    """The key that a refusal is about, which may be one of the table's."""
    field = error.field or ""
    if field not in analysis.arguments and (name := analysis.inputs.get("data")):
        table = study.tables[name]
        if {"derive": table.derive, "subset": table.subset}.get(field):
            return (*table.place, field)
    return (*analysis.place, field)
