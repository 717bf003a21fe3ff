"""The comparison that CI makes with the last release can fail."""

from stored_content import losses

OLD = {"rows": [{"id": "a", "text": "A wet dog", "min": 1}, {"id": "b", "text": "A cat", "min": 2}]}
TYPED = {"a", "wet", "dog", "cat"}


def test_what_is_added_or_reordered_is_no_loss():
    new = {"rows": [each | {"more": "words"} for each in reversed(OLD["rows"])]}
    assert losses(OLD, new, TYPED) == []


def test_a_key_or_a_word_that_leaves_its_place_is_lost():
    new = {"rows": [{"id": "a", "text": "A dog", "min": 1}, {"id": "b", "text": "A wet cat"}]}
    assert losses(OLD, new, TYPED) == [".rows[a].text wet", ".rows[b].min"]
