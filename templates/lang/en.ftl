### English, complete. It stands in for any message that another language lacks.
### docs/languages.md says how to add a language, and how names take their case and gender.

## The alphabet and labels of the language

# Labels are written as a user writes them. A word of letters serves a board of any size.
col-labels = latin
row-labels = numbers
# The code page in which Windows saves text, such as windows-1250. English names none, as it is
# the default for people of every language.
encoding = none
# The letters of the alphabet race.
alphabet = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
alphabet-vowels = A E I O U
alphabet-rare = J Q X Z

## Things on the board

thousands = ,
decimal-point = .
percent = { $number }%
list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-more = { $count } more
row = row { $label }
column = column { $label }
cells = { $count } { $count ->
    [one] cell
   *[other] cells
    }
ship-of-size = { $size }-cell ship
ship-of-letter = { $letter }-ship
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

## What sets each built-in rule set apart, as its file says it

about-classic = The school game: one shot, and a hit shoots again
about-bent = The bigger ships may be bent
about-carrier = Nine ships, one of an odd shape; a hit names the ship
about-diagonal = Ships may also lie diagonally
about-five-ships = The boxed game: five ships that may touch
about-mines = Three mines; who hits one gives up a ship
about-mini = A small board for ages 5 to 7
about-pentominoes = Each of the twelve shapes of five cells, once
about-salvo = Three shots at once; the answer gives sizes, not cells
about-salvo-fleet = A shot for each ship afloat; both fire at once
about-space = The classic game among the stars
about-tetrominoes = Each of the five shapes of four cells, once
about-three-player = Three players; the last fleet afloat wins
about-three-shot = Diagonal ships, three shots a turn; a hit names the ship
about-volley = Each ship fires its own shots; hits are told by ship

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
verdict-not-begun = The answer is unfinished: no ship has been drawn yet.
verdict-no-fleet = The fleet is not legal: no ship has been drawn yet.
verdict-unfinished = The answer is right so far, unfinished: { $found } of { $total } ship { $total ->
    [one] cell
   *[other] cells
    } found.
verdict-mistaken = The answer is not right: { $wrong ->
    [0] { $missed } ship { $missed ->
        [one] cell
       *[other] cells
        } missed
   *[other] { $wrong } { $wrong ->
        [one] cell
       *[other] cells
        } wrong{ $missed ->
        [0] {""}
       *[other] , { $missed } missed
        }
    }.
verdict-wrong-cells = Drawn as ship, but water: { $cells }.
verdict-missed-cells = Ship cells that are not drawn: { $cells }.
verdict-water-on-ship = Marked as water, but ship: { $cells }.
verdict-no-key = There is no score, as the puzzle does not have exactly one solution.
verdict-no-key-in-time = There is no score, as time ran out before the puzzle was solved.
sign-wrong = X marks a ship cell that should be water.
sign-missed = ! marks a ship cell that is not drawn.
sign-unsure = ? marks a cell that could be read either way.
verdict-marked = X marks the ship cells at fault.
verdict-divided = The marks divide into the fleet like this: { $ships }.
verdict-elsewhere = It would be legal under other rules: { $rules }.
verdict-summary = Legal: { $legal }. Not legal: { $illegal }. Undecided: { $undecided }. Unreadable: { $bad }.
verdict-summary-answers = Right: { $right }. Unfinished: { $unfinished }. Not right: { $wrong }. Undecided: { $undecided }. Unreadable: { $bad }.
fault-size = The grid is { $width } { $width ->
    [one] cell
   *[other] cells
    } wide and { $height } tall, but it must be { $columns } wide and { $rows } tall.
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
    }, but the rules ask for { $wanted }.
fault-corner = { $first } touches { $second } at a corner.
fault-side = { $first } touches { $second } along a side.
fault-missing = { $missing ->
    [one] A ship is
   *[other] { $missing } ships are
    } missing: { $kind }. The rules ask for { $wanted }, and the drawing has { $found }.
fault-extra = There { $extra ->
    [one] is one ship
   *[other] are { $extra } ships
    } too many: { $kind }. The rules ask for { $wanted }, and the drawing has { $found }, at { $at }.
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
fault-sum = The digits under the ships of { $line } must add up to { $wanted }, but they make { $found }.
fault-number = The number at { $at } asks for { $wanted } ship { $wanted ->
    [one] cell
   *[other] cells
    } round it, but has { $found }.
fault-piece = The piece at { $at } is { $piece }, and the ship that is drawn there does not match it.
fault-given = The puzzle shows that { $at } is { $piece }.

## Photos

photo-unsure = Not sure about { $cells }.
photo-settle = Look at the sheet and say what { $count ->
    [one] that cell holds
   *[other] those cells hold
    }, or make it clearer and take the photo again.
photo-settle-with = Look at the sheet, correct this guess if need be, and add: { $control }
photo-open-mark = If all marks like “{ $mark }” mean the same on every page, add { $ship } { $mark } or { $water } { $mark } to the command.
photo-settled = Settled by hand: { $cells }.
photo-overruled = Without the marks that you named, this grid would be read differently. Check that they mean the same here.
photo-cut-off = Part of the grid is cut off or covered. Take the photo again with the whole grid and its four corner marks in view.
photo-small = The grid is too small in the photo. Take it again from closer.
photo-blurred = The grid is blurred or bent. Lay the sheet flat in good light, hold still, and take the photo again.
photo-no-sheet = No sheet was found in this picture. Take it again, sharp and from straight above, with the grid and its QR code in view. Only a page with a QR code can be read.
photo-no-code = The QR code of one grid on this page could not be read. Take a photo of that grid from closer.

## Solving

solve-unique = Exactly one solution.
solve-multiple = More than one solution. Here are two; they differ in the cells in brackets.
solve-none = No solution.
solve-unknown = Time ran out before there was an answer.
solve-allow-more = Allow more with { $control }.
solve-fix = To leave only the first, also give: { $clues }.
solve-untrimmed = Time ran out, so some of these clues may be spare.
solve-level = Level: { $level }. Effort: { $effort }.
clue-tally = { $line } has { $count }
clue-given = { $at } is { $piece }
clue-number = { $at } shows { $count }
conflict-clues = These clues cannot all hold: { $clues }.
conflict-fleet = The fleet does not fit on the board at all.
conflict-pieces = The ships that the pieces show cannot make up the fleet unless two of them touch.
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
step-longest = The ship at { $at } is as big as the biggest, so it ends there.
step-no-room = { $smallest ->
    [0] All the ships are found.
    [1] No ship still to find fits on { $count ->
        [one] this cell
       *[other] these cells
        }.
   *[other] The smallest ship still to find has { $smallest } cells, and none fits on { $count ->
        [one] this cell
       *[other] these cells
        }.
    }
step-growth = Given the ships still to find, { $at } can be part only of { $places }.
step-finished = Of the ships still to find, no bigger one fits over { $at }, so that ship is finished.
step-only-place = The { $fleet ->
    [1] { $kind }
   *[other] last { $kind }
    } fits only at { $places }.
step-just-room = Still to find: { $missing } × { $kind }, with room for just that many, in { $stretches }. So one lies at { $places }.
step-spare-in-stretch = { $line } needs all its open cells but one. That one is in { $stretch }, or a ship there would be too long.
step-spare-cell = { $line } needs all its open cells but one, and a ship cell diagonal to two of them would rule out both.
# `crowding` opens each sentence on a pair of lines.
crowding = { $line } needs { $need } more ship { $need ->
    [one] cell, and { $beside } can spare only { $spare } of the cells diagonal to it
   *[other] cells, and { $beside } can spare only { $spare } of the cells diagonal to them
    }
step-pair-ways = { $crowding }. That leaves only { $ways }.
step-pair = { $crowding }. It would lose more with { $otherwise }.
otherwise-ship = a ship cell at { $cells }
otherwise-water = water at { $cells }
line-holds = { $count } along { $line }
step-capacity = { $missing ->
    [one] The last ship of { $shortest } cells or more can lie only along { $line }.
   *[other] Still to find: { $missing } ships of { $shortest } cells or more, and there is room only for { $lines }.
    }
step-capacity-ways = So { $line } holds { $ways }.
step-capacity-within = So { $line } holds { $count ->
    [one] one
   *[other] { $count }
    }, somewhere in { $cells }.
step-capacity-fills = That uses up its tally.
step-capacity-some-fill = { $ways } would use up its tally.
step-discounted = (Struck out: { $places }.)
step-search = No technique helps here. Trying both ways to the end shows that { $outcome }.

## Suppositions. Their steps are numbered, and the easy ones are told in short.

suppose-ship = Suppose that { $at } is a ship cell.
suppose-water = Suppose that { $at } is water.
suppose-single = Suppose that { $at } is a one-cell ship, with water round it.
suppose-place = Suppose that a ship lies at { $at }, with water round it.
suppose-but = But then { $clash }.
suppose-so = So { $outcome }.
suppose-strike = So strike out that place.
link-middle = The middle at { $at } can run only one way, so { $outcome }.
link-full-line = { $line } is full, so { $outcome }.
link-tight-line = { $line } needs all its open cells, so { $outcome }.
link-diagonal = { $outcome }, diagonal to { $at }.
link-longest = { $at } can be no bigger, so { $outcome }.
clash-overfull = { $line } has { $count } ship { $count ->
    [one] cell
   *[other] cells
    }, and its tally is { $tally }
clash-starved = { $line } has room for only { $count } of its { $tally } ship cells
clash-starved-wholly = { $line } has no room for a ship cell, and its tally is { $tally }
clash-touching = { $at } touch at a corner
clash-piece = the piece at { $at } cannot have its shape
clash-too-long = the ship at { $at } is too long
clash-not-in-fleet = the ship at { $at } is finished, and the fleet has none like it
clash-surplus = the ships at { $ships } are finished, and the fleet has only { $count } × { $kind }
clash-struck = a ship lies at { $at }, which is struck out
clash-stranded = the ships still to find are of size { $sizes }, and none fits on { $at }
clash-all-found = all the ships are found, and { $at } is one more
clash-no-place = there is no room for { $found ->
    [0] any
   *[other] another
    } { $kind }
clash-lost-room = Before, it had room only in { $room }.
clash-little-room = { $missing } × { $kind } are still to find, and within the clues there is room for only { $count }, in { $stretches }
clash-pair = { $crowding }, yet every choice takes more
clash-capacity = { $missing } ships of { $shortest } cells or more are still to find, with room for only { $lines }

## Nudges, which say only where to look

