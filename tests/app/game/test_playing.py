"""Games in the window, by mouse and key events alone."""

import os
import re
import signal

import numpy as np
import pytest
import shapely

from driver import CONTROL
from gaming import INCH, SHIFT, inches
from street import FIREFIGHT, STREET
from viewer import api
from viewer.render import palette

RULE_ID = re.compile(r"\b[A-Z]{2,}-Q?\d")


def two_people(play, scenario=FIREFIGHT, typed=False):
    user = play(scenario)
    user.seat("Korps", "A person")
    if typed:
        user.click(user.window.start.players_form.typed)
    user.click(user.window.start.buttons["Start (Enter)"])
    return user


def test_a_full_turning_point_with_a_ploy_a_charge_a_fight_a_climb_a_shot_and_a_move(play):
    user = two_people(play, STREET, typed=True)
    assert user.offers()["Blessings of Infection"].note == "1 CP"
    user.pick("Blessings of Infection")
    user.accept_until("Who activates?")
    assert user.entry("side/Pox")["cp"] == 1  # 1, and 1 gained (CORE-8), less the ploy
    assert "1 CP" in user.window.scoreboard.sides["Pox"].text()
    assert user.window.scoreboard.headline.text() == "Turning point 1 \u00b7 Firefight"
    assert user.window.scoreboard.whose.text() == "Pox to decide."

    user.pick_figure("Hulk")
    user.pick("Engage")
    assert user.offers()["Fight"].why_not == "no enemy is in its control range"
    assert "Fight: no enemy is in its control range" in user.window.prompt_panel.text()
    user.pick("Charge")
    user.pick_figure("Guard")
    user.roll("1")  # Spiked Charger
    user.asked()
    assert user["Hulk"].base.distance_to(user["Guard"].base) <= INCH
    user.pick("Fight")
    assert "to incapacitate it" in user.offers()["Guard"].note
    user.pick_figure("Guard")
    user.accept_until("Hulk rolls")
    user.roll("4 4 4 4")
    user.roll("111")
    user.accept_until("Who activates?")
    assert user.entry("operative/Guard")["at"] is None  # two strikes of 6 against 7 wounds
    assert user.entry("operative/Hulk")["wounds"] == 20

    user.pick_figure("Rifle")
    user.pick("Engage")
    user.accept_until("What does Rifle do?")
    user.pick("Reposition")
    assert [height for height, _ in user.asked().areas] == pytest.approx([0, 2 * INCH])
    assert "with a climb" in user.preview(inches(16.5, 12, 2)).text
    user.go(inches(16.5, 12, 2))
    user.asked()
    assert user.at("Rifle") == pytest.approx(inches(16.5, 12, 2), abs=2)
    user.pick("Shoot")
    assert "Accurate 1" in user.offers()["Mutant"].note  # SIGHT-48
    user.hover(user.middle("Mutant"))
    assert user.interaction.ruling.target.name == "Mutant"
    assert user.pixels_like(palette.LINE) > 200
    reasons = user.window.prompt_panel.text()
    assert "Killzones: Vantage" in reasons and not RULE_ID.search(reasons)
    user.pick_figure("Mutant")
    user.accept_until("Rifle rolls 3 attack dice")
    user.roll("4, 1, 1")
    user.accept_until("Mutant rolls")
    assert [row.faces for row in user.view.frame.dice] == [(4, 1, 1)]
    user.roll("111")
    user.pick("Conceal", "End")  # the Lurker, as Troopers activate in pairs (DK-34)
    user.accept_until("What order does Mutant")
    assert user.entry("operative/Mutant")["wounds"] == 3  # a lasgun's two normal hits of 2

    user.pick("Conceal", "Dash")
    user.go(inches(4, 9.5))
    user.pick("End")
    user.accept_until("Pox rolls off")
    assert user.at("Mutant") == pytest.approx(inches(4, 9.5), abs=2)
    assert user.window.roster.rows["operative/Mutant"].text(1) == "Conceal"
    assert user.window.roster.rows["operative/Mutant"].text(2) == "3/7"
    assert user.window.scoreboard.headline.text().startswith("Turning point 2")
    assert not RULE_ID.search(user.window.log.toPlainText())
    actions = [event.facts["action"] for event in user.events("action")]
    assert actions == ["Charge", "Fight", "Reposition", "Shoot", "Dash"]
    assert api.replay(user.timeline.record()).difference is None


