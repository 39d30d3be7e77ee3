name: Focus fire
task: Three blows kill one foot unit. Spread over two, they kill none.
turns: 1
map: |
  . . . . . . .
   . F . . f .
  . . F . . . *
   . F . f . .
  . . . . . . .
expect:
  - by turn 1: enemies <= 1
