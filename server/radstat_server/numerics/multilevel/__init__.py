"""Models with random effects. The symbols are those of docs/multilevel-mathematics.md."""
