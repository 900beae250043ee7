type: challenge
id: a-step-up
title: A step up
description: You are an analyst at Orvane Freight, and quietly open to a new job. A message arrives on a professional network.
difficulty: medium
cialdini_categories: [liking, commitment, scarcity]
estimated_time: 5

nodes:
  - id: start
    type: message
    channel: social_media
    content_en:
      from: Elise Marchetti, Talent Partner at Halcyra Shipping (14 mutual contacts)
      body: Your post on empty return legs went round our whole planning team. We're building a network design group and I'd love you to lead it. It pays about 40% over market. Could I ask a few quick questions?
    next: approach

  - id: approach
    type: question
    content_en:
      text: Halcyra is a well-known firm, whose site is halcyra.example.
    options:
      - text: Ask her for the job description
        next: screening
        score_impact: 0
      - text: Send your CV, with your address, date of birth and a passport scan to save time
        next: screening
        score_impact: -40
      - text: Ask Halcyra's switchboard whether she works there
        next: halcyra
        score_impact: 0

  - id: screening
    type: message
    channel: social_media
    content_en:
      from: Elise Marchetti
      body: It's all at halcyra-talent.example/lead. I enjoyed our two calls so much, and the director loved my notes. He'd like a sense of your scale. Who are your five biggest accounts, and what margin do you run on them?
    next: scale

  - id: scale
    type: question
    content_en:
      text: You have put a week and two calls into this.
    options:
      - text: Give rounded margins, with initials in place of the customers' names
        next: assessment
        score_impact: -40
      - text: Describe the size of your work using only the figures that Orvane has published
        next: assessment
        score_impact: 0

  - id: assessment
    type: message
    channel: email
    content_en:
      from: Elise Marchetti <elise@halcyra-talent.example>
      subject: Final stage, down to two of you
      body: Just a 30-minute case study, due tonight. Unzip it (password 2291) and run CaseViewer. It needs a corporate build of the spreadsheet software, so your work laptop is best. The other finalist has already sent hers.
    next: case-study

  - id: case-study
    type: question
    content_en:
      text: You would rather Orvane did not know that you are looking.
    options:
      - text: Scan the archive for viruses, and run it with the VPN off
        next: ran-it
        score_impact: -50
      - text: Run it at home on your own computer, which keeps Orvane out of it altogether
        next: home-computer
        score_impact: -45
      - text: Ring the number on halcyra.example and ask for her
        next: halcyra
        score_impact: 0

  - id: halcyra
    type: message
    channel: phone
    content_en:
      caller: Halcyra Shipping, human resources
      transcript: Elise left us last year, and that isn't her profile. We have no such vacancy. You're the third person from Orvane to ask.
    next: third-person

  - id: third-person
    type: question
    content_en:
      text: Others at Orvane are getting the same approach.
    options:
      - text: Send security the profile and all that passed between you
        next: reported
        score_impact: 5
      - text: Block her, and keep your job hunt a private matter
        next: kept-private
        score_impact: -25
      - text: Play along, to gather evidence
        next: kept-private
        score_impact: -35

  - id: ran-it
    type: message
    channel: narrator
    content_en:
      text: A window flashes and closes. No case study appears, and Elise's profile has gone.
    next: nothing-opened

  - id: nothing-opened
    type: question
    content_en:
      text: The laptop seems to be working normally.
    options:
      - text: Go offline and ring security, awkward as it is
        next: owned-up
        score_impact: 15
      - text: Delete the files and restart
        next: infected
        score_impact: -20

  - id: reported
    type: end
    content_en:
      title: There was no job
      explanation: The profile was a copy, made to draw out Orvane's figures and get a program on to its laptops. Talking to a recruiter is fine, but confirm them through the employer's own site before you hand over documents. No interview needs your employer's numbers or its computer.

  - id: kept-private
    type: end
    content_en:
      title: A colleague ran the case study
      explanation: You found the fake, but security learned of it only from an infected laptop. This approach counts on people being too shy to mention a job offer. Report the profile and leave the investigating to them.

  - id: home-computer
    type: end
    result: failure
    content_en:
      title: Your own passwords went instead
      explanation: The viewer stole every login saved in your browser, including your work mail. A locked archive gets past mail scanners, and a rival finalist stops you from thinking. Confirm the recruiter with the employer before you run anything, anywhere.

  - id: owned-up
    type: end
    content_en:
      title: One laptop rebuilt
      explanation: The viewer was malware, which a scanner cannot see inside a locked archive, and your call stopped it from spreading. Each small step had made the next one harder to refuse. Judge every request as if it were the first.

  - id: infected
    type: end
    result: failure
    content_en:
      title: It came back with the VPN
      explanation: The viewer had installed itself, and joined Orvane's network with you next morning. A program that seems to do nothing has often done its job. Go offline and report it, whatever led you to run it.
