"""What a reader sees in place of the name of a column, a term, a coefficient or a group.

Every table, legend, axis and sentence gets its names from `shown`. They are a caller's text.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from radstat.results import (
    CoefficientMeaning,
    ColumnLabel,
    Estimate,
    Info,
    NamePart,
    UnivariableRow,
)
from radstat_server.presentation import model_terms

_TIMES = " \N{MULTIPLICATION SIGN} "
_LONGEST_TERM = 36
_MOST_LISTED = 12
_ANSWERS = {"TRUE": "yes", "FALSE": "no"}
_SINGULARS = {
    f"{unit}s": unit
    for unit in ("year", "month", "week", "day", "hour", "minute", "second", "degree")
}


@dataclass(frozen=True)
class _Index:
    labels: dict[str, ColumnLabel]
    effects: dict[str, CoefficientMeaning]
    products: dict[str, Sequence[NamePart]]
    compounds: dict[str, Sequence[NamePart]]


def shown(info: Info, name: str, *, with_unit: bool = True) -> str:
    """Such as "Tumour size (mm)", or "Dose: 2" for factor(dose)2. Any other name is unchanged."""
    index = _index(info)
    if (effect := index.effects.get(name)) and effect.level is not None:
        return f"{_variable(info, effect.variable, with_unit)}: {level(effect.level)}"
    if name not in index.labels and name in index.products:
        return _TIMES.join(_part(info, part, with_unit) for part in index.products[name])
    made_of = index.compounds.get(name, ())
    if any(part.variable in index.labels for part in made_of):
        return ", ".join(_part(info, part, with_unit) for part in made_of)
    return _variable(info, name, with_unit)


def bare(info: Info, name: str) -> str:
    """Without its unit, where no number in that unit follows."""
    return shown(info, name, with_unit=False)


def series(items: Iterable[str], most: int = _MOST_LISTED) -> str:
    """As in "a, b and c". A long list is cut short, and says so."""
    shown = list(filter(None, items))
    has_commas = any(", " in re.sub(r"\([^()]*\)", "", item) for item in shown)
    comma = "; " if has_commas else ", "
    if len(shown) > most:
        return f"{comma.join(shown[:most])} (the tables give {len(shown) - most:,} more)"
    last = f"{';' if has_commas else ''} and "
    return last.join(filter(None, [comma.join(shown[:-1]), *shown[-1:]]))


def parts(info: Info, name: str) -> list[str]:
    return [part.variable for part in _index(info).compounds.get(name, ())] or [name]


def level(text: str) -> str:
    return _ANSWERS.get(text, text)


def row_level(info: Info, row: UnivariableRow) -> str:
    """In an interaction, such a row's level may be a whole coefficient's name."""
    return shown(info, row.level) if row.level in _index(info).products else level(row.level)


def unit(info: Info, name: str) -> str:
    own = _index(info).labels.get(name)
    return own.unit if own else ""


def measured_unit(info: Info) -> str:
    """That of the columns of measurements, wide or long, if they all have the same."""
    columns = (x.column for x in info.columns if x.argument in ("columns", "x", "y", "rating"))
    units = {unit(info, name) for name in columns}
    return units.pop() if len(units) == 1 else ""


def bracketed(unit: str) -> str:
    """The unit as it follows a name: " (mm)", or nothing."""
    return f" ({unit})" if unit else ""


def per(info: Info, name: str) -> str:
    """What a slope is for, such as "per mm" or "per 10 years"."""
    own = unit(info, name)
    return f"per {_SINGULARS.get(own, own) or 'unit'}"


def amount(number: str, unit: str) -> str:
    return f"{number} {_SINGULARS.get(unit, unit) if number == '1' else unit}".rstrip()


def slope(info: Info, name: str) -> str:
    """A number's effect in a table or a figure: "Tumour size (per mm)"."""
    label = bare(info, name)
    return f"{label} ({per(info, name)})" if unit(info, name) else label


def effect(row: Estimate, meaning: CoefficientMeaning | None, info: Info) -> str:
    """What an effect is of, as in "for arm B versus A"."""
    if meaning is None:
        words = f"for {shown(info, row.term)}"
    elif meaning.level is None:
        variable = bare(info, meaning.variable)
        words = f"{per(info, meaning.variable)} of {variable}"
    else:
        sides = f"{level(meaning.level)} versus {level(meaning.reference or '')}"
        words = f"for {shown(info, meaning.variable)} {sides}"
    if row.group and info.rpc == "Lm":  # Of several outcomes.
        return f"{words} on {shown(info, row.group)}"
    return f"{words} in category {row.group}" if row.group else words


def terms(coefficients: Iterable[str], info: Info, *, as_slopes: bool = False) -> list[str]:
    """Coefficients' names as labels."""
    meanings = model_terms.main_effects(info)
    return [
        _term(meanings[name], info, as_slopes) if name in meanings else shown(info, name)
        for name in coefficients
    ]


def _term(meaning: CoefficientMeaning, info: Info, as_slope: bool) -> str:
    if meaning.level is None:
        return (slope if as_slope else shown)(info, meaning.variable)
    own, reference = shown(info, meaning.term), level(meaning.reference or "")
    # A long label loses its middle, and could be left with the reference alone.
    fits = len(own + reference) <= _LONGEST_TERM
    return f"{own} vs {reference}" if fits else own


def outcome(info: Info) -> str:
    return shown(info, model_terms.formula(info).outcome)


def follow_up(info: Info) -> str:
    formula = model_terms.formula(info)
    if formula.has_bounds:
        return "Time" + bracketed(unit(info, formula.time))
    return shown(info, formula.time)


def _variable(info: Info, name: str, with_unit: bool) -> str:
    if (own := _index(info).labels.get(name)) is None:
        return name
    is_said = own.unit in ("", own.label) or not with_unit
    return own.label if is_said else f"{own.label} ({own.unit})"


def _part(info: Info, part: NamePart, with_unit: bool) -> str:
    label = _variable(info, part.variable, with_unit)
    return f"{label}: {level(part.level)}" if part.level else label


def _index(info: Info) -> _Index:
    """Made once for a result, since a table may ask for a thousand names."""
    if "_index" not in vars(info):
        meanings = model_terms.by_name(info)
        vars(info)["_index"] = _Index(
            labels={own.name: own for own in info.labels},
            effects={name: x for name, x in meanings.items() if x.variable},
            products={name: x.parts for name, x in meanings.items() if x.parts},
            compounds={own.name: own.parts for own in info.compound_names},
        )
    index: _Index = vars(info)["_index"]
    return index


def new_row(info: Info, group: str) -> str:
    """The server's "row 2" of `newdata`, as what sets that row apart."""
    named = {f"row {row}": label for row, label in enumerate(info.newdata_labels, 1)}
    return ", ".join(named.get(x) or shown(info, x) for x in parts(info, group))


def time_unit(info: Info) -> str:
    """That of the follow-up."""
    named = {use.argument: use.column for use in info.columns}
    return unit(info, info.formula.time if info.formula else named["time"])


def time(info: Info, value: float | None) -> str:
    """Such as "36 months", or "time 36"."""
    assert value is not None
    own = time_unit(info)
    return amount(f"{value:.6g}", own) if own else f"time {value:.6g}"
