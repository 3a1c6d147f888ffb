import { preferences } from "./preferences.js";

/** Notes, in semitones from the A above middle C. */
const TUNES = {
  tap: [7],
  good: [3, 10],
  bad: [-14, -17],
  chat: [12, 15],
  start: [3, 3, 15],
  drums: [-21, -21, -21, -21, -21, -21, -19, -17],
  win: [3, 7, 10, 15, 10, 15],
  lose: [-2, -3, -4, -9],
};
const NOTE_SECONDS = 0.11;

/** @type {AudioContext | undefined} */
let audio;

// A phone lets sound begin only in answer to a touch, and most sounds answer the server.
for (const gesture of ["click", "keydown", "change"]) {
  addEventListener(gesture, () => {
    if (!preferences.sound) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

/** For a game that makes sounds of its own. There is none while the sound is off. */
export const speaker = () => (preferences.sound ? audio : undefined);

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  if (!preferences.sound || !audio) return;
  for (const [index, note] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const voice = new OscillatorNode(audio, {
      type: "triangle",
      frequency: 440 * 2 ** (note / 12),
    });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  }
}
