"""Pictures of a table and a ruling, for the window and for files alike."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from PIL import Image

from viewer.analysis.exposure import seen_part
from viewer.formats.disk import write_output
from viewer.geometry.arrays import Floats
from viewer.geometry.camera import Camera, Size
from viewer.geometry.sections import Plane
from viewer.render import evidence, lettering, marks, nodes, palette
from viewer.render.label_places import Box, LabelPlaces
from viewer.render.marks import Label, Mark, Patch, Stroke
from viewer.render.photo import PhotoView
from viewer.render.renderer import renderer
from viewer.render.table_model import TableModel
from viewer.render.verdict_card import verdict_card
from viewer.render.views import CameraView, camera_for, in_the_way, points_of
from viewer.render.wound_bars import draw_wound_bars
from viewer.sight.ruling import Sighting
from viewer.sight.targets import body_of
from viewer.table.errors import BadInputError
from viewer.table.forbidden import warnings
from viewer.table.operatives import Operative, Order
from viewer.table.table import Table
from viewer.table.terrain import Part

_FILE_TYPES = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}
_FEW_NAMES = 8  # any more are lettered smaller
CARD_SHARE = 0.27
_DIMMED_BEYOND = 30.0  # mm


@dataclass(frozen=True)
class PictureContent:
    """What a picture is of."""

    table: Table
    ruling: Sighting | None = None
    seen: Floats | None = None  # the part of the target to highlight
    marks: Sequence[Mark] = ()
    shooter: Operative | None = None  # picked, while there is no ruling yet
    named: Sequence[Operative] = ()  # besides the shooter and the target
    cut_at: float | None = None  # the height above which all is cut away
    lettered: bool = True
    by_type: bool = False  # terrain is coloured by its type
    watched: Floats | None = None  # (n, 3) points; terrain that hides them is drawn see-through
    tokens: bool = True  # of orders
    halos: bool = False  # each figure stands on its side's colour
    titles: Mapping[str, str] = field(default_factory=dict)  # shown in place of figures' names
    wounds: Mapping[Operative, float] = field(default_factory=dict)  # the share left, for a bar

    @property
    def roles(self) -> dict[str, str]:
        """`shooter` or `target`, by the operative's name."""
        ruling = self.ruling
        if ruling is None:
            return {self.shooter.name: "shooter"} if self.shooter else {}
        target = {ruling.target.name: "target"} if isinstance(ruling.target, Operative) else {}
        return target | {ruling.shooter.name: "shooter"}

    def cut(self, camera: Camera) -> Plane | None:
        """The plane at which terrain is cut away, if any. The head sees the table as it is."""
        if camera.section or camera.in_head or self.cut_at is None:
            return camera.section
        return Plane.level(self.cut_at)

    def see_through(self, camera: Camera) -> list[Part]:
        """The parts that hide what is watched. From the head, walls look as solid as they are."""
        watched = points_of(self.ruling) if self.ruling else self.watched
        if camera.in_head or camera.section or watched is None:
            return []
        return in_the_way(self.table, watched, camera)

    def cut_through(self) -> list[Part]:
        """The parts that have lost their tops to the cut."""
        cut = self.cut_at
        return [] if cut is None else [e for e in self.table.parts if e.body.bounds[1, 2] > cut + 1]

    def hidden(self, camera: Camera) -> list[Operative]:
        """The operatives that are left out: the one that is looked from, or those cut away."""
        cut, roles = self.cut(camera), self.roles
        if camera.in_head:
            return [
                operative
                for operative in self.table.operatives
                if roles.get(operative.name) == "shooter"
            ]
        if cut is None:
            return []
        found = []
        for operative in self.table.operatives:
            leeway = max(operative.base.radii) if camera.section else 0
            if cut.heights(np.array(operative.pose.at)) > leeway:
                found.append(operative)
        return found


