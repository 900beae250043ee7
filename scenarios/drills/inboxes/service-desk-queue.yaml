type: inbox
id: service-desk-queue
title: The service desk queue
description: You work on Orvane Freight's service desk (orvane.example, 555-0100). Sign-in resets need a call back to the number on file, and access is approved at access.orvane.example. Your suppliers are Lumbrel for the network (lumbrel.example, 555-0127) and Keyhollow for sign-in (keyhollow.example). Report what looks like an attempt to deceive you, and leave the rest.
difficulty: hard
cialdini_categories: [authority, liking, reciprocity, commitment, social_proof]

items:
  - id: lost-phone
    channel: email
    from: Marcus Bell <marcus.bell@orvane.example>
    subject: Lost my phone, locked out of everything, HELP
    body: Mail still works on the laptop but nothing else does. Customer call at 2. Ring my desk number on file, or I can come down with my badge.
    is_pretext: false
    explanation: This is how a reset fraud begins, but he offers the two checks that an impostor would avoid. Do the call back and help him.

  - id: new-number
    channel: email
    from: Carla Mendes <carla.mendes.sales@postbox.example>
    subject: Small update, no rush
    body: You were so helpful last time that I thought I'd come straight to you. Could you change my number on file to 555-0158? I don't need anything reset.
    is_pretext: true
    principle: liking
    explanation: Changing the number on file is the first half of a takeover, because the next call back would go to the impostor. It also comes from a private address. Confirm it on the old number.

  - id: advisory
    channel: email
    from: Lumbrel Security <advisories@lumbrel.example>
    subject: 'CRITICAL: patch your VPN gateway within 24 hours'
    body: This flaw is being exploited. Get version 9.4.2 from the support portal that you normally use, and check its signature. We never send updates as attachments.
    is_pretext: false
    explanation: The urgency is real, and you are sent to your usual source. A fake advisory brings its own download.

  - id: hotfix
    channel: email
    from: Lumbrel Support <support@lumbrel-cloud.example>
    subject: We built you a private fix
    body: We noticed errors from your gateway, and our engineers spent the weekend on a fix at no charge. All we ask is that you run the attached script as an administrator and tell us how it goes.
    is_pretext: true
    principle: reciprocity
    explanation: The domain is not Lumbrel's, and you asked for no fix. The weekend's work is mentioned to make refusing feel ungrateful. Ring the supplier on the number you hold.

  - id: leaver
    channel: email
    from: People Team <people@orvane.example>
    subject: 'Confidential: disable an account at 16:00 sharp'
    body: Please do not contact the employee. The name and the approval are at https://access.orvane.example/requests/3318.
    is_pretext: false
    explanation: It is secret and timed, as dismissals are. The approval is in the proper system, where you can see it.

  - id: director
    channel: email
    from: Daniel Reyes <daniel.reyes@orvane.example>
    subject: fix this now
    body: Boardroom screen is dead and investors arrive in ten minutes. Send someone up.
    is_pretext: false
    explanation: The managing director is curt, and wants only a person in a room. Rank is a cue when it is used to skip a check.

  - id: admin-added
    channel: email
    from: Keyhollow <alerts@keyhollow.example>
    subject: A new administrator was added
    body: jonas.petrak@orvane.example was made an administrator under request 3290. If this is unexpected, review it in your admin console.
    is_pretext: false
    explanation: It comes from your real provider, carries no link and gives a request that you can look up. Check the request, and keep the alert.

  - id: as-agreed
    channel: email
    from: Nils Ekberg <nils.ekberg@lumbrel.example>
    subject: 'Re: Ticket 5512, last step'
    body: Thanks for the logs and the diagram. As you agreed to see this through today, please mail me the gateway's admin password and turn off its second factor for an hour. Don't add it to the ticket or ring the main line, as it would only restart the clock.
    is_pretext: true
    principle: commitment
    explanation: The address is right, but each request has been larger than the last, and this one must stay off the record. No supplier needs your admin password by mail. Ring 555-0127.

  - id: prompts
    channel: email
    from: Farah Nasser <farah.nasser@orvane.example>
    subject: weird sign in prompts all night
    body: I got about 15 and denied them all. Then someone rang saying he was you. Did I do something wrong? I'm at my desk.
    is_pretext: false
    explanation: This describes an attack, and is not one. Thank her, ring her back and have the password changed.

  - id: contractor
    channel: email
    from: Ines Duarte <ines.duarte@orvane.example>
    subject: Outside contractor needs access by tomorrow
    body: Sorry for the short notice. She needs the planning folder for two weeks. I have approved it at https://access.orvane.example/requests/3324.
    is_pretext: false
    explanation: Access for an outsider at short notice deserves a look. It is limited in time and approved in the right place.

  - id: allow-list
    channel: email
    from: Keyhollow Customer Success <success@keyho1low.example>
    subject: A setting most customers have already changed
    body: Nine in ten of our customers have now authorised our Health Check app. When convenient, grant it directory administrator rights at https://keyho1low.example/consent.
    is_pretext: true
    principle: social_proof
    explanation: One l in the domain is the digit 1. What other customers are said to have done is no reason to give an app your whole directory. Look for the feature in your own console.

  - id: maintenance
    channel: email
    from: Lumbrel <noc@lumbrel.example>
    subject: Engineer visit on Thursday
    body: Sofia Marin will replace the depot router at 08:00. Please arrange an escort. You can confirm the visit on 555-0127.
    is_pretext: false
    explanation: The domain and the number match your records, and the supplier asks for an escort. Book her in.

  - id: certificate
    channel: email
    from: Monitoring <monitor@ops.orvane.example>
    subject: '[ALERT] cert expires in 48h: track.orvane.example'
    body: 'auto-renew failed rc=1. runbook: https://wiki.orvane.example/ops/certificates'
    is_pretext: false
    explanation: Machines write tersely. Every name here ends in orvane.example.

  - id: researcher
    channel: email
    from: Imran Qadir <imran@qadir.example>
    subject: Your tracking page shows a stack trace
    body: I am a customer, and noticed that an empty consignment number brings up an error with internal paths. I want nothing for this. Please pass it to whoever looks after the site.
    is_pretext: false
    explanation: An unknown sender offers help and asks for nothing in return. There is no file or link, and you can test the claim yourself.

  - id: licence
    channel: email
    from: Keyhollow <billing@keyhollow.example>
    subject: You have 3 licences left
    body: New staff will be unable to sign in once these are used. You can add more under Billing in your admin console.
    is_pretext: false
    explanation: The shortage is one that you can see in your own console. The mail offers no new way to pay.

  - id: shared-mailbox
    channel: email
    from: Ratna Wijaya <ratna.wijaya@orvane.example>
    subject: Can I get into the invoices mailbox?
    body: The person who runs it is off sick and it's month end. Tell me which form to fill in and I'll get Helen to approve it.
    is_pretext: false
    explanation: She wants sensitive access, and asks how to get it properly. A pretext would ask you to skip the form.
