type: quiz
id: what-is-pulling-you
title: What is pulling you?
description: Persuasion has six common levers. Name the one at work, and decide what to do about it.
difficulty: medium
cialdini_categories: [reciprocity, commitment, liking, social_proof, authority, scarcity]

questions:
  - id: waived-fee
    content_en:
      text: '"I went ahead and cleared that late fee for you. While I have you, who signs off your payments?" What is the caller relying on?'
      explanation: The favour came unasked, just before the question. You can say thank you and still judge the request as if there had been no favour.
    options:
      - text: Your respect for their position
        correct: false
      - text: Your sense of owing them something
        correct: true
      - text: Your fear of missing a chance
        correct: false
      - text: Your wish to match what other customers do
        correct: false

  - id: small-steps
    content_en:
      text: A caller asks you to confirm your name, then your department, then your laptop model, and then to read out a code. Why that order?
      explanation: After three easy answers, stopping feels like contradicting yourself. You may stop at any point, and a request for a code is always that point.
    options:
      - text: Each easy answer makes the next request harder to refuse
        correct: true
      - text: The code works only with those details
        correct: false
      - text: It proves that the caller has your file
        correct: false
      - text: It keeps the line open for tracing
        correct: false

  - id: the-crowd
    content_en:
      text: Which of these lean on what other people are supposedly doing? Choose all that apply.
      explanation: A crowd that you cannot see costs nothing to invent. The other two lines use rank and a deadline. Ask one of those colleagues yourself.
    options:
      - text: The rest of your team has already signed.
        correct: true
      - text: The finance chief has personally asked for this.
        correct: false
      - text: Your other branches never ask me for ID.
        correct: true
      - text: This link stops working at noon.
        correct: false

  - id: same-school
    content_en:
      text: A new contact went to your school, shares your hobby and admires your work. A week later they ask for an internal price list. Which question helps most?
      explanation: Common ground can be copied from your profile, and a long chat costs a fraudster little. Take the person out of the request and see whether it still stands.
    options:
      - text: Do the details of their school years check out?
        correct: false
      - text: Do we have enough contacts in common?
        correct: false
      - text: Would I send this to a stranger?
        correct: true
      - text: Have they been open with me about their own work?
        correct: false

  - id: ten-minutes
    content_en:
      text: A message says that your account will be closed in ten minutes. What is the deadline mainly for?
      explanation: A short deadline leaves no room to ask anyone. A real account can be restored, so take the few minutes that a check needs.
    options:
      - text: Getting the message past the mail filter
        correct: false
      - text: Keeping you from asking anyone
        correct: true
      - text: Matching the life of a sign-in code
        correct: false
      - text: Finding out which staff read their mail quickly
        correct: false

  - id: inspector
    content_en:
      text: A caller says that she is a government inspector and needs staff records today. Which responses are sound? Choose all that apply.
      explanation: A real official can be reached through the published number and expects the legal team to be involved. A badge photo and a letterhead both come from the caller, so they confirm nothing.
    options:
      - text: Ring the agency's published number
        correct: true
      - text: Send them once she has mailed a photo of her badge
        correct: false
      - text: Pass the request to your legal team
        correct: true
      - text: Send them if the request arrives on letterhead
        correct: false

  - id: honest-pressure
    content_en:
      text: Your manager, standing at your desk, says that everyone else has filed their timesheet and yours is due in an hour. What do you make of it?
      explanation: Honest people use rank, deadlines and the crowd every day. Pressure calls for a check when you cannot be sure who is asking or the request is risky. Neither is true here.
    options:
      - text: Three levers at once should be reported to security
        correct: false
      - text: You should ask for the request in writing
        correct: false
      - text: You should check with her manager first
        correct: false
      - text: It is ordinary, so file the timesheet
        correct: true

  - id: smaller-ask
    content_en:
      text: You refuse to send the whole customer list. "I understand," says the caller. "Just the top ten, then?" What has happened?
      explanation: Backing down looks like a concession, which invites one from you. The smaller request may have been the aim all along. Judge it as though it had come first.
    options:
      - text: A retreat has been offered so that you will give way too
        correct: true
      - text: The risk has fallen to a reasonable level
        correct: false
      - text: The caller has shown good faith, which a fraudster would not do
        correct: false
      - text: The caller has appealed to rank
        correct: false

  - id: already-said-yes
    content_en:
      text: Yesterday you promised a caller a file. Today you doubt that he is who he said. What is the best course?
      explanation: A promise obtained with a false story does not bind you. Half a file or a locked file still reaches the same person. Hold it until you have checked by a route of your own.
    options:
      - text: Send it with a password, and text him the password separately
        correct: false
      - text: Send only the less sensitive half
        correct: false
      - text: Hold it until you have checked on him, though you gave your word
        correct: true
      - text: Send it, and copy in your manager
        correct: false
