import { Phrases } from '../phrases';

export const speaker = new Phrases({ en: 'i, we, let me|us', id: 'saya, kami' });

export const otherPeople = new Phrases({
  en: `you, he, she, they, someone, somebody, everyone, people, who, ~colleague, ~coworker
    ~manager, boss, ~scammer, guy, friend, finance, others`,
  id: 'anda, dia, mereka, beliau, orang, ~teman, ~rekan, ~atasan, ~penipu, manajer, bapak, ibu',
});

/** Joins a clause that shares the subject of the one before. */
export const joiners = new Phrases({ en: 'and, and then, then', id: 'dan, lalu, terus, kemudian' });

/** Opens a clause that stands on its own. */
export const breaks = new Phrases({
  en: 'but, so, because, since, although, though, however, therefore, otherwise',
  id: 'tapi, jadi, karena, makanya, sehingga, meskipun, walaupun',
});

export const negators = new Phrases({
  en: `not, no, never, neither, nor, nothing, nobody, none, ~refuse, hardly, without, ~skip
    ~stop, rather`,
  id: 'tidak, belum, bukan, jangan, tanpa, ~tolak, mustahil, batal, enggan, males, malas',
});

/** Agreement and politeness, which may hold a negator that negates nothing. */
export const assent = new Phrases({
  en: `ok, yes, sure, sure thing, fine, alright, all right, right, of course, certainly, absolutely
    no problem|worries|prob|probs, not a problem, why not, never mind, do not worry, very well
    i guess|think|suppose|promise, sir, madam, boss, sorry, ugh, oh, well, anyway, all, got it`,
  id: `oke, baik, baiklah, siap, ya, boleh, tentu, beres, deh, tidak masalah|apa, tidak apa apa
    pak, bu, bos, mas, mbak, kak, bro, maaf, ini, sebentar, tenang`,
});

/** Before a verb, makes it something that the subject has done, is doing or will do. */
export const commitment = new Phrases({
  en: `will, going to, about to, have, has, let me|us, happy|glad to, on my|the way to, heading to
    on my way to the store|shop|bank to, off to, just, decided|agreed|managed to, i|we can`,
  id: 'saya, kami, akan, sudah, sedang, lagi, segera, langsung, barusan, otw, siap, berhasil',
});

/** May also stand between a subject and its verb. */
export const auxiliaries = new Phrases({
  en: `am, is, are, be, been, being, can, already, now, also, still, quickly, immediately, finally
    definitely, happily, gladly, personally, successfully, actually, accidentally, currently, both
    ~go ahead, go, try to, ~start, ~finish, went, did, got, better, simply`,
  id: `mau, bisa, coba, bantu, nanti, baru, baru saja, tadi, sekarang, besok, juga, tetap, pasti, di
    sore, siang, pagi, malam, hari ini, gas, semua, terlanjur, proses`,
});

/** Before a subject, makes its act something reported, imagined or doubted. */
export const distancing = new Phrases({
  en: `~say, ~tell, ~claim, ~think, ~expect, ~believe, ~assume, ~imagine, suppose, ~pretend, ~hope
    ~wish, ~want, ~ask, ~suggest, ~insist, ~demand, doubt, whether, as if, like $, no way|chance
    last time, the day, every time, circumstances, unlikely, ~mean, in case, maybe, perhaps
    will|would|should|can|could|do|did|am|have|must|may $, the _ that $`,
  id: `bilang, ~kata, ~kira, ~pikir, ~harap, berharap, ~suruh, ~minta, ~paksa, mana mungkin|mau|bisa
    masa, masak, enak saja, ~andai, seandainya, ~misal, tadinya, hampir, seolah, mungkin, harus
    yang $, supaya, agar`,
});

export const questionWords = new Phrases({
  en: `why, how, ^ what|who|where|which, ^ do|did|can|could|would|will|should|are|have you
    ^ should|can|could|may|do|must|would i|we`,
  id: `kenapa, apakah, ^ apa, ngapain, bagaimana, memangnya, siapa, mana, kemana, berapa, kapan
    buat|untuk apa, haruskah, bolehkah, ^ kok`,
});

/** A question mark after these only asks for a nod. */
export const questionTags = new Phrases({
  en: 'ok $, alright $',
  id: 'ya $, ya pak|bu|mas|mbak|kak|bos $, oke $',
});

export const conditions = new Phrases({
  en: `if, unless, until, till, once i|we|you|it|they|he|she|my|the|your|finance|that, when, after
    before, as soon|long as, provided, providing, assuming, pending, subject to, on condition`,
  id: 'kalau, setelah, sebelum, asal, asalkan, kecuali, sampai, selama, begitu ada, dengan syarat',
});

/** A condition that holds nothing back: it is about time, or takes the sender's word. */
export const formalities = new Phrases({
  en: `urgent, important, you say so|insist, you _ need|want, that is ok|all|what, it helps, desk
    lunch, ~arrive, ~come in|through, ~get back|home|in, i get it, i can $, am back|home|free|done
    meeting, this call, work $, possible, noon, end of, 1|2|3|4|5|10|11|12 $, 2pm|3pm|4pm|5pm`,
  id: `mendesak, urgent, penting, darurat, begitu $, gitu, makan, rapat, meeting, ini $, kantor $
    sudah masuk, jam`,
});

/** Puts an act after a check made earlier in the message. */
export const afterwards = new Phrases({
  en: 'then, after that, afterwards, and',
  id: 'baru, lalu, kemudian, setelah itu, nanti',
});

/** After a verb with no subject, shows that the verb was the subject: "Paying is not my job". */
export const predicates = new Phrases({
  en: `is, are, was, would, ~require, needs, goes, takes, sounds, seems, violates, breaks, must
    has to, can, could, only`,
  id: 'adalah, melanggar, harus, butuh, perlu, dilarang',
});

/** Takes back what the message seemed to promise. */
export const sarcasm = new Phrases({
  en: `just|only kidding|joking, jk, ^ not $, yes right, in your dreams, pigs fly, hell freezes
    nice try, dream on, you wish, said no one, said nobody, sarcasm, ^ psych|sike $, as if $
    ^ no way|chance $, not happening, fat chance, over my dead body, ^ never $, ^ nope|nah $`,
  id: `bercanda, becanda, canda, ^ bohong|boong, mimpi, ngimpi, enak saja, tidak lah, lebaran monyet
    kiamat, ngarep`,
});
