# Records R's design matrices for generated formulas. From this folder: Rscript model_matrices.R
# A matrix is kept as its column names and two weighted sums of each column.
library(splines)
icuSetCollate(locale = "en_US")
set.seed(31)

simulate <- function(n) data.frame(
  y = round(rnorm(n), 2), x = round(rnorm(n, 50, 12), 1), z = round(rexp(n) + 0.1, 2),
  k = sample(c(0, 0, 0, 1, 2, 100000), n, TRUE), gappy = round(runif(n, -1, 1), 2),
  `dose (mGy)` = round(runif(n, 1, 9), 1), sex = sample(c("m", "F"), n, TRUE),
  site = sample(c("b", "A", "a", "B"), n, TRUE), smoker = runif(n) > 0.5,
  stage = sample(c("low", "mid", "high", "top", "end"), n, TRUE), arm = sample(c("new", "old"), n, TRUE),
  check.names = FALSE
)
declare <- function(d) {
  d$stage <- ordered(d$stage, c("low", "mid", "high", "top", "end"))
  d$arm <- factor(d$arm, c("unused", "old", "new"))
  d
}
data <- simulate(60)
data$gappy[c(3, 17)] <- NA
data$site[40] <- NA
newdata <- simulate(6)
newdata$x[1:2] <- c(5, 110)
write.csv(data, "data.csv", row.names = FALSE)
write.csv(newdata, "newdata.csv", row.names = FALSE)
data <- declare(data)
newdata <- declare(newdata)

columns <- c("x", "z", "gappy", "`dose (mGy)`", "sex", "site", "smoker", "stage", "arm")
calls <- c(
  "log(z)", "log(z,2)", "log2(z)", "log10(z)", "log1p(k)", "exp(gappy)", "sqrt(z)", "abs(gappy)", "log(gappy + .5)",
  "I(x^2)", "I(k**2/1e5)", "I(-x+z*2.50)", "I((x-50)/10)", "I(2^-z)", "I(-z^2)", "I(x%%7)", "I(x %/% 10)", "I(z*1e-4)",
  "I(x>50)", "I(x <= 45 | gappy > 0)", "I(!smoker & gappy<0)", "I(sex=='m')", "I(stage >= \"high\")",
  "I(site %in% c('a','B'))", "I(k %in% 1:2)", "(z > 1)", "I(smoker*z)", "I(z * pi)", "as.numeric(stage)",
  "scale(x)", "scale(gappy)", "scale(z, scale=FALSE)", "scale(z,center=F)", "scale(x, center=50, scale=10)",
  "poly(x,2)", "poly(z, degree=3)", "poly(x,1)", "poly(z,2,raw=TRUE)", "poly(x, deg = 2L)",
  "ns(x,3)", "ns(gappy, df=2)", "ns(x)", "ns(x,knots=c(45,55))", "splines::ns(z, 4)", "ns(x, 3, Boundary.knots=c(35,65))",
  "ns(z, df = 3, intercept = TRUE)", "ns(k, 3)", "bs(x)", "bs(x,df=5)", "bs(z,degree=1,knots=1)", "bs(gappy, 4, degree=2)",
  "cut(x,c(0,45,55,200))", "cut(z, c(-Inf,.5,1.234,Inf))", "cut(z, c(0, 1, Inf), right=FALSE, labels=c('lo','hi'))",
  "cut(k, c(0, 1, 1e5), include.lowest = TRUE)", "cut(x, c(0,50,200), ordered_result=TRUE)", "cut(x, c(40, 50, 50.01, 70))",
  "factor(k)", "as.factor(smoker)", "ordered(k)", "factor(stage, ordered=FALSE)", "factor(site, levels=c('B','a','b'))",
  "factor(sex, labels=c('f','male'))", "relevel(factor(site), ref=\"b\")", "relevel(arm, 'new')", "relevel(factor(k), 2)"
)
# R learns these afresh from new data, so only their fitted matrices are compared.
relearnt <- c("cut(x,3)", "cut(z, quantile(z), include.lowest=TRUE)", "I(x-mean(x))", "I(scale(x)^2)",
              "I(gappy > median(gappy, na.rm=TRUE))", "I(z/sd(z))")
