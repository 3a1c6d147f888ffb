import { h } from "./dom.js";

/** Strokes in a 24 by 24 box. */
const STROKES = {
  back: "M15 5l-7 7 7 7",
  backspace: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2M2 13v2M22 13v2",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  chat: "M4 5h16v11h-8l-5 4v-4H4z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  down: "M6 9l6 6 6-6",
  enter: "M20 5v9H5M10 9l-5 5 5 5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 100 4 2 2 0 000-4",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  help: "M8 8.5a4 4 0 116.5 3.1C13 12.7 12 13.2 12 15M12 19.5v.1",
  keyboard: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3",
  more: "M12 4.5a.8.8 0 100 1.6.8.8 0 000-1.6M12 11.2a.8.8 0 100 1.6.8.8 0 000-1.6M12 17.9a.8.8 0 100 1.6.8.8 0 000-1.6",
  mute: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  next: "M6 6l9 6-9 6zM19 6v12",
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7z",
  plus: "M12 5v14M5 12h14",
  previous: "M18 6l-9 6 9 6zM5 6v12",
  share: "M12 15V4M8 7l4-4 4 4M5 12v8h14v-8",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9c2 2 2 4 0 6M19 6c3.5 3.5 3.5 8.5 0 12",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  up: "M6 15l6-6 6 6",
};

/** @typedef {keyof typeof STROKES} Icon */

/** @param {Icon} name @param {string} [label] Without one, the icon is decoration. */
export function icon(name, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h("svg.icon", { viewBox: "0 0 24 24", ...meaning }, h("path", { d: STROKES[name] }));
}
