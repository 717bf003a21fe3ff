"""The one interpreter. It asks a `Chance` for every die, so rolls and odds cannot disagree."""
