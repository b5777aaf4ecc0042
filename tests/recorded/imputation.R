# Records mice's pooled estimates, which ours meet within the error of imputing, and its pooling of
# given fits, which ours meets exactly. From this folder: Rscript record.R imputation
library(mice)
library(survival)
set.seed(16)

n <- 300
age <- round(rnorm(n, 62, 10))
z <- (age - 62) / 10
d <- data.frame(
  age, size = round(30 + 4 * z + rnorm(n, sd = 7), 1), smoker = rbinom(n, 1, plogis(z / 2)),
  site = c("head", "lung", "neck")[1 + rbinom(n, 2, plogis(z / 3))]
)
signal <- with(d, 0.3 * z + (size - 30) / 14 + 0.7 * smoker - 0.6 * (site == "neck"))
d <- transform(d,
  y = round(signal + rnorm(n), 2), event = rbinom(n, 1, plogis(signal)),
  months = round(rexp(n, exp(signal) / 30), 1) + 0.1, died = rbinom(n, 1, 0.7)
)
for (name in c("size", "smoker", "site")) d[[name]][runif(n) < plogis(-1.8 + 0.7 * z)] <- NA
write.csv(d, "tables/imputation_cohort.csv", row.names = FALSE, quote = FALSE, na = "")
d <- transform(d, smoker = factor(smoker), site = factor(site))
d$hazard <- nelsonaalen(d, months, died)

imputed <- function(outcome, m) {
  complete(mice(d[c("age", "size", "smoker", "site", outcome)], m, printFlag = FALSE), "all")
}
case <- function(model, left, outcome, fit, back, ...) {
  formula <- paste(left, "~ age + size + smoker + site")
  fits <- lapply(imputed(outcome, 200), function(x) fit(as.formula(formula), data = cbind(x, months = d$months)))
  pooled <- summary(pool(fits))
  alone <- coef(fit(as.formula(formula), data = d))
  expect <- list(
    coefficients = data.frame(estimate = pooled$estimate, std_error = pooled$std.error),
    complete_cases = data.frame(estimate = back(alone[names(alone) != "(Intercept)"])),
    n_complete = sum(complete.cases(d))
  )
  request <- list(formula = formula, model = model, m = 60, seed = 1, ...)
  tolerance <- list("*" = 1e-6, coefficients = 0.25, std_error = 0.1)
  record <- list(id = model, rpc = "impute", table = "imputation_cohort", request = request, expect = expect, tolerance = tolerance)
  jsonlite::toJSON(record, auto_unbox = TRUE, rownames = FALSE, digits = I(10))
}
writeLines(c(
  case("lm", "y", "y", lm, identity),
  case("glm", "event", "event", function(...) glm(..., family = binomial), exp, family = "binomial"),
  case("coxph", "Surv(months, died)", c("died", "hazard"), coxph, exp)
), "imputation.jsonl")

tables <- lapply(imputed("y", 6), head, 60)
fits <- lapply(tables, function(x) lm(y ~ size + site, x))
pooled <- pool(fits)$pooled
joint <- D1(as.mira(fits), as.mira(lapply(tables, function(x) lm(y ~ size, x))))$result
jsonlite::write_json(list(
  estimates = unname(lapply(fits, coef)), covariances = unname(lapply(fits, vcov)), df_complete = pooled$dfcom[1],
  total = pooled$t, df = pooled$df, fmi = pooled$fmi, site = list(f = joint[1], df = joint[3])
), "../imputation/pooled_by_mice.json", auto_unbox = TRUE, digits = I(12))
