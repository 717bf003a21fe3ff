# German, translated by a language model and not yet read by a native editor. en.yaml explains the keys.
# A clause that can follow "wenn" has its verb last.

locale: de
percent: "{number}\_%"
mark: {colon: ": ", semicolon: "; "}

rules:
  who: {1: der andere Charakter, 2: der dritte Charakter, 3: der vierte Charakter, 4: der fünfte Charakter, 5: der sechste Charakter, 6: der siebte Charakter, 7: der achte Charakter, all: jeder Charakter, any: mindestens ein Charakter}
  held: "{track} ({who})"
  is: {you: "du {state} bist", they: "{who} {state} ist"}
  is_not: {you: "du nicht {state} bist", they: "{who} nicht {state} ist"}
  compared: "{value} {such}"
  such: {"==": "{value} beträgt", "!=": "nicht {value} beträgt", "<": "kleiner als {value} ist", ">": "größer als {value} ist", "<=": "höchstens {value} beträgt", ">=": "mindestens {value} beträgt", in: "in {value} vorkommt"}
  such_number: {"<=": "{value} oder weniger beträgt", ">=": "{value} oder mehr beträgt"}
  and: "{left} und {right}"
  or: "{left} oder {right}"
  unless: "{left}, außer wenn {right}"
  not: nicht gilt, dass {condition}
  always: immer
  never: nie
  not_alone: du nicht allein bist
  not_zero: "{value} nicht 0 beträgt"
  applies: "{name} gilt"
  does_not_apply: "{name} nicht gilt"
  determiners: Der Die Das Ein Eine Dein Deine Sein Seine Ihr Ihre Euer Eure Was Alle Du Er Es Jemand Niemand
  flag: {yes: ja, no: nein}
  name: {result: das Ergebnis, characters: die Zahl der Charaktere}
  each_entry: {all: "jeder Eintrag ({name})", any: "mindestens ein Eintrag ({name})"}
  each_die: {all: "jeder Würfel ({name})", any: "mindestens ein Würfel ({name})"}
  applies_if: gilt, wenn {condition}
  provided: "{value}, wenn {condition}"
  either: "{then}, wenn {condition}, sonst {otherwise}"
  chart: "{name} für {value}"
  formula: "{name} für {values}"
  remainder: der Rest der Division {value} ÷ {divisor}
  multiple: {"==": "{value} durch {divisor} teilbar ist", "!=": "{value} nicht durch {divisor} teilbar ist"}
  half: "{value} ÷ 2"
  term: {"+": "{left}, plus {right}", "-": "{left}, minus {right}"}
  rounded: {floor: "{value}, abgerundet", ceil: "{value}, aufgerundet", round: "{value}, gerundet", abs: "{value}, ohne Vorzeichen"}
  bounded: {min: "{value}, aber höchstens {bound}", max: "{value}, aber mindestens {bound}"}
  of_two: {min: "das Minimum ({value})", max: "das Maximum ({value})"}
  of_many: {min: "das Minimum ({value})", max: "das Maximum ({value})", sum: "die Summe ({value})", count: "die Anzahl ({value})"}
  of_characters: {min: "das Minimum der Gruppe in {value}", max: "das Maximum der Gruppe in {value}", sum: "die Summe der Gruppe in {value}", count: "die Zahl der Charaktere ({value})"}
  of_pool: {min: "der niedrigste Würfel ({value})", max: "der höchste Würfel ({value})"}
  count_in: {entries: "die Zahl der Einträge ({value}), deren Wert {such}", dice: "die Zahl der Würfel ({value}), deren Augenzahl {such}"}
  count_if: {entries: "die Zahl der Einträge, bei denen {condition}", characters: "die Zahl der Charaktere, bei denen {condition}"}
  die_letter: "W"
  singulars: >-
    Runden=Runde Sekunden=Sekunde Minuten=Minute Stunden=Stunde Tage=Tag Tagen=Tag Nächte=Nacht Wochen=Woche
    Monate=Monat Jahre=Jahr Szenen=Szene Sitzungen=Sitzung Schritte=Schritt Meilen=Meile Punkte=Punkt
  sized_die: "1 Würfel (Seitenzahl: {sides})"
  sized_dice: "{value} Würfel (Seitenzahl: {sides})"
  die_each: "{value} (je 1{die})"
  this_many: "so viele {die}: {value}"
  exploding: "{die}, explodiert bei {faces}"
  keep: {highest: "von den höchsten {count} behalten", lowest: "von den niedrigsten {count} behalten"}
  drop: {highest: "von den höchsten {count} streichen", lowest: "von den niedrigsten {count} streichen"}
  band: {up_to: "bis {high}", from: "{low}+", between: "{low}–{high}", signed: "{low} bis {high}"}
  change: {"+=": "{track} steigt um {amount}", "-=": "{track} sinkt um {amount}", "=": "{track} beträgt nun {amount}"}
  short_change: {"+=": "{track} +{amount}", "-=": "{track} −{amount}"}
  becomes: {you: "du bist {state}", they: "{who} ist {state}"}
  is_no_longer: {you: "du bist nicht mehr {state}", they: "{who} ist nicht mehr {state}"}
  lasting: "{change} (Dauer: {time})"
  draw: würfle auf die Tabelle {table}
  draw_at: "lies die Tabelle {table} ab (Wert: {value})"
  follow_up: weiter mit {roll}
  branch: {if: "wenn {condition}: {then}", unless: "außer wenn {condition}: {then}"}
  otherwise: {clause: "{first}; sonst: {second}", list: "{first} Sonst: {second}"}
  then: {clause: "{first}, und {second}", list: "{first} Danach: {second}"}
  nothing_happens: nichts geschieht
  choose: {player: "wähle eins:", gm: "die SL wählt eins:"}
  only_if: nur wenn {condition}
  named: "{name}: {value}"
  takes: {flag: ja oder nein, list: eine Liste, dice: Würfel oder eine Zahl}
  result: Ergebnis
  throw: wirf {dice}
  if: wenn {condition}
  last_outcome: sonst
  characters: Charaktere
  setting: "{name} {value}"
  example:
    throw: "Wurf mit {dice}: {faces}"
    throw_for: "{name} ({dice}): {faces}"
    result: Ergebnis {result}
    result_is: "Ergebnis {result}: {outcome}"
    choice: "Wahl: {option}"
  consequence:
    rises: "{track} steigt"
    falls: "{track} sinkt"
    gained: "{track} tritt ein"
    lost: "{track} endet"
    draw: Ein Wurf auf die Tabelle {table}
    choice: "Eine Wahl: {options}"
  out_of_play: Ausgeschieden
  holder: {party: Gilt für die ganze Gruppe, gm: Wird von der SL geführt}
  extent: {start: "Beginnt bei {value}", min: "nie unter {value}", no_min: kann unter 0 fallen, max: "höchstens {value}"}
  playstyle:
    unfinished: Nach {count} noch offen
    characters: {one: "{count} Charakter", other: "{count} Charaktere, reihum"}
    start: "{characters}, mit {settings}"
    share: "{part} von {count} Würfen"
    weight: Gewichtung {weight}
    every_roll: bei jedem Wurf
    any_time: jederzeit
    option: "„{name}“"
    preferences: "Bevorzugte Wahl, der Reihe nach: {options}."
    between: "Nach jedem Wurf: {effects}"
    means: "„{name}“ heißt, dass {condition}."
    horizon: {one: "Das Spiel wird über {number} Wurf verfolgt.", other: "Das Spiel wird über {number} Würfe verfolgt."}
  detail: {lasts: Dauer, gift: Gabe, cost: Preis}
  again: {once: Würfle erneut, twice: Würfle noch zweimal, often: "Würfle noch {count}-mal", ignoring: "{roll} und ignoriere {results}"}
  ignored: {repeats: Wiederholungen, rerolls: "jedes Ergebnis, das erneut würfeln lässt"}
  emptied: {name: Nichts, text: Nichts. Alle Ergebnisse wurden wegen ihres Inhalts weggelassen.}
  drawing: {of: "{table} ({how})", times: "{count}-mal", different: "{count} verschiedene", using: "mit {dice}", column: "Spalte {name}"}
  same: "[{table}, wie zuvor]"
  row_of: "{table}, Zeile {range}"
  left_out: "{name} (weggelassen)"
  unrolled: "[würfle auf {table}]"
  redacted: {hidden: "[geschwärzt]", shown: "[geschwärzt: {text}]"}
  text: {secret: "[Geheimnis: {text}]", strike: "[durchgestrichen: {text}]", superscript: "^{text}", picture: "[Bild: {text}]"}
  aid: {character-sheet: Charakterbogen, track-mat: Leistenplan, reference: Regelübersicht, name: Name, notes: Notizen}

