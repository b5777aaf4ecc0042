"""The radstat client: send a table, and get the numbers that R would give.

with radstat.connect() as client:
    print(client.mrmc(radstat.read_table("reads.csv")))
"""

import os

import lazy_loader

# gRPC's own notices would land among the user's output. It reads this as it loads.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")

# The names in __init__.pyi load on first use, since a server's processes need few of them.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
