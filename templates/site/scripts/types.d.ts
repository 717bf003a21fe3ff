// The parts of a data pack that the scripts read. schemas/data-pack.schema.json has it all.

type Written = number | boolean | string;
type Band = { min: number | null; max: number | null };
type Keep = { end: "highest" | "lowest"; count: number; dropping: boolean };
type Dice = { type: "dice"; count: Sum; sides: number | Sum; fate?: boolean; digits: number; explodes_on: number[]; keep: Keep | null };
type Die = Dice & { sides: number };
type Sum =
  | Dice
  | { type: "number"; value: Written }
  | { type: "name"; name: string }
  | { type: "track"; track: string; seat: number }
  | { type: "operation"; operator: string; of: Sum[] }
  | { type: "function"; function: string; of: Sum[] }
  | { type: "chart"; chart: string; of: Sum[] }
  | { type: "formula"; formula: string; of: Sum[] };

type Asks = { times?: Sum; different?: boolean; with?: Sum; column?: number };
type TextNode = Asks & { same?: boolean; type: string; text?: string; children?: TextNode[]; target?: string; dice?: Sum };
type ChoiceOption = { id: string; name: string; text: string; if: Sum | null; effects: Effect[] };
type Change = { type: "change"; track: string; seat: number; operator: string; amount: Sum; lasts_tree?: TextNode[] };
type Choice = { type: "choice"; by: string; options: ChoiceOption[] };
type FollowUp = { type: "roll"; roll: string; inputs: Record<string, Sum> };
type Effect =
  | Change
  | Choice
  | { type: "draw"; table: string; at?: Sum }
  | FollowUp
  | { type: "if"; if: Sum; then: Effect[]; else: Effect[] }
  | { type: "text"; text: string; tree: TextNode[] };

type Again = { times: number; dice?: Sum; ignoring: Band[]; distinct: boolean };
// How a table is to be rolled, if not in its usual way.
type Asked = { again?: Again; dice?: Sum; column?: number; headed?: boolean };
// The ids of the rows that are out of each deck.
type Decks = Record<string, string[]>;
type Row = Band & {
  id: string;
  name?: string;
  tree: TextNode[];
  cells?: { tree: TextNode[] }[];
  lasts_tree?: TextNode[];
  gift_tree?: TextNode[];
  cost_tree?: TextNode[];
  secret_tree?: TextNode[];
  effects?: Effect[];
  again?: Again;
  rerolls_only?: boolean;
};
type Table = { id: string; kind: string; title: string; aliases: string[]; dice: string; dice_tree: Sum; acts: boolean; rows: Row[]; columns?: string[]; roll_each?: boolean; deck?: boolean; language?: string };
type Track = Band & { id: string; name: string; start: number; held_by: string; from?: string; is_condition?: boolean };
type Input = {
  id: string;
  name: string;
  text: string;
  type: string;
  min: number;
  max: number;
  options: string[];
  default: Written | Written[];
  needs: Sum | null;
  needs_text?: string;
  from?: string;
  matching?: string[];
  site?: false;
};
type Outcome = { id: string; name: string; text: string; summary?: string; when: Band | null; if: Sum | null; tree: TextNode[]; effects: Effect[] };
type Roll = {
  id: string;
  title: string;
  aliases: string[];
  text: string;
  summary?: string;
  in_packets: boolean;
  // Only the site has this.
  address?: string;
  touches: { track: string; seat: number }[];
  available: Sum | null;
  available_text?: string;
  inputs: Input[];
  before: Effect[];
  values: { name: string; value: Sum }[];
  result: Sum | null;
  outcomes: Outcome[];
  after: Effect[];
};
type Chart = { id: string; of: string; rows: (Band & { value: Sum })[] };
type Formula = { id: string; takes: string[]; value: Sum };
type Term = { id: string; kind: string; title: string; text: string };
type Ending = { id: string; name: string; when: Sum; text: string };
type Rules = { characters: { min: number; max: number }; tracks: Track[]; out: Ending | null; endings: Ending[]; charts: Chart[]; formulas: Formula[]; rolls: Roll[] };
type Stat = { key: string; name: string; text: string; number?: Written; flag?: boolean; dice?: Sum };
type Part = { key: string; anchor: string; name: string };
type StatBlock = Part & { stats: Stat[] };
type Clock = Part & { steps: string[] };
type Point = Part & { kind: string; start: boolean; ending: boolean; ways_in: string[]; needs: string[] };
type Pieces = { characters: StatBlock[]; foes: StatBlock[]; clocks: Clock[]; points: Point[] };
type Copy = { anchor: string; name: string; script: string };
type Scenario = {
  id: string;
  title: string;
  aliases: string[];
  game: string;
  players: number[];
  uses: string[];
  play: Pieces;
  // Only the site has these.
  addresses?: Record<string, string>;
  copies?: Copy[];
};
type Pack = {
  id: string;
  title: string;
  edition: string;
  language: string;
  requires: string[];
  tables: Table[];
  scenarios: Scenario[];
  horrors: Scenario[];
  glossary: Term[];
  rules: Rules | null;
};

type Amount = Fraction | boolean;
type Value = Amount | Amount[];
type Names = Map<string, Value | Pool | Unrolled | Question>;
type Chooser = (choice: Choice, options: ChoiceOption[], play: Play, names: Names) => ChoiceOption | undefined;

type Catalogue = Record<string, string | Record<string, string>>;
