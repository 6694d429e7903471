"""Personal data is masked alike by Python and by the dbt macro, and other figures stay."""

from types import SimpleNamespace

import duckdb
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2 import Template

from polarity_rules.masking import masked, masked_all
from support import ROOT

PERSONAL = """
    rs1234567@example.com | v12345678@example.com | jane.doe@gmail | jane @ yahoo. com
    jane.doe+shop@example.co.uk | JANE_O'NEIL@EXAMPLE.COM | josé@correo.example
    иван@почта.рф | jane (at) example.com | jane[at]example[dot]com | 555-0134
    202-555-0134 | 202.555.0134 | 202) 555-0134 | 2025550134 | +1 202 555 0134
    202-550-1000 | +44 (0)20 7946 0958 | 07700 900123 | 06 12 34 56 78 | 06.12.34.56.78
    030/1234567 | 612 345 678 | 8 916 123-45-67 | 010-1234-5678 | 98765 43210 | 9123 4567
    202 - 555 - 0134 | 1.800.555.0134 | ٠٥٠١٢٣٤٥٦٧ | ۰۹۱۲ ۳۴۵ ۶۷۸۹ | ९८७६५४३२१०
    ０９０－１２３４－５６７８ | ๐๘๑๒๓๔๕๖๗๘ | 4111 1111 1111 1111 | 4111-1111-1111-1111
    4111111111111111 | 3782 822463 10005 | 4000 0000 0000 0002
    DE89 3704 0044 0532 0130 00 | GB29NWBK60161331926819
    FR14 2004 1010 0505 0001 3M02 606 | 12345678 | 123-45-6789 | 123.456.789-09
    112-1234567-1234567
"""
HARMLESS = """
    $1,299.99 | €1.299.000 | Rp 1.499.999 | 1 250 500 € | 1234567원 | $1200-1550 | 1500000
    2.500.000 | 12345.67 | 500-1000 | 2024-01-05 | 05/01/2024 | 5.1.2024 | 2024-01-05 10:30
    20240105 | ٢٠٢٤/٠١/٠٥ | 01/05/2024-03/05/2024 | 01/05/2024 - 03/05/2024 | 2019-2020
    2018 2019 2020 | 10/10 10/10 | 8.52.1.1234 | 120.0.6099.129 | 445.0.0.34.118
    2020.05.03.310123 | v20231145 | build 1234567 | 0x80070005 | error 80070005 | 1920x1080
    24/7 | room 1204 | 3.14159265 | 100000000% | 55555555 | @support | 2@5.99
    dinner @ example.com | 1234567 steps | July 13-19 2006 | 4.2017.37510 | 02/26- 03/03
"""


def listed(block):
    return [each.strip() for line in block.strip().splitlines() for each in line.split("|")]


TEXTS = [
    f"é{gap}{each}{gap}é." for each in listed(PERSONAL) + listed(HARMLESS) for gap in ("", " ")
]


def rendered_for(engine):
    """Give the macros, without the seconds that dbt takes to start."""
    names = (
        "privacy/masked",
        "privacy/personal_data",
        "engines/hide_matches",
        "engines/text_literal",
    )
    source = "".join((ROOT / "macros" / f"{name}.sql").read_text("utf-8") for name in names)
    package = SimpleNamespace()
    adapter = SimpleNamespace(dispatch=lambda name, _: getattr(package, f"{engine}__{name}"))
    module = Template(source).make_module({"polarity_rules": package, "adapter": adapter})
    vars(package).update(vars(module))
    return module


@pytest.fixture(scope="module")
def in_sql():
    module = rendered_for("default")
    with duckdb.connect() as connection:
        query = f"select {module.masked('text')} from unnest(?::text[]) as texts (text)"
        yield lambda texts: [text for (text,) in connection.execute(query, [texts]).fetchall()]


@pytest.mark.parametrize("data", listed(PERSONAL))
@pytest.mark.parametrize("frame", ["{}", "Reach me ({}), not at 9.", "电话{}谢谢"])
def test_personal_data_is_masked_in_place(data, frame):
    hidden = "".join("x" if each.isalnum() else each for each in data)
    assert masked(frame.format(data)) == frame.format(hidden)


@pytest.mark.parametrize("figure", listed(HARMLESS))
def test_other_figures_stay(figure):
    assert masked(f"It says {figure}, again.") == f"It says {figure}, again."


def test_a_number_beside_a_harmless_one_is_masked():
    for before in ("$50", "2024-01-05", "version 8.1", "10/10"):
        assert "0134" not in masked(f"{before} 2025550134")


def test_sql_and_arrow_mask_as_python_does(in_sql):
    expected = [*map(masked, TEXTS), "", None]
    assert in_sql([*TEXTS, "", None]) == expected
    assert masked_all(pa.array([*TEXTS, "", None])).to_pylist() == expected


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.lists(st.text("0012345٣  -./()+$@a.v\n", max_size=40), min_size=40, max_size=40))
def test_any_text_keeps_its_length_and_is_masked_alike(in_sql, texts):
    assert [len(masked(text)) for text in texts] == [len(text) for text in texts]
    assert in_sql(texts) == [masked(text) for text in texts]


@pytest.mark.spark
def test_spark_masks_as_python_does(tmp_path, monkeypatch):
    from pyspark.sql import SparkSession

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    macros = rendered_for("spark")
    rows = ", ".join(f"({macros.text_literal(text)})" for text in TEXTS)
    with (
        SparkSession.builder.master("local[1]")
        .config("spark.ui.enabled", "false")
        .getOrCreate() as spark
    ):
        found = spark.sql(
            f"select text, {macros.masked('text')} from values {rows} as texts (text)"
        )
        assert dict(found.collect()) == {text: masked(text) for text in TEXTS}
