# Generated from protos/ by `python -m protos.codegen`. Do not edit.
"""The results of the analyses, and the choices that their arguments take."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
