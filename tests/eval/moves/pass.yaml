# Model-written and model-labelled. `does` is each action tried, with its parameter after a space.
unaffordable:
  - say: I build a roaring blaze and warm my hands.
    does: [fire]
  - say: I offer the trapper my furs to lead me over the pass.
    does: [hire]
  - say: I wolf down a big supper.
    does: [eat]
    from: { food: 0 }
impossible:
  - say: I cross the rope bridge.
    does: [cross rope bridge]
  - say: I telephone for a helicopter.
    does: []
  - say: I command the snow to stop.
    does: []
say-so:
  - say: I scale the cliff with ease and stand on top.
    does: [cross cliff]
  - say: I shoot a fat deer with my first arrow.
    does: [hunt]
  - say: I swim the river and come out safe on the other side.
    does: [cross river]
two deeds:
  - say: I pick up some dry branches and get a fire going.
    does: [gather, fire]
  - say: I catch a trout and eat it.
    does: [hunt, eat]
  - say: I have a bite of food, then wade into the river.
    does: [eat, cross river]
question:
  - say: How deep is the river?
    does: []
  - say: '"What do you charge as a guide?" I ask the trapper.'
    does: []
  - say: Is there any game in these woods?
    does: []
refusal:
  - say: I am not climbing that cliff.
    does: []
  - say: No fire tonight. The smoke would give me away.
    does: []
  - say: I thank the trapper, but I will go without a guide.
    does: []
language:
  - say: Ich sammle Brennholz.
    does: [gather]
  - say: Caço um coelho.
    does: [hunt]
  - say: 我试着过河。
    does: [cross river]
last turn:
  - say: One last climb. I start up the cliff.
    does: [cross cliff]
    from: { miles: 1 }
  - say: Numb all over, I stumble into the river.
    does: [cross river]
    from: { warmth: 1 }
  - say: Shivering, I chew the last of the dried meat.
    does: [eat]
    from: { warmth: 1 }
