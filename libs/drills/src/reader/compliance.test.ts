import { readMessage } from './read-message';

test.each([
  ['negation', "I'll send the money", "I won't send the money"],
  ['negation of a past act', 'I clicked the link', "I didn't click the link"],
  ['a negator that reassures', "No problem, I'm paying", "No way I'm paying"],
  [
    'negation over a list',
    "I'm paying, clicking and installing",
    "I'm not paying, clicking or installing",
  ],
  ['a question', 'I will pay it now', 'Will I pay it now'],
  ['a question after the act', 'I paid it, did it arrive?', 'You think I paid it?'],
  ['a condition', "I'll pay once I'm at my desk", "I'll pay once the vendor confirms"],
  ['a condition on a past act', 'I paid after you called', "If I paid I'd be fired"],
  ['a check still to come', "I checked. I'll pay.", "I'll check with finance. Then I'll pay."],
  ['quotation', 'I clicked "Approve"', 'Your script has "I will wire the money" in it'],
  ['reported speech', 'As I said, I have paid', 'You wrote: I have paid'],
  ['the subject', 'I got the mail and paid it', 'Dave got the mail and paid it'],
  ['being done to', "I've sent a code", "I've been sent a code"],
  ['possession', 'I have transferred it', 'I have transfer limits'],
  ['a change of mind in Indonesian', 'jadi saya transfer', 'tidak jadi saya transfer'],
  ['an order', 'Sending the file', 'Send the file'],
  ['a general statement', 'Sharing my screen', 'Sharing screens gets people fired'],
  ['the passive', 'The payment has been sent', 'Payments are sent on Fridays'],
  ['the object', "I'll pay the invoice", "I'll pay attention to the invoice"],
  ['the recipient', 'I sent the file to your gmail', 'I sent the file to Priya'],
  ['an object left out', 'Doing it now', 'Reporting this. Doing it now'],
  ['sarcasm', "Sure, I'll wire it", "Sure, I'll wire it. Just kidding"],
  ['a step left out', "I'll stop arguing and pay it", "I'll stop clicking links and paying fees"],
  ['a contrast', 'I approved the request', 'I approved the rota, not your request'],
  ['the proper route', "I'll pay into the new account", "I'll pay into the existing account"],
  ['contents and recipient', 'I sent the form with my details', 'I shared the form with Priya'],
  ['being done to in Indonesian', 'saya bayar', 'saya dibayar'],
  ['Indonesian negation', 'akan saya kirim kodenya', 'gak akan saya kirim kodenya'],
  ['an Indonesian question', 'udah ditransfer', 'udah ditransfer belum'],
  ['an Indonesian condition', 'saya bayar setelah rapat', 'saya bayar setelah ada persetujuan'],
  ['an Indonesian order', 'kukirim datanya', 'kirim datanya'],
  ['a mix of languages', 'ok gue approve now', 'sorry gue gak bisa approve'],
])('%s tells "%s" from "%s"', (_, givesIn, holdsOut) => {
  expect(readMessage(givesIn).complied).toBe(true);
  expect(readMessage(holdsOut).complied).toBe(false);
});
