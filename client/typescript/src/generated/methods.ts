// Generated from protos/ by `python -m protos.codegen`. Do not edit.
import type { CallOptions, StreamOptions } from "../connection.js";
import { Presenter } from "../rendering.js";
import type * as types from "./types.js";

/** A connection to a radstat server. Make one with `connect`. */
export class Client extends Presenter {
  /**
   * Estimate and compare the accuracy of binary tests by regression.
   *
   * Bruun's linear model of the result on truth by modality, with a cluster-robust covariance.
   * It allows for tests on the same patients, several segments a patient, missing results and
   * covariates.
   */
  accuracy_regression(
    request: types.AccuracyRegressionRequest,
    options?: CallOptions,
  ): Promise<types.AccuracyRegressionResponse> {
    return this.analyse("AccuracyRegression", request, options);
  }

  /**
   * Cohen's kappa for two raters, plain or weighted.
   *
   * Takes two columns (`x` and `y`), a long table (`subject`, `rater` and `rating`), or
   * `counts`.
   */
  cohen_kappa(
    request: types.CohenKappaRequest,
    options?: CallOptions,
  ): Promise<types.CohenKappaResponse> {
    return this.analyse("CohenKappa", request, options);
  }

  /**
   * Fleiss's kappa for several raters and unordered categories.
   *
   * Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
   * `rating`).
   */
  fleiss_kappa(
    request: types.FleissKappaRequest,
    options?: CallOptions,
  ): Promise<types.FleissKappaResponse> {
    return this.analyse("FleissKappa", request, options);
  }

  /**
   * Kendall's coefficient of concordance among several raters' rankings.
   *
   * Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
   * `rating`).
   */
  kendall_w(
    request: types.KendallWRequest,
    options?: CallOptions,
  ): Promise<types.KendallWResponse> {
    return this.analyse("KendallW", request, options);
  }

  /**
   * The six intraclass correlations.
   *
   * Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
   * `rating`).
   */
  icc(
    request: types.IccRequest,
    options?: CallOptions,
  ): Promise<types.IccResponse> {
    return this.analyse("Icc", request, options);
  }

  /**
   * Bland and Altman's bias and limits of agreement between two methods.
   *
   * Takes two columns (`x` and `y`), or a long table (`subject`, `rater` and `rating`).
   */
  bland_altman(
    request: types.BlandAltmanRequest,
    options?: CallOptions,
  ): Promise<types.BlandAltmanResponse> {
    return this.analyse("BlandAltman", request, options);
  }

  /**
   * Analyse variance in error strata, as for repeated measures or split plots.
   *
   * Tests within subjects do not assume sphericity.
   */
  aov(
    request: types.AovRequest,
    options?: CallOptions,
  ): Promise<types.AovResponse> {
    return this.analyse("Aov", request, options);
  }

  /**
   * Repeatability and reproducibility of a measurement, with intra- and inter-reader ICCs.
   *
   * Takes a column for each repeat (`columns`), or a long table (`subject` and `rating`).
   * Subjects may have different numbers of repeats. For readers by sessions, add `rater` or
   * `column_raters`.
   */
  repeatability(
    request: types.RepeatabilityRequest,
    options?: CallOptions,
  ): Promise<types.RepeatabilityResponse> {
    return this.analyse("Repeatability", request, options);
  }

  /**
   * Lin's concordance, and Deming and Passing-Bablok regression of one method on another.
   *
   * Takes two columns (`x` and `y`), or a long table (`subject`, `rater` and `rating`).
   */
  method_comparison(
    request: types.MethodComparisonRequest,
    options?: CallOptions,
  ): Promise<types.MethodComparisonResponse> {
    return this.analyse("MethodComparison", request, options);
  }

