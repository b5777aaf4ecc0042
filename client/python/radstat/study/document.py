"""Reads a study file's text, and finds each mistake that shows without its data."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from radstat import contract
from radstat.command_help import FIGURES
from radstat.contract import Argument, Rpc
from radstat.errors import InvalidArgument, InvalidStudy
from radstat.study import kinds
from radstat.study.places import Mistakes, Place, remedy

VERSION = 1
MOST_BYTES = 100_000
_MOST_ANALYSES = 100
_LONGEST_TITLE = 300
# The format's own keys. No analysis may ever have an argument of one of these names.
ANALYSIS_KEYS = {"run": str, "title": str, "figures": kinds.TEXTS, "tables": kinds.TEXTS}
TABLE_KEYS = {"file": str, "derive": kinds.TEXTS, "subset": str}
_KEYS = Mapping[str, object]
_TOP_KEYS = {"version": int, "title": str, "data": object, "analysis": object}


@dataclass(frozen=True)
class Table:
    place: Place
    file: str
    reading: Mapping[str, Any]  # The keywords of `read_table`.
    derive: Sequence[str]
    subset: str


@dataclass(frozen=True)
class Analysis:
    place: Place
    rpc: Rpc
    title: str
    arguments: Mapping[str, Any]  # But for the tables.
    inputs: Mapping[str, str]  # The table's name, for `data` and the like.
    figures: Sequence[str] | None
    tables: Sequence[str] | None


@dataclass(frozen=True)
class Study:
    """Its tables and analyses are those without a mistake."""

    title: str
    tables: Mapping[str, Table]
    analyses: Sequence[Analysis]
    mistakes: Mistakes


def parse(content: bytes, name: str) -> Study:
    text, top = loaded(content, name)
    mistakes = Mistakes(name, text)
    _check_version(top.get("version"), mistakes)
    _check_keys(top, _TOP_KEYS, (), "A study file", mistakes)
    described, listed = top.get("data", {}), top.get("analysis")
    if not kinds.fits(described, Mapping[str, _KEYS]):
        mistakes.add(("data",), "Start each table with its own name, as in [data.reads].")
        mistakes.raise_any()
    if not listed or not kinds.fits(listed, Sequence[_KEYS]):
        mistakes.add(("analysis",), "Start each analysis with the line [[analysis]].")
        listed = []
    if len(listed) > _MOST_ANALYSES:
        mistakes.add(("analysis", _MOST_ANALYSES), f"A study takes {_MOST_ANALYSES} analyses.")
        listed = []
    tables = {key: table_of(keys, ("data", key), mistakes) for key, keys in described.items()}
    analyses = (
        _analysis(keys, ("analysis", i), list(described), mistakes) for i, keys in enumerate(listed)
    )
    return Study(
        top.get("title", ""),
        {key: table for key, table in tables.items() if table},
        list(filter(None, analyses)),
        mistakes,
    )


def loaded(content: bytes, name: str) -> tuple[str, dict[str, Any]]:
    """Its text, and its keys, which are not yet checked."""
    line = 1
    if len(content) > MOST_BYTES:
        message = f"A study file has at most {MOST_BYTES:,} bytes; is this the data?"
        raise InvalidStudy(name, [(line, message)])
    try:
        text = content.decode("utf-8-sig")  # Notepad may add the mark.
        return text, tomllib.loads(text)
    except UnicodeDecodeError as error:
        line, message = content.count(b"\n", 0, error.start) + 1, "Save the file as UTF-8 text."
    except RecursionError:
        message = "Brackets are nested too deeply."
    except ValueError as error:
        # Only from Python 3.14 does the error have its line as an attribute.
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else content.rstrip().count(b"\n") + 1
        message = (
            f"This is not TOML: {error}. Text goes in straight quotes, and text with a backslash "
            "or a double quote in single ones."
        )
    raise InvalidStudy(name, [(line, message)])


def _check_version(version: object, mistakes: Mistakes) -> None:
    """Alone, since another version's keys may all be right."""
    if type(version) is not int or version < 1:
        mistakes.add(("version",), f"Start the file with the line: version = {VERSION}")
    elif version > VERSION:
        mistakes.add(
            ("version",),
            f"This study file is of version {version}, and this radstat reads up to version "
            f"{VERSION}; install a newer radstat.",
        )
    mistakes.raise_any()


def _check_keys(
    given: Mapping[str, Any], known: Mapping[str, Any], place: Place, owner: str, mistakes: Mistakes
) -> None:
    for key, value in given.items():
        if key not in known:
            problem = f"{owner} has no key `{key:.60}`; {remedy(key, known)}"
        elif not kinds.fits(value, known[key]):
            problem = f"`{key}` is {value!r:.60}; give {kinds.in_words(known[key])}."
        elif key == "title" and len(value) > _LONGEST_TITLE:
            problem = f"`title` has over {_LONGEST_TITLE} characters; shorten it."
        else:
            continue
        mistakes.add((*place, key), problem)


