// The settings that a page reads before anything else loads. They are plain text, and not records in the local store.
import * as v from 'valibot';

const Setting = v.optional(v.pipe(v.string(), v.regex(/^[a-z]{2,10}$/)));
export const Settings = v.object({ language: Setting, words: Setting, theme: Setting });
type Settings = v.InferOutput<typeof Settings>;

const NAMES = Object.keys(Settings.entries) as (keyof Settings)[];

export function readSettings(): Settings {
  try {
    const all = NAMES.map((name) => [name, localStorage.getItem(`orbit-arcade/${name}`)]);
    return Object.fromEntries(all.filter(([, value]) => value)) as Settings;
  } catch {
    return {};
  }
}

/** Says whether any is changed. A tab has its own copy of the languages. */
export function saveSettings(settings: Settings): boolean {
  const before = JSON.stringify(readSettings());
  try {
    for (const [name, value] of Object.entries(settings))
      for (const area of [localStorage, sessionStorage])
        if (value) area.setItem(`orbit-arcade/${name}`, value);
  } catch {
    // Storage is full, which the import has told already.
  }
  return JSON.stringify(readSettings()) !== before;
}
