# A connection, and the one path that every call takes.

longest_timeout <- 366 * 24 * 3600
# Seconds of silence before a server is asked after its health, and that it then has to answer.
patience <- 20

connect <- function(
  address = NULL,
  tls = NULL,
  ca = NULL,
  cert = NULL,
  key = NULL,
  token = NULL,
  retries = 5
) {
  to <- list(address = address, tls = tls, ca = ca, cert = cert, key = key, token = token)
  if (is.null(address)) {
    to <- with_default_server(to)
  }
  if (identical(to$address, "private")) {
    if (!all(vapply(to[names(to) != "address"], is.null, NA))) {
      refuse("address", "is needed, since TLS and tokens are for a server of your choice.")
    }
    to$address <- private_address()
  }
  channel <- new_channel(to$address, to$tls, to$ca, to$cert, to$key, to$token, retries)
  functions <- analyses(function(...) analyse(channel, ...))
  connection <- list2env(functions, parent = emptyenv())
  lockEnvironment(connection, bindings = TRUE)
  structure(
    connection,
    address = channel$address,
    tls = channel$tls,
    channel = function() channel,
    class = "radstat_connection"
  )
}

`$.radstat_connection` <- function(x, name) {
  if (name %in% c("glm.nb", "glm_nb")) {
    return(as_glm_nb(x))
  }
  x[[chartr(".", "_", name)]] %||%
    fail("invalid_argument", paste0("There is no analysis `", name, "`; see ?radstat_analyses."))
}

# MASS's name for glm() with an estimated theta. It takes `link = log` without quotes.
as_glm_nb <- function(con) {
  function(...) {
    call <- match.call(function(...) NULL, sys.call(), envir = parent.frame())
    owner <- if (function_name(call[[1]]) == "$") call[[1]][[2]] else con
    call[[1]] <- call("$", owner, quote(glm))
    call$family <- "negative_binomial"
    if (is.name(call$link) && as.character(call$link) %in% c("log", "sqrt", "identity")) {
      call$link <- as.character(call$link)
    }
    eval(call, parent.frame())
  }
}

print.radstat_connection <- function(x, ...) {
  security <- if (attr(x, "tls")) "TLS" else "not encrypted"
  cat("radstat at ", attr(x, "address"), " (", security, ")\n", sep = "")
  writeLines(strwrap(toString(sort(names(x))), indent = 2, exdent = 2))
  invisible(x)
}

server_info <- function(con, timeout = NULL) {
  reply <- exchange(channel_of(con), other_rpcs$server_info, raw(), checked_timeout(timeout))
  reply$response
}

channel_of <- function(con) {
  if (!inherits(con, "radstat_connection")) {
    refuse("con", "must come from connect().")
  }
  attr(con, "channel")()
}

new_channel <- function(address, tls, ca, cert, key, token, retries) {
  to <- parse_address(address)
  host <- to$host
  if (to$by_http && !identical(tls %||% to$tls, to$tls)) {
    refuse("tls", "contradicts the address.")
  }
  tls <- tls %||% to$tls
  files <- Filter(Negate(is.null), list(ca = ca, cert = cert, key = key))
  files <- Map(pem_path, files, names(files))
  tls <- tls %||% (!is_loopback(host) || length(files) > 0)

  if (!is_flag(tls)) {
    refuse("tls", "must be TRUE, FALSE or NULL.")
  }
  if (!tls && length(files)) {
    refuse("tls", "is off, so `", names(files)[1], "` would be ignored.")
  }
  if (is.null(cert) != is.null(key)) {
    refuse("cert", "and `key` go together; give both.")
  }
  if (!is.null(token) && !tls && !is_loopback(host)) {
    refuse("token", "would cross the network unencrypted; turn `tls` on.")
  }
  if (!is.null(token) && !is.function(token)) {
    bearer(token)
  }
  if (!is_number(retries) || retries < 0 || retries %% 1 != 0) {
    refuse("retries", "must be a whole number, 0 or more.")
  }
  list(
    address = paste0(host, to$port),
    by_http = to$by_http,
    tls = tls,
    tls_options = if (tls) tls_options(files),
    retries = retries,
    patience = patience,
    # A function, so that no traceback or str() shows the token.
    authorization = function() {
      if (!is.null(token)) bearer(if (is.function(token)) token() else token)
    }
  )
}

