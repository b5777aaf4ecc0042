% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_simulate_power}
\alias{radstat_simulate_power}
\title{Simulate the power of a viewing study that compares two conditions}
\description{
  Simulate the power of a viewing study that compares two conditions.

  Draws studies from a multilevel model, and fits each as \verb{Clmm}, \verb{Glmer} or \verb{Lmer} would.
}
\usage{
  \special{con$simulate_power(outcome, n_observers, n_images, effect, observer_sd,}
  \special{    image_sd, observer_effect_sd = 0, image_effect_sd = 0,}
  \special{    images_per_patient = 1, patient_sd = NULL, design = "paired",}
  \special{    probabilities = NULL, baseline = NULL, sd = NULL, sig_level = 0.05,}
  \special{    curve_images = NULL, studies = 1000, seed = NULL, timeout = NULL,}
  \special{    progress = interactive(), ...)}
}
\arguments{
  \item{outcome}{The kind of response, and so the model. \verb{ordinal}: Grades, with proportional odds. \verb{binary}: Yes or no, with a logit link. \verb{linear}: A normal measurement.}
  \item{n_observers}{Observers. At least 2 and at most 500.}
  \item{n_images}{Original images in all. At least 2.}
  \item{effect}{The true effect of the new condition, for a typical observer and image. Zero gives the test's type I error.}
  \item{observer_sd}{The standard deviation between observers. At least 0.}
  \item{image_sd}{The standard deviation between images; with \verb{images_per_patient}, between those of one patient. At least 0.}
  \item{observer_effect_sd}{The standard deviation of the effect between observers. Above 0, the model that is fitted has this term too. At least 0.}
  \item{image_effect_sd}{The standard deviation of the effect between images, in a paired design. Above 0, the model that is fitted has this term too. At least 0.}
  \item{images_per_patient}{Above 1, each patient gives this many images, and the model has a term for patients. At least 1.}
  \item{patient_sd}{The standard deviation between patients. Needed with \verb{images_per_patient}. At least 0.}
  \item{design}{Which images are shown in which condition. \verb{paired}: Each image is shown in both conditions, as with two kinds of processing. \verb{unpaired}: Half of the patients are imaged in each condition, as with two machines.}
  \item{probabilities}{For an ordinal outcome: each grade's probability, lowest first, for a typical observer and image in the standard condition. Unset, five equal ones. Above 0 and below 1.}
  \item{baseline}{For a binary outcome: the event's probability for a typical observer and image in the standard condition. Unset, 0.5. Above 0 and below 1.}
  \item{sd}{For a linear outcome: the residual standard deviation. Unset, 1. At least 1e-30 and at most 1e+30.}
  \item{sig_level}{The level of the two-sided test. At least 1e-10 and below 1.}
  \item{curve_images}{Other numbers of images at which to simulate, for \verb{curve}. Unset, about half and twice \verb{n_images}. Give \verb{n_images} itself for no others. At least 2.}
  \item{studies}{The number of studies to simulate at each size. At least 1.}
  \item{seed}{The seed of the studies. Unset, one is drawn and reported.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{progress}{\verb{TRUE} for a progress bar, or a function of the steps done and their total.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{power}{The share of all studies whose test rejected, in either direction. A fit that failed counts as not rejecting.}
  \item{power_se}{Its Monte Carlo standard error.}
  \item{power_low}{The lower limit of Wilson's 95\% interval for the power.}
  \item{power_high}{The upper limit.}
  \item{studies}{Studies simulated with \verb{n_images} images.}
  \item{n_failed}{Those whose fit gave no test: it did not converge, a variance ran away, the effect was infinite, or the outcome never varied.}
  \item{n_singular}{Fits that estimated a variance as zero. They count like any other.}
  \item{power_when_fitted}{The share that rejected among the fits that did not fail.}
  \item{mean_estimate}{The mean estimate of the effect, among those fits.}
  \item{mean_estimate_se}{Its Monte Carlo standard error.}
  \item{coverage}{The share of those fits whose interval, at one minus \verb{sig_level}, held the true effect.}
  \item{coverage_se}{Its Monte Carlo standard error.}
  \item{rpc}{The RPC that fits such a study.}
  \item{formula}{Its formula.}
  \item{curve}{Power against images. A data frame of \verb{n}, \verb{power}, \verb{power_se}, \verb{n_failed}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    con$simulate_power(
      outcome = "linear",
      n_observers = 4,
      n_images = 10,
      effect = 0.6,
      observer_sd = 2,
      image_sd = 2,
      curve_images = c(10),
      studies = 200,
      seed = 1
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
