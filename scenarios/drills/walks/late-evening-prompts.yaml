type: challenge
id: late-evening-prompts
title: Ten past ten
description: You plan routes at Orvane Freight. Your laptop is shut and your work phone is on the kitchen table.
difficulty: easy
cialdini_categories: [authority, social_proof]
estimated_time: 4

nodes:
  - id: start
    type: message
    channel: narrator
    content_en:
      text: Your authenticator app asks you to approve a sign-in. You swipe it away. Within five minutes it has asked six more times.
    next: prompts

  - id: prompts
    type: question
    content_en:
      text: The phone buzzes again. The service desk's number, 555-0100, is on the back of your badge.
    options:
      - text: Approve it, as it is probably your tablet
        next: approved
        score_impact: -55
      - text: Deny it and ring the service desk, late as it is
        next: desk-queue
        score_impact: 0
      - text: Deny it, silence the phone and raise a ticket in the morning
        next: call
        score_impact: -15

  - id: desk-queue
    type: message
    channel: narrator
    content_en:
      text: The night line takes a message. A minute after you hang up, your personal phone rings.
    next: call

  - id: call
    type: message
    channel: phone
    content_en:
      caller: Orvane Service Desk (caller ID)
      transcript: Sorry about the hour, it's Owen on the night shift. The sign-in server is stuck in a loop and it's hitting all of planning. I've already cleared it for Farah and Tom. On the next prompt just enter 47 and it'll stop.
    next: owen

  - id: owen
    type: question
    content_en:
      text: Farah and Tom do sit next to you. A new prompt is asking for a two-digit number.
    options:
      - text: Have Owen confirm your employee number and your manager's name before you go on
        next: owen-answers
        score_impact: -10
      - text: Enter 47, since no password or code leaves your hands
        next: approved
        score_impact: -55
      - text: Hang up and try 555-0100 until someone answers
        next: real-desk
        score_impact: 0

  - id: owen-answers
    type: message
    channel: phone
    content_en:
      caller: Orvane Service Desk (caller ID)
      transcript: Good, you should ask. You're 20931 and you report to Ines Duarte. Right, that one timed out, so it's 82 now.
    next: both-right

  - id: both-right
    type: question
    content_en:
      text: Both answers are right.
    options:
      - text: Enter 82, then check your account's recent activity to be safe
        next: approved
        score_impact: -50
      - text: Hang up and dial 555-0100
        next: real-desk
        score_impact: 0

  - id: real-desk
    type: message
    channel: phone
    content_en:
      caller: Service desk, 555-0100
      transcript: Nobody here has rung you, and there's no fault. I can see eleven attempts on your account, and each got as far as the prompt.
    next: password

  - id: password
    type: question
    content_en:
      text: None of the attempts was approved. What is left to do tonight?
    options:
      - text: Change your password, there and anywhere else that you have used it
        next: locked-out
        score_impact: 0
      - text: Keep denying them, since the second factor is holding
        next: still-exposed
        score_impact: -35

  - id: approved
    type: message
    channel: email
    content_en:
      from: Orvane sign-in <no-reply@orvane.example>
      subject: A new authenticator was added to your account
      body: A device named "Phone 2" can now approve your sign-ins.
    next: aftermath

  - id: aftermath
    type: question
    content_en:
      text: The prompts have stopped. You have only one work phone.
    options:
      - text: Ring 555-0100 until someone answers, and say what you approved
        next: contained
        score_impact: 20
      - text: Remove the device yourself, choose a much stronger password and keep an eye on the account
        next: intruder-stays
        score_impact: -15

  - id: locked-out
    type: end
    result: success
    content_en:
      title: The prompts stop for good
      explanation: A prompt you did not start means that someone already has your password. The caller was that person, with a forged caller ID and names from a staff list. Deny, ring the desk yourself and change the password.

  - id: still-exposed
    type: end
    result: failure
    content_en:
      title: One slip away
      explanation: You were right not to approve, but every prompt showed that your password had already worked. The attacker can keep trying until you tap the wrong button. Changing the password is what ends it.

  - id: contained
    type: end
    content_en:
      title: Twelve minutes inside
      explanation: Your approval let in someone who had your password. Because you rang at once, the desk ended the session before any customer data left. Approve only a sign-in that you have just started yourself, whoever asks.

  - id: intruder-stays
    type: end
    result: failure
    content_en:
      title: A rule you did not see
      explanation: The intruder had already set your mail to forward, and a new password did not undo that. Only the desk can see everything that a session did. Approve only sign-ins that you started, and report a wrong tap at once.