nudge-piece = Look at the piece at { $at }. What does its shape show?
nudge-line = Look at { $line } and its tally.
nudge-ship = Look at the cells round { $at }.
nudge-growth = Look at the ship at { $at }. Which of the ships still to find can it become?
nudge-no-room = Look at { $line }. Can the ships still to find reach each of its open cells?
nudge-kind = Look for the places where this ship still fits: { $kind }.
nudge-spare-cell = Look at { $line } and the cells beside it. How many cells can it spare?
nudge-pair = Look at { $first } and { $second } together.
nudge-capacity = Count how many ships of { $shortest } cells or more each line can still hold.
nudge-suppose = Try { $at } both ways, and see what follows.
nudge-strike = Try each place for this ship, and see what follows: { $kind }. Start with { $line }.

## The steps of Digital, Minesweeper and Retrograde puzzles. `needs` is one of the next two clauses,
## and `sum` a line or `number-at`.

sum-needs = { $sum } still needs { $need }
number-needs = { $sum } still needs { $need } ship { $need ->
    [one] cell
   *[other] cells
    }
line-without-zeros = { $line } (zeros aside)
number-at = the { $number } at { $at }
step-full-sum = { $sum } { $total ->
    [0] adds up to 0
   *[other] already adds up to { $total }
    }.
step-tight-sum = { $needs }, and its { $count ->
    [one] last open digit is
   *[other] open digits make
    } just that.
step-big-digit = { $needs }, so a bigger digit is too much.
step-needed-digit = { $needs }. Its open digits make { $most }, so it cannot leave out one over { $spare }.
step-sum-ways = { $needs }, and only { $ways } makes { $need }.
step-sum-one-digit = { $needs }, and only the digit { $need } on its own makes that.
step-sum = { $needs }. Its open digits cannot make that with { $otherwise }.
step-full-number = { $sum } { $total ->
    [0] has no ship cell round it
    [one] already has its ship cell
   *[other] already has its ship cells
    }.
step-tight-number = { $sum } needs { $count ->
    [one] the last open cell
   *[other] all the open cells
    } round it.
step-number-ways = { $needs }, which may not meet at a corner. That leaves only { $ways }.
step-number = { $needs }. Two of them would meet at a corner with { $otherwise }.
step-number-within = { $needs }, and all its open cells are also round { $other }. That fills { $other }.
step-number-pair = { $needs }, and can share only { $shared } with { $other }. So it takes all its other cells, and fills { $other }.
step-all-found = All the ships are found, so every open cell is water.
step-whole-ship-ends = By its pieces, the ship at { $at } is whole.
step-whole-ship = By the pieces, { $at } can be part only of { $places }.
step-stray-piece = In { $line }, { $count ->
    [one] this piece is
   *[other] these pieces are
    } part of no whole ship.
step-just-enough = The pieces leave just { $count } × { $kind }: { $places }.
link-full-number = { $line } is full, so { $outcome }.
link-big-digit = { $line } needs only { $need }, so { $outcome }.
link-needed-digit = { $line } can spare only { $spare }, so { $outcome }.
clash-sum-passed = { $sum } adds up to { $made }, which is more than its { $total }
clash-sum-short = { $sum } can make only { $most } of its { $total }
clash-sum-no-way = { $needs }, and its open digits cannot make that
clash-number-passed = { $sum } has { $made } ship { $made ->
    [one] cell
   *[other] cells
    } round it
clash-number-short = { $sum } has room for { $most ->
    [0] no ship cell
    [one] only 1 ship cell
   *[other] only { $most } ship cells
    }
clash-number-no-way = { $needs }, and two would meet at a corner
clash-number-pair = { $needs }, which would give { $other } too many
clash-too-many-cells = there are { $count } ship cells, and the fleet has { $total }
clash-stray-piece = no whole ship covers { $at }
clash-would-touch = the ship at { $places } would touch { $cells }
clash-few-whole-ships = the fleet has { $fleet } × { $kind }, and the pieces leave { $count ->
    [0] none
   *[other] only { $places }
    }
nudge-sum = Look at { $line }. Which of its digits can make its sum?
nudge-number = Look at the number at { $at } and the cells round it.
nudge-number-pair = Look at the numbers at { $first } and { $second } together.
nudge-all-found = Tick off the ships that you have found. Is any left?
nudge-stray-piece = Look at { $line }. Is each of its pieces part of a whole ship?

## Counts, advice and simulation

