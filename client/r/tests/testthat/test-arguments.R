test_that("a long formula with odd names gives R's fit", {
  withr::local_seed(1)
  names <- c(paste("a rather long name", 1:40), "back`tick", "line\nbreak", "if")
  data <- stats::setNames(data.frame(matrix(rnorm(80 * 44), 80)), c("y", names))
  terms <- Reduce(function(left, name) call("+", left, name), lapply(names, as.name))
  formula <- stats::as.formula(call("~", quote(y), terms))
  expect_gt(length(deparse(formula, width.cutoff = 500)), 1)
  expect_equal(coef(quietly(server()$lm(data, formula = formula))), coef(lm(formula, data)))
})

test_that("a number put into a formula keeps all its digits", {
  cut <- 0.1 + 0.2
  data <- data.frame(y = c(1, 2, 4, 8), x = c(0.1, 0.3, cut, 1))
  formula <- eval(bquote(y ~ I(x >= .(cut))))
  expect_equal(unname(coef(quietly(server()$lm(data, formula = formula)))), c(1.5, 4.5))
})

test_that("a formula given as text is never evaluated", {
  path <- withr::local_tempfile()
  text <- sprintf("mpg ~ file.create(%s)", deparse(path))
  expect_refusal(server()$lm(mtcars, formula = text), "formula")
  expect_false(file.exists(path))
})

test_that("R's own spellings are understood", {
  con <- server()
  expect_equal(
    con$t_test(mtcars, formula = mpg ~ am, alternative = "two.sided")$p_value,
    t.test(mpg ~ am, mtcars)$p.value
  )
  for (family in list(binomial, binomial("probit"))) {
    fit <- quietly(con$glm(mtcars, formula = am ~ mpg, family = family))
    expect_equal(coef(fit), coef(glm(am ~ mpg, family, mtcars)), tolerance = 1e-5)
  }
  expect_refusal(con$glm(mtcars, formula = am ~ mpg, family = binomial(), link = "probit"), "link")
})

test_that("a matrix of counts is never read transposed", {
  counts <- matrix(c(10, 20, 30, 15, 5, 25), 2)
  expect_equal(unname(server()$chisq_test(counts = counts)$observed), counts)
  expect_refusal(server()$mcnemar_test(counts = counts[, 1:2]), "counts", "row by row")
})

test_that("a label may be a number, a logical or a level", {
  con <- server()
  data <- data.frame(score = c(1, 3, 2, 4, 5, 6), state = rep(c(0.5, 1e5), each = 3))
  area <- function(...) quietly(con$roc(truth = "state", ...))$auc$estimate
  expect_equal(area(data, positive = 1e5), 1)
  expect_equal(area(data, positive = 0.5), 0)
  expect_equal(area(transform(data, state = state > 1), positive = FALSE), 0)
  expect_equal(area(transform(data, state = gl(2, 3, 6, c("2", "1"))), positive = factor("1")), 1)
})

test_that("an argument of the wrong kind is refused before anything is sent", {
  con <- server()
  expect_refusal(con$lm(mtcars), "formula", "required")
  expect_refusal(con$lm(mtcars, formula = mpg ~ wt, weights = 1:3), "data", "32 rows")
  expect_refusal(con$lm(mtcars, formula = mpg ~ wt, singular.ok = FALSE), "singular.ok")
  expect_refusal(
    con$lm(mtcars, mpg ~ wt, conf_level = 0.9, conf.level = 0.8),
    "conf_level",
    "twice"
  )
  expect_refusal(con$lm(mtcars, formula = mpg ~ wt, conf_level = "0.9"), "conf_level")
  expect_refusal(con$lm(mtcars, formula = mpg ~ wt, conf_level = c(0.9, 0.95)), "conf_level")
  expect_refusal(con$lm(mtcars, formula = mpg ~ wt, diagnostics = NA), "diagnostics")
  expect_refusal(con$lm(mtcars, formula = mpg ~ wt, vcov = "hc9"), "vcov", "hc3")
  expect_refusal(con$lm(mtcars, formula = mpg ~ wt, timeout = 0), "timeout")
  for (seed in c(-1, 0.5, 2^32)) {
    expect_refusal(con$chisq_test(counts = 1:2, seed = seed), "seed")
  }
  expect_error(con$cox, "no analysis `cox`")
})

test_that("zero, FALSE and the largest seed all arrive", {
  con <- server()
  counts <- matrix(c(12, 5, 7, 9), 2)
  expect_equal(
    con$chisq_test(counts = counts, correct = FALSE)$p_value,
    chisq.test(counts, correct = FALSE)$p.value
  )
  for (seed in c(0, 2^32 - 1)) {
    expect_equal(
      con$chisq_test(counts = counts, simulate_p_value = TRUE, seed = seed)$info$seed,
      seed
    )
  }
})

test_that("there is a function and a help page for every RPC, and nothing is masked", {
  expect_setequal(names(server()), names(rpcs))
  defaults <- c("base", "graphics", "grDevices", "methods", "stats", "utils")
  taken <- unlist(lapply(defaults, getNamespaceExports))
  expect_length(intersect(getNamespaceExports("radstat"), taken), 0)
  for (name in names(rpcs)) {
    expect_length(utils::help(paste0("radstat_", name), "radstat"), 1)
  }
})
