# Times mice with a Cox model on the CSV file named by the argument. Prints: name, seconds, a check.
suppressMessages({library(mice); library(survival)})
d <- transform(read.csv(commandArgs(trailingOnly = TRUE)), b = factor(b), o = ordered(o), k = factor(k))
set.seed(1)

report <- function(name, columns) {
  seconds <- system.time({
    own <- cbind(d[c(columns, "y")], hazard = nelsonaalen(d, time, y))
    tables <- complete(mice(own, m = 20, maxit = 10, printFlag = FALSE), "all")
    formula <- reformulate(columns, quote(Surv(time, y)))
    pooled <- summary(pool(lapply(tables, function(x) coxph(formula, cbind(x, time = d$time)))))
  })[["user.self"]]
  cat(name, seconds, pooled$estimate[1], "\n")
}
report("mixed", c("x", "b", "o", "k", "z"))
report("numbers", c("x", "u", "v", "z"))
