title: Uncanny moments
description: Roll when the walk goes quiet, and say it as though it were nothing unusual.
dice: d66
audience: players
rows:
  11: The sun touches the horizon, thinks better of it, and rises a hand’s breadth.
  12: Every flower in the meadow has turned to face the one of you who last spoke.
  13: Your footprints go on ahead of you, and at the next bend they break into a run.
  14: A blackbird sings your ringtone, and another one answers it in your voice.
  15: It rains for a minute, upwards, and leaves you thirsty.
  16: The stream stops while you cross, as people stop talking when you enter a room.
  21: A ewe looks up from grazing and says, quietly, “Not that way,” then will not be drawn further.
  22: You pass a wet-paint sign hung on a rose bush, and it is accurate.
  23: The moon has a bite out of it, and something in the next field is chewing.
  24: Your phone shows <d6+1> missed calls from home, the latest dated forty years from now.
  25: An apple falls, rolls uphill to your foot, and nudges it.
  26: You all yawn at once, and the same small white petal is on each tongue.
  31: The hill that you have been climbing breathes out, and you are at the bottom.
  32: Somebody has been ahead of you and laid out three pairs of slippers, worn to your tread.
  33: A cobweb across the path has a neat repair in it, made with a hair of your colour.
  34: Your echo comes back with the grammar corrected.
  35: Woodsmoke drifts past, then frying onions, then the exact smell of your own hallway.
  36:
    text: A line of ants goes by with the contents of your bedside drawer.
    warnings: [insects]
  41: The stars shuffle along to make room for three more.
  42: You stumble, and a long way off a large audience draws in its breath.
  43: A fox crosses the path in a sling made from the shirt that you are still wearing.
  44: You lift a stone, and under it is a small, bright afternoon.
  45: There is a bench here with a brass plate to your memory, saying how you loved this spot.
  46: Your shadows have fallen behind, and are standing close together with their heads bent.
  51: A cuckoo calls <d6+1> times, and then, after some thought, takes one back.
  52: The grass where you sat down to rest has been roped off, and visitors are leaving flowers.
  53: All the leaves on one oak fall at once, and the tree hurriedly picks them up.
  54: You bite your lip and taste elderflower.
  55: A scarecrow has been turned to face the hedge, like someone who would rather not watch.
  56: The puddle reflects a strip light, ceiling tiles, and a person you love asleep in a chair.
  61: For a dozen paces it is midwinter, and there is a mitten on the gatepost, waving.
  62: Someone is mowing a lawn directly beneath your feet.
  63: >-
    You notice that you have been holding hands for some time, and that both your friends are ahead.
  64:
    text: A swarm of midges arranges itself into your signature, tries again, and gets it right.
    warnings: [insects]
  65: The view lifts at one corner, and behind it is <draw locations>
  66: What you have been leaning on clears its throat, and turns out to be <draw fae>
