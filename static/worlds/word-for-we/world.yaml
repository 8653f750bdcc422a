taleloom: 1
id: word-for-we
name: A Word for We
description: The last three speakers of a language live in one tower block, and have not spoken to each other for thirty-one years. You have twelve days.
author: Taleloom
language: en
cover: assets/cover.svg
tags: [relationships, drama, precise tracking]

settings:
  playerName: Visitor

openings:
  - name: Attlee House
    text: |
      The Institute's file on Hesk is one page long. *Island cleared 1947. Speakers living: three. Verbs: extraordinary.* Somebody has added, in pencil: *Said to have a "we" that means exactly three people, and may be spoken only when all three are in the room. Never recorded.*

      It ought to be easy. The council put them all in the same building.

      "Brede's on two, Tuva's on seven, Osk's on eleven," says Mr Adeyemi, the caretaker. "Thirty-one years, one lift, and not a good morning between them. They go by a timetable. Nobody wrote it down, they just *know*." He looks at your tape recorder. "The last one from your place had one of those. It came down from the eleventh floor before he did."

      You have **twelve days**. The Institute wants **six reels**, or it wants your desk. And you have booked the tenants' room for supper on the last night, for four, because you are young.

      The lift opens. It smells of wet coats and, faintly, of tar.

      "Which floor?" says Mr Adeyemi.

