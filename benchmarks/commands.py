"""Time every command, the Python API and a consumer's `dbt build`, as whole processes."""

import argparse
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pyarrow.parquet as pq
import yaml
from harness import POLARITY, corpus, machine, medians, parse_arguments, print_table, run

CORPORA = ("restaurants.test", "google_play.train", "chinese.test", "arabic_apps.test")
"""Small, large, Chinese and Arabic."""
LABELLED_ROWS = 10_000
"""How many reviews `train`, `classify` and `evaluate FILE` get at most."""
CLONE = Path(__file__).resolve().parents[1]
DBT = Path(sys.executable).with_name("dbt")
API = """
import sys, pandas, polarity_rules
polarity_rules.Scorer(sys.argv[1]).score(pandas.read_parquet(sys.argv[2]), column="text")
"""
NEEDED_COLUMNS = {"changes": "date", "compare": "product"}

Timed = tuple[Sequence[object], Callable[[], object]]
"""A command, and what to do before each run of it."""


class Input:
    """One corpus in a folder of its own. What a command needs is made when first asked for."""

    def __init__(self, arguments: argparse.Namespace, name: str, parent: Path) -> None:
        self.folder = folder = parent / name
        folder.mkdir()
        self.parquet, self.csv = corpus(arguments, name, folder), folder / "reviews.csv"
        self.phrases, self.sentences = folder / "phrases.parquet", folder / "sentences.parquet"
        self.part = folder / "part.parquet"
        count = pq.read_metadata(self.parquet).num_rows
        self.columns = pq.read_schema(self.parquet).names
        self.title = f"`{name}`, {count:,}"
        reviews = duckdb.read_parquet(str(self.parquet))
        reviews.write_csv(str(self.csv))
        part = reviews.order("hash(review_id)").limit(LABELLED_ROWS)
        part.write_parquet(str(self.part))
        self.review_id, self.text = part.select("review_id, text").limit(1).fetchall()[0]
        # Labels made from the stars teach little, but take as long to learn as true ones.
        part.select(
            "text, null::int as span_start, null::int as span_end, "
            "if(stars > 3, 'positive', if(stars < 3, 'negative', 'neutral')) as label"
        ).write_parquet(str(self.phrases))
        part.select("text, if(stars = 5, 'subjective', 'objective') as label").write_parquet(
            str(self.sentences)
        )

    def making(self, name: str, *arguments: object, start: Path | None = None) -> Timed:
        """Run a command that writes a database, which starts empty or as a copy."""
        database = self.folder / f"{name}.duckdb"
        reset = partial(shutil.copy, start, database) if start else partial(database.unlink, True)
        return [*POLARITY, *arguments, "--db", database], reset

    def made(self, timed: Timed) -> Path:
        """Give the database that a command writes, and run it unless that was done."""
        command, before = timed
        if not (database := Path(str(command[-1]))).exists():
            before()
            run(*command)
        return database

    def building(self) -> Timed:
        return self.making("built", "build", self.parquet)

    def training(self) -> Timed:
        files = "--phrases", self.phrases, "--sentences", self.sentences
        return self.making("trained", "train", *files, start=self.built)

    @property
    def built(self) -> Path:
        return self.made(self.building())

    @cached_property
    def model(self) -> Path:
        run(*POLARITY, "model", "save", self.folder / "model.csv", "--db", self.built)
        return self.folder / "model.csv"

    def changing(self, *arguments: object) -> Timed:
        return self.making("changed", *arguments, start=self.built)

    def reading(self, *arguments: object, out: str = "", database: Path | None = None) -> Timed:
        where = ["--out", self.folder / out] if out else []
        return plain(*POLARITY, *arguments, *where, "--db", database or self.built)

    def classifying(self, level: str) -> Timed:
        arguments = "classify", self.part, "--level", level
        return self.reading(*arguments, out="out.parquet", database=self.made(self.training()))

    def comparing(self) -> Timed:
        reviews = duckdb.read_parquet(str(self.parquet))
        largest = reviews.aggregate("product, count(*) as n").order("n desc").limit(2)
        return self.reading("compare", *(product for product, _ in largest.fetchall()))

    def consuming(self) -> Timed:
        """Build a project whose model `feedback` holds the reviews, with ours as a package."""
        project = self.folder / "shop"
        (project / "models").mkdir(parents=True)
        warehouse = project / "warehouse.duckdb"
        output = {"type": "duckdb", "path": str(warehouse), "threads": 4}
        files = {
            "dbt_project": {
                "name": "shop",
                "profile": "shop",
                "flags": {"send_anonymous_usage_stats": False},
                "vars": {"polarity_reviews": "feedback"},
            },
            "profiles": {"shop": {"target": "dev", "outputs": {"dev": output}}},
            "packages": {"packages": [{"local": str(CLONE)}]},
        }
        for name, content in files.items():
            (project / f"{name}.yml").write_text(yaml.safe_dump(content), "utf-8")
        file = duckdb.ConstantExpression(str(self.parquet))
        (project / "models/feedback.sql").write_text(f"from read_parquet({file})", "utf-8")
        flags = "--project-dir", project, "--profiles-dir", project
        run(DBT, "deps", *flags)
        return [DBT, "build", *flags], partial(warehouse.unlink, True)


