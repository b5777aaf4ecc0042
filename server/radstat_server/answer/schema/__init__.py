# Generated from protos/ by `python -m protos.codegen`. Do not edit.
"""What the analyses take and return. NaN and None leave a response field unset."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