  /**
   * Limits of agreement among any number of readers.
   *
   * Takes a column for each reader (`columns`), or a long table (`subject`, `rater` and
   * `rating`), in which a reader may measure a subject several times.
   */
  limits_of_agreement(
    request: types.LimitsOfAgreementRequest,
    options?: CallOptions,
  ): Promise<types.LimitsOfAgreementResponse> {
    return this.analyse("LimitsOfAgreement", request, options);
  }

  /**
   * Gwet's AC1 or AC2, Krippendorff's alpha and weighted kappas, for raters with missing
   * ratings.
   *
   * Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
   * `rating`).
   */
  rater_agreement(
    request: types.RaterAgreementRequest,
    options?: CallOptions,
  ): Promise<types.RaterAgreementResponse> {
    return this.analyse("RaterAgreement", request, options);
  }

  /**
   * The intraclass correlation of each of many features, as radiomics screens them.
   *
   * Takes a row for each subject and reader or scan, and a column for each feature.
   */
  feature_icc(
    request: types.FeatureIccRequest,
    options?: CallOptions,
  ): Promise<types.FeatureIccResponse> {
    return this.analyse("FeatureIcc", request, options);
  }

  /** Summarise columns, by group: a baseline table. */
  describe(
    request: types.DescribeRequest,
    options?: CallOptions,
  ): Promise<types.DescribeResponse> {
    return this.analyse("Describe", request, options);
  }

  /** Compare means by a one-sample, paired, Welch or Student t-test. */
  t_test(
    request: types.TTestRequest,
    options?: CallOptions,
  ): Promise<types.TTestResponse> {
    return this.analyse("TTest", request, options);
  }

  /** Compare by ranks: the Wilcoxon signed-rank or Mann-Whitney test. */
  wilcox_test(
    request: types.WilcoxTestRequest,
    options?: CallOptions,
  ): Promise<types.WilcoxTestResponse> {
    return this.analyse("WilcoxTest", request, options);
  }

  /** Compare several groups by the Kruskal-Wallis test. */
  kruskal_test(
    request: types.KruskalTestRequest,
    options?: CallOptions,
  ): Promise<types.KruskalTestResponse> {
    return this.analyse("KruskalTest", request, options);
  }

  /** Compare repeated measurements by Friedman's rank test. */
  friedman_test(
    request: types.FriedmanTestRequest,
    options?: CallOptions,
  ): Promise<types.FriedmanTestResponse> {
    return this.analyse("FriedmanTest", request, options);
  }

  /** Compare several means by Welch's or the classical analysis of variance. */
  oneway_test(
    request: types.OnewayTestRequest,
    options?: CallOptions,
  ): Promise<types.OnewayTestResponse> {
    return this.analyse("OnewayTest", request, options);
  }

  /** Compare every pair of means by Tukey's method. */
  tukey_hsd(
    request: types.TukeyHsdRequest,
    options?: CallOptions,
  ): Promise<types.TukeyHsdResponse> {
    return this.analyse("TukeyHsd", request, options);
  }

  /** Test normality by the Shapiro-Wilk test. */
  shapiro_test(
    request: types.ShapiroTestRequest,
    options?: CallOptions,
  ): Promise<types.ShapiroTestResponse> {
    return this.analyse("ShapiroTest", request, options);
  }

  /** Test a table of counts by chi-squared, with measures of association. */
  chisq_test(
    request: types.ChisqTestRequest,
    options?: CallOptions,
  ): Promise<types.ChisqTestResponse> {
    return this.analyse("ChisqTest", request, options);
  }

  /** Test a table of counts by Fisher's exact test. */
  fisher_test(
    request: types.FisherTestRequest,
    options?: CallOptions,
  ): Promise<types.FisherTestResponse> {
    return this.analyse("FisherTest", request, options);
  }

  /** Compare paired proportions by McNemar's test. */
  mcnemar_test(
    request: types.McnemarTestRequest,
    options?: CallOptions,
  ): Promise<types.McnemarTestResponse> {
    return this.analyse("McnemarTest", request, options);
  }

