"""What every command owes the terminal and the shell. A stand-in command does the work."""

import json
import os
import signal
import subprocess
import sys

import pytest


def start(body, folder, **environment):
    code = f"""
import sys, duckdb, pyarrow as pa
from pathlib import Path
from polarity_rules.cli import main, polarity
from polarity_rules.cli.terminal import say, say_json, say_table
from polarity_rules.output import write_table

@polarity.command()
def work():
    {body}

main()
"""
    return subprocess.Popen(
        [sys.executable, "-c", code, "work"],
        cwd=folder,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_no_traceback_and_no_litter(tmp_path, number):
    endless = (
        "say('begun') or duckdb.sql('select sum(range) from range(10000000000000)').fetchall()"
    )
    batches = f"({endless} for _ in 'a')"
    reader = f"pa.RecordBatchReader.from_batches(pa.schema({{'n': 'int8'}}), {batches})"
    with start(f"write_table({reader}, Path('out.csv'))", tmp_path) as process:
        process.stdout.readline()
        assert list(tmp_path.iterdir())
        process.send_signal(number)
        assert process.communicate()[1] == b"Stopped.\n"
    assert (process.returncode, list(tmp_path.iterdir())) == (128 + number, [])


def test_a_terminal_that_is_not_utf8(tmp_path):
    body = "say('é جيد'); say_json('é جيد 👍')"
    out, err = start(body, tmp_path, PYTHONIOENCODING="cp1252").communicate()
    plain, as_json = out.decode("cp1252").splitlines()
    assert (plain, json.loads(as_json), err) == (r"é \u062c\u064a\u062f", "é جيد 👍", b"")


def test_wide_characters_line_up_and_markup_stays_text(tmp_path):
    body = "say_table(['word', 'n'], [['不好', 1], ['[b]', 20], [':x:', None]])"
    out, _ = start(body, tmp_path, COLUMNS="5").communicate()
    assert out.decode().splitlines() == ["  word   n", "  不好   1", "  [b]   20", "  :x:    -"]
