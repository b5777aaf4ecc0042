"""Population-average models of clustered rows."""

from radstat_server.analyses.gee.equations import gee

__all__ = ["gee"]
