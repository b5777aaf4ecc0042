"""The radstat server."""
