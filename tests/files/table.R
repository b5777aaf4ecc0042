# Writes table.rds: a tibble, with columns as haven imports them, and as scale() and addNA() make them.
table <- data.frame(
  id = c("001", "M\u00fcller", NA),
  count = c(1L, 2L, NA),
  smoker = c(TRUE, FALSE, NA),
  grade = ordered(c("high", "low", NA), c("low", "high")),
  day = as.Date(c("2024-01-02", "2024-01-03", NA)),
  time = as.POSIXct(c("2024-01-02 10:00", "2024-01-03 11:00", NA), tz = "UTC")
)
table$labelled <- structure(
  c(2, 1, 9),
  labels = c(west = 1, east = 2, unknown = 9), na_values = 9,
  class = c("haven_labelled_spss", "haven_labelled", "vctrs_vctr", "double")
)
table$text_codes <- structure(
  c("m", "f", NA),
  labels = c(male = "m", female = "f"), class = c("haven_labelled", "vctrs_vctr", "character")
)
attributes(table$count) <- list(label = "Lesions", units = "per patient")
table$scaled <- scale(table$count)
table$with_na <- addNA(factor(c("a", "b", NA)))
table$pair <- cbind(1:3, 4:6)
class(table) <- c("tbl_df", "tbl", "data.frame")
saveRDS(table, "table.rds")