part:
  clocks: Uhren
  maps: Karten
  stats: Spielwerte
  characters: Charaktere
  npcs: NSC
  locations: Schauplätze
  scenes: Szenen
  clues: Hinweise
  revelations: Enthüllungen
  handouts: Handouts
  images: Bilder
  tables: Tabellen
field:
  entrance: Ausgangspunkt
  steps: Schritte
  start: Eröffnungsszene
  ending: Ein Ende
  essential: Unverzichtbar
  read_aloud: Zum Vorlesen
  location: Wo
  cast: Wer
  needs: Erfordert
  roll: Erfordert eine Probe
  chance: Chance
  leads_to: Führt zu
  found_in: Fundort
  reveals: Enthüllt
  style: Stil
  styles:
    {letter: Brief, note: Notiz, diary: Tagebuch, report: Bericht, transcript: Mitschrift, telegram: Telegramm,
     clipping: Zeitungsausschnitt, leaflet: Flugblatt, notice: Aushang, ticket: Fahrkarte, receipt: Quittung, messages: Nachrichten}
  true: Ja
  false: Nein

warning:
  abandonment: Verlassenwerden
  abuse: Misshandlung, Missbrauch, häusliche Gewalt
  addiction: Sucht, Abhängigkeit
  alcohol: Alkohol, Alkoholismus
  animal harm: Gewalt gegen Tiere, Tierleid, Tierquälerei, Tod von Tieren
  betrayal: Verrat
  blindness: Blindheit, Erblindung
  blood: Blut, Blutungen
  body horror: Körperhorror
  bullying: Mobbing
  buried alive: lebendig begraben
  cannibalism: Kannibalismus
  captivity: Gefangenschaft, Entführung
  claustrophobia: Klaustrophobie, enge Räume
  cold: Kälte, Erfrieren, Unterkühlung
  compulsion: Zwänge, Zwangshandlungen
  corpses: Leichen, Leiche
  cults: Kulte, Sekten
  darkness: Dunkelheit
  death: Tod, Sterben
  death of a parent: Tod eines Elternteils
  death of a partner: Tod eines Partners
  death of a sibling: Tod von Geschwistern
  deafness: Gehörlosigkeit, Hörverlust
  dementia: Demenz
  discrimination: Diskriminierung
  dolls: Puppen
  drowning: Ertrinken
  deep water: tiefes Wasser
  drugs: Drogen, Überdosis
  eating disorders: Essstörungen
  estrangement: Entfremdung, Scheidung
  eye injury: Augenverletzungen, Augen
  fire: Feuer, Verbrennungen, Brandstiftung
  gambling: Glücksspiel
  gaslighting: Gaslighting
  gore: drastische Verletzungen, Verstümmelung
  grief: Trauer
  guns: Schusswaffen
  hallucinations: Halluzinationen
  harm to children: Gewalt gegen Kinder, Kindstod, Kindesmisshandlung
  heights: Höhen, Höhenangst, Stürze
  home invasion: Einbruch, Eindringlinge
  illness: Krankheit, Krebs
  injury: Verletzungen, Wunden
  insects: Insekten, Maden
  institutions: Anstalten, Psychiatrie
  isolation: Isolation, Einsamkeit
  loss of control: Kontrollverlust, Gedankenkontrolle
  loss of identity: Identitätsverlust, Doppelgänger
  medical procedures: medizinische Eingriffe, Operationen, Krankenhäuser
  memory loss: Gedächtnisverlust
  mental illness: psychische Erkrankungen, Wahnsinn
  murder: Mord
  needles: Nadeln, Spritzen
  obsession: Obsession
  panic: Panik, Panikattacken
  paralysis: Lähmung, Schlafparalyse
  paranoia: Paranoia, Verfolgungswahn
  parasites: Parasiten
  poison: Gift, Vergiftung
  police: Polizei, Polizeigewalt
  possession: Besessenheit
  poverty: Armut, Schulden, Obdachlosigkeit
  pregnancy: Schwangerschaft, Geburt
  pregnancy loss: Fehlgeburt, Totgeburt
  racism: Rassismus
  rats: Ratten
  religion: Religion
  road accidents: Verkehrsunfälle, Autounfall
  rot: Verwesung, Fäulnis, Schimmel
  self-harm: Selbstverletzung
  sexual violence: sexualisierte Gewalt, sexuelle Gewalt, Vergewaltigung
  snakes: Schlangen
  spiders: Spinnen
  stalking: Stalking, Verfolgung
  starvation: Hunger, Verhungern
  suffocation: Ersticken, Würgen
  suicide: Suizid, Selbstmord, Suizidgedanken
  teeth: Zähne
  torture: Folter
  violence: Gewalt
  vomiting: Erbrechen, Übelkeit
  war: Krieg

