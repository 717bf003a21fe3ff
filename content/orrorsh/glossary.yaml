conditions:
  compelled: >-
    You owe the dark a <see wicked-act> rated 1 or more, and the GM must offer a chance within three
    hours. Until then Possibilities cost you double. See <see refusing>.
  broken: >-
    You run and hide, and lose a point from an ordinary attribute. In company you run only if someone
    else has failed too. A second <see persistence-check> may bring you back.
  disturbed: >-
    You get by. Take one of the <see quirks> for each that <see disturbance> counts.
  severely-disturbed: You must rest, and if you do not choose where, others will.
  insane: For every three quirks, take one of the <see insanities>.

terms:
  ord: An ordinary person, with no more than a Possibility or so to their name.
  storm-knight:
    name: Storm Knight
    text: Someone who can bend a realm’s laws, and can refuse a temptation that has already won.
  true-death: >-
    The one way in which a horror can be ended for good. It always grows out of what the horror most
    fears. Killed in any other way, it comes back changed.
