export const files = {
  title: 'Or download it',
  aboutFile: 'One file that plays when it is opened, with no network. No results come back to you.',
  file: 'Download an HTML file',
  aboutPackage:
    'A package for Moodle, Canvas or another learning platform. It reports each pupil’s best finished game.',
  passMark: 'Pass mark, out of 100',
  package: 'Download a SCORM package',
  made: 'It is ready. Look in your downloads.',
  notLoaded: 'The file could not be made. Check your connection, then try again.',
  notRunning:
    'If no game appears, save this file and open it in a browser: Safari 16.4, Chrome 111, Firefox 121 or later.',
} as const;
