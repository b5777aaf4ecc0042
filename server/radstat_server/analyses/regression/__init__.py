"""Linear, generalized linear and multinomial regression."""

from radstat_server.analyses.regression.cross_validation import cross_validate
from radstat_server.analyses.regression.generalized import glm
from radstat_server.analyses.regression.linear import lm
from radstat_server.analyses.regression.multinomial import multinom
from radstat_server.analyses.regression.multivariate import manova
from radstat_server.analyses.regression.transformation import box_cox
from radstat_server.analyses.regression.univariable import univariable_table

__all__ = ["box_cox", "cross_validate", "glm", "lm", "manova", "multinom", "univariable_table"]
