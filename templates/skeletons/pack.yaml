title: ITEM_TITLE
version: 0.1.0
authors: [TODO]
# What others may do with it, as in: CC-BY-4.0
license: TODO
