# Records glmnet's coefficients, predictions and cross-validated deviances.
# From this folder: Rscript record.R penalised
library(glmnet)
library(survival)
set.seed(16)

n <- 80
features <- round(matrix(rnorm(n * 100), n) + 0.7 * rnorm(n), 1)
colnames(features) <- sprintf("f%03d", 1:100)
features[, 2] <- round(100 * features[, 2] + 900)
signal <- features[, 1] - 0.008 * (features[, 2] - 900) + 0.7 * features[, 3]
d <- data.frame(
  y = round(10 + 3 * signal + 2 * rnorm(n), 1), event = rbinom(n, 1, plogis(1.5 * signal)),
  months = ceiling(20 * rexp(n, exp(signal))), died = rbinom(n, 1, 0.75),
  fold = sample(rep(1:5, length.out = n)), w = sample(3, n, TRUE), shift = round(runif(n), 1),
  arm = sample(c("a", "b", "c"), n, TRUE), features
)
d$entry <- floor(d$months * runif(n, 0, 0.5))
write.csv(d, "tables/penalised_features.csv", row.names = FALSE, quote = FALSE)

answers <- list()
record <- function(id, request, expect, tolerance = 1e-4) {
  case <- list(id = id, rpc = "glmnet", table = "penalised_features", request = request,
               expect = expect, tolerance = tolerance)
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(case, auto_unbox = TRUE, rownames = FALSE, digits = I(10))
}
outcomes <- c(gaussian = "y", binomial = "event", cox = "Surv(months, died)")
few <- paste(c("arm", colnames(features)[1:8]), collapse = " + ")
many <- paste(colnames(features), collapse = " + ")
exact <- list(thresh = 1e-24, maxit = 1e7)
columns <- function(terms) model.matrix(reformulate(terms), d)[, -1]
response <- function(family) eval(str2lang(outcomes[[family]]), d)
estimates <- function(beta) data.frame(term = rownames(beta), estimate = beta[, 1])

at_one <- function(id, family, terms, alpha, lambda, request = list(), y = response(family), left = outcomes[[family]], more = "", ...) {
  fit <- glmnet(columns(terms), y, family, alpha = alpha, lambda = lambda, control = exact, cox.ties = "breslow", ...)
  request <- c(list(formula = paste0(left, " ~ ", terms, more), family = family, alpha = alpha, lambdas = I(lambda)), request)
  record(paste(family, id), request, list(coefficients = estimates(coef(fit)), n_selected = fit$df, deviance_ratio = fit$dev.ratio))
}
cross_validated <- function(id, family, terms, alpha, lambda = NULL, request = list(), ...) {
  fit <- cv.glmnet(columns(terms), response(family), family = family, alpha = alpha, lambda = lambda, foldid = d$fold,
                   nlambda = 30, control = list(thresh = 1e-14, maxit = 1e7), cox.ties = "breslow", ...)
  request <- c(list(formula = paste(outcomes[[family]], "~", terms), family = family, alpha = alpha, fold = "fold"),
               if (is.null(lambda)) list(nlambda = 30) else list(lambdas = lambda), request)
  path <- data.frame(penalty = fit$lambda, cv_deviance = fit$cvm, cv_std_error = fit$cvsd)
  record(paste(family, id), request, list(lambda_min = fit$lambda.min, lambda_1se = fit$lambda.1se, path = path), 5e-3)
}

for (family in names(outcomes)) {
  at_one("lasso", family, few, 1, 0.03)
  at_one("wide ridge", family, many, 0, 0.5)
  at_one("wide net", family, many, 0.02, 0.2)
  at_one("weights and an offset", family, few, 0.5, 0.05, list(weights = "w"), more = " + offset(shift)", weights = d$w, offset = d$shift)
  at_one("in its own units", family, few, 0.5, 0.05, list(standardize = FALSE), standardize = FALSE)
  at_one("unpenalised", family, few, 0.5, 0.1, list(unpenalised = "~ arm"), penalty.factor = rep(0:1, c(2, 8)))
  cross_validated("cross-validated", family, few, 1)
  cross_validated("cross-validated, wide", family, many, 0.5)
  cross_validated("cross-validated, given", family, few, 0, c(3, 1, 0.3, 0.1, 0.03), list(weights = "w"), weights = d$w)
}
at_one("no intercept", "gaussian", "f001 + f003 + f004", 0.5, 0.3, more = " - 1", intercept = FALSE)
answers[[length(answers)]] <- sub('\\{"term":"\\(Intercept\\)","estimate":0\\},', "", answers[[length(answers)]])
at_one("late entry and strata", "cox", "f001 + f002 + f003 + f004", 1, 0.05, left = "Surv(entry, months, died)",
       y = stratifySurv(with(d, Surv(entry, months, died)), as.integer(factor(d$arm))), more = " + strata(arm)")

writeLines(unlist(answers), "penalised.jsonl")
