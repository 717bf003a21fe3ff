# A random table. Replace each TODO, then try: dreadpress roll ITEM_ID
title: ITEM_TITLE
# Only the GM sees a table, unless you take the # from the next line.
# audience: players

# Every result of the dice needs a row. In a row, <d4> is rolled and <draw ID> rolls another table.
dice: d6
rows:
  1-3: TODO
  4-5: TODO
  6:
    text: TODO
    # For the GM alone, even if players see the table.
    # secret: TODO
    # warnings: [TODO]
