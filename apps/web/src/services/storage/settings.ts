// The settings that public/first.js reads before anything else loads. They are plain text, and not records in the local store.
export type SettingName = 'language' | 'words' | 'theme';
/** A tab keeps its own copy of the two languages. */
type Area = 'localStorage' | 'sessionStorage';

export function readSetting(name: SettingName, area: Area = 'localStorage'): string | null {
  try {
    return globalThis[area].getItem(`orbit-arcade/${name}`);
  } catch {
    return null;
  }
}

/** Says whether it is stored. `undefined` removes it. */
export function writeSetting(
  name: SettingName,
  value: string | undefined,
  area: Area = 'localStorage',
): boolean {
  try {
    if (value) globalThis[area].setItem(`orbit-arcade/${name}`, value);
    else globalThis[area].removeItem(`orbit-arcade/${name}`);
    return true;
  } catch {
    return false;
  }
}
