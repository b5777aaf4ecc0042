"""Tables, factors and missing rows."""
