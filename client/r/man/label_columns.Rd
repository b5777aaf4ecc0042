\name{label_columns}
\alias{label_columns}
\title{Give Columns Labels and Units}
\description{
Tables, figures and sentences show a column by its label and unit. A column's own \code{label} and
\code{units} attributes, as haven and Hmisc set them, are used without this function.
}
\usage{
label_columns(data, labels = NULL, units = NULL)
}
\arguments{
\item{data}{A data frame.}
\item{labels}{What to call each column, by its exact name. Columns that \code{derive} adds may be named too.}
\item{units}{The unit of each column. It is only shown: nothing is converted.}
}
\value{The data frame, with the labels and units as attributes.}
\examples{
if (nzchar(Sys.which("radstat"))) withAutoprint({
  con <- connect()
  cars <- label_columns(mtcars, labels = c(wt = "Weight"), units = c(wt = "1,000 lb"))
  sentences(con$lm(mpg ~ wt, cars))
})
}
