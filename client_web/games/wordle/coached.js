/** @import { Scene } from "../../room/scene.js" */
/** @import { Wordle } from "./protocol.js" */
import { isDone, leadersFirst } from "./board.js";

/** Those whose guesses the viewer may have analysed, the viewer first. @param {Scene<Wordle>} scene */
export function coached({ state, playing, mode, competitor: me }) {
  const { board } = state;
  if (!board || (playing && !(me && isDone(board, me)))) return [];
  const others = mode.discreet ? [] : leadersFirst(board).filter((id) => id !== me);
  const isOpen = (/** @type {string} */ id) => board.rows[id]?.[0]?.word;
  return [me ?? "", ...others].filter(isOpen);
}
