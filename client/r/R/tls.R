# libcurl's options for TLS, which depend on the library that it uses for that.

tls_1_2_or_later <- 6L
revoke_best_effort <- 8L

# Those in parentheses are built in, but not in use.
tls_library <- function() trimws(gsub("\\([^)]*\\)", "", curl::curl_version()$ssl_version))

tls_options <- function(files, library = tls_library()) {
  is_system <- grepl("Schannel|SecureTransport", library)
  if (is_system && !is.null(files$cert)) {
    refuse(
      "cert", "is a PEM file, which ", library, " cannot use; put CURL_SSL_BACKEND=openssl in ",
      ".Renviron, and start R again."
    )
  }
  options <- list(ssl_verifypeer = TRUE, ssl_verifyhost = 2L, sslversion = tls_1_2_or_later)
  if (!is.null(files$ca)) {
    # On Windows, curl would trust the system's authorities too, unless these bits are set anew. And
    # a hospital's own seldom lists what it has revoked, without which Schannel refuses to connect.
    options <- c(options, cainfo = files$ca, ssl_options = revoke_best_effort)
    # OpenSSL would also trust its own folder. The system's libraries refuse the option.
    if (!is_system) options["capath"] <- list(NULL)
  }
  c(options, sslcert = files$cert, sslkey = files$key)
}
