// A roll, a table with what a tag `asks` of it, or a `sum` of dice.
type Subject = { id: string; title: string; sum?: Sum; asks?: Asks };
// All that is needed to play a roll again, as far as it has come. `seats` are characters' keys, from whoever rolls.
type Turn = { subject: Subject; seats: string[]; foe: string; set: Settings; outcome: string; dice: number[]; choices: string[]; byHand: boolean };

type State = {
  // How many changes have been made.
  turn: number;
  characters: Person[];
  foes: Person[];
  // The tracks of the party and the GM.
  values: Record<string, string>;
  // The keys of whoever rolls next, and of the foe that they face.
  actor: string;
  foe: string;
  // Each scene, clue or revelation that is ticked, and each clock that has begun. A name finds one whose key has changed.
  marks: { key: string; name: string; count: number }[];
  decks: Decks;
  pending: Turn | null;
  log: LogEntry[];
};
// A state to go back to. It has its log only if the next state has another.
type Earlier = Omit<State, "log"> & { log?: LogEntry[] };
type Saved = { dreadpress: "game"; format: 1; of: string; edition: string; state: State; undo: Earlier[] };

type Setup = Pieces & {
  id: string;
  title: string;
  edition: string;
  aliases: string[];
  scenario?: Scenario;
  rules: Rules | null;
  tracks: Track[];
  rolls: Roll[];
  tables: Table[];
  // How many characters may be in play, and how many are at first.
  seats: { min: number; max: number; usual: number };
};
// `needs` are all wanted, and any one of `ways`.
type Progress = { point: Point; ticked: boolean; done: boolean; open: boolean; needs: Point[]; ways: Point[] };
