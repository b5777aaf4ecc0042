"""A request and its response in; sentences, tables, figures and reports out."""
