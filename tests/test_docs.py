"""The examples in the docs work as written."""

import doctest
import json
import re
from pathlib import Path

from viewer import api
from viewer.table.files.specs import scene_schema

DOCS = Path(__file__).parents[1] / "docs"


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_example_scene_meets_its_expectations():
    results = api.check(api.parse_scene(example("scenes.md", "yaml")))
    assert [result["unmet"] + result["warnings"] for result in results] == [[], []]


def test_the_python_examples(capsys):
    exec(example("commands.md", "python"), {})
    assert "Improved cover save" in capsys.readouterr().out
    assert doctest.testmod(api) == (0, 3)


def test_the_examples_about_games(capsys, tmp_path):
    exec(example("games.md", "python"), {})
    assert "not on offer" in capsys.readouterr().out
    (tmp_path / "militia.yaml").write_text(example("teams.md", "yaml"))
    scenario = example("scenarios.md", "yaml")
    for text, team in (
        (scenario, "Death Korps"),
        (scenario.replace("death-korps", "militia.yaml"), "Militia"),
    ):
        assert api.new_game(api.parse_scene(text, tmp_path)).view()["side/Bob"]["team"] == team


def test_every_field_of_a_ruling_is_documented():
    page = (DOCS / "commands.md").read_text("utf-8")
    result = api.check(api.load_scene("volkus/across-the-street"))[0]
    assert [field for field in result if f"`{field}`" not in page] == []


def test_the_shipped_schema_is_current():
    """To mend: sightline schema > docs/scene.schema.json"""
    assert json.loads((DOCS / "scene.schema.json").read_text("utf-8")) == scene_schema()


def test_every_link_and_picture_in_the_manual_leads_somewhere():
    def anchors(page):
        titles = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
        return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}

    for page in (DOCS.parent / "README.md", *DOCS.glob("*.md")):
        for name, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            assert not anchor or anchor in anchors(target), (page.name, anchor)
