/** A short exchange with the server, on a socket of its own. */

import { Refusal, refusedAs } from "./refusal.js";
import { Socket } from "./socket.js";

/**
 * The exchange starts again after every drop, until the server has decided on it.
 * @template T
 * @param {(socket: Socket) => Promise<T>} exchange
 * @param {{leaveOpen?: boolean, dropped?: () => void}} [how] `leaveOpen` has the next socket take
 *   this one's connection.
 * @returns {{done: Promise<T>, cancel(): void}} Once cancelled, it is never done.
 */
export function runErrand(exchange, { leaveOpen = false, dropped = () => {} } = {}) {
  let cancel = () => {};
  const done = new Promise((resolve, reject) => {
    const socket = new Socket({ opened: attempt, dropped, received() {} });
    cancel = () => {
      if (leaveOpen) socket.handOver();
      socket.close();
    };

    async function attempt() {
      try {
        resolve(await exchange(socket));
      } catch (error) {
        const busy = error instanceof Refusal && error.temporary;
        if (busy || refusedAs(error, "server_full")) return socket.drop();
        reject(error);
      }
      cancel();
    }
  });
  return { done, cancel };
}
