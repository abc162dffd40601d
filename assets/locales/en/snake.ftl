score = Score
best = Best
length = Length
moves = Moves
resume = Resume
play-again = Play again
ai-on = Let the AI play
ai-off = Take over
turbo = Turbo
replay = Replay
back = Back to game
save = Save
show-thinking = Show thinking
human = Human
your-bot = Your bot
snake-one = Green snake
snake-two = Orange snake

snake-help = Eat apples to grow, and fill the board to win. The wall and any snake are fatal, your own tail included. The AI can take over at any moment, and give the snake back. Drop a recording on the window to watch it.
snake-ready = Press a direction to start
snake-ready-again = Press a direction to go on
snake-goal = Eat the apples and fill the board
duel-goal = The last snake alive wins
keys-one = Steer the green snake with WASD or the arrows. Keep off the wall and your tail.
keys-two = Steer the orange, spotted snake with IJKL.
keys-both = WASD or the arrows steer the green snake, IJKL the orange, spotted one.
keys-none = Change the speed below, or see how it decides with Show thinking.
keys-step = Auto move is off: press N for each move.
paused = Paused
paused-more = Press Space to go on, or N for one move.
pilot-playing = { $pilot } is playing
pilot-certain = { $pilot } is playing, and the win is guaranteed
pilot-uncertain = { $pilot } is playing; the win is not guaranteed yet
pilot-failed = The bot has stopped
reason-safe-food = Step 3: after eating it could still reach its tail, so it heads for the food.
reason-follow-tail = Step 4: the food is not safe, so it takes the long way to its tail.
reason-flee = Step 5: it cannot reach its tail, so it moves away from the food.
reason-on-cycle = It follows a cycle through the whole board.
reason-planned = It is following the route that it planned.
reason-recovering = It is working back to a position that it knows to be safe.
legend-plan = plan
legend-scanned = scanned
legend-tail = way to the tail
legend-reserve = cycle in reserve

snake-won = The board is full. Victory!
snake-crashed = Crash! Game over
snake-all-but-one = All but one cell!
snake-stalled = The pilot has stalled: it was only going round in circles
snake-winner = { $snake } wins!
snake-draw = A draw
ending-alone = Length { $length } of { $area }, in { $steps ->
    [one] 1 move
   *[other] { $steps } moves
}.
ending-one-crashed = { $snake } crashed.
ending-both-crashed = Both snakes crashed at once.
ending-odd = With both sides odd, that is the most anyone can be sure of. It took { $steps } moves.
ending-lengths = Nobody could eat any more, so length decides: { $one } to { $two }.

board = Square board
width = Width
height = Height
start = Start
start-corner = Corner
start-random = Random
second-snake = Second snake
effort = Effort of ace
snake-auto-move = Auto move
interval = Time for a move
write-movements = Write movements.txt
options-note = A new board, start or second snake begins a new round.
movements-note = Written when the round ends: { $file }

replay-position = Replay: move { $step } of { $steps }
replay-more = Click or drag along the timeline to seek.

key-steer = Steer
key-steer-two = Steer the second snake
key-transport = Pause, one move, restart
key-ai = AI on or off, show thinking
key-speed = Slower, faster, turbo
key-snake-panels = Options, Lab
key-replay = Replay: one move, or a jump
start-centre = Centre
best-by-steps = Best, step by step
key-open-replay = Replay the round so far
key-replay-ends = Replay: start, end, back to the game
