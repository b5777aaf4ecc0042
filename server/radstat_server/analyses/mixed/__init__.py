"""Linear and generalized linear mixed models."""

from radstat_server.analyses.mixed.generalized import glmer
from radstat_server.analyses.mixed.linear import lmer

__all__ = ["glmer", "lmer"]
