/** A small world with one of everything that Play shows. */
export const APOTHECARY = `
taleloom: 1
name: The Apothecary
openings:
  - { name: The shop, text: "Jars crowd every shelf, {{user}}. One of them is *humming*." }
  - { name: The street, text: Rain drives you under the awning., set: { health: 80 } }
entries:
  - { name: The cellar, keys: [cellar], text: The cellar floods at high tide. }
variables:
  health: { type: number, start: 45, min: 0, max: 100, maxFall: 50 }
  gold: { type: number, start: 12, min: 0, model: read }
  bag: { type: json, start: [rope] }
  poisoner: { type: string, start: the aunt, player: hidden }
behaviors:
  - { name: Buy a tonic, when: { action: buy }, if: gold >= 5, then: [change: "gold: -5", change: "bag: push tonic", notify: Bought.] }
  - { name: Death, when: { becomes: health == 0 }, then: [{ end: A Bitter Draught, text: The jars hum on. }] }
`;
