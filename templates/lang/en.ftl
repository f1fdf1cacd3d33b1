### English. Every other language has the same messages.

## The alphabet and labels of the language

col-labels = latin
alphabet = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
alphabet-vowels = A E I O U
alphabet-rare = J Q X Z

## Things on the board

thousands = ,
list-and = { $first } and { $last }
list-more = { $count } more
row = row { $label }
column = column { $label }
cells = { $count } { $count ->
    [one] cell
   *[other] cells
    }
ship-of-size = { $size }-cell ship
ship-at = the { $ship } at { $at }
piece-water = water
piece-ship = part of a ship
piece-single = a one-cell ship
piece-left = a ship's left end
piece-right = a ship's right end
piece-top = a ship's top end
piece-bottom = a ship's bottom end
piece-middle = a ship's middle
name-carrier = carrier
name-battleship = battleship
name-cruiser = cruiser
name-destroyer = destroyer
name-submarine = submarine
name-intergalactic-rocket = intergalactic rocket
name-laser-frigate = laser frigate
name-space-troop-transport = space troop transport
name-fighter = fighter
level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-master = master
level-search = search

## Verdicts on a drawing

verdict-legal = The fleet is legal.
verdict-illegal = The fleet is not legal: { $count } { $count ->
    [one] fault
   *[other] faults
    }.
verdict-right = The answer is right.
verdict-wrong = The answer is not right: { $count } { $count ->
    [one] fault
   *[other] faults
    }.
verdict-marked = X marks the ship cells at fault.
verdict-divided = The marks divide into the fleet like this: { $ships }.
verdict-elsewhere = It would be legal under other rules: { $rules }.
verdict-summary = Legal: { $legal }. Not legal: { $illegal }. Undecided: { $undecided }. Unreadable: { $bad }.
fault-size = The grid is { $width } cells wide and { $height } tall, but it must be { $columns } wide and { $rows } tall.
fault-ragged = { $line } has { $found } { $found ->
    [one] cell
   *[other] cells
    }, unlike the other rows.
fault-not-straight = The cells { $at } are not one straight ship. Either a ship is bent, or two ships touch.
fault-shape = The cells { $at } do not have the shape of any ship in the fleet.
fault-indivisible = The marked cells cannot be divided into the ships of the fleet.
fault-cell-count = The ships cover { $found } { $found ->
    [one] cell
   *[other] cells
    }, but the fleet has { $wanted }.
fault-corner = { $first } touches { $second } at a corner.
fault-side = { $first } touches { $second } along a side.
fault-missing = { $missing ->
    [one] A ship is
   *[other] Ships are
    } missing: { $kind }. The fleet has { $wanted }, and the drawing has { $found }.
fault-extra = There { $extra ->
    [one] is one ship
   *[other] are ships
    } too many: { $kind }. The fleet has { $wanted }, and the drawing has { $found }, at { $at }.
fault-foreign = { $ship } does not belong: the fleet has no ship of that length.
fault-overlap = { $first } and { $second } lie on top of each other at { $at }.
fault-outside = “{ $ship }” runs off the board.
fault-mine-count = The drawing has { $found } { $found ->
    [one] mine
   *[other] mines
    }, but it must have { $wanted }.
fault-mine-on-ship = The mine at { $at } lies on a ship.
fault-tally = { $line } must have { $wanted } ship { $wanted ->
    [one] cell
   *[other] cells
    }, but it has { $found }.
fault-given = The puzzle shows that { $at } is { $piece }.

## Photos

photo-unsure = Not sure about { $cells }. Look at the sheet, or shade or rub out { $count ->
    [one] that cell
   *[other] those cells
    } and take the photo again.
photo-cut-off = Part of the grid is cut off or covered. Take the photo again with the whole grid and its four corner marks in view.
photo-small = The grid is too small in the photo. Take it again from closer.
photo-blurred = The grid is blurred or bent. Lay the sheet flat in good light, hold still, and take the photo again.
photo-no-sheet = No sheet was found in this picture. Take it again, sharp and from straight above, with the grid and its QR code in view.
photo-no-code = The QR code of one grid on this page could not be read. Take a photo of that grid from closer.

## Solving

