import { COMMON, hasText, scoped, t } from "../text/language.js";

/** An error from the server, or one of the page's own, such as `offline` or `not_loaded`. */
export class Refusal extends Error {
  /** @param {{code: string, message?: string, details?: Record<string, unknown>}} error */
  constructor({ code, message, details = {} }) {
    super(message ?? code);
    this.code = code;
    this.details = details;
  }

  /** Whether the same request may succeed in a moment. */
  get temporary() {
    return ["offline", "unavailable", "rate_limited"].includes(this.code);
  }
}

/**
 * Wait for some of the client's files. If they do not come, that is the refusal `not_loaded`.
 * A browser remembers a module that failed to load, so only a reload asks for it again.
 * @template T @param {Promise<T>} files
 */
export const loaded = (files) =>
  files.catch(() => {
    throw new Refusal({ code: "not_loaded" });
  });

/**
 * Say what went wrong, in the interface's language.
 * @param {unknown} error
 * @param {Record<string, unknown>} [blanks] What the asker knows, such as the refused word.
 * @param {string[]} [folders] Those whose texts come before the common ones.
 */
export function explain(error, blanks, folders = []) {
  if (!(error instanceof Refusal)) throw error;
  const { code, details, message } = error;
  if (wasKicked(error)) return t("error.kicked");
  const narrower = [details.reason, details.cause, details.setting].map((why) => `${code}.${why}`);
  const key = [...narrower, code]
    .flatMap((name) => [...folders, COMMON].map((folder) => scoped(folder, `error.${name}`)))
    .find(hasText);
  return key ? t(key, { message, ...blanks, ...details }) : message;
}

/** Whether the host removed us: just now, while we were away, or from an earlier seat. @param {unknown} error */
export const wasKicked = (error) => refusedAs(error, "kicked") || hasReason(error, "kicked");

/** @param {unknown} error @param {string} reason */
export function hasReason(error, reason) {
  return error instanceof Refusal && error.details.reason === reason;
}

/** @param {unknown} error @param {string[]} codes */
export function refusedAs(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}
