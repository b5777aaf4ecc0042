"""One package for each family of methods, and one function for each RPC."""
