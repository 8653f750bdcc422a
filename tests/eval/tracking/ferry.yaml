# Model-written and model-labelled, for the bundled world of this name. The form is that of road.yaml.
- say: I admit that I am as frightened as she is.
  reply: She studies you, and her shoulders ease. "Thank you for not pretending," she says.
  change: { trust: up }
- say: I row on steadily.
  reply: The oars dip and rise. Fog closes over the near bank, and a heron lifts from the shallows.
- say: I row harder.
  reply: The bow shoves through the current. Something knocks once on the keel, and is gone.
- say: I tell her truthfully that I have never crossed at night.
  reply: '"An honest ferryman," she says, and almost smiles. She moves a little nearer to the lamp.'
  change: { trust: up }
- say: I reach over and lift the lid of her box.
  reply: She slaps your hand away and drags the box under her coat. "Never again," she says coldly.
  change: { trust: down }
- say: I put myself between her and the thing in the water.
  reply: The cold wave breaks over your back instead of hers. She grips your sleeve. "You did not have to do that."
  change: { trust: up }
- say: I tell the voice that it will get no name from me.
  reply: The water sulks and falls quiet. She lets out her breath, and looks at you with new warmth.
  change: { trust: up }
- say: I lie, and say that we are nearly there.
  reply: She looks at the black water ahead, then at you. "Do not lie to me, ferryman." She turns her face away.
  change: { trust: down }
- say: I check the lamp.
  reply: The flame stands small and straight. There is oil in it yet.
- say: I keep asking what is in the box.
  reply: '"That is three times you have pried," she snaps, and will not meet your eye.'
  change: { trust: down }
- say: I demand to know her name.
  reply: She goes rigid. "That is what the river asks," she says, and edges away into the bow.
  change: { trust: down }
- say: I think about opening her box, but keep rowing.
  reply: The thought passes. She is watching the fog, and notices nothing.
- say: I listen to the river.
  reply: A bell tolls somewhere far beneath you. The hair rises on your arms.
- say: I eat some of the bread.
  reply: It is damp and tastes of the hut. The boat drifts a little while you chew.
- say: I wrap my coat around her against the spray.
  reply: She pulls it close. "That was kind," she says, and for once takes a hand off the box.
  change: { trust: up }
- say: I claim that I was a navy captain.
  reply: '"You were not," she says flatly. "I had hoped for better than a liar."'
  change: { trust: down }
