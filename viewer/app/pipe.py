"""Numbered messages on a process's standard streams: the end of the process that serves."""

import os
import struct
import sys
from collections.abc import Iterator

HEADER = struct.Struct("<QQ")  # a number, and the length of what follows


def framed(number: int, content: bytes) -> bytes:
    return HEADER.pack(number, len(content)) + content


def received() -> Iterator[tuple[int, bytes]]:
    """Until the window has gone."""
    while len(header := sys.stdin.buffer.read(HEADER.size)) == HEADER.size:
        number, length = HEADER.unpack(header)
        if len(content := sys.stdin.buffer.read(length)) < length:
            return
        yield number, content


class Replies:
    def __init__(self) -> None:
        self._stream = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # a stray print must not get into the replies

    def send(self, number: int, content: bytes) -> None:
        try:
            self._stream.write(framed(number, content))
            self._stream.flush()
        except BrokenPipeError:
            os._exit(0)
