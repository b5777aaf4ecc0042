# The call behind a result, from which it is asked again and its figures and report are made.
#
# The table and the channel are kept here and not in the result, so that saveRDS() stores neither a
# table nor a token.

kept <- new.env()
kept$calls <- new.env()
kept$made <- 0

# `call` has the `channel`, the analysis's `name`, what was `asked`, and the R `code` that asked it.
new_origin <- function(call, sent, response) {
  type <- rpcs[[call$name]]$request
  tables <- sent[intersect(table_fields(type), names(sent))]
  list(
    name = call$name,
    arguments = encode_request(type, sent[setdiff(names(sent), names(tables))]),
    response = response,
    rows = vapply(tables, function(x) if (length(x)) NROW(x[[1]]) else 0, 0),
    ticket = keep_call(c(call, list(tables = tables)))
  )
}

table_fields <- function(type) {
  names(Filter(function(field) field$type == "Dataset", message_fields[[type]]))
}

# The call is forgotten when nothing refers to its ticket any more.
keep_call <- function(call) {
  kept$made <- kept$made + 1
  # A saved result may come back in another R process, whose numbers also start at 1.
  kept$since <- kept$since %||% sprintf("%.6f", as.double(Sys.time()))
  ticket <- new.env(parent = emptyenv())
  ticket$key <- sprintf("%s %d %.0f", kept$since, Sys.getpid(), kept$made)
  assign(ticket$key, call, kept$calls)
  reg.finalizer(ticket, forget_call)
  ticket
}

forget_call <- function(ticket) rm(list = ticket$key, envir = kept$calls)

kept_call <- function(origin) kept$calls[[origin$ticket$key]]

call_behind <- function(result) {
  kept_call(attr(result, "origin")) %||%
    refuse("object", "gave up its table when it was saved; run the analysis again.")
}

analysis_of <- function(result) attr(result, "origin")$name

takes <- function(result, argument) argument %in% names(request_fields(analysis_of(result)))

# The value that the server was given, or else NULL.
argument_of <- function(result, argument) {
  origin <- attr(result, "origin")
  value <- decode_message(origin$arguments, rpcs[[origin$name]]$request)[[argument]]
  if (length(value) && !anyNA(value) && !identical(value, "")) value
}

# The same analysis of the same rows, with some arguments changed. The fit's own warnings have been
# heard already.
again <- function(result, ...) {
  call <- call_behind(result)
  changes <- list(...)
  if (takes(result, "seed") && !is.na(result$info$seed)) {
    call$asked$seed <- result$info$seed
  }
  call$asked[names(changes)] <- changes
  call$asked <- Filter(Negate(is.null), call$asked)
  found <- run(call)
  is_same_model <- !any(c("formula", "reml") %in% names(changes))
  if (
    is_same_model && !isTRUE(all.equal(parameters(found)$estimate, parameters(result)$estimate))
  ) {
    refuse("object", "cannot be fitted alike again; put what its formula works out into the table.")
  }
  warnings <- found$info$warnings
  if (is_same_model) {
    signal_warnings(warnings[!warnings$message %in% result$info$warnings$message, ])
  }
  found
}

# The response to these encoded arguments with the same tables, or NULL if those are gone.
repeat_call <- function(origin, channel, arguments) {
  if (is.null(call <- kept_call(origin))) {
    return(NULL)
  }
  rpc <- rpcs[[origin$name]]
  tables <- encode_tables(call$tables, rpc$request, decode_message(origin$arguments, rpc$request))
  request <- c(arguments, encode_message(rpc$request, tables))
  exchange(channel, rpc, request, call$asked[["timeout"]] %||% Inf)$bytes
}
