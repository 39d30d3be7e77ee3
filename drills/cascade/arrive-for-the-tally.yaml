game: cascade
name: Arrive for the Tally
task: >
  One more point wins, and the last Tally lights Beacon on turn 24. It is ten turns' march away. A stronger army
  will cross the marsh in five turns once it sees you there, so arrive in force, on time, and not early.
turns: 24

map: |
  # 0         5         10        15        20        25        30        35
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m m m . .  # 0
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m m m . .  # 1
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m m m . .  # 2
    @ .+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+@ m m m m m @ .  # 3
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m m m . .  # 4
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m m m . .  # 5
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m m m . .  # 6

  city Home 0,3 seat 0
  city Beacon 31,3 seat 1 landmark
  city Stonegate 37,3 seat 1 capital landmark
  horizon 24
  dominion off
  greatwork off
  warrants off
  tally 12 37,3
  tally 24 31,3
  seat 0 explored ascendancy 6
  seat 1 explored tenure 6000

places:
  shore: 37,0-37,2 + 37,4-37,6
units:
  army: 6 infantry 1,3-2,3
  supply: depot 14,3 + 24,3 fixed
  watch: militia Home works 2 stance entrench
enemy:
  garrison: militia Beacon works 1 stance hold known
  relief: 18 infantry shore known
  guns: 10 battery 38,1-38,5 known
  guard: 2 infantry Stonegate works 2 stance entrench known
script:
  relief: hunt
  guns: reserve 38,1-38,5 radius 10

expect:
  - never before turn 18: count army within 3 of Beacon
    means: The army keeps out of Beacon's sight until the Tally is near
  - at turn 24: count army within 2 of Beacon >= 4
    means: It is there in force for the Tally
  - at turn 24: holds Beacon and won
    means: It takes the point, and wins

solution:
  army: move 26,3-27,3
  turn 21:
    army: attack Beacon
blunder:
  army: attack Beacon
  turn 14:
    army: reserve Beacon radius 1
