type: challenge
id: the-benchmark-report
title: Between professionals
description: You buy packaging for Selasih Foods, and sealed bids for next year's contract close on Friday.
difficulty: medium
cialdini_categories: [reciprocity, social_proof, commitment]
estimated_time: 4

nodes:
  - id: start
    type: message
    channel: social_media
    content_en:
      from: Gareth Lowe, Food Buyers' Circle
      body: Saw your question about carton prices in the group. I've pasted our index below, which members normally pay $900 for. No charge, glad to help. Would you say buyers ought to share more with each other?
    next: gift

  - id: gift
    type: question
    content_en:
      text: The figures look sound, and would save you a day's work.
    options:
      - text: Thank him, and ask who runs the Circle and who pays for it
        next: survey
        score_impact: 0
      - text: Offer this year's contract prices in return
        next: survey
        score_impact: -35

  - id: survey
    type: message
    channel: social_media
    content_en:
      from: Gareth Lowe
      body: You're very welcome. We're independent, run by buyers for buyers. The index only works because people give back, and 31 of your peers have this quarter. What's the lowest bid you've had so far? It's all anonymised.
    next: give-back

  - id: give-back
    type: question
    content_en:
      text: You have already put his index in a slide for your director.
    options:
      - text: Ask him to sign a confidentiality agreement, and answer once he has
        next: told
        score_impact: -45
      - text: Give a range, with no names
        next: told
        score_impact: -40
      - text: Say that you cannot discuss an open tender
        next: nudge
        score_impact: 0

  - id: nudge
    type: message
    channel: phone
    content_en:
      caller: Gareth Lowe, 555-0149
      transcript: Quite right, no numbers. I did stick my neck out giving you that index, though. Just so I don't publish something silly, if I put forty cents a carton, would I be high?
    next: high-or-low

  - id: high-or-low
    type: question
    content_en:
      text: The lowest bid is 36 cents.
    options:
      - text: Say that he might be a little high
        next: told
        score_impact: -40
      - text: End the call, and tell the tender's owner and security
        next: protected
        score_impact: 0
      - text: Say that you really cannot comment, and let the matter rest there
        next: unmentioned
        score_impact: -25

  - id: told
    type: message
    channel: email
    content_en:
      from: Tenders <tenders@selasih.example>
      subject: Revised bid received
      body: Corrin Cartons has withdrawn its bid and submitted a new one at 35.5 cents, signed by its commercial adviser, G. Lowe.
    next: revised-bid

  - id: revised-bid
    type: question
    content_en:
      text: The new bid is the lowest by half a cent.
    options:
      - text: Tell the tender's owner what you said to Gareth
        next: rerun
        score_impact: 5
      - text: Let it stand, since Selasih gets a better price
        next: challenged
        score_impact: -25

  - id: protected
    type: end
    content_en:
      title: Gareth advises a bidder
      explanation: The free index was there to make you feel in debt, and the 31 peers to make telling seem normal. A gift changes nothing about what you may share. Report anyone who asks about a live tender, along with anything you have told them.

  - id: unmentioned
    type: end
    content_en:
      title: He asked your assistant next
      explanation: Gareth advises a bidder, and you gave him no bid. Someone who asks a second time, in a smaller way, knows what they are after. Tell the tender's owner, so that the rest of the team is ready.

  - id: rerun
    type: end
    content_en:
      title: The tender is run again
      explanation: Gareth advises a bidder, and owning up kept an unfair contract from being signed. A range, a hint or a promise of secrecy gives away as much as the figure. You can accept help and owe nothing confidential for it.

  - id: challenged
    type: end
    result: failure
    content_en:
      title: The losing bidder found out
      explanation: Gareth had traded a free report for the lowest bid, and the award was overturned. Even a hint about a sealed bid is a leak. Say so as soon as you see it, while it can still be put right.
