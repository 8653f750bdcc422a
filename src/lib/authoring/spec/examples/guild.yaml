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
      The engine settles buying and the toll gate: never roll or price them yourself.
variables:
  gold:
    type: number
    start: 30
    min: 0
    spent: true
    maxRise: 10
    behaviorRules: An errand or a favour pays +2 to +10, and a bribe is -5. The engine counts all trade.
  goods:
    type: json
    model: read
    rows:
      price: { type: number, min: 1 }
      held: { type: number, min: 0 }
    start: { salt: { price: 5 }, silk: { price: 20 } }
  guile: { type: number, start: 1, min: 0, model: read }
  worth: { type: number, formula: 'sum(goods, it.price * it.held)' }
actions:
  - id: buy
    means: The player buys goods at the market.
    params:
      good: { from: goods }
    then:
      - change: 'gold: -goods[param.good].price'
      - change: 'goods[param.good].held: +1'
  - id: run
    name: Run the gate
    means: The player tries to get their cargo past the toll gate.
    require:
      - { if: worth > 0, else: You have nothing to smuggle. }
    check: { roll: 1d20 + guile, against: 10 }
    pass:
      - change: 'gold: +worth * 2'
behaviors:
  - name: Sold or seized
    when: { action: run }
    each: goods
    then:
      - change: 'it.held: set 0'
  - name: A guild seat
    when: { becomes: gold >= 100 }
    then:
      - end: Guild merchant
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
              {Object.entries(variables.goods).map(([good, { price, held }]) => (
                <button key={good} className={button} onClick={() => executeAction('buy', { good })}>
                  Buy {good} for {price} (have {held})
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
      - { action: buy, params: { good: silk }, expect: gold == 10 and goods.silk.held == 1 }
      - { action: buy, params: { good: silk }, expect: gold == 10 and worth == 20 }
  - name: A good run wins the seat
    steps:
      - { set: { goods.silk.held: 2 } }
      - { action: run, dice: [9], expect: gold == 110 and ending == "Guild merchant" }
  - name: A bad run loses the cargo
    opening: 1
    steps:
      - { set: { goods.salt.held: 3 } }
      - { action: run, dice: [4], expect: gold == 10 and worth == 0 }
