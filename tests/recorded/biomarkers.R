# Records R's answers for tests/test_recorded.py. From this folder: Rscript record.R biomarkers
# Needs DescTools, mcr, irr, irrCAC, psych and jsonlite.
set.seed(61)

simulate <- function(n, digits) {
  size <- rlnorm(n, 3, 0.4)
  d <- data.frame(lesion = seq_len(n))
  for (reader in 1:3) {
    seen <- log(size) + reader / 25 + rnorm(n, sd = 0.06)
    for (session in 1:2) d[[paste0(letters[reader], session)]] <- round(exp(seen + rnorm(n, sd = 0.05)), digits)
  }
  d$a3 <- ifelse(runif(n) < 0.4, NA, round(d$a1 * exp(rnorm(n, sd = 0.05)), digits))
  d$falling <- round(120 - d$b1 + rnorm(n), digits)
  for (i in 1:4) {
    grade <- c(1, 2, 3, 5)[findInterval(log(size) + rnorm(n, i / 30, 0.15), c(2.7, 3, 3.3)) + 1]
    d[[paste0("g", i)]] <- ifelse(runif(n) < (i - 1) / 6, NA, grade)
  }
  d
}
tables <- list(biomarkers_small = simulate(15, 3), biomarkers_rounded = simulate(60, 1))
tables$biomarkers_long <- with(tables$biomarkers_small, data.frame(
  lesion, reader = rep(c("A", "B", "C"), each = 15), first = c(a1, b1, c1), second = c(a2, b2, c2),
  grade = c(g1, g2, g3), gappy = replace(c(a2, b1, c2), c(3, 20), NA)
))[sample(45), ]
tables$biomarkers_pairs <- with(simulate(500, 1), data.frame(a1, b1))
for (name in names(tables)) {
  write.csv(tables[[name]], sprintf("tables/%s.csv", name), row.names = FALSE, quote = FALSE, na = "")
}

answers <- list()
record <- function(rpc, table, request, expect) {
  id <- paste(c(rpc, sub("biomarkers_", "", table), unlist(request)), collapse = " ")
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(
    list(id = id, rpc = rpc, table = table, request = request, expect = expect, tolerance = 1e-8),
    auto_unbox = TRUE, rownames = FALSE, digits = I(13), na = "null", null = "null"
  )
}
limits <- function(x) setNames(as.list(unname(unlist(x))), c("estimate", "conf_low", "conf_high"))
# Graybill and Wang (1980), for the root of a sum of multiples of mean squares.
root_of_sum <- function(parts, df, level) {
  reach <- function(p) sqrt(sum((parts * (df / qchisq(p, df) - 1))^2))
  sqrt(sum(parts) + c(0, -reach((1 + level) / 2), reach((1 - level) / 2)))
}
two_way <- function(d, columns) {
  long <- data.frame(subject = factor(d$lesion), rater = rep(substr(columns, 1, 1), each = nrow(d)), y = unlist(d[columns]))
  suppressWarnings(anova(lm(if (anyDuplicated(long[1:2])) y ~ subject * rater else y ~ subject + rater, long)))
}

compare_methods <- function(x, y, ratio, level) {
  line <- function(...) {
    invisible(capture.output(fit <- mcr::mcreg(x, y, alpha = 1 - level, ...)))
    setNames(data.frame(fit@para), c("estimate", "std_error", "conf_low", "conf_high"))
  }
  lin <- DescTools::CCC(x, y, conf.level = level)
  list(concordance = limits(lin$rho.c), bias_correction = lin$C.b, correlation = cor(x, y),
       deming = line(method.reg = "Deming", method.ci = "jackknife", error.ratio = ratio),
       passing_bablok = line(method.reg = "PaBa", method.ci = "analytical")[-2])
}

# irrCAC rounds what it returns.
unrounded <- function(f) `environment<-`(f, list2env(list(round = function(x, ...) x), parent = environment(f)))
agreement <- function(ratings, weights, grades, level, named = TRUE) {
  ratings <- ratings[rowSums(!is.na(ratings)) > 0, ]
  given <- switch(weights, unweighted = irrCAC::identity.weights, linear = irrCAC::linear.weights,
                  quadratic = irrCAC::quadratic.weights, ordinal = irrCAC::ordinal.weights)(grades)
  by <- function(f) {
    found <- unrounded(f)(ratings, given, grades, level)$est
    ends <- as.numeric(strsplit(gsub("[()]", "", found$conf.int), ",")[[1]])
    c(limits(c(found$coeff.val, ends)), std_error = found$coeff.se, observed_agreement = found$pa)
  }
  expect <- list(gwet = by(irrCAC::gwet.ac1.raw), fleiss = by(irrCAC::fleiss.kappa.raw),
                 krippendorff = by(irrCAC::krippen.alpha.raw))
  if (weights == "ordinal") expect$krippendorff <- list(estimate = irr::kripp.alpha(t(ratings), "ordinal")$value)
  if (named) expect$conger <- by(irrCAC::conger.kappa.raw)
  expect
}

