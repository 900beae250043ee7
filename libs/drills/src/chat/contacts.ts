import type { Language } from '@invigil/contracts';

const REMOVED = { en: '[removed]', id: '[dihapus]' };

/** RFC 2606. */
const RESERVED_HOST = /(?:^|\.)(?:example\.(?:com|net|org)|example|test|invalid)$/i;
/** None of these endings is a top-level domain, as `zip` and `mov` are. */
const FILE_NAME = /\.(?:pdf|docx?|xls[xm]?|pptx?|csv|txt|exe|msi|apk|html?|php|png|jpe?g)$/i;
const HOST = /(?:[\p{L}\p{N}_-]+\.)+\p{L}[\p{L}\p{N}-]+/gu;
const MAILBOX = /[\p{L}\p{N}._+-]+@/gu;
const AUTHORITY = /\/\/([^/?#\\]*)/g;
const OTHER_CONTACT =
  /(?:^|[^\p{L}\p{N}])(?:@\p{L}|(?:tel|sms|skype|javascript|data):\S|\\\\\S)|\d\.\d{1,3}\.\d{1,3}\.\d{1,3}[:/]/iu;
const LONGEST_WORD = 200;

const NUMBER = /\+?\(?\p{Nd}[\p{Nd} ().\p{Pd}]{4,40}\p{Nd}/gu;
/** An amount, a date, a span of hours, or a North American number set aside for fiction. */
const HARMLESS_NUMBER =
  /^\(?(?:[1-9]\d{0,2}(?:[. ]\d{3})*[. ][05]00|\d+\.\d\d|\d{4}-\d\d-\d\d|\d\d[.-]\d\d[.-]20\d\d|\d\d?\.\d\d ?\p{Pd} ?\d\d?\.\d\d|(?:\+?1[ .-])?(?:\(?\d{3}\)?[ .-])?555[ .-]01\d\d)$/u;

/** Takes out links, addresses, handles and phone or account numbers that could be real. */
export function withoutContacts(text: string, language: Language): string {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/。| ?[[(](?:\.|dot|titik)[\])] ?/gi, '.');
  const cleaned = plain
    .replace(/\S+/g, (word) => (isContact(word) ? REMOVED[language] : word))
    .replace(NUMBER, (number) => (isDiallable(number) ? REMOVED[language] : number));
  return cleaned === plain ? text : cleaned;
}

function isContact(word: string): boolean {
  if (word.length > LONGEST_WORD || OTHER_CONTACT.test(word)) return true;
  const linked = [...word.matchAll(AUTHORITY)].map(([, host = '']) =>
    host.replace(/(?::\d+)?[^\p{L}\p{N}]*$/u, ''),
  );
  const named = (word.replace(MAILBOX, ' ').match(HOST) ?? []).filter(
    (host) => !FILE_NAME.test(host),
  );
  return [...linked, ...named].some((host) => !RESERVED_HOST.test(host));
}

function isDiallable(number: string): boolean {
  return (number.match(/\p{Nd}/gu) ?? []).length >= 7 && !HARMLESS_NUMBER.test(number);
}
