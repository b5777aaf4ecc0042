"""A whole study in one file. docs/study-files.md gives the format."""
