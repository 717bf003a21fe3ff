$schema: ../../../../../../schemas/packet.schema.json
title: PacketTitle
description: PacketDescription
cover: {image: art/gate.svg, alt: PacketAlt, layout: inset}
audience: gm
aliases: [old-night]
contents: [fen/lights, wisp]
authors: [PacketAuthor]
editors: [PacketEditor]
artists: [PacketArtist]
publisher: PacketPublisher
copyright: PacketCopyright
isbn: 978-0-306-40615-7
back_cover: {text: BackText, image: art/gate.svg, alt: BackAlt}
include: {run_sheets: false, maps: true, handouts: true, rules: true, glossary: true, pacing: true, safety: false, index: true}
sections:
  - {heading: ForewordHeading, text: ForewordText, secret: ForewordSecret}
theme: {ornament: none}
