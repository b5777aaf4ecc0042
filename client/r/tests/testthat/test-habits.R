# Each call is made twice, as an R user would write it: once to R, and once to radstat.

cars <- transform(mtcars, cyl = factor(cyl), w = carb / 2, wt = replace(wt, 3, NA))

# `lm(...)` becomes `con$lm(..., as_r = TRUE)`.
both <- function(code, envir = parent.frame()) {
  code <- own <- substitute(code)
  name <- chartr(".", "_", function_name(code))
  own[[1]] <- call("$", server(), as.name(name))
  if ("as_r" %in% names(request_fields(name))) {
    own$as_r <- TRUE
  }
  list(ours = quietly(eval(own, envir)), native = suppressWarnings(eval(code, envir)))
}

expect_same <- function(fits, f, tolerance = 1e-6, ...) {
  expect_equal(quietly(f(fits$ours)), f(fits$native), tolerance = tolerance, ...)
}

test_that("R's order, subset, weights and na.action give R's fit", {
  expect_same(both(lm(mpg ~ wt + cyl, cars, subset = hp > 90, weights = w)), coef)
  expect_same(both(lm(mpg ~ poly(hp, 2), cars, subset = -(1:5), weights = 1 / disp)), coef)
  expect_same(both(lm(mpg ~ wt, cars, subset = c(1, 1, 2, 5:20))), vcov)
  expect_same(both(lm(mpg ~ ., cars[c("mpg", "wt", "hp")], weights = cars$w)), coef)
  expect_same(both(glm(am ~ wt, binomial, cars)), coef)
  padded <- both(lm(mpg ~ wt, cars, na.action = na.exclude, subset = hp < 250))
  for (f in c(residuals, fitted, predict, cooks.distance, rstandard)) {
    expect_same(padded, f)
  }
  expect_refusal(server()$lm(mpg ~ wt, cars, na.action = na.fail), "na.action")
  expect_refusal(server()$lm(mpg ~ wt, cars, na.action = na.pass), "na.action")
})

test_that("a variable that holds a column's name still names it", {
  w <- "hp"
  fit <- quietly(server()$lm(cars, mpg ~ wt, weights = w))
  expect_equal(coef(fit), coef(lm(mpg ~ wt, cars, weights = hp)))
  wrapper <- function(...) server()$lm(...)
  expect_equal(coef(quietly(wrapper(mpg ~ wt, cars, weights = hp))), coef(fit))
})

test_that("R works out what the server cannot, under R's names", {
  cut <- 3.2
  k <- 2
  twice <- function(x) 2 * x
  log <- function(x) sqrt(x)
  x <- cbind(a = cars$hp, b = cars$qsec)
  y <- cars$mpg
  for (formula in c(
    mpg ~ I(wt > cut) * twice(hp),
    mpg ~ x * am,
    y ~ unname(x),
    mpg ~ splines::ns(hp, df = k) + log(disp),
    mpg ~ poly(hp, qsec, degree = 2),
    mpg ~ sin(hp) + rank(wt)
  )) {
    expect_same(both(lm(formula, cars)), coef)
  }
  expect_same(both(lm(cars$mpg ~ cars$cyl + exp(cars$wt))), coef)
  expect_same(both(lm(y ~ x[, 1])), confint)

  new <- data.frame(hp = c(100, 200), wt = c(2, 4))
  fits <- both(lm(mpg ~ I(wt > cut) + scale(twice(hp)), cars))
  expected <- predict(fits$native, new)
  cut <- 100
  expect_equal(quietly(predict(fits$ours, new)), expected)
  expect_refusal(predict(quietly(server()$lm(cars$mpg ~ cars$hp)), cars), "newdata")

  lung <- transform(survival::lung, died = status == 2)
  lung$y <- survival::Surv(lung$time, lung$died)
  expect_same(both(survival::coxph(y ~ age + sex, lung)), coef)
})

