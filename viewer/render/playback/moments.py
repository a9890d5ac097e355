"""The moments that swung a game, for a film of its highlights."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from viewer.games.engine.game import Event
from viewer.games.engine.narrator import Stake
from viewer.games.engine.views import number, word
from viewer.render.playback.clips import Clip
from viewer.render.playback.dice import ShownRolls
from viewer.render.playback.timeline import Timeline

# The seconds for which each kind of clip is played. Other kinds are left out, unless they open.
_PLAYED = {"shot": 1.3, "blast": 1.2, "strike": 0.6, "block": 0.45, "damage": 0.45, "removed": 0.5}
_PLAYED |= {"defects": 1.8, "move": 1.5}
_BREAKS = "move", "action", "activation", "counteraction", "set up", "turning point"
_MOST_CLIPS = 6
_SETTLING = 0.5  # seconds after a cut, before anything moves
_READING = 26.0  # letters a second
_REPEAT = 0.75  # of its weight is left to a moment, for each like it that is chosen
_TRIVIAL = 0.08  # of the greatest weight; a shorter film is better than one filled with less
_DECIDING = 10.0  # more weight for the last VP, which settle the result


@dataclass
class Moment:
    """Something that was done and what came of it, as the clips that show it."""

    clips: list[Clip]
    stakes: dict[Clip, Stake] = field(default_factory=dict)

    @property
    def weight(self) -> float:
        return sum(stake.weight for stake in self.stakes.values())

    @property
    def scored(self) -> Counter[str | None]:
        """The VP that each side gains in it."""
        found = Counter[str | None]()
        for event in (clip.events[0] for clip in self.clips if clip.kind == "score"):
            found[word(event.facts, "side")] += number(event.facts, "vp")
        return found

    @property
    def caption(self) -> str:
        """What was done. A run of scores is summed up."""
        if len(self.clips) > 1 and self.clips[0].kind == "score":
            gains = (f"{side} scores {vp} VP{self._ops(side)}" for side, vp in self.scored.items())
            return f"{', and '.join(gains)}."
        return self.clips[0].text

    def _ops(self, side: str | None) -> str:
        facts = (clip.events[0].facts for clip in self.clips if clip.kind == "score")
        ops = dict.fromkeys(word(own, "op") for own in facts if word(own, "side") == side)
        return f" ({', '.join(filter(None, ops))})" * any(ops)

    @property
    def why(self) -> str:
        """What it came to: its greatest outcome, and how the score then stands."""
        others = [stake for clip, stake in self.stakes.items() if clip.kind != "score"]
        scores = [stake for clip, stake in self.stakes.items() if clip.kind == "score"]
        # Of equals the last, which says how things were left.
        greatest = sorted(others, key=lambda stake: (stake.is_outcome, stake.weight))[-1:]
        return "\n".join(stake.why for stake in greatest + scores[-1:])

    def played(self) -> list[tuple[Clip, float]]:
        """The clips that are seen to happen, each with its seconds."""
        first, rest = self.clips[0], [clip for clip in self.clips[1:] if clip.kind in _PLAYED]
        if len(rest) >= _MOST_CLIPS:  # the first shows how, and the last ones what came of it
            rest = rest[:1] + rest[2 - _MOST_CLIPS :]
        return [(clip, _PLAYED.get(clip.kind, 0.5)) for clip in (first, *rest)]

    @property
    def held(self) -> tuple[float, float]:
        """The seconds for which the picture is held before its clips, and after them."""
        return _SETTLING, min(max(len(self.why) / _READING, 2.0), 3.6)

    @property
    def seconds(self) -> float:
        return sum(self.held) + sum(seconds for _, seconds in self.played())


def moments_of(timeline: Timeline, clips: Sequence[Clip]) -> Iterator[Moment]:
    """Every moment among these clips, in order."""
    moment: Moment | None = None
    passed: list[Clip] = []  # since its last clip, and part of it only if an outcome follows
    attacks = timeline.narrator.attacks
    for clip in (clip for clip in clips if clip.events):
        stake = timeline.stake_of(clip)
        if moment and _goes_on(moment, clip, stake, attacks):
            moment.clips += [*passed, clip]
            moment.stakes |= {clip: stake} if stake else {}
            passed = []
        elif stake or clip.kind in (*attacks, *_BREAKS) or "heading" in clip.events[0].facts:
            yield from [_netted(timeline, moment)] if moment and moment.weight else []
            moment, passed = Moment([clip], {clip: stake} if stake else {}), []
        else:
            passed.append(clip)
    yield from [_netted(timeline, moment)] if moment and moment.weight else []


def _goes_on(moment: Moment, clip: Clip, stake: Stake | None, attacks: Sequence[str]) -> bool:
    first = moment.clips[0]
    is_outcome = stake.is_outcome if stake else clip.kind == "removed"
    is_loss = first in moment.stakes and moment.stakes[first].is_outcome
    if first.kind == "score":
        return clip.kind == "score" and is_outcome == is_loss
    return is_outcome and (first.kind in attacks or is_loss)


def _netted(timeline: Timeline, moment: Moment) -> Moment:
    """A run of scores matters by what it comes to, and not by the order of its parts."""
    (first, *rest), gains = moment.clips, [*moment.scored.most_common(2), (None, 0)]
    if first.kind == "score" and rest:
        net = Event("score", "", {"side": gains[0][0], "vp": gains[0][1] - gains[1][1]})
        stake = timeline.narrator.stake([net], first.before, rest[-1].after)
        bare = [replace(clip, rolls=ShownRolls(), shots=()) for clip in moment.clips]
        return Moment(bare, {bare[0]: stake or Stake("Neither gains on the other.")})
    return moment


def _turn(moment: Moment) -> int:
    return number(moment.clips[0].after.get("battle", {}), "turns")


def greatest(moments: Sequence[Moment], seconds: float) -> list[Moment]:
    """Those that weigh most and fit in the time, in order, from all through the game."""
    chosen: list[int] = []
    last_score = max((index for index, moment in enumerate(moments) if moment.scored), default=None)

    def worth(index: int) -> float:
        moment, taken = moments[index], [moments[place] for place in chosen]
        alike = sum(_turn(other) == _turn(moment) for other in taken)
        alike += 4 * sum(other.why == moment.why for other in taken)
        if (kind := moment.clips[0].kind) != "shot":  # which are of many weapons
            alike += sum(other.clips[0].kind == kind for other in taken)
        return moment.weight * _REPEAT**alike + _DECIDING * (index == last_score)

    least = _TRIVIAL * max((moment.weight for moment in moments), default=0)
    left = [i for i, moment in enumerate(moments) if moment.weight > least or i == last_score]
    while left := [index for index in left if moments[index].seconds <= seconds]:
        chosen.append(max(left, key=worth))
        left.remove(chosen[-1])
        seconds -= moments[chosen[-1]].seconds
    return [moments[index] for index in sorted(chosen)]
