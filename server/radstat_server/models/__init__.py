"""One problem set-up, one `Fit`, and a file for each kind of model."""