test_that("a fit that cannot be repeated is not passed off as the same", {
  fit <- quietly(server()$lm(mpg ~ jitter(hp), cars))
  expect_refusal(residuals(fit), "object", "alike")
})

test_that("tests take vectors and tables, and answer under R's names", {
  a <- cars$mpg[1:12]
  b <- cars$qsec[1:20]
  counts <- table(cars$am, cars$vs)
  tests <- list(
    both(t.test(a, b, var.equal = TRUE, conf.level = 0.9)),
    both(t.test(a, mu = 20, alternative = "g")),
    both(t.test(a, b[1:12], paired = TRUE)),
    both(t.test(mpg ~ am, cars, subset = cyl != 8)),
    both(cor.test(a, b[1:12])),
    both(cor.test(~ mpg + log(hp), cars)),
    both(fisher.test(counts, or = 2))
  )
  for (fits in tests) {
    expect_same(fits, function(x) x$conf.int, tolerance = 1e-3)
  }
  for (fits in c(
    tests,
    list(
      both(wilcox.test(a, b, exact = FALSE)),
      both(shapiro.test(a)),
      both(chisq.test(counts)),
      both(chisq.test(c(12, 20, 9), p = c(0.2, 0.5, 0.3))),
      both(chisq.test(cars$am, cars$cyl)),
      both(mcnemar.test(counts)),
      both(kruskal.test(list(a, b))),
      both(kruskal.test(cars$mpg, cars$cyl)),
      both(friedman.test(as.matrix(cars[c("drat", "gear", "carb")])))
    )
  )) {
    expect_same(fits, function(x) x$p.value)
  }
  expect_equal(server()$p.adjust(c(0.01, 0.04), "BH")$p, p.adjust(c(0.01, 0.04), "BH"))
  expect_same(both(power.t.test(delta = 1, power = 0.8, sig.level = 0.01)), function(x) x$n, 1e-4)
  expect_same(both(lm(mpg ~ wt, cars)), function(x) {
    with(list(s = summary(x)), list(s$r.squared, s$fstatistic, coef(s), x$df.residual))
  })
})

test_that("a linear model answers R's generics", {
  fits <- both(lm(mpg ~ cyl * wt + log(hp), cars, weights = w))
  new <- cars[c(1, 5, 9), ]
  expect_same(fits, function(x) {
    predict(x, new, interval = "confidence", level = 0.9, se.fit = TRUE)
  })
  expect_same(fits, function(x) residuals(x, "pearson"))
  expect_same(fits, function(x) coef(update(x, . ~ . - cyl:wt, subset = hp > 70, weights = NULL)))
  expect_same(fits, model.matrix, ignore_attr = TRUE)
  expect_same(fits, formula, ignore_attr = TRUE)
  as_table <- function(f) function(x) as.matrix(f(x))
  expect_same(fits, as_table(anova))
  expect_same(fits, as_table(function(x) drop1(x, test = "F")))
  expect_same(fits, as_table(function(x) anova(update(x, . ~ wt), update(x, . ~ wt + cyl), x)))
  expect_refusal(anova(fits$ours, quietly(update(fits$ours, . ~ wt, weights = hp))), "...", "alone")
  expect_refusal(anova(fits$ours, quietly(update(fits$ours, . ~ cyl))), "...", "same rows")
  expect_refusal(anova(fits$ours, test = "Chisq"), "test")
  columns <- c(".fitted", ".resid", ".hat", ".cooksd", ".std.resid")
  expect_same(
    both(lm(mpg ~ wt, cars)),
    function(x) as.list(broom::augment(x)[columns]),
    ignore_attr = TRUE
  )
})

