# mice's pooled coefficients for each study in a CSV file, with its default methods.
suppressMessages({library(mice); library(survival)})
given <- commandArgs(trailingOnly = TRUE)
fit <- list(lm = lm, glm = function(...) glm(..., family = binomial), coxph = coxph)[[given[2]]]
tables <- read.csv(given[1])
set.seed(1)
found <- lapply(split(tables[names(tables) != "study"], tables$study), function(d) {
  d <- transform(d, b = factor(b), o = ordered(o), k = factor(k))
  if (given[2] == "coxph") d$hazard <- nelsonaalen(d, time, y)
  imputed <- mice(d[names(d) != "time"], as.integer(given[4]), maxit = as.integer(given[5]), printFlag = FALSE)
  fits <- lapply(complete(imputed, "all"), function(x) {
    x$time <- d$time
    fit(as.formula(given[3]), data = transform(x, b = as.numeric(b == "1")))
  })
  s <- summary(pool(fits), conf.int = TRUE)
  data.frame(method = "mice", term = s$term, estimate = s$estimate, low = s[["2.5 %"]], high = s[["97.5 %"]], p = 0)
})
write.csv(do.call(rbind, found), row.names = FALSE)
