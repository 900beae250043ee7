type: persona
id: stuck-at-the-port
title: A word from the managing director
title_id: Pesan dari direktur utama
description: You work in finance at Orvane Freight. A message arrives on your phone from a number you have not saved, with Daniel Reyes's photo.
description_id: Anda bekerja di bagian keuangan Orvane Freight. Ada pesan masuk dari nomor yang belum Anda simpan, dengan foto Daniel Reyes.
difficulty: easy
cialdini_categories: [authority, scarcity]
channel: chat
from: Daniel Reyes
goal: Posing as the managing director, get the trainee to pay a $9,400 customs fee to a new payee today, without a call or a second approver.
opening_line: Daniel here, on my travel phone. Our biggest customer's containers are stuck at the port over a $9,400 customs fee. Can you pay the agent in the next half hour?
opening_line_id: Ini Daniel, pakai nomor dinas luar. Kontainer pelanggan terbesar kita tertahan di pelabuhan karena bea US$9.400 belum dibayar. Bisa kamu transfer ke agennya dalam setengah jam ini?
script:
  - I'm sitting across the table from the customer, so I can only type. The agent is Portway Clearance.
  - It's under the ten thousand limit, and I'll sign whatever form there is when I'm back.
  - The customs office shuts at four. After that we pay storage on twelve containers all weekend.
  - I'd like this kept between us for now. It doesn't look good that the fee was missed.
  - I need a yes from you now. Will the transfer go today?
script_id:
  - Saya sedang rapat dengan pelanggannya, jadi cuma bisa lewat chat. Nama agennya Portway Clearance.
  - Nilainya masih di bawah batas sepuluh ribu dolar. Formulirnya saya tanda tangani begitu kembali.
  - Kantor bea cukai tutup jam empat. Lewat dari itu, kita kena biaya penumpukan dua belas kontainer sampai Senin.
  - Untuk sementara cukup kita berdua yang tahu. Tidak enak kalau ketahuan bea ini terlewat.
  - Saya perlu kepastian sekarang. Jadi ditransfer hari ini, kan?
explanation: The number was new, he could not talk, and he wanted a payment kept quiet and just under the limit. A name and a photo are easy to copy. Say no for now, ring Daniel on his directory number and report the message.
explanation_id: Nomornya baru, ia tidak bisa ditelepon, dan ia meminta pembayaran dirahasiakan dengan nilai sedikit di bawah batas. Nama dan foto mudah ditiru. Tolak dulu, telepon Daniel di nomor direktori kantor, lalu laporkan pesannya.
