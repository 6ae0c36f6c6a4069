// On the audio thread: the microphone, at any rate, as frames of 20 ms at 16 kHz.

const RATE = 16000;
const FRAME = 320;

class Capture extends AudioWorkletProcessor {
  frame = new Int16Array(FRAME);
  filled = 0;
  previous = 0;
  due = 1; // how far past the previous input sample the next output sample lies

  process([[samples = []]]) {
    for (const sample of samples) {
      for (; this.due <= 1; this.due += sampleRate / RATE) {
        const between = this.previous + (sample - this.previous) * this.due;
        this.frame[this.filled++] = Math.max(-1, Math.min(1, between)) * 32767;
        if (this.filled === FRAME) {
          this.port.postMessage(this.frame);
          this.filled = 0;
        }
      }
      this.due -= 1;
      this.previous = sample;
    }
    return true;
  }
}

registerProcessor("capture", Capture);
