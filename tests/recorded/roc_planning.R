# Records R's answers for tests/test_recorded.py. From this folder: Rscript record.R roc_planning
# Needs pROC and jsonlite.
library(pROC)
set.seed(23)

d <- data.frame(truth = rep(0:1, c(45, 30)), shared = rnorm(75))
d <- transform(d, new = round(shared + 2 * truth + rnorm(75), 2), old = round(shared + truth + rnorm(75)))
write.csv(d[-2], "tables/roc_pilot.csv", row.names = FALSE, quote = FALSE)
curves <- lapply(d[c("new", "old")], roc, response = d$truth, levels = 0:1, direction = "<")

answers <- list()
record <- function(request, expect, table = NULL, rpc = "power_roc_test", tolerance = 1e-8) {
  id <- paste(c(rpc, paste(names(request), request)), collapse = ", ")
  answers[[id]] <<- jsonlite::toJSON(
    list(id = id, rpc = rpc, table = table, request = request, expect = expect, tolerance = tolerance),
    auto_unbox = TRUE, digits = I(12), null = "null"
  )
}
sizes <- function(x) list(n_diseased_exact = x$ncases, n_healthy_exact = x$ncontrols, n_diseased = ceiling(x$ncases))

record(list(auc = 0.8, power = 0.9), sizes(power.roc.test(auc = 0.8, power = 0.9)))
record(
  list(auc = 0.62, power = 0.8, kappa = 3.5, sig_level = 0.01, alternative = "one_sided"),
  sizes(power.roc.test(auc = 0.62, power = 0.8, kappa = 3.5, sig.level = 0.01, alternative = "one.sided"))
)
record(list(auc = 0.7, n_diseased = 20, n_healthy = 55), power.roc.test(auc = 0.7, ncases = 20, ncontrols = 55)["power"])
record( # R's search stops early.
  list(power = 0.85, n_diseased = 40, kappa = 2), power.roc.test(power = 0.85, ncases = 40, kappa = 2)["auc"],
  tolerance = 1e-4
)
record(
  list(auc = 0.7, n_diseased = 30, n_healthy = 30, power = 0.9),
  list(sig_level = power.roc.test(auc = 0.7, ncases = 30, ncontrols = 30, power = 0.9, sig.level = NULL)$sig.level)
)
record(list(x = "old", power = 0.9), sizes(power.roc.test(curves$old, power = 0.9)), "roc_pilot")
record(list(x = "new", y = "old"), with(curves, power.roc.test(new, old))["power"], "roc_pilot")
record(list(x = "new", y = "old", power = 0.9), sizes(with(curves, power.roc.test(new, old, power = 0.9))), "roc_pilot")
record(list(x = "old", y = "new", power = 0.9), sizes(with(curves, power.roc.test(old, new, power = 0.9))), "roc_pilot")

# Non-inferiority, from pROC's variances.
z <- with(curves, (auc(old) - auc(new) + 0.25) / sqrt(var(old) + var(new) - 2 * cov(old, new)))
record(
  list(x = "old", y = "new", margin = 0.25),
  list(non_inferiority = list(statistic = z, p_value = pnorm(-z))), "roc_pilot", "roc_test"
)
z <- with(curves, (auc(old) - 0.45) / sqrt(var(old)))
record(
  list(formula = "old ~ truth", reference = "0", margin = 0.05),
  list(non_inferiority = list(statistic = z, p_value = pnorm(-z))), "roc_pilot", "vgc"
)
writeLines(unlist(answers), "roc_planning.jsonl")
