# The cases in the repository's tests/recorded, each with its tables and the server's answer.

recorded_table <- function(name, case) {
  table <- utils::read.csv(checkout("tests", "recorded", "tables", paste0(name, ".csv")),
    check.names = FALSE, na.strings = c("", "NA"), encoding = "UTF-8"
  )
  for (kind in c("ordered", "factors")) {
    for (column in intersect(names(case[[kind]]), names(table))) {
      levels <- unlist(case[[kind]][[column]])
      table[[column]] <- factor(table[[column]], levels, ordered = kind == "ordered")
    }
  }
  table
}

answer_case <- function(line, con) {
  case <- jsonlite::parse_json(line)
  others <- case[c("newdata", "lesions", "reads", "validation")]
  named <- Filter(length, c(list(data = case[["table"]]), others))
  case$tables <- lapply(named, recorded_table, case)
  case$arguments <- c(case$tables, lapply(case[["request"]], unlist))
  case$arguments[intersect(c("as_r", "independent"), names(formals(con[[case$rpc]])))] <- TRUE
  case$name <- paste0(case$rpc, ": ", case$id)
  case$result <- quietly(do.call(con[[case$rpc]], case$arguments))
  case
}

recorded_cases <- function() {
  if (is.null(shared$cases)) {
    files <- dir(checkout("tests", "recorded"), "\\.jsonl$", full.names = TRUE)
    lines <- unlist(lapply(files, readLines, encoding = "UTF-8"))
    shared$cases <- lapply(lines, answer_case, server())
  }
  shared$cases
}
