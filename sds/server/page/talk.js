// The conversation as its user sees it: captions, the microphone and the keyboard.

import { call, say } from "./api.js";
import { byId, html } from "./dom.js";
import { Call } from "./voice.js";

const STATUS = { waiting: "waiting", speaking: "speaking" }; // any other phase is "listening"
const REFUSALS = { 401: "locked", 409: "inUse", 413: "tooFast", 429: "tooFast" };
const UNSTORED = -1; // the number of an urgent turn that the server could not keep
const TREMOR_MS = 700; // a second press this soon was not meant
const SLOW_MS = 1500; // a typed turn that takes longer says so

/** It dispatches `change` with each turn, `expired` with a retry, and `over` when a study's talk ends. */
export class Talk extends EventTarget {
  id;
  turns = [];
  #words;
  #call;
  #over = false;
  #latest = []; // the captions of the last turn
  #next = 0; // the number of the first turn not yet shown
  #sent = Promise.resolve(); // typed turns go one after another

  constructor({ words, voice }) {
    super();
    this.#words = words;
    byId("voice").hidden = !voice;
    byId("text-label").textContent = voice ? words.type : words.typeOnly;
    let pressed = -Infinity;
    byId("talk").onclick = ({ timeStamp }) => {
      if (timeStamp - pressed < TREMOR_MS) return;
      pressed = timeStamp;
      if (this.#call) this.hangUp();
      else this.listen();
    };
    new ResizeObserver(showLatest).observe(byId("captions"));
    byId("keyboard").onsubmit = (event) => {
      event.preventDefault();
      const text = take();
      if (text) this.#sent = this.#sent.then(() => this.#type(text));
    };
    this.#showCall();
  }

  /** Show a conversation that the server has returned. */
  begin({ id, turns }) {
    this.hangUp();
    [this.id, this.turns, this.#next] = [id, [], 0];
    byId("captions").replaceChildren();
    byId("captions").hidden = turns.length > 1; // or a screen reader would read them all out
    this.#show(turns);
    byId("captions").hidden = byId("controls").hidden = false;
    showLatest();
  }

  close() {
    this.hangUp();
    byId("captions").hidden = byId("controls").hidden = true;
  }

  get calling() {
    return Boolean(this.#call);
  }

  async listen() {
    if (byId("voice").hidden) return;
    if (!isSecureContext) return notice(this.#words.insecure);
    notice("");
    const own = (this.#call = new Call({
      turn: (turn) => this.#receive(turn),
      phase: ({ phase }) => this.#showCall(STATUS[phase] ?? "listening"),
      level: (level) => byId("talk").style.setProperty("--level", level.toFixed(1)),
      over: () => (this.#over = true),
      error: (error) => this.#callFailed(error),
      end: () => {
        this.#call = undefined;
        this.#showCall();
        this.#checkOver();
      },
    }));
    this.#showCall("connecting");
    try {
      await own.start(this.id);
    } catch {
      if (this.#call === own) notice(this.#words.noMicrophone);
      own.end();
    }
  }

  hangUp() {
    this.#call?.end();
  }

  /** The server's own reasons are in English, and for programmers. */
  fail({ status }, retry) {
    if (status === 404 && this.id) this.dispatchEvent(new CustomEvent("expired", { detail: retry }));
    else notice(this.#words[REFUSALS[status] ?? (status < 500 ? "refused" : "unreachable")]);
  }

  async #type(text) {
    notice("");
    if (this.#call?.connected) return this.#call.type(text);
    this.hangUp();
    const slow = setTimeout(notice, SLOW_MS, this.#words.connecting);
    try {
      await this.#receive(await say(this.id, text));
      notice("");
    } catch (error) {
      byId("text").value ||= text;
      this.fail(error, () => this.#type(take()));
    } finally {
      clearTimeout(slow);
    }
  }

  #callFailed({ cause, status, error }) {
    if (cause === "microphone") notice(this.#words.noMicrophone);
    else if (error === this.#words.busy) notice(this.#words.noLine);
    else this.fail({ status }, () => this.listen());
  }

  /** A turn may have been answered just as a call ended, and so not have been shown. */
  async #receive(turn) {
    const missed = turn.number > this.#next && (await call("GET", `conversations/${this.id}`));
    this.#show(missed ? missed.turns : [turn]);
  }

  #show(turns) {
    turns.filter(({ number }) => number >= this.#next || number === UNSTORED).forEach((turn) => this.#add(turn));
    showLatest();
    this.dispatchEvent(new Event("change"));
    if (!this.#call) this.#checkOver();
  }

  #add(turn) {
    const { heard, system, retracts } = turn.record;
    this.#next = Math.max(this.#next, turn.number + 1);
    if (retracts && this.turns.pop()) this.#latest.forEach((p) => p.remove());
    this.turns.push(turn);
    this.#over ||= turn.over;
    this.#latest.forEach((p) => p.classList.remove("latest"));
    const caption = (kind, speaker, text) =>
      text && html("p", { class: `latest ${kind}` }, html("span", { class: "unseen" }, `${speaker}: `), text);
    const reply = caption(system.urgent ? "system urgent" : "system", this.#words.system, system.text);
    this.#latest = [caption("user", this.#words.you, heard), reply].filter(Boolean);
    byId("captions").append(...this.#latest);
  }

  #checkOver() {
    if (this.#over) this.dispatchEvent(new Event("over"));
  }

  #showCall(status = "off") {
    // While the microphone is on, it would take a screen reader's voice for the user's.
    byId("captions").ariaLive = byId("status").ariaLive = this.#call ? "off" : "polite";
    byId("talk").classList.toggle("on", this.calling);
    byId("talk-label").textContent = this.#call ? this.#words.stop : this.#words.talk;
    byId("status").textContent = this.#words[status];
  }
}

/** What has been typed, leaving the box empty. */
function take() {
  const text = byId("text").value.trim();
  byId("text").value = "";
  return text;
}

/** The start of a long reply matters more than its end. */
function showLatest() {
  byId("captions").scrollTop = byId("captions").lastElementChild?.offsetTop ?? 0;
}

export function notice(text) {
  byId("notice").textContent = text;
}
