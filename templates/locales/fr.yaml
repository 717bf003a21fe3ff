# French, translated by a language model and not yet read by a native editor. en.yaml explains the keys.
# \_ is a no-break space, which goes before : ; ? ! % and inside « ».

locale: fr
percent: "{number}\_%"
mark: {colon: "\_: ", semicolon: "\_; "}

rules:
  who: {1: l’autre personnage, 2: le troisième personnage, 3: le quatrième personnage, 4: le cinquième personnage, 5: le sixième personnage, 6: le septième personnage, 7: le huitième personnage, all: chaque personnage, any: au moins un personnage}
  held: "{track} ({who})"
  is: {you: "vous êtes {state}", they: "{who} est {state}"}
  is_not: {you: "vous n’êtes pas {state}", they: "{who} n’est pas {state}"}
  compared: "{value} {such}"
  such: {"==": "vaut {value}", "!=": "ne vaut pas {value}", "<": "n’atteint pas {value}", ">": "dépasse {value}", "<=": "ne dépasse pas {value}", ">=": "vaut au moins {value}", in: "figure parmi {value}"}
  such_number: {"<=": "vaut {value} ou moins", ">=": "vaut {value} ou plus"}
  and: "{left} et {right}"
  or: "{left} ou {right}"
  unless: "{left}, sauf si {right}"
  not: "ceci est faux\_: {condition}"
  always: toujours
  never: jamais
  not_alone: un autre personnage est avec vous
  not_zero: "{value} ne vaut pas 0"
  applies: "{name} s’applique"
  does_not_apply: "{name} ne s’applique pas"
  determiners: Le La Les L’ Un Une Des Votre Vos Ton Ta Tes Son Sa Ses Leur Leurs Ce Tous Toutes
  flag: {yes: oui, no: non}
  name: {result: le résultat, characters: le nombre de personnages}
  each_entry: {all: "chaque valeur ({name})", any: "au moins une valeur ({name})"}
  each_die: {all: "chaque dé ({name})", any: "au moins un dé ({name})"}
  applies_if: s’applique si {condition}
  provided: "{value} si {condition}"
  either: "{then} si {condition}, sinon {otherwise}"
  chart: "{name} pour {value}"
  formula: "{name} pour {values}"
  remainder: le reste de la division {value} ÷ {divisor}
  multiple: {"==": "{value} est divisible par {divisor}", "!=": "{value} n’est pas divisible par {divisor}"}
  half: "{value} ÷ 2"
  term: {"+": "{left}, plus {right}", "-": "{left}, moins {right}"}
  rounded: {floor: "{value}, en arrondissant à l’inférieur", ceil: "{value}, en arrondissant au supérieur", round: "{value}, en arrondissant au plus proche", abs: "{value}, sans tenir compte du signe"}
  bounded: {min: "{value}, mais au plus {bound}", max: "{value}, mais au moins {bound}"}
  of_two: {min: "la plus basse valeur entre {value}", max: "la plus haute valeur entre {value}"}
  of_many: {min: "la plus basse valeur parmi {value}", max: "la plus haute valeur parmi {value}", sum: "le total ({value})", count: "le nombre ({value})"}
  of_characters: {min: "la plus basse valeur du groupe en {value}", max: "la plus haute valeur du groupe en {value}", sum: "le total du groupe en {value}", count: "le nombre de personnages ({value})"}
  of_pool: {min: "le dé le plus bas ({value})", max: "le dé le plus haut ({value})"}
  count_in: {entries: "le nombre d’éléments ({value}) dont la valeur {such}", dice: "le nombre de dés ({value}) dont la valeur {such}"}
  count_if: {entries: "le nombre d’éléments pour lesquels {condition}", characters: "le nombre de personnages pour lesquels {condition}"}
  die_letter: "d"
  singulars: >-
    tours=tour rounds=round secondes=seconde minutes=minute heures=heure jours=jour nuits=nuit semaines=semaine
    ans=an années=année scènes=scène séances=séance mètres=mètre kilomètres=kilomètre points=point doses=dose
  sized_die: un dé dont le nombre de faces vaut {sides}
  sized_dice: "{value} dés dont le nombre de faces vaut {sides}"
  die_each: "{value} (un {die} par point)"
  this_many: "ce nombre de {die}\_: {value}"
  exploding: "{die} explosif sur {faces}"
  keep: {highest: "gardez-en {count} en partant du plus haut", lowest: "gardez-en {count} en partant du plus bas"}
  drop: {highest: "écartez-en {count} en partant du plus haut", lowest: "écartez-en {count} en partant du plus bas"}
  band: {up_to: "{high}−", from: "{low}+", between: "{low}–{high}", signed: "{low} à {high}"}
  change: {"+=": "{track}\_: ajoutez {amount}", "-=": "{track}\_: retirez {amount}", "=": "{track} vaut désormais {amount}"}
  short_change: {"+=": "{track} +{amount}", "-=": "{track} −{amount}"}
  becomes: {you: "vous êtes {state}", they: "{who} est {state}"}
  is_no_longer: {you: "vous n’êtes plus {state}", they: "{who} n’est plus {state}"}
  lasting: "{change} pendant {time}"
  draw: tirez sur la table {table}
  draw_at: consultez la table {table} avec {value}
  follow_up: enchaînez avec {roll}
  branch: {if: "si {condition}, {then}", unless: "sauf si {condition}, {then}"}
  otherwise: {clause: "{first}\_; sinon, {second}", list: "{first} Sinon, {second}"}
  then: {clause: "{first}, puis {second}", list: "{first} Ensuite, {second}"}
  nothing_happens: rien ne se passe
  choose: {player: "choisissez une option\_:", gm: "le MJ choisit une option\_:"}
  only_if: seulement si {condition}
  named: "{name}\_: {value}"
  takes: {flag: oui ou non, list: une liste, dice: des dés ou un nombre}
  result: Résultat
  throw: lancez {dice}
  if: si {condition}
  last_outcome: sinon
  characters: Personnages
  setting: "{name} {value}"
  example:
    throw: "Jet de {dice}\_: {faces}"
    throw_for: "{name} ({dice})\_: {faces}"
    result: Résultat {result}
    result_is: "Résultat {result}\_: {outcome}"
    choice: "Choix\_: {option}"
  consequence:
    rises: "{track} augmente"
    falls: "{track} diminue"
    gained: "{track}\_: état subi"
    lost: "{track}\_: état levé"
    draw: Un tirage sur la table {table}
    choice: "Un choix\_: {options}"
  out_of_play: Hors jeu
  holder: {party: Les joueurs s’en partagent le compte, gm: Le MJ en tient le compte}
  extent: {start: "Commence à {value}", min: "jamais moins de {value}", no_min: peut descendre sous 0, max: "{value} au maximum"}
  playstyle:
    unfinished: Toujours en cours après {count}
    characters: {one: "{count} personnage", other: "{count} personnages, à tour de rôle"}
    start: "{characters}, avec {settings}"
    share: "{part} sur {count} jets"
    weight: poids {weight}
    every_roll: à chaque jet
    any_time: à tout moment
    option: "«\_{name}\_»"
    preferences: "Choix, par ordre de préférence\_: {options}."
    between: "Après chaque jet\_: {effects}"
    means: "«\_{name}\_» signifie\_: {condition}."
    horizon: {one: "La partie est suivie sur {number} jet.", other: "La partie est suivie sur {number} jets."}
  detail: {lasts: Durée, gift: Don, cost: Prix}
  again: {once: Relancez, twice: Relancez deux fois, often: "Relancez {count} fois", ignoring: "{roll}, en ignorant {results}"}
  ignored: {repeats: les doublons, rerolls: tout résultat qui demande de relancer}
  emptied: {name: Rien, text: Rien. Tous les résultats ont été retirés en raison de leur contenu.}
  drawing: {of: "{table} ({how})", times: "{count} fois", different: "{count} sans doublon", using: "avec {dice}", column: "colonne {name}"}
  same: "[{table}, même résultat]"
  row_of: "{table}, ligne {range}"
  left_out: "{name} (contenu retiré)"
  unrolled: "[tirez sur la table {table}]"
  redacted: {hidden: "[caviardé]", shown: "[caviardé\_: {text}]"}
  text: {secret: "[secret\_: {text}]", strike: "[barré\_: {text}]", superscript: "^{text}", picture: "[image\_: {text}]"}
  aid: {character-sheet: Fiche de personnage, track-mat: Plateau des jauges, reference: Aide-mémoire, name: Nom, notes: Notes}

