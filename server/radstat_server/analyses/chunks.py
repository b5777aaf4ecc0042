"""What the function of a streaming RPC returns when its work can be divided."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from radstat_server.numerics.arrays import Floats

ResponseT = TypeVar("ResponseT")


@dataclass(frozen=True)
class Replicates(Generic[ResponseT]):
    """Simulated studies or refits that any process can run in chunks, and the way to sum them up.

    It travels by pickle. The chunks follow from the request alone, so that the answer is the same
    wherever and in whatever order they run.
    """

    count: int
    chunk_size: int  # About a fifth of a second of work: other calls wait for a chunk to end.
    run: Callable[[range], Floats]  # The numbers of some replicates, to a row for each.
    summarise: Callable[[Floats], ResponseT]  # From the rows of all, in order.
