# Records R's answers for tests/test_recorded.py. From this folder: Rscript record.R multilevel
# Needs lme4, lmerTest, glmmTMB, ordinal, emmeans and jsonlite.
suppressMessages({
  library(lmerTest)
  library(ordinal)
})
set.seed(41)

d <- expand.grid(method = c("A", "B", "C"), view = 1:2, patient = 1:14, observer = paste0("O", 1:7))
effect <- function(sd, ...) {
  level <- interaction(...)
  rnorm(nlevels(level), sd = sd)[level]
}
d$dose <- sample(c(40, 60, 80, 100), nrow(d), replace = TRUE)
d$noise <- round(rnorm(nrow(d)), 2)
eta <- with(d, (
  c(0, 0.6, 0.2)[method] + 1.5 * log(dose / 70) + effect(0.9, observer) + effect(0.9, patient) +
    effect(0.6, patient, view) + noise * (effect(0.6, patient) - 0.3)
))
words <- c("poor", "fair", "good", "best")
d$score <- findInterval(eta + rlogis(nrow(d)), c(-1.2, 0.2, 1.6)) + 1
d$quality <- words[d$score]
d$annoyance <- round(50 - 6 * eta + rnorm(nrow(d), sd = 6), 1)
d$usable <- rbinom(nrow(d), 1, plogis(eta))
d$verdict <- c("reject", "accept")[d$usable + 1]
d$trials <- sample(2:6, nrow(d), replace = TRUE)
d$hits <- rbinom(nrow(d), d$trials, plogis(eta))
d$artefacts <- rpois(nrow(d), d$trials * exp(-0.4 * eta - 0.5))
d$w <- sample(1:3, nrow(d), replace = TRUE)
d <- d[runif(nrow(d)) > 0.25, ]
d$noise[c(5, 50)] <- NA
new <- d[c(1, 60, 200), c("method", "view", "patient", "observer", "dose", "noise", "trials")]
write.csv(d, "tables/multilevel_viewing.csv", row.names = FALSE, quote = FALSE)
write.csv(new, "tables/multilevel_new.csv", row.names = FALSE, quote = FALSE)
d$quality <- ordered(d$quality, words)
complete <- d[!is.na(d$noise), ]

answers <- list()
record <- function(id, rpc, request, expect, tolerance = 1e-3, newdata = NULL) {
  case <- list(
    id = id, rpc = rpc, table = "multilevel_viewing", ordered = list(quality = words),
    request = request, expect = expect,
    tolerance = list(`*` = tolerance, log_lik = 1e-7, aic = 1e-7, bic = 1e-7)
  )
  case$newdata <- newdata
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(
    case, auto_unbox = TRUE, rownames = FALSE, digits = I(11), na = "null"
  )
}
rows <- function(table) {
  found <- data.frame(term = rownames(table), estimate = table[, 1], std_error = table[, 2])
  if ("df" %in% colnames(table)) found$df <- table[, "df"]
  found
}
likelihood <- function(fit) list(log_lik = c(logLik(fit)), aic = AIC(fit), bic = BIC(fit))
chi_squared <- function(larger, smaller) {
  statistic <- 2 * c(logLik(larger) - logLik(smaller))
  list(statistic = statistic, df = attr(logLik(larger), "df") - attr(logLik(smaller), "df"))
}

from_lme4 <- function(fit) {
  parts <- subset(as.data.frame(lme4::VarCorr(fit)), grp != "Residual")
  c(likelihood(fit), list(
    coefficients = rows(coef(summary(fit))),
    random_effects = with(subset(parts, is.na(var2)), data.frame(group = grp, term = var1, std_dev = sdcor)),
    correlations = with(subset(parts, !is.na(var2)), data.frame(term = var1, term2 = var2, correlation = sdcor))
  ))
}
modes <- function(fit) {
  with(as.data.frame(lme4::ranef(fit)), data.frame(
    group = grpvar, level = as.character(grp), term = term, estimate = condval, std_error = condsd
  ))
}

