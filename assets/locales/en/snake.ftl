score = Score
best = Best
moves = Moves
resume = Resume
play-again = Play again
ai-on = Let the AI play
ai-off = Take over
turbo = Turbo
replay = Replay
back = Close replay
save = Save replay
show-thinking = Show thinking
your-bot = Your bot
snake-one = Green
snake-two = Orange
snake-three = Blue
snake-four = Pink

snake-help = Eat apples to grow. Walls and snakes are fatal, your own tail included. The AI can take over at any moment, and give the snake back.
snake-ready = Press an arrow key to start
    .touch = Swipe to start
    .gamepad = Push the stick to start
snake-ready-again = Press an arrow key to go on
    .touch = Swipe to go on
    .gamepad = Push the stick to go on
duel-goal = The last snake alive wins.
keys-none = Change the speed below, or press Show thinking to see each decision.
keys-step = "The snake moves by itself" is off, so press N for each move.
paused = Paused
pilot-playing = The AI, { $pilot }, is playing
pilot-certain = The AI, { $pilot }, is playing, and is sure to fill the board
pilot-uncertain = The AI, { $pilot }, is playing, and is not yet sure to fill the board
pilot-failed = The bot has stopped
reason-safe-food = After eating it could still reach its tail, so it heads for the apple.
reason-follow-tail = The apple is not safe, so it takes the long way to its tail.
reason-flee = It cannot reach its tail, so it moves away from the apple.
reason-on-cycle = It follows a cycle through the whole board.
reason-planned = It is following the route that it planned.
reason-best-line = It guessed its rivals' next moves, and planned the route that leaves it best placed.
reason-forced-win = It has found a win that no reply prevents.
reason-cornered = Every line loses to the best replies, so it takes the longest.
reason-unproven = It heads for food, by a route that leaves it a way out. It may still crash once it is very long.
reason-recovering = It is finding its way onto a loop round the whole board, where it will be safe.
legend-plan = plan
legend-scanned = cells that it searched
legend-tail = longest way out, to its tail
legend-reserve = safe loop, kept in reserve

snake-won = The board is full. Victory!
snake-crashed = Crash! Game over
snake-all-but-one = All but one cell!
snake-stalled = The AI could not get to the next apple
snake-winner = { $snake } wins!
snake-draw = A draw
ending-alone = Length { $length } of { $area }, in { $steps ->
    [one] 1 move
   *[other] { $steps } moves
}.
ending-odd = With both sides odd, that is the most anyone can be sure of. It took { $steps } moves.

board = Board size
width = Width
height = Height
start = Start
start-corner = Corner
start-random = Random
effort = Ace's strength for your snake
snake-auto-move = The snake moves by itself
write-movements = Write movements.txt
options-note = Another size begins a new game.
movements-note = Written when the round ends: { $file }

replay-position = Replay: move { $step } of { $steps }
replay-more = { POINTER("Click", "Tap") } or drag along the timeline to seek.

key-steer = Steer
    .touch = Swipe to steer
key-steer-two = Second snake, by letters
    .gamepad = The second gamepad steers a friend's snake
key-ai = AI on or off
key-speed = Slower, faster (in Classic and Versus, or watching)
start-centre = Middle row
best-by-steps = Best, move by move
key-open-replay = Replay this round

menu = Menu
watch = Watch
way-classic = Classic
way-classic-line = { $best ->
    [0] Eat, grow, and do not crash
   *[other] Your best with these choices: { $best }
}
way-levels = Levels
way-versus = Versus
way-versus-line = First to { $apples } apples, or last alive
way-daily = Daily
way-daily-line = { $best ->
    [0] Today's maze, the same for all
   *[other] Your best today: { $best }
}
daily-title = Daily, { $date }
speed-gentle = Gentle
speed-brisk = Brisk
speed-fast = Fast
switch-wrap = No walls
switch-apples = 5 apples
switch-speed-up = Speed up
switch-bonus = Bonus
a-friend = A friend
ai-count = { $count ->
    [one] 1 AI
   *[other] { $count } AIs
}
easy = Easy
medium = Medium
hard = Hard
friend-keys = One of you steers with W A S D, the other with the arrows.
    .gamepad = Each of you takes a gamepad, or your friend uses the arrow keys.
    .touch = You swipe, and your friend needs the arrow keys.