def test_a_move_shows_its_area_its_cost_and_who_could_shoot_there(play):
    user = two_people(play)
    user.pick_figure("Lurker")
    user.pick("Engage")
    user.accept_until("What does Lurker do?")
    user.pick("Reposition")
    ((_, area),) = user.asked().areas
    assert area.contains(shapely.Point(inches(17, 1))) and not area.contains(
        shapely.Point(inches(18, 1))
    )
    assert user.preview(inches(14.2, 1)).text == '3" of 6"'  # CORE-42: 2.7" rounds up
    assert user.interaction.preview.threats == ()  # the Hulk has no gun, and a grenade has Range 6"
    assert "no enemy could shoot" in user.window.prompt_panel.text()

    steps = len(user.timeline.steps)
    assert user.preview(inches(18.8, 1)).answer is None
    user.go(inches(18.8, 1))
    user.asked()
    assert (
        'may move 6"' in user.window.scoreboard.whose.text() and len(user.timeline.steps) == steps
    )

    user.click(inches(13.3, 1), held=SHIFT)
    user.hover(inches(13.3, 2.8))
    # The preview of the corner itself may arrive first.
    user.until(lambda: user.interaction.preview and user.interaction.preview.text == '4" of 6"')
    user.keys("Esc", "Esc")
    user.pick("End", "Guard", "Engage", "End")  # Troopers activate in pairs (DK-34)
    user.pick_figure("Mutant")
    user.pick("Engage", "Reposition")
    threats = user.preview(inches(4, 14)).threats
    assert {threat.name for threat in threats} == {
        "Guard"
    }  # the block and the wall stop the others
    assert "could be shot by" in user.window.prompt_panel.text()


def test_a_card_and_its_auras_show_on_selection(play):
    user = two_people(play)
    user.asked()
    assert user.pixels_like(palette.SECONDARY) == 0
    user.click(user.middle("Hulk"), held=CONTROL)
    assert (
        "Wounds\u00a020/20" in user.window.card.text() and "Mutant claw" in user.window.card.text()
    )
    assert user.entry("operative/Hulk")["auras"] == {
        "Barrelwarp": pytest.approx(2 * INCH)
    }  # GPX-27
    assert user.pixels_like(palette.SECONDARY) > 100
    assert user.interaction.prompt.text == "Who activates?"


def shoot_the_mutant(user):
    user.pick_figure("Guard")
    user.pick("Engage")
    user.accept_until("What does Guard do?")
    user.pick("Shoot")
    user.pick_figure("Mutant")


def test_a_button_goes_back_to_a_re_roll_and_its_setting_is_remembered(play):
    user = two_people(play, FIREFIGHT.replace("{name: Korps}", "{name: Korps, cp: 1}"), typed=True)
    shoot_the_mutant(user)
    user.roll("7")
    assert user.asked().form == "roll" and "1 to 6" in user.window.scoreboard.whose.text()
    user.keys("Backspace")
    user.roll("6666")
    assert "defence dice" in user.asked().text
    user.keys("Ctrl+Z")  # from the field for dice, which has an undo of its own
    user.until(lambda: "attack dice" in user.asked().text)
    user.roll("6666")
    user.asked()
    offers = user.view.open_offers
    user.choose(offers.settings["Command Re-roll"], "Never")
    assert user.window.settings.value("never") in (["Command Re-roll"], "Command Re-roll")
    user.click(offers.buttons["Command Re-roll"])
    assert user.asked().text == "Re-roll one of the attack dice (6, 6, 6, 6)?"


def test_a_drag_activates_and_moves_a_click_on_an_enemy_shoots_and_undo_speaks_of_the_dice(play):
    user = two_people(play)
    user.asked()
    user.drag(user.middle("Guard"), inches(12, 9))
    user.until(lambda: user.events("move"))
    assert user.asked().text == "What does Guard do?"
    assert user["Guard"].pose.at == pytest.approx(inches(12, 9), abs=3)
    user.click(user.middle("Mutant"))
    user.until(lambda: user.events("shot"))
    user.asked()
    user.keys("Ctrl+Z")
    assert user.asked().text == "What does Guard do?"
    assert "The dice do not change" in user.window.scoreboard.whose.text()


