# The server's HTTP front, by the Connect protocol (connectrpc.com/docs/protocol).

http_1_1 <- 2L

http_protocol <- function(streams) {
  list(
    type = if (streams) "application/connect+proto" else "application/proto",
    is_framed = streams, status = http_status, http_version = http_1_1,
    headers = function(seconds) {
      timeout <- if (seconds < 1e7) sprintf("%.0f", ceiling(seconds * 1000))
      c(list("connect-protocol-version" = "1", expect = ""), "connect-timeout-ms" = timeout)
    }
  )
}

# `ending` is a stream's last frame, or the body of a refusal. NULL if it states no status.
http_status <- function(headers, ending) {
  if (identical(headers[["content-type"]], "application/proto")) {
    return(list(code = status[["ok"]], message = ""))
  }
  said <- tryCatch(jsonlite::parse_json(rawToChar(ending)), error = function(error) NULL)
  is_stream <- identical(headers[["content-type"]], "application/connect+proto")
  if (!is.list(said) || !(is_stream || is_text(said$code))) {
    return(NULL)
  }
  error <- if (is_stream) said$error %||% list(code = "ok") else said
  kind <- sub("resource_exhausted", "limit_exceeded", error$code)
  list(
    code = status[[if (kind %in% names(status)) kind else "unknown"]],
    message = error$message %||% "",
    details = list(
      type_url = vapply(error$details, `[[`, "", "type"),
      value = lapply(error$details, function(detail) from_base64(detail$value))
    )
  )
}
