"""Have dbt compile the models tagged `precompiled`, and store their SQL. This is `make sql`."""

import re

from polarity_rules.project.compiled import FOLDER, HEADER, PUBLIC_MODELS
from polarity_rules.project.dbt_process import Dbt

# A table or view by its three names, or an ephemeral model.
_RELATION = re.compile(r'"polarity"\."\w+"\."(\w+)"|__dbt__cte__(\w+)')


def precompile(dbt: Dbt) -> dict[str, str]:
    """Give the files that the folder should hold, by name."""
    files = {PUBLIC_MODELS: "".join(f"{name}\n" for name in sorted(dbt.names(["access:public"])))}
    for model, code in dbt.compile("tag:precompiled,resource_type:model").items():
        parents = sorted({table or cte for table, cte in _RELATION.findall(code)})
        lines = (line.rstrip() for line in _RELATION.sub(r"\1\2", code).splitlines())
        files[f"{model}.sql"] = "\n".join([" ".join([HEADER, *parents]), *filter(None, lines), ""])
    return files


def main() -> None:
    """Replace the stored files."""
    with Dbt() as dbt:
        files = precompile(dbt)
    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.glob("*.sql"):
        old.unlink()
    for name, text in files.items():
        (FOLDER / name).write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
