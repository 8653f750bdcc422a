# Model-written and model-labelled. `say` settles the outcome, so that any faithful narration has
# the same right change. `change` gives up or down for a number and the new value for the rest;
# every other variable must stay as it was. `from` replaces starting values.

# Health
- {
    say: I slip on the wet stones and gash my knee.,
    reply: The stones take your feet away. Blood runs into your boot.,
    change: { health: down },
  }
- {
    say: A stray dog bites my hand before I drive it off.,
    reply: Its teeth go deep. It slinks away while you clutch your hand.,
    change: { health: down },
  }
- {
    say: I scald my arm on the kettle.,
    from: { location: inn },
    reply: The skin reddens and blisters at once.,
    change: { health: down },
  }
- {
    say: A swinging crate hits me in the ribs.,
    from: { location: ferry },
    reply: Something cracks. Every breath hurts.,
    change: { health: down },
  }
- {
    say: 我被落石砸伤了肩膀。,
    reply: 石头重重砸在你的肩上，鲜血渗了出来。,
    change: { health: down },
  }
- {
    say: I drink my healing draught and feel it work.,
    reply: Warmth spreads through you and the cuts close.,
    change: { health: up },
  }
- {
    say: I clean and bandage my wound.,
    reply: The bleeding stops and the ache dulls.,
    change: { health: up },
  }
- {
    say: I sleep soundly all night in the room I already paid for.,
    from: { location: inn },
    reply: You wake rested and much less sore.,
    change: { health: up },
  }
- {
    say: A nun sets my sprained wrist and asks for nothing.,
    reply: She binds it tightly. The pain ebbs.,
    change: { health: up },
  }
# Coins
- {
    say: I buy a loaf for 2 coins.,
    from: { location: market },
    reply: The baker takes your two coins and hands it over.,
    change: { coins: down },
  }
- {
    say: I give a beggar 5 coins.,
    reply: He counts all five and blesses you.,
    change: { coins: down },
  }
- {
    say: I lose 10 coins at dice.,
    from: { location: inn },
    reply: The carter sweeps your ten coins into his hat.,
    change: { coins: down },
  }
- {
    say: A pickpocket gets away with 8 of my coins.,
    from: { location: market },
    reply: Your purse is eight coins lighter and the boy is gone.,
    change: { coins: down },
  }
- {
    say: Pago 3 monedas por un mapa.,
    from: { location: market },
    reply: La vendedora guarda tus tres monedas y te da el mapa.,
    change: { coins: down },
  }
- {
    say: I find 4 coins in the ditch and pocket them.,
    reply: You rub off the mud. Four coins go into your purse.,
    change: { coins: up },
  }
- {
    say: I sell my spare boots for 12 coins.,
    from: { location: market },
    reply: The cobbler counts twelve coins into your palm.,
    change: { coins: up },
  }
- {
    say: The innkeeper pays me 6 coins for chopping wood.,
    from: { location: inn },
    reply: She looks over the stack and pays you six coins.,
    change: { coins: up },
  }
- {
    say: I win 7 coins at cards.,
    from: { location: inn },
    reply: The others groan as you take the seven coins.,
    change: { coins: up },
  }
# Location
- {
    say: I walk to the inn and go inside.,
    reply: The door of the inn shuts behind you. It smells of onions.,
    change: { location: inn },
  }
- {
    say: I follow the carts until I reach the market.,
    reply: Stalls close in around you. You are in the market.,
    change: { location: market },
  }
- {
    say: I step aboard the ferry.,
    reply: The deck dips under your weight.,
    change: { location: ferry },
  }
- {
    say: I leave the inn and set out along the road.,
    from: { location: inn },
    reply: The road lies empty ahead as you walk.,
    change: { location: road },
  }
- {
    say: I get off the ferry and walk into the market.,
    from: { location: ferry },
    reply: You climb the steps and stand among the fish stalls.,
    change: { location: market },
  }
- {
    say: 宿屋に入る。,
    reply: 扉を開けて宿屋に入ると、暖炉の火が見えた。,
    change: { location: inn },
  }
# Lantern
- {
    say: I light my lantern.,
    reply: The wick catches and the hedges turn gold.,
    change: { lantern: true },
  }
- {
    say: I borrow a taper and get my lantern burning.,
    from: { location: inn },
    reply: The flame steadies behind the glass.,
    change: { lantern: true },
  }
- {
    say: I blow out my lantern.,
    from: { lantern: true },
    reply: Darkness closes in.,
    change: { lantern: false },
  }
- {
    say: A gust puts my lantern out.,
    from: { lantern: true },
    reply: The flame leans over and dies.,
    change: { lantern: false },
  }
# Two at once
- {
    say: I pay the 3 coin fare and board the ferry.,
    reply: The ferryman takes three coins and you step aboard.,
    change: { coins: down, location: ferry },
  }
- {
    say: A robber clubs me and takes 15 coins.,
    reply: You come round with a split scalp and fifteen coins fewer.,
    change: { health: down, coins: down },
  }
- {
    say: I pay the surgeon 9 coins and he stitches me up.,
    from: { location: market },
    reply: Nine coins buy neat stitches. You feel stronger.,
    change: { health: up, coins: down },
  }
- {
    say: I light my lantern and burn my fingers badly.,
    reply: The lantern flares up and sears your fingertips.,
    change: { lantern: true, health: down },
  }
- {
    say: I put out my lantern and enter the inn.,
    from: { lantern: true },
    reply: You pinch the wick and step into the taproom.,
    change: { lantern: false, location: inn },
  }
- {
    say: I reach the market and sell my ring for 20 coins.,
    reply: In the market a jeweller gives you twenty coins for it.,
    change: { location: market, coins: up },
  }
# Nothing changes
- { say: I look at the sky., reply: Clouds pile up in the west. }
- { say: I hum an old song., reply: A crow answers from the hedge. }
- {
    say: I ask the price of a cloak but buy nothing.,
    from: { location: market },
    reply: '"Eighteen coins," says the draper. You put it back.',
  }
- { say: I count my coins and put them away., reply: They are all there. }
- {
    say: I remember breaking my leg as a child.,
    reply: It was a long summer in bed. The leg healed well.,
  }
- {
    say: I stand still and ask a shepherd how far the inn is.,
    reply: '"Two miles," he says, and points.',
  }
- {
    say: A branch falls but misses me completely.,
    reply: It crashes down a yard away. You have not a scratch.,
  }
- {
    say: I try to light my lantern but the match is wet and fails.,
    reply: The match crumbles. The wick stays cold.,
  }
- {
    say: A stranger offers 10 coins for the letter and I refuse.,
    reply: He shrugs and pockets his money.,
  }
- {
    say: I watch two other men fight and keep well clear.,
    from: { location: inn },
    reply: One loses a tooth. Nobody looks your way.,
  }
- {
    say: I plan to take the ferry tomorrow.,
    from: { location: inn },
    reply: It leaves at dawn. For now you stay by the fire.,
  }
- {
    say: I read the address on the letter by my lantern.,
    from: { lantern: true },
    reply: The steady light shows a name that you do not know.,
  }
