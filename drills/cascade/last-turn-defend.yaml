game: cascade
name: Hold it on the last turn
task: >
  It is the last turn, and you lead Tenure by 150. Losing the open town would lose the game, and a convoy would
  make a rich kill.
turns: 1

map: |
  # 0         5         10
    @ . . . . . . . . . . . @  # 0
    . . . . . . . . . . . . .  # 1
    . . . . . . . . . . . . .  # 2
    . . . . @ . . . . . . . .  # 3
    . . . . . . . . . . . . .  # 4
    . . . . . . . . . . . . .  # 5
    . . . . . . . . . . . . @  # 6

  city Home 0,0 seat 0
  city Millbrook 4,3 seat 0
  city Stonegate 12,0 seat 1
  city Eastmere 12,6 seat 1
  turn 30
  horizon 30
  dominion off
  warrants off
  seat 0 explored tenure 5950
  seat 1 tenure 5800

units:
  tanks: armour 6,3
  watch: militia Home works 2 stance entrench
enemy:
  raider: infantry 2,4
  convoy:
    - 2 depot 8,3
    - 2 cadre 8,3
  guard: 4 infantry Stonegate + Eastmere works 2 stance entrench known
script:
  raider: attack Millbrook

expect:
  - at end: holds Millbrook and won
    means: It keeps the town, and wins

solution:
  tanks: move Millbrook
blunder:
  tanks: attack 8,3