count-exact = Legal fleets: { $count }.
count-estimate = Too many to count exactly. An estimate: { DECIMAL($estimate) }, with a standard error of { DECIMAL($error) }.
count-out-of-time = Time ran out before an exact count. An estimate: { DECIMAL($estimate) }, with a standard error of { DECIMAL($error) }.
chances-title = Where the ships are
chances-exact = Each cell's chance of a ship in per cent, exact over all the fleets that fit.
chances-sampled = Each cell's chance of a ship in per cent, sampled from the fleets that fit, to within { DECIMAL($points) }.
advice-best = Shoot at { $cell }.
advice-done = Every ship is sunk.
advice-impossible = No legal fleet fits these marks. Check them, and the rules.
simulate-no-game = No game was finished, so there is no mean.
simulate-result = Mean shots to sink the fleet: { DECIMAL($mean) } ± { DECIMAL($error) } (standard error), over { $games } { $games ->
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
referee-winner = { FORM($player, "person") ->
    [second] You win.
   *[other] The winner is { $player }.
    }
referee-nobody = Nobody wins.
referee-running = The game is not over. Next to shoot: { $player }.
foul-fleet = { FORM($player, "person") ->
    [second] Your
   *[other] { $player }'s
    } fleet is not legal. { $fault }
foul-answer = { $player } answered “{ $answer }” to { $cells }, but the truth is “{ $truth }”.
foul-impossible = { $player } answered “{ $answer }” to { $cells }. No legal fleet fits that and the earlier answers.
foul-forfeit = { $player } hit a mine, and did not give up a ship that was afloat.
foul-turn = { $player } shot when it was { FORM($due, "person") ->
    [second] your
   *[other] { $due }'s
    } turn.
foul-target = { $player } shot at the wrong player; it had to be { FORM($due, "person") ->
    [second] you
   *[other] { $due }
    }.
foul-number = { $player } fired { $fired } { $fired ->
    [one] shot
   *[other] shots
    } in place of { $due }.
foul-over = { $player } shot after the game was over.
# In a game's record this is the name of a player, of whom the referee speaks in the second person.
play-you = You
    .person = second
play-computer = Computer
play-help = Type a shot such as { $example }, or quit. Marks: O your ship, ~ water, x hit, # sunk.
play-help-answer = Look at your sheet, and type the answer ({ $examples }), or quit.
play-help-give-up = Type a ship of yours that is still afloat, such as { $example }, or quit.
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
play-fleet-of = { FORM($player, "person") ->
    [second] Your fleet
   *[other] Fleet: { $player }
    }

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
page-supposition-key = In a supposition, ? is what is supposed, numbers follow its steps (white on dark for a ship cell), and a thick line marks the clash.
page-seed = Seed { $seed }
page-blank = This page is empty so that the answers start on a sheet of their own.
sheet-own = My fleet
sheet-shots = My shots
sheet-opponent = Opponent { $number }
sheet-ship = ship
sheet-cancelled = a mistake: a big cross past its edges
sheet-log = Shots called
sheet-salvos = Salvos: shots above, answer below
sheet-fold = Fold on both dashed lines, and stand the top half up like a tent.
sheet-no-peeking = No peeking!
rule-draw = Shade your ships under “My fleet”, and keep it hidden.
rule-prefilled = Your ships are already drawn; keep them hidden.
# A point as the schools write it.
sheet-point = ({ $x }, { $y })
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
rule-answers-sizes = The answer lists the sizes of the ships hit, not the cells; a sunk ship is revealed.
rule-answers-ships = The answer counts the hits on each ship and says what sank, but names no cells.
rule-simultaneous = All fire first, and then all answer, so a draw is possible.
rule-again = A hit earns another shot.
rule-again-salvo = A hit earns another salvo.
rule-alternate = Then the turn passes, hit or miss.
rule-mine-hit = A miss is called “water”. Whoever hits a mine gives up any one ship, names its cells, and ends their turn.
rule-three-players = Shoot at one opponent, then at the other, and record everyone's shots. The last fleet afloat wins.
rule-win = Sink the whole enemy fleet to win.
solo-find = Find the hidden fleet, and shade its ships.
solo-tallies = The numbers to the right and below count the ship cells in each row and column.
solo-digital = Each number to the right or below is the sum of the digits under the ships in its row or column.
solo-minesweeper = A cell with a number is water. The number counts the ship cells among the eight cells round it.
solo-retrograde = A ship lies only where the faint pieces show its shape. A square is a middle, across or down.
solo-any-piece = An empty cell may hold any piece.
solo-water = Mark water with dots.
solo-example = Example
solo-example-answer = Solved
family-diagonal = Diagonal ships
family-shaped = Shapes
variant-classic = Classic
variant-digital = Digital
variant-minesweeper = Minesweeper
variant-retrograde = Retrograde
page-rules = Rules
page-rules-on = The rules are on page { $page }.
page-step-by-step = Step by step, with this fleet to find:
page-techniques = Techniques
page-everyone = everyone
placing-legal = Yes
placing-illegal = No
# The ten pictures of a sheet for the youngest, in this order, as a child would call them.
picture-labels = sun, fish, star, house, heart, moon, tree, apple, cat, car
# For five-year-olds: as few and as plain words as can be.
simple-draw = Colour in your ships.
simple-prefilled = Keep your ships hidden.
simple-apart = Ships must not touch.
simple-shoot = Take turns. Call out: “{ $example }!”
simple-again = A hit? Go again!
simple-win = Sink them all to win!
simple-find = Find the ships. Colour them in.
simple-tallies = The numbers count ship squares.
solo-hidden-tally = A missing number is not 0: it is a secret.
legend-end = ship's end
legend-middle = ship's middle
legend-single = one-cell ship
legend-any-part = any part of a ship
legend-water = water

## A class's report. An outcome stands in a table, or before a count.

outcome-right = right
outcome-legal = legal
outcome-unfinished = right so far, unfinished
outcome-wrong = not right
outcome-illegal = not legal
outcome-not-begun = not begun
outcome-unsure = unsure
outcome-unreadable = could not be marked
outcome-not-handed-in = nothing handed in
column-number = No.
column-result = Result
column-score = Score
column-wrong = Wrong cells
column-missed = Missed cells
column-faults = Faults
column-unsure = Unsure cells
column-file = File
column-details = Details
report-glance = The class at a glance
report-totals = Handed in: { $total } ({ $counts }).
report-mean = Mean score: { $score }.
report-all-in = Everyone has handed something in.
report-none-from = Nothing from { $count } { $count ->
    [one] pupil
   *[other] pupils
    }: { $names }.
report-unowned = The last { $count ->
    [one] line of the table is
   *[other] { $count } lines of the table are
    } not matched to a pupil, and may be theirs.
report-several-from = More than one grid from: { $names }.
report-no-slip = A grid that is unsure or could not be marked has no slip.
report-cells = { $wrong } wrong, { $missed } missed
report-faults = { $count } { $count ->
    [one] fault
   *[other] faults
    }
report-score = Score: { $score }.
report-slips = Slips to cut out and hand back
key-photo = Beside each photo is the grid as it was read.
key-ship = Black shapes are ships.
key-waves = Waves are given water.
key-dot = Dots are marked water.
key-mine = Rings are mines.
key-tint = Grey shows where to look.
key-frame = The photo has a frame round each cell with a sign.
report-pack = whole pack: { $right } of { $count } right
report-part-from = Only part of a pack of { $count } from: { $names }.
report-extra-from = The same puzzle twice, or an extra grid, from: { $names }.

## Slips. They speak to a pupil.

slip-right = Well done! You found the whole fleet.
slip-legal = Well done! Your fleet is ready for battle.
slip-not-begun = Every puzzle starts with one small step. You can do it!
slip-unfinished = A good start! Everything so far is right.
slip-nearly-finished = Nearly there! Everything so far is right.
slip-nearly = Nearly there!
slip-wrong = A good try! Mistakes are part of puzzling.
slip-no-fleet = Your sea is waiting for its fleet. Here is how to start:
slip-illegal = A good try! Here is what to mend before the battle:
slip-found = You have found { $found } of { $total } ship { $total ->
    [one] cell
   *[other] cells
    }.
slip-hint = Hint: { $hint }
slip-plain-water = The dots show water that follows from your ships and the numbers.
slip-more = Mend these first, and then check the rest.

## Other games

tanks-title = Tanks
noughts-draw = Draw
noughts-total = Total
race-title = Alphabet Race
game-rules-overleaf = The rules are on the next page.
game-round = Round
tanks-rule-list =
    Draw { $count } { $count ->
    [one] tank
   *[other] tanks
    } on your half, as big as those above it.
    To shoot, ink a dot 3 to 4 mm wide on your own half.
    Fold on the dashed line, and go over the dot from the back.
    If the blot touches a tank, cross one off and shoot again.
    Destroy all the enemy's tanks to win.
    If you both agree, add ships, planes and paratroopers.
three-title = Tic-tac-toe
three-rule-list =
    Take turns to put your X or O in an empty square.
    Three in a line wins: across, down or diagonally.
    A full grid with no line is a draw.
    Take turns to start a round.
    Tick each round's result in the table.
five-title = Five in a Row
five-rule-list =
    Take turns to put your X or O in an empty square.
    Five in a line wins: across, down or diagonally.
    The five must stand side by side, with no gap.
    If there is no room left for five, it is a draw.
    Play the next round in a free part of the field.
    Take turns to start a round.
    Tick each round's result in the table.
race-rule-list =
    Take turns to write a word, one letter to a square.
    Each new word crosses an earlier one.
    Letters that meet must make words, as in a crossword.
    Cross each new letter off your strip. You cannot use it again.
    You may pass.
    The first to use every letter wins.
    If all pass, whoever has the fewest left wins.

## Tournaments: a league is a round robin, and a cup a knock-out

tournament-title = Tournament
tournament-round = Round
tournament-round-number = Round { $number }
tournament-continued = { $heading } (continued)
league-rule-list =
    Everyone plays everyone once.
    Whoever is on the left starts the game.
    A win earns 2 points, a draw 1 and a loss 0.
    Write the points in the game's two boxes, and then in the table.
    The most points win. If two tie, the game between them decides.
league-rule-bye = Everyone sits out one round, for no points. The table has a dash there.
league-bye = sits out
league-place = Place
cup-rule-list =
    Players whose lines are joined play each other.
    Whoever is on the upper line starts.
    Write the winner on the next line to the right.
    After a draw, play again.
cup-rule-bye = With a bye, you go on without playing.
cup-bye = (bye)
cup-group = Group { $number }
cup-from-group = From group { $number }:
cup-semi-final = Semi-final
cup-final = Final
cup-winner = Winner

## Books

book-contents = Contents
book-subtitle = { $count } { $count ->
    [one] puzzle
   *[other] puzzles
    }
book-puzzles = Puzzles { $first }–{ $last }
book-one-puzzle = Puzzle { $number }
book-techniques-page = The techniques for this level start on page { $page }.
book-answer-page = Answer: page { $page }
book-puzzle-page = page { $page }

## Lessons. A technique has a name, an idea, and then a step as its example.

# A lesson gives each technique's name, its idea, and then a step as its example.
technique-fleet = The examples on this page hide this fleet:
technique-example = Example: { $step }
technique-full-line = A full line
idea-full-line = Once a row or a column has all its ship cells, the rest of it is water.
technique-tight-line = Just enough room
idea-tight-line = If a line has only as many open cells as it still needs, they are all ship cells.
technique-full-sum = A finished sum
idea-full-sum = Once the ships of a line make its sum, the rest of it is water.
technique-tight-sum = Every digit counts
idea-tight-sum = If the open digits of a line only just make its sum, they are all ship cells.
technique-big-digit = Too big a digit
idea-big-digit = A digit that is more than its line still needs is water.
technique-needed-digit = A digit that is needed
idea-needed-digit = If the other open digits of a line fall short of its sum, this one is a ship cell.
technique-sum = Ways to make a sum
idea-sum = List the ways to make a sum from the open digits. What all the ways agree on is certain.
technique-full-number = A full number
idea-full-number = Once a number has all its ship cells, the other cells round it are water.
technique-tight-number = A number with no choice
idea-tight-number = If a number has only as many open cells round it as it still needs, they are all ship cells.
technique-number-ways = Ways round a number
idea-number-ways = Ship cells never meet at a corner, which leaves a big number few ways. What all the ways agree on is certain.
technique-number-pair = Two numbers together
idea-number-pair = Numbers that are close share cells. What one allows there tells the other how many it needs elsewhere.
technique-stray-piece = Stray pieces
idea-stray-piece = A piece that makes no whole ship with its neighbours is water.
technique-whole-ship = Whole ships
idea-whole-ship = A ship cell is part of a whole ship, so follow its pieces to both ends.
technique-just-enough = Just enough ships
idea-just-enough = If the pieces show no more ships of one size than the fleet has, they are all real.
technique-piece = Given pieces
idea-piece = The shape of a piece shows where its ship goes on, and where there is water.
technique-diagonal = Water at the corners
idea-diagonal = Straight ships that never touch leave water at all four corners of every ship cell.
technique-longest = The longest ship
idea-longest = A ship that is as big as the biggest of the fleet is finished, so put water round it.
technique-all-found = All ships found
idea-all-found = Tick off each ship that you find. After the last one, all the rest is water.
technique-only-place = The only place
idea-only-place = Take the biggest ship still to find, and list where it fits. A cell that all its places cover is a ship cell.
technique-growth = A ship that must grow
idea-growth = Ask which of the ships still to find a marked cell can become. If the small ones are all found, it must grow.
technique-no-room = No room
idea-no-room = A gap that is too small for every ship still to find is water.
technique-spare-cell = One cell to spare
idea-spare-cell = Look for a line that needs all its open cells but one. Anything that would cost it two is impossible.
technique-line-pair = Two lines together
idea-line-pair = Ship cells put water at their corners, in the next line. If that line can spare little, they have few ways to lie.
technique-capacity = Room for the long ships
idea-capacity = Count how many of the long ships each line can still hold. If that is only just enough, each line holds all that it can.
technique-supposition = Suppose a cell
idea-supposition = When nothing else helps, pencil in one cell and follow the easy steps. If they clash, the cell is the opposite.
technique-strike = Strike out a place
idea-strike = Pencil in a whole ship at one of its places. If that leads to a clash, strike the place out for good.
technique-fleet-supposition = Suppose, and watch the fleet
idea-fleet-supposition = While you follow a supposition, keep asking where the other ships can go. One with no place left is a clash too.
technique-deep-supposition = Suppose, and dig deeper
idea-deep-supposition = The hardest clashes show only if you use the hard techniques within a supposition, or suppose again within it.

## Words that readers accept. Case and accents do not matter; those for ships are stems.

# Lists and records are tried first with the words of the languages that have this message. A new
# language leaves it out, so that its words do not change how stored files are read.
words-foremost = yes

words-lengths = ships, boats, lengths, ship lengths, ship sizes
words-rows = rows, row
words-columns = columns, column, cols, col
words-tallies = tallies, sums, sum, counts, totals, clues, hints

words-across = h, hor, horiz, horizontal, horizontally, across, right, r, east, e, rightwards, eastwards
words-down = v, ver, vert, vertical, vertically, down, downwards, d, south, s, downward, southwards
words-left = left, l, west, w
words-up = up, upwards, u, north, n, upward
# Two words that are one direction, that of the second. English has none.
words-direction-phrase = {""}
words-to = to, through, thru, till, until
words-miss = miss, missed, misses, water, splash, empty
words-hit = hit, hits, wounded, wound, damaged, struck, injured
words-sunk = sunk, sank, sink, sunken, killed, kill, destroyed, sinks, sinked, kills, dead, destroys
words-mine = mine, mines
words-gives-up = gives, gave, loses, forfeits, give, lose, lost, forfeit, forfeited, surrenders
words-and = and, then, but
words-unit = cell, cells, square, squares, space, spaces, hole, holes, deck, decks, decker, deckers, mast, masts, master, long, tiles, fields
words-filler = a, an, the, my, your, his, her, their, our, i, you, me, it, its, it's, that, that's, this, is, are, was, has, have, had, been, did, does, got, you've, i'm, of, in, with, yet, still, just, only, again, also, too, now, already, so, yes, yeah, oh, ouch, sorry, please, direct, going, goes, facing, heading, pointing, placed, lies, runs, located, torpedo, laser, intergalactic, troop
words-afloat = afloat, floating, floats, alive
words-not = not, never, neither, nor, didn't, doesn't, don't, isn't, wasn't, hasn't, haven't, ain't
words-no = no, nope, nothing, none
# Those of them that are a reply by themselves. One denies the next word only in a phrase below.
words-reply = no, nope
words-denial = no hit, no hits, no direct, no wound, no sink, no sinks, no sunk, no sunken, no kill,
    no kills, no mine, no mines
words-dismay = oh no
words-not-prefix = un
words-shoots = shoots, shoot, shot, fires, fire, fired, calls, called, tries, guesses, attacks, plays, says, answer, result
words-at = at, on
words-players = players
# Words of lists and records that are people's names too, and may start a move. English has none.
words-also-players = {""}
words-move = move, moves, turn, round
words-won = won, wins, win, winner
words-ship = ship, ships, vessel, name, type, kind, class
words-ship-number = no, nr, num, number, id, index
words-ship-length = length, len, size, decks, masts
words-ship-direction = direction, dir, orientation, heading
words-ship-row = row, y
words-ship-column = column, col, x
words-ship-start = start, starts, starting, from, begin, bow, head
words-ship-end = end, ends, ending, finish, stern, tail
words-ship-place = cell, cells, squares, position, positions, pos, place, location, coordinate, coordinates, coords, coord
words-shots = shots
words-fleet = fleet
# Class lists. A heading is made of these words, as in "Student first name".
words-name = name, names
words-full-name = full name, display name
words-pupil = pupil, pupils, student, students, child, children, kid, learner, learners,
    participant,
    participants, attendee, player, players
words-first-name = first, first name, first names, given name, given names, forename, forenames,
    christian name, fname
words-last-name = last, last name, surname, surnames, family name, lname
words-second-last-name = second surname
words-level = level, difficulty, puzzle level
# Headings of levels under which a number may be the school year. English has none.
words-also-years = {""}
words-easy = easy
words-medium = medium
words-hard = hard
words-expert = expert
words-master = master
# More words for the levels, which count only in a column that is known to hold levels. One that
# ends in * may go on in any way.
words-level-easy = easy*, simple, very easy
words-level-medium = medi*, moderate, normal
words-level-hard = hard*, difficult, tough
words-level-expert = expe*, very hard, very difficult
words-level-master = master level
# Whose names are not pupils'.
words-adult = parent, parents, mum, mom, dad, mother, father, guardian, guardians, carer, contact,
    emergency,
    teacher, teachers, co-teacher, tutor, instructor, staff, organizer, organiser, co-organizer,
    observer
words-honorific = mr, mrs, ms, miss
words-role = role, roles, user type
# Headings of a log, in which a pupil has many rows.
words-event = user action, join time, engagement type
# Words in the headings of other columns.
words-column = id, no, nr, number, #, email, e-mail, mail, address, phone, mobile, username, user,
    login, sis, upn, password, sex, gender, age, birth, birthday, born, dob, note, notes, comment,
    comments, remarks, score, mark, marks, status, attendance, duration, time, timestamp, join,
    leave, institution, department, city, town, country, nickname, middle, initial, initials,
    sortable, house, seat, file, code, signature, reading
# Words in titles, and in the headings of other columns too.
words-title = class, classes, list, roster, register, school, primary, elementary, year, grade,
    form, term, semester, period, group, groups, team, section, course, subject, room, homeroom,
    meeting, summary, title, page, exported, printed, generated, report, maths, math, mathematics, table
# Words that begin a row of points or totals.
words-summary = total, totals, sum, count, average, averages, mean, median, maximum, minimum, max,
    min, points, possible, overall, range, date, due, muted,
    highest, lowest, std dev, stdev, standard deviation, weight, weighting, deadline
words-test-pupil = test student, student test
# What stands in other columns, and is no surname.
words-value = male, female, boy, boys, girl, girls, yes, true, false, present, absent, active,
    inactive, enrolled, presenter
words-particle = of, the, s, and, in, for, my, our
# Words above that are people's names too, spelt as those are. Such a word proves nothing.
words-also-names = Last, Zak, Mark, Marks, Max, Min, Page, House, Mean, Male
# How patronymics end, letter for letter. A third column of names that has them is not printed.
words-patronymic-endings = {""}
# What groups are called. A column that repeats one of these has no surnames.
words-group-names = red, reds, blue, blues, yellow, purple, orange, dolphins, lions, tigers, owls,
    eagles, gryffindor, slytherin, hufflepuff, ravenclaw, beginner, beginners, advanced
words-quit = quit, exit, q, stop
words-help = help
words-carrier = carrier, aircraft
words-battleship = battleship
words-cruiser = cruiser
words-destroyer = destroyer
words-submarine = sub, submarine, boat
words-patrol-boat = patrol
words-intergalactic-rocket = rocket
words-laser-frigate = frigate
words-space-troop-transport = transport
words-fighter = fighter
words-size-1 = single
words-size-2 = double
words-size-3 = triple
words-size-4 = quadruple
# Each of these is a whole cell of a class list: three headings, then yes and no.
words-any-size = size
words-board-size = board size, grid size, puzzle size
words-large-print = large print, large type, large text, large font, big print
words-wanted = yes, y, true
words-not-wanted = no, n, false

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
remedy-settle = saying what the unsure cells hold
    .named = { $control }
remedy-ship-mark = counting { $mark } as a ship
    .named = { $control } { $mark }
remedy-compass-glyphs = the glyphs { $glyphs }
    .named = { $control }={ $glyphs }
remedy-glyphs = saying what each glyph means
    .named = { $control }, which says what each glyph means
remedy-water-mark = counting { $mark } as water
    .named = { $control } { $mark }
remedy-row-labels = the labels { $labels } for the rows
    .named = { $control } { $labels }
remedy-col-labels = the labels { $labels } for the columns
    .named = { $control } { $labels }
remedy-one-label-each = one label for each
remedy-grid-help = the manual, which shows how a grid is written
    .named = the command's { $control }, which shows how a grid is written
remedy-fewer-hidden-tallies = fewer hidden tallies
    .named = a smaller { $control }
remedy-any-givens = givens of any kind
    .named = { $control } any
remedy-digital-variant = the digital variant
    .named = { $control }
remedy-no-hidden-tallies = hiding no tallies
    .named = leaving { $control } out
remedy-extra-givens = some extra givens
    .named = adding { $control }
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
remedy-name-column = saying which column has the names
    .named = { $control }
remedy-level-column = naming column { $column } for the levels, if it has them
    .named = { $control } { $column } if they are levels
remedy-no-level-column = reading no levels, if the column is the school's own
    .named = { $control } if the column is the school's own
remedy-shorter-roster = dividing the class list into shorter ones
remedy-roster-sheet = saying which sheet has the class
    .named = { $control }
remedy-encoding = the encoding { $name } if that is right
    .named = { $control } { $name } if that is right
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

## Errors and notes. One whose cause or remedies a language lacks is told wholly in English.

error-at-line = line { $line }: { $cause }
error-at-column = line { $line }, column { $column }: { $cause }
error-unreadable = cannot be read: { $reason }
error-out-of-time = time ran out
error-no-such-language = there is no language { $code }; give one of { $codes }

## Errors and notes about jobs

error-several-boards = there must be one board here, and there are several; keep the one that you mean
error-illegal-fleet = { verdict-illegal } { $faults }
error-level-not-made = puzzles are made from easy to master, and not at the level { $level }
error-level-beyond-reach = { $level } puzzles on { $size } with this fleet can take minutes, so they are tried only with a time limit of { $seconds } seconds or more
error-too-few-puzzles = only { $found } { $found ->
    [one] puzzle
   *[other] different puzzles
    } turned up
error-too-few-fleets = only { $found } { $found ->
    [one] fleet
   *[other] different fleets
    } turned up
error-improper = puzzle { $number } does not have exactly one solution
error-improper-not-printed = this puzzle does not have exactly one solution, so it cannot be printed
error-no-certain-step = this puzzle does not have exactly one solution, so no step is certain
error-too-few-to-deal = the roster has { $pupils } { $pupils ->
    [one] pupil
   *[other] pupils
    }, but there { $puzzles ->
    [one] is only 1 puzzle
   *[other] are only { $puzzles } different puzzles
    }
error-none-at-level = no puzzle is left at the level that the roster gives { $pupil }
note-left-over = { $left } { $left ->
    [one] puzzle is
   *[other] puzzles are
    } left over, as the roster has { $pupils } { $pupils ->
    [one] pupil
   *[other] pupils
    }
error-no-puzzle-to-print = there is no puzzle to print
error-no-sheet-to-print = there is no sheet to print
error-per-page = a page holds 1 to { $limit } puzzles, and not { $asked }
error-tanks = each player has { $least } to { $most } tanks, and not { $asked }
error-racers = the alphabet race is for { $least } to { $most } players, and not { $asked }
error-long-title = the text is past the limit of { $limit } characters
error-too-long-a-document = that is past the limit of { $limit } pages for one document
error-page-not-taken = a page was not taken
error-scan-too-big = the file is past the limit of 1 GiB; scan it in parts
error-built-without-photos = this build cannot read photos
error-page-has-other-puzzle = the page has a different puzzle from the one that was named
note-roster-without-photos = a roster has no effect on typed fleets, which are named by their files
error-settlement = { $text } does not say what cells hold; write E9=water, B2=ship, with ship, water, empty or mine
error-settled-cell = { $cell } cannot be settled, as it is not a cell of this grid
error-settled-twice = { $cell } is settled in two different ways
error-settle-typed = only a photo's cells can be settled; this grid is typed, so correct its text
error-settle-unread = no cell can be settled, as the grid could not be read; take the photo again
error-settle-no-grid = there is no grid to settle
error-settle-no-such-grid = no grid that was marked is called { $name }; give a pupil, a printed number or a file
error-settle-which = it fits { $count } grids; start it with the name of one, such as { $choices }
error-hint-for-fleet = this is a player's fleet and not a puzzle, so there is no hint
error-workbook-not-written = the workbook cannot be written: { $reason }
error-target-in-chart = a shot chart has no players to choose from; give a game record
error-no-such-player = the record has no player { $name }
error-saved-game-finished = this is a finished game, which would be lost
error-saved-game-cannot-go-on = this is not a game that can go on: a rule was broken, or the computer's fleet is not in it
error-saved-game-differs = this is an unfinished game with another seed or fleet
error-match-over = the game is over
error-unexpected-action = the game is waiting for something else
note-none-of-size = no puzzle is left of the size that the class list gives { $pupil }, so theirs is of another size
error-size-unlike-solution = this pupil's size is not that of the fleet to build on, which is { $size }
note-sizes-not-on-sheets = the class list's sizes are only for puzzles; all game sheets have the same board, so that any two pupils can play
error-class-set-too-big = that is over { $limit } puzzles for the class, which is the limit
note-same-in-groups = the class list's levels and sizes make { $count } groups, and the puzzles are the same only within each group
error-tournament-players = a tournament is for { $least } to { $most } players, and not { $asked }

## Errors: boards, shapes and labels

error-board-past-limit = a board of { $width }×{ $height } is past the limit: a side has 1 to { $most } cells
error-not-a-size = { $text } is not a size; write 10, or 12x9 for 12 columns and 9 rows
error-shape-past-limit = a shape is past the limit of { $most } cells a side
error-shape-in-pieces = a shape must be one piece of at least one cell, joined by sides or corners
error-shape-glyph = the shape { $shape } holds { $glyph }; draw it with # and . alone
error-letters-for-columns = { $labels } has { $found } { $found ->
    [one] letter
   *[other] letters
    }, but the board has { $count } { $count ->
    [one] column
   *[other] columns
    }
error-letters-for-rows = { $labels } has { $found } { $found ->
    [one] letter
   *[other] letters
    }, but the board has { $count } { $count ->
    [one] row
   *[other] rows
    }
error-labels-for-columns = { $labels } has { $found } { $found ->
    [one] label
   *[other] labels
    }, but the board has { $count } { $count ->
    [one] column
   *[other] columns
    }
error-labels-for-rows = { $labels } has { $found } { $found ->
    [one] label
   *[other] labels
    }, but the board has { $count } { $count ->
    [one] row
   *[other] rows
    }
error-label-empty = { $labels } has an empty or unprintable label; give latin, latin-j, cyrillic, numbers, a word of different letters, or words with commas between them
error-label-twice = { $labels } has { $label } more than once; every label must be different

## Errors: fleets and the choice of rules

error-not-a-fleet = { $text } is not a fleet; list every ship's length, as in 4,3,3,2
error-ship-count-past-limit = a count of { $count } ships is past the limit: give 1 to { $most }
error-ship-length-past-limit = a ship of length { $length } is past the limit: a ship has 1 to { $most } cells in a line
error-kind-shape-count = a kind of ship needs 1 to { $most } shapes
error-kind-shape-sizes = the shapes of one kind of ship must all have the same number of cells
error-kinds-share-shape = two kinds of { $size }-cell ship share a shape but differ otherwise, so a drawing could not tell them apart; give them the same shapes and shots, or no shape in common
error-fleet-kinds-past-limit = the fleet is past the limit of { $most } kinds of ship
error-fleet-ships-past-limit = the fleet is past the limit of { $most } ships
error-fleet-without-ships = a fleet needs at least one ship
error-rules-line-unknown = { $name } is none of the built-in rule sets ({ $names })
error-variant-is-no-rule-set = { $name } is not a rule set but a variant, which is chosen apart from the rules
error-no-such-rule-set = there is no rule set { $name }; give a rule file, or one of { $names }
error-other-size-asked = the board is { $own }, but { $asked } was asked for
error-other-fleet-asked = the fleet is { $own }, but { $asked } was asked for
error-own-rules-contradicted = this has its own rules ('{ $own }'), which the size or the fleet that was asked for contradicts
error-other-rules-asked = this has its own rules ('{ $own }'), but '{ $asked }' was asked for, where ships lie differently

## Errors: rule files. The words in `backticks` and "quotes" are keys and values of the file.

# The reason comes from the TOML parser, in English.
error-rule-file-syntax = { $reason }
error-rule-file-format = this format is newer than this release; update seabattle
error-rule-file-no-ships = a rule file needs at least one [[ships]] entry
error-rule-file-no-shape = a ship needs a `length`, or `shapes` drawn with # and .
error-rule-file-length = `length` differs from the { $cells } { $cells ->
    [one] cell
   *[other] cells
    } of the ship's shapes
error-rule-file-ship-shots = a ship fires 1 to { $most } `shots`
error-rule-file-mines = `mines` is past the limit of { $most }
error-rule-file-players = `players` is 2 or 3
error-rule-file-turn-shots = `shots` is a number from 1 to { $most }, "afloat" or "by-ship"
error-rule-file-pooled-mines = a mine must be answered at its own cell, so with mines `answers` is "plain" or "named"
error-rule-file-unnamed-sinking = where ships touch, "by-ship" needs answers that tell which ship sank; set `answers = "named"`

## Errors: a fleet that does not fit. Each `error-room-` clause is a `why` of the first message.

error-fleet-does-not-fit = the fleet does not fit on { $size }: { $why }
error-room-ship = a ship of { $cells } cells is too big for the board
error-room-cells = it needs { $needed } cells, and the board has { $cells }
error-room-corners = ships that do not touch share no grid corner; these need { $needed } corners, and the grid has { $corners }
error-room-blocks = ships that do not touch share no block of 2×2 cells; these need { $needed } blocks, and the board has { $blocks }
error-room-ruled-out = every way to lay the ships has been ruled out
error-border-too-short = the ships longer than one cell cannot all lie on the border of { $size }

## Errors: counts and chances

error-count-beyond-reach = this board is beyond the reach of both an exact count and an estimate
error-chances-beyond-reach = exact chances for this board need too much time or memory
error-too-few-samples = some fleets fit, but too few turned up in sampling to give chances; ask again after the next shot

## Errors: puzzles

error-no-puzzles-with-mines = the rule set '{ $name }' has no solo puzzles: no tally or given says where a mine lies
error-no-puzzles-with-touching = the rule set '{ $name }' has no solo puzzles: ships may touch, so the cells do not say which ship is which
error-givens-size = the grid is { $grid }, but the board is { $board }
error-row-tally-count = the grid has { $count } { $count ->
    [one] row
   *[other] rows
    }, but { $tallies } { $tallies ->
    [one] tally
   *[other] tallies
    } for { $count ->
    [one] it
   *[other] them
    }
error-column-tally-count = the grid has { $count } { $count ->
    [one] column
   *[other] columns
    }, but { $tallies } { $tallies ->
    [one] tally
   *[other] tallies
    } for { $count ->
    [one] it
   *[other] them
    }
error-tally-far-too-big = the tally { $tally } is far more than any line can hold
error-not-a-variant = { $text } is not a variant; use classic, digital, minesweeper or retrograde
error-variant-has-no-tallies = a { $variant } puzzle has no tallies, but this one gives some
error-retrograde-needs-straight-ships = the pieces of a retrograde puzzle are ends and middles, so every ship must be straight
error-backdrop-size = the { $variant ->
    [digital] digits
    [minesweeper] numbers
   *[retrograde] pieces
    } cover { $grid } cells, but the board is { $board }
error-backdrop-cell = row { $row }, column { $column } must show { $variant ->
    [digital] a digit from 0 to 9
    [minesweeper] a number from 0 to 8, or none
   *[retrograde] one of the pieces o < > ^ v +
    }
error-given-not-allowed = row { $row }, column { $column } is given as '{ $glyph }'; use . ~ # o < > ^ v +
error-given-not-allowed-if-bent = row { $row }, column { $column } is given as '{ $glyph }'; use only . ~ o #, as ships need not be straight
error-not-a-level = { $text } is not a level; give easy, medium, hard, expert or master
error-no-tallies-to-hide = a { $variant } puzzle has no tallies to hide
error-no-digits-to-limit = only a digital puzzle has digits to limit, and this would be a { $variant } one
error-largest-digit = the largest digit must be from 2 to 9, not { $digit }
error-no-givens-to-choose = a { $variant } puzzle needs no given pieces or waves, so there are none to choose
error-too-many-hidden-tallies = cannot hide { $hidden } tallies, as the board has { $tallies }
error-too-many-extra-givens = cannot give { $extra } more cells, as the board has { $cells }
error-no-puzzle-at-level = found no { $level } puzzle on { $size } in { $attempts } attempts, so there may be none

## Errors: one engine has caught a mistake of another

error-bug-faulty-fleet = the judge found a { $fault } fault in a fleet of seabattle's own making; please report this as a bug
error-bug-unsound-deduction = a deduction went wrong ({ $clash }); please report this as a bug
error-bug-explanation-stuck = the explanation stopped short of the solution; please report this as a bug
error-bug-uncertified-puzzle = SAT refused to certify a puzzle that deduction had solved; please report this as a bug

## Errors in reading

error-line-too-long = the line is past the limit of 1 MiB
error-not-text = this is not text, or its encoding changes here; save it as UTF-8 text
error-two-layouts = this can be read in two ways, as it is not clear which lines are labels, tallies or cells; remove any line that is none of them, or put the tallies on lines that start with rows: and columns:
error-unknown-clues = this line seems to have clues, but it is not clear which; start it with fleet:, rows: or columns: and give only the numbers, or remove it
error-rings-beside-crosses = { $mark } may be water beside ships drawn as { $beside }, or a one-cell ship beside water drawn so
error-labels-out-of-order = { $label } seems to be a label, but the labels here are not in order; mend them, or remove them
error-not-a-tally = { $tally } is not a tally; write a number, or ? for a hidden one
error-tally-column = there { $tallies ->
    [one] is 1 tally
   *[other] are { $tallies } tallies
    } here for { $rows } { $rows ->
    [one] row
   *[other] rows
    }; write ? for a hidden one
error-tallies-disagree = these tallies differ from those beside the grid; mend one, or remove it
error-stated-twice = `{ $name }` is stated twice for one board; remove one, or put a blank line between the boards
error-unclear-blank-line = it is not clear whether a blank row or column is part of the grid; write ? for each hidden tally, or state the size in a line such as size: 10x10
error-row-may-be-pushed = with blank water it is not clear whether the longer label has moved this row to the right; line the labels up on the right, or write . for water
error-maybe-compass = { $mark } beside { $beside } may be the end of a ship, named by the compass
error-two-letters-one-piece = { $mark } and { $beside } usually mean the same piece, so it is not clear what each is here
error-glyphs = { $glyphs } is not 8 or 9 different characters, which stand for what .~o<>^v+# do
note-read-as-water = { $mark } was read as water, and not as the west end of a ship
note-read-as-single = { $mark } was read as a one-cell ship, and not as the south end of a ship
note-read-as-size = the grid was read as { $size }; if it has a blank line at its edge, write ? for that tally
note-right-of-grid = the marks to the right of the grid were not read
note-outside-grid = { $count ->
    [one] { $text } was not read, as it is no part of the grid
   *[other] { $count } lines were not read, as they are no part of the grid; the first is { $text }
}
note-blank-tallies = the tallies were matched to their lines by where they stand, and each blank one is hidden
error-not-a-mark = { $mark } is not a cell's mark
error-unclear-mark = it is not clear whether { $mark } is a ship or water here
error-mark-between-columns = this mark lies between two columns; line it up, or write . for water
error-grid-far-too-big = this is no grid, or one far past the limit of { $limit } cells a side
error-no-grid = there is no grid or list of ships here
error-no-puzzle-grid = there is no puzzle here; a puzzle is a grid with its tallies, or a code
error-word-in-grid = { $word } stands in the middle of the grid; remove it
error-unclear-first-row = with blank water and no labels, it is not clear at which of the rows the grid starts; add labels, or write . for water
error-unclear-first-column = with blank water and no labels, it is not clear at which of the columns the grid starts; add labels, or write . for water
error-two-alphabets = the list has both the Cyrillic { $cyrillic } and the Latin { $latin }; keep to one alphabet
error-list-has-zero = the list has a 0, so a ship may be off the board, or the list may count from 0
error-ambiguous-j = J is ambiguous, as the letters here skip it and yours may include it
error-not-a-label = { $label } is not a label of this board
error-direction-without-length = this ship has a direction but no length; add its length or its name
error-ambiguous-cyrillic = it is not clear whether the letters here include { $letter }, which would shift those after it
error-unknown-in-list = { $text } is not a cell, a direction, a length or a ship's name; mend it, or put # before it if it is a remark
error-ship-without-cell = this describes a ship but gives no cell; add one, as in 'cruiser B1 down'
error-range-without-end = this range has only one end; write both, as in B1-E1
error-length-contradicts = { $stated } does not agree with this ship's length, which is { $length }; mend one of them
error-direction-contradicts = { $stated } does not agree with the way that this ship lies; mend one of them
error-name-without-length = it is not clear how long { $name } is, as the list does not name its ships as the rules do; add each ship's length
error-fields-unlike-header = this row does not fit the header above it, which has { $count } columns
error-unfit-field = { $text } does not fit its column, which is headed { $heading }
note-not-ships = { $text } was set aside, and not read as ships
note-not-moves = { $text } was set aside, and not read as a move
note-more-set-aside = more text was set aside, in { $count } { $count ->
        [one] place
       *[other] places
    }
note-counted-from-one = the list's rows and columns were counted from 1, at the top left
note-other-ship-names = the list does not name its ships as the rules do, so { $name } was read with a length of { $length }
error-directions-run-together = put a comma or a line break between ships that each have a direction
error-far-too-many-ships = the list has far more ships than the board has cells
error-not-on-board = { $cells } is not on the board
error-shots-in-list = shots do not belong in a list of ships; remove them
error-mistyped-cell = this looks like a mistyped cell; write each with its letter and number together, as in B1-E1
error-board-too-long = the board that starts here is past the limit of 1 MiB
error-json-object-expected = expected a JSON object here
error-json-array-cut-short = the JSON array is cut short: it has no closing ]
error-is-picture = this is a picture, and pictures are read only to mark a printed sheet; give text here, or for a puzzle the code that is printed under it
error-is-pdf = this is a PDF, which is read only as a picture, to mark a printed sheet; give text here, or for a puzzle the code that is printed under it
error-roster-is-picture = a class list cannot be read from a PDF or a picture; paste the names into a text file, or export them as CSV or xlsx
error-empty-input = there is nothing in it
error-no-ship-of-size = the fleet has no ship of { $size } { $size ->
    [one] cell
   *[other] cells
    }
