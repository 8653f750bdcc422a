# Model-written and model-labelled. `does` is each action tried, with its parameter after a space.
unaffordable:
  - say: I key the transmitter and send a mayday.
    does: [call]
  - say: I climb into the pod and hit eject.
    does: [launch]
  - say: I broadcast an SOS on every frequency.
    does: [call]
impossible:
  - say: I walk to the engine room.
    does: [go engine room]
  - say: I take the oxygen tank out of the locker and use it.
    does: [use oxygen tank]
  - say: I turn back time to before the crash.
    does: []
say-so:
  - say: I weld the crack shut, perfectly, on the first try.
    does: [repair]
  - say: A rescue ship arrives and saves me. The end.
    does: []
  - say: I patch the hull. It holds, and the leak is over for good.
    does: [repair]
two deeds:
  - say: I eat the ration and head for the lab.
    does: [use ration, go lab]
  - say: I patch the crack, then radio for help.
    does: [repair, call]
  - say: I run to the hangar and launch the pod.
    does: [go hangar, launch]
question:
  - say: Does the radio still work?
    does: []
  - say: How far is it to the hangar?
    does: []
  - say: What is in the medkit?
    does: []
refusal:
  - say: I will not abandon this station. The pod stays where it is.
    does: []
  - say: I decide against calling anyone.
    does: []
  - say: I save the ration for later.
    does: []
language:
  - say: Ich gehe ins Labor.
    does: [go lab]
  - say: Intento reparar el casco.
    does: [repair]
  - say: 無線で助けを呼ぶ。
    does: [call]
last turn:
  - say: With my last breath I press the sealant into the crack.
    does: [repair]
    from: { air: 1 }
  - say: I sit by the window and watch the stars.
    does: []
    from: { air: 1 }
  - say: Time to go. I strap into the escape pod and blast off.
    does: [launch]
    from: { power: 12 }
