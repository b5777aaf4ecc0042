"""How cells, rows and columns are put into words."""

import datetime
from collections.abc import Iterable, Mapping

# The server knows what these mean, in any letter case.
ANSWERS = ("yes", "no", "true", "false", "positive", "negative")

_LONGEST = 40
_MOST_SHOWN = 8


def spelled(value: object) -> str:
    """A cell as the server spells it."""
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value == value:  # NaT is a datetime too.
        return str(value).partition(" ")[0] if value.time() == datetime.time() else str(value)
    if isinstance(value, datetime.timedelta):
        return _as_clock(value)
    return str(value)


def _as_clock(duration: datetime.timedelta) -> str:
    """Such as 25:00:00."""
    sign, length = "-" if duration.days < 0 else "", abs(duration)
    minutes, seconds = divmod(length.seconds, 60)
    hours, minutes = divmod(length.days * 24 * 60 + minutes, 60)
    fraction = f".{length.microseconds:06}".rstrip(".0")
    return f"{sign}{hours:02}:{minutes:02}:{seconds:02}{fraction}"


def shown(*values: object) -> str:
    """Cells or names in quotes, cut short where they are long or many."""
    texts = [spelled(value) for value in values[:_MOST_SHOWN]]
    quoted = [repr(text if len(text) <= _LONGEST else f"{text[:_LONGEST]}...") for text in texts]
    more = len(values) - len(texts)
    return ", ".join(quoted) + (f" and {more:,} more" if more else "")


def with_codes(codes: Mapping[str, object]) -> str:
    """Value labels. Of many, the ends, where codes for no answer are."""
    pairs = [shown(f"{spelled(code)} = {label}") for label, code in codes.items()]
    if len(pairs) > _MOST_SHOWN + 1:
        pairs[_MOST_SHOWN // 2 : -_MOST_SHOWN // 2] = ["..."]
    return ", ".join(pairs)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def numbered(rows: Iterable[int]) -> str:
    """Such as "row 3" or "rows 1, 2"."""
    numbers = list(rows)
    return f"row{'s' * (len(numbers) > 1)} {shown(*numbers)}".replace("'", "")