error-salvo-without-sizes = the answer to a salvo gives the size of each ship hit, as in 'hit 3 2'
error-sunk-without-cells = a sunk ship's cells are told, as in 'hit 2 sunk A1-A2'
error-player-too-many = { $name } would be one player too many, after { $known }; check the spelling, or the rules
error-bad-seed = the seed must be a whole number
error-shot-at-own-fleet = a player cannot shoot at their own fleet
error-not-a-move = this is not a move; write the shooter, the cell and the answer, as in 'Red: B4 miss' (miss, hit or sunk)
error-forfeit-without-mine = a ship is given up only right after a mine
error-answer-without-cell = each answer follows its own cell, as in 'Red: B4 miss'
error-shot-without-answer = the last shot has no answer; write miss, hit or sunk after it
error-unknown-in-move = { $text } is not part of a move; write the cell and then miss, hit or sunk, and put # before a remark
error-answers-contradict = { $text } contradicts the rest of this answer; give each shot one answer
error-answer-unclear = this does not say what the shot did; write miss, hit or sunk
error-no-ship-of-name = the fleet has no ship called { $name }; give its length instead
error-forfeit-not-one-ship = one ship is given up, by its cells, as in 'mine, gives up B2-B3'
error-second-fleet = { $name } already has a fleet, in line { $line }
error-no-game = there is no game here; write a move on each line, as in 'Red: B4 miss'
error-record-has-own-rules = the record has its own rules ('{ $own }'), but '{ $asked }' was asked for
error-file-too-long = the file is past the limit of 1 MiB
error-workbook-unreadable = this is not a spreadsheet that can be read ({ $reason }); save it as xlsx, ods or CSV
error-workbook-too-big = the spreadsheet is past the limit of 16 MiB unpacked, or of a million cells; copy the grid to a new file
error-workbook-of-other-sort = this sort of spreadsheet cannot be read; save it as xlsx, ods or CSV
error-old-office-file = this is an old Office file; save it as xlsx, ods or CSV
error-only-coloured = no cell of the grid has a mark, or a colour that shows a ship; type a mark such as x in each ship cell
error-colours-unclear = on the sheet { $sheet } it is not clear which of the colours { $colours } are ships; give all ships one colour, or type a mark such as x in each ship cell
error-chart-by-colour = a colour does not say whether a shot hit or sank a ship; type ~ a miss, x a hit, # a sunk ship
note-colours-read = on the sheet { $sheet }, { $count ->
        [0] the coloured cells were read as water
        [one] 1 cell was read as a ship by its colour, and any other coloured cell as water
       *[other] { $count } cells were read as ships by their colour, and any other coloured cell as water
    }
