# Records R's answers for tests/test_recorded.py. From this folder: Rscript record.R proper_binormal
# Needs MRMCaov and jsonlite.
library(MRMCaov)
set.seed(29)

d <- expand.grid(case = 1:70, reader = paste0("R", 1:3), modality = c("A", "B"))
d$truth <- d$case %% 2
latent <- with(d, (rnorm(70)[case] + rnorm(nrow(d))) * ifelse(truth, 1.1, 0.7) + truth * (0.7 + 0.4 * (modality == "B")))
d$rating <- findInterval(latent, c(-0.7, 0, 0.7, 1.5)) + 1
write.csv(d, "tables/proper_binormal.csv", row.names = FALSE, quote = FALSE)

answers <- list()
record <- function(id, rpc, request, expect) { # MRMCaov's search stops early.
  case <- list(id = id, rpc = rpc, table = "proper_binormal", request = request, expect = expect, tolerance = 1e-4)
  answers[[id]] <<- jsonlite::toJSON(case, auto_unbox = TRUE, rownames = FALSE, digits = I(10))
}

fit <- mrmc(binormalLR_auc(truth, rating), modality, reader, case, data = d)
said <- summary(fit)
record("reader study", "mrmc", list(endpoint = "proper_binormal_auc"), list(
  modalities = with(said$test_means, data.frame(estimate = Estimate, std_error = StdErr)),
  differences = with(said$test_diffs, data.frame(estimate = Estimate, std_error = StdErr))
))

one <- subset(d, reader == "R1" & modality == "A")
for (name in c("proper_binormal", "binormal")) {
  area <- if (name == "binormal") binormal_auc else binormalLR_auc
  left <- sapply(seq_len(nrow(one)), function(i) area(one$truth[-i], one$rating[-i]))
  record(
    name, "roc", list(score = "rating", fit = name, subset = 'reader == "R1" & modality == "A"'),
    list(fitted = list(auc = list(estimate = area(one$truth, one$rating), std_error = sd(left) * 69 / sqrt(70))))
  )
}
writeLines(unlist(answers), "proper_binormal.jsonl")
