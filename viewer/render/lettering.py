"""Text on pictures: labels in the scene, and the verdict card."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from viewer.render import evidence, palette
from viewer.render.camera import Camera, Size
from viewer.render.evidence import Label
from viewer.render.palette import Rgb
from viewer.sight.ruling import Ruling, Sighting

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont
Box = tuple[float, float, float, float]

# Pillow's own font has few letters, so the system's come first.
_FONTS = {
    False: ("DejaVuSans.ttf", "segoeui.ttf", "Arial.ttf", "LiberationSans-Regular.ttf"),
    True: ("DejaVuSans-Bold.ttf", "segoeuib.ttf", "Arial Bold.ttf", "LiberationSans-Bold.ttf"),
}


@cache
def _font(size: int, bold: bool = False) -> Font:
    for name in _FONTS[bold]:
        try:
            return ImageFont.truetype(name, size)
        except OSError:
            continue
    return ImageFont.load_default(size)


def draw_labels(
    image: Image.Image, labels: Sequence[Label], camera: Camera, scale: float
) -> list[Box | None]:
    """Each label on a tag with a leader, moved clear of earlier ones. Returns where they went."""
    draw, font = ImageDraw.Draw(image, "RGBA"), _font(max(round(13 * scale), 6))
    boxes: list[Box | None] = []
    stroke = max(round(scale), 1)
    spots = camera.pixels(np.array([each.at for each in labels]).reshape(-1, 3), image.size)
    for each, (x, y) in zip(labels, spots.tolist(), strict=True):
        if not (0 <= x <= image.width and 0 <= y <= image.height):
            boxes.append(None)
            continue
        half, height = font.getlength(each.text) / 2 + 7 * scale, 21 * scale
        middle = min(max(x, half), image.width - half)
        top = y + 34 * scale if each.below else y - 9 * scale - height
        for _ in range(6):
            box = (middle - half, top, middle + half, top + height)
            if not any(other and _overlap(box, other) for other in boxes):
                break
            top += (height + 2) * (1 if each.below else -1)
        draw.line([(x, y), (x, box[1] if each.below else box[3])], each.colour, stroke)
        boxes.append(box)
    # Tags go on after all the leaders, which would otherwise cross their text.
    for each, tag in zip(labels, boxes, strict=True):
        if tag:
            draw.rounded_rectangle(tag, 4 * scale, (*palette.PANEL, 225), each.colour, stroke)
            centre = (tag[0] + tag[2]) / 2, (tag[1] + tag[3]) / 2
            draw.text(centre, each.text, palette.TEXT, font, anchor="mm")
    return boxes


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def verdict_colour(ruling: Sighting) -> Rgb:
    if not isinstance(ruling, Ruling):
        return palette.YES if ruling.visible else palette.NO
    if not ruling.can_shoot:
        return palette.NO
    return palette.MIXED if ruling.cover or ruling.obscured else palette.YES


def _wrapped(text: str, font: Font, width: float) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and font.getlength(f"{line} {word}") > width:
            yield line
            line = ""
        line = f"{line} {word}".strip()
    yield line


def verdict_card(
    title: str, ruling: Sighting, weapon: str | None, warnings: Sequence[str], size: Size
) -> Image.Image:
    """The verdict, the reasons and the key to the colours, in the largest type that fits."""
    paragraphs: list[tuple[str, int, bool, Rgb]] = [
        (title, 14, False, palette.FAINT),
        (ruling.heading(weapon), 17, True, palette.TEXT),
        (ruling.verdict, 24, True, verdict_colour(ruling)),
        *((reason.text, 15, False, palette.TEXT) for reason in ruling.reasons),
        *((f"Warning: {text}", 14, False, palette.MIXED) for text in warnings[:3]),
    ]
    keys = evidence.legend(ruling)
    margin = size[0] / 17
    for scale in size[0] / 400 * 0.92 ** np.arange(12):
        card = Image.new("RGB", size, palette.PANEL)
        draw, y = ImageDraw.Draw(card), margin
        for text, points, bold, colour in paragraphs:
            font = _font(max(round(points * scale), 5), bold)
            for line in _wrapped(text, font, size[0] - 2 * margin):
                draw.text((margin, y), line, colour, font)
                y += points * scale * 1.35
            y += 11 * scale
        key_top = size[1] - margin - 24 * scale * len(keys)
        if y <= key_top:
            break
    for row, (colour, text) in enumerate(keys):
        y = key_top + 24 * scale * (row + 0.5)
        draw.rectangle((margin, y - 5 * scale, margin + 22 * scale, y + 5 * scale), colour)
        font = _font(max(round(14 * scale), 5))
        draw.text((margin + 32 * scale, y), text, palette.FAINT, font, anchor="lm")
    return card
