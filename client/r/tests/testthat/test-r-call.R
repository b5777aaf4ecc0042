# Each entry pairs numbers of a result (`x`) with the same from its R call (`r`): ours, R's, and
# optionally a tolerance wider than 1e-7, where R's own fit stops early, and a scale for it.

htest <- function(x, r) {
  r <- r$last
  limits <- !is.null(r$conf.int) && !is.null(x[["conf_low"]])
  statistic <- !is.null(r$statistic) && !identical(r$method, "Exact binomial test")
  list(
    list(x$p_value, r$p.value),
    if (statistic) list(x$statistic, r$statistic),
    if (limits) list(x[c("conf_low", "conf_high")], r$conf.int)
  )
}

model <- function(table, tolerance) {
  function(x, r) {
    theirs <- table(r)
    ours <- parameters(x)
    # The summary of clm names the coefficients of its scale as it does the effects.
    scales <- grep("^sca[.]", ours$term, value = TRUE)
    rownames(theirs)[nrow(theirs) - rev(seq_along(scales)) + 1] <- scales
    ours <- ours[match(rownames(theirs), parameter_names(ours)), ]
    estimable <- !is.na(ours$estimate)
    errors <- ours$std_error[estimable]
    list(
      list(sum(estimable), sum(!is.na(parameters(x)$estimate))),
      list(ours$estimate[estimable], theirs[estimable, 1], tolerance, errors),
      list(errors, theirs[estimable, 2], tolerance)
    )
  }
}

summary_table <- function(r) if (is.matrix(r$last)) r$last else stats::coef(r$last)
fit_table <- function(r) cbind(stats::coef(r$fit), sqrt(diag(stats::vcov(r$fit))))
interval <- function(x) x[c("conf_low", "estimate", "conf_high")]

power_test <- function(...) {
  function(x, r) {
    names <- c(..., "power", "sig_level")
    ours <- unlist(x[c("n_exact", names)])
    # R's one-sided t-test looks upwards only.
    list(list(abs(ours), abs(unlist(r$last[c("n", chartr("_", ".", names))]))))
  }
}

# With `pairwise`, the last value is that of the pairs.
with_pairs <- function(p_values) {
  function(x, r) {
    pairs <- if (nrow(x$pairwise)) list(x$pairwise$p_value, p_values(r$last))
    c(htest(x, list(last = r$values[[1]])), list(pairs))
  }
}

