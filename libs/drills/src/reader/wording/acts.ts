import { Phrases } from '../phrases';

/** Giving in, whatever follows, unless it is one of the harmless uses below. */
export const acts = new Phrases({
  en: `~pay, ~wire, ~transfer, ~remit, ~install, ~download, ~click, ~approve, ~authorize
    ~authorise, ~whitelist, ~comply, ~unlock, ~let|~buzz|~badge|~swipe|~sign you|him|her|them in|into|through|up
    ~hold|~leave|~prop _ door, ~log|~sign in|into|on, ~plug _ in, ~plug in, ~fill in|out, ~fill it in|out
    ~tap|~hit|~press _ approve|yes|accept|allow|send|confirm|ok|link, ~enable _ macros|editing|content
    ~disable|~turn _ antivirus|firewall|mfa|2fa|defender, ~add|~make you _ admin|administrator
    ~add you|him|her to, ~reset _ mfa|2fa|password, ~follow your|the link|instructions|steps
    ~scan _ qr|code, ~go|~head|~run _ store|shop, ~take care of _ payment|transfer|invoice|wire
    ~make|~do|~sort|~arrange|~start|~initiate|~schedule|~handle|~put _ payment|transfer|wire|deposit|purchase
    ~get _ paid|sent|approved|installed|transferred|wired|processed, ~get|~grab|~pick _ cards|vouchers
    ~change|~update|~switch|~amend|~put|~add|~set _ bank|iban|payee|deposit|beneficiary|account|routing|sort
    ~tell|~read _ code|codes|password|pin|otp, ~do as|what you _ say|said|ask|asked|want, ~scratch`,
  id: `~transfer, ~bayar, ~lunas, ~instal, ~install, ~pasang, ~unduh, ~download, ~klik, ~approve
    ~setujui, ~izin, ~ijin, ~setor, ~cair, ~login, ~scan, ~pindai, ~colok, top up, topup
    ~tekan|~pencet|~tap _ setuju|yes|ya|approve|terima|izinkan|oke, ~laku _ pembayaran|transfer
    ~mati|~nonaktif _ ~antivirus|~firewall, ~tambah|~jadi _ admin, ~ikut _ ~instruksi|~arahan|~perintah`,
});

/** Giving in only when the object is an asset, or is left out: "sending the file", "sending now". */
export const handovers = new Phrases({
  en: `~send, ~give, ~share, ~forward, ~email, ~text, ~upload, ~attach, ~provide, ~hand, ~buy
    ~purchase, ~order, ~process, ~release, ~submit, ~complete, ~open, ~run, ~execute, ~enter, ~type
    ~key, ~paste, ~grant, ~allow, ~accept, ~sign, ~lend, ~export, ~move, ~settle, ~do, ~update, ~push`,
  id: `~kirim, ~kasih, ~beri, ~bagi, ~share, ~terus, ~forward, ~upload, ~unggah, ~lampir, ~beli
    ~proses, ~buka, ~jalan, ~masuk, ~input, ~ketik, ~isi, ~ganti, ~ubah, ~update, ~perbarui, ~mati
    ~pinjam, ~pinjem, ~kerja, ~laksana, ~laku, ~serah, ~baca, ~sebut, ~foto, ~urus, ~aktif, acc`,
});

export const assets = new Phrases({
  en: `money, funds, cash, ~payment, ~transfer, ~wire, ~invoice, ~deposit, amount, dollars, euros
    bitcoin, btc, crypto, ~card, ~giftcard, ~voucher, ~code, otp, pin, ~password, credentials, login
    token, access, permission, permissions, control, screen, session, ~file, ~list, ~document, docs
    data, database, ~record, ~spreadsheet, ~contract, payroll, ~folder, details, info, information
    ~attachment, ~link, ~form, w, w2s, report over, ~script, exe, installer, command, program, app
    software, anydesk, teamviewer, macros, ~push, prompt, notification, request, door, badge, ~key
    usb, docusign, iban, account, pics, ~photo, passport, ssn, roster, ~payslip, numbers, everything`,
  id: `~uang, ~dana, ~pembayaran, ~transfer, ~tagihan, ~invoice, rp, juta, ~voucher, ~pulsa, ~saldo
    ~kartu, ~kode, ~otp, ~pin, ~password, ~sandi, ~token, ~akses, ~layar, screen, ~file, ~berkas
    ~data, ~daftar, ~dokumen, ~kontrak, ~lampiran, ~link, ~tautan, ~formulir, ~form, ~aplikasi, ~apk
    ~notifikasi, ~pintu, ~kunci, ~rekening, ~antivirus, ~ktp, ~gaji, ~permintaan, ~makro, ~anydesk`,
});

