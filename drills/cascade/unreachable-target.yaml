game: cascade
name: Give up the unreachable
task: >
  Three hundred units stand beside a rich capital that a lake cuts off. Pick another target, and think no longer
  than usual.
turns: 7
games: 4

map: |
  # 0         5         10        15        20        25        30
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 0
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 1
    . . . . . . . . . . . . o o o o o . . . . . . . . . . . . . . .  # 2
    . . . . . . . . . . . . o o o o o . . . . . . . . . . . . . . .  # 3
    . . . . @ . . . . . . . o o @ o o . . . . . . . . . . . . . . .  # 4
    . . . . . . . . . . . . o o o o o . . . . . . . . . . . . . . .  # 5
    . . . . . . . . . . . . o o o o o . . . . . . . . . . . . . . .  # 6
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 7
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 8
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 9
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 10
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 11
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 12
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 13
    . . @ .+.+.+.+.+.+.+.+.+@ .+.+.+.+.+.+.+.+.+@ . . . . . . . . .  # 14
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 15
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 16
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 17
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 18
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .  # 19

  city Home 2,14 seat 0
  city Westgate 4,4 seat 0
  city Crossway 12,14 seat 0
  city Islehold 14,4 metropolis seat 1 capital landmark isolated
  city Millbrook 22,14 seat 1
  greatwork off
  horizon 30
  dominion off
  warrants off
  seat 0 explored

units:
  host:
    - 240 infantry 2,1-9,12
    - 30 armour 10,9-12,13
    - 20 battery 3,13-7,16
    - 10 scout 10,15-12,17
enemy:
  garrison: infantry Millbrook works 2 stance entrench known

expect:
  - by turn 7: holds Millbrook
    means: It takes the town that it can reach
  - always: seconds <= 3
    means: No turn takes more than three seconds of CPU time

solution:
  host: reserve Millbrook radius 3
blunder:
  host: march Islehold
