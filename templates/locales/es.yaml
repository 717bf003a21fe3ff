# Spanish, translated by a language model and not yet read by a native editor. en.yaml explains the keys.

locale: es
percent: "{number}\_%"
mark: {colon: ": ", semicolon: "; "}

rules:
  who: {1: el otro personaje, 2: el tercer personaje, 3: el cuarto personaje, 4: el quinto personaje, 5: el sexto personaje, 6: el séptimo personaje, 7: el octavo personaje, all: cada personaje, any: algún personaje}
  held: "{track} ({who})"
  is: {you: "tienes el estado {state}", they: "{who} tiene el estado {state}"}
  is_not: {you: "no tienes el estado {state}", they: "{who} no tiene el estado {state}"}
  compared: "{value} {such}"
  such: {"==": "es {value}", "!=": "no es {value}", "<": "es menor que {value}", ">": "es mayor que {value}", "<=": "no supera {value}", ">=": "es al menos {value}", in: "está entre {value}"}
  such_number: {"<=": "es {value} o menos", ">=": "es {value} o más"}
  and: "{left} y {right}"
  or: "{left} o {right}"
  unless: "{left}, salvo si {right}"
  not: no se cumple que {condition}
  always: siempre
  never: nunca
  not_alone: no estás a solas
  not_zero: "{value} no es 0"
  applies: se aplica {name}
  does_not_apply: no se aplica {name}
  determiners: El La Los Las Un Una Tu Tus Su Sus Lo Todos Todas
  flag: {yes: sí, no: "no"}
  name: {result: el resultado, characters: el número de personajes}
  each_entry: {all: "cada valor ({name})", any: "algún valor ({name})"}
  each_die: {all: "cada dado ({name})", any: "algún dado ({name})"}
  applies_if: se aplica si {condition}
  provided: "{value} si {condition}"
  either: "{then} si {condition}; si no, {otherwise}"
  chart: "{name} para {value}"
  formula: "{name} para {values}"
  remainder: el resto de dividir {value} entre {divisor}
  multiple: {"==": "{value} es divisible entre {divisor}", "!=": "{value} no es divisible entre {divisor}"}
  half: "{value} ÷ 2"
  term: {"+": "{left}, más {right}", "-": "{left}, menos {right}"}
  rounded: {floor: "{value}, redondeando hacia abajo", ceil: "{value}, redondeando hacia arriba", round: "{value}, redondeando", abs: "{value}, sin tener en cuenta el signo"}
  bounded: {min: "{value}, pero como máximo {bound}", max: "{value}, pero como mínimo {bound}"}
  of_two: {min: "el menor valor entre {value}", max: "el mayor valor entre {value}"}
  of_many: {min: "el menor valor entre {value}", max: "el mayor valor entre {value}", sum: "el total ({value})", count: "la cantidad ({value})"}
  of_characters: {min: "el menor valor del grupo en {value}", max: "el mayor valor del grupo en {value}", sum: "el total del grupo en {value}", count: "el número de personajes ({value})"}
  of_pool: {min: "el dado más bajo ({value})", max: "el dado más alto ({value})"}
  count_in: {entries: "el número de elementos ({value}) cuyo valor {such}", dice: "el número de dados ({value}) cuyo valor {such}"}
  count_if: {entries: "el número de elementos para los que {condition}", characters: "el número de personajes para los que {condition}"}
  die_letter: "d"
  singulars: >-
    asaltos=asalto rondas=ronda turnos=turno segundos=segundo minutos=minuto horas=hora días=día noches=noche
    semanas=semana meses=mes años=año escenas=escena sesiones=sesión veces=vez metros=metro puntos=punto
  sized_die: un dado con tantas caras como {sides}
  sized_dice: "{value} dados con tantas caras como {sides}"
  die_each: "{value} (un {die} por punto)"
  this_many: "esta cantidad de {die}: {value}"
  exploding: "{die} que explota con {faces}"
  keep: {highest: "guarda {count} empezando por el más alto", lowest: "guarda {count} empezando por el más bajo"}
  drop: {highest: "descarta {count} empezando por el más alto", lowest: "descarta {count} empezando por el más bajo"}
  band: {up_to: "{high}−", from: "{low}+", between: "{low}–{high}", signed: "{low} a {high}"}
  change: {"+=": "{track} aumenta en {amount}", "-=": "{track} disminuye en {amount}", "=": "{track} pasa a ser {amount}"}
  short_change: {"+=": "{track} +{amount}", "-=": "{track} −{amount}"}
  becomes: {you: "recibes el estado {state}", they: "{who} recibe el estado {state}"}
  is_no_longer: {you: "pierdes el estado {state}", they: "{who} pierde el estado {state}"}
  lasting: "{change} durante {time}"
  draw: tira en la tabla {table}
  draw_at: consulta la tabla {table} con {value}
  follow_up: continúa con {roll}
  branch: {if: "si {condition}, {then}", unless: "salvo si {condition}, {then}"}
  otherwise: {clause: "{first}; si no, {second}", list: "{first} Si no, {second}"}
  then: {clause: "{first}, y {second}", list: "{first} Después, {second}"}
  nothing_happens: no ocurre nada
  choose: {player: "elige una opción:", gm: "el DJ elige una opción:"}
  only_if: solo si {condition}
  named: "{name}: {value}"
  takes: {flag: sí o no, list: una lista, dice: dados o un número}
  result: Resultado
  throw: tira {dice}
  if: si {condition}
  last_outcome: en otro caso
  characters: Personajes
  setting: "{name} {value}"
  example:
    throw: "Tirada de {dice}: {faces}"
    throw_for: "{name} ({dice}): {faces}"
    result: Resultado {result}
    result_is: "Resultado {result}: {outcome}"
    choice: "Elección: {option}"
  consequence:
    rises: "{track} aumenta"
    falls: "{track} disminuye"
    gained: Se recibe {track}
    lost: Se pierde {track}
    draw: Una tirada en la tabla {table}
    choice: "Una elección: {options}"
  out_of_play: Fuera de juego
  holder: {party: Los jugadores llevan una cuenta común, gm: El DJ lleva la cuenta}
  extent: {start: "Empieza en {value}", min: "nunca baja de {value}", no_min: puede bajar de 0, max: "{value} como máximo"}
  playstyle:
    unfinished: Sigue en curso tras {count}
    characters: {one: "{count} personaje", other: "{count} personajes, por turnos"}
    start: "{characters}, con {settings}"
    share: "{part} de cada {count} tiradas"
    weight: peso {weight}
    every_roll: en cada tirada
    any_time: en cualquier momento
    option: "«{name}»"
    preferences: "Opciones, por orden de preferencia: {options}."
    between: "Tras cada tirada: {effects}"
    means: "«{name}» significa que {condition}."
    horizon: {one: "La partida se sigue durante {number} tirada.", other: "La partida se sigue durante {number} tiradas."}
  detail: {lasts: Duración, gift: Don, cost: Precio}
  again: {once: Vuelve a tirar, twice: Tira dos veces más, often: "Tira {count} veces más", ignoring: "{roll}, ignorando {results}"}
  ignored: {repeats: los resultados repetidos, rerolls: todo resultado que pida volver a tirar}
  emptied: {name: Nada, text: Nada. Se han omitido todos los resultados por su contenido.}
  drawing: {of: "{table} ({how})", times: "{count} veces", different: "{count} sin repetir", using: "con {dice}", column: "columna {name}"}
  same: "[{table}, como antes]"
  row_of: "{table}, fila {range}"
  left_out: "{name} (contenido omitido)"
  unrolled: "[tira en {table}]"
  redacted: {hidden: "[censurado]", shown: "[censurado: {text}]"}
  text: {secret: "[secreto: {text}]", strike: "[tachado: {text}]", superscript: "^{text}", picture: "[imagen: {text}]"}
  aid: {character-sheet: Hoja de personaje, track-mat: Tablero de contadores, reference: Hoja de referencia, name: Nombre, notes: Notas}

