/** A number, a flag, one of an input's words, dice such as `2d6+1`, or a list of numbers. */
type Setting = number | boolean | string | (number | boolean | string)[];
type Settings = Record<string, Setting>;

/** One thing that happened. Dice have their `faces`, and those of them that were `kept`. */
type Step = { type: "dice" | "outcome" | "row" | "change" | "choice" | "text" | "ending"; text: string; faces?: number[]; kept?: number[] };

/** At least `left` more faces are needed, after the `faces` that there are. */
type DiceQuestion = { type: "dice"; text: string; dice: string; min: number; max: number; left: number; faces: number[] };
type ChoiceQuestion = { type: "choice"; text: string; options: { id: string; name: string; text: string; cost: string[] }[] };
/** An outcome was picked, and its effects need what the dice came to. */
type ValueQuestion = { type: "value"; text: string; name: string };
type Asking = DiceQuestion | ChoiceQuestion | ValueQuestion;

type RollOptions = {
  /** Faces that were thrown, in order. Any more that are needed are rolled. */
  dice?: number[];
  /** Inputs. Outside a game, tracks too, as in `strain` or `other.despair`, and `characters`. */
  set?: Settings;
  /** The ids of options to take. */
  choose?: string | string[];
  /** Goes straight to the outcome with this id. */
  outcome?: string;
};

type Result = {
  /** All but the dice and the secrets, a line for each step. */
  text: string;
  outcome: string | null;
  /** A whole number, or a fraction such as `3/2`. */
  result: string | null;
  /** Every face, in order. */
  dice: number[];
  steps: Step[];
  secrets: string[];
  landed: { table: string; row: string }[];
  question: Asking | null;
};

type Affliction = { table: string; name: string; text: string };
/** A character or a foe. `values` has tracks and conditions by their ids, and stats as `stat KEY`. */
type Person = {
  key: string;
  /** The key of the stat block that it was made from, and the name that this had. */
  source: string;
  sourceName: string;
  name: string;
  away: boolean;
  values: Record<string, string>;
  lasts: Record<string, string>;
  afflictions: Affliction[];
};
type LogEntry = { turn: number; title: string; steps: Step[]; secrets: string[] };
/** An ending that holds. `who` is a character's key, or empty if it is everyone's. */
type Fate = { who: string; id: string; name: string; text: string; stopsRolls: boolean };
