# Records R's answers for tests/test_recorded.py: the numbers that only figures use.
# From this folder: Rscript record.R figures. Needs survival, pROC and jsonlite.
library(survival)
library(splines)

read <- function(name) read.csv(file.path("tables", paste0(name, ".csv")))
answers <- list()
record <- function(rpc, table, request, expect, tolerance = 1e-8) {
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(
    list(id = paste(rpc, length(answers) + 1), rpc = rpc, table = table, request = request,
         expect = expect, tolerance = tolerance),
    auto_unbox = TRUE, digits = I(11), null = "null", na = "null"
  )
}

qq <- function(fit) {
  z <- unname(sort(rstandard(fit)))
  line <- coef(lm(quantile(z, c(0.25, 0.75)) ~ qnorm(c(0.25, 0.75))))
  list(sorted_residuals = z, normal_quantiles = qqnorm(z, plot.it = FALSE)$x,
       qq_intercept = line[[1]], qq_slope = line[[2]])
}
grid_of <- function(x) seq(min(x), max(x), length.out = 101)
bands <- function(fit, name, x, level) {
  new <- setNames(data.frame(grid_of(x)), name)
  mean <- unname(predict(fit, new, interval = "confidence", level = level))
  one <- unname(predict(fit, new, interval = "prediction", level = level))
  list(x_name = name, x = x, grid = new[[1]], fit = mean[, 1], conf_low = mean[, 2],
       conf_high = mean[, 3], pred_low = one[, 2], pred_high = one[, 3])
}

d <- read("regression_small")
fit <- lm(y ~ poly(size, 2), d)
record("lm", "regression_small", list(formula = "y ~ poly(size, 2)", points = TRUE, conf_level = 0.9),
       list(points = c(qq(fit), list(scatter = c(bands(fit, "size", d$size, 0.9), list(y = d$y))))))
record("cor_test", "regression_small", list(x = "age", y = "y", points = TRUE),
       list(scatter = bands(lm(y ~ age, d), "age", d$age, 0.95)))
record("lm", "compare_9", list(formula = "y ~ x", points = TRUE),
       list(points = qq(lm(y ~ x, read("compare_9")))))

fit <- lm(y ~ size + double + sex + age + offset(shift), d, weights = w)
x <- model.matrix(fit)[, !is.na(coef(fit))]
partial <- lapply(2:ncol(x), function(j) {
  left <- function(v) unname(lm.wfit(x[, -j], v, d$w)$residuals)
  list(term = colnames(x)[j], x = left(x[, j]), y = left(d$y - d$shift), slope = coef(fit)[[colnames(x)[j]]])
})
record("lm", "regression_small",
       list(formula = "y ~ size + double + sex + age + offset(shift)", weights = "w", points = TRUE),
       list(points = c(qq(fit), list(partial = partial, scatter = list(x = unname(fitted(fit)), y = d$y)))))

fit <- glm(event ~ log(size), binomial, d)
eta <- lapply(predict(fit, data.frame(size = exp(grid_of(log(d$size)))), se.fit = TRUE), unname)
reach <- qnorm(0.975) * eta$se.fit
record("glm", "regression_small", list(formula = "event ~ log(size)", family = "binomial", points = TRUE),
       list(points = c(qq(fit), list(scatter = list(
         x = d$size, y = d$event, fit = plogis(eta$fit),
         conf_low = plogis(eta$fit - reach), conf_high = plogis(eta$fit + reach)
       )))), 1e-6)

# R's band is two standard errors wide, which is the level below.
d <- read("survival_cohort")
for (transform in c("km", "identity")) {
  fit <- coxph(Surv(days, died) ~ age + size, d, control = coxph.control(eps = 1e-11))
  zph <- cox.zph(fit, transform = transform)
  trends <- lapply(1:2, function(j) {
    drawn <- plot(zph, var = j, plot = FALSE)
    list(term = colnames(zph$y)[j], scaled_time = drawn$x, estimate = drawn$y[, 1],
         conf_low = pmin(drawn$y[, 2], drawn$y[, 3]), conf_high = pmax(drawn$y[, 2], drawn$y[, 3]))
  })
  record("coxph", "survival_cohort",
         list(formula = "Surv(days, died) ~ age + size", transform = transform, residuals = TRUE,
              conf_level = 2 * pnorm(2) - 1),
         list(residuals = list(scaled_time = zph$x, trends = trends)), 1e-6)
}

d <- read("diagnostic_medium")
curves <- lapply(c("smooth", "grade"), function(name) {
  curve <- pROC::roc(d$truth, d[[name]], direction = "<", quiet = TRUE)
  list(term = name, sensitivities = curve$sensitivities, specificities = curve$specificities)
})
record("roc_test", "diagnostic_medium", list(x = "smooth", y = "grade", curve = TRUE), list(curves = curves))

pretest <- (1 - cos(seq(0, pi, length.out = 101))) / 2
after <- function(ratio) plogis(qlogis(pretest) + log(ratio))
simel <- function(result, a, b) {
  ratio <- (a / 50) / (b / 100)
  reach <- exp(qnorm(0.975) * sqrt(1 / a - 1 / 50 + 1 / b - 1 / 100))
  list(result = result, pretest = pretest, probability = after(ratio),
       conf_low = after(ratio / reach), conf_high = after(ratio * reach))
}
record("diagnostic_accuracy", NULL, list(tp = 45, fn = 5, fp = 20, tn = 80, curves = TRUE),
       list(curves = list(simel("positive", 45, 20), simel("negative", 5, 80))))
record("post_test_probability", NULL, list(pretest = 0.2, lr_negative = 0.3, curves = TRUE),
       list(curves = list(list(result = "negative", probability = after(0.3)))))

writeLines(unlist(answers), "figures.jsonl")
