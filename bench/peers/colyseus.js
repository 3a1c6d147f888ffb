import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Duel } from "./duel.js";
import { announce, backlog, host, port } from "./setup.js";
import { Wordle } from "./wordle.js";

const GAMES = { wordle: Wordle, dudes: Duel };

class GameRoom extends Room {
  // A room without a state sends no patches, so this only ticks its clock. With `null`, Colyseus
  // would tick every room's clock sixty times a second instead.
  patchRate = 60_000;

  onCreate({ game, settings }) {
    const wire = {
      all: (type, message) => this.broadcast(type, message),
      only: (client, type, message) => client.send(type, message),
      except: (client, type, message) => this.broadcast(type, message, { except: client }),
    };
    this.table = new GAMES[game](this.roomId, wire, settings);
    // What a handler returns is the response to the client's request.
    this.onMessage("start", (client) => this.table.start(client));
    this.onMessage("guess", (client, command) => this.table.guess(client, command));
    this.onMessage("typing", (client, command) => this.table.typing(client, command));
    this.onMessage("leave", (client) => this.table.leave(client));
  }

  onJoin(client, command) {
    this.table.admit(client, command);
  }

  onLeave(client) {
    this.table.leave(client);
  }
}

// Pings as seldom as Socket.IO's. The default is every three seconds.
const transport = new WebSocketTransport({ perMessageDeflate: false, pingInterval: 25_000 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("game", GameRoom);
await server.listen(port, host, backlog);
announce();
