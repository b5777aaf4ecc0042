# A connection, and the one path that every call takes.

longest_timeout <- 366 * 24 * 3600
# Seconds of silence before a server is asked after its health, and that it then has to answer.
patience <- 20

connect <- function(address = NULL, tls = NULL, ca = NULL, cert = NULL, key = NULL, token = NULL,
                    retries = 5) {
  to <- list(address = address, tls = tls, ca = ca, cert = cert, key = key, token = token)
  if (is.null(address)) to <- with_default_server(to)
  channel <- new_channel(to$address, to$tls, to$ca, to$cert, to$key, to$token, retries)
  functions <- analyses(function(name, frame) analyse(channel, name, frame))
  connection <- list2env(functions, parent = emptyenv())
  lockEnvironment(connection, bindings = TRUE)
  structure(connection,
    address = channel$address, tls = channel$tls, channel = function() channel,
    class = "radstat_connection"
  )
}

`$.radstat_connection` <- function(x, name) {
  x[[name]] %||%
    fail("invalid_argument", paste0("There is no analysis `", name, "`; see ?radstat_analyses."))
}

print.radstat_connection <- function(x, ...) {
  security <- if (attr(x, "tls")) "TLS" else "not encrypted"
  cat("radstat at ", attr(x, "address"), " (", security, ")\n", sep = "")
  writeLines(strwrap(toString(sort(names(x))), indent = 2, exdent = 2))
  invisible(x)
}

server_info <- function(con, timeout = NULL) {
  reply <- exchange(channel_of(con), other_rpcs$server_info, raw(), checked_timeout(timeout))
  decode_record(reply$response, "ServerInfoResponse")
}

channel_of <- function(con) {
  if (!inherits(con, "radstat_connection")) refuse("con", "must come from connect().")
  attr(con, "channel")()
}

is_text <- function(x) is.character(x) && length(x) == 1 && !is.na(x)
is_flag <- function(x) isTRUE(x) || isFALSE(x)
is_number <- function(x) is.numeric(x) && length(x) == 1 && is.finite(x)

new_channel <- function(address, tls, ca, cert, key, token, retries) {
  form <- "^([A-Za-z0-9._-]+|\\[[0-9A-Fa-f:.]+\\])(:[0-9]{1,5})?$"
  if (!is_text(address) || !grepl(form, address)) refuse("address", "must be HOST:PORT.")
  host <- sub(form, "\\1", address)
  files <- Filter(Negate(is.null), list(ca = ca, cert = cert, key = key))
  files <- Map(pem_path, files, names(files))
  tls <- tls %||% (!is_loopback(host) || length(files) > 0)

  if (!is_flag(tls)) refuse("tls", "must be TRUE, FALSE or NULL.")
  if (!tls && length(files)) refuse("tls", "is off, so `", names(files)[1], "` would be ignored.")
  if (is.null(cert) != is.null(key)) refuse("cert", "and `key` go together; give both.")
  if (!is.null(token) && !tls && !is_loopback(host)) {
    refuse("token", "would cross the network unencrypted; turn `tls` on.")
  }
  if (!is.null(token) && !is.function(token)) bearer(token)
  if (!is_number(retries) || retries < 0 || retries %% 1 != 0) {
    refuse("retries", "must be a whole number, 0 or more.")
  }
  list(
    address = if (host == address) paste0(host, ":443") else address,
    tls = tls, files = files, retries = retries, patience = patience,
    # A function, so that no traceback or str() shows the token.
    authorization = function() {
      if (!is.null(token)) bearer(if (is.function(token)) token() else token)
    }
  )
}

is_loopback <- function(host) {
  byte <- "\\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"
  tolower(host) %in% c("localhost", "[::1]") || grepl(paste0("^127(", byte, "){3}$"), host)
}

pem_path <- function(path, field) {
  if (!is_text(path) || !utils::file_test("-f", path) || file.access(path, 4) != 0) {
    refuse(field, "must be the path of a PEM file that can be read.")
  }
  if (!length(grepRaw("-----BEGIN ", readBin(path, raw(), file.size(path)), fixed = TRUE))) {
    refuse(field, "is not a PEM file; convert it with openssl.")
  }
  normalizePath(path)
}

bearer <- function(token) {
  if (!is_text(token) || !grepl("^[\\x21-\\x7e]+\\z", trimws(token), perl = TRUE)) {
    refuse("token", "must be one word of ASCII text, or a function that returns one.")
  }
  paste("Bearer", trimws(token))
}

# `frame` is the environment of the generated function, which holds its arguments.
analyse <- function(channel, name, frame) {
  rpc <- rpcs[[name]]
  values <- as.list(frame)
  for (absent in names(Filter(function(value) identical(value, quote(expr = )), values))) {
    refuse(absent, "is required; set it.")
  }
  timeout <- checked_timeout(values[["timeout"]])
  request <- encode_request(rpc$request, values)
  reply <- exchange(channel, rpc, request, timeout, values[["progress"]] %||% FALSE)

  result <- decode_record(reply$response, rpc$response)
  result[["progress"]] <- NULL
  signal_warnings(result$info$warnings)
  structure(result,
    type = rpc$response, alternative = values[["alternative"]], request_id = reply$request_id,
    origin = new_origin(channel, name, values, request, reply$bytes, timeout),
    class = c(paste0("radstat_", name), "radstat_result")
  )
}

checked_timeout <- function(timeout) {
  if (!is.null(timeout) && !(is_number(timeout) && timeout > 0 && timeout <= longest_timeout)) {
    refuse("timeout", "must be seconds, up to a year, or NULL.")
  }
  timeout %||% Inf
}

# The last response, as a message and as bytes.
exchange <- function(channel, rpc, request, timeout, progress = FALSE) {
  progress <- progress_reporter(progress)
  on.exit(progress$close())
  is_analysis <- "info" %in% names(message_fields[[rpc$response]])
  last <- NULL
  reply <- call_with_retries(channel, rpc$path, request, timeout, function(bytes) {
    message <- read_message(rpc$response, bytes)
    is_last <- !is_analysis || RProtoBuf::has(message, "info")
    if (is_last) {
      last <<- list(response = message, bytes = bytes)
    } else if (RProtoBuf::has(message, "progress")) {
      progress$update(message$progress$done, message$progress$total)
    }
    is_last
  })
  progress$close()
  if (reply$code != status[["ok"]]) fail_with_status(reply, channel$address)
  if (is.null(last)) {
    fail("server_error", "The server sent no result.", request_id = reply$request_id)
  }
  c(last, request_id = reply$request_id)
}

progress_reporter <- function(progress) {
  if (!is_flag(progress) && !is.function(progress)) {
    refuse("progress", "must be TRUE, FALSE or a function of `done` and `total`.")
  }
  bar <- NULL
  draw <- function(done, total) {
    if (progress && total > 0) {
      bar <<- bar %||% utils::txtProgressBar(style = 3, file = stderr())
      utils::setTxtProgressBar(bar, done / total)
    }
  }
  list(update = if (is.function(progress)) progress else draw, close = function() {
    if (!is.null(bar)) close(bar)
    bar <<- NULL
  })
}
