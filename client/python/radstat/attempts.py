"""When a call is sent again, and with what error it ends. Both kinds of client go by this."""

import random
import time

import grpc

from radstat import errors, rpc_errors

_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0
_LONGEST_TIMEOUT = 366 * 24 * 3600
_PROTOBUF_BYTES = 2**31
_jitter = random.Random()  # The caller's own random numbers stay as they were seeded.


class Attempts:
    """Those of one call. The server keeps nothing, so any call may be sent again."""

    def __init__(self, address: str, request: bytes, timeout: float | None, retries: int) -> None:
        if timeout is not None and not 0 < timeout <= _LONGEST_TIMEOUT:
            raise errors.InvalidArgument(
                f"`timeout` is {timeout:g}; give seconds, up to a year, or leave it out.",
                "timeout",
            )
        if len(request) >= _PROTOBUF_BYTES:
            raise errors.LimitExceeded(
                f"The request is {len(request) >> 20} MiB, and no server takes 2 GiB; send less.",
                "data",
            )
        self._address, self._retries, self._pause = address, retries, _FIRST_PAUSE
        self._deadline = timeout and time.monotonic() + timeout

    def seconds_left(self) -> float | None:
        return self._deadline and self._deadline - time.monotonic()

    def pause_after(self, error: grpc.RpcError) -> float:
        """The seconds to wait for the next attempt. If there is to be none, this raises."""
        wait = self._pause * _jitter.uniform(0.8, 1)
        may_pass = rpc_errors.is_outage(error) and self._retries > 0
        if not may_pass or wait >= (self.seconds_left() or _LONGEST_TIMEOUT):
            raise rpc_errors.from_rpc_error(error, self._address) from None
        self._pause, self._retries = min(2 * self._pause, _LONGEST_PAUSE), self._retries - 1
        return wait
