"""The endpoints and claims of a confirmatory reader study."""

from radstat_server.analyses.reader_trial.predictive import mrmc_predictive
from radstat_server.analyses.reader_trial.reading_time import mrmc_time
from radstat_server.analyses.reader_trial.sample_size import power_mrmc_trial
from radstat_server.analyses.reader_trial.trial import mrmc_trial

__all__ = ["mrmc_predictive", "mrmc_time", "mrmc_trial", "power_mrmc_trial"]
