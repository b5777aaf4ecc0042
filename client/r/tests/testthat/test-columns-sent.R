# The cases that the Python and TypeScript clients' tests run too.

test_that("the columns sent are those of the shared cases, in any locale", {
  lines <- readLines(checkout("tests", "client", "columns_sent.jsonl"))
  cases <- lapply(lines, jsonlite::parse_json, simplifyVector = TRUE)
  for (locale in c("C.UTF-8", "C")) {
    withr::local_locale(c(LC_CTYPE = locale))
    for (case in cases) {
      type <- paste0(case$rpc, "Request")
      data <- stats::setNames(as.list(seq_along(case$headers)), case$headers)
      request <- decode_message(encode_request(type, c(list(data = data), case$request)), type)
      sent <- request$data$columns$name
      expect_equal(sent, as.character(case$sent), label = paste(case$about, "in", locale))
    }
  }
})

test_that("the R code of a result runs on a table whose names are spelt otherwise", {
  data <- data.frame(MPG = mtcars$mpg, `Wt ` = mtcars$wt, check.names = FALSE)
  result <- quietly(server()$lm(data, formula = mpg ~ wt))
  expect_equal(result$coefficients$term, c("(Intercept)", "wt"))
  native <- eval(str2expression(result$info$r_call), list2env(list(data = data)))
  expect_equal(result$coefficients$estimate, unname(coef(native)[, "Estimate"]))
})