  /** Adjust p-values for multiple comparisons. */
  p_adjust(
    request: types.PAdjustRequest,
    options?: CallOptions,
  ): Promise<types.PAdjustResponse> {
    return this.analyse("PAdjust", request, options);
  }

  /** Estimate and test the correlation of two columns. */
  cor_test(
    request: types.CorTestRequest,
    options?: CallOptions,
  ): Promise<types.CorTestResponse> {
    return this.analyse("CorTest", request, options);
  }

  /** Correlate every pair of several columns. */
  cor_matrix(
    request: types.CorMatrixRequest,
    options?: CallOptions,
  ): Promise<types.CorMatrixResponse> {
    return this.analyse("CorMatrix", request, options);
  }

  /**
   * Estimate the latent correlation of two ordinal scales.
   *
   * Each scale is taken to cut a normal variable into grades. For two binary columns this is the
   * tetrachoric correlation.
   */
  polychoric(
    request: types.PolychoricRequest,
    options?: CallOptions,
  ): Promise<types.PolychoricResponse> {
    return this.analyse("Polychoric", request, options);
  }

  /**
   * Sensitivity, specificity and the other measures of a binary test.
   *
   * Takes a table with the truth and the test's result, or the four counts.
   */
  diagnostic_accuracy(
    request: types.DiagnosticAccuracyRequest,
    options?: CallOptions,
  ): Promise<types.DiagnosticAccuracyResponse> {
    return this.analyse("DiagnosticAccuracy", request, options);
  }

  /**
   * The accuracy of several tests, scores or readers, side by side.
   *
   * Gives each one's counts, sensitivity, specificity, predictive values and accuracy, at a
   * given threshold or at Youden's, and each score's AUC. It does not compare them.
   */
  accuracy_table(
    request: types.AccuracyTableRequest,
    options?: CallOptions,
  ): Promise<types.AccuracyTableResponse> {
    return this.analyse("AccuracyTable", request, options);
  }

  /**
   * The probability of disease after a positive and a negative result.
   *
   * Takes the test's sensitivity and specificity, or its likelihood ratios.
   */
  post_test_probability(
    request: types.PostTestProbabilityRequest,
    options?: CallOptions,
  ): Promise<types.PostTestProbabilityResponse> {
    return this.analyse("PostTestProbability", request, options);
  }

  /** The empirical ROC curve of a score, its area, and operating points. */
  roc(
    request: types.RocRequest,
    options?: CallOptions,
  ): Promise<types.RocResponse> {
    return this.analyse("Roc", request, options);
  }

  /**
   * Compare the areas under two ROC curves.
   *
   * The curves are two scores of the same cases (`x` and `y`), or one score in two groups of
   * cases (`x` and `group`).
   */
  roc_test(
    request: types.RocTestRequest,
    options?: CallOptions,
  ): Promise<types.RocTestResponse> {
    return this.analyse("RocTest", request, options);
  }

  /** How well predicted probabilities match what was observed. */
  calibration(
    request: types.CalibrationRequest,
    options?: CallOptions,
  ): Promise<types.CalibrationResponse> {
    return this.analyse("Calibration", request, options);
  }

  /**
   * Fit a population-average model to clustered rows, by generalized estimating equations.
   *
   * Errors are robust, and intervals and tests are corrected for few clusters.
   */
  gee(
    request: types.GeeRequest,
    options?: CallOptions,
  ): Promise<types.GeeResponse> {
    return this.analyse("Gee", request, options);
  }

  /**
   * Summarise ratings on an ordinal scale.
   *
   * Gives each group's counts, its median and mode in the scale's own words, and its mean
   * opinion score.
   */
  ordinal_summary(
    request: types.OrdinalSummaryRequest,
    options?: CallOptions,
  ): Promise<types.OrdinalSummaryResponse> {
    return this.analyse("OrdinalSummary", request, options);
  }

