"""Turn the contents into HTML that holds its own styles and scripts."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files

import jinja2
from markupsafe import Markup, escape
from plotly.offline import get_plotlyjs  # type: ignore[import-untyped]

from polarity_rules.output import printable
from polarity_rules.report.contents import Contents
from polarity_rules.report.excerpts import direction


def render(contents: Contents, notes: Sequence[str]) -> str:
    """Give the page. Its content policy lets only these scripts run, and nothing be fetched."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "assets"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "clipped": _clipped,
        "direction": direction,
        "number": "{:,}".format,
        "percent": "{:.0%}".format,
        "with_code": _with_code,
    }
    scripts = [_asset("tables.js"), get_plotlyjs(), _asset("charts.js")]
    return environment.get_template("page.html").render(
        contents=contents,
        notes=notes,
        style=Markup(_asset("page.css")),
        scripts=map(Markup, scripts),
        script_hashes=" ".join(map(_hash, scripts)),
    )


def _asset(name: str) -> str:
    return files(__package__).joinpath("assets", name).read_text("utf-8")


def _hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def _clipped(text: str, size: int = 40) -> str:
    return printable(text if len(text) <= size else f"{text[: size - 1]}…")


def _with_code(note: str) -> Markup:
    """Set the `commands` in a note as code."""
    parts = enumerate(printable(note).split("`"))
    return Markup().join(
        Markup("<code>{}</code>").format(part) if place % 2 else escape(part)
        for place, part in parts
    )