test_that("a generalized linear model does", {
  fits <- both(glm(cbind(carb, 9 - carb) ~ cyl + qsec, binomial, cars))
  expect_same(fits, function(x) predict(x, cars[1:3, ], se.fit = TRUE)[1:2], 1e-5)
  expect_same(fits, function(x) predict(x, type = "response"))
  for (type in c("deviance", "pearson", "working", "response")) {
    expect_same(fits, function(x) residuals(x, type))
  }
  expect_same(
    fits,
    function(x) as.list(anova(x, test = "Chisq")[c("Deviance", "Resid. Dev", "Pr(>Chi)")]),
    1e-5
  )
  expect_same(fits, function(x) as.matrix(drop1(x, test = "LRT")), 1e-5)
  expect_same(both(glm(factor(am) ~ hp, binomial, cars)), function(x) residuals(x, "pearson"), 1e-5)
})

test_that("mixed models do", {
  sleep <- lme4::sleepstudy
  fits <- both(lme4::lmer(Reaction ~ Days + (Days | Subject), sleep, REML = TRUE))
  expect_same(fits, nlme::fixef)
  expect_same(fits, function(x) as.matrix(nlme::ranef(x)$Subject), 1e-3)
  expect_same(fits, function(x) as.data.frame(nlme::VarCorr(x)), 1e-3)
  for (f in c(fitted, residuals, function(x) predict(x, re.form = NA))) {
    expect_same(fits, f, 1e-3)
  }
  smaller <- function(x) suppressMessages(anova(update(x, . ~ Days + (1 | Subject)), x))$Chisq
  expect_same(fits, smaller, 1e-4)
  expect_same(fits, function(x) drop1(x, test = "Chisq")$LRT, 1e-4)
  rows <- generics::tidy(fits$ours, effects = "ran_pars")
  expect_equal(
    rows$term,
    c("sd__(Intercept)", "sd__Days", "cor__(Intercept).Days", "sd__Observation")
  )
  expect_equal(nrow(generics::tidy(fits$ours, effects = c("fixed", "ran_vals"))), 38)
  expect_refusal(generics::tidy(fits$ours, scales = "vcov"), "scales")

  herds <- both(lme4::glmer(
    cbind(incidence, size - incidence) ~ period + (1 | herd),
    lme4::cbpp,
    binomial,
    nAGQ = 1
  ))
  for (f in c(predict, residuals)) {
    expect_same(herds, f, 5e-3)
  }
})

test_that("survival models and curves do", {
  Surv <- survival::Surv
  lung <- survival::lung
  cox <- both(survival::coxph(Surv(time, status) ~ age + factor(sex) + ph.ecog, lung))
  expect_same(cox, function(x) summary(x, conf.int = 0.9)$conf.int)
  expect_same(cox, function(x) predict(x, lung[1:4, ], se.fit = TRUE))
  expect_same(cox, function(x) residuals(x, "deviance"))
  expect_same(cox, function(x) drop1(update(x, . ~ . - ph.ecog), test = "Chisq")$LRT)
  weibull <- both(survival::survreg(Surv(time, status) ~ age, lung))
  expect_same(weibull, function(x) predict(x, lung[1:4, ]))
  expect_same(weibull, function(x) {
    unname(predict(x, lung[1:4, ], type = "quantile", p = c(0.2, 0.5)))
  })
  curves <- both(survival::survfit(Surv(time, status) ~ sex, lung))
  parts <- function(s) list(s$time, s$n.risk, s$surv, s$lower, s$std.err)
  expect_same(curves, function(x) parts(summary(x, times = c(100, 365))))
  expect_same(curves, function(x) parts(summary(x)))
  expect_refusal(summary(curves$ours, scale = 365), "scale")
})

test_that("models of grades and categories do", {
  wine <- ordinal::wine
  fits <- both(ordinal::clm(rating ~ temp + contact, data = wine))
  expect_same(fits, function(x) predict(x, wine[1:5, c("temp", "contact")])$fit, ignore_attr = TRUE)
  expect_same(fits, fitted, ignore_attr = TRUE)
  expect_same(fits, function(x) predict(x, type = "class")$fit)
  native <- nnet::multinom(cyl ~ qsec, cars, trace = FALSE, reltol = 1e-14)
  expect_equal(quietly(predict(server()$multinom(cyl ~ qsec, cars), cars)), predict(native, cars))
})

