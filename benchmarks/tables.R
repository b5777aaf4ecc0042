# Times a paper's tables on the CSV file named by the argument. Prints: name, seconds, a check.
d <- read.csv(commandArgs(trailingOnly = TRUE))
scores <- grep("^x", names(d), value = TRUE)
timed <- function(name, run) {
  # Some calls take less than the clock's millisecond.
  seconds <- replicate(3, system.time(for (i in 1:4) run())[["elapsed"]] / 4)
  cat(name, min(seconds), format(run(), digits = 15), "\n")
}

# Only the summaries and tests, which is less than a package that also lays them out has to do.
timed("describe", function() {
  for (x in d[grep("^f", names(d))]) chisq.test(table(x, d$arm), correct = FALSE)
  p <- sapply(d[scores], function(x) {
    lapply(c(list(x), split(x, d$arm)), function(own) c(summary(own), sd(own)))
    wilcox.test(x ~ d$arm)$p.value
  })
  p[[1]]
})
timed("friedman_pairs", function() {
  friedman.test(as.matrix(d[scores]))
  combn(d[scores], 2, function(two) wilcox.test(two[[1]], two[[2]], paired = TRUE)$statistic)[1]
})
timed("accuracy_by", function() {
  p <- sapply(1:0, function(state) {
    rows <- d[d$truth == state, ]
    right <- rows$arm == state
    for (own in c(list(right), split(right, rows$f0))) binom.test(sum(own), length(own))
    chisq.test(right, rows$f0)$p.value
  })
  p[[1]]
})

if (requireNamespace("DescTools", quietly = TRUE)) {
  timed("kruskal_pairs", function() {
    DescTools::DunnTest(x0 ~ factor(f0), d)
    kruskal.test(x0 ~ f0, d)$statistic
  })
  timed("spearman", function() {
    DescTools::SpearmanRho(d$x0, d$x1, conf.level = 0.95)
    cor.test(d$x0, d$x1, method = "spearman", exact = FALSE)$estimate
  })
}

if (requireNamespace("emmeans", quietly = TRUE)) {
  timed("tukey_unbalanced", function() {
    fit <- lm(x0 ~ f0 + f1, d)
    pairs_of <- function(term) summary(pairs(emmeans::emmeans(fit, term), reverse = TRUE), infer = TRUE)
    lapply(c("f0", "f1"), pairs_of)[[1]]$estimate[1]
  })
}

if (requireNamespace("pROC", quietly = TRUE)) {
  curve_of <- function(rows, score) pROC::roc(rows$truth, rows[[score]], levels = 0:1, direction = "<")
  timed("accuracy_table", function() {
    sapply(scores, function(score) {
      curve <- curve_of(d, score)
      pROC::ci.auc(curve)
      n <- round(pROC::coords(curve, "best", ret = c("tp", "fn", "tn", "fp"))[1, ])
      shares <- with(n, list(c(tp, fn), c(tn, fp), c(tp, fp), c(tn, fn), c(tp + tn, fp + fn)))
      lapply(shares, binom.test)[[1]]$estimate
    })[[1]]
  })
  timed("roc_test_by", function() {
    differences <- sapply(c(list(d), split(d, d$f0)), function(rows) {
      curves <- lapply(c("x0", "x1"), curve_of, rows = rows)
      lapply(curves, pROC::ci.auc)
      -diff(pROC::roc.test(curves[[1]], curves[[2]], method = "delong")$estimate)
    })
    differences[[length(differences)]]
  })
}
