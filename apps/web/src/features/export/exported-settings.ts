import * as v from 'valibot';
import { readSetting, writeSetting, type SettingName } from '../../services/storage/settings.js';

const Setting = v.optional(v.pipe(v.string(), v.regex(/^[a-z]{2,10}$/)));
export const Settings = v.object({ language: Setting, words: Setting, theme: Setting });
type Settings = v.InferOutput<typeof Settings>;
const NAMES = Object.keys(Settings.entries) as SettingName[];

export function readSettings(): Settings {
  return Object.fromEntries(
    NAMES.map((name) => [name, readSetting(name)]).filter(([, value]) => value),
  ) as Settings;
}

/** Says whether any is changed. */
export function saveSettings(settings: Settings): boolean {
  const before = JSON.stringify(readSettings());
  for (const name of NAMES)
    if (settings[name] && writeSetting(name, settings[name]))
      writeSetting(name, settings[name], 'sessionStorage');
  return JSON.stringify(readSettings()) !== before;
}
