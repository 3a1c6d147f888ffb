/** The typefaces weigh nearly as much as all else, so a first visit asks for them last. */

import { PAGE_BUILD } from "../build.js";
import { inBrowser } from "../storage.js";

const FACES = ['1em "Nunito Variable"', "700 1em Besley"];
const fetchedFor = inBrowser("typefaces");

/** Both at once, so that the page changes its look only once. Without them it keeps the device's. */
async function useTypefaces() {
  const faces = await Promise.allSettled(FACES.map((face) => document.fonts.load(face)));
  if (faces.some(({ status }) => status === "rejected")) return;
  document.documentElement.dataset.typefaces = "";
  fetchedFor.set(PAGE_BUILD);
}

/** Before the first drawing, so that a later visit never shows other type. */
export function useCachedTypefaces() {
  if (fetchedFor.get("") === PAGE_BUILD) useTypefaces();
}

/** Call it when the page that the visitor came for is shown. Its pictures come first. */
export async function fetchTypefaces() {
  if ("typefaces" in document.documentElement.dataset) return;
  await new Promise(requestAnimationFrame);
  await Promise.allSettled([...document.images].map((picture) => picture.decode()));
  await useTypefaces();
}
