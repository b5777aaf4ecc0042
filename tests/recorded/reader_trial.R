# Records R's answers for tests/test_recorded.py. From this folder: Rscript record.R reader_trial
# Needs MRMCaov and jsonlite. What MRMCaov lacks is computed here, by leaving out each case in turn.
library(MRMCaov)
set.seed(21)

crossed <- read.csv("tables/two.csv")
crossed$seconds <- with(crossed, round(exp(
  3.5 - 0.2 * (modality == "mr") + rnorm(72, sd = 0.3)[case] + rnorm(nrow(crossed), sd = 0.3) +
    rnorm(12, sd = 0.15)[interaction(modality, reader)]
), 1))
number <- as.integer(sub("R", "", crossed$reader))
tables <- list(trial = crossed, trial_split_plot = crossed[(crossed$case - 1) %/% 2 %% 2 == number %% 2, ])
for (name in names(tables)) {
  write.csv(tables[[name]], file.path("tables", paste0(name, ".csv")), row.names = FALSE, quote = FALSE)
}

answers <- list()
record <- function(id, rpc, table, request, expect, tolerance = 1e-8) {
  case <- list(id = id, rpc = rpc, table = table, request = request, expect = expect, tolerance = tolerance)
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(
    Filter(Negate(is.null), case), auto_unbox = TRUE, rownames = FALSE, digits = I(13), na = "null"
  )
}

# MRMCaov subtracts mr from CT.
claim <- function(fit, bound, goal = FALSE) {
  s <- summary(fit)
  row <- if (goal) s$test_means[2, ] else s$test_diffs
  estimate <- if (goal) row$Estimate else -row$Estimate
  p_value <- pt((estimate - bound) / row$StdErr, row$df, lower.tail = FALSE)
  data.frame(estimate, std_error = row$StdErr, df = row$df, p_value,
             verdict = if (p_value < 0.025) "shown" else "not_shown")
}

# The standard error of a weighted sum of cells' means, from each reader's own such sum.
or_error <- function(of_readers, d, unit) {
  whole <- of_readers(d)
  left_out <- t(sapply(unique(d[[unit]]), function(u) of_readers(d[d[[unit]] != u, ])))
  covariance <- cov(left_out) * (nrow(left_out) - 1)^2 / nrow(left_out)
  sqrt(var(whole) / length(whole) + max(mean(covariance[upper.tri(covariance)]), 0))
}

predictive <- function(d, prevalence, unit) {
  cells <- function(d, m) {
    d <- d[d$modality == m, ]
    call <- d$rating >= 3
    of <- function(x) tapply(x, d$reader, mean)
    found <- cbind(tp = of(call & d$truth), fn = of(!call & d$truth), fp = of(call & !d$truth), tn = of(!call & !d$truth))
    if (is.null(prevalence)) return(found)
    cbind(prevalence * prop.table(found[, 1:2], 1), (1 - prevalence) * prop.table(found[, 3:4], 1))
  }
  measures <- list(
    ppv = ~ tp / (tp + fp), npv = ~ tn / (tn + fn), accuracy = ~ (tp + tn) / (tp + fn + fp + tn)
  )
  rows <- lapply(measures, function(measure) {
    at <- lapply(c(CT = "CT", mr = "mr"), function(m) {
      eval(deriv(measure, c("tp", "fn", "fp", "tn")), as.list(colMeans(cells(d, m))))
    })
    linear <- function(m) function(d) c(cells(d, m) %*% c(attr(at[[m]], "gradient")))
    errors <- sapply(names(at), function(m) or_error(linear(m), d, unit))
    apart <- or_error(function(d) linear("CT")(d) - linear("mr")(d), d, unit)
    list(modalities = data.frame(estimate = sapply(at, c), std_error = errors),
         differences = data.frame(estimate = c(at$CT - at$mr), std_error = apart))
  })
  sapply(c("modalities", "differences"), function(part) do.call(rbind, lapply(rows, `[[`, part)), simplify = FALSE)
}

mean_log <- function(truth, rating) mean(log(rating))

for (name in names(tables)) {
  d <- transform(tables[[name]], modality = factor(modality, c("CT", "mr")), call = as.integer(rating >= 3))
  sensitivity <- mrmc(binary_sens(truth, call), modality, reader, case, data = d)
  specificity <- mrmc(binary_spec(truth, call), modality, reader, case, data = d)
  area <- mrmc(empirical_auc(truth, score), modality, reader, case, data = d)
  claims <- rbind(claim(sensitivity, 0), claim(specificity, -0.2), claim(area, -0.1), claim(sensitivity, 0.6, TRUE))
  record(name, "mrmc_trial", name, list(
    reference = "CT", threshold = 3, score = "score", specificity_margin = 0.2, auc_margin = 0.1, sensitivity_goal = 0.6,
    primary = c("sensitivity_superiority", "specificity_non_inferiority", "auc_non_inferiority", "sensitivity_goal")
  ), list(claims = claims, p_value = max(claims$p_value)))

  times <- summary(mrmc(mean_log(truth, seconds), modality, reader, case, data = d))
  record(name, "mrmc_time", name, list(reading_time = "seconds"), list(
    modalities = data.frame(estimate = exp(times$test_means$Estimate)),
    ratios = data.frame(estimate = exp(times$test_diffs$Estimate), statistic = times$test_diffs$t)
  ))

  record(paste(name, "at 2%"), "mrmc_predictive", name, list(threshold = 3, prevalence = 0.02), predictive(d, 0.02, "case"))
  record(paste(name, "by patient"), "mrmc_predictive", name, list(threshold = 3, representative = TRUE, cluster = "patient"),
         predictive(d, NULL, "patient"))
}

# Hillis's power, with the variances of Roe and Metz's model at their defaults.
superiority <- function(reference, effect, readers, cases) {
  deviates <- qnorm(reference + c(effect, 0))
  covariance <- function(i, j, variance) {
    if (variance == 1.04) return(pnorm(deviates[i]) * (1 - pnorm(deviates[i])))
    rho <- variance / 1.04
    joint <- function(x) dnorm(x) * pnorm((deviates[j] - rho * x) / sqrt(1 - rho^2))
    integrate(joint, -Inf, deviates[i], rel.tol = 1e-12)$value - pnorm(deviates[i]) * pnorm(deviates[j])
  }
  # Half the covariance of two differences between the modalities.
  shared <- function(same, other) (covariance(1, 1, same) + covariance(2, 2, same)) / 2 - covariance(1, 2, other)
  interaction <- shared(0.04, 0.03)
  over_cases <- shared(0.6, 0.3) / cases
  mean_square <- interaction + (shared(1.04, 0.53) - interaction) / cases - over_cases
  total <- mean_square + readers * over_cases
  df <- (readers - 1) * (total / mean_square)^2
  pt(qt(0.975, df), df, effect / sqrt(2 * total / readers), lower.tail = FALSE)
}
for (readers in c(6, 15)) {
  powers <- c(superiority(0.7, 0.1, readers, 120), superiority(0.85, 0.06, readers, 200))
  record(paste(readers, "readers"), "power_mrmc_trial", NULL, list(
    sensitivity = 0.7, sensitivity_effect = 0.1, specificity = 0.85, specificity_effect = 0.06,
    n_readers = readers, n_diseased = 120, n_healthy = 200
  ), list(power = prod(powers), claims = data.frame(power = powers)), 1e-6)
}

writeLines(unlist(answers), "reader_trial.jsonl")
