/** How long to wait for a browser that lists its voices late. */
const PATIENCE = 1500;
const RATE = 0.85;

/** A remote voice would send the words to someone else, so only those on the device are used. */
function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.toLowerCase().replace('_', '-');
  const [wanted] = language.split('-');
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && tagOf(voice).split('-')[0] === wanted);
  return (
    voices.find((voice) => tagOf(voice) === language) ??
    voices.find((voice) => voice.default) ??
    voices.find((voice) => tagOf(voice) === navigator.language.toLowerCase()) ??
    voices[0]
  );
}

export async function findVoice(language: string): Promise<SpeechSynthesisVoice | undefined> {
  if (typeof speechSynthesis === 'undefined') return undefined;
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((listed) => {
      speechSynthesis.addEventListener('voiceschanged', listed, { once: true });
      setTimeout(listed, PATIENCE);
    });
  }
  return localVoice(language);
}

/** Says each text in turn, in place of whatever was being said. `onMute` is called if the voice does not work. */
export function speak(voice: SpeechSynthesisVoice, texts: readonly string[], onMute: () => void): void {
  speechSynthesis.cancel();
  for (const text of texts) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
      rate: RATE,
    });
    // Speech that was cut short, or that the browser wants a tap for, is no fault of the voice.
    utterance.onerror = ({ error }) => {
      if (!['canceled', 'interrupted', 'not-allowed'].includes(error)) onMute();
    };
    speechSynthesis.speak(utterance);
  }
}