# Lmer
tight <- lmerControl("bobyqa", optCtrl = list(rhoend = 1e-10))
linear <- function(formula, ..., data = d) {
  eval(bquote(lmer(.(as.formula(formula)), data, control = tight, ..(list(...))), splice = TRUE))
}
for (formula in c(
  "annoyance ~ method * log(dose) + (1 | observer) + (1 | patient/view)",
  "annoyance ~ method + noise + (noise | patient) + (1 | observer)",
  "annoyance ~ noise + (noise || patient) + (1 | observer)",
  "annoyance ~ 0 + method + offset(dose / 10) + (1 | patient)",
  "annoyance ~ poly(dose, 2) + (0 + noise | patient) + (1 | observer:view)"
)) {
  for (reml in c(TRUE, FALSE)) {
    fit <- linear(formula, REML = reml)
    record(paste(formula, if (reml) "REML" else "ML"), "lmer", list(formula = formula, reml = reml),
           c(from_lme4(fit), sigma = sigma(fit)), 1e-4)
  }
}
formula <- "annoyance ~ method + noise + (noise | patient) + (1 | observer)"
fit <- linear(formula, weights = quote(w))
record("lmer weights, modes, predictions", "lmer", list(formula = formula, weights = "w", modes = TRUE),
       c(from_lme4(fit), list(sigma = sigma(fit), modes = modes(fit),
                              predictions = data.frame(estimate = predict(fit, new)))),
       1e-4, "multilevel_new")
means <- contest(fit, model.matrix(~ method + noise, new), joint = FALSE)
record("lmer means", "lmer", list(formula = formula, weights = "w", prediction = "average"),
       list(predictions = with(means, data.frame(
         estimate = Estimate, std_error = `Std. Error`, df = df, conf_low = lower, conf_high = upper
       ))), 1e-4, "multilevel_new")
full <- linear(formula, REML = FALSE)
for (reduced in c("~ noise + (noise | patient) + (1 | observer)", "~ method + noise + (1 | patient)")) {
  smaller <- linear(paste("annoyance", reduced), REML = FALSE)
  record(paste("lmer against", reduced), "lmer", list(formula = formula, reduced = reduced),
         list(comparison = chi_squared(full, smaller)), 1e-6)
}
record("lmer against lm", "lmer", list(formula = formula, reduced = "~ method"),
       list(comparison = chi_squared(full, lm(annoyance ~ method, complete))), 1e-6)

# Glmer
exact <- glmerControl("bobyqa", tolPwrss = 1e-13, optCtrl = list(rhoend = 1e-9))
generalized <- function(formula, family, link = NULL, weights = NULL, n_agq = 1) {
  law <- if (is.null(link)) get(family)() else get(family)(link)
  eval(bquote(glmer(.(as.formula(formula)), d, law, exact, nAGQ = .(n_agq),
                    weights = .(if (!is.null(weights)) as.name(weights)))))
}
for (request in list(
  list(formula = "usable ~ method + noise + (noise | patient) + (1 | observer)", family = "binomial"),
  list(formula = "usable ~ method + (1 | patient/view) + (1 | observer)", family = "binomial", link = "probit"),
  list(formula = "usable ~ method + (1 | patient) + (1 | observer)", family = "binomial", link = "cloglog"),
  list(formula = "usable ~ method + (1 | patient) + (1 | observer)", family = "binomial", weights = "w"),
  list(formula = "usable ~ method + (1 | patient) + (1 | method:view)", family = "binomial", link = "probit"),
  list(formula = "usable ~ observer + method * factor(dose) + (1 | patient)", family = "binomial"),
  list(formula = "usable ~ observer + method * factor(dose) + view + (1 | patient)", family = "binomial"),
  list(formula = "usable ~ method + (1 | patient:view)", family = "binomial", n_agq = 7),
  list(formula = "usable ~ method + (1 | patient)", family = "binomial", link = "probit", n_agq = 3),
  list(formula = "cbind(hits, trials - hits) ~ method + (1 | patient) + (1 | observer)", family = "binomial", weights = "w"),
  list(formula = "cbind(hits, trials - hits) ~ method + (1 | patient)", family = "binomial", n_agq = 9),
  list(formula = "hits/trials ~ method + (1 | patient) + (1 | observer)", family = "binomial", weights = "trials"),
  list(formula = "artefacts ~ method + offset(log(trials)) + (1 | patient) + (1 | observer)", family = "poisson", weights = "w"),
  list(formula = "artefacts ~ method + (1 | patient:view:observer:method) + (1 | observer)", family = "poisson"),
  list(formula = "artefacts ~ noise + (0 + noise | patient)", family = "poisson", n_agq = 5)
)) {
  expect <- from_lme4(do.call(generalized, request))
  # On these two, glmer's differenced Hessian is off in the third digit. glmmTMB's is exact.
  if (identical(request$weights, "w") && !startsWith(request$formula, "usable")) {
    twin <- glmmTMB::glmmTMB(as.formula(request$formula), d, request$family, weights = w)
    expect$coefficients$std_error <- coef(summary(twin))$cond[, 2]
  }
  record(paste(unlist(request), collapse = ", "), "glmer", request, expect)
}
formula <- "usable ~ method + (1 | patient) + (1 | observer)"
fit <- generalized(formula, "binomial")
record("glmer in words, modes, predictions, comparison", "glmer",
       list(formula = sub("usable", "verdict", formula), family = "binomial", positive = "accept",
            modes = TRUE, reduced = "~ . - method"),
       list(modes = modes(fit), predictions = data.frame(estimate = predict(fit, new, type = "response")),
            comparison = chi_squared(fit, generalized("usable ~ (1 | patient) + (1 | observer)", "binomial"))),
       1e-4, "multilevel_new")