entries:
  - name: Narrator
    text: |
      Attlee House, a tower block in a northern port, November 1978. The player is a junior linguist with twelve days to record Hesk, the language of an island that was cleared in 1947, and to bring its last three speakers to one supper. Mr Adeyemi, the caretaker, notices everything and gives a hint when the player is stuck.
      Write in the second person, in 100 to 170 words, mostly dialogue: warm, unsentimental, often funny. These people are not sweet and not wise. They want things, set tasks, and ask awkward questions back. End where the player must answer or choose.
      You know only as much of their past as you are told here. If asked for more, they change the subject: never invent the cause of the quarrel. Suitable for ages 13 and up.
  - name: The three
    text: |
      Brede, 79, second floor, was the island's midwife. She is tiny and exact, and corrects everything. She respects effort and despises pity.
      Tuva, 52, seventh floor, calls the bingo at the Regal and goes by Tina. She says that she has forgotten every word. She likes a laugh, and being asked about her life now.
      Osk, 81, eleventh floor, is building a full-sized boat in his sitting room. He speaks in orders. He likes useful hands and silence.
      All that the building knows: the island could be cleared only if every household signed, Osk swears that he never did, and he blames Tuva.
  - name: Hesk
    keys: [Hesk, word, language, verb, teach, pronoun, grammar]
    text: |
      Hesk verbs show whether a thing was seen, heard of, or only feared. "Mi" is I, "mit" is we two, and "mennu" is we, everybody. Nobody will say the word for we three. A speaker gives at most one new word in a visit, and it always has a story. Invent more in the same style: short, salty, oddly exact.

  # Each arc has three steps. The first two follow trust; the last stays once it is told.
  - name: Brede at home
    if: visiting == "brede"
    text: |
      Everything in Brede's flat has a paper label, in English: KETTLE, DOOR. She says that they are for the home help. She makes the player repeat a vowel until it hurts. Her words: "ulla", the first breath of a baby or a wind; "skarn", to tidy angrily.
  - name: Brede is losing her English
    if: brede >= 45
    text: |
      Brede can now admit what the labels are for. Since a small stroke in spring, her English is going, a few words a week. Soon she will have only Hesk, and nobody to say it to. She asks the player to keep this from the district nurse, who is due. Her word: "eftermal", what is left on the shore when the tide has gone.
  - id: brede-secret
    name: What Brede signed
    enabled: false
    text: |
      Brede will tell this when alone with the player, with the recorder off. She forged Osk's mark. A girl was carrying a child that lay wrong, and would have died without a hospital; Brede will not say who. She ended a thousand years of Hesk for one baby, would do it again, and let Tuva take the blame. She fears saying so to their faces, and then running out of time to.
  - name: Tuva at home
    if: visiting == "tuva"
    text: |
      Tuva's flat is all orange, with nothing in it older than ten years. She is always getting ready to go out, and needs someone to hold a mirror or check the bingo cards. There are photographs of her daughter Eve, 31, who drives the number 9 bus. Words slip out when she is startled, and she denies them: "pirri", a small rain not worth a coat; "gaffa", to laugh at a funeral.
  - name: Tuva has forgotten nothing
    if: tuva >= 45
    text: |
      Tuva can now admit that she has the best Hesk of the three. She says every bingo number in it, silently, first. She was mocked for it on the mainland and never taught Eve, who has started asking. She wants the player's honest opinion: did she rob her? Her word: "tungfast", homesick for a place that you hated.
  - id: tuva-secret
    name: Whose daughter Eve is
    enabled: false
    text: |
      Tuva will tell this when alone with the player, with the recorder off. Eve's father was Osk's son Eyvin, who drowned before he knew. Osk called her a murderer at the graveside, so she has never told him. He rides his granddaughter's bus every Thursday and complains about her braking. It began as a punishment, and she does not know how to stop.
  - name: Osk at home
    if: visiting == "osk"
    text: |
      The boat is eighteen feet long and Osk sleeps under it. It cannot leave by the door or the window, and he will not discuss that. He hands the player a rivet or a plank instead of answering. His words: "hald", hold this and do not talk; "sunnvik", a gap in a boat that the water will close by itself.
  - name: Osk's last plank
    if: osk >= 45
    text: |
      Osk can now admit that this is a copy of the boat in which his son Eyvin drowned, in the island's last winter. He has fitted the last plank and taken it off again for nine years. The council has written to say that the boat must go, and he cannot read the letter; he asks the player to. His word: "varda", to keep a lamp lit out of habit.
  - id: osk-secret
    name: Who sent Eyvin out
    enabled: false
    text: |
      Osk will tell this when alone with the player, with the recorder off. Everyone believes that Eyvin put out in that weather to show off to Tuva. In truth Osk sent him, to prove that the island could still feed itself, and called him a coward when he hesitated. He built the copy to find the fault in the boat. There is none.

  - name: The supper
    if: supper > 0
    text: |
      It is the supper, in the tenants' room, under last year's paper chains. Only those who have promised are there. Let each tell their own secret, badly, one to a reply, with the player to help or interpret. Nobody forgives quickly. If all three are present, the word for we three is "thrimmi", and Brede says it last, about something small, such as who will wash up.
  - name: Secrets are not the player's to carry
    section: post
    text: Each speaker knows only their own secret. If the player passes one on without leave, its owner hears of it within the day.

