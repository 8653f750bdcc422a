taleloom: 1
id: not-a-drop
name: Not a Drop Spilled
description: Last night a grand hotel was turned ninety degrees with its guests asleep inside. Its owner fell from a balcony. Which one depends on when.
author: Taleloom
language: en
tags: [mystery, historical, custom interface]

settings:
  playerName: Assessor

openings:
  - name: Eight in the morning
    text: |
      Between ten last night and six this morning, the Hotel Splendid was turned on four hundred rollers to face the lake instead of the gasworks. Nobody had to get out of bed. You were sent by the insurers to stand a brim-full glass of water on every floor, and you have just been round them. Not a drop spilled.

      It would be a triumph, if Herr Pabst, the owner, were not lying in the dry fountain under two inches of snow.

      "Five balconies on the top floor," says Inspector Kroll, drawing them in the air with a bread roll, "and in the night each passed over that fountain in turn. So I need only the time. His watch stopped at four. At four, the balcony overhead was Fräulein Brandt's, the engineer, whom he had refused to pay. I am taking her on the **noon train**."

      Across the lobby, Ida Brandt sits between two constables, with grease on her cuffs. She has moved six thousand tons without waking a child.

      "You notice things for a living," she says to you. "Go and notice something."

entries:
  - name: Narrator
    text: |
      The spa town of Bad Orlau, February 1931. Overnight the round Hotel Splendid was turned ninety degrees, and the five top-floor balconies passed one by one over a dry fountain, where the owner, Konrad Pabst, was found dead. The player, an insurance assessor, has until noon to clear Ida Brandt.
      Write in the second person, in 90 to 150 words, as a dry and elegant comedy of manners. On arrival in a place, show two or three things worth a closer look. Give a clue only when the player examines or asks about the right thing, and one at most in a reply.
      You do not know who did it. Never invent evidence, a witness or a confession, and never draw the conclusion. Where you have been told nothing, there is nothing to find: say so with charm. A formal accusation is made in the casebook. Suitable for ages 13 and up.
  - name: The people
    text: |
      Inspector Kroll is always eating, and is no fool: he yields to evidence. The register gives the top floor as:
      51, Dr Halasz, who runs the baths, and perspires. Pabst meant to dismiss him.
      52, Miss Winifred Oake, 68, of Oake's Continental Guides, whose stars make or ruin a hotel. She is serene, stays in her chair, and has others pour.
      53, Felix Pabst, nephew and heir, a tenor with debts. He lies about small things.
      54, Ida Brandt, the engineer, blunt and unpaid.
      55, Pabst himself, who collected other people's weaknesses.

  # A place's entry is sent only while the player is there, so the narrator never holds the whole case.
  - name: The lobby
    if: place == "lobby"
    text: Palms, luggage, and guests walking into walls that used to be the way to breakfast. Kroll and Ida are here. She slept in 54 from half past three to half past four, alone, and says that her log is in the winch house.
  - name: The fountain
    if: place == "fountain"
    text: |
      A drained basin behind a builder's hoarding, hidden from the crew. Pabst lies under a tablecloth, in slippers. His watch says four, and its glass is unbroken and misted inside.
      Clue, for looking beneath him: snow lies on him and all around, but the stone under him is bare and dry.
      Clue, for looking at his hands: he grips a walking stick by the wrong end. It is too short for him, and its tip is worn on both sides, as if swept from left to right.
  - name: The winch house
    if: place == "winches"
    text: |
      Two steam winches, still warm, and Bruno the foreman, who would go to prison for Ida and keeps offering to. He is hiding the log from the police, and gives it to anyone who is plainly on her side.
      Clue, in the log: the hotel turned evenly, with no jolt. Over the fountain were 51 at ten, 52 at midnight, 53 at two, 54 at four and 55 at six. Thick cloud all night; snow from a quarter past two.
  - name: The switchboard
    if: place == "switchboard"
    text: |
      Frau Zelenka has worked all night on a forty-foot loop of spare cable. She never listens in, and is hurt by the suggestion, but she will correct a wrong account or trade for gossip.
      Clue: at a quarter to two Pabst rang from his room to order champagne for breakfast. He said, "I have one call to pay, just along the corridor." He also had to ask her the time. Once she has told this, she lends the key of his office.
  - name: The baths
    if: place == "baths"
    text: |
      Green tiles and sulphur. Dr Halasz is burning labels: since the pipes were cut for the turning, his healing spring has come from the tap. He talks only if faced with that, or with the mist in the watch.
      Clue: Pabst dropped his watch in the plunge bath at four yesterday afternoon. It has not gone since.
  - name: The breakfast room
    if: place == "breakfast"
    text: |
      The new view, and forty people ignoring it. Felix is eating like an heir; he says that he slept soundly "in my own bed", and blushes. Miss Oake has her face to the window and her letters unopened.
      Clue, for asking Miss Oake about her night: she heard nothing, and sat up until three admiring the moonlight on the lake. She describes it beautifully.
  - name: The top floor
    if: place == "gallery"
    text: |
      A curved corridor, five doors, five balconies with low rails and fresh snow. Your glass stands full on its table. The rooms have been made up by Mitzi, the chambermaid, who is frightened for her job.
      Clue, if she is reassured, or asked why the boots outside 52 are a man's: after dinner Felix changed rooms with Miss Oake for fifty marks. She has had 53 for twenty years, and said that she knows where everything is in it. Nobody told the desk.
  - name: The office, locked
    if: place == "office" and not last_call
    text: Pabst's office is locked, and the door is too good to force. A card says that the key is kept at the switchboard.
  - name: The office
    if: place == "office" and last_call
    text: |
      Frau Zelenka's key fits. Inside are Ida's unpaid bill, Felix's debts, and a framed guidebook page that gives the Splendid two stars.
      Clue, behind the frame or in a thorough search: a Zürich oculist's report, steamed open, with the name torn off. "No useful sight has remained for six years." Pabst has pencilled on it, "Worth three more."
  - id: solution
    name: What happened
    enabled: false
    text: |
      The case is solved, and Miss Oake asks for a word with the player alone. She has been blind for six years, and writes her views from memory. Pabst found out. At two he came to 53 to demand five stars, took away her stick, and sat on the balcony rail, tapping it, telling her to come and get it. She found the end of it and pushed. She did not know until this minute that Ida had been arrested: it was in a note, and she could not read it.
      She asks for nothing. The player can give Kroll the truth, or tip a little from the top-floor glass and report a jolt. That would make it an accident, free both women, and finish Ida as an engineer. Let Ida and Miss Oake each be heard. The player decides in the casebook.

