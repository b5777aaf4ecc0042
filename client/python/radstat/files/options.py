"""What a user may say about a file. `read_table` describes each field."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from radstat.errors import InvalidArgument
from radstat.files.buffers import File
from radstat.files.wording import spelled

Label = str | float | bool


@dataclass(frozen=True)
class Options:
    sheet: str | None
    header_row: int | None
    encoding: str | None
    separator: str | None
    decimal: str | None
    date_order: str | None
    catalog: File | None
    wide: Sequence[str]
    missing: Mapping[str, Sequence[str]]
    factors: Sequence[str]
    numbers: Sequence[str]
    order: Mapping[str, Sequence[str]]
    where: Sequence[str]
    to_long: Sequence[str]
    to_wide: Sequence[str]
    values_in: Sequence[str]
    row_id: Sequence[str]
    labels: Mapping[str, str]
    units: Mapping[str, str]

    def __post_init__(self) -> None:
        if self.row_id and not self.to_wide:
            raise InvalidArgument("`row_id` is only for `to_wide`; leave it out.", "row_id")
        if self.values_in and not (self.to_long or self.to_wide):
            message = "`values_in` is only for `to_long` and `to_wide`; leave it out."
            raise InvalidArgument(message, "values_in")
        if self.decimal not in (None, ".", ","):
            raise InvalidArgument("`decimal` must be '.' or ','.", "decimal")
        if self.date_order not in (None, "dmy", "mdy", "ymd"):
            raise InvalidArgument("`date_order` must be 'dmy', 'mdy' or 'ymd'.", "date_order")
        mark = self.separator
        if mark is not None and not (len(mark) == 1 and mark.isascii() and mark not in '"\r\n\0'):
            raise InvalidArgument("`separator` must be one character, such as ';'.", "separator")


def listed(values: Label | Iterable[Label]) -> list[str]:
    several = isinstance(values, Iterable) and not isinstance(values, str)
    return [spelled(value) for value in values] if several else [spelled(values)]  # type: ignore[union-attr]