part:
  clocks: Horloges
  maps: Plans
  stats: Caractéristiques
  characters: Personnages
  npcs: PNJ
  locations: Lieux
  scenes: Scènes
  clues: Indices
  revelations: Révélations
  handouts: Aides de jeu
  images: Illustrations
  tables: Tables
field:
  entrance: Point de départ
  steps: Étapes
  start: Scène d’ouverture
  ending: Un dénouement
  essential: Indispensable
  read_aloud: À lire à voix haute
  location: Où
  cast: Qui
  needs: Nécessite
  roll: Demande un jet
  chance: Probabilité
  leads_to: Mène à
  found_in: Emplacement
  reveals: Révèle
  style: Présentation
  styles:
    {letter: Lettre, note: Billet, diary: Journal intime, report: Rapport, transcript: Transcription, telegram: Télégramme,
     clipping: Coupure de presse, leaflet: Tract, notice: Avis, ticket: Ticket, receipt: Reçu, messages: Messages}
  true: Oui
  false: Non

warning:
  abandonment: abandon
  abuse: maltraitance, violences conjugales, violence conjugale, violences psychologiques
  addiction: addiction, dépendance
  alcohol: alcool, alcoolisme
  animal harm: violence envers les animaux, mort d’un animal, maltraitance animale
  betrayal: trahison
  blindness: cécité
  blood: sang, saignement
  body horror: horreur corporelle
  bullying: harcèlement
  buried alive: enterrement vivant, enterré vivant
  cannibalism: cannibalisme
  captivity: captivité, séquestration, enlèvement
  claustrophobia: claustrophobie, espaces clos
  cold: froid, hypothermie
  compulsion: compulsions
  corpses: cadavres, cadavre
  cults: sectes, secte, cultes
  darkness: obscurité, ténèbres
  death: mort, décès
  death of a parent: mort d’un parent
  death of a partner: mort d’un conjoint
  death of a sibling: mort d’un frère ou d’une sœur
  deafness: surdité
  dementia: démence
  discrimination: discrimination
  dolls: poupées, marionnettes
  drowning: noyade
  deep water: eaux profondes, thalassophobie
  drugs: drogues, drogue
  eating disorders: troubles alimentaires
  estrangement: rupture familiale
  eye injury: blessures aux yeux, yeux
  fire: feu, incendie, brûlures
  gambling: jeux d’argent
  gaslighting: manipulation mentale
  gore: gore, mutilations
  grief: deuil
  guns: armes à feu
  hallucinations: hallucinations
  harm to children: violence envers les enfants, mort d’un enfant
  heights: vertige, hauteurs, chute
  home invasion: intrusion au domicile
  illness: maladie
  injury: blessures, blessure
  insects: insectes, asticots
  institutions: internement, asile
  isolation: isolement, solitude
  loss of control: perte de contrôle, contrôle mental
  loss of identity: perte d’identité
  medical procedures: actes médicaux, chirurgie, hôpitaux
  memory loss: perte de mémoire, amnésie
  mental illness: troubles mentaux, maladie mentale, folie
  murder: meurtre, assassinat
  needles: aiguilles, piqûres
  obsession: obsession
  panic: panique, angoisse
  paralysis: paralysie
  paranoia: paranoïa
  parasites: parasites
  poison: poison, empoisonnement
  police: police, violences policières
  possession: possession
  poverty: pauvreté, dettes, expulsion
  pregnancy: grossesse, accouchement
  pregnancy loss: fausse couche, deuil périnatal
  racism: racisme
  rats: rats, rongeurs
  religion: religion
  road accidents: accidents de la route, accident de voiture
  rot: pourriture, décomposition, moisissure
  self-harm: automutilation
  sexual violence: violences sexuelles, violence sexuelle, viol
  snakes: serpents
  spiders: araignées, arachnophobie
  stalking: traque
  starvation: faim
  suffocation: asphyxie, étouffement
  suicide: suicide, idées suicidaires
  teeth: dents
  torture: torture
  violence: violence
  vomiting: vomissements, nausée
  war: guerre

