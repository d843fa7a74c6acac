/** The sound of a merge, made from two oscillators. */

const LOWEST = 262;
const PENTATONIC = [0, 2, 4, 7, 9];
const SCALE_STEPS = 12;

/** Up a pentatonic scale and, past its top, by ever smaller steps. @param {number} streak from 1 */
function pitch(streak) {
  const step = Math.min(streak - 1, SCALE_STEPS);
  const beyond = streak - 1 - step;
  const semitones = 12 * Math.floor(step / 5) + PENTATONIC[step % 5] + 8 * beyond / (beyond + 12);
  return LOWEST * 2 ** (semitones / 12);
}

/**
 * One note: a bigger tile is louder and rings longer, and a longer streak is higher.
 * @param {BaseAudioContext} context @param {number} tile @param {number} streak
 * @param {number} delay in seconds
 */
export function playMerge(context, tile, streak, delay = 0) {
  const size = Math.log2(tile) - 1;
  const start = context.currentTime + delay;
  const end = start + 0.09 + 0.035 * size;
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(0.02 + 0.011 * size, start + 0.006);
  gain.gain.exponentialRampToValueAtTime(0.0005, end);
  gain.connect(context.destination);
  for (const [multiple, level] of [[1, 1], [2, 0.25]]) {
    const tone = new OscillatorNode(context, { frequency: pitch(streak) * multiple });
    tone.connect(new GainNode(context, { gain: level })).connect(gain);
    tone.start(start);
    tone.stop(end);
  }
}