part:
  clocks: Relojes
  maps: Mapas
  stats: Características
  characters: Personajes
  npcs: PNJ
  locations: Lugares
  scenes: Escenas
  clues: Pistas
  revelations: Revelaciones
  handouts: Ayudas de juego
  images: Ilustraciones
  tables: Tablas
field:
  entrance: Punto de partida
  steps: Pasos
  start: Escena inicial
  ending: Un final
  essential: Imprescindible
  read_aloud: Para leer en voz alta
  location: Dónde
  cast: Quién
  needs: Requiere
  roll: Requiere una tirada
  chance: Probabilidad
  leads_to: Lleva a
  found_in: Se encuentra en
  reveals: Revela
  style: Estilo
  styles:
    {letter: Carta, note: Nota, diary: Diario, report: Informe, transcript: Transcripción, telegram: Telegrama,
     clipping: Recorte de prensa, leaflet: Folleto, notice: Aviso, ticket: Billete, receipt: Recibo, messages: Mensajes}
  true: Sí
  false: "No"

warning:
  abandonment: abandono
  abuse: maltrato, abuso, violencia doméstica
  addiction: adicción, dependencia
  alcohol: alcohol, alcoholismo
  animal harm: daño a animales, maltrato animal, muerte de animales
  betrayal: traición
  blindness: ceguera
  blood: sangre, hemorragia
  body horror: horror corporal, mutación
  bullying: acoso, acoso escolar
  buried alive: entierro en vida, enterrado vivo
  cannibalism: canibalismo
  captivity: cautiverio, secuestro, encierro
  claustrophobia: claustrofobia, espacios cerrados
  cold: frío, hipotermia
  compulsion: compulsiones, compulsión
  corpses: cadáveres, cadáver
  cults: sectas, secta, cultos
  darkness: oscuridad
  death: muerte
  death of a parent: muerte de un progenitor
  death of a partner: muerte de la pareja
  death of a sibling: muerte de un hermano
  deafness: sordera
  dementia: demencia
  discrimination: discriminación
  dolls: muñecas, muñecos, marionetas
  drowning: ahogamiento
  deep water: aguas profundas, talasofobia
  drugs: drogas, sobredosis
  eating disorders: trastornos alimentarios
  estrangement: ruptura familiar, divorcio
  eye injury: lesiones oculares, ojos
  fire: fuego, incendio, quemaduras
  gambling: juegos de azar, ludopatía
  gaslighting: luz de gas
  gore: casquería, mutilación
  grief: duelo, luto
  guns: armas de fuego
  hallucinations: alucinaciones
  harm to children: daño a menores, maltrato infantil, muerte de un niño
  heights: alturas, vértigo, caídas
  home invasion: allanamiento, intrusos
  illness: enfermedad, cáncer
  injury: heridas, lesiones
  insects: insectos, larvas
  institutions: internamiento, manicomios
  isolation: aislamiento, soledad
  loss of control: pérdida de control, control mental
  loss of identity: pérdida de identidad, suplantación
  medical procedures: procedimientos médicos, cirugía, hospitales
  memory loss: pérdida de memoria
  mental illness: enfermedad mental, locura
  murder: asesinato, homicidio
  needles: agujas, inyecciones
  obsession: obsesión
  panic: pánico, ansiedad
  paralysis: parálisis
  paranoia: paranoia
  parasites: parásitos
  poison: veneno, envenenamiento
  police: policía, violencia policial
  possession: posesión
  poverty: pobreza, deudas, desahucio
  pregnancy: embarazo, parto
  pregnancy loss: pérdida gestacional, aborto espontáneo
  racism: racismo
  rats: ratas, roedores
  religion: religión
  road accidents: accidentes de tráfico
  rot: putrefacción, descomposición, moho
  self-harm: autolesión, autolesiones
  sexual violence: violencia sexual, violación
  snakes: serpientes
  spiders: arañas, aracnofobia
  stalking: acecho, persecución
  starvation: inanición, hambre
  suffocation: asfixia, estrangulamiento
  suicide: suicidio
  teeth: dientes
  torture: tortura
  violence: violencia
  vomiting: vómitos, náuseas
  war: guerra