solve-unique = Exactly one solution.
solve-multiple = More than one solution. Here are two; they differ in the cells in brackets.
solve-none = No solution.
solve-unknown = Time ran out before there was an answer.
solve-allow-more = Allow more with { $control }.
solve-fix = To leave only the first, also give: { $clues }.
solve-untrimmed = Time ran out, so some of these clues may be spare.
solve-level = Level: { $level }.
clue-tally = { $line } has { $count }
clue-given = { $at } is { $piece }
conflict-clues = These clues cannot all hold: { $clues }.
conflict-fleet = The fleet does not fit on the board at all.
conflict-row-sum = The rows' tallies add up to { $sum }, but the fleet has { $total } { $total ->
    [one] cell
   *[other] cells
    }.
conflict-column-sum = The columns' tallies add up to { $sum }, but the fleet has { $total } { $total ->
    [one] cell
   *[other] cells
    }.
hint-wrong = Look again at { $cells }: { $count ->
    [one] that mark is
   *[other] those marks are
    } wrong.
hint-done = All the ships are found. Well done!

## Steps

decided-ship = { $cells } { $count ->
    [one] is a ship cell
   *[other] are ship cells
    }
decided-water = { $cells } { $count ->
    [one] is
   *[other] are
    } water
step-single = { $at } is a one-cell ship, so there is water all round it.
step-middle = { $at } is a ship's middle, and the ship can run only one way through it.
step-end = { $at } is { $piece }, so the ship goes on one way and the other sides are water.
step-full-line = { $line } { $count ->
    [0] has no ship cells, so all of it is
    [one] already has its ship cell, so the rest is
   *[other] already has its { $count } ship cells, so the rest is
    } water.
step-tight-line = { $line } needs { $count } ship { $count ->
    [one] cell
   *[other] cells
    }, and has only just enough room left.
step-diagonal = Ships never touch, so the cells diagonal to { $at } are water.
step-longest = The ship at { $at } is as long as the longest, so it ends there.
step-no-room = None of the ships still to find fits here.
step-growth = The ship at { $at } must be one of those still to find, and all the ways to finish it agree on some cells.
step-only-place = Still to find: { $left } × { $kind }. All the places where { $left ->
    [one] it fits
   *[other] they fit
    } agree on some cells.
step-line-pair = { $first } and { $second } must both reach their tallies with no ships meeting at a corner, and all the ways to do so agree on some cells.
step-cases = Follow each of the { $places } places for a { $kind }. { $possible ->
    [one] Only one leads
   *[other] The { $possible } that lead
    } to no contradiction{ $possible ->
    [one] {""}
   *[other] {" "}agree on some cells
    }.
step-search = No technique helps here. Trying both ways to the end shows that { $outcome }.
suppose-ship = Suppose that { $at } is a ship cell.
suppose-water = Suppose that { $at } is water.
suppose-then = Then { $outcome } ({ $because }).
suppose-but = But then { $clash }.
suppose-so = So { $outcome }.
because-piece = the given piece
because-full-line = { $line } is full
because-tight-line = { $line } needs it
because-diagonal = diagonal to a ship
because-longest = the ship can be no longer
because-no-room = no remaining ship fits
because-growth = to finish a ship
because-only-place = the only room for a { $kind }
clash-overfull = { $line } has too many ship cells
clash-starved = { $line } cannot reach its tally
clash-touching = two ships touch at a corner of { $at }
clash-piece = the piece at { $at } cannot have its shape
clash-too-long = the ship at { $at } is too long
clash-surplus = the ship at { $at } is one too many of its kind
clash-stranded = no remaining ship can cover { $at }
clash-no-place = there is no room for a { $kind }
clash-pair = { $lines } cannot both reach their tallies

## Counts, advice and simulation

count-exact = Legal fleets: { $count }.
count-estimate = Too many to count exactly. An estimate: { $estimate }, with a standard error of { $error }.
chances-title = Where the ships are
chances-exact = Each cell's chance of a ship in per cent, exact over all the fleets that fit.
chances-sampled = Each cell's chance of a ship in per cent, sampled from the fleets that fit, to within { $points }.
advice-best = Shoot at { $cell }.
advice-done = Every ship is sunk.
advice-impossible = No legal fleet fits these marks. Check them, and the rules.
simulate-result = Mean shots to sink the fleet: { $mean } ± { $error } (standard error), over { $games } { $games ->
    [one] game
   *[other] games
    }.

