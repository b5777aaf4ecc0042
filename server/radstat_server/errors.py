"""Refusals. Their text goes to the caller alone, and is never logged: it may quote a cell."""

from collections.abc import Sequence

_LONGEST_QUOTE = 60
_MOST_LISTED = 12


class Refusal(Exception):
    """A request that will not be answered, with the field to change."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class InvalidInput(Refusal):
    """The table or an argument is wrong. The message names the cause and the remedy."""


class OverLimit(Refusal):
    """The request is larger than a stated limit."""


def quote(text: str) -> str:
    """A caller's text, made short and inert for a message."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def listing(texts: Sequence[str]) -> str:
    more = len(texts) - _MOST_LISTED
    shown = ", ".join(map(quote, texts[:_MOST_LISTED])) or "none"
    return f"{shown} and {more} more" if more > 0 else shown


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"
