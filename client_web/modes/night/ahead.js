/** A player's choices for a playlist's games reach the server before those games come up. */

/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Draft } from "../../room/drafts.js" */
/** @import { Scene } from "../../room/scene.js" */
import { Refusal } from "../../base/net/refusal.js";
import { chooseAhead, hasChoice } from "../../games/load.js";

const RESEND_MS = 1000;

/** @type {Set<string>} The seats and games whose choices are on their way. */
const sending = new Set();

/**
 * A tab sends each choice once, so that coming back does not undo a later one from another device.
 * @param {Scene} scene @returns {Draft<string[]>}
 */
const sentGames = (scene) => scene.draft("chosen-ahead");

/** @param {Scene} scene @param {Message} message */
export function chooseForComingGames(scene, message) {
  const { me, state } = scene;
  if (!me) return;
  // A choice may hold the player's name, and the host's link drops it. A tab that was left open
  // must not answer that link, since a move would put out the device that came by it.
  const dropped = message.type === "seat_recovered" && !document.hidden;
  const outdated = (dropped || message.type === "renamed") && message.player === me.id;
  if (!outdated && message.type !== "welcome" && message.type !== "configured") return;
  const games = [...new Set(state.settings.playlist?.map(({ game }) => game))].filter(hasChoice);
  const sent = outdated ? [] : (sentGames(scene).get() ?? []).filter((it) => games.includes(it));
  sentGames(scene).set(sent);
  for (const game of games) if (game !== state.game && !sent.includes(game)) send(scene, game);
}

/** @param {Scene} scene @param {string} game */
async function send(scene, game) {
  const key = scene.draftPrefix + game;
  if (sending.has(key)) return;
  sending.add(key);
  try {
    await chooseAhead(game, scene);
    sentGames(scene).set([...(sentGames(scene).get() ?? []), game]);
  } catch (why) {
    if (!(why instanceof Refusal)) throw why;
    // Offline, the next welcome sends it. Any other refusal is explained when the game comes up.
    const again = why.temporary && why.code !== "offline";
    if (again) setTimeout(() => send(scene, game), RESEND_MS);
  } finally {
    sending.delete(key);
  }
}