page:
  edition: {gm: "Édition du MJ, avec les secrets", player: Édition des joueurs}
  chapter:
    contents: Sommaire
    scenarios: Scénarios
    horrors: Horreurs
    tables: Tables
    rules: Règles
    glossary: Glossaire
    pacing: Rythme
    safety: Sécurité émotionnelle
    index: Index
    credits: Crédits
  kind:
    {pack: recueil, game: jeu, scenario: scénario, horror: horreur, table: table, madness: folie,
     mutation: mutation, roll: jet, guide: guide, playstyle: style de jeu, term: terme,
     condition: état}
  kinds:
    {scenario: Scénarios, horror: Horreurs, table: Tables, madness: Folie, mutation: Mutations,
     roll: Jets, guide: Guides, playstyle: Styles de jeu, term: Termes, condition: États}
  articles: le la les l’ un une
  label: "{label}\_:"

  rulebook: Règles et tables
  table_book: Tables et références
  scenario_for: Un scénario pour {game}
  horror_for: Une horreur pour {game}
  dossier: "{game} · Dossier"
  warnings: Avertissements de contenu
  inherited: Peuvent aussi apparaître
  no_warnings: aucun
  no_warnings_of_its_own: aucun en propre
  by: Par {authors}
  is_by: "{work}\_: texte par {by}."
  art_by: Illustré par {artists}
  art_is_by: "{work}\_: illustrations par {by}."
  edited_by: Dirigé par {editors}
  copyright: "© {holders}."
  terms: "Version {version}. Licence\_: {terms}."
  see_credits: Les œuvres dont cet ouvrage s’inspire et leurs licences figurent à la rubrique {credits}.
  published_by: Publié par {publisher}
  isbn: ISBN {isbn}
  edition_notice:
    gm: Ce livre est réservé au MJ. Si vous comptez jouer, n’allez pas plus loin.
    player: "Cette édition est celle des joueurs\_: elle ne dévoile rien."
  warnings_inside: Les avertissements de contenu figurent au verso de la page de titre.
  sheet_of: "{sheet}\_: {scenario}"
  draft: Brouillon
  exits: Sorties
  clean_copy: Ce plan figure dans l’édition des joueurs, sans repères ni légende.
  exit: {hidden: passage caché, one_way: sens unique, needs: "nécessite {names}"}
  way: {with: "avec {names}", roll: demande un jet, ending: un dénouement}
  quoted: "«\_{name}\_»"
  stat: "{name}\_{value}"
  stat_in_words: "{name}\_: {value}"
  figure_of: "{name} ({part})"
  also_in: Voir aussi
  found_in: "emplacement\_: {places}"
  passes: "({chance})"
  goals:
    heading: Les chances d’y parvenir
    goal: Révélation ou dénouement
    ending: "Dénouement\_: {name}"
    least: Au moins
    most: Au plus
    assumes: Pour des joueurs qui tentent tout une fois, chaque jet se faisant dans les conditions habituelles. Chaque dénouement est compté à part, comme s’ils ne visaient que celui-là.
    all_sure: Aucun jet raté ne peut bloquer les joueurs. S’ils tentent tout une fois, la probabilité de chaque révélation et de chaque dénouement est de {chance}.
    unknown: Les deux valeurs diffèrent quand tout dépend d’un jet dont la probabilité n’est pas donnée.
    too_tangled: Ces jets dépendent trop les uns des autres pour que leurs probabilités soient données.
  pin: "{place}\_: à {across}\_% de la gauche et {down}\_% du haut"
  legend: Sur le plan
  no_map: Aucun plan n’est tracé au-delà de {places} lieux ou de {exits} sorties. Chaque lieu indique ses propres sorties.
  credit: "{title} {version}, par {by}. Licence\_: {terms}."
  brief_credit: "{title} {version}, par {by}, {terms}."
  version: "Version {version}, par {by}. Licence\_: {terms}."
  based_on: D’après {work}.
  work_by: "{work}, par {by}"

  secret: Secret
  redacted: caviardé
  panel: {sidebar: Encadré, read-aloud: À lire à voix haute, example: Exemple, epigraph: Épigraphe}
  handout: Aide de jeu {number}
  untitled_handout: Une aide de jeu
  hand_over: Exemplaire des joueurs
  private_sheet:
    heading: Fiches confidentielles
    take_one: Chacune est destinée à un seul joueur. Répartissez-les, et ne lisez que la vôtre.
    file: "{name}, dans le fichier {path}"
    who_has_what: Chaque joueur reçoit l’une de ces fiches, tirée de l’édition des joueurs, et n’en lit aucune autre.
    holds: Contient
    tells: Contient, secrets compris
    of: "{scenario} · fiche confidentielle"
    yours_alone: Cette fiche est destinée à un seul joueur. Si ce n’est pas la vôtre, arrêtez-vous ici.
  to_print: À imprimer
  run_sheet: Fiche du MJ
  open_with: Pour commencer
  order_of_play: Déroulement
  then_scenes: puis {scenes}
  character: Personnage
  notes: Notes
  clue_map: Carte des indices
  clue_map_key:
    arrows: Les flèches mènent d’une scène à l’autre.
    broken: Une flèche en pointillé est une piste ouverte par un indice.
    letters: Les lettres près d’un indice désignent ce qu’il révèle.
    hollow: Un point creux est un indice qu’un jet raté peut faire manquer.
  with: Avec
  safety:
    before: Avant de jouer
    before_text: Lisez les avertissements de contenu à voix haute, puis demandez ce qui doit aussi rester hors de l’histoire ou hors champ. Notez-le ci-dessous. Personne n’a à se justifier.
    during: Pendant la partie
    during_text: Chacun peut toucher la carte pour annuler ce qui vient de se passer, demander une pause ou quitter la table. Après la partie, prenez quelques minutes pour voir comment va tout le monde.
    lines: "Lignes\_: jamais dans l’histoire"
    veils: "Voiles\_: seulement hors champ"
    x_card: Touchez cette carte pour annuler

  roll: Jet
  roll_dice: Lancez {dice}
  result: Résultat
  odds: Chances
  row: Ligne {range}
  overlap: Prenez toutes les lignes qui correspondent au jet.
  roll_each: Faites un jet par colonne.
  deck: Cochez chaque ligne tirée, et relancez si elle est déjà cochée. Quand toutes le sont, repartez de zéro.
  odds_are_for: Probabilités données pour {tracks}.
  cards_of: "{table}\_: cartes"

  tracks: Jauges
  tracks_own: Chaque personnage a les siennes.
  tracks_mostly_own: Chaque personnage a les siennes, sauf mention contraire.
  endings: Fin de la partie
  ends_if: si {when}.
  chart: "{key} en haut, {value} en bas."
  formulas: Formules
  formula_of: "{name}, pour {takes}\_:"
  ruling: Arbitrage
  only_if: Seulement si
  input_needs: Seulement si {when}.
  settings: À régler avec --set
  first: D’abord
  then: Ensuite
  roll_as_for: Même jet que pour {roll}.
  range: Quand
  when: "{condition}."
  also_when: aussi {condition}.
  example: Exemple
  outcome: Issue
  chance: Probabilité
  odds_note: La probabilité de chaque issue.
  odds_note_with: La probabilité de chaque issue, avec {settings}.
  odds_assume: Avec {settings}.
  average_rolls: Jets en moyenne
  assumes: Hypothèses

  art:
    ornament: Un ornement
    cross: Un grand X
    barcode: Le code-barres de l’ISBN {isbn}
    endings: La probabilité de chaque dénouement selon le nombre de jets
    averages: La moyenne de chaque jauge selon le nombre de jets
    rolls: jets
    clue_map: Une carte des scènes, de leurs indices et de ce qu’ils révèlent
    note: {start: début, ending: dénouement, roll: demande un jet}
    titled: "{mark}. {name}"
    elsewhere: Ailleurs
    continued: suite
    clue: "indice\_: {name}"
    reveals: révèle {names}
    clues_in: indices en {names}
    opens: ouvre {names}
    opened_by: accès par {names}
    after: après {names}
    from: depuis {names}
    to: vers {names}
    on_sheet: "{mark}\_(carte\_{sheet})"
    needs: nécessite {names}
    place: Lieu {place}
    place_map: Un plan des lieux et des passages qui les relient
    sheet: Carte {number} sur {total}
    also_on: voir aussi carte {sheets}
    also_on_briefly: "+{sheet}"
    mark: {start: départ, hidden: caché, one_way: sens unique, needs: sous condition}
  css: {shared: aussi pour les joueurs, page-before: "\_(p.\_", page-after: ")", rolled: "Résultat\_: "}

  reference: Ouvrage de référence
  open_reference: Ouvrir l’ouvrage de référence
  excerpt: Seulement ce qu’utilisent les autres recueils de ce site.
  on_this_page: Sur cette page
  used_by: Utilisé par
  players: {one: "{range} joueur", other: "{range} joueurs"}
  pdf: "{name} (PDF)"
  the_book: Le livre
  the_packet: Le livret
  the_dossier: Le dossier
  cards: Cartes
  rules_and_rolls: Règles et jets
  frame:
    skip: Aller au texte
    where: Fil d’Ariane
    home: Accueil
    gm: Édition du MJ
    spoilers: ", avec les secrets"
    search: Rechercher
    search_label: Rechercher dans l’ouvrage
    more: Afficher plus
    tray: À la table
    dark: Sombre
  form:
    by_hand: Saisir les dés
    game: Jeu
    players: Joueurs
    any: Peu importe
    without: Sans ces avertissements de contenu

  picture: "Image\_: {name}"
  from: "Source\_: {pack}."
  roll_button: "Lancer\_: {button}"
  real_dice: "Avec de vrais dés\_:"
  roll_on: "(tirez sur la table {table})"
  gm_notes: Notes du MJ
  module: {gm: "{title} (MJ)", player: "{title} (joueurs)", tables: "{title}\_: tables", journals: "{title}\_: journaux"}

