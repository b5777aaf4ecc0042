"""The HTTP front. Only a server with `http_listen` imports it."""
