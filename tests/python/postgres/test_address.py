import sys
from urllib.parse import parse_qs

import pytest

from polarity_rules.errors import PolarityError
from polarity_rules.postgres.address import Address


@pytest.mark.parametrize(
    ("typed", "password"),
    [
        ("postgresql://ann:hunter2@db:5432/shop", "hunter2"),
        ("postgres://ann:h%40nter@db:5432/shop?sslmode=require", "h@nter"),
        ("postgresql+psycopg2://ann:h@n/t?e:r#%zz@db:5432/shop", "h@n/t?e:r#%zz"),
        ("postgresql://ann@db:5432/shop?sslmode=require&password=h@n&ter", "h@n&ter"),
    ],
)
def test_only_the_url_has_the_password(typed, password):
    address = Address(typed)
    assert address == f"{address}" == address.name == "postgresql://ann@db:5432/shop"
    assert password not in repr(address)
    assert parse_qs(address.url.partition("?")[2])["password"] == [password]
    assert ("sslmode=require" in address.url) == ("sslmode" in typed)


@pytest.mark.parametrize(
    "typed", ["ann:hunter2/shop", "db/shop&password=hunter2", "db/shop?PASSWORD=hunter2"]
)
def test_a_garbled_address_is_not_quoted(typed):
    with pytest.raises(PolarityError, match="not a server's address") as raised:
        Address(f"postgresql://{typed}")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("command", [["score", "URL", "--out", "a.csv"], ["rules", "--db=URL"]])
def test_a_command_that_takes_no_server_prints_no_password(polarity, command):
    url = "postgresql://ann:hunter2@127.0.0.1/shop"
    assert (
        "hunter2" not in polarity(*(part.replace("URL", url) for part in command), fails=True).err
    )


def test_without_the_driver(polarity, monkeypatch):
    monkeypatch.setitem(sys.modules, "adbc_driver_postgresql", None)
    assert ".[postgres]" in polarity("load", "postgresql://127.0.0.1/shop", fails=True).err
