/** The built client that this page runs. This module ends up in `v/BUILD/main.js`. */

export const PAGE_BUILD = import.meta.url.split("/").at(-2);

/** The address of a file of this build, which the browser may keep for good. @param {string} path */
export const asset = (path) => new URL(path, import.meta.url).href;
