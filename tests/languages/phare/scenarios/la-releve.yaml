title: La Relève
game: phare
authors: [Dreadpress]
players: 2-3
warnings: [Sang, darkness]
pitch: Le phare s’est éteint il y a trois nuits. Vous êtes la relève.
sections:
  - heading: La vérité
    text: |
      Le gardien n’a jamais quitté l’île. Chaque <see veille> le rapproche de la lampe.

      > [!READ-ALOUD]
      > La barque repart déjà.

      > [!SECRET]
      > Il attend dans la citerne, avec <draw hantises>.
clocks:
  - {name: La marée, steps: [L’eau couvre la cale., L’eau entre dans la cuisine.]}
characters:
  - {name: Maëlle, description: Elle connaît la côte.}
npcs:
  - {name: Yann, description: Le gardien., secret: Il s’est noyé., stats: {Gaffe: d6}}
locations:
  - {name: La cale, start: true, description: Des marches vertes., exits: [{to: La lanterne}, {to: La citerne, hidden: true, needs: La clé}]}
  - {name: La lanterne, description: La mèche est encore tiède., cast: Yann}
  - {name: La citerne, description: L’eau y est salée.}
scenes:
  - {name: L’arrivée, start: true, location: La cale, description: Personne ne vous attend., leads_to: La montée}
  - {name: La montée, location: La lanterne, description: Cent douze marches.}
  - {name: L’aube, ending: true, description: La lampe brûle de nouveau.}
clues:
  - {name: La clé, description: Elle est couverte de sel., found_in: L’arrivée, reveals: Il est resté}
  - {name: Le registre, description: La dernière page est mouillée., found_in: La montée, roll: Un jet de <see sang-froid>, reveals: Il est resté}
  - {name: Les bottes, description: Elles sèchent près du poêle., found_in: La montée, reveals: Il est resté}
revelations:
  - {name: Il est resté, description: Le gardien est encore là., leads_to: L’aube}
handouts:
  - {title: La lettre, style: letter, audience: players, text: Ne descendez pas à <redact la citerne>.}
