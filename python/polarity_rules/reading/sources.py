"""Turns a path into streams of bytes or text, through gzip and zip."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO, Any, TextIO

from polarity_rules.errors import PolarityError
from polarity_rules.reading import limits

# Left to choose among every code page, the detector misreads a file with few accents.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("ascii", "cp1252", "cp1256", "mac_roman", "cp1251", "cp932", "gb18030", "cp949"),
)
ENCODING_SAMPLE_BYTES = 4 * limits.MB


@dataclass(frozen=True)
class Source:
    """Bytes that can be read from the start any number of times."""

    label: str
    name: PurePath
    opener: Callable[[], AbstractContextManager[IO[bytes]]]
    path: Path | None = None
    """Set when the bytes are a file's own, not unpacked."""

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.opener() as stream:
                yield stream
        except (EOFError, zlib.error, zipfile.BadZipFile, gzip.BadGzipFile) as error:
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
                text = io.TextIOWrapper(stream, self.encoding, newline="")
            except LookupError:
                raise PolarityError(
                    f"--encoding {self.encoding!r} is not a known encoding; try utf-8 or cp1252."
                ) from None
            try:
                with text:
                    yield text
            except UnicodeError as error:
                raise PolarityError(
                    f"{self.source.label} is not {self.encoding} text, Parquet, a workbook or a "
                    "DuckDB file; if it is text, name its --encoding, such as cp1252."
                ) from error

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


def decode(source: Source, encoding: str | None) -> Text:
    """Read a source as text, in the encoding given or else the one detected."""
    if encoding:
        return Text(source, encoding)
    import chardet

    sample = source.head(ENCODING_SAMPLE_BYTES)
    found = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=ENCODINGS)
    # The detector has no answer for a short text with control codes in it.
    encoding = found["encoding"] or "utf-8"
    if not encoding.lower().startswith("utf"):
        _refuse_damaged_utf8(source, sample)
    return Text(source, "utf-8" if encoding == "ascii" else encoding)


def _refuse_damaged_utf8(source: Source, sample: bytes) -> None:
    """One broken character must not turn all of a file's sound ones into another code page's."""
    text = sample.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    if 0 < broken < len(text) - len(text.encode("ascii", "ignore")) - broken:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise PolarityError(
            f"{source.label} is UTF-8 with a broken character on line {line}; "
            "mend that line, or name another --encoding."
        )


def from_path(path: Path) -> Source:
    """Give a file's bytes, unpacked if it is gzipped."""
    if not path.is_file():
        problem = "is not a regular file" if path.exists() else "does not exist"
        raise PolarityError(f"{path} {problem}.")
    return _gunzipped(Source(str(path), PurePath(path.name), lambda: path.open("rb"), path))


def zip_entries(source: Source) -> list[zipfile.ZipInfo]:
    """List a zip's files. Their stated sizes can be trusted, as zipfile reads no further."""
    with source.open() as stream, zipfile.ZipFile(stream) as archive:
        entries = [entry for entry in archive.infolist() if not entry.is_dir()]
        packed = stream.seek(0, io.SEEK_END)
    limits.check_expansion(source.label, packed, sum(entry.file_size for entry in entries))
    return sorted(entries, key=lambda entry: entry.filename)


def from_zip(source: Source, entry: zipfile.ZipInfo) -> Source:
    """Give the bytes of one file in a zip."""
    label = f"{source.label} ({entry.filename})"

    @contextmanager
    def opener() -> Iterator[IO[bytes]]:
        with source.open() as stream, zipfile.ZipFile(stream) as archive:
            try:
                member = archive.open(entry)
            except RuntimeError as error:
                raise PolarityError(
                    f"{label} is encrypted or packed in an unusual way; unzip it first."
                ) from error
            with member:
                yield member

    return _gunzipped(Source(label, PurePath(entry.filename), opener))


class _LimitedGzip(gzip.GzipFile):
    """A gzip stream that stops at the limit, as its stated size cannot be trusted."""

    def __init__(self, label: str, packed: IO[bytes]) -> None:
        super().__init__(fileobj=packed, mode="rb")
        self._label, self._packed, self._unpacked = label, packed, 0

    def read(self, size: int | None = -1) -> bytes:
        return self._counted(super().read(size))

    def read1(self, size: int = -1) -> bytes:
        return self._counted(super().read1(size))

    def check_start(self) -> None:
        """Run ahead while the data swells, so that a refusal does not wait for parsing."""
        while self.read(limits.MB) and self._unpacked > limits.MAX_EXPANSION * self._packed.tell():
            pass

    def _counted(self, data: bytes) -> bytes:
        self._unpacked += len(data)
        limits.check_expansion(self._label, self._packed.tell(), self._unpacked)
        return data


def _gunzipped(source: Source) -> Source:
    if source.head(2) != b"\x1f\x8b":
        return source

    @contextmanager
    def opener() -> Iterator[Any]:
        with source.open() as packed, _LimitedGzip(source.label, packed) as stream:
            yield stream

    with opener() as stream:
        stream.check_start()
    name = source.name.with_suffix("") if source.name.suffix.lower() == ".gz" else source.name
    return Source(source.label, name, opener)
