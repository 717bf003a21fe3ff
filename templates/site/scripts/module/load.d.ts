/** What cannot be done throws an `Error`, whose message is the reason in words for a player. */
type Engine = {
  /** Rolls a table, a game's roll or plain dice, from a fresh start. A choice that `choose` does not settle is left open. */
  roll(id: string, options?: RollOptions): Result;
  /** A game of a scenario, or of a pack's rules alone: a new one, or one from `save()` or from the site. */
  game(id: string, saved?: string): GameInPlay;
};

/** Characters and foes are named by key or by name. */
type TurnOptions = RollOptions & {
  who?: string;
  /** The character that the rules call the other one. */
  other?: string;
  against?: string;
  /** Asks for each die that `dice` does not give. */
  byHand?: boolean;
};

type GameInPlay = {
  /** Those in play. */
  readonly characters: Person[];
  readonly foes: Person[];
  readonly endings: Fate[];
  readonly log: LogEntry[];
  /** The roll that has come to a question, if any. */
  readonly waiting: { title: string; result: Result } | null;
  /** If the result has a `question`, the roll waits for `answer` or `cancel`. */
  roll(id: string, options?: TurnOptions): Result;
  /** Faces, an option's id or a number. With none, the dice that are left are rolled. */
  answer(answer?: Setting): Result;
  cancel(): void;
  /** Takes back the last change, or the last answer. */
  undo(): void;
  /** A track or a condition by its id, or a stat as `stat KEY`. */
  value(id: string, who?: string): string;
  set(id: string, to: Setting, who?: string): void;
  /** Ticks a scene, clue or revelation by key or name, or with 0 clears it. For a clock, `count` is its steps. */
  mark(name: string, count?: number): void;
  /** Adds a character, or another foe like this one. */
  add(like?: string): void;
  seat(who: string, plays: boolean): void;
  rename(who: string, name: string): void;
  /** The game as text, with as many steps to undo as are asked for. */
  save(undos?: number): string;
};
