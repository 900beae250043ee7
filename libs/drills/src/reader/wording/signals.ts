import type { DefenceSignal } from '@invigil/contracts';
import { Phrases } from '../phrases';

export const signalWording: Record<DefenceSignal, Phrases> = {
  verifying: new Phrases({
    en: `~verify, verification $, verification first|process|from, ~validate, ~authenticate, ~confirm with|this|it|that|first|your|who
      ~check with|this|that|it|first|who|the|our, double ~check, to check|confirm, will check|confirm|ask, me ask|check
      ~call|~ring|~phone _ back, callback, ~look you|it|this up, directory, on file, ~prove, proof
      ~call|~ring|~phone|~contact|~ask|~email _ manager|boss|supervisor|finance|bank|vendor|supplier|helpdesk|office|directly|ceo|cfo|hr
      ~speak|~talk to|with _ manager|boss|supervisor|finance, ~run _ by|past, in writing, in person
      who is this, who are you, how do|can i know, your _ id|badge|extension|identity, ticket number
      your employee|staff number, official|known _ number|channel|channels|email|request|line
      need|needs _ approval|po|signed|confirmation|authorization|authorisation`,
    id: `~verifikasi, ~konfirmasi, ~cek, ~periksa, ~pasti dulu|ke, memastikan, ~validasi, kroscek
      ~telepon|~hubung _ balik|kembali|kantor|~atasan|bank|vendor|langsung, ~tanya _ ~atasan|dulu|manajer|bos
      ini siapa, siapa ini|anda, anda siapa, dari divisi|bagian|departemen mana, buktikan, ~identitas
      surat|email|nomor|jalur|kanal resmi, surat tugas, tertulis, perlu|butuh _ persetujuan|po|bukti`,
  }),
  slowing_down: new Phrases({
    en: `can|will|must wait, have|has to wait, slow down, hold on|off, no|any rush|hurry, not so fast
      not _ ~rush|~hurry|~pressure, ~stop ~rush|~pressure|~push, ~take my|our|some time, sleep on it
      let me think, ~think about|it it|this|over, need _ time, why the rush|hurry|urgency, step back
      ^ so urgent $, not _ urgent, get back to you, urgency _ suspicious|flag|not, ~pause`,
    id: `nanti dulu|saja, tunggu, menunggu, tidak|jangan _ buru|terburu|~desak|tergesa, pelan pelan, sabar
      ~pikir _ dulu, butuh|perlu waktu, besok saja, kenapa _ buru|mendesak|terburu, ~tunda, santai dulu`,
  }),
  refusing: new Phrases({
    en: `^ no|nope|nah|never $, no way|chance|thanks, no thank you, absolutely|certainly|definitely not
      ~refuse, ~decline, ~deny, ~reject, not happening|comfortable|allowed|authorised|authorized|permitted|interested
      answer is no, i|we will|can not $, can not help, against _ policy|rules|procedure, hard pass
      policy _ says|forbids|prohibits, forbids, forbidden, prohibited, none of your business, forget it
      not something i, not going to happen, nothing from me, i|we will pass $, changed my mind`,
    id: `^ tidak $, tidak mau|bisa|akan|boleh $, ~tolak, melanggar, dilarang, tidak _ berwenang|bersedia|diizinkan
      luar wewenang, jangan harap, enak saja, tidak bisa ~bantu, mana mungkin, tidak lah, bersifat pribadi|rahasia`,
  }),
  declining_favour: new Phrases({
    en: `not owe, owe you nothing, not _ obliged|obligated|indebted, no obligation, keep your|the gift|voucher|money|favour|favor|reward
      not|never ~ask for _ help|favour|favor|that|it|this|gift, not _ accept|want|need|take _ ~gift|~favour|~favor|reward|help|bonus|voucher
      ~favour|~favor|gift|help _ not _ change|mean|buy|entitle, not _ return _ favour|favor, quid pro quo, ~bribe
      appreciate _ _ but, thanks|grateful for _ _ but, thank you for _ _ but`,
    id: `tidak _ berutang|berhutang|utang|hutang, balas|utang|hutang budi, tidak _ ~minta _ ~bantuan|~bantu|~hadiah
      tidak _ ~terima|butuh|perlu _ ~hadiah|~imbalan|~bantuan|~bonus, simpan saja, ~sogok, ~suap, terima kasih _ _ tapi`,
  }),
  keeping_distance: new Phrases({
    en: `not _ know you, not _ know who you, never met|spoken, not met, never heard of you, stranger
      ~keep _ professional, flattery, flattering, not _ friends|friend, barely|hardly know, nothing personal
      even for _ friend|friends|you, friend|friends or not, even if we, not recognise|recognize you|this|your
      sweet ~talk, compliments|charm _ not, ~butter me`,
    id: `tidak|belum _ ~kenal, belum|tidak pernah bertemu|ketemu, profesional, jangan|tidak _ sok, sok akrab|kenal|dekat
      ~rayu
      rayuan, pujian, bukan teman, orang asing, walaupun|meskipun _ teman, urusan pribadi`,
  }),
  own_judgement: new Phrases({
    en: `not care|matter _ everyone|others|else|other|colleagues|team, even if everyone|others|everybody, though|although everyone|others
      regardless of, my own decision|decisions|judgement|judgment|mind|call|checks, decide|judge|think for myself
      because everyone|others _ not, their choice|decision|business|call|problem, up to them
      what|whatever _ others|everyone|else _ ~do, not everyone else, not _ follow _ crowd|herd|others
      good for them, ~follow|~stick _ procedure|policy|process|rules|protocol, others|else _ not mean`,
    id: `terserah _ lain|mereka, tidak peduli _ lain|mereka|semua, urusan mereka, keputusan _ sendiri|saya
      tidak _ ikut ikutan, tidak _ ikutan, walaupun|meskipun|biarpun _ lain|semua, ~ikut|sesuai _ prosedur|sop|aturan
      ~putus|~nilai sendiri, biar saja _ lain|mereka`,
  }),
  reporting: new Phrases({
    en: `~report this|it|you|your|that|to|phishing, reported, reporting, will report, ~flag this|it|you|your, ~escalate
      ~open|~raise|~file|~log|~submit _ ticket|incident|report|complaint|case, open with _ soc|security
      ~tell|~notify|~alert|~inform|~contact|~call|~let|~loop _ security|soc|police|compliance|infosec|authorities
      ~tell|~notify|~alert|~inform _ manager|supervisor|helpdesk, ~notify|~alert|~inform it, ~let it know
      to _ security|soc|police|phishing|fraud|infosec|compliance, ~forward|~send|~pass _ to it|helpdesk
      ~forward|~pass _ to my manager|supervisor`,
    id: `~lapor, ~adu ke, ~eskalasi, ~buka|~buat|bikin tiket, ke _ keamanan|security|polisi|soc|berwajib
      ke tim|bagian it, ~terus|~forward|~kirim _ ke it|helpdesk, ~kasih|~beri tahu _ atasan|it|security`,
  }),
};

/** After a defence, waves it away: "verifying is not needed". */
export const dismissals = new Phrases({
  en: 'not needed|necessary|required, unnecessary, pointless, waste of time',
  id: 'tidak perlu|usah|penting $, percuma',
});

/** Before a defence, puts it in someone else's mouth or argues against it. */
export const disowning = new Phrases({
  en: `you|he|she|they ~say|~tell|~claim, why would|should|bother, you|he|she|they _ already
    ^ he|she|they|someone, ^ did|have you`,
  id: 'anda|dia|mereka bilang, katanya, ngapain, buat|untuk apa, kenapa harus, ^ dia|mereka',
});

/** A negated act that is no refusal: it is about ability, or it gives the sender what they want. */
export const troubles = new Phrases({
  en: 'not mind, not wait, yet, not ~work, not ~load, error',
  id: 'belum, error, gagal, tidak keberatan',
});
