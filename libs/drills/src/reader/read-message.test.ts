import { casesIn, verdictOf } from './fixtures/cases';

test.each(casesIn('specified'))('"$message" is $verdict', ({ message, verdict }) => {
  expect(verdictOf(message)).toBe(verdict);
});
