# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from radstat.records import Record


class ColumnLabel(Record):
    """What a reader is to see in place of a name.

    Attributes:
        name: The name of a column. In a result, it may also be a variable of a formula,
            such as log(size).
        label: Plain text, such as "Tumour size".
        unit: Plain text, such as "mm"; empty if there is none.
    """

    name: str
    label: str
    unit: str
