"""What the front and a worker say to each other over their socket."""

import struct
from enum import IntEnum

HEADER = struct.Struct("!BQ")  # The kind of frame, and the length of its body.
PAIR = struct.Struct("!QQ")


class Codec(IntEnum):
    """How a request is written, and so its response."""

    BINARY = 0
    JSON = 1


class Frame(IntEnum):
    # From the front: a job, and then its INPUT.
    ANALYSE = 1  # A Codec's byte and the RPC's full name. The input is the request as it was sent.
    RUN = 2  # The first replicate and the one past the last. The input is a plan.
    SUMMARISE = 3  # As for ANALYSE. The input is a plan, and then the rows of all replicates.
    INPUT = 4
    # From the worker.
    READY = 5
    STARTED = 6  # The table's rows and columns. From here on, the job may be what ends the worker.
    # Each job ends with one of these.
    RESULT = 7  # A response, or replicates' rows.
    PLAN = 8  # The number of replicates and the size of a chunk, and then the plan.
    REFUSED = 9  # A google.rpc.Status.
    OUT_OF_MEMORY = 10
    FAULT = 11  # Where in the code.
    REPLICATED = 12  # As for PLAN, but with the response: one chunk held them all, and has run.
