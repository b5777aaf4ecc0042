# Records R's type II tests, marginal means and effect curves, on designs that are not tidy.
# From this folder: Rscript record.R postestimation
library(survival)
library(ordinal)
library(lmerTest)
library(emmeans)
library(splines)
set.seed(15)
emm_options(lmer.df = "satterthwaite", msg.interaction = FALSE)

n <- 220
d <- data.frame(
  patient = sample(30, n, TRUE), arm = sample(c("a", "b", "c", "d"), n, TRUE, 4:1),
  site = sample(c("east", "north", "west"), n, TRUE, 3:1), view = sample(3, n, TRUE),
  smoker = rbinom(n, 1, 0.3), size = round(rlnorm(n, 3, 0.4), 1), age = round(runif(n, 40, 80)),
  years = round(runif(n, 0.5, 3), 2), w = round(runif(n, 0.5, 2), 2)
)
signal <- with(d, 0.4 * (arm == "c") + 0.3 * smoker + log(size / 20) + rnorm(30, sd = 1)[patient])
d <- transform(d,
  ward = ifelse(arm == "d" & site == "west", "east", site), twice = 2 * age,
  y = round(signal + rnorm(n), 2), dose = round(exp(signal + rnorm(n, 2, 0.5)), 2),
  event = rbinom(n, 1, plogis(signal)), count = rpois(n, years * exp(signal)),
  grade = findInterval(signal + rlogis(n), c(-1, 0.3, 1.5)) + 1,
  kind = c("adeno", "small", "squamous")[1 + rbinom(n, 2, plogis(signal / 2))],
  months = round(rweibull(n, 1.3, 30 * exp(-signal / 2)), 1) + 0.5, died = rbinom(n, 1, 0.75)
)
write.csv(d, "tables/postestimation_cohort.csv", row.names = FALSE, quote = FALSE)
graded <- transform(d, grade = ordered(grade))

answers <- list()
record <- function(id, rpc, request, expect, tolerance = 1e-6) {
  if (rpc != "tukey_hsd") request$as_r <- TRUE
  case <- list(id = id, rpc = rpc, table = "postestimation_cohort", request = request, expect = expect, tolerance = tolerance)
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(case, auto_unbox = TRUE, rownames = FALSE, na = "null", digits = I(12))
}
text_of <- function(fit) deparse1(formula(fit))
figures <- function(grid, ..., keep = TRUE) {
  s <- summary(grid, infer = c(TRUE, TRUE), ...)
  limits <- s[attr(s, "clNames")]
  data.frame(estimate = s[[attr(s, "estName")]], std_error = s$SE, conf_low = limits[[1]], conf_high = limits[[2]], p_value = s$p.value)[keep]
}
means <- function(id, rpc, fit, specs, request = list(), adjust = NULL, back = FALSE, tolerance = 1e-5, ...) {
  found <- emmeans(fit, specs, ...)
  if (!is.null(adjust)) found$contrasts <- update(found$contrasts, adjust = adjust)
  expect <- list(marginal_means = figures(found$emmeans, keep = 1:4), marginal_contrasts = figures(found$contrasts))
  if (back) {
    expect$marginal_ratios <- figures(found$contrasts, type = "response", keep = -2)
    if (rpc != "coxph") expect$marginal_responses <- figures(found$emmeans, type = "response", keep = 1:4)
  }
  request <- modifyList(list(formula = text_of(fit), emmeans = deparse1(specs), adjust = adjust), request)
  record(paste("means:", id), rpc, Filter(Negate(is.null), request), expect, tolerance)
}

