// Finds the device's voices for a language, the best first.

/** How long to wait for a browser that lists its voices late. */
const PATIENCE = 1500;

/** Apple lists these beside its ordinary English voices. They sing, whisper or gurgle. */
const JOKE =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good News|Hysterical|Jester|Organ|Pipe Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** These can be understood, but sound like machines. A Chromebook often lists eSpeak first. */
const MECHANICAL =
  /espeak|eloquence|speech\.synthesis\.voice\.(?!Alex)|^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;
/** Apple's joke voices have other names in other languages, so its usual ones are named here to come ahead of those. */
const PLAIN = /^(Alex|Daniel|Karen|Moira|Rishi|Samantha|Tessa|Google|Chrome OS|Microsoft)\b/;
const FINE = /premium|enhanced|natural|neural/i;

/** Languages that one voice speaks under either name. */
const SAME_LANGUAGE = new Map([
  ['no', 'nb'],
  ['nn', 'nb'],
]);

/** Voices have tags such as `nb_NO`, and `iw-IL` for Hebrew. */
function localeOf(tag: string): { language: string; region: string | undefined } {
  try {
    const { language, region } = new Intl.Locale(tag.replaceAll('_', '-').split('-#')[0] ?? '');
    return { language: SAME_LANGUAGE.get(language) ?? language, region };
  } catch {
    return { language: tag.toLowerCase().split(/[-_]/)[0] ?? '', region: undefined };
  }
}

/** In order of weight: not mechanical, the list's region, the player's, fine, plain, and the device's default. */
function meritsOf(voice: SpeechSynthesisVoice, wanted: string): boolean[] {
  const isNamed = (pattern: RegExp): boolean => pattern.test(voice.name) || pattern.test(voice.voiceURI);
  const { language, region } = localeOf(voice.lang);
  const isOfRegion = (tag: string): boolean =>
    !!region && localeOf(tag).region === region && localeOf(tag).language === language;
  return [
    !isNamed(MECHANICAL),
    isOfRegion(wanted),
    navigator.languages.some(isOfRegion),
    isNamed(FINE),
    isNamed(PLAIN),
    voice.default,
  ];
}

/** A remote voice would send the words to someone else, so only those on the device are used. */
export function rankVoices(all: readonly SpeechSynthesisVoice[], wanted: string): SpeechSynthesisVoice[] {
  const { language } = localeOf(wanted);
  const scoreOf = (voice: SpeechSynthesisVoice): number =>
    meritsOf(voice, wanted).reduce((score, merit) => score * 2 + Number(merit), 0);
  return all
    .filter(
      (voice) => voice.localService && localeOf(voice.lang).language === language && !JOKE.test(voice.name),
    )
    .sort((a, b) => scoreOf(b) - scoreOf(a));
}

/** A device with no voices is waited for only once. */
let firstListing: Promise<unknown> | undefined;

export async function listVoices(): Promise<SpeechSynthesisVoice[]> {
  if (typeof speechSynthesis === 'undefined') return [];
  if (speechSynthesis.getVoices().length === 0) {
    firstListing ??= new Promise((listed) => {
      speechSynthesis.addEventListener('voiceschanged', listed, { once: true });
      setTimeout(listed, PATIENCE);
    });
    await firstListing;
  }
  return speechSynthesis.getVoices();
}
