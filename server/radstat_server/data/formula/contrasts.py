"""The columns that stand for a factor, and `C()`, which chooses them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.data.formula import factor_functions
from radstat_server.data.formula.context import Context
from radstat_server.data.formula.syntax import CONTRAST_NAMES
from radstat_server.data.formula.values import Constant, Misuse, Value, flag, numbers, text, whole
from radstat_server.data.table import Factor
from radstat_server.errors import listing, quote
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.bases import OrthogonalPolynomials

_MOST_ORDERED_LEVELS = 25  # Beyond this, rounding error spoils the high-degree contrasts.
_MOST_LEVELS = 1000
_DEPENDENT = 1e-7


@dataclass(frozen=True)
class Contrasts:
    matrix: Floats  # A row for each level.
    names: Sequence[str]

    @classmethod
    def numbered(cls, matrix: Floats) -> "Contrasts":
        return cls(matrix, [str(j + 1) for j in range(matrix.shape[1])])


@dataclass(frozen=True)
class Matrix(Constant):
    contrasts: Contrasts


@dataclass(frozen=True)
class List(Constant):
    parts: Sequence[Value]


@dataclass(frozen=True, kw_only=True)
class Contrasted(Factor):
    """A factor whose columns are not levels against a reference."""

    choice: str | Contrasts  # A name is applied to the levels that are left when rows are dropped.
    how_many: int | None


def contrasts_of(factor: Factor) -> Contrasts | None:
    """None for treatment contrasts."""
    if not isinstance(factor, Contrasted):
        return _named("poly", factor) if factor.ordered else None
    found = _named(factor.choice, factor) if isinstance(factor.choice, str) else factor.choice
    if len(found.matrix) != len(factor.levels):
        raise Misuse(
            f"the contrasts have {len(found.matrix)} rows; give one for each of the levels in the "
            f"rows used, {listing(factor.levels)}"
        )
    width = min(factor.how_many or len(factor.levels), len(factor.levels) - 1)
    if len(found.names) < width:
        found = _completed(found)
    return Contrasts(found.matrix[:, :width], found.names[:width])


def most_levels(factor: Factor) -> int | None:
    choice = factor.choice if isinstance(factor, Contrasted) else None
    if choice == "poly" or (choice is None and factor.ordered):
        return _MOST_ORDERED_LEVELS
    return None if choice is None else _MOST_LEVELS


def _named(name: str, factor: Factor) -> Contrasts:
    n = len(factor.levels)
    if name == "poly":
        scores = np.linspace(-1, 1, n, dtype=np.float64)
        names = [".L", ".Q", ".C", *(f"^{degree}" for degree in range(4, n))][: n - 1]
        return Contrasts(OrthogonalPolynomials.on(scores, n - 1)(scores), names)
    if name == "sum":  # Each level but the last, against the mean of all.
        return Contrasts.numbered(np.vstack([np.eye(n - 1), -np.ones(n - 1)]))
    if name == "helmert":  # Each level but the first, against the mean of those before it.
        return Contrasts.numbered(np.eye(n, n - 1, -1) * np.arange(1, n) - np.tri(n - 1, n).T)
    return Contrasts(np.eye(n, n - 1, -1), factor.levels[1:])


def _completed(given: Contrasts) -> Contrasts:
    """With orthonormal columns for whatever the constant and the given ones leave."""
    n, k = given.matrix.shape
    with_constant = np.column_stack([np.ones(n), given.matrix])
    q, r = np.linalg.qr(with_constant, mode="complete")
    if (np.abs(r.diagonal()) <= _DEPENDENT * np.linalg.norm(with_constant, axis=0)).any():
        raise Misuse("a contrast is constant or follows from the others; take it out")
    matrix = np.column_stack([given.matrix, q[:, k + 1 :]])
    if given.names == Contrasts.numbered(given.matrix).names:
        return Contrasts.numbered(matrix)
    return Contrasts(matrix, [*given.names, *[""] * (n - 1 - k)])


def with_contrasts(
    context: Context,
    object: Value,
    contr: Value | None = None,
    how_many: Value | None = None,
    *,
    base: Value | None = None,
) -> Value:
    found = object if isinstance(object, Factor) else factor_functions.factor(context, object)
    n = len(found.levels)
    width = None if how_many is None else whole(how_many, "how.many", 1, max(n - 1, 1))
    choice: str | Contrasts = "poly" if found.ordered else "treatment"
    if contr and not (isinstance(contr, Constant) and contr.values == ("",)):  # As in C(g, , 1).
        choice = _choice(contr)
    if base is not None and choice != "treatment":
        raise Misuse("base goes with treatment contrasts")
    plain = Factor("", found.levels, found.codes, is_text=found.is_text)
    if choice in ("treatment", "SAS"):
        usual = n if choice == "SAS" else 1
        first = (usual if base is None else whole(base, "base", 1, n)) - 1
        plain = plain.with_levels(sorted(range(n), key=lambda level: level != first))
        if width in (None, n - 1):
            return plain
    return Contrasted(**vars(plain), choice=choice, how_many=width)


def _choice(contr: Value) -> str | Contrasts:
    if isinstance(contr, Matrix):
        return contr.contrasts
    if not (isinstance(contr, Constant) and contr.values and isinstance(contr.values[0], str)):
        return Contrasts.numbered(_finite(contr, "the contrasts")[:, None])
    if (name := text(contr, "the contrasts' name")) not in CONTRAST_NAMES:
        raise Misuse(
            f"{quote(name)} names no contrasts; use sum, helmert, poly, treatment, SAS or matrix()"
        )
    return name.removeprefix("contr.")


def _finite(value: Value, what: str) -> Floats:
    found = numbers(value, what)
    if not (len(found) and np.abs(found).max() < 1e100):
        raise Misuse(f"{what} must be finite numbers")
    return found


def matrix(
    context: Context,
    data: Value,
    nrow: Value | None = None,
    ncol: Value | None = None,
    byrow: Value | None = None,
    dimnames: Value | None = None,
) -> Value:
    cells = _finite(data, "the cells of matrix()")
    size = len(cells)
    columns = None if ncol is None else whole(ncol, "ncol", 1, size)
    rows = size // (columns or 1) if nrow is None else whole(nrow, "nrow", 1, size)
    if rows * (columns or size // rows) != size:
        raise Misuse(f"{size} numbers do not fill this matrix")
    by_rows = flag(byrow, "byrow", default=False)
    found = Contrasts.numbered(cells.reshape((rows, -1), order="C" if by_rows else "F"))
    if dimnames is not None and (names := _column_names(dimnames)):
        if len(names) != len(found.names):
            raise Misuse(f"give a name to each of the {len(found.names)} columns")
        found = Contrasts(found.matrix, names)
    return Matrix(tuple(cells.tolist()), found)


def _column_names(dimnames: Value) -> list[str]:
    match dimnames:
        case List(parts=[Constant(), Constant(values=names)]):
            if all(isinstance(name, str) for name in names):
                return [str(name) for name in names]
    raise Misuse('dimnames is like list(NULL, c("first", "second"))')


def list_(context: Context, *parts: Value) -> Value:
    return List((), parts)
