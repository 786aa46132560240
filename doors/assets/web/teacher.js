// Keeps the teacher's page up to date. It fetches the page again, and swaps in only the parts that
// have changed, so that what the teacher has opened, or is reading, stays where it is.

const EVERY = 2000; // milliseconds
const PATIENCE = 15000;
const LOST = "The class can't be reached, so these results may be old. Is it still running?";
const ENDED = "This lesson is over. A new one has a new link, in the window that started it.";

/**
 * @param {Element} old
 * @param {Element} fresh
 * @returns {Element} Whichever is now on the page.
 */
function swap(old, fresh) {
  fresh.toggleAttribute("open", old.hasAttribute("open"));
  if (old.isEqualNode(fresh)) return old;
  const hadFocus = old.contains(document.activeElement);
  old.replaceWith(fresh);
  const control = fresh.querySelector("summary, [tabindex]");
  if (hadFocus && control instanceof HTMLElement) control.focus({ preventScroll: true });
  return fresh;
}

/**
 * @param {Element} list
 * @param {Element} freshList
 */
function swapRows(list, freshList) {
  const freshRows = [...freshList.children];
  const ids = new Set(freshRows.map((row) => row.id));
  for (const row of [...list.children]) {
    if (!ids.has(row.id)) row.remove();
  }
  let next = list.firstElementChild;
  for (const row of freshRows) {
    if (next?.id === row.id) next = swap(next, row).nextElementSibling;
    else list.insertBefore(row, next);
  }
}

/** @returns {Promise<string>} What is wrong, if anything is. */
async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) return response.status === 403 ? ENDED : LOST;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(part.id);
    if (fresh) (part.getAttribute("data-live") === "rows" ? swapRows : swap)(part, fresh);
  }
  return "";
}

async function watch() {
  const status = document.getElementById("status");
  if (status && !document.querySelector("#pause:checked")) {
    const trouble = await refresh().catch(() => LOST);
    if (status.textContent !== trouble) status.textContent = trouble;
  }
  setTimeout(watch, EVERY);
}

setTimeout(watch, EVERY);
