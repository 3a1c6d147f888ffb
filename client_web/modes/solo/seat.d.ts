import type { Wordle } from "../../games/wordle/protocol.js";

/** Where in a language's list a solo game's room began. */
export interface Solo {
  language: Wordle["settings"]["language"];
  skip: number;
}

declare module "../../room/contract.js" {
  interface Seat {
    solo?: Solo;
  }
}
