"""Turns a path into streams of bytes or text, through compression and archives."""

import codecs
import importlib
import io
import lzma
import re
import shutil
import tarfile
import tempfile
import weakref
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, repeat, takewhile
from pathlib import Path, PurePath
from typing import IO, Any, TextIO

from polarity_rules.errors import PolarityError
from polarity_rules.reading import limits

ENCODING_SAMPLE_BYTES = 4 * limits.MB
COMPRESSED_SUFFIX = re.compile(r"\.(gz|bz2|xz)$", re.IGNORECASE)
# Each group is named after the module that unpacks it.
_COMPRESSED = re.compile(rb"(?P<gzip>\x1f\x8b)|(?P<bz2>BZh\d1AY&SY)|(?P<lzma>\xfd7zXZ\x00)")
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)


@dataclass(frozen=True)
class Source:
    """Bytes that can be read from the start any number of times."""

    label: str
    name: PurePath
    opener: Callable[[], Any]
    path: Path | None = None
    """Set when the bytes are a file's own, not unpacked."""
    is_in_archive: bool = False

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.opener() as stream:
                yield stream
        except _DAMAGE as error:
            raise PolarityError(f"{self.label} is damaged or cut short: {error}") from error
        except OSError as error:
            cause = error.strerror or str(error).partition("\n")[0]
            raise PolarityError(f"Cannot read {self.label}: {cause}") from error

    def as_file(self) -> IO[bytes]:
        """Open a format that is read from its end, which if packed needs a nameless copy."""
        with self.open() as stream:
            file = self.path.open("rb") if self.path else tempfile.TemporaryFile()  # noqa: SIM115
            if not self.path:
                shutil.copyfileobj(stream, file)
                file.seek(0)
        return file

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)


@dataclass(frozen=True)
class Text:
    """A source whose encoding is known."""

    source: Source
    encoding: str

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        with (
            self.source.open() as stream,
            io.TextIOWrapper(stream, self.encoding, newline="") as text,
        ):
            try:
                yield text
            except UnicodeError as error:
                raise self.undecodable() from error

    def undecodable(self) -> PolarityError:
        return PolarityError(
            f"{self.source.label} is not {self.encoding} text, Parquet, a workbook or a "
            "DuckDB file; if it is text, name its --encoding, such as cp1252."
        )

    def head(self, size: int) -> str:
        with self.open() as stream:
            return stream.read(size).lstrip("\ufeff")

    def lines(self) -> Iterator[str]:
        """Give each line with its line end."""
        longest = limits.MAX_RECORD_CHARACTERS
        with self.open() as stream:
            for number, line in enumerate(iter(partial(stream.readline, longest), ""), 1):
                if len(line) == longest:
                    raise limits.over(f"{self.source.label}, line {number},", longest)
                yield line.lstrip("\ufeff") if number == 1 else line

    def utf8_after(self, above: str) -> Iterator[bytes]:
        """Give what follows the text's start as blocks of UTF-8. The first, a sample, is small."""
        sizes = chain([limits.BATCH_BYTES // 64], repeat(limits.BATCH_BYTES // 4))
        with self.open() as text:
            start = text.read(len(above))
            start += text.read(len(start) - len(start.lstrip("\ufeff")))
            if self.encoding != "utf-8":
                yield from map(str.encode, takewhile(bool, map(text.read, sizes)))
                return
        with self.source.open() as stream:
            stream.read(len(start.encode()))
            yield from takewhile(bool, map(stream.read, sizes))


def decode(source: Source, encoding: str | None) -> Text:
    """Read a source as text, in the encoding given or else the one detected."""
    if not encoding:
        import chardet

        sample, era = source.head(ENCODING_SAMPLE_BYTES), chardet.EncodingEra.MODERN_WEB
        encoding = chardet.detect(sample, encoding_era=era, max_bytes=len(sample) + 1)["encoding"]
    try:
        name = codecs.lookup(encoding or "utf-8").name
        "".encode(name)  # Not every codec is one of text.
    except (LookupError, ValueError):
        raise PolarityError(
            f"--encoding {encoding!r} is not a known encoding; try utf-8 or cp1252."
        ) from None
    return Text(source, "utf-8" if name in ("ascii", "utf-8-sig") else name)


def from_path(path: Path) -> Source:
    """Give a file's bytes, unpacked if they are compressed."""
    if not path.is_file():
        problem = "is not a regular file" if path.exists() else "does not exist"
        raise PolarityError(f"{path} {problem}.")
    return unpacked(Source(str(path), path.absolute(), lambda: path.open("rb"), path))


def members(source: Source, is_zip: bool) -> list[tuple[Source, int]]:
    """Give the files in a zip or tar archive in order of name, each still packed, with its size."""
    file = source.as_file()
    with source.open():
        archive: Any = zipfile.ZipFile(file) if is_zip else tarfile.TarFile(fileobj=file)
        weakref.finalize(archive, file.close)
        if is_zip:
            entries = [
                (at.filename, at.file_size, at) for at in archive.infolist() if not at.is_dir()
            ]
        else:
            entries = [(at.name, at.size, at) for at in archive.getmembers() if at.isfile()]
    # The stated sizes can be trusted, as neither module reads further.
    limits.check_expansion(source.label, file.seek(0, io.SEEK_END), sum(at[1] for at in entries))

    def opened(entry: Any) -> Any:
        try:
            return archive.open(entry) if is_zip else archive.extractfile(entry)
        except RuntimeError as error:
            raise OSError("it is encrypted or packed in an unusual way; unzip it first.") from error

    return [
        (
            Source(f"{source.label} ({name})", PurePath(name), partial(opened, entry), None, True),
            size,
        )
        for name, size, entry in sorted(entries, key=lambda at: at[0])
    ]


class _Limited(io.RawIOBase):
    """Unpacked bytes that stop at the limit, as their stated size cannot be trusted."""

    def __init__(self, label: str, packed: IO[bytes], unpacked: io.BufferedIOBase) -> None:
        self._label, self._packed, self._unpacked = label, packed, unpacked

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = self._unpacked.readinto(buffer)
        limits.check_expansion(self._label, self._packed.tell(), self._unpacked.tell())
        self.swells = self._unpacked.tell() > limits.MAX_EXPANSION * self._packed.tell()
        return size


def unpacked(source: Source) -> Source:
    """Give a source's bytes, unpacked if they are compressed."""
    if not (match := _COMPRESSED.match(source.head(10))):
        return source
    module = importlib.import_module(str(match.lastgroup))

    @contextmanager
    def opener() -> Iterator[Any]:
        with source.open() as packed, module.open(packed) as stream:
            yield io.BufferedReader(_Limited(source.label, packed, stream), limits.MB // 16)

    # Run ahead while the data swells, so that a refusal does not wait for parsing.
    with opener() as stream:
        while stream.read(limits.MB) and stream.raw.swells:
            pass
    name = PurePath(COMPRESSED_SUFFIX.sub("", str(source.name)))
    return replace(source, name=name, opener=opener, path=None)
