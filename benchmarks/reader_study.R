# Times MRMCaov and iMRMC on the CSV file named by the argument. Prints: name, seconds, p-value.
reads <- read.csv(commandArgs(trailingOnly = TRUE), stringsAsFactors = TRUE)

report <- function(name, times, run) {
  seconds <- replicate(times, system.time(p_value <<- run())[["elapsed"]])
  cat(name, min(seconds), format(p_value, digits = 15), "\n")
}

if (require(MRMCaov, quietly = TRUE)) {
  report("MRMCaov", 7, function() {
    fit <- mrmc(empirical_auc(truth, rating), modality, reader, case, data = reads, cov = DeLong)
    summary(fit)$test_diffs$`p-value`
  })
}

if (requireNamespace("iMRMC", quietly = TRUE)) {
  truth <- unique(reads[c("case", "truth")])
  scores <- rbind(
    with(truth, data.frame(readerID = "truth", caseID = case, modalityID = "truth", score = truth)),
    with(reads, data.frame(
      readerID = reader, caseID = case, modalityID = as.integer(modality), score = rating
    ))
  )
  report("iMRMC", 2, function() tail(iMRMC::doIMRMC(scores)$Ustat$pValueBDG, 1))
}
