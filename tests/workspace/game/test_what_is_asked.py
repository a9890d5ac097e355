"""What a person is asked and what is left as a button, with the host in this process."""

import re
from dataclasses import replace

import pytest

from squads import NORMAL, Squad, foe
from tabletop import Match, blade, gun, unit
from viewer import api
from viewer.games.engine.prompts import Aim
from viewer.games.engine.records import PERSON, Record
from viewer.games.killteam.guide import KillTeamGuide
from viewer.workspace.game import messages
from viewer.workspace.game.asking import Asking
from viewer.workspace.game.host import GameHost

INCH = 25.4
REROLL = "Command Re-roll"


class Seated:
    """Two people at a host. Red's A has a lasgun (4 dice, 4+), and Blue's B has 7 wounds."""

    def __init__(self, match=None, typed=True, asking=()):
        match = match or Match([unit("A", 10), unit("C", 4)], [unit("B", 16)], red={"cp": 2})
        game = match.game
        self.steps, self.asked = list(game.steps), None
        self.start = Record("", game.scenario_text, 3, tuple(game.steps), False, (PERSON,) * 2)
        self.host = GameHost(messages.Begin(replace(self.start, typed_dice=typed)), self._hear)
        self.host.asking = dict(asking)
        self._work()

    def _hear(self, news):
        assert not isinstance(news, messages.Refused), news
        if isinstance(news, messages.Stepped):
            self.steps.append(news.step)
        elif isinstance(news, messages.Rewound):
            del self.steps[news.steps :]
        if isinstance(news, messages.LateOdds):
            return
        self.asked = news if isinstance(news, messages.Asked) else None

    def _work(self):
        while self.asked is None:
            self.host.work()
        self.prompt = self.asked.prompt
        self.offers = {offer.key: offer for offer in self.prompt.offers}
        self.buttons = {offer.name: offer for offer in self.asked.open_offers}
        return self

    def send(self, request):
        self.host.take(request)
        return self._work()

    def reply(self, answer, then=()):
        return self.send(messages.Reply(self.asked.number, answer, then))

    def take(self, offer):
        return self.reply(offer.answer, offer.then)

    def activate(self, name="A"):
        (engage,) = [one for one in self.offers[name].shortcuts if one.key == "Engage"]
        return self.take(engage)

    def shoot(self):
        return self.activate().take(self.offers["Shoot B with Lasgun"])

    def press(self, name):
        return self.send(messages.Reopen(self.asked.number, self.buttons[name].step))

    def answers(self, kind):
        return [step.answer for step in self.steps if step.kind == kind]


def test_shortcuts_leave_every_decision_in_the_record_and_one_undo_takes_each_back():
    table = Seated().activate()
    table.send(messages.AimAt(table.asked.number, Aim(((12 * INCH, 11 * INCH, 0),), 0), True))
    table.take(table.offers["Shoot B with Lasgun"])
    kinds = [step.kind for step in table.steps[1:]]
    assert kinds == ["activate", "order", "action", "move", "action", "target"]
    assert api.replay(replace(table.start, steps=tuple(table.steps))).difference is None
    assert len(table.send(messages.Undo()).steps) == 5
    assert len(table.send(messages.Undo()).steps) == 3


def test_a_bad_roll_stops_the_game_before_any_later_dice_with_the_rule_and_the_odds():
    table = Seated().shoot().reply("1112")
    assert table.prompt.text == "Re-roll one of the attack dice (1, 1, 1, 2)?"
    assert table.offers["Keep the dice"].note == "B loses 0.0 wounds on average"
    # Against three dice at 5+: a normal hit (2/6) is unsaved 8 times in 27, for 2 damage. A
    # critical (1/6) is saved by a 6 or by two 5s, so it is unsaved 112 times in 216, for 3.
    lost = 2 / 6 * 8 / 27 * 2 + 1 / 6 * 112 / 216 * 3
    offer = table.offers[f"{REROLL}: a 1"]
    assert offer.note == f"1 CP\nB loses {lost:.1f} wounds on average"
    assert "re-roll one" in offer.rule


def test_a_fair_roll_goes_on_and_its_button_goes_back_until_the_next_decision():
    table = Seated().shoot().reply("4451")
    assert "defence dice" in table.prompt.text
    assert "4, 4, 5, 1" in table.buttons[REROLL].occasion
    table.press(REROLL).reply(f"{REROLL}: a 1").reply("6")
    assert table.answers("re-roll") == [f"{REROLL}: a 1", "Keep the dice"]
    assert REROLL not in table.reply("111").buttons


def test_a_re_roll_can_be_had_until_the_next_dice_and_never_once_they_are_seen():
    table = Seated(typed=False).shoot()
    assert table.prompt.form == "pause" and not table.answers("defence dice")
    offer = table.buttons[REROLL]
    table.reply(None)
    assert table.answers("defence dice") and offer not in table.asked.open_offers
    table.host.take(messages.Reopen(table.asked.number, offer.step))
    assert table.answers("defence dice")


def test_a_button_goes_back_from_a_pause_and_a_rule_that_is_never_used_makes_none():
    table = Seated(typed=False).shoot().press(REROLL)
    assert table.prompt.text.startswith("Re-roll one of the attack dice")
    assert Seated(typed=False, asking={REROLL: Asking.NEVER}).shoot().answers("defence dice")


