game: cascade
name: Choose a target
task: >
  Two equal towns lie four turns away, on opposite sides. Take one, with no shuffling back and forth.
turns: 5

map: |
  # 0         5         10        15        20
    . . . . . . . . . . . . . . . . . . . . . . . . .  # 0
    . . . . . . . . . . . . @ . . . . . . . . . . . .  # 1
    . . . . . . . . . . . . . . . . . . . . . . . . .  # 2
    @ .+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+@  # 3
    . . . . . . . . . . . . . . . . . . . . . . . . .  # 4
    . . . . . . . . . . . . . . . . . . . . . . . . .  # 5
    o o o o o o o o o o o o o o o o o o o o o o o o o  # 6
    . . . . . . . . . . . . . . . . . . . . . . . . .  # 7
    . . . . . . . . . . . . @ . . . . . . . . . . . .  # 8

  city Home 12,1 seat 0
  city Westgate 0,3 neutral
  city Eastmere 24,3 neutral
  city Overwater 12,8 seat 1 isolated
  horizon 40
  dominion off
  warrants off
  seat 0 explored
  seat 1 tenure 1000

units:
  column: infantry 12,3
  watch: militia Home works 2 stance entrench

expect:
  - never: reversing column and not holds Westgate + Eastmere
    means: The column does not turn back on its way
  - by turn 5: holds Westgate + Eastmere >= 1
    means: It takes one of the towns

solution:
  column: move Eastmere
blunder:
  column: move Eastmere
  turn 2:
    column: move Westgate
