# gRPC over libcurl's HTTP/2: a POST of framed messages, with the status in its trailers.

http2_over_tls <- 4L
http2_prior_knowledge <- 5L

grpc_protocol <- function(channel) {
  list(
    type = "application/grpc", is_framed = TRUE, status = grpc_status,
    http_version = if (channel$tls) http2_over_tls else http2_prior_knowledge,
    headers = function(seconds) c(list(te = "trailers"), grpc_timeout(seconds))
  )
}

# The header has room for eight digits.
grpc_timeout <- function(seconds) {
  if (seconds < 1e4) {
    list("grpc-timeout" = sprintf("%.0fm", ceiling(seconds * 1000)))
  } else if (is.finite(seconds)) {
    list("grpc-timeout" = sprintf("%.0fS", ceiling(seconds)))
  }
}

# NULL if the reply states none.
grpc_status <- function(headers, ending) {
  code <- strtoi(headers[["grpc-status"]] %||% "", base = 10)
  if (is.na(code)) {
    return(NULL)
  }
  # A proxy whose server dies in mid-reply says INTERNAL, with no request ID. gRPC says CANCELLED
  # to a call that came just as the port closed.
  cut_short <- code %in% status[c("internal", "cancelled")] && is.null(headers[["x-request-id"]])
  details <- from_base64(headers[["grpc-status-details-bin"]] %||% "")
  list(
    code = if (cut_short) status[["unavailable"]] else code,
    message = curl::curl_unescape(headers[["grpc-message"]] %||% ""),
    details = decode_message(details, "Status")$details
  )
}

# Base R has no decoder. The padding may be left out.
from_base64 <- function(text) {
  digits <- match(strsplit(text, "")[[1]], c(LETTERS, letters, 0:9, "+", "/")) - 1L
  bits <- matrix(intToBits(digits[!is.na(digits)]), nrow = 32)[6:1, ]
  whole_bytes <- matrix(bits[seq_len(length(bits) %/% 8 * 8)], nrow = 8)
  packBits(whole_bytes[8:1, ])
}
