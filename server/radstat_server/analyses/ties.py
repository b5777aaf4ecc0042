"""How a rank method says that it tied values which R, through rounding, keeps apart."""

from radstat_server.answer.corrections import cited

TIED = cited(
    description="Values that differed only by the rounding error of binary arithmetic were ranked "
    "as equal",
    by=["Goldberg 1991"],
)