means("interaction and functions", "lm", lm(y ~ arm * site + log(size) + poly(age, 2) + smoker, d), pairwise ~ arm)
means("within two factors", "lm", lm(y ~ arm * site * smoker + age, d), revpairwise ~ site | arm, adjust = "bonferroni")
means("slopes that differ", "lm", lm(y ~ arm * ns(size, 3) + factor(view) * site, d), trt.vs.ctrl ~ arm)
means("against the last", "lm", lm(y ~ arm * smoker + site, d), trt.vs.ctrlk ~ arm | smoker, adjust = "holm")
means("a number of two values", "lm", lm(y ~ arm + smoker, d), pairwise ~ smoker * arm, adjust = "none")
means("weights", "lm", lm(y ~ arm + site + size, d, weights = w), pairwise ~ arm, list(weights = "w"))
means("an ordered factor", "lm", lm(y ~ ordered(view) * site + age, d), pairwise ~ view | site)
means("no intercept", "lm", lm(y ~ 0 + arm + site + age, d), pairwise ~ site)
means("an empty cell", "lm", lm(y ~ arm * ward + age, d), pairwise ~ arm)
means("within an empty cell", "lm", lm(y ~ arm * ward, d), pairwise ~ arm | ward, adjust = "holm")
means("all cells but one", "lm", lm(y ~ arm * ward, d), pairwise ~ arm * ward)
means("an aliased number", "lm", lm(y ~ arm + age + twice, d), pairwise ~ arm)
means("log", "lm", lm(log(dose) ~ arm + site + size, d), pairwise ~ arm, back = TRUE)
means("log10", "lm", lm(log10(dose) ~ arm + site, d), trt.vs.ctrl ~ site, back = TRUE)
fit <- lm(y ~ arm + site + size, d)
means("clusters", "lm", fit, pairwise ~ arm, list(cluster = "patient"), vcov. = sandwich::vcovCL(fit, ~patient))
means("logistic", "glm", glm(event ~ arm + site * smoker + size, binomial, d), trt.vs.ctrl ~ arm, list(family = "binomial"), back = TRUE)
means("an offset", "glm", glm(count ~ arm + site + offset(log(years)), poisson, d), pairwise ~ arm, list(family = "poisson"), back = TRUE)
means("gamma", "glm", glm(dose ~ arm + site, Gamma("log"), d), pairwise ~ site, list(family = "gamma", link = "log"), back = TRUE)
means("lmer", "lmer", lmer(log(dose) ~ arm * smoker + age + (1 | patient), d), pairwise ~ arm | smoker, back = TRUE, tolerance = 1e-4)
exact <- glmerControl("bobyqa", tolPwrss = 1e-13)
mixed <- glmer(event ~ arm + site + (1 | patient), d, binomial, control = exact)
means("glmer", "glmer", mixed, pairwise ~ site, list(family = "binomial"), back = TRUE, tolerance = 2e-3)
means("cox", "coxph", coxph(Surv(months, died) ~ arm * smoker + log(size), d), pairwise ~ arm | smoker, back = TRUE)
means("weibull", "survreg", survreg(Surv(months, died) ~ arm + site + age, d), pairwise ~ arm, back = TRUE)
ordinal <- clm(grade ~ arm + site + size, data = graded)
means("clm", "clm", ordinal, pairwise ~ arm)

probabilities <- function(id, rpc, fit, specs, request, tolerance = 1e-5) {
  expect <- list(marginal_responses = figures(emmeans(fit, specs, mode = "prob"), keep = 1:2))
  record(paste("probabilities:", id), rpc, request, expect, tolerance)
}
probabilities("clm", "clm", ordinal, ~ grade | arm, list(formula = text_of(ordinal), emmeans = "~ arm"))
probabilities("nominal", "clm", clm(grade ~ arm + size, nominal = ~site, data = graded, link = "cloglog"), ~ grade | arm,
  list(formula = "grade ~ arm + size", nominal = "~ site", link = "cloglog", emmeans = "~ arm"))
kinds <- nnet::multinom(kind ~ arm + site + size, d, reltol = 1e-14, maxit = 1000, trace = FALSE)
probabilities("multinom", "multinom", kinds, ~ kind | arm, list(formula = text_of(kinds), emmeans = "~ arm"), 1e-4)

