"""Generates everything that follows from the protos."""
