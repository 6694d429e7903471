"""Turn the contents into HTML that holds its own styles and scripts."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files

import jinja2
from markupsafe import Markup, escape
from plotly.offline import get_plotlyjs  # type: ignore[import-untyped]

from polarity_rules.complaints.excerpts import direction
from polarity_rules.complaints.findings import period_name
from polarity_rules.output import printable
from polarity_rules.report.evidence import Evidence
from polarity_rules.report.views import View

# Mail servers often refuse more than 10 MB. The rest is for the picker's list of products.
_MOST_BYTES = 9_900_000


def render(views: Sequence[View], evidence: Evidence, notes: Sequence[str]) -> bytes:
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
        "percent": _percent,
        "period": period_name,
        "with_code": _with_code,
    }
    scripts = [get_plotlyjs(), _asset("tables.js"), _asset("charts.js"), _asset("picker.js")]
    environment.globals |= {
        "evidence": evidence,
        "first": views[0],
        "notes": notes,
        "quoter": evidence.quoter,
        "new_set": set,
        "style": Markup(_asset("page.css")),
        "scripts": list(map(Markup, scripts)),
        "script_hashes": " ".join(map(_hash, scripts)),
    }

    def part(template: str, **variables: object) -> Markup:
        return Markup(environment.get_template(template).render(variables))

    shared = {
        "first_html": part("view.html", view=views[0]),
        "evidence_html": part("evidence.html"),
    }
    room = _MOST_BYTES - len(part("page.html", others=[], **shared).encode())
    others = []
    for view in views[1:]:
        html = part("view.html", view=view)
        room -= len(html.encode())
        if room < 0:
            break
        others.append((view.group.product, html))
    return part("page.html", others=others, **shared).encode()


def _percent(share: float) -> str:
    if 0 < share < 0.0005:
        return "<0.1%"
    return f"{share:.1%}" if 0 < share < 0.095 else f"{share:.0%}"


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
