// Says what has just happened: to a screen reader, aloud, and with a sound.

import { isSafari } from "./safari.js";
import { playSounds, unlockSound } from "./sound.js";

/** @import { Settings } from "./types.js" */

const ANNOUNCEMENTS_KEPT = 4;
const NEW_REGION_WAIT_MS = 100;
const VOICES_WAIT_MS = 1000;

export class Cues {
  #log = document.createElement("div");
  #saidThereIsNoVoice = false;
  /** What the voice is reading from. @type {HTMLElement | undefined} */
  #source;
  #readingAloud = false;
  /** Whether the voice has come on, and has yet to say what the page is asking. */
  #behind = false;
  #hasSpoken = false;
  #root;
  #noVoice;

  /** @param {HTMLElement} root @param {() => void} noVoice */
  constructor(root, noVoice) {
    this.#root = root;
    this.#noVoice = noVoice;
    this.#log.className = "sq-unseen sq-announcements";
    this.#log.ariaLive = "polite";
    root.append(this.#log);
  }

  /**
   * Call inside each tap. Safari speaks and plays only once it has been asked to inside one, and
   * Python's answer comes too late for that. A locked screen stops the sound again.
   */
  unlock() {
    if (!isSafari()) return;
    unlockSound();
    if (!this.#hasSpoken) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    this.#hasSpoken = true;
  }

  /** @param {HTMLElement[]} added @param {Settings} settings */
  play(added, settings) {
    const fresh = added.filter((element) => "cue" in element.dataset);
    // What a dialogue has to say is not mixed with news of the page that it covers.
    const inFront = fresh.filter((cue) => cue.closest("dialog"));
    const cues = this.#catchingUp(settings) ?? (inFront.length ? inFront : fresh);
    const text = cues
      .map((cue) => cue.dataset.cue)
      .join(" ")
      .trim();
    if (settings.sound) playSounds(fresh.flatMap((cue) => cue.dataset.sound ?? []));
    const turnedOff = this.#readingAloud && !settings.read_aloud;
    this.#readingAloud = settings.read_aloud;
    if (turnedOff || this.#source?.isConnected === false) this.#hush();
    if (!settings.read_aloud) this.#saidThereIsNoVoice = false;
    if (!text) return;
    this.#announce(text);
    if (settings.read_aloud && !this.#saidThereIsNoVoice) this.speak(text, cues[0]);
  }

  /**
   * Gives all of the page's cues, the first time that it is in sight with the voice on.
   * @param {Settings} settings
   * @returns {HTMLElement[] | undefined}
   */
  #catchingUp({ read_aloud }) {
    this.#behind = read_aloud && (this.#behind || !this.#readingAloud);
    if (!this.#behind || this.#root.querySelector("dialog")) return undefined;
    this.#behind = false;
    return /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll("[data-cue]")]);
  }

  /** @param {string} text */
  #announce(text) {
    const line = Object.assign(document.createElement("p"), { textContent: text });
    const inDialog = this.#root.querySelector(".sq-dialog-announcements");
    // A screen reader ignores what a live region holds as it joins the page.
    if (inDialog) setTimeout(() => inDialog.append(line), NEW_REGION_WAIT_MS);
    else this.#log.append(line);
    if (this.#log.children.length > ANNOUNCEMENTS_KEPT) this.#log.firstChild?.remove();
  }

  #hush() {
    this.#source = undefined;
    window.speechSynthesis?.cancel();
  }

  /**
   * Only voices on the device: the others would send a child's game to a company.
   * @param {string} text
   * @param {HTMLElement} source The voice stops when this leaves the page.
   */
  async speak(text, source) {
    const speaks = (/** @type {SpeechSynthesisVoice} */ voice) =>
      voice.localService && voice.lang.toLowerCase().startsWith(this.#root.lang);
    const able = (await voices()).filter(speaks);
    const voice =
      able.find((one) => one.default) ??
      able.find((one) => one.lang === navigator.language) ??
      able[0];
    this.#saidThereIsNoVoice = !voice;
    if (!voice) {
      this.#noVoice();
      return;
    }
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 });
    this.#hush();
    this.#source = source;
    speechSynthesis.speak(utterance);
  }
}

/** A browser lists its voices a moment after it is first asked. */
async function voices() {
  if (!window.speechSynthesis) return [];
  if (!speechSynthesis.getVoices().length) {
    await new Promise((resolve) => {
      speechSynthesis.onvoiceschanged = resolve;
      setTimeout(resolve, VOICES_WAIT_MS);
    });
  }
  return speechSynthesis.getVoices();
}
