"""Protocol buffer messages, generated from protos/radstat/v1."""
