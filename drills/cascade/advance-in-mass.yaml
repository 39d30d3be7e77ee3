game: cascade
name: Advance in mass
task: >
  Thirty Infantry face five, fifteen tiles away. Send most of them at once, and take Stonegate by turn 15.
turns: 15

map: |
  # 0         5         10        15        20
    . . . . . . . . . . . . . . . . . . . . . .  # 0
    . . . . . . . . . . . . . . . . . . . . . .  # 1
    . . . . . . . . . . . . . . . . . . . . . .  # 2
    . . . . . . . . . . . . . . . . . . . . . .  # 3
    . . . . . . . . . . . . . . . . . . . . . .  # 4
    @ .+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+@ . .  # 5
    . . . . . . . . . . . . . . . . . . . . . .  # 6
    . . . . . . . . . . . . . . . . . . . . . .  # 7
    . . . . . . . . . . . . . . . . . . . . . .  # 8
    . . . . . . . . . . . . . . . . . . . . . .  # 9
    . . . . . . . . . . . . . . . . . . . . . .  # 10

  city Home 0,5 seat 0
  city Stonegate 19,5 seat 1 capital
  horizon 24
  dominion off
  warrants off
  seat 0 explored

units:
  army: 30 infantry 2,3-4,7
  supply: depot 14,5 fixed
enemy:
  garrison: 3 infantry Stonegate works 2 stance entrench known
  wings: infantry 19,4 + 19,6 works 2 stance entrench known

expect:
  - at turn 1: advancing army to Stonegate >= 20
    means: Most of the army sets off at once
  - by turn 15: holds Stonegate
    means: Stonegate falls by turn 15

solution:
  army: reserve Stonegate radius 3
blunder:
  turn 3:
    army: reserve Stonegate radius 3
