# What the README's first command does, as a whole process in R.
suppressMessages(library(MRMCaov))
reads <- read.csv(commandArgs(trailingOnly = TRUE))
summary(mrmc(empirical_auc(truth, rating), modality, reader, case, data = reads))
