import json
from collections import Counter
from string import Formatter

import pytest

import vgdcore as vgd
from app.language import CATALOGUE_PARTS, Language, load_catalogue
from app.opening.option_names import OPTION_NAMES
from tests.project.strings import ROOT, all_strings


def fields(template):
    return [(name, spec) for _, name, spec, _ in Formatter().parse(template) if name]


def test_no_string_is_missing():
    assert sorted(all_strings() - load_catalogue("ru").keys()) == []


def test_no_string_is_left_over_or_stands_twice():
    paths = (ROOT / f"web/app/locales/ru/{part}.json" for part in CATALOGUE_PARTS)
    counts = Counter(text for path in paths for text in json.loads(path.read_bytes()))
    assert [text for text, count in counts.items() if count > 1 or text not in all_strings()] == []


def test_translations_keep_their_values_and_have_three_plural_forms():
    for english, russian in load_catalogue("ru").items():
        written = [
            {name for name, spec in fields(text) if "|" not in spec} for text in (english, russian)
        ]
        assert written[0] == written[1], english
        for name, spec in fields(russian):
            assert name in dict(fields(english)), english
            assert spec.count("|") in (0, 2), english


def test_plurals_numbers_and_errors_from_the_core():
    russian = Language()
    russian.switch("ru")
    template = "{count:,} shortest {count:path|paths}"
    written = [russian.write(vgd.Message(template, count=n)) for n in (1, 3, 11, 1021)]
    assert written == [
        "1 кратчайший путь",
        "3 кратчайших пути",
        "11 кратчайших путей",
        "1\xa0021 кратчайший путь",
    ]
    with pytest.raises(vgd.EndpointError) as raised:
        vgd.shortest_path(vgd.Grid(["#."]), (0, 0), (1, 0))
    assert russian.write(raised.value.message) == "Старт (0, 0) находится на стене."
    assert russian.write(vgd.Message("{n:,}", n=2036)) == "2\xa0036"
    assert russian.write("Save") == "Save", "a file's name is not translated"


def test_the_preview_has_a_label_for_every_reading_option():
    assert [name for name in vars(vgd.ReadOptions()) if name not in OPTION_NAMES] == ["max_cells"]
