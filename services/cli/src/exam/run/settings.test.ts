import { fraction } from './settings';

describe('an accuracy on the command line', () => {
  it.each([
    ['0.9', 0.9],
    ['.5', 0.5],
    ['1', 1],
    ['57%', 0.57],
    ['100%', 1],
  ])('reads %s as %d', (text, value) => {
    expect(fraction(text)).toBe(value);
  });

  it.each(['90', '101%', '-0.1', '', 'high'])('refuses %j', (text) => {
    expect(() => fraction(text)).toThrow('Give a fraction');
  });
});
