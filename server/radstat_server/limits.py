"""The limits on one request that whoever runs the server can set."""

from dataclasses import dataclass

from radstat_server.errors import OverLimit


class OverSetting(OverLimit):
    """Past a limit that is a setting, and not a fixed one."""

    def __init__(self, field: str, message: str, setting: str) -> None:
        super().__init__(field, message)
        self.setting = setting


@dataclass
class RequestLimits:
    max_rows: int = 10_000_000
    max_columns: int = 10_000
    max_levels: int = 2_000_000
    max_design_width: int = 4_000
    max_replicates: int = 1_000_000

    def check(self, limit: str, count: int, field: str, found: str, remedy: str) -> None:
        if count > (most := getattr(self, limit)):
            message = f"{found}, and the limit {limit} is {most:,}; {remedy}."
            raise OverSetting(field, message, limit)


# A worker overwrites these with the server's settings as it starts.
LIMITS = RequestLimits()
