import type { Wordle } from "../../games/wordle/protocol.js";

export interface Solo {
  language: Wordle["settings"]["language"];
  /** Where in the language's list the room began. Only a classic game has it. */
  skip?: number;
}

declare module "../../room/contract.js" {
  interface Seat {
    solo?: Solo;
    /** Whether its words count in the solo record, so that "Play solo" comes back to it. */
    counted?: boolean;
  }
}
