\name{connect}
\alias{connect}
\alias{radstat}
\alias{radstat-package}
\title{Connect to a radstat server}
\description{
  Makes a connection, which has one function for each \link[=radstat_analyses]{analysis}. Nothing is
  sent until one is called, and nothing needs closing.
}
\usage{
connect(address = NULL, tls = NULL, ca = NULL, cert = NULL,
        key = NULL, token = NULL, retries = 5)
}
\arguments{
  \item{address}{The server, as \code{"HOST:PORT"} for gRPC or a URL for its HTTP front, or
    \code{"private"} for one on this computer that ends with R. By default it is the one in the
    variable \env{RADSTAT_SERVER}, or in the settings file that \env{RADSTAT_CLIENT_CONFIG} names, or
    in \file{/etc/radstat-client.toml}; or else a private one if \command{radstat} is on the path;
    or else \code{"127.0.0.1:50051"}. Web proxy variables are ignored.}
  \item{tls}{Whether to encrypt. By default it is on, unless the host is loopback and none of
    \code{ca}, \code{cert} and \code{key} is given. The server's certificate is always verified.}
  \item{ca}{A PEM file of the only authorities to trust. By default, the system's are.}
  \item{cert, key}{PEM files of a client certificate and its private key.}
  \item{token}{A bearer token, or a function that returns one and is called for each attempt. Beyond
    loopback it needs \code{tls}.}
  \item{retries}{How often a call is tried again while the server is unavailable. The pauses grow
    from 0.1 to 2 seconds, and never pass the call's \code{timeout}.}
}
\value{
  A connection. Its functions return a \link[=radstat-results]{result}.
}
\section{Data and formulas}{
  Only the columns that a call uses are sent; of the others, only the names. Factors keep their
  levels and their order. Dates, date-times and durations keep their units and time zone, and a
  difference of two dates or date-times is always in days.

  The server runs no code. What its formula language lacks, such as a local variable, a matrix or
  another function, is worked out by this R and sent as a column. So are \code{subset}, and an
  argument such as \code{weights} that is not a column's name. A formula given as text is sent as it is.
}
\section{Conditions}{
  Every error is a \code{radstat_error}. Its \code{field} names the argument to change, and its
  \code{request_id} the call in the server's log, where there is one.
  \describe{
    \item{\code{radstat_invalid_argument}}{The table or an argument is wrong.}
    \item{\code{radstat_limit_exceeded}}{The request is past a stated limit.}
    \item{\code{radstat_deadline_exceeded}}{\code{timeout} passed, and the computation was stopped.}
    \item{\code{radstat_unavailable}}{No server answers, it fell silent or cannot serve, or TLS with it failed.}
    \item{\code{radstat_access_denied}}{The server does not know the caller, or does not serve them.}
    \item{\code{radstat_server_error}}{A fault in the server.}
  }
  Each of the server's warnings is an R warning of the classes \code{radstat_warning_CODE} and
  \code{radstat_warning}. Interrupting R stops the server's computation.
}
\examples{
if (nzchar(Sys.which("radstat"))) withAutoprint({
  con <- connect()
  con$t.test(mpg ~ am, mtcars, conf.level = 0.9)
})
}
