# Times pROC's paired DeLong test on the CSV file named by the argument. Prints: name, seconds, z.
cases <- read.csv(commandArgs(trailingOnly = TRUE))

if (requireNamespace("pROC", quietly = TRUE)) {
  curve_of <- function(score) pROC::roc(cases$truth, score, levels = 0:1, direction = "<")
  run <- function() pROC::roc.test(curve_of(cases$x), curve_of(cases$y), method = "delong")$statistic
  seconds <- replicate(3, system.time(z <<- run())[["elapsed"]])
  cat("pROC", min(seconds), format(z, digits = 15), "\n")
}
