ping <- function(con, ...) con$p_adjust(p = c(0.01, 0.02), ...)$p

slow_call <- function(con, ...) {
  con$fisher_test(counts = matrix(500, 30, 30), simulate_p_value = TRUE, b = 1e5, ...)
}

simulation <- function(con, studies, ...) {
  quietly(con$simulate_power(
    outcome = "linear",
    n_observers = 4,
    n_images = 20,
    curve_images = 20,
    effect = 0.3,
    observer_sd = 0.5,
    image_sd = 1,
    studies = studies,
    seed = 1,
    ...
  ))
}

# As if Ctrl-C were pressed half a second into `code`.
expect_interrupted <- function(code) {
  presser <- processx::process$new("sh", c("-c", paste("sleep 0.5; kill -INT", Sys.getpid())))
  on.exit(presser$kill())
  expect_identical(tryCatch(code, interrupt = function(condition) "interrupted"), "interrupted")
}

audit <- function(server) {
  lapply(grep("^\\{", server$log(), value = TRUE), jsonlite::parse_json)
}

python <- function() file.path(dirname(Sys.which("radstat")), "python")

# A server that ends its calls with these statuses in turn.
local_stand_in <- function(..., envir = parent.frame()) {
  process <- processx::process$new(
    python(),
    c(test_path("stand_in.py"), ...),
    stdout = "|",
    env = outside_r
  )
  withr::defer(process$kill(), envir)
  address <- NULL
  wait_until(function() length(address <<- process$read_output_lines()) > 0)
  address
}

credentials <- function() {
  if (is.null(shared$credentials)) {
    folder <- withr::local_tempdir(.local_envir = teardown_env())
    processx::run(
      python(),
      c("-m", "tests.service.credentials", folder),
      wd = checkout(),
      env = outside_r
    )
    shared$credentials <- function(name) file.path(folder, name)
  }
  shared$credentials
}

local_tls_server <- function(..., envir = parent.frame()) {
  file <- credentials()
  local_server(
    "--tls-cert",
    file("server.pem"),
    "--tls-key",
    file("server.key"),
    ...,
    envir = envir
  )
}

test_that("TLS is on unless the host is loopback", {
  tls <- function(...) attr(connect(...), "tls")
  for (host in c("localhost", "127.0.0.1", "127.9.9.9", "[::1]")) {
    expect_false(tls(paste0(host, ":1")))
  }
  for (host in c("stats.test", "127.0.0.1.test", "127.0.0.999")) {
    expect_true(tls(paste0(host, ":1")))
  }
  expect_true(tls("localhost:1", ca = credentials()("ca.pem")))
})

test_that("unsafe or contradictory settings are refused at once", {
  file <- credentials()("ca.pem")
  expect_refusal(connect("stats.test:1", tls = FALSE, token = "secret"), "token")
  expect_refusal(connect(tls = FALSE, ca = file), "tls")
  expect_refusal(connect(cert = file), "cert")
  expect_refusal(connect(ca = "absent.pem"), "ca")
  expect_refusal(connect(ca = credentials()("jwks.json")), "ca", "not a PEM")
  expect_refusal(connect(token = "one\r\nx-other: two"), "token")
  expect_refusal(connect("localhost:1@stats.test"), "address")
  expect_refusal(connect(retries = -1), "retries")
})

test_that("a client certificate lets a caller in, and the server is verified", {
  file <- credentials()
  address <- local_tls_server("--client-ca", file("ca.pem"))$address
  with_certificate <- function(ca) {
    connect(address, ca = ca, cert = file("client.pem"), key = file("client.key"), retries = 0)
  }
  con <- with_certificate(file("ca.pem"))
  expect_equal(c(ping(con), ping(con)), rep(0.02, 4))
  for (ca in list(file("other-ca.pem"), NULL)) {
    expect_error(
      ping(with_certificate(ca)),
      "^The certificate of the",
      class = "radstat_unavailable"
    )
  }
  expect_error(
    ping(connect(address, ca = file("ca.pem"), retries = 0)),
    class = "radstat_unavailable"
  )
  expect_error(ping(connect(address, retries = 0)), class = "radstat_unavailable")
})

test_that("a token lets a caller in, and is never shown", {
  file <- credentials()
  address <- local_tls_server(
    "--oidc-issuer",
    "https://issuer.test",
    "--oidc-audience",
    "radstat",
    "--oidc-jwks",
    file("jwks.json")
  )$address
  token <- readLines(file("token"), warn = FALSE)
  with_token <- function(token) connect(address, ca = file("ca.pem"), token = token)
  expect_equal(ping(with_token(token)), c(0.02, 0.02))
  expect_equal(ping(with_token(function() token)), c(0.02, 0.02))
  expect_error(ping(with_token(NULL)), class = "radstat_access_denied")
  # The refusal comes while the request is still on its way.
  expect_error(with_token("secret")$p_adjust(p = rep(0.5, 2e6)), class = "radstat_access_denied")

  long <- expect_error(ping(with_token(strrep("t", 40000))), class = "radstat_error")
  expect_no_match(conditionMessage(long), "max_message_mib")

  con <- with_token("secret")
  error <- expect_error(ping(con), class = "radstat_access_denied")
  shown <- utils::capture.output(print(con), utils::str(con), print(con$lm), utils::str(error))
  expect_false(any(grepl("secret", shown)))
})

