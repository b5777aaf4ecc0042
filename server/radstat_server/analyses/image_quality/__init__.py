"""Image-quality scores: summaries on an ordinal scale, and visual grading characteristics."""

from radstat_server.analyses.image_quality.grading import vgc
from radstat_server.analyses.image_quality.summary import ordinal_summary

__all__ = ["ordinal_summary", "vgc"]
