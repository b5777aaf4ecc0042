\name{server_info}
\alias{server_info}
\title{A server's version and limits}
\description{Asks which version of radstat a server runs, and what limits are set on it.}
\usage{server_info(con, timeout = NULL)}
\arguments{
  \item{con}{A connection from \code{\link{connect}}.}
  \item{timeout}{Seconds after which the call is given up.}
}
\value{A list of \code{version} and the limits, such as \code{max_rows} and \code{max_run_seconds}.}
\examples{
if (nzchar(Sys.which("radstat"))) withAutoprint({
  con <- connect()
  server_info(con)$version
})
}
