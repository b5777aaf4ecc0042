# A result's sentences, figures, report and spreadsheets, which the server's Render makes.

sentences <- function(x, con = NULL) {
  structure(render(x, con, "sentences")$sentences, class = "radstat_sentences")
}

print.radstat_sentences <- function(x, ...) {
  writeLines(c(strwrap(x$methods), "", strwrap(x$results)))
  invisible(x)
}

journal_tables <- function(x, con = NULL) {
  found <- records(render(x, con, "journal_tables")$journal_tables)
  stats::setNames(lapply(found, as_journal_table), vapply(found, `[[`, "", "name"))
}

records <- function(frame) lapply(seq_len(nrow(frame)), function(i) lapply(frame, `[[`, i))

# A data frame of text. A heading that spans columns goes before each of their names.
as_journal_table <- function(table) {
  header <- do.call(rbind, unname(Map(rep, table$header$cells, table$header$spans)))
  cells <- matrix(as.character(unlist(table$rows$cells)), ncol = ncol(header), byrow = TRUE)
  cells[, 1] <- paste0(ifelse(table$rows$is_indented, "  ", ""), cells[, 1])
  structure(
    as.data.frame(cells),
    names = apply(header, 2, function(parts) paste(parts[nzchar(parts)], collapse = ": ")),
    title = table$title, footnotes = table$footnotes,
    class = c("radstat_journal_table", "data.frame")
  )
}

print.radstat_journal_table <- function(x, ...) {
  writeLines(strwrap(attr(x, "title")))
  print.data.frame(x, right = FALSE, row.names = FALSE)
  writeLines(strwrap(attr(x, "footnotes")))
  invisible(x)
}

figures <- function(x, con = NULL) {
  found <- render(x, con, "figures")$figures
  stats::setNames(found$caption, found$name)
}

plot.radstat_result <- function(x, figure = NULL, ..., dpi = 300, con = NULL) {
  if (...length()) {
    refuse(c(...names(), "...")[1], "cannot be honoured, since the server draws the figure.")
  }
  image <- as_raster(render(x, con, "figure", format = "ppm", figure = figure, dpi = dpi)$content)
  settings <- graphics::par(mar = rep(0, 4))
  on.exit(graphics::par(settings))
  graphics::plot.new()
  graphics::plot.window(c(0, ncol(image)), c(0, nrow(image)), xaxs = "i", yaxs = "i", asp = 1)
  graphics::rasterImage(image, 0, 0, ncol(image), nrow(image))
  invisible(x)
}

save_figure <- function(x, file, figure = NULL, dpi = NULL, format = NULL, con = NULL) {
  format <- file_format(file, format, c("png", "svg", "pdf"))
  write_content(render(x, con, "figure", format = format, figure = figure, dpi = dpi), file)
}

write_report <- function(x, file, title = NULL, overwrite = FALSE, format = NULL, con = NULL) {
  format <- sub("^htm$", "html", file_format(file, format, c("html", "htm", "docx", "xlsx")))
  if (format == "xlsx") spare(file, overwrite)
  write_content(render(x, con, "report", format = format, title = title), file)
}

write_tables <- function(x, file, overwrite = FALSE, format = NULL, con = NULL) {
  format <- file_format(file, format, c("xlsx", "csv"))
  spare(file, overwrite)
  write_content(render(x, con, "export", format = format), file)
}

spare <- function(file, overwrite) {
  if (is_text(file) && file.exists(file) && !isTRUE(overwrite)) {
    refuse("overwrite", "is not set, and ", inert(file), " exists and may hold data.")
  }
}

# As given, or else by a path's suffix, or else the first.
file_format <- function(file, format, known) {
  if (!is.null(format) && !(is_text(format) && format %in% known)) {
    refuse("format", "must be one of ", toString(known), ".")
  }
  if (inherits(file, "connection")) {
    return(format %||% known[1])
  }
  suffixes <- format %||% known
  if (!is_text(file) || !tolower(tools::file_ext(file)) %in% suffixes) {
    ends <- paste0(".", suffixes, collapse = " or ")
    refuse("file", "must be a binary connection, or a path that ends in ", ends, ".")
  }
  if (!dir.exists(dirname(file)) || dir.exists(file)) {
    refuse("file", "must name a file in a folder that exists.")
  }
  tolower(tools::file_ext(file))
}

write_content <- function(response, file) {
  writeBin(response$content, file)
  invisible(file)
}

# From a PPM file: three lines of text, and then each pixel's red, green and blue.
as_raster <- function(ppm) {
  breaks <- which(utils::head(ppm, 40) == charToRaw("\n"))
  size <- scan(text = rawToChar(ppm[breaks[1]:breaks[2]]), what = integer(), quiet = TRUE)
  rgba <- rbind(matrix(ppm[-seq_len(breaks[3])], nrow = 3), as.raw(255))
  pixels <- readBin(rgba, integer(), prod(size), endian = "little")
  structure(pixels, dim = rev(size), class = "nativeRaster", channels = 4L)
}

# For a report, `x` may be a list of results, whose names are their headings.
render <- function(x, con, output, ...) {
  is_several <- output == "report" && is.list(x) && length(x) && !inherits(x, "radstat_result")
  origins <- lapply(if (is_several) x else list(x), function(result) {
    attr(result, "origin") %||% refuse("x", "must be the result of an analysis.")
  })
  channels <- lapply(origins, channel_for, con)
  options <- Filter(Negate(is.null), list(output = output, ...))
  fields <- message_fields$RenderRequest[names(options)]
  options <- Map(encode_argument, options, names(options), fields)
  answers <- Map(as_answer, unname(origins), names(origins) %||% "")
  timeout <- kept_call(origins[[1]])$asked[["timeout"]] %||% Inf
  ask <- function() {
    encoded <- lapply(answers, encode_message, type = "Answer")
    request <- encode_message("RenderRequest", c(list(answers = encoded), options))
    exchange(channels[[1]], other_rpcs$render, request, timeout)$response
  }
  response <- ask()
  for (wanted in records(response$repeats)) {
    place <- wanted$answer + 1
    repeated <- repeat_call(origins[[place]], channels[[place]], wanted$request)
    if (is.null(repeated)) {
      if (output == "figure") fail("invalid_argument", what_to_pass(wanted), "figure")
      caution(paste("The report lacks some figures.", what_to_pass(wanted)))
      options$without_repeats <- TRUE
    } else {
      answers[[place]]$repeated_response <- repeated
    }
  }
  if (nrow(response$repeats)) response <- ask()
  for (note in response$notes) caution(note)
  response
}

channel_for <- function(origin, con) {
  if (is.null(con)) {
    return(kept_call(origin)$channel %||% refuse("con", "is needed for a result that was saved."))
  }
  channel_of(con)
}

as_answer <- function(origin, title) {
  sources <- Map(function(table, rows) {
    encode_message("TableSource", list(table = table, rows = rows))
  }, names(origin$rows), origin$rows)
  list(
    rpc = basename(rpcs[[origin$name]]$path), request = origin$arguments,
    response = origin$response, sources = unname(sources), title = enc2utf8(title)
  )
}

what_to_pass <- function(wanted) {
  arguments <- c(sprintf("%s = TRUE", wanted$turn_on), sprintf("%s = NULL", wanted$leave_out))
  paste0(
    "Drawing needs more than the result holds, and it gave up its table when it was saved. ",
    "Repeat the call with ", inert(toString(arguments)), "."
  )
}

caution <- function(message) warning(warningCondition(inert(message), class = "radstat_warning"))
