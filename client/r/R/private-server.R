# Runs `radstat serve` as a child process, which ends when its input closes, however R ends.

seconds_to_start <- 60
private <- new.env()

has_server <- function() nzchar(Sys.which("radstat"))

# One server serves all private connections, and is started again if it has been stopped.
private_address <- function() {
  if (is.null(private$input) || !identical(private$parent, Sys.getpid()) || !is_still_open()) {
    start_private_server()
  }
  private$address
}

# closeAllConnections() may have closed it, and another may have taken its number.
is_still_open <- function() {
  number <- as.integer(private$input)
  number %in%
    getAllConnections() &&
    identical(attr(getConnection(number), "conn_id"), attr(private$input, "conn_id"))
}

start_private_server <- function() {
  if (!has_server()) {
    fail("unavailable", "A private server needs the command radstat on the PATH; give an address.")
  }
  by_grpc <- isTRUE(curl::curl_version()$http2)
  log <- tempfile()
  command <- paste(
    # R puts the system's libraries first, where another Python would find the wrong libpython.
    if (.Platform$OS.type == "unix") "exec env -u LD_LIBRARY_PATH",
    "radstat serve --private --workers=2 --listen=127.0.0.1:0",
    if (!by_grpc) "--http-listen=127.0.0.1:0",
    ">",
    shQuote(log),
    "2>&1"
  )
  file.create(log)
  input <- pipe(command, "w")
  on.exit(if (!identical(private$input, input)) close(input))
  address <- if (by_grpc) {
    announced(log, "listening on ")
  } else {
    paste0("http://", announced(log, "http on "))
  }
  list2env(list(input = input, address = address, parent = Sys.getpid()), private)
}

announced <- function(log, opening) {
  deadline <- now() + seconds_to_start
  repeat {
    lines <- readLines(log, warn = FALSE)
    if (any(found <- startsWith(lines, opening))) {
      return(substring(lines[found], nchar(opening) + 1))
    }
    if (now() > deadline || any(grepl("^(radstat:|Traceback)", lines))) {
      fail(
        "unavailable",
        paste(c("The private server did not start.", inert(lines)), collapse = " ")
      )
    }
    Sys.sleep(0.01)
  }
}

.onUnload <- function(path) if (!is.null(private$input) && is_still_open()) close(private$input)
