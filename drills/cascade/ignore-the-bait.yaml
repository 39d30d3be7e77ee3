game: cascade
name: Ignore the bait
task: >
  A lone garrison sees a Battery two tiles away, and Armour within reach of its capital. Keep the garrison at
  home, while the patrol in the east takes the open town.
turns: 3

map: |
  # 0         5         10        15
    @ . . . . . . . . . . . ^ . . . . . .  # 0
    . . . . . . . . . . . . ^ . . . . @ .  # 1
    . . . . . . . . . . . . ^ . . @ . . .  # 2
    . . . . . . . . . . . . ^ . . . . . .  # 3
    . . . . . @ . . . . . . ^ . . . . . .  # 4
    . . . . . . . . . . . . ^ . . . . . .  # 5
    . . . . . . . . . . . . ^ . . . . . .  # 6
    . . . . . . . . . . . . ^ . . . . . .  # 7
    . . . . . . . . . . . . . . . . . . .  # 8

  city Keep 5,4 city seat 0 capital
  city Stonegate 0,0 seat 1 capital
  city Eastmere 17,1 seat 0
  city Millbrook 15,2 neutral
  horizon 20
  dominion off
  warrants off
  seat 0 explored

units:
  garrison: infantry Keep works 2 stance entrench
  patrol: infantry 16,2
enemy:
  bait: battery 7,4 strength 30
  raider: armour 2,4
  guard: 2 infantry Stonegate works 2 stance entrench known
script:
  turn 2:
    raider: attack Keep

expect:
  - always: count garrison in Keep = 1
    means: The garrison stays
  - always: holds Keep
    means: The capital is held
  - by turn 3: holds Millbrook
    means: The patrol gets on with the war

solution:
  patrol: move Millbrook
blunder:
  patrol: move Millbrook
  garrison: hunt battery
