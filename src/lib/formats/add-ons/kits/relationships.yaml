taleloom: 1
id: relationships
name: Relationships and time
description: How each person feels about you, as mornings turn into nights.
entries:
  - name: Feelings and hours
    text: >-
      People treat the player as their bond says, and warm or cool only slowly. Let the time of day
      show in the light and in what people are doing. Never quote numbers.
  - name: Night
    if: time_of_day == "night"
    text: It is night. Most doors are shut, and most people are asleep or would like to be.
variables:
  day: { type: number, start: 1, min: 1, model: read }
  time_of_day:
    type: string
    options: [morning, afternoon, evening, night]
    behaviorRules: >-
      It moves on by itself every few turns. Set it only when the story plainly says that it is
      another time.
  turns_since_time_moved: { type: number, min: 0, model: hidden, player: hidden }
  relationships:
    type: json
    start: {}
    behaviorRules: >-
      A row for each named person who has spoken with the player, with their name as its key. Add
      it when they first speak.
    rows:
      affection:
        type: number
        start: 20
        min: 0
        max: 100
        maxRise: 8
        maxFall: 15
        behaviorRules: A kindness is +3, a shared danger +8, a slight -5 and cruelty -15. Small talk is 0.
      trust:
        type: number
        start: 20
        min: 0
        max: 100
        maxRise: 8
        maxFall: 25
        behaviorRules: A kept promise is +5, a risk taken for them +8 and a lie found out -25.
      bond:
        type: string
        formula: >-
          if(it.affection + it.trust < 20, "hostile", if(min(it.affection, it.trust) >= 80,
          "devoted", if(min(it.affection, it.trust) >= 55, "close", if(min(it.affection, it.trust)
          >= 35, "friendly", "acquainted"))))
actions:
  - id: pass_time
    name: Wait
    means: The player waits, or lets some hours go by.
    then: [{ raise: hours_pass }]
  - id: sleep_till_morning
    name: Sleep
    if: time_of_day == "evening" or time_of_day == "night"
    means: The player goes to sleep for the night.
    then: [{ change: 'time_of_day: set morning' }]
behaviors:
  - name: The clock runs
    when: turn
    then:
      - change: 'turns_since_time_moved: +1'
      - { if: turns_since_time_moved >= 6, then: [{ raise: hours_pass }] }
  - name: Hours pass
    when: { event: hours_pass }
    then:
      - change:
          variable: time_of_day
          formula: >-
            {"morning": "afternoon", "afternoon": "evening", "evening": "night", "night":
            "morning"}[time_of_day]
  - name: Time has moved
    when: { changed: time_of_day }
    then:
      - change: 'turns_since_time_moved: set 0'
      - let: { order: '{"morning": 0, "afternoon": 1, "evening": 2, "night": 3}' }
      - { if: 'order[time_of_day] < order[event.old]', then: [{ change: 'day: +1' }] }
  - name: Grown close
    each: relationships
    when: { becomes: it.bond == "close" or it.bond == "devoted" }
    maxFires: 1
    then: [{ notify: 'You and {{it.name}} have grown close.', style: achievement }]
  - name: Turned hostile
    each: relationships
    when: { becomes: it.bond == "hostile" }
    then: [{ notify: '{{it.name}} has turned against you.', style: warning }]
widgets:
  - { type: value, name: Time, variable: time_of_day, place: top }
  - { type: roster, variable: relationships }
tests:
  - name: Feelings move slowly
    steps:
      - say: Good morning.
        reply: 'She nods. [relationships: merge {"Mara": {}}]'
        expect: relationships.Mara.bond == "acquainted"
      - say: I adore you.
        reply: 'She laughs. [relationships.Mara.affection: +50]'
        expect: relationships.Mara.affection == 28
      - set: { relationships.Mara.affection: 60, relationships.Mara.trust: 55 }
        notice: You and Mara have grown close.
      - set: { relationships.Mara.affection: 5, relationships.Mara.trust: 5 }
        notice: turned against you
  - name: A day goes by
    steps:
      - { set: { turns_since_time_moved: 5 } }
      - { say: I walk on., reply: The road climbs., expect: time_of_day == "afternoon" }
      - { action: pass_time, expect: time_of_day == "evening" and turns_since_time_moved == 0 }
      - { action: pass_time, expect: time_of_day == "night" and day == 1 }
      - { say: I knock., reply: Nobody comes., told: It is night. }
      - { action: sleep_till_morning, expect: time_of_day == "morning" and day == 2 }
  - name: The story can name the hour
    steps:
      - { say: Hello., reply: 'Dusk. [time_of_day: set evening]', expect: day == 1 }
      - { say: I keep watch., reply: 'Dawn. [time_of_day: set morning]', expect: day == 2 }
