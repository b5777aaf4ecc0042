# Records R's answers for contrasts, counts, clustered errors and designs with several outcomes.
# From this folder, after regression.R: Rscript record.R linear
icuSetCollate(locale = "en_US")
set.seed(360)
d <- read.csv("tables/regression_cohort.csv")

answers <- list()
record <- function(id, rpc, request, expect, tolerance = 1e-8, table = "regression_cohort") {
  case <- list(id = id, rpc = rpc, table = table, request = request, expect = expect, tolerance = tolerance)
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(case, auto_unbox = TRUE, rownames = FALSE, digits = I(12), na = "null")
}
estimates <- function(table) data.frame(term = rownames(table), estimate = table[, 1], std_error = table[, 2], p_value = table[, 4])

# Whatever the contrasts, the levels are compared as treatment contrasts compare them.
against_first <- estimates(coef(summary(lm(y ~ arm + size, d)))[2:3, ])
against_first$term <- c("arm: B vs a", "arm: c vs a")
for (contrasts in c("sum", "contr.helmert", "matrix(c(2, -1, -1, 0, 1, -1), nrow = 3)")) {
  text <- sprintf("y ~ C(arm, %s) + size", contrasts)
  record(text, "lm", list(formula = text),
         list(coefficients = estimates(coef(summary(lm(as.formula(text), d)))), bases = list(effects = against_first)))
}
text <- "event ~ C(arm, sum) * C(sex, \"contr.sum\")"
record(text, "glm", list(formula = text, family = "binomial"),
       list(coefficients = estimates(coef(summary(glm(as.formula(text), binomial, d))))), 1e-6)

found <- t.test(Pair(y2, gappy) ~ 1, d)
record("Pair", "t_test", list(formula = "Pair(y2, gappy) ~ 1"),
       list(statistic = found$statistic[[1]], p_value = found$p.value, conf_low = found$conf.int[1]))
found <- wilcox.test(Pair(log(size), dose) ~ 1, d)
record("Pair of ranks", "wilcox_test", list(formula = "Pair(log(size), dose) ~ 1", as_r = TRUE),
       list(statistic = found$statistic[[1]], p_value = found$p.value))

writeLines(unlist(answers), "linear.jsonl")
