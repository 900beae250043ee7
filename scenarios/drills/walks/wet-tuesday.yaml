type: challenge
id: wet-tuesday
title: A wet Tuesday
description: You arrive at Orvane Freight's side entrance in the rain, with a box of files. The door takes a badge, and reception is round the front.
difficulty: easy
cialdini_categories: [reciprocity, liking]
estimated_time: 4

nodes:
  - id: start
    type: message
    channel: in_person
    content_en:
      from: A woman in a smart coat
      body: Here, get under my umbrella, and let me take that box. I'm Nina, with the auditors on three. Would you believe I left my pass upstairs? Lucky I ran into you.
    next: door

  - id: door
    type: question
    content_en:
      text: She has got soaked keeping you dry. There are auditors in this month.
    options:
      - text: Badge you both in
        next: inside
        score_impact: -30
      - text: Thank her, and walk round to reception with her
        next: detour
        score_impact: 0
      - text: Ask who her contact at Orvane is before you decide whether to let her in
        next: name
        score_impact: -5

  - id: name
    type: message
    channel: in_person
    content_en:
      from: Nina
      body: Helen Okafor, for my sins. Shall we? This box is heavier than it looks.
    next: right-name

  - id: right-name
    type: question
    content_en:
      text: Helen is the finance chief, and would be the auditors' contact.
    options:
      - text: Let her in
        next: inside
        score_impact: -25
      - text: Take the box back and show her to reception
        next: detour
        score_impact: 0

  - id: inside
    type: message
    channel: in_person
    content_en:
      from: Nina, putting the box on your desk
      body: There you go. One tiny favour back? Our printer's died. It's a single page, on this stick.
    next: stick

  - id: stick
    type: question
    content_en:
      text: She holds out a USB stick with an audit firm's logo.
    options:
      - text: Print the page yourself, so that she never touches your computer
        next: plugged-in
        score_impact: -45
      - text: Say no, and point her to the lifts
        next: at-large
        score_impact: -20
      - text: Take her down for a pass, and tell reception how she got in
        next: recovered
        score_impact: 5

  - id: detour
    type: message
    channel: in_person
    content_en:
      from: Nina, halfway to reception
      body: Oh, do you know what, I think it's in my car after all. You go on in!
    next: gone

  - id: gone
    type: question
    content_en:
      text: She walks off towards the loading bay. The car park is the other way.
    options:
      - text: Follow her, and insist on seeing some identification before she goes any further
        next: at-large
        score_impact: -35
      - text: Describe her to reception, and say where she went
        next: reported
        score_impact: 0
      - text: Go to work, since she did not get in
        next: at-large
        score_impact: -35

  - id: reported
    type: end
    result: success
    content_en:
      title: The auditors have no Nina
      explanation: A guard met her at the loading bay, and she left. The umbrella was there to make a refusal feel rude. You can thank someone and still send them to reception, and you should mention anyone who then changes their mind.

  - id: recovered
    type: end
    content_en:
      title: She left before the desk
      explanation: Nina was no auditor, and she slipped out when she saw where you were taking her. Her favour bought the door, and she tried to spend it twice. If you have let someone in, stay with them and tell reception.

  - id: at-large
    type: end
    result: failure
    content_en:
      title: Two laptops are missing
      explanation: Nina was no auditor, and she found her way upstairs while the guards knew nothing about her. It is not your job to confront anyone. Tell reception at once about a person without a pass.

  - id: plugged-in
    type: end
    result: failure
    content_en:
      title: The stick did its own typing
      explanation: It posed as a keyboard and installed remote access in seconds. A kindness that you did not ask for puts you in no debt. Visitors and their printing both go to reception.
