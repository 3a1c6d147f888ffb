/** The server's HTTP side. */

/** @import { Catalogue, Listing, Recording } from "./protocol.js" */
import { Refusal } from "./refusal.js";

/** @param {string} path @returns {Promise<any>} The callers below say what. */
async function get(path) {
  let answer;
  let body;
  try {
    answer = await fetch(`api/${path}`);
    body = await answer.json();
  } catch {
    throw new Refusal({ code: "offline" });
  }
  if (!answer.ok) throw new Refusal(body);
  return body;
}

/** @returns {Promise<{rooms: Listing[]}>} */
export const fetchRooms = () => get("rooms");

/** Only the hall of `playhall league --show` has one. */
export const fetchLeague = () => get("league");

/** @param {string} id @returns {Promise<Recording>} */
export const fetchRecording = (id) => get(`replays/${encodeURIComponent(id)}`);

/** @param {string} id @param {string} question @param {Record<string, string>} fields */
export const askReplay = (id, question, fields) =>
  get(`replays/${id}/${question}?${new URLSearchParams(fields)}`);

/** @type {Catalogue} What this server offers. `loadCatalogue` fills it before any page is shown. */
export const catalogue = { games: {}, languages: {}, lan: null, password: false, public: true };

export async function loadCatalogue() {
  Object.assign(catalogue, await get("hall"));
}

/** Whether the server answers over HTTP just now. */
export const isReachable = () => get("hall").then(Boolean, () => false);

/** Have the server tell its operator that websockets do not get through. @returns {Promise<boolean>} */
export const reportBlocked = () => get("blocked").then(Boolean, () => false);

/** All that one game offers. Under its version, the browser keeps it for good. @param {string} name */
export const fetchGame = (name) => get(`games/${name}?version=${catalogue.games[name]?.version}`);

/** A link for other people's devices, on which `localhost` would lead nowhere. @param {string} query */
export function linkTo(query) {
  const local = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);
  return new URL(query, (local && catalogue.lan) || location.href).href;
}

/** @param {string} text */
export const qrCode = (text) => `api/qr.svg?text=${encodeURIComponent(text)}`;
