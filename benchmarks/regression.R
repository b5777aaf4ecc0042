# Times regressions on the CSV file named by the argument. Prints: name, seconds, a check.
path <- commandArgs(trailingOnly = TRUE)
table <- read.csv(path, colClasses = ifelse(names(read.csv(path, nrows = 1)) == "job", "character", "numeric"))
job <- table$job[1]
table$job <- NULL

report <- function(name, times, run) {
  seconds <- replicate(times, system.time(check <<- run())[["elapsed"]])
  cat(name, min(seconds), format(check, digits = 15), "\n")
}

# Each predictor alone with its interval, and the joint model.
alone <- function(outcome, fit, interval) {
  predictors <- grep("^x", names(table), value = TRUE)
  summary(fit(reformulate(predictors, outcome)))
  rows <- lapply(predictors, function(x) {
    model <- fit(reformulate(x, outcome))
    c(coef(summary(model))[x, ], interval(model, x))
  })
  rows[[1]][[1]]
}

diagnostics <- function() {
  fit <- lm(y ~ ., table)
  list(summary(fit), anova(fit), rstandard(fit), cooks.distance(fit), car::vif(fit))
  list(lmtest::bptest(fit), lmtest::dwtest(fit), shapiro.test(residuals(fit)))
  squares <- sprintf("I(%s^2)", attr(terms(fit), "term.labels"))
  add1(fit, reformulate(c(".", squares)), test = "F")[["F value"]][2]
}

if (!is.null(job)) {
  library(survival)
  options(warn = -1)
  report("R", if (job %in% c("diagnostics", "alone_linear")) 3 else 1, switch(job,
    diagnostics = diagnostics,
    alone_linear = function() alone("y", function(f) lm(f, table), confint),
    alone_logistic = function() {
      exp(suppressMessages(alone("event", function(f) glm(f, binomial, table), confint)))
    },
    alone_cox = function() exp(alone("Surv(time, event)", function(f) coxph(f, table), function(...) NULL)),
    patients = function() coef(summary(lm(y ~ x0 + factor(patient), table)))[2, 2],
    changing = function() {
      sqrt(vcov(coxph(Surv(time, event) ~ x0 + tt(x0), table, tt = function(x, t, ...) x * log(t)))[2, 2])
    }
  ))
} else if ("event" %in% names(table)) {
  report("R", 2, function() suppressMessages(confint(glm(event ~ ., binomial, table)))[2, 1])
} else {
  report("R", 5, function() coef(summary(lm(y ~ ., table)))[2, 2])
}