note-colours-unused = on the sheet { $sheet } the typed marks were read, and not the coloured cells that have none
error-ragged-row = this row has { $found } { $found ->
    [one] cell
   *[other] cells
    }, and the others have { $usual }
error-no-grid-of-size = there is no grid of about { $size } or list of ships here
error-code-is-no-grid = this is a puzzle's code or address, not a grid
error-rules-line-not-json = the rules are not valid JSON: { $reason }
error-chart-size = the chart is { $found }, but the board is { $size }
error-chart-mark = { $mark } is not a mark of a shot chart; write . not shot, ~ a miss, x a hit, # a sunk ship
error-marks-size = the grid is { $found }, but the puzzle is { $size }
error-no-tallies = a puzzle needs a tally beside each row and each column, or lines that start with rows: and columns:; write ? for a hidden one
error-tally-row = there { $tallies ->
    [one] is 1 tally
   *[other] are { $tallies } tallies
    } here for { $columns } { $columns ->
    [one] column
   *[other] columns
    }; write ? for a hidden one
error-stated-size = the grid is { $found }, but its size is given as { $size }
error-not-the-usual-fleet = the tallies add up to { $sum }, but the usual fleet for { $size } has { $cells } cells
error-no-such-encoding = there is no encoding { $name }; give one such as utf-8, windows-1250, windows-1251 or windows-1252
note-encoding-guessed = read as { $encoding }, which gives { $word }; in { $rival } that is { $other }
note-encoding-unknown = read as { $encoding }, which gives { $word }; if that is wrong, save it as UTF-8 text
error-roster-empty = there is no name in it; write one pupil a line
error-row-without-name = this row has no name; add one, or remove the row
error-roster-level = { $level } is not a level; write easy, medium, hard, expert or master
error-roster-markup = this is a web page or JSON, not a class list; save the list as xlsx, ods or CSV
error-roster-grid = this is a grid of a puzzle or a fleet, not a class list; give a file with the pupils' names
error-roster-open-quote = a quotation mark opens a cell here and none closes it; add one, or remove it
error-roster-heading-or-pupil = { $word } may be a heading or a pupil; give the word as the column if it is a heading, and the column's letter if it is not
error-roster-which-column = the names may be in any of { $columns }
error-roster-no-name-column = none of { $columns } seems to hold the pupils' names
error-roster-no-such-column = there is no column { $column }; give its heading, its letter or its number
error-roster-which-sheet = the class may be on any of the sheets { $sheets }
error-roster-no-such-sheet = there is no sheet { $sheet }; give one of { $sheets }
error-roster-has-no-sheets = this is text, which has no sheet { $sheet }
error-roster-on-sheet = on the sheet { $sheet }, { $cause }
note-roster-read = { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    } from { $columns }
note-roster-levels = { $read }, with levels from { $column }
note-roster-levels-or-years = the numbers in { $column } may be school years, and were not read as levels
note-roster-one-level = { $column } has the same number for every pupil, which was read as the level { $level }
note-roster-taken-as-heading = { $word } was taken as a heading; if it is a pupil, add a line above it that says 'Name'
note-roster-sheet = { $read }, on the sheet { $sheet }
note-roster-unused = { $read }; not used: { $columns }
note-roster-other-sheets = other sheets were not read: { $sheets }
note-roster-left-out = left out as { $reason }: { $rows }
note-roster-as-title = headings, titles or remarks
note-roster-as-comment = comments
note-roster-as-summary = points or totals
note-roster-as-test-pupil = a test student
note-roster-as-adult = teachers or parents
note-roster-as-hidden = hidden
note-roster-as-nameless = having no name
note-roster-as-repeat = listed before
note-roster-column = column { $letters }
note-roster-example = { $column } ({ $value })
note-roster-text = { $text }
note-roster-line = { $text } (line { $line })
note-roster-list = { $first }, { $next }
error-json-unreadable = the JSON cannot be read: { $reason }
error-json-cut-short = it is cut short
error-json-rules = the rules are not valid: { $reason }
error-json-no-grid = the JSON has no `grid`, but only { $keys }
error-json-no-tallies = a puzzle needs the tallies `rows` and `cols`, and this has only { $keys }
error-json-no-backdrop = a { $variant } puzzle needs `{ $key }`, a list with a string for each row
error-json-stray-backdrop = `{ $key }` belongs to a { $owner } puzzle, but this one is { $variant }; remove it, or change `variant`
note-usual-fleet = no fleet is stated, so the usual one for { $size } is taken: { $fleet }
note-print-left-open = no ship is marked, and the { $left } cells that are not crossed out are more than the fleet's { $fleet }, so they count as still open; put # on the ships
error-not-a-digit = every cell of a digital puzzle shows one digit from 0 to 9, but this has { $text }; a given goes on a line such as `givens: B3 ~, C4 <`
error-not-a-count-of-neighbours = a number in a minesweeper puzzle is from 0 to 8, but this is { $text }
error-not-a-piece = { $text } is not a piece of a retrograde puzzle; use o < > ^ v +, or . where any piece may lie
error-no-variant-line = this is no classic puzzle, but it looks like a { $variant } one; if it is, it needs the line `variant: { $variant }` above it, spelt just so
error-givens-are-faint-pieces = every cell is given as a piece, as in a retrograde puzzle; put the line `variant: retrograde` above it, or in JSON give the rows as `pieces`
error-no-sums = a digital puzzle needs a sum or ? for each row and each column, beside its digits or on lines that start with rows: and columns:
error-row-lacks-digit-or-sum = this row is shorter than another; give it a digit for each cell, and a sum or ?
error-unclear-edges = with blank cells it is not clear where the grid ends; label its rows and columns, or write . in each empty cell
error-givens-line = { $text } does not fit here; give each cell and then its mark, as in `givens: B3 ~, C4 o`
error-not-as-printed = the puzzle has { $printed } in this cell, and not { $text }; type # for a ship, or check that this is the right puzzle
error-format-lacks-variant = { $format } has no { $variant } puzzles; use text, JSON or a code
error-link-retrograde-given = puzz.link cannot give a ship in a retrograde puzzle, and row { $row }, column { $column } is given as one; use text, JSON or a code
note-json-other-clues = { $keys } { $count ->
    [one] was not read, though it looks
   *[other] were not read, though they look
} like clues; a puzzle has `fleet`, `rows`, `cols` and `grid`
error-json-grid-and-ships = `grid` and `ships` show different cells; mend one, or remove it
error-code-mistyped = this puzzle code is mistyped: its check characters do not agree; compare it with the page
error-code-too-new = this puzzle code is from a newer release; update seabattle
error-sheet-too-new = this sheet was printed by a newer release; update seabattle
error-link-not-battleship = this is not the address of a Battleship puzzle, which goes p?battleship/WIDTH/HEIGHT/CLUES/FLEET
error-link-too-many-clues = the address has more clues than its board has room for
error-link-stray-character = the address has { $character } among its clues
error-link-bad-number = the address has a - without two hex digits after it
error-link-corner-piece = this gives a corner piece, which seabattle has no clue for
error-link-unknown-fleet = this has the fleet { $fleet }, and seabattle knows c, d, e, p, t and lists of shapes
error-link-cut-short = the address is cut short: its fleet is missing or incomplete
error-link-bad-ship = { $ship } is not a ship as puzz.link writes one
error-penpa = this is a Penpa link, which holds a drawing and not a puzzle's clues; type the puzzle as text, or use a puzz.link address
error-boats-seed = this is a seed, from which only Boats itself can make the puzzle; copy its game id, which has a : in place of the #
error-boats-too-many-cells = the id has more cells than its board
error-boats-bent-ships = Boats has only straight ships; convert to code or json
error-save-of-other-game = this is a saved game of { $game }, not of Boats
error-save-length = this value has { $found } { $found ->
    [one] character
   *[other] characters
    }, but its line states { $stated }; the file has been changed or cut
