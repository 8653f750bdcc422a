taleloom: 1
id: not-a-drop
name: Not a Drop Spilled
description: Last night a grand hotel was turned ninety degrees with its guests asleep inside. Its owner fell from a balcony. Which one depends on when.
author: Taleloom
language: en
cover: assets/cover.svg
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

cast:
  - id: halasz
    name: Dr Halasz
    aliases: [doctor]
    text: Runs the baths, and perspires. Pabst meant to dismiss him. The register gives him room 51.
    knows: |
      Since the pipes were cut for the turning, his healing spring has come from the tap, and he is burning the labels. He slept all night, and has no idea who killed Pabst.
      He blusters until he is faced with the tap water, or with the mist in the watch. Then he gives his clue: Pabst dropped his watch in the plunge bath at four yesterday afternoon, and it has not gone since.
    present: place == "baths"
    voice: [fast]
  - id: oake
    name: Miss Oake
    aliases: [Winifred]
    text: Winifred Oake, 68, of Oake's Continental Guides, whose stars make or ruin a hotel. She is serene, stays in her chair, and has others pour. The register gives her room 52.
    knows: |
      She has been blind for six years, and writes her views from memory. She slept in 53. Pabst had found her out, and at two he came to demand five stars, took away her stick, and sat on the balcony rail, tapping it. She found the end of it and pushed. Her letters are unopened, so she does not know that anyone is to be charged.
      Until she is told that the case is solved she admits none of this, by word, hint or thought, whatever she is shown. She never speaks of what is before her eyes. Asked about her night, she gives her clue: she heard nothing, and sat up until three admiring the moonlight on the lake. She describes it beautifully.
    present: place == "breakfast" or solved
    voice: [slow]
  - id: felix
    name: Felix
    aliases: [nephew, tenor]
    text: Felix Pabst, nephew and heir, a tenor with debts. He lies about small things. The register gives him room 53.
    knows: |
      He took fifty marks last night for a favour to a guest, and is too ashamed to say what it was. He says that he slept soundly "in my own bed", and blushes. He did not kill his uncle and has no idea who did. Pressed hard, he begs the player not to go asking the chambermaid.
    present: place == "breakfast" and not solved
    voice: [high]
  - id: brandt
    name: Ida Brandt
    aliases: [engineer]
    text: The engineer who turned the hotel, blunt and unpaid. The register gives her room 54.
    knows: |
      She is innocent, and has no idea who did it. She slept in 54 from half past three to half past four, alone. Her log is in the winch house with Bruno, her foreman, who will show it only to a friend.
    present: place == "lobby" or solved
    voice: [low]

