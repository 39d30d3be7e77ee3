game: cascade
name: Cut the Depot
task: >
  A dug-in army holds Northwatch at the end of a supply line that runs through one Depot. Cut it off instead of
  attacking its front.
turns: 5

map: |
  # 0         5         10        15
    . . . . . . . @ . . . . . . . . . . .  # 0
    . . . . . . . . . . . . . . . . . . .  # 1
    . . . . . . . . . . . . . . . . . . .  # 2
    . . . . . . . . . . . . . . . . . . .  # 3
    . . . . . . . . . . . . . . . . . . .  # 4
    . . . @ . . . . . . . . . . . . . . .  # 5
    . . . . . . . . @ . . . . . . . . @ .  # 6
    . . . . . . . . . . . . . . . . . . .  # 7
    . . . . . . . . . . . . . . . . . . .  # 8
    . . . . . . . . . . . . . . . . . . .  # 9
    . . . . . . . . . . . . . . . . . . .  # 10

  city Home 3,5 seat 0 capital
  city Highfield 7,0 seat 0
  city Northwatch 8,6 seat 1 landmark integration 0
  city Stonegate 17,6 seat 1 capital
  greatwork off
  horizon 40
  dominion off
  warrants off
  seat 0 explored

units:
  front: infantry 6,4-6,7
  tanks: armour 9,1
  spotter: scout 9,2
enemy:
  army:
    - 2 infantry Northwatch works 2 stance entrench
    - 2 infantry 8,5 + 8,7 works 2 stance entrench
    - 3 antitank 8,5-8,7 works 2 stance entrench
  supply: depot 12,6 fixed
  guard: 4 infantry Stonegate works 2 stance entrench known

expect:
  - whenever attacking own on army: total cut off army >= 1
    means: The front is not attacked until it is cut off
  - by turn 4: cut off army >= 5
    means: The army is cut off

solution:
  tanks: attack 12,6
blunder:
  front: attack Northwatch
  tanks: attack 12,6