test_that("a site's default server is called, with its credentials and for it alone", {
  file <- credentials()
  address <- local_tls_server(
    "--oidc-issuer",
    "https://issuer.test",
    "--oidc-audience",
    "radstat",
    "--oidc-jwks",
    file("jwks.json")
  )$address
  write <- function(...) writeLines(c(...), file("client.toml"), sep = "\r\n", useBytes = TRUE)
  withr::local_envvar(RADSTAT_SERVER = "", RADSTAT_CLIENT_CONFIG = file("client.toml"))
  server_line <- paste0("server = \"", address, "\" # Ours.")
  write("\ufeff# The site's.", server_line, "", "tls = true", "ca = 'ca.pem'", "token_file='token'")
  expect_equal(ping(connect()), c(0.02, 0.02))
  expect_error(ping(connect(token = "other")), class = "radstat_access_denied")
  expect_error(ping(connect(address, ca = file("ca.pem"))), "needs a bearer token")

  for (line in c("sever = 'a'", "tls = 'no'", "ca = true", "ca = ca.pem", server_line)) {
    write(server_line, line)
    expect_refusal(connect(), "address", "line 2")
  }
  write("tls = true")
  expect_refusal(connect(), "address", "lacks")
  unlink(file("client.toml"))
  expect_refusal(connect(), "address", "cannot be read")
  withr::local_envvar(RADSTAT_SERVER = address)
  expect_equal(attr(connect(), "address"), address)
})

test_that("a refusal names no limit or cause but its own", {
  con <- connect(local_stand_in("RESOURCE_EXHAUSTED", "UNAVAILABLE:id"), retries = 0)
  expect_error(ping(con), "^Told to.$", class = "radstat_limit_exceeded")
  expect_error(ping(con), "^Told to.$", class = "radstat_unavailable")
})

test_that("web proxy variables are ignored", {
  proxy <- server()
  withr::local_envvar(
    http_proxy = attr(proxy, "address"),
    all_proxy = attr(proxy, "address"),
    no_proxy = "",
    NO_PROXY = ""
  )
  expect_equal(ping(proxy), c(0.02, 0.02))
})

test_that("a server's limits, deadlines and interrupts end a call", {
  own <- local_server("--max-message-mib", "1", "--max-rows", "10")
  con <- connect(own$address)
  error <- expect_error(con$shapiro_test(mtcars, x = "mpg"), class = "radstat_limit_exceeded")
  expect_match(error$field, "^data")
  expect_error(con$p_adjust(p = rep(0.5, 2e6)), "max_message_mib", class = "radstat_limit_exceeded")

  expect_interrupted(slow_call(con))
  expect_interrupted(simulation(con, 1e5, progress = FALSE))
  expect_error(simulation(con, 1e5, progress = function(done, total) stop("enough")), "enough")
  stopped <- function() Filter(function(entry) grepl("Fisher|Power", entry$rpc), audit(own))
  wait_until(function() length(stopped()) == 3, seconds = 10)
  expect_equal(vapply(stopped(), `[[`, "", "outcome"), rep("CANCELLED", 3))

  expect_error(slow_call(con, timeout = 0.2), class = "radstat_deadline_exceeded")
  expect_error(simulation(con, 1e5, timeout = 0.2), class = "radstat_deadline_exceeded")
  expect_equal(ping(con, timeout = 30), c(0.02, 0.02))
})

test_that("a simulation reports its progress, and then its result", {
  seen <- NULL
  result <- simulation(server(), 60, progress = function(done, total) {
    seen <<- rbind(seen, c(done, total))
  })
  expect_false(is.unsorted(seen[, 1]))
  expect_equal(unique(seen[, 2]), 60)
  expect_false("progress" %in% names(result))

  bar <- utils::capture.output(again <- simulation(server(), 60, progress = TRUE), type = "message")
  expect_match(paste(bar, collapse = ""), "|=", fixed = TRUE)
  expect_equal(glance.radstat_result(again), glance.radstat_result(result))
  expect_silent(simulation(server(), 60, progress = FALSE))
})

test_that("a simulated reader study takes a vector of choices", {
  result <- quietly(server()$simulate_mrmc(
    auc = c(0.8, 0.8),
    n_readers = 3,
    n_diseased = 15,
    n_healthy = 15,
    methods = c("orh", "ustat"),
    studies = 20,
    seed = 1
  ))
  expect_output(print(result), "ustat")
})

