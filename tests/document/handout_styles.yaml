title: Papers
authors: [Me]
warnings: []
pitch: A drawer full of them.
handouts:
  - title: Her last letter
    text: |
      Dear Mirel,

      I am not angry now, so please do not wait for it to wear off. The ferry was *late* again, and <redact the vicar> says that it always will be.

      Yours ever,

      Ines
  - {title: A scrap, style: note, text: "Do **not** go down. Не спускайся. Μην κατεβείς.\n\n1. Gas off\n2. Count the staff"}
  - {title: His diary, style: diary, text: "**Mar 20.** Budded no. 16. Good stock, river bred, and quiet about it for the most part.\n\n**Jun 2.** Eyes open."}
  - {title: Tam’s phone, style: messages, text: "Tuesday 23:41\n\nInes: Are you still aboard?\n\nTam: Went home at six. Why, who took your ticket?\n\n**Ines:** You did\n\nNot delivered"}
  - {title: Report of an inquiry, style: report, text: "**14.2** He had served nine days, and talked continually while working alone.\n\n**14.3** He left on the word of <redact the chief>."}
  - {title: Interview 3, style: transcript, text: "Sergeant: How many of you went down the stair that night?\n\nWitness: Two.\n\n(Pause.)\n\nSergeant: And came up?"}
  - {title: Post Office Telegram, style: telegram, text: "Varga, Pier House\n\nFather found stop do not meet the boat stop he is not himself stop\n\nTam"}
  - title: Ferry Docks With One Too Many
    style: clipping
    text: |
      The harbour office was unable to say last night why a vessel that left the island with forty passengers should have landed forty-one.

      “We count them on and we count them off,” said the purser, who has worked the crossing since the war. “Nobody has ever complained of a surplus.”

      All forty-one have been interviewed. Each was able to name the others, and each had a ticket, although one of the tickets was wet. Sailings continue as advertised.
  - {title: The Linden, style: leaflet, text: "**Room to come together.**\\\nOne woman chops.\n\n**All yours.**\\\nA woman at a window."}
  - {title: Danger, style: notice, text: "Deep water. No lifeguard.\n\n**Do not answer if called.**"}
  - {title: Sound Ferries, style: ticket, text: "**Adult single** No. 0417\n\nNot valid for return."}
  - {title: Mulga Bore Roadhouse, style: receipt, text: "14 Jan 23:41\n\n| Item | $ |\n|---|--:|\n| Coffee | 4.50 |\n| Pie | 6.00 |\n\nDrive safely"}
