"""Filming a timeline, with no display."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw

from viewer.formats.disk import write_output
from viewer.geometry.camera import Size
from viewer.render import palette
from viewer.render.picture import Painter
from viewer.render.playback import overlay, titles
from viewer.render.playback.animation import frame_of, table_alone
from viewer.render.playback.encoding import Gif, Mp4
from viewer.render.playback.storyboard import Still, Storyboard, parties_of
from viewer.render.playback.timeline import Timeline
from viewer.render.renderer import renderer
from viewer.table.errors import BadInputError

_ENCODERS: dict[str, type[Mp4 | Gif]] = {".mp4": Mp4, ".gif": Gif}
_BUSY = 0.45  # the share of frames that move, above which there is no time to smooth them


class Film:
    """A film of the steps in `span`, or of their highlights. Only `render` draws or writes."""

    def __init__(
        self,
        timeline: Timeline,
        path: Path,
        span: range,
        size: Size | None = None,
        speed: float = 1.0,
        highlights: bool = False,
    ) -> None:
        if (encoder := _ENCODERS.get(path.suffix.lower())) is None:
            raise BadInputError(f"{path}: a film is saved as MP4 or GIF. End the name with .mp4.")
        if not path.absolute().parent.is_dir() or path.is_dir():
            raise BadInputError(
                f"{path}: it can't be written there. Name a file in a folder that exists."
            )
        self._timeline, self.path, self._encoder = timeline, path, encoder
        width, height = size or encoder.size
        self._size = width // 2 * 2, height // 2 * 2  # as H.264 needs
        board = Storyboard(timeline, span, self._size, speed / encoder.rate)
        self.stills = board.highlights() if highlights else board.whole()
        self.frames, self.seconds = len(self.stills), len(self.stills) / encoder.rate
        self._moving = sum(a is not b for a, b in pairwise(self.stills))

    def render(self) -> Iterator[int]:
        """Draws and writes it, yielding the count of frames. Stopping early writes nothing."""
        encoder, painter = self._encoder(self._size), Painter()
        image, (width, height) = Image.new("RGB", self._size), self._size
        drawn: Still | None = None
        filled, bar = -1, _progress_height(height)
        for count, still in enumerate(self.stills, 1):
            is_new, drawn = still is not drawn, still
            if is_new:
                self.draw(still, painter, image)
            before, filled = filled, width * count // self.frames
            if is_new or filled != before:
                draw = ImageDraw.Draw(image)
                draw.rectangle((0, height - bar, width, height), palette.PANEL)
                draw.rectangle((0, height - bar, filled, height), palette.FAN)
            encoder.add(image if is_new or filled != before else None)
            yield count
        write_output(self.path, encoder.finish())

    def draw(self, still: Still, painter: Painter, image: Image.Image) -> None:
        """Draws one of its stills over an image of its size."""
        timeline, scale = self._timeline, titles.scale_for(image.size)
        if still.card:
            cards = [_placed(still.card, image.size, scale)]
            content = table_alone(timeline, still.clip)
            painter.paint(
                content, still.camera, image, max(scale, 0.7), covered=overlay.boxes(cards)
            )
            overlay.paste(image, cards)
            return
        frame = frame_of(timeline, still.clip, still.progress)
        if still.words:
            frame = replace(frame, caption=still.words[0], why=still.words[1], dice=())
        is_rough = (
            renderer().is_software and self._moving * self._encoder.rate > _BUSY * 24 * self.frames
        )
        headline, parties = timeline.ruleset.headline(frame.view), parties_of(timeline, frame.view)
        bar = titles.score_bar(headline, parties, image.width, scale)
        cards = [(bar, 0, 0), *overlay.cards(frame, still.camera, image.size, scale, bar.height)]
        progress = 0, image.height - _progress_height(image.height), *image.size
        content, covered = overlay.with_wounds(frame), [*overlay.boxes(cards), progress]
        painter.paint(content, still.camera, image, scale, is_rough, covered=covered)
        overlay.paste(image, cards)


def _progress_height(height: int) -> int:
    return max(round(height / 140), 3)


def _placed(card: titles.TitleCard | titles.FinalScore, size: Size, scale: float) -> overlay.Pasted:
    if isinstance(card, titles.TitleCard):
        band = titles.title_card(card, size[0], scale)
        return band, 0, size[1] - band.height
    score = titles.final_score(card, size[0], 1.15 * scale)
    return score, (size[0] - score.width) // 2, (size[1] - score.height) // 2
