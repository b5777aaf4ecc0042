# The Dataset that a call would send, as plain lists.
sent <- function(name, ...) {
  type <- rpcs[[name]]$request
  request <- decode_message(encode_request(type, list(...)), type)
  columns <- request$data$columns
  list(columns = split(columns, in_order(columns$name)), unsent = request$data$unsent)
}

cohort <- data.frame(
  name = "Doe",
  y = c(1.5, 2, 4, 3, 7, 5),
  x = 1:6,
  `dose (mGy)` = c(3, 1, 4, 1, 5, 9),
  log = 0,
  check.names = FALSE
)

test_that("only the columns that a call uses are sent", {
  request <- sent("lm", data = cohort, formula = y ~ log(`dose (mGy)`), weights = "x")
  expect_named(request$columns, c("y", "x", "dose (mGy)"))
  expect_equal(request$unsent, c("name", "log"))
  expect_named(sent("lm", data = cohort, formula = 'y ~ I(x == "name")')$columns, c("y", "x"))
  expect_named(sent("lm", data = cohort, formula = y ~ x, reduced = ~ . - x)$columns, c("y", "x"))
  expect_named(sent("lm", data = cohort, formula = y ~ .)$columns, names(cohort))

  reads <- data.frame(Truth = 1, score = 1, rating = 1, name = "Doe")
  expect_named(sent("roc", data = reads, score = "rating")$columns, c("Truth", "rating"))
})

test_that("an NA of every type arrives as missing", {
  data <- data.frame(
    int = c(1L, NA, 3L),
    real = c(NA, 2, NaN),
    flag = c(TRUE, FALSE, NA),
    text = c("NA", NA, "b"),
    level = factor(c(NA, "u", "v")),
    day = as.Date(c("2024-03-01", NA, "2023-12-31"))
  )
  result <- quietly(server()$describe(data, columns = names(data)))
  expect_equal(result$summaries$mean, c(2, 2))
  expect_equal(result$summaries$n_missing, c(1, 2))
  expect_equal(
    result$categories$level,
    c("FALSE", "TRUE", "b", "NA", "u", "v", "2023-12-31", "2024-03-01")
  )
  expect_equal(
    unique(result$categories[c("count", "n_missing")]),
    data.frame(count = 1, n_missing = 1)
  )
})

test_that("SPSS's codes for a missing value are missing, without haven", {
  data <- list(
    x = structure(
      c(1, 3, 9, -2, NA),
      na_values = 9,
      na_range = c(-Inf, 0),
      class = c("haven_labelled_spss", "haven_labelled")
    )
  )
  summary <- quietly(server()$describe(data, columns = "x"))$summaries
  expect_equal(c(summary$mean, summary$n_missing), c(2, 3))
})

test_that("a factor keeps its order and its unused levels", {
  scale <- c("poor", "fair", "good", "best")
  data <- data.frame(grade = ordered(c("good", "poor", "good", "best"), scale))
  result <- quietly(server()$ordinal_summary(data, formula = grade ~ 1))
  expect_equal(result$counts[1, ], c(poor = 1, fair = 0, good = 2, best = 1))

  data <- transform(cohort, g = addNA(factor(c("b", "a", NA), c("b", "a"))), o = ordered(x %/% 3))
  expect_equal(coef(quietly(server()$lm(data, formula = y ~ g + o))), coef(lm(y ~ g + o, data)))
})

test_that("text in any declared encoding comes back as it went", {
  sites <- c("Malm\u00f6", "\u6771\u4eac")
  data <- data.frame(y = cohort$y, site = c(iconv(sites[1], "UTF-8", "latin1"), sites[2], sites[1]))
  names(data)[2] <- "st\u00e4lle"
  result <- server()$describe(data, columns = "y", by = names(data)[2])
  expect_identical(result$summaries$group, sites)
  expect_equal(result$summaries$n, c(4, 2))
  expect_identical(result$info$columns$column[2], names(data)[2])

  data[[2]][1] <- rawToChar(as.raw(c(0x4d, 0xf6)))
  expect_refusal(server()$describe(data, columns = names(data)[2]), "data", "encoding")
})

test_that("dates, times and spans enter a model as they enter R's", {
  data <- transform(
    cohort,
    day = as.Date("2024-01-01") + x^2,
    span = as.difftime(c(3, 1, 4, 1, 5, 9), units = "weeks"),
    when = as.POSIXct("2024-01-01", "UTC") + 1e7 * c(2, 7, 1, 8, 2, 8),
    centred = scale(x)
  )
  for (formula in c(y ~ day + span, y ~ when + centred)) {
    expect_equal(coef(quietly(server()$lm(data, formula = formula))), coef(lm(formula, data)))
  }
})

test_that("instants and long identifiers stay distinct", {
  twice_half_past_two <- as.POSIXct("2023-10-29 00:30", "UTC") + c(0, 3600)
  attr(twice_half_past_two, "tzone") <- "Europe/Stockholm"
  data <- data.frame(
    when = twice_half_past_two,
    id = bit64::as.integer64(c("9007199254740992", "9007199254740993")),
    small = bit64::as.integer64(c(4, NA))
  )
  result <- quietly(server()$describe(data, columns = names(data)))
  expect_equal(result$categories$count, rep(1, 4))
  expect_equal(result$categories$level[1:2], paste("2023-10-29 02:30:00", c("+02:00", "+01:00")))
  expect_equal(result$summaries$mean, 4)
})

test_that("a tibble and a list are tables too", {
  expected <- coef(lm(y ~ x, cohort))
  nested <- tibble::tibble(cohort, unused = as.list(1:6))
  expect_equal(coef(quietly(server()$lm(nested, formula = y ~ x))), expected)
  expect_equal(coef(quietly(server()$lm(as.list(cohort), formula = y ~ x))), expected)
})

test_that("what cannot arrive intact is refused", {
  con <- server()
  expect_refusal(con$lm(as.matrix(cohort), formula = y ~ x), "data", "not a table")
  data <- data.frame(cohort[2:3], list = I(as.list(1:6)), wide = I(diag(6)), g = gl(3, 2))
  expect_refusal(con$lm(data, formula = y ~ list), "data", "`list`")
  expect_refusal(con$lm(data, formula = "y ~ wide"), "data", "`wide`")
  contrasts(data$g) <- "contr.sum"
  expect_refusal(con$lm(data, formula = "y ~ g"), "data", "contrasts")
  expect_error(con$lm(data[0, ], formula = y ~ x), class = "radstat_invalid_argument")
  expect_error(con$lm(list(y = 1:4, x = 1:3), formula = y ~ x), "3 rows")
})

test_that("IDs are sent as serial numbers, and refused when they repeat", {
  data <- data.frame(
    truth = 0:1,
    score = 1:6,
    `Patient ID` = c("Doe", "Doe", "Roe", " ", NA, "Poe"),
    name = "Doe",
    check.names = FALSE
  )
  request <- sent("roc", data = data)
  expect_equal(request$unsent, "name")
  expect_equal(request$columns$`Patient ID`$doubles$values[[1]][-(4:5)], c(1, 1, 2, 5))
  expect_error(server()$roc(data), "'Patient ID' has 3 IDs in 4 rows")
  expect_equal(quietly(server()$roc(data, independent = TRUE))$info$n, 6)
})
