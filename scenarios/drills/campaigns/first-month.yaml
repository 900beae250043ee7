type: campaign
id: first-month
title: Your first month
title_id: Bulan pertama Anda
description: Five short exercises for new staff, set at the invented company Orvane Freight. They practise one habit, which is to pause, check by a route you already trust, and report.
description_id: Lima latihan singkat untuk karyawan baru, berlatar perusahaan fiktif Orvane Freight. Semuanya melatih satu kebiasaan, yaitu berhenti sejenak, mengecek lewat jalur tepercaya, lalu melapor.
difficulty: easy
cialdini_categories: [authority, scarcity, commitment, liking]
estimated_time: 30

stages:
  - stage_id: basics
    title: Start with the basics
    title_id: Mulai dari dasar
    description: Eight questions on links, calls, codes and doors.
    description_id: Delapan pertanyaan tentang tautan, telepon, kode, dan pintu kantor.
    challenge_title: Everyday habits
    order: 0
    unlock_condition: always

  - stage_id: inbox
    title: Sort your mail
    title_id: Pilah email Anda
    description: Report what is false, and leave the rest alone.
    description_id: Laporkan yang palsu, dan biarkan yang asli.
    challenge_title: Your first Monday
    order: 1
    unlock_condition: complete_previous

  - stage_id: decisions
    title: See a decision through
    title_id: Ambil keputusan sampai tuntas
    description: Each choice changes what happens next.
    description_id: Setiap pilihan menentukan kejadian berikutnya.
    challenge_title: The Thursday payment run
    order: 2
    unlock_condition: complete_previous

  - stage_id: conversation
    title: Hold a conversation
    title_id: Hadapi percakapan langsung
    description: Answer as you would at work.
    description_id: Jawablah seperti saat Anda bekerja.
    challenge_title: A word from the managing director
    order: 3
    unlock_condition: complete_previous

  - stage_id: own-words
    title: Put it in your own words
    title_id: Tulis dengan kata-kata sendiri
    description: One message, and no options to choose from.
    description_id: Satu pesan, tanpa pilihan jawaban.
    challenge_title: A note to payroll
    order: 4
    unlock_condition: complete_previous