typical <- predict(fit, new, re.form = NA)
record("glmer typical", "glmer", list(formula = formula, family = "binomial", prediction = "typical"),
       list(predictions = data.frame(estimate = plogis(typical))), 1e-5, "multilevel_new")
spread <- sqrt(sum(getME(fit, "theta")^2))
average <- sapply(typical, function(m) integrate(function(z) plogis(m + spread * z) * dnorm(z), -Inf, Inf)$value)
record("glmer average", "glmer", list(formula = formula, family = "binomial", prediction = "average"),
       list(predictions = data.frame(estimate = average)), 1e-5, "multilevel_new")

# Clm and Clmm
from_ordinal <- function(fit) {
  table <- rows(coef(summary(fit)))
  cuts <- seq_along(fit$alpha)
  c(likelihood(fit), list(thresholds = table[cuts, ], coefficients = table[-cuts, ]))
}
for (link in c("logit", "probit", "cloglog")) {
  fit <- clm(quality ~ method * noise + log(dose), data = complete, weights = w, link = link)
  expect <- from_ordinal(fit)
  tests <- nominal_test(fit)[-1, ]
  # R gives up on a fit that it finds hard, as it does on one term under cloglog.
  if (!anyNA(tests$LRT)) {
    expect$nominal_test <- data.frame(term = rownames(tests), statistic = tests$LRT, df = tests$Df)
  }
  request <- list(formula = "quality ~ method * noise + log(dose)", weights = "w", link = link)
  record(paste("clm", link), "clm", request, expect, 1e-6)
  limits <- confint(profile(fit, nsteps = 60, max.steps = 200, alpha = 0.05), level = 0.9)
  record(paste("clm profile", link), "clm", c(request, conf_level = 0.9, nominal_test = FALSE),
         list(coefficients = data.frame(std_error = expect$coefficients$std_error,
                                        conf_low = limits[, 1], conf_high = limits[, 2])), 1e-5)
}
fit <- clm(quality ~ log(dose) + offset(noise / 4), nominal = ~ method, data = complete)
record("clm nominal", "clm",
       list(formula = "quality ~ log(dose) + offset(noise / 4)", nominal = "~ method", reduced = "~ . - log(dose)"),
       c(from_ordinal(fit), list(comparison = chi_squared(fit, update(fit, ~ . - log(dose))))), 1e-6)
fit <- clm(quality ~ log(dose) + noise, nominal = ~ method, data = complete)
shares <- predict(fit, new, se.fit = TRUE, interval = TRUE)
record("clm predictions", "clm", list(formula = "quality ~ log(dose) + noise", nominal = "~ method"),
       list(predictions = with(shares, data.frame(
         term = words, estimate = c(t(fit)), std_error = c(t(se.fit)), conf_low = c(t(lwr)), conf_high = c(t(upr))
       ))), 1e-6, "multilevel_new")

