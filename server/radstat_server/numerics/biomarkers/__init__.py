"""The precision of measurements, the comparison of methods, and agreement among raters."""
