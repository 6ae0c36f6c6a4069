// The conversation as its user sees it: captions, the microphone and the keyboard.

import { call, say } from "./api.js";
import { byId, html } from "./dom.js";
import { Call } from "./voice.js";

const STATUS = { waiting: "waiting", speaking: "speaking" }; // any other phase is "listening"

/** It dispatches `change` with each turn, `expired`, and `over` at the end of a study's talk. */
export class Talk extends EventTarget {
  id;
  turns = [];
  #words;
  #call;
  #over = false;
  #next = 0; // the number of the first turn not yet shown
  #sent = Promise.resolve(); // typed turns go one after another

  constructor({ words, voice }) {
    super();
    this.#words = words;
    byId("voice").hidden = !voice;
    byId("text-label").textContent = voice ? words.type : words.typeOnly;
    byId("captions").ariaLabel = words.conversation;
    byId("talk").onclick = () => (this.#call ? this.hangUp() : this.listen());
    byId("keyboard").onsubmit = (event) => {
      event.preventDefault();
      const text = byId("text").value.trim();
      byId("text").value = "";
      if (text) this.#sent = this.#sent.then(() => this.#type(text));
    };
    this.#showCall();
  }

  /** Show a conversation that the server has returned. */
  begin({ id, turns }) {
    this.hangUp();
    [this.id, this.turns, this.#next] = [id, [], 0];
    byId("captions").replaceChildren();
    byId("captions").hidden = byId("controls").hidden = false;
    turns.forEach((turn) => this.#add(turn));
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

  fail(error) {
    if (error.status === 404 && this.id) this.dispatchEvent(new Event("expired"));
    else if (error.status === 401) notice(this.#words.locked);
    else notice(error.status < 500 ? error.message : this.#words.unreachable);
  }

  async #type(text) {
    notice("");
    if (this.#call?.connected) return this.#call.type(text);
    this.hangUp();
    try {
      await this.#receive(await say(this.id, text));
    } catch (error) {
      byId("text").value ||= text;
      this.fail(error);
    }
  }

  #callFailed({ cause, status, error }) {
    if (cause === "microphone") notice(this.#words.noMicrophone);
    else if (cause === "refused" && status !== 404) notice(error);
    else this.fail({ status });
  }

  /** A turn may have been answered just as a call ended, and so not have been shown. */
  async #receive(turn) {
    const missed = turn.number > this.#next && (await call("GET", `conversations/${this.id}`));
    (missed ? missed.turns : [turn]).forEach((each) => this.#add(each));
  }

  #add(turn) {
    if (turn.number < this.#next) return;
    this.#next = turn.number + 1;
    const captions = byId("captions");
    const { heard, system, retracts } = turn.record;
    if (retracts && this.turns.pop()) captions.querySelectorAll(".latest").forEach((p) => p.remove());
    this.turns.push(turn);
    this.#over ||= turn.over;
    captions.querySelectorAll(".latest").forEach((p) => p.classList.remove("latest"));
    const caption = (kind, speaker, text) =>
      html("p", { class: `latest ${kind}` }, html("span", { class: "unseen" }, `${speaker}: `), text);
    if (heard) captions.append(caption("user", this.#words.you, heard));
    if (system.text) {
      captions.append(caption(`system${system.urgent ? " urgent" : ""}`, this.#words.system, system.text));
    }
    // The start of a long reply matters more than its end.
    captions.scrollTop = captions.lastElementChild?.offsetTop ?? 0;
    this.dispatchEvent(new Event("change"));
    if (!this.#call) this.#checkOver();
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

export function notice(text) {
  byId("notice").textContent = text;
}
