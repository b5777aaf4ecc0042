# Times R's mixed models on the CSV file named by the argument. Prints: name, seconds, log-likelihood.
# Each fit runs if the table has its outcome.
d <- read.csv(commandArgs(trailingOnly = TRUE))
for (name in intersect(c("observer", "patient", "processing"), names(d))) d[[name]] <- factor(d[[name]])

report <- function(name, package, times, run) {
  if (!suppressMessages(require(package, character.only = TRUE, quietly = TRUE))) return(invisible())
  seconds <- replicate(times, system.time(summary(fit <<- suppressMessages(run())))[["elapsed"]])
  cat(name, min(seconds), format(c(logLik(fit)), digits = 15), "\n")
}

if (!is.null(d$doctor)) {
  report("lmer", "lme4", 2, function() lmer(outcome ~ age + treated + (1 | patient) + (1 | doctor), d))
} else if (!is.null(d$score)) {
  d$score <- ordered(d$score)
  report("clmm", "ordinal", 1, function() clmm(score ~ processing + (1 | observer) + (1 | patient), d))
} else {
  two <- usable ~ processing + (1 | observer) + (1 | patient)
  four <- update(two, ~ . + (1 | processing:observer) + (1 | processing:patient))
  report("glmer", "lme4", 3, function() glmer(two, d, binomial))
  report("glmmTMB", "glmmTMB", 3, function() glmmTMB(two, d, binomial))
  report("glmer4", "lme4", 2, function() glmer(four, d, binomial))
  report("lmerTest", "lmerTest", 7, function() lmerTest::lmer(update(two, annoyance ~ .), d))
}
