// A call: the microphone goes to the server, and its speech to the loudspeaker.

import { voiceSocket } from "./api.js";

const RATE = 16000;
const BUFFER_S = 0.08; // absorbs the network's jitter
const MOST_UNSENT = 64000; // bytes; beyond this the network has stalled, and sound is dropped
// The server relies on the browser to cancel echo. Noise suppression would swallow soft words.
const MICROPHONE = { channelCount: 1, echoCancellation: true, noiseSuppression: false };

export class Call {
  // Made during the click, or a phone would not let them play. Firefox records only at the
  // device's rate, and frames play without clicks only at their own.
  #input = new AudioContext();
  #output = new AudioContext({ sampleRate: RATE });
  #playing = new Set();
  #playedUntil = 0;
  // A phone that went to sleep would end the call.
  #awake = navigator.wakeLock?.request("screen").catch(() => {});
  #microphone;
  #socket;
  #ended = false;
  #on;

  /** `on` has a function for each of the events `turn`, `phase`, `over`, `error`, `level` and `end`. */
  constructor(on) {
    this.#on = on;
  }

  async start(conversation) {
    this.#microphone = await navigator.mediaDevices.getUserMedia({ audio: MICROPHONE });
    if (this.#ended) return this.#release();
    await this.#input.audioWorklet.addModule("page/capture.js");
    if (this.#ended) return;
    const capture = new AudioWorkletNode(this.#input, "capture", { numberOfOutputs: 0 });
    const lowPass = () => new BiquadFilterNode(this.#input, { frequency: 7000, Q: -1 });
    const source = this.#input.createMediaStreamSource(this.#microphone);
    source.connect(lowPass()).connect(lowPass()).connect(capture);
    capture.port.onmessage = ({ data }) => this.#send(data);
    this.#microphone.getTracks()[0].onended = () => this.#fail("microphone");
    this.#socket = voiceSocket(conversation);
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = ({ code }) => (code === 1000 ? this.end() : this.#fail("network"));
  }

  get connected() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  type(text) {
    this.#socket.send(JSON.stringify({ text }));
  }

  end() {
    if (this.#ended) return;
    this.#ended = true;
    this.#socket?.close();
    this.#release();
    this.#awake?.then((lock) => lock?.release());
    this.#input.close();
    this.#output.close();
    this.#on.end();
  }

  #release() {
    this.#microphone?.getTracks().forEach((track) => track.stop());
  }

  #fail(cause, details) {
    if (!this.#ended) this.#on.error({ cause, ...details });
    this.end();
  }

  #send(frame) {
    if (this.connected && this.#socket.bufferedAmount < MOST_UNSENT) this.#socket.send(frame);
    this.#on.level(Math.min(1, Math.max(...frame) / 12000));
  }

  #receive(data) {
    if (this.#ended) return;
    if (data instanceof ArrayBuffer) return this.#play(new Int16Array(data));
    const event = JSON.parse(data);
    if (event.type === "error") this.#fail("refused", event);
    else if (event.type === "clear") this.#clear();
    else this.#on[event.type]?.(event);
  }

  #play(samples) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    const source = new AudioBufferSourceNode(this.#output, { buffer });
    const now = this.#output.currentTime;
    if (this.#playedUntil < now) this.#playedUntil = Math.ceil((now + BUFFER_S) * RATE) / RATE;
    source.connect(this.#output.destination);
    source.start(this.#playedUntil);
    source.onended = () => this.#playing.delete(source);
    this.#playing.add(source);
    this.#playedUntil += buffer.duration;
  }

  #clear() {
    this.#playing.forEach((source) => source.stop());
    this.#playedUntil = -1;
  }
}
