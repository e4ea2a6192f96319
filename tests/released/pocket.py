"""Reading and planting a phone's pocket store, below the app."""

READ = """async () => {
  const done = (ask) => new Promise((resolve) => (ask.onsuccess = () => resolve(ask.result)));
  const database = await done(indexedDB.open("chalker-pocket"));
  const games = await done(database.transaction("games").objectStore("games").getAll());
  return { version: database.version, games, local: { ...localStorage } };
}"""

PLANT = """async ({ version, games, local }) => {
  Object.assign(localStorage, local);
  const request = indexedDB.open("chalker-pocket", version);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("games", { keyPath: "id" });
    for (const game of games) store.put(game);
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}"""
