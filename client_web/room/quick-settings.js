/** Whether a quick room still has the settings that it came with. */

/** @import { Scene } from "./scene.js" */

/** @param {Scene} scene */
const firstSettings = (scene) => scene.draft(`quick-settings.${scene.state.game}`);

/** @param {Scene} scene */
export function noteQuickSettings(scene) {
  const first = firstSettings(scene);
  if (scene.state.quick && !first.get()) first.set(JSON.stringify(scene.state.settings));
}

/** @param {Scene} scene */
export const hasFirstSettings = (scene) =>
  firstSettings(scene).get() === JSON.stringify(scene.state.settings);