variables:
  brede:
    type: number
    name: Brede's trust
    description: Her trust. She opens up at 45 and 60, and can be asked to supper at 70.
    start: 30
    min: 0
    max: 100
    maxRise: 8
    maxFall: 15
    precise: true
    behaviorRules: |
      How far Brede trusts the player. A polite visit is +2, a real try at Hesk or taking correction well +5, guarding her dignity or telling her a hard truth +8. Pity or finishing her sentences is -5, a lie -10, passing on her secret -15.
      It moves only for what she sees or hears of, and flattery does nothing. The engine counts the cost of recording.
  tuva:
    type: number
    name: Tuva's trust
    description: Her trust. She opens up at 45 and 60, and can be asked to supper at 70.
    start: 20
    min: 0
    max: 100
    maxRise: 8
    maxFall: 15
    precise: true
    behaviorRules: |
      How far Tuva trusts the player. A polite visit is +2, making her laugh or caring about her life now +5, taking her side or confiding something true +8. Treating her as a specimen is -5, going to Eve behind her back -10, passing on her secret -15.
      It moves only for what she sees or hears of. The engine counts the cost of recording.
  osk:
    type: number
    name: Osk's trust
    description: His trust. He opens up at 45 and 60, and can be asked to supper at 70.
    start: 20
    min: 0
    max: 100
    maxRise: 8
    maxFall: 15
    precise: true
    behaviorRules: |
      How far Osk trusts the player. A polite visit is +2, working on the boat or sharing a silence +5, standing up to him or for him +8. A string of questions is -5, mocking the boat -10, passing on his secret -15.
      It moves only for what he sees or hears of. The engine counts the cost of recording.
  visiting:
    type: string
    options: [nobody, brede, tuva, osk]
    behaviorRules: Whom the player is with. Set it as soon as they arrive or leave.
  day: { type: number, start: 1, min: 1, max: 12, model: read }
  words:
    type: json
    name: Notebook
    start: []
    behaviorRules: |
      Hesk words that the player has been given. Push each once, as {"name": "pirri", "meaning": "a small rain not worth a coat"}.
  reels:
    type: number
    description: The Institute wants six. Each needs a new word in the notebook, and costs 5 trust.
    start: 0
    min: 0
    max: 6
    model: read
  # While a variable's `if` is false the narrator cannot see or set it, so no promise comes early.
  brede_comes:
    type: boolean
    player: hidden
    if: brede >= 70 or brede_comes
    onceTrue: true
    behaviorRules: Set it when the player asks Brede to the supper and she agrees. She will, if promised that nobody will help her with her words.
  tuva_comes:
    type: boolean
    player: hidden
    if: tuva >= 70 or tuva_comes
    onceTrue: true
    behaviorRules: Set it when the player asks Tuva to the supper and she agrees. She will, if she may sit nearest the door.
  osk_comes:
    type: boolean
    player: hidden
    if: osk >= 70 or osk_comes
    onceTrue: true
    behaviorRules: Set it when the player asks Osk to the supper and he agrees. He will, once the player has helped him to fit the last plank.
  guests: { type: number, formula: brede_comes + tuva_comes + osk_comes }
  supper:
    type: number
    start: 0
    min: 0
    max: 5
    model: read
    player: hidden
    behaviorRules: 0 until the supper, then which of its four replies this is. Bring it to a close in the fourth.

