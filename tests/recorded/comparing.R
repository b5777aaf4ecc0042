# What compare.R and correlation.R share: simulated tables of several sizes, and the recorder.
set.seed(5)
SIZES <- c(6, 9, 14, 31, 49, 50, 98, 120)
ALTERNATIVES <- c("two.sided", "less", "greater")

simulate <- function(n) {
  shared <- rnorm(n)
  noisy <- function(mean) mean + 0.6 * shared + rnorm(n)
  grade <- function(mean) findInterval(noisy(mean), c(-1, 0, 0.7, 1.5)) + 1
  d <- data.frame(
    x = round(noisy(0.5), 5), y = round(noisy(0), 5), skewed = round(exp(noisy(0)), 5),
    gappy = replace(round(noisy(0), 1), sample(n, n %/% 6), NA),
    a = grade(0.4), b = grade(0), c = grade(0.1),
    arm = sample(rep_len(c("B", "a"), n)), site = sample(rep_len(c("x", "Y", "z"), n)),
    ct = sample(rep_len(c(1, 1, 0), n)), mr = sample(rep_len(0:1, n))
  )
  name <- paste0("compare_", n)
  write.csv(d, file.path("tables", paste0(name, ".csv")), row.names = FALSE, na = "", quote = FALSE)
  d$arm <- factor(d$arm, c("a", "B"))
  d$site <- factor(d$site, c("x", "Y", "z"))
  structure(d, name = name)
}
tables <- lapply(SIZES, simulate)

answers <- list()
record <- function(rpc, d, request, expect, tolerance = 1e-9) {
  request <- Filter(Negate(is.null), request)
  spelt <- paste(vapply(request, function(x) paste(head(x, 9), collapse = " "), ""), collapse = ", ")
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(
    list(id = paste(rpc, attr(d, "name"), spelt), rpc = rpc, table = attr(d, "name"),
         request = request, expect = expect, tolerance = tolerance),
    auto_unbox = TRUE, digits = I(12), null = "null", na = "string"
  )
}
save_answers <- function(file) writeLines(gsub('"(NA|NaN)"', "null", unlist(answers)), file)

tidy <- function(test) {
  found <- list(
    estimate = if (length(test$estimate) == 2) -diff(test$estimate) else test$estimate,
    statistic = test$statistic, df = test$parameter[1], p_value = test$p.value,
    conf_low = test$conf.int[1], conf_high = test$conf.int[2]
  )
  lapply(Filter(Negate(is.null), found), unname)
}
pick <- function(...) list(...)[[sample(...length(), 1)]]

# Calls an R test with a request's options, spelt as R spells them.
run <- function(test, samples, options) {
  options <- Filter(Negate(is.null), options)
  names(options) <- gsub("_", ".", names(options))
  suppressWarnings(do.call(test, c(samples, options)))
}