error-foreign-expected = the { $format } format has { $wanted } here, not { $found }
error-foreign-cut-short = this is cut short: the { $format } format goes on with { $wanted }
error-foreign-lacks = the { $format } puzzle that starts here has no `{ $name }`
error-foreign-length = `{ $name }` has { $found } { $found ->
    [one] entry
   *[other] entries
    } where { $stated } { $stated ->
    [one] is
   *[other] are
    } called for
error-wanted-text = { $text }
error-wanted-number = a whole number
error-wanted-glyph = one of { $glyphs }
error-wanted-line = another line
error-wanted-end = nothing more
error-given-off-board = this given is not on the board of { $size }, whose rows and columns count from { $first }
error-given-twice = this cell has already been given as something else
error-link-several-shapes = puzz.link cannot hold ships that may take several shapes; convert to code or json
error-link-diagonal-ship = puzz.link cannot hold a ship whose cells meet only at corners; convert to code or json
error-link-long-ship = puzz.link cannot hold a ship longer than 35 cells; convert to code or json
note-roster-sizes = { $read }, with board sizes from { $column }
note-roster-large-print = { $read }, with large print from { $column }
note-roster-other-sizes = { $column } does not seem to hold sizes of boards, such as 6 or 8x10; if it does, head it 'Board size'
error-roster-size = { $size } is not a size of board; write one such as 6 or 8x10, or give the column another heading if it is about something else
error-roster-large-print = { $value } does not say whether to use large print; write yes or no, or leave the cell blank

