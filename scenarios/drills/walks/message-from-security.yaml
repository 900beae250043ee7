type: challenge
id: message-from-security
title: Before the month closes
description: You are finishing the month-end report at Orvane Freight. The service desk's number, 555-0100, is on your badge.
difficulty: medium
cialdini_categories: [authority, scarcity]
estimated_time: 4

nodes:
  - id: start
    type: message
    channel: chat
    content_en:
      from: Jonas Petrak, Security
      body: hi, we havent met. your laptop is talking to a server it shouldnt be. pls turn off wifi NOW, dont shut it down, and bring it to room 1.14. ticket is SEC-4471
    next: jonas

  - id: jonas
    type: question
    content_en:
      text: You have never heard of Jonas, and the report is due in an hour.
    options:
      - text: Block him, since a stranger, a title and a rush are the classic signs of a scam
        next: second-message
        score_impact: -20
      - text: Turn off the wifi and ring 555-0100 about the ticket
        next: desk
        score_impact: 0
      - text: Send your password so he can fix it remotely
        next: no-password
        score_impact: -45

  - id: no-password
    type: message
    channel: chat
    content_en:
      from: Jonas Petrak, Security
      body: no!! never send that, to me or anyone. now we have to reset it too. ring the desk and ask about me if you like, but wifi off first
    next: second-chance

  - id: second-message
    type: message
    channel: phone
    content_en:
      caller: Voicemail from extension 214
      transcript: Jonas from security again. You're right to be careful. Don't ring me, ring the desk on the number you have and ask about SEC-4471. But please do it now.
    next: second-chance

  - id: second-chance
    type: question
    content_en:
      text: Fifty minutes to the deadline.
    options:
      - text: Ring the service desk on 555-0100
        next: desk
        score_impact: 5
      - text: Ignore him and finish the report
        next: spread
        score_impact: -40

  - id: desk
    type: message
    channel: phone
    content_en:
      caller: Service desk, 555-0100
      transcript: SEC-4471, yes, that's your laptop. Jonas joined security three weeks ago and he's in 1.14. We've a spare waiting there for you.
    next: confirmed

  - id: confirmed
    type: question
    content_en:
      text: The latest draft of the report is only on this laptop.
    options:
      - text: Go online just long enough to upload the draft
        next: spread
        score_impact: -40
      - text: Take it to 1.14 as it is, and ask Jonas about the draft
        next: handed-in
        score_impact: 0
      - text: Keep working on it as usual until the head of security confirms all this in writing
        next: spread
        score_impact: -45

  - id: handed-in
    type: end
    content_en:
      title: Jonas was who he said he was
      explanation: The alert was real, and he rescued your draft. He wanted something that was safe to do, gave you a ticket to check and, like any real technician, had no use for your password. Check through a number you hold, and when the answer is yes, act on it.

  - id: spread
    type: end
    result: failure
    content_en:
      title: The alert was real
      explanation: While the laptop was online, it encrypted the finance share. Real messages can be rushed and badly typed, so ask what the request could cost you, which here was very little. One call settles the doubt, and after that delay is the risk.
