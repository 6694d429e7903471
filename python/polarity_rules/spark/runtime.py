"""What Spark needs of this machine: the extra, Java, an address and a folder."""

import os
import re
import shutil
import socket
import subprocess
from importlib.util import find_spec
from pathlib import Path

from polarity_rules.errors import PolarityError

_MIN_JAVA = 17
_LOCAL = re.compile(r"local(\[(\*|[1-9]\d*)(, *\d+)?\])?|local-cluster\[\d+, *\d+, *\d+\]")
_CLUSTER = re.compile(r"yarn|(spark|k8s)://\S+")


def check_installed() -> None:
    """Refuse at once where Spark would fail after a long start."""
    if not (find_spec("pyspark") and find_spec("dbt.adapters.spark")):
        raise PolarityError(
            'Spark needs the spark extra. In a clone of polarity-rules, run: pip install ".[spark]"'
        )
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=Path(home, "bin") if home else None)
    if not java:
        found = f"there is none in JAVA_HOME ({home})" if home else "there is no java on the PATH"
    else:
        said = subprocess.run([java, "-version"], capture_output=True, text=True, errors="replace")
        version = re.search(r'version "(?:1\.)?(\d+)', said.stderr)
        if version and int(version[1]) >= _MIN_JAVA:
            return
        found = f"{java} is Java {version[1]}" if version else f"{java} does not run"
    raise PolarityError(
        f"Spark needs Java {_MIN_JAVA} or later, but {found}. Install it, or set JAVA_HOME."
    )


def is_local(master: str) -> bool:
    """Tell a Spark on this machine from a cluster."""
    if not (_LOCAL.fullmatch(master) or _CLUSTER.fullmatch(master)):
        raise PolarityError(
            f"{master!r} is not a Spark master URL, such as local[4], spark://HOST:7077 or yarn."
        )
    return master.startswith("local")


def environment(master: str) -> dict[str, str]:
    """Give the variables that Spark's launcher reads, with the user's own values kept."""
    defaults = {
        # A cluster's executors call the driver back, so only there does it leave loopback.
        "SPARK_LOCAL_IP": "127.0.0.1" if is_local(master) else socket.gethostname(),
        # Without this, pyspark cannot start the executors of a local-cluster.
        "SPARK_SCALA_VERSION": "2.13",
    }
    return {name: os.environ.get(name, value) for name, value in defaults.items()}
