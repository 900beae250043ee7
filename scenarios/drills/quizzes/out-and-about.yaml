type: quiz
id: out-and-about
title: Out and about
description: Decisions away from your inbox, at the door, on the train, on the phone and on social networks.
difficulty: medium
cialdini_categories: [liking, social_proof, reciprocity]

questions:
  - id: found-stick
    content_en:
      text: You find a USB stick marked "Salaries" in the staff car park. What do you do with it?
      explanation: The label is bait, and some sticks act as a keyboard the moment they are plugged in, before any scan. Hand it in and say where it lay.
    options:
      - text: Scan it for viruses before opening anything
        correct: false
      - text: Open it on an offline computer
        correct: false
      - text: Hand it to security and say where you found it
        correct: true
      - text: Leave it there
        correct: false

  - id: useful-posts
    content_en:
      text: Which of these posts would help someone build a pretext against your company? Choose all that apply.
      explanation: A photo gives away your badge design or the systems you use, and an absent approver is the opening for a false payment request. News that the company has already published adds nothing. Post about trips after they end.
    options:
      - text: A first-day photo of your badge
        correct: true
      - text: A link to the company's latest press release
        correct: false
      - text: '"Covering payments while the boss is trekking!"'
        correct: true
      - text: A desk selfie with your screen in view
        correct: true

  - id: mutual-contacts
    content_en:
      text: A stranger who wants to connect shares 30 contacts with you. What does that show?
      explanation: Many people accept every request, and each one makes the profile look safer to the next. Ask one of those contacts whether they have ever met.
    options:
      - text: That 30 people pressed Accept
        correct: true
      - text: That the person works in your industry
        correct: false
      - text: That the network has checked who they are
        correct: false
      - text: That the account is not new
        correct: false

  - id: family-voice
    content_en:
      text: A relative rings from an unknown number, in tears, and needs money at once. It is certainly their voice. What is the best check?
      explanation: A voice can be cloned from a short clip, and family facts are often online. Hang up and ring the number that you already have, or someone who would be with them.
    options:
      - text: Listen closely for flat tones and unnatural pauses
        correct: false
      - text: Ask for their birthday and their pet's name
        correct: false
      - text: Ring them back on their usual number
        correct: true
      - text: Ask for a voice note
        correct: false

  - id: job-signs
    content_en:
      text: Which of these should stop you in a job application? Choose all that apply.
      explanation: Real recruiters do write first, and some keep a client unnamed for a while. They do not charge you, or need their software on your work laptop. Confirm the vacancy with the employer.
    options:
      - text: The recruiter approached you before you had applied
        correct: false
      - text: You must pay for equipment, to be refunded
        correct: true
      - text: A test must be installed on your work laptop
        correct: true
      - text: The client is not named in the first message
        correct: false

  - id: meter
    content_en:
      text: The QR code on a parking meter is a sticker, and several people are scanning it. How do you pay?
      explanation: A sticker can be anyone's, and the others have not checked it either. A logo and HTTPS are easy to get. Use the machine, or an app that you found yourself.
    options:
      - text: Scan it, and go on if the page uses HTTPS
        correct: false
      - text: Scan it, and go on if the page has the operator's logo
        correct: false
      - text: Ask whether it worked for them
        correct: false
      - text: Use the meter's own card reader
        correct: true

  - id: conference-drink
    content_en:
      text: At a conference, someone buys you dinner and then asks which security products your company uses. What is a good answer?
      explanation: You can be good company without paying for dinner in information. Older systems and yes-or-no answers still draw the map. Mention persistent questions to security.
    options:
      - text: Name only the ones that you are about to replace
        correct: false
      - text: Say that you keep that private, and change the subject
        correct: true
      - text: Let them guess, and say only yes or no
        correct: false
      - text: Trade it for theirs
        correct: false

  - id: former-colleague
    content_en:
      text: A colleague you have not seen for months is at the staff door and says that her badge has stopped working. What do you do?
      explanation: You know who she is, but not whether she still works here. Badges stop for a reason, and reception can find it in a minute.
    options:
      - text: Let her in, since you know her by sight
        correct: false
      - text: Let her in, and remind her to get the badge fixed today
        correct: false
      - text: Go to reception with her
        correct: true
      - text: Check the name on her badge
        correct: false

  - id: confirmed-visitor
    content_en:
      text: An engineer arrives with no booking. You ring his firm on the number in your contract, and they confirm the job and his name. What now?
      explanation: Checking exists so that real work can go ahead. Once a trusted route has confirmed him, treat him like any other visitor.
    options:
      - text: Sign him in and escort him
        correct: true
      - text: Turn him away, because there was no booking
        correct: false
      - text: Lend him a staff badge
        correct: false
      - text: Ring the number on his card as well
        correct: false