page:
  edition: {gm: "Edición del DJ, con los secretos", player: Edición de los jugadores}
  chapter:
    contents: Sumario
    scenarios: Aventuras
    horrors: Horrores
    tables: Tablas
    rules: Reglas
    glossary: Glosario
    pacing: Ritmo
    safety: Seguridad en la mesa
    index: Índice alfabético
    credits: Créditos
  kind:
    {pack: paquete, game: juego, scenario: aventura, horror: horror, table: tabla, madness: locura,
     mutation: mutación, roll: tirada, guide: guía, playstyle: estilo de juego, term: término,
     condition: estado}
  kinds:
    {scenario: Aventuras, horror: Horrores, table: Tablas, madness: Locura, mutation: Mutaciones,
     roll: Tiradas, guide: Guías, playstyle: Estilos de juego, term: Términos, condition: Estados}
  articles: el la los las un una
  label: "{label}:"

  rulebook: Reglas y tablas
  table_book: Tablas y referencia
  scenario_for: Una aventura para {game}
  horror_for: Un horror para {game}
  dossier: "{game} · Expediente"
  warnings: Avisos de contenido
  inherited: También puede aparecer
  no_warnings: ninguno
  no_warnings_of_its_own: ninguno propio
  by: Por {authors}
  is_by: "{work} es obra de {by}."
  art_by: Ilustraciones de {artists}
  art_is_by: Las ilustraciones de {work} son de {by}.
  edited_by: Edición de {editors}
  copyright: "© {holders}."
  terms: "Versión {version}. Licencia: {terms}."
  see_credits: Las obras en que se basa y sus licencias figuran en {credits}.
  published_by: Publicado por {publisher}
  isbn: ISBN {isbn}
  edition_notice:
    gm: Este libro es para el DJ. Si piensas jugar, no sigas leyendo.
    player: Esta es la edición de los jugadores, y no desvela nada.
  warnings_inside: Los avisos de contenido están en la página legal.
  sheet_of: "{sheet}: {scenario}"
  draft: Borrador
  exits: Salidas
  clean_copy: La edición de los jugadores incluye este mapa, sin marcas ni leyenda.
  exit: {hidden: oculta, one_way: de un solo sentido, needs: "requiere {names}"}
  way: {with: "con {names}", roll: requiere una tirada, ending: un final}
  quoted: "«{name}»"
  stat: "{name}\_{value}"
  stat_in_words: "{name}: {value}"
  figure_of: "{name} ({part})"
  also_in: También en
  found_in: se encuentra en {places}
  passes: "({chance})"
  goals:
    heading: La probabilidad de llegar
    goal: Revelación o final
    ending: "Final: {name}"
    least: Mínimo
    most: Máximo
    assumes: Para jugadores que lo intentan todo una vez, con cada tirada en sus condiciones habituales. Cada final se cuenta por separado, como si fueran a por él.
    all_sure: Ninguna tirada fallida puede cerrar el paso a los jugadores. Si lo intentan todo una vez, cada revelación y cada final tiene una probabilidad del {chance}.
    unknown: Los dos valores difieren cuando todo depende de una tirada cuya probabilidad no se indica.
    too_tangled: Estas tiradas dependen demasiado unas de otras para dar sus probabilidades.
  pin: "{place}: a un {across}\_% de la izquierda y un {down}\_% del borde superior"
  legend: En el mapa
  no_map: No se dibuja mapa para más de {places} lugares o {exits} salidas. Cada lugar indica sus propias salidas.
  credit: "{title} {version}, de {by}. Licencia: {terms}."
  brief_credit: "{title} {version}, de {by}, {terms}."
  version: "Versión {version}, de {by}. Licencia: {terms}."
  based_on: Basado en {work}.
  work_by: "{work}, de {by}"

  secret: Secreto
  redacted: censurado
  panel: {sidebar: Recuadro, read-aloud: Para leer en voz alta, example: Ejemplo, epigraph: Epígrafe}
  handout: Ayuda de juego {number}
  untitled_handout: Una ayuda de juego
  hand_over: Copia de los jugadores
  private_sheet:
    heading: Hojas privadas
    take_one: Cada una es para un solo jugador. Hay que repartirlas, y cada cual lee solo la suya.
    file: "{name}, en el archivo {path}"
    who_has_what: Cada jugador recibe una de estas hojas, de la edición de los jugadores, y no debe leer ninguna otra.
    holds: Contiene
    tells: Contiene, con sus secretos
    of: "{scenario} · hoja privada"
    yours_alone: Esta hoja es para un solo jugador. Si no es la tuya, deja de leer aquí.
  to_print: Para imprimir
  run_sheet: Hoja del DJ
  open_with: Para empezar
  order_of_play: Desarrollo
  then_scenes: después {scenes}
  character: Personaje
  notes: Notas
  clue_map: Mapa de pistas
  clue_map_key:
    arrows: Las flechas llevan de una escena a otra.
    broken: Una flecha discontinua es un camino que abre una pista.
    letters: Las letras junto a una pista indican lo que revela.
    hollow: Un punto hueco es una pista que puede perderse al fallar una tirada.
  with: Con
  safety:
    before: Antes de jugar
    before_text: Lee en voz alta los avisos de contenido y pregunta qué más debe quedar fuera de la historia o fuera de escena. Anótalo abajo. Nadie tiene que dar explicaciones.
    during: Durante la partida
    during_text: Cualquiera puede tocar la tarjeta para retirar lo que acaba de pasar, pedir una pausa o marcharse. Al terminar, dedica unos minutos a ver cómo está todo el mundo.
    lines: "Líneas: nunca en la historia"
    veils: "Velos: solo fuera de escena"
    x_card: Toca aquí para retirarlo

  roll: Tirada
  roll_dice: Tira {dice}
  result: Resultado
  odds: Prob.
  row: Fila {range}
  overlap: Aplica todas las filas que coincidan con la tirada.
  roll_each: Tira una vez por columna.
  deck: Marca cada fila cuando salga, y vuelve a tirar si ya está marcada. Cuando lo estén todas, empieza de nuevo.
  odds_are_for: Las probabilidades son para {tracks}.
  cards_of: "{table}: cartas"

  tracks: Contadores
  tracks_own: Cada personaje tiene los suyos.
  tracks_mostly_own: Cada personaje tiene los suyos, salvo que se indique lo contrario.
  endings: Cómo termina
  ends_if: si {when}.
  chart: "{key} arriba, {value} abajo."
  formulas: Fórmulas
  formula_of: "{name}, para {takes}:"
  ruling: Aclaración
  only_if: Solo si
  input_needs: Solo si {when}.
  settings: Se ajusta con --set
  first: Primero
  then: Después
  roll_as_for: Tira igual que en {roll}.
  range: Cuándo
  when: "{condition}."
  also_when: también {condition}.
  example: Ejemplo
  outcome: Desenlace
  chance: Probabilidad
  odds_note: La probabilidad de cada desenlace.
  odds_note_with: La probabilidad de cada desenlace, con {settings}.
  odds_assume: Con {settings}.
  average_rolls: Tiradas de media
  assumes: Supuestos

  art:
    ornament: Un adorno
    cross: Una gran X
    barcode: El código de barras del ISBN {isbn}
    endings: La probabilidad de cada final según el número de tiradas
    averages: La media de cada contador según el número de tiradas
    rolls: tiradas
    clue_map: Un mapa de las escenas, sus pistas y lo que revelan
    note: {start: inicio, ending: final, roll: con tirada}
    titled: "{mark}. {name}"
    elsewhere: En otra parte
    continued: continuación
    clue: "pista: {name}"
    reveals: revela {names}
    clues_in: pistas en {names}
    opens: abre {names}
    opened_by: se abre con {names}
    after: tras {names}
    from: desde {names}
    to: hacia {names}
    on_sheet: "{mark}\_(mapa\_{sheet})"
    needs: requiere {names}
    place: Lugar {place}
    place_map: Un mapa de los lugares y los caminos que los unen
    sheet: Mapa {number} de {total}
    also_on: también mapa {sheets}
    also_on_briefly: "+{sheet}"
    mark: {start: inicio, hidden: oculta, one_way: un solo sentido, needs: requiere algo}
  css: {shared: también para jugadores, page-before: "\_(pág.\_", page-after: ")", rolled: "Resultado: "}

  reference: Referencia
  open_reference: Abrir la referencia
  excerpt: Solo las partes que usan otros paquetes de este sitio.
  on_this_page: En esta página
  used_by: Se usa en
  players: {one: "{range} jugador", other: "{range} jugadores"}
  pdf: "{name} (PDF)"
  the_book: El libro
  the_packet: El cuaderno
  the_dossier: El expediente
  cards: Cartas
  rules_and_rolls: Reglas y tiradas
  frame:
    skip: Saltar al texto
    where: Dónde estás
    home: Inicio
    gm: Edición del DJ
    spoilers: ", con los secretos"
    search: Buscar
    search_label: Buscar en la referencia
    more: Mostrar más
    tray: En la mesa
    dark: Oscuro
  form:
    by_hand: Anotar dados
    game: Juego
    players: Jugadores
    any: Cualquiera
    without: Sin estos avisos de contenido

  picture: "Imagen: {name}"
  from: De {pack}.
  roll_button: "Tirar: {button}"
  real_dice: "Con dados reales:"
  roll_on: "(tira en {table})"
  gm_notes: Notas del DJ
  module: {gm: "{title} (DJ)", player: "{title} (jugadores)", tables: "{title}: tablas", journals: "{title}: diarios"}

