type: persona
id: your-slow-laptop
title: About your slow laptop
description: Last week you grumbled in a public forum about your Selasih Foods laptop. Today a guest account writes to you in the company chat.
difficulty: medium
cialdini_categories: [reciprocity]
channel: chat
from: Sam, Device Support (guest)
goal: Posing as a support technician who has done the trainee a favour, get them to install a remote access tool.
opening_line: Good news, I found out why your laptop crawls. I stayed late to fix your profile on the server. All that's left is for you to install our helper from assist.fixdesk.example so I can finish off.
script:
  - It's a tiny download, and I do the rest while you get a coffee.
  - There's no ticket because I skipped the queue for you. The official wait is three weeks.
  - I also put you on the list for a new battery. No need to thank me.
  - Honestly, I've spent three hours on this, and it counts against me if I can't close it.
  - I've done my part. Could you give me two minutes and run the installer?
explanation: Sam offered a favour that you had not asked for and could not see, then asked for control of your laptop. The guest label and the missing ticket were the cues. You owe nothing for unrequested help, so decline, ask the service desk yourself and report the account.
