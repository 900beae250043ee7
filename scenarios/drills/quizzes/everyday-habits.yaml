type: quiz
id: everyday-habits
title: Everyday habits
title_id: Kebiasaan sehari-hari
description: Eight small decisions from an ordinary week at Orvane Freight, whose domain is orvane.example.
description_id: Delapan keputusan kecil dalam sepekan bekerja di Orvane Freight, yang domainnya orvane.example.
difficulty: easy
cialdini_categories: [authority, scarcity]

questions:
  - id: read-a-link
    content_en:
      text: Which link leads to a site that Orvane controls?
      explanation: Find the first single slash and read the name just before it, from right to left. Only one of these ends in orvane.example. Anyone can put a company's name earlier in an address, or after the slash.
    content_id:
      text: Tautan mana yang menuju situs milik Orvane?
      explanation: Cari garis miring tunggal pertama, lalu baca nama tepat sebelumnya dari kanan ke kiri. Hanya satu yang berakhiran orvane.example. Siapa pun bisa menaruh nama perusahaan di bagian depan alamat atau sesudah garis miring.
    options:
      - text: 'https://orvane.example.staff-login.example/leave'
        text_id: 'https://orvane.example.staff-login.example/leave'
        correct: false
      - text: 'https://hr2.orvane.example/r?id=88213'
        text_id: 'https://hr2.orvane.example/r?id=88213'
        correct: true
      - text: 'https://secure-orvane.example/leave'
        text_id: 'https://secure-orvane.example/leave'
        correct: false
      - text: 'https://portal.example/orvane.example/leave'
        text_id: 'https://portal.example/orvane.example/leave'
        correct: false

  - id: bank-calls
    content_en:
      text: A caller from the company's card provider asks about a suspicious charge. What best shows you who is on the line?
      explanation: Caller ID can be forged, and card digits and recent purchases leak. You know whom you have reached only when you dial a number that you already had.
    content_id:
      text: Penelepon dari penerbit kartu perusahaan menanyakan transaksi mencurigakan. Apa cara terbaik memastikan siapa lawan bicara Anda?
      explanation: Nomor penelepon bisa dipalsukan, dan angka kartu serta riwayat belanja bisa bocor. Anda baru tahu pasti lawan bicara Anda jika menelepon sendiri ke nomor yang sudah Anda miliki.
    options:
      - text: Comparing the caller ID with the number on the provider's website
        text_id: Mencocokkan nomor yang tampil di layar dengan nomor di situs penerbit
        correct: false
      - text: Asking them for your last two purchases
        text_id: Meminta mereka menyebutkan dua transaksi terakhir Anda
        correct: false
      - text: Hanging up and ringing the number on the card
        text_id: Menutup telepon lalu menghubungi nomor di kartu
        correct: true
      - text: Taking their full name, staff number and case reference
        text_id: Mencatat nama lengkap, nomor pegawai, dan nomor laporannya
        correct: false

  - id: keep-to-yourself
    content_en:
      text: You rang the service desk yourself. Which of these should you still keep from them? Choose all that apply.
      explanation: A password or a one-time code lets its holder sign in as you, and the desk can do its work without either. An asset tag or an error message only describes the problem.
    content_id:
      text: Anda sendiri yang menelepon helpdesk. Apa yang tetap tidak boleh Anda berikan? Pilih semua yang benar.
      explanation: Dengan kata sandi atau kode OTP, orang lain bisa masuk sebagai Anda, dan helpdesk tidak memerlukan keduanya. Nomor aset dan pesan galat hanya menjelaskan masalahnya.
    options:
      - text: The asset tag on the underside of your laptop
        text_id: Nomor aset di bagian bawah laptop Anda
        correct: false
      - text: The password that has stopped working
        text_id: Kata sandi yang tiba-tiba tidak bisa dipakai
        correct: true
      - text: The six digits in your authenticator app
        text_id: Enam angka di aplikasi autentikator Anda
        correct: true
      - text: The exact wording of the error on your screen
        text_id: Bunyi lengkap pesan galat di layar Anda
        correct: false

  - id: after-typing
    content_en:
      text: You typed your password into a page, and a minute later you doubt that it was the real one. What do you do?
      explanation: A stolen password can be in use within minutes, and a scan finds nothing because nothing was installed. Change it and report it, so that security can end any open session. A false alarm costs them very little.
    content_id:
      text: Anda mengetik kata sandi di sebuah halaman, lalu semenit kemudian ragu halaman itu asli. Apa yang Anda lakukan?
      explanation: Kata sandi curian bisa dipakai dalam hitungan menit, dan pemindaian tidak akan menemukan apa-apa karena tidak ada yang dipasang. Ganti dan laporkan agar tim keamanan bisa memutus sesi yang masih aktif. Laporan yang ternyata keliru hampir tidak merugikan.
    options:
      - text: Disconnect from the network and run a full antivirus scan
        text_id: Memutus jaringan dan menjalankan pemindaian antivirus menyeluruh
        correct: false
      - text: Go back and study the page, so as not to raise a false alarm
        text_id: Membuka lagi dan memeriksa halaman itu supaya tidak salah lapor
        correct: false
      - text: Watch for sign-in alerts
        text_id: Memantau notifikasi login
        correct: false
      - text: Change it and tell security
        text_id: Menggantinya dan melapor ke tim keamanan
        correct: true

  - id: padlock
    content_en:
      text: A sign-in page loads over HTTPS with no browser warning. What does that tell you?
      explanation: HTTPS protects the connection to whoever owns that address, and fraudsters get certificates as easily as anyone. Read the address, or open the site from your own bookmark.
    content_id:
      text: Sebuah halaman login terbuka lewat HTTPS tanpa peringatan dari browser. Apa artinya?
      explanation: HTTPS melindungi koneksi ke pemilik alamat itu, siapa pun dia, dan penipu juga mudah mendapat sertifikat. Baca alamatnya, atau buka situs dari bookmark Anda sendiri.
    options:
      - text: The connection between you and that site is encrypted
        text_id: Koneksi antara Anda dan situs itu terenkripsi
        correct: true
      - text: The business behind it has been vetted
        text_id: Perusahaan pemiliknya sudah diperiksa
        correct: false
      - text: It belongs to the company in the logo
        text_id: Halaman itu milik perusahaan yang logonya tampil
        correct: false
      - text: Its owner cannot read what you type
        text_id: Pemiliknya tidak bisa membaca yang Anda ketik
        correct: false

  - id: worth-a-check
    content_en:
      text: Each of these comes from a colleague's real account. Which need a check by another route first? Choose all that apply.
      explanation: Real accounts get stolen, so judge the request as well as the sender. Money, codes and changes to where things are sent deserve a call. Hurry alone, with nothing to lose, does not.
    content_id:
      text: Semua pesan ini datang dari akun asli rekan Anda. Mana yang perlu dicek dulu lewat jalur lain? Pilih semua yang benar.
      explanation: Akun asli pun bisa dicuri, jadi nilailah permintaannya, bukan hanya pengirimnya. Urusan uang, kode, dan perubahan tujuan pengiriman perlu dikonfirmasi lewat telepon. Pesan yang sekadar mendesak tanpa risiko apa pun tidak perlu.
    options:
      - text: No rush, but please pay my expenses into this new account.
        text_id: Tidak buru-buru, tapi tolong reimburse saya ditransfer ke rekening baru ini.
        correct: true
      - text: URGENT! The customer is early, come to meeting room 2 right now.
        text_id: PENTING! Pelanggan datang lebih awal, segera ke ruang rapat 2 sekarang juga.
        correct: false
      - text: My code went to your phone by mistake. What is it?
        text_id: Kode saya salah masuk ke HP kamu. Berapa angkanya?
        correct: true
      - text: Can we move our catch-up to Thursday?
        text_id: Bisa geser jadwal diskusi kita ke hari Kamis?
        correct: false

  - id: door
    content_en:
      text: Someone you do not know, with both hands full, follows you to a badge-only door. What do you do?
      explanation: You can be helpful without being the one who lets a stranger in. Reception can check who they are, which you cannot do from a name or a confident answer.
    content_id:
      text: Orang yang tidak Anda kenal, dengan kedua tangan penuh barang, mengikuti Anda ke pintu khusus karyawan. Apa yang Anda lakukan?
      explanation: Anda tetap bisa membantu tanpa harus memasukkan orang asing. Resepsionis bisa memeriksa identitasnya, sedangkan nama atau jawaban yang meyakinkan tidak membuktikan apa-apa.
    options:
      - text: Let them in if they can name their host
        text_id: Mempersilakan masuk jika ia tahu nama yang dituju
        correct: false
      - text: Offer to carry something, and walk them to reception
        text_id: Menawarkan bantuan membawa barang dan mengantarnya ke resepsionis
        correct: true
      - text: Let them in, then give security a description
        text_id: Mempersilakan masuk, lalu melaporkan ciri-cirinya ke satpam
        correct: false
      - text: Let them in if they wear a company lanyard
        text_id: Mempersilakan masuk jika ia memakai tali kartu perusahaan
        correct: false

  - id: spotted-one
    content_en:
      text: You spot a fake delivery notice in your work mail and click nothing. What helps your colleagues most?
      explanation: The same message has probably reached many mailboxes, and a report lets security remove it from all of them. Forwarding it spreads the live link, and blocking protects only you.
    content_id:
      text: Anda menemukan pemberitahuan paket palsu di email kantor dan tidak mengeklik apa pun. Apa yang paling membantu rekan-rekan Anda?
      explanation: Pesan yang sama mungkin masuk ke banyak kotak masuk, dan laporan Anda membuat tim keamanan bisa menghapus semuanya. Meneruskannya justru menyebarkan tautan aktif, sedangkan memblokir hanya melindungi Anda.
    options:
      - text: Forwarding it to your whole team with a clear warning on top
        text_id: Meneruskannya ke seluruh tim dengan peringatan yang jelas di atasnya
        correct: false
      - text: Blocking the sender and deleting it
        text_id: Memblokir pengirim dan menghapus pesannya
        correct: false
      - text: Using its unsubscribe link
        text_id: Mengeklik tautan berhenti berlangganan
        correct: false
      - text: Pressing the Report button
        text_id: Menekan tombol Laporkan
        correct: true
