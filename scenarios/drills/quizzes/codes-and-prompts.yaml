type: quiz
id: codes-and-prompts
title: Codes, prompts and passwords
description: How accounts are taken over today, and which of your habits make a difference.
difficulty: hard
cialdini_categories: [authority, scarcity]

questions:
  - id: unasked-prompt
    content_en:
      text: You sign in with a password and then a prompt on your phone. Prompts start arriving that you did not cause. What should you assume?
      explanation: The prompt comes after the password has been accepted. Deny it, change the password and tell the service desk.
    options:
      - text: Your phone has been infected
        correct: false
      - text: Someone already knows your current password
        correct: true
      - text: Someone is guessing passwords and failing
        correct: false
      - text: An old session is expiring
        correct: false

  - id: relay
    content_en:
      text: A fake page passes everything you type to the real site as you type it. Which method still protects you?
      explanation: A passkey works only on the site that it was made for, so the fake page gets nothing to pass on. Codes and prompts can be relayed while you wait. Use a passkey wherever one is offered.
    options:
      - text: A code from an authenticator app
        correct: false
      - text: A prompt that makes you match a number
        correct: false
      - text: A code by text
        correct: false
      - text: A passkey or security key
        correct: true

  - id: no-autofill
    content_en:
      text: Your password manager always fills in the company sign-in page, but today, after you follow a link, it offers nothing. What do you do?
      explanation: The manager goes by the address, and is not fooled by a page that looks right. Take its silence as a warning and go to the site by your own route.
    options:
      - text: Close the page and open the site from your own bookmark
        correct: true
      - text: Copy the password across from the manager by hand
        correct: false
      - text: Try the link in a private window
        correct: false
      - text: Update the extension and reload the page
        correct: false

  - id: ways-in
    content_en:
      text: Which of these can give someone access to your account without your telling them your password? Choose all that apply.
      explanation: Accepting an app and entering a device code both grant access through the real sign-in site. Your address and an automatic reply help someone aim at you, but do not let them in. Approve only what you started.
    options:
      - text: Accepting an app's request to read your mail
        correct: true
      - text: Giving out your work address at a conference
        correct: false
      - text: Entering a code that they sent you on the real sign-in site's device page
        correct: true
      - text: Leaving an out-of-office reply switched on
        correct: false

  - id: prove-human
    content_en:
      text: To prove that you are human, a page tells you to open the Run box, paste and press Enter. What would that do?
      explanation: The page has put a command on your clipboard, and you would be running it yourself. No real check leaves the browser. Close the page and report it.
    options:
      - text: Send the site a harmless fingerprint of your device
        correct: false
      - text: Nothing, unless you are an administrator
        correct: false
      - text: Run the page's command on your computer
        correct: true
      - text: Clear the cookies for that site
        correct: false

  - id: qr-in-mail
    content_en:
      text: Why would a fraudster put a QR code in a mail in place of a link? Choose all that apply.
      explanation: A picture is harder for filters to read, and scanning it moves you to a phone that may lack the company's protection. It is still only a link. Read the address before you open it.
    options:
      - text: Mail filters may miss the address
        correct: true
      - text: It moves you on to your phone
        correct: true
      - text: Scanning it hands over your saved passwords
        correct: false
      - text: It turns off your second factor for that sign-in
        correct: false

  - id: reset-call
    content_en:
      text: You are on the service desk, and a caller wants a new phone enrolled. Which is the strongest evidence of who they are?
      explanation: Personal details can be bought, and both voices and caller ID can be faked. A call that you place to a number recorded earlier is much harder to divert.
    options:
      - text: They know their employee number and date of birth
        correct: false
      - text: You recognise their voice
        correct: false
      - text: They answer the number on file when you ring it
        correct: true
      - text: Their own extension and name show on your phone display
        correct: false

  - id: after-takeover
    content_en:
      text: Someone was in your mailbox for an hour, and you have changed the password. What could still give them your mail? Choose all that apply.
      explanation: Forwarding rules, delegates and connected apps can all outlast a password change, though the old password no longer works. Report a takeover so that someone checks for what was left behind.
    options:
      - text: A forwarding rule
        correct: true
      - text: The old password, if they saved it in a browser
        correct: false
      - text: An app that they connected
        correct: true
      - text: A delegate that they added to the mailbox
        correct: true

  - id: phone-goes-dead
    content_en:
      text: Your phone loses service for no reason, and your laptop shows password reset mails that you did not ask for. What comes first?
      explanation: Your number may have been moved to another SIM, which now receives your codes. Ring the carrier and the service desk from another phone, without waiting.
    options:
      - text: Restart it and give the network an hour
        correct: false
      - text: Ring your carrier from another phone
        correct: true
      - text: Use the link in each mail to cancel the reset
        correct: false
      - text: Text yourself to test it
        correct: false
