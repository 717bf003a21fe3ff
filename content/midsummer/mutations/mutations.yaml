title: Mutations
description: Roll whenever your Attunement rises, and tell the others where you feel it first.
dice: d66
audience: players
warnings: [body horror]
rows:
  11:
    name: Hare’s eyes
    text: They turn amber, and slide round to the sides of your head.
    gift: Nothing can creep up on you.
    cost: You cannot see what is straight ahead. To look at a friend, you must turn away.
    warnings: [eye injury]
  12:
    name: Velvet antlers
    text: Two hot buds split your hairline. By the next clearing they have six points.
    gift: Beasts take you for gentry, and give way.
    cost: They are full of nerves, and you will never run through a doorway again.
  13:
    name: Foxglove throat
    text: Speckled purple bells line your mouth, all the way down.
    gift: Your whisper slows a listener’s heart until they sleep.
    cost: It works on friends. Comfort anyone for long and their lips go blue.
    warnings: [poison]
  14:
    name: Barley hair
    text: It ripens in a minute, and ripples in a wind from somewhere else.
    gift: It always leans towards the nearest way out.
    cost: At the sight of a blade you kneel and bow your head.
  15:
    name: Pearl teeth
    text: They loosen, round off and take on a lustre.
    gift: Any fae will accept one as payment.
    cost: They do not grow back. Each that you spend takes with it a word that you often use.
    warnings: [teeth]
  16:
    name: Owl’s neck
    text: Something clicks under a new ruff of cream feathers, and your head keeps turning.
    gift: Look directly behind you to see what happened here an hour ago.
    cost: Your body walks on while you are looking.
  21:
    name: The hive
    text: Your ribs fill with comb. Honey darkens your shirt.
    gift: Breathe out bees to scout, and taste what they found.
    cost: Your decisions are now put to the swarm, and it does not want to move house.
    warnings: [insects]
  22:
    name: Wren heart
    text: Your pulse stops. Something small shakes itself, and starts hopping from rib to rib.
    gift: Let it out, and you pass for dead until it returns.
    cost: It sings when you are frightened, and wrens are very loud.
  23:
    name: Hollow back
    text: From the front you are unchanged. From behind you are an old willow, open and dry.
    gift: One person can hide inside you.
    cost: Nothing moves you unless someone is in there to feel it.
  24:
    name: Chalk stream
    text: Your veins run clear and cold. Minnows hold steady at the wrist.
    gift: A mouthful of you breaks an enchantment.
    cost: Your cuts never close, and going uphill is like lifting a wardrobe.
    warnings: [blood]
  25:
    name: Mist lungs
    text: Your ribs run with condensation. Each breath rolls down your chest and lies in the grass.
    gift: Breathe right out to fill a field with fog.
    cost: Whatever you say arrives a minute late, from some other direction.
  26:
    name: Amber wound
    text: Your oldest scar opens and weeps resin. There is a mayfly in it.
    gift: Anything that you smear is held motionless for a hundred breaths.
    cost: Stop to rest, and someone must crack you loose.
    warnings: [insects]
  31:
    name: Bindweed fingers
    text: >-
      They lengthen, pale and boneless, and twine anticlockwise. The nails open as white trumpets.
    gift: They can grow through any lock or knot.
    cost: You cannot let go. Whatever you hold must be torn from you.
  32:
    name: Mole’s hands
    text: Broad, pink and turned outwards, with cuffs of perfect black plush.
    gift: You swim through earth, and others can crawl after.
    cost: Buttons, keys and pens are beyond you. Open sky feels like a long drop.
  33:
    name: Nettle down
    text: A silver fur rises on your arms. Each hair is a tiny glass needle.
    gift: Whatever seizes you lets go.
    cost: So does anyone who tries to catch you, carry you or hold your hand.
  34:
    name: Spinner’s wrists
    text: A wet thread hangs from each pulse, the colour of your childhood bedroom.
    gift: Draw out rope enough for any drop.
    cost: It is spun from your past. Say which year you leave hanging there.
    warnings: [spiders, memory loss]
  35:
    name: The spare arm
    text: Slim, cool and already wearing rings, it unfolds from beneath your own.
    gift: It knows the etiquette here, and makes every proper sign.
    cost: It shakes hands on things without consulting you.
    warnings: [loss of control]
  36:
    name: Glow-worm bones
    text: Your skeleton lights up green. The others can see where you once broke something.
    gift: Hidden doors and writing show in your light.
    cost: It cannot be put out, and far away something is flashing back.
  41:
    name: Roe legs
    text: Your heels climb, your shins narrow, and your shoes come away with the toes still inside.
    gift: You can clear any hedge or stream.
    cost: At a sudden noise you bolt, whoever was leaning on you.
  42:
    name: Taproots
    text: White threads push through your soles and drink.
    gift: Stand barefoot to feel every footfall within a mile.
    cost: >-
      Each time you pull free, something stays in the ground. It has started coming up with your
      face.
  43:
    name: Thistledown
    text: Your marrow dries to floss. A little drifts out when you cough.
    gift: You can fall any distance, or ride a breeze.
    cost: Unless someone holds on to you, the wind chooses where you go.
  44:
    name: Heron’s stance
    text: Your legs stretch, grey and scaled, until your belt is level with the others’ heads.
    gift: Keep still, and you are mistaken for scenery.
    cost: Small, quick movements make you strike. People’s hands count.
  45:
    name: Snail’s grace
    text: Your legs join in one rippling, opalescent hem.
    gift: You can glide up walls and under branches.
    cost: You leave a silver road for anything to follow, and human tears burn you.
  46:
    name: Dancer’s sinews
    text: Your tendons rise through the skin and tune themselves.
    gift: Walk, and any fae in earshot must dance.
    cost: You cannot go quietly, and the tune tells everyone what you really feel.
  51:
    name: Birch skin
    text: It whitens and curls away in sheets, with small dark writing underneath.
    gift: Peel a strip to read one true thing about this place.
    cost: The other side has one about you. Another player reads that aloud.
  52:
    name: Moth mantle
    text: What you took for your coat opens, dove grey and dusted with gold.
    gift: You can fly, silently, for the length of a held breath.
    cost: You love lamps more than you have ever loved anyone.
    warnings: [insects]
  53:
    name: The slough
    text: Your face clouds and lifts at the edges. The one beneath is lovelier.
    gift: Step out of your skin, and leave it walking as a decoy.
    cost: Each time, you look less like anyone’s memory of you.
    warnings: [loss of identity]
  54:
    name: Inkcap frills
    text: Soft grey gills open along your jaw, and drip.
    gift: Lay your cheek on anything dead and it will answer one question.
    cost: You melt a little with each answer, and the dead keep talking afterwards.
    warnings: [rot]
  55:
    name: Blackthorn winter
    text: Thorns come through along your spine, then blossom. Frost spreads from your feet.
    gift: Water freezes hard enough to bear you all.
    cost: Warmth is agony. You have started to hate the thought of your own bed.
  56:
    name: Kingfisher sheen
    text: You turn a blue that makes people gasp. Plucked, each feather is brown.
    gift: Show yourself, and every eye follows you alone.
    cost: When nobody is looking at you, you cannot move.
  61:
    name: Tame shadow
    text: It drops to all fours, stretches, and leans against your shin.
    gift: It will fetch anything that you can point to.
    cost: It must be fed other shadows, and your friends’ are nearest.
  62:
    name: Jackdaw tongue
    text: Black, dry and clever, it tries out other people’s laughs while you rest.
    gift: You can speak in any voice that you have heard.
    cost: Except your own. Choose whose you use from now on.
  63:
    name: Daisy sight
    text: White petals replace your lashes. Your pupils crumble into pollen.
    gift: Pluck a petal to learn whether someone means you well.
    cost: Your eyes shut in darkness, and only another person’s breath will open them.
    warnings: [eye injury]
  64:
    name: Bat’s ears
    text: They unfurl like wet beech leaves, thin enough to show the moon.
    gift: You hear the true shape beneath any disguise.
    cost: You can hear what your friends are turning into, well before they know.
  65:
    name: Moon face
    text: Half of your head wanes. A hand passes through the dark part.
    gift: Wane entirely, and you are invisible.
    cost: While you are gone, the others forget you. Introduce yourself when you return.
    warnings: [memory loss]
  66:
    name: The crown
    text: A ring of small gold mushrooms comes up through your scalp. It fits perfectly.
    gift: Lesser fae obey one command each.
    cost: Then they are your people. They follow you, and they will die if you leave.
    warnings: [rot]
