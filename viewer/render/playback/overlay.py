"""What lies over the picture of a game: dice, a verdict and the caption."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter

import numpy as np
from PIL import Image, ImageDraw

from viewer.games.engine.ruleset import Finding
from viewer.games.engine.views import number
from viewer.geometry.arrays import Floats
from viewer.geometry.camera import Camera, Size
from viewer.render import palette, summary
from viewer.render.fonts import font_of
from viewer.render.headline import Headline, headline_of, of_finding
from viewer.render.label_places import Box, overlap
from viewer.render.lettering import shortened, wrapped
from viewer.render.palette import Rgb
from viewer.render.picture import PictureContent
from viewer.render.playback.animation import GameFrame
from viewer.render.playback.dice import DiceRow
from viewer.sight.ruling import Sighting
from viewer.table.operatives import Operative
from viewer.table.table import Table

Pasted = tuple[Image.Image, int, int]  # and its top left corner

_DIE, _DICE_IN_A_ROW, _NOTE_WIDTH = 30, 10, 270
_CORNERS, _SIDES = [(-1, -1), (1, 1), (1, -1), (-1, 1)], [(-1, 0), (1, 0)]
_PIPS = [[(0, 0)], _CORNERS[:2], [*_CORNERS[:2], (0, 0)], _CORNERS, [*_CORNERS, (0, 0)]]
_PIPS.append(_CORNERS + _SIDES)
_SMALLER = 0.8  # of a card for which no corner is clear
_FAILED = palette.rgb("4a505a")


def _card(width: float, height: float, scale: float) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    card = Image.new("RGBA", (round(width) + 1, round(height) + 1))
    draw = ImageDraw.Draw(card)
    draw.rounded_rectangle((0, 0, width, height), 6 * scale, (*palette.PANEL, 232))
    return card, draw


@lru_cache(maxsize=64)
def _die(face: int, colour: Rgb, side: int) -> Image.Image:
    """Drawn large and then shrunk, for a smooth edge."""
    die, whole = Image.new("RGBA", (4 * side, 4 * side)), 4 * side
    draw, ink = ImageDraw.Draw(die), palette.FAINT if colour == _FAILED else palette.PANEL
    draw.rounded_rectangle((0, 0, whole - 1, whole - 1), whole / 5, colour)
    for x, y in (whole * (0.5 + 0.26 * np.array(pip)) for pip in _PIPS[face - 1]):
        draw.ellipse((x - whole / 10, y - whole / 10, x + whole / 10, y + whole / 10), ink)
    return die.reduce(4)


def _colour(row: DiceRow, place: int) -> Rgb:
    face = row.faces[place]
    if row.critical and face >= row.critical:
        return palette.MIXED
    is_spared = face == row.spare and row.faces.index(face) == place
    return _FAILED if face < row.needed and not is_spared else palette.TEXT


@lru_cache(maxsize=8)
def dice(rows: tuple[DiceRow, ...], colours: tuple[Rgb, ...], scale: float) -> Image.Image:
    """A card of these rolls, each under its side's colour and over the rules that changed it.

    Fails are dark, and critical successes are gold.
    """
    font, pitch, pad = font_of(round(13 * scale)), (_DIE + 5) * scale, 9 * scale
    small, leading = font_of(round(12 * scale)), 15 * scale
    titles = [shortened(row.title, 48) + f", {row.needed}+" * bool(row.needed) for row in rows]
    notes = [
        [line for note in row.notes for line in wrapped(note, small, _NOTE_WIDTH * scale)]
        for row in rows
    ]
    widest = min(max(len(row.faces) for row in rows), _DICE_IN_A_ROW) * pitch
    heights = [20 * scale + pitch * -(-len(row.faces) // _DICE_IN_A_ROW) for row in rows]
    lines = [small.getlength(line) for own in notes for line in own]
    width = max(widest, *map(font.getlength, titles), *lines) + 2 * pad
    (card, draw), top = _card(width, sum(heights) + leading * len(lines) + 1.5 * pad, scale), pad
    for row, title, colour, height, own in zip(rows, titles, colours, heights, notes, strict=True):
        draw.text((pad, top), title, colour, font)
        for index, face in enumerate(row.faces):
            line, place = divmod(index, _DICE_IN_A_ROW)
            corner = round(pad + place * pitch), round(top + 19 * scale + line * pitch)
            card.alpha_composite(_die(face, _colour(row, index), round(_DIE * scale)), corner)
        top += height
        for text in own:
            draw.text((pad, top - 3 * scale), text, palette.ZONE, small)
            top += leading
    return card


@lru_cache(maxsize=2)
def _verdict(title: Headline, rows: tuple[tuple[str, str, Rgb], ...], scale: float) -> Image.Image:
    font, bold, pad = font_of(round(15 * scale)), font_of(round(18 * scale), True), 12 * scale
    indent, line = 105 * scale, 22 * scale
    widths = (indent + font.getlength(answer) for _, answer, _ in rows)
    width = max(bold.getlength(title.text), *widths) + 2 * pad
    card, draw = _card(width, 2 * pad + line * (len(rows) + 1.2), scale)
    draw.text((pad, pad), title.text, title.colour, bold)
    for index, (name, answer, colour) in enumerate(rows):
        top = pad + line * (index + 1.4)
        draw.text((pad, top), name, palette.FAINT, font)
        draw.text((pad + indent, top), answer, colour, font)
    return card


def verdict(ruling: Sighting, scale: float) -> Image.Image:
    """A card with a ruling's verdict, and the answer of each of its steps."""
    rows = tuple((step.name, step.answer, step.colour) for step in summary.steps(ruling))
    return _verdict(headline_of(ruling), rows, scale)