def test_the_referee_moves_a_figure_and_changes_wounds_cp_and_score(play):
    user = two_people(play)
    user.asked()
    user.keys("O")
    panel = user.window.override
    user.click(user.middle("Mutant"), held=CONTROL)
    user.type_in(panel.fields["wounds"], "2")
    user.asked()
    user.click(panel.buttons["Move it"])
    user.click(inches(16.5, 12, 2))
    user.asked()
    user.choose(panel.subject, "Korps")
    panel.fields["cp"].setValue(5)
    user.type_in(panel.fields["kill op"], "3")
    assert user.asked().text == "Who activates?"
    assert user.at("Mutant") == pytest.approx(inches(16.5, 12, 2), abs=2)
    assert user.entry("operative/Mutant")["wounds"] == 2
    assert "3 VP \u00b7 5 CP" in user.window.scoreboard.sides["Korps"].text()
    assert user.window.log.toPlainText().count("The referee changes") == 3
    assert api.replay(user.timeline.record()).difference is None


def test_a_game_is_kept_by_itself_and_goes_on_from_the_middle_of_a_shot(play, tmp_path):
    user = two_people(play, typed=True)
    shoot_the_mutant(user)
    user.roll("6511")
    text, steps = user.accept_until("Mutant rolls").text, len(user.timeline.steps)
    user.until(
        lambda: (
            (copy := user.window.controller.saver.autosave)
            and len(api.open_record(copy).steps) == steps
        )
    )
    copy = user.window.controller.saver.autosave
    user.answering(lambda: user.keys("Ctrl+S"), tmp_path / "mine.jsonl")
    assert (tmp_path / "mine.jsonl").read_bytes() == copy.read_bytes()

    user.keys("Ctrl+N")
    user.click(user.window.start.buttons[copy.stem])
    play_on = user.window.prompt_panel.buttons["Play on from here\u2026"]
    user.answering(lambda: user.click(play_on), lambda dialog: dialog.accept())
    assert user.asked().text == text
    assert user.session.players == ("person", "person")
    user.roll("111")
    user.asked()
    user.window.controller.saver.flush()
    assert list(copy.parent.iterdir()) == [copy] and len(api.open_record(copy).steps) > steps


def test_the_game_survives_the_death_of_its_process(play):
    user = two_people(play)
    user.pick_figure("Guard")
    user.asked()

    def kill():
        os.kill(user.session.link.pid, signal.SIGTERM)
        user.until(lambda: user.dialogs)

    user.answering(kill, "OK")
    user.answering(user.window.play_on, lambda dialog: dialog.accept())
    assert user.asked().text == "What order does Guard take?"


def test_the_start_screen_leads_through_the_set_up_and_hides_secrets(play):
    user = play()
    start = user.window.start
    user.choose(start.choices["Scenario"], "Gallowdark")
    user.choose(start.choices["First team"], "Death Korps")
    user.choose(start.choices["Crit op"], "Loot")
    assert user.session.sides == ["Death Korps 2", "Death Korps"]
    user.seat("Death Korps", "A person")
    user.keys("Return")
    stages, placed = [], False
    while stage := (prompt := user.asked()).stage:
        stages.append(stage)
        if prompt.secret:
            assert "in secret" in user.window.prompt_panel.text()
            assert prompt.offers[0].key not in user.window.prompt_panel.text()
            user.keys("Return")
        if prompt.form == "place" and prompt.actor and not placed:
            area = prompt.areas[0][1]
            assert (
                user.preview([*user.interaction.table.board] / np.float64(2) @ np.eye(2, 3)).answer
                is None
            )
            spot = next(
                point
                for point in np.linspace(area.bounds[:2], area.bounds[2:], 9)[2:] @ np.eye(2, 3)
                if user.preview(point).answer
            )
            user.go(spot)
            user.asked()
            placed = np.linalg.norm(user.at(prompt.actor) - spot) < 20
        elif stage == "Deployment" and not placed:
            user.keys("Return")
        else:
            user.click(user.window.prompt_panel.buttons["Set it up for me"])
    assert list(dict.fromkeys(stages)) == list(user.timeline.ruleset.stages)
    assert placed and len(user.interaction.table.operatives) == 28
    assert user.entry("battle")["crit_op"] == "Loot"
    tac_ops = [step.answer for step in user.timeline.steps if step.kind == "tac op"]
    assert not any(
        tac_op in user.window.log.toPlainText() + user.window.prompt_panel.text()
        for tac_op in tac_ops
    )


def test_two_bots_play_to_the_end_while_the_window_answers(play):
    user = play(FIREFIGHT)
    user.seat("Pox", "The tactical bot (easy)")
    user.click(user.window.start.players_form.main_only)
    assert user.window.settings.value("quiet") in (["*"], "*")
    user.keys("Return", "L")
    assert user.interaction.shows_names and not user.session.is_over
    assert user.asked() is None
    assert user.timeline.record().summary()["finished"]
    assert user.window.scoreboard.headline.text() in user.window.prompt_panel.text()
