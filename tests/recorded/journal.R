# Records R's answers for what a paper's tables need. From this folder: Rscript record.R journal
# Needs jsonlite, MASS and pROC.
answers <- list()
record <- function(rpc, table, request, expect, tolerance = 1e-9) {
  spelt <- paste(vapply(request, paste, "", collapse = " "), collapse = ", ")
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(
    list(id = paste(rpc, table, spelt), rpc = rpc, table = table, request = request,
         expect = expect, tolerance = tolerance),
    auto_unbox = TRUE, digits = I(12)
  )
}
read <- function(name) read.csv(file.path("tables", paste0(name, ".csv")))
quietly <- suppressWarnings

# A long table in no order, in which some patients lack a protocol or a value.
set.seed(15)
long <- expand.grid(patient = 1:24, protocol = c("deep", "fbp"))
long$cnr <- round(rnorm(24)[long$patient] + rnorm(48) + (long$protocol == "deep"), 4)
long$seen <- as.integer(long$cnr + rnorm(48) > 0.4)
long <- long[sample(48, 44), ]
long[7, c("cnr", "seen")] <- NA
write.csv(long, "tables/journal_long.csv", row.names = FALSE, na = "", quote = FALSE)
wide <- na.omit(reshape(long, direction = "wide", idvar = "patient", timevar = "protocol"))
by_id <- list(formula = "cnr ~ protocol", id = "patient")
test <- t.test(wide$cnr.deep, wide$cnr.fbp, paired = TRUE)
record("t_test", "journal_long", by_id, list(
  estimate = test$estimate[[1]], p_value = test$p.value, conf_low = test$conf.int[1],
  info = list(n = 2 * nrow(wide), n_dropped = nrow(long) - 2 * nrow(wide))
))
test <- wilcox.test(wide$cnr.deep, wide$cnr.fbp, paired = TRUE, conf.int = TRUE)
record("wilcox_test", "journal_long", c(by_id, conf_int = TRUE),
       list(estimate = test$estimate[[1]], statistic = test$statistic[[1]], p_value = test$p.value))
record("mcnemar_test", "journal_long", list(formula = "seen ~ protocol", id = "patient"), list(
  p_value = mcnemar.test(wide$seen.deep, wide$seen.fbp)$p.value,
  risk_difference = list(estimate = mean(wide$seen.deep - wide$seen.fbp))
))

# Yang and Dalton's standardised difference, with variances over n.
smd <- function(x, group) {
  if (!is.numeric(x)) x <- outer(x, unique(x), "==") + 0
  parts <- lapply(split(as.data.frame(x), group), function(own) cov.wt(na.omit(own), method = "ML"))
  each <- combn(parts, 2, function(two) {
    gap <- two[[1]]$center - two[[2]]$center
    size <- sqrt(drop(gap %*% MASS::ginv((two[[1]]$cov + two[[2]]$cov) / 2) %*% gap))
    if (length(gap) == 1) unname(sign(gap)) * size else size
  })
  if (length(each) == 1) each else max(abs(each))
}
counts_test <- function(x, group) {
  test <- quietly(chisq.test(x, group, correct = FALSE))
  if (min(test$expected) >= 5) test else fisher.test(x, group)
}

for (name in c("compare_14", "compare_31", "compare_98")) {
  d <- read(name)
  d$arm <- factor(d$arm, c("a", "B"))
  d$site <- factor(d$site, c("x", "Y", "z"))

  ranks <- rank(d$a)
  z <- combn(split(ranks, d$site), 2, function(two) {
    (mean(two[[1]]) - mean(two[[2]])) / sqrt(var(ranks) * sum(1 / lengths(two)))
  })
  record("kruskal_test", name, list(formula = "a ~ site", pairwise = TRUE, adjust = "bh"),
         list(pairwise = data.frame(statistic = z, p_value = p.adjust(2 * pnorm(-abs(z)), "BH"))))
  blocks <- na.omit(d[c("x", "y", "skewed", "gappy")])
  p <- combn(blocks, 2, function(two) quietly(wilcox.test(two[[1]], two[[2]], paired = TRUE))$p.value)
  record("friedman_test", name, list(columns = names(blocks), pairwise = TRUE),
         list(pairwise = data.frame(unadjusted_p_value = p, p_value = p.adjust(p, "holm"))))

  for (by in c("arm", "site")) {
    group <- d[[by]]
    other <- setdiff(c("arm", "site"), by)
    by_ranks <- if (by == "arm") wilcox.test else kruskal.test
    tests <- list(oneway.test(d$x ~ group), quietly(by_ranks(d$gappy ~ group)),
                  counts_test(d$ct, group), counts_test(d[[other]], group))
    columns <- c("x", "gappy", "ct", other)
    record("describe", name, list(columns = columns, by = by, means = list("x"), p_values = TRUE, smd = TRUE),
           list(comparisons = data.frame(term = columns, p_value = sapply(tests, `[[`, "p.value"),
                                         smd = unname(sapply(d[columns], smd, group)))))
  }
}

d <- read("diagnostic_large")
curve_of <- function(rows, score, direction = "<") {
  pROC::roc(rows$truth, rows[[score]], levels = 0:1, direction = direction)
}
limits <- function(curve) {
  ci <- pROC::ci.auc(curve)
  data.frame(estimate = ci[2], conf_low = ci[1], conf_high = ci[3])
}
measures <- function(curve, threshold) {
  n <- pROC::coords(curve, threshold, ret = c("tp", "fn", "tn", "fp"))[1, ]
  shares <- with(n, list(c(tp, fn), c(tn, fp), c(tp, fp), c(tn, fn), c(tp + tn, fp + fn)))
  rows <- lapply(shares, function(x) {
    ci <- binom.test(round(x))$conf.int
    data.frame(estimate = x[1] / sum(x), conf_low = ci[1], conf_high = ci[2])
  })
  do.call(rbind, c(rows, list(limits(curve))))
}
both <- list(curve_of(d, "smooth"), curve_of(d, "falling", ">"))
scores <- list(scores = c("smooth", "falling"), lower = list("falling"))
record("accuracy_table", "diagnostic_large", scores,
       list(measures = do.call(rbind, lapply(both, measures, "best"))))
record("accuracy_table", "diagnostic_large", c(scores, list(thresholds = c(0.55555, -0.44444))),
       list(measures = do.call(rbind, Map(measures, both, c(0.55555, -0.44444)))))

sites <- unname(split(d, toupper(d$site)))
areas <- function(score) do.call(rbind, lapply(sites, function(rows) limits(curve_of(rows, score))))
record("roc", "diagnostic_large", list(score = "smooth", by = "site"), list(subgroups = areas("smooth")))
apart <- do.call(rbind, lapply(sites, function(rows) {
  test <- pROC::roc.test(curve_of(rows, "smooth"), curve_of(rows, "grade"), method = "delong")
  data.frame(estimate = -diff(unname(test$estimate)), conf_low = test$conf.int[1], conf_high = test$conf.int[2])
}))
record("roc_test", "diagnostic_large", list(x = "smooth", y = "grade", by = "site"),
       list(subgroups = rbind(areas("smooth"), areas("grade"), apart)))
p <- sapply(1:0, function(state) {
  with(d[d$truth %in% state, ], counts_test(grade >= 4, site)$p.value)
})
record("diagnostic_accuracy", "diagnostic_large", list(test = "grade", threshold = 4, by = "site"),
       list(interactions = data.frame(p_value = p)))

writeLines(unlist(answers), "journal.jsonl")
