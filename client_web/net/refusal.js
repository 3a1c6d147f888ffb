import { hasText, t } from "../text/language.js";

/** An error from the server, or `offline` or `too_large` where it gave no answer. */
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
 * Say what went wrong, in the interface's language.
 * @param {unknown} error
 * @param {Record<string, unknown>} [blanks] What the asker knows, such as the refused word.
 */
export function explain(error, blanks) {
  if (!(error instanceof Refusal)) throw error;
  const { code, details, message } = error;
  const keys = [details.reason, details.cause, details.setting].map((why) => `${code}.${why}`);
  const key = [...keys, code].map((name) => `error.${name}`).find(hasText);
  return key ? t(key, { message, ...blanks, ...details }) : message;
}

/** @param {unknown} error @param {string[]} codes */
export function refusedAs(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}
