% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_simulate_mrmc}
\alias{radstat_simulate_mrmc}
\title{Simulate reader studies, for power, type I error and coverage}
\description{
  Simulate reader studies, for power, type I error and coverage.

  Draws studies of a standard and a new modality from Roe and Metz's model, and analyses each as \verb{Mrmc} would, with random readers and cases. With \verb{study}, it returns that study's reads.
}
\usage{
  \special{con$simulate_mrmc(auc = NULL, sensitivity = NULL, specificity = NULL, n_readers,}
  \special{    n_diseased = 0, n_healthy = 0, n_blocks = 1, var_reader = 0.03,}
  \special{    var_modality_reader = 0.01, var_case = 0.3, var_modality_case = 0.3,}
  \special{    var_reader_case = 0.2, var_read = 0.2, methods = NULL, margin = NULL,}
  \special{    conf_level = 0.95, replicates = 2000, studies = 2000, study = NULL,}
  \special{    seed = NULL, as_r = FALSE, timeout = NULL, progress = interactive(), ...)}
}
\arguments{
  \item{auc}{The true AUC of the standard modality, then of the new one. One value serves both. Above 0 and below 1.}
  \item{sensitivity}{For binary calls, in place of \verb{auc}: the true sensitivity, standard then new. Above 0 and below 1.}
  \item{specificity}{For binary calls, in place of \verb{auc}: the true specificity, standard then new. Above 0 and below 1.}
  \item{n_readers}{Readers in all. Each reads in both modalities. At least 2.}
  \item{n_diseased}{Diseased cases in all, for \verb{auc} or \verb{sensitivity}.}
  \item{n_healthy}{Healthy cases in all, for \verb{auc} or \verb{specificity}.}
  \item{n_blocks}{Above 1, a split-plot design: readers and cases are divided as evenly as they can be into this many blocks, and readers read only their own block's cases. At least 1.}
  \item{var_reader}{The score's variance between readers. At least 0 and at most 100.}
  \item{var_modality_reader}{Its variance for modality by reader: how much readers differ in what they gain. At least 0 and at most 100.}
  \item{var_case}{Its variance between cases. At least 0 and at most 100.}
  \item{var_modality_case}{Its variance for modality by case. At least 0 and at most 100.}
  \item{var_reader_case}{Its variance for reader by case. At least 0 and at most 100.}
  \item{var_read}{Its remaining variance, of a single read. At least 0.0001 and at most 100.}
  \item{methods}{The methods that analyse each study. Unset, orh alone. \verb{orh}: Obuchowski-Rockette with Hillis's degrees of freedom. \verb{or}: Obuchowski-Rockette with the original degrees of freedom. \verb{dbm}: Dorfman-Berbaum-Metz analysis of jackknife pseudo-values, with Hillis's degrees of freedom. \verb{ustat}: Gallas's U-statistics, as in the FDA's iMRMC. \verb{bootstrap}: Resampling of readers, healthy cases and diseased cases. \verb{glmm}: A logistic mixed model, averaged over readers and cases; for the binary endpoints.}
  \item{margin}{Also tests non-inferiority: that the new modality falls short of the standard by less than this. Above 0 and below 1.}
  \item{conf_level}{The level of the confidence intervals. At 0.95, superiority is tested two-sided at 5\% and non-inferiority one-sided at 2.5\%. Above 0 and below 1.}
  \item{replicates}{The number of bootstrap replicates in each study. At least 100.}
  \item{studies}{The number of studies to simulate. At least 1.}
  \item{study}{Return the reads of the study with this number, and analyse nothing. At least 1.}
  \item{seed}{The seed of the studies. Unset, one is drawn and reported.}
  \item{as_r}{Analyse each study with R's intervals and tests, as \verb{Mrmc} does with \verb{as_r}.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{progress}{\verb{TRUE} for a progress bar, or a function of the steps done and their total.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{tests}{Each method's power or type I error. A data frame of \verb{endpoint}, \verb{method}, \verb{test}, \verb{alpha}, \verb{measure}, \verb{rate}, \verb{rate_se}, \verb{n_failed}.}
  \item{differences}{Each method's intervals for the difference, new minus standard. A data frame of \verb{endpoint}, \verb{method}, \verb{term}, \verb{coverage}, \verb{coverage_se}, \verb{too_high}, \verb{bias}, \verb{bias_se}, \verb{width}, \verb{width_se}, \verb{n_failed}.}
  \item{modalities}{Each method's intervals for each modality's accuracy. A data frame of \verb{endpoint}, \verb{method}, \verb{term}, \verb{coverage}, \verb{coverage_se}, \verb{too_high}, \verb{bias}, \verb{bias_se}, \verb{width}, \verb{width_se}, \verb{n_failed}.}
  \item{reads}{With \verb{study}: a table for \verb{Mrmc}. A data frame of \verb{modality}, \verb{reader}, \verb{case}, \verb{truth}, \verb{rating}.}
  \item{bootstrap_seed}{With \verb{study}: the \verb{seed} with which \verb{Mrmc} repeats that study's bootstrap.}
  \item{true_values}{The population's accuracies and their difference, which are exact. A data frame of \verb{endpoint}, \verb{term}, \verb{value}, \verb{std_error}.}
  \item{components}{The exact values of what \verb{Mrmc} estimates as \verb{components}, for this design and these cases. A data frame of \verb{endpoint}, \verb{reader}, \verb{modality_reader}, \verb{error}, \verb{cov1}, \verb{cov2}, \verb{cov3}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    con$simulate_mrmc(
      auc = c(0.75, 0.85),
      n_readers = 10,
      n_diseased = 50,
      n_healthy = 50,
      methods = c("orh"),
      studies = 400,
      seed = 1
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
