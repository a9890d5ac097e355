"""What a person at the terminal is told to type."""

import io

from tabletop import Match, unit
from viewer.cli.prompting import Person
from viewer.games.killteam.ruleset import KillTeam


def test_the_offer_of_a_ploy_asks_for_a_number_or_a_name(monkeypatch, capsys):
    hurt = unit("A", 10, wounds=2) | {"model": "tempestus-aquilons/trooper"}
    match = Match([hurt], [unit("B", 20)], red={"team": "tempestus-aquilons", "cp": 1})
    match.until("Progena")
    monkeypatch.setattr("sys.stdin", io.StringIO("yes\n"))
    assert Person(KillTeam()).decide(match.game) == "Yes"
    assert "Type a number or a name." in capsys.readouterr().err
