\name{radstat-reports}
\alias{radstat-reports}
\alias{plot.radstat_result}
\alias{figures}
\alias{journal_tables}
\alias{save_figure}
\alias{sentences}
\alias{write_report}
\alias{write_tables}
\title{Figures, sentences, reports and spreadsheets}
\description{
  The server makes these from its answer. Where a figure needs more, such as each row's residual,
  the call is repeated with the table as it was first sent.
}
\usage{
\method{plot}{radstat_result}(x, figure = NULL, ..., dpi = 300, con = NULL)
figures(x, con = NULL)
journal_tables(x, con = NULL)
save_figure(x, file, figure = NULL, dpi = NULL, format = NULL, con = NULL)
sentences(x, con = NULL)
write_report(x, file, title = NULL, overwrite = FALSE, format = NULL, con = NULL)
write_tables(x, file, overwrite = FALSE, format = NULL, con = NULL)
}
\arguments{
  \item{x}{A result. Changes that you have made to it are not seen. For a report, also a list of
    results, whose names become their headings.}
  \item{title}{The title of a report.}
  \item{figure}{One of the names that \code{figures} gives. By default, the first.}
  \item{file}{A binary connection, or a path: \file{.png}, \file{.svg} or \file{.pdf} for a figure,
    \file{.docx}, \file{.html} or \file{.xlsx} for a report, and
    \file{.xlsx} or \file{.csv} for tables.}
  \item{format}{For a connection, the kind of file; by default \code{"png"}, \code{"html"} or
    \code{"xlsx"}.}
  \item{dpi}{Dots per inch, from 30 to 1200. A saved figure has 600 by default.}
  \item{overwrite}{Whether to let a spreadsheet replace a file, which may hold data.}
  \item{con}{A connection. By default, the one that gave the result; a result from another R
    session needs one.}
  \item{...}{Refused: the figure is an image, which graphical parameters cannot change.}
}
\details{
  A saved result holds neither its table nor a token. To draw all its figures in a later session,
  make the call with the arguments that the error names, such as \code{points = TRUE}.
}
\value{
  \code{figures} gives the captions, named by their figures. \code{sentences} gives a list with a
  paragraph of \code{methods} and one of \code{results}. \code{journal_tables} gives a named list
  of data frames of text, each with a \code{title} and \code{footnotes} as attributes.
  \code{plot} draws a bitmap on the current
  device; for print, use \code{save_figure}. The writers return \code{file}, invisibly.
}
\examples{
if (nzchar(Sys.which("radstat"))) withAutoprint({
  con <- connect()
  fit <- con$lm(mpg ~ wt, mtcars)
  sentences(fit)
  write_report(fit, tempfile(fileext = ".docx"))
})
}
