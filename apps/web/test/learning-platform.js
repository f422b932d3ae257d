// A learning platform's side of SCORM 1.2, for unit tests and browser tests alike.

/**
 * While `window.failing` names a method, that fails with a general error. As in Moodle, a commit sends only what has changed
 * since the last one was tried, even if that failed, and scores are compared as numbers. `window.committed` is what has arrived.
 * The browser tests write this function into a page, so it may use nothing outside itself.
 */
export function runPlatform(Scorm12API, kept, failing, window = globalThis) {
  const [api, server] = [0, 1].map(
    () => new Scorm12API({ logLevel: 5, autocommit: false, mastery_override: true }),
  );
  for (const each of [api, server]) each.loadFromJSON(kept);
  server.LMSInitialize('');
  const [values, tried] = [new Map(), new Map()];

  function send(isLost) {
    for (const [name, value] of values) {
      if (tried.get(name) !== value && !isLost) server.LMSSetValue(name, String(value));
      tried.set(name, value);
    }
    window.committed = server.renderCMIToJSONObject().cmi;
  }

  window.failing = failing;
  let error = '0';
  window.calls = [];
  window.API = { LMSGetLastError: () => error };
  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
    window.API[name] = (...given) => {
      error = '101';
      const isFailing = window.failing === name;
      if (name === 'LMSCommit' || name === 'LMSFinish') send(isFailing);
      if (isFailing) return name === 'LMSGetValue' ? '' : 'false';
      const answer = api[name](...given);
      error = api.LMSGetLastError();
      window.calls.push({ name, given, error });
      if (name === 'LMSSetValue' && error === '0')
        values.set(given[0], given[0].includes('.score.') ? Number(given[1]) : given[1]);
      return answer;
    };
  }
}

/** What a platform hands a package: the pupil's earlier record, or else a new one with the manifest's pass mark. */
export function recordFor(pupil, manifest, earlier, core) {
  const [, passMark] = /<adlcp:masteryscore>(\d+)/.exec(manifest);
  const before = earlier ?? { student_data: { mastery_score: passMark } };
  return { ...before, core: { ...before.core, student_id: pupil, ...core } };
}

/** Throws unless the platform took every call of a visit, and the visit was closed. */
export function checkVisit(calls) {
  const refused = calls.filter(({ error }) => error !== '0');
  if (refused.length > 0) throw new Error(`The platform refused ${JSON.stringify(refused)}`);
  if (calls.at(-1).name !== 'LMSFinish') throw new Error('LMSFinish was not the last call.');
}

/** Each answer in a record: its id, the response and the result. */
export function answersIn({ interactions }) {
  return Object.values(interactions).map(({ id, student_response: response, result }) => [
    id,
    response,
    result,
  ]);
}
