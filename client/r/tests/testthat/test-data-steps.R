cohort <- data.frame(
  y = sin(1:40) + 1:40 / 10,
  age = 30 + (1:40 * 7) %% 50,
  site = factor(rep(c("C", "A", "B", "B"), 10)),
  entry = as.Date("2020-01-01") + 3 * (1:40),
  last = as.Date("2022-01-01") + (1:40)^2
)

test_that("the R code of a result makes the same columns and keeps the same rows", {
  steps <- list(
    years = ~ (last - entry) / 365.25,
    `log days` = ~ log(last - entry),
    z = ~ scale(age),
    wait = "as.Date(last) - as.Date(entry)",
    band = ~ ifelse(years > 2.5, "long", "short")
  )
  for (formula in c(y ~ years + site, y ~ `log days` + band, y ~ z + log(wait))) {
    result <- server()$lm(cohort, formula, derive = steps, subset = ~ site != "A" & years < 5)
    native <- eval(str2expression(result$info$r_call), list2env(list(data = cohort)))
    expect_equal(result$coefficients$estimate, unname(coef(native)[, "Estimate"]))
  }
  expect_output(print(result), "Derived: years = .*Subset: site")
})

test_that("labels come from a column's attributes, or are declared", {
  data <- cohort
  attributes(data$age) <- list(label = "Age", units = "years")
  attr(data$y, "labels") <- c(none = 0)
  data <- label_columns(data, labels = c(old = "Over 60"))
  values <- list(data = data, formula = y ~ age + old, derive = c(old = "age > 60"))
  sent <- decode_message(encode_request("LmRequest", values), "LmRequest")$data
  shown <- unlist(lapply(list(sent$columns, sent$derived_labels), function(x) {
    paste0(x$label, x$unit)
  }))
  expect_equal(shown, c("", "Ageyears", "Over 60"))
})
