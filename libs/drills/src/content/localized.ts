import type { LocalizedText } from '@invigil/contracts';

export const NO_TEXT: LocalizedText = { en: '', id: '' };

/** Either language stands in for the other. */
export function localized(en = '', id = ''): LocalizedText | null {
  const [hasEn, hasId] = [en.trim() !== '', id.trim() !== ''];
  return hasEn || hasId ? { en: hasEn ? en : id, id: hasId ? id : en } : null;
}

export function paragraphs(texts: (LocalizedText | null)[]): LocalizedText | null {
  const present = texts.filter((text) => text !== null);
  if (present.length < 2) return present[0] ?? null;
  const join = (language: keyof LocalizedText) =>
    present.map((text) => text[language].trimEnd()).join('\n\n');
  return { en: join('en'), id: join('id') };
}
