"""Decompresses a request in steps, so that it can be refused as soon as it is too large.

gRPC would inflate any number of requests at once, each to the largest size. When told not to, it
does not say which are compressed. Their header and checksum do.
"""

import zlib
from collections.abc import Iterator

_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS
_GZIP_START = 0x1F
_STEP_BYTES = 2**18


class NotCompressed(Exception):
    """The request is to be taken as it came."""


def steps(request: bytes) -> Iterator[bytes]:
    """A plain request fails at its first byte, or by chance a little later."""
    first = request[0] if request else 0
    if first != _GZIP_START and first & 0x0F != zlib.DEFLATED:  # As RFC 1950 has the method.
        raise NotCompressed
    inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
    try:
        for start in range(0, len(request), _STEP_BYTES):
            unread = request[start : start + _STEP_BYTES]
            while step := inflater.decompress(unread, _STEP_BYTES):
                yield step
                unread = inflater.unconsumed_tail
            if inflater.unused_data:
                raise NotCompressed
    except zlib.error:
        raise NotCompressed from None
    if not inflater.eof:
        raise NotCompressed
