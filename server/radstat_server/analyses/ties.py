"""How a rank method says that it tied values which R, through rounding, keeps apart."""

from radstat_server.answer.schema import Correction

TIED = Correction(
    description="Values that differed only by the rounding error of binary arithmetic were ranked "
    "as equal",
    source="Goldberg 1991",
)
