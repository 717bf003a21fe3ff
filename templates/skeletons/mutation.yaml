# A mutation table, which also prints as cards. Replace each TODO, then try: dreadpress roll ITEM_ID
title: ITEM_TITLE
# Only the GM sees a table, unless you take the # from the next line.
# audience: players

# The rows make the die: two of them are a d2, and six are a d6.
rows:
  - name: TODO 1
    # What has changed.
    text: TODO
    # What it lets the character do.
    gift: TODO
    # What it takes from them.
    cost: TODO
  - name: TODO 2
    text: TODO
    gift: TODO
    cost: TODO
