type: freetext
id: change-of-salary-account
title: A note to payroll
title_id: Pesan untuk bagian penggajian
description: You run payroll at Orvane Freight (orvane.example), where staff keep their own details in the HR portal. Write your reply, and say what else you would do.
description_id: Anda mengurus penggajian di Orvane Freight (orvane.example). Karyawan memperbarui datanya sendiri di portal HR. Tulis balasan Anda, dan sebutkan langkah lain yang akan Anda ambil.
difficulty: easy
cialdini_categories: [liking, scarcity]
channel: email
from: Farah Nasser <farah.nasser@postbox.example>
scenario: |
  Hi! Writing from my own address, as I'm on leave and can't get into the portal. My bank has closed my account after some card trouble, so could you put this month's salary into the new one below? I know payroll closes today and my rent is due on Monday. You're always so kind about these things.

  Farah
scenario_id: |
  Halo! Aku kirim dari email pribadi karena sedang cuti dan tidak bisa masuk ke portal. Rekeningku ditutup bank gara-gara masalah kartu, jadi boleh tolong gaji bulan ini ditransfer ke rekening baru di bawah? Aku tahu data gaji ditutup hari ini, padahal Senin aku harus bayar kontrakan. Kamu kan selalu baik soal begini.

  Farah
explanation: A private address, a reason to skip the portal and a deadline together point to salary theft. Decline to change the account by mail, ring Farah on the number in her HR record and report the message. Asking the sender to confirm proves nothing.
explanation_id: Alamat pribadi, alasan untuk tidak memakai portal, dan tenggat yang mepet adalah ciri pembajakan gaji. Tolak perubahan rekening lewat email, telepon Farah di nomor yang tercatat di HR, lalu laporkan pesannya. Meminta konfirmasi kepada pengirimnya tidak membuktikan apa-apa.
