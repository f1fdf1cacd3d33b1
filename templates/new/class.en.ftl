## PNG files

error-not-a-resolution = { $text } is not a resolution; give a whole number from { $least } to { $most } dots to the inch
error-png-too-big = at { $dpi } dpi a page has { $megapixels } megapixels, and the limit is { $limit }; try a lower resolution or a smaller paper
error-png-not-written = the PNG could not be written: { $reason }

## A pupil's own size of board and of print

# Each of these is a whole cell of a class list: three headings, then yes and no.
words-any-size = size
words-board-size = board size, grid size, puzzle size
words-large-print = large print, large type, large text, large font, big print
words-wanted = yes, y, true
words-not-wanted = no, n, false
note-roster-sizes = { $read }, with board sizes from { $column }
note-roster-large-print = { $read }, with large print from { $column }
note-roster-other-sizes = { $column } does not seem to hold sizes of boards, such as 6 or 8x10; if it does, head it 'Board size'
error-roster-size = { $size } is not a size of board; write one such as 6 or 8x10, or give the column another heading if it is about something else
error-roster-large-print = { $value } does not say whether to use large print; write yes or no, or leave the cell blank
error-size-unlike-solution = this pupil's size is not that of the fleet to build on, which is { $size }
note-sizes-not-on-sheets = the class list's sizes are only for puzzles; all game sheets have the same board, so that any two pupils can play

## Puzzles for a class

error-class-set-too-big = that is over { $limit } puzzles for the class, which is the limit
note-same-in-groups = the class list's levels and sizes make { $count } groups, and the puzzles are the same only within each group
report-pack = whole pack: { $right } of { $count } right
report-part-from = Only part of a pack of { $count } from: { $names }.
report-extra-from = The same puzzle twice, or an extra grid, from: { $names }.

## Other games. Each line of a list is one rule.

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
    In turn, put your X or O in an empty square.
    Three in a line wins: across, down or diagonally.
    A full grid with no line is a draw.
    Take turns to start a round.
    Tick each round's result in the table.
five-title = Five in a Row
five-rule-list =
    In turn, put your X or O in an empty square.
    Five in a line wins: across, down or diagonally.
    The five must stand side by side, with no gap.
    If there is no room left for five, it is a draw.
    Play the next round in a free part of the field.
    Take turns to start a round.
    Tick each round's result in the table.
race-rule-list =
    In turn, write a word, one letter to a square.
    Each new word crosses an earlier one.
    Letters that meet must make words, as in a crossword.
    Cross the letters that you add off your strip. You cannot use them again.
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
    The most points win. If two are level, their own game decides.
league-rule-bye = Everyone sits out one round, for no points. It has a dash in the table.
league-bye = sits out
league-place = Place
cup-rule-list =
    Two whose lines are joined play each other.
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
error-tournament-players = a tournament is for { $least } to { $most } players, and not { $asked }
