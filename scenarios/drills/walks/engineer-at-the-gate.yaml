type: challenge
id: engineer-at-the-gate
title: Saturday at the cold store
description: You are the weekend supervisor at Selasih Foods. Nordkyl services the refrigeration, and the contract binder gives its number as 555-0133.
difficulty: medium
cialdini_categories: [authority, scarcity]
estimated_time: 4

nodes:
  - id: start
    type: message
    channel: in_person
    content_en:
      from: A man at the gate, with an unmarked van
      body: Dev Raman, for Nordkyl. Your number two compressor sent us an alarm at six. I need to get into the plant room, or you'll lose that whole chamber by noon. Here's my card, the dispatcher's mobile is on the back.
    next: gate

  - id: gate
    type: question
    content_en:
      text: He is not on the visitor list. Your own panel shows chamber two a degree warmer than usual.
    options:
      - text: Send him away until he has a booking, as the visitor policy requires
        next: warming
        score_impact: -20
      - text: Ask him to wait while you ring the number in the binder
        next: nordkyl
        score_impact: 0
      - text: Ring the dispatcher's mobile on his card
        next: dispatcher
        score_impact: -15

  - id: dispatcher
    type: message
    channel: phone
    content_en:
      caller: Mobile, 555-0176
      transcript: Dev? Yeah, he's one of ours. Let him in.
    next: vouched

  - id: vouched
    type: question
    content_en:
      text: Dev picks up his tool bag.
    options:
      - text: Open the gate and point him to the plant room
        next: lucky
        score_impact: -30
      - text: Keep him a minute longer and ring 555-0133
        next: nordkyl
        score_impact: 5

  - id: warming
    type: message
    channel: narrator
    content_en:
      text: He shrugs, and sits in the van writing up the call. Chamber two rises another degree.
    next: van

  - id: van
    type: question
    content_en:
      text: The van's engine starts.
    options:
      - text: Wave him to stop, and ring Nordkyl on 555-0133
        next: nordkyl
        score_impact: 5
      - text: Log his number plate for Monday
        next: spoiled
        score_impact: -40

  - id: nordkyl
    type: message
    channel: phone
    content_en:
      caller: Nordkyl, 555-0133
      transcript: Yes, job 7719, raised by your own alarm. Dev Raman is our weekend subcontractor, hence the van. We mailed your site manager, but I gather she's on leave.
    next: admit

  - id: admit
    type: question
    content_en:
      text: His driving licence and job sheet match. Supervisors may admit emergency contractors, and the site manager is not answering.
    options:
      - text: Lend him your badge so he can get on
        next: lucky
        score_impact: -35
      - text: Sign him in and have someone stay with him in the plant room
        next: repaired
        score_impact: 0
      - text: Keep him outside until the site manager herself has rung back and approved the visit
        next: spoiled
        score_impact: -45

  - id: repaired
    type: end
    result: success
    content_en:
      title: Running again by ten
      explanation: Dev was genuine, despite the plain van and the hurry. A call to the number in your own contract showed that in two minutes. Check the visitor, sign them in, escort them and let the work happen.

  - id: lucky
    type: end
    result: failure
    content_en:
      title: Genuine, as it happened
      explanation: Dev fixed the compressor, but he had the run of the site and there is no record of it. An impostor would have had the same. Confirm a visitor on your own number, and escort even those who check out.

  - id: spoiled
    type: end
    result: failure
    content_en:
      title: Eleven tonnes thrown away
      explanation: Dev was genuine, and the chamber was too warm by noon. Refusing is not the same as checking. You had a trusted number and the right to admit him, and the habit is to use both.