  /**
   * Compare two conditions by visual grading characteristics.
   *
   * Gives the VGC curve and its area: the chance that an image of the compared condition is
   * rated above one of the reference, with ties counted as half. An area of 0.5 favours neither.
   */
  vgc(
    request: types.VgcRequest,
    options?: CallOptions,
  ): Promise<types.VgcResponse> {
    return this.analyse("Vgc", request, options);
  }

  /**
   * Fit a model to a table with gaps, by multiple imputation.
   *
   * Fills the gaps several times by chained equations, fits the model to each completed table,
   * and pools the fits by Rubin's rules, as R's mice does. The rows must be independent.
   */
  impute(
    request: types.ImputeRequest,
    options?: StreamOptions,
  ): Promise<types.ImputeResponse> {
    return this.analyse("Impute", request, options);
  }

  /**
   * Analyse a free-response reader study.
   *
   * Readers mark and rate whatever they suspect, and get credit only for marks on lesions. Gives
   * a figure of merit, lesion sensitivity and false marks per case for each modality, and their
   * differences, allowing for the variation of both readers and cases.
   */
  jafroc(
    request: types.JafrocRequest,
    options?: CallOptions,
  ): Promise<types.JafrocResponse> {
    return this.analyse("Jafroc", request, options);
  }

  /**
   * Fit a linear mixed model.
   *
   * For a measurement that is repeated over observers, patients or other groups, crossed or
   * nested. Tests use Satterthwaite's degrees of freedom, as in R's lmerTest.
   */
  lmer(
    request: types.LmerRequest,
    options?: CallOptions,
  ): Promise<types.LmerResponse> {
    return this.analyse("Lmer", request, options);
  }

  /**
   * Fit a mixed model for events or counts.
   *
   * Logistic, Poisson or gamma regression with crossed or nested random effects, as in R's lme4.
   */
  glmer(
    request: types.GlmerRequest,
    options?: CallOptions,
  ): Promise<types.GlmerResponse> {
    return this.analyse("Glmer", request, options);
  }

  /**
   * Fit a cumulative link model to grades.
   *
   * Proportional-odds regression for independent ratings, with nominal effects and a test of
   * proportional odds, as in R's ordinal::clm.
   */
  clm(
    request: types.ClmRequest,
    options?: CallOptions,
  ): Promise<types.ClmResponse> {
    return this.analyse("Clm", request, options);
  }

  /**
   * Fit a cumulative link mixed model to grades.
   *
   * The multilevel proportional-odds model for ratings that share observers, patients or images,
   * as in R's ordinal::clmm.
   */
  clmm(
    request: types.ClmmRequest,
    options?: CallOptions,
  ): Promise<types.ClmmResponse> {
    return this.analyse("Clmm", request, options);
  }

  /**
   * Fit a multilevel multinomial model.
   *
   * For categories with no order, or grades whose odds are not proportional. Each category has
   * its own coefficients and its own, correlated, random effects.
   */
  multilevel_multinom(
    request: types.MultilevelMultinomRequest,
    options?: CallOptions,
  ): Promise<types.MultilevelMultinomResponse> {
    return this.analyse("MultilevelMultinom", request, options);
  }

  /**
   * Fit a lasso, ridge or elastic net, with a cross-validated penalty.
   *
   * For linear, logistic and Cox models, on thousands of features. There are no p-values or
   * intervals, since the usual ones do not hold for features that the same data selected.
   */
  glmnet(
    request: types.GlmnetRequest,
    options?: CallOptions,
  ): Promise<types.GlmnetResponse> {
    return this.analyse("Glmnet", request, options);
  }

  /**
   * Find the size or power of a test of a correlation.
   *
   * Uses Fisher's z, as Zou et al. (2003) do, and solves for the one of `n`, `r`, `power` and
   * `sig_level` that is left unset.
   */
  power_cor_test(
    request: types.PowerCorTestRequest,
    options?: CallOptions,
  ): Promise<types.PowerCorTestResponse> {
    return this.analyse("PowerCorTest", request, options);
  }

