// Web Storage, kept in plain objects that a test can read and write.

function storageIn(texts, read, write) {
  const methods = { getItem: (key) => read(key) ?? null, setItem: write, removeItem: (key) => write(key) };
  return new Proxy(texts, { get: (_, name) => methods[name] });
}

function put(texts, key, text) {
  if (text === undefined) Reflect.deleteProperty(texts, key);
  else texts[key] = text;
}

export function sessionStorageOf({ session }) {
  return storageIn(
    session,
    (key) => session[key],
    (key, text) => put(session, key, text),
  );
}

/** The device's other tabs hear of each write. */
export function localStorageOf(writer, signal) {
  const { device } = writer;
  function open() {
    if (device.isStorageBlocked) throw new DOMException('', 'SecurityError');
    return device.storage;
  }
  const write = (key, text) => {
    if (signal.aborted || open()[key] === text) return;
    // As in a real browser, a full storage still takes a write that needs no more room.
    if (device.isStorageFull && text?.length > (device.storage[key]?.length ?? 0))
      throw new DOMException('', 'QuotaExceededError');
    put(device.storage, key, text);
    for (const { window } of [...device.tabs].filter((tab) => tab !== writer && !tab.isDeaf)) {
      const tell = () => window.dispatchEvent(new window.StorageEvent('storage', { key }));
      device.track(new Promise((done) => setImmediate(done)).then(tell));
    }
  };
  return storageIn(device.storage, (key) => open()[key], write);
}