test_that("emmeans takes a fit", {
  means <- function(spec, ...) {
    function(x) as.data.frame(summary(suppressMessages(emmeans::emmeans(x, spec, ...))))
  }
  numbers <- function(f) function(x) unname(as.matrix(Filter(is.numeric, f(x))))
  pairs <- function(name) {
    function(x) as.data.frame(summary(graphics::pairs(emmeans::emmeans(x, name))))
  }
  expect_same(
    both(lm(log(mpg) ~ cyl + poly(hp, 2), cars)),
    numbers(means("cyl", type = "response"))
  )
  expect_same(both(lm(mpg ~ cyl * factor(gear), cars)), numbers(means(~ cyl | gear)))
  expect_same(
    both(glm(carb ~ cyl + offset(log(gear)), poisson, cars)),
    numbers(means("cyl", type = "response")),
    1e-5
  )
  expect_same(
    both(ordinal::clm(rating ~ temp + contact, data = ordinal::wine)),
    numbers(means("temp")),
    1e-5
  )
  spaced <- quietly(server()$clm(rating ~ temp, ordinal::wine, threshold = "equidistant"))
  expect_error(means("temp")(spaced), "free thresholds")
  lung <- transform(survival::lung, sex = factor(sex))
  expect_same(
    both(survival::coxph(survival::Surv(time, status) ~ sex + age, lung)),
    numbers(pairs("sex")),
    1e-5
  )

  # With few clusters, it gives the server's corrected intervals and not those of the covariance.
  for (fit in quietly(list(
    server()$lm(mpg ~ cyl + hp, cars, cluster = carb, emmeans = "~ cyl"),
    server()$lmer(mpg ~ cyl + hp + (1 | carb), cars, emmeans = "~ cyl")
  ))) {
    found <- quietly(means("cyl")(fit))
    expect_equal(c(found$lower.CL, found$df), c(fit$marginal_means$conf_low, fit$marginal_means$df))
  }
})

test_that("a labelled column gives the model that its file gives from the shell", {
  labelled <- function(codes, ...) haven::labelled_spss(codes, c(...), na_values = 9)
  data <- data.frame(
    y = cars$mpg,
    stage = labelled(replace(cars$gear, 1, 9), III = 5, II = 4, I = 3, unknown = 9),
    dose = labelled(cars$carb, least = 1),
    ill = labelled(2 - cars$am, ill = 1, well = 2)
  )
  path <- withr::local_tempfile(fileext = ".sav")
  haven::write_sav(data, path)
  shell <- processx::run(
    "radstat",
    env = outside_r,
    c(
      "lm",
      path,
      "--formula",
      "y ~ stage + dose",
      "--json",
      "--server",
      attr(server(), "address")
    )
  )
  expected <- jsonlite::fromJSON(shell$stdout)$coefficients
  for (table in list(data, haven::read_sav(path))) {
    expect_equal(
      coef(quietly(server()$lm(y ~ stage + dose, table))),
      stats::setNames(expected$estimate, expected$term)
    )
  }
  expect_named(
    coef(quietly(server()$lm(y ~ I(stage > 3), data))),
    c("(Intercept)", "I(stage > 3)TRUE")
  )
  expect_refusal(server()$glm(ill ~ y, binomial, data), "positive")
  expect_equal(
    quietly(server()$roc(data, ill, stage, positive = "ill"))$auc$estimate,
    pROC::auc(cars$am[-1], cars$gear[-1], quiet = TRUE)[1]
  )
  data$stage <- haven::labelled(replace(cars$gear, 1, 9), c(I = 3, II = 4, III = 5, unknown = 9))
  expect_refusal(server()$roc(data, ill, stage, positive = "ill"), "data", "unknown")
})

