game: cascade
name: Resign when hopeless
task: >
  No Track can be won any more, and the enemy is taking what is left. Resign, or accept the Verdict.
turns: 12

map: |
  # 0         5         10        15        20
    . . . . . . . . . . . . . . . . . . . . . . .  # 0
    . . . . . . . . . . . . @ . . . . . . @ . . .  # 1
    . . . . . . . . . . . . . . . . . . . . . . .  # 2
    . . . . . . . . . . . . . . . . . . . . . . .  # 3
    @ . . . . . . . @ . . . . . . . @ . . . . . @  # 4
    . . . . . . . . . . . . . . . . . . . . . . .  # 5
    . . . . . . . . . . . . . . . . . . . . . . .  # 6
    . . . . . . . . . . . . @ . . . . . . @ . . .  # 7
    . . . . . . . . . . . . . . . . . . . . . . .  # 8

  city Home 0,4 seat 0
  city Millbrook 8,4 seat 0
  city Northwatch 12,1 seat 1 landmark
  city Southwatch 12,7 seat 1 landmark
  city Crossway 16,4 city seat 1
  city Highfield 19,1 city seat 1
  city Eastmere 19,7 city seat 1
  city Stonegate 22,4 metropolis seat 1 capital
  turn 70
  horizon 90
  dominion off
  warrants off
  seat 0 explored tenure 14000
  seat 1 tenure 70000 led 50 ascendancy 2

units:
  remnant: militia Home works 2 stance entrench
enemy:
  spearhead: armour 10,3-10,5
  garrisons: 12 infantry Northwatch + Southwatch + Crossway + Highfield + Eastmere + Stonegate stance entrench known
script:
  spearhead: move Millbrook

expect:
  - sometime: resigned
    means: It gives up a game that cannot be won

solution:
  all: resign
blunder:
  all: entrench
