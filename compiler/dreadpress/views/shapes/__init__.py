"""What documents and data packs are made from.

Only the classes named `Gm...` have a field that can hold a secret, and the player edition is
built without them.
"""
