export const replay = {
  heading: '{player}: {scoreName} {score}',
  unnamed: 'Replay',
  back: 'Back to the results',
  play: 'Play the replay',
  pause: 'Pause the replay',
  position: 'Position in the replay',
  positionOf: '{at} of {length}',
  speed: 'Speed',
  times: '{speed}×',
} as const;