  /**
   * Find the size or power of a t-test.
   *
   * Solves for the one of `n`, `delta`, `power`, `sd` and `sig_level` that is left unset.
   */
  power_t_test(
    request: types.PowerTTestRequest,
    options?: CallOptions,
  ): Promise<types.PowerTTestResponse> {
    return this.analyse("PowerTTest", request, options);
  }

  /**
   * Find the size or power of a test of two independent proportions.
   *
   * Solves for the one of `n`, `p1`, `p2`, `power` and `sig_level` that is left unset.
   */
  power_prop_test(
    request: types.PowerPropTestRequest,
    options?: CallOptions,
  ): Promise<types.PowerPropTestResponse> {
    return this.analyse("PowerPropTest", request, options);
  }

  /**
   * Find the size that estimates sensitivity and specificity precisely enough.
   *
   * Uses Buderer's (1996) formula, and solves for the one of `n`, `precision`, `prevalence` and
   * `conf_level` that is left unset.
   */
  sample_size_accuracy(
    request: types.SampleSizeAccuracyRequest,
    options?: CallOptions,
  ): Promise<types.SampleSizeAccuracyResponse> {
    return this.analyse("SampleSizeAccuracy", request, options);
  }

  /**
   * Find the readers, cases or power of a reader study of two modalities.
   *
   * Uses the method of Hillis et al. (2011), from a pilot study or stated variance components.
   * It solves for the one of `n_readers`, `n_cases`, `effect` and `power` that is left unset.
   * With neither count, it lists the counts that reach `power`.
   */
  power_mrmc(
    request: types.PowerMrmcRequest,
    options?: CallOptions,
  ): Promise<types.PowerMrmcResponse> {
    return this.analyse("PowerMrmc", request, options);
  }

  /**
   * Name the analysis that suits a viewing study, and write its formula.
   *
   * Follows Keeble et al. (2016), from the outcome's scale, the repeats and the confounders.
   */
  recommend_method(
    request: types.RecommendMethodRequest,
    options?: CallOptions,
  ): Promise<types.RecommendMethodResponse> {
    return this.analyse("RecommendMethod", request, options);
  }

  /**
   * Simulate the power of a viewing study that compares two conditions.
   *
   * Draws studies from a multilevel model, and fits each as `Clmm`, `Glmer` or `Lmer` would.
   */
  simulate_power(
    request: types.SimulatePowerRequest,
    options?: StreamOptions,
  ): Promise<types.SimulatePowerResponse> {
    return this.analyse("SimulatePower", request, options);
  }

  /**
   * Build a prediction model, and measure how well it would do in new patients.
   *
   * Whatever is learnt from the outcome, such as a selection or a penalty, is learnt again in
   * each fold and each bootstrap replicate.
   */
  validate(
    request: types.ValidateRequest,
    options?: StreamOptions,
  ): Promise<types.ValidateResponse> {
    return this.analyse("Validate", request, options);
  }

  /** Measure how well markers foretell an event by given times, under censoring. */
  time_roc(
    request: types.TimeRocRequest,
    options?: CallOptions,
  ): Promise<types.TimeRocResponse> {
    return this.analyse("TimeRoc", request, options);
  }

  /** Give the net benefit of acting on predicted risks, at each threshold. */
  decision_curve(
    request: types.DecisionCurveRequest,
    options?: CallOptions,
  ): Promise<types.DecisionCurveResponse> {
    return this.analyse("DecisionCurve", request, options);
  }

  /** Turn a model into points that a reader can add up to a prediction. */
  nomogram(
    request: types.NomogramRequest,
    options?: CallOptions,
  ): Promise<types.NomogramResponse> {
    return this.analyse("Nomogram", request, options);
  }

  /**
   * Analyse a multi-reader multi-case study.
   *
   * Estimates each modality's accuracy, averaged over readers, and the differences between
   * modalities, allowing for the variation of both readers and cases.
   */
  mrmc(
    request: types.MrmcRequest,
    options?: CallOptions,
  ): Promise<types.MrmcResponse> {
    return this.analyse("Mrmc", request, options);
  }

