export * from './content';
export * from './drills';
export * from './exams';
export * from './gate';
export * from './model';