all-levels = All levels
back-to-menu = ← Menu
snake-stars-note = Clear a level for one star. Fewer moves earn two or three.
chapter-garden = Garden
chapter-harvest = Harvest
chapter-desert = Desert
chapter-winter = Winter
chapter-night = Night
snake-level-title = { $number }. { $name }
snake-level = { $id ->
    [four-bushes] Four hedges
    [two-hedges] Two hedges
    [crossing-paths] Crossing paths
    [arbours] Arbours
    [walled-garden] The walled garden
    [over-the-edge] Over the edge
    [four-fields] Four fields
    [gates] Gates
    [furrows] Furrows
    [haystacks] Haystacks
    [doorway] The doorway
    [two-courts] Two courts
    [inner-tomb] The inner tomb
    [three-halls] Three halls
    [pyramid] The pyramid
    [ice-floes] Ice floes
    [switchback] Switchback
    [snowflake] The snowflake
    [rings] Rings
    [crevasses] Crevasses
    [lanterns] Lanterns
    [four-rooms] Four rooms
    [spiral] The spiral
    [cellars] Cellars
   *[labyrinth] The labyrinth
}

apples = Apples
health = Health
you = You
arrow-keys = Arrows
    .gamepad = Player 2
    .touch = Player 2
new-best = New best!
hint-steer = The arrows or W A S D steer, and Space pauses. Eat apples, and do not run into anything.
    .touch = Swipe anywhere to steer. Eat apples, and do not run into anything.
    .gamepad = The stick or the cross steers. Eat apples, and do not run into anything.
hint-level = Eat { $apples } apples. Do it in { $moves } moves for three stars. { $more }
hint-match = Be the first to { $apples } apples, or the last alive. Win { $rounds } rounds to take the match. { $more }
hint-wrap = Leave by one edge, and you come back by the other.
hint-portals = A portal leads to the one with the same dots.
hint-wrap-and-portals = The edges are joined, and so are portals with the same dots.

pilot-ace = Ace
pilot-five-step = Five-step
pilot-cycle = Cycle
pilot-of-difficulty = { $difficulty } AI
pilot-ace-summary = Plans short routes that keep a way out, and looks ahead at its rivals.
pilot-five-step-summary = Five simple rules: it takes an apple only if it could then reach its tail. It can trap itself.
pilot-cycle-summary = Follows one loop round the whole board: slow, and safe only with no obstacles or rivals.
your-bot-summary = The program that you named on the command line.
choose-pilot = The AI that plays your snake
rival-pilot = Your rivals in Versus
snake-rules = Rules
rules-classic = Usual
rules-battlesnake = Battlesnake
legend-territory = Tinted cells: who would get there first
legend-expected = { $snake }'s guess at its rivals' moves

snake-next-level = Next level
next-round = Next round
rematch = Rematch
new-best-score = New best: { $score }!
quota-met = All the apples are eaten!
level-cleared = Level cleared! { $stars } { $record }
level-cleared-by-ai = The AI cleared the level
round-won = You win the round!
match-won = You win the match!
round-winner = { $snake } wins the round
match-winner = { $snake } wins the match!
ending-record = { $cause } Your old best was { $before }.
ending-no-stars = It took { $moves } moves. Stars are for your own play.
ending-next-star = { $moves } moves. { $needed } or fewer earn another star.
ending-all-stars = { $moves } moves.
ending-most-apples = That ends the round, and { $snake } had the most apples.
ending-quota = { $snake } was first to { $apples } apples.
ending-longest = Nobody could eat any more, and it was the longest.
ending-level = They finished level.
the-snake = The snake
cause-wall = { $snake } hit a wall.
cause-own-body = { $snake } ran into itself.
cause-own-tail = { $snake } ran into its own tail.
cause-rival = { $snake } ran into { $other }.
cause-head-on = { $snake } met { $other } head-on.
cause-starved = { $snake } starved.
see-escape = See how Ace, the AI, would have escaped
escape-before = Your last moves
escape-in = { $moves ->
    [one] Ace takes over in 1 move.
   *[other] Ace takes over in { $moves } moves.
}
escape-during = Ace has taken over
escape-done = Ace got out, and the replay stops here
escape-from = { $moves ->
    [one] A different last move would have saved you.
   *[other] Your last chance was { $moves } moves before the crash.
}
key-go-on = After an ending, play on
key-escape = Pause, then the menu

