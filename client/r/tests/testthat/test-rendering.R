bytes_of <- function(write, ...) {
  buffer <- rawConnection(raw(), "wb")
  on.exit(close(buffer))
  write(file = buffer, ...)
  rawConnectionValue(buffer)
}

test_that("a fit is plotted, and saved, from the rows that were sent", {
  fit <- quietly(server()$lm(mtcars, mpg ~ wt))
  expect_equal(names(figures(fit))[1:2], c("fit", "coefficients"))
  withr::local_pdf(NULL)
  grDevices::dev.control("enable")
  expect_identical(plot(fit, "residuals", dpi = 50), fit)
  expect_gt(length(grDevices::recordPlot()[[1]]), 0)
  path <- withr::local_tempfile(fileext = ".PDF")
  save_figure(fit, path)
  expect_equal(readChar(path, 4, useBytes = TRUE), "%PDF")
  expect_refusal(plot(fit, "roc"), "figure", "choose one of fit")
  expect_refusal(plot(fit, main = "Fit"), "main")
  expect_refusal(save_figure(fit, "fit.jpg"), "file", ".png or .svg or .pdf")
  expect_refusal(figures(mtcars), "x")
})

test_that("pixels keep their colours and places, even where a byte is a line break", {
  ppm <- c(charToRaw("P6\n2 1\n255\n"), as.raw(c(10, 0, 0, 0, 0, 255)))
  image <- as_raster(ppm)
  expect_equal(dim(image), c(1, 2))
  expect_equal(c(unclass(image)), c(10, 255 * 2^16) - 2^24)
})

test_that("sentences, the report and the tables know a scale's grades and the printed names", {
  reads <- read.csv(checkout("examples", "reader_study.csv"))
  expect_match(sentences(quietly(server()$mrmc(reads)))$results, "with_ai minus|minus with_ai")
  reads$rating <- ordered(reads$rating, labels = c("no", "unlikely", "unsure", "likely", "yes"))
  fit <- quietly(server()$mrmc(reads, endpoint = "sensitivity", threshold = 4))
  expect_match(sentences(fit)$methods, "Ratings of likely or higher counted")
  page <- rawToChar(bytes_of(write_report, fit))
  expect_match(page, "<dt>Rows in the table</dt><dd>1,200</dd>", fixed = TRUE)
  expect_length(gregexpr("<img ", page)[[1]], length(figures(fit)))

  path <- withr::local_tempfile(fileext = ".csv")
  write_tables(fit, path)
  exported <- subset(read.csv(path, fileEncoding = "UTF-8-BOM"), table == "readers")
  shown <- c("reader", "modality", "estimate")
  expect_equal(exported[shown], as.data.frame(fit, part = "readers")[shown], ignore_attr = TRUE)
  expect_equal(as.data.frame(fit)$modality, generics::tidy(fit)$term)
  expect_refusal(write_tables(fit, path), "overwrite")
  expect_equal(rawToChar(bytes_of(write_tables, fit)[1:2]), "PK")
})

test_that("a journal's table is a data frame of text", {
  fit <- server()$describe(mtcars, columns = c("mpg", "am"), by = "vs", p_values = TRUE)
  table <- journal_tables(fit)$baseline
  expect_equal(names(table)[2:3], c("Overall (N = 32)", "vs: 0 (N = 18)"))
  expect_equal(table[[2]][2], "13 (41%)")
  expect_output(print(table), "Wilcoxon rank-sum")
})

test_that("a saved result holds no table or token, and says what to pass", {
  con <- connect(attr(server(), "address"), token = "SECRET-TOKEN")
  cars <- transform(mtcars, wt = wt + pi)
  stored <- serialize(quietly(con$lm(cars, mpg ~ wt)), NULL)
  expect_length(grepRaw("SECRET-TOKEN", stored, fixed = TRUE), 0)
  expect_length(grepRaw(writeBin(cars$wt[7], raw()), stored, fixed = TRUE), 0)
  gc()
  loaded <- unserialize(stored)
  expect_refusal(sentences(loaded), "con")
  expect_match(sentences(loaded, con)$results, "per unit of wt")
  expect_refusal(plot(loaded, con = con), "figure", "points = TRUE")
  expect_warning(bytes_of(write_report, loaded, con = con), "lacks some figures")
})

test_that("several results make one report, also as a Word document", {
  pairs <- server()$cor_test(mtcars, x = "wt", y = "mpg")
  both <- list(`The line` = server()$lm(mtcars, formula = mpg ~ wt), pairs)
  page <- rawToChar(bytes_of(write_report, both, title = "Both"))
  expect_match(page, "<h1>Both<.*<h3>The line<.*Figure 2\\.")
  expect_length(gregexpr("<img ", page)[[1]], 2)
  path <- write_report(pairs, withr::local_tempfile(fileext = ".docx"))
  expect_true("word/document.xml" %in% utils::unzip(path, list = TRUE)$Name)
})
