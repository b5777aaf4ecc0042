# Times a fit with what follows it, on the CSV file named by the argument.
# Prints: name, seconds, a check.
suppressMessages({library(emmeans); library(lmerTest); library(survival); library(splines); library(ordinal)})
d <- read.csv(commandArgs(trailingOnly = TRUE))
emm_options(lmer.df = "satterthwaite")

report <- function(name, run) {
  seconds <- replicate(3, system.time(for (i in 1:2) check <<- suppressMessages(run()))[["user.self"]] / 2)
  cat(name, min(seconds), format(check, digits = 15), "\n")
}
means <- function(fit, specs = pairwise ~ arm) summary(emmeans(fit, specs), infer = TRUE)$contrasts$p.value[1]
logistic <- function(formula) glm(formula, binomial, d)

report("terms_lm", function() car::Anova(lm(y ~ arm * sex + age, d))[1, 4])
report("terms_glm", function() car::Anova(logistic(event ~ arm * sex + age))[1, 3])
report("terms_lmer", function() anova(lmer(y ~ arm * sex + age + (1 | patient), d), type = 2)[1, 6])
report("terms_coxph", function() car::Anova(coxph(Surv(time, event) ~ arm * sex + age, d))[1, 3])
report("means_lm", function() means(lm(y ~ arm * sex + age, d), pairwise ~ arm | sex))
report("means_glm", function() means(logistic(event ~ arm + sex + age)))
report("means_lmer", function() means(lmer(y ~ arm + sex + age + (1 | patient), d)))
report("means_clmm", function() means(clmm(ordered(grade) ~ arm + (1 | patient), data = d)))
report("curve_glm", function() {
  ages <- seq(min(d$age), max(d$age), length.out = 61)
  grid <- emmeans(logistic(event ~ ns(age, 3) + arm), ~age, at = list(age = ages))
  confint(contrast(grid, "trt.vs.ctrl", ref = 31), adjust = "none")
  summary(grid, type = "response")$prob[1]
})
report("by_coxph", function() {
  for (rows in list(d, d[d$sex == "M", ])) summary(coxph(Surv(time, event) ~ arm + age, rows))
  summary(coxph(Surv(time, event) ~ (arm + age) * strata(sex), d))
  summary(coxph(Surv(time, event) ~ arm + age, d[d$sex == "F", ]))$conf.int[1, 1]
})
