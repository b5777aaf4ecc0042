# Times rms's validate on the CSV file named by the argument. Prints: name, seconds, a check.
suppressMessages({library(rms); library(survival)})
d <- read.csv(commandArgs(trailingOnly = TRUE))
set.seed(1)

report <- function(name, fitter, outcome, index, as_ours) {
  formula <- reformulate(grep("^x", names(d), value = TRUE), outcome)
  seconds <- system.time(found <- validate(fitter(formula, d, x = TRUE, y = TRUE), B = 200))
  cat(name, seconds[["user.self"]], as_ours(found[index, "index.corrected"]), "\n")
}
report("events", lrm, "y", "Dxy", function(dxy) (1 + dxy) / 2)
report("numbers", ols, "z", "R-square", identity)
report("survival", cph, "Surv(time, died)", "Dxy", function(dxy) (1 + dxy) / 2)