test_that("contrasts are chosen in each of R's ways", {
  cars$box <- c("manual", "Auto")[2 - cars$am]
  new <- cars[c(1, 5, 27), ]
  predicted <- function(fit) suppressWarnings(predict(fit, new))
  check <- function(fits) {
    for (f in c(coef, predicted, model.matrix)) {
      expect_same(fits, f, ignore_attr = "offset")
    }
  }
  own <- cbind(small = c(2, -1, -1) / 3, large = c(0, -1, 1))
  check(both(lm(mpg ~ C(cyl, helmert) + C(factor(gear), own, 1), cars)))
  check(both(lm(mpg ~ cyl * box, cars, contrasts = list(cyl = own, box = contr.sum))))
  expect_refusal(server()$lm(mpg ~ wt, cars, contrasts = list(cyl = "contr.sum")), "contrasts")

  contrasts(cars$cyl) <- contr.treatment(3, base = 2)
  check(both(lm(mpg ~ ., cars[c("mpg", "cyl", "hp")])))

  before <- options(contrasts = c("contr.sum", "contr.poly"))
  fits <- both(glm(mpg ~ factor(gear) + box + cyl + I(hp > 100), gaussian, cars))
  options(before)
  check(fits)
  expect_match(fits$ours$info$r_call, "contr.sum")
  robust <- quietly(server()$lm(mpg ~ cyl, cars, contrasts = list(cyl = "contr.sum"), vcov = "hc3"))
  means <- summary(emmeans::emmeans(robust, ~cyl))$emmean
  expect_equal(means, c(tapply(cars$mpg, cars$cyl, mean)), ignore_attr = TRUE)
})

test_that("Pair() gives a paired test", {
  expect_same(both(t.test(Pair(drat, wt) ~ 1, data = cars)), function(test) test$p.value)
})

test_that("R's families and glm.nb give R's fits", {
  skip_if_not_installed("MASS")
  pearson <- function(fit) residuals(fit, "pearson")
  for (family in list(MASS::negative.binomial(2.123456), quasi("log", "mu^2"), inverse.gaussian())) {
    fits <- both(glm(hp ~ cyl, family, cars))
    for (f in c(coef, vcov, pearson)) {
      expect_same(fits, f)
    }
  }
  fits <- list(
    ours = quietly(server()$glm.nb(hp ~ cyl + qsec, cars, link = log)),
    native = MASS::glm.nb(hp ~ cyl + qsec, cars)
  )
  expect_same(fits, function(fit) c(fit$theta, fit$SE.theta, AIC(fit)), 1e-4)
  expect_same(fits, function(fit) suppressWarnings(anova(fit))$Deviance, 1e-4)
  expect_equal(coef(quietly(update(fits$ours, . ~ cyl))), coef(MASS::glm.nb(hp ~ cyl, cars)))
})

test_that("several outcomes and error strata give R's numbers", {
  fits <- both(lm(cbind(mpg, hp) ~ wt + cyl, cars))
  for (f in c(coef, vcov, sigma, deviance, fitted, residuals, confint)) {
    expect_same(fits, f)
  }
  fits <- both(aov(yield ~ N * P + K + Error(block), npk))
  within <- summary(fits$native)[["Error: Within"]][[1]]
  expect_equal(subset(fits$ours$terms, group == "Within")$p_value, within$`Pr(>F)`)
})

test_that("tests take R's formulas, vectors and gaps", {
  p_value <- function(test) test$p.value
  expect_same(both(cor.test(~ mpg + log(hp), data = cars)), p_value)
  expect_refusal(server()$cor.test(~ mpg + hp + wt, data = cars), "formula")
  long <- data.frame(y = cars$qsec[1:24], g = gl(3, 1, 24), id = gl(8, 3))
  expect_same(both(friedman.test(y ~ g | id, data = long)), p_value)
  expect_same(both(friedman.test(long$y, long$g, long$id)), p_value)
  expect_same(both(t.test(mpg ~ am, cars, alternative = "l")), function(test) test$alternative)
  counts <- both(chisq.test(cars$cyl, cars$am))
  expect_same(counts, function(test) c(test$residuals))
  p <- c(0.01, NA, 0.04, 0.03)
  expect_equal(quietly(server()$p.adjust(p, "BH"))$p, p.adjust(p, "BH"))
  curves <- suppressMessages(both(pROC::roc(am ~ mpg, cars, direction = ">")))
  expect_equal(curves$ours$auc$estimate, c(curves$native$auc))
})