def plain(*command: object) -> Timed:
    """Run a command that needs nothing reset."""
    return command, lambda: None


COMMANDS: dict[str, Callable[[Input], Timed]] = {
    "load": lambda x: x.making("changed", "load", x.parquet),
    "load-csv": lambda x: x.making("changed", "load", x.csv),
    "build": Input.building,
    "score": lambda x: x.reading("score", x.parquet, out="out.parquet"),
    "score-csv": lambda x: x.reading("score", x.csv, out="out.csv"),
    "explain": lambda x: x.reading("explain", f" {x.text}"),
    "rules": lambda x: x.reading("rules"),
    "aspects": lambda x: x.reading("aspects", x.parquet, out="out.parquet"),
    "themes": lambda x: x.reading("themes", x.parquet, out="out.parquet"),
    "complaints": lambda x: x.reading("complaints"),
    "changes": lambda x: x.reading("changes"),
    "compare": Input.comparing,
    "evaluate": lambda x: x.changing("evaluate"),
    "evaluate-file": lambda x: x.reading("evaluate", x.part),
    "report": lambda x: x.reading("report", out="report.html"),
    "export": lambda x: x.reading("export", x.folder / "export"),
    "model-save": lambda x: x.reading("model", "save", x.folder / "saved.csv"),
    "model-diff": lambda x: plain(*POLARITY, "model", "diff", x.model, x.model),
    "train": Input.training,
    "classify-clue": lambda x: x.classifying("clue"),
    "classify-sentence": lambda x: x.classifying("sentence"),
    "remove": lambda x: x.changing("remove", "--review", x.review_id),
    "python-api": lambda x: plain(sys.executable, "-c", API, x.built, x.parquet),
    "dbt-build": Input.consuming,
}


def rows(arguments: argparse.Namespace, inputs: Sequence[Input]) -> Iterator[list[object]]:
    """Give a row for each command, with a cell for each input."""
    for name in arguments.names:
        cells = []
        for each in inputs:
            if name in NEEDED_COLUMNS and NEEDED_COLUMNS[name] not in each.columns:
                cells.append("")
                continue
            command, before = COMMANDS[name](each)
            (ran,) = medians(arguments.runs, command, before=before)
            cells.append(f"{ran.seconds:.1f} ({ran.megabytes:,.0f})")
        yield [f"`{name}`", *cells]


def main() -> None:
    """Print the rows that are named, or all."""
    arguments = parse_arguments(__doc__, COMMANDS, runs=1, corpora=CORPORA)
    with TemporaryDirectory() as folder:
        inputs = [Input(arguments, name, Path(folder)) for name in arguments.corpus or CORPORA]
        title = f"Seconds (peak MB), medians of {arguments.runs} runs on {machine()}"
        print_table(title, ["Command", *(each.title for each in inputs)], rows(arguments, inputs))


if __name__ == "__main__":
    main()
