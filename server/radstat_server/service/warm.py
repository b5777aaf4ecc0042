"""Importing this loads what the web page's calls need, which would otherwise delay the first ones.

The fork server does so once, and then every worker has it, also one that replaces a stopped call's.
"""

import importlib

from radstat_server.service.report import load_matplotlib

load_matplotlib()
for _name in (
    "matplotlib.backends.backend_svg",
    "radstat.files.delimited",
    "radstat.grades",
    "radstat_server.presentation.figures.canvas",
    "radstat_server.service.page",
):
    importlib.import_module(_name)