class Painter:
    """Draws picture after picture, keeping what it can from the last.

    A `coarse_board` halves the memory that it holds, for those who keep many.
    """

    def __init__(self, coarse_board: bool = False) -> None:
        self._model = TableModel(coarse_board)
        self.tags: dict[str, Box] = {}  # where the last picture put each name
        self.places = LabelPlaces((0, 0))  # the room that it left

    def paint(
        self,
        content: PictureContent,
        camera: Camera,
        size: Size | Image.Image,
        scale: float = 1.0,
        hurried: bool = False,
        photo_view: PhotoView | None = None,
        covered: Sequence[Box] = (),
    ) -> Image.Image:
        """Draw the table, its marks and its labels as the camera sees them.

        `scale` is of the lettering and the lines. An image for `size` is drawn over.
        Lettering keeps off what will be `covered`, as by a score bar.
        """
        image = size if isinstance(size, Image.Image) else Image.new("RGB", size)
        table, ruling = content.table, content.ruling
        found = evidence.marks(table, ruling, content.seen, camera.in_head) if ruling else ()
        setting = _outline(table) if photo_view else _section_dimmer(camera)
        drawn = marks.GroupedMarks.of([*found, *content.marks, *setting])
        ghosts = [] if photo_view else content.see_through(camera)
        hidden = content.hidden(camera)
        over = marks.node_of(drawn.solid, scale)
        if ruling and camera.in_head:
            nodes.silhouette(body_of(ruling.target).triangles, palette.TEXT).reparent_to(over)
        self._model.light(table, hurried)
        cut, by_type = content.cut(camera), content.by_type
        tokens = content.tokens and not photo_view
        self._model.show(
            table, drawn.tints, ghosts, hidden, cut, over, by_type, tokens, content.halos
        )
        self._model.show_board(None if photo_view else table)
        renderer().draw(self._model.root, camera, image, not hurried, self._model.changes())
        if photo_view:
            image.paste(photo_view.under(image.convert("RGB")))
        self.places = LabelPlaces(image.size, covered)
        if content.lettered:
            lettering.draw_dots(image, drawn.dots, camera, scale)
        keys = drawn.keys + (palette.type_legend(table) if by_type else [])
        legend = lettering.legend(keys, scale, self.places) if keys and content.lettered else None
        if shares := {one: left for one, left in content.wounds.items() if one not in hidden}:
            unseen = [*ghosts, *content.cut_through()]
            draw_wound_bars(image, table, shares, camera, unseen, scale, self.places)
        if content.lettered:
            self._label(image, content, drawn.labels, camera, scale)
        if legend:  # over any leader
            image.paste(*legend, legend[0])
        return image

    def _label(
        self,
        image: Image.Image,
        content: PictureContent,
        labels: Sequence[Label],
        camera: Camera,
        scale: float,
    ) -> None:
        """The shooter and the target come first, then the evidence, then the other names."""
        table, roles, hidden = content.table, content.roles, content.hidden(camera)
        pair = [one for one in table.operatives if one.name in roles and one not in hidden]
        others = [one for one in content.named if one.name not in roles and one not in hidden]
        titled = {
            content.titles.get(one.name, one.name): one
            for one in (*pair, *(() if camera.in_head else others))
        }
        tags = [
            _name_tag(table, operative, title, roles.get(operative.name), camera)
            for title, operative in titled.items()
        ]
        first = sum(one in pair for one in titled.values())
        if len(titled) > _FEW_NAMES:
            tags[first:] = [replace(tag, size=0.85) for tag in tags[first:]]
        kept_clear = pair or (others if len(others) == 2 else [])  # as in a game's fight
        outlines = (_on_screen(operative, camera, image.size) for operative in kept_clear)
        self.places.avoided += filter(None, outlines)
        ranked = [*tags[:first], *labels, *tags[first:]]
        boxes = lettering.draw_labels(image, ranked, camera, scale, self.places)
        del boxes[first : first + len(labels)]
        self.tags = {one.name: box for one, box in zip(titled.values(), boxes, strict=True) if box}


def _outline(table: Table) -> Iterator[Mark]:
    x, y = table.board
    edge = np.array([[0, 0, 0], [x, 0, 0], [x, y, 0], [0, y, 0], [0, 0, 0.0]])
    yield Stroke(marks.joined(edge), palette.LIT, 1.5)


