"""Frames into an MP4 or a GIF, as they come, so that a long film takes little memory."""

import io
from typing import Any

import numpy as np
from PIL import GifImagePlugin, Image, ImageChops


class Mp4:
    rate, size = 24, (1280, 720)

    def __init__(self, size: tuple[int, int]) -> None:
        import av  # it takes a tenth of a second

        self._av, self._content, self._count = av, io.BytesIO(), 0
        self._file = av.open(self._content, "w", format="mp4")
        options, (width, height) = {"preset": "veryfast", "crf": "24"}, size
        self._stream = self._file.add_stream(
            "libx264", self.rate, options, width=width, height=height, pix_fmt="yuv420p"
        )
        self._last: Any = None

    def add(self, image: Image.Image | None) -> None:
        """None holds the last frame."""
        if image is not None:
            frame = self._av.VideoFrame.from_ndarray(np.asarray(image), "rgb24")
            self._last = frame.reformat(format="yuv420p")
        self._last.pts, self._count = self._count, self._count + 1
        self._file.mux(self._stream.encode(self._last))

    def finish(self) -> bytes:
        self._file.mux(self._stream.encode())
        self._file.close()
        return self._content.getvalue()


class Gif:
    """Each frame has only the box that differs from the last."""

    rate, size = 10, (720, 404)

    def __init__(self, size: tuple[int, int]) -> None:
        self._content = io.BytesIO()
        self._shown: Image.Image | None = None
        self._waiting: tuple[Image.Image, tuple[int, int]] | None = None
        self._held = 0

    def add(self, image: Image.Image | None) -> None:
        whole = image and (0, 0, *image.size)
        box = (
            ImageChops.difference(image, self._shown).getbbox() if image and self._shown else whole
        )
        if image and box:
            self._write()
            patch = image.crop(box).quantize(
                255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE
            )
            if self._shown is None:
                self._content.writelines(
                    GifImagePlugin.getheader(patch.copy(), info={"loop": 0})[0]
                )
            self._shown, self._waiting = image.copy(), (patch, box[:2])
        self._held += 1

    def _write(self) -> None:
        if self._waiting:
            duration = min(1000 * self._held // self.rate, 655_000)
            terms: dict[str, Any] = {
                "duration": duration,
                "disposal": 1,
                "include_color_table": True,
            }
            self._content.writelines(GifImagePlugin.getdata(*self._waiting, **terms))
        self._held = 0

    def finish(self) -> bytes:
        self._write()
        return self._content.getvalue() + b";"
