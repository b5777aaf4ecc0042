# Times lm or glm on the CSV file named by the argument. Prints: name, seconds, a check.
path <- commandArgs(trailingOnly = TRUE)
table <- read.csv(path, colClasses = "numeric")

report <- function(name, times, run) {
  seconds <- replicate(times, system.time(check <<- run())[["elapsed"]])
  cat(name, min(seconds), format(check, digits = 15), "\n")
}

if ("event" %in% names(table)) {
  report("R", 2, function() suppressMessages(confint(glm(event ~ ., binomial, table)))[2, 1])
} else {
  report("R", 5, function() coef(summary(lm(y ~ ., table)))[2, 2])
}
