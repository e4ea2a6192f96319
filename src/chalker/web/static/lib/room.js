// Every board and game in the room, kept up to date over one stream.

import { watch } from "./stream.js";

/** @typedef {{board?: Board, game?: Game}} Court a board, a game, or a game on a board */

/**
 * @param {(courts: Court[], events: Room["events"]) => void} changed
 * @param {(connected: boolean) => void} [connected]
 */
export function watchRoom(changed, connected) {
  /** @type {Map<string, Game>} */
  let games = new Map();
  /** @type {Room | null} */
  let room = null;

  /** @param {string | null} id */
  function shown(id) {
    const game = games.get(id ?? "");
    return game && ["playing", "finished"].includes(game.status) ? game : undefined;
  }

  return watch("/api/stream", {
    connected,
    event(kind, data) {
      if (kind === "message") games.set(data.id, data);
      if (kind === "room") {
        room = /** @type {Room} */ (data);
        const named = new Set([...room.games, ...room.boards.map((board) => board.game)]);
        games = new Map([...games].filter(([id]) => named.has(id)));
      }
      if (!room) return;
      const casual = room.games.map((id) => ({ game: shown(id) })).filter((court) => court.game);
      changed(
        [...room.boards.map((board) => ({ board, game: shown(board.game) })), ...casual],
        room.events,
      );
    },
  });
}