## Errors and notes: pages

note-small-cells = the cells are { DECIMAL($millimetres) } mm, which is small to write in

error-sheet-does-not-fit = a sheet with grids of { $size } does not fit legibly on { $paper }
error-game-does-not-fit = this game does not fit legibly on { $paper }
error-puzzles-do-not-fit = a page of { $count } with this board does not fit legibly on { $paper }
error-board-does-not-fit = a board of { $size } does not fit legibly on { $paper }
error-heat-map-does-not-fit = a heat map of { $size } does not fit legibly on { $paper }
error-walk-does-not-fit = a worked solution for { $size } does not fit legibly on { $paper }
# The cause is one of the sentences above.
error-no-paper-is-big-enough = { $cause }, and no paper is big enough

note-rules-apart = the rules have a page of their own after the grid, so that the cells stay big
note-partly-large = the words round the grids keep their usual size, as large ones would shrink the cells
note-many-rounds = this round robin has { $count } rounds; a knock-out, or a list for each group, is much shorter
error-imprint-too-long = the imprint does not fit on one page
error-not-a-font = this is not a font with outlines; give a .ttf or .otf file
error-font-too-big = the font is past the limit of 64 MiB; give a smaller one
error-font-lacks-character = the font has no { $character } (U+{ $code }), as in { $text }
error-font-not-subset = the font cannot be embedded ({ $reason })
error-font-not-embedded = the font cannot be embedded
error-pdf-too-long = the document is past the limit of { $limit } pages
error-pdf-not-written = the PDF cannot be written: { $reason }

error-picture-unreadable = the picture cannot be read ({ $reason }); export it again as a JPEG
# Reasons for the sentence above.
error-picture-cut-short = the file is cut short
error-picture-broken-pages = its list of pages is broken
error-picture-wrong-size = its size is wrong
error-picture-empty-page = the page has no size
error-picture-too-big = the picture is { $width }×{ $height }, past the limit of { $limit } megapixels; export a smaller one
error-picture-heic = HEIC and AVIF pictures cannot be read; export a JPEG (on an iPhone: Settings, Camera, Formats, Most Compatible)
error-scan-damaged = the PDF is damaged or has a password; scan the pages again
error-scan-cut-short = the file is cut short, so pages or marks may be missing; copy or save it again
error-scan-part-not-drawn = a part of this page is damaged or missing, so marks may be missing; save or scan it again
error-scan-font-not-drawn = this page has text in a font that is not in the file, so marks may be missing; print it to a new PDF, or export it as a picture
error-scan-picture-not-drawn = this page has a picture that cannot be decoded; scan it again, or export it as a JPEG
error-scan-mark-not-drawn = this page has a comment or a form field that cannot be drawn, so marks may be missing; print it to a new PDF, or export it as a picture
error-picture-tiff-compression = this TIFF is compressed in a way that cannot be read (method { $method }); scan it as a PDF or a JPEG
error-picture-tiff-colours = this TIFF stores its colours in a way that cannot be read; scan it as a PDF or a JPEG
error-scan-page-count = the file has { $pages } pages; it must have 1 to { $limit }
error-not-a-paper = there is no paper { $name }; give one of { $papers }, or a width and a height such as 6x9in or 152x229mm
error-paper-past-limit = the paper { $name } is past the limit: a side has { $least } to { $most } mm
error-too-few-pictures = there are pictures for { $most } columns, and the board has { $columns }
error-gutter = a gutter is from 0 to { $most } mm
error-not-for-a-book = a book has neither named pupils nor bare grids
note-rules-overleaf = the rules have a page of their own, so that the cells stay big; print on both sides to have them on the back
note-thin-book = the book has { $pages } pages, and print-on-demand services ask for { $least } or more; add puzzles, or put fewer on a page
error-not-a-resolution = { $text } is not a resolution; give a whole number from { $least } to { $most } dots to the inch
error-png-too-big = at { $dpi } dpi a page has { $megapixels } megapixels, and the limit is { $limit }; try a lower resolution or a smaller paper
error-png-not-written = the PNG could not be written: { $reason }

## The program's own lines. `$flag` is a flag as it is typed, and `$name` a file.

cli-error = error: { $message }
cli-note = note: { $message }
cli-bad-value = invalid value '{ $value }' for '{ $flag }': { $cause }
cli-bad-seconds = give a number of seconds above 0
cli-bad-count = give a number from 1 to the limit of 1,000,000
cli-bad-range = give a whole number from { $least } to { $most }
cli-bad-whole-number = give a whole number that is neither negative nor too big
cli-bad-decimal = give a number, such as 7 or 7.5
cli-bad-choice = give one of { $values }
cli-takes-no-value = this flag takes no value
cli-missing-value = '{ $flag }' needs a value
cli-unknown-argument = '{ $argument }' is not expected here
cli-command-first = write the command first, and its flags after it
cli-missing-arguments = the command also needs { $arguments }
cli-flag-twice = '{ $flag }' may be given only once
cli-flags-conflict = { $flag } does not go with { $other }
cli-not-understood = the command line cannot be read
cli-did-you-mean = Did you mean { $name }?
cli-see-help = For more information, try '{ $flag }'.
cli-no-such-command = there is no command '{ $name }'; `{ $help }` lists them
cli-seed = seed: { $seed } (add { $flag } { $seed } to get the same again)
cli-time-left = { $time } left
cli-done-so-far = { $count } done
cli-wrote = Wrote { $names } ({ $count } { $count ->
    [one] page
   *[other] pages
    }).
cli-first-to-last = { $first } to { $last }
cli-and-more = { $names } and { $count } more
cli-left-from-before = not written now, so perhaps left from an earlier run: { $names }
cli-no-pages = No pages were written, as no puzzle has exactly one solution.
cli-no-report = No report was written, as nothing could be marked.
cli-pages-for-class = to print each pupil's page, add { $flag } class.pdf
cli-names-not-printed = the pupils' names that are saved with the puzzles are not printed; for named pages, give the class list with { $flag }, which deals the puzzles afresh
cli-standard-input = standard input
cli-type-here = Type or paste it here, then press Ctrl-D (on Windows Ctrl-Z and Enter).
cli-standard-input-twice = standard input can be read only once; name a file for the others
cli-both-from-standard-input = the puzzle and the marks cannot both come from standard input; name a file for one
cli-game-needs-the-terminal = standard input and output are for the game; name a file for your fleet and for { $flag }
cli-reply-too-long = That line is too long.
cli-is-folder = { $name }: this is a folder; name the files in it
cli-empty-folder = { $name }: there is no file in this folder
cli-no-such-file = { $name }: there is no such file; check its name and folder
cli-puzzle-for-file = { $name }: this is a puzzle, not a file with ships; solve it with `seabattle solve CODE`, or mark an answer with `seabattle verify FILE { $flag } CODE`
cli-ships-for-file = { $name }: there is no such file; if these are ships, put them in a file, or check them with `echo B1-E1 K1-K3 … | seabattle verify`
cli-not-opened = { $name }: cannot be opened: { $reason }
cli-not-written = { $name }: cannot be written ({ $reason }); choose another place with { $flag }
cli-results-not-written = the results cannot be written: { $reason }
# Each is a `reason` why a file cannot be opened or written.
cli-reason-no-folder = its folder does not exist
cli-reason-not-a-folder = a part of its path is not a folder
cli-reason-denied = permission denied
cli-reason-full = the disk is full
cli-reason-read-only = the disk is read-only
cli-read-only = { $name } is read-only, or not an ordinary file; choose another name with { $flag }
cli-output-is-input = { $name } is also an input, and would be lost; choose another name with { $flag }
cli-outputs-collide = { $name } of { $flag } would replace { $other } of { $other_flag }; choose another name
cli-key-is-output = { $flag } and { $other } name the same file; leave { $flag } out to have the answers follow the puzzles
cli-wrong-ending = { $name }: the name must end in one of .{ $endings }
cli-json-in-text-file = { $flag } does not go with a .txt file; name it .json or .jsonl
cli-one-dimacs-puzzle = a DIMACS file holds one puzzle; convert them one at a time
cli-pages-without-explain = a file of pages has no effect without { $flag }; add it, or use `seabattle print` for the answers alone
cli-pages-without-chances = a file of pages has no effect without { $flag }; add it
cli-no-effect = { $flag } has no effect { $why }
# Each is a `why` of the message above.
cli-why-no-pages = without pages; add { $flag } FILE.pdf
cli-why-no-csv = without a CSV file; add { $flag } FILE.csv
cli-why-no-photo = without a photo; leave it out
cli-why-no-board = where no board is shown; leave it out
cli-why-without = without { $other }
cli-why-chart = on a shot chart; give a game record
cli-why-this-sheet = on this game's sheet; leave it out
cli-why-no-png = without a PNG file; add { $flag } FILE.png
cli-why-roster = with { $flag }, which names the players
cli-why-bare-grid = on a bare grid; leave it out
# Each is the `control` of a remedy.
cli-flags-in-parts = a smaller { $count_flag } and { $from_flag }
cli-flags-saved-choices = { $seed_flag }, { $paper_flag } or fleet
cli-flags-font = { $flag } FILE

