# Times cv.glmnet, geeglm or crr on the CSV file named by the argument, by the columns that it has.
# Prints: name, seconds, a number from the result.
table <- read.csv(commandArgs(trailingOnly = TRUE))

timed <- function(name, repeats, run) {
  seconds <- replicate(repeats, system.time(check <<- run())[["elapsed"]])
  cat(name, min(seconds), format(check, digits = 15), "\n")
}
x <- as.matrix(table[startsWith(names(table), "x")])
if ("fold" %in% names(table)) {
  for (family in c("gaussian", "binomial")) {
    timed(family, 3, function() glmnet::cv.glmnet(x, table[[family]], family = family, foldid = table$fold)$lambda.1se)
  }
} else if ("id" %in% names(table)) {
  timed("gee", 3, function() {
    fit <- geepack::geeglm(reformulate(colnames(x), "y"), binomial, table, id = id, corstr = "exchangeable")
    coef(summary(fit))["x1", "Std.err"]
  })
} else {
  timed("crr", 1, function() sqrt(cmprsk::crr(table$time, table$cause, x)$var[1, 1]))
}
