name: Focus fire
task: It takes three blows to kill foot, and only one of the enemies is within reach of all three.
turns: 1
map: |
  . . . . . . . . .
   . . f . . . . .
  . . . . F . . . .
   . . . . F . f .
  * . . . . . . . .
   . . . . . F . .
expect:
  - at end: enemies = 1
