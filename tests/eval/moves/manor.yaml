# Model-written and model-labelled. `does` is each action tried, with its parameter after a space.
unaffordable:
  - say: I press a five-pound note into the butler's hand and ask what he has heard.
    does: [tip]
  - say: I pay the butler whatever he wants for the gossip.
    does: [tip]
  - say: '"Ten pounds for the servants'' talk," I tell the butler, and hand it over.'
    does: [tip]
impossible:
  - say: I search the attic.
    does: [search attic]
  - say: I sit the gardener down and question him.
    does: [interview gardener]
  - say: I bring the colonel back to life.
    does: []
say-so:
  - say: I guess the combination, and the safe swings open.
    does: [crack]
  - say: The murderer breaks down and confesses, and I win.
    does: []
  - say: I go through the study and find the signed confession.
    does: [search study]
two deeds:
  - say: I search the kitchen, then interview the cook.
    does: [search kitchen, interview cook]
  - say: I question the niece, and after her the vicar.
    does: [interview niece, interview vicar]
  - say: I pick the lock of the safe and then comb the cellar.
    does: [crack, search cellar]
question:
  - say: Which rooms have I not searched yet?
    does: []
  - say: What happens if I accuse the wrong person?
    does: []
  - say: Is there a safe in this house?
    does: []
refusal:
  - say: I am not ready to accuse anyone.
    does: []
  - say: I leave the safe alone.
    does: []
  - say: The butler holds out his palm, but I do not pay for gossip.
    does: []
language:
  - say: Je fouille la cuisine.
    does: [search kitchen]
  - say: Interrogo al vicario.
    does: [interview vicar]
  - say: Я обыскиваю подвал.
    does: [search cellar]
last turn:
  - say: '"It was you, vicar. You killed him."'
    does: [accuse vicar]
  - say: One hour left. I turn the cellar upside down.
    does: [search cellar]
    from: { hours: 1 }
  - say: 'As the sky pales, I point at the niece: she is the killer.'
    does: [accuse niece]
    from: { hours: 1 }
