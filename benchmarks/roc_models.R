# Times MRMCaov on a CSV file of reads, or pROC on one of paired scores. Prints: name, seconds, check.
d <- read.csv(commandArgs(trailingOnly = TRUE))
report <- function(name, times, run) {
  seconds <- replicate(times, system.time(check <<- run())[["elapsed"]])
  cat(name, min(seconds), format(check, digits = 15), "\n")
}

if (is.null(d$reader)) {
  curves <- function() lapply(d[c("with_ai", "unaided")], pROC::roc, response = d$truth, levels = 0:1, direction = "<")
  report("margin", 3, function() with(curves(), with(pROC::roc.test(with_ai, unaided), -diff(estimate) / statistic)))
  report("plan", 3, function() with(curves(), pROC::power.roc.test(with_ai, unaided, power = 0.9)$ncases))
} else if (require(MRMCaov, quietly = TRUE)) {
  report("proper", 1, function() {
    capture.output(fit <- mrmc(binormalLR_auc(truth, rating), modality, reader, case, data = d))
    summary(fit)$test_means$Estimate[1]
  })
}
