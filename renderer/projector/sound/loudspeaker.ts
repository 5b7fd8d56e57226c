import { LOUDEST } from '../../../electron/contract/limits.ts';
import type { Framing } from '../../../electron/contract/projector-status.ts';
import { SAMPLE_RATE, samplesOf, type Sound } from './sounds.ts';

/** An open output costs processor time and memory, but a venue's amplifier takes a moment to wake. */
const RESTS_AFTER_MS = 30_000;

class Loudspeaker {
  #level = 0;
  #output: GainNode | null = null;
  #resting: number | undefined;
  readonly #buffers = new Map<Sound, AudioBuffer>();

  set({ volume, muted }: Pick<Framing, 'volume' | 'muted'>): void {
    // The volume is squared, so that each step sounds about as large as the last.
    this.#level = muted ? 0 : (volume / LOUDEST) ** 2;
    if (this.#level === 0) this.#close();
    else if (this.#output) this.#output.gain.value = this.#level;
  }

  /** The output's own clock, which runs only while something takes the sound. */
  get seconds(): number {
    return this.#output?.context.currentTime ?? 0;
  }

  /** Gives a function that cuts the sound short. */
  play(sound: Sound): () => void {
    if (this.#level === 0) return () => undefined;
    const output = (this.#output ??= this.#connect());
    const source = new AudioBufferSourceNode(output.context, { buffer: this.#bufferOf(sound) });
    source.connect(output);
    source.start();
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#close(), RESTS_AFTER_MS);
    return () => source.stop();
  }

  #close(): void {
    void (this.#output?.context as AudioContext | undefined)?.close();
    this.#output = null;
  }

  #connect(): GainNode {
    const context = new AudioContext();
    const output = new GainNode(context, { gain: this.#level });
    // Several sounds at once must not crackle.
    output.connect(new DynamicsCompressorNode(context)).connect(context.destination);
    return output;
  }

  #bufferOf(sound: Sound): AudioBuffer {
    const made = this.#buffers.get(sound);
    if (made) return made;
    const samples = samplesOf(sound);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    this.#buffers.set(sound, buffer);
    return buffer;
  }
}

export const loudspeaker = new Loudspeaker();
