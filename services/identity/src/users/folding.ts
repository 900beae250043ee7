/** Text as it is compared in a search: without letter case or accents. */
export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

export function searchText({ name, email }: { name: string; email: string }): string {
  return folded(`${name} ${email}`);
}
