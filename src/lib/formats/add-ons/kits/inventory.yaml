taleloom: 1
id: inventory
name: Inventory and money
description: A bag and a purse. You cannot spend or use what you do not have.
entries:
  - name: Belongings
    text: >-
      Besides their clothes, the player has only what is in the inventory. Call money by whatever
      name suits the story, and say the price of anything that is for sale: about 2 for a meal, 5
      for a bed or a simple tool, and 30 for a weapon.
  - name: Penniless
    if: money == 0
    text: The player has no money at all.
variables:
  money:
    type: number
    start: 20
    min: 0
    spent: true
    maxRise: 200
    behaviorRules: >-
      Add what the player is paid, given or finds: +3 for a small favour, +10 for a day's work. Take
      what is stolen or lost. Leave it alone when a ruling has already changed it.
  inventory:
    type: json
    start: []
    behaviorRules: >-
      Push the short name of each thing that the player picks up or is given, such as "brass key".
      Delete what is lost, broken or taken. Never list money here.
actions:
  - id: purchase
    name: Buy
    hidden: true
    means: The player buys a thing to carry away.
    params:
      item: { type: string, means: Its short name. }
      price: { type: number, min: 0, means: 'The price that was named, or else a fair one.' }
    require:
      - { if: money >= param.price, else: You cannot afford it. }
    then:
      - change: 'money: -param.price'
      - change: { variable: inventory, op: push, formula: param.item }
  - id: pay
    hidden: true
    means: The player hands over money for a meal, a bed, a service, a bribe or a gift.
    params:
      amount: { type: number, min: 0 }
    require:
      - { if: money >= param.amount, else: You do not have that much. }
    then: [{ change: 'money: -param.amount' }]
  - id: sell_item
    name: Sell
    hidden: true
    means: The player sells something at a price that a buyer has offered.
    params:
      item: { from: inventory }
      price: { type: number, min: 0, max: 200, means: The price that the buyer offered. }
    then:
      - change: { variable: inventory, op: delete, formula: param.item }
      - change: 'money: +param.price'
  - id: part_with
    name: Use up or drop
    if: len(inventory) > 0
    means: The player eats, uses up, drops or gives away something that they carry.
    params:
      item: { from: inventory }
    then:
      - change: { variable: inventory, op: delete, formula: param.item }
widgets:
  - { type: value, variable: money, icon: 🪙, place: top }
  - { type: inventory, variable: inventory, slots: 8 }
tests:
  - name: Only what can be paid for is bought
    steps:
      - say: I'll take the sword.
        does: [{ action: purchase, params: { item: sword, price: 30 } }]
        reply: She shakes her head.
        told: You cannot afford it.
        expect: money == 20 and inventory == []
      - say: The rope, then.
        does: [{ action: purchase, params: { item: rope, price: 5 } }]
        reply: 'Sold. [money: -5]'
        expect: money == 15 and inventory == ["rope"]
      - { action: pay, params: { amount: 16 }, expect: money == 15 }
      - say: I give him all I have.
        does: [{ action: pay, params: { amount: 15 } }]
        reply: He bows.
        told: no money at all
  - name: Things are found, sold and used up
    steps:
      - say: I search the hut.
        reply: 'Two things. [inventory: push "lamp"] [inventory: push "bread"] [money: +3]'
        expect: len(inventory) == 2 and money == 23
      - { action: sell_item, params: { item: crown, price: 99 }, expect: money == 23 }
      - { action: sell_item, params: { item: lamp, price: 4 }, expect: money == 27 }
      - { action: part_with, params: { item: bread }, expect: 'inventory == []' }
