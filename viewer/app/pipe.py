"""Numbered messages on a process's standard streams: the end of the process that serves."""

import os
import struct
from collections.abc import Iterator

HEADER = struct.Struct("<QQ")  # a number, and the length of what follows


def framed(number: int, content: bytes) -> bytes:
    return HEADER.pack(number, len(content)) + content


def received() -> Iterator[tuple[int, bytes]]:
    """Until the window has gone."""
    # On Windows, a library that looks at standard input as it loads, as SciPy's Fortran runtime
    # does, hangs while a thread waits there. So the wait is on a copy.
    stream = os.fdopen(os.dup(0), "rb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    while len(header := stream.read(HEADER.size)) == HEADER.size:
        number, length = HEADER.unpack(header)
        if len(content := stream.read(length)) < length:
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
