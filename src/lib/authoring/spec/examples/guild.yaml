taleloom: 1
name: The Salt Road
description: Buy goods, run the toll gate, and earn a seat in the merchants' guild.
openings:
  - name: An heir
    text: Your aunt has left you a mule, a purse and her place in the market at Orrow.
  - name: A smuggler
    text: You reach the market at Orrow with few coins and a talent for not being searched.
    set: { gold: 10, guile: 5 }
entries:
  - name: Narrator
    text: |
      A warm, wry tale of desert trade. A guild seat costs 100 gold.
      Buying, selling and the toll gate are done with buttons: never roll or price them yourself.
variables:
  gold:
    type: number
    start: 30
    min: 0
    maxRise: 10
    behaviorRules: An errand or a favour pays +2 to +10, and a bribe is -5. The engine counts all trade.
  cargo: { type: json, start: { salt: 0, silk: 0 }, model: read }
  prices: { type: json, start: { salt: 5, silk: 20 }, model: read }
  guile: { type: number, start: 1, min: -20, max: 20, model: read }
  roll: { type: number, start: 0, min: 0, model: hidden, player: hidden }
  worth: { type: number, formula: cargo.salt * prices.salt + cargo.silk * prices.silk }
behaviors:
  - name: Buy
    when: { action: buy }
    if: gold >= prices[param.good]
    otherwise: You cannot afford that.
    then:
      - change: 'gold: -prices[param.good]'
      - change: { variable: 'cargo.{{param.good}}', op: add, value: 1 }
  - name: Run the gate
    when: { action: run }
    if: worth > 0
    cooldown: 2
    then:
      - change: 'roll: set 1d20 + guile'
      - raise: searched
  - name: Slip through
    when: { event: searched }
    if: roll >= 10
    then:
      - change: 'gold: +worth * 2'
      - change: { variable: cargo, value: { salt: 0, silk: 0 } }
      - notify: 'You rolled {{roll}}, and sold it all at twice the price.'
      - context: The player slipped past the toll gate and sold their cargo.
  - name: Caught
    when: { event: searched }
    if: roll < 10
    then:
      - change: { variable: cargo, value: { salt: 0, silk: 0 } }
      - context: The toll guards have just seized the player's cargo.
  - name: A guild seat
    when: { becomes: gold >= 100 }
    then:
      - end: Guild merchant
actions:
  - { id: buy, hidden: true }
  - { id: run, name: Run the gate, if: worth > 0 }
ui:
  files:
    index.tsx: |
      export default function Market() {
        const { variables, executeAction } = useStory();
        const button = 'min-h-11 rounded border border-amber-300 px-3 disabled:opacity-50';
        return (
          <div className="flex h-full flex-col">
            <header className="flex flex-wrap items-center gap-2 bg-stone-900 p-3 text-amber-100">
              <Icons.Coins aria-hidden /> <b>{variables.gold} gold</b>
              {Object.entries(variables.prices).map(([good, price]) => (
                <button key={good} className={button} onClick={() => executeAction('buy', { good })}>
                  Buy {good} for {price} (have {variables.cargo[good]})
                </button>
              ))}
              <button className={button} disabled={!variables.worth} onClick={() => executeAction('run')}>
                Run the gate
              </button>
            </header>
            <div className="min-h-0 flex-1">
              <Chat />
            </div>
          </div>
        );
      }
tests:
  - name: Goods cost gold
    steps:
      - { action: buy, params: { good: silk }, expect: gold == 10 and cargo.silk == 1 }
      - { action: buy, params: { good: silk }, expect: gold == 10 and worth == 20 }
  - name: A sure run wins the seat
    steps:
      - { set: { guile: 20, cargo.silk: 2 } }
      - { action: run, expect: gold == 110 and ending == "Guild merchant" }
  - name: A hopeless run loses the cargo
    opening: 1
    steps:
      - { set: { guile: -20, cargo.salt: 3 } }
      - { action: run, expect: gold == 10 and worth == 0 }
