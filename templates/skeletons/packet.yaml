# A book of other items, such as an anthology. Replace each TODO, then: dreadpress build ITEM_ID
title: ITEM_TITLE
# A few lines for its cover.
description: TODO
# Take the # from the next line for a players' book too, of whatever they may see.
# audience: players

# Ids, in order. `dreadpress list` shows them. The tables and rules that they use go at the back.
contents:
  - TODO

# For a book to sell, with title pages and a back cover, take the # from any of these.
# editors: [Your name]
# publisher: Your press
# back_cover: What a buyer reads first.
# include: {run_sheets: true}
# sections:
#   - {heading: Foreword, audience: players, text: Why you made this book.}
