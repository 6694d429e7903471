"""A folder that both Spark and Arrow can reach, on this machine's disks or behind a URI."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import unquote

import pyarrow as pa
from pyarrow import fs

from polarity_rules.errors import PolarityError

_URI = re.compile(r"([a-zA-Z][\w+.-]+):(/.*)")
_ARROW_SCHEMES = {"s3a": "s3"}


@dataclass(frozen=True)
class Folder:
    """One folder under both its names."""

    uri: str
    """As Hadoop reads it: always with a scheme, and never with percent escapes."""
    system: fs.FileSystem
    path: str

    @classmethod
    def parse(cls, given: str) -> Self:
        """Read a path or a URI."""
        uri = _URI.fullmatch(given)
        if uri and uri[1] != "file":
            try:
                system, path = _open(f"{_ARROW_SCHEMES.get(uri[1], uri[1])}:{uri[2]}")
            except (OSError, pa.ArrowException) as error:
                raise PolarityError(f"Arrow cannot reach {given}: {error}") from None
            folder = cls(unquote(given).rstrip("/"), system, path.rstrip("/"))
        else:
            local = _open(f"file://{uri[2].removeprefix('//')}")[1] if uri else given
            path = Path(local).resolve().as_posix()
            folder = cls(f"file:/{path.lstrip('/')}", fs.LocalFileSystem(), path)
        if re.search(r"[*?\[\]{}\\]", folder.uri):
            raise PolarityError(
                f"Spark would read {given} as a pattern. Give it storage with none of *?[]{{}}\\."
            )
        return folder

    def __truediv__(self, name: str) -> "Folder":
        return Folder(f"{self.uri}/{name}", self.system, f"{self.path}/{name}")

    def __str__(self) -> str:
        return self.path if isinstance(self.system, fs.LocalFileSystem) else self.uri

    def exists(self) -> bool:
        """Tell whether the folder is there."""
        return bool(self.system.get_file_info(self.path).type == fs.FileType.Directory)

    def remove(self) -> None:
        """Delete the folder and all in it, if it is there."""
        with suppress(FileNotFoundError):
            self.system.delete_dir(self.path)


def _open(uri: str) -> tuple[fs.FileSystem, str]:
    system, path = fs.FileSystem.from_uri(uri)
    return system, path
