import { quadrantOf } from './quadrants';

it.each([
  ['a perfect inbox', 2.68, 0.19, 'discerning'],
  ['every pretext and a few false alarms', 1.64, -0.33, 'vigilant'],
  ['reporting everything', -0.38, -1.34, 'jumpy'],
  ['reporting nothing', 0.38, 1.34, 'trusting'],
])('places %s', (_, dPrime, criterion, id) => {
  expect(quadrantOf({ dPrime, criterion }).id).toBe(id);
});