# HOST:PORT is gRPC's, and a URL is the HTTP front's.
parse_address <- function(address) {
  form <- "^(https?://)?([A-Za-z0-9._-]+|\\[[0-9A-Fa-f:.]+\\])(:[0-9]{1,5})?/?$"
  if (!is_text(address) || !grepl(form, address)) {
    refuse("address", "must be HOST:PORT, or a URL such as https://HOST:PORT.")
  }
  parts <- regmatches(address, regexec(form, address))[[1]]
  by_http <- nzchar(parts[2])
  if (by_http && !requireNamespace("jsonlite", quietly = TRUE)) {
    refuse("address", "is a URL, which needs the package jsonlite; install it.")
  }
  if (!by_http && !isTRUE(curl::curl_version()$http2)) {
    refuse("address", "is gRPC's, and this libcurl lacks HTTP/2; give the server's URL instead.")
  }
  usual_port <- if (parts[2] == "http://") ":80" else ":443"
  list(
    by_http = by_http,
    tls = if (by_http) parts[2] == "https://",
    host = parts[3],
    port = if (nzchar(parts[4])) parts[4] else usual_port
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

analyse <- function(channel, name, frame, call, caller) {
  arguments <- supplied_arguments(name, frame, call, caller)
  code <- as.call(c(call[[1]], lapply(arguments, `[[`, "expression")))
  asked <- asked_values(arguments, name, caller)
  if (rpcs[[name]]$streams) {
    asked$progress <- get("progress", frame)
  }
  result <- run(list(channel = channel, name = name, asked = asked, code = code))
  signal_warnings(result$info$warnings)
  result
}

run <- function(call) {
  rpc <- rpcs[[call$name]]
  timeout <- checked_timeout(call$asked[["timeout"]])
  action <- missing_action(call$asked[["na.action"]])
  sent <- prepared(call$asked, call$name)
  required <- Filter(
    function(default) identical(default, quote(expr = )),
    formals(analyses(NULL)[[call$name]])
  )
  for (absent in setdiff(names(required), c(names(sent$values), "..."))) {
    refuse(absent, "is required; set it.")
  }
  request <- encode_request(rpc$request, sent$values)
  reply <- exchange(call$channel, rpc, request, timeout, call$asked[["progress"]] %||% FALSE)

  result <- reply$response[names(reply$response) != "progress"]
  result <- with_r_names(with_contrast_names(result, sent$contrast_names), sent$renames)
  if (action == "na.fail" && "missing_values" %in% result$info$dropped$code) {
    refuse("na.action", "is na.fail, and some rows have missing values.")
  }
  structure(
    result,
    type = rpc$response,
    request_id = reply$request_id,
    origin = new_origin(call, sent$values, reply$bytes),
    class = c(paste0("radstat_", call$name), "radstat_result")
  )
}

missing_action <- function(action) {
  known <- c("na.omit", "na.exclude", "na.fail")
  is_meant <- function(name) {
    identical(action, name) || identical(action, getExportedValue("stats", name))
  }
  if (is.null(action)) {
    known[1]
  } else {
    Find(is_meant, known) %||% refuse("na.action", "must be ", toString(known), ".")
  }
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
  reply <- call_with_retries(channel, rpc, request, timeout, function(bytes) {
    message <- decode_message(bytes, rpc$response)
    is_last <- !is_analysis || !is.null(message[["info"]])
    if (is_last) {
      last <<- list(response = message, bytes = bytes)
    } else if (!is.null(message[["progress"]])) {
      progress$update(message$progress$done, message$progress$total)
    }
    is_last
  })
  progress$close()
  if (reply$code != status[["ok"]]) {
    fail_with_status(reply, channel$address)
  }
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
    if (!is.null(bar)) {
      close(bar)
    }
    bar <<- NULL
  })
}
