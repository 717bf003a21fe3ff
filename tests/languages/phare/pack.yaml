title: Le Phare
description: Un petit jeu de veille, au bord de la mer.
version: 1.0.0
authors: [Dreadpress]
license: CC-BY-4.0
language: fr-CA
based_on: [{title: Les Gardiens, by: Personne}]