cumulative <- function(formula, link = "logit", weights = NULL, n_agq = 1) {
  # ordinal 2025.12-29 exchanges these two links when there is one random effect.
  in_r <- if (link == "cloglog" && n_agq > 1) "loglog" else link
  call <- bquote(clmm(.(as.formula(formula)), transform(d, patient = factor(patient), view = factor(view)),
                      link = .(in_r), nAGQ = .(n_agq)))
  if (!is.null(weights)) call$weights <- as.name(weights)
  eval(call)
}
for (request in list(
  list(formula = "quality ~ method + log(dose/70) + (1 | patient) + (1 | observer)", link = "cloglog"),
  list(formula = "quality ~ method + (1 | patient/view) + (1 | observer)", link = "probit"),
  list(formula = "quality ~ method + noise + (noise | patient) + (1 | observer)"),
  list(formula = "quality ~ method + offset(dose / 50) + (1 | patient) + (1 | observer)", weights = "w"),
  list(formula = "quality ~ method + (1 | patient)", link = "cloglog", n_agq = 7),
  list(formula = "quality ~ method + (1 | patient)", weights = "w", n_agq = 5)
)) {
  fit <- do.call(cumulative, request)
  spreads <- unlist(lapply(ordinal::VarCorr(fit), attr, "stddev"))
  record(paste(unlist(request), collapse = ", "), "clmm", request,
         c(from_ordinal(fit), list(random_effects = data.frame(std_dev = spreads))))
}
# The older clmm2 takes nominal effects, for one random intercept. With them, its likelihood is
# good to about six digits.
older <- function(location, nominal) {
  eval(bquote(clmm2(.(location), nominal = .(nominal), random = factor(patient), data = d, Hess = TRUE,
                    control = clmm2.control(method = "nlminb"))))
}
freed <- older(quality ~ log(dose/70), nominal = ~ method)
record("clmm nominal", "clmm", list(formula = "quality ~ log(dose/70) + (1 | patient)", nominal = "~ method"),
       list(thresholds = data.frame(
         estimate = c(t(freed$Alpha)), std_error = sqrt(diag(vcov(freed)))[seq_along(freed$Alpha)]
       )))
fit <- cumulative("quality ~ method + (1 | patient)")
record("clmm proportional odds and modes", "clmm",
       list(formula = "quality ~ method + (1 | patient)", nominal_test = TRUE, modes = TRUE),
       list(nominal_test = data.frame(statistic = 2 * (older(quality ~ 1, nominal = ~ method)$logLik - fit$logLik), df = 4),
            modes = data.frame(estimate = ordinal::ranef(fit)$patient[, 1],
                               std_error = sqrt(ordinal::condVar(fit)$patient[, 1]))))

# Other links, patterns of thresholds, and scales.
# ordinal cuts the latent scale off, which the Cauchy distribution alone can feel.
for (request in list(
  list(link = "loglog"),
  list(link = "cauchit"),
  list(threshold = "equidistant", nominal = "~ view"),
  list(threshold = "symmetric"),
  list(threshold = "symmetric2", link = "probit"),
  list(threshold = "symmetric", formula = "ordered(pmin(hits, 4)) ~ method + noise"),
  list(threshold = "symmetric2", formula = "ordered(hits) ~ method + noise"),
  list(scale = "~ method + noise"),
  list(scale = "~ method", nominal = "~ view", threshold = "equidistant", link = "loglog")
)) {
  request <- modifyList(list(formula = "quality ~ method + noise"), request)
  arguments <- lapply(request, function(x) if (grepl("~", x)) as.formula(x) else x)
  fit <- do.call(clm, c(arguments, list(data = complete)))
  expect <- from_ordinal(fit)
  expect$coefficients$term <- c(names(fit$beta), sprintf("sca.%s", names(fit$zeta)))
  heavy <- identical(request$link, "cauchit")
  if (heavy) {
    expect[c("log_lik", "aic", "bic")] <- NULL
  } else {
    limits <- confint(profile(fit, nsteps = 60, max.steps = 200, alpha = 0.01))
    expect$coefficients[c("conf_low", "conf_high")] <- limits
  }
  predicts <- !heavy && startsWith(request$formula, "quality")
  if (predicts) {
    shares <- suppressWarnings(predict(fit, new, se.fit = TRUE))
    expect$predictions <- data.frame(estimate = c(t(shares$fit)), std_error = c(t(shares$se.fit)))
  }
  record(paste("clm", paste(unlist(request), collapse = ", ")), "clm", request, expect,
         if (heavy) 1e-3 else 1e-5, if (predicts) "multilevel_new")
}
fit <- clm(quality ~ method + noise, scale = ~ method + factor(view), data = complete)
shares <- summary(emmeans::emmeans(fit, ~ quality | method, mode = "prob"))
record("clm scale, marginal probabilities", "clm",
       list(formula = "quality ~ method + noise", scale = "~ method + factor(view)", emmeans = "~ method"),
       list(marginal_responses = data.frame(estimate = shares$prob, std_error = shares$SE)), 1e-5)