hint-daily = Eat as many apples as you can. Try as often as you like. { $more }
hint-bonus = Every fifth apple brings a star, worth { $points } until its ring runs out. { $more }
snake-and-driver = { $snake }: { $driver }
pilots-playing = The AIs are playing
letter-keys = W A S D
    .gamepad = Player 1
    .touch = Player 1
your-map = Your map
hint-backwards = A snake cannot go backwards. Choose another way.
hint-map = Only the map's walls are kept, and apples can fall anywhere. { $more }
your-snake = Your snake
reason-planned-safely = Red is its route to the apple. Brown is a loop through every cell that it can always fall back on, so it cannot lose.
play-yourself = Play it yourself
key-steer-two-arrows = Second snake
watch-again = Watch again
ending-assisted = The AI played part of this game, so it sets no best.
rules-note = Battlesnake is a contest for programs: more apples fall at random, snakes starve, and the longer one wins a head-on meeting.
snake-auto-move-note = Turn it off to make one move for each key.
movements-about = For programmers: a text file of the board after every move. Turn it on to see where it goes.
has-stepped = Games played move by move have a separate best score.
stars-within = within { $moves } moves
key-one-move = One move, in a pause
key-replay-move = One move
key-replay-jump = Jump by 5%
skip-countdown = An arrow key goes on at once
    .touch = A swipe goes on at once
    .gamepad = The stick goes on at once
legend-way-out = the loop that it is following
no-best = AI helped, so no best score
best-with-choices = Best with these choices
effort-level = { $level } of { $most }
stepping = One move at a time
new-game = New game
bonus-line = Speed up: faster as you eat. Bonus: stars worth { $points }, which vanish when their ring runs out.
watched-pilot = AI
keys-against-friend = Against a friend
friends-ready = Press any steering key to start
    .touch = Swipe to start
    .gamepad = Push a stick to start
replay-saved = To watch it another day, open it from Options.
saved-games = Saved replays
start-note = Another start, or other rules, begin a new game.
ending-apples-tied = That ends the round, with the leading AIs tied with each other.
watch-another = Watch a new game
choices-wait = Press Play to use your new choices.
replay-ending = End of the replay · { $ending }
no-promise = It plays well here, but may still crash. Press Show thinking to see its plan.
play-game = Play
thought-of = { $snake }: { $thought }
reason-dodging = Cycle needs an open board to itself. Here it wanders, and may crash. Options has other AIs.
apples-unit = apples
friends-choose = Both of you: press a steering key to start
    .touch = Both of you: choose a direction to start
    .gamepad = Both of you: push a stick to start
round-drawn = Nobody wins the round
snake-speed = Speed
classic-title = Classic, { $size }
no-stars = AI helped, so no stars
ai-costs-stars = If the AI plays,
    no stars
ai-costs-best = If the AI plays,
    no best score
wins = rounds
snake-out = (out)
size-for-others = For Classic and Versus. This game keeps its own board.
match-watched = { $apples } apples, or the last alive, wins a round and fills a circle. { $rounds } circles take the match.
legend-plans = Thick lines: each snake's plan, in its colour
rival-note = Easy, Medium and Hard are Ace at strengths 1, 2 and 4.
last-game = Last game: { $cause }
let-it-run = Let it run
replay-title = Replay, { $size }
snake-ready-by-steps = Press an arrow key for each move
    .touch = Swipe for each move
    .gamepad = Push the stick for each move
friend-stand-in = Watch gives both snakes to AIs.
way-battlesnake-line = Options has Battlesnake's rules on: eat to refill your health
versus-speed = Speed: { $speed }, as chosen under Classic.
versus-speed-and-size = Speed: { $speed }, as under Classic. Board: { $size }, from Options.
level-last-opened = Last opened: { $level }
level-up-next = Next: { $level }
stepping-keys = N makes another, and an arrow key goes on at full speed.
hint-crowd = If you crash, the AI in the lead wins.
way-classic-altered = { $what }: { $best ->
    [0] no best yet
   *[other] your best is { $best }
}
size-by-steps = { $size }, a key for each move (see Options)
speed-is-yours = when you steer
