# Records R's values of the expressions that derive columns. Run it from the top of the repository.

library(forcats)

data <- data.frame(
  x = c(0.15, 0.25, 0.35, 2.5, -1.5, NA, 1234.565, 60, 0, 40),
  n = c(2, 1, 10, 2, NA, 1, 1, 10, 2, 1),
  flag = c(TRUE, FALSE, NA, TRUE, FALSE, NA, TRUE, TRUE, FALSE, FALSE),
  site = c("b", "A", "c", NA, "A", "b", "c", "c", "A", "b"),
  stage = factor(c("I", "IV", "II", "I", NA, "IV", "II", "I", "IV", "II"), c("IV", "III", "II", "I")),
  grade = ordered(c(1, 3, 2, 2, 3, NA, 1, 1, 2, 3), labels = c("poor", "fair", "good")),
  entry = as.Date("2020-02-27") + c(0:8, NA),
  last = as.Date("2021-01-01") + 100 * (0:9)
)

expressions <- alist(
  round(x), round(x, 1), round(x, 2), round(x, -1), round(x / 7, 14), round(digits = 1, x = x * 3),
  floor(x), ceiling(x), trunc(x), as.integer(x), as.integer(flag), as.integer(stage),
  as.integer(x * 1e7), log(x + 1), is.na(x), is.na(log(x)), !is.na(site), is.na(entry),
  is.na(x) | x > 1, flag & x > 1, flag | is.na(stage),
  n %in% c(1, 2), n %in% c(1, NA), site %in% c("A", NA), !(stage %in% c("I", "III")),
  grade >= "fair", ifelse(x > 1, "high", "Low"), ifelse(flag, "yes", NA), ifelse(flag, site, "none"),
  ifelse(x > 50, "big", ifelse(x > 1, "mid", "small")), ifelse(is.na(site), "unknown", site),
  ifelse(n == 10, "many", n), ifelse(flag, as.character(stage), "0"), ifelse(x == 60, NA, x),
  factor(ifelse(x > 1, "high", "low"), levels = c("low", "high")), as.character(n),
  as.character(flag), as.character(entry), as.numeric(as.character(factor(n))),
  factor(n, levels = c(10, 2, 1), labels = c("many", "few", "few")),
  cut(x, c(0, 40, 60, Inf), labels = c("low", "mid", "high")),
  cut(x, c(-Inf, 40, 60, Inf), right = FALSE, ordered_result = TRUE),
  fct_collapse(stage, early = c("I", "II"), late = c("III", "IV")),
  fct_collapse(stage, ends = c("I", "IV")), fct_collapse(site, `b or c` = c("c", "b")),
  fct_collapse(stage, one = "I", other_level = "rest"),
  forcats::fct_collapse(grade, usable = c("fair", "good")), fct_collapse(factor(n), few = c("1", "2")),
  interaction(site, stage), interaction(site, flag, drop = TRUE), interaction(grade),
  interaction(n, site, grade, sep = " / ", lex.order = TRUE), interaction(x > -5, n, drop = TRUE),
  last - entry, (last - entry) / 365.25, round((last - entry) / 365.25, 1),
  floor(as.numeric(last - entry) / 7), ifelse(last - entry > 500, "long", "short")
)

described <- function(column) {
  if (is.character(column)) column <- factor(column)
  values <- if (is.factor(column) || inherits(column, "Date")) as.character(column) else as.numeric(column)
  list(
    values = values, levels = I(as.character(levels(column))), ordered = is.ordered(column),
    logical = is.logical(column)
  )
}
as_line <- function(x) jsonlite::toJSON(x, auto_unbox = TRUE, na = "null", digits = I(17))

icuSetCollate(locale = "en_US")
cases <- lapply(expressions, function(expression) {
  c(expression = deparse1(expression), described(suppressWarnings(eval(expression, data))))
})
writeLines(c(as_line(lapply(data, described)), vapply(cases, as_line, "")), "tests/formula/derived.jsonl")
