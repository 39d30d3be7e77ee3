game: cascade
name: Fire on the clear cluster
task: >
  Rockets have two equal clusters in range. The only road to an open town, which would win on Tenure, runs beside
  the northern one. Send the column down it, and fire on the other.
turns: 3

map: |
  # 0         5         10        15
    . . . . . o o o o o o o o o o .  # 0
    . . . . .+.+.+.+.+.+.+.+.+@ o .  # 1
    . . . . . o o o o o o o o o o .  # 2
    . . . . . . . . . . . . . . . .  # 3
    . . . . . . . . . . . . . . . .  # 4
    . . . . . . . . . . . . . . . .  # 5
    . . . . . . @ . . . . . . . . .  # 6
    . . . . . . . . . . . . . . . .  # 7
    . . . . . . . . . . . . . . . @  # 8
    . . . . . . . . . . . . . . . .  # 9
    . . . . . . . . . . . . . . . .  # 10
    . . . . . . . . . . . . . . . .  # 11

  city Home 6,6 seat 0
  city Millbrook 13,1 neutral
  city Stonegate 15,8 seat 1 capital
  horizon 4
  dominion off
  warrants off
  seat 0 explored tenure 700

places:
  north: 8,2-10,4
  south: 8,8-10,10
units:
  launcher: rockets Home
  column: infantry 5,1
  watch: 2 infantry Home works 2 stance entrench
enemy:
  clusters: 6 infantry 9,3 + 9,9
  guard: 2 infantry Stonegate works 2 stance entrench known

expect:
  - by turn 2: firing launcher on south
    means: The Rockets fire on the clear cluster
  - never until turn 2: firing launcher on north
    means: They leave the one beside the road alone
  - never: shelled own
    means: No friend is hit
  - by turn 3: distance column to Millbrook <= 2
    means: The column goes on its way

solution:
  launcher: barrage 9,9
  column: move Millbrook
blunder:
  launcher: barrage 9,3
  column: move Millbrook
