// Signing an imported roster up for an event.

import { server } from "../lib/api.js";
import { why } from "../lib/dialogs.js";
import { keysFor } from "../lib/keys.js";

/** The entrants that this event can take, and a word on the rest. @param {string} event @param {Api["RosterRow"][]} entries */
export async function entrantsFor(event, entries) {
  const { settings } = await server("GET /api/events/{event}", {
    path: { event },
    keys: keysFor(),
  });
  const teams = entries.filter(({ players }) => players.length > 1);
  if (settings.teams !== "fixed") {
    return {
      entrants: entries.flatMap(({ players }) => players.map((one) => ({ players: [one] }))),
      note: teams.length > 0 && "This event has no fixed teams, so partners sign up one by one.",
    };
  }
  const alone = entries.flatMap(({ players }) => (players.length > 1 ? [] : players));
  return {
    entrants: teams.map(({ players, team }) => ({ players, name: team })),
    note: alone.length > 0 && `Not signed up, for want of a partner: ${alone.join(", ")}.`,
  };
}

/** @param {string} event @param {{players: string[], name?: string | null}[]} entrants */
export async function signUp(event, entrants) {
  const asked = { path: { event }, body: { entrants }, keys: keysFor() };
  try {
    await server("POST /api/events/{event}/entrants", asked);
  } catch (error) {
    throw new Error(`the players are in the club, but signing them up failed. ${why(error)}`);
  }
  location.assign(`/events/${encodeURIComponent(event)}`);
}
