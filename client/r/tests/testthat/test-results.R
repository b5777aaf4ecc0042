fit <- function(...) quietly(server()$lm(mtcars, formula = mpg ~ wt, ...))

test_that("what is unset is NA, and a zero stays a zero", {
  data <- data.frame(y = c(-1, 1, -2, 2), one = c(2, NA, NA, NA))
  summaries <- quietly(server()$describe(data, columns = c("y", "one")))$summaries
  expect_identical(summaries$mean, c(0, 2))
  expect_identical(summaries$sd[2], NA_real_)
  expect_identical(summaries$n_missing, c(0, 3))

  result <- fit()
  expect_identical(result$info$seed, NA_real_)
  expect_identical(result$info$converged, NA)
  expect_null(result$comparison)
  expect_identical(result$contrasts, result$coefficients[0, ])
})

test_that("an interval is given at the level asked for", {
  expect_equal(confint(fit(conf_level = 0.9)), confint(lm(mpg ~ wt, mtcars), level = 0.9))
  expect_equal(rownames(confint(fit(), "wt", level = 0.95)), "wt")
  expect_equal(confint(fit(), level = 0.9), confint(fit(conf_level = 0.9)))
  expect_refusal(confint(fit(), method = "boot"), "method")
  expect_refusal(logLik(fit(), REML = TRUE), "REML")
  expect_equal(generics::tidy(fit(), conf.level = 0.9), generics::tidy(fit(conf_level = 0.9)))
  one_sided <- server()$t_test(mtcars, x = "mpg", alternative = "greater")
  expect_equal(colnames(confint(one_sided)), c("5 %", "100 %"))
})

test_that("a generic that does not apply says so", {
  result <- server()$shapiro_test(mtcars, x = "mpg")
  for (generic in c(coef, vcov, confint, logLik, sigma, deviance, df.residual, fitted, residuals)) {
    expect_error(generic(result), "`shapiro_test` has no", class = "radstat_error")
  }
})

test_that("residuals and their summaries are R's, for the rows that were used", {
  data <- transform(mtcars, wt = replace(wt, 2, NA))
  rownames(data) <- NULL
  same <- function(ours, native, ...) {
    for (generic in c(...)) {
      expect_equal(generic(quietly(ours)), generic(native), tolerance = 1e-6)
    }
  }
  con <- server()
  same(
    con$lm(data, mpg ~ wt, weights = "hp", diagnostics = TRUE),
    lm(mpg ~ wt, data, weights = hp),
    residuals,
    fitted,
    sigma,
    deviance,
    df.residual
  )
  same(
    con$glm(data, am ~ wt, family = binomial, diagnostics = TRUE),
    glm(am ~ wt, binomial, data),
    residuals,
    fitted,
    deviance,
    df.residual
  )
  formula <- survival::Surv(mpg, am) ~ wt
  same(con$coxph(data, formula, residuals = TRUE), survival::coxph(formula, data), residuals)
  expect_equal(residuals(fit()), residuals(lm(mpg ~ wt, mtcars)))
  expect_refusal(residuals(fit(), type = "partial"), "type")
})

test_that("tidy and glance give broom's columns", {
  native <- lm(mpg ~ wt, mtcars)
  theirs <- as.data.frame(broom::tidy(native, conf.int = TRUE))
  expect_equal(broom::tidy(fit())[names(theirs)], theirs)
  theirs <- as.data.frame(broom::glance(native))
  theirs$deviance <- NULL
  expect_equal(broom::glance(fit())[names(theirs)], theirs, ignore_attr = TRUE)

  logistic <- quietly(server()$glm(mtcars, formula = am ~ mpg, family = "binomial"))
  columns <- c("estimate", "conf.low", "conf.high")
  expect_equal(
    broom::tidy(logistic, exponentiate = TRUE)[2, columns],
    utils::tail(broom::tidy(logistic, part = "ratios")[columns], 1),
    ignore_attr = TRUE
  )
  expect_refusal(broom::tidy(logistic, part = "ratios", exponentiate = TRUE), "exponentiate")
})

test_that("a curve becomes a row for each point", {
  data <- data.frame(time = 1:5, died = 1, arm = c("a", "a", "b", "b", "b"))
  result <- quietly(server()$survfit(data, formula = Surv(time, died) ~ arm))
  expect_equal(result$curves$surv[[1]], c(0.5, 0))
  points <- as.data.frame(result, part = "curves")
  expect_equal(points$surv, c(1 / 2, 0, 2 / 3, 1 / 3, 0))
  expect_equal(points$median_estimate, c(1.5, 1.5, 4, 4, 4))
  expect_refusal(as.data.frame(result, part = "curve"), "part", "curves")
})

test_that("the report shows the titled parts", {
  report <- utils::capture.output(print(fit()))
  expect_match(report, "^n = 32, 0 dropped; 95% intervals$", all = FALSE)
  expect_match(report, "^  wt +-5.344 +0.5591 +-9.559 +30 +1.294e-10 +-6.486 +-4.203$", all = FALSE)
  expect_match(report, "^  F = 91.38, df 1 and 30, p = 1.294e-10$", all = FALSE)
  expect_output(print(summary(fit())), "summary(lm(mpg ~ wt, data = data))", fixed = TRUE)
})

test_that("the server's warnings are R's", {
  data <- transform(mtcars, wt = replace(wt, 1, NA))
  caught <- expect_warning(
    result <- server()$lm(data, formula = mpg ~ wt),
    class = "radstat_warning"
  )
  expect_equal(caught$code, result$info$warnings$code)
  expect_s3_class(caught, paste0("radstat_warning_", caught$code))
  expect_equal(conditionMessage(caught), result$info$warnings$message)
})

test_that("a refusal is a condition with its field, its text and the request's ID", {
  name <- "100%s \u00e5 {stop()}"
  error <- expect_error(server()$shapiro_test(mtcars, x = name), class = "radstat_invalid_argument")
  expect_s3_class(error, "radstat_error")
  expect_match(conditionMessage(error), name, fixed = TRUE)
  expect_equal(error$field, "x")
  expect_match(error$request_id, "^[[:alnum:]-]+$")
})

test_that("a label cannot steer the terminal", {
  data <- data.frame(y = c(1, 3, 2, 5), g = c("\033[2Ja", "\u009b2J\u0161"))
  report <- utils::capture.output(print(summary(quietly(server()$lm(data, formula = y ~ g)))))
  expect_false(any(utf8ToInt(paste(report, collapse = "")) %in% c(1:31, 127:159)))
})

test_that("base64 is read with or without its padding", {
  for (n in 1:7) {
    bytes <- as.raw(c(255, 0, 254, 62, 63, 128, 1))[seq_len(n)]
    padded <- jsonlite::base64_enc(bytes)
    expect_identical(from_base64(padded), bytes)
    expect_identical(from_base64(sub("=+$", "", padded)), bytes)
  }
})

test_that("a result names its call, and says why rows were dropped", {
  result <- quietly(server()$t_test(data.frame(x = c(1, 2, 4, NA)), x = "x"))
  expect_match(attr(result, "request_id"), "^[0-9a-f]{32}$")
  expect_equal(result$info$dropped, data.frame(code = "missing_values", n = 1))
  expect_false(result$info$failed)
})

test_that("the server gives its version and limits", {
  found <- server_info(server())
  expect_identical(found$version, server()$p_adjust(p = 0.1)$info$version)
  expect_equal(found$max_rows, 1e7)
})
