"""What many tests do: write a file, run the command, and ask the database."""

import csv
import io
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import duckdb

from polarity_rules.cli import main

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
INPUTS = Path(__file__).with_name("inputs")
BIN = Path(sys.executable).parent


class Ran(NamedTuple):
    out: str
    err: str


def run_polarity(*arguments, fails=False):
    """Run the command. A failure must be expected, and must take one line."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    with (
        mock.patch.object(sys, "argv", ["polarity", *map(str, arguments)]),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as end:
            status = end.code
    assert status == int(fails), out.getvalue() + err.getvalue()
    if fails:
        assert err.getvalue().splitlines()[-1].startswith("Error: ")
    return Ran(out.getvalue(), err.getvalue())


def copy_clone(folder):
    """Copy the dbt project and the examples, so that a test may run dbt or edit a seed."""
    for name in ("macros", "models", "seeds", "tests/generic", "tests/package", "examples"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(ROOT / name, folder)


def dbt_in(folder, *arguments):
    environment = {name: value for name, value in os.environ.items() if name != "POLARITY_DB"}
    ran = subprocess.run(
        [BIN / "dbt", *arguments], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stdout
    return ran.stdout


def write_csv(path, rows, header=("stars", "text")):
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return Path(path)


def query(sql, database="polarity.duckdb"):
    with duckdb.connect(str(database), read_only=True) as connection:
        return connection.execute(sql).fetchall()


def column(sql, database="polarity.duckdb"):
    return [row[0] for row in query(sql, database)]


def change(sql, database="polarity.duckdb"):
    with duckdb.connect(str(database)) as connection:
        connection.execute(sql)