behaviors:
  - name: A day goes by
    when: { every: 4 }
    if: supper == 0 and day < 12
    then:
      - change: 'day: +1'
      - context: Let this scene find its end. What follows is on the next day.
  - name: Three days left
    when: { becomes: day >= 10 }
    then:
      - notify: Three days left. Mr Adeyemi asks how many chairs you will want.
        style: warning

  - name: Brede confides
    when: { becomes: brede >= 60 }
    maxFires: 1
    then:
      - switchOn: { entry: brede-secret }
      - audio: air
      - notify: Brede has something to tell you while she still has the English for it.
        style: achievement
  - name: Tuva confides
    when: { becomes: tuva >= 60 }
    maxFires: 1
    then:
      - switchOn: { entry: tuva-secret }
      - audio: air
      - notify: Tuva has turned the television off. She never turns it off.
        style: achievement
  - name: Osk confides
    when: { becomes: osk >= 60 }
    maxFires: 1
    then:
      - switchOn: { entry: osk-secret }
      - audio: air
      - notify: Osk has put down the hammer.
        style: achievement
  - name: They listen to the lift
    description: Courting one speaker and neglecting another has a price.
    when: { every: 4 }
    if: supper == 0 and max(brede, tuva, osk) - min(brede, tuva, osk) > 35
    then:
      - change:
          variable: brede
          op: subtract
          formula: if(brede < tuva and brede < osk, 4, 0)
      - change:
          variable: tuva
          op: subtract
          formula: if(tuva <= brede and tuva < osk, 4, 0)
      - change:
          variable: osk
          op: subtract
          formula: if(osk <= brede and osk <= tuva, 4, 0)
      - notify: They can all hear where the lift stops. Somebody has noticed that it is never at their floor.
        style: warning

  - name: The last evening
    when: { every: 4 }
    if: supper == 0 and day == 12
    then:
      - raise: supper
  - name: Supper begins
    when: { event: supper }
    then:
      - change: 'supper: set 1'
      - change: 'visiting: set nobody'
      - audio: air
      - notify: Four chairs, four plates, and the sound of the lift. What do you say first?
  - name: Supper goes on
    when: turn
    if: supper > 0
    then:
      - change: 'supper: +1'

  # Endings
  - name: All three, and the reels
    when: { becomes: supper >= 5 }
    if: guests == 3 and reels >= 6 and ending == ""
    then:
      - end: The Fourth Speaker
        text: |
          The Institute gives you three more years, and the council gives you a flat on the fifth floor. By spring you are being corrected from above and below. Hesk has no "we" for four. They argue about it all one Sunday, with Eve listening from the door, and then they make one.
  - name: All three
    when: { becomes: supper >= 5 }
    if: guests == 3 and reels < 6 and ending == ""
    then:
      - end: Thrimmi
        text: |
          The recorder is under your coat, and you leave it there. The Institute lets you go; the file still says *never recorded*. But Mr Adeyemi writes at Christmas to say that the timetable has broken down completely, and that there have been complaints about the noise.
  - name: Two come
    when: { becomes: supper >= 5 }
    if: guests == 2 and ending == ""
    then:
      - end: We Two
        text: |
          *Mit*, they say: we two. It is more than either has had for thirty-one years. Late in the evening the lift comes down, and stands a long while with its doors open, and goes back up.
  - name: Only the reels
    when: { becomes: supper >= 5 }
    if: guests < 2 and reels >= 6 and ending == ""
    then:
      - end: The Standard Work
        text: |
          Your *Grammar of Hesk* makes your name. It has three voices in it and no conversation. On page 212 there is a table of pronouns, with a dash in one box, and it is the page that you see when you cannot sleep.
  - name: Nothing to show
    when: { becomes: supper >= 5 }
    if: guests < 2 and reels < 6 and ending == ""
    then:
      - end: Small Rain
        text: |
          Mr Adeyemi helps you to stack the chairs, and takes the pie home. At the bus stop it is raining a little, not enough for a coat. There is a word for that, and soon there will not be.
  - name: A door shuts
    when: { becomes: 'min(brede, tuva, osk) <= 0' }
    if: ending == ""
    then:
      - end: Unanimous
        text: |
          In the morning your tape recorder is in the lobby, with a note. It has three signatures. It is the first thing that they have agreed on since 1947, and you suppose that it is a kind of result.

actions:
  - id: visit
    hidden: true
    if: supper == 0
    means: The player goes to another speaker's flat.
    params:
      who:
        options: [Brede, Tuva, Osk]
        means: Brede is on the second floor, Tuva (Tina) on the seventh and Osk on the eleventh.
    then:
      - change: 'visiting: set {{param.who}}'
      - audio: lift
  # Trust is required and not `spent`, since an insult must still be able to take the last of it.
  - id: record
    name: Record a reel
    if: visiting != "nobody" and reels < 6
    means: The player openly records the speaker on tape.
    require:
      - { if: len(words) > reels, else: It needs a new word. }
      - if: if(visiting == "brede", brede, if(visiting == "tuva", tuva, osk)) > 5
        else: You would be shown the door.
    then:
      - change: 'reels: +1'
      - change: { variable: '{{visiting}}', op: subtract, value: 5 }
      - notify: Reel {{reels}} of 6. Nobody likes being collected.
      - context: The speaker went stiff and formal for the machine, and is a little cooler now.
  - id: table
    name: Hold the supper tonight
    hidden: true
    if: supper == 0
    means: The player holds the supper now, ahead of the last night. Inviting someone is not this.
    require:
      - { if: guests >= 2, else: Two of them must promise to come first. }
    then:
      - raise: supper
  - id: attempt
    name: Chance it
    hidden: true
    means: The player does something underhand or dangerous, such as lying, snooping, eavesdropping or hiding the recorder. Honest talk and help are safe.
    params:
      difficulty: { options: [8, 12, 16], start: 12, means: 8 is chancy and 16 is brazen. }
    check: { roll: 1d20, against: param.difficulty }
    pass:
      - context: The player gets away with it, but it wins no secret, promise or reel.
    fail:
      - context: The player is found out, and whoever it touches takes it badly.

