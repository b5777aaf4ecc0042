"""What the front and a worker say to each other over their socket."""

import struct
from enum import IntEnum

HEADER = struct.Struct("!BQ")  # The kind of frame, and the length of its body.


class Frame(IntEnum):
    # From the front.
    CALL = 1  # The RPC's full name and the request ID, with a space between.
    REQUEST = 2  # The request, as the caller sent it.
    # From the worker.
    READY = 3
    STARTED = 4  # From here on, the request may be what killed the worker.
    RESPONSE = 5
    DONE = 6  # A google.rpc.Status if the call failed, and otherwise empty.
