# Times glm.nb or aov on the CSV file named by the argument, by the columns that it has.
# Prints: name, seconds, a number from the result.
table <- read.csv(commandArgs(trailingOnly = TRUE), stringsAsFactors = TRUE)

timed <- function(name, run) {
  seconds <- replicate(3, system.time(check <<- run())[["elapsed"]])
  cat(name, min(seconds), format(check, digits = 15), "\n")
}
if ("dose" %in% names(table)) {
  timed("aov", function() summary(aov(y ~ dose + Error(id / dose), table))[[2]][[1]]$`F value`[1])
} else {
  timed("counts", function() MASS::glm.nb(y ~ ., table)$theta)
}