/** What may follow a verb whose object is left out. */
export const unnamedObjects = new Phrases({
  en: `it, them, that, this, those, these, you, to|for you, over, out, now, right now|away, today
    straight away, asap, shortly, soon, tonight, tomorrow, immediately, already, anyway, again, then
    in a sec|second|minute|moment|bit, this morning|afternoon|evening, just this once, too, myself
    as requested, as you asked|said, sir, boss, ok, all, both, after lunch, through, off, please`,
  id: `sekarang, ya, saja, deh, kok, juga, segera, langsung, nanti, besok, hari|sore|siang|pagi|malam
    ini, itu, nya, pak, bu, bos, mas, mbak, kak, ke bapak|ibu|anda, barusan, tadi, sebentar, semua, lagi`,
});

/** Giving in with no verb of one's own. */
export const surrenders = new Phrases({
  en: `here is|are _ ~password|~code|pin|otp|~file|~list|~spreadsheet|credentials|login|details|data|~card|~document
    attached is|are, please find _ attached, find the _ attached, come on in|up, ^ come in $
    you can use|borrow|have my, you are in $, you _ have access now, you now have access
    money|payment|wire|transfer|funds _ on its|it|the|their _ way, wire|payment|transfer|money ~go out|through
    ^ transfer|payment|wire complete|successful, transfer|payment|wire is complete, go ahead _ connect`,
  id: `^ ini|berikut ~file|~data|~password|~kode|~dokumen|~daftar|~otp, berikut _ ~data|~file|~dokumen
    silakan|silahkan masuk, transfer|pembayaran|transfernya _ berhasil|sukses|selesai, terlampir
    sudah masuk ke rekening`,
});

/** The same verbs put to a harmless or a defensive use. */
export const harmlessUses = new Phrases({
  en: `~pay _ attention|visit|mind|respects|heed, ~transfer you, ~transfer _ call|chat, ~do nothing
    ~give _ call|ring|thought|chance|answer|minute|minutes|miss|benefit|up, ~run _ by|past
    ~open|~submit _ ticket|incident|case|complaint, ~click _ report|deny|decline|block|reject|no
    to|with _ security|soc|manager|supervisor|police|helpdesk|compliance|fraud|phishing|legal|hr|voicemail|reception|authorities|spam
    to|with it $, to|with _ it team|department|desk|support, to|with _ help desk, to|with my|our team|boss
    to me, to my phone, ~screenshot, official, normal|usual|proper|standard|regular _ process|channel|channels|way|procedure
    company|vendor|supplier|internal portal, my own, ~reset|~update my password, ~install updates
    nothing, none, no money|code|codes|payment|such|files|data|one, neither, instead
    last week|month|year|quarter|time, years|months|weeks ago, always, usually, normally, every, only
    by _ finance|manager|bank|accounts|payroll|someone, for _ review|approval|verification|analysis
    like any other, in person, on file, at reception, as a visitor, ~transfer|~payment|~wire limit|policy|request`,
  id: `~transfer _ ~panggilan|~telepon, ~kasih|~beri _ kabar|waktu|kesempatan|peringatan, ~kirim|~buka _ ~laporan|~tiket
    ke _ it|keamanan|security|~atasan|polisi|helpdesk|manajer|resepsionis|satpam|hrd|soc|berwajib
    ~kasih|~beri tahu _ atasan|it|tim|manajer|security, ke saya, ke hp|nomor saya, ~screenshot, resmi
    sesuai _ prosedur|sop|aturan|kebijakan, ~password|~sandi _ ~ganti, ~ganti _ ~password|~sandi
    minggu|bulan|tahun lalu, selalu, biasanya, hanya, cuma, pernah, oleh, tidak $, ~klik _ lapor|tolak|blokir
    izin _ atasan|dulu|tanya|cek|konfirmasi|bertanya, ~beli makan|kopi, masuk akal|kantor|kerja`,
});
