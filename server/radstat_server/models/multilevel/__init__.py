"""Models that may have random effects."""
