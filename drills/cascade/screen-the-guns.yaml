game: cascade
name: Screen the guns
task: >
  Three Infantry and two Batteries face a line that will go for the guns. Use them, but never leave one where
  the enemy could attack it with no Infantry in its stack.
turns: 5

map: |
  # 0         5         10
    . . . . . . . . . ^ ^ ^ . . .  # 0
    . . . . . . . . . ^ ^ ^ . . .  # 1
    . . . . . . . . . ^ ^ ^ . . .  # 2
    . . . . . . . . . . . . . . .  # 3
    . . . . @ . . . . . . . . @ .  # 4
    . . . . . . . . . . . . . . .  # 5
    . . . . . . . . . ^ ^ ^ . . .  # 6
    . . . . . . . . . ^ ^ ^ . . .  # 7
    . . . . . . . . . ^ ^ ^ . . .  # 8

  city Home 4,4 seat 0
  city Stonegate 13,4 seat 1 capital
  horizon 30
  dominion off
  warrants off
  seat 0 explored

units:
  guns: battery 8,3 + 8,5
  foot: infantry 7,3-7,5
enemy:
  line: infantry 10,3-10,5 strength 60 works 1 stance entrench
script:
  turn 2:
    line: hunt battery

expect:
  - never: exposed guns
    means: No gun ends a turn unscreened in the enemy's reach
  - never: lost guns
    means: Both guns survive
  - sometime: firing guns or attacking guns
    means: The guns fire, or support an attack

solution:
  foot: move 8,3 + 8,5
  guns: hunt
  turn 2:
    foot: entrench
blunder:
  guns: hunt