tests <- function(id, rpc, fit, columns, request = list(), table = car::Anova(fit), tolerance = 1e-6) {
  table <- as.data.frame(table)[!rownames(table) %in% "Residuals", ]
  expect <- data.frame(term = rownames(table), setNames(table[columns], names(columns)))
  request <- modifyList(list(formula = text_of(fit), term_tests = TRUE), request)
  record(paste("terms:", id), rpc, request, list(term_tests = expect), tolerance)
}
by_f <- c(statistic = "F value", df = "Df", p_value = "Pr(>F)")
by_ratio <- c(statistic = "LR Chisq", df = "Df", p_value = "Pr(>Chisq)")
tests("three ways", "lm", lm(y ~ arm * smoker * age + ordered(view), d), by_f)
tests("weights", "lm", lm(y ~ arm * poly(size, 2) + site, d, weights = w), by_f, list(weights = "w"))
tests("an empty cell", "lm", lm(y ~ arm * ward + size, d), by_f)
tests("aliased numbers", "lm", lm(y ~ arm + age + twice, d), by_f)
fit <- lm(y ~ arm * smoker + size, d)
tests("hc3", "lm", fit, c(statistic = "F", by_f[-1]), list(vcov = "hc3"), car::Anova(fit, white.adjust = "hc3"))
fit <- glm(event ~ arm * smoker + ns(size, 2), binomial, d)
tests("logistic", "glm", fit, by_ratio, list(family = "binomial"))
tests("clusters", "glm", fit, c(statistic = "Chisq", by_ratio[-1]), list(family = "binomial", cluster = "patient"),
  car::Anova(fit, test.statistic = "Wald", vcov. = sandwich::vcovCL(fit, ~patient)))
tests("an offset", "glm", glm(count ~ arm * ward + offset(log(years)), poisson, d), by_ratio, list(family = "poisson"))
tests("gamma", "glm", glm(dose ~ arm * smoker, Gamma("log"), d), by_ratio, list(family = "gamma", link = "log"))
tests("multinom", "multinom", kinds, by_ratio, tolerance = 1e-4)
tests("cox", "coxph", coxph(Surv(months, died) ~ arm * smoker + size, d), by_ratio)
tests("weibull", "survreg", survreg(Surv(months, died) ~ arm * smoker + size, d), by_ratio)
fit <- lmer(y ~ arm * site + arm * size + (1 | patient), d)
tests("lmer", "lmer", fit, c(statistic = "F value", df = "NumDF", df2 = "DenDF", p_value = "Pr(>F)"),
  table = anova(fit, type = 2), tolerance = 1e-4)
tests("clm", "clm", ordinal, c(statistic = "LRT", df = "Df", p_value = "Pr(>Chi)"), table = drop1(ordinal, test = "Chisq")[-1, ])
tests("glmer", "glmer", mixed, c(statistic = "LRT", df = "npar", p_value = "Pr(Chi)"), list(family = "binomial"),
  drop1(mixed, test = "Chisq")[-1, ], 1e-3)

curve <- function(fit, back) {
  middle <- quantile(d$size, 0.5, type = 1, names = FALSE)
  values <- sort(unique(c(seq(min(d$size), max(d$size), length.out = 61), middle)))
  grid <- emmeans(fit, ~size, at = list(size = values))
  means <- figures(grid, type = "response")
  effects <- figures(contrast(grid, "trt.vs.ctrl", ref = match(middle, values)), adjust = "none")
  through <- function(x) back(append(x, 0, match(middle, values) - 1))
  list(values = values, estimate = through(effects$estimate), conf_low = through(effects$conf_low),
       mean = means$estimate, mean_high = means$conf_high)
}
fit <- glm(event ~ ns(size, 3) + arm + smoker, binomial, d)
record("curves: a spline", "glm", list(formula = text_of(fit), family = "binomial", effect_curves = TRUE), list(effect_curves = list(curve(fit, exp))))
fit <- lm(y ~ size + I(size^2) + arm, d)
whole <- anova(lm(y ~ arm, d), fit)
record("curves: a polynomial written out", "lm", list(formula = text_of(fit), effect_curves = TRUE), list(
  effect_curves = list(curve(fit, identity)),
  bases = list(tests = data.frame(term = "size + I(size^2)", statistic = whole$F[2], df = 2, p_value = whole[2, 6]))
))

for (formula in c("y ~ arm + site", "y ~ arm * ward")) {
  grid <- emmeans(lm(formula, d), ~arm)
  pairs <- figures(pairs(grid))
  differences <- with(pairs, data.frame(estimate = -estimate, std_error, conf_low = -conf_high, conf_high = -conf_low, p_value))
  record(paste("unbalanced", formula), "tukey_hsd", list(formula = formula, which = list("arm")),
    list(differences = differences, marginal_means = figures(grid, keep = 1)), 1e-5)
}
writeLines(unlist(answers), "postestimation.jsonl")
