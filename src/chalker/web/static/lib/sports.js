// How the screens speak of each sport, and what they draw for it.

const SPORTS = {
  washers: {
    round: "Round",
    due: "Throws",
    how: "Tap where each washer lands.",
    playIsRound: false,
    aimHints: true,
  },
  shuffleboard: {
    round: "Frame",
    due: "First",
    how: "After the frame, tap in the weights from the far end.",
    playIsRound: true,
    aimHints: false,
  },
};

/** @param {Pick<View, "sport">} played a view, or rules */
export function sportOf({ sport }) {
  return SPORTS[sport];
}
