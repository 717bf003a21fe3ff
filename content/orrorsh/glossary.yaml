conditions:
  compelled: >-
    You owe a <see wicked-act>, and the GM offers one within three hours. Until you do it,
    Possibilities cost double. A <see storm-knight> may refuse, and then owes one rated 2 within six
    hours. Refuse that, and you owe one rated 3, cannot heal or spend Possibilities, and lose 1 from
    every attribute each hour.
  broken: >-
    You run and hide, and lose 1 from an attribute of your choice. If you missed by more than your
    stake, it shows for good. After as many minutes as the Value of (Fear − Spirit), at least 1, make
    another <see persistence-check>. Succeed, and you may come back. Fail, and you leave the hunt. If
    you alone fail in company, you stay, and check no more, but run as soon as another fails.
  disturbed: >-
    You get by. Take one of the <see quirks> for each that <see disturbance> counts.
  severely-disturbed: You must rest, and if you do not choose where, others will.
  insane: For every three quirks, take one of the <see insanities>.

terms:
  ord: An ordinary person, with no more than a Possibility or so to their name.
  storm-knight:
    name: Storm Knight
    text: One of the rare people whom luck favours, and who can refuse a temptation that has already won.
  true-death: >-
    The one way in which a horror can be ended for good. It grows out of what the horror most fears.
    Killed in any other way, it comes back changed.
  horrors-powers:
    name: Powers of a horror
    text: >-
      Each has Evil or Light as its source, and a rating of 1 to 3. A restriction (<see nocturnal>,
      <see daylight> or <see graveyard>) lowers its cost. It needs no roll. Until it is cornered, a
      horror pays in Available Evil.
  round: Time for everyone to do one thing.
  nocturnal: >-
    The power works from sunset to sunrise, and in a total eclipse. It has a <see delay> of 1 in
    twilight or a partial eclipse, and of 2 under the blackest cloud or an eclipsed moon.
  daylight: >-
    The power works in full day. It has a <see delay> of 1 in twilight, and of 2 just before dawn.
  graveyard: >-
    A *hallowed* power works in a consecrated graveyard, with a <see delay> of 1, 2 or 3 within 100,
    250 or 500 metres of one or of a church. An *unhallowed* power is the same for unconsecrated
    ground, at 200, 500 and 800. An *away* power fails within 25 metres of either, and has a delay of
    3, 2 or 1 within 100, 250 or 500.
  delay: >-
    The power is begun as usual, but takes effect only after that many more <see round as rounds>, in
    which its user acts freely.
