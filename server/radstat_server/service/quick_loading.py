"""Importing this before SciPy shortens a worker's start."""

import gc

import lazy_loader
import numpy as np

gc.set_threshold(0)  # Loading makes no garbage. A worker collects again once it is ready.
# SciPy copies every name of NumPy, which would load these two parts that no analysis uses.
for _name in ("f2py", "testing"):
    setattr(np, _name, lazy_loader.load(f"numpy.{_name}", suppress_warning=True))
