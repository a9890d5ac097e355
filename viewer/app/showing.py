"""From the state of the workbench to what the view draws."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from viewer.app.bench import Bench
from viewer.app.tools.measuring import ruler_marks
from viewer.app.tools.tool import Hand
from viewer.render import aids, lettering, palette
from viewer.render.marks import Dot, Label, Mark
from viewer.render.photo import Backdrop
from viewer.render.picture import Subject
from viewer.table.operatives import Operative


def subject_of(hand: Hand, handles: bool) -> Subject:
    bench = hand.bench
    dispute, selected = bench.dispute, bench.selected
    probe = bench.probe if bench.scene is bench.document.scene else None
    names_all = bench.aids.names or (bench.shows_ruling and not bench.ruling)
    named = [
        each
        for each in bench.table.operatives
        if names_all or each is selected or each.name == bench.aids.pointed_at
    ]
    table, ruling = probe or (bench.table, bench.ruling)
    return Subject(
        table,
        ruling,
        dispute.seen if dispute and bench.is_current and bench.ruling else None,
        [*_marks(bench), *(hand.tool.marks() if handles else ())],
        bench.operative if bench.surveying else bench.picked_shooter,
        named,
        bench.aids.cut_at,
        by_type=bench.aids.by_type,
    )


def _marks(bench: Bench) -> Iterator[Mark]:
    table, question = bench.table, bench.question
    if bench.aids.zones:
        pair = (question.shooter, question.target) if question else ()
        for each in dict.fromkeys([*pair, bench.selected]):
            if isinstance(each, Operative):
                yield from aids.zones(table, each)
    if bench.surveying and bench.is_current:
        yield from aids.of_exchanges(bench.findings.exchanges or ())
    yield from bench.page() if bench.page else ()
    yield from ruler_marks(table, bench.aids.ruler)
    for light in bench.lights.values():
        yield from light()


def draw_known_points(image: Image.Image, backdrop: Backdrop, scale: float) -> None:
    """Numbered, where they were clicked."""
    points = backdrop.photo.points
    spots = np.array([backdrop.in_view(pixel, image.size) for _, pixel in points]).reshape(-1, 2)
    dots = [Dot(np.array(at), palette.SELECTED, 9, hollow=True) for at, _ in points]
    lettering.draw_dots_at(image, dots, spots, scale)
    labels = [Label(str(number), e.at, e.colour) for number, e in enumerate(dots, 1)]
    lettering.draw_labels_at(image, labels, spots - [0, 8 * scale], scale)
