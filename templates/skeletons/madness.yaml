# A madness table, which also prints as cards. Replace each TODO, then try: dreadpress roll ITEM_ID
title: ITEM_TITLE
# Only the GM sees a table, unless you take the # from the next line.
# audience: players

# The rows make the die: two of them are a d2, and six are a d6.
rows:
  - name: TODO 1
    # What it makes the character do.
    text: TODO
    # How long, as in: <d6> hours
    lasts: TODO
    # To have it change a track of a game that the pack requires:
    # do: strain += 1
  - name: TODO 2
    text: TODO
    lasts: TODO
