// Generated from protos/ by `python -m protos.codegen`. Do not edit.
import type { OneOrMany } from "../request.js";
import type { Label, TableLike } from "../table.js";

/**
 * Which scores point to disease. It is never inferred from the data.
 *
 * `higher`: Higher scores: pROC's "<".
 *
 * `lower`: Lower scores: pROC's ">".
 */
export type ScoreDirection = "higher" | "lower";

/**
 * The scale on which an interval is symmetric.
 *
 * `linear`: That of the measure itself.
 *
 * `log`: That of its logarithm, which suits likelihood ratios and never gives a negative
 * limit.
 */
export type AccuracyRegressionScale = "linear" | "log";

/**
 * The credit for ratings that differ.
 *
 * `unweighted`: None.
 *
 * `linear`: Falls with their distance on the scale.
 *
 * `quadratic`: Falls with the square of that distance.
 */
export type CohenKappaWeights = "unweighted" | "linear" | "quadratic";

/**
 * What repeated measurements of a subject measure.
 *
 * `varies`: A changing quantity, so that measurements come in pairs.
 *
 * `constant`: One quantity, so that they are replicates, of which the methods may have
 * different numbers.
 */
export type BlandAltmanTrueValue = "varies" | "constant";

/**
 * How two measurements are compared.
 *
 * `difference`: First minus second.
 *
 * `ratio`: First over second, analysed as logarithms and transformed back.
 *
 * `percent`: The difference as a percentage of the pair's mean.
 */
export type BlandAltmanScale = "difference" | "ratio" | "percent";

/**
 * The confidence interval for a limit of agreement.
 *
 * `approximate`: Bland and Altman's: t times the root of three variances over n.
 *
 * `exact`: From the noncentral t distribution.
 *
 * `mover`: Zou's method of variance estimates recovery; the only one for repeated
 * measurements.
 */
export type BlandAltmanLimitInterval = "approximate" | "exact" | "mover";

/**
 * How measurements of one subject are compared.
 *
 * `difference`: By their differences.
 *
 * `ratio`: By their ratios: the analysis is of natural logarithms.
 */
export type MeasurementScale = "difference" | "ratio";

/**
 * The credit for ratings that differ.
 *
 * `unweighted`: None: Gwet's AC1 and the nominal alpha.
 *
 * `linear`: Falls with their distance on the scale.
 *
 * `quadratic`: Falls with the square of that distance: the interval alpha.
 *
 * `ordinal`: Uses the order alone: Krippendorff's ordinal metric for alpha, and Gwet's for the
 * others.
 */
export type RaterAgreementWeights = "unweighted" | "linear" | "quadratic" | "ordinal";

/**
 * An intraclass correlation, in Shrout and Fleiss's numbering.
 *
 * `icc1`: One-way: the repeats are in no order.
 *
 * `icc2`: Two-way, absolute agreement.
 *
 * `icc3`: Two-way, consistency.
 */
export type FeatureIccForm = "icc1" | "icc2" | "icc3";

/**
 * How the journal's table sums up a numeric column, and so how the column is tested.
 *
 * `median`: The median and quartiles, and a rank test.
 *
 * `mean`: The mean and standard deviation, and Welch's test.
 */
export type DescribeSummary = "median" | "mean";

/**
 * The direction in which a test looks for a departure from its null hypothesis.
 *
 * `two_sided`: Either way.
 *
 * `less`: Below the null value.
 *
 * `greater`: Above the null value.
 */
export type Alternative = "two_sided" | "less" | "greater";

/**
 * How p-values are adjusted for their number.
 *
 * `holm`: Holm's step-down method; controls the family-wise error rate under any dependence.
 *
 * `hochberg`: Hochberg's step-up method, for independent or positively dependent tests.
 *
 * `hommel`: Hommel's method, for the same tests; a little more powerful.
 *
 * `bonferroni`: Multiply by the number of tests.
 *
 * `bh`: Benjamini and Hochberg's false discovery rate.
 *
 * `by`: Benjamini and Yekutieli's false discovery rate, under any dependence.
 *
 * `fdr`: Another name for Benjamini and Hochberg's method.
 *
 * `none`: No adjustment.
 */
export type PAdjustMethod = "holm" | "hochberg" | "hommel" | "bonferroni" | "bh" | "by" | "fdr" | "none";

/**
 * An interval for a paired risk difference, from the discordant counts b and c of n pairs.
 *
 * `simple`: The standard error is sqrt(b + c) / n, as in McNemar's test.
 *
 * `wald`: The standard error is sqrt(b + c - (b - c)^2 / n) / n.
 *
 * `tango`: Tango's score interval, which holds its level with few discordant pairs.
 */
export type McnemarTestConfMethod = "simple" | "wald" | "tango";

/**
 * A correlation coefficient.
 *
 * `pearson`: Pearson's linear correlation.
 *
 * `spearman`: Spearman's rank correlation.
 *
 * `kendall`: Kendall's tau-b.
 *
 * `point_biserial`: Pearson's correlation between two classes, in either column, and a
 * measurement.
 */
export type CorTestMethod = "pearson" | "spearman" | "kendall" | "point_biserial";

/**
 * A correlation coefficient.
 *
 * `pearson`: Pearson's linear correlation.
 *
 * `spearman`: Spearman's rank correlation.
 *
 * `kendall`: Kendall's tau-b.
 */
export type CorMatrixMethod = "pearson" | "spearman" | "kendall";

/**
 * What is done about missing values.
 *
 * `pairwise_complete_obs`: Each pair uses the rows that have both of its values.
 *
 * `complete_obs`: Every pair uses the rows that have all the columns.
 */
export type CorMatrixUse = "pairwise_complete_obs" | "complete_obs";

/**
 * The interval for a proportion.
 *
 * `exact`: Clopper and Pearson's.
 *
 * `wilson`: Wilson's score interval, with no continuity correction.
 */
export type DiagnosticAccuracyInterval = "exact" | "wilson";

/**
 * How the uncertainty of an ROC area is found.
 *
 * `delong`: DeLong's placement values, with Obuchowski's extension to clusters.
 *
 * `bootstrap`: Resampling of healthy and of diseased cases, or of patients.
 */
export type RocMethod = "delong" | "bootstrap";

/**
 * A model of the curve, fitted by maximum likelihood.
 *
 * `binormal`: The binormal curve, which can hook below the diagonal.
 *
 * `proper_binormal`: Metz and Pan's proper binormal curve, which never does.
 */
export type RocFit = "binormal" | "proper_binormal";

/**
 * The distribution of an outcome.
 *
 * `gaussian`: Normal; links identity, log and inverse.
 *
 * `binomial`: Events, shares or cbind(successes, failures); links logit, probit, cloglog, log
 * and identity.
 *
 * `poisson`: Counts; links log, identity and sqrt.
 *
 * `gamma`: Positive amounts; links inverse, log and identity.
 *
 * `quasibinomial`: Binomial with an estimated dispersion.
 *
 * `quasipoisson`: Poisson with an estimated dispersion.
 *
 * `negative_binomial`: Counts whose variance is mu + mu^2 / theta; links log, identity and
 * sqrt. Only in `glm`.
 *
 * `inverse_gaussian`: Positive amounts whose variance is as mu^3; links inverse_square,
 * inverse, log and identity.
 *
 * `quasi`: Only a `variance` and a `link`, which unset is the identity. Only in `glm`.
 */
export type RegressionFamily = "gaussian" | "binomial" | "poisson" | "gamma" | "quasibinomial" | "quasipoisson" | "negative_binomial" | "inverse_gaussian" | "quasi";

/**
 * The function of the mean that is linear in the predictors.
 *
 * `identity`: For differences, such as of risks.
 *
 * `log`: For ratios of risks, rates or means.
 *
 * `logit`: For odds ratios.
 *
 * `probit`: The normal quantile.
 *
 * `cloglog`: The complementary log-log, for hazard ratios.
 *
 * `inverse`: The reciprocal.
 *
 * `sqrt`: The square root.
 *
 * `inverse_square`: R's 1/mu^2.
 */
export type RegressionLink = "identity" | "log" | "logit" | "probit" | "cloglog" | "inverse" | "sqrt" | "inverse_square";

/**
 * The correlation within a cluster by which rows are weighted. Errors hold even if it is
 * wrong.
 *
 * `independence`: None: each row counts the same.
 *
 * `exchangeable`: The same for any two rows: those of a large cluster count for less.
 */
export type GeeCorstr = "independence" | "exchangeable";

/**
 * An estimator of the coefficients' covariance.
 *
 * `classical`: From the model.
 *
 * `hc0`: White's sandwich.
 *
 * `hc1`: The sandwich, scaled for the degrees of freedom.
 *
 * `hc2`: Each squared residual over 1 - leverage; with `cluster`, over its block of I - H.
 *
 * `hc3`: Over the square of that.
 */
export type RobustCovariance = "classical" | "hc0" | "hc1" | "hc2" | "hc3";

/**
 * How contrasts of marginal means allow for their number, in p-values and intervals.
 *
 * `tukey`: By the studentized range, for all pairs.
 *
 * `dunnett`: Against a control, by the close approximation that R's emmeans calls dunnettx.
 *
 * `holm`: Holm's p-values, with Bonferroni's intervals.
 *
 * `bonferroni`: Bonferroni's.
 *
 * `none`: Each contrast by itself.
 */
export type MeansAdjustment = "tukey" | "dunnett" | "holm" | "bonferroni" | "none";

/**
 * A kind of model, named after the analysis that fits it, for a request that can take any.
 *
 * `lm`: A linear model.
 *
 * `glm`: A generalized linear model, with `family` and `link`.
 *
 * `coxph`: Cox's model, with Efron's method for ties.
 *
 * `survreg`: An accelerated failure time model, with `dist`.
 *
 * `clm`: A cumulative link model for grades, with `link`.
 *
 * `multinom`: A multinomial logistic model.
 *
 * `lmer`: A linear mixed model, by REML.
 *
 * `glmer`: A mixed model for events or counts, with `family` and `link`.
 *
 * `clmm`: A cumulative link mixed model, with `link`.
 *
 * `glmnet`: A penalised linear, logistic or Cox model, with `family`, `alpha` and `s`.
 *
 * `gee`: Estimating equations for rows that share an `id`, with `family`, `link` and `corstr`.
 *
 * `crr`: Fine and Gray's model, with `failcode` and `censored`.
 */
export type ModelKind = "lm" | "glm" | "coxph" | "survreg" | "clm" | "multinom" | "lmer" | "glmer" | "clmm" | "glmnet" | "gee" | "crr";

/**
 * The distribution of survival time.
 *
 * `weibull`: Weibull.
 *
 * `exponential`: Exponential: Weibull with a scale of 1.
 *
 * `lognormal`: Log-normal.
 *
 * `loglogistic`: Log-logistic.
 *
 * `gaussian`: Normal, for time itself and not its logarithm.
 *
 * `logistic`: Logistic, for time itself and not its logarithm.
 */
export type SurvregDist = "weibull" | "exponential" | "lognormal" | "loglogistic" | "gaussian" | "logistic";

/**
 * The figure of merit.
 *
 * `wafroc`: Area under the weighted AFROC curve, in which each diseased case counts equally.
 *
 * `afroc`: Area under the AFROC curve, in which each lesion counts equally.
 *
 * `inferred_roc`: Area under the ROC curve of each case's highest mark, wherever that is.
 */
export type JafrocFom = "wafroc" | "afroc" | "inferred_roc";

/**
 * How standard errors and tests are found. Each leaves out one case, or cluster, at a time.
 *
 * `orh`: Obuchowski-Rockette with Hillis's degrees of freedom.
 *
 * `or`: Obuchowski-Rockette with the original degrees of freedom.
 *
 * `dbm`: Dorfman-Berbaum-Metz analysis of jackknife pseudo-values, with Hillis's degrees of
 * freedom.
 */
export type JafrocMethod = "orh" | "or" | "dbm";

/**
 * What the conclusions are limited to.
 *
 * `none`: They extend to other readers and other cases.
 *
 * `readers`: They hold for these readers only.
 *
 * `cases`: They hold for these cases only.
 */
export type MrmcFixed = "none" | "readers" | "cases";

/**
 * Whom a mixed model's prediction is for.
 *
 * `conditional`: The observers, patients or other levels that the row names, at their
 * conditional modes.
 *
 * `typical`: Levels whose random effects are zero: R's re.form = NA. This is no population
 * average, except in a linear model.
 *
 * `average`: The population: the mean over all random effects.
 */
export type MixedPrediction = "conditional" | "typical" | "average";

/**
 * The distribution of the outcome.
 *
 * `binomial`: Events.
 *
 * `poisson`: Counts.
 *
 * `gamma`: Positive, skewed amounts, such as doses or reading times. Set `link` to log.
 */
export type GlmerFamily = "binomial" | "poisson" | "gamma";

/**
 * The function of the mean that is linear in the predictors.
 *
 * `logit`: Log odds, for binomial.
 *
 * `probit`: The normal quantile, for binomial.
 *
 * `cloglog`: Complementary log-log, for binomial.
 *
 * `log`: The logarithm, for poisson and gamma.
 */
export type GlmerLink = "logit" | "probit" | "cloglog" | "log";

/**
 * The function of P(grade or lower) that is linear in the predictors.
 *
 * `logit`: Log odds: proportional odds.
 *
 * `probit`: The normal quantile.
 *
 * `cloglog`: Complementary log-log: proportional hazards.
 *
 * `loglog`: Log-log: the complementary log-log of the reversed scale.
 *
 * `cauchit`: The Cauchy quantile, whose heavy tails discount stray grades.
 */
export type CumulativeLink = "logit" | "probit" | "cloglog" | "loglog" | "cauchit";

/**
 * How the thresholds between grades are spaced.
 *
 * `flexible`: Each is free.
 *
 * `symmetric`: Symmetric about their centre.
 *
 * `symmetric2`: Symmetric about zero: where all predictors are zero, opposite grades are
 * equally likely under a symmetric link.
 *
 * `equidistant`: Equally spaced.
 */
export type ThresholdPattern = "flexible" | "symmetric" | "symmetric2" | "equidistant";

/**
 * How intervals are found.
 *
 * `profile`: From the profile likelihood, as R's confint does.
 *
 * `wald`: From the standard error.
 */
export type ClmConfMethod = "profile" | "wald";

/**
 * The kind of outcome.
 *
 * `gaussian`: Numbers.
 *
 * `binomial`: Events.
 *
 * `cox`: Surv() times, with Breslow's method for ties.
 */
export type GlmnetFamily = "gaussian" | "binomial" | "cox";

/**
 * Which penalty cross-validation picks.
 *
 * `lambda_1se`: The largest whose deviance is within one standard error of the least.
 *
 * `lambda_min`: That with the least deviance.
 */
export type GlmnetRule = "lambda_1se" | "lambda_min";

/**
 * The direction in which a planned test will look.
 *
 * `two_sided`: Either way.
 *
 * `one_sided`: In the direction of the effect; for a t-test, as in R, above zero.
 *
 * `less`: Below the null value, or the first group below the second.
 *
 * `greater`: Above the null value, or the first group above the second.
 */
export type PowerAlternative = "two_sided" | "one_sided" | "less" | "greater";

/**
 * A design.
 *
 * `two_sample`: Two independent groups of equal size and variance.
 *
 * `one_sample`: One group against a stated mean.
 *
 * `paired`: Two measurements of each subject.
 */
export type PowerTTestType = "two_sample" | "one_sample" | "paired";

/**
 * The measure of accuracy.
 *
 * `auc`: Area under the empirical ROC curve.
 *
 * `partial_auc`: The part of that area from `min` to `max`.
 *
 * `binormal_auc`: Area under the binormal curve, fitted by maximum likelihood.
 *
 * `sensitivity`: Share of diseased cases called positive.
 *
 * `specificity`: Share of healthy cases called negative.
 *
 * `ppa`: Positive percent agreement: sensitivity against a comparator that is no reference
 * standard.
 *
 * `npa`: Negative percent agreement: specificity against such a comparator.
 *
 * `proper_binormal_auc`: Area under the proper binormal curve, which never hooks, fitted by
 * maximum likelihood.
 */
export type MrmcEndpoint = "auc" | "partial_auc" | "binormal_auc" | "sensitivity" | "specificity" | "ppa" | "npa" | "proper_binormal_auc";

/**
 * The axis along which a partial area is taken.
 *
 * `specificity`: Sensitivity, integrated over a range of specificity.
 *
 * `sensitivity`: Specificity, integrated over a range of sensitivity.
 */
export type MrmcPartial = "specificity" | "sensitivity";

/**
 * How the covariances that come from sampling cases are estimated.
 *
 * `jackknife`: Leave out one case, or one cluster, at a time.
 *
 * `delong`: DeLong's placement values; not for partial or binormal areas.
 *
 * `unbiased`: The unbiased U-statistic; not for partial or binormal areas, or with `cluster`.
 */
export type MrmcCov = "jackknife" | "delong" | "unbiased";

/**
 * The kind of value that an outcome takes.
 *
 * `continuous`: Measurements, whose differences mean the same all along the scale.
 *
 * `ordinal`: Grades in order.
 *
 * `binary`: Two values.
 *
 * `nominal`: Categories without an order.
 */
export type OutcomeScale = "continuous" | "ordinal" | "binary" | "nominal";

/**
 * What a study is to find out.
 *
 * `effect`: How the predictors change the outcome.
 *
 * `agreement`: How well the readers or methods in `predictors` agree on the subjects in
 * `repeats`.
 *
 * `repeatability`: How well a measurement repeats. `predictors` has the session, and then any
 * reader.
 */
export type RecommendMethodAim = "effect" | "agreement" | "repeatability";

/**
 * A kind of response.
 *
 * `ordinal`: Grades, with proportional odds.
 *
 * `binary`: Yes or no, with a logit link.
 *
 * `linear`: A normal measurement.
 */
export type SimulatePowerOutcome = "ordinal" | "binary" | "linear";

/**
 * A design.
 *
 * `paired`: Each image is shown in both conditions, as with two kinds of processing.
 *
 * `unpaired`: Half of the patients are imaged in each condition, as with two machines.
 */
export type SimulatePowerDesign = "paired" | "unpaired";

/**
 * How performance in new patients is estimated.
 *
 * `cross_validation`: Repeated k-fold cross-validation, which holds however many features
 * there are.
 *
 * `bootstrap`: The apparent performance less its optimism in bootstrap replicates, as rms's
 * validate. It is refused where it would overstate performance, as with many features for each
 * patient.
 */
export type ValidateMethod = "cross_validation" | "bootstrap";

/**
 * How standard errors and tests are found.
 *
 * `orh`: Obuchowski-Rockette with Hillis's degrees of freedom.
 *
 * `or`: Obuchowski-Rockette with the original degrees of freedom.
 *
 * `dbm`: Dorfman-Berbaum-Metz analysis of jackknife pseudo-values, with Hillis's degrees of
 * freedom.
 *
 * `ustat`: Gallas's U-statistics, as in the FDA's iMRMC.
 *
 * `bootstrap`: Resampling of readers, healthy cases and diseased cases.
 *
 * `glmm`: A logistic mixed model, averaged over readers and cases; for the binary endpoints.
 */
export type MrmcMethod = "orh" | "or" | "dbm" | "ustat" | "bootstrap" | "glmm";

/**
 * What a trial may set out to show of the candidate modality.
 *
 * `sensitivity_superiority`: The candidate's sensitivity is higher than the reference's.
 *
 * `sensitivity_non_inferiority`: Its sensitivity is not lower by `sensitivity_margin` or more.
 *
 * `sensitivity_goal`: Its sensitivity is above `sensitivity_goal`.
 *
 * `specificity_superiority`: The candidate's specificity is higher than the reference's.
 *
 * `specificity_non_inferiority`: Its specificity is not lower by `specificity_margin` or more.
 *
 * `specificity_goal`: Its specificity is above `specificity_goal`.
 *
 * `auc_superiority`: The candidate's empirical AUC is higher than the reference's.
 *
 * `auc_non_inferiority`: Its empirical AUC is not lower by `auc_margin` or more.
 *
 * `auc_goal`: Its empirical AUC is above `auc_goal`.
 *
 * `time_superiority`: The candidate's reading time is shorter than the reference's.
 *
 * `time_non_inferiority`: The ratio of the reading times is below `time_margin`.
 */
export type TrialClaim = "sensitivity_superiority" | "sensitivity_non_inferiority" | "sensitivity_goal" | "specificity_superiority" | "specificity_non_inferiority" | "specificity_goal" | "auc_superiority" | "auc_non_inferiority" | "auc_goal" | "time_superiority" | "time_non_inferiority";

/**
 * How intervals are found.
 *
 * `profile`: From the profile likelihood, as R's confint.
 *
 * `wald`: From the standard error.
 */
export type GlmConfMethod = "profile" | "wald";

/**
 * How the variance grows with the mean.
 *
 * `constant`: Not at all.
 *
 * `binomial`: As mu (1 - mu).
 *
 * `mu`: As the mean.
 *
 * `mu_squared`: As its square.
 *
 * `mu_cubed`: As its cube.
 */
export type GlmVariance = "constant" | "binomial" | "mu" | "mu_squared" | "mu_cubed";

/**
 * A multivariate statistic.
 *
 * `pillai`: Pillai's trace.
 *
 * `wilks`: Wilks's lambda.
 *
 * `hotelling_lawley`: The Hotelling-Lawley trace.
 *
 * `roy`: Roy's largest root, whose p-value is a lower bound.
 */
export type ManovaTest = "pillai" | "wilks" | "hotelling_lawley" | "roy";

/**
 * The kind of model.
 *
 * `linear`: Differences in the mean.
 *
 * `logistic`: Odds ratios, with profile intervals.
 *
 * `cox`: Hazard ratios, with Efron's method for ties.
 */
export type UnivariableTableModel = "linear" | "logistic" | "cox";

/**
 * The sides of the test.
 *
 * `two_sided`: Half of `sig_level` lies on each side, as in a confidence interval.
 *
 * `one_sided`: All of it lies on the side of the effect.
 */
export type PowerRocTestAlternative = "two_sided" | "one_sided";

/**
 * The scale on which a survival curve's confidence limits are symmetric.
 *
 * `log`: log(S).
 *
 * `log_log`: log(-log(S)).
 *
 * `plain`: S itself.
 *
 * `logit`: The log odds of S.
 *
 * `arcsin`: The arcsine of the square root of S.
 *
 * `none`: No limits.
 */
export type SurvivalConfType = "log" | "log_log" | "plain" | "logit" | "arcsin" | "none";

/**
 * How events at one time are treated.
 *
 * `efron`: Efron's approximation.
 *
 * `breslow`: Breslow's approximation.
 *
 * `exact`: The exact partial likelihood, for times that are truly discrete.
 */
export type CoxphTies = "efron" | "breslow" | "exact";

/**
 * What `tt(x)` stands for at time t.
 *
 * `log`: x log(t).
 *
 * `identity`: x t.
 *
 * `sqrt`: x sqrt(t).
 *
 * `step`: x once t is past a time in `cut`, and 0 until then; a column for each such time.
 */
export type CoxphTt = "log" | "identity" | "sqrt" | "step";

/**
 * The scale of time in the test of proportional hazards.
 *
 * `km`: One less the Kaplan-Meier curve.
 *
 * `rank`: The times' ranks.
 *
 * `identity`: Time itself.
 *
 * `log`: Its logarithm.
 */
export type CoxphTransform = "km" | "rank" | "identity" | "log";

/**
 * The likelihood of a set with several cases.
 *
 * `exact`: The exact conditional likelihood.
 *
 * `approximate`: R's other name for breslow.
 *
 * `efron`: Efron's approximation, which draws odds ratios towards 1.
 *
 * `breslow`: Breslow's approximation, which does so more.
 */
export type ClogitMethod = "exact" | "approximate" | "efron" | "breslow";

/**
 * What the spline and the predictors describe.
 *
 * `hazard`: The log cumulative hazard: proportional hazards.
 *
 * `odds`: The log odds of the event: proportional odds.
 *
 * `normal`: The probit of the event.
 */
export type SurvSplineScale = "hazard" | "odds" | "normal";

/**
 * What a coefficient is for.
 *
 * `effect`: It belongs to a predictor.
 *
 * `intercept`: The intercept.
 *
 * `threshold`: A cut point between grades, or a nominal effect on one.
 *
 * `log_scale`: The logarithm of a scale.
 *
 * `baseline`: It shapes a baseline curve.
 */
export type CoefficientRole = "effect" | "intercept" | "threshold" | "log_scale" | "baseline";

/**
 * What a model's effects are: its `ratios`, or for a difference its coefficients.
 *
 * `difference`: A difference of means or risks.
 *
 * `odds_ratio`: An odds ratio.
 *
 * `risk_ratio`: A risk ratio.
 *
 * `rate_ratio`: A ratio of counts for each unit of the offset's exposure.
 *
 * `ratio_of_means`: A ratio of means.
 *
 * `hazard_ratio`: A hazard ratio.
 *
 * `time_ratio`: A ratio of survival times.
 *
 * `subdistribution_hazard_ratio`: A ratio of the hazards behind one cause's cumulative
 * incidence.
 */
export type EffectMeasure = "difference" | "odds_ratio" | "risk_ratio" | "rate_ratio" | "ratio_of_means" | "hazard_ratio" | "time_ratio" | "subdistribution_hazard_ratio";

/**
 * Where the coefficients' covariance came from.
 *
 * `classical`: From the model.
 *
 * `variances_known`: From the model, with the random effects' variances taken as known.
 *
 * `sandwich`: The sandwich with no factor, as R's survival package has it.
 *
 * `hc0`: White's sandwich; with G clusters, times G / (G - 1).
 *
 * `hc1`: That, scaled for the degrees of freedom.
 *
 * `hc2`: Each squared residual over 1 - leverage.
 *
 * `hc3`: Over the square of that.
 */
export type CovarianceKind = "classical" | "variances_known" | "sandwich" | "hc0" | "hc1" | "hc2" | "hc3";

/**
 * How the coefficients' intervals were found. Those of contrasts and predictions are Wald's.
 *
 * `wald`: From the standard error, with t where a row has `df` and otherwise z.
 *
 * `profile`: From the profile likelihood.
 */
export type IntervalKind = "wald" | "profile";

/**
 * How a baseline table shows a column.
 *
 * `median`: The median and quartiles.
 *
 * `mean`: The mean and standard deviation.
 *
 * `count`: The count of one category: 1, true or yes.
 *
 * `categories`: The count of each category.
 *
 * `dates`: The median date and the quartiles.
 */
export type BaselineSummary = "median" | "mean" | "count" | "categories" | "dates";

/**
 * A two-sided test of a baseline table.
 *
 * `wilcoxon`: Wilcoxon's rank-sum test.
 *
 * `kruskal_wallis`: The Kruskal-Wallis test.
 *
 * `welch_t`: Welch's t-test.
 *
 * `welch_anova`: Welch's analysis of variance.
 *
 * `chi_squared`: Pearson's test with no continuity correction, when every expected count is at
 * least 5.
 *
 * `fisher`: Fisher's exact test.
 *
 * `fisher_simulated`: Fisher's test from 10,000 random tables.
 */
export type BaselineTest = "wilcoxon" | "kruskal_wallis" | "welch_t" | "welch_anova" | "chi_squared" | "fisher" | "fisher_simulated";

/**
 * Where a p-value came from, when the data decide that.
 *
 * `exact`: The statistic's exact distribution.
 *
 * `normal`: A normal approximation.
 *
 * `normal_corrected`: A normal approximation with a continuity correction.
 *
 * `t`: The t test of a correlation.
 *
 * `t_approximation`: That test, as an approximation for ranks.
 *
 * `edgeworth`: An Edgeworth series.
 *
 * `fisher_z`: Fisher's z transformation.
 *
 * `permutation_approximation`: An approximation to the permutation distribution of a
 * correlation.
 */
export type TestMethod = "exact" | "normal" | "normal_corrected" | "t" | "t_approximation" | "edgeworth" | "fisher_z" | "permutation_approximation";

/**
 * How a term was tested.
 *
 * `likelihood_ratio`: By refitting without it.
 *
 * `wald`: From the coefficients and their covariance. In a linear model this is the usual F
 * test.
 */
export type TermTestKind = "likelihood_ratio" | "wald";

/**
 * How a column's gaps are filled.
 *
 * `matching`: Predictive mean matching, for numbers.
 *
 * `logistic`: Logistic regression, for two values.
 *
 * `multinomial`: Multinomial logistic regression, for categories.
 *
 * `proportional_odds`: Proportional-odds regression, for ordered levels.
 */
export type ImputationMethod = "matching" | "logistic" | "multinomial" | "proportional_odds";

/**
 * The kind of design: the first of these that applies.
 *
 * `fully_crossed`: Every reader read every case in every modality.
 *
 * `readers_nested_in_modality`: Each reader read in one modality.
 *
 * `cases_nested_in_reader`: Each case was read by one reader.
 *
 * `cases_nested_in_modality`: Each case was read in one modality.
 *
 * `partly_paired`: Some readers or cases are absent from some modalities.
 *
 * `split_plot`: The reads fall into blocks that share no case.
 *
 * `missing_reads`: Crossed, but for some reads.
 */
export type StudyDesignKind = "fully_crossed" | "readers_nested_in_modality" | "cases_nested_in_reader" | "cases_nested_in_modality" | "partly_paired" | "split_plot" | "missing_reads";

/**
 * What is claimed of an endpoint.
 *
 * `superiority`: The candidate is better than the reference.
 *
 * `non_inferiority`: It is not worse by the margin.
 *
 * `goal`: It exceeds the performance goal.
 */
export type ClaimTestHypothesis = "superiority" | "non_inferiority" | "goal";

/**
 * What became of a claim.
 *
 * `shown`: The interval lies wholly on the favourable side of `bound`.
 *
 * `not_shown`: It does not, or there is no test.
 *
 * `not_tested`: An earlier claim was not shown. The estimate and its interval only describe.
 */
export type ClaimTestVerdict = "shown" | "not_shown" | "not_tested";

/**
 * What the test sets out to show.
 *
 * `superiority`: A difference. The test is two-sided, so a rejection in either direction
 * counts.
 *
 * `non_inferiority`: That the difference exceeds minus the margin.
 */
export type MrmcRejectionsTest = "superiority" | "non_inferiority";

/**
 * What the rate of rejection is.
 *
 * `type_i_error`: The null hypothesis is true.
 *
 * `power`: The null hypothesis is false.
 */
export type MrmcRejectionsMeasure = "type_i_error" | "power";

/**
 * What a warning is about. It travels as a word: WARNING_CODE_NOT_CONVERGED is
 * "not_converged".
 *
 * `aliased`: The rest of the model determines a column, so it has no coefficient.
 *
 * `also_nominal`: A term of `formula` is in `nominal` too, so it has no coefficient of its
 * own.
 *
 * `below_chance`: The test or score points the wrong way; it is never flipped.
 *
 * `beyond_follow_up`: A time lies after a group's follow-up ends, and has no estimate.
 *
 * `beyond_series`: Spearman's series gave 0, as in R; the true p-value is small but positive.
 *
 * `boundary`: An estimate is at the edge of its range, where errors and tests do not hold.
 *
 * `boundary_test`: `reduced` drops a variance, so the p-value is conservative.
 *
 * `certain_predictions`: Predictions of exactly 0 or 1 were left out of the fits.
 *
 * `cluster_ignored`: A cluster was given with `robust` false.
 *
 * `collinear`: With `diagnostics`: a VIF is above 10.
 *
 * `constant`: A rater or a score has only one value.
 *
 * `constant_column`: The values do not vary, so the test or the correlation is not estimable.
 *
 * `curves_left_out`: With `times`, the whole predicted curves passed their limit and were left
 * out.
 *
 * `degenerate_binormal`: A binormal area is that of a limiting curve.
 *
 * `derived_missing`: A derived column is missing in rows whose sources are not, as beyond the
 * breaks of `cut`.
 *
 * `empty_cell`: A modality has no diseased or no healthy rows; what needs them is unset.
 *
 * `empty_groups`: Groups or categories with no rows were left out.
 *
 * `empty_intervals`: Rows whose interval has no length were dropped.
 *
 * `empty_risk_set`: With late entry, those at risk run out before others enter.
 *
 * `estimate_out_of_range`: A rate is outside 0 to 1; its likelihood ratios and predictive
 * values are unset.
 *
 * `extrapolation`: A new row or a time lies outside the range of the data.
 *
 * `failed_fits`: Some simulated fits gave no test.
 *
 * `few_cases`: The cases are too few for the interval to be known to hold its level.
 *
 * `few_clusters`: A cell has under 10 patients, or 4 other clusters; with one it has no
 * standard error.
 *
 * `few_discordant_pairs`: So few pairs differ that chi-squared is a doubtful approximation.
 *
 * `few_events`: A group expects under five events, so the p-value is approximate.
 *
 * `few_levels`: A repeat has under 5 levels.
 *
 * `few_observers`: There are under 4 random observers, so the interval is rough.
 *
 * `few_per_predictor`: There are under ten observations, or events, for each coefficient.
 *
 * `few_ratings`: A condition has under 10 ratings, so the interval is rough.
 *
 * `fractional_counts`: The counts are not whole, so binomial or Poisson errors do not hold.
 *
 * `fragile_binormal`: A binormal area is that of a limiting curve once one case is left out.
 *
 * `full_leverage`: One row or cluster alone determines a coefficient, which spoils robust
 * errors.
 *
 * `grades_as_numbers`: A scale of words was taken as 1, 2, 3 and so on.
 *
 * `groups_not_compared`: Some groups are never at risk together.
 *
 * `incomplete_blocks`: The rows of blocks that lack a condition were dropped.
 *
 * `incomplete_subjects`: The rows of subjects that a rater or a method left out were dropped.
 *
 * `independence_assumed`: Rows were taken as independent, which is wrong if patients recur.
 *
 * `indeterminate`: Indeterminate results were left out.
 *
 * `infinite_values`: Infinite values make part of a baseline table infinite.
 *
 * `influential`: With `diagnostics`: a Cook's distance is above 1.
 *
 * `interaction`: An effect is given apart from an interaction that it is in.
 *
 * `interval_out_of_range`: With `as_r`: an interval leaves the range of its measure.
 *
 * `interval_includes_zero`: The test rejects independence, but Pearson's interval, which
 * assumes less, includes 0.
 *
 * `level_not_reached`: The interval's real level, in `info.conf_level`, is lower than was
 * asked.
 *
 * `liberal_test`: The simulated intervals missed the true effect more often than chance
 * explains.
 *
 * `limit_at_null`: A confidence limit cannot be told from `mu`.
 *
 * `median_between_grades`: A median lies between two grades.
 *
 * `methods_opposed`: One method falls as the other rises.
 *
 * `missing_values`: Rows with a missing value were dropped.
 *
 * `negative_covariance`: `cov2` was raised to `cov3`.
 *
 * `negative_hazard`: A spline's survival curve rises.
 *
 * `negative_times`: Some times are negative, so the outcome may be coded wrongly.
 *
 * `negative_variance`: A variance was estimated, or given, as below 0.
 *
 * `no_censoring`: Every row counts as an event, so the outcome may be coded wrongly.
 *
 * `no_comparison`: The full or the reduced fit failed, so they are not compared.
 *
 * `no_discordant_pairs`: No pairs differ, so the test is not estimable.
 *
 * `no_events`: No row has the event, so the outcome may be coded wrongly.
 *
 * `no_follow_up`: Rows censored at time 0 were dropped.
 *
 * `no_interval`: Too few values differ for a confidence interval.
 *
 * `no_nominal_test`: Proportional odds were not tested: a fit that the test needs failed, or
 * errors are robust.
 *
 * `no_positive_class`: The risk difference needs `positive`.
 *
 * `no_robust_mean`: The restricted mean has no robust error.
 *
 * `no_shared_category`: The two raters never use the same category.
 *
 * `no_values`: A group has no values, so its part of a baseline table is unset.
 *
 * `no_variance`: An estimate's variance is zero or unknown, so it has no interval or test.
 *
 * `non_proportional_hazards`: The global test of proportional hazards has p < 0.05.
 *
 * `not_checked`: Checks, residuals or predictions were left out; the message says why.
 *
 * `not_converged`: A fit found no maximum of the likelihood.
 *
 * `not_estimable`: A figure is undefined, and is unset.
 *
 * `not_predicted`: Some rows have no prediction.
 *
 * `not_proportional`: A test of proportional odds has p < 0.05.
 *
 * `observer_dropped`: The rows of an observer who rated only one condition were dropped.
 *
 * `one_call`: All of a modality's ratings lie on one side of `threshold`.
 *
 * `one_category_dominates`: One category holds 90% of the ratings or more.
 *
 * `other_conditions`: Rows of neither condition were dropped.
 *
 * `outlying`: The model gives some row's outcome a probability below 1e-10, as a miscoded
 * value can cause.
 *
 * `overdispersion`: The counts vary too much for binomial or Poisson errors to hold.
 *
 * `overfitting`: A parameter has under 10 rows.
 *
 * `pairing_ignored`: An unpaired test was run on rows that have both scores.
 *
 * `pairwise_rows`: Values are missing, so the pairs rest on different rows.
 *
 * `perfect_fit`: The residuals are zero, so there are no intervals or tests.
 *
 * `profile_failed`: A profile limit was not reached, and is unset.
 *
 * `proportional_bias`: The interval of the slope of differences on means excludes 0.
 *
 * `proportional_error`: The error grows with the size of the measurement, so the CV suits
 * better than the SD.
 *
 * `rated_once`: Some subjects have one rating, which shows nothing of agreement.
 *
 * `ratio_with_interaction`: A ratio holds only at reference levels.
 *
 * `reader_dropped`: The rows of a reader who had no case of a class that the endpoint needs
 * were dropped.
 *
 * `relative_log_lik`: With quadrature, `glmer` measures the likelihood from the saturated
 * model's, as lme4 does.
 *
 * `replicates_unusable`: Some bootstrap replicates gave no estimate, and were left out.
 *
 * `runaway_variance`: A variance of a mixed model has run away, so the fit cannot be used.
 *
 * `scale_assumed`: A few distinct numbers were taken as grades.
 *
 * `separation`: Some coefficients are infinite. They are unset; the others stand.
 *
 * `single_value`: A group has one value, so a baseline table has no standard deviation for it.
 *
 * `singular`: A variance is zero or a correlation perfect. The fit is valid.
 *
 * `small_expected_counts`: Expected counts are so small that chi-squared is a doubtful
 * approximation.
 *
 * `small_sample`: The normal approximation is rough.
 *
 * `patients_shared`: Some IDs are in both `data` and `validation`, which overstates
 * performance if they are the same patients.
 *
 * `bootstrap_optimistic`: With `as_r`: the bootstrap overstates performance, and would
 * otherwise have been refused.
 *
 * `studies_failed`: A method gave no interval in over 1% of the simulated studies.
 *
 * `thresholds_cross`: Nominal effects give some row a negative probability.
 *
 * `tied_modes`: Several grades are equally common, so the mode is not one grade.
 *
 * `ties`: With ties the p-value is approximate, where it would otherwise be exact.
 *
 * `too_few_cases`: The cases are too few for a sound interval or test.
 *
 * `too_few_rows`: The complete pairs are too few, so a test or an interval is unset.
 *
 * `typical_not_average`: Predictions are for random effects of zero, and are not population
 * averages.
 *
 * `unbounded_ratio`: A ratio has no finite interval.
 *
 * `unequal_samples`: Unpaired `x` and `y` each kept their own values.
 *
 * `unidentified_variance`: A variance cannot be told from the rest of the model, and is unset.
 *
 * `unpaired_algorithm`: The algorithm and the readers did not rate all the same cases.
 *
 * `unused_grades`: Grades that no row has were left out of the scale.
 *
 * `unused_label`: A value listed in `indeterminate` never occurs.
 *
 * `ustat_unstable`: The U-statistic's standard error strays from that of `orh`.
 *
 * `wald_intervals`: A `clm` was too large to profile, so its intervals are Wald's.
 *
 * `wrong_direction`: The effect lies on the side that the one-sided test ignores.
 *
 * `youden_tied`: Several thresholds are best; up to 10 are listed.
 *
 * `zero_cell`: A count of zero leaves an estimate infinite, zero or without an interval.
 *
 * `rate_not_reached`: A reader made fewer false marks than a given rate, so the sensitivity of
 * all their marks stood.
 *
 * `zero_differences`: Wilcoxon's test left out differences of zero.
 *
 * `zero_variance`: The estimated variance is zero, so there is no interval or test.
 *
 * `zero_weight`: Rows of weight zero were dropped.
 *
 * `imputations_drift`: The imputed values were still drifting in the last round.
 *
 * `few_imputations`: Another seed would move an estimate by more than 15% of its standard
 * error.
 *
 * `imputed_shape`: A curve or an interaction is in an imputed column, and may be somewhat
 * flattened.
 *
 * `no_subgroup`: Rows with no value of `by` are in the overall result only.
 *
 * `penalised_fit`: Laplace's fit of `glmm` failed, so the random effects' standard deviations
 * were penalised.
 *
 * `sphericity_assumed`: Too few subjects have all the same conditions, so a test assumes
 * sphericity.
 *
 * `unbalanced_subjects`: The subjects differ in their conditions or replicates, so the tests
 * are approximate.
 *
 * `sparse_frailty`: A sparse frailty's approximation moves a standard error by more than 10%.
 */
export type WarningCode = "aliased" | "also_nominal" | "below_chance" | "beyond_follow_up" | "beyond_series" | "boundary" | "boundary_test" | "certain_predictions" | "cluster_ignored" | "collinear" | "constant" | "constant_column" | "curves_left_out" | "degenerate_binormal" | "derived_missing" | "empty_cell" | "empty_groups" | "empty_intervals" | "empty_risk_set" | "estimate_out_of_range" | "extrapolation" | "failed_fits" | "few_cases" | "few_clusters" | "few_discordant_pairs" | "few_events" | "few_levels" | "few_observers" | "few_per_predictor" | "few_ratings" | "fractional_counts" | "fragile_binormal" | "full_leverage" | "grades_as_numbers" | "groups_not_compared" | "incomplete_blocks" | "incomplete_subjects" | "independence_assumed" | "indeterminate" | "infinite_values" | "influential" | "interaction" | "interval_out_of_range" | "interval_includes_zero" | "level_not_reached" | "liberal_test" | "limit_at_null" | "median_between_grades" | "methods_opposed" | "missing_values" | "negative_covariance" | "negative_hazard" | "negative_times" | "negative_variance" | "no_censoring" | "no_comparison" | "no_discordant_pairs" | "no_events" | "no_follow_up" | "no_interval" | "no_nominal_test" | "no_positive_class" | "no_robust_mean" | "no_shared_category" | "no_values" | "no_variance" | "non_proportional_hazards" | "not_checked" | "not_converged" | "not_estimable" | "not_predicted" | "not_proportional" | "observer_dropped" | "one_call" | "one_category_dominates" | "other_conditions" | "outlying" | "overdispersion" | "overfitting" | "pairing_ignored" | "pairwise_rows" | "perfect_fit" | "profile_failed" | "proportional_bias" | "proportional_error" | "rated_once" | "ratio_with_interaction" | "reader_dropped" | "relative_log_lik" | "replicates_unusable" | "runaway_variance" | "scale_assumed" | "separation" | "single_value" | "singular" | "small_expected_counts" | "small_sample" | "patients_shared" | "bootstrap_optimistic" | "studies_failed" | "thresholds_cross" | "tied_modes" | "ties" | "too_few_cases" | "too_few_rows" | "typical_not_average" | "unbounded_ratio" | "unequal_samples" | "unidentified_variance" | "unpaired_algorithm" | "unused_grades" | "unused_label" | "ustat_unstable" | "wald_intervals" | "wrong_direction" | "youden_tied" | "zero_cell" | "rate_not_reached" | "zero_differences" | "zero_variance" | "zero_weight" | "imputations_drift" | "few_imputations" | "imputed_shape" | "no_subgroup" | "penalised_fit" | "sphericity_assumed" | "unbalanced_subjects" | "sparse_frailty";

/** The results of the tests, and the model for them. */
export interface AccuracyRegressionRequest {
  /** One row for each result: a patient, or a segment, in a modality. */
  data: TableLike;
  /** The true state of the patient or segment. Default: the column named truth. */
  truth?: string | null | undefined;
  /**
   * The test's result: a binary call, or a score with `threshold`. Default: the column named
   * test.
   */
  test?: string | null | undefined;
  /**
   * The modality. Without one, all results are of a single test. Default: the column named
   * modality.
   */
  modality?: string | null | undefined;
  /**
   * The patient, who gets a random intercept and is the unit of sampling. Without it, all rows
   * are taken as independent. A column's name.
   */
  id?: string | null | undefined;
  /** Further random effects, such as (1 | id:segment), (1 | centre) or (1 | reader). */
  random?: string | null | undefined;
  /**
   * Covariates, such as age + sex. The measures are averaged over the sample's values of them.
   * An interaction with the truth or modality column lets a covariate's effect differ.
   */
  adjustment?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * The value of `test` that is a positive call. Not needed for those four codings, or for the
   * words that `truth` uses.
   */
  test_positive?: Label | null | undefined;
  /**
   * A score at or beyond this is a positive call. On an ordered scale of words it is the
   * position, from 1.
   */
  threshold?: number | null | undefined;
  /**
   * With `threshold`: which scores are positive. `higher`: Higher scores: pROC's "<". `lower`:
   * Lower scores: pROC's ">".
   *
   * @defaultValue `"higher"`
   */
  direction?: ScoreDirection | null | undefined;
  /** The values of `test` that are neither positive nor negative. They count as missing results. */
  indeterminate?: OneOrMany<Label> | null | undefined;
  /**
   * The prevalence for accuracy, PPV and NPV. Unset, it is that of all rows with a known truth.
   * Above 0 and below 1.
   */
  prevalence?: number | null | undefined;
  /**
   * The modality that is subtracted from each of the others. Unset, every pair is compared,
   * first minus second.
   */
  reference?: Label | null | undefined;
  /**
   * With `as_r`: the scale of the modalities' intervals. Those of differences are always linear.
   * `linear`: That of the measure itself. `log`: That of its logarithm, which suits likelihood
   * ratios and never gives a negative limit.
   *
   * @defaultValue `"linear"`
   */
  scale?: AccuracyRegressionScale | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give Bruun's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /**
   * A column of subgroups. It may divide the patients, or a patient's segments. Each subgroup
   * gets its own result, and they are tested for interaction. A column's name.
   */
  by?: string | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Two raters' ratings. */
export interface CohenKappaRequest {
  /** One row for each subject (wide), or for each rating (long). Not needed with `counts`. */
  data?: TableLike | null | undefined;
  /** In a wide table: the first rater. A column's name. */
  x?: string | null | undefined;
  /** In a wide table: the second rater. A column's name. */
  y?: string | null | undefined;
  /** In a long table: what was rated. A column's name. */
  subject?: string | null | undefined;
  /** In a long table: who rated. A column's name. */
  rater?: string | null | undefined;
  /** In a long table: the rating. A column's name. */
  rating?: string | null | undefined;
  /** A square table of counts, row by row, with the grades in the same order on both sides. */
  counts?: OneOrMany<number> | null | undefined;
  /**
   * Every grade of the scale in order, used or not. Unset, the scale is that of an ordered
   * factor, or the numbers' values.
   */
  levels?: OneOrMany<Label> | null | undefined;
  /**
   * How near misses count. `unweighted`: None. `linear`: Falls with their distance on the scale.
   * `quadratic`: Falls with the square of that distance.
   *
   * @defaultValue `"unweighted"`
   */
  weights?: CohenKappaWeights | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Several raters' ratings. */
export interface FleissKappaRequest {
  /** One row for each subject (wide), or for each rating (long). */
  data: TableLike;
  /** In a wide table: the raters' columns. A column's name. */
  columns?: OneOrMany<string> | null | undefined;
  /** In a long table: what was rated. A column's name. */
  subject?: string | null | undefined;
  /**
   * In a long table: who rated. Leave it out when each subject had its own raters. A column's
   * name.
   */
  rater?: string | null | undefined;
  /** In a long table: the rating. A column's name. */
  rating?: string | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Several raters' scores. */
export interface KendallWRequest {
  /** One row for each subject (wide), or for each rating (long). */
  data: TableLike;
  /** In a wide table: the raters' columns. A column's name. */
  columns?: OneOrMany<string> | null | undefined;
  /** In a long table: what was rated. A column's name. */
  subject?: string | null | undefined;
  /** In a long table: who rated. A column's name. */
  rater?: string | null | undefined;
  /** In a long table: the rating. A column's name. */
  rating?: string | null | undefined;
  /**
   * Whether to correct for ties.
   *
   * @defaultValue `true`
   */
  correct?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Several raters' measurements. */
export interface IccRequest {
  /** One row for each subject (wide), or for each rating (long). */
  data: TableLike;
  /** In a wide table: the raters' columns. A column's name. */
  columns?: OneOrMany<string> | null | undefined;
  /** In a long table: what was rated. A column's name. */
  subject?: string | null | undefined;
  /**
   * In a long table: who rated. Leave it out when each subject had its own raters; only the
   * one-way forms are then given. A column's name.
   */
  rater?: string | null | undefined;
  /** In a long table: the rating. A column's name. */
  rating?: string | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Measurements by two methods. */
export interface BlandAltmanRequest {
  /** One row for each pair of measurements (wide), or for each measurement (long). */
  data: TableLike;
  /** In a wide table: the first method. A column's name. */
  x?: string | null | undefined;
  /** In a wide table: the second method, which is subtracted from the first. A column's name. */
  y?: string | null | undefined;
  /**
   * What was measured. A wide table needs it only when subjects were measured repeatedly. A
   * column's name.
   */
  subject?: string | null | undefined;
  /**
   * In a long table: the method or rater. The second level is subtracted from the first. A
   * column's name.
   */
  rater?: string | null | undefined;
  /** In a long table: the measurement. A column's name. */
  rating?: string | null | undefined;
  /**
   * In a long table with repeated measurements: what pairs them within a subject. A column's
   * name.
   */
  occasion?: string | null | undefined;
  /**
   * For repeated measurements: whether the quantity changes between them. `varies`: A changing
   * quantity, so that measurements come in pairs. `constant`: One quantity, so that they are
   * replicates, of which the methods may have different numbers.
   *
   * @defaultValue `"varies"`
   */
  true_value?: BlandAltmanTrueValue | null | undefined;
  /**
   * How two measurements are compared. `difference`: First minus second. `ratio`: First over
   * second, analysed as logarithms and transformed back. `percent`: The difference as a
   * percentage of the pair's mean.
   *
   * @defaultValue `"difference"`
   */
  scale?: BlandAltmanScale | null | undefined;
  /**
   * The limits lie this many standard deviations from the bias. Above 0 and at most 10.
   *
   * @defaultValue `1.96`
   */
  multiplier?: number | null | undefined;
  /**
   * The interval for each limit. Unset, it is exact (approximate with `as_r`), or mover for
   * repeated measurements. `approximate`: Bland and Altman's: t times the root of three
   * variances over n. `exact`: From the noncentral t distribution. `mover`: Zou's method of
   * variance estimates recovery; the only one for repeated measurements.
   */
  limit_interval?: BlandAltmanLimitInterval | null | undefined;
  /**
   * Whether to return the points of the plot.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give Bland and Altman's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A long table of measurements, several for each subject. */
export interface AovRequest {
  /** The table. */
  data: TableLike;
  /** The model, such as cnr ~ sex * protocol + Error(patient / protocol). */
  formula: string;
  /**
   * Give R's tests, which assume sphericity.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Whether to return the values, as the figures show them.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Repeated measurements of subjects that did not change. */
export interface RepeatabilityRequest {
  /** One row for each subject, or subject and reader (wide), or for each measurement (long). */
  data: TableLike;
  /** In a wide table: the repeats' columns. Missing values are allowed. A column's name. */
  columns?: OneOrMany<string> | null | undefined;
  /** What was measured. A wide table needs it only with `rater`. A column's name. */
  subject?: string | null | undefined;
  /** The reader, scanner or site: what changes for reproducibility. A column's name. */
  rater?: string | null | undefined;
  /** In a long table: the measurement. A column's name. */
  rating?: string | null | undefined;
  /**
   * In a long table: the session. With it, a measurement that was entered twice is refused. A
   * column's name.
   */
  occasion?: string | null | undefined;
  /**
   * In a wide table with a row for each subject: the reader of each of `columns`, such as A A B
   * B.
   */
  column_raters?: OneOrMany<string> | null | undefined;
  /**
   * How measurements of one subject are compared. `difference`: By their differences. `ratio`:
   * By their ratios: the analysis is of natural logarithms.
   *
   * @defaultValue `"difference"`
   */
  scale?: MeasurementScale | null | undefined;
  /**
   * Whether to return the points of the plot.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** One measurement of each subject by each of two methods. */
export interface MethodComparisonRequest {
  /** One row for each subject (wide), or for each measurement (long). */
  data: TableLike;
  /** In a wide table: the reference method. A column's name. */
  x?: string | null | undefined;
  /** In a wide table: the method that is regressed on it. A column's name. */
  y?: string | null | undefined;
  /** In a long table: what was measured. A column's name. */
  subject?: string | null | undefined;
  /** In a long table: the method. A column's name. */
  rater?: string | null | undefined;
  /** In a long table: the measurement. A column's name. */
  rating?: string | null | undefined;
  /** In a long table: the reference method. Unset, the first level of `rater`. */
  reference?: Label | null | undefined;
  /**
   * For Deming regression: the reference method's error variance over the other's. At least
   * 1e-12 and at most 1e+12.
   *
   * @defaultValue `1.0`
   */
  error_ratio?: number | null | undefined;
  /**
   * Whether to return the points of the plot.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Several readers' measurements of the same subjects. */
export interface LimitsOfAgreementRequest {
  /** One row for each subject (wide), or for each measurement (long). */
  data: TableLike;
  /** In a wide table: the readers' columns. A column's name. */
  columns?: OneOrMany<string> | null | undefined;
  /**
   * What was measured. A wide table needs it only when subjects were measured repeatedly. A
   * column's name.
   */
  subject?: string | null | undefined;
  /** In a long table: who measured. A column's name. */
  rater?: string | null | undefined;
  /** In a long table: the measurement. A column's name. */
  rating?: string | null | undefined;
  /**
   * How measurements of one subject are compared. `difference`: By their differences. `ratio`:
   * By their ratios: the analysis is of natural logarithms.
   *
   * @defaultValue `"difference"`
   */
  scale?: MeasurementScale | null | undefined;
  /**
   * The limits lie this many standard deviations from 0. Above 0 and at most 10.
   *
   * @defaultValue `1.96`
   */
  multiplier?: number | null | undefined;
  /**
   * Whether to return the points of the plot.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Several raters' grades, of which any may be missing. */
export interface RaterAgreementRequest {
  /** One row for each subject (wide), or for each rating (long). */
  data: TableLike;
  /** In a wide table: the raters' columns. A column's name. */
  columns?: OneOrMany<string> | null | undefined;
  /** In a long table: what was rated. A column's name. */
  subject?: string | null | undefined;
  /**
   * In a long table: who rated. Leave it out when each subject had its own raters. A column's
   * name.
   */
  rater?: string | null | undefined;
  /** In a long table: the rating. A column's name. */
  rating?: string | null | undefined;
  /**
   * Every grade of the scale in order, used or not; Gwet's coefficients depend on their number.
   * Unset, the scale is that of an ordered factor, or the values that occur.
   */
  levels?: OneOrMany<Label> | null | undefined;
  /**
   * How near misses count. `unweighted`: None: Gwet's AC1 and the nominal alpha. `linear`: Falls
   * with their distance on the scale. `quadratic`: Falls with the square of that distance: the
   * interval alpha. `ordinal`: Uses the order alone: Krippendorff's ordinal metric for alpha,
   * and Gwet's for the others.
   *
   * @defaultValue `"unweighted"`
   */
  weights?: RaterAgreementWeights | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Many features, each measured several times in each subject. */
export interface FeatureIccRequest {
  /** One row for each subject and reader, segmentation or scan. */
  data: TableLike;
  /**
   * The features' columns. The command line also takes patterns, such as 'original_*'. A
   * column's name.
   */
  features: OneOrMany<string>;
  /** What was measured. A column's name. */
  subject: string;
  /**
   * The reader, segmentation or scan. Leave it out when the repeats are in no order. A column's
   * name.
   */
  rater?: string | null | undefined;
  /**
   * Unset, icc2, or icc1 without `rater`. `icc1`: One-way: the repeats are in no order. `icc2`:
   * Two-way, absolute agreement. `icc3`: Two-way, consistency.
   */
  form?: FeatureIccForm | null | undefined;
  /**
   * Whether the ICC is that of the mean of a subject's measurements, and not of one.
   *
   * @defaultValue `false`
   */
  average?: boolean | null | undefined;
  /**
   * The ICC at which a feature counts as reliable. At least 0 and at most 1.
   *
   * @defaultValue `0.75`
   */
  cutoff?: number | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The columns to summarise. */
export interface DescribeRequest {
  /** The table. */
  data: TableLike;
  /**
   * The columns. Numbers and durations get a mean and quartiles; text, factors, logicals and 0/1
   * are counted. Dates get a range and quartiles, and are counted too if there are at most 10. A
   * column's name.
   */
  columns: OneOrMany<string>;
  /** The column of groups. A column's name. */
  by?: string | null | undefined;
  /** Those of `columns` whose numbers are codes, to be counted. A column's name. */
  categorical?: OneOrMany<string> | null | undefined;
  /**
   * How the journal's table sums up numbers, and so how they are tested. `median`: The median
   * and quartiles, and a rank test. `mean`: The mean and standard deviation, and Welch's test.
   *
   * @defaultValue `"median"`
   */
  summary?: DescribeSummary | null | undefined;
  /**
   * Those of `columns` that get a mean whatever `summary` is, even if they hold only 0 and 1. A
   * column's name.
   */
  means?: OneOrMany<string> | null | undefined;
  /**
   * With `by`: test each column for a difference between the groups.
   *
   * @defaultValue `false`
   */
  p_values?: boolean | null | undefined;
  /**
   * With `by`: give each column's standardised mean difference between the groups.
   *
   * @defaultValue `false`
   */
  smd?: boolean | null | undefined;
  /**
   * The seed of the random tables for a Fisher's test that is too large to be exact. One is
   * drawn and reported if unset.
   */
  seed?: number | null | undefined;
  /**
   * Whether to return the values, as the figures show them.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** One or two samples. */
export interface TTestRequest {
  /** The table. */
  data: TableLike;
  /**
   * The outcome and two groups, such as "adc ~ sex". Differences are the first group minus the
   * second.
   */
  formula?: string | null | undefined;
  /** In place of `formula`: the only sample, or the first of two. A column's name. */
  x?: string | null | undefined;
  /** The second sample. Differences are `x` minus `y`. A column's name. */
  y?: string | null | undefined;
  /**
   * Whether `x` and `y` of one row belong together.
   *
   * @defaultValue `false`
   */
  paired?: boolean | null | undefined;
  /**
   * The location, or the difference, under the null hypothesis.
   *
   * @defaultValue `0.0`
   */
  mu?: number | null | undefined;
  /**
   * The direction of the test; a one-sided test has a one-sided interval. `two_sided`: Either
   * way. `less`: Below the null value. `greater`: Above the null value.
   *
   * @defaultValue `"two_sided"`
   */
  alternative?: Alternative | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Pool the two variances (Student) instead of keeping them apart (Welch).
   *
   * @defaultValue `false`
   */
  var_equal?: boolean | null | undefined;
  /**
   * With `formula`, when a row is one measurement: the column, such as the patient, that says
   * which two rows are a pair. The test is then paired. A column's name.
   */
  id?: string | null | undefined;
  /**
   * Whether to return the values, as the figures show them.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** One or two samples. */
export interface WilcoxTestRequest {
  /** The table. */
  data: TableLike;
  /**
   * The outcome and two groups, such as "adc ~ sex". Differences are the first group minus the
   * second.
   */
  formula?: string | null | undefined;
  /** In place of `formula`: the only sample, or the first of two. A column's name. */
  x?: string | null | undefined;
  /** The second sample. Differences are `x` minus `y`. A column's name. */
  y?: string | null | undefined;
  /**
   * Whether `x` and `y` of one row belong together.
   *
   * @defaultValue `false`
   */
  paired?: boolean | null | undefined;
  /**
   * The location, or the difference, under the null hypothesis.
   *
   * @defaultValue `0.0`
   */
  mu?: number | null | undefined;
  /**
   * The direction of the test; a one-sided test has a one-sided interval. `two_sided`: Either
   * way. `less`: Below the null value. `greater`: Above the null value.
   *
   * @defaultValue `"two_sided"`
   */
  alternative?: Alternative | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Whether the p-value is exact, which needs no ties and no zero differences. If unset, it is
   * exact when each sample has fewer than 50 values.
   */
  exact?: boolean | null | undefined;
  /**
   * Correct the normal approximation for continuity.
   *
   * @defaultValue `true`
   */
  correct?: boolean | null | undefined;
  /**
   * Give the Hodges-Lehmann estimate and its interval.
   *
   * @defaultValue `false`
   */
  conf_int?: boolean | null | undefined;
  /**
   * How closely an approximate interval and its estimate are located. Scaled down with the
   * data's range when that is below 0.1, and never more than 0.2% of that range. Above 0.
   *
   * @defaultValue `0.0001`
   */
  tol_root?: number | null | undefined;
  /** Round to this many significant digits before ranking. At least 1 and at most 15. */
  digits_rank?: number | null | undefined;
  /**
   * Rank the values as R does, which keeps apart those that differ only by rounding, such as 0.3
   * - 0.2 and 0.2 - 0.1.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * With `formula`, when a row is one measurement: the column, such as the patient, that says
   * which two rows are a pair. The test is then paired. A column's name.
   */
  id?: string | null | undefined;
  /**
   * Whether to return the values, as the figures show them.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** An outcome in groups. */
export interface KruskalTestRequest {
  /** The table. */
  data: TableLike;
  /** The outcome and its groups, such as "adc ~ stage". */
  formula: string;
  /**
   * Rank the values as R does, which keeps apart those that differ only by rounding, such as 0.3
   * - 0.2 and 0.2 - 0.1.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Compare each pair of groups by Dunn's test.
   *
   * @defaultValue `false`
   */
  pairwise?: boolean | null | undefined;
  /**
   * How the pairs' p-values are adjusted for their number. `holm`: Holm's step-down method;
   * controls the family-wise error rate under any dependence. `hochberg`: Hochberg's step-up
   * method, for independent or positively dependent tests. `hommel`: Hommel's method, for the
   * same tests; a little more powerful. `bonferroni`: Multiply by the number of tests. `bh`:
   * Benjamini and Hochberg's false discovery rate. `by`: Benjamini and Yekutieli's false
   * discovery rate, under any dependence. `fdr`: Another name for Benjamini and Hochberg's
   * method. `none`: No adjustment.
   *
   * @defaultValue `"holm"`
   */
  adjust?: PAdjustMethod | null | undefined;
  /**
   * Whether to return the values, as the figures show them.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Measurements repeated within blocks, such as patients. */
export interface FriedmanTestRequest {
  /** The table. */
  data: TableLike;
  /** A column for each condition, when a row is a block. A column's name. */
  columns?: OneOrMany<string> | null | undefined;
  /** In place of `columns`, when a row is one measurement: "score ~ condition | block". */
  formula?: string | null | undefined;
  /**
   * Rank the values as R does, which keeps apart those that differ only by rounding, such as 0.3
   * - 0.2 and 0.2 - 0.1.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Compare each pair of conditions by the signed-rank test, in the complete blocks.
   *
   * @defaultValue `false`
   */
  pairwise?: boolean | null | undefined;
  /**
   * How the pairs' p-values are adjusted for their number. `holm`: Holm's step-down method;
   * controls the family-wise error rate under any dependence. `hochberg`: Hochberg's step-up
   * method, for independent or positively dependent tests. `hommel`: Hommel's method, for the
   * same tests; a little more powerful. `bonferroni`: Multiply by the number of tests. `bh`:
   * Benjamini and Hochberg's false discovery rate. `by`: Benjamini and Yekutieli's false
   * discovery rate, under any dependence. `fdr`: Another name for Benjamini and Hochberg's
   * method. `none`: No adjustment.
   *
   * @defaultValue `"holm"`
   */
  adjust?: PAdjustMethod | null | undefined;
  /**
   * Whether to return the values, as the figures show them.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** An outcome in groups. */
export interface OnewayTestRequest {
  /** The table. */
  data: TableLike;
  /** The outcome and its groups, such as "adc ~ stage". */
  formula: string;
  /**
   * Pool the variances (the classical F test) instead of keeping them apart (Welch).
   *
   * @defaultValue `false`
   */
  var_equal?: boolean | null | undefined;
  /**
   * Whether to return the values, as the figures show them.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** An outcome in groups. */
export interface TukeyHsdRequest {
  /** The table. */
  data: TableLike;
  /**
   * The outcome and its groups, such as "adc ~ stage". With several groupings, as in "noise ~
   * kernel + patient", and unequal numbers of rows, marginal means are compared.
   */
  formula: string;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /** The terms whose groups to compare. By default, all. */
  which?: OneOrMany<string> | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A sample. */
export interface ShapiroTestRequest {
  /** The table. */
  data: TableLike;
  /** The column, with 3 to 5,000 values. A column's name. */
  x: string;
  /**
   * Whether to return the values, as the figures show them.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Two categorical columns or their counts; or one, for a test of fit. */
export interface ChisqTestRequest {
  /** The table, with a row for each subject. Not needed with `counts`. */
  data?: TableLike | null | undefined;
  /** The categories that make the rows. A column's name. */
  x?: string | null | undefined;
  /** The categories that make the columns. A column's name. */
  y?: string | null | undefined;
  /** In place of `data`: the cells of a table of counts, row by row. */
  counts?: OneOrMany<number> | null | undefined;
  /** The number of rows in `counts`. Not needed for a 2 x 2 table. At least 1. */
  nrow?: number | null | undefined;
  /**
   * Apply Yates's continuity correction to a 2 x 2 table.
   *
   * @defaultValue `true`
   */
  correct?: boolean | null | undefined;
  /**
   * For `x` alone, or one row of `counts`: each category's probability under the null
   * hypothesis. Equal if unset. Above 0 and below 1.
   */
  p?: OneOrMany<number> | null | undefined;
  /**
   * Estimate the p-value from random tables with the same totals.
   *
   * @defaultValue `false`
   */
  simulate_p_value?: boolean | null | undefined;
  /**
   * How many random tables to draw. At least 1.
   *
   * @defaultValue `2000`
   */
  b?: number | null | undefined;
  /** The seed of the random tables. One is drawn and reported if unset. */
  seed?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Two categorical columns, or their counts. */
export interface FisherTestRequest {
  /** The table, with a row for each subject. Not needed with `counts`. */
  data?: TableLike | null | undefined;
  /** The categories that make the rows. A column's name. */
  x?: string | null | undefined;
  /** The categories that make the columns. A column's name. */
  y?: string | null | undefined;
  /** In place of `data`: the cells of a table of counts, row by row. */
  counts?: OneOrMany<number> | null | undefined;
  /** The number of rows in `counts`. Not needed for a 2 x 2 table. At least 1. */
  nrow?: number | null | undefined;
  /**
   * The direction of the test; a one-sided test has a one-sided interval. `two_sided`: Either
   * way. `less`: Below the null value. `greater`: Above the null value.
   *
   * @defaultValue `"two_sided"`
   */
  alternative?: Alternative | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * A 2 x 2 table's odds ratio under the null hypothesis; `or` in R. Above 0.
   *
   * @defaultValue `1.0`
   */
  null_value?: number | null | undefined;
  /**
   * Estimate the p-value from random tables with the same totals.
   *
   * @defaultValue `false`
   */
  simulate_p_value?: boolean | null | undefined;
  /**
   * How many random tables to draw. At least 1.
   *
   * @defaultValue `2000`
   */
  b?: number | null | undefined;
  /** The seed of the random tables. One is drawn and reported if unset. */
  seed?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Two results for each subject, or their counts. */
export interface McnemarTestRequest {
  /** The table, with a row for each subject. Not needed with `counts`. */
  data?: TableLike | null | undefined;
  /** The first result. A column's name. */
  x?: string | null | undefined;
  /** The second result, in the same categories. A column's name. */
  y?: string | null | undefined;
  /**
   * In place of `data`: a square table, row by row. For two categories: both positive, only the
   * first positive, only the second positive, neither.
   */
  counts?: OneOrMany<number> | null | undefined;
  /**
   * The result whose proportions are compared. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * Correct a 2 x 2 table's statistic for continuity.
   *
   * @defaultValue `true`
   */
  correct?: boolean | null | undefined;
  /**
   * Take the p-value from the binomial distribution of the discordant pairs.
   *
   * @defaultValue `false`
   */
  exact?: boolean | null | undefined;
  /**
   * The interval for the risk difference. Unset, it is Tango's, or the simple one with `as_r`.
   * `simple`: The standard error is sqrt(b + c) / n, as in McNemar's test. `wald`: The standard
   * error is sqrt(b + c - (b - c)^2 / n) / n. `tango`: Tango's score interval, which holds its
   * level with few discordant pairs.
   */
  conf_method?: McnemarTestConfMethod | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /**
   * In place of `x` and `y`, when a row is one result: the result and two conditions, such as
   * "call ~ modality".
   */
  formula?: string | null | undefined;
  /**
   * With `formula`: the column, such as the patient, that says which two rows are a pair. A
   * column's name.
   */
  id?: string | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A family of p-values. */
export interface PAdjustRequest {
  /** A table with a column of p-values, in place of `p`. */
  data?: TableLike | null | undefined;
  /** That column. A missing p-value stays missing, and is not counted as a test. A column's name. */
  column?: string | null | undefined;
  /** The p-values. At least 0 and at most 1. */
  p?: OneOrMany<number> | null | undefined;
  /**
   * The adjustment. `holm`: Holm's step-down method; controls the family-wise error rate under
   * any dependence. `hochberg`: Hochberg's step-up method, for independent or positively
   * dependent tests. `hommel`: Hommel's method, for the same tests; a little more powerful.
   * `bonferroni`: Multiply by the number of tests. `bh`: Benjamini and Hochberg's false
   * discovery rate. `by`: Benjamini and Yekutieli's false discovery rate, under any dependence.
   * `fdr`: Another name for Benjamini and Hochberg's method. `none`: No adjustment.
   *
   * @defaultValue `"holm"`
   */
  method?: PAdjustMethod | null | undefined;
  /** The number of tests, if there were more than are given. */
  n?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Two columns. */
export interface CorTestRequest {
  /** The table. */
  data: TableLike;
  /** One column. A column's name. */
  x: string;
  /** The other. A column's name. */
  y: string;
  /**
   * The coefficient. `pearson`: Pearson's linear correlation. `spearman`: Spearman's rank
   * correlation. `kendall`: Kendall's tau-b. `point_biserial`: Pearson's correlation between two
   * classes, in either column, and a measurement.
   *
   * @defaultValue `"pearson"`
   */
  method?: CorTestMethod | null | undefined;
  /**
   * The direction of the test; a one-sided test has a one-sided interval. `two_sided`: Either
   * way. `less`: Below the null value. `greater`: Above the null value.
   *
   * @defaultValue `"two_sided"`
   */
  alternative?: Alternative | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * The Pearson or point-biserial correlation under the null hypothesis. Any but 0 is tested by
   * Fisher's z. Above -1 and below 1.
   *
   * @defaultValue `0.0`
   */
  null_value?: number | null | undefined;
  /**
   * Whether a rank correlation's p-value is exact, which needs no ties. If unset, it is for
   * Kendall below 50 rows; Spearman's is exact to 9 rows and an Edgeworth series to 1,290.
   */
  exact?: boolean | null | undefined;
  /**
   * Correct a rank correlation's approximate p-value for continuity.
   *
   * @defaultValue `false`
   */
  continuity?: boolean | null | undefined;
  /**
   * For the point-biserial correlation, the class that counts as 1. Not needed for 0/1,
   * true/false, yes/no or positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * Whether to return the points of the scatter plot.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /**
   * Give R's numbers: Fisher's interval and the t test for normal pairs, even where they miss
   * their stated level, and ranks that keep apart values which differ only by rounding, such as
   * 0.3 - 0.2 and 0.2 - 0.1.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Several columns. */
export interface CorMatrixRequest {
  /** The table. */
  data: TableLike;
  /** Two or more columns. A column's name. */
  columns: OneOrMany<string>;
  /**
   * The coefficient. `pearson`: Pearson's linear correlation. `spearman`: Spearman's rank
   * correlation. `kendall`: Kendall's tau-b.
   *
   * @defaultValue `"pearson"`
   */
  method?: CorMatrixMethod | null | undefined;
  /**
   * Which rows a pair uses. `pairwise_complete_obs`: Each pair uses the rows that have both of
   * its values. `complete_obs`: Every pair uses the rows that have all the columns.
   *
   * @defaultValue `"pairwise_complete_obs"`
   */
  use?: CorMatrixUse | null | undefined;
  /**
   * How the p-values are adjusted for the number of pairs tested. `holm`: Holm's step-down
   * method; controls the family-wise error rate under any dependence. `hochberg`: Hochberg's
   * step-up method, for independent or positively dependent tests. `hommel`: Hommel's method,
   * for the same tests; a little more powerful. `bonferroni`: Multiply by the number of tests.
   * `bh`: Benjamini and Hochberg's false discovery rate. `by`: Benjamini and Yekutieli's false
   * discovery rate, under any dependence. `fdr`: Another name for Benjamini and Hochberg's
   * method. `none`: No adjustment.
   *
   * @defaultValue `"holm"`
   */
  adjust?: PAdjustMethod | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Whether a rank correlation's p-value is exact, which needs no ties. If unset, it is for
   * Kendall below 50 rows; Spearman's is exact to 9 rows and an Edgeworth series to 1,290.
   */
  exact?: boolean | null | undefined;
  /**
   * Give R's numbers: Fisher's interval and the t test for normal pairs, even where they miss
   * their stated level, and ranks that keep apart values which differ only by rounding, such as
   * 0.3 - 0.2 and 0.2 - 0.1.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Two columns of grades: numbers, or ordered factors. */
export interface PolychoricRequest {
  /** The table. */
  data: TableLike;
  /** One column. A column's name. */
  x: string;
  /** The other. A column's name. */
  y: string;
  /**
   * Estimate the thresholds with the correlation, instead of first from the margins.
   *
   * @defaultValue `false`
   */
  ml?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A binary test's results, as columns or as counts. */
export interface DiagnosticAccuracyRequest {
  /** One row for each case. Not needed with the four counts. */
  data?: TableLike | null | undefined;
  /** The case's true state, or the comparator's result. Default: the column named truth. */
  truth?: string | null | undefined;
  /**
   * The test's result: a binary call, or a score with `threshold`. Default: the column named
   * test.
   */
  test?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * The value of `test` that is a positive call. Not needed for those four codings, or for the
   * words that `truth` uses.
   */
  test_positive?: Label | null | undefined;
  /**
   * A score at or beyond this is a positive call. On an ordered scale of words it is the
   * position, from 1.
   */
  threshold?: number | null | undefined;
  /**
   * With `threshold`: which scores are positive. `higher`: Higher scores: pROC's "<". `lower`:
   * Lower scores: pROC's ">".
   *
   * @defaultValue `"higher"`
   */
  direction?: ScoreDirection | null | undefined;
  /** The values of `test` that are neither positive nor negative. */
  indeterminate?: OneOrMany<Label> | null | undefined;
  /** True positives. */
  tp?: number | null | undefined;
  /** False positives. */
  fp?: number | null | undefined;
  /** False negatives. */
  fn?: number | null | undefined;
  /** True negatives. */
  tn?: number | null | undefined;
  /** With the four counts: indeterminate results in diseased cases. */
  indeterminate_diseased?: number | null | undefined;
  /** With the four counts: indeterminate results in healthy cases. */
  indeterminate_healthy?: number | null | undefined;
  /**
   * Whether `truth` is a reference standard. If it is only a comparator, percent agreement is
   * reported instead of accuracy.
   *
   * @defaultValue `true`
   */
  reference_standard?: boolean | null | undefined;
  /**
   * A prevalence at which to give predictive values, besides the sample's own. Above 0 and below
   * 1.
   */
  prevalence?: number | null | undefined;
  /**
   * The interval for proportions. `exact`: Clopper and Pearson's. `wilson`: Wilson's score
   * interval, with no continuity correction.
   *
   * @defaultValue `"exact"`
   */
  interval?: DiagnosticAccuracyInterval | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Whether to return the probability after the test for pre-test probabilities from 0 to 1.
   *
   * @defaultValue `false`
   */
  curves?: boolean | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /**
   * A column of subgroups. Each gets its own result, and they are tested for interaction. A
   * column's name.
   */
  by?: string | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The truth, and the tests to set side by side. */
export interface AccuracyTableRequest {
  /** One row for each case, or with `each` for each read of a case. */
  data: TableLike;
  /** The case's true state. Default: the column named truth. */
  truth?: string | null | undefined;
  /** Columns of binary calls. A column's name. */
  tests?: OneOrMany<string> | null | undefined;
  /** Columns of numbers or ordered grades. A column's name. */
  scores?: OneOrMany<string> | null | undefined;
  /**
   * One for all `scores`, or one for each: a score at or beyond it is a positive call. On an
   * ordered scale of words it is the position, from 1. Unset, each is Youden's.
   */
  thresholds?: OneOrMany<number> | null | undefined;
  /** Those of `scores` whose lower values point to disease. A column's name. */
  lower?: OneOrMany<string> | null | undefined;
  /**
   * Columns, such as the reader and the modality, each combination of which is shown by itself.
   * A column's name.
   */
  each?: OneOrMany<string> | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * The value of `tests` that is a positive call. Not needed for those four codings, or for the
   * words that `truth` uses.
   */
  test_positive?: Label | null | undefined;
  /** The values of `tests` that are neither positive nor negative. */
  indeterminate?: OneOrMany<Label> | null | undefined;
  /**
   * The interval for proportions. `exact`: Clopper and Pearson's. `wilson`: Wilson's score
   * interval, with no continuity correction.
   *
   * @defaultValue `"exact"`
   */
  interval?: DiagnosticAccuracyInterval | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats within
   * a combination of `each`. Default: any named patient, patientid, patientno, patientnumber,
   * pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case, caseid, caseno,
   * casenumber, patid, ptid, subjid, subjectno, subjectnumber, recordid, accession,
   * accessionnumber, studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /**
   * A column of subgroups. Each test keeps its threshold in all of them, and they are tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A probability before the test, and the test's accuracy. */
export interface PostTestProbabilityRequest {
  /** The probability of disease before the test. At least 0 and at most 1. */
  pretest: number;
  /** The test's sensitivity. At least 0 and at most 1. */
  sensitivity?: number | null | undefined;
  /** The test's specificity. At least 0 and at most 1. */
  specificity?: number | null | undefined;
  /** Instead of those two: the likelihood ratio of a positive result. At least 0. */
  lr_positive?: number | null | undefined;
  /** And that of a negative result. Either ratio may be given alone. At least 0. */
  lr_negative?: number | null | undefined;
  /**
   * Whether to return the probability after the test for pre-test probabilities from 0 to 1.
   *
   * @defaultValue `false`
   */
  curves?: boolean | null | undefined;
  /**
   * With `curves`: up to 12 likelihood ratios to set beside the test's own; unset for 10, 5, 2,
   * 0.5, 0.2 and 0.1. Above 0.
   */
  other_ratios?: OneOrMany<number> | null | undefined;
}

/** A score and the truth. */
export interface RocRequest {
  /** One row for each case, or for each lesion when `cluster` is given. */
  data: TableLike;
  /** The case's true state. Default: the column named truth. */
  truth?: string | null | undefined;
  /** Numbers, or an ordered factor. Default: the column named score. */
  score?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * Which scores point to disease. `higher`: Higher scores: pROC's "<". `lower`: Lower scores:
   * pROC's ">".
   *
   * @defaultValue `"higher"`
   */
  direction?: ScoreDirection | null | undefined;
  /**
   * The patient, when a patient has several lesions. Patients are then the unit of sampling. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * How standard errors and intervals are found. `delong`: DeLong's placement values, with
   * Obuchowski's extension to clusters. `bootstrap`: Resampling of healthy and of diseased
   * cases, or of patients.
   *
   * @defaultValue `"delong"`
   */
  method?: RocMethod | null | undefined;
  /** The two ends of a range of specificity, for a partial area. At least 0 and at most 1. */
  partial_specificity?: OneOrMany<number> | null | undefined;
  /** The two ends of a range of sensitivity, for a partial area. At least 0 and at most 1. */
  partial_sensitivity?: OneOrMany<number> | null | undefined;
  /** Specificities at which to give an operating point. At least 0 and at most 1. */
  at_specificity?: OneOrMany<number> | null | undefined;
  /** Sensitivities at which to give an operating point. At least 0 and at most 1. */
  at_sensitivity?: OneOrMany<number> | null | undefined;
  /**
   * Whether to return every point of the curve.
   *
   * @defaultValue `true`
   */
  curve?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * The number of bootstrap replicates. At least 100.
   *
   * @defaultValue `2000`
   */
  replicates?: number | null | undefined;
  /** The bootstrap's seed. Unset, one is drawn and reported. */
  seed?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /**
   * A column of subgroups. Each gets its own result, and they are tested for interaction. A
   * column's name.
   */
  by?: string | null | undefined;
  /**
   * Fit a smooth curve too, and give its area with a jackknife interval. `binormal`: The
   * binormal curve, which can hook below the diagonal. `proper_binormal`: Metz and Pan's proper
   * binormal curve, which never does.
   */
  fit?: RocFit | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Two scores, or one score in two groups. */
export interface RocTestRequest {
  /** One row for each case, or for each lesion when `cluster` is given. */
  data: TableLike;
  /** The case's true state. Default: the column named truth. */
  truth?: string | null | undefined;
  /** The first score. A column's name. */
  x: string;
  /** The second score. A column's name. */
  y?: string | null | undefined;
  /**
   * Instead of `y`: two independent groups of cases, in which the areas of `x` are compared. A
   * column's name.
   */
  group?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * With `y`: whether the scores are of the same cases. If not, each curve uses the rows that
   * have its score.
   *
   * @defaultValue `true`
   */
  paired?: boolean | null | undefined;
  /**
   * Which scores point to disease. `higher`: Higher scores: pROC's "<". `lower`: Lower scores:
   * pROC's ">".
   *
   * @defaultValue `"higher"`
   */
  direction?: ScoreDirection | null | undefined;
  /**
   * The same for `y`, where it differs from `direction`. `higher`: Higher scores: pROC's "<".
   * `lower`: Lower scores: pROC's ">".
   */
  direction_y?: ScoreDirection | null | undefined;
  /**
   * The patient, when a patient has several lesions. Patients are then the unit of sampling. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * How standard errors and intervals are found. `delong`: DeLong's placement values, with
   * Obuchowski's extension to clusters. `bootstrap`: Resampling of healthy and of diseased
   * cases, or of patients.
   *
   * @defaultValue `"delong"`
   */
  method?: RocMethod | null | undefined;
  /** The two ends of a range of specificity, for a partial area. At least 0 and at most 1. */
  partial_specificity?: OneOrMany<number> | null | undefined;
  /** The two ends of a range of sensitivity, for a partial area. At least 0 and at most 1. */
  partial_sensitivity?: OneOrMany<number> | null | undefined;
  /**
   * The alternative hypothesis about the first area minus the second. `two_sided`: Either way.
   * `less`: Below the null value. `greater`: Above the null value.
   *
   * @defaultValue `"two_sided"`
   */
  alternative?: Alternative | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * The number of bootstrap replicates. At least 100.
   *
   * @defaultValue `2000`
   */
  replicates?: number | null | undefined;
  /** The bootstrap's seed. Unset, one is drawn and reported. */
  seed?: number | null | undefined;
  /**
   * Whether to return every point of the two curves.
   *
   * @defaultValue `false`
   */
  curve?: boolean | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /**
   * A column of subgroups. Each gets its own result, and they are tested for interaction. A
   * column's name.
   */
  by?: string | null | undefined;
  /**
   * Tests non-inferiority: that the first area falls short of the second by less than this.
   * Above 0 and below 1.
   */
  margin?: number | null | undefined;
  /** With `group`: the one whose area is the second. Needed with `margin`. */
  reference?: Label | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Predicted probabilities and the truth. */
export interface CalibrationRequest {
  /** One row for each case. */
  data: TableLike;
  /** The case's true state. Default: the column named truth. */
  truth?: string | null | undefined;
  /** The predicted probability of disease, from 0 to 1. Default: the column named probability. */
  probability?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * The number of groups, cut at quantiles of the probability. Ties can leave fewer. At least 1
   * and at most 1000.
   *
   * @defaultValue `10`
   */
  bins?: number | null | undefined;
  /**
   * The share of the cases that each point of the smooth curve uses. Above 0 and at most 1.
   *
   * @defaultValue `0.75`
   */
  span?: number | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A generalized linear model of rows that come in clusters. */
export interface GeeRequest {
  /** The table. */
  data: TableLike;
  /** The model, such as malignant ~ size + sex. */
  formula: string;
  /** The clusters, such as patients. Their rows need not be together. A column's name. */
  id: string;
  /**
   * The distribution of the outcome. `gaussian`: Normal; links identity, log and inverse.
   * `binomial`: Events, shares or cbind(successes, failures); links logit, probit, cloglog, log
   * and identity. `poisson`: Counts; links log, identity and sqrt. `gamma`: Positive amounts;
   * links inverse, log and identity. `quasibinomial`: Binomial with an estimated dispersion.
   * `quasipoisson`: Poisson with an estimated dispersion. `negative_binomial`: Counts whose
   * variance is mu + mu^2 / theta; links log, identity and sqrt. Only in `glm`.
   * `inverse_gaussian`: Positive amounts whose variance is as mu^3; links inverse_square,
   * inverse, log and identity. `quasi`: Only a `variance` and a `link`, which unset is the
   * identity. Only in `glm`.
   *
   * @defaultValue `"gaussian"`
   */
  family?: RegressionFamily | null | undefined;
  /**
   * The link function. Unset, it is the family's canonical one. `identity`: For differences,
   * such as of risks. `log`: For ratios of risks, rates or means. `logit`: For odds ratios.
   * `probit`: The normal quantile. `cloglog`: The complementary log-log, for hazard ratios.
   * `inverse`: The reciprocal. `sqrt`: The square root. `inverse_square`: R's 1/mu^2.
   */
  link?: RegressionLink | null | undefined;
  /**
   * The outcome's value that is the event. Needed for text other than true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * The working correlation. `independence`: None: each row counts the same. `exchangeable`: The
   * same for any two rows: those of a large cluster count for less.
   *
   * @defaultValue `"independence"`
   */
  corstr?: GeeCorstr | null | undefined;
  /**
   * Weights, as in R: inverse variances, or for a binomial share its trials. Rows of weight 0
   * are dropped. A column's name.
   */
  weights?: string | null | undefined;
  /**
   * The standard errors: hc0 is the plain sandwich, as in R's geepack, and hc1 is scaled for the
   * numbers of clusters and coefficients. Either way, few clusters widen the intervals.
   * `classical`: From the model. `hc0`: White's sandwich. `hc1`: The sandwich, scaled for the
   * degrees of freedom. `hc2`: Each squared residual over 1 - leverage; with `cluster`, over its
   * block of I - H. `hc3`: Over the square of that.
   *
   * @defaultValue `"hc0"`
   */
  vcov?: RobustCovariance | null | undefined;
  /**
   * A smaller model to test this one against, on the same rows. A . stands for the formula, as
   * in ~ . - age.
   */
  reduced?: string | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /** Rows to predict. */
  newdata?: TableLike | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /** Other patients, with their outcomes and `id`, in whom to measure the model's performance. */
  validation?: TableLike | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The ratings, and their groups. */
export interface OrdinalSummaryRequest {
  /** One row for each rating. */
  data: TableLike;
  /**
   * rating ~ group. Several variables give a group for each combination, and rating ~ 1 gives
   * one.
   */
  formula: string;
  /**
   * Every grade of the scale, lowest first, used or not. Not needed for numbers or an ordered
   * factor.
   */
  levels?: OneOrMany<Label> | null | undefined;
  /** The number of ratings that each row stands for. A column's name. */
  weights?: string | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The ratings, and the two conditions to compare. */
export interface VgcRequest {
  /** One row for each rating. */
  data: TableLike;
  /** rating ~ condition. */
  formula: string;
  /** Every grade of the scale, lowest first. Not needed for numbers or an ordered factor. */
  levels?: OneOrMany<Label> | null | undefined;
  /** The condition on the horizontal axis. Unset, it is the first of the two. */
  reference?: Label | null | undefined;
  /** The condition on the vertical axis. Needed, with `reference`, when there are more than two. */
  compared?: Label | null | undefined;
  /**
   * The patient or object that was imaged. Cases are then the unit of sampling, which allows for
   * pairing and for repeated ratings. Without it, all ratings are taken as independent. A
   * column's name.
   */
  case?: string | null | undefined;
  /**
   * Who rated; needs `case`. The area is then the mean of the observers' own areas. A column's
   * name.
   */
  observer?: string | null | undefined;
  /**
   * Limit the conclusion to these observers, instead of extending it to others like them.
   *
   * @defaultValue `false`
   */
  fixed_observers?: boolean | null | undefined;
  /** The number of independent ratings that each row stands for. A column's name. */
  weights?: string | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give the symmetric intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Tests non-inferiority: that the area falls short of 0.5 by less than this. Needs `reference`
   * or `compared`, and higher grades to be better. Above 0 and below 0.5.
   */
  margin?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The model, and how to impute for it. */
export interface ImputeRequest {
  /** The table, with one row for each patient. */
  data: TableLike;
  /** The model's formula, such as Surv(months, died) ~ age + stage + log(volume). */
  formula: string;
  /**
   * The kind of model: lm, glm, clm, multinom, coxph or survreg. `lm`: A linear model. `glm`: A
   * generalized linear model, with `family` and `link`. `coxph`: Cox's model, with Efron's
   * method for ties. `survreg`: An accelerated failure time model, with `dist`. `clm`: A
   * cumulative link model for grades, with `link`. `multinom`: A multinomial logistic model.
   * `lmer`: A linear mixed model, by REML. `glmer`: A mixed model for events or counts, with
   * `family` and `link`. `clmm`: A cumulative link mixed model, with `link`. `glmnet`: A
   * penalised linear, logistic or Cox model, with `family`, `alpha` and `s`. `gee`: Estimating
   * equations for rows that share an `id`, with `family`, `link` and `corstr`. `crr`: Fine and
   * Gray's model, with `failcode` and `censored`.
   */
  model: ModelKind;
  /**
   * For glm: the distribution of the outcome. Unset, it is gaussian. `gaussian`: Normal; links
   * identity, log and inverse. `binomial`: Events, shares or cbind(successes, failures); links
   * logit, probit, cloglog, log and identity. `poisson`: Counts; links log, identity and sqrt.
   * `gamma`: Positive amounts; links inverse, log and identity. `quasibinomial`: Binomial with
   * an estimated dispersion. `quasipoisson`: Poisson with an estimated dispersion.
   * `negative_binomial`: Counts whose variance is mu + mu^2 / theta; links log, identity and
   * sqrt. Only in `glm`. `inverse_gaussian`: Positive amounts whose variance is as mu^3; links
   * inverse_square, inverse, log and identity. `quasi`: Only a `variance` and a `link`, which
   * unset is the identity. Only in `glm`.
   */
  family?: RegressionFamily | null | undefined;
  /**
   * For glm and clm: the link. Unset, it is the usual one. `identity`: For differences, such as
   * of risks. `log`: For ratios of risks, rates or means. `logit`: For odds ratios. `probit`:
   * The normal quantile. `cloglog`: The complementary log-log, for hazard ratios. `inverse`: The
   * reciprocal. `sqrt`: The square root. `inverse_square`: R's 1/mu^2.
   */
  link?: RegressionLink | null | undefined;
  /** For a binomial glm: the value of the outcome that is the event. */
  positive?: Label | null | undefined;
  /**
   * For survreg: the distribution of the times. Unset, it is weibull. `weibull`: Weibull.
   * `exponential`: Exponential: Weibull with a scale of 1. `lognormal`: Log-normal.
   * `loglogistic`: Log-logistic. `gaussian`: Normal, for time itself and not its logarithm.
   * `logistic`: Logistic, for time itself and not its logarithm.
   */
  dist?: SurvregDist | null | undefined;
  /**
   * Further columns that predict the missing values, or who lacks them. The model leaves them
   * out. A column's name.
   */
  auxiliary?: OneOrMany<string> | null | undefined;
  /**
   * The number of imputations. Unset, it is the percentage of incomplete rows, and at least 20.
   * At least 5 and at most 1000.
   */
  m?: number | null | undefined;
  /**
   * The rounds of the chained equations in each imputation. At least 1 and at most 200.
   *
   * @defaultValue `10`
   */
  maxit?: number | null | undefined;
  /** The seed of the imputations. Unset, one is drawn and reported. */
  seed?: number | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The marks, the lesions, and how to analyse them. */
export interface JafrocRequest {
  /** The marks: one row for each, with its modality, reader, case, lesion and rating. */
  data: TableLike;
  /**
   * The truth: one row for each lesion, with its case and any weight, and one row with no lesion
   * for each healthy case.
   */
  lesions: TableLike;
  /**
   * Who read what: one row for each case that a reader read in a modality. A column that is left
   * out stands for all its values. Unset, every reader read every case in every modality.
   */
  reads?: TableLike | null | undefined;
  /**
   * The figure of merit. `wafroc`: Area under the weighted AFROC curve, in which each diseased
   * case counts equally. `afroc`: Area under the AFROC curve, in which each lesion counts
   * equally. `inferred_roc`: Area under the ROC curve of each case's highest mark, wherever that
   * is.
   *
   * @defaultValue `"wafroc"`
   */
  fom?: JafrocFom | null | undefined;
  /** The mark's score, higher when a lesion is more likely. Default: the column named rating. */
  rating?: string | null | undefined;
  /**
   * The modality or reading condition. Without one, the study has a single modality. Default:
   * the column named modality or treatment.
   */
  modality?: string | null | undefined;
  /** Who made the mark. Default: the column named reader. */
  reader?: string | null | undefined;
  /** What was read. Default: the column named case. */
  case?: string | null | undefined;
  /**
   * Which of the case's lesions. It is missing for a false mark, and for a healthy case.
   * Default: the column named lesion.
   */
  lesion?: string | null | undefined;
  /**
   * In `lesions`: the lesion's share of its case, for wAFROC. A case's weights add up to 1.
   * Without any, or if all are 0, its lesions count equally. Default: the column named weight.
   */
  weight?: string | null | undefined;
  /**
   * In `lesions`: the patient, when a patient has several cases. Patients are then the unit of
   * sampling. A column's name.
   */
  cluster?: string | null | undefined;
  /**
   * For lesion sensitivity and false marks per case: the lowest rating that counts. On an
   * ordered scale of words it is the position, from 1. Unset, every mark counts.
   */
  threshold?: number | null | undefined;
  /**
   * Numbers of false marks per case at which to give lesion sensitivity, such as 0.5, 1 and 2.
   * Above 0 and at most 1000.
   */
  false_mark_rates?: OneOrMany<number> | null | undefined;
  /**
   * How standard errors and tests are found. `orh`: Obuchowski-Rockette with Hillis's degrees of
   * freedom. `or`: Obuchowski-Rockette with the original degrees of freedom. `dbm`:
   * Dorfman-Berbaum-Metz analysis of jackknife pseudo-values, with Hillis's degrees of freedom.
   *
   * @defaultValue `"orh"`
   */
  method?: JafrocMethod | null | undefined;
  /**
   * What the conclusions are limited to. `none`: They extend to other readers and other cases.
   * `readers`: They hold for these readers only. `cases`: They hold for these cases only.
   *
   * @defaultValue `"none"`
   */
  fixed?: MrmcFixed | null | undefined;
  /**
   * The modality that is subtracted from each of the others. Unset, every pair is compared,
   * first minus second.
   */
  reference?: Label | null | undefined;
  /**
   * Tests non-inferiority: that each modality's figure of merit falls short of that of
   * `reference` by less than this. Above 0 and below 1.
   */
  margin?: number | null | undefined;
  /**
   * The reader that is an algorithm. It is compared with the other readers on the cases they
   * read.
   */
  standalone?: Label | null | undefined;
  /**
   * A column of subgroups: of cases or lesions in `lesions`, or of readers. Each subgroup gets
   * its own figure of merit, and they are tested for interaction. A column's name.
   */
  by?: string | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Return which cases each reader read.
   *
   * @defaultValue `false`
   */
  cases_read?: boolean | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * The algorithm's own threshold, when its scale is not the readers'. Unset, `threshold`
   * applies to it too.
   */
  standalone_threshold?: number | null | undefined;
  /**
   * New columns, each as "name = expression" in the formula language. Each is made in the tables
   * that have its sources.
   */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that picks cases or lesions by columns of `lesions`, or readers or modalities. */
  subset?: string | null | undefined;
}

/** A linear mixed model. */
export interface LmerRequest {
  /** The table. */
  data: TableLike;
  /** The model, such as annoyance ~ processing + (processing | observer) + (1 | patient/view). */
  formula: string;
  /**
   * Fit by restricted maximum likelihood. The test against `reduced` always uses maximum
   * likelihood.
   *
   * @defaultValue `true`
   */
  reml?: boolean | null | undefined;
  /** Each row's precision: its residual variance is sigma squared over this. A column's name. */
  weights?: string | null | undefined;
  /**
   * A smaller model for a likelihood-ratio test, on the same rows. A . stands for the formula,
   * as in ~ . - processing or ~ . - (1 | observer).
   */
  reduced?: string | null | undefined;
  /** Rows to predict. */
  newdata?: TableLike | null | undefined;
  /**
   * Whom the predictions are for. `conditional`: The observers, patients or other levels that
   * the row names, at their conditional modes. `typical`: Levels whose random effects are zero:
   * R's re.form = NA. This is no population average, except in a linear model. `average`: The
   * population: the mean over all random effects.
   *
   * @defaultValue `"conditional"`
   */
  prediction?: MixedPrediction | null | undefined;
  /**
   * In conditional predictions, give a level that was not fitted an effect of zero.
   *
   * @defaultValue `false`
   */
  allow_new_levels?: boolean | null | undefined;
  /**
   * Return each level's conditional mode, as R's ranef does.
   *
   * @defaultValue `false`
   */
  modes?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /**
   * The patients' IDs. They name the predictions for `newdata` and `validation`, and rows of
   * `validation` that share one do not count as independent. A column's name.
   */
  id?: string | null | undefined;
  /** Other patients, with their outcomes, in whom to measure the model's performance. */
  validation?: TableLike | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A generalized linear mixed model. */
export interface GlmerRequest {
  /** The table. */
  data: TableLike;
  /**
   * The model, such as usable ~ processing + (1 | observer) + (1 | image). A binomial outcome is
   * an event, cbind(successes, failures), or a proportion with `weights`.
   */
  formula: string;
  /**
   * The distribution of the outcome. `binomial`: Events. `poisson`: Counts. `gamma`: Positive,
   * skewed amounts, such as doses or reading times. Set `link` to log.
   */
  family: GlmerFamily;
  /**
   * The link function. Unset, it is logit for binomial and log for poisson. `logit`: Log odds,
   * for binomial. `probit`: The normal quantile, for binomial. `cloglog`: Complementary log-log,
   * for binomial. `log`: The logarithm, for poisson and gamma.
   */
  link?: GlmerLink | null | undefined;
  /**
   * The outcome's value that is the event. Needed for text other than true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /** How many times each row counts; for a proportion, its number of trials. A column's name. */
  weights?: string | null | undefined;
  /**
   * Nodes of adaptive Gauss-Hermite quadrature. 1 is Laplace's approximation; more need a model
   * with one random effect, such as (1 | patient). 0 is lme4's rougher fit, which finds the
   * coefficients together with the modes. At most 100.
   *
   * @defaultValue `1`
   */
  n_agq?: number | null | undefined;
  /**
   * A smaller model for a likelihood-ratio test, on the same rows. A . stands for the formula,
   * as in ~ . - processing or ~ . - (1 | observer).
   */
  reduced?: string | null | undefined;
  /** Rows to predict. */
  newdata?: TableLike | null | undefined;
  /**
   * Whom the predictions are for. `conditional`: The observers, patients or other levels that
   * the row names, at their conditional modes. `typical`: Levels whose random effects are zero:
   * R's re.form = NA. This is no population average, except in a linear model. `average`: The
   * population: the mean over all random effects.
   *
   * @defaultValue `"conditional"`
   */
  prediction?: MixedPrediction | null | undefined;
  /**
   * In conditional predictions, give a level that was not fitted an effect of zero.
   *
   * @defaultValue `false`
   */
  allow_new_levels?: boolean | null | undefined;
  /**
   * Return each level's conditional mode, as R's ranef does.
   *
   * @defaultValue `false`
   */
  modes?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /**
   * The patients' IDs. They name the predictions for `newdata` and `validation`, and rows of
   * `validation` that share one do not count as independent. A column's name.
   */
  id?: string | null | undefined;
  /** Other patients, with their outcomes, in whom to measure the model's performance. */
  validation?: TableLike | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A cumulative link model. */
export interface ClmRequest {
  /** The table. */
  data: TableLike;
  /**
   * The model, such as score ~ processing + noise. The outcome is numbers, an ordered factor, or
   * words put in order as in ordered(quality, levels = c("poor", "fair", "good")).
   */
  formula: string;
  /**
   * The link function. `logit`: Log odds: proportional odds. `probit`: The normal quantile.
   * `cloglog`: Complementary log-log: proportional hazards. `loglog`: Log-log: the complementary
   * log-log of the reversed scale. `cauchit`: The Cauchy quantile, whose heavy tails discount
   * stray grades.
   *
   * @defaultValue `"logit"`
   */
  link?: CumulativeLink | null | undefined;
  /** Predictors with a separate effect at each threshold, such as ~ processing. */
  nominal?: string | null | undefined;
  /** How many times each row counts. A column's name. */
  weights?: string | null | undefined;
  /**
   * Test proportional odds, by refitting with each term as a nominal effect.
   *
   * @defaultValue `true`
   */
  nominal_test?: boolean | null | undefined;
  /** Coefficients to divide by `denominator`, such as processingB. */
  numerator?: OneOrMany<string> | null | undefined;
  /**
   * The coefficient to divide by. When it is a logarithm, such as log(dose), the dose reduction
   * that each numerator allows is reported too.
   */
  denominator?: string | null | undefined;
  /**
   * A smaller model for a likelihood-ratio test, on the same rows. A . stands for the formula,
   * as in ~ . - processing or ~ . - (1 | observer).
   */
  reduced?: string | null | undefined;
  /** Rows to predict. */
  newdata?: TableLike | null | undefined;
  /**
   * How the coefficients' intervals are found. Unset, by profile, or by Wald with a robust
   * covariance. `profile`: From the profile likelihood, as R's confint does. `wald`: From the
   * standard error.
   */
  conf_method?: ClmConfMethod | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * The coefficients' covariance: classical, hc0 or hc1. Unset, it is classical, or with
   * `cluster` hc0. `classical`: From the model. `hc0`: White's sandwich. `hc1`: The sandwich,
   * scaled for the degrees of freedom. `hc2`: Each squared residual over 1 - leverage; with
   * `cluster`, over its block of I - H. `hc3`: Over the square of that.
   */
  vcov?: RobustCovariance | null | undefined;
  /**
   * Groups of rows that are not independent, such as patients. Gives cluster-robust errors. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /** The patients' IDs. They name the predictions for `newdata`. A column's name. */
  id?: string | null | undefined;
  /**
   * How the thresholds are spaced. `flexible`: Each is free. `symmetric`: Symmetric about their
   * centre. `symmetric2`: Symmetric about zero: where all predictors are zero, opposite grades
   * are equally likely under a symmetric link. `equidistant`: Equally spaced.
   *
   * @defaultValue `"flexible"`
   */
  threshold?: ThresholdPattern | null | undefined;
  /**
   * Predictors that change the spread of the latent grade, such as ~ processing. There are then
   * no odds ratios.
   */
  scale?: string | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A cumulative link mixed model. */
export interface ClmmRequest {
  /** The table. */
  data: TableLike;
  /**
   * The model, such as score ~ processing + (1 | observer) + (1 | patient). The outcome is
   * numbers, an ordered factor, or words put in order as in ordered(quality, levels = c("poor",
   * "fair", "good")).
   */
  formula: string;
  /**
   * The link function. `logit`: Log odds: proportional odds. `probit`: The normal quantile.
   * `cloglog`: Complementary log-log: proportional hazards. `loglog`: Log-log: the complementary
   * log-log of the reversed scale. `cauchit`: The Cauchy quantile, whose heavy tails discount
   * stray grades.
   *
   * @defaultValue `"logit"`
   */
  link?: CumulativeLink | null | undefined;
  /** Predictors with a separate effect at each threshold, such as ~ processing. */
  nominal?: string | null | undefined;
  /** How many times each row counts. A column's name. */
  weights?: string | null | undefined;
  /**
   * Nodes of adaptive Gauss-Hermite quadrature. 1 is Laplace's approximation; more need a model
   * with one random effect, such as (1 | patient). At least 1 and at most 100.
   *
   * @defaultValue `1`
   */
  n_agq?: number | null | undefined;
  /**
   * Test proportional odds, by refitting with each term as a nominal effect.
   *
   * @defaultValue `false`
   */
  nominal_test?: boolean | null | undefined;
  /** Coefficients to divide by `denominator`, such as processingB. */
  numerator?: OneOrMany<string> | null | undefined;
  /**
   * The coefficient to divide by. When it is a logarithm, such as log(dose), the dose reduction
   * that each numerator allows is reported too.
   */
  denominator?: string | null | undefined;
  /**
   * A smaller model for a likelihood-ratio test, on the same rows. A . stands for the formula,
   * as in ~ . - processing or ~ . - (1 | observer).
   */
  reduced?: string | null | undefined;
  /** Rows to predict. */
  newdata?: TableLike | null | undefined;
  /**
   * Whom the predictions are for. `conditional`: The observers, patients or other levels that
   * the row names, at their conditional modes. `typical`: Levels whose random effects are zero:
   * R's re.form = NA. This is no population average, except in a linear model. `average`: The
   * population: the mean over all random effects.
   *
   * @defaultValue `"conditional"`
   */
  prediction?: MixedPrediction | null | undefined;
  /**
   * In conditional predictions, give a level that was not fitted an effect of zero.
   *
   * @defaultValue `false`
   */
  allow_new_levels?: boolean | null | undefined;
  /**
   * Return each level's conditional mode, as R's ranef does.
   *
   * @defaultValue `false`
   */
  modes?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /** The patients' IDs. They name the predictions for `newdata`. A column's name. */
  id?: string | null | undefined;
  /**
   * How the thresholds are spaced. `flexible`: Each is free. `symmetric`: Symmetric about their
   * centre. `symmetric2`: Symmetric about zero: where all predictors are zero, opposite grades
   * are equally likely under a symmetric link. `equidistant`: Equally spaced.
   *
   * @defaultValue `"flexible"`
   */
  threshold?: ThresholdPattern | null | undefined;
  /**
   * Predictors that change the spread of the latent grade, such as ~ processing. There are then
   * no odds ratios.
   */
  scale?: string | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A multinomial logit model with random effects. */
export interface MultilevelMultinomRequest {
  /** The table. */
  data: TableLike;
  /** The model, such as quality ~ processing + (1 | observer) + (1 | patient). */
  formula: string;
  /** The category that the others are compared with. Unset, it is the first. */
  reference?: Label | null | undefined;
  /** How many times each row counts. A column's name. */
  weights?: string | null | undefined;
  /**
   * A smaller model for a likelihood-ratio test, on the same rows. A . stands for the formula,
   * as in ~ . - processing or ~ . - (1 | observer).
   */
  reduced?: string | null | undefined;
  /** Rows to predict. */
  newdata?: TableLike | null | undefined;
  /**
   * Whom the predictions are for. `conditional`: The observers, patients or other levels that
   * the row names, at their conditional modes. `typical`: Levels whose random effects are zero:
   * R's re.form = NA. This is no population average, except in a linear model. `average`: The
   * population: the mean over all random effects.
   *
   * @defaultValue `"conditional"`
   */
  prediction?: MixedPrediction | null | undefined;
  /**
   * In conditional predictions, give a level that was not fitted an effect of zero.
   *
   * @defaultValue `false`
   */
  allow_new_levels?: boolean | null | undefined;
  /**
   * Return each level's conditional mode, as R's ranef does.
   *
   * @defaultValue `false`
   */
  modes?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "good~dose - fair~dose",
   * with each category before its term.
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /** The patients' IDs. They name the predictions for `newdata`. A column's name. */
  id?: string | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A model whose coefficients are shrunk towards zero. */
export interface GlmnetRequest {
  /** The table. */
  data: TableLike;
  /**
   * The model, such as malignant ~ . - id. The . leaves out `weights`, `cluster`, `fold` and
   * `id`.
   */
  formula: string;
  /**
   * The kind of outcome. Unset, it is cox for Surv(), and otherwise gaussian. `gaussian`:
   * Numbers. `binomial`: Events. `cox`: Surv() times, with Breslow's method for ties.
   */
  family?: GlmnetFamily | null | undefined;
  /**
   * The outcome's value that is the event. Needed for text other than true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * The lasso's share of the penalty: 1 is the lasso, 0 is ridge, and between is an elastic net.
   * At least 0 and at most 1.
   *
   * @defaultValue `1.0`
   */
  alpha?: number | null | undefined;
  /** The penalties to try. With just one, nothing is cross-validated. Above 0. */
  lambdas?: OneOrMany<number> | null | undefined;
  /**
   * Without `lambdas`: how many to try, from the least that selects nothing. At least 2 and at
   * most 500.
   *
   * @defaultValue `100`
   */
  nlambda?: number | null | undefined;
  /**
   * And the last as a share of the first. Unset, it is 0.01 if there are more features than
   * rows, and otherwise 0.0001. Above 0 and below 1.
   */
  lambda_min_ratio?: number | null | undefined;
  /**
   * The cross-validated penalty at which to give coefficients and predictions. `lambda_1se`: The
   * largest whose deviance is within one standard error of the least. `lambda_min`: That with
   * the least deviance.
   *
   * @defaultValue `"lambda_1se"`
   */
  s?: GlmnetRule | null | undefined;
  /**
   * The number of random folds. At least 3 and at most 1000.
   *
   * @defaultValue `10`
   */
  nfolds?: number | null | undefined;
  /** Groups of rows, such as patients, that are held out together. A column's name. */
  cluster?: string | null | undefined;
  /** Each row's fold, instead of random folds. A column's name. */
  fold?: string | null | undefined;
  /** The seed of the random folds. Unset, one is drawn and reported. */
  seed?: number | null | undefined;
  /** Terms of `formula` that are always kept and never shrunk, such as ~ age + sex. */
  unpenalised?: string | null | undefined;
  /**
   * Penalise each coefficient for one standard deviation of its column, whatever its unit.
   *
   * @defaultValue `true`
   */
  standardize?: boolean | null | undefined;
  /** How much each row counts. Rows of weight 0 are dropped. A column's name. */
  weights?: string | null | undefined;
  /** Rows to predict. */
  newdata?: TableLike | null | undefined;
  /** For a Cox model: times at which to predict the survival of each row of `newdata`. */
  times?: OneOrMany<number> | null | undefined;
  /**
   * Return the coefficients at every penalty.
   *
   * @defaultValue `false`
   */
  coefficient_paths?: boolean | null | undefined;
  /**
   * The patients' IDs. They name the predictions for `newdata` and `validation`, and rows of
   * `validation` that share one do not count as independent. A column's name.
   */
  id?: string | null | undefined;
  /** Other patients, with their outcomes, in whom to measure the model's performance. */
  validation?: TableLike | null | undefined;
  /**
   * For `validation`: the time by which risks are predicted. Unset, the median time of the
   * events in `data`.
   */
  horizon?: number | null | undefined;
  /**
   * The level of the confidence intervals of `validation`. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A planned test of Pearson's correlation. */
export interface PowerCorTestRequest {
  /** Subjects, each measured on both variables. Above 3 and at most 1e+09. */
  n?: number | null | undefined;
  /** The true correlation. Above -1 and below 1. */
  r?: number | null | undefined;
  /** The probability that the test rejects. Above 0 and below 1. */
  power?: number | null | undefined;
  /**
   * The significance level. Unset, it is 0.05, unless nothing else is left to solve for. At
   * least 1e-30 and below 1.
   */
  sig_level?: number | null | undefined;
  /**
   * The direction of the test. `two_sided`: Either way. `one_sided`: In the direction of the
   * effect; for a t-test, as in R, above zero. `less`: Below the null value, or the first group
   * below the second. `greater`: Above the null value, or the first group above the second.
   *
   * @defaultValue `"two_sided"`
   */
  alternative?: PowerAlternative | null | undefined;
  /**
   * The correlation under the null hypothesis. Above -1 and below 1.
   *
   * @defaultValue `0.0`
   */
  null_value?: number | null | undefined;
  /**
   * Count a two-sided test's rejections in the wrong direction too.
   *
   * @defaultValue `false`
   */
  strict?: boolean | null | undefined;
}

/** A planned t-test. */
export interface PowerTTestRequest {
  /** Subjects in each group, or pairs. At least 2 and at most 1e+09. */
  n?: number | null | undefined;
  /** The true difference in means. At least -1e+30 and at most 1e+30. */
  delta?: number | null | undefined;
  /**
   * The standard deviation; for pairs, of their differences. Unset, it is 1, unless nothing else
   * is left to solve for. At least 1e-30 and at most 1e+30.
   */
  sd?: number | null | undefined;
  /** The probability that the test rejects. Above 0 and below 1. */
  power?: number | null | undefined;
  /**
   * The significance level. Unset, it is 0.05, unless nothing else is left to solve for. At
   * least 1e-30 and below 1.
   */
  sig_level?: number | null | undefined;
  /**
   * The design. `two_sample`: Two independent groups of equal size and variance. `one_sample`:
   * One group against a stated mean. `paired`: Two measurements of each subject.
   *
   * @defaultValue `"two_sample"`
   */
  type?: PowerTTestType | null | undefined;
  /**
   * The direction of the test. `two_sided`: Either way. `one_sided`: In the direction of the
   * effect; for a t-test, as in R, above zero. `less`: Below the null value, or the first group
   * below the second. `greater`: Above the null value, or the first group above the second.
   *
   * @defaultValue `"two_sided"`
   */
  alternative?: PowerAlternative | null | undefined;
  /**
   * Count a two-sided test's rejections in the wrong direction too.
   *
   * @defaultValue `false`
   */
  strict?: boolean | null | undefined;
}

/** A planned test of two proportions, without continuity correction. */
export interface PowerPropTestRequest {
  /** Subjects in each group. At least 1 and at most 1e+09. */
  n?: number | null | undefined;
  /** The true proportion in the first group. At least 0 and at most 1. */
  p1?: number | null | undefined;
  /**
   * The true proportion in the second. When either is solved for, this is the larger unless
   * `alternative` is greater. At least 0 and at most 1.
   */
  p2?: number | null | undefined;
  /** The probability that the test rejects. Above 0 and below 1. */
  power?: number | null | undefined;
  /**
   * The significance level. Unset, it is 0.05, unless nothing else is left to solve for. At
   * least 1e-30 and below 1.
   */
  sig_level?: number | null | undefined;
  /**
   * The direction of the test. `two_sided`: Either way. `one_sided`: In the direction of the
   * effect; for a t-test, as in R, above zero. `less`: Below the null value, or the first group
   * below the second. `greater`: Above the null value, or the first group above the second.
   *
   * @defaultValue `"two_sided"`
   */
  alternative?: PowerAlternative | null | undefined;
  /**
   * Count a two-sided test's rejections in the wrong direction too.
   *
   * @defaultValue `false`
   */
  strict?: boolean | null | undefined;
}

/** A planned study of one test's accuracy. Give `sensitivity`, `specificity` or both. */
export interface SampleSizeAccuracyRequest {
  /** The expected sensitivity. Above 0 and below 1. */
  sensitivity?: number | null | undefined;
  /** The expected specificity. Above 0 and below 1. */
  specificity?: number | null | undefined;
  /** The share of the subjects who are diseased. Above 0 and below 1. */
  prevalence?: number | null | undefined;
  /** Half the width of the confidence interval. Above 0 and below 1. */
  precision?: number | null | undefined;
  /** Subjects in all. At least 2 and at most 1e+09. */
  n?: number | null | undefined;
  /**
   * The level of the interval. Unset, it is 0.95, unless nothing else is left to solve for.
   * Above 0 and below 1.
   */
  conf_level?: number | null | undefined;
}

/**
 * A planned reader study, and what is known of its variances: a pilot in `data`, or else
 * `modality_reader`, `error`, `cov1`, `cov2`, `cov3` and `pilot_cases`.
 */
export interface PowerMrmcRequest {
  /** A pilot's reads, as for `Mrmc`. Every reader must have read in every modality. */
  data?: TableLike | null | undefined;
  /** The case's true state. Default: the column named truth. */
  truth?: string | null | undefined;
  /** The reader's score or binary call. Default: the column named rating. */
  rating?: string | null | undefined;
  /** The modality or reading condition. Default: the column named modality or treatment. */
  modality?: string | null | undefined;
  /** Who read. Default: the column named reader. */
  reader?: string | null | undefined;
  /** What was read. Default: the column named case. */
  case?: string | null | undefined;
  /**
   * The patient, when a patient has several cases. All counts of cases are then of patients. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * The measure of accuracy that is taken from the pilot, or to which the components refer.
   * `auc`: Area under the empirical ROC curve. `partial_auc`: The part of that area from `min`
   * to `max`. `binormal_auc`: Area under the binormal curve, fitted by maximum likelihood.
   * `sensitivity`: Share of diseased cases called positive. `specificity`: Share of healthy
   * cases called negative. `ppa`: Positive percent agreement: sensitivity against a comparator
   * that is no reference standard. `npa`: Negative percent agreement: specificity against such a
   * comparator. `proper_binormal_auc`: Area under the proper binormal curve, which never hooks,
   * fitted by maximum likelihood.
   *
   * @defaultValue `"auc"`
   */
  endpoint?: MrmcEndpoint | null | undefined;
  /** For sensitivity, specificity, PPA and NPA: a rating at or above this is a positive call. */
  threshold?: number | null | undefined;
  /**
   * The axis along which a partial area is taken. `specificity`: Sensitivity, integrated over a
   * range of specificity. `sensitivity`: Specificity, integrated over a range of sensitivity.
   *
   * @defaultValue `"specificity"`
   */
  partial?: MrmcPartial | null | undefined;
  /**
   * Where the partial area starts. At least 0 and below 1.
   *
   * @defaultValue `0.0`
   */
  min?: number | null | undefined;
  /**
   * Where the partial area ends. Above 0 and at most 1.
   *
   * @defaultValue `1.0`
   */
  max?: number | null | undefined;
  /**
   * Divide the partial area by the width of its range.
   *
   * @defaultValue `false`
   */
  normalize?: boolean | null | undefined;
  /**
   * How the pilot's covariances over cases are estimated. `jackknife`: Leave out one case, or
   * one cluster, at a time. `delong`: DeLong's placement values; not for partial or binormal
   * areas. `unbiased`: The unbiased U-statistic; not for partial or binormal areas, or with
   * `cluster`.
   *
   * @defaultValue `"jackknife"`
   */
  cov?: MrmcCov | null | undefined;
  /**
   * The variance of the interaction of modality and reader. With a pilot, it replaces the
   * pilot's estimate. At least -1 and at most 1.
   */
  modality_reader?: number | null | undefined;
  /**
   * Without a pilot: the variance of one reader's accuracy in one modality, over samples of
   * `pilot_cases` cases. Above 0 and at most 1.
   */
  error?: number | null | undefined;
  /**
   * Likewise, the covariance for the same reader in different modalities. At least -1 and at
   * most 1.
   */
  cov1?: number | null | undefined;
  /**
   * Likewise, for different readers of the same cases in the same modality. At least -1 and at
   * most 1.
   */
  cov2?: number | null | undefined;
  /**
   * Likewise, for different readers of the same cases in different modalities. At least -1 and
   * at most 1.
   */
  cov3?: number | null | undefined;
  /** Without a pilot: the number of cases to which `error` and the covariances refer. At least 1. */
  pilot_cases?: number | null | undefined;
  /** Readers in all. Each reads in both modalities. At least 1 and at most 1000. */
  n_readers?: number | null | undefined;
  /**
   * Cases in all, diseased and healthy in the pilot's proportions, whatever the endpoint. At
   * least 2 and at most 100000.
   */
  n_cases?: number | null | undefined;
  /**
   * The true difference in accuracy, new minus standard. With `margin` it is 0 when unset,
   * unless nothing else is left to solve for. Above -1 and below 1.
   */
  effect?: number | null | undefined;
  /** The probability that the test rejects. Above 0 and below 1. */
  power?: number | null | undefined;
  /**
   * Plans a one-sided test of non-inferiority: that the new modality falls short by less than
   * this. Above 0 and below 1.
   */
  margin?: number | null | undefined;
  /**
   * The significance level. Unset, it is 0.05 for the two-sided test of a difference, and 0.025
   * for the one-sided test of non-inferiority. At least 1e-30 and below 1.
   */
  sig_level?: number | null | undefined;
  /**
   * Above 1, a split-plot design: readers and cases are divided evenly into this many blocks,
   * and readers read only their own block's cases. At least 1 and at most 1000.
   *
   * @defaultValue `1`
   */
  n_blocks?: number | null | undefined;
  /**
   * What the conclusions will be limited to. `none`: They extend to other readers and other
   * cases. `readers`: They hold for these readers only. `cases`: They hold for these cases only.
   *
   * @defaultValue `"none"`
   */
  fixed?: MrmcFixed | null | undefined;
  /**
   * The most readers in `sizes`. At least 1 and at most 1000.
   *
   * @defaultValue `20`
   */
  max_readers?: number | null | undefined;
  /**
   * The level of the interval from `power_low` to `power_high`. Above 0 and below 1.
   *
   * @defaultValue `0.8`
   */
  conf_level?: number | null | undefined;
  /**
   * With `margin`: the modalities' mean accuracy, since the test is more cautious near 1. Unset,
   * it is the pilot's, or else the one that `error` implies when half of the cases are diseased.
   * Above 0 and below 1.
   */
  accuracy?: number | null | undefined;
  /**
   * Give Hillis's power of R's test, and take a pilot's variances as known.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A table, and the part that each column plays. */
export interface RecommendMethodRequest {
  /** The table: one row for each response. */
  data: TableLike;
  /** The response. A column's name. */
  outcome: string;
  /** What the study compares, such as the processing or the dose. A column's name. */
  predictors: OneOrMany<string>;
  /** What gives several rows, such as the observer, the patient and the image. A column's name. */
  repeats?: OneOrMany<string> | null | undefined;
  /** What may affect both the predictors and the outcome. A column's name. */
  confounders?: OneOrMany<string> | null | undefined;
  /**
   * The outcome's scale. Unset, it is ordinal if an order is declared. Otherwise two values are
   * binary, up to 11 distinct numbers are ordinal, and more are continuous. `continuous`:
   * Measurements, whose differences mean the same all along the scale. `ordinal`: Grades in
   * order. `binary`: Two values. `nominal`: Categories without an order.
   */
  scale?: OutcomeScale | null | undefined;
  /**
   * The outcome's grades, lowest first. Needed for grades in words, unless they are an ordered
   * factor.
   */
  levels?: OneOrMany<Label> | null | undefined;
  /**
   * The value of a binary outcome that is the event. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * What the study is to find out. `effect`: How the predictors change the outcome. `agreement`:
   * How well the readers or methods in `predictors` agree on the subjects in `repeats`.
   * `repeatability`: How well a measurement repeats. `predictors` has the session, and then any
   * reader.
   *
   * @defaultValue `"effect"`
   */
  aim?: RecommendMethodAim | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/**
 * A planned viewing study, in which every observer rates every image. The effect and the
 * standard deviations are in log odds, or for a linear outcome in its own units.
 */
export interface SimulatePowerRequest {
  /**
   * The kind of response, and so the model. `ordinal`: Grades, with proportional odds. `binary`:
   * Yes or no, with a logit link. `linear`: A normal measurement.
   */
  outcome: SimulatePowerOutcome;
  /** Observers. At least 2 and at most 500. */
  n_observers: number;
  /** Original images in all. At least 2. */
  n_images: number;
  /**
   * The true effect of the new condition, for a typical observer and image. Zero gives the
   * test's type I error.
   */
  effect: number;
  /** The standard deviation between observers. At least 0. */
  observer_sd: number;
  /**
   * The standard deviation between images; with `images_per_patient`, between those of one
   * patient. At least 0.
   */
  image_sd: number;
  /**
   * The standard deviation of the effect between observers. Above 0, the model that is fitted
   * has this term too. At least 0.
   *
   * @defaultValue `0.0`
   */
  observer_effect_sd?: number | null | undefined;
  /**
   * The standard deviation of the effect between images, in a paired design. Above 0, the model
   * that is fitted has this term too. At least 0.
   *
   * @defaultValue `0.0`
   */
  image_effect_sd?: number | null | undefined;
  /**
   * Above 1, each patient gives this many images, and the model has a term for patients. At
   * least 1.
   *
   * @defaultValue `1`
   */
  images_per_patient?: number | null | undefined;
  /** The standard deviation between patients. Needed with `images_per_patient`. At least 0. */
  patient_sd?: number | null | undefined;
  /**
   * Which images are shown in which condition. `paired`: Each image is shown in both conditions,
   * as with two kinds of processing. `unpaired`: Half of the patients are imaged in each
   * condition, as with two machines.
   *
   * @defaultValue `"paired"`
   */
  design?: SimulatePowerDesign | null | undefined;
  /**
   * For an ordinal outcome: each grade's probability, lowest first, for a typical observer and
   * image in the standard condition. Unset, five equal ones. Above 0 and below 1.
   */
  probabilities?: OneOrMany<number> | null | undefined;
  /**
   * For a binary outcome: the event's probability for a typical observer and image in the
   * standard condition. Unset, 0.5. Above 0 and below 1.
   */
  baseline?: number | null | undefined;
  /**
   * For a linear outcome: the residual standard deviation. Unset, 1. At least 1e-30 and at most
   * 1e+30.
   */
  sd?: number | null | undefined;
  /**
   * The level of the two-sided test. At least 1e-10 and below 1.
   *
   * @defaultValue `0.05`
   */
  sig_level?: number | null | undefined;
  /**
   * Other numbers of images at which to simulate, for `curve`. Unset, about half and twice
   * `n_images`. Give `n_images` itself for no others. At least 2.
   */
  curve_images?: OneOrMany<number> | null | undefined;
  /**
   * The number of studies to simulate at each size. At least 1.
   *
   * @defaultValue `1000`
   */
  studies?: number | null | undefined;
  /** The seed of the studies. Unset, one is drawn and reported. */
  seed?: number | null | undefined;
}

/** A way to build a model, and how to validate it. */
export interface ValidateRequest {
  /** The patients that the model is built from. */
  data: TableLike;
  /** The model with all its candidate predictors. A . leaves out `id`, `fold` and `id_columns`. */
  formula: string;
  /**
   * The kind of model. `lm`: A linear model. `glm`: A generalized linear model, with `family`
   * and `link`. `coxph`: Cox's model, with Efron's method for ties. `survreg`: An accelerated
   * failure time model, with `dist`. `clm`: A cumulative link model for grades, with `link`.
   * `multinom`: A multinomial logistic model. `lmer`: A linear mixed model, by REML. `glmer`: A
   * mixed model for events or counts, with `family` and `link`. `clmm`: A cumulative link mixed
   * model, with `link`. `glmnet`: A penalised linear, logistic or Cox model, with `family`,
   * `alpha` and `s`. `gee`: Estimating equations for rows that share an `id`, with `family`,
   * `link` and `corstr`. `crr`: Fine and Gray's model, with `failcode` and `censored`.
   */
  model: ModelKind;
  /**
   * The distribution of the outcome. Unset, it is gaussian. `gaussian`: Normal; links identity,
   * log and inverse. `binomial`: Events, shares or cbind(successes, failures); links logit,
   * probit, cloglog, log and identity. `poisson`: Counts; links log, identity and sqrt. `gamma`:
   * Positive amounts; links inverse, log and identity. `quasibinomial`: Binomial with an
   * estimated dispersion. `quasipoisson`: Poisson with an estimated dispersion.
   * `negative_binomial`: Counts whose variance is mu + mu^2 / theta; links log, identity and
   * sqrt. Only in `glm`. `inverse_gaussian`: Positive amounts whose variance is as mu^3; links
   * inverse_square, inverse, log and identity. `quasi`: Only a `variance` and a `link`, which
   * unset is the identity. Only in `glm`.
   */
  family?: RegressionFamily | null | undefined;
  /**
   * The link function. Unset, it is the family's canonical one. `identity`: For differences,
   * such as of risks. `log`: For ratios of risks, rates or means. `logit`: For odds ratios.
   * `probit`: The normal quantile. `cloglog`: The complementary log-log, for hazard ratios.
   * `inverse`: The reciprocal. `sqrt`: The square root. `inverse_square`: R's 1/mu^2.
   */
  link?: RegressionLink | null | undefined;
  /**
   * The outcome's value that is the event. Needed for text other than true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * For survreg: the distribution of survival time. Unset, it is weibull. `weibull`: Weibull.
   * `exponential`: Exponential: Weibull with a scale of 1. `lognormal`: Log-normal.
   * `loglogistic`: Log-logistic. `gaussian`: Normal, for time itself and not its logarithm.
   * `logistic`: Logistic, for time itself and not its logarithm.
   */
  dist?: SurvregDist | null | undefined;
  /**
   * For glmnet: the lasso's share of the penalty, where 0 is ridge. Unset, it is 1. At least 0
   * and at most 1.
   */
  alpha?: number | null | undefined;
  /**
   * For glmnet: which penalty its own cross-validation picks. Unset, it is lambda_1se.
   * `lambda_1se`: The largest whose deviance is within one standard error of the least.
   * `lambda_min`: That with the least deviance.
   */
  s?: GlmnetRule | null | undefined;
  /**
   * How performance in new patients is estimated. `cross_validation`: Repeated k-fold
   * cross-validation, which holds however many features there are. `bootstrap`: The apparent
   * performance less its optimism in bootstrap replicates, as rms's validate. It is refused
   * where it would overstate performance, as with many features for each patient.
   *
   * @defaultValue `"cross_validation"`
   */
  method?: ValidateMethod | null | undefined;
  /**
   * The number of folds. At least 2 and at most 20000.
   *
   * @defaultValue `10`
   */
  k?: number | null | undefined;
  /**
   * How often the folds are drawn. Unset, 10 times; with the bootstrap, which takes its curves
   * and a check from cross-validation, twice. At least 1 and at most 100.
   */
  repeats?: number | null | undefined;
  /**
   * The number of bootstrap replicates. At least 20.
   *
   * @defaultValue `200`
   */
  replicates?: number | null | undefined;
  /**
   * The patients' IDs. A patient's rows are never split, and do not count as independent. A
   * column's name.
   */
  id?: string | null | undefined;
  /** Each row's fold, such as its site, instead of random folds. A column's name. */
  fold?: string | null | undefined;
  /** The seed of the folds and replicates. Unset, one is drawn and reported. */
  seed?: number | null | undefined;
  /**
   * Keep only this many terms: those that are most strongly related to the outcome, each alone.
   * At least 1.
   */
  screen?: number | null | undefined;
  /**
   * Then drop the weakest term, by Wald's test, until all that are left earn their place.
   *
   * @defaultValue `false`
   */
  backward?: boolean | null | undefined;
  /**
   * For `backward`: the p-value under which a term stays. Unset, it stays if it lowers the AIC.
   * Above 0 and below 1.
   */
  stay?: number | null | undefined;
  /** Terms of `formula` that are never dropped or penalised, such as ~ age + sex. */
  keep?: string | null | undefined;
  /**
   * A second model to compare with, on the same rows and folds, such as ~ age + sex. It is of
   * the same kind, but has no selection or penalty. A . stands for the formula.
   */
  versus?: string | null | undefined;
  /** For survival: the time by which risks are predicted. Unset, the median time of the events. */
  horizon?: number | null | undefined;
  /** Other patients, with their outcomes, in whom to measure the final model's performance. */
  validation?: TableLike | null | undefined;
  /**
   * Return each row's held-out prediction.
   *
   * @defaultValue `false`
   */
  predictions?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /**
   * For glm: logistic regression with Firth's penalty.
   *
   * @defaultValue `false`
   */
  firth?: boolean | null | undefined;
  /** For crr: the cause to model. */
  failcode?: Label | null | undefined;
  /** For crr: the value that means no event, or 0 if there is none. */
  censored?: Label | null | undefined;
  /**
   * For gee: the working correlation. Unset, it is independence. `independence`: None: each row
   * counts the same. `exchangeable`: The same for any two rows: those of a large cluster count
   * for less.
   */
  corstr?: GeeCorstr | null | undefined;
  /**
   * Impute missing predictors, and learn the imputation again in each fold or replicate.
   *
   * @defaultValue `false`
   */
  impute?: boolean | null | undefined;
  /** For `impute`: further columns that predict the missing values. A column's name. */
  auxiliary?: OneOrMany<string> | null | undefined;
  /**
   * Run the bootstrap as rms does, even where it is known to overstate performance.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Markers, and the times by which they are to foretell an event. */
export interface TimeRocRequest {
  /** One row for each patient. */
  data: TableLike;
  /**
   * Surv(time, status) ~ one or more markers, each higher where the event comes sooner. Write
   * I(-x) for one that runs the other way.
   */
  formula: string;
  /** The times. Unset, the median time of the events. */
  times?: OneOrMany<number> | null | undefined;
  /**
   * The markers are predicted risks of the event by the one time in `times`.
   *
   * @defaultValue `false`
   */
  risks?: boolean | null | undefined;
  /** Groups of rows that are not independent, such as a patient's lesions. A column's name. */
  cluster?: string | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Columns that identify a patient or a case. The call is refused if one of them repeats.
   * Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject,
   * subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid,
   * ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
   * studyinstanceuid.
   */
  id_columns?: OneOrMany<string> | null | undefined;
  /**
   * Your word that the rows are independent, even though an ID repeats.
   *
   * @defaultValue `false`
   */
  independent?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Risks that were predicted elsewhere, and their outcomes. */
export interface DecisionCurveRequest {
  /** The table. */
  data: TableLike;
  /** An event or Surv(time, status) ~ one or more risks from 0 to 1. A yes-or-no test is one too. */
  formula: string;
  /**
   * The outcome's value that is the event. Needed for text other than true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /** For survival: the time by which the risks are predicted. */
  horizon?: number | null | undefined;
  /** The risks at which one would treat. Unset, from 0.01 to 0.99. Above 0 and below 1. */
  thresholds?: OneOrMany<number> | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A model without interactions, strata, offsets or random effects. */
export interface NomogramRequest {
  /** The table. */
  data: TableLike;
  /** The model, such as malignant ~ ns(size, 3) + stage. */
  formula: string;
  /**
   * The kind of model. `lm`: A linear model. `glm`: A generalized linear model, with `family`
   * and `link`. `coxph`: Cox's model, with Efron's method for ties. `survreg`: An accelerated
   * failure time model, with `dist`. `clm`: A cumulative link model for grades, with `link`.
   * `multinom`: A multinomial logistic model. `lmer`: A linear mixed model, by REML. `glmer`: A
   * mixed model for events or counts, with `family` and `link`. `clmm`: A cumulative link mixed
   * model, with `link`. `glmnet`: A penalised linear, logistic or Cox model, with `family`,
   * `alpha` and `s`. `gee`: Estimating equations for rows that share an `id`, with `family`,
   * `link` and `corstr`. `crr`: Fine and Gray's model, with `failcode` and `censored`.
   */
  model: ModelKind;
  /**
   * The distribution of the outcome. Unset, it is gaussian. `gaussian`: Normal; links identity,
   * log and inverse. `binomial`: Events, shares or cbind(successes, failures); links logit,
   * probit, cloglog, log and identity. `poisson`: Counts; links log, identity and sqrt. `gamma`:
   * Positive amounts; links inverse, log and identity. `quasibinomial`: Binomial with an
   * estimated dispersion. `quasipoisson`: Poisson with an estimated dispersion.
   * `negative_binomial`: Counts whose variance is mu + mu^2 / theta; links log, identity and
   * sqrt. Only in `glm`. `inverse_gaussian`: Positive amounts whose variance is as mu^3; links
   * inverse_square, inverse, log and identity. `quasi`: Only a `variance` and a `link`, which
   * unset is the identity. Only in `glm`.
   */
  family?: RegressionFamily | null | undefined;
  /**
   * The link function. Unset, it is the family's canonical one. `identity`: For differences,
   * such as of risks. `log`: For ratios of risks, rates or means. `logit`: For odds ratios.
   * `probit`: The normal quantile. `cloglog`: The complementary log-log, for hazard ratios.
   * `inverse`: The reciprocal. `sqrt`: The square root. `inverse_square`: R's 1/mu^2.
   */
  link?: RegressionLink | null | undefined;
  /**
   * The outcome's value that is the event. Needed for text other than true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * For survreg: the distribution of survival time. Unset, it is weibull. `weibull`: Weibull.
   * `exponential`: Exponential: Weibull with a scale of 1. `lognormal`: Log-normal.
   * `loglogistic`: Log-logistic. `gaussian`: Normal, for time itself and not its logarithm.
   * `logistic`: Logistic, for time itself and not its logarithm.
   */
  dist?: SurvregDist | null | undefined;
  /**
   * For glmnet: the lasso's share of the penalty, where 0 is ridge. Unset, it is 1. At least 0
   * and at most 1.
   */
  alpha?: number | null | undefined;
  /**
   * For glmnet: which penalty its own cross-validation picks. Unset, it is lambda_1se.
   * `lambda_1se`: The largest whose deviance is within one standard error of the least.
   * `lambda_min`: That with the least deviance.
   */
  s?: GlmnetRule | null | undefined;
  /**
   * For survival: up to five times by which to give the risk. Unset, the median time of the
   * events.
   */
  times?: OneOrMany<number> | null | undefined;
  /** For glmnet: the seed of its folds. Unset, one is drawn and reported. */
  seed?: number | null | undefined;
  /**
   * For glm: logistic regression with Firth's penalty.
   *
   * @defaultValue `false`
   */
  firth?: boolean | null | undefined;
  /** For crr: the cause to model. */
  failcode?: Label | null | undefined;
  /** For crr: the value that means no event, or 0 if there is none. */
  censored?: Label | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The reads, and how to analyse them. */
export interface MrmcRequest {
  /** The reads: one row for each case that a reader read in a modality. */
  data: TableLike;
  /**
   * The case's true state, or the comparator's result for PPA and NPA. Default: the column named
   * truth.
   */
  truth?: string | null | undefined;
  /**
   * The reader's score, higher when disease is more likely, or a binary call. Default: the
   * column named rating.
   */
  rating?: string | null | undefined;
  /**
   * The modality or reading condition. Without one, the study has a single modality. Default:
   * the column named modality or treatment.
   */
  modality?: string | null | undefined;
  /** Who read. Default: the column named reader. */
  reader?: string | null | undefined;
  /**
   * What was read: a patient, or a lesion when `cluster` is given. Default: the column named
   * case.
   */
  case?: string | null | undefined;
  /**
   * The patient, when a patient has several cases. Patients are then the unit of sampling. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * The measure of accuracy. `auc`: Area under the empirical ROC curve. `partial_auc`: The part
   * of that area from `min` to `max`. `binormal_auc`: Area under the binormal curve, fitted by
   * maximum likelihood. `sensitivity`: Share of diseased cases called positive. `specificity`:
   * Share of healthy cases called negative. `ppa`: Positive percent agreement: sensitivity
   * against a comparator that is no reference standard. `npa`: Negative percent agreement:
   * specificity against such a comparator. `proper_binormal_auc`: Area under the proper binormal
   * curve, which never hooks, fitted by maximum likelihood.
   *
   * @defaultValue `"auc"`
   */
  endpoint?: MrmcEndpoint | null | undefined;
  /**
   * For sensitivity, specificity, PPA and NPA: a rating at or above this is a positive call. On
   * an ordered scale of words it is the position, from 1. Not needed for binary calls.
   */
  threshold?: number | null | undefined;
  /**
   * How standard errors and tests are found. `orh`: Obuchowski-Rockette with Hillis's degrees of
   * freedom. `or`: Obuchowski-Rockette with the original degrees of freedom. `dbm`:
   * Dorfman-Berbaum-Metz analysis of jackknife pseudo-values, with Hillis's degrees of freedom.
   * `ustat`: Gallas's U-statistics, as in the FDA's iMRMC. `bootstrap`: Resampling of readers,
   * healthy cases and diseased cases. `glmm`: A logistic mixed model, averaged over readers and
   * cases; for the binary endpoints.
   *
   * @defaultValue `"orh"`
   */
  method?: MrmcMethod | null | undefined;
  /**
   * How covariances over cases are estimated. Unset, it is unbiased for ustat and otherwise the
   * jackknife. `jackknife`: Leave out one case, or one cluster, at a time. `delong`: DeLong's
   * placement values; not for partial or binormal areas. `unbiased`: The unbiased U-statistic;
   * not for partial or binormal areas, or with `cluster`.
   */
  cov?: MrmcCov | null | undefined;
  /**
   * What the conclusions are limited to. `none`: They extend to other readers and other cases.
   * `readers`: They hold for these readers only. `cases`: They hold for these cases only.
   *
   * @defaultValue `"none"`
   */
  fixed?: MrmcFixed | null | undefined;
  /**
   * The modality that is subtracted from each of the others. Unset, every pair is compared,
   * first minus second.
   */
  reference?: Label | null | undefined;
  /**
   * Tests non-inferiority: that each modality falls short of `reference` by less than this.
   * Above 0 and below 1.
   */
  margin?: number | null | undefined;
  /**
   * The reader that is an algorithm. It is compared with the other readers on the cases they
   * read.
   */
  standalone?: Label | null | undefined;
  /**
   * The axis along which a partial area is taken. `specificity`: Sensitivity, integrated over a
   * range of specificity. `sensitivity`: Specificity, integrated over a range of sensitivity.
   *
   * @defaultValue `"specificity"`
   */
  partial?: MrmcPartial | null | undefined;
  /**
   * Where the partial area starts. At least 0 and below 1.
   *
   * @defaultValue `0.0`
   */
  min?: number | null | undefined;
  /**
   * Where the partial area ends. Above 0 and at most 1.
   *
   * @defaultValue `1.0`
   */
  max?: number | null | undefined;
  /**
   * Divide the partial area by the width of its range.
   *
   * @defaultValue `false`
   */
  normalize?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * The number of bootstrap replicates. At least 100.
   *
   * @defaultValue `2000`
   */
  replicates?: number | null | undefined;
  /** The bootstrap's seed. Unset, one is drawn and reported. */
  seed?: number | null | undefined;
  /**
   * Return which cases each reader read.
   *
   * @defaultValue `false`
   */
  cases_read?: boolean | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * A column of subgroups. It may divide the cases or the readers. Each subgroup gets its own
   * result, and they are tested for interaction. A column's name.
   */
  by?: string | null | undefined;
  /**
   * For binary calls: the algorithm's own threshold, when its scale is not the readers'. Unset,
   * `threshold` applies to it too.
   */
  standalone_threshold?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The reads, and how to turn them into calls. */
export interface MrmcBinaryRequest {
  /** The reads: one row for each case that a reader read in a modality. */
  data: TableLike;
  /**
   * The case's true state, or the comparator's result for PPA and NPA. Default: the column named
   * truth.
   */
  truth?: string | null | undefined;
  /**
   * The reader's score, higher when disease is more likely, or a binary call. Default: the
   * column named rating.
   */
  rating?: string | null | undefined;
  /**
   * The modality or reading condition. Without one, the study has a single modality. Default:
   * the column named modality or treatment.
   */
  modality?: string | null | undefined;
  /** Who read. Default: the column named reader. */
  reader?: string | null | undefined;
  /**
   * What was read: a patient, or a lesion when `cluster` is given. Default: the column named
   * case.
   */
  case?: string | null | undefined;
  /**
   * The patient, when a patient has several cases. Patients are then the unit of sampling. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * A rating at or above this is a positive call. On an ordered scale of words it is the
   * position, from 1. Not needed for binary calls.
   */
  threshold?: number | null | undefined;
  /**
   * `truth` is a comparator and no reference standard, so the endpoints are named PPA and NPA.
   *
   * @defaultValue `false`
   */
  agreement?: boolean | null | undefined;
  /**
   * What the conclusions are limited to. `none`: They extend to other readers and other cases.
   * `readers`: They hold for these readers only. `cases`: They hold for these cases only.
   *
   * @defaultValue `"none"`
   */
  fixed?: MrmcFixed | null | undefined;
  /**
   * The modality that is subtracted from each of the others. Unset, every pair is compared,
   * first minus second.
   */
  reference?: Label | null | undefined;
  /**
   * Tests non-inferiority in both endpoints: that each modality falls short of `reference` by
   * less than this. Above 0 and below 1.
   */
  margin?: number | null | undefined;
  /**
   * The reader that is an algorithm. It is compared with the other readers on the cases they
   * read.
   */
  standalone?: Label | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * The number of bootstrap replicates for each endpoint. At least 100.
   *
   * @defaultValue `2000`
   */
  replicates?: number | null | undefined;
  /** The bootstrap's seed. Unset, one is drawn and reported. */
  seed?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * A column of subgroups. It may divide the cases or the readers. Each subgroup gets its own
   * result, and they are tested for interaction. A column's name.
   */
  by?: string | null | undefined;
  /**
   * The algorithm's own threshold, when its scale is not the readers'. Unset, `threshold`
   * applies to it too.
   */
  standalone_threshold?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The reads, and the claims that the protocol makes. */
export interface MrmcTrialRequest {
  /** The reads: one row for each case that a reader read in a modality. */
  data: TableLike;
  /** The case's true state. Default: the column named truth. */
  truth?: string | null | undefined;
  /**
   * The reader's score, higher when disease is more likely, or a binary call. Default: the
   * column named rating.
   */
  rating?: string | null | undefined;
  /**
   * The modality or reading condition. Without one, the study has a single modality. Default:
   * the column named modality or treatment.
   */
  modality?: string | null | undefined;
  /** Who read. Default: the column named reader. */
  reader?: string | null | undefined;
  /**
   * What was read: a patient, or a lesion when `cluster` is given. Default: the column named
   * case.
   */
  case?: string | null | undefined;
  /**
   * The patient, when a patient has several cases. Patients are then the unit of sampling. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * A rating at or above this is a positive call. On an ordered scale of words it is the
   * position, from 1. Not needed for binary calls.
   */
  threshold?: number | null | undefined;
  /** The reader that is an algorithm. It is scored on the cases that the other readers read. */
  standalone?: Label | null | undefined;
  /**
   * The algorithm's own threshold, when its scale is not the readers'. Unset, `threshold`
   * applies to it too.
   */
  standalone_threshold?: number | null | undefined;
  /**
   * What the conclusions are limited to. `none`: They extend to other readers and other cases.
   * `readers`: They hold for these readers only. `cases`: They hold for these cases only.
   *
   * @defaultValue `"none"`
   */
  fixed?: MrmcFixed | null | undefined;
  /**
   * The level of the two-sided intervals. Each claim is tested one-sided at half of what it
   * leaves: 0.025 for 0.95. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * The established modality, or the algorithm. Not needed for goals alone, for an algorithm
   * against one set of readers, or where `candidate` is one of two.
   */
  reference?: Label | null | undefined;
  /**
   * The modality, or the algorithm, of which the claims are made. Needed where `reference`
   * leaves more than one. Rows of any third modality are dropped.
   */
  candidate?: Label | null | undefined;
  /**
   * The claims that must all be shown for the trial to succeed. Unset, they are one of
   * sensitivity and one of specificity: non-inferiority if it has a margin, the goal if it has
   * one, and otherwise superiority. `sensitivity_superiority`: The candidate's sensitivity is
   * higher than the reference's. `sensitivity_non_inferiority`: Its sensitivity is not lower by
   * `sensitivity_margin` or more. `sensitivity_goal`: Its sensitivity is above
   * `sensitivity_goal`. `specificity_superiority`: The candidate's specificity is higher than
   * the reference's. `specificity_non_inferiority`: Its specificity is not lower by
   * `specificity_margin` or more. `specificity_goal`: Its specificity is above
   * `specificity_goal`. `auc_superiority`: The candidate's empirical AUC is higher than the
   * reference's. `auc_non_inferiority`: Its empirical AUC is not lower by `auc_margin` or more.
   * `auc_goal`: Its empirical AUC is above `auc_goal`. `time_superiority`: The candidate's
   * reading time is shorter than the reference's. `time_non_inferiority`: The ratio of the
   * reading times is below `time_margin`.
   */
  primary?: OneOrMany<TrialClaim> | null | undefined;
  /**
   * Further claims, tested in this order if the trial succeeds, until one is not shown.
   * `sensitivity_superiority`: The candidate's sensitivity is higher than the reference's.
   * `sensitivity_non_inferiority`: Its sensitivity is not lower by `sensitivity_margin` or more.
   * `sensitivity_goal`: Its sensitivity is above `sensitivity_goal`. `specificity_superiority`:
   * The candidate's specificity is higher than the reference's. `specificity_non_inferiority`:
   * Its specificity is not lower by `specificity_margin` or more. `specificity_goal`: Its
   * specificity is above `specificity_goal`. `auc_superiority`: The candidate's empirical AUC is
   * higher than the reference's. `auc_non_inferiority`: Its empirical AUC is not lower by
   * `auc_margin` or more. `auc_goal`: Its empirical AUC is above `auc_goal`. `time_superiority`:
   * The candidate's reading time is shorter than the reference's. `time_non_inferiority`: The
   * ratio of the reading times is below `time_margin`.
   */
  sequence?: OneOrMany<TrialClaim> | null | undefined;
  /** For claims of AUC: the graded rating, if `rating` holds only the calls. A column's name. */
  score?: string | null | undefined;
  /** For claims of time: how long each read took. A column's name. */
  reading_time?: string | null | undefined;
  /** The margin of non-inferiority in sensitivity. Above 0 and below 1. */
  sensitivity_margin?: number | null | undefined;
  /**
   * The performance goal: the value that the candidate's sensitivity must exceed. Above 0 and
   * below 1.
   */
  sensitivity_goal?: number | null | undefined;
  /** The margin of non-inferiority in specificity. Above 0 and below 1. */
  specificity_margin?: number | null | undefined;
  /**
   * The performance goal: the value that the candidate's specificity must exceed. Above 0 and
   * below 1.
   */
  specificity_goal?: number | null | undefined;
  /** The margin of non-inferiority in AUC. Above 0 and below 1. */
  auc_margin?: number | null | undefined;
  /** The performance goal: the value that the candidate's AUC must exceed. Above 0 and below 1. */
  auc_goal?: number | null | undefined;
  /**
   * The margin of non-inferiority in reading time, as a ratio: 1.1 allows 10% longer. Above 1
   * and at most 100.
   */
  time_margin?: number | null | undefined;
  /**
   * Give R's intervals and tests of accuracy, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The reads, and the population to which the predictive values are to refer. */
export interface MrmcPredictiveRequest {
  /** The reads: one row for each case that a reader read in a modality. */
  data: TableLike;
  /** The case's true state. Default: the column named truth. */
  truth?: string | null | undefined;
  /**
   * The reader's score, higher when disease is more likely, or a binary call. Default: the
   * column named rating.
   */
  rating?: string | null | undefined;
  /**
   * The modality or reading condition. Without one, the study has a single modality. Default:
   * the column named modality or treatment.
   */
  modality?: string | null | undefined;
  /** Who read. Default: the column named reader. */
  reader?: string | null | undefined;
  /**
   * What was read: a patient, or a lesion when `cluster` is given. Default: the column named
   * case.
   */
  case?: string | null | undefined;
  /**
   * The patient, when a patient has several cases. Patients are then the unit of sampling. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * A rating at or above this is a positive call. On an ordered scale of words it is the
   * position, from 1. Not needed for binary calls.
   */
  threshold?: number | null | undefined;
  /** The reader that is an algorithm. It is scored on the cases that the other readers read. */
  standalone?: Label | null | undefined;
  /**
   * The algorithm's own threshold, when its scale is not the readers'. Unset, `threshold`
   * applies to it too.
   */
  standalone_threshold?: number | null | undefined;
  /**
   * What the conclusions are limited to. `none`: They extend to other readers and other cases.
   * `readers`: They hold for these readers only. `cases`: They hold for these cases only.
   *
   * @defaultValue `"none"`
   */
  fixed?: MrmcFixed | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * The modality that is subtracted from each of the others. Unset, every pair is compared,
   * first minus second.
   */
  reference?: Label | null | undefined;
  /**
   * The prevalence of disease where the test will be used, taken as known. An enriched sample
   * needs it. At least 0.0001 and at most 0.9999.
   */
  prevalence?: number | null | undefined;
  /**
   * In place of `prevalence`: the cases were sampled without regard to their truth, so their own
   * prevalence is used, with its uncertainty.
   *
   * @defaultValue `false`
   */
  representative?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The reads, with how long each took. */
export interface MrmcTimeRequest {
  /** The reads: one row for each case that a reader read in a modality. */
  data: TableLike;
  /**
   * How long the read took, in any one unit; durations count in seconds. It must be above 0.
   * Default: the column named reading_time or time.
   */
  reading_time?: string | null | undefined;
  /**
   * The modality or reading condition. Without one, the study has a single modality. Default:
   * the column named modality or treatment.
   */
  modality?: string | null | undefined;
  /** Who read. Default: the column named reader. */
  reader?: string | null | undefined;
  /**
   * What was read: a patient, or a lesion when `cluster` is given. Default: the column named
   * case.
   */
  case?: string | null | undefined;
  /**
   * The patient, when a patient has several cases. Patients are then the unit of sampling. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * What the conclusions are limited to. `none`: They extend to other readers and other cases.
   * `readers`: They hold for these readers only. `cases`: They hold for these cases only.
   *
   * @defaultValue `"none"`
   */
  fixed?: MrmcFixed | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * The modality by which each of the others is divided. Unset, every pair is compared, first
   * over second.
   */
  reference?: Label | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A planned trial, with a pilot or a model of its readers and cases. */
export interface PowerMrmcTrialRequest {
  /** A pilot's reads: one row for each case that a reader read in a modality. */
  data?: TableLike | null | undefined;
  /** The case's true state. Default: the column named truth. */
  truth?: string | null | undefined;
  /**
   * The reader's score, higher when disease is more likely, or a binary call. Default: the
   * column named rating.
   */
  rating?: string | null | undefined;
  /** The modality or reading condition. Default: the column named modality or treatment. */
  modality?: string | null | undefined;
  /** Who read. Default: the column named reader. */
  reader?: string | null | undefined;
  /**
   * What was read: a patient, or a lesion when `cluster` is given. Default: the column named
   * case.
   */
  case?: string | null | undefined;
  /**
   * The patient, when a patient has several cases. Patients are then the unit of sampling. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * A rating at or above this is a positive call. On an ordered scale of words it is the
   * position, from 1. Not needed for binary calls.
   */
  threshold?: number | null | undefined;
  /**
   * What the conclusions will be limited to. `none`: They extend to other readers and other
   * cases. `readers`: They hold for these readers only. `cases`: They hold for these cases only.
   *
   * @defaultValue `"none"`
   */
  fixed?: MrmcFixed | null | undefined;
  /**
   * The reference modality's sensitivity. With a pilot it may be left out, and the pilot's mean
   * over its modalities is taken as the trial's. At least 0.001 and at most 0.999.
   */
  sensitivity?: number | null | undefined;
  /**
   * The true difference in sensitivity, candidate minus reference. Above -1 and below 1.
   *
   * @defaultValue `0.0`
   */
  sensitivity_effect?: number | null | undefined;
  /**
   * The margin of non-inferiority in sensitivity. Unset, the claim is superiority. Above 0 and
   * below 1.
   */
  sensitivity_margin?: number | null | undefined;
  /**
   * The reference modality's specificity. With a pilot it may be left out, and the pilot's mean
   * over its modalities is taken as the trial's. At least 0.001 and at most 0.999.
   */
  specificity?: number | null | undefined;
  /**
   * The true difference in specificity, candidate minus reference. Above -1 and below 1.
   *
   * @defaultValue `0.0`
   */
  specificity_effect?: number | null | undefined;
  /**
   * The margin of non-inferiority in specificity. Unset, the claim is superiority. Above 0 and
   * below 1.
   */
  specificity_margin?: number | null | undefined;
  /** Readers in all. Each reads in both modalities. At least 1 and at most 1000. */
  n_readers?: number | null | undefined;
  /**
   * Diseased cases in all; with `cluster`, the patients who have one. At least 2 and at most
   * 100000.
   */
  n_diseased?: number | null | undefined;
  /** Healthy cases in all, likewise. At least 2 and at most 100000. */
  n_healthy?: number | null | undefined;
  /** The probability that both claims are shown. Above 0 and below 1. */
  power?: number | null | undefined;
  /**
   * When both numbers of cases are to be found: the share of diseased cases, if recruitment
   * fixes it. Unset, it is the share that needs the fewest cases. At least 0.0001 and at most
   * 0.9999.
   */
  prevalence?: number | null | undefined;
  /**
   * The one-sided significance level of each claim. At least 1e-30 and below 0.5.
   *
   * @defaultValue `0.025`
   */
  sig_level?: number | null | undefined;
  /**
   * Above 1, a split-plot design: readers and each class of cases are divided evenly into this
   * many blocks, and readers read only their own block's cases. At least 1 and at most 1000.
   *
   * @defaultValue `1`
   */
  n_blocks?: number | null | undefined;
  /**
   * Without a pilot: the latent score's variance between readers, as in `SimulateMrmc`. At least
   * 0 and at most 100.
   *
   * @defaultValue `0.03`
   */
  var_reader?: number | null | undefined;
  /**
   * Likewise for modality by reader: how much readers differ in what they gain. At least 0 and
   * at most 100.
   *
   * @defaultValue `0.01`
   */
  var_modality_reader?: number | null | undefined;
  /**
   * Likewise between cases. At least 0 and at most 100.
   *
   * @defaultValue `0.3`
   */
  var_case?: number | null | undefined;
  /**
   * Likewise for modality by case. At least 0 and at most 100.
   *
   * @defaultValue `0.3`
   */
  var_modality_case?: number | null | undefined;
  /**
   * Likewise for reader by case. At least 0 and at most 100.
   *
   * @defaultValue `0.2`
   */
  var_reader_case?: number | null | undefined;
  /**
   * Likewise for a single read. At least 0.0001 and at most 100.
   *
   * @defaultValue `0.2`
   */
  var_read?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A linear model. */
export interface LmRequest {
  /** The table. */
  data: TableLike;
  /** The model, such as adc ~ size + sex, or cbind(adc, suv) ~ size for several outcomes. */
  formula: string;
  /**
   * Weights, as in R: inverse variances, or for a binomial share its trials. Rows of weight 0
   * are dropped. A column's name.
   */
  weights?: string | null | undefined;
  /**
   * The coefficients' covariance. Unset, it is classical, or with `cluster` hc1 for lm and hc0
   * for glm. `classical`: From the model. `hc0`: White's sandwich. `hc1`: The sandwich, scaled
   * for the degrees of freedom. `hc2`: Each squared residual over 1 - leverage; with `cluster`,
   * over its block of I - H. `hc3`: Over the square of that.
   */
  vcov?: RobustCovariance | null | undefined;
  /**
   * Groups of rows that are not independent, such as patients. Gives cluster-robust errors. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * A smaller model to test this one against, on the same rows. A . stands for the formula, as
   * in ~ . - age.
   */
  reduced?: string | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /** Rows to predict. */
  newdata?: TableLike | null | undefined;
  /**
   * Check the model's assumptions, and return residuals and influence for each row.
   *
   * @defaultValue `false`
   */
  diagnostics?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Return the points of the scatter, Q-Q and partial-regression plots.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /**
   * The patients' IDs. They name the predictions for `newdata` and `validation`, and rows of
   * `validation` that share one do not count as independent. A column's name.
   */
  id?: string | null | undefined;
  /** Other patients, with their outcomes, in whom to measure the model's performance. */
  validation?: TableLike | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A generalized linear model. */
export interface GlmRequest {
  /** The table. */
  data: TableLike;
  /** The model, such as malignant ~ size + sex. */
  formula: string;
  /**
   * The distribution of the outcome. `gaussian`: Normal; links identity, log and inverse.
   * `binomial`: Events, shares or cbind(successes, failures); links logit, probit, cloglog, log
   * and identity. `poisson`: Counts; links log, identity and sqrt. `gamma`: Positive amounts;
   * links inverse, log and identity. `quasibinomial`: Binomial with an estimated dispersion.
   * `quasipoisson`: Poisson with an estimated dispersion. `negative_binomial`: Counts whose
   * variance is mu + mu^2 / theta; links log, identity and sqrt. Only in `glm`.
   * `inverse_gaussian`: Positive amounts whose variance is as mu^3; links inverse_square,
   * inverse, log and identity. `quasi`: Only a `variance` and a `link`, which unset is the
   * identity. Only in `glm`.
   *
   * @defaultValue `"gaussian"`
   */
  family?: RegressionFamily | null | undefined;
  /**
   * The link function. Unset, it is the family's canonical one. `identity`: For differences,
   * such as of risks. `log`: For ratios of risks, rates or means. `logit`: For odds ratios.
   * `probit`: The normal quantile. `cloglog`: The complementary log-log, for hazard ratios.
   * `inverse`: The reciprocal. `sqrt`: The square root. `inverse_square`: R's 1/mu^2.
   */
  link?: RegressionLink | null | undefined;
  /**
   * The outcome's value that is the event. Needed for text other than true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * Weights, as in R: inverse variances, or for a binomial share its trials. Rows of weight 0
   * are dropped. A column's name.
   */
  weights?: string | null | undefined;
  /**
   * The coefficients' covariance. Unset, it is classical, or with `cluster` hc1 for lm and hc0
   * for glm. `classical`: From the model. `hc0`: White's sandwich. `hc1`: The sandwich, scaled
   * for the degrees of freedom. `hc2`: Each squared residual over 1 - leverage; with `cluster`,
   * over its block of I - H. `hc3`: Over the square of that.
   */
  vcov?: RobustCovariance | null | undefined;
  /**
   * Groups of rows that are not independent, such as patients. Gives cluster-robust errors. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * How the coefficients' intervals are found. Unset, by profile, or by Wald with a robust
   * covariance. `profile`: From the profile likelihood, as R's confint. `wald`: From the
   * standard error.
   */
  conf_method?: GlmConfMethod | null | undefined;
  /**
   * Give the sequential analysis of deviance, which takes one fit for each term.
   *
   * @defaultValue `false`
   */
  anova?: boolean | null | undefined;
  /**
   * A smaller model to test this one against, on the same rows. A . stands for the formula, as
   * in ~ . - age.
   */
  reduced?: string | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /** Rows to predict. */
  newdata?: TableLike | null | undefined;
  /**
   * Check the model's assumptions, and return residuals and influence for each row.
   *
   * @defaultValue `false`
   */
  diagnostics?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Return the points of the scatter and Q-Q plots.
   *
   * @defaultValue `false`
   */
  points?: boolean | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /**
   * The patients' IDs. They name the predictions for `newdata` and `validation`, and rows of
   * `validation` that share one do not count as independent. A column's name.
   */
  id?: string | null | undefined;
  /** Other patients, with their outcomes, in whom to measure the model's performance. */
  validation?: TableLike | null | undefined;
  /**
   * For logistic regression: use Firth's penalty, which lessens bias and gives finite estimates
   * under separation. Intervals, tests, deviances and `log_lik` are then the penalised
   * likelihood's.
   *
   * @defaultValue `false`
   */
  firth?: boolean | null | undefined;
  /**
   * For the negative binomial family: a known theta, as in R's negative.binomial(theta). Unset,
   * it is estimated, as by glm.nb. Above 0 and below 1e+15.
   */
  theta?: number | null | undefined;
  /**
   * For the quasi family. Unset, it is constant. `constant`: Not at all. `binomial`: As mu (1 -
   * mu). `mu`: As the mean. `mu_squared`: As its square. `mu_cubed`: As its cube.
   */
  variance?: GlmVariance | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A multinomial logistic model. */
export interface MultinomRequest {
  /** The table. */
  data: TableLike;
  /** The model, such as histology ~ size + smoker. */
  formula: string;
  /** The outcome's category that the others are compared with. Unset, it is the first. */
  reference?: Label | null | undefined;
  /** How many observations each row stands for. A column's name. */
  weights?: string | null | undefined;
  /**
   * A smaller model to test this one against, on the same rows. A . stands for the formula, as
   * in ~ . - age.
   */
  reduced?: string | null | undefined;
  /** Rows to predict. */
  newdata?: TableLike | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "small:age -
   * squamous:age", with each category before its term.
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * The coefficients' covariance: classical, hc0 or hc1. Unset, it is classical, or with
   * `cluster` hc0. `classical`: From the model. `hc0`: White's sandwich. `hc1`: The sandwich,
   * scaled for the degrees of freedom. `hc2`: Each squared residual over 1 - leverage; with
   * `cluster`, over its block of I - H. `hc3`: Over the square of that.
   */
  vcov?: RobustCovariance | null | undefined;
  /**
   * Groups of rows that are not independent, such as patients. Gives cluster-robust errors. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /** The patients' IDs. They name the predictions for `newdata`. A column's name. */
  id?: string | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A linear model of several outcomes. */
export interface ManovaRequest {
  /** The table. */
  data: TableLike;
  /** The model, such as cbind(adc, suv) ~ size + stage. */
  formula: string;
  /**
   * The statistic. `pillai`: Pillai's trace. `wilks`: Wilks's lambda. `hotelling_lawley`: The
   * Hotelling-Lawley trace. `roy`: Roy's largest root, whose p-value is a lower bound.
   *
   * @defaultValue `"pillai"`
   */
  test?: ManovaTest | null | undefined;
  /**
   * Weights, as in R: inverse variances, or for a binomial share its trials. Rows of weight 0
   * are dropped. A column's name.
   */
  weights?: string | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A linear model of a positive outcome. */
export interface BoxCoxRequest {
  /** The table. */
  data: TableLike;
  /** The model, such as suv ~ size. */
  formula: string;
  /**
   * The lowest power tried. At least -10.
   *
   * @defaultValue `-2.0`
   */
  min?: number | null | undefined;
  /**
   * The highest power tried. At most 10.
   *
   * @defaultValue `2.0`
   */
  max?: number | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A model whose predictors are also fitted one at a time. */
export interface UnivariableTableRequest {
  /** The table. */
  data: TableLike;
  /** The joint model, such as Surv(months, died) ~ size + stage. */
  formula: string;
  /**
   * The kind of model. Unset, it is cox for a Surv() outcome; any other needs to be told.
   * `linear`: Differences in the mean. `logistic`: Odds ratios, with profile intervals. `cox`:
   * Hazard ratios, with Efron's method for ties.
   */
  model?: UnivariableTableModel | null | undefined;
  /**
   * The outcome's value that is the event. Needed for text other than true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * Fit each predictor alone on all rows that have it, and not only on those of the joint model.
   *
   * @defaultValue `false`
   */
  all_rows?: boolean | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A model to cross-validate. */
export interface CrossValidateRequest {
  /** The table. */
  data: TableLike;
  /** The model, such as malignant ~ size + sex. */
  formula: string;
  /**
   * The distribution of the outcome. `gaussian`: Normal; links identity, log and inverse.
   * `binomial`: Events, shares or cbind(successes, failures); links logit, probit, cloglog, log
   * and identity. `poisson`: Counts; links log, identity and sqrt. `gamma`: Positive amounts;
   * links inverse, log and identity. `quasibinomial`: Binomial with an estimated dispersion.
   * `quasipoisson`: Poisson with an estimated dispersion. `negative_binomial`: Counts whose
   * variance is mu + mu^2 / theta; links log, identity and sqrt. Only in `glm`.
   * `inverse_gaussian`: Positive amounts whose variance is as mu^3; links inverse_square,
   * inverse, log and identity. `quasi`: Only a `variance` and a `link`, which unset is the
   * identity. Only in `glm`.
   *
   * @defaultValue `"gaussian"`
   */
  family?: RegressionFamily | null | undefined;
  /**
   * The link function. Unset, it is the family's canonical one. `identity`: For differences,
   * such as of risks. `log`: For ratios of risks, rates or means. `logit`: For odds ratios.
   * `probit`: The normal quantile. `cloglog`: The complementary log-log, for hazard ratios.
   * `inverse`: The reciprocal. `sqrt`: The square root. `inverse_square`: R's 1/mu^2.
   */
  link?: RegressionLink | null | undefined;
  /**
   * The outcome's value that is the event. Needed for text other than true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * The number of folds. At least 2 and at most 20000.
   *
   * @defaultValue `10`
   */
  k?: number | null | undefined;
  /** Groups of rows, such as patients, that are held out together. A column's name. */
  cluster?: string | null | undefined;
  /** Each row's fold, such as its site, instead of random folds. A column's name. */
  fold?: string | null | undefined;
  /** The seed of the random folds. Unset, one is drawn and reported. */
  seed?: number | null | undefined;
  /**
   * Return each row's fold and held-out prediction.
   *
   * @defaultValue `false`
   */
  predictions?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** A planned test of one AUC or two. */
export interface PowerRocTestRequest {
  /** A pilot study, in place of `auc`, `auc2` and `correlation`: one row for each case. */
  data?: TableLike | null | undefined;
  /** The pilot case's true state. Default: the column named truth. */
  truth?: string | null | undefined;
  /** The pilot's score; of the new test, if there are two. A column's name. */
  x?: string | null | undefined;
  /** The score that it is compared with. A column's name. */
  y?: string | null | undefined;
  /**
   * The value of `truth` that means disease. Not needed for 0/1, true/false, yes/no or
   * positive/negative.
   */
  positive?: Label | null | undefined;
  /**
   * Which scores point to disease. `higher`: Higher scores: pROC's "<". `lower`: Lower scores:
   * pROC's ">".
   *
   * @defaultValue `"higher"`
   */
  direction?: ScoreDirection | null | undefined;
  /**
   * Plan by the normal approximation alone, as pROC does.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * The scores' standard deviation among diseased cases over that among healthy ones, on a scale
   * on which both are normal. It is often near 2 for readers' ratings. At least 0.1 and at most
   * 10.
   *
   * @defaultValue `1.0`
   */
  sd_ratio?: number | null | undefined;
  /** The true AUC; of the new test, if there are two. At least 0.5 and below 1. */
  auc?: number | null | undefined;
  /** The true AUC of the test that it is compared with. At least 0.5 and below 1. */
  auc2?: number | null | undefined;
  /**
   * With `auc2`: the correlation of the two scores among the cases of one class. At least 0 and
   * at most 0.999.
   */
  correlation?: number | null | undefined;
  /**
   * With `auc2`: whether both tests are made on the same cases. If not, the sizes are those of
   * each of two groups.
   *
   * @defaultValue `true`
   */
  paired?: boolean | null | undefined;
  /** Diseased cases. At least 2 and at most 1e+09. */
  n_diseased?: number | null | undefined;
  /** Healthy cases. At least 2 and at most 1e+09. */
  n_healthy?: number | null | undefined;
  /**
   * Healthy cases for each diseased one. Unset, it follows from both sizes or from the pilot,
   * and is otherwise 1. At least 0.001 and at most 10000.
   */
  kappa?: number | null | undefined;
  /** The probability that the test rejects. Above 0 and below 1. */
  power?: number | null | undefined;
  /**
   * The significance level. Unset, it is 0.05, unless nothing else is left to solve for. At
   * least 1e-12 and below 0.5.
   */
  sig_level?: number | null | undefined;
  /**
   * The sides of the test. `two_sided`: Half of `sig_level` lies on each side, as in a
   * confidence interval. `one_sided`: All of it lies on the side of the effect.
   *
   * @defaultValue `"two_sided"`
   */
  alternative?: PowerRocTestAlternative | null | undefined;
  /**
   * For one AUC: the value that it is to be shown to exceed. At least 0.5 and below 1.
   *
   * @defaultValue `0.5`
   */
  null_value?: number | null | undefined;
  /**
   * For two: plan to show that the first falls short of the second by less than this. Above 0
   * and below 1.
   */
  margin?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/**
 * The population, the design and the analysis. The six variances are those of a normal score
 * behind each read, and only their ratios matter.
 */
export interface SimulateMrmcRequest {
  /**
   * The true AUC of the standard modality, then of the new one. One value serves both. Above 0
   * and below 1.
   */
  auc?: OneOrMany<number> | null | undefined;
  /**
   * For binary calls, in place of `auc`: the true sensitivity, standard then new. Above 0 and
   * below 1.
   */
  sensitivity?: OneOrMany<number> | null | undefined;
  /**
   * For binary calls, in place of `auc`: the true specificity, standard then new. Above 0 and
   * below 1.
   */
  specificity?: OneOrMany<number> | null | undefined;
  /** Readers in all. Each reads in both modalities. At least 2. */
  n_readers: number;
  /**
   * Diseased cases in all, for `auc` or `sensitivity`.
   *
   * @defaultValue `0`
   */
  n_diseased?: number | null | undefined;
  /**
   * Healthy cases in all, for `auc` or `specificity`.
   *
   * @defaultValue `0`
   */
  n_healthy?: number | null | undefined;
  /**
   * Above 1, a split-plot design: readers and cases are divided as evenly as they can be into
   * this many blocks, and readers read only their own block's cases. At least 1.
   *
   * @defaultValue `1`
   */
  n_blocks?: number | null | undefined;
  /**
   * The score's variance between readers. At least 0 and at most 100.
   *
   * @defaultValue `0.03`
   */
  var_reader?: number | null | undefined;
  /**
   * Its variance for modality by reader: how much readers differ in what they gain. At least 0
   * and at most 100.
   *
   * @defaultValue `0.01`
   */
  var_modality_reader?: number | null | undefined;
  /**
   * Its variance between cases. At least 0 and at most 100.
   *
   * @defaultValue `0.3`
   */
  var_case?: number | null | undefined;
  /**
   * Its variance for modality by case. At least 0 and at most 100.
   *
   * @defaultValue `0.3`
   */
  var_modality_case?: number | null | undefined;
  /**
   * Its variance for reader by case. At least 0 and at most 100.
   *
   * @defaultValue `0.2`
   */
  var_reader_case?: number | null | undefined;
  /**
   * Its remaining variance, of a single read. At least 0.0001 and at most 100.
   *
   * @defaultValue `0.2`
   */
  var_read?: number | null | undefined;
  /**
   * The methods that analyse each study. Unset, orh alone. `orh`: Obuchowski-Rockette with
   * Hillis's degrees of freedom. `or`: Obuchowski-Rockette with the original degrees of freedom.
   * `dbm`: Dorfman-Berbaum-Metz analysis of jackknife pseudo-values, with Hillis's degrees of
   * freedom. `ustat`: Gallas's U-statistics, as in the FDA's iMRMC. `bootstrap`: Resampling of
   * readers, healthy cases and diseased cases. `glmm`: A logistic mixed model, averaged over
   * readers and cases; for the binary endpoints.
   */
  methods?: OneOrMany<MrmcMethod> | null | undefined;
  /**
   * Also tests non-inferiority: that the new modality falls short of the standard by less than
   * this. Above 0 and below 1.
   */
  margin?: number | null | undefined;
  /**
   * The level of the confidence intervals. At 0.95, superiority is tested two-sided at 5% and
   * non-inferiority one-sided at 2.5%. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * The number of bootstrap replicates in each study. At least 100.
   *
   * @defaultValue `2000`
   */
  replicates?: number | null | undefined;
  /**
   * The number of studies to simulate. At least 1.
   *
   * @defaultValue `2000`
   */
  studies?: number | null | undefined;
  /** Return the reads of the study with this number, and analyse nothing. At least 1. */
  study?: number | null | undefined;
  /** The seed of the studies. Unset, one is drawn and reported. */
  seed?: number | null | undefined;
  /**
   * Analyse each study with R's intervals and tests, as `Mrmc` does with `as_r`.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
}

/** The follow-up, and the curves to draw from it. */
export interface SurvfitRequest {
  /** One row for each subject, or for each interval of a subject's follow-up. */
  data: TableLike;
  /**
   * `Surv(time, status) ~ group`, or `~ 1` for one curve. `Surv(start, stop, status)` allows
   * late entry. The status is 0/1, 1/2 or a condition such as `cause == "cancer"`. A factor of
   * causes gives Aalen-Johansen curves.
   */
  formula: string;
  /** Case weights. Rows of weight zero are dropped. A column's name. */
  weights?: string | null | undefined;
  /**
   * Groups rows that are not independent, such as a patient's lesions. Gives robust errors. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * Whether standard errors are robust. Unset, they are with a `cluster` or with weights that
   * are not whole numbers.
   */
  robust?: boolean | null | undefined;
  /**
   * 1 for the Kaplan-Meier curve, 2 for exp(-cumulative hazard). At least 1 and at most 2.
   *
   * @defaultValue `1`
   */
  stype?: number | null | undefined;
  /**
   * 1 for the Nelson-Aalen cumulative hazard, 2 for Fleming and Harrington's correction for
   * ties. At least 1 and at most 2.
   *
   * @defaultValue `1`
   */
  ctype?: number | null | undefined;
  /** Times at which to report survival and the number at risk. */
  times?: OneOrMany<number> | null | undefined;
  /**
   * Further quantiles of survival time: 0.25 is when a quarter have had the event. Above 0 and
   * below 1.
   */
  probs?: OneOrMany<number> | null | undefined;
  /** Reports the mean survival time, restricted to this horizon. Above 0. */
  rmean?: number | null | undefined;
  /**
   * The scale on which a curve's confidence limits are symmetric. `log`: log(S). `log_log`:
   * log(-log(S)). `plain`: S itself. `logit`: The log odds of S. `arcsin`: The arcsine of the
   * square root of S. `none`: No limits.
   *
   * @defaultValue `"log"`
   */
  conf_type?: SurvivalConfType | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * For a status of competing causes: the value that means no event. Unset, it is a factor's
   * first level; causes in text or numbers need it.
   */
  censored?: Label | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The follow-up, and the groups to compare. */
export interface SurvdiffRequest {
  /** One row for each subject. */
  data: TableLike;
  /** `Surv(time, status) ~ group`. Add `+ strata(site)` to compare within sites. */
  formula: string;
  /**
   * Each event is weighted by survival to this power: 0 is the log-rank test, and 1 the
   * Peto-Peto test. At least -10 and at most 10.
   *
   * @defaultValue `0.0`
   */
  rho?: number | null | undefined;
  /**
   * Give R's test, even where it misses its stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The follow-up, the model, and what to report of it. */
export interface CoxphRequest {
  /** One row for each subject, or for each interval of a subject's follow-up. */
  data: TableLike;
  /**
   * `Surv(time, status) ~ predictors`, or `Surv(start, stop, status)` for late entry and
   * predictors that change. It may hold `strata()`, `cluster()`, `offset()`, `tt()`, `pspline()`
   * and `frailty()`.
   */
  formula: string;
  /**
   * How events at one time are treated. `efron`: Efron's approximation. `breslow`: Breslow's
   * approximation. `exact`: The exact partial likelihood, for times that are truly discrete.
   *
   * @defaultValue `"efron"`
   */
  ties?: CoxphTies | null | undefined;
  /** Case weights. Rows of weight zero are dropped. A column's name. */
  weights?: string | null | undefined;
  /**
   * Groups rows that are not independent, such as a patient's lesions. Gives robust errors. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /**
   * Whether standard errors are robust. Unset, they are with a `cluster` or with weights that
   * are not whole numbers.
   */
  robust?: boolean | null | undefined;
  /**
   * How the coefficient of x changes with time in `x + tt(x)`. Needed when the formula has
   * `tt()`. `log`: x log(t). `identity`: x t. `sqrt`: x sqrt(t). `step`: x once t is past a time
   * in `cut`, and 0 until then; a column for each such time.
   */
  tt?: CoxphTt | null | undefined;
  /** For `tt` = step: the times after which the coefficient changes. */
  cut?: OneOrMany<number> | null | undefined;
  /**
   * The scale of time in the test of proportional hazards. `km`: One less the Kaplan-Meier
   * curve. `rank`: The times' ranks. `identity`: Time itself. `log`: Its logarithm.
   *
   * @defaultValue `"km"`
   */
  transform?: CoxphTransform | null | undefined;
  /**
   * Tests proportional hazards for each term; false tests each coefficient.
   *
   * @defaultValue `true`
   */
  terms?: boolean | null | undefined;
  /**
   * Also checks independence, linearity, collinearity, outliers and interactions.
   *
   * @defaultValue `false`
   */
  diagnostics?: boolean | null | undefined;
  /**
   * Returns each row's residuals and influence.
   *
   * @defaultValue `false`
   */
  residuals?: boolean | null | undefined;
  /** Predictors for which to predict survival curves, a curve for each row. */
  newdata?: TableLike | null | undefined;
  /** Times at which to report the predicted curves. */
  times?: OneOrMany<number> | null | undefined;
  /**
   * The scale on which a curve's confidence limits are symmetric. `log`: log(S). `log_log`:
   * log(-log(S)). `plain`: S itself. `logit`: The log odds of S. `arcsin`: The arcsine of the
   * square root of S. `none`: No limits.
   *
   * @defaultValue `"log"`
   */
  conf_type?: SurvivalConfType | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * A smaller model to test this one against, on the same rows. A . stands for the formula, as
   * in ~ . - age.
   */
  reduced?: string | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /**
   * The patients' IDs. They name the predictions for `newdata` and `validation`, and rows of
   * `validation` that share one do not count as independent. A column's name.
   */
  id?: string | null | undefined;
  /** Other patients, with their outcomes, in whom to measure the model's performance. */
  validation?: TableLike | null | undefined;
  /**
   * For `validation`: the time by which risks are predicted. Unset, the median time of the
   * events in `data`.
   */
  horizon?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The matched sets and the model. */
export interface ClogitRequest {
  /** One row for each case and each control. */
  data: TableLike;
  /**
   * `case ~ predictors + strata(set)`, where `set` names the matched sets. It may hold
   * `offset()`.
   */
  formula: string;
  /** The outcome's value for a case. 0/1, true/false and yes/no need none. */
  positive?: Label | null | undefined;
  /**
   * The likelihood of a set with several cases. `exact`: The exact conditional likelihood.
   * `approximate`: R's other name for breslow. `efron`: Efron's approximation, which draws odds
   * ratios towards 1. `breslow`: Breslow's approximation, which does so more.
   *
   * @defaultValue `"exact"`
   */
  method?: ClogitMethod | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * A smaller model to test this one against, on the same rows. A . stands for the formula, as
   * in ~ . - age.
   */
  reduced?: string | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The follow-up and the model. */
export interface SurvregRequest {
  /** One row for each subject. */
  data: TableLike;
  /**
   * `Surv(time, status) ~ predictors`. For an event between two visits, write `Surv(last_free,
   * first_seen, type = "interval2")` and leave an open end empty. It may hold `offset()`,
   * `cluster()`, `pspline()`, and `strata()` for a scale in each stratum.
   */
  formula: string;
  /**
   * The distribution of survival time. `weibull`: Weibull. `exponential`: Exponential: Weibull
   * with a scale of 1. `lognormal`: Log-normal. `loglogistic`: Log-logistic. `gaussian`: Normal,
   * for time itself and not its logarithm. `logistic`: Logistic, for time itself and not its
   * logarithm.
   *
   * @defaultValue `"weibull"`
   */
  dist?: SurvregDist | null | undefined;
  /** Case weights. Rows of weight zero are dropped. A column's name. */
  weights?: string | null | undefined;
  /**
   * Groups rows that are not independent, such as a patient's lesions. Gives robust errors. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /** Whether standard errors are robust. Unset, they are with a `cluster`. */
  robust?: boolean | null | undefined;
  /** Predictors for which to predict survival time. */
  newdata?: TableLike | null | undefined;
  /** The quantiles of survival time to predict. Unset, the median. Above 0 and below 1. */
  probs?: OneOrMany<number> | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * A smaller model to test this one against, on the same rows. A . stands for the formula, as
   * in ~ . - age.
   */
  reduced?: string | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /**
   * The patients' IDs. They name the predictions for `newdata` and `validation`, and rows of
   * `validation` that share one do not count as independent. A column's name.
   */
  id?: string | null | undefined;
  /** Other patients, with their outcomes, in whom to measure the model's performance. */
  validation?: TableLike | null | undefined;
  /**
   * For `validation`: the time by which risks are predicted. Unset, the median time of the
   * events in `data`.
   */
  horizon?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The follow-up, the model, and the curves to predict. */
export interface SurvSplineRequest {
  /** One row for each subject, or for each interval of a subject's follow-up. */
  data: TableLike;
  /**
   * `Surv(time, status) ~ predictors`, `Surv(start, stop, status)` for late entry, or
   * `Surv(last_free, first_seen, type = "interval2")` for events between visits.
   */
  formula: string;
  /**
   * The number of interior knots, at quantiles of the log event times. With 0 the model is
   * Weibull, log-logistic or log-normal. At most 20.
   *
   * @defaultValue `0`
   */
  k?: number | null | undefined;
  /** The interior knots, in log time, in place of `k`. */
  knots?: OneOrMany<number> | null | undefined;
  /**
   * What the spline and the predictors describe. `hazard`: The log cumulative hazard:
   * proportional hazards. `odds`: The log odds of the event: proportional odds. `normal`: The
   * probit of the event.
   *
   * @defaultValue `"hazard"`
   */
  scale?: SurvSplineScale | null | undefined;
  /** Predictors whose effect changes with time, as in `~ arm`. */
  anc?: string | null | undefined;
  /**
   * How many of the spline's terms those predictors act on. With 1 their effects are linear in
   * log time; the most is one more than the interior knots. At least 1 and at most 21.
   *
   * @defaultValue `1`
   */
  anc_df?: number | null | undefined;
  /** Case weights. Rows of weight zero are dropped. A column's name. */
  weights?: string | null | undefined;
  /** Predictors for which to predict curves. Hazard ratios compare each later row with the first. */
  newdata?: TableLike | null | undefined;
  /** The times at which to predict. Unset, 20 equal steps up to the last event. Above 0. */
  times?: OneOrMany<number> | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * A smaller model to test this one against, on the same rows. A . stands for the formula, as
   * in ~ . - age.
   */
  reduced?: string | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * Groups of rows that are not independent, such as patients. Gives cluster-robust errors. A
   * column's name.
   */
  cluster?: string | null | undefined;
  /** Whether standard errors are robust. Unset, they are with a `cluster`. */
  robust?: boolean | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /**
   * The patients' IDs. They name the predictions for `newdata` and `validation`, and rows of
   * `validation` that share one do not count as independent. A column's name.
   */
  id?: string | null | undefined;
  /** Other patients, with their outcomes, in whom to measure the model's performance. */
  validation?: TableLike | null | undefined;
  /**
   * For `validation`: the time by which risks are predicted. Unset, the median time of the
   * events in `data`.
   */
  horizon?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Times to the first of several kinds of event. */
export interface CumincRequest {
  /** One row for each subject. */
  data: TableLike;
  /** The time of the event or of censoring. Default: the column named time. */
  time?: string | null | undefined;
  /** The cause of the event, or the value `censored`. Default: the column named event. */
  event?: string | null | undefined;
  /**
   * The value of `event` that means no event. Unset, it is 0; causes in words need it, and take
   * 0 to say that nobody is censored.
   */
  censored?: Label | null | undefined;
  /** The groups to compare. A column's name. */
  by?: string | null | undefined;
  /** Gray's test compares the groups within these strata. A column's name. */
  strata?: string | null | undefined;
  /**
   * Gray's test weights each event by one less the incidence, to this power. At least -10 and at
   * most 10.
   *
   * @defaultValue `0.0`
   */
  rho?: number | null | undefined;
  /** The times at which to report incidence. Unset, each curve has the times of its own events. */
  times?: OneOrMany<number> | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** The follow-up under competing risks, and the model of one cause. */
export interface CrrRequest {
  /** One row for each subject. */
  data: TableLike;
  /** The model, such as Surv(months, cause) ~ size + sex. */
  formula: string;
  /** The cause to model; all others compete. Unset, it is 1, and causes in words need it. */
  failcode?: Label | null | undefined;
  /**
   * The value that means no event. Unset, it is 0; causes in words need it, and take 0 to say
   * that nobody is censored.
   */
  censored?: Label | null | undefined;
  /** Groups, such as sites, that each have their own pattern of censoring. A column's name. */
  cengroup?: string | null | undefined;
  /** Sampling weights. Rows of weight 0 are dropped. A column's name. */
  weights?: string | null | undefined;
  /** Groups of rows that are not independent, such as patients. A column's name. */
  cluster?: string | null | undefined;
  /** Predictors for which to predict cumulative incidence, a curve for each row. */
  newdata?: TableLike | null | undefined;
  /** Times at which to report the predicted curves. */
  times?: OneOrMany<number> | null | undefined;
  /**
   * A smaller model to test this one against, on the same rows. A . stands for the formula, as
   * in ~ . - age.
   */
  reduced?: string | null | undefined;
  /**
   * Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age
   * = 1".
   */
  contrasts?: OneOrMany<string> | null | undefined;
  /**
   * The level of the confidence intervals. Above 0 and below 1.
   *
   * @defaultValue `0.95`
   */
  conf_level?: number | null | undefined;
  /**
   * Give R's intervals and tests, even where they miss their stated level.
   *
   * @defaultValue `false`
   */
  as_r?: boolean | null | undefined;
  /**
   * Test each term as a whole, so that a factor or a spline has one p-value.
   *
   * @defaultValue `false`
   */
  term_tests?: boolean | null | undefined;
  /**
   * Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs,
   * trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.
   */
  emmeans?: string | null | undefined;
  /**
   * How the contrasts of `emmeans` allow for their number. Unset, it is tukey for all pairs and
   * dunnett against a control. `tukey`: By the studentized range, for all pairs. `dunnett`:
   * Against a control, by the close approximation that R's emmeans calls dunnettx. `holm`:
   * Holm's p-values, with Bonferroni's intervals. `bonferroni`: Bonferroni's. `none`: Each
   * contrast by itself.
   */
  adjust?: MeansAdjustment | null | undefined;
  /** The control of trt.vs.ctrl. Unset, it is the first level. */
  control?: Label | null | undefined;
  /**
   * Return a curve with its band for each numeric predictor.
   *
   * @defaultValue `false`
   */
  effect_curves?: boolean | null | undefined;
  /**
   * A column of subgroups. The model is fitted again in each, and each effect is tested for
   * interaction. A column's name.
   */
  by?: string | null | undefined;
  /**
   * The patients' IDs. They name the predictions for `newdata` and `validation`, and rows of
   * `validation` that share one do not count as independent. A column's name.
   */
  id?: string | null | undefined;
  /** Other patients, with their outcomes, in whom to measure the model's performance. */
  validation?: TableLike | null | undefined;
  /**
   * For `validation`: the time by which risks are predicted. Unset, the median time of the
   * events in `data`.
   */
  horizon?: number | null | undefined;
  /** New columns, each as "name = expression" in the formula language. */
  derive?: OneOrMany<string> | null | undefined;
  /** A condition that rows must meet, such as age >= 50. It may use derived columns. */
  subset?: string | null | undefined;
}

/** Something to know before the numbers are used. */
export interface AnalysisWarning {
  /** A stable name for programs to match: a `WarningCode`, as its word. */
  code: string;
  /** A sentence for people. */
  message: string;
}

/** The column that an argument stood for. */
export interface ColumnUse {
  /** The request field. */
  argument: string;
  /** The column's name. */
  column: string;
}

/** A way in which intervals or tests are not R's, because R's miss their stated level. */
export interface Correction {
  /** What was done, as a sentence for a paper's methods, without its full stop. */
  description: string;
  /** Where the method is published. Empty if it needs no reference. */
  source: string;
  /** Each publication that `source` names, as its authors and year. */
  works: string[];
}

/** What R gives for a row that was corrected. `as_r` puts these figures in the row itself. */
export interface RFigures {
  /** The response field that holds the row; empty for the response's own fields. */
  table: string;
  /** The row's term. */
  term: string;
  /** The row's group. */
  group: string;
  /** The estimate. */
  estimate: number | null;
  /** The test statistic. */
  statistic: number | null;
  /** Degrees of freedom; the numerator's for F. */
  df: number | null;
  /** The denominator's degrees of freedom for F. */
  df2: number | null;
  /** The p-value. */
  p_value: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
}

/**
 * The unit in which a duration, a difference of dates, or a date taken as a number was
 * counted.
 */
export interface TimeUnitUse {
  /** The column, or the part of a formula. */
  term: string;
  /** "seconds", "minutes", "hours", "days" or "weeks". A date counts from the start of 1970. */
  unit: string;
}

/** A grade of a rating scale of words. */
export interface ScaleGrade {
  /** The grade. */
  label: string;
  /** The number that stands for it in a threshold. */
  number: number;
}

/** The two sides of a difference. */
export interface Comparison {
  /** Its name in the result's tables. */
  name: string;
  /** What the other side was subtracted from. */
  first: string;
  /** What was subtracted. */
  second: string;
}

/** The rows that were left out for one reason. */
export interface DroppedRows {
  /** The reason: the code of the warning that says more, such as "missing_values". */
  code: string;
  /** How many. A row is counted under the first reason that it met. */
  n: number;
}

/** One variable within the name of a coefficient or a group. */
export interface NamePart {
  /** The variable, as the formula spells it. */
  variable: string;
  /** Its level, or which column of its basis. Empty for a number. */
  level: string;
}

/** What a coefficient stands for. */
export interface CoefficientMeaning {
  /** Its name in the tables. */
  term: string;
  /** Its category, in a multinomial model. */
  group: string;
  /** What it is for. */
  role: CoefficientRole | null;
  /**
   * The variable whose main effect it is. Empty for an interaction, a basis column, or an effect
   * that changes with time.
   */
  variable: string;
  /** The factor's level. Unset for a number, whose effect is for one unit. */
  level: string | null;
  /** The level that it is compared with. Unset where every level has a coefficient. */
  reference: string | null;
  /** Whether it is a column of a spline, a polynomial or an ordered factor, and so no effect. */
  is_basis: boolean;
  /** Whether it belongs to an interaction. */
  is_interaction: boolean;
  /** Where there is no `variable`: the variables and levels whose product its column is. */
  parts: NamePart[];
}

/** What a model was, for programs that present it. */
export interface FittedModel {
  /** One for each row of the covariance matrix, in its order. */
  coefficients: CoefficientMeaning[];
  /** What the effects are. */
  measure: EffectMeasure | null;
  /** The link function, if the model has one. */
  link: string;
  /** Where the covariance came from. */
  covariance: CovarianceKind | null;
  /** What a robust covariance was clustered by. */
  cluster: string;
  /** How the coefficients' intervals were found. */
  interval: IntervalKind | null;
  /**
   * The n of the BIC, as R has it: events for a Cox model, the sum of the weights for grades,
   * categories and the spline model, and otherwise rows.
   */
  n_observations: number | null;
  /** The parameters that the AIC and BIC count. */
  n_parameters: number;
  /** With `pspline()` or `frailty()`: the effective number, which they then count instead. */
  effective_parameters: number | null;
  /**
   * Whether there is an intercept, or thresholds or a baseline hazard in its place. Without one,
   * the first factor has no reference level.
   */
  has_baseline: boolean;
  /** The outcome's grades, lowest first, or its categories, with the reference first. */
  outcome_levels: string[];
  /** The kind of model, where the request named one. */
  kind: ModelKind | null;
}

/** The logarithm of a column. */
export interface Logarithm {
  /** The column. */
  column: string;
  /** The base. */
  base: number | null;
}

/** The parts of a formula, as labels: a column's name has no backticks. */
export interface FormulaParts {
  /** The left side. */
  outcome: string;
  /** For `Surv()`: the time, or with late entry the time of exit. */
  time: string;
  /** What `cluster()` holds. */
  cluster: string;
  /** Whether it has `strata()`. */
  has_strata: boolean;
  /** Whether it has `tt()`. */
  has_tt: boolean;
  /** Whether it is `Surv(time)`, with no status, so that no time is censored. */
  lacks_status: boolean;
  /** Whether `Surv()` holds the two ends of an interval. `time` is then one of them. */
  has_bounds: boolean;
  /** The whole formula in words, if one of its columns has a label or a unit. */
  description: string;
  /**
   * The same with or without labels, for a legend. Empty if the formula is only a sum of columns
   * that have none.
   */
  in_words: string;
  /** Set if the left side is just the logarithm of a column. */
  logged_outcome: Logarithm | null;
  /** Set if the right side is. */
  logged_predictor: Logarithm | null;
  /** For `Pair()`: its two sides. */
  pair: string[];
}

/** A column that `derive` made, and that the analysis used. */
export interface DerivedColumn {
  /** Its name. */
  column: string;
  /** Its expression, as R prints it. */
  expression: string;
  /** The same in words, such as "age, cut at 40 and 60". */
  description: string;
}

/** The rows that `subset` kept from the analysis. They are not among those `dropped`. */
export interface RowSubset {
  /** The condition, as R prints it. */
  condition: string;
  /** The same in words. */
  description: string;
  /** The rows left out. */
  n_excluded: number;
  /** Those of them for which the condition is missing. */
  n_unknown: number;
}

/** What a reader is to see in place of a name. */
export interface ColumnLabel {
  /**
   * The name of a column. In a result, it may also be a variable of a formula, such as
   * log(size).
   */
  name: string;
  /** Plain text, such as "Tumour size". */
  label: string;
  /** Plain text, such as "mm"; empty if there is none. */
  unit: string;
}

/** A name in a result that is made of variables and their levels, such as "stage=I, sex=F". */
export interface CompoundName {
  /** The name. */
  name: string;
  /** What it is made of. */
  parts: NamePart[];
}

/** What the server did. */
export interface Info {
  /** The method, in words. */
  method: string;
  /** Rows that entered the analysis. */
  n: number;
  /** Rows that could not be used: the sum of `dropped`. */
  n_dropped: number;
  /** Things to know before the numbers are used. */
  warnings: AnalysisWarning[];
  /** The value taken as the positive class or the event. */
  positive: string;
  /** The level that the others were compared with. */
  reference: string;
  /** The level of the confidence intervals. */
  conf_level: number | null;
  /** The seed of any resampling. Send it again for the same answer. */
  seed: number | null;
  /** Whether an iterative fit converged; unset when nothing was iterated. */
  converged: boolean | null;
  /** The columns that the arguments stood for. */
  columns: ColumnUse[];
  /**
   * R code that gives the same numbers from a data frame `data`, or `r_figures` where there are
   * `corrections`; empty where none does.
   */
  r_call: string;
  /** The server's version. */
  version: string;
  /**
   * How the intervals and tests depart from R's. Empty with `as_r`, and where R's hold their
   * level.
   */
  corrections: Correction[];
  /** R's figures for each row that `corrections` changed. */
  r_figures: RFigures[];
  /** The unit of each date and duration that was taken as a number. */
  time_units: TimeUnitUse[];
  /** The RPC that gave this answer. */
  rpc: string;
  /** The scale of the ratings, scores or test results, lowest first, if it is one of words. */
  grades: ScaleGrade[];
  /** For 2 to 42 rows of `newdata`: what sets each apart, such as "arm = B, age = 60". */
  newdata_labels: string[];
  /** The sides of each difference between modalities or between groups' means. */
  comparisons: Comparison[];
  /** The rows that could not be used, for each reason. */
  dropped: DroppedRows[];
  /**
   * Whether the fit failed, so that it has no estimates to report; a warning says why. It is
   * false when only some are missing, as after separation, and when another method gave them.
   */
  failed: boolean;
  /** For a regression model: what it was, and what its coefficients mean. */
  model: FittedModel | null;
  /** The parts of the request's `formula`. */
  formula: FormulaParts | null;
  /** The derived columns, in the order in which they were made. */
  derived: DerivedColumn[];
  /** Set if the request has a `subset`. */
  subset: RowSubset | null;
  /** For each column, and each variable of a formula, that is not to be shown by its name. */
  labels: ColumnLabel[];
  /** The parts of the names of groups, of comparisons within a term, and of `reference`. */
  compound_names: CompoundName[];
}

/** A quantity with its uncertainty. What is not estimable, or does not apply, is unset. */
export interface Estimate {
  /** What is estimated. */
  term: string;
  /** The group that the term belongs to, if any. */
  group: string;
  /** The estimate. */
  estimate: number | null;
  /** Its standard error. */
  std_error: number | null;
  /** The t or z statistic. */
  statistic: number | null;
  /** Degrees of freedom of t; unset for z. */
  df: number | null;
  /** The p-value, two-sided unless the table says otherwise. */
  p_value: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
}

/** The measures of one modality, or their differences between two. */
export interface AccuracyMeasures {
  /** The modality or the comparison. */
  term: string;
  /** The true-positive rate. */
  sensitivity: Estimate | null;
  /** One minus the false-positive rate. */
  specificity: Estimate | null;
  /** The area under the one-point ROC curve: the mean of sensitivity and specificity. */
  auc: Estimate | null;
  /** The likelihood ratio of a positive call. */
  lr_positive: Estimate | null;
  /** The likelihood ratio of a negative call. */
  lr_negative: Estimate | null;
  /** The share of right calls, at `prevalence`. */
  accuracy: Estimate | null;
  /** The positive predictive value, at `prevalence`. */
  ppv: Estimate | null;
  /** The negative predictive value, at `prevalence`. */
  npv: Estimate | null;
}

/** The rows of one modality that entered the model. */
export interface AccuracyCounts {
  /** The modality. */
  modality: string;
  /** All of them: the count for the AUC, the likelihood ratios and accuracy. */
  n: number;
  /** Diseased: the count for sensitivity. */
  n_diseased: number;
  /** Healthy: the count for specificity. */
  n_healthy: number;
  /** Called positive: the count for PPV. */
  n_positive: number;
  /** Called negative: the count for NPV. */
  n_negative: number;
  /** Diseased and called positive. */
  tp: number;
  /** Diseased and called negative. */
  fn: number;
  /** Healthy and called negative. */
  tn: number;
  /** Healthy and called positive. */
  fp: number;
}

/** A matrix with named rows and columns. */
export interface Matrix {
  /** The rows' names. */
  row_names: string[];
  /** The columns' names. */
  column_names: string[];
  /** The cells, row by row. What is not estimable is NaN. */
  values: number[];
}

/** One quantity in one subgroup. What the subgroup's rows cannot give is unset. */
export interface SubgroupEstimate {
  /** The quantity. */
  term: string;
  /** The subgroup: a value of `by`. */
  group: string;
  /** The cases that it rests on. */
  n: number;
  /** For a proportion of those cases, its numerator. */
  count: number | null;
  /** The estimate. */
  estimate: number | null;
  /** Its standard error. */
  std_error: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** For a difference or an effect, the p-value within the subgroup, which shows no interaction. */
  p_value: number | null;
  /**
   * What the quantity belongs to, where there are several: a multinomial outcome's category, an
   * endpoint, or a test.
   */
  category: string;
}

/** The test that a quantity is the same in every subgroup that has an estimate. */
export interface InteractionTest {
  /** The quantity. */
  term: string;
  /** The statistic's or the test's name, such as "t". */
  name: string;
  /** The statistic. */
  statistic: number | null;
  /** Degrees of freedom; the numerator's for F. */
  df: number | null;
  /** The denominator's degrees of freedom for F. */
  df2: number | null;
  /** The p-value. */
  p_value: number | null;
  /**
   * What the quantity belongs to, where there are several: a multinomial outcome's category, an
   * endpoint, or a test.
   */
  category: string;
}

/** The accuracy of each modality, and their differences. */
export interface AccuracyRegressionResponse {
  /** What the server did. */
  info: Info;
  /**
   * The prevalence at which accuracy, PPV and NPV hold. Standard errors take it as known;
   * intervals allow for its uncertainty when it is the sample's.
   */
  prevalence: number | null;
  /** With `id`: the patients whose results were used. */
  n_ids: number | null;
  /** Each modality's measures. */
  modalities: AccuracyMeasures[];
  /** Differences between modalities. P-values are not adjusted for multiple comparisons. */
  differences: AccuracyMeasures[];
  /** The rows behind each modality's measures. */
  counts: AccuracyCounts[];
  /** `modalities` as one table. */
  measures: Estimate[];
  /** `differences` as one table. */
  comparisons: Estimate[];
  /**
   * The correlations of the estimates of sensitivity (se), specificity (sp) and AUC. They
   * reflect shared patients, and do not measure agreement.
   */
  correlation: Matrix | null;
  /** With `adjustment`: each covariate's effect on the probability of a positive call. */
  adjustments: Estimate[];
  /** The standard deviations of the random effects, and of the residual. */
  std_devs: Estimate[];
  /** The groupings by which the robust errors are clustered. */
  clustered_by: string[];
  /** Whether the robust errors come with a t distribution, and not the normal. */
  uses_t: boolean;
  /**
   * With `by`: each modality and each difference, in sensitivity and in specificity (category),
   * in each subgroup.
   */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each of those is the same in all subgroups. */
  interactions: InteractionTest[];
}

/** Agreement between two raters. */
export interface CohenKappaResponse {
  /** What was done. */
  info: Info;
  /** The number of subjects used. */
  n_subjects: number;
  /** Kappa. */
  estimate: number | null;
  /** Landis and Koch's word for it. */
  grade: string;
  /** Fleiss, Cohen and Everitt's standard error. */
  std_error: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** Kappa over its standard error under chance agreement, which is not `std_error`. */
  statistic: number | null;
  /** The two-sided p-value. */
  p_value: number | null;
  /** The share of pairs of ratings that agree, with any weights. */
  observed_agreement: number | null;
  /** The share expected by chance. */
  expected_agreement: number | null;
  /** The first rater's grades in rows, and the second's in columns. */
  counts: Matrix | null;
  /** The first rater and the second, unless the request had `counts`. */
  raters: string[];
}

/** Agreement among several raters. */
export interface FleissKappaResponse {
  /** What was done. */
  info: Info;
  /** The number of subjects used. */
  n_subjects: number;
  /** The number of ratings of each. */
  n_raters: number;
  /** Kappa. */
  estimate: number | null;
  /** Landis and Koch's word for it. */
  grade: string;
  /** Gwet's standard error, for these raters and other subjects. */
  std_error: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** Kappa over its standard error under chance agreement, which is not `std_error`. */
  statistic: number | null;
  /** The two-sided p-value. */
  p_value: number | null;
  /** The share of pairs of ratings that agree, with any weights. */
  observed_agreement: number | null;
  /** The share expected by chance. */
  expected_agreement: number | null;
  /** Kappa for each category against all others, with its test against chance. */
  categories: Estimate[];
}

/** Concordance among several raters. */
export interface KendallWResponse {
  /** What was done. */
  info: Info;
  /** The number of subjects used. */
  n_subjects: number;
  /** The number of ratings of each. */
  n_raters: number;
  /** Kendall's W, from 0 to 1. */
  estimate: number | null;
  /** The chi-squared statistic. */
  statistic: number | null;
  /** Its degrees of freedom. */
  df: number | null;
  /** The p-value. */
  p_value: number | null;
}

/** One intraclass correlation. */
export interface IccForm {
  /** Its name in R's psych package, such as "ICC2k". */
  term: string;
  /** The estimate. */
  estimate: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** Koo and Li's word for the estimate. */
  grade: string;
  /** The F statistic against a correlation of zero. */
  statistic: number | null;
  /** The numerator's degrees of freedom. */
  df: number | null;
  /** The denominator's degrees of freedom. */
  df2: number | null;
  /** The one-sided p-value. */
  p_value: number | null;
  /** Shrout and Fleiss's name, such as "ICC(2,k)". */
  shrout_fleiss: string;
  /** McGraw and Wong's name, such as "ICC(A,k)". */
  mcgraw_wong: string;
}

/** What a form of the intraclass correlation measures. */
export interface IccMeaning {
  /** The form. */
  term: string;
  /** The model of the raters. */
  model: string;
  /** Absolute agreement, or consistency. */
  type: string;
  /** A single rating, or the mean of a subject's ratings. */
  unit: string;
}

/** One line of an analysis of variance. */
export interface AnovaRow {
  /** The source of variation. */
  term: string;
  /** Degrees of freedom. */
  df: number | null;
  /** Sum of squares. */
  sum_sq: number | null;
  /** Mean square. */
  mean_sq: number | null;
  /** The F statistic. */
  statistic: number | null;
  /** The p-value. */
  p_value: number | null;
}

/** The reliability of measurements. */
export interface IccResponse {
  /** What was done. */
  info: Info;
  /** The number of subjects used. */
  n_subjects: number;
  /** The number of ratings of each. */
  n_raters: number;
  /** ICC1, ICC2, ICC3, ICC1k, ICC2k and ICC3k. */
  forms: IccForm[];
  /** Each form in words. */
  meanings: IccMeaning[];
  /** The analysis of variance behind them. */
  anova: AnovaRow[];
  /** The standard deviation of one subject's ratings: the standard error of measurement. */
  within_sd: number | null;
}

/** Agreement between two methods. */
export interface BlandAltmanResponse {
  /** What was done. */
  info: Info;
  /** The number of subjects used. */
  n_subjects: number;
  /** The standard deviation of one difference; for ratios, of its logarithm. */
  sd: number | null;
  /** The bias and the limits, as one table. */
  measures: Estimate[];
  /** The mean difference, tested against 0; or the geometric mean ratio, tested against 1. */
  bias: Estimate | null;
  /** The lower limit of agreement. */
  lower_limit: Estimate | null;
  /** The upper limit of agreement. */
  upper_limit: Estimate | null;
  /**
   * The intercept and slope of the differences regressed on the means: of logarithms for ratios,
   * and of each subject's averages for repeated measurements.
   */
  proportional_bias: Estimate[];
  /**
   * With `points`: each pair's mean, geometric for ratios. Replicates give one point for each
   * subject.
   */
  means: number[];
  /** With `points`: each pair's difference, ratio or percentage. */
  differences: number[];
  /** The first method's name. The second is `info.reference`. */
  first_method: string;
  /** Whether repeated measurements of a subject were allowed for. */
  has_repeats: boolean;
}

/** A term within one error stratum. */
export interface StratumRow {
  /** The term, or "Residuals". */
  term: string;
  /** The stratum: a term of Error(), or "Within". */
  group: string;
  /** The degrees of freedom of the sum of squares. */
  df_sum_sq: number | null;
  /** The sum of squares. */
  sum_sq: number | null;
  /** The mean square. */
  mean_sq: number | null;
  /** The F statistic. */
  statistic: number | null;
  /** Its numerator's degrees of freedom, with any correction. */
  df: number | null;
  /** Its denominator's. */
  df2: number | null;
  /** The p-value. */
  p_value: number | null;
  /** The term's share of its own and the stratum's residual sum of squares. */
  partial_eta_squared: number | null;
  /** Whether the row is the stratum's residuals. */
  is_residual: boolean;
  /**
   * Whether the design is unbalanced so that a later stratum holds the term too, and its main
   * test.
   */
  is_partial: boolean;
}

/** How far a term's contrasts within subjects differ in variance or are correlated. */
export interface Sphericity {
  /** The term. */
  term: string;
  /** Mauchly's W. Unset with fewer degrees of freedom than contrasts. */
  statistic: number | null;
  /** Its p-value. */
  p_value: number | null;
  /** Greenhouse and Geisser's epsilon. */
  gg_epsilon: number | null;
  /** The term's p-value with it. */
  gg_p_value: number | null;
  /** Huynh and Feldt's epsilon, with Lecoutre's correction. Above 1 it counts as 1. */
  hf_epsilon: number | null;
  /** The term's p-value with it. */
  hf_p_value: number | null;
}

/** One sample's values, its box and its Q-Q plot. */
export interface PlottedSample {
  /** The column. */
  term: string;
  /** The group, if any. */
  group: string;
  /** The values, rising. */
  values: number[];
  /** The grades, if the values are positions from 1 on a scale of words. */
  grades: string[];
  /** The median. */
  median: number | null;
  /** The lower quartile, as R's `quantile` defines it. */
  q1: number | null;
  /** The upper quartile. */
  q3: number | null;
  /** The least value within 1.5 interquartile ranges of the box. */
  whisker_low: number | null;
  /** The greatest such value. */
  whisker_high: number | null;
  /** The normal quantile of each value, as R's `qqnorm` gives it. */
  normal_quantiles: number[];
  /** The intercept of the line through the quartiles. */
  qq_intercept: number | null;
  /** Its slope. */
  qq_slope: number | null;
}

/** Every subject's value in one condition. */
export interface PlottedCondition {
  /** The condition, or its column. */
  name: string;
  /** The values. */
  values: number[];
  /** Their median. */
  median: number | null;
}

/** The values behind a comparison, for box, dot, paired and Q-Q plots. */
export interface SamplePoints {
  /** Each group or column that has values. Pairs are one sample, of their differences. */
  samples: PlottedSample[];
  /** What makes the groups; empty if nothing does. */
  by: string;
  /** For pairs and blocks: each condition, with the subjects in the same order. */
  conditions: PlottedCondition[];
  /** What was measured in those; empty if each condition is a column. */
  outcome: string;
  /** Its grades, if the values are positions from 1 on a scale of words. */
  grades: string[];
}

/** An analysis of variance in strata. */
export interface AovResponse {
  /** What the server did. */
  info: Info;
  /** Each stratum's terms in turn, and then its residuals. */
  terms: StratumRow[];
  /** For each term with two or more contrasts within subjects. */
  sphericity: Sphericity[];
  /** The subjects, if all terms of Error() lie within one grouping. */
  n_blocks: number;
  /** Of those, the ones that have every condition. */
  n_complete: number;
  /** The combinations of the variables that change within subjects. */
  conditions: string[];
  /** With `points`: each complete subject's mean in each condition. */
  points: SamplePoints | null;
}

/**
 * The precision of a measurement. With `scale` = ratio, SDs and coefficients are of
 * logarithms.
 */
export interface RepeatabilityResponse {
  /** What was done. */
  info: Info;
  /** The number of subjects used. */
  n_subjects: number;
  /** The number of measurements used. */
  n_measurements: number;
  /** The number of readers; 1 if none is named. */
  n_raters: number;
  /** All the measures below that the design gives, as one table. */
  measures: Estimate[];
  /** The SD of one reader's repeats of one subject. */
  within_sd: Estimate | null;
  /**
   * The root mean square of that SD over the subject's mean, as a fraction. Needs positive
   * values.
   */
  within_cv: Estimate | null;
  /** 1.96 x sqrt(2) x `within_sd`: 95% of differences between two repeats are smaller. */
  repeatability_coefficient: Estimate | null;
  /**
   * The same in percent, from `within_cv`. For ratios, how far the larger may exceed the
   * smaller.
   */
  repeatability_percent: Estimate | null;
  /** The SD of measurements of one subject by different readers, who are taken as a sample. */
  reproducibility_sd: Estimate | null;
  /** The same relative to the subject's mean, as a fraction. */
  reproducibility_cv: Estimate | null;
  /** 1.96 x sqrt(2) x `reproducibility_sd`. */
  reproducibility_coefficient: Estimate | null;
  /** The same in percent. */
  reproducibility_percent: Estimate | null;
  /** The correlation of two measurements of a subject by one reader: the test-retest ICC. */
  intra_rater_icc: Estimate | null;
  /** The correlation of two measurements of a subject by different readers. */
  inter_rater_icc: Estimate | null;
  /**
   * The within-subject SD, the repeatability coefficient and the ICC of each reader with
   * repeats.
   */
  by_rater: Estimate[];
  /** The variances of subjects, readers, their interaction and error. They can be below 0. */
  variances: Estimate[];
  /** With `points`: the mean of each set of repeats, geometric for ratios. */
  means: number[];
  /** With `points`: their SD. With no repeats by one reader, each subject's SD across readers. */
  sds: number[];
}

/** How one method's measurements follow another's. */
export interface MethodComparisonResponse {
  /** What was done. `reference` is the method on the x axis. */
  info: Info;
  /** The number of subjects used. */
  n_subjects: number;
  /** Lin's concordance correlation coefficient, with his standard error. */
  concordance: Estimate | null;
  /** Pearson's correlation: the precision. */
  correlation: number | null;
  /** The concordance over the correlation: the accuracy. */
  bias_correction: number | null;
  /** The intercept and the slope, with jackknife standard errors. */
  deming: Estimate[];
  /** The intercept and the slope. A limit is infinite where the subjects are too few to set it. */
  passing_bablok: Estimate[];
  /** The name of the method on the y axis. */
  test_method: string;
  /** With `points`: the reference method's measurements. */
  x: number[];
  /** With `points`: the other method's. */
  y: number[];
}

/**
 * Agreement among several readers. Each limit is the upper one: the lower is its negative, or
 * for ratios its reciprocal.
 */
export interface LimitsOfAgreementResponse {
  /** What was done. */
  info: Info;
  /** The number of subjects used. */
  n_subjects: number;
  /** The number of readers. */
  n_raters: number;
  /** The two limits, as one table. */
  measures: Estimate[];
  /** How far one measurement may lie from the readers' mean for that subject. */
  with_mean: Estimate | null;
  /** How far two readers' measurements may lie apart. */
  between_raters: Estimate | null;
  /** Each reader's mean difference from the readers' mean, or geometric mean ratio to it. */
  biases: Estimate[];
  /**
   * With `points`: for each measurement, the readers' mean for its subject, geometric for
   * ratios.
   */
  means: number[];
  /** With `points`: its difference from that mean, or ratio to it. */
  differences: number[];
  /** With `points`: its reader's place in `biases`, from 0. */
  raters: number[];
}

/** One chance-corrected measure of agreement. */
export interface AgreementCoefficient {
  /** Its name, such as "Gwet's AC1". */
  term: string;
  /** The estimate. */
  estimate: number | null;
  /** Gwet's standard error, for these raters and other subjects. */
  std_error: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** The share of pairs of ratings that agree, with any weights. */
  observed_agreement: number | null;
  /** The share that this coefficient puts down to chance. */
  expected_agreement: number | null;
}

/** Agreement among several raters, by each coefficient. */
export interface RaterAgreementResponse {
  /** What was done. */
  info: Info;
  /** The number of subjects with a rating. */
  n_subjects: number;
  /** The number of raters; without `rater`, the most ratings of one subject. */
  n_raters: number;
  /** The number of ratings. */
  n_ratings: number;
  /** The coefficients below, as one table. */
  coefficients: AgreementCoefficient[];
  /** Gwet's AC1, or with weights AC2. */
  gwet: AgreementCoefficient | null;
  /** Krippendorff's alpha. */
  krippendorff: AgreementCoefficient | null;
  /** Fleiss's kappa, in which chance follows the pooled ratings. */
  fleiss: AgreementCoefficient | null;
  /** Conger's kappa, in which it follows each rater's own: Cohen's for two. Needs named raters. */
  conger: AgreementCoefficient | null;
  /** The grades of the scale. */
  categories: string[];
}

/** The features of one grade. */
export interface GradeCount {
  /** Koo and Li's word, or "not estimable". */
  term: string;
  /** The number of features. */
  n: number;
}

/** One feature's intraclass correlation. */
export interface FeatureReliability {
  /** The feature. */
  term: string;
  /** The subjects that have all its measurements. */
  n: number;
  /** The estimate. */
  estimate: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** Koo and Li's word for the estimate. */
  grade: string;
}

/** The reliability of many features. */
export interface FeatureIccResponse {
  /** What was done. */
  info: Info;
  /** The number of subjects used. */
  n_subjects: number;
  /** The number of measurements of each. */
  n_raters: number;
  /** Shrout and Fleiss's name for the form, such as "ICC(2,1)". */
  form: string;
  /** The median of the estimates. */
  median: number | null;
  /** The number of features of each grade, best first. */
  grades: GradeCount[];
  /** Each feature, in the order given. The intervals are not simultaneous. */
  features: FeatureReliability[];
  /** The features whose estimate is `cutoff` or more. */
  reliable: string[];
  /** The features whose lower limit is. */
  reliable_by_lower_limit: string[];
}

/** The numbers of one column in one group. */
export interface NumericSummary {
  /** The column. */
  term: string;
  /** The group, if any. */
  group: string;
  /** Values that are not missing. */
  n: number;
  /** Missing values; set by Describe alone. */
  n_missing: number | null;
  /** The mean. */
  mean: number | null;
  /** The standard deviation. */
  sd: number | null;
  /** The median. */
  median: number | null;
  /** The lower quartile, as R's `quantile` defines it. */
  q1: number | null;
  /** The upper quartile. */
  q3: number | null;
  /** The least value. */
  min: number | null;
  /** The greatest value. */
  max: number | null;
}

/** One category of one column in one group. */
export interface CategorySummary {
  /** The column. */
  term: string;
  /** The group, if any. */
  group: string;
  /** The category. */
  level: string;
  /** Rows in the category. */
  count: number;
  /** Their percentage of `n`. */
  percent: number | null;
  /** The group's values that are not missing. */
  n: number;
  /** The group's missing values. */
  n_missing: number;
}

/** One column of dates in one group. Each date is ISO text, and empty if there are no values. */
export interface DateSummary {
  /** The column. */
  term: string;
  /** The group, if any. */
  group: string;
  /** Values that are not missing. */
  n: number;
  /** Missing values. */
  n_missing: number;
  /** The earliest. */
  earliest: string;
  /** The lower quartile. */
  q1: string;
  /** The median. */
  median: string;
  /** The upper quartile. */
  q3: string;
  /** The latest. */
  latest: string;
}

/** The rows of one group. */
export interface GroupSize {
  /** The group. */
  group: string;
  /** How many. */
  n: number;
}

/** A column of the data, as a baseline table shows it. */
export interface BaselineVariable {
  /** The column. */
  term: string;
  /** What is shown. */
  summary: BaselineSummary | null;
  /** For a count, the category. */
  counted: string;
  /** For numbers, the decimals that suit their spread. */
  decimals: number;
}

/** How far the groups differ in one column. */
export interface BaselineComparison {
  /** The column. */
  term: string;
  /** The test. */
  test: BaselineTest | null;
  /** Its p-value, which is not adjusted. */
  p_value: number | null;
  /**
   * The standardised mean difference, first group minus second. It has no sign for categories,
   * and of more than two groups it is the largest in size between any two.
   */
  smd: number | null;
}

/** A baseline table. */
export interface DescribeResponse {
  /** What the server did. */
  info: Info;
  /** Each numeric column in each group. */
  summaries: NumericSummary[];
  /** Each other column's categories in each group. */
  categories: CategorySummary[];
  /** With `by`, each numeric column in all groups together. */
  overall_summaries: NumericSummary[];
  /** With `by`, the categories in all groups together. */
  overall_categories: CategorySummary[];
  /** Each column of dates in each group. */
  dates: DateSummary[];
  /** With `by`, each column of dates in all groups together. */
  overall_dates: DateSummary[];
  /** With `by`, the size of each group. */
  groups: GroupSize[];
  /** How the journal's table shows each of `columns`, in their order. */
  variables: BaselineVariable[];
  /** With `p_values` or `smd`: each column but dates, across the groups that have values. */
  comparisons: BaselineComparison[];
  /** With `points`: the values. */
  points: SamplePoints | null;
}

/** A t-test. */
export interface TTestResponse {
  /** What the server did. */
  info: Info;
  /** The mean, or the difference in means. */
  estimate: number | null;
  /** Its standard error. */
  std_error: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** The t statistic. */
  statistic: number | null;
  /** Degrees of freedom. */
  df: number | null;
  /** The p-value. */
  p_value: number | null;
  /** The first of two independent samples' means. */
  estimate1: number | null;
  /** The second's. */
  estimate2: number | null;
  /** Each sample that entered the test. */
  groups: NumericSummary[];
  /** With `id`, those that were left out for lacking a condition. */
  dropped_ids: string[];
  /** With `points`: the values. */
  points: SamplePoints | null;
}

/** A Wilcoxon test. */
export interface WilcoxTestResponse {
  /** What the server did. */
  info: Info;
  /** With `conf_int`, the pseudomedian or the shift in location. */
  estimate: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** V, the sum of the positive ranks; or W, the pairs in which the first sample is higher. */
  statistic: number | null;
  /** The p-value. */
  p_value: number | null;
  /** Each sample that entered the test. */
  groups: NumericSummary[];
  /** Where the p-value came from. */
  test_method: TestMethod | null;
  /** With `id`, those that were left out for lacking a condition. */
  dropped_ids: string[];
  /** With `points`: the values. */
  points: SamplePoints | null;
}

/** An earlier group or condition against a later one. */
export interface RankComparison {
  /** The two. */
  term: string;
  /** The first minus the second. */
  estimate: number | null;
  /** The test statistic. */
  statistic: number | null;
  /** The two-sided p-value, adjusted by `adjust`. */
  p_value: number | null;
  /** The same before it was adjusted. */
  unadjusted_p_value: number | null;
}

/** A Kruskal-Wallis test. */
export interface KruskalTestResponse {
  /** What the server did. */
  info: Info;
  /** The statistic, corrected for ties. */
  statistic: number | null;
  /** Degrees of freedom. */
  df: number | null;
  /** The p-value. */
  p_value: number | null;
  /** Each sample that entered the test. */
  groups: NumericSummary[];
  /** What divides the groups, as the formula writes it. */
  grouping: string;
  /** With `pairwise`: differences of mean ranks, and Dunn's z. */
  pairwise: RankComparison[];
  /** With `points`: the values. */
  points: SamplePoints | null;
}

/** Friedman's test. */
export interface FriedmanTestResponse {
  /** What the server did. */
  info: Info;
  /** The statistic, corrected for ties. */
  statistic: number | null;
  /** Degrees of freedom. */
  df: number | null;
  /** The p-value. */
  p_value: number | null;
  /** Kendall's W: how far the blocks agree on the order, from 0 to 1. */
  kendall_w: number | null;
  /** Complete blocks. */
  n_blocks: number;
  /** Each condition's mean rank within a block. */
  mean_ranks: Estimate[];
  /** With `pairwise`: median differences, and the signed-rank statistic V. */
  pairwise: RankComparison[];
  /** With `formula`, the blocks that were left out for lacking a condition. */
  dropped_ids: string[];
  /** With `points`: the values. */
  points: SamplePoints | null;
}

/** A one-way analysis of variance. */
export interface OnewayTestResponse {
  /** What the server did. */
  info: Info;
  /** The F statistic. */
  statistic: number | null;
  /** The numerator's degrees of freedom. */
  df: number | null;
  /** The denominator's. */
  df2: number | null;
  /** The p-value. */
  p_value: number | null;
  /** With `var_equal`, the sums of squares. */
  anova: AnovaRow[];
  /** Each sample that entered the test. */
  groups: NumericSummary[];
  /** What divides the groups, as the formula writes it. */
  grouping: string;
  /** With `points`: the values. */
  points: SamplePoints | null;
}

/** Tukey's honest significant differences. */
export interface TukeyHsdResponse {
  /** What the server did. */
  info: Info;
  /**
   * Each later group minus each earlier one, with simultaneous intervals and adjusted p-values.
   * The statistic is t.
   */
  differences: Estimate[];
  /** Each sample that entered the test. */
  groups: NumericSummary[];
  /**
   * For an unbalanced design of several groupings: the means that were compared, each averaged
   * equally over the other groupings.
   */
  marginal_means: Estimate[];
}

/** A Shapiro-Wilk test. */
export interface ShapiroTestResponse {
  /** What the server did. */
  info: Info;
  /** W, which is near 1 for a normal sample. */
  statistic: number | null;
  /** The p-value. */
  p_value: number | null;
  /** With `points`: the values. */
  points: SamplePoints | null;
}

/** A chi-squared test. The measures of association never use Yates's correction. */
export interface ChisqTestResponse {
  /** What the server did. */
  info: Info;
  /** Pearson's statistic. */
  statistic: number | null;
  /** Degrees of freedom. */
  df: number | null;
  /** The p-value. */
  p_value: number | null;
  /** Cramér's V, from 0 to 1. */
  cramers_v: number | null;
  /** The root of chi-squared over n; it has no sign. */
  phi: number | null;
  /** Pearson's contingency coefficient. */
  contingency_coefficient: number | null;
  /** The counts. */
  observed: Matrix | null;
  /** The counts expected under the null hypothesis. */
  expected: Matrix | null;
  /** Standardised residuals, each about standard normal under the null hypothesis. */
  stdres: Matrix | null;
  /** Whether one set of counts was tested against probabilities. */
  is_test_of_fit: boolean;
  /** Whether Yates's continuity correction was made. */
  is_corrected: boolean;
}

/** Fisher's exact test. */
export interface FisherTestResponse {
  /** What the server did. */
  info: Info;
  /**
   * A 2 x 2 table's odds ratio, by conditional maximum likelihood: the odds of the second column
   * in the second row, over those in the first row.
   */
  estimate: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** The p-value. */
  p_value: number | null;
  /** The counts. */
  observed: Matrix | null;
}

/** McNemar's test, or Bowker's test of symmetry for more than two categories. */
export interface McnemarTestResponse {
  /** What the server did. */
  info: Info;
  /** The chi-squared statistic; unset with `exact`. */
  statistic: number | null;
  /** Degrees of freedom. */
  df: number | null;
  /** The p-value. */
  p_value: number | null;
  /** For two categories, the binomial p-value, whatever `exact` is. */
  exact_p_value: number | null;
  /** The proportion positive in `x` minus that in `y`. */
  risk_difference: Estimate | null;
  /** The counts. */
  observed: Matrix | null;
  /** With `id`, those that were left out for lacking a condition. */
  dropped_ids: string[];
}

/** Adjusted p-values. */
export interface PAdjustResponse {
  /** What the server did. */
  info: Info;
  /** The adjusted p-values, in the order given. */
  p: number[];
}

/** Points, and perhaps a fitted curve with pointwise limits. */
export interface Scatter {
  /** What is on the horizontal axis; empty for the fitted mean. */
  x_name: string;
  /** What is on the vertical axis. */
  y_name: string;
  /** Each row's horizontal place. */
  x: number[];
  /** Its vertical place. */
  y: number[];
  /** Values over the range of `x`, evenly spaced, or evenly in their logarithm for `y ~ log(x)`. */
  grid: number[];
  /** The fitted mean at each. */
  fit: number[];
  /** Its lower confidence limit. */
  conf_low: number[];
  /** Its upper confidence limit. */
  conf_high: number[];
  /**
   * The lower limit for a new observation; NaN but for unweighted least squares with the
   * classical covariance.
   */
  pred_low: number[];
  /** And the upper limit. */
  pred_high: number[];
}

/** A correlation and its test. Kendall's tau has no interval. */
export interface CorTestResponse {
  /** What the server did. */
  info: Info;
  /** The correlation. */
  estimate: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /**
   * Pearson: t, or z against a `null_value`. Spearman: S. Kendall: the concordant pairs T if
   * exact, or else z.
   */
  statistic: number | null;
  /** Degrees of freedom. */
  df: number | null;
  /** The p-value. */
  p_value: number | null;
  /**
   * With `points`: the pairs, and for Pearson's correlation the least-squares line of `y` on
   * `x`.
   */
  scatter: Scatter | null;
  /** Where the p-value came from. */
  test_method: TestMethod | null;
}

/** The correlation of two columns, as CorTest gives it. */
export interface CorrelationPair {
  /** The earlier column. */
  group: string;
  /** The later column. */
  term: string;
  /** Rows used. */
  n: number;
  /** The correlation. */
  estimate: number | null;
  /** Lower confidence limit, not adjusted. Kendall's tau has none. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** The test statistic. */
  statistic: number | null;
  /** The two-sided p-value. */
  p_value: number | null;
  /** The p-value after adjustment. */
  p_adjusted: number | null;
}

/** Correlations of every pair. */
export interface CorMatrixResponse {
  /** What the server did. */
  info: Info;
  /** The correlations. */
  correlations: Matrix | null;
  /** Each pair with its test. */
  pairs: CorrelationPair[];
  /** The rows behind each correlation. */
  counts: Matrix | null;
}

/** A test of a hypothesis about several quantities at once. */
export interface HypothesisTest {
  /** The statistic's name, such as "F" or "chi-squared". */
  name: string;
  /** Its value. */
  statistic: number | null;
  /** Degrees of freedom; the numerator's for F. */
  df: number | null;
  /** The denominator's degrees of freedom for F. */
  df2: number | null;
  /** The p-value. */
  p_value: number | null;
}

/** A polychoric correlation. */
export interface PolychoricResponse {
  /** What the server did. */
  info: Info;
  /** The correlation. */
  estimate: number | null;
  /** Its standard error, which takes the thresholds as known unless `ml` is set. */
  std_error: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /**
   * The signed root of the likelihood-ratio statistic against no correlation. It is referred to
   * t, or to the normal with `as_r`.
   */
  statistic: number | null;
  /** The p-value. */
  p_value: number | null;
  /** The likelihood-ratio test of the bivariate normal model; unset for a 2 x 2 table. */
  normality: HypothesisTest | null;
  /** Each column's (group) cuts between grades, with standard errors under `ml`. */
  thresholds: Estimate[];
  /** Whether both columns have two grades. */
  is_tetrachoric: boolean;
}

/** The probability of disease after one result. It is NaN where that result cannot occur. */
export interface PostTestCurve {
  /** "positive" or "negative". */
  result: string;
  /** Probabilities before the test, from 0 to 1. */
  pretest: number[];
  /** The probability after it, for each. */
  probability: number[];
  /** The same from the likelihood ratio's lower confidence limit; NaN without one. */
  conf_low: number[];
  /** And from its upper limit. */
  conf_high: number[];
  /** The likelihood ratio. */
  likelihood_ratio: number | null;
}

/**
 * A binary test's accuracy. Indeterminate results enter `counts` and `with_indeterminate`
 * only.
 */
export interface DiagnosticAccuracyResponse {
  /** What was done. */
  info: Info;
  /** The test's results in rows, and the truth in columns. */
  counts: Matrix | null;
  /** The measures below that apply, as one table. */
  measures: Estimate[];
  /** The share of diseased cases called positive. */
  sensitivity: Estimate | null;
  /** The share of healthy cases called negative. */
  specificity: Estimate | null;
  /** The share of positive calls that are right, at the sample's prevalence. */
  ppv: Estimate | null;
  /** The share of negative calls that are right, at the sample's prevalence. */
  npv: Estimate | null;
  /** The share of all calls that are right. */
  accuracy: Estimate | null;
  /** The share of cases that are diseased. */
  prevalence: Estimate | null;
  /** Sensitivity / (1 - specificity). With `as_r`, its interval is Simel's, on the log scale. */
  lr_positive: Estimate | null;
  /** (1 - sensitivity) / specificity, likewise. */
  lr_negative: Estimate | null;
  /** The diagnostic odds ratio, with Woolf's interval, or a score interval if a cell is empty. */
  odds_ratio: Estimate | null;
  /** With no reference standard: positive percent agreement, as a proportion. */
  ppa: Estimate | null;
  /** With no reference standard: negative percent agreement. */
  npa: Estimate | null;
  /** With no reference standard: the share of cases on which the two agree. */
  overall_agreement: Estimate | null;
  /** With `prevalence`: the predictive values there, with limits from the likelihood ratios'. */
  at_prevalence: Estimate[];
  /** The number of indeterminate results. */
  n_indeterminate: number;
  /** Their share of all results, and the measures when each of them counts as an error. */
  with_indeterminate: Estimate[];
  /** With `curves`: one for each result that has a likelihood ratio. */
  curves: PostTestCurve[];
  /** With `by`: sensitivity and specificity, or the agreements, in each subgroup. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each of those is the same in all subgroups. */
  interactions: InteractionTest[];
}

/** One measure of one test. */
export interface AccuracyMeasure {
  /** The measure. */
  term: string;
  /** The test: its column, its combination of `each`, or both. */
  group: string;
  /** For a proportion, its numerator. */
  count: number | null;
  /** The cases that it rests on. */
  n: number;
  /** The estimate. */
  estimate: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
}

/** One test's two-by-two table. */
export interface TestCalls {
  /** The test. */
  term: string;
  /** For a score: at or beyond this it is positive. Youden's lies midway between two scores. */
  threshold: number | null;
  /** For a score: which side is positive. */
  direction: ScoreDirection | null;
  /** For a scale of words: the first grade that is positive. */
  grade: string;
  /** Diseased cases called positive. */
  tp: number;
  /** Diseased cases called negative. */
  fn: number;
  /** Healthy cases called negative. */
  tn: number;
  /** Healthy cases called positive. */
  fp: number;
  /** Results that are neither, which no measure includes. */
  n_indeterminate: number;
}

/** Several tests' accuracy. Each uses the rows that have its result. */
export interface AccuracyTableResponse {
  /** What was done. */
  info: Info;
  /**
   * The measures of each test (group): sensitivity, specificity, ppv, npv, accuracy, and a
   * score's auc.
   */
  measures: AccuracyMeasure[];
  /** Each test's threshold and counts. */
  calls: TestCalls[];
  /**
   * With `by`: the sensitivity, specificity and any auc of each test (category) in each
   * subgroup.
   */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each of those is the same in all subgroups. */
  interactions: InteractionTest[];
}

/** Probabilities after the test. */
export interface PostTestProbabilityResponse {
  /** What was done. */
  info: Info;
  /** The probability of disease after a positive result. */
  if_positive: number | null;
  /** The probability of disease after a negative result. */
  if_negative: number | null;
  /** The likelihood ratio of a positive result; infinite for a specificity of 1. */
  lr_positive: number | null;
  /** The likelihood ratio of a negative result. */
  lr_negative: number | null;
  /** With `curves`: one for each result that has a likelihood ratio. */
  curves: PostTestCurve[];
  /** With `curves`: one for each of `other_ratios`, the greatest first. */
  other_curves: PostTestCurve[];
}

/**
 * A point on an ROC curve. With a threshold, its limits are exact ones, widened downwards at
 * Youden's point. A point interpolated on the curve has limits only with the bootstrap.
 */
export interface OperatingPoint {
  /** How the point was chosen. */
  term: string;
  /** A score at or beyond this is positive. Unset for an interpolated point. */
  threshold: number | null;
  /** The sensitivity there. */
  sensitivity: number | null;
  /** Its lower confidence limit. */
  sens_low: number | null;
  /** Its upper confidence limit. */
  sens_high: number | null;
  /** The specificity there. */
  specificity: number | null;
  /** Its lower confidence limit. */
  spec_low: number | null;
  /** Its upper confidence limit. */
  spec_high: number | null;
}

/** The least sensitivity or specificity that a threshold had to reach. */
export interface ThresholdTarget {
  /** The operating point. */
  term: string;
  /** "sensitivity" or "specificity". */
  measure: string;
  /** Its least value. */
  least: number;
}

/** A smooth ROC curve. What the scores do not determine is unset. */
export interface FittedCurve {
  /** Its area. */
  auc: Estimate | null;
  /** The distance between the two normal laws, in the diseased cases' standard deviations. */
  a: number | null;
  /** The healthy cases' standard deviation over the diseased cases'. */
  b: number | null;
  /** Sensitivities along it, from 0 to 1. */
  sensitivities: number[];
  /** The specificity at each. */
  specificities: number[];
}

/** An ROC curve. */
export interface RocResponse {
  /** What was done. */
  info: Info;
  /** The number of diseased cases. */
  n_diseased: number;
  /** The number of healthy cases. */
  n_healthy: number;
  /** With `cluster`: the number of patients. */
  n_clusters: number | null;
  /** The areas below that apply, as one table. */
  areas: Estimate[];
  /** The trapezoidal area under the curve. */
  auc: Estimate | null;
  /** The part of it in the range asked for. */
  partial_auc: Estimate | null;
  /** That part rescaled as by McClish, so that chance is 0.5 and perfection 1. */
  partial_auc_corrected: Estimate | null;
  /** Where sensitivity plus specificity is greatest; of several such points, the most sensitive. */
  youden: OperatingPoint | null;
  /**
   * Youden's points. Then, for each value asked for, the curve at that value and the best
   * threshold that reaches it.
   */
  operating_points: OperatingPoint[];
  /** Midpoints between neighbouring scores, from calling every case positive to calling none. */
  thresholds: number[];
  /** The sensitivity at each threshold. */
  sensitivities: number[];
  /** The specificity at each threshold. */
  specificities: number[];
  /** What was asked of the `operating_points` that have a threshold chosen to reach a target. */
  targets: ThresholdTarget[];
  /** With `by`: the area, and any partial area, in each subgroup. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each of those is the same in all subgroups. */
  interactions: InteractionTest[];
  /** With `fit`: the smooth curve. Its area is also the last of `areas`. */
  fitted: FittedCurve | null;
}

/** An empirical ROC curve, from calling every case positive to calling none. */
export interface ComparedCurve {
  /** The score or the group. */
  term: string;
  /** The sensitivity at each threshold. */
  sensitivities: number[];
  /** The specificity at each threshold. */
  specificities: number[];
}

/** The comparison of two areas. */
export interface RocTestResponse {
  /** What was done. */
  info: Info;
  /** Each curve's area, or partial area. */
  areas: Estimate[];
  /** The first area minus the second. */
  estimate: number | null;
  /** Its standard error. */
  std_error: number | null;
  /** Lower confidence limit. The interval is two-sided whatever the alternative. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** The t statistic. With `as_r` it is z, but for DeLong's unpaired test. */
  statistic: number | null;
  /** Degrees of freedom of t. */
  df: number | null;
  /** The p-value. */
  p_value: number | null;
  /**
   * With `margin`: the one-sided test that the difference exceeds minus the margin. The interval
   * is the two-sided one.
   */
  non_inferiority: Estimate | null;
  /** With `curve`: the curves, in the order of `areas`. */
  curves: ComparedCurve[];
  /** With `by`: both areas and their difference in each subgroup. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each of those is the same in all subgroups. */
  interactions: InteractionTest[];
}

/** Cases with similar predictions. */
export interface CalibrationBin {
  /** The lowest prediction. */
  lowest: number | null;
  /** The highest prediction. */
  highest: number | null;
  /** The number of cases. */
  n: number;
  /** The number that are diseased. */
  events: number;
  /** The mean prediction. */
  predicted: number | null;
  /** The share that is diseased. */
  observed: number | null;
  /** Its exact lower confidence limit. */
  conf_low: number | null;
  /** Its exact upper confidence limit. */
  conf_high: number | null;
}

/** The calibration of predicted probabilities. */
export interface CalibrationResponse {
  /** What was done. */
  info: Info;
  /** The measures below, as one table. */
  measures: Estimate[];
  /**
   * Calibration in the large: the logistic intercept when the slope is held at 1. Tested against
   * 0.
   */
  intercept: Estimate | null;
  /** The logistic slope on the logit of the prediction. Tested against 1. */
  slope: Estimate | null;
  /** The intercept that is fitted along with that slope. */
  recalibration_intercept: Estimate | null;
  /** The mean squared difference between truth and prediction. */
  brier: Estimate | null;
  /** One minus its ratio to the Brier score of predicting the prevalence for everyone. */
  scaled_brier: Estimate | null;
  /** Spiegelhalter's test that the Brier score is what perfect calibration would give. */
  spiegelhalter: HypothesisTest | null;
  /** The calibration curve, by groups. */
  curve: CalibrationBin[];
  /** Evenly spaced predictions, from the lowest to the highest. */
  smooth_predicted: number[];
  /**
   * The local linear estimate of the share diseased at each, cut to [0, 1]. NaN where ties leave
   * it undetermined.
   */
  smooth_observed: number[];
}

/**
 * A prediction on the outcome's scale. All is unset for a row with a gap, or one that the fit
 * cannot estimate.
 */
export interface RegressionPrediction {
  /** The mean. */
  estimate: number | null;
  /** Its standard error. */
  std_error: number | null;
  /** Lower confidence limit of the mean. */
  conf_low: number | null;
  /** Upper confidence limit of the mean. */
  conf_high: number | null;
  /** For a linear model with the classical covariance: the lower limit for a new observation. */
  pred_low: number | null;
  /** And the upper limit. */
  pred_high: number | null;
  /** With `id`: the row's. */
  id: string;
  /** With several outcomes: the one that is predicted. All rows of one come before the next's. */
  outcome: string;
}

/** Wald's test that all of a term's coefficients are zero. */
export interface BasisTest {
  /** The term. */
  term: string;
  /** The statistic's name: "F" or "chi-squared". */
  name: string;
  /** Its value. */
  statistic: number | null;
  /** Degrees of freedom; the numerator's for F. */
  df: number | null;
  /** The denominator's degrees of freedom for F. */
  df2: number | null;
  /** The p-value. */
  p_value: number | null;
  /** With several outcomes: the one that was tested. */
  group: string;
}

/**
 * The terms whose coefficients mean nothing singly: splines, polynomials, ordered factors,
 * factors with contrasts from `C()`, and their interactions.
 */
export interface Bases {
  /** The names of those coefficients. */
  columns: string[];
  /** Each of these terms as a whole. */
  tests: BasisTest[];
  /**
   * On the coefficients' scale, with Wald's intervals: each level of such a factor against its
   * first, and a curve's quartiles against its median. Where there are `ratios`, these take the
   * place of the columns there.
   */
  effects: Estimate[];
  /** The numeric columns whose effects are curves, which `effect_curves` returns. */
  curves: string[];
  /** Whether a factor among them has its contrasts from `C()`. */
  has_own_contrasts: boolean;
}

/** The type II test of a term: given all others, but for the interactions that contain it. */
export interface TermTest {
  /** The term. */
  term: string;
  /** The statistic's name: "F" or "chi-squared". */
  name: string;
  /** Its value. */
  statistic: number | null;
  /** Degrees of freedom; the numerator's for F. 0 if the other terms determine this one. */
  df: number | null;
  /** The denominator's degrees of freedom for F. */
  df2: number | null;
  /** The p-value. */
  p_value: number | null;
  /** How it was tested. */
  kind: TermTestKind | null;
}

/** A numeric column that marginal means hold at its mean. */
export interface HeldValue {
  /** The column. */
  variable: string;
  /** Its mean over the rows that were fitted. A date counts from the start of 1970. */
  value: number;
}

/** The two sides of a contrast of marginal means. */
export interface MarginalPair {
  /** Its name in the tables. */
  name: string;
  /** The mean that the other was subtracted from; a ratio's numerator. */
  first: string;
  /** The mean that was subtracted. */
  second: string;
}

/** What marginal means are of. */
export interface MarginalGrid {
  /** The variables whose levels are compared. */
  variables: string[];
  /** Those within whose levels they are compared. */
  within: string[];
  /** The other factors, whose levels count equally. */
  averaged_over: string[];
  /** The numeric columns. */
  held: HeldValue[];
  /** The adjustment that was made within each group, if there are contrasts. */
  adjustment: MeansAdjustment | null;
  /** The contrasts of each group. */
  pairs: MarginalPair[];
  /** For an outcome such as log(dose): what is inside, whose geometric means the responses are. */
  logged: string;
  /** The same in words. */
  description: string;
}

/**
 * How the outcome changes with a numeric column. The lists are in step, and NaN where the
 * model determines nothing. Bands are pointwise.
 */
export interface EffectCurve {
  /** The column. */
  variable: string;
  /** The levels of the factors that it interacts with, and a multinomial model's category. */
  group: string;
  /** Its median, with which the other values are compared. */
  reference: number;
  /** Its values, rising through the fitted range. */
  values: number[];
  /** The effect of each against `reference`. */
  estimate: number[];
  /** Lower confidence limits. */
  conf_low: number[];
  /** Upper confidence limits. */
  conf_high: number[];
  /** Whether the effects are ratios. Otherwise they are differences on the coefficients' scale. */
  is_ratio: boolean;
  /** The marginal mean at each value, on the outcome's scale, if the model has a mean. */
  mean: number[];
  /** Its lower confidence limits. */
  mean_low: number[];
  /** Its upper confidence limits. */
  mean_high: number[];
  /**
   * For an outcome such as log(dose): what is inside, of which these are ratios and geometric
   * means.
   */
  logged: string;
  /** If the values are dates, the unit in which they count from the start of 1970. */
  date_unit: string;
}

/** Rows with similar predictions. */
export interface CalibrationGroup {
  /** Their number. */
  n: number;
  /** Their mean prediction. */
  predicted: number | null;
  /** Their mean outcome, or for survival their Kaplan-Meier risk at the horizon. */
  observed: number | null;
  /** Its lower confidence limit. */
  conf_low: number | null;
  /** Its upper confidence limit. */
  conf_high: number | null;
}

/** An ROC curve, thinned to about 400 points. */
export interface RiskRoc {
  /** The marker, where there are several. */
  term: string;
  /** For survival: the horizon. */
  time: number | null;
  /** One less the specificity, rising. */
  fpr: number[];
  /** The sensitivity at each. */
  tpr: number[];
}

/** True positives less false ones, each weighed by the odds of the threshold, for each patient. */
export interface NetBenefit {
  /** The predicted risk, where there are several. */
  term: string;
  /** The risks at or above which one would treat. */
  thresholds: number[];
  /** The net benefit of doing so. That of treating nobody is 0. */
  model: number[];
  /** The net benefit of treating everybody. */
  treat_all: number[];
}

/** A prediction beside its outcome. */
export interface RowPrediction {
  /** The row's `id`, or without one its number from 1. */
  id: string;
  /** The predicted mean or risk. */
  predicted: number | null;
  /**
   * The outcome. For survival it is 1 for an event by the horizon, and unset if censored by
   * then.
   */
  observed: number | null;
}

/** How well predictions agree with outcomes. A measure that does not suit the outcome is unset. */
export interface Performance {
  /** The measures below as one table. Each term is its field's name. */
  measures: Estimate[];
  /** For events: the area under the ROC curve. For survival: that of events by the horizon. */
  auc: Estimate | null;
  /** For survival: Harrell's C, over all of follow-up. */
  concordance: Estimate | null;
  /** The mean squared difference between the event and its predicted risk. */
  brier: Estimate | null;
  /**
   * For numbers: the share of the outcome's variance that the predictions save. It can be
   * negative.
   */
  r_squared: Estimate | null;
  /** For numbers: the root mean squared error. */
  rmse: Estimate | null;
  /** For numbers: the mean absolute error. */
  mae: Estimate | null;
  /** Calibration in the large: what the predictions, or the log odds of risks, fall short by. */
  calibration_intercept: Estimate | null;
  /** The outcome's slope on the predictions. Under 1, they are too extreme. */
  calibration_slope: Estimate | null;
  /** The rows that were judged. */
  n: number;
  /** Their patients, where a column says which rows go together. */
  patients: number | null;
  /** The rows with the event; for survival, by the horizon. */
  events: number | null;
  /** For survival: the time by which risks are predicted. */
  horizon: number | null;
  /** The calibration curve, by up to ten groups of equal size. */
  calibration: CalibrationGroup[];
  /** Evenly spaced predictions, from the lowest to the highest. */
  smooth_predicted: number[];
  /** The local linear estimate of the outcome at each. NaN where ties leave it undetermined. */
  smooth_observed: number[];
  /** For risks: the ROC curve. */
  roc: RiskRoc | null;
  /** For risks: the decision curve. */
  net_benefit: NetBenefit | null;
  /** Each row's prediction. */
  predictions: RowPrediction[];
}

/** A population-average model. */
export interface GeeResponse {
  /** What the server did. */
  info: Info;
  /** The coefficients, named and ordered as in R. */
  coefficients: Estimate[];
  /**
   * For the logit, log and cloglog links: the exponentiated coefficients, which are odds, risk,
   * rate or hazard ratios.
   */
  ratios: Estimate[];
  /** The exchangeable correlation. */
  correlation: number | null;
  /** The mean squared Pearson residual, weighted by any weights or trials. */
  dispersion: number | null;
  /** The number of clusters. */
  n_clusters: number;
  /** The rows in the largest. */
  largest_cluster: number;
  /** Wald's test of all predictors together. */
  test: HypothesisTest | null;
  /** With `reduced`: Wald's test of this model against it. */
  comparison: HypothesisTest | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, for the links that have `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `newdata`: one for each of its rows. */
  predictions: RegressionPrediction[];
  /** The coefficients' covariance. */
  vcov: Matrix | null;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
  /** With `validation`: the performance in that table. */
  validation: Performance | null;
}

/**
 * One group's ratings. A quantile is the lowest grade at or below which that share of them
 * lies.
 */
export interface GradeSummary {
  /** The group; empty when there is only one. */
  group: string;
  /** Ratings. */
  n: number;
  /** The median. */
  median: string;
  /** When the two middle ratings differ, the higher; `median` is then the lower. */
  median_high: string;
  /** The lower quartile. */
  q1: string;
  /** The upper quartile. */
  q3: string;
  /** The commonest grade; the lowest of them, if several are equally common. */
  mode: string;
  /** Any other grades that are as common, separated by commas. */
  tied_modes: string;
  /** The mean opinion score, also called the visual grading analysis score. */
  mean_score: number | null;
  /** The standard deviation of the scores. */
  sd_score: number | null;
}

/** Ratings, summarised by group. */
export interface OrdinalSummaryResponse {
  /** What the server did. */
  info: Info;
  /** Each group's summary. */
  groups: GradeSummary[];
  /** The ratings of each group (row) in each grade (column). */
  counts: Matrix | null;
  /** The counts as shares of their group. */
  proportions: Matrix | null;
  /** The grades, lowest first. */
  levels: string[];
  /** The number that each grade stands for in `mean_score`. */
  scores: number[];
}

/** The points of a VGC curve, from (0, 0) to (1, 1), to be joined by straight lines. */
export interface VgcCurve {
  /** The observer, if the curve is one observer's. */
  observer: string;
  /**
   * The grade of each point after (0, 0): those in use, highest first. Empty for a mean of
   * curves.
   */
  grades: string[];
  /** The share of the reference condition's ratings at or above the grade. */
  reference: number[];
  /** The share of the compared condition's ratings at or above the grade. */
  compared: number[];
}

/** A visual grading characteristics analysis. */
export interface VgcResponse {
  /** What the server did. */
  info: Info;
  /** The area under the curve, with a two-sided test against 0.5. */
  auc: Estimate | null;
  /**
   * With `margin`: the one-sided test that the area exceeds 0.5 less the margin. The interval is
   * the two-sided one.
   */
  non_inferiority: Estimate | null;
  /** With `observer`: each observer's own area, with an interval over cases. */
  observers: Estimate[];
  /** The curve whose area is `auc`. With `observer` it is the mean height of their curves. */
  curve: VgcCurve | null;
  /** With `observer`: each observer's own curve, in the order of `observers`. */
  observer_curves: VgcCurve[];
  /** Ratings of the reference condition. */
  n_reference: number;
  /** Ratings of the compared condition. */
  n_compared: number;
  /** Cases, when `case` is given. */
  n_cases: number | null;
  /** The compared condition. The other is `info.reference`. */
  compared: string;
}

/** How far a simulation has come. A stream's last message is the result, and has none. */
export interface Progress {
  /** Simulated studies or refits done so far. */
  done: number;
  /** Their number in all. */
  total: number;
}

/** What one column lacked. */
export interface MissingColumn {
  /** The column. */
  term: string;
  /** The rows that lack it. */
  n_missing: number;
  /** Their share of the rows that were analysed. */
  share: number;
  /** How they were filled. */
  method: ImputationMethod | null;
  /** For plain numbers: the mean of those observed. */
  observed_mean: number | null;
  /** And of those imputed, over all imputations. */
  imputed_mean: number | null;
}

/** The rows that lack the same columns. */
export interface MissingPattern {
  /** Those columns. Complete rows have none. */
  columns: string[];
  /** The number of rows. */
  n: number;
}

/** What the gaps and the imputations cost one coefficient. */
export interface MissingInformation {
  /** The coefficient. */
  term: string;
  /** Its category, in a multinomial model. */
  group: string;
  /** The fraction of missing information. */
  fraction: number | null;
  /** The standard deviation of its estimate from one seed to another. */
  monte_carlo_error: number | null;
}

/** The pooled model, and what was missing. */
export interface ImputeResponse {
  /** What the server did. */
  info: Info;
  /** How many imputations are done. The last message has the result instead. */
  progress: Progress | null;
  /** The pooled coefficients, with Barnard and Rubin's degrees of freedom. */
  coefficients: Estimate[];
  /** The exponentiated coefficients, where the model has ratios. */
  ratios: Estimate[];
  /** For clm: the pooled thresholds. */
  thresholds: Estimate[];
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, where the model has ratios. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the pooled Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** The effects from the complete rows alone, as ratios where the model has ratios. */
  complete_cases: Estimate[];
  /** Each column of the model and of `auxiliary`, but for a survival outcome. */
  missing: MissingColumn[];
  /** The 20 commonest patterns of gaps. */
  patterns: MissingPattern[];
  /** For each coefficient. */
  information: MissingInformation[];
  /** The rows that have all of the model's columns. */
  n_complete: number;
  /** The number of imputations. */
  m: number;
  /** The rounds in each. A single incomplete column needs only one. */
  rounds: number;
  /** For a survival outcome: the events. */
  events: number | null;
  /** The pooled covariance of the coefficients. */
  vcov: Matrix | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
}

/** The design found in the reads that were analysed. An algorithm's reads are not counted. */
export interface StudyDesign {
  /** The kind of design. */
  kind: StudyDesignKind | null;
  /** The design in a sentence. */
  description: string;
  /** Modalities. */
  n_modalities: number;
  /** Readers. */
  n_readers: number;
  /** Cases; only those of one state for sensitivity, specificity, PPA and NPA. */
  n_cases: number;
  /** Diseased cases among them. */
  n_diseased: number;
  /** Healthy cases among them. */
  n_healthy: number;
  /** Clusters, when `cluster` is given. */
  n_clusters: number | null;
  /** Blocks of reads that share no case. */
  n_blocks: number;
  /** Reads that would complete the blocks. */
  n_missing_reads: number;
}

/** What one reader read and marked in one modality. */
export interface MarkCounts {
  /** The modality. */
  modality: string;
  /** The reader. */
  reader: string;
  /** Diseased cases. */
  n_diseased: number;
  /** Healthy cases. */
  n_healthy: number;
  /** Lesions. */
  n_lesions: number;
  /** Lesions with a mark at or above `threshold`. */
  n_found: number;
  /** False marks at or above `threshold`. */
  n_false: number;
}

/** Moment estimates of the Obuchowski-Rockette model's variances. They can be negative. */
export interface OrComponents {
  /** Between readers; with one modality or nested readers, it includes `modality_reader`. */
  reader: number | null;
  /** The interaction of modality and reader. */
  modality_reader: number | null;
  /** The variance over cases of one reader's accuracy in one modality. */
  error: number | null;
  /** The covariance over cases for the same reader in different modalities. */
  cov1: number | null;
  /** For different readers in the same modality. */
  cov2: number | null;
  /** For different readers in different modalities. */
  cov3: number | null;
}

/** The points of an ROC curve, from (0, 0) to (1, 1), to be joined by straight lines. */
export interface RocCurve {
  /** The modality. */
  modality: string;
  /** The reader; empty for an average. */
  reader: string;
  /** False-positive rates: 1 - specificity. */
  fpr: number[];
  /** True-positive rates: sensitivity. */
  tpr: number[];
  /** For a reader's empirical curve: the lowest rating called positive at each point. */
  threshold: number[];
  /** For a reader's binormal curve: its intercept on normal-deviate axes. Unset when degenerate. */
  a: number | null;
  /** And its slope. */
  b: number | null;
}

/** The points of an FROC curve, from (0, 0) to where every mark counts, to be joined by lines. */
export interface FrocCurve {
  /** The modality. */
  modality: string;
  /** The reader; empty for an average. */
  reader: string;
  /** False marks per case. */
  false_marks: number[];
  /** The share of lesions that are marked. */
  sensitivity: number[];
  /** For a reader's curve: the lowest rating that counts at each point. */
  threshold: number[];
}

/** The cases that one reader read in one modality. */
export interface CasesRead {
  /** The modality; empty when the table has none. */
  modality: string;
  /** The reader. */
  reader: string;
  /** Zero-based places in `cases`, in rising order. */
  places: number[];
}

/** The results of a free-response study. No p-value is adjusted for multiple comparisons. */
export interface JafrocResponse {
  /** What the server did. `n` counts marks. */
  info: Info;
  /** Who read what. */
  design: StudyDesign | null;
  /** The lesions of those cases. */
  n_lesions: number;
  /** The test that all modalities have the same figure of merit. Unset as in `Mrmc`. */
  test: HypothesisTest | null;
  /** Each modality's figure of merit, averaged over readers. */
  modalities: Estimate[];
  /** Differences between modalities in the figure of merit. */
  differences: Estimate[];
  /**
   * With `margin`: one-sided tests that each difference exceeds minus the margin. The interval
   * is the two-sided one.
   */
  non_inferiority: Estimate[];
  /** The share of lesions that have a mark at or above `threshold`, averaged over readers. */
  lesion_sensitivity: Estimate[];
  /** Its differences between modalities. */
  lesion_sensitivity_differences: Estimate[];
  /** False marks at or above `threshold` per case, healthy or diseased, averaged over readers. */
  false_marks: Estimate[];
  /** Their differences between modalities. */
  false_mark_differences: Estimate[];
  /**
   * For each of `false_mark_rates` (group) in turn: the height of the readers' FROC curves
   * there.
   */
  sensitivity_at_rates: Estimate[];
  /** Its differences between modalities. */
  sensitivity_at_rate_differences: Estimate[];
  /**
   * The figure of merit of each reader (term) in each modality (group), with intervals over
   * cases.
   */
  readers: Estimate[];
  /** Each reader's (group) own differences (term), with intervals over cases. */
  reader_differences: Estimate[];
  /** What each reader read and marked in each modality, in the order of `readers`. */
  counts: MarkCounts[];
  /** The Obuchowski-Rockette variance components of the human readers. Unset with fixed cases. */
  components: OrComponents | null;
  /** For dbm: the analysis of variance of the pseudo-values. */
  anova: AnovaRow[];
  /**
   * Each reader's curve whose area is the figure of merit, in the order of `readers`. On an
   * AFROC curve, `fpr` is the share of healthy cases with a mark, and `tpr` that of lesions.
   */
  reader_curves: RocCurve[];
  /** Each modality's average of those. */
  modality_curves: RocCurve[];
  /** Each reader's FROC curve, in the order of `readers`. */
  reader_froc_curves: FrocCurve[];
  /** Each modality's FROC curve: the readers' mean lesion sensitivity at each false-mark rate. */
  modality_froc_curves: FrocCurve[];
  /** With `cases_read`: the cases, those of one block together. */
  cases: string[];
  /** With `cases_read`: who read which of them. */
  cases_read: CasesRead[];
  /** With `by`: each modality and each difference in each subgroup. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each of those is the same in all subgroups. */
  interactions: InteractionTest[];
}

/** How much one effect varies between the levels of a grouping. */
export interface RandomEffectVariance {
  /** The grouping. */
  group: string;
  /** The effect. */
  term: string;
  /** The grouping's number of levels. */
  levels: number;
  /** The variance. */
  variance: number | null;
  /** Its square root. */
  std_dev: number | null;
}

/** How two effects of a grouping vary together. */
export interface RandomEffectCorrelation {
  /** The grouping. */
  group: string;
  /** One effect. */
  term: string;
  /** The other. */
  term2: string;
  /** Their covariance. */
  covariance: number | null;
  /** Their correlation; unset when either variance is zero. */
  correlation: number | null;
}

/** The likeliest value of one level's random effect. */
export interface ConditionalMode {
  /** The grouping. */
  group: string;
  /** The level. */
  level: string;
  /** The effect. */
  term: string;
  /** The mode. */
  estimate: number | null;
  /** Its conditional standard deviation, with the model's parameters taken as known. */
  std_error: number | null;
}

/** A fitted linear mixed model. */
export interface LmerResponse {
  /** What the server did. */
  info: Info;
  /** The fixed effects, with t tests and intervals on Satterthwaite's degrees of freedom. */
  coefficients: Estimate[];
  /** The spread of each random effect. */
  random_effects: RandomEffectVariance[];
  /** Between the effects of one term. */
  correlations: RandomEffectCorrelation[];
  /** The residual standard deviation. */
  sigma: number | null;
  /** The log-likelihood, restricted under REML. */
  log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** The Bayesian information criterion. */
  bic: number | null;
  /** With `reduced`: the likelihood-ratio test against it, or Wald's F if levels are few. */
  comparison: HypothesisTest | null;
  /** With `newdata`: the mean of each row (term, from 1). */
  predictions: Estimate[];
  /** With `modes`: each level's effects. */
  modes: ConditionalMode[];
  /** Whether a variance is zero or a correlation perfect. */
  singular: boolean;
  /** How often the search evaluated the likelihood. */
  evaluations: number;
  /** The coefficients' covariance. */
  vcov: Matrix | null;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
  /** With `validation`: the performance in that table. */
  validation: Performance | null;
}

/** A fitted generalized linear mixed model. */
export interface GlmerResponse {
  /** What the server did. */
  info: Info;
  /** The fixed effects, with Wald tests and intervals. */
  coefficients: Estimate[];
  /**
   * The exponentiated coefficients: odds, hazard, rate or mean ratios within a level. None for
   * probit.
   */
  ratios: Estimate[];
  /** The spread of each random effect. */
  random_effects: RandomEffectVariance[];
  /** Between the effects of one term. */
  correlations: RandomEffectCorrelation[];
  /**
   * For the gamma family: the squared coefficient of variation within levels, or 1 over the
   * shape.
   */
  dispersion: number | null;
  /**
   * The log-likelihood. For events and counts with `n_agq` above 1 it is measured from the
   * saturated model's, as in lme4.
   */
  log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** The Bayesian information criterion. */
  bic: number | null;
  /** With `reduced`: the likelihood-ratio test against it, or Wald's F if levels are few. */
  comparison: HypothesisTest | null;
  /** With `newdata`: the probability or mean of each row (term, from 1). */
  predictions: Estimate[];
  /** With `modes`: each level's effects. */
  modes: ConditionalMode[];
  /** Whether a variance is zero or a correlation perfect. */
  singular: boolean;
  /** How often the search evaluated the likelihood. */
  evaluations: number;
  /** The coefficients' covariance. */
  vcov: Matrix | null;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, where there are `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
  /** With `validation`: the performance in that table. */
  validation: Performance | null;
}

/** A fitted cumulative link model. */
export interface ClmResponse {
  /** What the server did. */
  info: Info;
  /**
   * The cut points between grades. With `nominal`, their intercepts and each nominal effect,
   * which raises the threshold and so lowers the grade. With `threshold`, the pattern's
   * parameters.
   */
  thresholds: Estimate[];
  /**
   * A positive coefficient means higher grades. Tests are Wald's. Those of `scale` come last, as
   * sca.NAME: logarithms of ratios of the latent spread.
   */
  coefficients: Estimate[];
  /** For the logit link without `scale`: odds ratios of a higher grade. */
  ratios: Estimate[];
  /** The log-likelihood. */
  log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** The Bayesian information criterion. */
  bic: number | null;
  /**
   * With `nominal_test`: for each term, the likelihood-ratio chi-squared against a separate
   * effect at each threshold, or with sparse grades the score test. A small p-value speaks
   * against proportional odds.
   */
  nominal_test: Estimate[];
  /** And for all terms at once, when there are several. */
  nominal_test_all: HypothesisTest | null;
  /**
   * Each `numerator` over `denominator`, with the delta method's standard error and Fieller's
   * interval.
   */
  coefficient_ratios: Estimate[];
  /**
   * When `denominator` is log(), log2() or log10() of a dose: the share of the dose that each
   * numerator saves at equal grades, 1 - exp(-ratio) for log(). A negative share means more
   * dose.
   */
  dose_reductions: Estimate[];
  /** With `reduced`: the likelihood-ratio test against it. */
  comparison: HypothesisTest | null;
  /** With `newdata`: the probability of each grade (term) in each row (group, from 1). */
  predictions: Estimate[];
  /** The covariance of the thresholds and coefficients. */
  vcov: Matrix | null;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, where there are `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
}

/** A fitted cumulative link mixed model. */
export interface ClmmResponse {
  /** What the server did. */
  info: Info;
  /**
   * The cut points between grades. With `nominal`, their intercepts and each nominal effect,
   * which raises the threshold and so lowers the grade. With `threshold`, the pattern's
   * parameters.
   */
  thresholds: Estimate[];
  /**
   * A positive coefficient means higher grades. Tests and intervals are Wald's. Those of `scale`
   * come last, as sca.NAME: logarithms of ratios of the latent spread.
   */
  coefficients: Estimate[];
  /** For the logit link without `scale`: odds ratios of a higher grade. */
  ratios: Estimate[];
  /** The spread of each random effect. */
  random_effects: RandomEffectVariance[];
  /** Between the effects of one term. */
  correlations: RandomEffectCorrelation[];
  /** The log-likelihood. */
  log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** The Bayesian information criterion. */
  bic: number | null;
  /**
   * With `nominal_test`: for each term, the likelihood-ratio chi-squared against a separate
   * effect at each threshold. A small p-value speaks against proportional odds.
   */
  nominal_test: Estimate[];
  /** And for all terms at once, when there are several. */
  nominal_test_all: HypothesisTest | null;
  /**
   * Each `numerator` over `denominator`, with the delta method's standard error and Fieller's
   * interval.
   */
  coefficient_ratios: Estimate[];
  /**
   * When `denominator` is log(), log2() or log10() of a dose: the share of the dose that each
   * numerator saves at equal grades, 1 - exp(-ratio) for log(). A negative share means more
   * dose.
   */
  dose_reductions: Estimate[];
  /** With `reduced`: the likelihood-ratio test against it, or Wald's F if levels are few. */
  comparison: HypothesisTest | null;
  /** With `newdata`: the probability of each grade (term) in each row (group, from 1). */
  predictions: Estimate[];
  /** With `modes`: each level's effects. */
  modes: ConditionalMode[];
  /** Whether a variance is zero or a correlation perfect. */
  singular: boolean;
  /** How often the search evaluated the likelihood. */
  evaluations: number;
  /** The covariance of the thresholds and coefficients. */
  vcov: Matrix | null;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, where there are `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
}

/** A fitted multilevel multinomial model. A random effect is named category~effect. */
export interface MultilevelMultinomResponse {
  /** What the server did. */
  info: Info;
  /** The log odds of each category (group) against the reference, with Wald tests and intervals. */
  coefficients: Estimate[];
  /** The exponentiated coefficients. */
  ratios: Estimate[];
  /** The spread of each random effect. */
  random_effects: RandomEffectVariance[];
  /** Between the effects of one term. */
  correlations: RandomEffectCorrelation[];
  /** The log-likelihood. */
  log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** The Bayesian information criterion. */
  bic: number | null;
  /** With `reduced`: the likelihood-ratio test against it, or Wald's F if levels are few. */
  comparison: HypothesisTest | null;
  /**
   * With `newdata`: the probability of each category (term) in each row (group, from 1).
   * Conditional predictions have no interval.
   */
  predictions: Estimate[];
  /** With `modes`: each level's effects. */
  modes: ConditionalMode[];
  /** Whether a variance is zero or a correlation perfect. */
  singular: boolean;
  /** How often the search evaluated the likelihood. */
  evaluations: number;
  /** The coefficients' covariance. */
  vcov: Matrix | null;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, where there are `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
}

/**
 * A coefficient that the penalty left in the model. It is shrunk, and so no estimate of an
 * effect.
 */
export interface SelectedFeature {
  /** The column. */
  term: string;
  /** Its coefficient. */
  estimate: number | null;
  /** The same for one standard deviation of the column. */
  standardized: number | null;
  /** The odds or hazard ratio for one unit. */
  ratio: number | null;
}

/** The model at one penalty. */
export interface PenaltyStep {
  /** The penalty. */
  penalty: number;
  /** The features whose coefficient is not zero. */
  n_selected: number;
  /** The share of the null deviance that is explained. */
  deviance_ratio: number | null;
  /** The held-out deviance for each row; for a linear model, the mean squared error. */
  cv_deviance: number | null;
  /** Its standard error, from the spread of the folds. */
  cv_std_error: number | null;
}

/** A penalised model. */
export interface GlmnetResponse {
  /** What the server did. */
  info: Info;
  /** The penalty at which the coefficients and predictions are given. */
  penalty: number | null;
  /** The penalty with the least cross-validated deviance. */
  lambda_min: number | null;
  /** The largest whose deviance is within one standard error of that. */
  lambda_1se: number | null;
  /** The design's columns, without the intercept. */
  n_features: number;
  /** Those whose coefficient is not zero. */
  n_selected: number;
  /** The share of the null deviance that the model explains, in the rows that it was fitted to. */
  deviance_ratio: number | null;
  /**
   * Every coefficient, in its column's own unit, named and ordered as in R. Only `estimate` is
   * set.
   */
  coefficients: Estimate[];
  /** Those that are not zero. */
  selected: SelectedFeature[];
  /** Each penalty that was tried, largest first. */
  path: PenaltyStep[];
  /**
   * With `coefficient_paths`: for one standard deviation of each feature that is ever selected
   * (rows), at each step of `path`.
   */
  coefficient_paths: Matrix | null;
  /** With `newdata`: each row's mean, probability, or hazard over that of a row of zeros. */
  predictions: Estimate[];
  /** With `times`: each row's survival, by Breslow's baseline hazard. */
  survival: Matrix | null;
  /** The number of folds; 0 if nothing was cross-validated. */
  n_folds: number;
  /** With `validation`: the performance in that table. */
  validation: Performance | null;
}

/** The power at one size. */
export interface PowerPoint {
  /** The size, counted as in the request: subjects, cases or images. */
  n: number;
  /** The power. */
  power: number | null;
  /** Its Monte Carlo standard error, if it was simulated. */
  power_se: number | null;
  /** If it was simulated: the fits that failed, and count as not rejecting. */
  n_failed: number | null;
}

/** The plan for a test of a correlation. */
export interface PowerCorTestResponse {
  /** What the server did. */
  info: Info;
  /** The request field that was left unset, and found. */
  solved_for: string;
  /** `n_exact`, rounded up to a size that can be tested. */
  n_required: number | null;
  /** The size that was given, or at which the power is exactly as asked. */
  n_exact: number | null;
  /**
   * The true correlation. When solved for, it is above `null_value` unless `alternative` is
   * less.
   */
  r: number | null;
  /** The significance level. */
  sig_level: number | null;
  /** The power at `n_exact`. */
  power: number | null;
  /** The power at `n_required`. */
  power_at_required: number | null;
  /** Power against size, up to twice `n_required`. */
  curve: PowerPoint[];
}

/** The plan for a t-test. */
export interface PowerTTestResponse {
  /** What the server did. */
  info: Info;
  /** The request field that was left unset, and found. */
  solved_for: string;
  /** `n_exact`, rounded up to a size that can be tested. */
  n_required: number | null;
  /** The size that was given, or at which the power is exactly as asked. */
  n_exact: number | null;
  /** The true difference in means. */
  delta: number | null;
  /** The standard deviation. */
  sd: number | null;
  /** The significance level. */
  sig_level: number | null;
  /** The power at `n_exact`. */
  power: number | null;
  /** The power at `n_required`. */
  power_at_required: number | null;
  /** Power against size, up to twice `n_required`. */
  curve: PowerPoint[];
}

/** The plan for a test of two proportions. */
export interface PowerPropTestResponse {
  /** What the server did. */
  info: Info;
  /** The request field that was left unset, and found. */
  solved_for: string;
  /** `n_exact`, rounded up to a size that can be tested. */
  n_required: number | null;
  /** The size that was given, or at which the power is exactly as asked. */
  n_exact: number | null;
  /** The true proportion in the first group. */
  p1: number | null;
  /** The true proportion in the second. */
  p2: number | null;
  /** The significance level. */
  sig_level: number | null;
  /** The power at `n_exact`. */
  power: number | null;
  /** The power at `n_required`. */
  power_at_required: number | null;
  /** Power against size, up to twice `n_required`. */
  curve: PowerPoint[];
}

/** The half-widths of the intervals at one size. */
export interface PrecisionPoint {
  /** Subjects in all. */
  n: number;
  /** For sensitivity. */
  sensitivity: number | null;
  /** For specificity. */
  specificity: number | null;
}

/** The plan for a study of accuracy. */
export interface SampleSizeAccuracyResponse {
  /** What the server did. */
  info: Info;
  /** The request field that was left unset, and found. */
  solved_for: string;
  /** `n_exact`, rounded up. */
  n_required: number | null;
  /** The subjects that were given, or that give exactly this precision. */
  n_exact: number | null;
  /** Subjects in all that give sensitivity this precision. */
  n_for_sensitivity: number | null;
  /** Subjects in all that give specificity this precision. */
  n_for_specificity: number | null;
  /** Diseased subjects expected among `n_required`. */
  n_diseased: number | null;
  /** Healthy subjects expected among `n_required`. */
  n_healthy: number | null;
  /** Half the width of the wider interval. */
  precision: number | null;
  /**
   * The prevalence. When solved for, it is the lowest that will do; for specificity alone, the
   * highest.
   */
  prevalence: number | null;
  /** The level of the interval. */
  conf_level: number | null;
  /** Precision against size, up to twice `n_required`. */
  curve: PrecisionPoint[];
  /**
   * The subjects to enrol: those that give this precision to the exact intervals which
   * `DiagnosticAccuracy` reports by default. The fields above are for the narrower normal
   * interval.
   */
  n_clopper_pearson: number | null;
  /** Half the width of the wider exact interval, with `n_required` subjects. */
  precision_clopper_pearson: number | null;
}

/** A reader study of one size. */
export interface ReaderStudySize {
  /** Readers in all. */
  n_readers: number;
  /** Cases in all. */
  n_cases: number;
  /**
   * Diseased cases among them, in the pilot's proportion; unset without a pilot or with
   * `cluster`.
   */
  n_diseased: number | null;
  /** Reads in all, in both modalities. */
  n_reads: number;
  /** The power. */
  power: number | null;
  /** The power at the upper confidence limit of the pilot's modality-by-reader variance. */
  power_low: number | null;
  /** The power at its lower limit. */
  power_high: number | null;
}

/** The plan for a reader study. With neither count given, the plans are in `sizes`. */
export interface PowerMrmcResponse {
  /** What the server did. */
  info: Info;
  /** The request field that was left unset and found, or "sizes". */
  solved_for: string;
  /** Readers in all. */
  n_readers: number | null;
  /** Cases in all. */
  n_cases: number | null;
  /** The true difference in accuracy. */
  effect: number | null;
  /** The significance level; one-sided with `margin`. */
  sig_level: number | null;
  /**
   * The power with these readers and cases, averaged over a pilot's uncertainty; unset with
   * neither count given.
   */
  power: number | null;
  /**
   * The power at the upper confidence limit of the pilot's modality-by-reader variance. Unset
   * unless that variance came from the pilot.
   */
  power_low: number | null;
  /** The power at its lower limit. */
  power_high: number | null;
  /** The standard error to expect of the difference. */
  std_error: number | null;
  /** The test's denominator degrees of freedom; unset where fixed readers make it chi-squared. */
  df: number | null;
  /**
   * With neither count given: for each number of readers, the fewest cases that reach `power`.
   * Readers for whom no number does are left out.
   */
  sizes: ReaderStudySize[];
  /**
   * The components that were used, for a crossed study of `pilot_cases` cases. A negative
   * `modality_reader` has become 0, and a `cov2` below `cov3` has become `cov3`.
   */
  components: OrComponents | null;
  /** The number of cases to which `components` refer. */
  pilot_cases: number | null;
  /** Who read what in the pilot. */
  pilot: StudyDesign | null;
  /** Power against cases, for `n_readers` or for up to five of the readers in `sizes`. */
  curve: ReaderStudySize[];
  /** With `margin`: the modalities' mean accuracy that was assumed. Unset with `as_r`. */
  accuracy: number | null;
}

/** One step of the reasoning. */
export interface Advice {
  /** What it concerns: scale, repeats, confounders, predictors, check, simpler, design or other. */
  topic: string;
  /** The step, in a sentence. */
  text: string;
}

/**
 * The analysis to run on the same table, with those of `formula`, `family`, `positive`,
 * `columns` and `weights` that are set.
 */
export interface RecommendMethodResponse {
  /** What the server did. */
  info: Info;
  /** The RPC, such as "Clmm". In lower case with underscores, it is the clients' method. */
  rpc: string;
  /** Its `formula`. */
  formula: string;
  /** Its `family`, for a binary outcome. */
  family: string;
  /** Its `positive`, for a binary outcome. */
  positive: string;
  /** The scale that the outcome was taken to have. */
  scale: OutcomeScale | null;
  /** Why this analysis, and what to check. */
  reasons: Advice[];
  /** The model advised, such as "multilevel linear model". */
  model: string;
  /** For an analysis without a formula: its arguments that name columns. */
  columns: ColumnUse[];
  /** Its `weights`, for agreement on grades. */
  weights: string;
}

/** The simulated power. A field that ends in `_se` is a Monte Carlo standard error. */
export interface SimulatePowerResponse {
  /** What the server did. */
  info: Info;
  /** How far the simulation has come. The last message has the result instead. */
  progress: Progress | null;
  /**
   * The share of all studies whose test rejected, in either direction. A fit that failed counts
   * as not rejecting.
   */
  power: number | null;
  /** Its Monte Carlo standard error. */
  power_se: number | null;
  /** The lower limit of Wilson's 95% interval for the power. */
  power_low: number | null;
  /** The upper limit. */
  power_high: number | null;
  /** Studies simulated with `n_images` images. */
  studies: number | null;
  /**
   * Those whose fit gave no test: it did not converge, a variance ran away, the effect was
   * infinite, or the outcome never varied.
   */
  n_failed: number | null;
  /** Fits that estimated a variance as zero. They count like any other. */
  n_singular: number | null;
  /** The share that rejected among the fits that did not fail. */
  power_when_fitted: number | null;
  /** The mean estimate of the effect, among those fits. */
  mean_estimate: number | null;
  /** Its Monte Carlo standard error. */
  mean_estimate_se: number | null;
  /** The share of those fits whose interval, at one minus `sig_level`, held the true effect. */
  coverage: number | null;
  /** Its Monte Carlo standard error. */
  coverage_se: number | null;
  /** The RPC that fits such a study. */
  rpc: string;
  /** Its formula. */
  formula: string;
  /** Power against images. */
  curve: PowerPoint[];
}

/** A candidate term, and how steadily it was selected. */
export interface SelectedTerm {
  /** The term. */
  term: string;
  /** Whether it is in the model that was built from all rows. */
  in_final_model: boolean;
  /** The share of the folds' and replicates' models that have it. */
  share: number | null;
}

/** A model's performance in its own rows and in new patients. Intervals are for the latter. */
export interface ValidateResponse {
  /** What the server did. */
  info: Info;
  /** How far the refits have come. The last message has the result instead. */
  progress: Progress | null;
  /** The estimate for new patients, by `method`. Curves and predictions are of held-out rows. */
  validated: Performance | null;
  /**
   * In the rows that the model was built from. Each interval reaches as far as the validated
   * one.
   */
  apparent: Performance | null;
  /** Each apparent measure (term) less the validated one. */
  optimism: Estimate[];
  /** With the bootstrap: the measures by cross-validation. */
  cross_validated: Estimate[];
  /** With `validation`: the final model's performance in that table. */
  validation: Performance | null;
  /** With `versus`: that model's `validated`. */
  versus_validated: Performance | null;
  /** And its `validation`. */
  versus_validation: Performance | null;
  /**
   * With `versus`: each measure (term) of the model less that of the other, in the group
   * "cross_validation", and with that table in "validation".
   */
  differences: Estimate[];
  /**
   * The final model's coefficients. After a selection or a penalty they have no valid errors, so
   * only `estimate` is set.
   */
  coefficients: Estimate[];
  /** With a selection or a penalty: each term that any model has, the steadiest first. */
  selected: SelectedTerm[];
  /** The terms that a selection could choose from. */
  n_candidates: number;
  /** The number of folds. */
  k: number;
  /** How often they were drawn. */
  repeats: number;
  /** With `impute`: the rows that lacked a predictor. */
  n_imputed: number;
  /**
   * For coxph without strata: the cumulative hazard H at the horizon with every predictor zero.
   * A patient's risk is 1 - exp(-H exp(linear predictor)).
   */
  baseline_hazard: number | null;
}

/** A measure of a marker at a time. What is not estimable is unset. */
export interface TimedEstimate {
  /** The marker, or two of them. */
  term: string;
  /** The time. */
  time: number;
  /** The estimate. */
  estimate: number | null;
  /** Its standard error. */
  std_error: number | null;
  /** For a difference: the two-sided p-value. */
  p_value: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
}

/** The rows' states at a time. */
export interface HorizonCounts {
  /** The time. */
  time: number;
  /** Those with the event by then. */
  cases: number;
  /** Those followed past it. */
  controls: number;
  /** Those censored by then. */
  censored: number;
  /** The Brier score of predicting the Kaplan-Meier risk for everybody. */
  null_brier: number | null;
}

/** Time-dependent accuracy, by marker and then by time. */
export interface TimeRocResponse {
  /** What the server did. */
  info: Info;
  /** The chance that a case by that time has a higher marker than a control. */
  auc: TimedEstimate[];
  /** The Brier score of the `risks`, or else of a Cox model of that marker alone. */
  brier: TimedEstimate[];
  /** Each later marker's AUC less the first's. */
  auc_differences: TimedEstimate[];
  /** And the same for the Brier score. */
  brier_differences: TimedEstimate[];
  /** At each time. */
  counts: HorizonCounts[];
  /** The curve of each row of `auc`. */
  curves: RiskRoc[];
}

/** Decision curves. */
export interface DecisionCurveResponse {
  /** What the server did. */
  info: Info;
  /** One for each risk. */
  curves: NetBenefit[];
  /** The same at the `thresholds`, or at a few usual ones: a row for each. */
  net_benefit: Matrix | null;
  /** The share with the event; for survival, by the horizon. */
  prevalence: number | null;
}

/** A value on one of a nomogram's scales. */
export interface NomogramMark {
  /** The predictor. Empty on a scale of predictions. */
  term: string;
  /** On a scale of risks by some time: that time. */
  time: number | null;
  /** A factor's level. */
  level: string;
  /** Or the number: a predictor's value, a risk or a mean. */
  value: number | null;
  /** Its points, or for a prediction the total that gives it. */
  points: number;
}

/** A nomogram. */
export interface NomogramResponse {
  /** What the server did. */
  info: Info;
  /**
   * Each predictor's points. They rise with the linear predictor, and the widest scale spans
   * 100.
   */
  points: NomogramMark[];
  /** The total points of some round predictions. */
  predictions: NomogramMark[];
  /** The points for one unit of the linear predictor. */
  points_per_unit: number | null;
  /** The greatest possible total. */
  most_points: number | null;
  /** Whether the predictions are risks, and not means. */
  are_risks: boolean;
}

/** What one reader read in one modality. */
export interface ReaderCounts {
  /** The modality. */
  modality: string;
  /** The reader. */
  reader: string;
  /** Diseased cases. */
  n_diseased: number;
  /** Healthy cases. */
  n_healthy: number;
  /** Diseased cases called positive; unset for areas. */
  tp: number | null;
  /** Diseased cases called negative; unset for areas. */
  fn: number | null;
  /** Healthy cases called negative; unset for areas. */
  tn: number | null;
  /** Healthy cases called positive; unset for areas. */
  fp: number | null;
}

/**
 * Unbiased estimates of the Barrett-Clarkson-Kupinski variance components. They can be
 * negative.
 */
export interface UstatComponents {
  /** The modality or difference. */
  term: string;
  /** Healthy cases. */
  healthy: number | null;
  /** Diseased cases. */
  diseased: number | null;
  /** Healthy by diseased cases. */
  healthy_diseased: number | null;
  /** Readers. */
  reader: number | null;
  /** Readers by healthy cases. */
  reader_healthy: number | null;
  /** Readers by diseased cases. */
  reader_diseased: number | null;
  /** Readers by healthy by diseased cases. */
  reader_healthy_diseased: number | null;
}

/** The results of a reader study. */
export interface MrmcResponse {
  /** What the server did. */
  info: Info;
  /** Who read what. */
  design: StudyDesign | null;
  /**
   * The test that all modalities are equally accurate. Unset for one modality, for ustat and the
   * bootstrap, and for three or more modalities that include an algorithm or share some readers
   * only.
   */
  test: HypothesisTest | null;
  /**
   * Each modality's accuracy, averaged over readers. Its interval uses its own reads alone,
   * except in glmm.
   */
  modalities: Estimate[];
  /** Differences between modalities. P-values are not adjusted for multiple comparisons. */
  differences: Estimate[];
  /**
   * With `margin`: one-sided tests that each difference exceeds minus the margin. The interval
   * is the two-sided one.
   */
  non_inferiority: Estimate[];
  /** Each reader (term) in each modality (group), with intervals over cases. */
  readers: Estimate[];
  /** Each reader's (group) own differences (term), with intervals over cases. */
  reader_differences: Estimate[];
  /** What each reader read in each modality, in the order of `readers`. */
  counts: ReaderCounts[];
  /** The Obuchowski-Rockette variance components of the human readers. Unset with fixed cases. */
  components: OrComponents | null;
  /** For dbm: the analysis of variance of the pseudo-values. */
  anova: AnovaRow[];
  /** For ustat with random readers and cases: the components of each modality and difference. */
  ustat_components: UstatComponents[];
  /** For areas: each reader's ROC curve, in the order of `readers`. */
  reader_curves: RocCurve[];
  /** For areas: each modality's ROC curve, the readers' mean sensitivity at each specificity. */
  modality_curves: RocCurve[];
  /** For glmm: the random intercepts, in log odds of a correct read. */
  random_effects: RandomEffectVariance[];
  /** With `cases_read`: the cases of all complete reads, those of one block together. */
  cases: string[];
  /** With `cases_read`: who read which of them. */
  cases_read: CasesRead[];
  /** With `by`: each modality and each difference in each subgroup. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each of those is the same in all subgroups. */
  interactions: InteractionTest[];
}

/** A method that does not cover the study, or whose fit failed. */
export interface UnavailableMethod {
  /** The endpoint. */
  endpoint: MrmcEndpoint | null;
  /** The method. */
  method: MrmcMethod | null;
  /** What `Mrmc` says when asked for it. */
  reason: string;
}

/** One method's estimate of one quantity. The numbers are those of an `Estimate`. */
export interface MethodEstimate {
  /** The endpoint. */
  endpoint: MrmcEndpoint | null;
  /** The modality or difference. */
  term: string;
  /** The method. */
  method: MrmcMethod | null;
  /** The estimate. */
  estimate: number | null;
  /** Its standard error. */
  std_error: number | null;
  /** The t or z statistic. */
  statistic: number | null;
  /** Degrees of freedom of t; unset for z and the bootstrap. */
  df: number | null;
  /** The p-value, two-sided unless the table says otherwise. */
  p_value: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
}

/** One reader's two-by-two table in one modality. */
export interface ReaderCalls {
  /** The modality. */
  modality: string;
  /** The reader. */
  reader: string;
  /** Diseased cases called positive. */
  tp: number;
  /** Diseased cases called negative. */
  fn: number;
  /** Healthy cases called negative. */
  tn: number;
  /** Healthy cases called positive. */
  fp: number;
  /** Sensitivity, or PPA; unset without a diseased case. */
  sensitivity: number | null;
  /** Specificity, or NPA; unset without a healthy case. */
  specificity: number | null;
}

/** One reader's difference between two modalities, in one endpoint. */
export interface ReaderDifference {
  /** The endpoint. */
  endpoint: MrmcEndpoint | null;
  /** The reader. */
  reader: string;
  /** The difference. */
  term: string;
  /** The estimate. */
  estimate: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
  /** The two-sided p-value. */
  p_value: number | null;
}

/** Both endpoints of a binary reader study. No p-value is adjusted for multiple comparisons. */
export interface MrmcBinaryResponse {
  /** What the server did. A warning that holds for some methods or one endpoint names them. */
  info: Info;
  /** Who read the diseased cases. */
  diseased_design: StudyDesign | null;
  /** Who read the healthy cases. */
  healthy_design: StudyDesign | null;
  /** Each modality (term) in each endpoint (group), averaged over readers, by orh. */
  modalities: Estimate[];
  /** Differences between modalities, by orh. */
  differences: Estimate[];
  /**
   * With `margin`: one-sided tests that each difference exceeds minus the margin, by orh. The
   * interval is the two-sided one.
   */
  non_inferiority: Estimate[];
  /** The methods that gave no estimates, and why. Their rows below are there, with numbers unset. */
  unavailable: UnavailableMethod[];
  /** `modalities` by each of the six methods. */
  modalities_by_method: MethodEstimate[];
  /** `differences` by each of the six methods. */
  differences_by_method: MethodEstimate[];
  /** `non_inferiority` by each of the six methods. */
  non_inferiority_by_method: MethodEstimate[];
  /** Each reader's calls in each modality. */
  readers: ReaderCalls[];
  /** Each reader's own differences, with intervals over cases. */
  reader_differences: ReaderDifference[];
  /**
   * With `by`: each modality and each difference, in each endpoint (category) and subgroup, by
   * orh.
   */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each of those is the same in all subgroups. */
  interactions: InteractionTest[];
}

/** The test of one claim. */
export interface ClaimTest {
  /** 1 for the primary claims; the sequence counts on from 2. */
  step: number;
  /** "sensitivity", "specificity", "auc" or "time". */
  endpoint: string;
  /** What is claimed of it. */
  hypothesis: ClaimTestHypothesis | null;
  /** What is estimated: a difference, a ratio of times, or for a goal the candidate's accuracy. */
  term: string;
  /** The value that it must exceed, or for a ratio of times stay below. */
  bound: number | null;
  /** The estimate. */
  estimate: number | null;
  /** Its standard error; unset for a ratio. */
  std_error: number | null;
  /** The t or z statistic. */
  statistic: number | null;
  /** Degrees of freedom of t; unset for z. */
  df: number | null;
  /** The one-sided p-value; unset if the claim was not tested. */
  p_value: number | null;
  /** Lower limit of the two-sided interval. */
  conf_low: number | null;
  /** Its upper limit. */
  conf_high: number | null;
  /** What became of the claim. */
  verdict: ClaimTestVerdict | null;
}

/** The verdicts of a reader trial. */
export interface MrmcTrialResponse {
  /** What the server did. A warning that holds for some endpoints only names them. */
  info: Info;
  /** Who read what, in the two modalities. */
  design: StudyDesign | null;
  /** The modality of which the claims are made. */
  candidate: string;
  /** The modality with which it is compared; empty if there is none. */
  reference: string;
  /** The joint verdict: whether every primary claim was shown. */
  success: boolean | null;
  /** The largest one-sided p-value of the primary claims, which tests them jointly. */
  p_value: number | null;
  /** The primary claims, and then the sequence. */
  claims: ClaimTest[];
  /**
   * Each modality (term) in each endpoint (group) of which a claim is made. Times are geometric
   * means.
   */
  modalities: Estimate[];
}

/** One measure of one reader in one modality. */
export interface ReaderMeasure {
  /** The measure. */
  measure: string;
  /** The modality. */
  modality: string;
  /** The reader. */
  reader: string;
  /** In a representative sample: the calls that were right. */
  count: number | null;
  /** And those that the measure is a share of. */
  n: number | null;
  /** The estimate; unset for the predictive value of a call that the reader never made. */
  estimate: number | null;
  /** Its standard error. */
  std_error: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
}

/** Predictive values and accuracy. The measures are "ppv", "npv" and "accuracy". */
export interface MrmcPredictiveResponse {
  /** What the server did. */
  info: Info;
  /** Who read what. */
  design: StudyDesign | null;
  /** The stated prevalence, or the share of diseased cases in a representative sample. */
  prevalence: number | null;
  /** Each modality (term) in each measure (group), from the readers' mean rates of calls. */
  modalities: Estimate[];
  /** Differences between modalities. P-values are not adjusted for multiple comparisons. */
  differences: Estimate[];
  /** Each reader in each modality and measure, with intervals over cases. */
  readers: ReaderMeasure[];
}

/** Geometric mean reading times, and their ratios. Standard errors are unset. */
export interface MrmcTimeResponse {
  /** What the server did. */
  info: Info;
  /** Who read what. The cases are not divided by their truth. */
  design: StudyDesign | null;
  /** Each modality's geometric mean time. Readers count equally. */
  modalities: Estimate[];
  /** Ratios of those. P-values are two-sided, and not adjusted for multiple comparisons. */
  ratios: Estimate[];
  /** Each reader (term) in each modality (group), with intervals over cases. */
  readers: Estimate[];
  /** Each reader's (group) own ratios (term), with intervals over cases. */
  reader_ratios: Estimate[];
}

/** One claim of a planned trial. */
export interface PlannedClaim {
  /** "sensitivity" or "specificity". */
  endpoint: string;
  /** The two modalities' mean accuracy that was assumed. */
  accuracy: number | null;
  /** The true difference. */
  effect: number | null;
  /** The margin of non-inferiority; unset for superiority. */
  margin: number | null;
  /** The standard error to expect of the difference. */
  std_error: number | null;
  /** The probability that this claim is shown. */
  power: number | null;
}

/** A trial of one size. */
export interface TrialSize {
  /** Diseased cases. */
  n_diseased: number;
  /** Healthy cases. */
  n_healthy: number;
  /** The power for the claim of sensitivity. */
  power_sensitivity: number | null;
  /** For that of specificity. */
  power_specificity: number | null;
  /** For both. */
  power: number | null;
}

/** The size and the power of a trial with co-primary endpoints. */
export interface PowerMrmcTrialResponse {
  /** What the server did. */
  info: Info;
  /** Readers in all. */
  n_readers: number;
  /** Diseased cases in all. */
  n_diseased: number;
  /** Healthy cases in all. */
  n_healthy: number;
  /** The probability that both claims are shown, averaged over a pilot's uncertainty. */
  power: number | null;
  /** Sensitivity, and then specificity. */
  claims: PlannedClaim[];
  /** Power against cases, with these readers and this share of diseased cases. */
  curve: TrialSize[];
}

/** The linear model of one of several outcomes. */
export interface OutcomeFit {
  /** The outcome. */
  outcome: string;
  /** The share of its variance that is explained. */
  r_squared: number | null;
  /** The same, adjusted for the number of coefficients. */
  adj_r_squared: number | null;
  /** The residual standard error. */
  sigma: number | null;
  /** F, for all predictors together. */
  statistic: number | null;
  /** Its numerator's degrees of freedom. */
  df: number | null;
  /** Its denominator's. */
  df2: number | null;
  /** The p-value. */
  p_value: number | null;
}

/** Checks of a model's assumptions. The lists of numbers have one entry for each row used. */
export interface RegressionDiagnostics {
  /**
   * Each coefficient times its column's standard deviation, and for a linear model over the
   * outcome's.
   */
  standardized: Estimate[];
  /** The variance inflation factor of each term, generalized for a term of several columns (df). */
  vif: Estimate[];
  /** The reciprocal of each of those. */
  tolerance: Estimate[];
  /**
   * For each continuous predictor (term), the test of adding a curve in it (group): the
   * Box-Tidwell x log x, or the square if it is not positive.
   */
  linearity: Estimate[];
  /** For a linear model: Koenker's studentized Breusch-Pagan test of constant variance. */
  breusch_pagan: HypothesisTest | null;
  /**
   * For a linear model: the Durbin-Watson test against positive autocorrelation, in the table's
   * row order.
   */
  durbin_watson: HypothesisTest | null;
  /** For a linear model: the Shapiro-Wilk test of the residuals, or Jarque-Bera above 5,000 rows. */
  normality: HypothesisTest | null;
  /** The largest Cook's distance. */
  max_cooks_distance: number | null;
  /** The largest leverage. */
  max_hat: number | null;
  /** The zero-based rows of the table that were used. */
  rows: number[];
  /** The fitted means. */
  fitted: number[];
  /** Outcome less fitted mean for a linear model, and otherwise deviance residuals. */
  residuals: number[];
  /** Standardized residuals, as R's rstandard. */
  std_residuals: number[];
  /** Leverages. */
  hat: number[];
  /** Cook's distances. */
  cooks_distance: number[];
}

/** A partial-regression, or added-variable, plot. */
export interface PartialRegression {
  /** The coefficient. */
  term: string;
  /** Its column's residuals from a regression on the other columns. */
  x: number[];
  /** The outcome's residuals from the same columns. */
  y: number[];
  /** The slope of `y` on `x`, which is the coefficient. */
  slope: number | null;
}

/** The points of a regression's plots. */
export interface RegressionPoints {
  /**
   * The outcome against the predictor, if the model has one numeric column and no offset.
   * Otherwise it is against the fitted mean, and has no curve.
   */
  scatter: Scatter | null;
  /** The standardized residuals in rising order, less those that are undefined. */
  sorted_residuals: number[];
  /** The normal quantile that each is drawn against, as in R's qqnorm. */
  normal_quantiles: number[];
  /** The intercept of the line through the quartiles, as in R's qqline. */
  qq_intercept: number | null;
  /** Its slope. */
  qq_slope: number | null;
  /** For a linear model of up to 24 estimable coefficients besides the intercept: one for each. */
  partial: PartialRegression[];
}

/** A fitted linear model. */
export interface LmResponse {
  /** What the server did. */
  info: Info;
  /** The coefficients, named and ordered as in R. With several outcomes, `group` says which. */
  coefficients: Estimate[];
  /** With several outcomes: the fit of each, in place of the single figures below. */
  outcomes: OutcomeFit[];
  /** The share of variance explained. */
  r_squared: number | null;
  /** The same, adjusted for the number of coefficients. */
  adj_r_squared: number | null;
  /** The residual standard error. */
  sigma: number | null;
  /** The residual degrees of freedom. */
  df_residual: number | null;
  /** The log-likelihood. */
  log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** The Bayesian information criterion. */
  bic: number | null;
  /** The F test of all predictors together, with the chosen covariance. */
  test: HypothesisTest | null;
  /** The sequential analysis of variance. With a robust covariance it has no tests. */
  anova: AnovaRow[];
  /** With `reduced`: the test of this model against it. */
  comparison: HypothesisTest | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `newdata`: one for each of its rows. */
  predictions: RegressionPrediction[];
  /** With `diagnostics`: the checks. */
  diagnostics: RegressionDiagnostics | null;
  /** The coefficients' covariance. */
  vcov: Matrix | null;
  /** With `points`: what the plots show. */
  points: RegressionPoints | null;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
  /** With `validation`: the performance in that table. */
  validation: Performance | null;
}

/** One line of an analysis of deviance. */
export interface DevianceRow {
  /** The term that is added. */
  term: string;
  /** Its degrees of freedom. */
  df: number | null;
  /** The drop in deviance. */
  deviance: number | null;
  /** The degrees of freedom left. */
  df_residual: number | null;
  /** The deviance left. */
  residual_deviance: number | null;
  /** Chi-squared, or F when the dispersion is estimated. */
  statistic: number | null;
  /** The p-value. */
  p_value: number | null;
}

/** A fitted generalized linear model. */
export interface GlmResponse {
  /** What the server did. */
  info: Info;
  /** The coefficients, named and ordered as in R. */
  coefficients: Estimate[];
  /**
   * For the logit, log and cloglog links: the exponentiated coefficients, which are odds, risk,
   * rate or hazard ratios.
   */
  ratios: Estimate[];
  /** The residual deviance. */
  deviance: number | null;
  /** Its degrees of freedom. */
  df_residual: number | null;
  /** The deviance without predictors. */
  null_deviance: number | null;
  /** Its degrees of freedom. */
  df_null: number | null;
  /**
   * The dispersion: 1 for the binomial, the Poisson and an estimated theta, and otherwise
   * Pearson's estimate.
   */
  dispersion: number | null;
  /** For the negative binomial family. Unset if the counts vary no more than Poisson's. */
  theta: number | null;
  /** Its standard error, if it was estimated. */
  theta_std_error: number | null;
  /** The log-likelihood. */
  log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** The Bayesian information criterion. */
  bic: number | null;
  /** Iterations taken. */
  iterations: number;
  /** The test of all predictors together: by deviance, or by Wald with a robust covariance. */
  test: HypothesisTest | null;
  /** With `anova`: the sequential analysis of deviance. With a robust covariance it has no tests. */
  anova: DevianceRow[];
  /** With `reduced`: the test of this model against it. */
  comparison: HypothesisTest | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, for the links that have `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `newdata`: one for each of its rows. */
  predictions: RegressionPrediction[];
  /** With `diagnostics`: the checks. */
  diagnostics: RegressionDiagnostics | null;
  /** The coefficients' covariance. */
  vcov: Matrix | null;
  /** With `points`: what the plots show. */
  points: RegressionPoints | null;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
  /** With `validation`: the performance in that table. */
  validation: Performance | null;
  /**
   * For an outcome of events without `weights`: the area under the ROC curve of the fitted rows.
   * It flatters the model, which its lower limit allows for; `Validate` corrects it.
   */
  auc: Estimate | null;
}

/** A fitted multinomial logistic model. */
export interface MultinomResponse {
  /** What the server did. */
  info: Info;
  /** The log odds of each category (group) against the reference, with Wald intervals. */
  coefficients: Estimate[];
  /** The exponentiated coefficients. */
  ratios: Estimate[];
  /** The residual deviance. */
  deviance: number | null;
  /** The log-likelihood. */
  log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** The Bayesian information criterion. */
  bic: number | null;
  /** The likelihood-ratio test of all predictors together. */
  test: HypothesisTest | null;
  /** With `reduced`: the test of this model against it. */
  comparison: HypothesisTest | null;
  /** With `newdata`: each row's probability of each category. */
  predictions: Matrix | null;
  /** The coefficients' covariance. */
  vcov: Matrix | null;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, where there are `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
}

/** The test of one term against all outcomes. */
export interface ManovaTerm {
  /** The term. */
  term: string;
  /** The multivariate statistic. */
  estimate: number | null;
  /** Its approximate F. */
  statistic: number | null;
  /** The numerator's degrees of freedom. */
  df: number | null;
  /** The denominator's. */
  df2: number | null;
  /** The p-value. */
  p_value: number | null;
}

/** A multivariate analysis of variance. */
export interface ManovaResponse {
  /** What the server did. */
  info: Info;
  /** The sequential test of each term. */
  terms: ManovaTerm[];
  /** The coefficients of each outcome (group). */
  coefficients: Estimate[];
  /** The residual degrees of freedom. */
  df_residual: number | null;
}

/** The Box-Cox transformation. */
export interface BoxCoxResponse {
  /** What the server did. */
  info: Info;
  /** The maximum-likelihood power; 0 is the logarithm. */
  power: number | null;
  /** Its lower profile limit; unset if below `min`. */
  conf_low: number | null;
  /** Its upper profile limit; unset if above `max`. */
  conf_high: number | null;
  /** The likelihood-ratio test of the logarithm. */
  log_test: HypothesisTest | null;
  /** The likelihood-ratio test of no transformation. */
  identity_test: HypothesisTest | null;
  /** Powers from `min` to `max`. */
  powers: number[];
  /** The profile log-likelihood at each, less its maximum. */
  profile: number[];
}

/** One effect, alone and in the joint model. */
export interface UnivariableRow {
  /** The predictor. */
  term: string;
  /** The factor's level, the two values of a curve that are compared, or an interaction's column. */
  level: string;
  /** Whether this is the level that the others are compared with. It has no estimates. */
  is_reference: boolean;
  /** Rows at this level, or in all for a numeric predictor, when fitted alone. */
  n: number;
  /** Events among them. */
  n_events: number | null;
  /** The effect alone; unset for an interaction. */
  estimate: number | null;
  /** Its lower confidence limit. */
  conf_low: number | null;
  /** Its upper confidence limit. */
  conf_high: number | null;
  /** Its p-value. */
  p_value: number | null;
  /** The effect in the joint model. */
  adj_estimate: number | null;
  /** Its lower confidence limit. */
  adj_conf_low: number | null;
  /** Its upper confidence limit. */
  adj_conf_high: number | null;
  /** Its p-value. */
  adj_p_value: number | null;
}

/** Effects alone and together. */
export interface UnivariableTableResponse {
  /** What the server did. */
  info: Info;
  /** What the estimates are: "difference", "odds ratio" or "hazard ratio". */
  measure: string;
  /** One for each numeric predictor and for each level of a factor. */
  rows: UnivariableRow[];
  /** Splines, polynomials and ordered factors of the joint model, if there are any. */
  bases: Bases | null;
}

/** One measure of prediction. */
export interface ValidationMeasure {
  /** rmse, mae and r_squared, or for events brier and auc; and mean_deviance. */
  term: string;
  /** Over all held-out rows. The AUC compares only rows of the same fold. */
  estimate: number | null;
  /** For the model fitted to all rows, on those same rows. */
  apparent: number | null;
}

/** How well the model predicts. */
export interface CrossValidateResponse {
  /** What the server did. */
  info: Info;
  /** Each measure on held-out rows, beside its value on the fitted rows. */
  measures: ValidationMeasure[];
  /** Each measure (term) in each fold (group). */
  folds: Estimate[];
  /** With `predictions`: the zero-based rows of the table that were used. */
  rows: number[];
  /** And each one's zero-based fold. */
  row_folds: number[];
  /** And its predicted mean when held out. */
  row_predictions: number[];
  /** The link function that was used. */
  link: string;
}

/** The plan for a test of one AUC or two. */
export interface PowerRocTestResponse {
  /** What the server did. */
  info: Info;
  /** What was left unset, and found: n_diseased, auc, power or sig_level. */
  solved_for: string;
  /** The diseased cases to enrol. */
  n_diseased: number;
  /** The healthy cases to enrol. */
  n_healthy: number;
  /** The true AUC. */
  auc: number | null;
  /** That of the other test. */
  auc2: number | null;
  /** The significance level. */
  sig_level: number | null;
  /** The power that was asked for, or that the given sizes have. */
  power: number | null;
  /** The power with `n_diseased` and `n_healthy`. */
  power_at_required: number | null;
  /** The diseased cases that were given, or that the normal approximation asks for, as in pROC. */
  n_diseased_exact: number | null;
  /** The healthy cases that go with them. */
  n_healthy_exact: number | null;
  /** Power against the number of diseased cases, up to twice `n_diseased`. */
  curve: PowerPoint[];
}

/** How often one method's test rejected. */
export interface MrmcRejections {
  /** The endpoint. */
  endpoint: MrmcEndpoint | null;
  /** The method. */
  method: MrmcMethod | null;
  /** The test. */
  test: MrmcRejectionsTest | null;
  /** The level that its p-value must not exceed. */
  alpha: number | null;
  /** What `rate` is. */
  measure: MrmcRejectionsMeasure | null;
  /** The share of all studies in which it rejected. */
  rate: number | null;
  /** Its Monte Carlo standard error. */
  rate_se: number | null;
  /** Studies in which the method gave no p-value. They count as not rejecting. */
  n_failed: number;
}

/** How well one method estimated one quantity. */
export interface MrmcCoverage {
  /** The endpoint. */
  endpoint: MrmcEndpoint | null;
  /** The method. */
  method: MrmcMethod | null;
  /** The modality or difference. */
  term: string;
  /** The share of intervals that held the true value. */
  coverage: number | null;
  /** Its Monte Carlo standard error. */
  coverage_se: number | null;
  /** The share of intervals that lay wholly above the true value. */
  too_high: number | null;
  /** The mean estimate less the true value, over the studies that gave an estimate. */
  bias: number | null;
  /** Its Monte Carlo standard error. */
  bias_se: number | null;
  /** The intervals' mean width. */
  width: number | null;
  /** Its Monte Carlo standard error. */
  width_se: number | null;
  /** Studies in which the method gave no interval. Coverage and width leave them out. */
  n_failed: number;
}

/** One reader's rating of one case in one modality. */
export interface SimulatedRead {
  /** "new" or "standard". */
  modality: string;
  /** The reader, from 1. */
  reader: number;
  /** The case, from 1. */
  case: number;
  /** 1 for a diseased case, and 0 for a healthy one. */
  truth: number;
  /** The score; for binary calls, 1 for positive and 0 for negative. */
  rating: number | null;
}

/** An accuracy or a difference in the population of readers and cases. */
export interface MrmcTrueValue {
  /** The endpoint. */
  endpoint: MrmcEndpoint | null;
  /** The modality or difference. */
  term: string;
  /** The true value. */
  value: number | null;
  /** The standard deviation, over studies, of its estimate when readers count equally. */
  std_error: number | null;
}

/**
 * The Obuchowski-Rockette model's variances, on the endpoint's scale and averaged over
 * modalities.
 */
export interface MrmcTrueComponents {
  /** The endpoint. */
  endpoint: MrmcEndpoint | null;
  /** Between readers. */
  reader: number | null;
  /** The interaction of modality and reader. */
  modality_reader: number | null;
  /** The variance over cases of one reader's accuracy in one modality. */
  error: number | null;
  /** The covariance over cases for the same reader in different modalities. */
  cov1: number | null;
  /** For different readers in the same modality; a pair from different blocks counts as zero. */
  cov2: number | null;
  /** Likewise for different readers in different modalities. */
  cov3: number | null;
}

/**
 * How the methods fared, or one study. A field that ends in `_se` is a Monte Carlo standard
 * error.
 */
export interface SimulateMrmcResponse {
  /** What the server did. */
  info: Info;
  /** How far the simulation has come. The last message has the result instead. */
  progress: Progress | null;
  /** Each method's power or type I error. */
  tests: MrmcRejections[];
  /** Each method's intervals for the difference, new minus standard. */
  differences: MrmcCoverage[];
  /** Each method's intervals for each modality's accuracy. */
  modalities: MrmcCoverage[];
  /** With `study`: a table for `Mrmc`. */
  reads: SimulatedRead[];
  /** With `study`: the `seed` with which `Mrmc` repeats that study's bootstrap. */
  bootstrap_seed: number | null;
  /** The population's accuracies and their difference, which are exact. */
  true_values: MrmcTrueValue[];
  /** The exact values of what `Mrmc` estimates as `components`, for this design and these cases. */
  components: MrmcTrueComponents[];
}

/** A step function. The lists have an entry for each time at which follow-up ends for some row. */
export interface SurvivalCurve {
  /** The group, or the row of `newdata`; empty when there is only one. */
  group: string;
  /** The rows behind the curve. */
  n: number;
  /** The number of events, weighted. */
  events: number | null;
  /** The median survival time; unset where the curve or a limit does not reach one half. */
  median: Estimate | null;
  /** The times. */
  time: number[];
  /** The number at risk just before each time. */
  n_risk: number[];
  /** The number of events at it. */
  n_event: number[];
  /** The number censored at it. */
  n_censor: number[];
  /** The probability of surviving beyond it. */
  surv: number[];
  /** The standard error of `surv`. */
  std_error: number[];
  /** Its lower confidence limit. */
  conf_low: number[];
  /** Its upper confidence limit. */
  conf_high: number[];
  /** The cumulative hazard. */
  cumhaz: number[];
  /** The standard error of `cumhaz`. */
  std_chaz: number[];
  /** With late entry: the further times, at which rows enter and none leaves. */
  entry_time: number[];
  /** The number at risk just before each of those. */
  entry_n_risk: number[];
}

/** One curve in brief. */
export interface SurvivalSummary {
  /** The curve's group. */
  group: string;
  /** Its rows. */
  n: number;
  /** Its events, weighted. */
  events: number | null;
  /** The median survival time; unset when it is not reached. */
  median: number | null;
  /** The median's lower confidence limit. */
  conf_low: number | null;
  /** Its upper confidence limit. */
  conf_high: number | null;
}

/** A curve's value at one time. It is unset beyond the end of follow-up. */
export interface CurvePoint {
  /** The curve's group. */
  group: string;
  /** The cause, among competing ones. */
  event: string;
  /** The time. */
  time: number | null;
  /** The number at risk at that time. */
  n_risk: number | null;
  /** The number of events since the time before, up to and including this one. */
  n_event: number | null;
  /** The curve's value. */
  estimate: number | null;
  /** Its standard error. */
  std_error: number | null;
  /** Lower confidence limit. */
  conf_low: number | null;
  /** Upper confidence limit. */
  conf_high: number | null;
}

/** One cause's cumulative incidence in one group. It is NaN beyond the end of follow-up. */
export interface IncidenceCurve {
  /** The cause. */
  event: string;
  /** The group; empty without `by`. */
  group: string;
  /** The times. */
  time: number[];
  /** The probability of this event by each time. */
  incidence: number[];
  /** Its variance; in `Cuminc`, Aalen's estimate. */
  variance: number[];
  /** Lower confidence limit: on the log(-log) scale, or in `Survfit` on that of `conf_type`. */
  conf_low: number[];
  /** Upper confidence limit. */
  conf_high: number[];
}

/** The test that all curves are the same. */
export interface CurveComparison {
  /** Chi-squared. */
  statistic: number | null;
  /** Its degrees of freedom. */
  df: number | null;
  /** The p-value. */
  p_value: number | null;
  /** Whether a group expects fewer than five events, so that the p-value is approximate. */
  has_few_events: boolean;
}

/** Survival curves and their summaries. */
export interface SurvfitResponse {
  /** A curve for each group. With competing causes, it is that of being free of them all. */
  curves: SurvivalCurve[];
  /** Each curve's size and median. */
  summary: SurvivalSummary[];
  /** Survival at `times`. */
  at_times: CurvePoint[];
  /** With competing causes: each one's Aalen-Johansen curve, by group and then by cause. */
  incidence: IncidenceCurve[];
  /** Their values at `times`, or else at the end of each group's follow-up. */
  incidence_at_times: CurvePoint[];
  /** With competing causes: the status that was taken as no event. */
  censored: string;
  /** The quantiles at `probs`. */
  quantiles: Estimate[];
  /** The area under each curve up to `rmean`. */
  restricted_means: Estimate[];
  /** What was done. */
  info: Info;
  /** Whether the standard errors are robust, as with clusters or weights that are not whole. */
  is_robust: boolean;
  /**
   * The median follow-up of all rows, by the reverse Kaplan-Meier method. Unset with late entry,
   * and where that curve stays above one half.
   */
  median_follow_up: number | null;
  /**
   * The log-rank test of 2 to 42 curves. Unset where it would not hold, with weights, clusters,
   * robust errors, late entry or competing causes; with `strata()`; where some groups are never
   * at risk together; and where groups times events pass ten million.
   */
  log_rank: CurveComparison | null;
  /**
   * Whether times were censored on the left or within intervals, so that the curves are
   * Turnbull's.
   */
  is_interval_censored: boolean;
}

/** A group's events, weighted as `rho` says. */
export interface SurvdiffGroup {
  /** The group. */
  group: string;
  /** Its rows. */
  n: number;
  /** The events that it had. */
  observed: number | null;
  /** The events expected if all groups had one hazard. */
  expected: number | null;
}

/** The test that all groups have one survival curve. */
export interface SurvdiffResponse {
  /** Observed and expected events. */
  groups: SurvdiffGroup[];
  /** The chi-squared statistic. */
  statistic: number | null;
  /** Degrees of freedom. */
  df: number | null;
  /** The p-value. */
  p_value: number | null;
  /** The covariance of observed less expected. */
  variance: Matrix | null;
  /** What was done. */
  info: Info;
}

/** A chi-squared test of one term. */
export interface ChiSquaredRow {
  /** What is tested. */
  term: string;
  /** The chi-squared statistic, or F where `df2` is set. */
  statistic: number | null;
  /** Degrees of freedom. */
  df: number | null;
  /** The denominator's degrees of freedom, where few clusters turn a robust test into F. */
  df2: number | null;
  /** The p-value. */
  p_value: number | null;
}

/** A penalised spline, split into a line and the rest, as R prints it. */
export interface SmoothTest {
  /** The term. */
  term: string;
  /**
   * The slope of a line through the spline's coefficients. It is no effect unless the curve is
   * straight.
   */
  slope: number | null;
  /** Its standard error. */
  std_error: number | null;
  /** Wald's chi-squared for that slope, on one degree of freedom; F where `df2` is set. */
  linear_statistic: number | null;
  /** Its p-value. */
  linear_p_value: number | null;
  /** Wald's chi-squared, or F, for the departure from a line. */
  statistic: number | null;
  /** Its effective degrees of freedom: one less than the term's. */
  df: number | null;
  /** The denominator's degrees of freedom, where a small study turns the tests into F. */
  df2: number | null;
  /** Its p-value. */
  p_value: number | null;
  /** The strength of the penalty, from 0 for none to 1 for a straight line. */
  theta: number | null;
}

/** A random effect on the hazard, which the rows of a group share. */
export interface Frailty {
  /** The term. */
  term: string;
  /** "gamma" or "gaussian". */
  distribution: string;
  /** The number of groups. */
  groups: number;
  /** R's theta: the variance of gamma frailties, whose mean is 1, or of gaussian log frailties. */
  variance: number | null;
  /** For gamma frailties: the log partial likelihood with them integrated out. */
  integrated_log_lik: number | null;
  /** Wald's approximate test that the groups are alike, on their effective degrees of freedom. */
  test: HypothesisTest | null;
  /** Each group's predicted log frailty, with its standard error. */
  effects: Estimate[];
}

/** What a check found. */
export interface CoxAssumption {
  /** The assumption. */
  assumption: string;
  /** "no concern", "doubtful" or "not checked". */
  verdict: string;
  /** The evidence, in words. */
  finding: string;
}

/** A row that fits badly or moves a coefficient much. */
export interface CoxOutlier {
  /** The row of `data`, counted from 1. */
  row: number;
  /** Its deviance residual. */
  deviance: number | null;
  /** The coefficient that it moves most. */
  term: string;
  /** By how many standard errors. */
  dfbetas: number | null;
}

/** Checks of the model's assumptions. */
export interface CoxDiagnostics {
  /** A line for each of six assumptions. */
  assumptions: CoxAssumption[];
  /** With a cluster: each coefficient's robust variance over its model-based one. */
  design_effects: Estimate[];
  /**
   * For each continuous predictor, the test of a natural spline with 3 degrees of freedom
   * against a line.
   */
  linearity: ChiSquaredRow[];
  /** Each term's generalized variance inflation factor, with its number of columns in `df`. */
  vif: Estimate[];
  /**
   * Rows with dfbetas beyond 0.5, or a deviance residual beyond both 3 and Bonferroni's limit;
   * at most 20, the worst first.
   */
  outliers: CoxOutlier[];
  /** The test of adding each interaction of two main effects. */
  interactions: ChiSquaredRow[];
}

/** A coefficient as it changes with time: a natural spline with 4 degrees of freedom. */
export interface SchoenfeldTrend {
  /** The coefficient. */
  term: string;
  /** Evenly spaced times on the scale of `transform`. */
  scaled_time: number[];
  /** The coefficient at each. */
  estimate: number[];
  /** Its pointwise lower confidence limit, from the model-based variance. */
  conf_low: number[];
  /** Its upper limit. */
  conf_high: number[];
}

/** Residuals, in the order of the table. */
export interface CoxResiduals {
  /** The rows of `data` that were used, counted from 1. */
  row: number[];
  /** Each row's events less those expected. */
  martingale: number[];
  /** Martingale residuals made more symmetric. */
  deviance: number[];
  /** About how much each row adds to each coefficient. */
  dfbeta: Matrix | null;
  /** The same, in model-based standard errors. */
  dfbetas: Matrix | null;
  /** The time of each event, by stratum and then time. */
  event_time: number[];
  /** For each event, a noisy estimate of each coefficient at that time. Named by row. */
  scaled_schoenfeld: Matrix | null;
  /** Each event's time on the scale of `transform`. Empty with `tt()`. */
  scaled_time: number[];
  /**
   * A smooth curve through the scaled Schoenfeld residuals of each estimable coefficient. Empty
   * with `tt()`, or with too few distinct event times.
   */
  trends: SchoenfeldTrend[];
}

/** A fitted Cox model. */
export interface CoxphResponse {
  /** Log hazard ratios. */
  coefficients: Estimate[];
  /** Hazard ratios. */
  ratios: Estimate[];
  /** Of the coefficients; robust when their errors are. */
  covariance: Matrix | null;
  /** The number of events. */
  events: number;
  /** The log partial likelihood. */
  log_lik: number | null;
  /** The same with all coefficients at zero. */
  null_log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** The Bayesian information criterion, whose n is the number of events. */
  bic: number | null;
  /** Harrell's C. */
  concordance: Estimate | null;
  /** Against the model with no predictors. It takes rows as independent. */
  likelihood_ratio_test: HypothesisTest | null;
  /** That all coefficients are zero; robust when their errors are. */
  wald_test: HypothesisTest | null;
  /** The log-rank test of the same. It takes rows as independent. */
  score_test: HypothesisTest | null;
  /** The score test with a robust variance, when errors are robust. */
  robust_score_test: HypothesisTest | null;
  /**
   * Score tests of proportional hazards: each term, and then GLOBAL. Empty with `tt()`, exact
   * ties or a penalty.
   */
  zph: ChiSquaredRow[];
  /** With `pspline()`: each curve's trend, and the test of its departure from a line. */
  smooths: SmoothTest[];
  /** With `frailty()`: its variance and test. */
  frailty: Frailty | null;
  /** Set when `diagnostics` is. */
  diagnostics: CoxDiagnostics | null;
  /** Set when `residuals` is. */
  residuals: CoxResiduals | null;
  /** A curve for each row of `newdata`, in each stratum unless `newdata` names one. */
  curves: SurvivalCurve[];
  /** Each predicted curve's median. */
  summary: SurvivalSummary[];
  /** Predicted survival at `times`. */
  at_times: CurvePoint[];
  /** What was done. */
  info: Info;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /**
   * With `reduced`: the test against it, by the likelihood ratio, or by Wald if errors are
   * robust.
   */
  comparison: HypothesisTest | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, where there are `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
  /** With `validation`: the performance in that table. */
  validation: Performance | null;
}

/** A fitted conditional logistic regression. */
export interface ClogitResponse {
  /** Log odds ratios. */
  coefficients: Estimate[];
  /** Odds ratios. */
  ratios: Estimate[];
  /** Of the coefficients. */
  covariance: Matrix | null;
  /** The number of cases. */
  events: number;
  /** The number of matched sets. */
  sets: number;
  /** Those with both a case and a control. The others add nothing to the exact likelihood. */
  informative_sets: number;
  /** The conditional log-likelihood. */
  log_lik: number | null;
  /** The same with all coefficients at zero. */
  null_log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** The Bayesian information criterion, whose n is the number of events. */
  bic: number | null;
  /** Against the model with no predictors. */
  likelihood_ratio_test: HypothesisTest | null;
  /** That all coefficients are zero. */
  wald_test: HypothesisTest | null;
  /** The score test of the same. For pairs and one binary predictor it is McNemar's. */
  score_test: HypothesisTest | null;
  /** What was done. */
  info: Info;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `reduced`: the test against it, by the likelihood ratio. */
  comparison: HypothesisTest | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, where there are `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
}

/** A fitted accelerated failure time model. */
export interface SurvregResponse {
  /** Effects on log time, and then the log of the scale. A positive effect means longer survival. */
  coefficients: Estimate[];
  /**
   * Time ratios, which are not hazard ratios. Empty for gaussian and logistic, and without an
   * intercept.
   */
  ratios: Estimate[];
  /** With `pspline()`: each curve's trend, and the test of its departure from a line. */
  smooths: SmoothTest[];
  /** The scale, for each stratum. */
  scales: Estimate[];
  /** Of `coefficients`. */
  covariance: Matrix | null;
  /** The rows that are not censored on the right. */
  events: number;
  /** The log-likelihood. */
  log_lik: number | null;
  /** The same with only an intercept. */
  null_log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** Against the model with no predictors. It takes rows as independent. */
  likelihood_ratio_test: HypothesisTest | null;
  /** Quantiles of survival time for each row of `newdata`. */
  predictions: Estimate[];
  /** What was done. */
  info: Info;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /**
   * With `reduced`: the test against it, by the likelihood ratio, or by Wald if errors are
   * robust.
   */
  comparison: HypothesisTest | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, where there are `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** The Bayesian information criterion. */
  bic: number | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
  /** With `validation`: the performance in that table. */
  validation: Performance | null;
}

/** A fitted Royston-Parmar model. */
export interface SurvSplineResponse {
  /** The predictors' effects. Those on the spline's terms are named like gamma1(x). */
  coefficients: Estimate[];
  /** Hazard or odds ratios. Empty on the normal scale, and with `anc`. */
  ratios: Estimate[];
  /** The spline's coefficients. */
  spline: Estimate[];
  /** All the knots, in log time. */
  knots: number[];
  /** Of `spline` and then `coefficients`. */
  covariance: Matrix | null;
  /** The number of events. */
  events: number;
  /** The log-likelihood. */
  log_lik: number | null;
  /** Akaike's information criterion. */
  aic: number | null;
  /** Survival for each row of `newdata`, or for everyone when there are no predictors. */
  survival: CurvePoint[];
  /** The hazard, likewise. */
  hazard: CurvePoint[];
  /** Each later row's hazard over the first's. */
  hazard_ratios: CurvePoint[];
  /** What was done. */
  info: Info;
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /**
   * With `reduced`: the test against it, by the likelihood ratio, or by Wald if errors are
   * robust.
   */
  comparison: HypothesisTest | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, where there are `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** The Bayesian information criterion. */
  bic: number | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
  /** With `validation`: the performance in that table. */
  validation: Performance | null;
}

/** How many of a group are still followed, and have had no event. */
export interface NumberAtRisk {
  /** The group; empty without `by`. */
  group: string;
  /** The times at which some leave. */
  time: number[];
  /** The number at risk just before each. */
  n_risk: number[];
}

/** Cumulative incidence, and Gray's tests. */
export interface CumincResponse {
  /** By cause, and then by group. */
  curves: IncidenceCurve[];
  /** Incidence at `times`, or else at the end of each group's follow-up. */
  at_times: CurvePoint[];
  /** For each cause, the test that its incidence is the same in all groups. */
  tests: ChiSquaredRow[];
  /** What was done. */
  info: Info;
  /** Without `times`: each group's number at risk. */
  at_risk: NumberAtRisk[];
}

/** A model of the subdistribution hazard. */
export interface CrrResponse {
  /** What was done. */
  info: Info;
  /** Log subdistribution hazard ratios. */
  coefficients: Estimate[];
  /** Subdistribution hazard ratios. One above 1 means a higher cumulative incidence. */
  ratios: Estimate[];
  /** Of the coefficients: Fine and Gray's sandwich. */
  covariance: Matrix | null;
  /** The number of events of the cause. */
  events: number;
  /** The number of events of other causes. */
  competing_events: number;
  /** The weighted log partial likelihood, which gives no likelihood-ratio test. */
  log_lik: number | null;
  /** The same with all coefficients at zero. */
  null_log_lik: number | null;
  /** Akaike's criterion, from that. */
  aic: number | null;
  /** The Bayesian one, whose n is the number of events. */
  bic: number | null;
  /** That all coefficients are zero. */
  wald_test: HypothesisTest | null;
  /** For each row of `newdata`, if they have at most 100,000 points in all. */
  curves: IncidenceCurve[];
  /** Predicted incidence at `times`, or else at the end of follow-up. */
  at_times: CurvePoint[];
  /** Splines, polynomials and ordered factors, if there are any. */
  bases: Bases | null;
  /** With `reduced`: Wald's test against it. */
  comparison: HypothesisTest | null;
  /** With `contrasts`: each combination, less the value after any =. */
  contrasts: Estimate[];
  /** The exponentiated contrasts, where there are `ratios`. */
  contrast_ratios: Estimate[];
  /** With several `contrasts`: the Wald test of all together. */
  contrast_test: HypothesisTest | null;
  /** With `term_tests`: one for each term. */
  term_tests: TermTest[];
  /** With `emmeans`: what the means are of. */
  marginal_grid: MarginalGrid | null;
  /** With `emmeans`: the means, on the coefficients' scale. The first variable varies fastest. */
  marginal_means: Estimate[];
  /** Their contrasts, on that scale, with adjusted intervals and p-values. */
  marginal_contrasts: Estimate[];
  /** The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. */
  marginal_ratios: Estimate[];
  /**
   * The means on the outcome's scale, where that differs: back-transformed, or for grades and
   * categories the probability of each. Any random effects are zero.
   */
  marginal_responses: Estimate[];
  /** With `effect_curves`: the curves. */
  effect_curves: EffectCurve[];
  /** With `by`: each effect in each subgroup, as a ratio where the model has ratios. */
  subgroups: SubgroupEstimate[];
  /** With `by`: the test that each effect is the same in all subgroups. */
  interactions: InteractionTest[];
  /** With `validation`: the performance in that table. */
  validation: Performance | null;
}

/** A server's version and limits. */
export interface ServerInfoResponse {
  /** The version of radstat that it runs. */
  version: string;
  /** A request's size in MiB, also after decompression. */
  max_message_mib: number;
  /** Rows in a table. */
  max_rows: number;
  /** Columns sent in a table. */
  max_columns: number;
  /** Levels of a factor, or distinct texts in a column. */
  max_levels: number;
  /** Columns in a model's design. */
  max_design_width: number;
  /** Bootstrap replicates, random tables, or simulated studies. */
  max_replicates: number;
  /** A call's run time. */
  max_run_seconds: number;
  /** The time to receive a request, or to send a reply. */
  max_transfer_seconds: number;
  /** A worker's memory, on Linux. */
  max_worker_mib: number;
  /** Calls waiting or running. */
  max_calls: number;
  /** Calls waiting or running, for one named caller. */
  max_calls_per_caller: number;
  /** The size of all requests and results that the server holds. */
  max_queued_mib: number;
  /** The size of those of one named caller. */
  max_queued_mib_per_caller: number;
}