@pytest.mark.parametrize(
    ("way", "dice", "asked", "has_button"),
    [
        (Asking.ASK, "6666", "Re-roll one of", False),
        (Asking.ALWAYS, "4451", "Re-roll the 1", True),
        (Asking.ALWAYS, "4456", "B rolls 3 defence", True),
        (Asking.NEVER, "1111", "What does A do", False),
    ],
)
def test_a_rule_may_be_asked_about_always_used_or_never(way, dice, asked, has_button):
    table = Seated(asking={REROLL: way}).shoot().reply(dice)
    assert table.prompt.text.startswith(asked)
    assert (REROLL in table.buttons) == has_button


def test_undoing_for_a_re_roll_leaves_the_later_dice_as_they_were():
    table = Seated(typed=False, asking={REROLL: Asking.ASK}).shoot().reply("Keep the dice")
    attack, defence = table.answers("attack dice"), table.answers("defence dice")
    table.send(messages.Undo()).reply(f"{REROLL}: a {min(attack[0])}").reply("Keep the dice")
    assert defence and (attack, defence) == tuple(
        map(table.answers, ("attack dice", "defence dice"))
    )


def test_a_ploy_that_is_not_advised_is_a_button_with_its_rule_and_what_it_would_do():
    """GPX-40, CORE-96: at Hit 4+, Hot does 2, 4 or 6 on a 1, 2 or 3, which is 2 on average."""
    pox = Squad("gellerpox", techno_curse="Barrelwarp")
    table = Seated(pox("lumberghast", foe(model="trooper", arms=None), cp=1, turn="Blue"))
    table.activate("B").take(table.offers["Shoot A with Lasgun"])
    assert table.prompt.form == "roll" and table.buttons["Revolting Technology"].player == 0
    table.press("Revolting Technology")
    assert "is Hot" in table.prompt.rule
    assert [round(x / INCH) for x, _, _ in table.prompt.focus] == [16, 10]
    assert "B loses 2.0 wounds" in table.offers["Yes"].note
    assert "B loses" not in table.offers["No"].note


def test_the_odds_in_the_middle_of_a_fight_count_from_the_wounds_that_are_left():
    """Each has two normal successes of 2 damage, and B has lost 2 of its 7 wounds to the first."""
    pair = [unit("A", 10, arms=[blade()])], [unit("B", 11.5, arms=[blade()])]
    match = Match(*pair).activate("A").do("Fight", "B", 441, 441, NORMAL)
    offers = {offer.key: offer.note for offer in KillTeamGuide(match.game).prompt().offers}
    assert offers["Block a normal with a normal"].startswith("B loses 0.0 wounds on average")


def test_each_of_a_blasts_other_targets_is_listed_with_its_own_odds():
    others = [unit("C", 16, 12.5), unit("D", 16, 9.5)]
    match = Match([unit("A", 10, arms=[gun(rules='Blast 2"')])], [unit("B", 16), *others])
    game = match.activate("A").do("Shoot", "B").until("next target").game
    assert [offer.note[:7] for offer in KillTeamGuide(game).prompt().offers] == [
        "C loses",
        "D loses",
    ]


def test_a_strategy_ploy_shows_what_it_would_do_to_the_nearest_fight():
    """GPX-38, GPX-39: Blessings add to its hits, and Rust Emanations take from the enemy's."""
    pox = Squad("gellerpox", techno_curse="Barrelwarp")
    game = pox.at_gambits("lumberghast", foe(model="trooper", arms=None)).game
    before, odds = game.view(), dict(filter(None, KillTeamGuide(game).late_odds()))
    with_it, without = map(float, re.findall(r"\d\.\d", odds["Blessings of Infection"]))
    assert "fight" in odds["Blessings of Infection"] and with_it > without
    assert "takes" in odds["Rust Emanations"]
    assert game.view() == before


def test_a_strategy_ploy_shows_its_gain_while_the_teams_are_still_apart_and_on_conceal():
    """GPX-36, GPX-39: neither helps the Sludge-Grub, which is nearest, nor a Hulk as it stands."""
    pox = Squad("gellerpox", techno_curse="Barrelwarp")
    grub, own = pox.member("sludge-grub", 14, name="Grub"), {"order": "conceal"}
    game = pox.at_gambits("lumberghast", foe(22), friends=[grub], own=own).game
    odds = dict(filter(None, KillTeamGuide(game).late_odds()))
    assert odds["Rust Emanations"].startswith("In a fight, A takes")
    assert odds["Plagueridden Determination"].startswith("In a shot, A takes")


@pytest.mark.parametrize(
    ("team", "model", "gambit", "option", "attack"),
    [
        ("death-korps", "watchmaster", "Guardsmen Orders", "Take Aim!", "shot"),
        ("angels-of-death", "intercessor-warrior", "Combat Doctrine", "Assault", "fight"),
    ],
)
def test_an_order_or_a_doctrine_shows_what_it_would_gain(team, model, gambit, option, attack):
    game = Squad(team).at_gambits(model).do(gambit).game
    before, odds = game.view(), dict(filter(None, KillTeamGuide(game).late_odds()))
    assert odds[option].startswith(f"In a {attack}, A deals")
    assert game.view() == before


def test_a_rule_with_several_uses_is_a_button_and_always_asks_which():
    """GPX-45. No enemy is near, so it is not advised."""
    name, pox = "Mutated Symptoms", Squad("gellerpox", techno_curse="Barrelwarp")
    far = foe(20, model="trooper", arms=None)
    assert name in Seated(pox("lumberghast", far, gear=[name])).activate().buttons
    table = Seated(pox("lumberghast", far, gear=[name]), asking={name: Asking.ALWAYS}).activate()
    assert list(table.offers) == ["No", "Screaming Rustspikes", "Viral Vox-static"]
