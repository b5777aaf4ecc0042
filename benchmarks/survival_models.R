# Times each model on the CSV file named by the argument. Prints: name, seconds, first coefficient.
library(survival)
d <- read.csv(commandArgs(trailingOnly = TRUE))

runs <- list(
  clogit = function() clogit(died ~ x + z + strata(group), d),
  pspline = function() coxph(Surv(time, died) ~ z + pspline(x), d),
  frailty = function() coxph(Surv(time, died) ~ x + z + frailty(group), d)
)
# R is timed as it is used, but stops its search early; the answer is checked where it ends.
settled <- list(frailty = function() coxph(Surv(time, died) ~ x + z + frailty(group, eps = 1e-9), d, outer.max = 50))
for (name in names(runs)) {
  seconds <- replicate(2, system.time(fit <<- runs[[name]]())[["user.self"]])
  if (name %in% names(settled)) fit <- settled[[name]]()
  cat(name, min(seconds), format(coef(fit)[[1]], digits = 15), "\n")
}
