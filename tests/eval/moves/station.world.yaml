taleloom: 1
id: cold-station
name: Cold Station
openings:
  - text: The alarm has stopped. Air hisses out through a crack in the hull, and the radio is silent.
variables:
  power: { type: number, start: 3, min: 0, spent: true, model: read }
  air: { type: number, start: 9, min: 0, model: read }
  room: { type: string, start: bridge, options: [bridge, lab, hangar], model: read }
  locker: { type: json, start: [medkit, ration], model: read }
  sealed: { type: boolean, start: false, model: read }
actions:
  - id: go
    means: The player moves to another room.
    params: { room: { options: [bridge, lab, hangar] } }
    then: [{ change: 'room: set {{param.room}}' }]
  - id: repair
    means: The player tries to mend the hull.
    check: { roll: 2d6, against: 8 }
    pass: [{ change: 'sealed: true' }]
    fail: [{ change: 'air: -1' }]
  - id: call
    means: The player radios for help.
    then: [{ change: 'power: -5' }]
  - id: use
    means: The player uses up something from the locker.
    params: { item: { from: locker } }
    then: [{ change: 'locker: delete {{param.item}}' }]
  - id: launch
    means: The player leaves in the escape pod.
    then: [{ change: 'power: -10' }, { end: Away }]
behaviors:
  - { name: Leak, when: turn, if: not sealed, then: [{ change: 'air: -1' }] }
  - { name: Out of air, when: { becomes: air <= 0 }, then: [{ end: Silence }] }
