/** The shapes of docs/protocol.md. Only the type checker reads this file. */

/** @typedef {{type: string} & Record<string, any>} Message A command, reply, event or news. */
/** @typedef {Record<string, any>} Settings */
/** @typedef {{player: string, name: string, text?: string, whisper: boolean}} ChatMessage */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {boolean} online
 * @property {number} score
 * @property {string | null} bot
 * @property {boolean} muted
 */

/**
 * @typedef {object} Result
 * @property {string[]} winners
 * @property {Record<string, number>} points
 * @property {string | null} replay
 * @property {string} [answer]
 */

/**
 * @template [Board=any]
 * @typedef {object} State
 * @property {string} game
 * @property {Settings} settings
 * @property {"lobby" | "countdown" | "playing" | "finished"} phase
 * @property {number} round
 * @property {string | null} host
 * @property {Player[]} players
 * @property {number} spectators
 * @property {number | null} ends
 * @property {number | null} started
 * @property {number | null} deadline
 * @property {Board} board `null` before the first round, when no game's view is drawn.
 * @property {Result | null} result
 * @property {{played: number, winners: string[] | null}} match
 * @property {number | null} starts
 * @property {boolean} bot_offered
 * @property {ChatMessage[]} chat
 */

/**
 * @typedef {object} Listing A public room.
 * @property {string} room
 * @property {string} game
 * @property {State["phase"]} phase
 * @property {number} players
 * @property {number} spectators
 * @property {number} seats
 * @property {boolean} locked
 */

/**
 * @typedef {object} Recording
 * @property {string} game
 * @property {Settings} settings
 * @property {Pick<Player, "id" | "name" | "bot">[]} players
 * @property {Message[]} events
 */

export {};
