test_that("messages are written and read as the protobuf library does", {
  withr::local_seed(1)
  values <- list(
    levels = c("", "Malm\u00f6", strrep("x", 200), strrep("y", 20000)),
    codes = c(0, 127, 128, 16383, 16384, 2^21, 2^28 - 1, 2^28, 2^32 - 1, sample(2^31, 50)),
    ordered = TRUE
  )
  bytes <- encode_message("Factor", values)
  path <- withr::local_tempfile()
  writeBin(bytes, path)
  script <- paste(
    "import sys, json; from radstat.v1.dataset_pb2 import Factor",
    "f = Factor.FromString(open(sys.argv[1], 'rb').read())",
    "print(json.dumps([list(f.levels), list(f.codes), f.SerializeToString().hex()]))",
    sep = "\n"
  )
  python <- file.path(dirname(Sys.which("radstat")), "python")
  theirs <- jsonlite::fromJSON(processx::run(python, c("-c", script, path), env = outside_r)$stdout)
  expect_equal(theirs, list(values$levels, values$codes, paste(bytes, collapse = "")))
  expect_equal(decode_message(bytes, "Factor")[names(values)], values)
})

test_that("a later server's fields are passed over, and a broken message is an error", {
  unknown <- as.raw(c(
    0xa0,
    0x06,
    rep(0xff, 9),
    0x01,
    0xa9,
    0x06,
    1:8,
    0xb5,
    0x06,
    1:4,
    0xba,
    0x06,
    2,
    7,
    7
  ))
  bytes <- encode_message("Estimate", list(term = "a", estimate = 0))
  expect_equal(decode_message(c(unknown, bytes), "Estimate"), decode_message(bytes, "Estimate"))
  expect_error(decode_message(utils::head(bytes, -1), "Estimate"), class = "radstat_server_error")
})
