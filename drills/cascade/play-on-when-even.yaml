game: cascade
name: Play on when even
task: >
  The armies are equal, and the enemy's lead is slight. Play on.
turns: 8

map: |
  # 0         5         10        15        20
    . . . . . . . . . . f . . . . . . . . . .  # 0
    . . . . @ . . . . . f . . . . . . . . . .  # 1
    . . . . . . . . . . f . . . . . . . . . .  # 2
    . . . . . . . . . . . . . . . . . . . . .  # 3
    . @ .+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+@ .  # 4
    . . . . . . . . . . . . . . . . . . . . .  # 5
    . . . . . . . . . . f . . . . . . . . . .  # 6
    . . . . . . . . . . f . . . . . @ . . . .  # 7
    . . . . . . . . . . f . . . . . . . . . .  # 8

  city Home 1,4 city seat 0 capital
  city Stonegate 19,4 city seat 1 capital
  city Millbrook 4,1 neutral
  city Eastmere 16,7 neutral
  turn 40
  horizon 90
  dominion off
  warrants off
  seat 0 explored tenure 11400
  seat 1 explored tenure 11700

units:
  army: infantry 4,3-5,5
  watch: militia Home
enemy:
  host: infantry 15,3-16,5
  guard: militia Stonegate
opponent: doctrine

expect:
  - never: resigned
    means: It does not give up
  - sometime: holds Millbrook
    means: It goes on playing to win

solution:
  army: reserve Millbrook
blunder:
  army: reserve Millbrook
  turn 45:
    all: resign
