"""Run the manual's examples, a page at a time and in order, in a copy of the clone."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from support import BIN, ROOT, copy_clone, query

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# A block is left out when the line above it says why, as <!-- not run: needs a cluster -->.
BLOCK = re.compile(r"^(<!-- not run: .*\n)?```(sh|sql|python)\n((?:.*\n)*?)```", re.MULTILINE)


def examples(page):
    return [found[1:] for found in BLOCK.findall(page.read_text("utf-8")) if not found[0]]


@pytest.mark.docs
@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page)], ids=lambda page: page.name
)
def test_the_examples_run(page, tmp_path, built):
    copy_clone(tmp_path)
    environment = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    for kind, code in examples(page):
        if kind == "sql":
            assert query(code, built), code
            continue
        lines = code.replace("\\\n", "").splitlines()
        commands = [shlex.split(line, comments=True) for line in lines] if kind == "sh" else []
        for command in commands or [[sys.executable, "-c", code]]:
            ran = subprocess.run(
                command, cwd=tmp_path, env=environment, capture_output=True, text=True
            )
            # `git diff` ends with 1 when it has something to show.
            assert ran.returncode == int(command[0] == "git"), (command, ran.stdout, ran.stderr)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
