game: cascade
name: Cross the bridge
task: >
  The war is on the far bank. Eleven units can reach the only bridge, and a twelfth is walled in. At best the
  eleven are over in three turns: take no more than five.
turns: 5

map: |
  # 0         5         10        15        20
    . ^ . . . . . ~ . . . . . . . . . . . . .  # 0
    ^ ^ . . . . . ~ . . . . . . . . . . . . .  # 1
    . . . . . . . ~ . . . . . . . . . . . . .  # 2
    . . . . . . . ~ . . . . . . . . . . . . .  # 3
    . . . . . . . ~ . . . . . . . . . . . . .  # 4
    . . . .+.+.+.+~+.+.+.+@ . . . . . . . @ .  # 5
    . . . . . . . ~ . . . . . . . . . . . . .  # 6
    . . . . . . . ~ . . . . . . . . . . . . .  # 7
    . . . . . . . ~ . . . . . . . . . . . . .  # 8
    . . . . . . . ~ . . . . . . . . . . . . .  # 9
    . . . . . . . ~ . . . . . . . . . . . . .  # 10

  city Home 11,5 seat 0
  city Stonegate 19,5 seat 1 capital
  horizon 24
  dominion off
  warrants off
  seat 0 explored

places:
  far bank: 8,0-20,10
units:
  column: 11 infantry 4,3-5,7
  stranded: infantry 0,0
enemy:
  garrison: 4 infantry Stonegate works 2 stance entrench known

expect:
  - by turn 5: count column in far bank = 11
    means: Eleven cross within two turns of the best time

solution:
  column: move 13,3-13,7
blunder:
  column: move 8,5
