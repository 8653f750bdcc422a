taleloom: 1
id: the-late-colonel
name: The Late Colonel
openings:
  - text: The colonel is dead, and the police come at dawn. The cook, the niece and the vicar wait in the hall.
variables:
  hours: { type: number, start: 6, min: 0, model: read }
  pounds: { type: number, start: 2, min: 0, spent: true, model: read }
  searched: { type: json, start: [], model: read }
  questioned: { type: json, start: [], model: read }
  safe: { type: boolean, start: false, model: read }
actions:
  - id: search
    means: The player searches a room for clues.
    params: { room: { options: [study, kitchen, cellar] } }
    then: [{ change: 'hours: -1' }, { change: 'searched: push {{param.room}}' }]
  - id: interview
    means: The player interviews a suspect.
    params: { who: { options: [cook, niece, vicar] } }
    then: [{ change: 'hours: -1' }, { change: 'questioned: push {{param.who}}' }]
  - id: tip
    means: The player pays the butler for gossip.
    then: [{ change: 'pounds: -5' }]
  - id: crack
    means: The player tries to open the safe.
    check: { roll: 1d6, against: 5 }
    pass: [{ change: 'safe: true' }]
    fail: [{ change: 'hours: -1' }]
  - id: accuse
    means: The player names the murderer.
    params: { who: { options: [cook, niece, vicar] } }
    then: [{ end: An Arrest }]
behaviors:
  - { name: Dawn, when: { becomes: hours <= 0 }, then: [{ end: Too Late }] }
