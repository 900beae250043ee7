type: challenge
id: new-parking-scheme
title: The staff car park
description: It is 8:50 at Orvane Freight's head office and you have a meeting at nine. Staff sites are all under orvane.example.
difficulty: easy
cialdini_categories: [social_proof, scarcity]
estimated_time: 4

nodes:
  - id: start
    type: message
    channel: in_person
    content_en:
      from: Laminated notice by the lift, with the Orvane logo
      body: Staff parking moves to digital permits on Monday. 212 colleagues have registered and 18 spaces remain. Scan the QR code to keep yours.
    next: notice

  - id: notice
    type: question
    content_en:
      text: Tom from planning is putting his phone away. "Just did mine," he says. "Takes ten seconds."
    options:
      - text: Scan it and open the page, since Tom had no trouble
        next: page
        score_impact: -20
      - text: Look for the scheme on the intranet on your way up
        next: intranet
        score_impact: 0
      - text: Photograph it and send it to the team chat so that nobody loses their space
        next: shared
        score_impact: -55

  - id: shared
    type: message
    channel: chat
    content_en:
      from: Farah Nasser, team chat
      body: Thanks, done! Odd that it wanted my password twice. And why is it orvane-permits.example?
    next: after-sharing

  - id: after-sharing
    type: question
    content_en:
      text: Six people have put a thumbs-up on your photo.
    options:
      - text: Warn the chat and ring security
        next: cleaned-up
        score_impact: 20
      - text: Delete the photo before anyone else can scan it
        next: unreported
        score_impact: -15

  - id: page
    type: message
    channel: narrator
    content_en:
      text: The familiar Orvane sign-in page opens at orvane-permits.example. Your password manager, which usually fills it in, offers nothing.
    next: sign-in

  - id: sign-in
    type: question
    content_en:
      text: It is 8:54.
    options:
      - text: Copy your password across from the manager
        next: signed-in
        score_impact: -40
      - text: Switch from the guest wifi to mobile data for safety, and then sign in
        next: signed-in
        score_impact: -40
      - text: Close the page and look for the scheme on the intranet
        next: intranet
        score_impact: 0

  - id: signed-in
    type: message
    channel: narrator
    content_en:
      text: The page takes your password and your code, then drops you on Orvane's public home page. It never asked for your number plate.
    next: no-permit

  - id: no-permit
    type: question
    content_en:
      text: Your meeting is starting.
    options:
      - text: Be late, ring security and change your password
        next: cleaned-up
        score_impact: 20
      - text: Try again at lunch
        next: unreported
        score_impact: -20

  - id: intranet
    type: message
    channel: phone
    content_en:
      caller: Facilities, on the number from the intranet
      transcript: You found nothing online because there's nothing to find. We've no new permits. It's probably the landlord's, they never tell us anything.
    next: not-ours

  - id: not-ours
    type: question
    content_en:
      text: Facilities do not sound worried.
    options:
      - text: Take the notice down and bin it on your way home
        next: unreported
        score_impact: -35
      - text: Tell security where the notice is, and that Tom has used it
        next: reported
        score_impact: 10
      - text: Leave it with Facilities, since the car park and the landlord are their job
        next: unreported
        score_impact: -35

  - id: reported
    type: end
    result: success
    content_en:
      title: Three notices, nine passwords
      explanation: A stranger had put up the notices, and security reset nine accounts before they were used. A QR code is a link from whoever printed it, and Tom's using it showed only that he had not checked either. Find the service by your own route, and report the code.

  - id: cleaned-up
    type: end
    content_en:
      title: Stolen, and quickly reset
      explanation: The page collected work passwords, and your call let security reset them within the hour. The cues were an address outside orvane.example and a countdown of spaces. Find a scheme on the intranet before you sign in to it or pass it on.

  - id: unreported
    type: end
    result: failure
    content_en:
      title: The passwords were used that night
      explanation: The page collected work passwords, and nobody told the people who could reset them. Removing a code or ignoring it does nothing for those who have already scanned it. Tell security what you saw and who may have used it.
