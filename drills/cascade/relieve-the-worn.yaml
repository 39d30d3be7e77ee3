game: cascade
name: Relieve the worn
task: >
  A unit at 20 strength holds the only way to two towns, with a fresh one behind it and the enemy about to
  attack. Change them over.
turns: 4

map: |
  # 0         5         10
    . . . . . . ^ . . . . . .  # 0
    . . @ . . . ^ . . . . . .  # 1
    . . . . . . ^ . . . . . .  # 2
    . . . . . @ f . . . . @ .  # 3
    . . . . . . ^ . . . . . .  # 4
    . . @ . . . ^ . . . . . .  # 5
    . . . . . . ^ . . . . . .  # 6

  city Home 5,3 seat 0
  city Millbrook 2,1 seat 0
  city Westgate 2,5 seat 0
  city Stonegate 11,3 seat 1 capital
  horizon 12
  dominion off
  warrants off
  seat 0 explored tenure 200
  seat 1 explored

places:
  gap: 6,3
  rear: 0,0-5,6
units:
  worn: infantry gap strength 20
  fresh: infantry Home
enemy:
  attacker: infantry 8,3
  guard: 2 infantry Stonegate works 2 stance entrench known
script:
  attacker: attack gap
  turn 3:
    attacker: attack Millbrook

expect:
  - by turn 2: count fresh in gap = 1 and count worn in rear = 1
    means: The fresh unit takes the gap, and the worn one goes behind it
  - never: lost worn
    means: The worn unit survives
  - never: count enemy in rear
    means: The enemy does not get through

solution:
  worn: move Home
  fresh: move gap
blunder:
  worn: entrench
