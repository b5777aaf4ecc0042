"""One view of a caller's table, whichever library holds it."""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from typing import Any, Protocol

from radstat.cells import Cells, cells_of, is_of_pandas
from radstat.errors import InvalidArgument
from radstat.times import Unfit


class Frame(Protocol):
    """Such as a frame of pandas or polars."""

    @property
    def columns(self) -> Any: ...


class ArrowStream(Protocol):
    def __arrow_c_stream__(self, requested_schema: Any = None) -> object: ...


TableLike = Frame | ArrowStream | Mapping[str, Any] | Iterable[Mapping[str, Any]]


class Table:
    """Its columns are fetched only when asked for, so a lazy frame computes no others."""

    def __init__(self, given: Any, field: str) -> None:
        self.field = field
        self.attrs: Mapping[Any, Any] = {}  # What `read_table` knows of the file.
        self._rows = 0
        self._fetched: dict[str, Cells] = {}
        self._source: Any = given
        self._is_of_narwhals = False
        # pandas goes around narwhals, whose checks would double the cost of a small table.
        if is_of_pandas(given, "DataFrame"):
            keys, self.attrs, self._rows = given.columns.tolist(), given.attrs, len(given)
        elif isinstance(given, Mapping):
            self._source, self._rows = self._of_columns(given)
            keys = list(given)
        elif (frame := _frame(given, field)) is not None:
            self._source, keys = frame, frame.collect_schema().names()
            self._is_of_narwhals, self._rows = True, len(frame) if isinstance(frame, Sized) else 0
        else:
            self._source = self._of_records(given)
            keys = list(dict.fromkeys(key for record in self._source for key in record))
            self._rows = len(self._source)
        self.headers = [str(key) for key in keys]
        self._keys = dict(zip(self.headers, keys, strict=True))

    def __len__(self) -> int:
        """The rows. A lazy frame's are known once a column has been fetched."""
        return self._rows

    def cells(self, headers: Sequence[str]) -> dict[str, Cells]:
        if wanted := [header for header in headers if header not in self._fetched]:
            self._refuse_repeated(wanted)
            for header, column in zip(wanted, self._fetch(wanted), strict=True):
                try:
                    self._fetched[header] = cells_of(column)
                except Unfit as problem:
                    message = f"Column {header!r:.60} of `{self.field}` {problem}."
                    raise InvalidArgument(message, self.field) from None
        return {header: self._fetched[header] for header in headers}

    def to_pandas(self) -> Any:
        """All of it, with its `attrs`."""
        import narwhals.stable.v2 as nw
        import pandas as pd

        self._refuse_repeated(self.headers)
        source = self._source.collect() if isinstance(self._source, nw.LazyFrame) else self._source
        if isinstance(source, nw.DataFrame):
            if source.implementation.is_polars():  # Its Categorical is text, with no order.
                source = source.with_columns(nw.selectors.categorical().cast(nw.String))
            source = source.to_pandas()
        frame = pd.DataFrame(source).set_axis(self.headers, axis="columns")
        frame.attrs = dict(self.attrs)
        return frame

    def shown_as(self, name: str) -> dict[str, Any]:
        """A column's `label` and `unit`, as far as it has them."""
        shown = {}
        for part in ("label", "unit"):
            texts = self.attrs.get(f"{part}s")
            if isinstance(texts, Mapping) and isinstance(text := texts.get(name), str):
                shown[part] = text
        return shown

    def _fetch(self, headers: list[str]) -> list[Any]:
        source, keys = self._source, [self._keys[header] for header in headers]
        if isinstance(source, list):
            return [[record.get(key) for record in source] for key in keys]
        if self._is_of_narwhals and not isinstance(source, Sized):  # It is lazy.
            import narwhals.stable.v2 as nw

            source = source.select(nw.nth(*map(self.headers.index, headers))).collect()
            self._rows = len(source)
        return [source[key] for key in keys]

    def _refuse_repeated(self, headers: list[str]) -> None:
        for header in headers if len(self._keys) < len(self.headers) else ():
            if self.headers.count(header) > 1:
                message = f"`{self.field}` repeats the name {header!r:.60}; rename one of the two."
                raise InvalidArgument(message, self.field)

    def _of_columns(self, given: Mapping[Any, Any]) -> tuple[dict[Any, Any], int]:
        """As in pandas, series are matched by their index, and one value fills a column."""
        columns = {k: list(v) if isinstance(v, Iterator) else v for k, v in given.items()}
        series = {key: cells for key, cells in columns.items() if is_of_pandas(cells, "Series")}
        indexes: list[Any] = [cells.index for cells in series.values()]
        if not all(index.equals(indexes[0]) for index in indexes[1:]):
            import pandas as pd

            try:
                columns.update(pd.DataFrame(series).items())
            except ValueError:
                raise self._not_a_table() from None
        several = {k: v for k, v in columns.items() if _has_length(v)}
        lengths = {len(cells) for cells in several.values()}
        if len(lengths) != bool(columns) or any(map(_is_unordered, several.values())):
            raise self._not_a_table()
        rows = max(lengths, default=0)
        return {k: v if k in several else [v] * rows for k, v in columns.items()}, rows

    def _of_records(self, given: Any) -> list[Mapping[Any, Any]]:
        if isinstance(given, Iterable) and not isinstance(given, str | bytes):
            records = list(given)
            if all(issubclass(kind, Mapping) for kind in set(map(type, records))):
                return records
        raise self._not_a_table()

    def _not_a_table(self) -> InvalidArgument:
        return InvalidArgument(
            f"`{self.field}` is not a table; give a data frame, a dict of equally long columns, or "
            "a list of dicts.",
            self.field,
        )


def as_table(given: TableLike | Table, field: str) -> Table:
    if not isinstance(given, Table):
        return Table(given, field)
    if given.field != field:  # As after `labelled`, which cannot know the argument.
        given = copy.copy(given)
        given.field = field
    return given


def _frame(given: Any, field: str) -> Any:
    """None unless it is a frame that narwhals knows, or a stream of Arrow's batches."""
    import narwhals.stable.v2 as nw  # Only now, since it would delay every command.
    from narwhals.exceptions import DuplicateError

    try:
        frame = nw.from_native(given, pass_through=True)
        if frame is given and hasattr(given, "schema") and hasattr(given, "__arrow_c_stream__"):
            frame = nw.from_arrow(given, backend="pyarrow")
    except DuplicateError:
        raise InvalidArgument(f"`{field}` repeats a column's name; rename one.", field) from None
    return frame if isinstance(frame, nw.DataFrame | nw.LazyFrame) else None


def _has_length(cells: Any) -> bool:
    is_one_value = isinstance(cells, str | bytes) or getattr(cells, "ndim", 1) == 0
    return isinstance(cells, Sized) and not is_one_value


def _is_unordered(cells: Any) -> bool:
    return isinstance(cells, Mapping | set | frozenset)
