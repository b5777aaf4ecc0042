"""What can be said of any fitted model, written once over `Fit`."""