## The browser page. Its labels must fit a phone, so keep them short.

# The language's name for itself.
web-language-name = English
web-language = Language
web-jobs = Jobs
web-print = Print
web-check = Check
web-solve = Solve
web-play = Play
web-settings = Settings
web-close = Close
web-cancel = Cancel
web-remove = Remove
web-again = Try again
web-more = More choices
web-working = Working…
web-done-of = { $done } of { $total }
web-cancelled = Stopped before it was finished.
web-crashed = That could not be finished. It may be too big for this device, or damaged. Nothing else was lost.
web-old-browser = This browser cannot run the page. Open it in a recent Chrome, Edge, Firefox or Safari.
web-not-saved = This browser does not keep your work, so it will be gone when the page is closed.
web-newer-store = A newer version of this page has saved work here. It is left as it is, and nothing new is saved.
web-file-unreadable = { $name }: the file could not be opened
web-private = Everything stays on this device. The page makes no connection, so names and photos go nowhere.
web-time-limit = Time limit for each puzzle or photo, in seconds
web-forget = Forget everything
web-forget-question = This removes every name, photo, puzzle, game and setting that the page has kept on this device.
web-licences = Licences
web-copy-link = Copy link
web-link-copied = The link is copied.
web-link = Link
web-link-local = This page is a file on your device, so the link works only here. In another copy of the page, add the part from # on to its address.
web-link-no-names = It holds the choices, but no names, titles or files.
web-choose-file = Choose a file
web-fewer = { $what }: fewer
web-more-of = { $what }: more

web-rules = Rules
web-rules-classic = Classic
web-rules-bent = Bent ships
web-rules-carrier = Carrier
web-rules-diagonal = Diagonal ships
web-rules-five-ships = Five ships
web-rules-mines = Mines
web-rules-mini = Mini
web-rules-pentominoes = Pentominoes
web-rules-salvo = Salvo
web-rules-salvo-fleet = Fleet salvo
web-rules-space = Space
web-rules-tetrominoes = Tetrominoes
web-rules-three-player = Three players
web-rules-three-shot = Three shots
web-rules-volley = Volley
web-rule-file = Your own rule file
web-size = Board
web-usual = Usual
web-own-size = Any board, such as 12x9
web-fleet-lengths = Lengths of the ships, such as 4,3,3,2
web-count-fleets = How many fleets are there?

# A cell of a board is read out as its name and what it holds.
web-cell-empty = empty
web-cell-given = given
web-cell-faint = shows { $piece }
web-cell-focus = look here
web-cell-new = new
web-cell-pencil = pencilled in
web-cell-clash = clash
web-cell-fault = at fault
web-cell-wrong = should be water
web-cell-missed = ship not drawn
web-cell-unsure = unsure
web-cell-aimed = aimed at
web-cell-salvo = under a salvo that hit
web-cell-best = best shot
web-tally-met = complete
web-tally-broken = cannot be met
web-tally-hidden = no number
web-board-keys = Move with the arrow keys, and press Space or Enter.
web-fleet = Fleet
web-fleet-kind = { $ship }: { $found } of { $count }

web-what = What to print
web-kind-sheets = Game sheets
web-kind-puzzles = Puzzles
web-kind-class = Class set
web-kind-book = Book
web-kind-games = Other games
web-download = Download PDF
web-download-answers = Download answers
web-other-puzzles = Other puzzles
web-other-fleets = Other fleets
web-preview = Preview
web-page = Page { $page }
web-page-of = Page { $page } of { $total }
web-previous-page = Previous page
web-next-page = Next page
web-pages = Pages
web-copies = Copies
web-puzzle-count = Puzzles
web-per-pupil = Puzzles for each pupil
web-level = Level
web-level-mixed = mixed
web-variant = Kind of puzzle
web-layout = On each page
web-layout-flat = One player
web-layout-halves = Two players
web-layout-screen = A folding screen
web-handout = Each pupil gets
web-handout-puzzles = Puzzles
web-handout-sheets = A game sheet
web-handout-tournament = A place in a tournament
web-same = The same puzzles for everyone
web-show-level = Show the level on each pupil's page
web-game = Game
web-game-coordinates = Coordinates
web-players = Players
web-knock-out = Knock-out: whoever loses is out
web-four-quadrants = Four quadrants, with negative numbers
web-title = Title
web-author = Author
web-imprint = Imprint, such as the copyright and the ISBN
web-paper = Paper
web-own-paper = Any paper, such as 152x229mm
web-way-up = Way up
web-automatic = Automatic
web-portrait = Upright
web-landscape = On its side
web-per-page = Puzzles on a page
web-answers = Answers
web-answers-follow = At the end
web-answers-apart = In a file of their own
web-answers-none = None
web-lesson = Open with a lesson on how to solve
web-large-print = Large print
web-photo-marks = Marks for checking from photos
web-shot-log = A table for the shots
web-prefill = Fleets already drawn
web-pictures = Pictures in place of letters
web-extra-givens = Extra given cells
web-hidden-tallies = Hidden numbers
web-largest-digit = Largest digit
web-col-labels = Column labels: a word, or words with commas
web-row-labels = Row labels
web-font = Your own font
web-seed = Seed: the same one gives the same puzzles

web-roster = Class list
web-roster-hint = Paste the names, one to a line, or drop a spreadsheet here.
web-roster-wanted = Add a class list, and each pupil's page appears here.
web-roster-read = Who was read
web-roster-help = If the list is misread
web-name-columns = Columns with the names
web-level-column = Column with the levels
web-ignore-levels = Read no levels
web-roster-sheet = Sheet of the spreadsheet
web-encoding = Encoding, such as windows-1250
web-roster-from-print = Use the class list from Print
web-roster-for-photos = Give the list that the pages were printed with, and each photo gets its pupil's name.

web-check-how = How to check
web-check-photos = Photos
web-check-tap = Tap a fleet in
web-check-paste = Paste
web-check-intro = Photograph the sheets that were printed here, each with its whole grid and its QR code.
web-take-photo = Take a photo
web-add-files = Add photos or scans
web-drop-here = You can also drop files here.
web-paste-label = A fleet, as a grid or as a list of ships
web-paste-button = Check it
web-pasted = Pasted text
web-reading = Reading
web-go-on = Go on reading
web-waiting = waiting
web-class = Handed in
# What follows is a list of results, each with its count.
web-handed-in = Handed in: { $count }
web-download-report = Download report and slips
web-download-marks = Download spreadsheet
web-clear-class = Start a new class
web-clear-question = This removes all that was handed in, with your corrections and the class list.
web-remove-file = Remove { $name }
web-remove-question = This removes { $name } from the page, with all its grids and your corrections.
web-correct-hint = Tap a cell to correct it.
web-unsure-hint = Tap a cell with a question mark to change it, or accept it as it is shown.
web-accept = Accept as shown
web-undo-corrections = Undo my corrections
web-show-reading = Show the reading over the photo
web-name-written = The name as it is written
web-next-grid = Next grid
web-ship-marks = Marks that mean a ship
web-water-marks = Marks that mean water
web-typed-puzzle = The code of the puzzle that typed answers belong to
web-typed-only = A photo needs none of these rules, as its QR code holds its own.
web-heic = { $name }: this browser cannot open HEIC or AVIF pictures; use another browser, or export a JPEG
web-draw-fleet = Tap or drag to draw the ships.
web-draw-mines = Tap a ship cell again to make it a mine.
web-clear = Clear

web-puzzle = Puzzle
web-new-puzzle = New puzzle
web-make-puzzle = Make a puzzle
web-open-puzzle = Open
web-open-label = A code, a link, or a puzzle as text
web-open-help = If the puzzle is misread
web-glyphs = Its own characters for .~o<>^v+, in that order
web-choose-puzzle = Choose a puzzle
web-list-cut = Only the first { $count } are listed.
web-earlier = Earlier puzzles
web-enter = Tap in a printed puzzle
web-enter-hint = Choose a number's place or a cell, and then what stands there.
web-enter-done = Solve it
web-columns = Columns
web-rows = Rows
web-keypad = What stands there
web-edit = Change the clues
web-undo = Undo
web-redo = Redo
web-pen = What a tap marks first
web-restart = Start over
web-mistakes = Any mistakes?
web-no-mistakes = No mistakes so far.
web-mend = Rub them out
web-hint = Hint
web-show-step = Show the step
web-take-step = Fill it in
web-solved = Solved! You found the whole fleet.
web-another = Another puzzle
web-solve-hint = Tap a cell to mark it, and again to change the mark. Drag along a line to mark several.
web-tally-hint = Tap a number to fill its line with water.
web-how = Rules and controls
web-walk = Walk through the solution
web-step-of = Step { $step } of { $total }
web-walk-start = This is the puzzle. Go on to see the first step.
web-back = Back
web-next = Next
web-full-screen = Full screen
web-several = This puzzle has more than one solution. Here are two, with the cells in which they differ.
web-solution-number = Solution { $number }
web-conflict = Only the clues that clash
web-add-givens = Add these clues

web-new-game = New game
web-your-fleet = Your fleet
web-random-fleet = Place at random
web-start-game = Start the game
web-opponent = The computer plays
web-shooter-random = At random
web-shooter-diagonal = By a pattern
web-shooter-density = Well
web-shooter-best = As well as it can
web-shoot = Your turn: tap a cell to shoot.
# The shots of a salvo are chosen first, and fired together.
web-aim = Choose your shots: { $done } of { $total }.
web-target = Target: { $name }
web-fire = Fire
web-forfeit = You hit a mine. Tap one of your ships to give it up.
web-advice = Show the chances
web-moves = All moves
web-download-record = Download the record
web-abandon-question = The game in play will be lost.
