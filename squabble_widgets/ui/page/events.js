// Turns taps, typing, files and timers into the actions that a screen attached to its elements.

import { readUpload } from "./files.js";

/** @import { Connection } from "./connection.js" */
/** @import { Cues } from "./cues.js" */
/** @import { DoubleTapGuard } from "./double_tap.js" */
/** @import { Typing } from "./typing.js" */

const NOTICEABLE_WAIT_MS = 100;

/**
 * @param {HTMLElement} root
 * @param {{connection: Connection, cues: Cues, doubleTaps: DoubleTapGuard, typing: Typing}} parts
 * @param {number} largestUpload
 * @param {AbortSignal} signal
 */
export function listen(root, { connection, cues, doubleTaps, typing }, largestUpload, signal) {
  /** @param {HTMLElement} element @param {string} event @param {unknown} [value] */
  function act(element, event, value) {
    typing.send();
    if (event === "tap" || event === "close") submitFormsLeftBehind(root, element);
    const action = element.dataset[event];
    if (!action) return;
    const answered = event === "tap" ? holdDown(element) : undefined;
    connection.act(action, value, { slow: "slow" in element.dataset, answered });
  }

  /**
   * @param {string} type
   * @param {string} selector
   * @param {(element: any, event: any) => void} handle
   */
  function on(type, selector, handle) {
    const delegate = (/** @type {Event} */ event) => {
      const element = /** @type {Element} */ (event.target).closest(selector);
      if (element) handle(element, event);
    };
    root.addEventListener(type, delegate, { signal, capture: true });
  }

  on("click", "*", () => cues.unlock());
  on("click", "[data-tap], [data-speak]", (element, event) => {
    if (!("repeat" in element.dataset) && doubleTaps.isSecondTap(event)) return;
    if ("speak" in element.dataset) cues.speak(element.dataset.speak, element);
    act(element, "tap");
  });
  on("click", "[type=submit]", (_button, event) => {
    if (doubleTaps.isSecondTap(event)) event.preventDefault();
  });
  on("input", "[data-input]", (box) => typing.note(box));
  // JupyterLab cancels a line break inside a cell, and so Enter would do nothing in our boxes.
  on("beforeinput", "*", (_box, event) => event.stopPropagation());
  on("focusout", "[data-input]", () => typing.send());
  on("change", "[data-change]", (control) => act(control, "change", control.value));
  // Tablets and phones grey out the kinds of file that they don't know, a deck among them.
  on("click", "[data-file]:not([data-shrink])", (chooser) => {
    if (navigator.maxTouchPoints > 0) chooser.removeAttribute("accept");
  });
  on("change", "[data-file]", async (chooser) => {
    for (const file of [...chooser.files]) {
      const upload = await readUpload(file, Number(chooser.dataset.shrink), largestUpload);
      if (typeof upload === "string") connection.trouble(upload);
      else act(chooser, "file", upload);
    }
    chooser.value = ""; // So that the same file, mended, can be chosen again.
  });
  on("submit", "form", (form, event) => {
    event.preventDefault();
    act(form, "submit", Object.fromEntries(new FormData(form)));
  });
  on("cancel", "dialog", (dialog, event) => {
    if (event.target !== dialog) return; // A file chooser inside it was cancelled.
    event.preventDefault();
    act(dialog, "close");
  });
  on("click", "dialog", (dialog, event) => {
    const onBackdrop = event.target === dialog;
    const arriving = dialog.getAnimations({ subtree: true }).length > 0;
    if (onBackdrop && !arriving && !doubleTaps.isSecondTap(event)) act(dialog, "close");
  });
  on("keydown", "*", (element, event) => {
    if (doubleTaps.isSecondPress(event) && !("repeat" in element.dataset)) event.preventDefault();
  });
}

/**
 * Shows a control as pressed while its answer is late, so that a child doesn't try another.
 * @param {HTMLElement} tapped
 * @returns {() => void} Lets it go.
 */
function holdDown(tapped) {
  const late = setTimeout(() => tapped.toggleAttribute("data-held", true), NOTICEABLE_WAIT_MS);
  return () => {
    clearTimeout(late);
    tapped.removeAttribute("data-held");
  };
}

/** @param {HTMLElement} root @param {HTMLElement} tapped */
function submitFormsLeftBehind(root, tapped) {
  for (const form of root.querySelectorAll("form")) {
    if (!("submitOnLeaving" in form.dataset) || form.contains(tapped)) continue;
    if (![...new FormData(form).values()].some((text) => String(text).trim())) continue;
    form.requestSubmit();
    form.reset();
  }
}

/** @param {HTMLElement[]} added @param {Connection} connection */
export function setTimers(added, connection) {
  for (const element of added) {
    const { timer, after } = element.dataset;
    if (timer) setTimeout(() => element.isConnected && connection.act(timer), Number(after));
  }
}
