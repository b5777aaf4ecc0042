version: v2
lint:
  use: [STANDARD, COMMENTS]
breaking:
  use: [FILE]
  # The release did not mark its RPCs as free of side effects, though they were. The mark changes
  # nothing on the wire.
  except: [RPC_SAME_IDEMPOTENCY_LEVEL]
