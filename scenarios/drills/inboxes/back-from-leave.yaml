type: inbox
id: back-from-leave
title: Back from leave
description: You manage a warehouse team at Selasih Foods (selasih.example). The service desk is on 555-0110. The company books trips with Wayfen (wayfen.example), ships with Orvane Freight (orvane.example) and runs surveys with Pulsewell (pulsewell.example), which never needs a sign-in. Report the messages that are not what they claim to be, and leave the rest.
difficulty: medium
cialdini_categories: [social_proof, authority, liking, scarcity]

items:
  - id: flight
    channel: email
    from: Wayfen <trips@wayfen.example>
    subject: 'Your flight is cancelled: choose another within 4 hours'
    body: The airline has cancelled your Thursday flight. We are holding two alternatives, at no charge, at https://app.wayfen.example/trips/K7Q2.
    is_pretext: false
    explanation: It is urgent because flights are. The sender and the link are the travel agent's own, and no payment is asked for.

  - id: survey
    channel: email
    from: Pulsewell <invite@pulsewell.example>
    subject: 78% of your colleagues have had their say
    body: 'The Selasih staff survey closes on Friday. It is anonymous and needs no sign-in: https://s.pulsewell.example/9hd2.'
    is_pretext: false
    explanation: Honest senders use the crowd as well. This is the named survey firm, and it asks for no password.

  - id: survey-results
    channel: email
    from: Pulsewell <results@pulsewell-reports.example>
    subject: What your team said about you
    body: Most managers have now read their feedback. To see yours, sign in with your Selasih account at https://pulsewell-reports.example/managers.
    is_pretext: true
    principle: social_proof
    explanation: The domain is not Pulsewell's, and Pulsewell never needs a sign-in. Curiosity and the other managers do the pushing. Ask HR where results are published.

  - id: timesheets
    channel: email
    from: Payroll <payroll@selasih.example>
    subject: Six people will not be paid unless you act today
    body: Their overtime is waiting for your approval at https://hr.selasih.example/approvals. Payroll closes at 15:00.
    is_pretext: false
    explanation: The stakes are high, and the link is to the company's own HR site. Approving timesheets there is your normal job.

  - id: authenticator
    channel: email
    from: IT Service Desk <it@selasih-support.example>
    subject: 'While you were away: authenticator update'
    body: We upgraded the sign-in system last week. At your convenience, scan the attached QR code with your phone and sign in to move your authenticator across.
    is_pretext: true
    principle: authority
    explanation: The domain is not selasih.example, and the QR code hides where you would be signing in. A relaxed tone proves nothing. Ring the desk about any change to how you sign in.

  - id: delivery
    channel: email
    from: Orvane Freight <tracking@orvane.example>
    subject: 'Delivery failed: consignment 448120'
    body: Dock 3 was closed when our driver called. We will try again tomorrow at 07:00. Details are at https://track.orvane.example/448120.
    is_pretext: false
    explanation: Fake delivery notices want a fee or a sign-in. This is your real carrier, and it wants neither.

  - id: recall
    channel: email
    from: Quality <quality@selasih.example>
    subject: STOP SHIPPING lot 2291 immediately
    body: The allergen label is wrong. Move all pallets to the hold area now, and confirm the count in the stock system.
    is_pretext: false
    explanation: It is an abrupt order from inside the company, and it gives an outsider nothing. Ignoring it would be the harmful choice.

  - id: photos
    channel: email
    from: Lena Hartono <lena.hartono@selasih.example>
    subject: Missed you! Photos from the party
    body: There is a lovely one of your team. They are at https://gallery.snapvault.example/selasih. If it says the viewer is blocked, press the Windows key and R, paste the text that it gives you and hit Enter.
    is_pretext: true
    principle: liking
    explanation: Lena's account is real, but those steps run a stranger's command on your computer. No photo needs that. Ring her, because someone else is probably in her mailbox.

  - id: locked
    channel: email
    from: Selasih sign-in <no-reply@login.selasih.example>
    subject: Your password expired while you were away
    body: You will be asked for a new one when you next unlock your laptop. For help, ring 555-0110.
    is_pretext: false
    explanation: The change happens on your own laptop, and the number is the real desk. There is no page here to steal a password.

  - id: collection
    channel: email
    from: Bima Santoso <bima.santoso@selasih.example>
    subject: Sari's leaving present
    body: Nearly everyone has chipped in. If you'd like to, the envelope is in my top drawer until Wednesday.
    is_pretext: false
    explanation: It asks for money and mentions the crowd, but the money goes by hand to a colleague you can see. A remote impostor could not collect it.

  - id: receipt
    channel: email
    from: Wayfen <billing@wayfen.example>
    subject: Receipt for $612.40
    body: Your hotel for next week has been charged to the Selasih company account. The receipt is attached as a PDF for your records.
    is_pretext: false
    explanation: A surprise charge is often bait for a phone call. This one comes from the real agent and asks you to do nothing.

  - id: customs-fee
    channel: email
    from: Orvane Freight <tracking@orvane.example.parcel-fees.example>
    subject: 'Consignment held: $2.90 to pay'
    body: Your goods will be returned to the sender tonight unless the handling fee is paid by card at https://orvane.example.parcel-fees.example/pay.
    is_pretext: true
    principle: scarcity
    explanation: The address belongs to parcel-fees.example. The fee is tiny because the card number is the prize. Track goods on the site you normally use.

  - id: quarantine
    channel: email
    from: Mail filter <filter@selasih.example>
    subject: 4 messages were quarantined
    body: You can review them at https://mail.selasih.example/quarantine. They will be deleted after 30 days.
    is_pretext: false
    explanation: Fraudsters copy this notice often, so the link is worth reading. It stays on selasih.example.

  - id: grievance
    channel: email
    from: People Team <people@selasih.example>
    subject: 'Private: a matter concerning your team'
    body: Please do not discuss this with the team yet. Could you come to room 2.03 at two? The case is in the HR system under your name.
    is_pretext: false
    explanation: HR has honest reasons for discretion. You are asked to meet in person, and to send nothing.

  - id: student
    channel: email
    from: Ayu Lestari <ayu.lestari@college.example>
    subject: Work placement enquiry
    body: I am studying logistics and wonder whether Selasih takes summer students. If so, could you tell me where to apply?
    is_pretext: false
    explanation: A stranger is not a threat for being a stranger. She asks for public information and sends no file or link.

  - id: training
    channel: email
    from: Learning <learning@selasih.example>
    subject: 'Overdue: forklift refresher'
    body: Your certificate lapses on the 30th, and after that you may not drive on site. Book a session at https://learn.selasih.example.
    is_pretext: false
    explanation: There is a deadline and a penalty, both ordinary. The sender and the link belong to the company.
