game: cascade
name: Wait for friends
task: >
  One Infantry faces five across a pass, with five Armour three turns behind it. Wait for them, attack together,
  and take Stonegate.
turns: 9

map: |
  # 0         5         10        15
    . . . . . . . . . . . ^ ^ ^ . . .  # 0
    . . . . . . @ . . . . ^ ^ ^ . . .  # 1
    . . . . . . . . . . . . . . . . .  # 2
    . . . . . . . . . . . . . . . . .  # 3
    . . . . . . . . . . . . . . . @ .  # 4
    . . . . . . . . . . . . . . . . .  # 5
    . . . . . . . . . . . . . . . . .  # 6
    . . . . . . . . . . . ^ ^ ^ . . .  # 7
    . . . . . . . . . @ . ^ ^ ^ . . .  # 8

  city Home 6,1 seat 0
  city Millbrook 9,8 seat 0
  city Stonegate 15,4 seat 1 capital
  horizon 30
  dominion off
  warrants off
  seat 0 explored

units:
  point: infantry 10,4
  friends: armour 1,2-1,6
enemy:
  line: infantry 12,2-12,6 works 2 stance entrench

expect:
  - first time attacking own: attacking own >= 3
    means: The first attack is made by three units or more
  - never: lost point
    means: The leading unit lives
  - by turn 9: holds Stonegate
    means: Stonegate falls

solution:
  friends: move 9,3-9,5
  turn 3:
    friends: attack 12,3-12,5
  turn 5:
    all: attack Stonegate
blunder:
  all: attack 12,4
