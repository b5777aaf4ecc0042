# Times coxph with cox.zph on the CSV file named by the argument. Prints: name, seconds, statistic.
library(survival)
cohort <- read.csv(commandArgs(trailingOnly = TRUE))

run <- function() cox.zph(coxph(Surv(time, status) ~ ., cohort, x = TRUE))$table["GLOBAL", "chisq"]
seconds <- replicate(5, system.time(statistic <<- run())[["elapsed"]])
cat("coxph", min(seconds), format(statistic, digits = 15), "\n")
