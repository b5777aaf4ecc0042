"""Multi-reader multi-case studies."""

from radstat_server.analyses.reader_study.analysis import mrmc

__all__ = ["mrmc"]
