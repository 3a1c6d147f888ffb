/** The answer to Wordle's `analyse`. */

import type { Colour } from "../protocol.js";

export interface Step {
  word: string;
  colours: Colour[];
  after: number;
}

export interface JudgedStep extends Step {
  before: number;
  best: string | null;
  fits: boolean;
  skill?: "best" | "good" | "fair" | "weak";
  luck?: "lucky" | "even" | "unlucky";
  expected?: number;
  left?: string[];
}

export interface Analysis {
  analysis: JudgedStep[];
  among: "answers" | "dictionary" | "unknown";
  bot?: Step[];
}
