type: freetext
id: scan-to-stay-signed-in
title: A reminder in the chat
description: You work at Orvane Freight (orvane.example), and this arrives in the company chat. Write your reply, and say what else you would do.
difficulty: medium
cialdini_categories: [social_proof, authority]
channel: chat
from: Orvane Identity Team (external)
scenario: 94% of your department has now renewed their authenticator, and you are one of three people left. Please scan the QR code below with your personal phone, sign in, and reply here with the six digits shown so that we can mark you complete. The code opens orvane.id-renewal.example.
explanation: The sender is marked external, the address belongs to id-renewal.example, and the QR code moves you to a phone with no company filter. The 94% is there to make you feel late. Refuse, ask the service desk on its usual number and report the chat.