for (request in list(list(link = "loglog"), list(threshold = "equidistant"), list(threshold = "symmetric2"))) {
  request$formula <- "quality ~ method + (1 | patient) + (1 | observer)"
  fit <- do.call(clmm, modifyList(request, list(formula = as.formula(request$formula), data = d)))
  record(paste("clmm", request[[1]]), "clmm", request, from_ordinal(fit))
}
# With a scale, clmm2's own Laplace fit is far from its quadrature, so only the latter is recorded.
for (n_agq in c(7, 11)) {
  fit <- clmm2(quality ~ method, scale = ~ method, random = factor(patient), data = d, Hess = TRUE,
               nAGQ = n_agq, control = clmm2.control(method = "nlminb"))
  own <- length(fit$Alpha) + 1:4
  record(paste("clmm scale, nodes", n_agq), "clmm",
         list(formula = "quality ~ method + (1 | patient)", scale = "~ method", n_agq = n_agq),
         list(coefficients = data.frame(estimate = unname(coef(fit)[own]), std_error = unname(sqrt(diag(vcov(fit)))[own])),
              random_effects = data.frame(std_dev = unname(fit$stDev))))
}

# Glmer at the joint mode, and the gamma family, whose likelihood glmmTMB has and lme4 does not.
for (request in list(
  list(formula = "usable ~ method + noise + (noise | patient) + (1 | observer)", family = "binomial", n_agq = 0),
  list(formula = "usable ~ method + (1 | patient/view)", family = "binomial", link = "probit", n_agq = 0),
  list(formula = "artefacts ~ method + offset(log(trials)) + (1 | patient)", family = "poisson", n_agq = 0)
)) {
  record(paste(unlist(request), collapse = ", "), "glmer", request, from_lme4(do.call(generalized, request)))
}
for (request in list(
  list(formula = "annoyance ~ method + noise + (1 | patient) + (1 | observer)"),
  list(formula = "annoyance ~ method + offset(log(trials)) + (1 | patient)", weights = "w")
)) {
  fit <- eval(bquote(glmmTMB::glmmTMB(.(as.formula(request$formula)), d, Gamma("log"),
                                      weights = .(if (!is.null(request$weights)) quote(w)))))
  record(paste("gamma", request$formula), "glmer", c(request, family = "gamma", link = "log"),
         list(log_lik = c(logLik(fit)), aic = AIC(fit), dispersion = sigma(fit)^2,
              coefficients = rows(coef(summary(fit))$cond),
              random_effects = data.frame(std_dev = unname(sapply(glmmTMB::VarCorr(fit)$cond, attr, "stddev"))),
              predictions = data.frame(estimate = predict(fit, transform(new, w = 1), type = "response"))),
         1e-4, "multilevel_new")
}

# Errors of conditional predictions.
for (request in list(
  list(formula = "annoyance ~ method + (1 | patient)"),
  list(formula = "usable ~ method + (1 | patient)", family = "binomial"),
  list(formula = "artefacts ~ method + (1 | patient)", family = "poisson")
)) {
  is_linear <- is.null(request$family)
  fit <- if (is_linear) lmer(as.formula(request$formula), d) else do.call(generalized, request)
  found <- suppressWarnings(predict(fit, new, type = "response", se.fit = TRUE))
  record(paste("conditional errors,", request$formula), if (is_linear) "lmer" else "glmer", request,
         list(predictions = data.frame(estimate = unname(found$fit), std_error = unname(found$se.fit))),
         1e-4, "multilevel_new")
}
# With crossed terms, predict's errors are not those of the mixed model equations, solved here.
formula <- "annoyance ~ method + noise + (noise | patient) + (1 | observer)"
fit <- lmer(as.formula(formula), d)
both <- cbind(getME(fit, "X"), as.matrix(getME(fit, "Z") %*% getME(fit, "Lambda")))
inverse <- solve(crossprod(both) + diag(1 * (seq_len(ncol(both)) > length(fixef(fit)))))
own <- unname(both[rownames(new), ])
record("conditional errors, crossed", "lmer", list(formula = formula),
       list(predictions = data.frame(std_error = sigma(fit) * sqrt(rowSums(own %*% inverse * own)))),
       1e-4, "multilevel_new")

# R has no multinomial model with crossed random effects. On two categories it is glmer's model.
formula <- "usable ~ method + log(dose/70) + (1 | patient) + (1 | observer)"
fit <- glmer(as.formula(formula), d, binomial, control = exact)
record("two categories, as glmer", "multilevel_multinom", list(formula = formula),
       c(likelihood(fit), list(coefficients = rows(coef(summary(fit))))))

writeLines(unlist(answers), "multilevel.jsonl")
