"""The scripts take their words from the catalogue of the page's language."""

import json

from dreadpress.outputs.site.scripts import joined_scripts
from helpers.engines import in_node

CATALOGUES = {
    "en": {"locale": "en-GB", "dice": {"one": "a die: {faces}", "other": "{count} dice: {faces}"}},
    "fr": {"locale": "fr", "dice": {"one": "{count} dé : {faces}", "other": "{count} dés"}},
}


def test_plurals_and_lists_follow_the_language():
    said = in_node(
        joined_scripts(["words"])
        + f"""console.log(JSON.stringify(["de", "fr-CA"].flatMap((language) => {{
          chooseWords({json.dumps(CATALOGUES)}, language);
          return [say("dice", {{ count: 0, faces: ["1", "2", "3"] }}), anyOf(["a", "b"])];
        }})));"""
    )
    assert said == ["0 dice: 1, 2 and 3", "a or b", "0 dé : 1, 2 et 3", "a ou b"]
