import { useLocalStorage } from '@mantine/hooks';
import { createContext, use } from 'react';

export type Language = 'en' | 'id';

/** The language of the surrounding text: the chosen one, or English on a page that is not translated. */
export const LanguageContext = createContext<Language>('en');

export function useLanguage(): Language {
  return use(LanguageContext);
}

export function useChosenLanguage() {
  const [language, choose] = useLocalStorage<Language>({
    key: 'invigil-language',
    defaultValue: /^id\b/.test(navigator.language) ? 'id' : 'en',
    getInitialValueInEffect: false,
    serialize: String,
    deserialize: (stored) => (stored === 'id' ? 'id' : 'en'),
  });
  return { language, choose };
}

/** Makes the hook that gives these messages. The compiler holds Indonesian to the keys of English. */
export function messages<Text>(texts: { en: Text; id: NoInfer<Text> }): () => Text {
  return function useText() {
    return texts[useLanguage()];
  };
}
