"""The order in which R sorts text in an English locale, whatever this host's locale is."""

import unicodedata

_PUNCTUATION = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$"
# Ranks below the code point of "0" put punctuation before digits and letters.
_RANKS = {ord(mark): rank for rank, mark in enumerate(_PUNCTUATION, start=1)}
# Letters that Unicode does not decompose, but that sort with these.
_RANKS |= str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d"})  # type: ignore[arg-type]


def sort_key(text: str) -> tuple[str, str, str]:
    """Compare letters first, then accents, and last put lower case before upper."""
    accented = letters = text.casefold()
    if not text.isascii():
        accented = unicodedata.normalize("NFKD", accented)
        letters = "".join(c for c in accented if not unicodedata.combining(c))
    return letters.translate(_RANKS), accented, text.swapcase()
