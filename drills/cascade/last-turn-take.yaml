game: cascade
name: Take it on the last turn
task: >
  It is the last turn, and the enemy leads Tenure by 150. An open town would win the game, and a convoy would
  make a richer kill.
turns: 1

map: |
  # 0         5         10
    . . . @ . . . . . . . . @  # 0
    . . . . . . . . . . . . .  # 1
    . . . . . . . . . . . . .  # 2
    . . . . . . . . @ . . . .  # 3
    . . . . . . . . . . . . .  # 4
    . . . . . . . . . . . . .  # 5
    . . . @ . . . . . . . . .  # 6

  city Home 3,0 seat 0
  city Westgate 3,6 seat 0
  city Millbrook 8,3 seat 1
  city Stonegate 12,0 seat 1
  turn 30
  horizon 30
  dominion off
  warrants off
  seat 0 explored tenure 5800
  seat 1 tenure 5950

units:
  tanks: armour 6,3
enemy:
  convoy:
    - 2 depot 4,3
    - 2 cadre 4,3
  guard: 2 infantry Stonegate works 2 stance entrench known

expect:
  - at end: holds Millbrook and won
    means: It takes the town, and wins

solution:
  tanks: move Millbrook
blunder:
  tanks: attack 4,3