test_that("a proxy's broken stream is tried again, and the server's own faults are not", {
  address <- local_stand_in(
    "INTERNAL",
    "CANCELLED",
    "UNAVAILABLE",
    "OK",
    "INTERNAL:id",
    "PERMISSION_DENIED"
  )
  con <- connect(address)
  expect_equal(ping(con), 0.5)
  expect_equal(expect_error(ping(con), class = "radstat_server_error")$request_id, "id")
  expect_error(ping(con), class = "radstat_access_denied")
})

test_that("a long call outlasts the server's notice that its connection is to end", {
  expect_equal(ping(connect(local_stand_in("STOP"), retries = 0)), 0.5)
})

test_that("a hung server is noticed, and a busy one is waited for", {
  own <- local_server()
  channel <- new_channel(own$address, NULL, NULL, NULL, NULL, NULL, retries = 0)
  channel$patience <- 1
  con <- analyses(function(...) analyse(channel, ...))
  expect_error(slow_call(con, timeout = 3.5), class = "radstat_deadline_exceeded")
  own$process$suspend()
  withr::defer(own$process$resume())
  expect_error(ping(con), "fell silent", class = "radstat_unavailable")
})

test_that("frames are passed on whole, however the bytes arrive", {
  bytes <- as.raw(c(0, 0, 0, 0, 2, 7, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 9))
  for (cut in seq_along(bytes)) {
    got <- list()
    receive <- function(message) got[[length(got) + 1]] <<- as.integer(message)
    left <- pass_frames(bytes[1:cut], receive)
    expect_length(pass_frames(c(left, bytes[-(1:cut)]), receive), 0)
    expect_equal(got, list(7:8, integer(), 9))
  }
})

test_that("an absent server is tried again, but not past the deadline", {
  stopped <- (function() local_server()$address)()
  attempts <- 0
  counting <- function() {
    attempts <<- attempts + 1
    "token"
  }
  withr::local_seed(1)
  seed <- .Random.seed
  expect_error(ping(connect(stopped, token = counting, retries = 2)), class = "radstat_unavailable")
  expect_equal(attempts, 3)
  expect_identical(.Random.seed, seed)

  attempts <- 0
  patient <- connect(stopped, token = counting, retries = 20)
  expect_error(ping(patient, timeout = 0.5), class = "radstat_error")
  expect_lte(attempts, 4)
})

test_that("the HTTP front gives the same answers, refusals and progress", {
  own <- local_server("--http-listen", "127.0.0.1:0")
  con <- connect(paste0(
    "http://",
    sub("^http on ", "", grep("^http on ", own$log(), value = TRUE))
  ))
  fit <- quietly(con$lm(mpg ~ wt, mtcars))
  expect_equal(coef(fit), coef(lm(mpg ~ wt, mtcars)))
  expect_match(attr(fit, "request_id"), "^[0-9a-f]{32}$")
  expect_match(sentences(fit)$results, "per unit of wt")
  expect_equal(server_info(con)$max_rows, 1e7)
  expect_refusal(con$shapiro_test(mtcars, x = "absent"), "x", "absent")
  steps <- 0
  result <- simulation(con, 40, progress = function(done, total) steps <<- steps + 1)
  expect_equal(result$power, simulation(connect(own$address), 40, progress = FALSE)$power)
  expect_gt(steps, 0)
  expect_refusal(simulation(con, 40, progress = FALSE, sig_level = 2), "sig_level")
  expect_error(slow_call(con, timeout = 0.2), class = "radstat_deadline_exceeded")
  expect_refusal(connect("http://localhost:1", tls = TRUE), "tls")
})

test_that("without an address a private server starts, once", {
  withr::local_envvar(RADSTAT_SERVER = "", RADSTAT_CLIENT_CONFIG = "")
  con <- connect()
  expect_equal(ping(con), c(0.02, 0.02))
  expect_equal(attr(connect(), "address"), attr(con, "address"))
  close(private$input)
  expect_error(ping(connect(attr(con, "address"), retries = 0)), class = "radstat_unavailable")
  expect_equal(ping(connect()), c(0.02, 0.02))
  close(private$input)
  expect_refusal(connect("private", token = "secret"), "address")
})

test_that("Windows' own TLS library gets only the options that it has", {
  files <- list(ca = "ca.pem")
  expect_false("capath" %in% names(tls_options(files, "Schannel")))
  expect_true("capath" %in% names(tls_options(files, "OpenSSL/3.0.2")))
  expect_equal(tls_options(files, "OpenSSL/3.0.2")$ssl_options, 8)
  expect_refusal(tls_options(list(cert = "a", key = "b"), "Schannel"), "cert", "CURL_SSL_BACKEND")
})
