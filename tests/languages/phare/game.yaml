characters: 1-2
players: 2-3
tracks:
  sante: {name: Santé mentale, start: 3, max: 3}
  huile: {name: Huile, start: 2, max: 2, held_by: party}
out: {when: sante == 0}
endings:
  nuit: {name: Nuit noire, when: huile <= 0}
charts:
  houle: {name: Houle, of: vent, rows: {0: 0, 1+: 1}}
formulas:
  effort: {name: Effort, takes: [aide], is: "min(aide, 1)"}
rolls:
  sang-froid:
    name: Sang-froid
    text: Quand la peur vous prend.
    ask:
      aide: {name: Aide, is: 0-1}
    result: 2d6 + effort(aide)
    outcomes:
      echec: {name: Échec, when: 6 or less, fails: true, do: [sante -= 1, draw bruits]}
      doute:
        name: Doute
        when: 7-9
        choose:
          bruler: {name: Brûler, do: huile -= 1}
          trembler: {name: Trembler, if: sante > 1, do: gain transi}
      reussite: {name: Réussite, when: 10+, do: lose transi}
    odds: {aide: [0, 1]}
    examples:
      - {text: La porte claque., dice: [6, 5], outcome: reussite}