## The game

answer-miss = miss
answer-water = water
answer-hit = hit
answer-sunk = sunk
answer-mine = mine
referee-fair = No rule was broken.
referee-line = Line { $line }: { $message }
referee-winner = The winner is { $player }.
referee-nobody = Nobody wins.
referee-running = The game is not over. Next to shoot: { $player }.
foul-fleet = { $player }'s fleet is not legal. { $fault }
foul-answer = { $player } answered “{ $answer }” to { $cells }, but the truth is “{ $truth }”.
foul-impossible = { $player } answered “{ $answer }” to { $cells }. No legal fleet fits that and the earlier answers.
foul-forfeit = { $player } hit a mine, and did not give up a ship that was afloat.
foul-turn = { $player } shot when it was { $due }'s turn.
foul-target = { $player } shot at the wrong player; it had to be { $due }.
foul-number = { $player } fired { $fired } { $fired ->
    [one] shot
   *[other] shots
    } in place of { $due }.
foul-over = { $player } shot after the game was over.
play-you = You
play-computer = Computer
play-help = Type a shot such as { $example }, or quit. Marks: O your ship, ~ water, x hit, # sunk.
play-resumed = Going on with the saved game.
play-prompt = Your { $count ->
    [one] shot
   *[other] { $count } shots
    } at { $target }:
play-typo = That is not a cell of this board. Type one such as { $example }, or quit.
play-too-many = That is too many shots at once.
play-repeat = You already know what is at { $cell }. Choose another cell.
play-ask = { $player } shoots at { $cells }. Your answer ({ $examples }):
play-unclear = That is not an answer.
play-impossible = No legal fleet fits that and your earlier answers. Look at your sheet, and answer again.
play-give-up = You hit a mine. Name a ship of yours to give up, such as { $example }:
play-gives-up = gives up { $ship }
play-won = You win!
play-stopped = The game stops here.
play-saved = To go on, run the same command again.
play-fleet-of = Fleet: { $player }

## Pages

page-title = Sea Battle
page-name = Name
page-answers = Answers
page-puzzles = Puzzles
page-fleets = Fleets
page-report = Marked sheets
page-walk = Worked solution
page-how = How to solve
page-new-cells = Grey cells are the ones that each step decides.
page-seed = Seed { $seed }
page-blank = This page is empty so that the answers start on a sheet of their own.
sheet-own = My fleet
sheet-shots = My shots
sheet-opponent = Opponent { $number }
sheet-ship = ship
sheet-log = Shots called
sheet-salvos = Salvos: shots above, answer below
sheet-fold = Fold on both dashed lines, and stand the top half up like a tent.
sheet-no-peeking = No peeking!
rule-draw = Shade your ships under “My fleet”, and keep it hidden.
rule-prefilled = Your ships are already drawn; keep them hidden.
rule-points = Draw your ships on the crossings, one point for each part. Name a point by x, then y.
rule-straight = Ships are straight, across or down.
rule-diagonal = Ships are straight: across, down or diagonal.
rule-shaped = Ships have the shapes shown, turned or mirrored as you like.
rule-never-touch = They never touch, not even at a corner.
rule-touch-corners = They may touch at corners, but not along a side.
rule-touch-freely = They may touch, but not overlap.
rule-mines = Draw { $count } { $count ->
    [one] mine as a circle
   *[other] mines as circles
    }, anywhere but on a ship.
rule-shots = On your turn, call { $count ->
    [one] a shot
   *[other] { $count } shots
    }, such as { $example }.
rule-shots-afloat = Call one shot, such as { $example }, for each ship that you have afloat.
rule-shots-by-ship = Each ship afloat fires its own shots ({ $guns }); call them like { $example }.
rule-answers-plain = The answer is miss, hit or sunk.
rule-answers-named = The answer is miss, hit or sunk, and a hit names the ship.
rule-answers-sizes = The answer lists the sizes of the ships hit, not the cells; a sunk ship's cells are told.
rule-answers-ships = The answer counts the hits on each ship, not by cell, and tells what sank.
rule-simultaneous = All fire first, and then all answer, so a draw is possible.
rule-again = A hit earns another shot.
rule-again-salvo = A hit earns another salvo.
rule-alternate = Then the turn passes, hit or miss.
rule-mine-hit = A miss is called “water”. Who hits a mine gives up a ship of their choice, naming its cells, and the turn passes.
rule-three-players = Shoot at one opponent, then at the other, and record everyone's shots. The last fleet afloat wins.
rule-win = Sink the whole enemy fleet to win.
solo-find = Find the hidden fleet, and shade its ships.
solo-tallies = The numbers to the right and below count the ship cells in each row and column.
solo-givens = Waves are water; mark more water with dots.

