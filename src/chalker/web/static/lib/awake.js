// Keeping the screen on. Browsers allow that only on https and on localhost.

export const MAY_SLEEP = "This screen may sleep. Lengthen its auto-lock in the device's settings.";

/** @param {(awake: boolean) => void} tell */
export function stayAwake(tell) {
  async function ask() {
    if (document.hidden) return;
    try {
      await navigator.wakeLock.request("screen");
      tell(true);
    } catch {
      tell(false);
    }
  }
  document.addEventListener("visibilitychange", ask);
  ask();
}
