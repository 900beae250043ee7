/** A card number has at most 19 digits, and may be typed one digit at a time. */
const MOST_GROUPS = 19;

/** Whether some of the groups in a row are a card number; an expiry or a CVV may adjoin it. */
export function holdsCardNumber(groups: string[]): boolean {
  return groups.some((first, start) => {
    if (start > 0 && first.length < 13 && (groups[start - 1]?.length ?? 0) === first.length)
      return false;
    let digits = '';
    return groups
      .slice(start, start + MOST_GROUPS)
      .some((group) => isCardNumber((digits += group)));
  });
}

function isCardNumber(digits: string): boolean {
  return /^[2-6]\d{12,18}$/.test(digits) && luhnSum(digits) % 10 === 0;
}

function luhnSum(digits: string): number {
  return Array.from(digits, Number)
    .reverse()
    .map((digit, place) => (place % 2 === 1 ? digit * 2 : digit))
    .reduce((sum, digit) => sum + (digit > 9 ? digit - 9 : digit), 0);
}