## Other games

tanks-title = Tanks
tanks-rules = Each player draws { $count } tanks, about 1 by 2 squares, on their own half; by agreement also ships, planes and paratroopers. To shoot, ink a dot 3 to 4 mm wide on your own half, fold the sheet on the dashed line and go over the dot from the back. A tank that the blot touches is destroyed, and a hit earns another shot. Destroy all the enemy's tanks to win.
noughts-title = Tic-tac-toe
noughts-rules = One player is X and the other is O. In turn, put your mark in an empty square. Three in a line, across, down or diagonally, wins the round; a full grid with no line is a draw. Take turns to start, and tick each round's result in the table.
noughts-draw = Draw
noughts-total = Total
race-title = Alphabet Race
race-rules = In turn, write a word in the field, one letter to a square. After the first, each word crosses an earlier one at right angles, and letters that meet must make words, as in a crossword. Cross the letters that you added off your own strip; you cannot use them again. You may pass. The first to use every letter wins; if all pass, the one with the fewest left.

## Words that readers accept. Case and accents do not matter; those for ships are stems.

words-across = h, hor, horiz, horizontal, horizontally, across, right, r, east, e
words-down = v, ver, vert, vertical, vertically, down, downwards, d, south, s
words-left = left, l, west, w
words-up = up, upwards, u, north, n
words-to = to, through
words-miss = miss, missed, misses, water, splash
words-hit = hit, hits, wounded
words-sunk = sunk, sank, sink, sunken, killed, kill, destroyed
words-mine = mine, mines
words-gives-up = gives, gave, loses, forfeits
words-shots = shots
words-fleet = fleet
words-name = name, names, full name, pupil, pupils, student, students, pupil name, student name, child
words-first-name = first, first name, given name, forename
words-last-name = last, last name, surname, family name
words-level = level, difficulty
words-quit = quit, exit, q, stop
words-carrier = carrier, aircraft
words-battleship = battleship
words-cruiser = cruiser
words-destroyer = destroyer, patrol
words-submarine = sub, torpedo boat, boat
words-intergalactic-rocket = rocket
words-laser-frigate = frigate
words-space-troop-transport = transport
words-fighter = fighter
words-size-1 = single
words-size-2 = double
words-size-3 = triple
words-size-4 = quadruple

## Remedies. Each follows "try". `.named` is used where the front end has a control for it.

advice = { $cause }; try { $remedies }
advice-or = { $first } or { $last }
remedy-more-time = a longer time limit
    .named = a longer { $control }
remedy-bigger-board = a bigger board
    .named = a bigger { $control }
remedy-smaller-board = a smaller board
    .named = a smaller { $control }
remedy-other-board = another size of board
    .named = another { $control }
remedy-smaller-fleet = a smaller fleet
    .named = a smaller { $control }
remedy-stated-fleet = naming the fleet
    .named = naming the fleet, as in { $control }
remedy-other-rules = other rules
    .named = other { $control }
remedy-classic-rules = the classic rules
    .named = { $control }
remedy-rule-file = giving a rule file apart from this line
    .named = giving a rule file with { $control }, not in this line
remedy-no-rules = leaving the rule set out
    .named = leaving { $control } out
remedy-no-size = leaving the size out
    .named = leaving { $control } out
remedy-no-fleet = leaving the fleet out
    .named = leaving { $control } out
remedy-no-puzzle = leaving the puzzle out
    .named = leaving { $control } out
remedy-ship-mark = counting { $mark } as a ship
    .named = { $control } { $mark }
remedy-water-mark = counting { $mark } as water
    .named = { $control } { $mark }
remedy-row-labels = the labels { $labels } for the rows
    .named = { $control } { $labels }
