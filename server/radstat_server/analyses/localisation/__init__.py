"""Free-response reader studies."""

from radstat_server.analyses.localisation.analysis import jafroc

__all__ = ["jafroc"]
