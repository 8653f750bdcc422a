taleloom: 1
id: drowned-light
name: The Drowned Light
description: Keep a lighthouse burning until the relief boat comes.
openings:
  - text: The relief boat leaves you on the jetty, {{user}}.
variables:
  health:
    { type: number, start: 100, min: 0, max: 100, behaviorRules: A bruise is -5 and a fall -25. }
