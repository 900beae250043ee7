import { progressBar } from './follow';

it('fills the progress bar by the share of sittings that have ended', () => {
  expect(progressBar({ total: 9, ended: 3, errors: 1 })).toBe(
    `${'█'.repeat(10)}${'░'.repeat(20)} 3/9, 1 error`,
  );
});
