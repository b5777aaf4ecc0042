"""Formulas in a table's columns: plausible ones, and edits of working ones."""

import re
from random import Random

from tests.generated.tables import ODD_TEXTS

# X is a column or a further expression, C a column, and N a number.
_VALUES = (
    *("log(X)", "log(X, N)", "log1p(X)", "exp(X)", "sqrt(X)", "abs(X)", "as.numeric(X)"),
    *("I(X^N)", "I(X * N)", "I(X / X)", "I(X - X)", "I(X %% N)", "I(X %/% N)", "I(-X)", "I(N)"),
    *("I(X > N)", "I(X == X)", "I(!X)", "I(X & X)", "I(X %in% c(N, N))", 'I(X == "a")'),
    *("I(X - mean(X))", "I(X / sd(X))", "I(X > median(X, na.rm = TRUE))", "I(X - min(X))"),
    *("pmin(X, N)", "pmax(X, X)", "ifelse(X > N, X, N)", "ifelse(X, N, NA)", "I(X + N:N)"),
    *("scale(X)", "scale(X, N, N)", "scale(X, center = FALSE)", "cbind(X, X)", "c(X, N)"),
    *("poly(X, N)", "poly(X, 2)", "poly(X, N, raw = TRUE)", "ns(X, N)", "ns(X, 3)", "bs(X)"),
    *("ns(X, knots = c(N, N))", "ns(X, 2, Boundary.knots = c(N, N))", "bs(X, N, degree = N)"),
    *("bs(X, knots = N, intercept = TRUE)", "cut(X, N)", "cut(X, 3, dig.lab = N)"),
    *("cut(X, c(N, N, N))", "cut(X, quantile(X, seq(0, 1, N)), include.lowest = TRUE)"),
    *("cut(X, seq(N, N, length.out = N), labels = FALSE)", "cut(X, 2, ordered_result = TRUE)"),
    *("factor(X)", "factor(X)", "ordered(X)", "factor(X, c(N, N))", "relevel(factor(X), N)"),
    *('factor(X, labels = c("a", "a"))', "quantile(X, N)", "Surv(X, X)"),
    *("round(X, N)", "floor(X)", "is.na(X)", 'ifelse(X > N, "a", X)', "as.character(X)"),
    *("interaction(X, X)", 'fct_collapse(factor(X), a = "1", other_level = N)', "as.integer(X)"),
)
_TERMS = (
    *["C"] * 10,
    *["X"] * 8,
    *("C:C", "C * X", "C/C", "C %in% C", "(C + C + C)^N", "0", "1", "."),
    *("offset(X)", "strata(C)", "strata(C, C)", "cluster(C)", "tt(X)"),
    *("(1 | C)", "(1 | C)", "(X | C)", "(C || C)", "(0 + C | C)", "(1 | C/C)", "(1 | C:C)"),
)
_OUTCOMES = (*["C"] * 6, "X", "cbind(C, C)", "Surv(C, C)", "Surv(C, C)", "Surv(C, C, C)", "")
_NUMBERS = (
    *("0", "1", "2", "3", "5", "0.5", "-1", "20", "100", "1e9", "1e300", "1e-300", "1e999"),
    *("NA", "Inf", "TRUE", "NULL", "pi", '"a"', "c()"),
)
_TOKEN = re.compile(r"`[^`]*`|[\w.]+|\S")
_SYMBOLS = (*"~+-*/:^|(),=`\"'.!$[", "||", "%in%", "<-")


def spelt(name: str) -> str:
    if re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
        return name
    return "`{}`".format(re.sub(r"[`\\]", r"\\\g<0>", name))


def _filled(rng: Random, template: str, names: list[str]) -> str:
    def fill(match: re.Match[str]) -> str:
        if match[0] == "N":
            return rng.choice(_NUMBERS[: rng.choice((6, len(_NUMBERS)))])
        if match[0] == "X" and rng.random() < (1 if template == "X" else 0.15):
            return _filled(rng, rng.choice(_VALUES), names)
        return spelt(rng.choice(names))

    return re.sub(r"\b[XCN]\b", fill, template)


def new_formula(rng: Random, names: list[str], one_sided: bool) -> str:
    terms = (_filled(rng, rng.choice(_TERMS), names) for _ in range(rng.choice((1, 1, 2, 3))))
    outcome = "" if one_sided else _filled(rng, rng.choice(_OUTCOMES), names)
    start = rng.choice(("", "", ". - ")) if one_sided else ""
    return f"{outcome} ~ {start}{' + '.join(terms)}"


def new_step(rng: Random, names: list[str], is_condition: bool) -> str:
    """A derived column replaces one of the table's, so that the call may need it."""
    return _filled(rng, "X > N | is.na(X)" if is_condition else f"C = {rng.choice(_VALUES)}", names)


def edited(rng: Random, formula: str, names: list[str]) -> str:
    tokens = list(_TOKEN.finditer(formula))
    columns = [token for token in tokens if token[0].strip("`") in names]
    chance = rng.random()
    if chance < 0.35 or not columns:
        return f"{formula} {rng.choice('++++-*')} {_filled(rng, rng.choice(_TERMS), names)}"
    if chance < 0.47:
        outcome, _, terms = formula.rpartition("~")
        kept = [term for term in terms.split(" + ") if rng.random() < 0.5]
        return f"{outcome}~ {' + '.join(kept) or rng.choice('01')}"
    token = rng.choice(columns)
    if chance < 0.65:
        new = spelt(rng.choice(names))
    elif chance < 0.9:
        new = _filled(rng, rng.choice(_VALUES), [token[0].strip("`")])
    else:
        token = rng.choice(tokens)
        new = rng.choice(rng.choice([_SYMBOLS, _NUMBERS, ODD_TEXTS]))
    return formula[: token.start()] + new + formula[token.end() :]


def renamed(formula: str, old: str, new: str) -> str:
    return _TOKEN.sub(lambda token: spelt(new) if token[0] == spelt(old) else token[0], formula)


def mentioned(formula: str) -> list[str]:
    return [token.strip("`") for token in _TOKEN.findall(formula)]
