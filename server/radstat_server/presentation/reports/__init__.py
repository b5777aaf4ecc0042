"""An answer as a web page, a spreadsheet, and sentences for a manuscript."""
