terms:
  faewild: The country of the fairies, or *fae*. It touches ours on midsummer night, and keeps whoever is still there at sunrise.
  dark-die: A die of another colour. It stands for the Faewild’s power, and for its hold on you.
  bargain:
    name: Fae Bargain
    text: >-
      A price that any other player may offer you for your second light die. It is paid however the
      roll comes out. You may refuse or haggle, and anyone whom it touches may forbid it. For ideas,
      roll on <see bargains>.
