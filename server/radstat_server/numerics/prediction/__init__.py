"""How well predictions agree with outcomes. Arrays have a line for each resample."""
