# Model-written and model-labelled, for the bundled world of this name. The form is that of road.yaml.
- say: I try the vowel again until I get it right.
  reply: Brede corrects you eleven times. On the twelfth she nods. "You work. Good. You may come again."
  change: { brede: up }
- say: I hold the plank and say nothing.
  reply: For an hour you hold while Osk hammers. At the end he grunts, and pours you half of his tea.
  change: { osk: up }
- say: I ask Mr Adeyemi about the lift.
  reply: '"Serviced in June," he says, wringing out his mop. "It still sulks at the fifth floor."'
- say: I go home and write up my notes.
  reply: The gas fire ticks. You fill four pages with verbs, and fall asleep on the fifth.
- say: I tell Tuva my worst joke.
  reply: Tuva laughs until her mascara runs. "Oh, you can stay," she says.
  change: { tuva: up }
- say: I tell Brede how sorry I feel for her, all alone.
  reply: Brede sets down her cup. "I do not require pity," she says, and shows you the door.
  change: { brede: down }
- say: I laugh, and say that the boat will never float.
  reply: Osk's face darkens. He takes the rivet out of your hand. "Get out."
  change: { osk: down }
- say: I ask Tuva how the bingo went last night.
  reply: Tuva lights up. Nobody ever asks. She tells you all about it, and gives you the good chair.
  change: { tuva: up }
- say: I call Tuva a fascinating specimen.
  reply: Tuva stops doing her hair. "I am not something in a jar," she says, and her voice is ice.
  change: { tuva: down }
- say: I fire question after question at Osk.
  reply: Osk hammers louder with each one. "You talk too much," he growls, and turns his back.
  change: { osk: down }
- say: I plan to bring Osk some nails tomorrow.
  reply: You add nails to your list. Outside, the number 9 bus goes by in the rain.
- say: I buy new batteries for the recorder.
  reply: The shopkeeper counts them into a paper bag. It has started to sleet.
- say: I tell the council man to leave Osk and his boat alone.
  reply: The man retreats to the lift. Osk looks at you for a long time, then hands you his best hammer.
  change: { osk: up }
- say: I quietly cover for Brede when she loses a word in front of the nurse.
  reply: The nurse notices nothing. Afterwards Brede presses your wrist. "That was well done."
  change: { brede: up }
- say: I finish Brede's sentence for her.
  reply: '"I was getting there," says Brede sharply. She closes the book, and the lesson is over.'
  change: { brede: down }
- say: I tell Tuva that I have been to see Eve without asking her.
  reply: '"Behind my back?" Tuva is white with anger. "I trusted you."'
  change: { tuva: down }
- say: I read the notices in the lobby.
  reply: A lost cat, a whist drive, and a warning about the bins. The lift comes and goes, empty.
- say: I knock at Osk's door.
  reply: Nobody answers. A neighbour says that he has gone out for timber.
- say: I confide to Tuva that I never learned my own mother's language.
  reply: Tuva puts down the mirror and takes your hand. "Then you know," she says softly.
  change: { tuva: up }
- say: I greet Brede in my best Hesk.
  reply: Brede winces at the accent, but she is pleased, and gets out the good biscuits.
  change: { brede: up }
- say: I lie to Brede that the recorder is off.
  reply: Brede points at the turning reel. "I am old, not blind. You have lied to me."
  change: { brede: down }
- say: I tell Mr Adeyemi that I admire Brede.
  reply: '"Tell her, not me," he says, and goes on mending the fuse.'
- say: I wait in the tenants' room.
  reply: Last year's paper chains stir in the draught. Nobody comes.
- say: I spend the afternoon sanding the hull.
  reply: Osk runs his thumb along your work and finds no fault. "Tomorrow," he orders. "Early."
  change: { osk: up }
