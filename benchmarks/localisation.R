# Times RJafroc on the CSV file named by the argument: the marks, and below them the lesions.
# Prints: name, seconds, p-value.
if (!requireNamespace("RJafroc", quietly = TRUE)) quit()
both <- read.csv(commandArgs(trailingOnly = TRUE), stringsAsFactors = TRUE, na.strings = "")
lesions <- subset(both, is.na(reader))
per_case <- sort(tapply(!is.na(lesions$lesion), lesions$case, sum))
marks <- transform(subset(both, !is.na(reader)), case = match(case, names(per_case)))
readings <- c(nlevels(marks$modality), nlevels(marks$reader))

ratings <- function(rows, cases) {
  cells <- array(-Inf, c(readings, cases, max(rows$lesion)))
  cells[data.matrix(rows[c("modality", "reader", "case", "lesion")])] <- rows$rating
  cells
}
false <- transform(subset(marks, is.na(lesion)), lesion = ave(rating, modality, reader, case, FUN = seq_along))
found <- transform(subset(marks, !is.na(lesion)), case = case - sum(per_case == 0))
study <- RJafroc::Df2RJafrocDataset(
  ratings(false, length(per_case)), ratings(found, sum(per_case > 0)), perCase = c(per_case[per_case > 0])
)
listed <- cbind(per_case == 0, outer(per_case, seq_len(max(per_case)), `>=`))
study$descriptions$truthTableStr <- array(rep(ifelse(listed, 1, NA), each = prod(readings)), c(readings, dim(listed)))

seconds <- system.time(
  fit <- RJafroc::StSignificanceTesting(study, FOM = "wAFROC", method = "OR", analysisOption = "RRRC")
)
cat("RJafroc", seconds[["elapsed"]], format(fit$RRRC$FTests$p[1], digits = 15), "\n")
