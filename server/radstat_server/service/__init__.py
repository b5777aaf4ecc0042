"""The gRPC front, the workers behind it, and the binding of messages to analyses."""
