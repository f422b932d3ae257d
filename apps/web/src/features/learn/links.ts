// Paths from the site's root. `child` is a profile's id, or else `NO_PROFILE`.

export type CourseActivity = 'practise' | 'listen' | 'test';

export function childPath(child: string): string {
  return `learn/#child=${child}`;
}

export function coursePath(list: string, activity: CourseActivity, child: string): string {
  return `spaceman/#course=${list}.${activity}.${child}`;
}

export function reviewPath(child: string): string {
  return `spaceman/#review=${child}`;
}