for (name in names(tables)[1:2]) {
  d <- tables[[name]]
  n <- nrow(d)
  level <- if (n < 20) 0.9 else 0.95

  for (scale in c("difference", "ratio")) {
    back <- if (scale == "ratio") exp else identity
    own <- d
    if (scale == "ratio") own[2:8] <- log(d[2:8])
    repeats <- own[c("a1", "a2", "a3")]
    residual <- anova(lm(unlist(repeats) ~ factor(rep(d$lesion, 3))))["Residuals", ]
    sd <- root_of_sum(residual$`Mean Sq`, residual$Df, level)
    cv <- weighted.mean(apply(repeats, 1, var, na.rm = TRUE) / rowMeans(repeats, na.rm = TRUE)^2, rowSums(!is.na(repeats)) - 1)
    cv <- if (scale == "ratio") sqrt(expm1(sd^2)) else root_of_sum(cv, residual$Df, level)
    record("repeatability", name, list(columns = names(repeats), scale = scale, conf_level = level), list(
      within_sd = limits(sd), within_cv = limits(cv), repeatability_coefficient = limits(1.96 * sqrt(2) * sd)
    ))

    # Christensen et al. (2020): the sums of squares within subjects, over the number of measurements.
    columns <- c("a1", "b1", "c1")
    table <- two_way(own, columns)[-1, ]
    record("limits_of_agreement", name, list(columns = columns, scale = scale, conf_level = level), list(
      with_mean = limits(back(1.96 * root_of_sum(table$`Sum Sq` / (3 * n), table$Df, level))),
      biases = lapply(unname(own[columns] - rowMeans(own[columns])), function(x) {
        limits(back(c(mean(x), t.test(x, conf.level = level)$conf.int)))
      })
    ))
  }
  one_way <- psych::ICC(d[c("a1", "a2")], lmer = FALSE, alpha = 1 - level)$results[1, c(2, 7, 8)]
  record("repeatability", name, list(columns = c("a1", "a2"), conf_level = level), list(intra_rater_icc = limits(one_way)))

  for (pair in list(c("a1", "b1"), c("c2", "a3"), c("a1", "falling"))) {
    p <- na.omit(d[pair])
    ratio <- if (pair[1] == "c2") 2.5 else 1
    record("method_comparison", name, list(x = pair[1], y = pair[2], error_ratio = ratio, conf_level = level),
           compare_methods(p[[1]], p[[2]], ratio, level))
  }
  for (weights in c("unweighted", "linear", "quadratic", "ordinal")) {
    record("rater_agreement", name, list(columns = paste0("g", 1:4), weights = weights, conf_level = level),
           agreement(d[paste0("g", 1:4)], weights, c(1, 2, 3, 5), level))
  }
  record("rater_agreement", name, list(columns = c("g2", "g3", "g4"), weights = "linear", levels = as.character(1:6)),
         agreement(d[c("g2", "g3", "g4")], "linear", 1:6, 0.95))
}
with(tables$biomarkers_pairs, record("method_comparison", "biomarkers_pairs", list(x = "a1", y = "b1"), compare_methods(a1, b1, 1, 0.95)))

# Readers by sessions, from the expected mean squares (Eliasziw et al. 1994).
d <- tables$biomarkers_small
columns <- c("a1", "a2", "b1", "b2", "c1", "c2")
table <- two_way(d, columns)
ms <- table$`Mean Sq`
variances <- c((ms[1] - ms[3]) / 6, (ms[2] - ms[3]) / 30, (ms[3] - ms[4]) / 2, ms[4])
by_sessions <- list(
  variances = data.frame(estimate = variances),
  reproducibility_sd = limits(root_of_sum(ms[-1] * c(1 / 30, 14 / 30, 1 / 2), table$Df[-1], 0.95)),
  inter_rater_icc = list(estimate = variances[1] / sum(variances)),
  intra_rater_icc = list(estimate = 1 - variances[4] / sum(variances))
)
record("repeatability", "biomarkers_small", list(columns = columns, column_raters = toupper(substr(columns, 1, 1))), by_sessions)
long <- list(subject = "lesion", rater = "reader")
record("repeatability", "biomarkers_long", c(long, list(columns = c("first", "second"))), by_sessions)
record("repeatability", "biomarkers_long", c(long, rating = "first"),
       list(inter_rater_icc = list(estimate = irr::icc(d[c("a1", "b1", "c1")], "twoway", "agreement")$value)))
record("limits_of_agreement", "biomarkers_long", c(long, rating = "first"), list(
  between_raters = list(estimate = 1.96 * sqrt(2 * mean(apply(d[c("a1", "b1", "c1")], 1, var))))
))
record("method_comparison", "biomarkers_long", c(long, rating = "first", subset = 'reader != "C"', reference = "B"),
       compare_methods(d$b1, d$a1, 1, 0.95))
grades <- d[c("g1", "g2", "g3")]
record("rater_agreement", "biomarkers_long", c(long, rating = "grade"), agreement(grades, "unweighted", c(1, 2, 3, 5), 0.95))
record("rater_agreement", "biomarkers_long", list(subject = "lesion", rating = "grade", weights = "quadratic"),
       agreement(grades, "quadratic", c(1, 2, 3, 5), 0.95, named = FALSE))

features <- c("first", "second", "gappy")
for (form in c("ICC1", "ICC2", "ICC3", "ICC2k")) {
  rows <- lapply(features, function(feature) {
    ratings <- na.omit(tapply(tables$biomarkers_long[[feature]], tables$biomarkers_long[c("lesion", "reader")], c))
    found <- psych::ICC(ratings, lmer = FALSE)$results
    c(term = feature, n = nrow(ratings), limits(found[found$type == form, c(2, 7, 8)]))
  })
  request <- c(long[if (form == "ICC1") 1 else 1:2], list(features = features, form = tolower(substr(form, 1, 4))))
  record("feature_icc", "biomarkers_long", c(request, average = form == "ICC2k"), list(features = rows))
}

writeLines(unlist(answers), "biomarkers.jsonl")