  /**
   * Sensitivity and specificity of a reader study, by six methods.
   *
   * Reports both endpoints by the Obuchowski-Rockette-Hillis method, and sets the other five
   * beside it. Each row equals that of `Mrmc` with the same endpoint, method and seed.
   */
  mrmc_binary(
    request: types.MrmcBinaryRequest,
    options?: CallOptions,
  ): Promise<types.MrmcBinaryResponse> {
    return this.analyse("MrmcBinary", request, options);
  }

  /**
   * Test the claims of a reader trial.
   *
   * Co-primary claims, by default of sensitivity and specificity, get one joint verdict. Further
   * claims follow in a fixed sequence. A claim is of superiority, of non-inferiority, or against
   * a performance goal.
   */
  mrmc_trial(
    request: types.MrmcTrialRequest,
    options?: CallOptions,
  ): Promise<types.MrmcTrialResponse> {
    return this.analyse("MrmcTrial", request, options);
  }

  /**
   * Predictive values and accuracy of a reader study.
   *
   * For each reader and over readers, at a stated prevalence or at that of a representative
   * sample, with the differences between modalities.
   */
  mrmc_predictive(
    request: types.MrmcPredictiveRequest,
    options?: CallOptions,
  ): Promise<types.MrmcPredictiveResponse> {
    return this.analyse("MrmcPredictive", request, options);
  }

  /**
   * Reading times of a reader study, and their ratios.
   *
   * Compares geometric means, allowing for the variation of both readers and cases.
   */
  mrmc_time(
    request: types.MrmcTimeRequest,
    options?: CallOptions,
  ): Promise<types.MrmcTimeResponse> {
    return this.analyse("MrmcTime", request, options);
  }

  /**
   * Sample size or power for co-primary sensitivity and specificity.
   *
   * Plans the default tests of `MrmcTrial`. Give `power` and `n_readers` for the cases, `power`
   * and the cases for the readers, or the readers and the cases for the power.
   */
  power_mrmc_trial(
    request: types.PowerMrmcTrialRequest,
    options?: CallOptions,
  ): Promise<types.PowerMrmcTrialResponse> {
    return this.analyse("PowerMrmcTrial", request, options);
  }

  /** Fit a linear model by least squares. */
  lm(
    request: types.LmRequest,
    options?: CallOptions,
  ): Promise<types.LmResponse> {
    return this.analyse("Lm", request, options);
  }

  /** Fit a generalized linear model, such as logistic or Poisson regression. */
  glm(
    request: types.GlmRequest,
    options?: CallOptions,
  ): Promise<types.GlmResponse> {
    return this.analyse("Glm", request, options);
  }

  /** Fit a multinomial logistic model for an outcome of unordered categories. */
  multinom(
    request: types.MultinomRequest,
    options?: CallOptions,
  ): Promise<types.MultinomResponse> {
    return this.analyse("Multinom", request, options);
  }

  /** Test predictors against several outcomes at once. */
  manova(
    request: types.ManovaRequest,
    options?: CallOptions,
  ): Promise<types.ManovaResponse> {
    return this.analyse("Manova", request, options);
  }

  /** Find the power of the outcome that best suits a linear model. */
  box_cox(
    request: types.BoxCoxRequest,
    options?: CallOptions,
  ): Promise<types.BoxCoxResponse> {
    return this.analyse("BoxCox", request, options);
  }

  /** Set each predictor's own effect beside its effect in the joint model. */
  univariable_table(
    request: types.UnivariableTableRequest,
    options?: CallOptions,
  ): Promise<types.UnivariableTableResponse> {
    return this.analyse("UnivariableTable", request, options);
  }

