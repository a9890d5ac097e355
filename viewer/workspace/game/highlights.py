"""From what a person is asked and has selected to what is drawn over the game's frame."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
import shapely

from viewer.games.engine.prompts import Offer, Prompt
from viewer.games.engine.views import is_number, table
from viewer.geometry.arrays import corners
from viewer.render import palette, planning
from viewer.render.marks import Label, Mark, Stroke, joined, ring
from viewer.render.picture import PictureContent
from viewer.render.playback.animation import GameFrame, frame_of, with_finding
from viewer.render.playback.cameras import middle_of
from viewer.render.playback.dice import ShownRolls
from viewer.table.memo import Memo
from viewer.table.operatives import Operative
from viewer.table.table import Table
from viewer.workspace.game.interaction import Interaction


def _areas(prompt: Prompt, cut_at: float | None) -> list[Mark]:
    shown = [(height, area) for height, area in prompt.areas if cut_at is None or height <= cut_at]
    return list(planning.of_areas(shown))


def _clickable(offer: Offer) -> frozenset[str | None]:
    return frozenset(() if offer.why_not else (offer.thing, *offer.others, *offer.handles))


def _rings(prompt: Prompt, on: Table) -> list[Mark]:
    """A ring round each thing that may be clicked."""
    discs = {marker.name: marker.disc for marker in on.markers}
    discs |= {figure.name: figure.base for figure in on.operatives}
    names = {name for offer in prompt.offers for name in _clickable(offer)}
    rings = [ring(disc, 3) for name, disc in discs.items() if name in names]
    return [Stroke(np.concatenate(rings), palette.LINE, 2.5, 0.8)] if rings else []


def _unit_outlines(prompt: Prompt, on: Table) -> list[Mark]:
    """One line round each unit that may be clicked, which leaves its colour to be seen."""
    figures, lines = {operative.name: operative for operative in on.operatives}, []
    for names in set(map(_clickable, prompt.offers)):
        if bodies := [figures[name].body for name in names if name in figures]:
            feet = [body.pose.to_table(corners(body.solid.bounds))[:, :2] for body in bodies]
            outline = shapely.MultiPoint(np.concatenate(feet)).convex_hull.buffer(16, quad_segs=3)
            height = min(body.pose.at[2] for body in bodies) + 1
            lines.append(joined(np.insert(shapely.get_coordinates(outline), 2, height, axis=1)))
    return [Stroke(np.concatenate(lines), palette.LINE, 2, 0.8)] if lines else []


def _auras(frame: GameFrame, figure: Operative) -> Iterator[Mark]:
    for name, reach in table(frame.view.get(f"operative/{figure.name}", {}), "auras").items():
        if is_number(reach):
            line = ring(figure.base, reach)
            yield Stroke(line[::2], palette.SECONDARY, 2, 0.6)
            text = f"{name}, {frame.subject.table.length(reach)}"
            yield Label(text, line[line[:, 0, 1].argmax(), 0], palette.SECONDARY)


class Highlights:
    """Adds the selection, the prompt and the preview to the playhead's frames."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._areas, self._outlines = Memo(1), Memo(1)

    def _plain_frame(self) -> GameFrame:
        head, question = self._interaction.playback.head, self._interaction.question
        if not question.is_open:
            return head.frame
        # With no shot or caption of the game's.
        frame = frame_of(head.timeline, replace(head.clip, rolls=ShownRolls(), text="", cue=None))
        return with_finding(frame, question.finding) if question.finding else frame

    def _has_moved_on(self, prompt: Prompt) -> bool:
        """Whether a choice has been made since the dice, which would hide what is to be clicked."""
        head = self._interaction.playback.head
        is_on_table = prompt.is_aimed or prompt.is_about_things
        return is_on_table and not head.timeline.steps[head.clip.step].events

    def _of_prompt(self, prompt: Prompt, subject: PictureContent) -> Iterator[Mark]:
        cut_at, preview, on = self._interaction.cut_at, self._interaction.preview, subject.table
        if self._interaction.reach.request:
            yield from self._interaction.reach.marks(on, cut_at)
            return
        yield from self._areas.get((prompt, cut_at), partial(_areas, prompt, cut_at))
        if subject.halos:
            yield from self._outlines.get((prompt, on), partial(_unit_outlines, prompt, on))
        else:
            yield from _rings(prompt, on)
        if preview and prompt.mesh:
            yield from planning.of_preview(preview, prompt.mesh)
        elif preview:
            yield from planning.of_risk(preview)

    def frame(self) -> GameFrame:
        """The frame to draw now."""
        interaction, frame = self._interaction, self._plain_frame()
        subject, prompt = frame.subject, interaction.open_prompt
        if prompt and self._has_moved_on(prompt):
            frame = replace(frame, dice=())
        marks, figures = list(subject.marks), subject.table.operatives
        ruling = interaction.ruling or subject.ruling
        is_aiming = bool(ruling or interaction.question.is_open or (prompt and prompt.is_aimed))
        for figure in figures:
            if interaction.selected == f"operative/{figure.name}":
                marks.append(Stroke(ring(figure.base, 1), palette.LIT, 2, 0.7))
                if interaction.playback.head.is_between and not is_aiming:
                    marks += _auras(frame, figure)
        named, watched = list(subject.named), subject.watched
        if prompt:
            marks += self._of_prompt(prompt, subject)
        if prompt and not frame.dice:
            actors = [figure for figure in figures if figure.name == prompt.actor]
            named = [] if prompt.is_aimed else actors
            watched = np.concatenate(list(map(middle_of, actors))) if actors else None
        pointed_at = {interaction.hovered, interaction.offer and interaction.offer.thing}
        named += [
            figure for figure in figures if figure.name in pointed_at or interaction.shows_names
        ]
        subject = replace(
            subject,
            ruling=ruling,
            marks=marks,
            named=named,
            cut_at=interaction.cut_at,
            watched=watched,
        )
        return replace(
            frame, subject=subject, caption="" if is_aiming and prompt else frame.caption
        )
