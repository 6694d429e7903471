"""The shop, and its first build."""

import shutil

import pytest

from shop import WAREHOUSE, go_on, make_warehouse, run_dbt
from support import ROOT, copy_clone


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    folder = shutil.copytree(ROOT / "tests/consumer", tmp_path_factory.mktemp("package") / "shop")
    copy_clone(folder.parent / "clone")
    make_warehouse(folder.parent / WAREHOUSE)
    run_dbt(folder, "deps")
    return folder


@pytest.fixture(scope="session")
def first(shop):
    """The first build, in which a warning is an error. The folder `prod` keeps its manifest."""
    point = go_on(shop, shop.parent / WAREHOUSE, None, "build", "--warn-error")
    shutil.copytree(shop / "target", shop / "prod")
    return point
