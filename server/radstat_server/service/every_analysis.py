"""Importing this loads what some analyses would otherwise load at their first call."""

import importlib

from radstat import contract
from radstat_server.service.binder import find_analysis
from radstat_server.service.pool import ANALYSES

for _rpc in contract.rpcs().values():
    find_analysis(_rpc, ANALYSES)
for _name in ("integrate", "interpolate", "optimize", "spatial"):
    importlib.import_module(f"scipy.{_name}")