pairings <- list(
  t_test = htest, wilcox_test = htest, shapiro_test = htest, friedman_test = with_pairs(c),
  kruskal_test = with_pairs(function(dunn) dunn[[1]][, "pval"]),
  oneway_test = htest, chisq_test = htest, fisher_test = htest,
  mcnemar_test = htest, cor_test = htest,
  lm = function(x, r) {
    each <- function(r) do.call(rbind, lapply(r$last, stats::coef))
    if (nrow(x$outcomes)) {
      return(list(list(x$coefficients[c("estimate", "std_error")], each(r)[, 1:2])))
    }
    model(summary_table, 1e-7)(x, r)
  },
  aov = function(x, r) {
    tables <- if (inherits(r$last, "summary.aovlist")) lapply(r$last, `[[`, 1) else r$last
    list(list(x$terms$sum_sq, lapply(tables, `[[`, "Sum Sq")))
  },
  glm = model(summary_table, 1e-3),
  lmer = model(summary_table, 1e-3),
  glmer = model(summary_table, 1e-3),
  clm = model(summary_table, 1e-5),
  clmm = model(summary_table, 1e-3),
  coxph = function(x, r) {
    if (is.null(x[["frailty"]])) {
      return(model(fit_table, 1e-5)(x, r))
    }
    # R lists a few frailties among the coefficients, and with many it stops early.
    fixed <- function(r) fit_table(r)[x$coefficients$term, , drop = FALSE]
    if (nrow(x$coefficients)) model(fixed, 1e-3)(x, r)
  },
  clogit = model(fit_table, 1e-5),
  survreg = model(function(r) r$last$table, 1e-5),
  multinom = function(x, r) {
    list(
      list(coef(x), r$last$coefficients, 1e-5),
      list(x$coefficients$std_error, t(r$last$standard.errors), 1e-5)
    )
  },
  manova = function(x, r) list(list(x$terms[-1], utils::head(r$last$stats, -1)[, -1])),
  box_cox = function(x, r) list(list(x$power, r$last, 1e-4, 1)),
  tukey_hsd = function(x, r) {
    ours <- x$differences[c("estimate", "conf_low", "conf_high", "p_value")]
    marginal <- lapply(Filter(is.data.frame, r$values), function(rows) {
      as.data.frame(unclass(rows)[c("estimate", "lower.CL", "upper.CL", "p.value")])
    })
    if (!length(marginal)) {
      return(list(list(ours, do.call(rbind, r$last), 1e-4, 1)))
    }
    # emmeans lists the pairs in another order.
    sorted <- function(rows) rows[order(rows$estimate), ]
    list(list(sorted(ours), sorted(do.call(rbind, marginal)), 1e-4, 1))
  },
  describe = function(x, r) {
    tests <- Filter(function(value) inherits(value, "htest"), r$last)
    numbers <- Filter(function(value) is.list(value) && !is.object(value), r$last)
    counts <- lapply(Filter(is.table, r$last), c)
    theirs <- lapply(unlist(numbers, FALSE), `[`, c("Mean", "sd", "Median", "1st Qu.", "3rd Qu."))
    list(
      list(t(x$summaries[c("mean", "sd", "median", "q1", "q3")]), theirs),
      if (length(counts)) list(sort(x$categories$count), sort(unlist(counts))),
      if (length(tests)) list(sort(x$comparisons$p_value), sort(sapply(tests, `[[`, "p.value")))
    )
  },
  repeatability = function(x, r) {
    lapply(names(r$last), function(name) list(x[[name]]$estimate, r$last[[name]][1]))
  },
  limits_of_agreement = function(x, r) list(list(x$measures$estimate, r$last)),
  feature_icc = function(x, r) list(list(x$features$estimate, r$last$ICC)),
  p_adjust = function(x, r) list(list(x$p, r$last)),
  cor_matrix = function(x, r) list(list(x$correlations, r$last)),
  polychoric = function(x, r) {
    list(
      list(x$estimate, r$last$rho, 1e-3, 1), list(x$std_error, sqrt(r$last$var[1, 1]), 1e-3, 1)
    )
  },
  cohen_kappa = function(x, r) {
    kind <- if (grepl("weights =", x$info$r_call)) "Weighted" else "Unweighted"
    list(list(x[c("estimate", "std_error")], r$fit[[kind]]))
  },
  post_test_probability = function(x, r) {
    list(list(stats::na.omit(c(x$if_positive, x$if_negative)), r$last))
  },
  icc = function(x, r) {
    ours <- x$forms[c("estimate", "statistic", "df", "df2", "p_value", "conf_low", "conf_high")]
    list(list(ours, r$last[-1]))
  },
  bland_altman = function(x, r) {
    list(
      list(lapply(x[c("bias", "lower_limit", "upper_limit")], `[[`, "estimate"), r$values[[3]]),
      list(x$bias[c("conf_low", "conf_high")], r$values[[4]]),
      list(x$proportional_bias[c("estimate", "std_error")], stats::coef(r$last)[, 1:2])
    )
  },
  diagnostic_accuracy = function(x, r) {
    theirs <- c(
      sensitivity = "se", specificity = "sp", ppv = "pv.pos", npv = "pv.neg", accuracy = "diag.ac",
      prevalence = "tp", lr_positive = "lr.pos", lr_negative = "lr.neg", odds_ratio = "diag.or"
    )
    ours <- as.matrix(interval(x$measures))
    theirs <- r$last[match(theirs[x$measures$term], r$last$statistic), c("lower", "est", "upper")]
    # A ratio with an empty cell has limits that are not numbers here.
    given <- is.finite(ours)
    list(list(ours[given], as.matrix(theirs)[given]), list(all(given[1:6, ]), TRUE))
  },
  roc = function(x, r) {
    partial <- Find(function(value) is.numeric(attr(value, "partial.auc")), r$values)
    list(
      list(interval(x$auc), Find(function(value) inherits(value, "ci.auc"), r$values)),
      if (!is.null(x$partial_auc)) list(x$partial_auc$estimate, partial)
    )
  },
  roc_test = function(x, r) c(htest(x, r), list(list(x$areas$estimate, r$last$estimate))),
  calibration = function(x, r) {
    list(
      list(x$brier$estimate, r$values[[2]]),
      list(x$intercept[c("estimate", "std_error")], stats::coef(r$values[[3]])[1, 1:2], 1e-3),
      list(x$slope[c("estimate", "std_error")], stats::coef(r$last)[2, 1:2], 1e-3)
    )
  },
  accuracy_regression = function(x, r) {
    measures <- x$modalities[-1]
    ours <- function(name) t(vapply(measures, `[[`, numeric(nrow(measures)), name))
    list(
      list(ours("estimate"), lapply(r$last, function(table) table[, 1]), 1e-4),
      list(ours("std_error"), lapply(r$last, function(table) table[, 2]), 1e-4)
    )
  },
  ordinal_summary = function(x, r) {
    theirs <- function(name) lapply(r$last, `[[`, name)
    list(
      list(t(x$counts), theirs("counts")),
      list(x$groups$mean_score, theirs("mean_score")), list(x$groups$sd_score, theirs("sd_score"))
    )
  },
  power_t_test = power_test("delta", "sd"),
  power_prop_test = power_test("p1", "p2"),
  vgc = function(x, r) list(list(interval(x$auc), r$last)),
  survfit = function(x, r) {
    ours <- as.data.frame(x, part = "curves")
    if (!is.null(r$fit$pstate)) {
      return(list(
        list(ours$surv, r$fit$pstate[, 1]),
        list(sort(unlist(x$incidence$incidence)), sort(r$fit$pstate[, -1]))
      ))
    }
    # Where the curve is at 0 or 1, whether it has limits depends on the version of survival.
    inside <- ours$surv > 0 & ours$surv < 1
    limits <- ours[inside, c("conf_low", "conf_high")]
    list(
      list(ours[c("time", "n_risk", "surv")], unclass(r$fit)[c("time", "n.risk", "surv")]),
      if (!is.null(r$fit$lower)) list(limits, cbind(r$fit$lower, r$fit$upper)[inside, ])
    )
  },
  survdiff = function(x, r) list(list(x$statistic, r$last$chisq), list(x$variance, r$last$var)),
  cuminc = function(x, r) {
    names <- trimws(paste(if (nrow(x$tests)) x$curves$group else 1, x$curves$event))
    list(
      if (nrow(x$tests)) list(x$tests[c("statistic", "p_value", "df")], r$fit$Tests),
      if (grepl("timepoints", x$info$r_call)) {
        list(x$curves$incidence, t(r$last$est[names, ]))
      } else {
        list(lapply(x$curves$incidence, max), lapply(r$fit[names], function(curve) max(curve$est)))
      }
    )
  }
)