remedy-col-labels = the labels { $labels } for the columns
    .named = { $control } { $labels }
remedy-grid-help = the manual, which shows how a grid is written
    .named = the command's { $control }, which shows how a grid is written
remedy-fewer-hidden-tallies = fewer hidden tallies
    .named = a smaller { $control }
remedy-fewer-extra-givens = fewer extra givens
    .named = fewer { $control }
remedy-lower-level = a lower level
    .named = a lower { $control }
remedy-other-placing = another style of placing
    .named = another { $control }
remedy-fewer-items = asking for fewer
    .named = a smaller { $control }
remedy-in-parts = making it in parts
    .named = making it in parts, with { $control }
remedy-more-puzzles = more puzzles
remedy-generate-for-roster = generating puzzles for the class list
    .named = { $control }
remedy-paper = { $paper } paper
    .named = { $control } { $paper }
remedy-bigger-paper = a bigger paper
    .named = a bigger { $control }
remedy-other-way-up = the other way up
remedy-other-font = another font
    .named = another font, with { $control }
remedy-fewer-per-page = fewer to a page
    .named = a smaller { $control }
remedy-no-marks = leaving off the marks for photos
    .named = { $control }
remedy-fewer-extras = fewer extras
remedy-fewer-players = fewer players
    .named = fewer { $control }
remedy-fewer-letters = fewer letters
    .named = fewer { $control }
remedy-no-pages = the result as text
    .named = leaving { $control } out
remedy-diagnose = solving it, which says why
    .named = { $control }, which says why
remedy-sampled-chances = advice on an empty chart, which samples them
    .named = { $control } on an empty chart, which samples them
remedy-new-record = recording to another file
remedy-saved-choices = going on with no seed or fleet
    .named = going on with no { $control }
remedy-build-with-photos = a build with the photos feature
    .named = installing it again without { $control }

## Errors and notes. Another language may leave any of them out, and it is then told in English.

error-about = { $subject }: { $cause }
error-at-line = line { $line }: { $cause }
error-at-column = line { $line }, column { $column }: { $cause }
error-unreadable = cannot be read: { $reason }
error-out-of-time = time ran out
error-no-such-language = there is no language { $code }; give one of { $codes }
error-verbatim = { $text }

## Errors and notes about jobs

error-several-boards = there must be one board here, and there are several; keep the one that you mean
error-illegal-fleet = { verdict-illegal } { $faults }
error-level-not-made = puzzles are made from easy to expert, and not at the level { $level }
error-too-few-puzzles = only { $found } different puzzles turned up
error-too-few-fleets = only { $found } different fleets turned up
error-improper = puzzle { $number } does not have exactly one solution
error-improper-left-out = this puzzle does not have exactly one solution, so it is left out
error-no-certain-step = this puzzle does not have exactly one solution, so no step is certain
error-too-few-to-deal = the roster has { $pupils } pupils, but there are only { $puzzles } different puzzles
error-none-at-level = no puzzle is left at the level that the roster gives { $pupil }
note-left-over = { $left } puzzles are left over, as the roster has { $pupils } pupils
error-no-puzzle-to-print = there is no puzzle to print
error-no-sheet-to-print = there is no sheet to print
error-per-page = a page holds 1 to { $limit } puzzles, and not { $asked }
error-tanks = each player has { $least } to { $most } tanks, and not { $asked }
error-racers = the alphabet race is for { $least } to { $most } players, and not { $asked }
error-long-title = the title is past the limit of { $limit } characters
error-too-long-a-document = that is past the limit of { $limit } pages for one document
error-page-not-taken = a page was not taken
error-scan-too-big = the file is past the limit of 1 GiB; scan it in parts
error-built-without-photos = this build cannot read photos
error-page-has-other-puzzle = the page has another puzzle than the one that was named
note-roster-without-photos = a roster has no effect on typed fleets, which are named by their files
error-target-in-chart = a shot chart has no players to choose from; give a game record
error-no-such-player = the record has no player { $name }
error-saved-game-finished = this is a finished game, which would be lost
error-saved-game-cannot-go-on = this is not a game that can go on: a rule was broken, or the computer's fleet is not in it
error-saved-game-differs = this is an unfinished game with another seed or fleet
error-match-over = the game is over
error-unexpected-action = the game is waiting for something else
