/** The texts that only the list of a game's words has. They are fetched with it. */
export const REPORT_MESSAGES = {
  wordResult: '{word}: {result}',
  chooseForMeaning: 'Choose a word to see its meaning.',
  results: 'Your words',
  result: 'Result',
  won: 'Won',
  helped: 'Not known',
  shown: 'Shown',
  thoughShown: '{result} (shown)',
  lost: 'Missed',
  outOfTime: 'Out of time',
  print: 'Print',
  pupilName: 'Name: ______________________',
  practise: 'Practise missed words',
};