variables:
  place:
    type: string
    options: [lobby, fountain, winches, switchboard, baths, breakfast, gallery, office]
    behaviorRules: Where the player is; "gallery" is the top floor. Set it as soon as they go elsewhere, and describe only the way there until you are told what the place holds.
  minutes_left: { type: number, start: 240, min: 0, max: 240, model: read }
  patience:
    type: number
    name: Kroll's patience
    start: 3
    min: 0
    max: 3
    model: read
    behaviorRules: How many more failed accusations Kroll will sit through. At 1 he has stopped eating.
  # A clue's switch exists for the narrator only where the clue can be found, or once it has been.
  dry_stone:
    type: boolean
    if: place == "fountain" or dry_stone
    onceTrue: true
    behaviorRules: Set it when the player learns that the stone under the body is dry.
  short_stick:
    type: boolean
    if: place == "fountain" or short_stick
    onceTrue: true
    behaviorRules: Set it when the player examines the stick in Pabst's hand.
  turning_log:
    type: boolean
    if: place == "winches" or turning_log
    onceTrue: true
    behaviorRules: Set it when the player reads the log of the turning.
  last_call:
    type: boolean
    if: place == "switchboard" or last_call
    onceTrue: true
    behaviorRules: Set it when Frau Zelenka tells of Pabst's last call.
  drowned_watch:
    type: boolean
    if: place == "baths" or drowned_watch
    onceTrue: true
    behaviorRules: Set it when Dr Halasz says how the watch stopped.
  moonlight:
    type: boolean
    if: place == "breakfast" or moonlight
    onceTrue: true
    behaviorRules: Set it when Miss Oake describes her night.
  changed_rooms:
    type: boolean
    if: place == "gallery" or changed_rooms
    onceTrue: true
    behaviorRules: Set it when Mitzi tells who slept where.
  oculist:
    type: boolean
    if: (place == "office" and last_call) or oculist
    onceTrue: true
    behaviorRules: Set it when the player finds the oculist's report.
  hour_proved:
    type: boolean
    model: hidden
    player: hidden
    formula: dry_stone and turning_log and last_call and drowned_watch
  person_proved:
    type: boolean
    model: hidden
    player: hidden
    formula: changed_rooms and oculist and (moonlight or short_stick)
  solved: { type: boolean, onceTrue: true, model: hidden, player: hidden }

