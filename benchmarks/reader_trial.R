# Times MRMCaov on the CSV file named by the argument. Prints: name, seconds, a statistic.
reads <- read.csv(commandArgs(trailingOnly = TRUE), stringsAsFactors = TRUE)
reads$call <- as.integer(reads$rating >= 4)
mean_log <- function(truth, rating) mean(log(rating))

report <- function(name, run) {
  seconds <- system.time(statistic <- run())[["elapsed"]]
  cat(name, seconds, format(statistic, digits = 15), "\n")
}

if (require(MRMCaov, quietly = TRUE)) {
  report("mrmc_trial", function() {
    summary(mrmc(binary_spec(truth, call), modality, reader, case, data = reads))
    summary(mrmc(binary_sens(truth, call), modality, reader, case, data = reads))$test_diffs$t
  })
  report("mrmc_time", function() {
    summary(mrmc(mean_log(truth, time), modality, reader, case, data = reads))$test_diffs$t
  })
}
