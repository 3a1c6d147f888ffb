import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { Duel } from "./duel.js";
import { announce, backlog, host, port } from "./setup.js";
import { Wordle } from "./wordle.js";

const GAMES = { wordle: Wordle, dudes: Duel };

const http = createServer();
const io = new Server(http, {
  transports: ["websocket"],
  perMessageDeflate: false,
  serveClient: false,
});
const tables = new Map();

// Socket.IO's guide to memory advises dropping the request that opened each connection.
io.engine.on("connection", (connection) => {
  connection.request = null;
});

io.on("connection", (socket) => {
  socket.on("create", (command) => enter(socket, open(command), "create", command));
  socket.on("join", (command) => enter(socket, tables.get(command.room), "join", command));
  socket.on("watch", (command) => enter(socket, tables.get(command.room), "watch", command));
});

function open({ game, settings }) {
  const code = randomBytes(6).toString("hex");
  const wire = {
    all: (type, message) => io.to(code).emit(type, message),
    only: (socket, type, message) => socket.emit(type, message),
    except: (socket, type, message) => socket.to(code).emit(type, message),
  };
  tables.set(code, new GAMES[game](code, wire, settings));
  return tables.get(code);
}

function enter(socket, table, type, { name }) {
  if (!table) return socket.emit("error", { code: "no_such_room" });
  socket.join(table.code);
  table.admit(socket, { type, name });
  socket.on("start", (_, acknowledge) => acknowledge(table.start(socket)));
  socket.on("guess", (command, acknowledge) => acknowledge(table.guess(socket, command)));
  socket.on("typing", (command) => table.typing(socket, command));
  socket.on("leave", (_, acknowledge) => acknowledge(table.leave(socket)));
  socket.on("disconnect", () => {
    table.leave(socket);
    if (table.players.size === 0) tables.delete(table.code);
  });
}

http.listen({ host, port, backlog }, announce);