behaviors:
  - name: Go
    when: { action: go }
    then:
      - change: 'place: set {{param.place}}'
  - name: The clock
    when: turn
    if: not solved
    then:
      - change: 'minutes_left: -5'
  - name: An hour to go
    when: { becomes: minutes_left <= 60 }
    then:
      - notify: Eleven o'clock. Kroll has sent for his overcoat.
        style: warning
  - name: The hour can be proved
    when: { becomes: hour_proved }
    then:
      - notify: You have enough to fix the hour. Turn the hotel, and see who was overhead.
        style: achievement

  # An accusation is judged here, where the narrator cannot see the answer.
  - name: The right answer, proved
    when: { action: accuse }
    if: param.hour == "two" and hour_proved and param.who == "oake" and person_proved
    then:
      - change: 'solved: set true'
      - switchOn: { entry: solution }
      - notify: Kroll puts down his roll. Before he can speak, Miss Oake asks for a word with you.
        style: achievement
  - name: The register's answer
    when: { action: accuse }
    if: param.hour == "two" and hour_proved and param.who == "felix" and not changed_rooms
    then:
      - end: According to the Register
        text: |
          Ida goes free and Felix gets twenty years. It is a beautiful proof, and Kroll has it framed. Long afterwards, a chambermaid writes to ask whether it matters that the young gentleman was not sleeping in his own room.
  - name: The hour is not proved
    when: { action: accuse }
    if: not (param.hour == "two" and hour_proved)
    then:
      - change: 'patience: -1'
      - notify: '"Break the watch, then give me a time before which he was alive, and one after which he was not."'
        style: warning
      - context: Kroll rejects the accusation, because the player has not proved that hour. He says nothing of the person named.
  - name: The person is not proved
    when: { action: accuse }
    if: >-
      param.hour == "two" and hour_proved
      and not (param.who == "oake" and person_proved)
      and not (param.who == "felix" and not changed_rooms)
    then:
      - change: 'patience: -1'
      - notify: '"The hour I grant you. Now show me who was in that room, and what he held over them."'
        style: warning
      - context: Kroll accepts the hour but rejects the accusation, because the player has not shown both opportunity and motive.

  # Endings
  - name: Tell the truth
    when: { action: tell }
    if: solved and ending == ""
    then:
      - end: Not a Drop
        text: |
          Miss Oake takes the noon train on Kroll's arm, and tells him what is to be seen from the left-hand window. She gets four years, and serves two. Ida Brandt goes on to move a cathedral. Your report is one line long, and every word of it is true.
  - name: Spill the glass
    when: { action: spill }
    if: solved and ending == ""
    then:
      - end: One Spoonful
        text: |
          A jolt, at two; a man sitting foolishly on a rail. Kroll looks at the wet tablecloth, and at you, and closes his notebook. Nobody goes to prison, and nobody lets Ida Brandt move so much as a shed again. Every February she sends you a glass, beautifully packed, with no note.
  - name: Kroll has heard enough
    when: { becomes: patience <= 0 }
    if: ending == ""
    then:
      - end: Shown the Door
        text: |
          Two constables walk you to where the front door used to be, and then, after some discussion, to where it is. From the street you watch them bring Ida out.
  - name: Noon
    when: { becomes: minutes_left <= 0 }
    if: ending == ""
    then:
      - end: The Noon Train
        text: |
          From the platform Ida looks back at the hotel, shuts one eye, and holds up her thumb. "Dead square," she says. The train takes her. The answer is still up there, facing the lake.

actions:
  - { id: go, hidden: true }
  - { id: accuse, hidden: true }
  - { id: tell, hidden: true }
  - { id: spill, hidden: true }

theme:
  light: { page: '#f3efe4', surface: '#fffdf6', text: '#1b2a28', accent: '#14594f' }
  dark: { page: '#0e1b1a', surface: '#172826', text: '#efe8d4', accent: '#e2bf6e' }
  font: serif
  headingFont: serif
  messages: book

