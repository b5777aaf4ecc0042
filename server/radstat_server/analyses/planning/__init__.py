"""Sample sizes, power, and the choice of an analysis.

Some of these load whole families of models, so each in __init__.pyi loads on first use.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
