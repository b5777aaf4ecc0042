"""An answer as a web page, a spreadsheet or a Word document."""
