"""Every catalogue has the keys and slots of the English one, and its language's conventions."""

import re
from fractions import Fraction

import pytest

from dreadpress.labels import SLOT, Labels, catalogue, labels_for, languages, slots_of
from dreadpress.language.agreement import ONE, with_singulars
from dreadpress.loading.lower.vocabulary import shared_vocabulary
from dreadpress.model.writing import warning_key
from dreadpress.outputs import fonts

ENGLISH = catalogue("en")
OTHERS = [each for each in languages() if each != "en"]


def texts(language):
    for entry in catalogue(language).values():
        yield from [entry] if isinstance(entry, str) else dict(entry).values()


def test_the_languages():
    assert OTHERS == ["de", "es", "fr"]


@pytest.mark.parametrize("language", OTHERS)
def test_no_key_is_lacking_or_spare(language):
    keys = catalogue(language).keys()
    assert (ENGLISH.keys() - keys, keys - ENGLISH.keys()) == (set(), set())


@pytest.mark.parametrize("language", OTHERS)
def test_each_label_has_the_same_slots(language):
    slots = {key: set(slots_of(entry)) for key, entry in catalogue(language).items()}
    assert slots == {key: set(slots_of(entry)) for key, entry in ENGLISH.items()}


def test_no_label_is_left_in_english():
    copied = (
        key for key in ENGLISH if all(catalogue(each)[key] == ENGLISH[key] for each in OTHERS)
    )
    unslotted = {key: SLOT.sub("", str(ENGLISH[key])) for key in copied}
    assert [key for key, words in unslotted.items() if re.search("[a-z]{2}", words)] == []


@pytest.mark.parametrize("language", languages())
def test_what_labels_lists_can_be_pasted_as_a_whole_language(workspace, language):
    listed = workspace.run("labels", "--language", language).stdout
    workspace.write("pack.yaml", f"{workspace.read('pack.yaml')}language: tlh\n{listed}")
    assert workspace.codes() == []
    assert workspace.run("labels", "house").stdout == listed


@pytest.mark.parametrize("language", OTHERS)
def test_our_fonts_have_every_character(language):
    used = {*"".join(texts(language)), *labels_for(language).decimal(12345.5)}
    assert {each for each in used if ord(each) not in fonts.settable(())} == set()


def test_french_punctuation_does_not_break_from_its_word():
    loose = re.compile(r"[^\xa0][:;?!%»]|«[^\xa0]|['\"“]")
    assert [each for each in texts("fr") if loose.search(each)] == []


def test_a_word_means_one_warning_in_every_language():
    meant = dict(shared_vocabulary())
    for language in OTHERS:
        for key in (each for each in ENGLISH if each.startswith("warning.")):
            name = key.removeprefix("warning.")
            for word in catalogue(language)[key].split(","):
                assert meant.setdefault(warning_key(word), name) == name, word


@pytest.mark.parametrize(
    ("tag", "number", "chance", "listed", "dice"),
    [
        ("fr", "12\xa0345,5", "6,3\xa0%", "a, b et c", "2d6"),
        ("fr-CA", "12\xa0345,5", "6,3\xa0%", "a, b et c", "2d6"),
        ("de", "12.345,5", "6,3\xa0%", "a, b und c", "2W6"),
        ("DE-at", "12.345,5", "6,3\xa0%", "a, b und c", "2W6"),
        ("es-Zzzz-ZZ", "12.345,5", "6,3\xa0%", "a, b y c", "2d6"),
        ("es-MX", "12,345.5", "6.3\xa0%", "a, b y c", "2d6"),
        ("pt-BR", "12,345.5", "6.3%", "a, b and c", "2d6"),
    ],
)
def test_a_tag_finds_its_language_and_its_regions_numbers(tag, number, chance, listed, dice):
    say = labels_for(tag)
    said = say.decimal(12345.5), say.percent(Fraction(1, 16)), say.listing("abc"), say.dice("2d6")
    assert said == (number, chance, listed, dice)


def test_spanish_joins_a_list_by_its_last_sound():
    say = labels_for("es")
    assert [say.listing(["Ana", each]) for each in ("Inés", "hielo")] == [
        "Ana e Inés",
        "Ana y hielo",
    ]
    assert say.listing(["siete", "ocho"], "or") == "siete u ocho"


def test_plurals_are_the_languages_own():
    assert labels_for("fr")("rules.playstyle.characters", count=0) == "0 personnage"
    forms = (("one", "raz"), ("few", "{count} razy"), ("other", "{count} x"))
    say = Labels("pl", (("rules.drawing.times", forms),))
    assert [say("rules.drawing.times", count=n) for n in (1, 3, 5, "d4")] == [
        "raz",
        "3 razy",
        "5 x",
        "d4 x",
    ]


def test_german_nouns_keep_their_capitals_and_a_french_article_may_be_elided():
    german = map(labels_for("de").in_mid_sentence, ("Angst steigt", "Die Angst"))
    assert list(german) == ["Angst steigt", "die Angst"]
    assert list(map(labels_for("fr").without_article, ("l'aube", "lampe"))) == ["aube", "lampe"]


def test_only_a_dies_own_letter_is_changed():
    assert labels_for("de").dice("4d6k3 + d% + dread") == "4W6k3 + W% + dread"


@pytest.mark.parametrize(
    ("language", "plural", "singular"),
    [
        ("en-US", "rounds", "round"),
        ("fr", "nuits", "nuit"),
        ("de", "Stunden", "Stunde"),
        ("es", "meses", "mes"),
        ("pt", "meses", "meses"),
    ],
)
def test_a_rolled_one_takes_its_own_languages_singular(language, plural, singular):
    assert with_singulars(f"1{ONE} {plural}.", labels_for(language).singulars) == f"1 {singular}."
