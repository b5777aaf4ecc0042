# Records R's answers for tests/test_recorded.py. From this folder: Rscript record.R localisation
# Needs RJafroc and jsonlite.
library(RJafroc)
set.seed(17)

HEALTHY <- 22
per_case <- c(rep(0, HEALTHY), sample(1:3, 24, replace = TRUE))
lesions <- do.call(rbind, lapply(seq_along(per_case), function(k) {
  shares <- list(NA, 1, c(0.25, 0.75), c(0.5, 0.3, 0.2))[[per_case[k] + 1]]
  data.frame(case = k, lesion = if (per_case[k]) seq_along(shares) else NA, weight = shares)
}))
sites <- rbind(na.omit(lesions[1:2]), data.frame(case = sample(seq_along(per_case), 70, TRUE), lesion = NA))
sites$shows <- rnorm(nrow(sites), ifelse(is.na(sites$lesion), 0, 1.1), 0.7)
marks <- merge(expand.grid(modality = c("A", "B", "C"), reader = paste0("R", 1:4)), sites)
score <- with(marks, shows + 0.3 * as.integer(modality) * !is.na(lesion)) +
  rnorm(12, sd = 0.2)[interaction(marks[1:2])] + rnorm(nrow(marks), sd = 0.7)
marks$rating <- findInterval(score, c(0.5, 1, 1.5, 2, 2.5))
marks <- marks[marks$rating > 0, c("modality", "reader", "case", "lesion", "rating")]
write.csv(marks, "tables/localisation_marks.csv", row.names = FALSE, quote = FALSE, na = "")
write.csv(lesions, "tables/localisation_lesions.csv", row.names = FALSE, quote = FALSE, na = "")

false <- subset(marks, is.na(lesion))
false$place <- ave(false$rating, false[1:3], FUN = seq_along)
NL <- array(-Inf, c(3, 4, length(per_case), max(false$place)))
NL[data.matrix(false[c("modality", "reader", "case", "place")])] <- false$rating
found <- transform(subset(marks, !is.na(lesion)), case = case - HEALTHY)
LL <- array(-Inf, c(3, 4, 24, 3))
LL[data.matrix(found[1:4])] <- found$rating
study <- Df2RJafrocDataset(NL, LL, perCase = per_case[per_case > 0])
study$lesions$weights[with(na.omit(lesions), cbind(case - HEALTHY, lesion))] <- na.omit(lesions$weight)
# Who read what, by modality, reader, case and lesion. The jackknife needs it, and is not given it.
listed <- cbind(per_case == 0, outer(per_case, 1:3, `>=`))
study$descriptions$truthTableStr <- array(rep(ifelse(listed, 1, NA), each = 12), c(3, 4, dim(listed)))

answers <- list()
record <- function(id, request, expect) {
  case <- list(
    id = id, rpc = "jafroc", table = "localisation_marks", lesions = "localisation_lesions",
    request = request, expect = expect, tolerance = 1e-8
  )
  answers[[id]] <<- jsonlite::toJSON(case, auto_unbox = TRUE, rownames = FALSE, digits = I(13))
}
analyse <- function(fom, option = "RRRC", method = "OR") {
  StSignificanceTesting(study, FOM = fom, method = method, analysisOption = option)[[option]]
}
rows <- function(x) {
  found <- data.frame(estimate = x$Estimate, std_error = x$StdErr)
  found$p_value <- if (is.null(x$PrGTt)) x$PrGTz else x$PrGTt
  found
}
with_limits <- function(x) cbind(rows(x), conf_low = x$CILower, conf_high = x$CIUpper)
whole <- function(fom) {
  r <- analyse(fom)
  list(
    test = list(statistic = r$FTests$FStat[1], df2 = r$FTests$DF[2], p_value = r$FTests$p[1]),
    modalities = with_limits(r$ciAvgRdrEachTrt), differences = with_limits(r$ciDiffTrt),
    readers = data.frame(estimate = c(t(UtilFigureOfMerit(study, FOM = fom))))
  )
}

record("wAFROC", NULL, whole("wAFROC"))
record("AFROC", list(fom = "afroc"), whole("AFROC"))
record("inferred ROC", list(fom = "inferred_roc"), whole("HrAuc"))
record("fixed readers", list(fixed = "readers"), list(differences = rows(analyse("wAFROC", "FRRC")$ciDiffTrt)))
record("fixed cases", list(fixed = "cases"), list(differences = rows(analyse("wAFROC", "RRFC")$ciDiffTrt)))
record("dbm", list(method = "dbm"), list(differences = rows(analyse("wAFROC", method = "DBM")$ciDiffTrt)))

# Each reader's FROC curve, counted out.
curve <- function(own) {
  above <- function(ratings) sapply(6:1, function(x) sum(ratings >= x))
  data.frame(
    rate = above(own$rating[is.na(own$lesion)]) / length(per_case),
    sensitivity = above(own$rating[!is.na(own$lesion)]) / sum(per_case)
  )
}
averaged <- function(measure) {
  each <- sapply(split(marks, marks[1:2]), function(own) measure(curve(own)))
  data.frame(estimate = rowMeans(matrix(each, 3)))
}
record("operating points", list(threshold = 3, false_mark_rates = list(0.25)), list(
  lesion_sensitivity = averaged(function(x) x$sensitivity[4]),
  false_marks = averaged(function(x) x$rate[4]),
  sensitivity_at_rates = averaged(function(x) approx(x$rate, x$sensitivity, 0.25, rule = 2, ties = "ordered")$y)
))
writeLines(unlist(answers), "localisation.jsonl")
