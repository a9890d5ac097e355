"""Pictures of a table and a ruling, for the window and for files alike."""

import io
from pathlib import Path

import numpy as np
from panda3d import core as p3d
from PIL import Image

from viewer.geometry.arrays import norm
from viewer.render import evidence, lettering, palette
from viewer.render.camera import Camera, Size
from viewer.render.evidence import Label
from viewer.render.stage import stage
from viewer.render.table_model import TableModel
from viewer.render.views import View, camera_for, in_the_way
from viewer.sight.ruling import Sighting
from viewer.table.errors import BadInputError
from viewer.table.files.atomic import write_atomically
from viewer.table.operatives import Operative
from viewer.table.standing import warnings
from viewer.table.table import Table

_FILE_TYPES = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}
_CARD_SHARE = 0.27


class Painter:
    """Draws one table, again and again."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._model = TableModel(table)
        self._evidence = p3d.NodePath("evidence")
        self._shown: tuple[Sighting | None, bool] = None, False
        self.tags: dict[Operative, lettering.Box] = {}  # where the last picture put each name

    def paint(
        self,
        camera: Camera,
        size: Size,
        ruling: Sighting | None = None,
        shooter: Operative | None = None,
        scale: float = 1.0,
        name_all: bool = True,
    ) -> Image.Image:
        """`shooter` marks one that has been picked while there is no ruling yet."""
        # From the head, walls must look as solid as they are.
        from_head = bool(ruling and norm(camera.eye - evidence.sight_line(ruling)[0]) < 0.1)
        if self._shown[0] is not ruling or self._shown[1] != from_head:
            self._evidence.remove_node()
            self._evidence = evidence.model(ruling, from_head) if ruling else p3d.NodePath("none")
            self._evidence.reparent_to(self._model.root)
            self._shown = ruling, from_head
        ghosts = in_the_way(self.table, ruling, camera) if ruling and not from_head else []
        self._model.mark(evidence.tints(ruling) if ruling else {}, ghosts)
        if ruling and from_head:
            self._model.hide(ruling.shooter)
        image = stage().draw(self._model.root, camera, size)

        roles = {shooter: "shooter"} if shooter else {}
        if ruling:
            roles = {ruling.shooter: "shooter"}
            if isinstance(ruling.target, Operative):
                roles.setdefault(ruling.target, "target")
        named = [
            *roles,
            *(each for each in self.table.operatives if name_all and each not in roles),
        ]
        named = named[1:] if from_head else named
        labels = [self._name_tag(each, roles.get(each), camera) for each in named]
        labels += evidence.labels(ruling) if ruling else []
        boxes = lettering.draw_labels(image, labels, camera, scale)
        self.tags = {each: box for each, box in zip(named, boxes, strict=False) if box}
        return image

    def _name_tag(self, operative: Operative, role: str | None, camera: Camera) -> Label:
        text = f"{operative.name} ({role}, {operative.order.title()})" if role else operative.name
        base = operative.base
        top = np.array([*base.centre[:2], operative.body.bounds[1, 2]])
        # From above, the top of the figure is the middle of its base: step clear of it.
        clear = camera.axes[2] * max(base.radii) * np.sin(np.radians(camera.pitch)) ** 4
        return Label(text, top + clear, palette.of_side(operative.side, self.table))

    def with_card(
        self, title: str, ruling: Sighting, weapon: str | None, view: Image.Image, width: int
    ) -> Image.Image:
        card = lettering.verdict_card(
            title, ruling, weapon, warnings(self.table), (width, view.height)
        )
        whole = Image.new("RGB", (view.width + width, view.height))
        whole.paste(view, (0, 0))
        whole.paste(card, (view.width, 0))
        return whole


def picture(
    table: Table,
    ruling: Sighting | None = None,
    view: View = View.ORBIT,
    size: Size = (1600, 900),
    title: str = "",
    weapon: str | None = None,
) -> Image.Image:
    """The table, and a ruling's evidence with its verdict alongside."""
    painter = Painter(table)
    card = round(size[0] * _CARD_SHARE) if ruling else 0
    size = size[0] - card, size[1]
    camera = camera_for(view, table, ruling, size)
    image = painter.paint(camera, size, ruling, scale=size[1] / 720, name_all=ruling is None)
    return painter.with_card(title, ruling, weapon, image, card) if ruling else image


def save_picture(image: Image.Image, path: Path) -> None:
    if path.suffix.lower() not in _FILE_TYPES:
        raise BadInputError(f"{path}: pictures are saved as PNG or JPEG. End the name with .png.")
    content = io.BytesIO()
    image.save(content, _FILE_TYPES[path.suffix.lower()])
    write_atomically(path, content.getvalue())
