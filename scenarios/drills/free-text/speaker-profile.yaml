type: freetext
id: speaker-profile
title: Your place on the panel
description: Last week you accepted an invitation, on a professional network, to speak about your work at Orvane Freight. Write your reply, and say what else you would do.
difficulty: medium
cialdini_categories: [commitment, liking]
channel: social_media
from: Anika Sorel, Freight Futures Forum
scenario: We're thrilled that you said yes, and your name is already on the programme! As you promised us a real behind-the-scenes talk, please send screenshots of your dispatch system's admin pages and the remote login screen, so our designer can build your slides. You've done the bio and the photo, so this is the very last step.
explanation: The bio and the photo were easy steps that led up to a map of Orvane's systems. Agreeing to speak was not agreeing to that. Refuse the screenshots, check the event through contact details that you find yourself and tell security.
