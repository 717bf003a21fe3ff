"""The roles that a stylesheet can count on. docs/looks.md says what each one marks."""

ROLES = (
    *("cover", "front-cover", "back-cover", "title-page", "copyright-page", "masthead"),
    *("series", "pitch", "byline", "makers", "warnings", "art", "blurb", "publisher"),
    *("chapter", "division", "opening", "fleuron", "columns", "contents", "index", "colophon"),
    *("entry", "keyed", "own", "number", "label", "tags", "note", "dice", "draw", "see"),
    *("aloud", "secret", "sidebar", "play", "epigraph", "crosshead", "picture", "caption"),
    *("clue", "exits", "stat-block", "clock", "handout", "rows", "roll", "odds", "grid"),
    *("run-sheet", "aid", "kicker", "track", "box", "blank", "card", "small-print"),
)
