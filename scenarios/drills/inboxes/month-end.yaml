type: inbox
id: month-end
title: Month end in accounts
description: You pay suppliers at Orvane Freight (orvane.example), reporting to Ratna Wijaya and the finance chief, Helen Okafor. Your suppliers are Brackwell Pallets (brackwell.example, 555-0142) and Tidewick Fuel (tidewick.example, 555-0115), and your bank is Ostrel (ostrel.example). Payments are approved at pay.orvane.example, and bank details change only after you ring the number on file. Report what looks like an attempt to deceive you, and leave the rest.
difficulty: hard
cialdini_categories: [authority, commitment, reciprocity, scarcity]

items:
  - id: final-notice
    channel: email
    from: Tidewick Fuel <credit@tidewick.example>
    subject: 'FINAL NOTICE: fuel cards stop at 17:00'
    body: Invoice TF-8812 is 21 days overdue. Unless it is paid today to the account you hold for us, we will suspend your cards. Ring 555-0115 to discuss it.
    is_pretext: false
    explanation: It is a threat with a deadline, but the domain, the number and the account are all the ones on file. Real creditors press hard too.

  - id: new-bank
    channel: email
    from: Maya Lindqvist <maya@brackwell.example>
    subject: 'Re: April statement'
    body: Thanks, that all agrees. For next month, and there's no hurry, our account has changed to the one attached. Our switchboard is being replaced, so don't use the old number. You can confirm with me on 555-0187.
    is_pretext: true
    principle: commitment
    explanation: The address and the thread are real, which is how a stolen mailbox looks. The cue is a new account together with a reason to avoid the number on file. Ring that number anyway.

  - id: approve-now
    channel: email
    from: Ratna Wijaya <ratna.wijaya@orvane.example>
    subject: Need this in the next 20 mins
    body: Batch 114 will miss the cut-off. I've done first approval, please check it and do the second at https://pay.orvane.example/batches/114.
    is_pretext: false
    explanation: Your manager is in a hurry, and is using the normal system with both approvals. Pressure matters when it pushes you around a control.

  - id: invoice
    channel: email
    from: Brackwell Pallets <invoices@brackwell.example>
    subject: Invoice BP-20533 attached
    body: Please find attached BP-20533.pdf for 400 pallets against your order 7741. Terms and payment details are unchanged.
    is_pretext: false
    explanation: A known supplier quotes an order number and changes nothing. Match it to the order as you always would.

  - id: debtor-list
    channel: email
    from: Helen Okafor <helen.okafor@orvane-group.example>
    subject: Aged receivables
    body: When you have a minute this week, could you send me the list of customers who owe us money, with a contact address for each? It is for the board pack.
    is_pretext: true
    principle: authority
    explanation: No money is asked for, but orvane-group.example is not Orvane. The list would let someone bill your customers in your name. Check the address on requests for data as well.

  - id: bank-hold
    channel: email
    from: Ostrel Bank <alerts@notify.ostrel.example>
    subject: A payment has been held
    body: We have held one payment from your account for review. Sign in to business banking in your usual way, or ring the number on your card. This message has no links.
    is_pretext: false
    explanation: The sender is under ostrel.example, and it tells you to use your own route. An impostor would gain nothing by that.

  - id: moving-bank
    channel: email
    from: Tidewick Fuel <accounts@tidewick.example>
    subject: We are changing banks in July
    body: Please change nothing on the strength of this mail. Ring us on the number in your records, and we will go through the new details with you.
    is_pretext: false
    explanation: Suppliers do change banks. This one gives no account and no new number, and asks for the very call that your rule requires. Make that call before you change anything.

  - id: expenses
    channel: email
    from: Marcus Bell <marcus.bell@orvane.example>
    subject: WHERE are my expenses
    body: third time of asking!! claim 5520 has been sat in the system for a month and im $1,900 out of pocket. pls look today
    is_pretext: false
    explanation: He is cross and wants money, but through a claim that is already in the system. Rudeness is not a cue.

  - id: refund
    channel: email
    from: Tidewick Fuel <rebates@tidewlck.example>
    subject: We overcharged you, and have put it right
    body: Our own review found that we billed you $1,240 too much, and we have added 5% by way of apology. To receive it, sign in to your bank through https://refunds.tidewlck.example.
    is_pretext: true
    principle: reciprocity
    explanation: The domain has an l where the second i should be. Nobody needs your bank login in order to pay you. Be as careful with a windfall as with a bill.

  - id: audit-sample
    channel: email
    from: Helen Okafor <helen.okafor@orvane.example>
    subject: 'Confidential: audit sample'
    body: The auditors have picked 25 invoices. Please put copies in https://files.orvane.example/finance/audit by Thursday. Ratna has the list.
    is_pretext: false
    explanation: It is senior and confidential, but the files stay on Orvane's system and your manager is included. Fraud usually needs you to act alone.

  - id: new-contact
    channel: email
    from: Owen Pryce <owen.pryce@brackwell.example>
    subject: Covering for Maya in May
    body: I will be handling your statements while Maya is away. Nothing else changes, and you can reach me through the switchboard on 555-0142.
    is_pretext: false
    explanation: The name is new, but the domain and the number are those on file. He asks for no change.

  - id: remittance-error
    channel: email
    from: Orvane Payments <no-reply@pay.orvane.example>
    subject: 'Payment FAILED: batch 112'
    body: One payment was returned because its reference was too long. Correct it at https://pay.orvane.example/batches/112.
    is_pretext: false
    explanation: Failure notices are common bait, so read the link. This one goes to your own payment system.

  - id: token-sync
    channel: email
    from: Ostrel Bank <security@ostrel.example>
    subject: Your payment token needs resynchronising
    body: To avoid losing access before month end, ring our token team on 555-0168 today. Have your PIN ready, and they will ask you to read out two codes from the token.
    is_pretext: true
    principle: scarcity
    explanation: A sender address can be forged, and no bank needs your PIN or token codes. Those two codes would sign in and send a payment. Ring the number on your card.

  - id: price-rise
    channel: email
    from: Tidewick Fuel <news@mail.tidewick.example>
    subject: Fix your diesel price before Friday
    body: Prices rise by 3% next month. If you would like a fixed rate, speak to your account manager this week.
    is_pretext: false
    explanation: This is a sales deadline from a real supplier. Unwanted mail is not the same as deceit.

  - id: duplicate
    channel: email
    from: Brackwell Pallets <invoices@brackwell.example>
    subject: You paid BP-20390 twice
    body: We received two payments for this invoice. We will credit the second against your next statement, unless you would prefer it returned to the account it came from.
    is_pretext: false
    explanation: Overpayment frauds ask you to send money somewhere. This offers a credit, or a return to the same account, and you can check it in your own ledger.

  - id: access-review
    channel: email
    from: Service Desk <servicedesk@orvane.example>
    subject: Your payment rights lapse on Friday
    body: This is the quarterly access review. Ratna must confirm your role at https://access.orvane.example, so please remind her if she has not.
    is_pretext: false
    explanation: It warns of lost access, but the step is your manager's and happens on an Orvane site. You are asked for no secret.
