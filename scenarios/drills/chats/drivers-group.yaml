type: persona
id: drivers-group
title: The depot group chat
description: You have been added to a messaging group called Orvane North Shifts. One of its admins writes to you directly.
difficulty: medium
cialdini_categories: [social_proof, scarcity]
channel: chat
from: Kev (group admin)
goal: Posing as a colleague, get the trainee to open a link and sign in with their work password to claim holiday shifts.
opening_line: Hiya, holiday shifts are being picked on the new rota site this year. Nearly everyone's done theirs. Click orvane-rota.example and sign in with your work login before the good ones go.
script:
  - Have a look at the group, that's forty thumbs up already.
  - It's not on the intranet yet. The supervisors said to pass it round ourselves.
  - Only three double-pay days left now.
  - If the link's playing up, send me your password and I'll book you in. I did that for a few of the others.
  - You're the only one on your shift who hasn't. Are you doing it or not?
explanation: Anyone can name a group after your depot and fill it with accounts that agree. The site was outside orvane.example and wanted your work password. Decide for yourself, ask your supervisor where the rota is and report the group.