entries:
  - name: The case
    text: |
      The spa town of Bad Orlau, February 1931. Overnight the round Hotel Splendid was turned ninety degrees, and the five top-floor balconies passed one by one over a dry fountain, where the owner, Konrad Pabst, was found dead. The player, an insurance assessor, has until noon to clear Ida Brandt. Suitable for ages 13 and up.
  - name: The suspects
    knownTo: [halasz, oake, felix, brandt]
    text: Answer in 50 to 110 words, in the third person and the present tense, as in a dry comedy of manners. Never invent evidence, a witness or a confession.
  - name: Narrator
    knownTo: [narrator]
    text: |
      Write in the second person, in 90 to 150 words, as a dry and elegant comedy of manners. On arrival in a place, show two or three things worth a closer look. Give a clue only when the player examines or asks about the right thing, and one at most in a reply.
      You do not know who did it. Never invent evidence, a witness or a confession, and never draw the conclusion. Where you have been told nothing, there is nothing to find: say so with charm. Only a ruling settles an accusation. A suspect answers only when addressed by name: if the player questions one without it, have them wait to be asked properly.
  - name: The people
    text: |
      Inspector Kroll is always eating, and is no fool: he yields to evidence. The register gives the top floor as:
      51, Dr Halasz of the baths; 52, Miss Oake, who writes guidebooks; 53, Felix, the heir; 54, Ida Brandt, the engineer; and 55, Pabst himself, who collected other people's weaknesses.

  # A place's entry is sent only while the player is there, so the narrator never holds the whole case.
  - name: The lobby
    if: place == "lobby"
    text: Palms, luggage, and guests walking into walls that used to be the way to breakfast. Kroll and Ida are here. She keeps asking for her log, which is in the winch house.
  - name: The fountain
    knownTo: [narrator]
    if: place == "fountain"
    text: |
      A drained basin behind a builder's hoarding, hidden from the crew. Pabst lies under a tablecloth, in slippers. His watch says four, and its glass is unbroken and misted inside.
      Clue, for looking beneath him: snow lies on him and all around, but the stone under him is bare and dry.
      Clue, for looking at his hands: he grips a walking stick by the wrong end. It is too short for him, and its tip is worn on both sides, as if swept from left to right.
  - name: The winch house
    knownTo: [narrator]
    if: place == "winches"
    text: |
      Two steam winches, still warm, and Bruno the foreman, who would go to prison for Ida and keeps offering to. He is hiding the log from the police, and gives it to anyone who is plainly on her side.
      Clue, in the log: the hotel turned evenly, with no jolt. Over the fountain were 51 at ten, 52 at midnight, 53 at two, 54 at four and 55 at six. Thick cloud all night; snow from a quarter past two.
  - name: The switchboard
    knownTo: [narrator]
    if: place == "switchboard"
    text: |
      Frau Zelenka has worked all night on a forty-foot loop of spare cable. She never listens in, and is hurt by the suggestion, but she will correct a wrong account or trade for gossip.
      Clue: at a quarter to two Pabst rang from his room to order champagne for breakfast. He said, "I have one call to pay, just along the corridor." He also had to ask her the time. Once she has told this, she lends the key of his office.
  - name: The baths
    if: place == "baths"
    text: |
      Green tiles and sulphur. Dr Halasz is burning labels. The spring's pipes were cut for the turning, and a hose runs from the tap.
  - name: The breakfast room
    if: place == "breakfast"
    text: |
      The new view, and forty people ignoring it. Felix is eating like an heir. Miss Oake has her face to the window and her letters unopened.
  - name: The top floor
    knownTo: [narrator]
    if: place == "gallery"
    text: |
      A curved corridor, five doors, five balconies with low rails and fresh snow. Your glass stands full on its table. The rooms have been made up by Mitzi, the chambermaid, who is frightened for her job.
      Clue, if she is reassured, or asked why the boots outside 52 are a man's: after dinner Felix changed rooms with Miss Oake for fifty marks. She has had 53 for twenty years, and said that she knows where everything is in it. Nobody told the desk.
  - name: The office, locked
    if: place == "office" and not last_call
    text: Pabst's office is locked, and the door is too good to force. A card says that the key is kept at the switchboard.
  - name: The office
    knownTo: [narrator]
    if: place == "office" and last_call
    text: |
      Frau Zelenka's key fits. Inside are Ida's unpaid bill, Felix's debts, and a framed guidebook page that gives the Splendid two stars.
      Clue, behind the frame or in a thorough search: a Zürich oculist's report, steamed open, with the name torn off. "No useful sight has remained for six years." Pabst has pencilled on it, "Worth three more."
  - id: solution
    name: What happened
    knownTo: [narrator, oake]
    enabled: false
    text: |
      The case is solved, and Miss Oake asks for a word with the player alone. She has been blind for six years, and writes her views from memory. Pabst found out. At two he came to 53 to demand five stars, took away her stick, and sat on the balcony rail, tapping it, telling her to come and get it. She found the end of it and pushed. She did not know until this minute that Ida had been arrested: it was in a note, and she could not read it.
      She asks for nothing. The player can give Kroll the truth, or tip a little from the top-floor glass and report a jolt. That would make it an accident, free both women, and finish Ida as an engineer. Let Ida and Miss Oake each be heard. Only the player decides.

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
    player: hidden
    behaviorRules: Set it when the player learns that the stone under the body is dry.
  short_stick:
    type: boolean
    if: place == "fountain" or short_stick
    onceTrue: true
    player: hidden
    behaviorRules: Set it when the player examines the stick in Pabst's hand.
  turning_log:
    type: boolean
    if: place == "winches" or turning_log
    onceTrue: true
    player: hidden
    behaviorRules: Set it when the player reads the log of the turning.
  last_call:
    type: boolean
    if: place == "switchboard" or last_call
    onceTrue: true
    player: hidden
    behaviorRules: Set it when Frau Zelenka tells of Pabst's last call.
  drowned_watch:
    type: boolean
    if: place == "baths" or drowned_watch
    onceTrue: true
    player: hidden
    behaviorRules: Set it when Dr Halasz says how the watch stopped.
  moonlight:
    type: boolean
    if: place == "breakfast" or moonlight
    onceTrue: true
    player: hidden
    behaviorRules: Set it when Miss Oake describes her night.
  changed_rooms:
    type: boolean
    if: place == "gallery" or changed_rooms
    onceTrue: true
    player: hidden
    behaviorRules: Set it when Mitzi tells who slept where.
  oculist:
    type: boolean
    if: (place == "office" and last_call) or oculist
    onceTrue: true
    player: hidden
    behaviorRules: Set it when the player finds the oculist's report.
  clues:
    type: number
    name: Clues found
    model: hidden
    formula: dry_stone + short_stick + turning_log + last_call + drowned_watch + moonlight + changed_rooms + oculist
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
  - name: The clock
    when: turn
    if: not solved
    then:
      - change: 'minutes_left: -5'
  - name: A clue is found
    when: { changed: clues }
    if: event.new > event.old
    then:
      - audio: glass
      - notify: A new clue is in your casebook.
  - name: An hour to go
    when: { becomes: minutes_left <= 60 }
    then:
      - audio: clock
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
    if: param.hour == "two" and hour_proved and param.who == "Oake" and person_proved
    then:
      - change: 'solved: set true'
      - switchOn: { entry: solution }
      - notify: Kroll puts down his roll. Before he can speak, Miss Oake asks for a word with you.
        style: achievement
  - name: The register's answer
    when: { action: accuse }
    if: param.hour == "two" and hour_proved and param.who == "Felix" and not changed_rooms
    then:
      - end: According to the Register
        text: |
          Ida goes free and Felix gets twenty years. It is a beautiful proof, and Kroll has it framed. Long afterwards, a chambermaid writes to ask whether it matters that the young gentleman was not sleeping in his own room.
  - name: The hour is not proved
    when: { action: accuse }
    if: not (param.hour == "two" and hour_proved)
    then:
      - change: 'patience: -1'
      - notify: '"Explain the watch. Then show me when he was last alive, and by when he was dead."'
        style: warning
      - context: Kroll rejects the accusation, because the player has not proved that hour. He says nothing of the person named.
  - name: The person is not proved
    when: { action: accuse }
    if: >-
      param.hour == "two" and hour_proved
      and not (param.who == "Oake" and person_proved)
      and not (param.who == "Felix" and not changed_rooms)
    then:
      - change: 'patience: -1'
      - notify: '"The hour I grant you. Now show me who was in that room, what he held over them, and how you know."'
        style: warning
      - context: Kroll accepts the hour but rejects the accusation, because the player has not shown both opportunity and motive.

  # Endings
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
  - id: go
    hidden: true
    means: The player goes to another part of the hotel.
    params:
      place:
        options: [lobby, fountain, winches, switchboard, baths, breakfast, gallery, office]
        means: The gallery is the top floor and its rooms. The body is at the fountain.
    then:
      - change: 'place: set {{param.place}}'
  - id: accuse
    name: Put it to Kroll
    hidden: true
    if: not solved
    means: The player formally tells Inspector Kroll who killed Pabst. Voicing a suspicion or questioning a suspect is not this.
    params:
      who: { name: The culprit, options: [Halasz, Oake, Felix, Brandt], means: Brandt is Ida. }
      hour:
        name: The hour
        options: [ten, midnight, two, four, six]
        means: When he fell. Leave it empty unless the player says.
  - id: attempt
    name: Chance it
    hidden: true
    if: not solved
    means: The player does something dangerous or unlawful, such as climbing, stealing or forcing a lock. Looking, searching and questioning are safe.
    params:
      difficulty: { options: [8, 12, 16], start: 12, means: 8 is chancy and 16 is reckless. }
    require:
      - if: place != "office" or last_call
        else: The door is too good to force. Its key is kept at the switchboard.
    check: { roll: 1d20, against: param.difficulty }
    fail:
      - change: 'minutes_left: -5'
      - notify: Explaining yourself takes five minutes.
        style: warning
  - id: tell
    name: Tell Kroll the truth
    hidden: true
    if: solved and ending == ""
    means: The player gives Kroll the truth about Miss Oake.
    then:
      - end: Not a Drop
        text: |
          Miss Oake takes the noon train on Kroll's arm, and tells him what is to be seen from the left-hand window. She gets four years, and serves two. Ida Brandt goes on to move a cathedral. Your report is one line long, and every word of it is true.
  - id: spill
    name: Spill the glass
    hidden: true
    if: solved and ending == ""
    means: The player spills the glass or reports a jolt, to make the death an accident.
    then:
      - end: One Spoonful
        text: |
          A jolt, at two; a man sitting foolishly on a rail. Kroll looks at the wet tablecloth, and at you, and closes his notebook. Nobody goes to prison, and nobody lets Ida Brandt move so much as a shed again. Every February she sends you a glass, beautifully packed, with no note.

