# The text that goes to a server, and that comes from one.

# enc2utf8() alone would spell out invalid bytes as "<e9>".
to_utf8 <- function(text, field) {
  native <- Encoding(text) == "unknown"
  converted <- enc2utf8(text)
  converted[native] <- iconv(text[native], "", "UTF-8")
  if (anyNA(converted) || !all(validUTF8(converted))) {
    refuse(field, "holds text that is not valid in its encoding; declare that with Encoding().")
  }
  converted
}

# Text in which no character can move the cursor or recolour a terminal.
inert <- function(text) gsub("[\\x01-\\x1f\\x7f-\\x9f]", "?", text, perl = TRUE)

is_text <- function(x) is.character(x) && length(x) == 1 && !is.na(x)
is_flag <- function(x) isTRUE(x) || isFALSE(x)
is_number <- function(x) is.numeric(x) && length(x) == 1 && is.finite(x)

`%||%` <- function(value, otherwise) if (is.null(value)) otherwise else value
