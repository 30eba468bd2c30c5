// The part of the address after `#`, which holds all that a reload or a link must bring back.

/** In milliseconds. Browsers limit how often the address may change. */
const SHORTEST_PAUSE = 350;

let addressTimer = 0;
/** @type {string | null} */
let waiting = null;

export function readAddress() {
  waiting = null;
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * Writes at once, or at the end of the pause since the last time.
 * @param {Record<string, string | undefined>} state
 * @param {boolean} isVisit Whether Back should return to what was there before.
 */
export function writeAddress(state, isVisit) {
  const address = new URLSearchParams();
  for (const [name, value] of Object.entries(state)) if (value) address.set(name, value);
  if (isVisit) {
    flush();
    history.pushState(null, "", `#${address}`);
    return;
  }
  waiting = `#${address}`;
  if (!addressTimer) flush();
}

function flush() {
  clearTimeout(addressTimer);
  addressTimer = waiting === null ? 0 : setTimeout(flush, SHORTEST_PAUSE);
  if (waiting !== null) history.replaceState(null, "", waiting);
  waiting = null;
}

// A reload or a link may come before the pause is over.
addEventListener("beforeunload", flush);
addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && flush());
