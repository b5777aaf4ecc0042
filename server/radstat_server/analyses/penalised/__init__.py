"""The lasso, ridge and the elastic net."""

from radstat_server.analyses.penalised.path import glmnet

__all__ = ["glmnet"]
