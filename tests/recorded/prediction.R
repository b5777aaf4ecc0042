# Records the performance of prediction models, by rms, riskRegression, pROC and survival.
# From this folder: Rscript record.R prediction
library(survival)
library(prodlim)
library(riskRegression)
set.seed(220)

cohort <- function(n, first) {
  size <- round(rlnorm(n, 3, 0.4), 1)
  age <- round(rnorm(n, 62, 9))
  stage <- sample(c("I", "II", "III"), n, TRUE)
  signal <- 0.08 * (size - 20) + 0.03 * (age - 62) + 0.7 * (stage == "III")
  event <- ceiling(rexp(n, exp(signal) / 30))
  lost <- ceiling(runif(n, 0, 70))
  died <- as.integer(event <= lost)
  data.frame(
    code = paste0("P", first + seq_len(n)), size, age, stage, site = rep_len(1:4, n),
    adc = round(1 - 0.2 * signal + rnorm(n, 0, 0.2), 2), malignant = rbinom(n, 1, plogis(signal)),
    months = pmin(event, lost), died, cause = died * sample(2, n, TRUE, c(0.7, 0.3)),
    risk = round(plogis(signal + rnorm(n, -0.5, 0.5)), 2)
  )
}
d <- cohort(160, 0)
v <- cohort(120, 500)
write.csv(d, "tables/prediction_develop.csv", row.names = FALSE, quote = FALSE)
write.csv(v, "tables/prediction_test.csv", row.names = FALSE, quote = FALSE)

answers <- list()
record <- function(id, rpc, request, expect, tolerance = 1e-5, ...) {
  case <- list(id = id, rpc = rpc, table = "prediction_develop", ..., request = request,
               expect = expect, tolerance = tolerance)
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(case, auto_unbox = TRUE, rownames = FALSE, digits = I(10))
}
external <- function(id, rpc, request, expect, ...) {
  record(id, rpc, request, list(validation = expect), ..., validation = "prediction_test")
}
estimates <- function(...) lapply(list(...), function(x) list(estimate = unname(x)))
area <- function(y, p) pROC::roc(y, p, levels = 0:1, direction = "<")
of_risks <- function(y, p) {
  found <- rms::val.prob(p, y, pl = FALSE)
  estimates(auc = found[["C (ROC)"]], brier = found[["Brier"]], calibration_slope = found[["Slope"]],
            calibration_intercept = coef(glm(y ~ offset(qlogis(p)), binomial)))
}
right <- "size + age + stage"

for (link in c("logit", "cloglog")) {
  fit <- glm(reformulate(right, "malignant"), binomial(link), d)
  p <- unname(predict(fit, v, type = "response"))
  request <- list(formula = paste("malignant ~", right), family = "binomial", link = link, id = "code")
  external(paste("validation,", link), "glm", request,
           c(of_risks(v$malignant, p), list(predictions = data.frame(id = v$code, predicted = p))))
  limits <- pROC::ci.auc(area(d$malignant, fitted(fit)))
  record(paste("apparent AUC,", link), "glm", request,
         list(auc = list(conf_low = limits[1], estimate = limits[2], conf_high = limits[3])))
}

mu <- predict(lm(reformulate(right, "adc"), d), v)
external("validation of numbers", "lm", list(formula = paste("adc ~", right)), with(v, estimates(
  rmse = sqrt(mean((adc - mu)^2)), mae = mean(abs(adc - mu)), calibration_intercept = mean(adc - mu),
  r_squared = 1 - sum((adc - mu)^2) / sum((adc - mean(adc))^2), calibration_slope = coef(lm(adc ~ mu))[2]
)))

scored <- function(risks, rows, times, outcome = Hist(months, died) ~ 1, ...) {
  Score(risks, outcome, rows, times = times, null.model = FALSE, ...)
}
at_24 <- function(risk, ...) {
  found <- scored(list(risk), v, 24, ...)
  c(estimates(auc = found$AUC$score$AUC, brier = found$Brier$score$Brier),
    list(predictions = data.frame(predicted = unname(risk))))
}
over_time <- function(lp) estimates(
  concordance = concordance(Surv(months, died) ~ lp, v, reverse = TRUE)$concordance,
  calibration_slope = coef(coxph(Surv(months, died) ~ lp, v))
)
surv <- paste("Surv(months, died) ~", right)
fit <- coxph(as.formula(surv), d)
external("validation of survival", "coxph", list(formula = surv, horizon = 24),
         c(at_24(1 - c(summary(survfit(fit, v), times = 24)$surv)), over_time(predict(fit, v))))
by_stage <- "Surv(months, died) ~ size + strata(stage)"
fit <- coxph(as.formula(by_stage), d)
external("validation with strata", "coxph", list(formula = by_stage, horizon = 24),
         at_24(1 - c(summary(survfit(fit, v), times = 24)$surv)))
