"""Making a sight map. It comes as a series of pictures, each sharper than the last."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from viewer.analysis import guns, legends
from viewer.analysis.cells import (
    facing,
    neighbours,
    on_floor,
    spread,
    squares,
    standing_cells,
)
from viewer.analysis.guns import Crossfire, Gun
from viewer.analysis.lanes import Lanes
from viewer.analysis.sight_map import Command, MapKind, MapRequest, SightMap, figure_for, tried
from viewer.geometry.arrays import Floats, Ints, as_point
from viewer.geometry.units import INCH
from viewer.sight.maps.danger import Danger
from viewer.sight.maps.judging import (
    CLOSE,
    QUICK,
    USUAL,
    beyond_sampling,
    judge,
    refereed,
    with_pair,
)
from viewer.sight.maps.places import Pairs, Places
from viewer.table.errors import look_up
from viewer.table.forbidden import warnings
from viewer.table.operatives import Operative, Order
from viewer.table.placing import high_floors
from viewer.table.table import Table
from viewer.table.terrain import Part
from viewer.table.weapons import WeaponRules

MOST_CELLS = 40_000  # on the killzone floor
_BLOCK = 2 * INCH  # a cell of the first picture
_CLOSE_AT_ONCE, _RULINGS_AT_ONCE = 400, 5
_MOST_DOUBTS = 20  # cells that the referee itself is asked about
_FLOOR_PLACES = 6


def pictures(table: Table, request: MapRequest) -> Iterator[SightMap]:
    """The last is finished. Raises `ValueError` if the request doesn't fit the table."""
    if table.board[0] * table.board[1] > MOST_CELLS * request.cell**2:
        raise ValueError(f"this map would have over {MOST_CELLS:,} cells. Make them larger")
    makers = {MapKind.THREAT: _threat, MapKind.LANES: _lanes, MapKind.VANTAGE: _vantage}
    for picture in makers.get(request.kind, _one_figure)(table, request):
        yield picture
    yield replace(picture, progress=1.0)


def sight_map(table: Table, request: MapRequest) -> SightMap:
    *_, finished = pictures(table, request)
    return finished


def _blank(table: Table, request: MapRequest, places: Places, about: str) -> SightMap:
    none, order = np.zeros(len(places), dtype=int), places.figure.order
    if request.kind is MapKind.TO:
        order = request.order or figure_for(table, request, str(request.source)).order
    title, keys = legends.title(table, request, about, order), legends.keys(table, request, order)
    return SightMap(request, title, keys, places.at, places.degrees, none, (), none - 1, 0.0)


