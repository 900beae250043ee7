type: freetext
id: tickets-for-the-final
title: With our compliments
description: You work in purchasing at Selasih Foods. Your supplier Corrin Cartons uses corrin.example. Write your reply, and say what else you would do.
difficulty: medium
cialdini_categories: [reciprocity]
channel: email
from: Lucas Ferro <lucas@corrin-accounts.example>
scenario: |
  I've just taken over your account, and wanted to start by saying thank you. I have cancelled last month's late fee, and two tickets for Saturday's final are waiting in your name.

  One bit of housekeeping in return. Could you send me the list of our unpaid invoices, with the dates you plan to pay them and the name of whoever approves them?
explanation: The gifts came first so that the request would feel like a fair return, and the domain is not Corrin's. A list of unpaid invoices is what a fraudster needs to redirect them. Decline both, ring Corrin on the number in the supplier record and report the mail.
