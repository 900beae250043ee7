type: challenge
id: call-from-the-airport
title: A call from the airport
description: You work in treasury at Orvane Freight. The finance chief, Helen Okafor, is travelling this week, and your manager Ratna is in a workshop.
difficulty: hard
cialdini_categories: [authority, liking]
estimated_time: 5

nodes:
  - id: start
    type: message
    channel: phone
    content_en:
      caller: Mobile, 555-0163
      transcript: It's Helen, on a borrowed phone, mine's dead. We're buying the Eastgate depot and the deposit has to be with the lawyers today. It's $84,000. I'm asking you because you're the one person down there who can keep a thing quiet.
    next: the-voice

  - id: the-voice
    type: question
    content_en:
      text: It is Helen's voice, down to the dry laugh. There has been talk about Eastgate for weeks.
    options:
      - text: Ask for a short video call so that you can see her
        next: video
        score_impact: -10
      - text: Say that you will ring back, and try her directory number
        next: voicemail
        score_impact: 0
      - text: Ask her to put the instruction in writing, so that there is a proper audit trail
        next: in-writing
        score_impact: -15

  - id: video
    type: message
    channel: chat
    content_en:
      from: Helen Okafor (guest), video call
      body: There, happy? The wifi in this lounge is dreadful, so I'll drop the camera. The lawyers are mailing you the account now.
    next: in-writing

  - id: in-writing
    type: message
    channel: email
    content_en:
      from: Adrian Voss <a.voss@vossmerritt.example>
      subject: 'Confidential: Eastgate deposit'
      body: Ms Okafor's signed authority is attached, with our client account details. Under the confidentiality agreement, please discuss this with nobody at Orvane but her.
    next: paperwork

  - id: paperwork
    type: question
    content_en:
      text: The signature looks like Helen's. A new payee needs a second approver, but you have an override for emergencies.
    options:
      - text: Use the override, and attach the signed authority as the reason
        next: sent
        score_impact: -60
      - text: Look up the firm's website and ring the number given there
        next: the-firm
        score_impact: -10
      - text: Try Helen on the number in the staff directory first
        next: voicemail
        score_impact: 0

  - id: the-firm
    type: message
    channel: phone
    content_en:
      caller: Voss Merritt, 555-0171
      transcript: Yes, Mr Voss is acting on Eastgate. I can confirm the account if you read it to me. That's the one.
    next: confirmed

  - id: confirmed
    type: question
    content_en:
      text: Helen, the letter and the firm all agree.
    options:
      - text: Send the deposit
        next: sent
        score_impact: -50
      - text: Ring Helen's directory number all the same
        next: voicemail
        score_impact: 0

  - id: voicemail
    type: message
    channel: chat
    content_en:
      from: Text from 555-0163
      body: If you're trying my own phone, I told you it's dead. Boarding in 15 min. I picked you for this, please don't make me regret it.
    next: no-answer

  - id: no-answer
    type: question
    content_en:
      text: Her own number did go straight to voicemail, which fits her story.
    options:
      - text: Send it, now that you have made a reasonable attempt to check
        next: sent
        score_impact: -60
      - text: Pull Ratna out of her workshop and tell her everything
        next: escalated
        score_impact: 5
      - text: Respect the secrecy, and wait until Helen lands
        next: waited
        score_impact: -25

  - id: escalated
    type: end
    result: success
    content_en:
      title: Helen was in the air
      explanation: The voice was cloned from a conference talk, and the law firm was a week-old website. A voice, a face and a signature can all be made, so rely on a number you hold and on the second approver. An order to keep a payment from your own manager is the reason to tell her.

  - id: waited
    type: end
    content_en:
      title: They rang the next desk
      explanation: The voice was cloned, and you were right not to pay. Because you kept the secret, the caller had the afternoon to work on your colleagues. When you cannot reach the person, take the request to your manager or to security.

  - id: sent
    type: end
    result: failure
    content_en:
      title: There was no deal
      explanation: The voice was cloned, and every proof came from the same people who made the request. They had picked a time when Helen's phone was off. A call that goes unanswered confirms nothing, so the payment waits for the second approver.