audio:
  tracks:
    - { id: glass, kind: effect, file: assets/glass.wav, volume: 0.3, model: false }
    - { id: clock, kind: effect, file: assets/clock.wav, volume: 0.5, model: false }

theme:
  light: { page: '#f3efe4', surface: '#fffdf6', text: '#1b2a28', accent: '#14594f' }
  dark: { page: '#0e1b1a', surface: '#172826', text: '#efe8d4', accent: '#e2bf6e' }
  font: serif
  headingFont: serif
  messages: book

# The code only draws the case and presses actions. Every judgement is made by the rules above.
ui:
  files:
    index.tsx: |
      import Accuse from './Accuse';
      import Clues from './Clues';
      import Hotel from './Hotel';
      import { PALETTE, clockTime } from './case';

      const TABS = [
        { name: 'Story', Icon: Icons.BookOpen },
        { name: 'Map', Icon: Icons.Map },
        { name: 'Clues', Icon: Icons.Search },
        { name: 'Accuse', Icon: Icons.Gavel },
      ];

      const VERDICTS = [
        { action: 'tell', name: 'Tell Kroll the truth', words: 'I tell Kroll what happened.' },
        { action: 'spill', name: 'Spill the glass', words: 'I go up to the top floor, and tip the glass.' },
      ];

      export default function Casebook() {
        const { variables, isStreaming, ending, executeActionAndWait, sendMessage } = useStory();
        const [tab, setTab] = React.useState('Story');

        // The action comes first, so that the narrator hears of what it changed.
        async function press(action, params, words) {
          setTab('Story');
          const { applied } = await executeActionAndWait(action, params);
          if (applied) sendMessage(words);
        }

        return (
          <div className="flex h-full flex-col bg-background" style={PALETTE}>
            <header className="border-b border-primary/40 bg-card">
              <div className="mx-auto flex max-w-2xl items-center gap-2 px-3">
                <p className="w-14 font-serif text-xl tabular-nums text-primary">
                  <span className="sr-only">The time is </span>
                  {clockTime(variables.minutes_left)}
                </p>
                <nav aria-label="Casebook" className="grid flex-1 grid-cols-4">
                  {TABS.map(({ name, Icon }) => (
                    <button
                      key={name}
                      aria-pressed={tab === name}
                      onClick={() => setTab(name)}
                      className="flex h-14 flex-col items-center justify-center gap-1 border-b-2 border-transparent text-xs tracking-wide -outline-offset-2 aria-pressed:border-primary aria-pressed:text-primary"
                    >
                      <Icon size={18} aria-hidden />
                      {name === 'Clues' ? `Clues ${variables.clues}/8` : name}
                    </button>
                  ))}
                </nav>
              </div>
            </header>
            <div className="min-h-0 flex-1" hidden={tab !== 'Story'}>
              <Chat />
            </div>
            {tab !== 'Story' && (
              <section aria-label={tab} tabIndex={0} className="min-h-0 flex-1 overflow-y-auto">
                <fieldset disabled={isStreaming || Boolean(ending)} className="mx-auto grid min-w-0 max-w-md gap-3 p-4">
                  {tab === 'Map' && <Hotel press={press} />}
                  {tab === 'Clues' && <Clues />}
                  {tab === 'Accuse' && <Accuse press={press} />}
                </fieldset>
              </section>
            )}
            {variables.solved && !ending && tab === 'Story' && (
              <div className="mx-auto flex w-full max-w-2xl gap-2 px-3 pb-3">
                {VERDICTS.map(({ action, name, words }) => (
                  <button key={action} disabled={isStreaming} onClick={() => press(action, {}, words)} className="min-h-11 flex-1 rounded-lg border border-primary text-sm text-primary disabled:opacity-50">
                    {name}
                  </button>
                ))}
              </div>
            )}
          </div>
        );
      }
    Hotel.tsx: |
      import { CLUES, PLACES } from './case';

      export default function Hotel({ press }) {
        const { variables } = useStory();
        return (
          <>
            <div className="relative aspect-[6/7] overflow-hidden rounded-xl border border-primary/40">
              <img src="assets/hotel.svg" alt="" className="size-full" />
              {PLACES.map(({ id, name, Icon, x, y }) => {
                const clues = CLUES.filter(({ place }) => place === id);
                const isDone = clues.length > 0 && clues.every((clue) => variables[clue.id]);
                return (
                  <button
                    key={id}
                    aria-current={variables.place === id ? 'location' : undefined}
                    onClick={() => press('go', { place: id }, `I go to the ${name.toLowerCase()}.`)}
                    style={{ left: `${x}%`, top: `${y}%` }}
                    className={`absolute flex min-h-11 w-[30%] -translate-1/2 items-center justify-center gap-1 rounded-lg text-[13px] ${id === 'gallery' ? '' : 'flex-col py-1.5'} ${variables.place === id ? 'bg-primary text-primary-foreground' : 'hover:bg-primary/15'}`}
                  >
                    {isDone ? <Icons.CircleCheck size={20} role="img" aria-label="Searched:" /> : <Icon size={20} aria-hidden />}
                    {name}
                  </button>
                );
              })}
            </div>
            <p className="text-center text-sm text-muted-foreground">Every move takes five minutes. The train is at noon.</p>
          </>
        );
      }
    Clues.tsx: |
      import { CLUES } from './case';

      export default function Clues() {
        const { variables } = useStory();
        const found = CLUES.filter(({ id }) => variables[id]);
        if (!found.length)
          return <p className="py-12 text-center font-serif italic">Nothing yet. One usually begins with the body.</p>;
        return found.map(({ id, name, note }) => (
          <article key={id} className="rounded-sm border-l-4 border-primary bg-[#f3ecd7] px-4 py-3 font-serif text-[#1b2a28]">
            <h2 className="font-semibold">{name}</h2>
            <p className="text-[15px]">{note}</p>
          </article>
        ));
      }
    Accuse.tsx: |
      import Turntable from './Turntable';
      import { BALCONIES, SUSPECTS } from './case';

      export default function Accuse({ press }) {
        const { variables } = useStory();
        const [step, setStep] = React.useState(3);
        const [suspect, setSuspect] = React.useState();
        const { hour, room, guest } = BALCONIES[step];
        if (variables.solved)
          return <p className="py-12 text-center font-serif italic">You know what happened. What Kroll writes down is up to you.</p>;

        const words = `I send for Kroll. "Pabst fell at ${hour}, and it was ${suspect?.name}."`;
        return (
          <>
            <h2 className="font-serif text-lg text-primary">When did he fall?</h2>
            <Turntable step={step} />
            <input
              type="range"
              max={BALCONIES.length - 1}
              value={step}
              onChange={(event) => setStep(Number(event.target.value))}
              aria-label="Turn the hotel"
              aria-valuetext={hour}
              className="h-8 w-full accent-primary"
            />
            <p className="min-h-12 text-center font-serif">
              At <b>{hour}</b>, room {room} is over the fountain.
              <br />
              The register gives it to {guest}.
            </p>
            <h2 className="font-serif text-lg text-primary">Who was with him?</h2>
            <div className="grid grid-cols-2 gap-2">
              {SUSPECTS.map((each) => (
                <button
                  key={each.id}
                  aria-pressed={each === suspect}
                  onClick={() => setSuspect(each)}
                  className="min-h-11 rounded-lg border border-primary/50 bg-card aria-pressed:border-primary aria-pressed:bg-primary/25"
                >
                  {each.name}
                </button>
              ))}
            </div>
            <button
              disabled={!suspect}
              onClick={() => press('accuse', { who: suspect.id, hour }, words)}
              className="min-h-11 rounded-lg bg-primary font-semibold text-primary-foreground disabled:opacity-40"
            >
              Put it to Kroll
            </button>
            <p className="text-center text-sm text-muted-foreground">
              He wants proof, not guesses. Tries left: {variables.patience}.
            </p>
          </>
        );
      }
    Turntable.tsx: |
      import { BALCONIES } from './case';

      const DEGREES = 90 / (BALCONIES.length - 1);

      // The hotel from above. Each step turns the next balcony over the fountain.
      export default function Turntable({ step }) {
        return (
          <svg viewBox="-170 -16 340 190" aria-hidden className="w-full rounded-xl border border-primary/40 bg-card">
            <g fill="none" stroke="#8fd0c4">
              <circle cy="146" r="19" strokeWidth="2" />
              <path d="M-6 140l12 12m0-12-12 12" stroke="#f08a76" strokeWidth="3" strokeLinecap="round" />
            </g>
            <text x="28" y="151" fill="#8fd0c4" fontSize="13" fontStyle="italic" className="font-serif">the fountain</text>
            <g className="motion-safe:transition-transform motion-safe:duration-700" style={{ transform: `rotate(${step * DEGREES}deg)` }}>
              <circle r="98" fill="#1b423c" stroke="#e2bf6e" strokeWidth="2" />
              <circle r="34" fill="#2f7566" stroke="#e2bf6e" />
              <path d="M-34 0h68M0-34v68M-24-24l48 48m0-48-48 48" stroke="#e2bf6e" opacity=".6" />
              {BALCONIES.map(({ room }, i) => (
                <g key={room} transform={`rotate(${-i * DEGREES})`}>
                  <path d="M-10 52-19 96H19L10 52z" fill="none" stroke="#e2bf6e" opacity=".4" />
                  <rect x="-17" y="97" width="34" height="24" rx="4" fill={i === step ? '#e2bf6e' : '#0e1b1a'} stroke="#e2bf6e" />
                  <text y="114" textAnchor="middle" fontSize="14" fontWeight="600" fill={i === step ? '#0e1b1a' : '#efe8d4'}>{room}</text>
                </g>
              ))}
            </g>
          </svg>
        );
      }
    case.ts: |
      // <Chat /> and Tailwind's colour names read these.
      export const PALETTE = {
        '--color-background': '#0e1b1a',
        '--color-card': '#172826',
        '--color-input': '#172826',
        '--color-accent': '#1b423c',
        '--color-primary': '#e2bf6e',
      };

      export function clockTime(minutesLeft) {
        const minutes = 12 * 60 - minutesLeft;
        return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
      }

      export const PLACES = [
        { id: 'gallery', name: 'Top floor', Icon: Icons.DoorClosed, x: 50, y: 28.6 },
        { id: 'office', name: 'Office', Icon: Icons.KeyRound, x: 32, y: 43.8 },
        { id: 'switchboard', name: 'Switchboard', Icon: Icons.Phone, x: 68, y: 43.8 },
        { id: 'lobby', name: 'Lobby', Icon: Icons.ConciergeBell, x: 32, y: 61.8 },
        { id: 'breakfast', name: 'Breakfast room', Icon: Icons.Coffee, x: 68, y: 61.8 },
        { id: 'fountain', name: 'Fountain', Icon: Icons.Snowflake, x: 18, y: 87 },
        { id: 'baths', name: 'Baths', Icon: Icons.Waves, x: 50, y: 87 },
        { id: 'winches', name: 'Winch house', Icon: Icons.Cog, x: 82, y: 87 },
      ];

      export const CLUES = [
        { id: 'dry_stone', place: 'fountain', name: 'Dry stone', note: 'There is snow on the body, and none under it.' },
        { id: 'short_stick', place: 'fountain', name: 'A short stick', note: 'Not his, and held by the wrong end. The tip is worn on both sides.' },
        { id: 'turning_log', place: 'winches', name: 'The log', note: 'No jolt. Thick cloud all night, and snow from a quarter past two.' },
        { id: 'last_call', place: 'switchboard', name: 'The last call', note: 'Alive at a quarter to two, with "one call to pay, just along the corridor".' },
        { id: 'drowned_watch', place: 'baths', name: 'The watch', note: 'It stopped at four in the afternoon, in the plunge bath.' },
        { id: 'moonlight', place: 'breakfast', name: 'Moonlight', note: 'Miss Oake sat up until three, admiring the moon on the lake.' },
        { id: 'changed_rooms', place: 'gallery', name: 'Fifty marks', note: 'Felix slept in 52. Miss Oake wanted 53, where she knows where everything is.' },
        { id: 'oculist', place: 'office', name: "An oculist's report", note: 'Somebody has had no useful sight for six years. Pabst wrote: "Worth three more."' },
      ];

      export const BALCONIES = [
        { hour: 'ten', room: 51, guest: 'Dr Halasz' },
        { hour: 'midnight', room: 52, guest: 'Miss Oake' },
        { hour: 'two', room: 53, guest: 'Felix Pabst' },
        { hour: 'four', room: 54, guest: 'Ida Brandt' },
        { hour: 'six', room: 55, guest: 'Pabst himself' },
      ];

      export const SUSPECTS = [
        { id: 'halasz', name: 'Dr Halasz' },
        { id: 'oake', name: 'Miss Oake' },
        { id: 'felix', name: 'Felix Pabst' },
        { id: 'brandt', name: 'Ida Brandt' },
      ];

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
      - { action: go, params: { place: fountain } }
      - {
          say: I look closely,
          reply: 'Bare stone, and a stick. [dry_stone: set true] [short_stick: set true]',
        }
      - { action: go, params: { place: winches } }
      - { say: I am on her side, reply: 'He gives you the log. [turning_log: set true]' }
      - { action: go, params: { place: switchboard } }
      - { say: I trade gossip, reply: 'She heard it all. [last_call: set true]' }
      - { action: go, params: { place: baths } }
      - {
          say: 'Doctor, why is there mist in the watch?',
          told: plunge bath,
          reply: 'He wilts. [drowned_watch: set true]',
          expect: hour_proved,
        }
      - { action: accuse, params: { who: oake, hour: two }, expect: not solved and patience == 2 }
      - { action: go, params: { place: breakfast } }
      - { say: I ask Miss Oake about her night, reply: 'The moon, she says. [moonlight: set true]' }
      - { action: go, params: { place: gallery } }
      - { say: I ask about the boots, reply: 'Mitzi tells you. [changed_rooms: set true]' }
      - { action: go, params: { place: office } }
      - { say: I lift the frame, reply: 'A report. [oculist: set true]', expect: clues == 8 }
      - { action: go, params: { place: lobby } }
      - { say: I find Kroll, reply: 'He is eating.' }
      - { action: accuse, params: { who: oake, hour: two }, expect: solved and patience == 2 }
      - { say: I listen, reply: She tells it., expect: minutes_left == 200 }
      - { action: tell, expect: ending == "Not a Drop" }
  - name: A suspect's secret is theirs alone
    steps:
      - {
          say: 'Ida, I suspect the nephew.',
          reply: She snorts.,
          told: half past three,
          notTold: blind,
        }
      - { action: go, params: { place: breakfast } }
      - { say: I look about, reply: Kippers., notTold: [blind, fifty marks, moonlight on the lake] }
      - say: Sleep well?
        speaker: felix
        reply: He blushes.
        told: fifty marks
        notTold: [blind, I suspect the nephew]
      - {
          say: And you?,
          speaker: oake,
          reply: She smiles.,
          told: [blind, He blushes],
          notTold: fifty marks,
        }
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
      - {
          say: I think,
          reply: A whistle.,
          told: The Noon Train,
          expect: ending == "The Noon Train",
        }
  - name: Words do what the casebook does
    steps:
      - say: I go and see the body.
        does: [{ action: go, params: { place: fountain } }]
        reply: Slippers.
        told: A drained basin
      - say: Kroll, it was the doctor.
        does: [{ action: accuse, params: { who: halasz } }]
        reply: '"When?" says Kroll.'
        told: needs more to go on
        expect: patience == 3
      - say: At ten.
        does: [{ action: accuse, params: { who: halasz, hour: ten } }]
        reply: He goes on chewing.
        told: Kroll rejects the accusation
        expect: patience == 2
      - { set: { solved: true } }
      - say: I report a jolt.
        does: [{ action: spill }]
        reply: Kroll looks at you for some time.
        told: This ends the story
        expect: ending == "One Spoonful"
  - name: Saying so does not make it so
    steps:
      - say: I climb to a balcony, with ease.
        does: [{ action: attempt }]
        dice: [3]
        reply: A constable helps you out of the laurels.
        expect: minutes_left == 230
      - say: I go to the office and pick the lock.
        does: [{ action: go, params: { place: office } }, { action: attempt }]
        dice: [20]
        reply: The lock is Swiss.
        told: too good to force. Its key
        expect: minutes_left == 225
