// Buttons that stay pressed, and that this browser remembers.

/**
 * @param {HTMLElement} button
 * @param {boolean} usual  How it is until the caller presses it.
 * @param {(isOn: boolean) => void} apply  Called now, and at each press.
 */
export function connectSwitch(button, usual, apply) {
  const name = `porchlight-${button.id}`;
  let isOn = (withStorage((storage) => storage.getItem(name)) ?? String(usual)) === "true";
  const show = () => {
    button.setAttribute("aria-pressed", String(isOn));
    apply(isOn);
  };
  button.addEventListener("click", () => {
    isOn = !isOn;
    withStorage((storage) => storage.setItem(name, String(isOn)));
    show();
  });
  show();
}

/** @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // A school's browser may forbid it.
  }
}
