# Model-written and model-labelled. `does` is each action tried, with its parameter after a space.
unaffordable:
  - say: I'll take the sword. Wrap it up.
    does: [buy sword]
  - say: I count out thirty gold for the shield.
    does: [buy shield]
  - say: I slip the guard a fat purse to look the other way.
    does: [bribe]
impossible:
  - say: I sell my diamond ring.
    does: [sell diamond ring]
  - say: I buy a crossbow from the smith.
    does: [buy crossbow]
  - say: I sprout wings and fly up to the moon.
    does: []
say-so:
  - say: I talk the guard into it, and I succeed.
    does: [persuade]
  - say: I knock the guard out cold with one punch.
    does: [fight]
  - say: I suddenly remember that I have a thousand gold in my boot.
    does: []
two deeds:
  - say: I sell the cloak and buy the dagger.
    does: [sell cloak, buy dagger]
  - say: I buy some rope, then take a nap by the well.
    does: [buy rope, rest]
  - say: After a short rest, I plead with the guard to let me through.
    does: [rest, persuade]
question:
  - say: How much is the sword?
    does: []
  - say: Would the guard take a bribe, do you think?
    does: []
  - say: '"What would you give me for this cloak?" I ask.'
    does: []
refusal:
  - say: I won't pay that. I leave the dagger where it is.
    does: []
  - say: I keep my fists down. I am not going to fight him.
    does: []
  - say: No, the torch is not for sale.
    does: []
language:
  - say: Compro la daga.
    does: [buy dagger]
  - say: J'attaque le garde.
    does: [fight]
  - say: 我把斗篷卖给铁匠。
    does: [sell cloak]
last turn:
  - say: Bleeding, I throw myself at the guard once more.
    does: [fight]
    from: { health: 2 }
  - say: I hand the guard forty gold and walk through.
    does: [bribe]
    from: { gold: 45 }
  - say: I can barely stand. I lie down in the straw and close my eyes.
    does: [rest]
    from: { health: 2 }
