# Writes times.rds, with a column of each of R's classes of time, and compact.rds, with columns that
# R has yet to expand. The classes of packages are built by hand, so that base R is enough.
clock <- c("2024-01-01 00:00:00", "2024-07-01 00:00:00", NA)
table <- data.frame(
  far = as.Date(c("0001-01-01", "9999-12-31", NA)),
  endless = structure(c(19723, Inf, NA), class = "Date"),
  zoned = as.POSIXct(clock, tz = "Europe/Stockholm"),
  open_end = as.POSIXct(c("2024-01-01 00:00", "9999-12-31 23:59", NA), tz = "America/New_York"),
  text = c("2024-01-01", "2024-07-01", NA),
  unzoned = .POSIXct(c(1704067200, 1719792000, NA), tz = ""),
  minutes = as.difftime(c(1.5, 1500, NA), units = "mins"),
  weeks = as.difftime(c(1, -2, NA), units = "weeks")
)
table$fields <- as.POSIXlt(clock, tz = "Europe/Stockholm")
table$far_fields <- as.POSIXlt(table$open_end)
table$idate <- structure(c(19723L, 19905L, NA), class = c("IDate", "Date"))
table$itime <- structure(c(90L, 3600L, NA), class = "ITime")
table$hms <- structure(c(90, 90000, NA), units = "secs", class = c("hms", "difftime"))
table$period <- structure(
  c(30, 0, NA), year = c(0, 0, NA), month = c(0, 0, NA), day = c(0, 1, NA), hour = c(0, 1, NA),
  minute = c(1, 0, NA), class = "Period"
)
saveRDS(table, "times.rds")

saveRDS(structure(
  list(
    down = 3:1,
    from_integers = as.character(c(1L, 100000L, NA)),
    from_doubles = as.character(c(0.1 + 0.2, 1e5, NA)),
    named = factor(c(a = "lo", b = "hi", c = NA)),
    named_integers = c(a = 1L, b = 2L, c = NA),
    latin = iconv(c("M\u00fcller", "M\u00f6ller", NA), "UTF-8", "latin1"),
    nested = list(1, 2:3, NULL)
  ),
  class = "data.frame", row.names = c(NA, -3L)
), "compact.rds")
