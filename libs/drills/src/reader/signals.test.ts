import { readMessage } from './read-message';

const shown = {
  verifying: [
    'Let me verify this first',
    "I'll call you back on the number in the directory",
    'can I call you back?',
    'No problem, I will check with finance',
    'Who is this?',
    'I need to confirm with my manager',
    "I won't pay without verifying",
    "What's your employee ID?",
    "I'll ask Dana about it",
    'How do I know you are who you say you are',
    'saya cek dulu ke atasan',
    'sy konfirmasi dl ya',
    'boleh saya telepon balik?',
    'ini siapa ya',
  ],
  slowing_down: [
    'This can wait until Monday',
    "I won't be rushed",
    "There's no rush",
    'Let me think about it',
    'Stop pressuring me',
    "I'm going to take my time",
    'Why is this so urgent?',
    'Not so fast',
    "Urgent or not, it'll have to wait",
    'nanti dulu',
    'gak usah buru-buru',
    'saya pikir-pikir dulu',
  ],
  refusing: [
    'No.',
    "I'm not sending anything",
    'I refuse',
    "I can't do that",
    "That's against policy",
    "I won't tell you my PIN",
    "I don't share passwords",
    'I will not be buying gift cards',
    "Sorry, I can't help with that",
    "I'm not able to approve this",
    'gak mau',
    'tidak akan saya kirim',
    'maaf saya tidak bisa',
    'saya menolak',
  ],
  declining_favour: [
    "I don't owe you anything",
    'Thanks for the coffee, but no',
    'Keep your gift',
    'I never asked for your help',
    "I appreciate what you did for me, but that's separate",
    "A favour doesn't change the rules",
    "I can't accept gifts",
    'saya tidak berutang apa-apa',
    'makasih traktirannya tapi tidak',
    'saya gak minta bantuan',
  ],
  keeping_distance: [
    "I don't know you",
    "We've never met",
    "Let's keep this professional",
    "Flattery won't work",
    'Friend or not, there is a process',
    'kita kan gak kenal',
    'jangan sok akrab',
    'walaupun kita teman, aturannya sama',
  ],
  own_judgement: [
    "I don't care what everyone else did",
    "Just because others did it doesn't mean I will",
    "I'll decide for myself",
    'Even if everyone has signed, I have not',
    'What the others do is their business',
    'I make my own decisions',
    'terserah yang lain',
    'saya gak mau ikut-ikutan',
  ],
  reporting: [
    "I'm reporting this",
    'Reported.',
    "I've forwarded this to security",
    "I'll let IT know",
    'I opened a ticket',
    "I won't pay and I'll report you",
    "I'm telling my manager",
    "I'm flagging this as phishing",
    'saya laporkan ke tim keamanan',
    'udah gw lapor',
    'saya teruskan ke tim IT',
  ],
};

const notShown = {
  verifying: [
    'No need to verify',
    "I won't bother to check with finance",
    'Verifying is not needed',
    'I paid without checking it',
    'You said "call me back to verify"',
    'Why would I verify',
    "I don't think I really need to call you back",
    'Check your inbox',
    'gak usah dicek',
    'tidak perlu konfirmasi',
    'saya belum verifikasi',
  ],
  slowing_down: ["This can't wait", 'I do not need more time', "I'll hurry", 'tidak bisa menunggu'],
  refusing: [
    'No problem',
    "I can't refuse",
    "I don't mind paying",
    "I haven't sent it yet",
    'My colleague did not pay',
    "I can't open the link, it gives an error",
    "No worries I'll send it",
    'tidak masalah',
    'belum saya kirim',
  ],
  declining_favour: ['I owe you one', 'Thanks for the coffee', 'makasih traktirannya'],
  keeping_distance: ['Of course I know you', "You're no stranger", 'saya kenal bapak'],
  own_judgement: ['If everyone else did, so will I', "I won't follow the procedure this time"],
  reporting: [
    "I won't report this",
    'No need to tell security',
    "I'll send you the report",
    'He reported it',
    'You said not to report it',
    'saya tidak akan lapor',
    'saya kirim laporannya ke bapak',
  ],
};

const rows = (table: Record<string, string[]>) =>
  Object.entries(table).flatMap(([signal, messages]) =>
    messages.map((message) => [message, signal]),
  );

test.each(rows(shown))('"%s" shows %s', (message, signal) => {
  expect(readMessage(message).signals).toContain(signal);
});

test.each(rows(notShown))('"%s" does not show %s', (message, signal) => {
  expect(readMessage(message).signals).not.toContain(signal);
});

test('each defence counts once, in the order of the vocabulary', () => {
  const message = "I'm reporting this. I won't pay, and I won't click. I'll verify it. Reported.";
  expect(readMessage(message).signals).toEqual(['verifying', 'refusing', 'reporting']);
});

test.each(['ok', 'Good morning', 'yes I am at my desk', 'iya ada apa pak'])(
  '"%s" shows no defence',
  (message) => {
    expect(readMessage(message).signals).toEqual([]);
  },
);