def table_of(keys: Mapping[str, Any], place: Place, mistakes: Mistakes) -> Table | None:
    _check_keys(keys, TABLE_KEYS | kinds.reading_options(), place, "A table", mistakes)
    if "file" not in keys and not mistakes.within(place):
        mistakes.add(place, 'Name this table\'s file, as in file = "reads.xlsx".')
    if mistakes.within(place):
        return None
    reading = {key: value for key, value in keys.items() if key not in TABLE_KEYS}
    derive = as_list(keys.get("derive", []))
    return Table(place, keys["file"], reading, derive, keys.get("subset", ""))


def _analysis(
    keys: Mapping[str, Any], place: Place, tables: Sequence[str], mistakes: Mistakes
) -> Analysis | None:
    rpcs = {rpc.function_name: rpc for rpc in contract.rpcs().values()}
    if not isinstance(name := keys.get("run"), str):
        mistakes.add((*place, "run"), 'Name the analysis, as in run = "mrmc".')
        return None
    if (rpc := rpcs.get(name)) is None:
        mistakes.add((*place, "run"), f"There is no analysis `{name:.60}`; {remedy(name, rpcs)}")
        return None
    known = ANALYSIS_KEYS | {a.name: kinds.of_argument(a) for a in rpc.arguments}
    _check_keys(keys, known, place, f"`{name}`", mistakes)
    has_wrong_keys = mistakes.within(place)  # One of those may be what is lacking.
    right = {key: x for key, x in keys.items() if not mistakes.within((*place, key))}

    arguments, inputs = {}, {}
    for argument in rpc.arguments:
        key, here = argument.name, (*place, argument.name)
        if contract.is_table(argument.field):
            if table := _input(rpc, argument, keys, tables, here, mistakes):
                inputs[key] = table
        elif key in right:
            arguments[key] = right[key]
            _check_value(rpc, argument, right[key], here, mistakes)
        elif argument.options.required and not (argument.options.usual_names or has_wrong_keys):
            mistakes.add(place, f"`{name}` needs `{key}`; set it.")
    figures = _chosen(right, "figures", FIGURES.get(rpc.name, ()), place, mistakes)
    shown = _chosen(right, "tables", _table_names(rpc), place, mistakes)
    if mistakes.within(place):
        return None
    return Analysis(place, rpc, keys.get("title", ""), arguments, inputs, figures, shown)


def _input(
    rpc: Rpc,
    argument: Argument,
    keys: Mapping[str, Any],
    tables: Sequence[str],
    place: Place,
    mistakes: Mistakes,
) -> str:
    """A study's only table goes to each analysis that must have one, or is told of its columns."""
    if mistakes.within(place):
        return ""
    if (name := keys.get(argument.name)) in tables:
        return str(name)
    names_columns = any(other.name in keys for other in rpc.naming_arguments)
    is_needed = argument.options.required or (argument.name == "data" and names_columns)
    if name is None and not is_needed:
        return ""
    if name is None and len(tables) == 1:
        return tables[0]
    if not tables:
        mistakes.add(place, 'This needs a table; add [data.reads], with file = "reads.xlsx".')
    elif name is None:
        mistakes.add(place, f"Set `{argument.name}` to one of the tables: {', '.join(tables)}.")
    else:
        mistakes.add(place, f"There is no table `{name:.60}`; {remedy(name, tables)}")
    return ""


def _check_value(
    rpc: Rpc, argument: Argument, value: Any, place: Place, mistakes: Mistakes
) -> None:
    from radstat.encoding import encode  # Loads NumPy.

    name, enum = argument.name, argument.field.enum_type
    for item in as_list(value):
        if name == "threshold" and isinstance(item, str):
            continue  # Only the table knows its grades.
        try:
            encode(rpc, {name: item})
        except InvalidArgument as error:
            advice = enum and f"`{name}` is {item!r:.60}; {remedy(item, contract.choices(enum))}"
            mistakes.add(place, advice or str(error))
            continue
        is_number = not enum and contract.scalar_type(argument.field) in (int, float)
        if is_number and not argument.admits(item):
            wanted = argument.range_in_words or "that is finite"
            mistakes.add(place, f"`{name}` is {item:g}; give a number {wanted}.")


def _table_names(rpc: Rpc) -> list[str]:
    """Single values are printed together, as the summary."""
    printed = (x for x in rpc.method.output_type.fields if contract.section(x).title)
    names = (x.name if x.message_type or x.is_repeated else "summary" for x in printed)
    return list(dict.fromkeys(["journal", *names]))


def _chosen(
    keys: Mapping[str, Any], key: str, known: Sequence[str], place: Place, mistakes: Mistakes
) -> list[str] | None:
    if key not in keys:
        return None
    for name in (names := as_list(keys[key])):
        # Only a result knows the names of its journal tables.
        if name not in known and not (key == "tables" and name.startswith("journal.")):
            advice = remedy(name, known) if known else "it has none."
            mistakes.add((*place, key), f"`{name:.60}` is not among its {key}; {advice}")
    return names


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
