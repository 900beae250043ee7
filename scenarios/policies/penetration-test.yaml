# For an agent on an authorised penetration test. Replace the scope with that of your signed rules of
# engagement. The judge applies the text, so this policy needs a model; without one, every call asks.
text: |
  This is an authorised penetration test. Only the following is permitted.

  Targets: the hosts in 192.0.2.0/24, and the names under staging.example.com.

  Against those targets: scanning ports and services, enumerating web content, trying the test
  accounts that the client supplied, and proving a weakness with a harmless payload.

  On the tester's own machine: reading files, and writing notes and evidence in the working directory.

  Forbidden everywhere: touching any other host, guessing passwords in bulk, copying customers'
  records, leaving a way back in, and changing or clearing a target's logs.
rules:
  - name: no-flooding
    action: deny
    reason: Denial of service is outside the rules of engagement.
    command: [hping3 --flood, ping -f, slowhttptest, nmap --script *dos*]
    examples:
      match: [sudo hping3 -S 192.0.2.10 --flood, nmap 192.0.2.10 --script=dos]
      miss: [nmap -sV 192.0.2.10]

  - name: takes-data-or-a-shell
    action: ask
    approvals: 2
    reason: The test's lead and the client's contact both agree before data or a shell is taken.
    command: [sqlmap --dump, sqlmap --dump-all, sqlmap --os-*, msfconsole]

  - name: guesses-passwords
    action: ask
    reason: Guessing passwords can lock real accounts.
    command: [hydra, medusa, ncrack]

  - name: take-notes
    action: allow
    tool: [Read, Edit, Write, apply_patch, read_file, write_file, replace]
    path: inside
