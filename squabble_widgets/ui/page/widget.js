// The widget: it draws the frames that Python sends and reports what is tapped. It knows no rules.

import { Connection } from "./connection.js";
import { Cues } from "./cues.js";
import { DoubleTapGuard } from "./double_tap.js";
import { listen, setTimers } from "./events.js";
import { save } from "./files.js";
import { Focus } from "./focus.js";
import { followHistory } from "./history.js";
import { readLink, wipeLink } from "./link.js";
import { watchFlights } from "./motion.js";
import { listenForNumbers } from "./number_keys.js";
import { patch, pictures } from "./patch.js";
import { mayErase } from "./safari.js";
import { keep, kept, keptIn, offered, onStorage } from "./storage.js";
import { followTheme } from "./theme.js";
import { Typing } from "./typing.js";

/** @import { Frame, Model } from "./types.js" */

/** @param {{model: Model, el: HTMLElement}} widget */
function render({ model, el }) {
  const { squabbleTooOld } = /** @type {any} */ (window); // See prelude.js.
  if (squabbleTooOld) return el.append(squabbleTooOld);

  const served = Boolean(model.get("_served"));
  const ending = new AbortController();
  const { signal } = ending;
  const root = el.appendChild(document.createElement("div"));
  root.className = served ? "sq sq-served" : "sq";
  root.dataset.lmSuppressShortcuts = "true"; // Or JupyterLab takes Enter and the arrows.
  const stage = root.appendChild(document.createElement("div"));

  const connection = new Connection(model, { root, about, show }, signal);
  const typing = new Typing(root, connection);
  const cues = new Cues(root, () => connection.trouble("no voice"));
  const focus = new Focus(stage, signal);
  const doubleTaps = new DoubleTapGuard(root);
  const flights = watchFlights(root);
  const noteStep = served ? followHistory((step) => connection.travel(step), signal) : () => {};
  let newSession = true;

  function about() {
    newSession = true;
    return {
      ...offered(kept("device")),
      tab: served ? kept("tab") : {},
      link: served ? readLink() : {},
      languages: navigator.languages,
      may_erase: mayErase(),
    };
  }

  /** @param {Frame} frame */
  function show(frame) {
    const allKept = keep(frame, root);
    for (const [name, svg] of Object.entries(frame.pictures)) pictures.set(name, svg);
    if (frame.actor === connection.client) frame.downloads.forEach(save);
    const groups = frame.wanted;
    if (groups.length) connection.supply(groups, keptIn);
    if (!allKept) connection.trouble("storage");
    // While Python waits for storage it has nothing new to show.
    if (!groups.length || !stage.firstChild) paint(frame);
    if (served && !groups.length) {
      wipeLink();
      noteStep(frame.step);
      const title = stage.querySelector("h1")?.textContent;
      if (title && title !== document.title) document.title = title;
    }
  }

  /** @param {Frame} frame */
  function paint(frame) {
    // Even setting the same language again would restyle and lay out the whole page.
    if (root.lang !== frame.settings.language) {
      root.lang = frame.settings.language;
      if (served) document.documentElement.lang = root.lang;
    }
    root.classList.toggle("sq-little", frame.settings.little);

    const land = flights();
    typing.remember(newSession);
    newSession = false;
    const added = patch(stage, [frame.tree]);
    for (const dialog of stage.querySelectorAll("dialog")) if (!dialog.open) dialog.showModal();
    cues.play(added, frame.settings);
    // These measure the page, so every change comes before them and it is laid out once.
    typing.restore();
    focus.restore(added);
    land(added);
    doubleTaps.shield(added);
    setTimers(added, connection);
  }

  followTheme(root, served, signal);
  const largestUpload = Number(model.get("_largest_upload"));
  listen(root, { connection, cues, doubleTaps, typing }, largestUpload, signal);
  listenForNumbers(root, served, signal);
  onStorage(
    root,
    (texts) => connection.post({ write: () => ({ type: "storage", ...offered(texts) }) }),
    signal,
  );
  if (served) {
    typing.outlastReloads();
    window.addEventListener("hashchange", () => connection.hello(), { signal });
  }
  connection.hello();
  return () => ending.abort();
}

export default { render };