extremes <- c("I((x - min(x))/max(x))", "cut(z, quantile(z, seq(0, 1, 1/3)), include.lowest = TRUE)")

atom <- function() sample(if (runif(1) < 0.6) columns else c(calls, relearnt), 1)
expression <- function(depth) {
  if (depth == 0 || runif(1) < 0.2) return(atom())
  inner <- function() if (runif(1) < 0.5) paste0("(", expression(depth - 1), ")") else expression(depth - 1)
  if (runif(1) < 0.1) return(sprintf("(%s + %s + %s)^%d", inner(), atom(), atom(), sample(2:3, 1)))
  paste(inner(), sample(c("+", "+", "+", "*", ":", "/", "-", "%in%"), 1), inner())
}
ending <- function() sample(c("", "", "", "", " - 1", " + 0", " - 0", " + offset(z)"), 1)
formulas <- c(
  paste("y ~", c(calls, relearnt)), "y ~ 1", "y ~ .", "log(z) ~ . - gappy - site", "y ~ -1 + sex:site", "y ~ 0 + . + x:sex",
  "y ~ x:sex + site - 1", "y ~ smoker - 1", "y ~ stage:sex + stage", "y ~ 0 + x:sex + x", "y ~ (1 + x) - (z - 1)",
  replicate(420, paste0("y ~ ", expression(sample(1:3, 1)), ending())),
  paste("y ~", c(
    "pmax(x - 50, 0) + pmin(gappy, z)", "ifelse(gappy > 0, x, 0)", "ifelse(smoker, TRUE, x > 50)",
    "ifelse(sex == 'm', smoker, 2)", "ifelse(x > 40, 1, NA):z", "as.ordered(k)", "cut(x, seq(0, 120, by = 20))",
    "cut(gappy, seq(-1, 1, .4))", "cut(x, seq(from = 120, to = 0, length.out = 4))", "I(k %in% seq(2, 1))",
    extremes
  )),
  paste("y ~", c(
    "C(site, sum)", "C(site, contr.helmert) * x", "C(sex, 'contr.sum') * C(site, helmert)", "C(k, poly)",
    "C(site, treatment, base = 2)", "C(stage, treatment)", "C(site, SAS) * sex", "C(stage)", "C(stage, poly, 2)",
    "C(smoker, sum)", "C(site, treatment, 2)", "C(site, sum) - 1", "sex / C(site, contr = sum)",
    "C(site, c(1, -1, 0.5, 0))", "C(site, c(1, -1, 0, 0), how.many = 1)",
    "C(site, matrix(c(3, -1, -1, -1, 0, 2, -1, -1, 0, 0, 1, -1), nrow = 4))",
    "C(site, matrix(c(1, 0, -1, 1, 0, -1, 2, 0), ncol = 2, byrow = TRUE, dimnames = list(NULL, c('p', 'q'))))",
    "unclass(stage) + unclass(sex) + unclass(x) + unclass(smoker) + unclass(arm)"
  ))
)

sums <- function(m) unname(rbind(cos(seq_len(nrow(m))) %*% m, sqrt(seq_len(nrow(m))) %*% m))
lines <- lapply(unique(formulas), function(text) suppressWarnings({
  frame <- model.frame(as.formula(text), data, drop.unused.levels = TRUE)
  matrix <- model.matrix(terms(frame), frame)
  if (!ncol(matrix) %in% 1:24) return(NULL)
  found <- list(formula = text, n = nrow(matrix), names = I(as.character(colnames(matrix))),
                assign = I(attr(matrix, "assign")), sums = sums(matrix))
  if (!any(sapply(c(relearnt, extremes), grepl, text, fixed = TRUE))) {
    predictors <- delete.response(terms(frame))
    found$new_sums <- tryCatch({
      new <- model.frame(predictors, newdata, na.action = na.pass, xlev = .getXlevels(terms(frame), frame))
      chosen <- attr(matrix, "contrasts")
      m <- model.matrix(predictors, new, chosen[names(chosen) %in% names(new)])
      sums(replace(m, !complete.cases(m), 0))
    }, error = function(e) if (!grepl("new level", conditionMessage(e))) stop(e))
  }
  jsonlite::toJSON(found, auto_unbox = TRUE, digits = I(11))
}))
writeLines(unlist(lines), "model_matrices.jsonl")
