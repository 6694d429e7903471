"""Compress data for the page, which unpacks it with the browser's DecompressionStream."""

import base64
import json
import zlib
from collections.abc import Iterable

_GZIP = 31
_CHUNK_BYTES = 200_000
# What ends the list and the stream, and what deflate may add to a chunk that it cannot shrink.
_SLACK_BYTES = 1000
_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def packed(data: object) -> str:
    """Give JSON, gzipped, in base 64."""
    return base64.b64encode(zlib.compress(_json(data).encode(), wbits=_GZIP)).decode()


def packed_list(items: Iterable[object], room: int) -> str:
    """Pack the first items of a list, as many as surely fit in so many characters."""
    stream = zlib.compressobj(wbits=_GZIP)
    done, waiting, separator = bytearray(), bytearray(b"["), b""
    for item in items:
        encoded = separator + _json(item).encode()
        free = room * 3 // 4 - len(done) - _SLACK_BYTES
        if len(waiting) + len(encoded) > min(free, _CHUNK_BYTES):
            done += stream.compress(waiting) + stream.flush(zlib.Z_SYNC_FLUSH)
            waiting.clear()
            if len(encoded) > room * 3 // 4 - len(done) - _SLACK_BYTES:
                break
        waiting += encoded
        separator = b","
    return base64.b64encode(done + stream.compress(waiting + b"]") + stream.flush()).decode()
