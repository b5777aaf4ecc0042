# Times Kendall's test on the CSV file named by the argument. Prints: name, seconds, statistic.
pairs <- read.csv(commandArgs(trailingOnly = TRUE))
seconds <- system.time(test <- cor.test(pairs$x, pairs$y, method = "kendall"))[["elapsed"]]
cat("kendall", seconds, format(test$statistic, digits = 15), "\n")