ui:
  files:
    index.tsx: |
      import { PLACES, CLUES, HOURS, SUSPECTS } from './case';

      export default function Casebook() {
        const story = useStory();
        const v = story.variables;
        const [tab, setTab] = React.useState('Story');
        const [hour, setHour] = React.useState(3);
        const button = 'min-h-11 rounded border px-3';
        async function act(id, params, words) {
          await story.executeActionAndWait(id, params);
          setTab('Story');
          if (words) story.sendMessage(words);
        }
        return (
          <div className="flex h-full flex-col">
            <nav className="flex gap-2 p-2">
              {['Story', 'Map', 'Clues', 'Accuse'].map((name) => (
                <button key={name} className={button} onClick={() => setTab(name)}>{name}</button>
              ))}
              <span>{v.minutes_left} min</span>
            </nav>
            <div className="min-h-0 flex-1 overflow-auto">
              {tab === 'Story' && <Chat />}
              {tab === 'Map' && PLACES.map(([place, name]) => (
                <button key={place} className={button} onClick={() => act('go', { place }, `I go to ${name}.`)}>{name}</button>
              ))}
              {tab === 'Clues' && CLUES.filter(([id]) => v[id]).map(([id, text]) => <p key={id}>{text}</p>)}
              {tab === 'Accuse' && !v.solved && (
                <div>
                  <input type="range" aria-label="Hour" min={0} max={4} value={hour} onChange={(e) => setHour(+e.target.value)} />
                  <p>At {HOURS[hour]}, room {51 + hour} is over the fountain.</p>
                  {SUSPECTS.map(([who, name]) => (
                    <button key={who} className={button} onClick={() => act('accuse', { who, hour: HOURS[hour] }, `I accuse ${name}.`)}>{name}</button>
                  ))}
                </div>
              )}
              {tab === 'Accuse' && v.solved && (
                <div>
                  <button className={button} onClick={() => act('tell')}>Tell the truth</button>
                  <button className={button} onClick={() => act('spill')}>Spill the glass</button>
                </div>
              )}
            </div>
          </div>
        );
      }
    case.ts: |
      export const PLACES = [['lobby', 'the lobby'], ['fountain', 'the fountain'], ['winches', 'the winch house'], ['switchboard', 'the switchboard'], ['baths', 'the baths'], ['breakfast', 'the breakfast room'], ['gallery', 'the top floor'], ['office', 'the office']];
      export const CLUES = [['dry_stone', 'Dry stone'], ['short_stick', 'A short stick'], ['turning_log', 'The log'], ['last_call', 'The last call'], ['drowned_watch', 'The watch'], ['moonlight', 'Moonlight'], ['changed_rooms', 'Changed rooms'], ['oculist', 'The report']];
      export const HOURS = ['ten', 'midnight', 'two', 'four', 'six'];
      export const SUSPECTS = [['halasz', 'Dr Halasz'], ['oake', 'Miss Oake'], ['felix', 'Felix Pabst'], ['brandt', 'Ida Brandt']];

tests:
  - name: A clue can be found only where it is
    steps:
      - {
          say: I guess,
          reply: 'Dry stone. [dry_stone: set true]',
          expect: not dry_stone and minutes_left == 235,
        }
      - { action: go, params: { place: fountain } }
      - { say: I look under him, reply: 'Dry stone. [dry_stone: set true]', expect: dry_stone }
      - { action: go, params: { place: office } }
      - { say: I search, reply: 'A report. [oculist: set true]', expect: dry_stone and not oculist }
  - name: The whole case, and the truth
    steps:
      - {
          set: { dry_stone: true, turning_log: true, last_call: true, drowned_watch: true },
          expect: hour_proved,
        }
      - { action: accuse, params: { who: oake, hour: two }, expect: not solved and patience == 2 }
      - { set: { changed_rooms: true, oculist: true, moonlight: true } }
      - { action: accuse, params: { who: oake, hour: two }, expect: solved and patience == 2 }
      - { say: I listen, reply: She tells it., expect: minutes_left == 240 }
      - { action: tell, expect: ending == "Not a Drop" }
  - name: Mercy has to be earned too
    steps:
      - { action: spill, expect: ending == "" }
      - { set: { solved: true } }
      - { action: spill, expect: ending == "One Spoonful" }
  - name: The right hour and the wrong room
    steps:
      - { set: { dry_stone: true, turning_log: true, last_call: true, drowned_watch: true } }
      - {
          action: accuse,
          params: { who: felix, hour: two },
          expect: ending == "According to the Register",
        }
  - name: Guessing does not work
    steps:
      - { action: accuse, params: { who: oake, hour: two }, expect: patience == 2 and not solved }
      - { action: accuse, params: { who: felix, hour: two }, expect: patience == 1 }
      - { action: accuse, params: { who: halasz, hour: ten }, expect: ending == "Shown the Door" }
  - name: Noon comes
    steps:
      - { set: { minutes_left: 5 } }
      - { say: I think, reply: A whistle., expect: ending == "The Noon Train" }
