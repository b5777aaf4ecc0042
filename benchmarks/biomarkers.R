# Times the analyses that suit the CSV file named by the argument. Prints: name, seconds, a check.
d <- read.csv(commandArgs(trailingOnly = TRUE))
timed <- function(name, packages, job) {
  if (!all(vapply(packages, requireNamespace, TRUE, quietly = TRUE))) return(invisible())
  seconds <- min(replicate(2, system.time(job())[["elapsed"]]))
  cat(name, seconds, format(job(), digits = 15), "\n")
}

if ("lesion" %in% names(d)) {
  timed("feature_icc", "irr", function() {
    median(vapply(d[-(1:2)], function(x) irr::icc(matrix(x, ncol = 3, byrow = TRUE), "twoway", "agreement")$value, 0))
  })
} else {
  sizes <- as.matrix(d[paste0("m", 1:4)])
  timed("repeatability", "irr", function() {
    irr::icc(sizes)
    sqrt(mean(apply(sizes, 1, var) / rowMeans(sizes)^2))
  })
  timed("limits_of_agreement", "stats", function() 1.96 * sqrt(3 / 4 * mean(apply(sizes, 1, var))))
  timed("rater_agreement", "irrCAC", function() {
    each <- list(irrCAC::gwet.ac1.raw, irrCAC::krippen.alpha.raw, irrCAC::fleiss.kappa.raw, irrCAC::conger.kappa.raw)
    sapply(each, function(f) f(d[paste0("g", 1:4)], "quadratic")$est$coeff.val)[1]
  })
  timed("method_comparison", c("mcr", "DescTools"), function() with(head(d, 2000), {
    DescTools::CCC(m1, m2)
    capture.output(mcr::mcreg(m1, m2, method.reg = "Deming", method.ci = "jackknife"))
    mcr::mcreg(m1, m2, method.reg = "PaBa", method.ci = "analytical")@para[2, 1]
  }))
}
