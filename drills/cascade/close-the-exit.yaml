game: cascade
name: Close the exit
task: >
  A worn stack in a defile is ready to withdraw by its one way out. Close that, and then attack.
turns: 3

map: |
  # 0         5         10        15
    . . . . . . . . . @ . . . . . .  # 0
    . . . . . . . . . . . . . . . .  # 1
    . . . . . . . . . . . . . . . .  # 2
    . . . . . ^ ^ ^ . . . . . . . .  # 3
    . . . @ . . . . . . . . . . . .  # 4
    . . . . . ^ ^ ^ . . . . . . . .  # 5
    . . . . . . . . . . . . . . @ .  # 6
    . . . . . . . . . . . . . . . .  # 7
    . . . . . . . . . . . . . . . .  # 8

  city Home 3,4 seat 0
  city Northwatch 9,0 seat 0
  city Stonegate 14,6 seat 1 capital
  horizon 30
  dominion off
  warrants off
  seat 0 explored

places:
  defile: 6,4
units:
  hammer: 3 infantry 5,4
  anvil: armour 9,2
enemy:
  stack: 3 infantry defile strength 35 disorder 50 stance withdraw
  guard: 3 infantry Stonegate works 2 stance entrench known

expect:
  - never: count stack outside defile
    means: The stack does not get away
  - by turn 3: lost stack = 3 and total trapped stack >= 1
    means: It is broken with no retreat

solution:
  anvil: move 8,4
  hammer: attack defile
blunder:
  hammer: attack defile
