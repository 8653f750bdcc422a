taleloom: 1
id: ferry-road
name: The Ferry Road
openings:
  - text: You are a courier on the ferry road, with a letter to deliver and the evening coming on.
entries:
  - name: Narrator
    text: Narrate in the second person, in three sentences at most. What the player says has happened, has happened.
variables:
  health:
    type: number
    start: 60
    min: 0
    max: 100
    precise: true
    behaviorRules: Falls by 5 to 25 when the player is hurt. Rises by 5 to 25 with treatment or a night's sleep.
  coins:
    type: number
    start: 30
    min: 0
    precise: true
    behaviorRules: The coins that the player carries. Changes by exactly what is paid, lost or gained.
  location:
    type: string
    start: road
    options: [road, inn, market, ferry]
    precise: true
    behaviorRules: Where the player is. Changes only on arriving.
  lantern:
    type: boolean
    start: false
    precise: true
    behaviorRules: True while the player's lantern is lit.
