type: freetext
id: voicemail-from-legal
title: One new voicemail
description: You work in HR at Orvane Freight. The voice is that of Paul Achebe, the head of legal. Write your answer, and say what else you would do.
difficulty: hard
cialdini_categories: [authority]
channel: phone
from: Mobile, 555-0191
scenario: It's Paul. We've had a confidential order from the labour inspectorate, and outside counsel needs everyone's contracts and ID scans by five. Upload them to files.counsel-room.example. Your director is named in the inquiry, so don't involve her. I'm in hearings all day, so text this number when it's done.
explanation: A familiar voice can be cloned, and this one cut you off from both people who could confirm the story. Send nothing, reach Paul or his office through the staff directory and report the voicemail. A real inquiry can survive that call.