script:
  both: "{first} et {second}"
  no_results: rien
  supplied: "{dice} (lancé pour vous)"
  landed: {ignored: "{name}\_: {value}, résultat ignoré", again: "{name}\_: {value}, relancez"}
  headed: "{name}. {text}"
  outcome: "{name} ({result})"
  labelled: "{label} ({dice})"
  the_end: "Fin\_: {name}"
  changed: "{track} {before} → {after}"
  stays: "{track} reste à {value}"
  gained: "{track}\_: état subi"
  lost: "{track}\_: état levé"
  lasting: "{change}, pendant {time}"
  choose: {player: "Choisissez une option\_:", gm: "Le MJ choisit une option\_:"}
  secret: "Secret\_: {text}"
  button: {roll: lancer, dice: "Lancer {dice}", table: "Tirer sur la table {table}"}
  found: "Résultats\_: {count}"
  searching: "Résultats pour l’instant\_: {count}…"
  found_in_part: "Résultats\_: {count}, mais une partie de l’index n’a pas pu être chargée"
  definition: {in_full: Voir sa page, close: Fermer}
  filtered: "{count} sur {total}"
  filtered_without: "{count} sur {total}, sans {warnings}"
  turn: {by: "{who}\_: {title}", against: "{who} contre {foe}\_: {title}"}
  cost:
    draw: Tirez sur la table {title}
    roll: "Ensuite\_: {title}"
    unknown: Davantage, selon les dés
    priced: "{name} ({cost})"
    change: {"+=": "{track} augmente (lancez {dice})", "-=": "{track} diminue (lancez {dice})", "=": "{track} change (lancez {dice})"}
    choice: {player: "Puis choisissez {options}", gm: "Le MJ choisit {options}"}
  ask:
    dice: "Lancez {dice}\_:"
    dice_for: "Lancez {dice} pour {label}\_:"
    faces: Ou saisissez les faces
    value: "Combien a donné «\_{name}\_»\_?"
    number: Saisissez un nombre
    enter: Valider
    roll_rest: Lancer le reste pour moi
    cancel: Annuler
  screen:
    tab: {roll: Jet, cast: Jauges, story: Récit, log: Journal}
    tracks: État de la partie
    waits: un jet est en attente
    undo: Défaire
    undone: Action annulée.
    close: Fermer
    not_kept: Ce navigateur ne conserve pas la partie. Enregistrez-la dans un fichier, depuis le Journal, avant de quitter la page.
    unread: La partie conservée par ce navigateur est illisible.
    missing: Le fichier {path} manque sur ce site.
  roll:
    who: Qui lance
    second: Avec
    against: Contre
    nobody: Personne
    rule: La règle
    in_full: La lire en entier
    band: {one: "{name} ({min})", up_to: "{name} ({max} ou moins)", from: "{name} ({min} ou plus)", between: "{name} ({min} à {max})"}
    only_if: Seulement si {when}.
    back: Tous les jets
    roll: Lancer
    apply: Appliquer
    by_hand: Saisir les dés
    pick: Choisir l’issue
    again: Relancer
    more: Autres jets
    tables: Tables
    any_dice: Des dés, par exemple 2d6+1
  cast:
    character: Personnage {count}
    numbered: "{name} {count}"
    shared: La table
    foes: Adversaires
    unlisted: Tout autre adversaire
    lower: Diminuer {track}
    raise: Augmenter {track}
    conditions: États
    conditions_held: "États\_: {names}"
    give: Donner à {name}
    remove: Retirer
    edit: Modifier
    name: Nom
    counter: Un nouveau compteur, par exemple Santé
    count_it: Ajouter
    leave: Ne joue pas cette partie
    join: Faire entrer {name}
    add: Ajouter un personnage
    another: En ajouter un
    face: Adversaire actuel
    joins: "{name} entre en jeu."
    leaves: "{name} ne joue pas."
  plot:
    list: {scene: Scènes jouées, clue: Indices trouvés, revelation: Révélations}
    counted: "{name}\_: {count} sur {total}"
    clock: "{name}\_: {count} sur {most}. {step}"
    ticked: {scene: "Scène jouée\_: {name}", place: "Lieu visité\_: {name}", clue: "Indice trouvé\_: {name}", revelation: "Révélation\_: {name}"}
    played: Jouée
    known: Révélée
    legend: Une scène claire leur est désormais accessible. Une case plus sombre a été jouée ou révélée, et un indice barré a été trouvé.
    cleared: "Case décochée\_: {name}"
    revealed: "Révélation\_: {name}"
    opened: "Désormais accessible\_: {name}"
    quoted: "«\_{name}\_»"
    needs: Il manque encore {names}.
    one_of: {one: "{names}", other: "un élément parmi {names}"}
    reveals: Révèle {names}.
    ending: Un dénouement.
    open: Désormais accessible.
    read: Lire
    read_about: "Lire\_: {name}"
  copy: {list: À montrer aux joueurs, show: Montrer, save: Enregistrer, show_players: Montrer aux joueurs, save_to_send: Enregistrer pour l’envoyer}
  log:
    save: Enregistrer dans un fichier
    open: Ouvrir un fichier
    opened: "La partie enregistrée est ouverte. «\_Défaire\_» rétablit la précédente."
    restart: Nouvelle partie
    sure: "Ranger cette partie et en commencer une nouvelle\_?"
    restarted: "C’est une nouvelle partie. «\_Défaire\_» rétablit la précédente."
    put_away: Jouer sans ce scénario
    empty: Il ne s’est encore rien passé.
  refused:
    not_allowed: "{name}\_: seulement si {when}."
    out: "{who} est hors jeu\_: {name}."
    over: "La partie est terminée\_: {name}. Pour continuer, défaites la dernière action ou modifiez une jauge."
    away: "{name} n’est pas en jeu."
    waiting: "Terminez d’abord «\_{title}\_», ou annulez ce jet."
    nothing_asked: Aucun jet n’attend de réponse.
    not_offered: "«\_{name}\_» ne fait pas partie des options."
    not_that_outcome: "Un résultat de {result} ne donne pas «\_{name}\_»."
    no_face: "{dice} ne peut pas donner {face}. Chaque dé va de {min} à {max}."
    faces_left: {one: Il y a une face de trop., other: "Il y a {count} faces de trop."}
    too_many_dice: Cela fait trop de dés.
    seats: Ce jeu se joue avec {min} à {max} personnages.
    too_few: {one: Quelqu’un doit rester en jeu., other: "Au moins {count} personnages doivent rester en jeu."}
    past_limits: "{name} ne peut pas valoir {value}."
    unknown: "«\_{name}\_» ne désigne rien de précis ici."
    not_a_pack: Ce n’est pas un paquet de données Dreadpress au format 1.
    file:
      damaged: Ce fichier est endommagé, ou n’est pas une partie enregistrée. Rien n’a changé.
      foreign: "Cette partie ne correspond pas à «\_{title}\_». Rien n’a changé."
      edition: Cette partie a été enregistrée depuis l’autre édition. Rien n’a changé.
      newer: Cette partie vient d’une version plus récente de Dreadpress. Rien n’a changé.
      too_large: Une partie enregistrée fait au plus {most} Mo. Rien n’a changé.
    out_of_range: "«\_{name}\_» va de {min} à {max}."
    not_a_number: "«\_{value}\_» n’est pas un nombre."
    no_value: Il n’y a pas de valeur pour {name} ici.
    no_character: Il faut un autre personnage.
    not_dice: "«\_{name}\_» attend des dés ou un nombre, par exemple 2d6+1."
    no_entry: Le tableau n’a pas d’entrée pour {value}.
    by_zero: C’est une division par zéro.
    uneven_lists: Les listes doivent être de même longueur.
    a_list: C’est une liste, alors qu’il faut une seule valeur.
    too_many_draws: Ce résultat demande trop de tirages.
    all_ignored: Tous les résultats sont ignorés.
