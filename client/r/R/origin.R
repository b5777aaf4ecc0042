# The call behind a result, which its figures, sentences and report are made from.
#
# A figure may need the call repeated for row-level output. The request and the channel are kept
# here and not in the result, so that saveRDS() stores neither a table nor a token.

kept <- new.env()
kept$calls <- new.env()
kept$made <- kept$released <- kept$bytes <- 0
kept$most_bytes <- 256 * 2^20

new_origin <- function(channel, name, values, request, response, timeout) {
  type <- rpcs[[name]]$request
  tables <- Filter(Negate(is.null), values[table_fields(type)])
  list(
    name = name, arguments = encode_request(type, values[setdiff(names(values), names(tables))]),
    response = response, rows = vapply(tables, function(x) if (length(x)) NROW(x[[1]]) else 0, 0),
    ticket = keep_call(list(channel = channel, request = request, timeout = timeout))
  )
}

table_fields <- function(type) {
  names(Filter(function(field) field$type == "Dataset", message_fields[[type]]))
}

# The call is forgotten when nothing refers to its ticket any more.
keep_call <- function(call) {
  kept$made <- kept$made + 1
  ticket <- new.env(parent = emptyenv())
  ticket$key <- call_key(kept$made)
  assign(ticket$key, call, kept$calls)
  reg.finalizer(ticket, forget_call)
  kept$bytes <- kept$bytes + length(call$request)
  while (kept$bytes > kept$most_bytes && kept$released < kept$made - 1) {
    kept$released <- kept$released + 1
    release_request(call_key(kept$released))
  }
  ticket
}

# A saved result may come back in another R process, whose numbers also start at 1.
call_key <- function(number) {
  kept$since <- kept$since %||% sprintf("%.6f", as.double(Sys.time()))
  sprintf("%s %d %.0f", kept$since, Sys.getpid(), number)
}

release_request <- function(key) {
  call <- kept$calls[[key]]
  if (!is.null(call)) {
    kept$bytes <- kept$bytes - length(call$request)
    assign(key, call[names(call) != "request"], kept$calls)
  }
}

forget_call <- function(ticket) {
  release_request(ticket$key)
  rm(list = ticket$key, envir = kept$calls)
}

kept_call <- function(origin) kept$calls[[origin$ticket$key]]

# The response to these arguments with the same tables, or NULL if those are gone.
repeat_call <- function(origin, channel, arguments) {
  call <- kept_call(origin)
  if (is.null(call[["request"]])) {
    return(NULL)
  }
  rpc <- rpcs[[origin$name]]
  first <- read_message(rpc$request, call$request)
  tables <- lapply(stats::setNames(nm = names(origin$rows)), function(name) first[[name]])
  request <- c(arguments, RProtoBuf::serialize(new_message(rpc$request, tables), NULL))
  exchange(channel, rpc, request, call$timeout)$bytes
}