widgets:
  - { type: bar, variable: brede, name: Brede, color: '#4f8a7b', place: top }
  - { type: bar, variable: tuva, name: Tuva, color: '#d9742b', place: top }
  - { type: bar, variable: osk, name: Osk, color: '#4a72a8', place: top }
  - { type: value, variable: day, format: '{value} of 12' }
  - { type: value, variable: guests, name: Coming to supper, format: '{value} of 3' }
  - { type: bar, variable: reels, color: '#9c4a3c' }
  - { type: table, variable: words, columns: [name, meaning] }
  - type: buttons
    place: composer
    if: supper == 0
    choices:
      - name: Visit Brede
        if: visiting != "brede"
        action: visit
        params: { who: brede }
        say: I take the lift to the second floor and knock at Brede's door.
      - name: Visit Tuva
        if: visiting != "tuva"
        action: visit
        params: { who: tuva }
        say: I take the lift to the seventh floor and ring Tuva's bell.
      - name: Visit Osk
        if: visiting != "osk"
        action: visit
        params: { who: osk }
        say: I take the lift to the eleventh floor and knock for Osk.
      - { name: Supper tonight, if: guests >= 2, action: table }

portraits:
  - { name: Brede, file: assets/brede.svg }
  - { name: Tuva, file: assets/tuva.svg }
  - { name: Osk, file: assets/osk.svg }

audio:
  tracks:
    - { id: lift, kind: effect, file: assets/lift.wav, volume: 0.25, model: false }
    - {
        id: air,
        name: An island air,
        kind: effect,
        file: assets/air.wav,
        volume: 0.5,
        model: false,
      }

theme:
  light: { page: '#eef0ea', surface: '#fbfbf6', text: '#232a2a', accent: '#a3431a' }
  dark: { page: '#161d1f', surface: '#212b2d', text: '#e9ebe2', accent: '#f4ad6b' }
  font: serif
  headingFont: sans
  messages: cards

