# Serves t.test with plumber, on loopback at the port named by the argument.
api <- plumber::pr_post(plumber::pr(), "/t_test", function(req) {
  test <- t.test(adc ~ sex, as.data.frame(req$body))
  list(statistic = test$statistic, df = test$parameter, p_value = test$p.value, conf_int = c(test$conf.int))
}, serializer = plumber::serializer_unboxed_json(digits = NA))
port <- as.integer(commandArgs(trailingOnly = TRUE))
plumber::pr_run(api, host = "127.0.0.1", port = port, docs = FALSE, quiet = TRUE)