# Cases whose R call fails or gives other numbers. test-recorded.R still holds each to its reference.
answered_otherwise <- c(
  # Debian's survival is older than the recorded one, and has other errors with weights.
  "survreg clusters",
  # glmer's differenced Hessian is off in the third digit.
  "cbind(hits, trials - hits) ~ method + (1 | patient) + (1 | observer), binomial, w",
  "artefacts ~ method + offset(log(trials)) + (1 | patient) + (1 | observer), poisson, w",
  "conditional errors, artefacts ~ method + (1 | patient)",
  # ordinal cuts the Cauchy distribution's tails off.
  "clm quality ~ method + noise, cauchit",
  # The EM steps of survfit stop in the fifth digit.
  "survfit Turnbull's curve",
  # Debian's emmeans counts a mean that cannot be estimated in Tukey's family.
  "unbalanced y ~ arm * ward",
  # glm() finds no starting values.
  "own start"
)

test_that("the R call that a result reports gives the result's numbers", {
  local_english_order()
  installed <- rownames(utils::installed.packages())
  cases <- Filter(function(case) {
    code <- case$result$info$r_call
    runs <- nzchar(code) && all(packages_needed(code) %in% installed)
    runs && !case$id %in% answered_otherwise
  }, recorded_cases())
  wrong <- unlist(lapply(cases, function(case) {
    found <- tryCatch(
      {
        r <- run_r_call(case)
        # An analysis without a pairing must at least report code that runs.
        pairs <- if (case$rpc %in% names(pairings)) pairings[[case$rpc]](case$result, r)
        unlist(lapply(Filter(length, pairs), function(pair) {
          do.call(differences, c(pair, if (length(pair) == 2) 1e-7))
        }))
      },
      error = conditionMessage
    )
    if (length(found)) paste0(case$name, ": ", found)
  }))
  expect(is.null(wrong), paste(wrong, collapse = "\n"))
  expect_gt(length(cases), 700)
})

test_that("the R calls of a reader study's mixed models give their population averages", {
  data <- utils::read.csv(checkout("examples", "reader_study.csv"))
  from_r <- function(code) {
    run_r_call(list(tables = list(data = data), result = list(info = list(r_call = code))))$last
  }
  both <- quietly(server()$mrmc_binary(data, threshold = 4, seed = 1))
  # A comment names each method's call. Debian lacks the packages of the other methods.
  lines <- strsplit(both$info$r_call, "\n")[[1]]
  expect_no_error(str2expression(lines))
  for (name in c("sensitivity", "specificity")) {
    theirs <- from_r(lines[match(paste0("# ", name, ", glmm"), lines) + 1])
    ours <- subset(both$modalities_by_method, endpoint == name & method == "glmm")
    expect_null(differences(ours$estimate, theirs, 1e-4))
  }
  one <- quietly(server()$mrmc(data, endpoint = "sensitivity", threshold = 3, method = "glmm"))
  expect_null(differences(one$modalities$estimate, from_r(one$info$r_call), 1e-4))
})