page:
  edition: {gm: "SL-Ausgabe, mit Spoilern", player: Spielerausgabe}
  chapter:
    contents: Inhalt
    scenarios: Szenarien
    horrors: Schrecken
    tables: Tabellen
    rules: Regeln
    glossary: Glossar
    pacing: Spieltempo
    safety: Sicherheit am Spieltisch
    index: Register
    credits: Impressum
  kind:
    {pack: Paket, game: Spiel, scenario: Szenario, horror: Schrecken, table: Tabelle, madness: Wahnsinn,
     mutation: Mutation, roll: Probe, guide: Leitfaden, playstyle: Spielstil, term: Begriff,
     condition: Zustand}
  kinds:
    {scenario: Szenarien, horror: Schrecken, table: Tabellen, madness: Wahnsinn, mutation: Mutationen,
     roll: Proben, guide: Leitfäden, playstyle: Spielstile, term: Begriffe, condition: Zustände}
  articles: der die das ein eine
  label: "{label}:"

  rulebook: Regeln und Tabellen
  table_book: Tabellen und Nachschlagewerk
  scenario_for: Ein Szenario für {game}
  horror_for: Ein Schrecken für {game}
  dossier: "{game} · Dossier"
  warnings: Inhaltswarnungen
  inherited: Kann auch vorkommen
  no_warnings: keine
  no_warnings_of_its_own: keine eigenen
  by: Von {authors}
  is_by: "{work} stammt von {by}."
  art_by: Illustriert von {artists}
  art_is_by: Die Illustrationen in {work} stammen von {by}.
  edited_by: Herausgegeben von {editors}
  copyright: "© {holders}."
  terms: "Version {version}. Lizenz: {terms}."
  see_credits: Die verwendeten Werke und ihre Lizenzen stehen unter {credits}.
  published_by: Erschienen bei {publisher}
  isbn: ISBN {isbn}
  edition_notice:
    gm: Dieses Buch ist für die Spielleitung. Wenn du mitspielen willst, lies nicht weiter.
    player: Dies ist die Spielerausgabe. Sie verrät nichts.
  warnings_inside: Die Inhaltswarnungen stehen auf der Rückseite des Titelblatts.
  sheet_of: "{sheet}: {scenario}"
  draft: Entwurf
  exits: Ausgänge
  clean_copy: Die Spielerausgabe enthält diese Karte ohne Markierungen und Legende.
  exit: {hidden: verborgen, one_way: nur in eine Richtung, needs: "erfordert {names}"}
  way: {with: "mit {names}", roll: erfordert eine Probe, ending: ein Ende}
  quoted: "„{name}“"
  stat: "{name}\_{value}"
  stat_in_words: "{name}: {value}"
  figure_of: "{name} ({part})"
  also_in: Auch in
  found_in: "Fundort: {places}"
  passes: "({chance})"
  goals:
    heading: Die Chance, dorthin zu gelangen
    goal: Enthüllung oder Ende
    ending: "Ende: {name}"
    least: Mindestens
    most: Höchstens
    assumes: Für eine Gruppe, die alles einmal versucht, mit jeder Probe zu den üblichen Bedingungen. Jedes Ende zählt für sich, als steuerte sie genau darauf zu.
    all_sure: Keine misslungene Probe kann der Gruppe den Weg versperren. Versucht sie alles einmal, hat jede Enthüllung und jedes Ende eine Chance von {chance}.
    unknown: Die beiden Werte weichen ab, wo es auf eine Probe ankommt, deren Chance nicht angegeben ist.
    too_tangled: Die Proben hängen hier zu vielfältig voneinander ab, um ihre Chancen anzugeben.
  pin: "{place}: {across}\_% von links, {down}\_% von oben"
  legend: Auf der Karte
  no_map: Für mehr als {places} Schauplätze oder {exits} Ausgänge wird keine Karte gezeichnet. Jeder Schauplatz nennt seine Ausgänge selbst.
  credit: "{title} {version}, von {by}. Lizenz: {terms}."
  brief_credit: "{title} {version}, von {by}, {terms}."
  version: "Version {version}, von {by}. Lizenz: {terms}."
  based_on: Nach {work}.
  work_by: "{work} von {by}"

  secret: Geheimnis
  redacted: geschwärzt
  panel: {sidebar: Kasten, read-aloud: Zum Vorlesen, example: Beispiel, epigraph: Motto}
  handout: Handout {number}
  untitled_handout: Ein Handout
  hand_over: Spielerfassung
  private_sheet:
    heading: Vertrauliche Bögen
    take_one: Jeder Bogen ist für eine Person. Einigt euch, wer welchen nimmt, und lest nur den eigenen.
    file: "{name}, in der Datei {path}"
    who_has_what: Jede Person erhält einen dieser Bögen aus der Spielerausgabe und liest keinen anderen.
    holds: Enthält
    tells: Enthält, mit Geheimnissen
    of: "{scenario} · vertraulicher Bogen"
    yours_alone: Dieser Bogen ist für eine Person. Wenn er nicht deiner ist, lies nicht weiter.
  to_print: Zum Ausdrucken
  run_sheet: SL-Übersicht
  open_with: Einstieg
  order_of_play: Ablauf
  then_scenes: dann {scenes}
  character: Charakter
  notes: Notizen
  clue_map: Karte der Hinweise
  clue_map_key:
    arrows: Pfeile führen von Szene zu Szene.
    broken: Ein gestrichelter Pfeil ist ein Weg, den ein Hinweis öffnet.
    letters: Die Buchstaben neben einem Hinweis zeigen, was er enthüllt.
    hollow: Ein hohler Punkt ist ein Hinweis, der bei misslungener Probe verloren gehen kann.
  with: Mit
  safety:
    before: Vor dem Spiel
    before_text: Lies die Inhaltswarnungen vor und frage, was sonst nicht vorkommen oder ausgeblendet werden soll. Trage es unten ein. Niemand muss einen Grund nennen.
    during: Während des Spiels
    during_text: Alle dürfen die Karte berühren, um das eben Geschehene zurückzunehmen, um eine Pause bitten oder gehen. Nehmt euch danach ein paar Minuten und fragt, wie es allen geht.
    lines: "Grenzen: kommt nie vor"
    veils: "Schleier: wird ausgeblendet"
    x_card: Berühren, um es zurückzunehmen

  roll: Wurf
  roll_dice: Wirf {dice}
  result: Ergebnis
  odds: Chance
  row: Zeile {range}
  overlap: Nimm jede Zeile, auf die der Wurf passt.
  roll_each: Würfle für jede Spalte einmal.
  deck: Hake jede gewürfelte Zeile ab und würfle bei einer abgehakten neu. Sind alle abgehakt, beginne von vorn.
  odds_are_for: Die Chancen gelten für {tracks}.
  cards_of: "{table}: Karten"

  tracks: Leisten
  tracks_own: Jeder Charakter hat seine eigenen.
  tracks_mostly_own: Jeder Charakter hat seine eigenen, sofern nicht anders angegeben.
  endings: Wie es endet
  ends_if: wenn {when}.
  chart: Oben {key}, unten {value}.
  formulas: Formeln
  formula_of: "{name}, für {takes}:"
  ruling: Regelauslegung
  only_if: Nur wenn
  input_needs: Nur wenn {when}.
  settings: Mit --set einstellbar
  first: Zuerst
  then: Danach
  roll_as_for: Würfle wie bei {roll}.
  range: Wann
  when: "{condition}."
  also_when: auch {condition}.
  example: Beispiel
  outcome: Ausgang
  chance: Chance
  odds_note: Die Chance für jeden Ausgang.
  odds_note_with: Die Chance für jeden Ausgang, mit {settings}.
  odds_assume: Mit {settings}.
  average_rolls: Würfe im Schnitt
  assumes: Annahmen

  art:
    ornament: Ein Ornament
    cross: Ein großes X
    barcode: Der Strichcode der ISBN {isbn}
    endings: Die Chance für jedes Ende nach Zahl der Würfe
    averages: Der Mittelwert jeder Leiste nach Zahl der Würfe
    rolls: Würfe
    clue_map: Eine Karte der Szenen, ihrer Hinweise und dessen, was diese enthüllen
    note: {start: Anfang, ending: Ende, roll: mit Probe}
    titled: "{mark}. {name}"
    elsewhere: Anderswo
    continued: Fortsetzung
    clue: "Hinweis: {name}"
    reveals: enthüllt {names}
    clues_in: Hinweise in {names}
    opens: öffnet {names}
    opened_by: geöffnet durch {names}
    after: nach {names}
    from: von {names}
    to: weiter zu {names}
    on_sheet: "{mark}\_(Karte\_{sheet})"
    needs: erfordert {names}
    place: Schauplatz {place}
    place_map: Eine Karte der Schauplätze und der Wege dazwischen
    sheet: Karte {number} von {total}
    also_on: auch Karte {sheets}
    also_on_briefly: "+{sheet}"
    mark: {start: Start, hidden: verborgen, one_way: eine Richtung, needs: mit Bedingung}
  css: {shared: auch für die Gruppe, page-before: "\_(S.\_", page-after: ")", rolled: "Gewürfelt: "}

  reference: Nachschlagewerk
  open_reference: Nachschlagewerk öffnen
  excerpt: Nur die Teile, die andere Pakete hier verwenden.
  on_this_page: Auf dieser Seite
  used_by: Verwendet von
  players: {one: "{range} Person", other: "{range} Personen"}
  pdf: "{name} (PDF)"
  the_book: Das Buch
  the_packet: Das Heft
  the_dossier: Das Dossier
  cards: Karten
  rules_and_rolls: Regeln und Proben
  frame:
    skip: Zum Text springen
    where: Du bist hier
    home: Start
    gm: SL-Ausgabe
    spoilers: ", mit Spoilern"
    search: Suchen
    search_label: Im Nachschlagewerk suchen
    more: Mehr anzeigen
    tray: Am Spieltisch
    dark: Dunkel
  form:
    by_hand: Wurf eingeben
    game: Spiel
    players: Personen
    any: Beliebig
    without: Ohne diese Inhaltswarnungen

  picture: "Bild: {name}"
  from: Aus {pack}.
  roll_button: "Würfeln: {button}"
  real_dice: "Mit echten Würfeln:"
  roll_on: "(würfle auf {table})"
  gm_notes: SL-Notizen
  module: {gm: "{title} (SL)", player: "{title} (Spieler)", tables: "{title}: Tabellen", journals: "{title}: Journale"}

