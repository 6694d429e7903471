"""Put the styles, the script, the evidence and the data into one page of bounded size."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files

import jinja2
from markupsafe import Markup

from polarity_rules.complaints.excerpts import direction
from polarity_rules.complaints.selection import Selection
from polarity_rules.report.evidence import Evidence
from polarity_rules.report.figures import Figures, clipped
from polarity_rules.report.packing import packed, packed_list
from polarity_rules.report.reviews import packed_reviews
from polarity_rules.stars import NEUTRAL

# Mail servers often refuse more than 10 MB.
_MOST_BYTES = 9_900_000
_MOST_FIGURE_BYTES = 4_000_000
# The most products, and values of each kept column. The first whose figures leave room is taken.
_LIMITS = ((2000, 300), (1000, 30), (250, 12), (50, 8), (5, 4))
# They are one module, in which each may use the others' functions.
_SCRIPTS = (
    "elements",
    "words",
    "data",
    "address",
    "charts",
    "tables",
    "reviews",
    "findings",
    "timeline",
    "compare",
    "products",
    "main",
)


def render(selection: Selection, evidence: Evidence, notes: Sequence[str]) -> bytes:
    """Give the page. Its content policy lets only its script run, and nothing be fetched."""
    script = "\n".join(_asset(f"scripts/{name}.js") for name in _SCRIPTS)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = _template("page.html").render(
        evidence=evidence,
        notes=notes,
        style=Markup(_asset("page.css")),
        script=Markup(script),
        script_hash=Markup(f"'sha256-{digest}'"),
    )
    # No text of a user's can pass for this, as theirs is escaped.
    start, end = (part.encode() for part in page.split("<!-- data -->"))

    figures, code = Figures(selection), evidence.language.code
    about = {
        "language": None if code in ("en", "other") else code,
        "neutral": NEUTRAL,
        "is_scored": evidence.is_scored,
        "unsought": evidence.unsought,
    }
    for limits in _LIMITS:
        data = _holder("figures", packed(about | figures.collect(*limits)))
        if len(data) <= _MOST_FIGURE_BYTES:
            break
    room = _MOST_BYTES - len(start) - len(data) - len(end)
    reviews = packed_list(packed_reviews(selection, figures, evidence.language), room)
    return start + data + _holder("reviews", reviews) + end


def _holder(name: str, encoded: str) -> bytes:
    return f'<script type="text/plain" id="{name}-data">{encoded}</script>\n'.encode()


def _template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "assets"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "clipped": lambda text, size=40: clipped(text, size),
        "direction": direction,
        "number": "{:,}".format,
        "percent": _percent,
    }
    return environment.get_template(name)


def _percent(share: float) -> str:
    if 0 < share < 0.0005:
        return "<0.1%"
    return f"{share:.1%}" if 0 < share < 0.095 else f"{share:.0%}"


def _asset(name: str) -> str:
    return files(__package__).joinpath("assets", name).read_text("utf-8")
