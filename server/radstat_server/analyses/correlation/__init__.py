"""Correlation."""

from radstat_server.analyses.correlation.latent import polychoric
from radstat_server.analyses.correlation.matrix import cor_matrix
from radstat_server.analyses.correlation.pair import cor_test

__all__ = ["cor_matrix", "cor_test", "polychoric"]