def _finding(finding: Finding, scale: float) -> Image.Image:
    rows = tuple((subject, answer, palette.TEXT) for subject, answer in finding.answers)
    return _verdict(of_finding(finding), rows, scale)


@lru_cache(maxsize=8)
def caption(text: str, why: str, is_authored: bool, width: int, scale: float) -> Image.Image:
    """A card of wrapped text for a picture this wide, over a line on why it matters, if any."""
    pad, rows = 10 * scale, []
    own = (20, palette.ZONE) if is_authored else (16, palette.TEXT)
    for words, (points, colour) in ((text, own), (why, (19, palette.ZONE))):
        size = points * scale
        font, room = font_of(round(size)), min(width - 60 * scale, 46 * size)
        for part in shortened(words, 420).splitlines():
            rows += [(line, font, colour, 1.3 * size) for line in wrapped(part, font, room)]
    widest = max(font.getlength(line) for line, font, _, _ in rows) + 3 * pad
    (card, draw), top = _card(widest, sum(row[3] for row in rows) + 1.4 * pad, scale), 0.7 * pad
    for line, font, colour, height in rows:
        draw.text((widest / 2, top + height / 2), line, colour, font, "mm")
        top += height
    return card


def side_colour(side: str, table: Table) -> Rgb:
    """A side's colour, made light enough for text on a dark panel."""
    return palette.mixed(palette.of_side(side, table), palette.LIT, 0.4)


def _panel(frame: GameFrame, scale: float) -> Image.Image:
    if frame.finding:
        return _finding(frame.finding, scale)
    if frame.subject.ruling:
        return verdict(frame.subject.ruling, scale)
    table, sides = frame.subject.table, (row.side for row in frame.dice)
    colours = tuple(side_colour(side, table) if side else palette.TEXT for side in sides)
    return dice(frame.dice, colours, scale)


def _places(frame: GameFrame, room: Box, scale: float) -> Iterator[Pasted]:
    """The verdict or the dice in each corner of the room, from the top right; and then smaller."""
    left, top, right, foot = map(round, room)
    for own_scale in (scale, _SMALLER * scale):
        card = _panel(frame, own_scale)
        for y in (top, max(foot - card.height, top)):
            yield from ((card, x, y) for x in (right - card.width, left))


def _clearest(places: Iterable[Pasted], watched: Floats, taken: Sequence[Box]) -> Pasted:
    """The first place that is not taken, and covers the fewest of the (n, 2) pixels."""
    harms = []
    for place in places:
        (box,) = boxes([place])
        is_under = ((watched > box[:2]) & (watched < box[2:])).all(axis=1)
        harm = sum(overlap(box, other) for other in taken), int(is_under.sum())
        if not any(harm):
            return place
        harms.append((harm, place))
    return min(harms, key=itemgetter(0))[1]


def cards(
    frame: GameFrame,
    camera: Camera,
    size: Size,
    scale: float,
    top: int = 0,
    taken: Sequence[Box] = (),
) -> Iterator[Pasted]:
    """The verdict or the dice in a corner that leaves the action in view, and the caption."""
    margin, watched = round(12 * scale), frame.subject.watched
    foot, words = size[1], list[Pasted]()
    if frame.caption:
        card = caption(frame.caption, frame.why, frame.is_authored, size[0], scale)
        foot -= card.height + 2 * margin
        words = [(card, (size[0] - card.width) // 2, foot)]
    if frame.finding or frame.subject.ruling or frame.dice:
        room = margin, top + margin, size[0] - margin, foot - margin
        pixels = np.empty((0, 2)) if watched is None else camera.pixels(watched, size)
        yield _clearest(_places(frame, room, scale), pixels, taken)
    yield from words


def paste(image: Image.Image, pasted: Sequence[Pasted]) -> None:
    """Lays these cards over the image."""
    for card, left, top in pasted:
        image.paste(card, (left, top), card)


def boxes(pasted: Iterable[Pasted], scale: float = 1.0) -> list[Box]:
    """What these cards cover, on a picture `scale` times the size of their own."""
    return [
        (left * scale, top * scale, (left + card.width) * scale, (top + card.height) * scale)
        for card, left, top in pasted
    ]


def with_wounds(frame: GameFrame) -> PictureContent:
    """The frame's picture, with a bar at each figure that has lost wounds."""
    shares: dict[Operative, float] = {}
    for figure in frame.subject.table.operatives:
        entry = frame.view.get(f"operative/{figure.name}", {})
        left, most = number(entry, "wounds"), number(entry, "most_wounds")
        if 0 <= left < most and not entry.get("wreck"):
            shares[figure] = left / most
    return replace(frame.subject, wounds=shares)