def _section_dimmer(camera: Camera) -> Iterator[Mark]:
    """Dims what is well behind a section, so that the cut stands out."""
    if plane := camera.section:
        sheet = plane.to_table(5000 * np.array([[[-1, -1], [1, -1], [0, 1.0]]]))
        yield Patch(sheet - _DIMMED_BEYOND * np.array(plane.normal), palette.BACKGROUND, 0.72)


def _on_screen(operative: Operative, camera: Camera, size: Size) -> Box | None:
    body = operative.body
    points = [body.pose.to_table(body.solid.landmarks), operative.base.rim(np.arange(12) / 2)]
    pixels = camera.pixels(np.concatenate(points), size)
    (left, top), (right, bottom) = pixels.min(axis=0).tolist(), pixels.max(axis=0).tolist()
    return (left, top, right, bottom) if np.isfinite(pixels).all() else None


def _name_tag(
    table: Table, operative: Operative, title: str, role: str | None, camera: Camera
) -> Label:
    notes = [role] * bool(role)
    if role or operative.order is Order.CONCEAL:
        notes.append(operative.order.title())
    text = title + (f" ({', '.join(filter(None, notes))})" if notes else "")
    base = operative.base
    top = np.array([*base.centre[:2], operative.body.bounds[1, 2]])
    # From above, the top of the figure is the middle of its base: step clear of it.
    clear = camera.axes[2] * max(base.radii) * np.sin(np.radians(camera.pitch)) ** 4
    return Label(text, top + clear, palette.of_side(operative.side, table))


def with_card(
    view: Image.Image, width: int, title: str, table: Table, ruling: Sighting, weapon: str | None
) -> Image.Image:
    """A picture with the ruling's verdict beside it, on a card `width` pixels wide."""
    return beside(view, verdict_card(title, ruling, weapon, warnings(table), (width, view.height)))


def beside(view: Image.Image, card: Image.Image) -> Image.Image:
    """A picture with a card to its right."""
    whole = Image.new("RGB", (view.width + card.width, view.height))
    whole.paste(view, (0, 0))
    whole.paste(card, (view.width, 0))
    return whole


def picture(
    table: Table,
    ruling: Sighting | None = None,
    view: CameraView = CameraView.ORBIT,
    size: Size = (1600, 900),
    title: str = "",
    weapon: str | None = None,
    by_type: bool = False,
) -> Image.Image:
    """The table, and a ruling's evidence with its verdict alongside."""
    card = round(size[0] * CARD_SHARE) if ruling else 0
    size = size[0] - card, size[1]
    content = PictureContent(table, named=table.operatives, by_type=by_type)
    if ruling:
        seen = seen_part(table, ruling) if view is CameraView.HEAD else None
        content = PictureContent(table, ruling, seen, by_type=by_type)
    image = Painter().paint(content, camera_for(view, table, ruling, size), size, size[1] / 720)
    return with_card(image, card, title, table, ruling, weapon) if ruling else image


def picture_size(size: Size | str) -> Size:
    """Check a width and a height in pixels, given as a pair or as `1600x900`."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    sides = re.fullmatch(r"(\d{3,4}) ?[x\u00d7] ?(\d{3,4})", text.strip().lower())
    if not sides or not all(200 <= int(side) <= 4096 for side in sides.groups()):
        raise BadInputError(f"--size {text}: write it as 1600x900, each from 200 to 4096.")
    return int(sides[1]), int(sides[2])


def check_picture_name(path: Path) -> None:
    """Refuse a file name that is not a PNG's or a JPEG's."""
    if path.suffix.lower() not in _FILE_TYPES:
        raise BadInputError(f"{path}: pictures are saved as PNG or JPEG. End the name with .png.")


def save_picture(image: Image.Image, path: Path) -> None:
    """Write an image as PNG or JPEG, by the file's name, over any earlier one."""
    check_picture_name(path)
    content = io.BytesIO()
    image.save(content, _FILE_TYPES[path.suffix.lower()])
    write_output(path, content.getvalue())
