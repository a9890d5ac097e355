"""A film's own lettering: the score bar, the opening's cards and the final score."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw

from viewer.games.engine.narrator import Party, ScoreRow
from viewer.geometry.camera import Size
from viewer.render import palette
from viewer.render.fonts import Font, font_of
from viewer.render.lettering import shortened, wrapped
from viewer.render.palette import Rgb

Coloured = tuple[Party, Rgb]
BAR = 50  # pixels high, at a scale of 1
_PANEL = (*palette.PANEL, 238)


@dataclass(frozen=True)
class TitleCard:
    """A heading over a few lines, of which the first stands out."""

    heading: str
    lines: tuple[str, ...]
    colour: Rgb = palette.ZONE


@dataclass(frozen=True)
class FinalScore:
    """The result, and where each party's score came from."""

    result: str
    parties: tuple[Coloured, ...]
    rows: tuple[ScoreRow, ...]


def scale_for(size: Size) -> float:
    """Of a film's lettering. A small picture's is larger than its share."""
    scale = min(size[1] / 720, size[0] / 1100)
    return max(scale, min(0.7, 1.5 * scale))


def band_share(size: Size) -> float:
    """About how much of a picture's height a title card takes."""
    return 160 * scale_for(size) / size[1]


def _fitting(text: str, size: float, room: float, bold: bool = False) -> Font:
    """The font of this size, or a smaller one in which the text has room."""
    length = font_of(round(size), bold).getlength(text)
    return font_of(max(round(size) if length <= room else int(size * room / length), 5), bold)


def _light(colour: Rgb) -> Rgb:
    return palette.mixed(colour, palette.LIT, 0.4)


@lru_cache(maxsize=4)
def score_bar(
    headline: str, parties: tuple[Coloured, ...], width: int, scale: float
) -> Image.Image:
    """A bar with a party's score at each end, over a line that they share by their scores."""
    height, line = round(BAR * scale), max(round(4 * scale), 2)
    bar = Image.new("RGBA", (width, height), _PANEL)
    draw, middle, block = ImageDraw.Draw(bar), (height - line) / 2, 60 * scale
    font = _fitting(headline, 17 * scale, 0.34 * width, True)
    draw.text((width / 2, middle), headline, palette.TEXT, font, "mm")
    room, total = 0.31 * width - block - 12 * scale, sum(max(p.score, 0) for p, _ in parties[:2])
    for (party, colour), edge, way in zip(parties, (0, width), (1, -1), strict=False):
        share = max(party.score, 0) / total if total else 0.5
        for across, top in ((block, 0), (share * width, height - line)):
            left, right = sorted((edge, edge + way * across))
            draw.rectangle((left, top, right, height), colour)
        font = _fitting(str(party.score), 29 * scale, block, True)
        draw.text((edge + way * block / 2, middle), str(party.score), palette.LIT, font, "mm")
        x, anchor = edge + way * (block + 12 * scale), "lm" if way > 0 else "rm"
        name = shortened(party.name, 40)
        font = _fitting(name, 17 * scale, room, True)
        draw.text((x, middle - 9 * scale), name, _light(colour), font, anchor)
        font = _fitting(party.note, 13 * scale, room)
        draw.text((x, middle + 11 * scale), party.note, palette.FAINT, font, anchor)
    return bar


@lru_cache(maxsize=2)
def title_card(card: TitleCard, width: int, scale: float) -> Image.Image:
    """A band as wide as the picture, for its foot."""
    left, heading = 44 * scale, shortened(card.heading, 80)
    room = width - 2 * left
    rows = [(heading, _fitting(heading, 36 * scale, room, True), palette.TEXT, 48 * scale)]
    for index, text in enumerate(filter(None, card.lines)):
        font = font_of(round((18 if index else 21) * scale), not index)
        colour = palette.TEXT if index else _light(card.colour)
        lines = wrapped(shortened(text, 240), font, room)
        rows += [(line, font, colour, (26 if index else 32) * scale) for line in lines]
    height = round(sum(row[3] for row in rows) + 40 * scale)
    band = Image.new("RGBA", (width, height), _PANEL)
    draw, top = ImageDraw.Draw(band), 16 * scale
    draw.rectangle((0, 0, 14 * scale, height), card.colour)
    for text, font, colour, pitch in rows:
        draw.text((left, top), text, colour, font)
        top += pitch
    return band


@lru_cache(maxsize=2)
def final_score(score: FinalScore, width: int, scale: float) -> Image.Image:
    """A card with a row for each source of the score, and a column for each party."""
    scale = min(scale, 0.94 * width / 800)
    whole, pad, pitch = round(800 * scale), 36 * scale, 42 * scale
    height = round(pitch * (len(score.rows) + 2) + 116 * scale)
    card = Image.new("RGBA", (whole, height))
    draw, column = ImageDraw.Draw(card), 0.62 * whole / max(len(score.parties), 1)
    draw.rounded_rectangle((0, 0, whole - 1, height - 1), 10 * scale, _PANEL)
    result = shortened(score.result, 70)
    font = _fitting(result, 36 * scale, whole - 2 * pad, True)
    draw.text((whole / 2, 48 * scale), result, palette.ZONE, font, "mm")
    heads = ScoreRow("", tuple(shortened(party.name, 40) for party, _ in score.parties))
    totals = ScoreRow("Total", tuple(str(party.score) for party, _ in score.parties))
    for index, row in enumerate((heads, *score.rows, totals)):
        y, is_bold = 112 * scale + index * pitch, row is heads or row is totals
        size = (28 if row is totals else 20) * scale
        font = _fitting(row.name, 20 * scale, 0.35 * whole - pad, is_bold)
        draw.text((pad, y), row.name, palette.TEXT if is_bold else palette.FAINT, font, "lm")
        for place, (cell, (_, colour)) in enumerate(zip(row.cells, score.parties, strict=False)):
            ink, font = (
                _light(colour) if is_bold else palette.TEXT,
                _fitting(cell, size, 0.95 * column, is_bold),
            )
            draw.text((0.35 * whole + column * (place + 0.5), y), cell, ink, font, "mm")
        if row is not totals:
            rule = y + pitch / 2
            draw.line(
                (pad, rule, whole - pad, rule), palette.mixed(palette.PANEL, palette.FAINT, 0.3)
            )
    return card
