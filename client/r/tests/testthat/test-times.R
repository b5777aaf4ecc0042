# Dates and durations: against R itself, and through the R code that a result reports.

visits <- withr::with_seed(1, local({
  entry <- as.Date("2020-01-01") + sample(400, 30)
  seen <- as.POSIXct(format(entry), "Europe/Stockholm") + 3600 * sample(20, 30, TRUE)
  data.frame(
    y = rnorm(30), g = c("a", "b"), died = rbinom(30, 1, 0.7), entry, seen,
    last = entry + sample(20:300, 30), session = as.Date("2021-05-01") + c(0, 7, 14),
    # One short span is enough for R to count all of `left - seen` in minutes.
    left = seen + c(600, 86400 * runif(29, 1, 200)),
    mins = as.difftime(runif(30, 30, 200), units = "mins"),
    hours = as.difftime(runif(30, 1, 3), units = "hours")
  )
}))

reported <- function(result, ...) run_r_call(list(result = result, tables = list(...)))

test_that("a formula with times gives R's numbers, and so does the code reported", {
  # Ours, and the same as R must be told it.
  formulas <- list(
    "y ~ entry + mins + hours", "y ~ seen", "y ~ I(last - entry)", "y ~ factor(session)",
    'y ~ I(entry >= "2020-06-01") + I((last - entry)/365.25)', "y ~ I(entry - min(entry))",
    'y ~ I(pmin(last, "2021-01-01") - entry)', "y ~ splines::ns(entry, 2)", "y ~ scale(seen)",
    'y ~ difftime(left, seen, units = "weeks")', 'y ~ as.numeric(mins, units = "hours")',
    "y ~ I(mins > hours)", 'y ~ I(entry - as.Date("2020-01-01"))',
    "y ~ I(left > median(left))", 'y ~ relevel(factor(session), "2021-05-08")',
    c("y ~ I(left - seen)", 'y ~ difftime(left, seen, units = "days")'),
    c("log(left - seen) ~ mins", 'log(as.numeric(left - seen, units = "days")) ~ mins'),
    c("y ~ poly(last - entry, 2)", "y ~ poly(as.numeric(last - entry), 2)"),
    c("y ~ I(entry/365.25)", "y ~ I(as.numeric(entry)/365.25)"),
    c("y ~ I(ifelse(died, last, entry) - entry)", "y ~ I(died * as.numeric(last - entry))")
  )
  for (formula in formulas) {
    result <- quietly(server()$lm(visits, formula = formula[1]))
    ours <- unname(coef(result))
    expect_equal(ours, unname(coef(lm(formula[length(formula)], visits))), label = formula[1])
    in_r <- reported(result, data = visits)$last
    expect_equal(unname(coef(in_r)[, 1]), ours, label = formula[1])
  }
})

test_that("no code is reported where R would read the formula otherwise", {
  formulas <- c(
    'y ~ I(seen >= "2020-06-01")', "y ~ as.Date(seen)", "y ~ I(left - entry)",
    'y ~ pmin("2020-06-01", entry)', 'y ~ difftime(entry, "2020-06-01", units = "weeks")'
  )
  for (formula in formulas) {
    expect_equal(quietly(server()$lm(visits, formula = formula))$info$r_call, "")
  }
})

test_that("a difference of date-times is in days, whatever unit R would pick", {
  expect_equal(units(visits$left - visits$seen), "mins")
  result <- server()$survfit(visits, formula = Surv(left - seen, died) ~ 1)
  days <- as.numeric(visits$left - visits$seen, units = "days")
  fit <- survival::survfit(survival::Surv(days, visits$died) ~ 1)
  expect_equal(result$summary$median, unname(summary(fit)$table["median"]))
  expect_equal(reported(result, data = visits)$fit$time, fit$time)
  expect_output(print(result), "Time: left - seen in days")
})

test_that("durations in different units are compared in one", {
  result <- server()$t_test(visits, x = "mins", y = "hours", paired = TRUE)
  expected <- mean(as.numeric(visits$mins - visits$hours, units = "mins"))
  expect_equal(result$estimate, expected)
  expect_equal(unname(reported(result, data = visits)$last$estimate), expected)
  expect_refusal(server()$lm(visits, formula = y ~ I(mins + hours)), "formula", "one unit")

  in_hours <- list(mins = as.difftime(1.5, units = "hours"))
  predicted <- server()$lm(visits, formula = y ~ mins, newdata = in_hours)$predictions$estimate
  expect_equal(predicted, sum(coef(lm(y ~ mins, visits)) * c(1, 90)))
})

test_that("the code reported works for tests of durations, and for dates as groups", {
  ranks <- quietly(server()$wilcox_test(visits, formula = last - entry ~ g))
  expect_equal(reported(ranks, data = visits)$last$p.value, ranks$p_value)
  counts <- quietly(server()$chisq_test(visits, x = "session", y = "died"))
  expect_equal(reported(counts, data = visits)$last$p.value, counts$p_value)
})

test_that("a date-time is labelled by its own clock", {
  midnight <- as.POSIXlt(c("2024-07-01", NA, "2024-01-01"), "Europe/Stockholm")
  result <- server()$describe(list(day = midnight), columns = "day")
  expect_equal(result$categories$level, c("2024-01-01", "2024-07-01"))
  expect_equal(result$dates$n_missing, 1)
})
