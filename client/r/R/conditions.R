# The errors and warnings that a call can signal.

# gRPC's status codes.
status <- c(
  ok = 0, cancelled = 1, unknown = 2, invalid_argument = 3, deadline_exceeded = 4,
  permission_denied = 7, limit_exceeded = 8, unimplemented = 12, internal = 13, unavailable = 14,
  unauthenticated = 16
)

fail <- function(kind, message, field = NULL, request_id = NULL) {
  stop(errorCondition(message,
    field = field, request_id = request_id, class = c(paste0("radstat_", kind), "radstat_error")
  ))
}

refuse <- function(field, ...) fail("invalid_argument", paste0("`", field, "` ", ...), field)

fail_with_status <- function(reply, address) {
  kind <- names(status)[match(reply$code, status, nomatch = match("unknown", names(status)))]
  said <- inert(reply$message)
  message <- switch(kind,
    # With a request ID, the server itself says why.
    unavailable = if (is.null(reply$request_id)) no_answer(address, said) else said,
    deadline_exceeded = "The analysis did not finish in time; allow a longer timeout.",
    unimplemented = paste0("The server at ", address, " does not have this analysis; upgrade it."),
    if (nzchar(said)) said else paste0("The call failed with status ", reply$code, ".")
  )
  if (kind %in% c("cancelled", "unknown", "internal", "unimplemented")) kind <- "server_error"
  if (kind %in% c("permission_denied", "unauthenticated")) kind <- "access_denied"
  field <- faulty_field(reply$details)
  if (kind == "limit_exceeded" && is.null(field) && grepl("larger than max", said)) {
    # From gRPC itself, before radstat saw the request.
    message <- paste0("The request passes the server's limit max_message_mib (", said, ").")
  }
  fail(kind, message, field, reply$request_id)
}

no_answer <- function(address, said) {
  # libcurl gives the cause only in words.
  if (grepl("certificate (problem|subject name|verif)|SSL peer certificate", said)) {
    return(paste0(
      "The certificate of the server at ", address, " fails TLS verification; have it renewed if ",
      "it has expired, or else check the address and `ca` (", said, ")."
    ))
  }
  paste0(
    "No server answers at ", address, "; check that it is running, and that both sides agree ",
    "on TLS and certificates (", said, ")."
  )
}

faulty_field <- function(details) {
  for (bytes in details$value[endsWith(details$type_url %||% "", "google.rpc.BadRequest")]) {
    for (field in decode_message(bytes, "BadRequest")$field_violations$field) {
      return(field)
    }
  }
}

signal_warnings <- function(warnings) {
  for (i in seq_len(nrow(warnings))) {
    code <- warnings$code[i]
    warning(warningCondition(inert(warnings$message[i]),
      code = code, class = c(paste0("radstat_warning_", code), "radstat_warning")
    ))
  }
}
