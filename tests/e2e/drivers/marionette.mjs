// Firefox's own remote protocol, the only one that reaches a toolbar popup: JSON packets after their length.

import { once } from "node:events";
import { connect } from "node:net";

export async function connectMarionette(port) {
  const socket = connect(port, "127.0.0.1");
  await once(socket, "connect");
  const waiting = new Map();
  let unread = Buffer.alloc(0);
  let lastId = 0;
  socket.on("error", () => undefined);
  socket.on("close", () => {
    for (const { reject } of waiting.values()) reject(new Error("Firefox closed the connection"));
  });
  socket.on("data", (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    for (let colon = unread.indexOf(":"); colon > 0; colon = unread.indexOf(":")) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) return;
      const { 1: id, 2: error, 3: result } = JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
      if (error) waiting.get(id)?.reject(new Error(`${error.error}: ${error.message}`));
      else waiting.get(id)?.resolve(result?.value);
      waiting.delete(id);
    }
  });
  return (command, parameters = {}) =>
    new Promise((resolve, reject) => {
      const packet = JSON.stringify([0, ++lastId, command, parameters]);
      waiting.set(lastId, { resolve, reject });
      socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    });
}