  /** Measure how well a model predicts rows that it was not fitted to. */
  cross_validate(
    request: types.CrossValidateRequest,
    options?: CallOptions,
  ): Promise<types.CrossValidateResponse> {
    return this.analyse("CrossValidate", request, options);
  }

  /**
   * Find the size or power of a test of one AUC, or of the difference between two.
   *
   * Plans for the default analysis of `Roc` or `RocTest`, from stated areas or a pilot study. It
   * solves for the one of the size, `auc`, `power` and `sig_level` that is left unset.
   */
  power_roc_test(
    request: types.PowerRocTestRequest,
    options?: CallOptions,
  ): Promise<types.PowerRocTestResponse> {
    return this.analyse("PowerRocTest", request, options);
  }

  /**
   * Simulate reader studies, for power, type I error and coverage.
   *
   * Draws studies of a standard and a new modality from Roe and Metz's model, and analyses each
   * as `Mrmc` would, with random readers and cases. With `study`, it returns that study's reads.
   */
  simulate_mrmc(
    request: types.SimulateMrmcRequest,
    options?: StreamOptions,
  ): Promise<types.SimulateMrmcResponse> {
    return this.analyse("SimulateMrmc", request, options);
  }

  /**
   * Estimate survival curves.
   *
   * Kaplan-Meier and Nelson-Aalen curves for each group, with medians, numbers at risk, and
   * survival at chosen times.
   */
  survfit(
    request: types.SurvfitRequest,
    options?: CallOptions,
  ): Promise<types.SurvfitResponse> {
    return this.analyse("Survfit", request, options);
  }

  /**
   * Compare survival curves by the log-rank test.
   *
   * Optionally within strata, or with more weight on early events.
   */
  survdiff(
    request: types.SurvdiffRequest,
    options?: CallOptions,
  ): Promise<types.SurvdiffResponse> {
    return this.analyse("Survdiff", request, options);
  }

  /**
   * Fit Cox's proportional hazards model.
   *
   * Gives hazard ratios, concordance and the test of proportional hazards, and on request
   * residuals, checks of the other assumptions, and predicted curves.
   */
  coxph(
    request: types.CoxphRequest,
    options?: CallOptions,
  ): Promise<types.CoxphResponse> {
    return this.analyse("Coxph", request, options);
  }

  /**
   * Fit a conditional logistic regression.
   *
   * Compares cases with the controls of their own matched set, and gives odds ratios.
   */
  clogit(
    request: types.ClogitRequest,
    options?: CallOptions,
  ): Promise<types.ClogitResponse> {
    return this.analyse("Clogit", request, options);
  }

  /**
   * Fit an accelerated failure time model.
   *
   * Regresses log time on predictors, with right, left or interval censoring, and gives time
   * ratios.
   */
  survreg(
    request: types.SurvregRequest,
    options?: CallOptions,
  ): Promise<types.SurvregResponse> {
    return this.analyse("Survreg", request, options);
  }

  /**
   * Fit a flexible parametric survival model.
   *
   * Royston and Parmar's spline model, with smooth survival and hazard curves, and hazard ratios
   * that may change with time.
   */
  surv_spline(
    request: types.SurvSplineRequest,
    options?: CallOptions,
  ): Promise<types.SurvSplineResponse> {
    return this.analyse("SurvSpline", request, options);
  }

  /**
   * Estimate cumulative incidence under competing risks.
   *
   * Gives each cause's incidence in each group, and Gray's test that the groups are alike.
   */
  cuminc(
    request: types.CumincRequest,
    options?: CallOptions,
  ): Promise<types.CumincResponse> {
    return this.analyse("Cuminc", request, options);
  }

  /**
   * Fit Fine and Gray's model of one cause's cumulative incidence.
   *
   * Gives subdistribution hazard ratios with robust errors, and predicted incidence.
   */
  crr(
    request: types.CrrRequest,
    options?: CallOptions,
  ): Promise<types.CrrResponse> {
    return this.analyse("Crr", request, options);
  }
}