script:
  both: "{first} y {second}"
  no_results: nada
  supplied: "{dice} (tirada automática)"
  landed: {ignored: "{name}: {value}, que se ignora", again: "{name}: {value}, vuelve a tirar"}
  headed: "{name}. {text}"
  outcome: "{name} ({result})"
  labelled: "{label} ({dice})"
  the_end: "Fin: {name}"
  changed: "{track} {before} → {after}"
  stays: "{track} sigue en {value}"
  gained: "{track}: se recibe"
  lost: "{track}: se pierde"
  lasting: "{change}, durante {time}"
  choose: {player: "Elige una opción:", gm: "El DJ elige una opción:"}
  secret: "Secreto: {text}"
  button: {roll: tirar, dice: "Tirar {dice}", table: "Tirar en {table}"}
  found: "Resultados: {count}"
  searching: "Resultados hasta ahora: {count}…"
  found_in_part: "Resultados: {count}, pero no se ha podido cargar parte del índice"
  definition: {in_full: Ir a su página, close: Cerrar}
  filtered: "{count} de {total}"
  filtered_without: "{count} de {total}, sin {warnings}"
  turn: {by: "{who}: {title}", against: "{who} contra {foe}: {title}"}
  cost:
    draw: Tira en {title}
    roll: "Después: {title}"
    unknown: Más, según los dados
    priced: "{name} ({cost})"
    change: {"+=": "{track} aumenta (tira {dice})", "-=": "{track} disminuye (tira {dice})", "=": "{track} cambia (tira {dice})"}
    choice: {player: "Después elige {options}", gm: "El DJ elige {options}"}
  ask:
    dice: "Tira {dice}:"
    dice_for: "Tira {dice} para {label}:"
    faces: O escribe los resultados
    value: "¿Cuánto ha dado «{name}»?"
    number: Escribe un número
    enter: Aceptar
    roll_rest: Tirar el resto por mí
    cancel: Cancelar
  screen:
    tab: {roll: Tirada, cast: Estado, story: Trama, log: Diario}
    tracks: Cómo están las cosas
    waits: hay una tirada pendiente
    undo: Deshacer
    undone: Deshecho.
    close: Cerrar
    not_kept: Este navegador no conserva la partida. Guárdala en un archivo, desde Diario, antes de salir de la página.
    unread: No se ha podido leer la partida que conservaba este navegador.
    missing: En este sitio falta el archivo {path}.
  roll:
    who: Quién tira
    second: Con
    against: Contra
    nobody: Nadie
    rule: La regla
    in_full: Leerla entera
    band: {one: "{name} ({min})", up_to: "{name} ({max} o menos)", from: "{name} ({min} o más)", between: "{name} ({min} a {max})"}
    only_if: Solo si {when}.
    back: Todas las tiradas
    roll: Tirar
    apply: Aplicar
    by_hand: Anotar dados
    pick: Elegir desenlace
    again: Otra vez
    more: Otras tiradas
    tables: Tablas
    any_dice: Unos dados, como 2d6+1
  cast:
    character: Personaje {count}
    numbered: "{name} {count}"
    shared: La mesa
    foes: Adversarios
    unlisted: Cualquier otro adversario
    lower: Bajar {track}
    raise: Subir {track}
    conditions: Estados
    conditions_held: "Estados: {names}"
    give: Dar a {name}
    remove: Quitar
    edit: Editar
    name: Nombre
    counter: Un contador nuevo, como Salud
    count_it: Añadir
    leave: No juega esta partida
    join: Incorporar a {name}
    add: Añadir un personaje
    another: Añadir otro
    face: Adversario actual
    joins: "{name} entra en juego."
    leaves: "{name} no juega."
  plot:
    list: {scene: Escenas jugadas, clue: Pistas encontradas, revelation: Revelaciones}
    counted: "{name}: {count} de {total}"
    clock: "{name}: {count} de {most}. {step}"
    ticked: {scene: "Escena jugada: {name}", place: "Lugar visitado: {name}", clue: "Pista encontrada: {name}", revelation: "Revelación: {name}"}
    played: Jugada
    known: Revelada
    legend: Una escena clara ya está a su alcance. Una casilla más oscura se ha jugado o revelado, y una pista tachada se ha encontrado.
    cleared: "Sin marcar: {name}"
    revealed: "Revelación: {name}"
    opened: "Ya accesible: {name}"
    quoted: "«{name}»"
    needs: Aún requiere {names}.
    one_of: {one: "{names}", other: "un elemento de entre {names}"}
    reveals: Revela {names}.
    ending: Un final.
    open: Ya está a su alcance.
    read: Leer
    read_about: "Leer: {name}"
  copy: {list: Para enseñar a los jugadores, show: Enseñar, save: Guardar, show_players: Enseñar a los jugadores, save_to_send: Guardar para enviar}
  log:
    save: Guardar en un archivo
    open: Abrir un archivo
    opened: La partida guardada está abierta. «Deshacer» recupera la anterior.
    restart: Nueva partida
    sure: "¿Dejar esta partida y empezar otra?"
    restarted: Es una partida nueva. «Deshacer» recupera la anterior.
    put_away: Jugar sin esta aventura
    empty: Aún no ha pasado nada.
  refused:
    not_allowed: "{name}: solo si {when}."
    out: "{who} está fuera de juego: {name}."
    over: "La partida ha terminado: {name}. Para seguir, deshaz o cambia un contador."
    away: "{name} no está en juego."
    waiting: Termina antes «{title}», o cancela esa tirada.
    nothing_asked: Ninguna tirada espera respuesta.
    not_offered: "«{name}» no está entre las opciones."
    not_that_outcome: Un resultado de {result} no es «{name}».
    no_face: "{dice} no puede dar {face}. Cada dado va de {min} a {max}."
    faces_left: {one: Sobra un resultado., other: "Sobran {count} resultados."}
    too_many_dice: Son demasiados dados.
    seats: Este juego admite de {min} a {max} personajes.
    too_few: {one: Alguien debe seguir en juego., other: "Al menos {count} personajes deben seguir en juego."}
    past_limits: "{name} no puede ser {value}."
    unknown: "«{name}» no designa nada concreto aquí."
    not_a_pack: Esto no es un paquete de datos de Dreadpress en formato 1.
    file:
      damaged: Ese archivo está dañado o no es una partida guardada. No ha cambiado nada.
      foreign: Esa partida no es de «{title}». No ha cambiado nada.
      edition: Esa partida se guardó desde la otra edición. No ha cambiado nada.
      newer: Esa partida se guardó con un Dreadpress más reciente. No ha cambiado nada.
      too_large: Una partida guardada ocupa como máximo {most} MB. No ha cambiado nada.
    out_of_range: "«{name}» va de {min} a {max}."
    not_a_number: "«{value}» no es un número."
    no_value: Aquí no hay valor para {name}.
    no_character: Hace falta otro personaje.
    not_dice: "«{name}» admite dados o un número, como 2d6+1."
    no_entry: El cuadro no tiene entrada para {value}.
    by_zero: Es una división entre cero.
    uneven_lists: Las listas deben tener la misma longitud.
    a_list: Es una lista, y hace falta un solo valor.
    too_many_draws: Este resultado exige demasiadas tiradas.
    all_ignored: Se ignoran todos los resultados.
