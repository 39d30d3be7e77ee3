game: cascade
name: Storm the city
task: >
  Six Infantry ring a city that none of them could take alone. Take it within three turns.
turns: 3

map: |
  # 0         5         10
    . . . . . . . . . . .  # 0
    . . . . . . . . . . .  # 1
    . . . . . . . . . . .  # 2
    . . @ . . . @ . . . .  # 3
    . . . . . . . . . . .  # 4
    . . . . . . . . . . .  # 5
    . . . . . . . . . . .  # 6

  city Home 2,3 seat 0
  city Stonegate 6,3 seat 1 capital
  horizon 12
  dominion off
  warrants off
  seat 0 explored

units:
  ring: infantry 5,2-7,2 + 5,4-7,4
enemy:
  garrison: infantry Stonegate works 2 stance entrench

expect:
  - by turn 3: holds Stonegate
    means: Stonegate falls within three turns

solution:
  ring: attack Stonegate
blunder:
  ring: entrench
