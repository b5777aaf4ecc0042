"""Finds the column that a user means, whatever the letter case and padding of the header."""

import re
from collections.abc import Collection

from radstat.errors import InvalidArgument
from radstat.files.wording import shown
from radstat.naming import meant

_IDENTIFIER = re.compile(
    r"(?i:^(case|reader|rater|observer|modality|patient|subject|cluster|accession|mrn)"
    r"[\W_]*(id|no|nr|number)?\W*$|(\b|_)id$)|[a-z]I[Dd]$"
)


def is_identifier(name: object) -> bool:
    """Whether a column's name says that it holds IDs."""
    return bool(_IDENTIFIER.search(str(name)))


def find_column(name: str, names: Collection[str], option: str) -> str:
    if (found := meant(name, names)) is None:
        raise InvalidArgument(
            f"The table has no column {shown(name)} (`{option}`); its columns are {shown(*names)}.",
            option,
        )
    return found
