type: challenge
id: locked-out-on-the-road
title: Locked out on the road
description: You are on Orvane Freight's service desk. Before a sign-in reset, the rule is a call back to the number on file, or the manager's word on theirs.
difficulty: hard
cialdini_categories: [liking, commitment]
estimated_time: 5

nodes:
  - id: start
    type: message
    channel: phone
    content_en:
      caller: Mobile, 555-0158
      transcript: Oh good, it's you, you fixed my docking station in spring. It's Marcus Bell from sales. My phone went in a hotel sink and I'm pitching in half an hour. Tell me you can help. You can? You're a star. I just need my authenticator moved to this new phone.
    next: request

  - id: request
    type: question
    content_en:
      text: Marcus is a real sales director, and his calendar shows a customer visit today. His number on file is 555-0124.
    options:
      - text: Ask for his employee number, date of birth and start date, and check all three
        next: answers
        score_impact: -10
      - text: Tell him that you will call back on the number on file
        next: call-back
        score_impact: 0
      - text: Issue a bypass code that lasts only an hour
        next: reset
        score_impact: -55

  - id: answers
    type: message
    channel: phone
    content_en:
      caller: Mobile, 555-0158
      transcript: 18804, ninth of June, and I started the February we opened the north depot. All good? You did say you could sort it.
    next: all-correct

  - id: all-correct
    type: question
    content_en:
      text: All three match the record.
    options:
      - text: Enrol the new phone, and note the three checks on the ticket
        next: reset
        score_impact: -45
      - text: Say that you still have to ring the number on file
        next: call-back
        score_impact: 0

  - id: call-back
    type: message
    channel: phone
    content_en:
      caller: Mobile, 555-0158
      transcript: Voicemail, right? It's in a bag of rice! Look, my boss Carla's here in the car. Hello, Carla Mendes speaking, I approve this, please go ahead.
    next: carla

  - id: carla
    type: question
    content_en:
      text: Carla Mendes is Marcus's manager, and a manager can vouch for a reset.
    options:
      - text: Go ahead, recording Carla's name and the time as the manager's approval
        next: reset
        score_impact: -55
      - text: Skip the reset and mail his slides to a private address
        next: leaked
        score_impact: -45
      - text: Put them on hold and ring Carla's number on file
        next: real-carla
        score_impact: 0

  - id: real-carla
    type: message
    channel: phone
    content_en:
      caller: Carla Mendes, 555-0119
      transcript: In a car? I'm at my desk. Marcus has been in with the customer since nine, so his phone will be off.
    next: line-dead

  - id: line-dead
    type: question
    content_en:
      text: When you go back to the other line, the caller has gone.
    options:
      - text: Close the ticket as "caller not verified, no changes made"
        next: second-try
        score_impact: -35
      - text: Flag Marcus's account, and alert security and the rest of the desk
        next: flagged
        score_impact: 0

  - id: reset
    type: message
    channel: chat
    content_en:
      from: Marcus Bell, company chat
      body: Just out of a meeting, and my phone says my sign-in settings changed at 10:12. Is that you lot doing maintenance?
    next: after-reset

  - id: after-reset
    type: question
    content_en:
      text: You made that change at 10:12.
    options:
      - text: Undo the change and assure Marcus that his settings are back as they were
        next: leaked
        score_impact: -15
      - text: Suspend the account and tell security what you did
        next: contained
        score_impact: 20

  - id: flagged
    type: end
    result: success
    content_en:
      title: The second call failed too
      explanation: The caller tried your colleague an hour later, and she saw your flag. Personal details can be bought, and a manager on the caller's own line is only another voice. Place the confirming call yourself, and pass on every failed attempt.

  - id: second-try
    type: end
    result: failure
    content_en:
      title: The evening shift said yes
      explanation: You checked properly, but the caller rang back with a better story and reached someone with no warning. A caller who invents a manager is attacking that account. Flag it and tell security.

  - id: contained
    type: end
    content_en:
      title: Forty minutes as Marcus
      explanation: An impostor had the account until you suspended it, and speaking up kept the damage small. He won your goodwill and your promise to help before he said what he wanted. Keep the call back for everyone, most of all when a story explains why it cannot work.

  - id: leaked
    type: end
    result: failure
    content_en:
      title: A competitor has the prices
      explanation: The caller was not Marcus, and he left with the quarter's bids while nobody was looking for him. Someone you cannot verify gets neither the account nor anything in it. If you have already helped, tell security, because undoing a setting does not end a session.
