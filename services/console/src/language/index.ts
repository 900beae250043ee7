export { type Language, messages, useLanguage } from './language';
