/** `/api/league`, which only the hall of `playhall league --show` has. */

export interface Row {
  file: string;
  name: string;
  place: number;
  score: number | null;
  margin: number | null;
  /** By each other entry's file: the share of duels won, or of words solved in fewer guesses. */
  against: Record<string, number>;
}

export interface League {
  game: "dudes" | "wordle";
  runs: number;
  penalty: number | null;
  table: Row[];
  left_out: number;
  replay: string | null;
}
