"""How two versions of some statements differ, sentence by sentence."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from dreadpress.document.statements import Place, Statement
from dreadpress.language.sentences import sentences
from dreadpress.review.findings import at, quote, words


def reworded(old: Iterable[Statement], new: Iterable[Statement]) -> Iterator[str]:
    """A line for each place whose sentences differ, and for each that has another name."""
    old, new = list(old), list(new)
    secret = {each.place for each in (*old, *new) if each.kind == "secret"}
    before, after = (
        Counter((each.place, sentence) for each in side for sentence in sentences(each.text))
        for side in (old, new)
    )
    gone, come = before - after, after - before
    old_places, new_places = ({place for place, _ in side} for side in (before, after))
    left = {text: place for place, text in gone if place not in new_places}
    carried = {text: place for place, text in come if place not in old_places and text in left}
    moves = (_parting(left[text], place) for text, place in carried.items())
    yield from dict.fromkeys(f"{words(was)} is now {words(now)}" for was, now in moves)
    places: dict[Place, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for side, found in ((1, come), (0, gone)):
        for place, text in found:
            if text not in carried or place in secret:
                places[place][side].append(text)
    for place, (was, now) in places.items():
        said = [quote(" ".join(each)) for each in (was, now) if each]
        verb = "" if was and now else "added " if now else "removed "
        yield at(place, verb + " → ".join(said))


def _parting(old: Place, new: Place) -> tuple[str, str]:
    """Two places, as far as they differ."""
    while old[1:] and new[1:] and old[-1] == new[-1]:
        old, new = old[:-1], new[:-1]
    return " › ".join(old) or "Its text", " › ".join(new) or "its text"
