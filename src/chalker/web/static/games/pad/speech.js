// Speaking the calls aloud, on this device only. Off until someone asks.

import { keep, recall } from "../../lib/storage.js";

export const canSpeak = "speechSynthesis" in window;

export const speaking = () => canSpeak && recall("speak") === true;

export function toggleSpeech() {
  keep("speak", !speaking());
  say("Calls will be spoken."); // a phone stays silent until it has spoken during a tap
}

/** @param {Call[]} calls */
export function speak(calls) {
  say(calls.map((call) => call.text).join(" "));
}

/** @param {string} words */
function say(words) {
  if (!speaking()) return;
  speechSynthesis.cancel(); // the newest call is the one that matters
  const utterance = new SpeechSynthesisUtterance(words.replace(/(\d)-(\d)/g, "$1 to $2"));
  utterance.lang = "en";
  speechSynthesis.speak(utterance);
}
