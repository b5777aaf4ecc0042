# Generated from protos/ by `python -m protos.codegen`. Do not edit.

analyses <- function(analyse) list(
  accuracy_regression = function(data, truth = NULL, test = NULL, modality = NULL, id = NULL,
      random = NULL, adjustment = NULL, positive = NULL, test_positive = NULL, threshold = NULL,
      direction = "higher", indeterminate = NULL, prevalence = NULL, reference = NULL,
      scale = "linear", conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE,
      by = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("accuracy_regression", environment(), sys.call(), parent.frame())
  },
  cohen_kappa = function(data = NULL, x = NULL, y = NULL, subject = NULL, rater = NULL,
      rating = NULL, counts = NULL, levels = NULL, weights = "unweighted", conf_level = 0.95,
      as_r = FALSE, id_columns = NULL, independent = FALSE, derive = NULL, subset = NULL,
      timeout = NULL, ...) {
    analyse("cohen_kappa", environment(), sys.call(), parent.frame())
  },
  fleiss_kappa = function(data, columns = NULL, subject = NULL, rater = NULL, rating = NULL,
      conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("fleiss_kappa", environment(), sys.call(), parent.frame())
  },
  kendall_w = function(data, columns = NULL, subject = NULL, rater = NULL, rating = NULL,
      correct = TRUE, id_columns = NULL, independent = FALSE, derive = NULL, subset = NULL,
      timeout = NULL, ...) {
    analyse("kendall_w", environment(), sys.call(), parent.frame())
  },
  icc = function(data, columns = NULL, subject = NULL, rater = NULL, rating = NULL,
      conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("icc", environment(), sys.call(), parent.frame())
  },
  bland_altman = function(data, x = NULL, y = NULL, subject = NULL, rater = NULL, rating = NULL,
      occasion = NULL, true_value = "varies", scale = "difference", multiplier = 1.96,
      limit_interval = NULL, points = FALSE, conf_level = 0.95, as_r = FALSE, id_columns = NULL,
      independent = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("bland_altman", environment(), sys.call(), parent.frame())
  },
  aov = function(data, formula, as_r = FALSE, points = FALSE, derive = NULL, subset = NULL,
      timeout = NULL, ...) {
    analyse("aov", environment(), sys.call(), parent.frame())
  },
  repeatability = function(data, columns = NULL, subject = NULL, rater = NULL, rating = NULL,
      occasion = NULL, column_raters = NULL, scale = "difference", points = FALSE,
      conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("repeatability", environment(), sys.call(), parent.frame())
  },
  method_comparison = function(data, x = NULL, y = NULL, subject = NULL, rater = NULL,
      rating = NULL, reference = NULL, error_ratio = 1, points = FALSE, conf_level = 0.95,
      as_r = FALSE, id_columns = NULL, independent = FALSE, derive = NULL, subset = NULL,
      timeout = NULL, ...) {
    analyse("method_comparison", environment(), sys.call(), parent.frame())
  },
  limits_of_agreement = function(data, columns = NULL, subject = NULL, rater = NULL,
      rating = NULL, scale = "difference", multiplier = 1.96, points = FALSE, conf_level = 0.95,
      as_r = FALSE, id_columns = NULL, independent = FALSE, derive = NULL, subset = NULL,
      timeout = NULL, ...) {
    analyse("limits_of_agreement", environment(), sys.call(), parent.frame())
  },
  rater_agreement = function(data, columns = NULL, subject = NULL, rater = NULL, rating = NULL,
      levels = NULL, weights = "unweighted", conf_level = 0.95, as_r = FALSE, id_columns = NULL,
      independent = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("rater_agreement", environment(), sys.call(), parent.frame())
  },
  feature_icc = function(data, features, subject, rater = NULL, form = NULL, average = FALSE,
      cutoff = 0.75, conf_level = 0.95, as_r = FALSE, derive = NULL, subset = NULL,
      timeout = NULL, ...) {
    analyse("feature_icc", environment(), sys.call(), parent.frame())
  },
  describe = function(data, columns, by = NULL, categorical = NULL, summary = "median",
      means = NULL, p_values = FALSE, smd = FALSE, seed = NULL, points = FALSE, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("describe", environment(), sys.call(), parent.frame())
  },
  t_test = function(data, formula = NULL, x = NULL, y = NULL, paired = FALSE, mu = 0,
      alternative = "two_sided", conf_level = 0.95, var_equal = FALSE, id = NULL, points = FALSE,
      derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("t_test", environment(), sys.call(), parent.frame())
  },
  wilcox_test = function(data, formula = NULL, x = NULL, y = NULL, paired = FALSE, mu = 0,
      alternative = "two_sided", conf_level = 0.95, exact = NULL, correct = TRUE,
      conf_int = FALSE, tol_root = 0.0001, digits_rank = NULL, as_r = FALSE, id = NULL,
      points = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("wilcox_test", environment(), sys.call(), parent.frame())
  },
  kruskal_test = function(data, formula, as_r = FALSE, pairwise = FALSE, adjust = "holm",
      points = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("kruskal_test", environment(), sys.call(), parent.frame())
  },
  friedman_test = function(data, columns = NULL, formula = NULL, as_r = FALSE, pairwise = FALSE,
      adjust = "holm", points = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("friedman_test", environment(), sys.call(), parent.frame())
  },
  oneway_test = function(data, formula, var_equal = FALSE, points = FALSE, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("oneway_test", environment(), sys.call(), parent.frame())
  },
  tukey_hsd = function(data, formula, conf_level = 0.95, which = NULL, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("tukey_hsd", environment(), sys.call(), parent.frame())
  },
  shapiro_test = function(data, x, points = FALSE, derive = NULL, subset = NULL, timeout = NULL,
      ...) {
    analyse("shapiro_test", environment(), sys.call(), parent.frame())
  },
  chisq_test = function(data = NULL, x = NULL, y = NULL, counts = NULL, nrow = NULL,
      correct = TRUE, p = NULL, simulate_p_value = FALSE, b = 2000, seed = NULL, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("chisq_test", environment(), sys.call(), parent.frame())
  },
  fisher_test = function(data = NULL, x = NULL, y = NULL, counts = NULL, nrow = NULL,
      alternative = "two_sided", conf_level = 0.95, null_value = 1, simulate_p_value = FALSE,
      b = 2000, seed = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("fisher_test", environment(), sys.call(), parent.frame())
  },
  mcnemar_test = function(data = NULL, x = NULL, y = NULL, counts = NULL, positive = NULL,
      correct = TRUE, exact = FALSE, conf_method = NULL, conf_level = 0.95, as_r = FALSE,
      id_columns = NULL, independent = FALSE, formula = NULL, id = NULL, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("mcnemar_test", environment(), sys.call(), parent.frame())
  },
  p_adjust = function(data = NULL, column = NULL, p = NULL, method = "holm", n = NULL,
      derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("p_adjust", environment(), sys.call(), parent.frame())
  },
  cor_test = function(data, x, y, method = "pearson", alternative = "two_sided",
      conf_level = 0.95, null_value = 0, exact = NULL, continuity = FALSE, positive = NULL,
      points = FALSE, as_r = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("cor_test", environment(), sys.call(), parent.frame())
  },
  cor_matrix = function(data, columns, method = "pearson", use = "pairwise_complete_obs",
      adjust = "holm", conf_level = 0.95, exact = NULL, as_r = FALSE, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("cor_matrix", environment(), sys.call(), parent.frame())
  },
  polychoric = function(data, x, y, ml = FALSE, conf_level = 0.95, as_r = FALSE, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("polychoric", environment(), sys.call(), parent.frame())
  },
  diagnostic_accuracy = function(data = NULL, truth = NULL, test = NULL, positive = NULL,
      test_positive = NULL, threshold = NULL, direction = "higher", indeterminate = NULL,
      tp = NULL, fp = NULL, fn = NULL, tn = NULL, indeterminate_diseased = NULL,
      indeterminate_healthy = NULL, reference_standard = TRUE, prevalence = NULL,
      interval = "exact", conf_level = 0.95, curves = FALSE, as_r = FALSE, id_columns = NULL,
      independent = FALSE, by = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("diagnostic_accuracy", environment(), sys.call(), parent.frame())
  },
  accuracy_table = function(data, truth = NULL, tests = NULL, scores = NULL, thresholds = NULL,
      lower = NULL, each = NULL, positive = NULL, test_positive = NULL, indeterminate = NULL,
      interval = "exact", conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE,
      by = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("accuracy_table", environment(), sys.call(), parent.frame())
  },
  post_test_probability = function(pretest, sensitivity = NULL, specificity = NULL,
      lr_positive = NULL, lr_negative = NULL, curves = FALSE, other_ratios = NULL, timeout = NULL,
      ...) {
    analyse("post_test_probability", environment(), sys.call(), parent.frame())
  },
  roc = function(data, truth = NULL, score = NULL, positive = NULL, direction = "higher",
      cluster = NULL, method = "delong", partial_specificity = NULL, partial_sensitivity = NULL,
      at_specificity = NULL, at_sensitivity = NULL, curve = TRUE, conf_level = 0.95,
      replicates = 2000, seed = NULL, as_r = FALSE, id_columns = NULL, independent = FALSE,
      by = NULL, fit = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("roc", environment(), sys.call(), parent.frame())
  },
  roc_test = function(data, truth = NULL, x, y = NULL, group = NULL, positive = NULL,
      paired = TRUE, direction = "higher", direction_y = NULL, cluster = NULL, method = "delong",
      partial_specificity = NULL, partial_sensitivity = NULL, alternative = "two_sided",
      conf_level = 0.95, replicates = 2000, seed = NULL, curve = FALSE, as_r = FALSE,
      id_columns = NULL, independent = FALSE, by = NULL, margin = NULL, reference = NULL,
      derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("roc_test", environment(), sys.call(), parent.frame())
  },
  calibration = function(data, truth = NULL, probability = NULL, positive = NULL, bins = 10,
      span = 0.75, conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE,
      derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("calibration", environment(), sys.call(), parent.frame())
  },
  gee = function(data, formula, id, family = "gaussian", link = NULL, positive = NULL,
      corstr = "independence", weights = NULL, vcov = "hc0", reduced = NULL, contrasts = NULL,
      newdata = NULL, conf_level = 0.95, as_r = FALSE, term_tests = FALSE, emmeans = NULL,
      adjust = NULL, control = NULL, effect_curves = FALSE, by = NULL, validation = NULL,
      derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("gee", environment(), sys.call(), parent.frame())
  },
  ordinal_summary = function(data, formula, levels = NULL, weights = NULL, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("ordinal_summary", environment(), sys.call(), parent.frame())
  },
  vgc = function(data, formula, levels = NULL, reference = NULL, compared = NULL, case = NULL,
      observer = NULL, fixed_observers = FALSE, weights = NULL, conf_level = 0.95, as_r = FALSE,
      margin = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("vgc", environment(), sys.call(), parent.frame())
  },
  impute = function(data, formula, model, family = NULL, link = NULL, positive = NULL,
      dist = NULL, auxiliary = NULL, m = NULL, maxit = 10, seed = NULL, contrasts = NULL,
      conf_level = 0.95, id_columns = NULL, independent = FALSE, term_tests = FALSE,
      emmeans = NULL, adjust = NULL, control = NULL, effect_curves = FALSE, derive = NULL,
      subset = NULL, timeout = NULL, progress = interactive(), ...) {
    analyse("impute", environment(), sys.call(), parent.frame())
  },
  jafroc = function(data, lesions, reads = NULL, fom = "wafroc", rating = NULL, modality = NULL,
      reader = NULL, case = NULL, lesion = NULL, weight = NULL, cluster = NULL, threshold = NULL,
      false_mark_rates = NULL, method = "orh", fixed = "none", reference = NULL, margin = NULL,
      standalone = NULL, by = NULL, conf_level = 0.95, cases_read = FALSE, as_r = FALSE,
      standalone_threshold = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("jafroc", environment(), sys.call(), parent.frame())
  },
  lmer = function(data, formula, reml = TRUE, weights = NULL, reduced = NULL, newdata = NULL,
      prediction = "conditional", allow_new_levels = FALSE, modes = FALSE, conf_level = 0.95,
      as_r = FALSE, contrasts = NULL, term_tests = FALSE, emmeans = NULL, adjust = NULL,
      control = NULL, effect_curves = FALSE, by = NULL, id = NULL, validation = NULL,
      derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("lmer", environment(), sys.call(), parent.frame())
  },
  glmer = function(data, formula, family, link = NULL, positive = NULL, weights = NULL, n_agq = 1,
      reduced = NULL, newdata = NULL, prediction = "conditional", allow_new_levels = FALSE,
      modes = FALSE, conf_level = 0.95, as_r = FALSE, contrasts = NULL, term_tests = FALSE,
      emmeans = NULL, adjust = NULL, control = NULL, effect_curves = FALSE, by = NULL, id = NULL,
      validation = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("glmer", environment(), sys.call(), parent.frame())
  },
  clm = function(data, formula, link = "logit", nominal = NULL, weights = NULL,
      nominal_test = TRUE, numerator = NULL, denominator = NULL, reduced = NULL, newdata = NULL,
      conf_method = NULL, conf_level = 0.95, as_r = FALSE, contrasts = NULL, vcov = NULL,
      cluster = NULL, term_tests = FALSE, emmeans = NULL, adjust = NULL, control = NULL,
      effect_curves = FALSE, by = NULL, id = NULL, threshold = "flexible", scale = NULL,
      derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("clm", environment(), sys.call(), parent.frame())
  },
  clmm = function(data, formula, link = "logit", nominal = NULL, weights = NULL, n_agq = 1,
      nominal_test = FALSE, numerator = NULL, denominator = NULL, reduced = NULL, newdata = NULL,
      prediction = "conditional", allow_new_levels = FALSE, modes = FALSE, conf_level = 0.95,
      as_r = FALSE, contrasts = NULL, term_tests = FALSE, emmeans = NULL, adjust = NULL,
      control = NULL, effect_curves = FALSE, by = NULL, id = NULL, threshold = "flexible",
      scale = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("clmm", environment(), sys.call(), parent.frame())
  },
  multilevel_multinom = function(data, formula, reference = NULL, weights = NULL, reduced = NULL,
      newdata = NULL, prediction = "conditional", allow_new_levels = FALSE, modes = FALSE,
      conf_level = 0.95, as_r = FALSE, contrasts = NULL, term_tests = FALSE, emmeans = NULL,
      adjust = NULL, control = NULL, effect_curves = FALSE, by = NULL, id = NULL, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("multilevel_multinom", environment(), sys.call(), parent.frame())
  },
  glmnet = function(data, formula, family = NULL, positive = NULL, alpha = 1, lambdas = NULL,
      nlambda = 100, lambda_min_ratio = NULL, s = "lambda_1se", nfolds = 10, cluster = NULL,
      fold = NULL, seed = NULL, unpenalised = NULL, standardize = TRUE, weights = NULL,
      newdata = NULL, times = NULL, coefficient_paths = FALSE, id = NULL, validation = NULL,
      horizon = NULL, conf_level = 0.95, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("glmnet", environment(), sys.call(), parent.frame())
  },
  power_cor_test = function(n = NULL, r = NULL, power = NULL, sig_level = NULL,
      alternative = "two_sided", null_value = 0, strict = FALSE, timeout = NULL, ...) {
    analyse("power_cor_test", environment(), sys.call(), parent.frame())
  },
  power_t_test = function(n = NULL, delta = NULL, sd = NULL, power = NULL, sig_level = NULL,
      type = "two_sample", alternative = "two_sided", strict = FALSE, timeout = NULL, ...) {
    analyse("power_t_test", environment(), sys.call(), parent.frame())
  },
  power_prop_test = function(n = NULL, p1 = NULL, p2 = NULL, power = NULL, sig_level = NULL,
      alternative = "two_sided", strict = FALSE, timeout = NULL, ...) {
    analyse("power_prop_test", environment(), sys.call(), parent.frame())
  },
  sample_size_accuracy = function(sensitivity = NULL, specificity = NULL, prevalence = NULL,
      precision = NULL, n = NULL, conf_level = NULL, timeout = NULL, ...) {
    analyse("sample_size_accuracy", environment(), sys.call(), parent.frame())
  },
  power_mrmc = function(data = NULL, truth = NULL, rating = NULL, modality = NULL, reader = NULL,
      case = NULL, cluster = NULL, positive = NULL, endpoint = "auc", threshold = NULL,
      partial = "specificity", min = 0, max = 1, normalize = FALSE, cov = "jackknife",
      modality_reader = NULL, error = NULL, cov1 = NULL, cov2 = NULL, cov3 = NULL,
      pilot_cases = NULL, n_readers = NULL, n_cases = NULL, effect = NULL, power = NULL,
      margin = NULL, sig_level = NULL, n_blocks = 1, fixed = "none", max_readers = 20,
      conf_level = 0.8, accuracy = NULL, as_r = FALSE, derive = NULL, subset = NULL,
      timeout = NULL, ...) {
    analyse("power_mrmc", environment(), sys.call(), parent.frame())
  },
  recommend_method = function(data, outcome, predictors, repeats = NULL, confounders = NULL,
      scale = NULL, levels = NULL, positive = NULL, aim = "effect", derive = NULL, subset = NULL,
      timeout = NULL, ...) {
    analyse("recommend_method", environment(), sys.call(), parent.frame())
  },
  simulate_power = function(outcome, n_observers, n_images, effect, observer_sd, image_sd,
      observer_effect_sd = 0, image_effect_sd = 0, images_per_patient = 1, patient_sd = NULL,
      design = "paired", probabilities = NULL, baseline = NULL, sd = NULL, sig_level = 0.05,
      curve_images = NULL, studies = 1000, seed = NULL, timeout = NULL, progress = interactive(),
      ...) {
    analyse("simulate_power", environment(), sys.call(), parent.frame())
  },
  validate = function(data, formula, model, family = NULL, link = NULL, positive = NULL,
      dist = NULL, alpha = NULL, s = NULL, method = "cross_validation", k = 10, repeats = NULL,
      replicates = 200, id = NULL, fold = NULL, seed = NULL, screen = NULL, backward = FALSE,
      stay = NULL, keep = NULL, versus = NULL, horizon = NULL, validation = NULL,
      predictions = FALSE, conf_level = 0.95, id_columns = NULL, independent = FALSE,
      firth = FALSE, failcode = NULL, censored = NULL, corstr = NULL, impute = FALSE,
      auxiliary = NULL, as_r = FALSE, derive = NULL, subset = NULL, timeout = NULL,
      progress = interactive(), ...) {
    analyse("validate", environment(), sys.call(), parent.frame())
  },
  time_roc = function(data, formula, times = NULL, risks = FALSE, cluster = NULL,
      conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("time_roc", environment(), sys.call(), parent.frame())
  },
  decision_curve = function(data, formula, positive = NULL, horizon = NULL, thresholds = NULL,
      derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("decision_curve", environment(), sys.call(), parent.frame())
  },
  nomogram = function(data, formula, model, family = NULL, link = NULL, positive = NULL,
      dist = NULL, alpha = NULL, s = NULL, times = NULL, seed = NULL, firth = FALSE,
      failcode = NULL, censored = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("nomogram", environment(), sys.call(), parent.frame())
  },
  mrmc = function(data, truth = NULL, rating = NULL, modality = NULL, reader = NULL, case = NULL,
      cluster = NULL, positive = NULL, endpoint = "auc", threshold = NULL, method = "orh",
      cov = NULL, fixed = "none", reference = NULL, margin = NULL, standalone = NULL,
      partial = "specificity", min = 0, max = 1, normalize = FALSE, conf_level = 0.95,
      replicates = 2000, seed = NULL, cases_read = FALSE, as_r = FALSE, by = NULL,
      standalone_threshold = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("mrmc", environment(), sys.call(), parent.frame())
  },
  mrmc_binary = function(data, truth = NULL, rating = NULL, modality = NULL, reader = NULL,
      case = NULL, cluster = NULL, positive = NULL, threshold = NULL, agreement = FALSE,
      fixed = "none", reference = NULL, margin = NULL, standalone = NULL, conf_level = 0.95,
      replicates = 2000, seed = NULL, as_r = FALSE, by = NULL, standalone_threshold = NULL,
      derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("mrmc_binary", environment(), sys.call(), parent.frame())
  },
  mrmc_trial = function(data, truth = NULL, rating = NULL, modality = NULL, reader = NULL,
      case = NULL, cluster = NULL, positive = NULL, threshold = NULL, standalone = NULL,
      standalone_threshold = NULL, fixed = "none", conf_level = 0.95, reference = NULL,
      candidate = NULL, primary = NULL, sequence = NULL, score = NULL, reading_time = NULL,
      sensitivity_margin = NULL, sensitivity_goal = NULL, specificity_margin = NULL,
      specificity_goal = NULL, auc_margin = NULL, auc_goal = NULL, time_margin = NULL,
      as_r = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("mrmc_trial", environment(), sys.call(), parent.frame())
  },
  mrmc_predictive = function(data, truth = NULL, rating = NULL, modality = NULL, reader = NULL,
      case = NULL, cluster = NULL, positive = NULL, threshold = NULL, standalone = NULL,
      standalone_threshold = NULL, fixed = "none", conf_level = 0.95, reference = NULL,
      prevalence = NULL, representative = FALSE, derive = NULL, subset = NULL, timeout = NULL,
      ...) {
    analyse("mrmc_predictive", environment(), sys.call(), parent.frame())
  },
  mrmc_time = function(data, reading_time = NULL, modality = NULL, reader = NULL, case = NULL,
      cluster = NULL, fixed = "none", conf_level = 0.95, reference = NULL, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("mrmc_time", environment(), sys.call(), parent.frame())
  },
  power_mrmc_trial = function(data = NULL, truth = NULL, rating = NULL, modality = NULL,
      reader = NULL, case = NULL, cluster = NULL, positive = NULL, threshold = NULL,
      fixed = "none", sensitivity = NULL, sensitivity_effect = 0, sensitivity_margin = NULL,
      specificity = NULL, specificity_effect = 0, specificity_margin = NULL, n_readers = NULL,
      n_diseased = NULL, n_healthy = NULL, power = NULL, prevalence = NULL, sig_level = 0.025,
      n_blocks = 1, var_reader = 0.03, var_modality_reader = 0.01, var_case = 0.3,
      var_modality_case = 0.3, var_reader_case = 0.2, var_read = 0.2, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("power_mrmc_trial", environment(), sys.call(), parent.frame())
  },
  lm = function(data, formula, weights = NULL, vcov = NULL, cluster = NULL, reduced = NULL,
      contrasts = NULL, newdata = NULL, diagnostics = FALSE, conf_level = 0.95, points = FALSE,
      as_r = FALSE, term_tests = FALSE, emmeans = NULL, adjust = NULL, control = NULL,
      effect_curves = FALSE, by = NULL, id = NULL, validation = NULL, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("lm", environment(), sys.call(), parent.frame())
  },
  glm = function(data, formula, family = "gaussian", link = NULL, positive = NULL, weights = NULL,
      vcov = NULL, cluster = NULL, conf_method = NULL, anova = FALSE, reduced = NULL,
      contrasts = NULL, newdata = NULL, diagnostics = FALSE, conf_level = 0.95, points = FALSE,
      as_r = FALSE, term_tests = FALSE, emmeans = NULL, adjust = NULL, control = NULL,
      effect_curves = FALSE, by = NULL, id = NULL, validation = NULL, firth = FALSE, theta = NULL,
      variance = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("glm", environment(), sys.call(), parent.frame())
  },
  multinom = function(data, formula, reference = NULL, weights = NULL, reduced = NULL,
      newdata = NULL, conf_level = 0.95, as_r = FALSE, contrasts = NULL, vcov = NULL,
      cluster = NULL, term_tests = FALSE, emmeans = NULL, adjust = NULL, control = NULL,
      effect_curves = FALSE, by = NULL, id = NULL, derive = NULL, subset = NULL, timeout = NULL,
      ...) {
    analyse("multinom", environment(), sys.call(), parent.frame())
  },
  manova = function(data, formula, test = "pillai", weights = NULL, conf_level = 0.95,
      derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("manova", environment(), sys.call(), parent.frame())
  },
  box_cox = function(data, formula, min = -2, max = 2, conf_level = 0.95, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("box_cox", environment(), sys.call(), parent.frame())
  },
  univariable_table = function(data, formula, model = NULL, positive = NULL, all_rows = FALSE,
      conf_level = 0.95, as_r = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("univariable_table", environment(), sys.call(), parent.frame())
  },
  cross_validate = function(data, formula, family = "gaussian", link = NULL, positive = NULL,
      k = 10, cluster = NULL, fold = NULL, seed = NULL, predictions = FALSE, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("cross_validate", environment(), sys.call(), parent.frame())
  },
  power_roc_test = function(data = NULL, truth = NULL, x = NULL, y = NULL, positive = NULL,
      direction = "higher", as_r = FALSE, sd_ratio = 1, auc = NULL, auc2 = NULL,
      correlation = NULL, paired = TRUE, n_diseased = NULL, n_healthy = NULL, kappa = NULL,
      power = NULL, sig_level = NULL, alternative = "two_sided", null_value = 0.5, margin = NULL,
      derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("power_roc_test", environment(), sys.call(), parent.frame())
  },
  simulate_mrmc = function(auc = NULL, sensitivity = NULL, specificity = NULL, n_readers,
      n_diseased = 0, n_healthy = 0, n_blocks = 1, var_reader = 0.03, var_modality_reader = 0.01,
      var_case = 0.3, var_modality_case = 0.3, var_reader_case = 0.2, var_read = 0.2,
      methods = NULL, margin = NULL, conf_level = 0.95, replicates = 2000, studies = 2000,
      study = NULL, seed = NULL, as_r = FALSE, timeout = NULL, progress = interactive(), ...) {
    analyse("simulate_mrmc", environment(), sys.call(), parent.frame())
  },
  survfit = function(data, formula, weights = NULL, cluster = NULL, robust = NULL, stype = 1,
      ctype = 1, times = NULL, probs = NULL, rmean = NULL, conf_type = "log", conf_level = 0.95,
      as_r = FALSE, censored = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("survfit", environment(), sys.call(), parent.frame())
  },
  survdiff = function(data, formula, rho = 0, as_r = FALSE, derive = NULL, subset = NULL,
      timeout = NULL, ...) {
    analyse("survdiff", environment(), sys.call(), parent.frame())
  },
  coxph = function(data, formula, ties = "efron", weights = NULL, cluster = NULL, robust = NULL,
      tt = NULL, cut = NULL, transform = "km", terms = TRUE, diagnostics = FALSE,
      residuals = FALSE, newdata = NULL, times = NULL, conf_type = "log", conf_level = 0.95,
      as_r = FALSE, reduced = NULL, contrasts = NULL, term_tests = FALSE, emmeans = NULL,
      adjust = NULL, control = NULL, effect_curves = FALSE, by = NULL, id = NULL,
      validation = NULL, horizon = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("coxph", environment(), sys.call(), parent.frame())
  },
  clogit = function(data, formula, positive = NULL, method = "exact", conf_level = 0.95,
      as_r = FALSE, reduced = NULL, contrasts = NULL, term_tests = FALSE, emmeans = NULL,
      adjust = NULL, control = NULL, effect_curves = FALSE, by = NULL, derive = NULL,
      subset = NULL, timeout = NULL, ...) {
    analyse("clogit", environment(), sys.call(), parent.frame())
  },
  survreg = function(data, formula, dist = "weibull", weights = NULL, cluster = NULL,
      robust = NULL, newdata = NULL, probs = NULL, conf_level = 0.95, as_r = FALSE,
      reduced = NULL, contrasts = NULL, term_tests = FALSE, emmeans = NULL, adjust = NULL,
      control = NULL, effect_curves = FALSE, by = NULL, id = NULL, validation = NULL,
      horizon = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("survreg", environment(), sys.call(), parent.frame())
  },
  surv_spline = function(data, formula, k = 0, knots = NULL, scale = "hazard", anc = NULL,
      anc_df = 1, weights = NULL, newdata = NULL, times = NULL, conf_level = 0.95, as_r = FALSE,
      reduced = NULL, contrasts = NULL, cluster = NULL, robust = NULL, term_tests = FALSE,
      emmeans = NULL, adjust = NULL, control = NULL, effect_curves = FALSE, by = NULL, id = NULL,
      validation = NULL, horizon = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("surv_spline", environment(), sys.call(), parent.frame())
  },
  cuminc = function(data, time = NULL, event = NULL, censored = NULL, by = NULL, strata = NULL,
      rho = 0, times = NULL, conf_level = 0.95, as_r = FALSE, derive = NULL, subset = NULL,
      timeout = NULL, ...) {
    analyse("cuminc", environment(), sys.call(), parent.frame())
  },
  crr = function(data, formula, failcode = NULL, censored = NULL, cengroup = NULL, weights = NULL,
      cluster = NULL, newdata = NULL, times = NULL, reduced = NULL, contrasts = NULL,
      conf_level = 0.95, as_r = FALSE, term_tests = FALSE, emmeans = NULL, adjust = NULL,
      control = NULL, effect_curves = FALSE, by = NULL, id = NULL, validation = NULL,
      horizon = NULL, derive = NULL, subset = NULL, timeout = NULL, ...) {
    analyse("crr", environment(), sys.call(), parent.frame())
  }
)
