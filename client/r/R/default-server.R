# The server that a site names for its users, so that no call passes its audit log by mistake.

file_settings <- c("ca", "cert", "key", "token_file")

site_file <- function() {
  windows <- .Platform$OS.type == "windows"
  folder <- if (windows) Sys.getenv("PROGRAMDATA", "C:/ProgramData") else "/etc"
  file.path(folder, "radstat-client.toml")
}

# The arguments of connect(), with an address. The file's credentials go only to its own server.
with_default_server <- function(given) {
  named <- Sys.getenv("RADSTAT_SERVER")
  path <- Sys.getenv("RADSTAT_CLIENT_CONFIG")
  found <- if (nzchar(named)) {
    list(server = named)
  } else if (nzchar(path) || file.exists(site_file())) {
    read_settings(if (nzchar(path)) path else site_file())
  }
  is_plain <- all(vapply(given, is.null, NA))
  given$address <- found$server %||% if (is_plain && has_server()) "private" else "127.0.0.1:50051"
  if (!is.null(found$token_file)) found$token <- function() read_token(found$token_file)
  if (!is.null(given$cert) || !is.null(given$key)) found[c("cert", "key")] <- NULL
  for (name in c("tls", "ca", "cert", "key", "token")) {
    if (is.null(given[[name]])) given[name] <- list(found[[name]])
  }
  given
}

read_lines <- function(path) {
  if (!utils::file_test("-f", path) || file.access(path, 4) != 0) {
    return(NULL)
  }
  lines <- readLines(path, warn = FALSE, encoding = "UTF-8")
  if (all(validUTF8(lines))) sub("^\ufeff", "", lines)
}

read_token <- function(path) {
  lines <- read_lines(path) %||% refuse("token", "cannot be read from ", path, ".")
  paste(lines, collapse = "\n")
}

# The part of TOML that the file needs: a name, and a text without escapes or a truth value.
read_settings <- function(path) {
  fault <- function(...) {
    fail("invalid_argument", paste0("The settings file ", path, " ", ..., "."), "address")
  }
  lines <- read_lines(path) %||% fault("cannot be read")
  form <- "^\\s*(\\w+)\\s*=\\s*(?:\"([^\"\\\\]+)\"|'([^']+)'|(true|false))\\s*(?:#.*)?$"
  known <- c("server", "tls", file_settings)
  found <- list()
  for (number in grep("^\\s*(#.*)?$", lines, invert = TRUE)) {
    parts <- regmatches(lines[number], regexec(form, lines[number], perl = TRUE))[[1]]
    name <- parts[2]
    if (!name %in% setdiff(known, names(found)) || (name == "tls") != nzchar(parts[5])) {
      fault(
        "has a fault in line ", number, "; write name = 'text' or tls = true, once for any of ",
        toString(known)
      )
    }
    found[[name]] <- if (name == "tls") parts[5] == "true" else paste0(parts[3], parts[4])
  }
  if (is.null(found$server)) fault("lacks the line server = \"HOST:PORT\"")
  for (name in intersect(file_settings, names(found))) {
    is_whole <- grepl("^([/\\\\~]|[A-Za-z]:)", found[[name]])
    if (!is_whole) found[[name]] <- file.path(normalizePath(dirname(path)), found[[name]])
  }
  found
}
