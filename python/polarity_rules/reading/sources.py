"""Turns a path into streams of bytes or text, through compression and archives."""

import codecs
import importlib
import io
import lzma
import mmap
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, repeat, takewhile
from pathlib import Path, PurePath
from typing import IO, Any, TextIO

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.reading import limits

ENCODING_SAMPLE_BYTES = 4 * limits.MB
COMPRESSED_SUFFIX = re.compile(r"\.(gz|bz2|xz)$", re.IGNORECASE)
# Each group is named after the module that unpacks it.
_COMPRESSED = re.compile(rb"(?P<gzip>\x1f\x8b)|(?P<bz2>BZh\d1AY&SY)|(?P<lzma>\xfd7zXZ\x00)")


@dataclass(frozen=True)
class Source:
    """Bytes that can be read from the start any number of times."""

    label: str
    name: PurePath
    opener: Callable[[], AbstractContextManager[IO[bytes]]]
    path: Path | None = None
    """Set when the bytes are a file's own, not unpacked."""
    is_in_archive: bool = False

    @contextmanager
    def open(self, *, as_file: bool = False) -> Iterator[IO[bytes]]:
        """Give the bytes. A format that is read from its end needs them `as_file`."""
        try:
            with ExitStack() as stack:
                stream = stack.enter_context(self.opener())
                if as_file and self.path is None:
                    packed, stream = stream, stack.enter_context(tempfile.TemporaryFile())
                    shutil.copyfileobj(packed, stream)
                    stream.seek(0)
                yield stream
        except (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
            raise PolarityError(f"{self.label} is damaged or cut short: {error}") from error
        except OSError as error:
            cause = error.strerror or str(error).partition("\n")[0]
            raise PolarityError(f"Cannot read {self.label}: {cause}") from error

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
        with self.source.open() as stream:
            try:
                with io.TextIOWrapper(stream, self.encoding, newline="") as text:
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
                    raise limits.record_too_long(f"{self.source.label}, line {number},")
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
    return _unpacked(Source(str(path), path.absolute(), lambda: path.open("rb"), path))


def zip_entries(source: Source) -> list[zipfile.ZipInfo]:
    """List a zip's files. Their stated sizes can be trusted, as zipfile reads no further."""
    with source.open(as_file=True) as stream, zipfile.ZipFile(stream) as archive:
        entries = [entry for entry in archive.infolist() if not entry.is_dir()]
        packed = stream.seek(0, io.SEEK_END)
    limits.check_expansion(source.label, packed, sum(entry.file_size for entry in entries))
    return sorted(entries, key=lambda entry: entry.filename)


def from_zip(source: Source, entry: zipfile.ZipInfo) -> Source:
    """Give the bytes of one file in a zip."""
    label = f"{source.label} ({entry.filename})"

    @contextmanager
    def opener() -> Iterator[IO[bytes]]:
        with source.open(as_file=True) as stream, zipfile.ZipFile(stream) as archive:
            try:
                member = archive.open(entry)
            except RuntimeError as error:
                raise PolarityError(
                    f"{label} is encrypted or packed in an unusual way; unzip it first."
                ) from error
            with member:
                yield member

    return _unpacked(Source(label, PurePath(entry.filename), opener, is_in_archive=True))


def from_tar(source: Source, is_wanted: Callable[[PurePath], bool]) -> list[Source]:
    """Give the bytes of some files in a tar archive, in order of name."""
    import tarfile

    with source.open(as_file=True) as stream:
        try:
            with tarfile.open(fileobj=stream, mode="r:") as archive:
                entries = sorted(archive.getmembers(), key=lambda entry: entry.name)
        except tarfile.TarError as error:
            raise EOFError(error) from error
        content = pa.py_buffer(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ))
    members = []
    for entry in entries:
        if entry.isfile() and is_wanted(name := PurePath(entry.name)):
            opener = partial(pa.BufferReader, content[entry.offset_data :][: entry.size])
            members.append(Source(f"{source.label} ({name})", name, opener, is_in_archive=True))
    return list(map(_unpacked, members))


class _Limited(io.RawIOBase):
    """Unpacked bytes that stop at the limit, as their stated size cannot be trusted."""

    def __init__(self, label: str, packed: IO[bytes], unpacked: io.BufferedIOBase) -> None:
        self._label, self._packed, self._unpacked = label, packed, unpacked

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = self._unpacked.readinto(buffer)
        limits.check_expansion(self._label, self._packed.tell(), self._unpacked.tell())
        return size

    def check_start(self) -> None:
        """Run ahead while the data swells, so that a refusal does not wait for parsing."""
        while self.read(limits.MB):
            if self._unpacked.tell() <= limits.MAX_EXPANSION * self._packed.tell():
                break


def _unpacked(source: Source) -> Source:
    if not (match := _COMPRESSED.match(source.head(10))):
        return source
    module = importlib.import_module(str(match.lastgroup))

    @contextmanager
    def opener() -> Iterator[Any]:
        with source.open() as packed, module.open(packed) as unpacked:
            yield io.BufferedReader(_Limited(source.label, packed, unpacked), limits.MB // 16)

    with opener() as stream:
        stream.raw.check_start()
    name = PurePath(COMPRESSED_SUFFIX.sub("", str(source.name)))
    return replace(source, name=name, opener=opener, path=None)
