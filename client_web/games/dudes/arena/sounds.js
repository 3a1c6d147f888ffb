/** The arena's sounds, made of tones and noise. */

import { speaker } from "../../../base/ui/sound.js";

/**
 * It slides between two pitches in hertz, and dies away. Noise is filtered around its pitch.
 * @typedef {[wave: OscillatorType | "noise", from: number, to: number, volume: number, seconds: number, delay?: number]} Voice
 */

const CLICKS = [0, 0.1, 0.21, 0.34, 0.49, 0.66, 0.84];

/** @param {number} volume @param {number} delay @returns {Voice[]} */
const bell = (volume, delay) => [
  ["sine", 1180, 1170, volume, 0.9, delay],
  ["sine", 2950, 2930, volume / 2, 0.5, delay],
];

/** @satisfies {Record<string, (seconds: number) => Voice[]>} */
const SOUNDS = {
  entrance: () => [
    ["noise", 700, 1100, 0.2, 1.6],
    ["sine", 130, 45, 0.3, 0.4, 0.6],
  ],
  bell: () => [...bell(0.14, 0), ...bell(0.14, 0.2)],
  heartbeat: () => [0, 0.2, 0.7, 0.9].map((delay) => ["triangle", 90, 45, 0.25, 0.16, delay]),
  rattle: (seconds) => CLICKS.map((share) => ["noise", 2600, 1800, 0.16, 0.04, share * seconds]),
  hit: () => [
    ["triangle", 660, 660, 0.14, 0.15],
    ["triangle", 990, 990, 0.14, 0.3, 0.07],
  ],
  miss: () => [["triangle", 260, 130, 0.16, 0.4]],
  whoosh: () => [["noise", 500, 3200, 0.2, 0.25]],
  spell: () => [["sine", 400, 1600, 0.12, 0.4]],
  wound: () => [
    ["triangle", 190, 45, 0.3, 0.25],
    ["noise", 1500, 300, 0.25, 0.16],
  ],
  healing: () => [523, 659, 784].map((pitch, at) => ["sine", pitch, pitch, 0.12, 0.3, at * 0.07]),
  knockout: () => [
    ["triangle", 170, 28, 0.6, 1.4],
    ["sawtooth", 110, 30, 0.15, 0.7],
    ["noise", 2400, 120, 0.6, 0.9],
    ["noise", 800, 1200, 0.6, 3.5, 0.3],
    ...[0.6, 0.8, 1].flatMap((delay) => bell(0.22, delay)),
  ],
  applause: () => [["noise", 1400, 1000, 0.25, 2.5]],
};

/** @type {AudioBuffer | undefined} */
let noise;

/** @param {keyof typeof SOUNDS} name @param {number} [length] In seconds, of one that fills a beat. */
export function play(name, length = 0) {
  const audio = speaker();
  if (!audio) return;
  for (const [wave, from, to, volume, seconds, delay = 0] of SOUNDS[name](length)) {
    const start = audio.currentTime + delay;
    const end = start + seconds;
    const source =
      wave === "noise" ? noiseSource(audio) : new OscillatorNode(audio, { type: wave });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : source.connect(new BiquadFilterNode(audio, { type: "bandpass", Q: 0.7 }));
    const { frequency } = /** @type {OscillatorNode | BiquadFilterNode} */ (pitched);
    frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const fader = new GainNode(audio, { gain: 0 });
    fader.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.002, end);
    pitched.connect(fader).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

/** @param {AudioContext} audio */
function noiseSource(audio) {
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
}
