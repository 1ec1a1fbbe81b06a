"""The catalogues, and the ways to choose one."""

import json
from functools import cache

import pytest

import mazescope
from core import language
from core.language import Wording, counted, number, using, whole
from tests.running import mazescope as command
from tests.running import python
from tools import catalogues

source = cache(catalogues.messages)
FIRST_STEP = {
    "de": "Schritt 1: Arad vorn entnommen; Sibiu, Timisoara und Zerind hinzugefügt.",
    "fr": "Étape 1\u00a0: on traite Arad, en tête de file\u00a0; "
    "on ajoute Sibiu, Timisoara et Zerind.",
}


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "not translated"),
        ("{nom} entnommen", "other fields"),
        ("entnommen", "other fields"),
        ("{name entnommen", "other fields"),
    ],
)
def test_a_gap_and_a_wrong_field_are_found(tmp_path, translation, fault):
    file = tmp_path / "de.po"
    file.write_text(f'msgid "took {{name}}"\nmsgstr "{translation}"\n', encoding="utf-8")
    (found,) = catalogues.faults(catalogues.read(file))
    assert found.startswith(fault)


def test_a_further_language_is_one_file(tmp_path, monkeypatch):
    catalogue = catalogues.updated(file := tmp_path / "nl.po", source())
    catalogue["{count} move"].string = "{count} zet", "{count} zetten"
    catalogues.write(catalogue, file)
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    monkeypatch.setattr(language, "_catalogue", language._translations("nl", None))
    assert counted("{count} move", "{count} moves", 2) == "2 zetten"


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", ["12,345", "1,234.5", "0 moves"]),
        ("de", ["12.345", "1.234,5", "0 Züge"]),
        ("fr", ["12\u00a0345", "1\u00a0234,5", "0 cycle"]),
    ],
)
def test_numbers_and_plurals_are_the_languages_own(lang, expected):
    plural = (
        ("{count} loop", "{count} loops") if lang == "fr" else ("{count} move", "{count} moves")
    )
    with using(Wording(lang)):
        assert [whole(12345), number(1234.5), counted(*plural, 0)] == expected


@pytest.mark.parametrize("lang", FIRST_STEP)
def test_a_run_keeps_its_language_and_a_page_may_have_another(lang, tmp_path):
    run = mazescope.search(mazescope.load("romania"), "bfs", lang=lang)
    assert run.explain(1) == FIRST_STEP[lang]
    for asked, expected in [({}, lang), ({"lang": "en"}, "en")]:
        mazescope.save_html(run, tmp_path / "a.html", **asked)
        assert f'<html lang="{expected}"' in (tmp_path / "a.html").read_text("utf-8")
    assert language.code() == "en"


def test_what_was_assumed_is_worded_when_it_is_told():
    source = mazescope.search({"S": ["G"]}).maze.source
    with using(Wording("de")):
        assert "Das Ziel ist der Knoten namens G." in source.assumptions


@pytest.mark.parametrize(
    ("setting", "options", "expected"),
    [
        ("de_CH.UTF-8", "", "9 Knoten besucht"),
        ("de", "--lang fr", "9 sommets traités"),
        ("", "--terms textbook", "9 nodes expanded"),
        ("", "--course cs50", "nodes expanded"),
        ("", "--course cs50 --terms plain", "nodes visited"),
        ("de", "--terms textbook", "--terms ändert in dieser Sprache nichts."),
        ("tlh", "", "unknown MAZESCOPE_LANG 'tlh'; choose from en, de, fr"),
    ],
)
def test_an_option_overrules_the_setting_and_the_course(monkeypatch, setting, options, expected):
    with monkeypatch.context() as patch:
        patch.setenv("MAZESCOPE_LANG", setting)
        assert expected in command("solve", "romania", "-s", "bfs", *options.split()).output


def test_json_keeps_its_keys_and_its_outcomes():
    english, german = (
        json.loads(command("solve", "romania", "--json", "--lang", lang).stdout)
        for lang in ("en", "de")
    )
    assert english == german


def test_plain_english_reads_no_catalogue():
    check = "import sys, mazescope.api; sys.exit('polib' in sys.modules)"
    assert python("-c", check).returncode == 0
