"""Fails if some files import each other. Imports within functions, and for types, count too."""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp

graph = grimp.build_graph("radstat", "radstat_server", "protos.codegen", cache_dir=None)
imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
try:
    TopologicalSorter(imports).prepare()
except CycleError as error:
    sys.exit(f"These import each other: {' -> '.join(reversed(error.args[1]))}")