def _blocks(cells: Floats, size: float) -> tuple[Ints, Ints]:
    """A cell near the middle of each block of the first picture, and every cell's block."""
    steps, side = squares(cells, size), max(round(_BLOCK / size), 1)
    order = np.argsort(np.abs(steps[:, :2] % side - side // 2).sum(axis=1), kind="stable")
    blocks = (steps // [side, side, 1]) @ [1, 1000, 1000_000]
    names, first = np.unique(blocks[order], return_index=True)
    return order[first], np.searchsorted(names, blocks)


def _source(table: Table, request: MapRequest) -> Operative:
    source = request.source
    if source is None:
        raise ValueError("a map needs an operative or a spot. Choose one")
    if isinstance(source, str):
        return table.operative(source)
    if not (0 <= source[0] <= table.board[0] and 0 <= source[1] <= table.board[1]) or source[2] < 0:
        size = " by ".join(map(table.length, table.board))
        raise ValueError(f"that spot is off the board, which is {size}. Choose one on it")
    return facing(
        table, figure_for(table, request, None), np.array([source], dtype=float)
    ).operative(0)


def _one_figure(table: Table, request: MapRequest) -> Iterator[SightMap]:
    source, figure, is_target = (
        _source(table, request),
        tried(table, request),
        request.kind is MapKind.TO,
    )
    source = replace(source, order=(request.order or source.order) if is_target else Order.ENGAGE)
    weapon = (
        (figure if is_target else source).ranged_weapon(request.weapon) if request.weapon else None
    )
    gun = Gun(
        Places.of(table, source),
        weapon.rules if weapon else WeaponRules(),
        weapon.name if weapon else None,
    )
    cells = standing_cells(with_pair(table, source), figure, request.cell)
    places = facing(table, figure, cells, np.array(source.pose.at))
    every, one = np.arange(len(cells)), np.zeros(len(cells), dtype=int)
    pairs = (
        Pairs(places, gun.places, every, one)
        if is_target
        else Pairs(gun.places, places, one, every)
    )
    about = source.name if isinstance(request.source, str) else legends.place(table, source.pose.at)
    faults = warnings(replace(table, operatives=(source,)))
    blank = replace(
        _blank(table, request, places, about),
        ends=tuple(gun.ends()),
        partner=one,
        notes=tuple(faults),
    )

    middles, block = _blocks(cells, request.cell)
    yield replace(blank, values=judge(pairs.only(middles), gun.rules, QUICK)[0][block])
    rough = judge(pairs, gun.rules, USUAL)[0]
    values, nearly = rough.copy(), np.zeros(len(cells), dtype=bool)
    around = neighbours(cells, request.cell)
    unsure = np.flatnonzero((rough[around] < Danger.OPEN).any(axis=1) | (rough < Danger.OPEN))
    for first in range(0, len(unsure), _CLOSE_AT_ONCE):
        yield replace(blank, values=values.copy(), progress=0.2 + 0.4 * first / len(unsure))
        some = unsure[first : first + _CLOSE_AT_ONCE]
        values[some], nearly[some] = judge(pairs.only(some), gun.rules, CLOSE)

    # The referee has the last word where a line only just fails, or the closer look changed things.
    doubt = 8 * nearly + 4 * (values != rough) + (values[around] != values[:, None]).sum(axis=1)
    doubtful = np.argsort(-doubt, kind="stable")[: min(_MOST_DOUBTS, int((doubt > 4).sum()))]
    asked = np.union1d(doubtful, np.flatnonzero(beyond_sampling(pairs) & (values > Danger.UNSEEN)))
    for first in range(0, len(asked), _RULINGS_AT_ONCE):
        yield replace(blank, values=values.copy(), progress=0.6 + 0.4 * first / len(asked))
        some = asked[first : first + _RULINGS_AT_ONCE]
        values[some] = refereed(pairs.only(some), gun.rules)
    yield replace(blank, values=values, progress=0.99)


def _picture(
    blank: SightMap, fire: Crossfire, progress: float, shown: Ints | None = None
) -> SightMap:
    """Each cell is `shown` as another, while the picture is coarse."""
    shown = np.arange(len(fire.values)) if shown is None else shown
    values, partner = fire.values[shown], fire.partner[shown]
    return replace(
        blank, values=values, ends=fire.ends, partner=partner, progress=min(progress, 0.99)
    )


def _threat(table: Table, request: MapRequest) -> Iterator[SightMap]:
    sides = {each.side: each.side for each in table.operatives if each.side}
    side, figure = look_up(str(request.source or ""), sides, "side"), tried(table, request)
    anyone = replace(figure, side=side)
    team = [e for e in table.operatives if e.is_friend_of(anyone) and e.name != figure.name]
    if not team:
        raise ValueError(f"{figure.name} is the only one of its side. Choose another miniature")
    cells = standing_cells(table, figure, request.cell)
    places = facing(table, figure, cells, np.mean([each.pose.at for each in team], axis=0))
    standing, every = guns.as_they_stand(table, team), np.arange(len(cells))
    blank = replace(_blank(table, request, places, side), notes=legends.caveats(table))
    if not standing:
        raise ValueError(f"nobody of {side} has a ranged weapon. Choose another side")

    middles, block = _blocks(cells, request.cell)
    # The first picture sees through miniatures, as each shooter needs the others indexed anew.
    fire = Crossfire(standing, Places(replace(table, operatives=()), figure, cells, places.degrees))
    for _ in fire.volleys(middles, QUICK):
        pass
    yield (coarse := _picture(blank, fire, 0, middles[block]))
    fire, share = Crossfire(standing, places), 0.2 if request.moved else 0.7
    for done in fire.volleys(every, QUICK if request.moved else USUAL):
        yield replace(coarse, progress=share * done)
    if request.moved:
        spots: list[Floats] = []
        for each in team:
            yield _picture(blank, fire, share + 0.2 * len(spots) / len(team))
            spots.append(guns.repositions(table, each))
        before, fire = fire, Crossfire([*standing, *guns.after_moving(table, team, spots)], places)
        fire.values, fire.partner = before.values, before.partner
        # Out of order, so that the cells that are in the open drop out early.
        later = np.random.default_rng(0).permutation(np.arange(len(before.ends), len(fire.ends)))
        for done in fire.volleys(every, QUICK, later):
            yield _picture(blank, fire, 0.4 + 0.5 * done)
    yield _picture(blank, fire, 0.9)
    for _ in fire.sharpen(neighbours(cells, request.cell), CLOSE):
        yield _picture(blank, fire, 0.9)


def _floors(table: Table, request: MapRequest) -> list[Part]:
    floors = high_floors(table)
    if not floors:
        raise ValueError('there is no Vantage floor 2" or more up. Choose another map')
    if request.source is None:
        return floors
    known = {each.feature: [e for e in floors if e.feature == each.feature] for each in floors}
    return look_up(str(request.source), known | {e.path: [e] for e in floors}, "Vantage floor")


def _vantage(table: Table, request: MapRequest) -> Iterator[SightMap]:
    floors, figure = _floors(table, request), tried(table, request)
    shooter = figure_for(table, request, None)
    cells = standing_cells(table, figure, request.cell)
    places, perches = facing(table, figure, cells), {}
    for floor in floors:
        if len(own := cells[on_floor(floor, cells)]):
            perches[floor] = Gun(facing(table, shooter, own[spread(own, _FLOOR_PLACES)]))
    if not perches:
        raise ValueError("this miniature has no room to stand up there. Choose a smaller one")
    about = floors[0].label if len(floors) == 1 else "Vantage"
    blank = replace(_blank(table, request, places, about), notes=legends.caveats(table))
    whole, (middles, block) = (
        Crossfire(list(perches.values()), places),
        _blocks(cells, request.cell),
    )
    firsts = np.cumsum([0, *(len(each.places) for each in perches.values())]).tolist()
    for _ in whole.volleys(middles, QUICK, np.array(firsts[:-1])):
        pass
    yield (shown := _picture(blank, whole, 0, middles[block]))

    around, commands = neighbours(cells, request.cell), []
    for index, (floor, gun) in enumerate(perches.items()):
        fire = Crossfire([gun], places)
        for done in fire.volleys(np.arange(len(cells)), QUICK):
            yield replace(shown, progress=0.8 * (index + done) / len(perches))
        worse = fire.values > whole.values
        whole.values[worse], whole.partner[worse] = (
            fire.values[worse],
            fire.partner[worse] + firsts[index],
        )
        share = float((fire.values[~on_floor(floor, cells)] > Danger.NO_SHOT).mean())
        commands.append(
            Command(floor.path, floor.label, as_point(gun.places.at.mean(axis=0)), share)
        )
        blank = replace(blank, commands=tuple(sorted(commands, key=lambda each: -each.share)))
        yield (shown := _picture(blank, whole, 0.8 * (index + 1) / len(perches)))
    for _ in whole.sharpen(around, CLOSE):
        yield _picture(blank, whole, 0.9)


def _lanes(table: Table, request: MapRequest) -> Iterator[SightMap]:
    figure, shooter = tried(table, request), figure_for(table, request, None)
    cells = standing_cells(table, figure, request.cell)
    cells = cells[cells[:, 2] == 0]
    places = facing(table, figure, cells)
    gun = Gun(facing(table, shooter, cells[spread(cells, 400, apart=INCH)]))
    blank = replace(
        _blank(table, request, places, ""), ends=tuple(gun.ends()), notes=legends.caveats(table)
    )
    lanes, (middles, block) = Lanes(gun.places, places), _blocks(cells, request.cell)
    for _ in lanes.search(middles):
        pass
    shown = middles[block]
    yield replace(blank, values=lanes.bands[shown], partner=lanes.partner[shown])
    for done in lanes.search(np.setdiff1d(np.arange(len(cells)), middles)):
        shown = np.where(lanes.partner >= 0, np.arange(len(cells)), shown)
        yield replace(blank, values=lanes.bands[shown], partner=lanes.partner[shown], progress=done)
    yield replace(
        blank, values=lanes.bands, partner=lanes.partner, lanes=lanes.longest(), progress=0.99
    )