tests:
  - name: Trust cannot be won or lost in one visit
    steps:
      - {
          say: I try the vowel,
          reply: '"Again." [visiting: set brede]',
          tracked: { brede: 90 },
          expect: brede == 38,
        }
      - { say: I pity her, reply: She opens the door., tracked: { brede: 0 }, expect: brede == 23 }
  - name: A reel needs a word, and costs trust
    steps:
      - { action: visit, params: { who: osk } }
      - { action: record, expect: reels == 0 }
      - say: I hold the plank
        reply: '"Hald." [words: push {"name": "hald", "meaning": "hold this and do not talk"}]'
      - { action: record, expect: reels == 1 and osk == 15 }
      - { action: record, expect: reels == 1 and osk == 15 }
  - name: No promise comes before trust
    steps:
      - { say: Come to supper, reply: '"Yes." [osk_comes: set true]', expect: guests == 0 }
      - { set: { osk: 70 } }
      - { say: Come to supper, reply: '"Hm." [osk_comes: set true]', expect: guests == 1 }
  - name: The neglected one notices
    steps:
      - { set: { brede: 60, tuva: 30, day: 9 } }
      - { say: I stay, reply: Tea. }
      - { say: I stay, reply: More tea. }
      - { say: I stay, reply: Verbs. }
      - {
          say: I stay,
          reply: Dusk.,
          expect: day == 10 and osk == 16 and tuva == 30 and brede == 60,
        }
  - name: Three guests and six reels
    steps:
      - { set: { brede: 70, tuva: 70, osk: 70, reels: 6, visiting: brede } }
      - { say: I go up to Tuva, reply: 'The lift climbs. [visiting: set tuva]' }
      - say: I ask them all
        reply: 'Three nods. [brede_comes: set true] [tuva_comes: set true] [osk_comes: set true]'
      - { action: table, expect: supper == 1 }
      - { say: I pour, reply: Brede speaks. }
      - { say: I wait, reply: Osk speaks. }
      - { say: I wait, reply: Tuva speaks., expect: ending == "" }
      - { say: I clear the plates, reply: '"Thrimmi."', expect: ending == "The Fourth Speaker" }
  - name: Three guests and too few reels
    steps:
      - { set: { brede_comes: true, tuva_comes: true, osk_comes: true, supper: 4 } }
      - { say: I listen, reply: '"Thrimmi."', expect: ending == "Thrimmi" }
  - name: Two guests
    steps:
      - { set: { brede_comes: true, tuva_comes: true, supper: 4 } }
      - { say: I listen, reply: '"Mit."', expect: ending == "We Two" }
  - name: Reels and no guests
    steps:
      - { set: { reels: 6, supper: 4 } }
      - {
          say: I wait,
          reply: Nobody comes.,
          told: The Standard Work,
          expect: ending == "The Standard Work",
        }
  - name: Time runs out
    steps:
      - { set: { day: 12 } }
      - { say: I wait, reply: Rain. }
      - { say: I wait, reply: Rain. }
      - { say: I wait, reply: Rain. }
      - { say: I wait, reply: Rain., expect: supper == 1 }
      - { set: { supper: 4 } }
      - { say: I wait, reply: The pie cools., expect: ending == "Small Rain" }
  - name: Losing one loses all
    steps:
      - { set: { osk: 10 } }
      - {
          say: I laugh at the boat,
          reply: He opens the window.,
          tracked: { osk: 0 },
          expect: ending == "Unanimous",
        }
  - name: Words do what the buttons do
    steps:
      - say: I go up to Osk.
        does: [{ action: visit, params: { who: osk } }]
        reply: He hands you a rivet.
        told: eighteen feet long
        expect: visiting == "osk"
      - say: I switch on the recorder.
        does: [{ action: record }]
        reply: '"Hald." [words: push {"name": "hald", "meaning": "hold this and do not talk"}]'
        told: It needs a new word.
        expect: reels == 0
      - say: I ask him to say that for the tape.
        does: [{ action: record }]
        reply: 'He says it like a man reading a gas bill. [reels: +1]'
        expect: reels == 1 and osk == 15
  - name: One reel for each word
    steps:
      - set:
          visiting: brede
          words:
            - { name: ulla, meaning: the first breath of a baby or a wind }
            - { name: skarn, meaning: to tidy angrily }
            - { name: eftermal, meaning: what is left on the shore when the tide has gone }
      - { action: record }
      - { action: record }
      - { action: record, expect: reels == 3 and brede == 15 }
      - { action: record, notice: new word, expect: reels == 3 }
  - name: What is not earned is refused
    steps:
      - say: I hold the supper tonight.
        does: [{ action: table }]
        reply: Mr Adeyemi asks who is coming.
        told: must promise to come first
        expect: supper == 0
      - { set: { visiting: tuva, tuva: 5, words: [{ name: pirri }] } }
      - { action: record, notice: shown the door, expect: reels == 0 and tuva == 5 }
      - say: I hide the recorder in my bag, and she never notices.
        does: [{ action: attempt }]
        dice: [4]
        reply: Your bag is humming.
        told: found out
        expect: reels == 0