for (dist in c("weibull", "lognormal")) {
  fit <- survreg(as.formula(surv), d, dist = dist)
  lp <- predict(fit, v, type = "lp")
  external(paste("validation,", dist), "survreg", list(formula = surv, dist = dist, horizon = 24),
           c(at_24(psurvreg(24, lp, fit$scale, dist)), if (dist == "weibull") over_time(-lp / fit$scale)))
}
fit <- cmprsk::crr(d$months, d$cause, d[c("size", "age")], gtol = 1e-10)
curves <- predict(fit, as.matrix(v[c("size", "age")]))
external("validation with competing risks", "crr", list(formula = "Surv(months, cause) ~ size + age", horizon = 24),
         at_24(curves[findInterval(24, curves[, 1]), -1], Hist(months, cause) ~ 1, cause = 1))

timed <- function(table, estimate) data.frame(time = table$times, estimate = table[[estimate]], std_error = table$se)
with_errors <- list(`*` = 1e-6, std_error = 0.01)
found <- scored(list(d$size, d$age), d, c(12, 24, 36), metrics = "auc")$AUC
record("two markers", "time_roc", list(formula = "Surv(months, died) ~ size + age", times = c(12, 24, 36)),
       list(auc = timed(found$score, "AUC"), auc_differences = timed(found$contrasts, "delta.AUC")), with_errors)
found <- scored(list(d$risk), d, 24)
record("risks", "time_roc", list(formula = "Surv(months, died) ~ risk", times = I(24), risks = TRUE),
       list(auc = timed(found$AUC$score, "AUC"), brier = timed(found$Brier$score, "Brier")), with_errors)

held_out <- function(predicted) unsplit(lapply(1:4, function(k) predicted(d[d$site != k, ], d[d$site == k, ])), d$site)
p <- held_out(function(own, other) predict(glm(reformulate(right, "malignant"), binomial, own), other, type = "response"))
expect <- of_risks(d$malignant, p)
areas <- sapply(1:4, function(k) area(d$malignant[d$site == k], p[d$site == k])$auc)
expect$auc$estimate <- weighted.mean(areas, apply(table(d$site, d$malignant), 1, prod))
by_site <- list(fold = "site", predictions = TRUE, seed = 1)
record("logistic, by site", "validate", c(list(formula = paste("malignant ~", right), model = "glm", family = "binomial"), by_site),
       list(validated = c(expect, list(predictions = data.frame(predicted = unname(p))))))
p <- held_out(function(own, other) 1 - c(summary(survfit(coxph(Surv(months, died) ~ size + age + stage, own, model = TRUE), other), times = 24)$surv))
record("Cox, by site", "validate", c(list(formula = surv, model = "coxph", horizon = 24), by_site), list(validated = c(
  estimates(concordance = concordance(Surv(months, died) ~ p + strata(site), d, reverse = TRUE)$concordance,
            brier = scored(list(p), d, 24)$Brier$score$Brier),
  list(predictions = data.frame(predicted = p))
)), 1e-4)
p <- held_out(function(own, other) {
  strength <- sapply(c("size", "age", "months", "risk"), function(x) abs(cor(own[[x]], own$adc)))
  predict(lm(reformulate(names(sort(-strength))[1:2], "adc"), own), other)
})
record("screened, by site", "validate", c(list(formula = "adc ~ size + age + months + risk", model = "lm", screen = 2), by_site),
       list(validated = list(predictions = data.frame(predicted = unname(p)))))

thresholds <- c(0.1, 0.3, 0.5)
benefit <- sapply(thresholds, function(t) with(d, mean((risk >= t) * (malignant - (1 - malignant) * t / (1 - t)))))
record("net benefit", "decision_curve", list(formula = "malignant ~ risk", thresholds = thresholds),
       list(curves = list(list(model = benefit)), prevalence = mean(d$malignant)))
record("net benefit by a time", "decision_curve", list(formula = "Surv(months, died) ~ risk", horizon = 24),
       list(prevalence = 1 - summary(survfit(Surv(months, died) ~ 1, d), times = 24)$surv))

drawn <- function(id, fit, request) {
  scales <- rms::nomogram(fit, size = range(d$size), age = range(d$age), stage = c("I", "II", "III"))
  record(id, "nomogram", request, list(
    points_per_unit = attr(scales, "info")$sc, most_points = sum(sapply(scales[c("size", "age", "stage")], function(x) max(x$points)))
  ))
}
ranges <- rms::datadist(d[c("size", "age", "stage")])
options(datadist = "ranges")
drawn("logistic nomogram", rms::lrm(malignant ~ size + age + stage, d, eps = 1e-10),
      list(formula = paste("malignant ~", right), model = "glm", family = "binomial"))
drawn("Cox nomogram", rms::cph(Surv(months, died) ~ size + age + stage, d, eps = 1e-8),
      list(formula = surv, model = "coxph", times = c(12, 36)))

writeLines(unlist(answers), "prediction.jsonl")