script:
  both: "{first} und {second}"
  no_results: nichts
  supplied: "{dice} (für dich gewürfelt)"
  landed: {ignored: "{name}: {value}, wird ignoriert", again: "{name}: {value}, würfle erneut"}
  headed: "{name}. {text}"
  outcome: "{name} ({result})"
  labelled: "{label} ({dice})"
  the_end: "Das Ende: {name}"
  changed: "{track} {before} → {after}"
  stays: "{track} bleibt bei {value}"
  gained: "{track}: erhalten"
  lost: "{track}: beendet"
  lasting: "{change} (Dauer: {time})"
  choose: {player: "Wähle eins:", gm: "Die SL wählt eins:"}
  secret: "Geheimnis: {text}"
  button: {roll: würfeln, dice: "{dice} würfeln", table: "Auf {table} würfeln"}
  found: "{count} Treffer"
  searching: "Bisher {count} Treffer\_…"
  found_in_part: "{count} Treffer, aber ein Teil des Index ließ sich nicht laden"
  definition: {in_full: Zur Seite, close: Schließen}
  filtered: "{count} von {total} angezeigt"
  filtered_without: "{count} von {total} angezeigt, ausgenommen: {warnings}"
  turn: {by: "{who}: {title}", against: "{who} gegen {foe}: {title}"}
  cost:
    draw: Würfle auf {title}
    roll: "Danach: {title}"
    unknown: Mehr, je nach Wurf
    priced: "{name} ({cost})"
    change: {"+=": "{track} steigt (wirf {dice})", "-=": "{track} sinkt (wirf {dice})", "=": "{track} ändert sich (wirf {dice})"}
    choice: {player: "Wähle dann {options}", gm: "Die SL wählt {options}"}
  ask:
    dice: "Wirf {dice}:"
    dice_for: "Wirf {dice} für {label}:"
    faces: Oder gib die Augen ein
    value: Was hat „{name}“ ergeben?
    number: Gib eine Zahl ein
    enter: Übernehmen
    roll_rest: Den Rest für mich würfeln
    cancel: Abbrechen
  screen:
    tab: {roll: Wurf, cast: Werte, story: Plot, log: Verlauf}
    tracks: Stand der Dinge
    waits: ein Wurf steht aus
    undo: Zurück
    undone: Rückgängig gemacht.
    close: Schließen
    not_kept: Dieser Browser speichert das Spiel nicht. Sichere es unter „Verlauf“ in einer Datei, bevor du die Seite verlässt.
    unread: Das in diesem Browser gespeicherte Spiel ließ sich nicht lesen.
    missing: Auf dieser Website fehlt die Datei {path}.
  roll:
    who: Wer würfelt
    second: Mit
    against: Gegen
    nobody: Niemand
    rule: Die Regel
    in_full: Ganz lesen
    band: {one: "{name} ({min})", up_to: "{name} ({max} oder weniger)", from: "{name} ({min} oder mehr)", between: "{name} ({min} bis {max})"}
    only_if: Nur wenn {when}.
    back: Alle Proben
    roll: Würfeln
    apply: Ausführen
    by_hand: Wurf eingeben
    pick: Ausgang wählen
    again: Noch mal
    more: Weitere Proben
    tables: Tabellen
    any_dice: Beliebige Würfel, etwa 2W6+1
  cast:
    character: Charakter {count}
    numbered: "{name} {count}"
    shared: Die Gruppe
    foes: Gegner
    unlisted: Ein anderer Gegner
    lower: "{track} senken"
    raise: "{track} erhöhen"
    conditions: Zustände
    conditions_held: "Zustände: {names}"
    give: An {name} geben
    remove: Entfernen
    edit: Bearbeiten
    name: Name
    counter: Ein neuer Zähler, etwa Gesundheit
    count_it: Hinzufügen
    leave: Diesmal aussetzen
    join: "{name} ins Spiel holen"
    add: Charakter hinzufügen
    another: Noch einen hinzufügen
    face: Aktueller Gegner
    joins: "{name} ist im Spiel."
    leaves: "{name} setzt aus."
  plot:
    list: {scene: Gespielte Szenen, clue: Gefundene Hinweise, revelation: Enthüllungen}
    counted: "{name}: {count} von {total}"
    clock: "{name}: {count} von {most}. {step}"
    ticked: {scene: "Gespielt: {name}", place: "Besucht: {name}", clue: "Gefunden: {name}", revelation: "Enthüllt: {name}"}
    played: Gespielt
    known: Enthüllt
    legend: Eine helle Szene steht ihnen jetzt offen. Ein dunkleres Feld wurde gespielt oder enthüllt, ein durchgestrichener Hinweis gefunden.
    cleared: "Haken entfernt: {name}"
    revealed: "Enthüllt: {name}"
    opened: "Jetzt offen: {name}"
    quoted: "„{name}“"
    needs: "Es fehlt noch: {names}."
    one_of: {one: "{names}", other: "eins von {names}"}
    reveals: Enthüllt {names}.
    ending: Ein Ende.
    open: Steht ihnen jetzt offen.
    read: Lesen
    read_about: "Lesen: {name}"
  copy: {list: Zum Zeigen am Tisch, show: Zeigen, save: Speichern, show_players: Der Gruppe zeigen, save_to_send: Zum Versenden speichern}
  log:
    save: In Datei speichern
    open: Datei öffnen
    opened: Das gespeicherte Spiel ist geöffnet. „Zurück“ holt das vorige wieder.
    restart: Neues Spiel
    sure: Dieses Spiel beenden und ein neues beginnen?
    restarted: Dies ist ein neues Spiel. „Zurück“ holt das vorige wieder.
    put_away: Ohne dieses Szenario spielen
    empty: Noch ist nichts geschehen.
  refused:
    not_allowed: "{name}: nur wenn {when}."
    out: "{who} ist ausgeschieden: {name}."
    over: "Das Spiel ist zu Ende: {name}. Geh einen Schritt zurück oder ändere einen Wert, um weiterzuspielen."
    away: "{name} ist nicht im Spiel."
    waiting: Schließe erst „{title}“ ab oder brich den Wurf ab.
    nothing_asked: Kein Wurf wartet auf eine Antwort.
    not_offered: "„{name}“ steht nicht zur Wahl."
    not_that_outcome: Das Ergebnis {result} ist nicht „{name}“.
    no_face: "{dice} kann keine {face} zeigen. Jeder Würfel zeigt {min} bis {max}."
    faces_left: {one: Das ist eine Augenzahl zu viel., other: "Das sind {count} Augenzahlen zu viel."}
    too_many_dice: Das sind zu viele Würfel.
    seats: Dieses Spiel ist für {min} bis {max} Charaktere.
    too_few: {one: Jemand muss im Spiel bleiben., other: "Mindestens {count} Charaktere müssen im Spiel bleiben."}
    past_limits: "{name} kann nicht {value} sein."
    unknown: "„{name}“ bezeichnet hier nichts Eindeutiges."
    not_a_pack: Das ist kein Dreadpress-Datenpaket im Format 1.
    file:
      damaged: Diese Datei ist beschädigt oder kein gespeichertes Spiel. Nichts wurde geändert.
      foreign: Dieses Spiel gehört nicht zu {title}. Nichts wurde geändert.
      edition: Dieses Spiel wurde in der anderen Ausgabe gespeichert. Nichts wurde geändert.
      newer: Dieses Spiel wurde mit einem neueren Dreadpress gespeichert. Nichts wurde geändert.
      too_large: Ein gespeichertes Spiel hat höchstens {most} MB. Nichts wurde geändert.
    out_of_range: "„{name}“ reicht von {min} bis {max}."
    not_a_number: "„{value}“ ist keine Zahl."
    no_value: Für {name} gibt es hier keinen Wert.
    no_character: Dafür braucht es einen weiteren Charakter.
    not_dice: "„{name}“ erwartet Würfel oder eine Zahl, etwa 2W6+1."
    no_entry: Die Tabelle hat keinen Eintrag für {value}.
    by_zero: Hier wird durch null geteilt.
    uneven_lists: Die Listen müssen gleich lang sein.
    a_list: Das ist eine Liste, wo ein einzelner Wert nötig ist.
    too_many_draws: Dieses Ergebnis braucht zu viele Tabellenwürfe.
    all_ignored: Jedes Ergebnis wird ignoriert.
