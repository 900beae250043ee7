type: challenge
id: notes-from-the-meeting
title: The meeting you missed
description: You are back at Selasih Foods after two days off. Staff software comes from the catalogue at apps.selasih.example.
difficulty: hard
cialdini_categories: [social_proof, reciprocity]
estimated_time: 5

nodes:
  - id: start
    type: message
    channel: chat
    content_en:
      from: Bima Santoso, company chat
      body: I took notes for you at the restructuring meeting, you'll want to see page 2. We're all on Minutely now, 23 of us so far. https://minutely.example/s/ops-restructure
    next: link

  - id: link
    type: question
    content_en:
      text: It is Bima's own account, and there was a meeting yesterday.
    options:
      - text: Open the notes
        next: consent
        score_impact: -10
      - text: Reply in the chat to check that he really meant to send you this
        next: reply
        score_impact: -5
      - text: See whether Minutely is in the catalogue
        next: catalogue
        score_impact: 0

  - id: reply
    type: message
    channel: chat
    content_en:
      from: Bima Santoso, company chat
      body: Yes it's me, all safe! Took me an hour to write up, so you'd better read it.
    next: consent

  - id: catalogue
    type: message
    channel: narrator
    content_en:
      text: Minutely is not listed. Bima's status says that he is on the packing floor, where you can reach him by phone.
    next: not-listed

  - id: not-listed
    type: question
    content_en:
      text: Two more colleagues have just posted the same link.
    options:
      - text: Open it, as the catalogue often lags
        next: consent
        score_impact: -15
      - text: Ring the packing floor and ask for Bima
        next: bima
        score_impact: 0

  - id: consent
    type: message
    channel: narrator
    content_en:
      text: The link leads to the real sign-in site, login.selasih.example, which asks for no password. It says that Minutely would like to read and send your mail and chats, open all your files and keep this access while you are away.
    next: permissions

  - id: permissions
    type: question
    content_en:
      text: The address is right, and the buttons are Accept and Cancel.
    options:
      - text: Accept, since your password stays with Selasih
        next: granted
        score_impact: -50
      - text: Accept, read the notes, and change your password straight afterwards as a precaution
        next: granted
        score_impact: -45
      - text: Cancel, and ring the packing floor to ask Bima about it
        next: bima
        score_impact: 0

  - id: bima
    type: message
    channel: phone
    content_en:
      caller: Bima Santoso
      transcript: I haven't sent you anything. I clicked on one like that from Sari this morning, but there were no notes. Don't make a fuss, will you? I'll change my password.
    next: fuss

  - id: fuss
    type: question
    content_en:
      text: Bima has covered plenty of shifts for you.
    options:
      - text: Tell him you are ringing security, and ask him to join you
        next: revoked
        score_impact: 10
      - text: Agree, provided that he changes it at once and deletes the messages
        next: still-spreading
        score_impact: -40

  - id: granted
    type: message
    channel: chat
    content_en:
      from: Lena Hartono, company chat
      body: Thanks for the notes, but what meeting? And why have you sent them to our suppliers?
    next: from-you

  - id: from-you
    type: question
    content_en:
      text: Forty messages have gone out in your name.
    options:
      - text: Ring security and say which app you accepted
        next: revoked-late
        score_impact: 15
      - text: Set a new password and send everyone an apology
        next: still-spreading
        score_impact: -15

  - id: revoked
    type: end
    result: success
    content_en:
      title: Removed from 23 accounts
      explanation: Minutely was sending itself from each account that accepted it, which is why everyone seemed to use it. A real sign-in page can still be asking you to let a stranger in. Read what an app wants, and check with the sender outside the chat.

  - id: revoked-late
    type: end
    content_en:
      title: Removed, after an hour in your mail
      explanation: Your call let security take the app out of every account. Reading one page of notes never needs the right to send your mail. When a permission is bigger than the job, cancel and ask.

  - id: still-spreading
    type: end
    result: failure
    content_en:
      title: A new password was not enough
      explanation: The app had its own access, and went on reading and sending for a week. Someone has to withdraw that permission from every account that gave it. Report it, even when a friend would rather you did not.