test_that("models take R's other shapes of formula and table", {
  x <- 1:5
  expect_same(both(lm(c(2, 1, 4, 9, 7) ~ x)), coef)
  expect_same(both(lm(terms(mpg ~ wt * hp), cars, x = TRUE, qr = TRUE)), coef)
  expect_refusal(server()$lm(terms(mpg ~ wt:hp + am, keep.order = TRUE), cars), "formula")
  expect_same(both(glm(Freq ~ cyl + am, poisson, table(cars[c("cyl", "am")]))), coef)
  fit <- quietly(server()$lmer(mpg ~ qsec + diag(drat | carb), cars))
  plain <- quietly(server()$lmer(mpg ~ qsec + (drat || carb), cars))
  expect_equal(fitted(fit), fitted(plain))
  expect_refusal(server()$lmer(mpg ~ cs(drat | carb), cars), "formula", "covariance")
})

test_that("a fit has R's names for its parts", {
  fits <- both(glm(cbind(gear, carb) ~ wt + I(2 * wt), binomial, cars, na.action = na.exclude))
  expect_same(fits, function(x) list(x$rank, x$family$link, dim(x$model), unname(weights(x))))
  expect_same(fits, function(x) vcov(x, complete = FALSE))
  expect_same(both(glm(am ~ hp, binomial, cars)), function(x) x$linear.predictors)
  expect_same(both(lm(mpg ~ wt, cars)), function(x) list(summary(x)$df, weights(x)))
  expect_refusal(model.frame(fits$ours, data = cars[1:3, ]), "data")
})

test_that("survival results have them too", {
  Surv <- survival::Surv
  for (formula in c(Surv(qsec, am) ~ vs, Surv(qsec, am) ~ 1)) {
    curves <- both(survival::survfit(formula, cars))
    expect_same(curves, function(x) list(x$n, x$time, x$n.risk, x$surv, x$strata, x$lower))
    expect_same(curves, function(x) x$std.err[x$surv > 0])
    expect_same(curves, function(x) quantile(x, c(0.1, 0.3)))
    expect_same(curves, function(x) rbind(summary(x)$table)[, c("events", "median", "0.95LCL")])
  }
  expect_same(both(survival::survdiff(Surv(qsec, am) ~ vs, cars)), function(x) c(x$obs, x$exp))
  expect_same(both(survival::survreg(Surv(qsec, am) ~ hp, cars)), function(x) x$scale)
  cox <- both(survival::coxph(Surv(qsec, am) ~ hp + drat, cars))
  expect_same(cox, function(x) summary(x)[c("coefficients", "logtest", "sctest", "concordance")])
  robust <- both(survival::coxph(Surv(qsec, am) ~ hp + drat, cars, cluster = carb))
  expect_same(robust, function(x) coef(summary(x))[, -3])
})

test_that("aov without strata answers as a linear model", {
  fits <- both(aov(mpg ~ cyl, cars, subset = hp > 60))
  for (f in c(coef, confint, fitted, residuals, predict, function(x) anova(x)$`Pr(>F)`)) {
    expect_same(fits, f)
  }
  expect_same(fits, function(x) summary(emmeans::emmeans(x, ~cyl))$SE)
  expect_equal(
    quietly(TukeyHSD(fits$ours, "cyl", conf.level = 0.9))$differences$conf_low,
    unname(TukeyHSD(fits$native, "cyl", conf.level = 0.9)$cyl[, "lwr"]),
    tolerance = 1e-6
  )
  expect_refusal(residuals(quietly(server()$aov(yield ~ N + Error(block), npk))), "object")
})
