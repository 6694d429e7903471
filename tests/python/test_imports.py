"""Data moves one way: no two of our packages import each other, even by way of others."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter

from support import ROOT

SOURCE = ROOT / "python/polarity_rules"


def imported(path):
    """Give the modules of ours that a file imports, anywhere in it."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_the_packages_imports_have_no_cycle():
    needs = defaultdict(set)
    for path in SOURCE.rglob("*.py"):
        package = path.relative_to(SOURCE).with_suffix("").parts[0]
        ours = {name.split(".")[1] for name in imported(path) if name.startswith("polarity_rules.")}
        needs[package] |= ours - {package}
    order = list(TopologicalSorter(needs).static_order())
    assert order.index("database") < order.index("loading") < order.index("cli")
