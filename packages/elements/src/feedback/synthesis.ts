/** A pitch in hertz, a start and a length in seconds, a wave, and a pitch to glide to. Noise is filtered at its pitch. */
export type Tone = readonly [
  pitch: number,
  start: number,
  length: number,
  wave?: OscillatorType | 'noise',
  glide?: number,
];

const VOLUME = 0.18;

function noise(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 4 - 2),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

export function playTone(
  context: AudioContext,
  [pitch, delay, length, wave = 'triangle', glide = pitch]: Tone,
): void {
  const start = context.currentTime + delay;
  const end = start + length;
  const source = wave === 'noise' ? noise(context, length) : new OscillatorNode(context, { type: wave });
  const filter = new BiquadFilterNode(context, { frequency: 2400 });
  const { frequency } = 'frequency' in source ? source : filter;
  frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(glide, end);

  const envelope = context.createGain();
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + 0.01)
    .linearRampToValueAtTime(VOLUME / 2, start + length / 2)
    .exponentialRampToValueAtTime(0.001, end);
  source.connect(filter).connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** A game's sounds, by name. */
export type Sounds = Readonly<Record<string, readonly Tone[]>>;
