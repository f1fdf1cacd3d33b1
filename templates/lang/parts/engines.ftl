
## Errors: boards, shapes and labels

error-board-past-limit = a board of { $width }×{ $height } is past the limit: a side has 1 to { $most } cells
error-not-a-size = { $text } is not a size; write 10, or 12x9 for 12 columns and 9 rows
error-shape-past-limit = a shape is past the limit of { $most } cells a side
error-shape-in-pieces = a shape must be one piece of at least one cell, joined by sides or corners
error-shape-glyph = the shape { $shape } holds { $glyph }; draw it with # and . alone
error-letters-for-columns = { $labels } has { $found } letters, but the board has { $count } columns; give { $count }
error-letters-for-rows = { $labels } has { $found } letters, but the board has { $count } rows; give { $count }
error-labels-for-columns = { $labels } has { $found } labels, but the board has { $count } columns; give { $count }
error-labels-for-rows = { $labels } has { $found } labels, but the board has { $count } rows; give { $count }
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
error-rule-file-length = `length` differs from the { $cells } cells of the ship's shapes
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
error-row-tally-count = the grid has { $count } rows, but { $tallies } tallies for them
error-column-tally-count = the grid has { $count } columns, but { $tallies } tallies for them
error-tally-far-too-big = the tally { $tally } is far more than any line can hold
error-given-not-allowed = row { $row }, column { $column } is given as '{ $glyph }'; use . ~ # o < > ^ v +
error-given-not-allowed-if-bent = row { $row }, column { $column } is given as '{ $glyph }'; use only . ~ o #, as ships need not be straight
error-not-a-level = { $text } is not a level; give easy, medium, hard or expert
error-too-many-hidden-tallies = cannot hide { $hidden } tallies, as the board has { $tallies }
error-too-many-extra-givens = cannot give { $extra } more cells, as the board has { $cells }
error-no-puzzle-at-level = found no { $level } puzzle on { $size } in { $attempts } attempts, so there may be none

## Errors: one engine has caught a mistake of another

error-bug-faulty-fleet = the judge found a { $fault } fault in a fleet of seabattle's own making; please report this as a bug
error-bug-unsound-deduction = a deduction went wrong ({ $clash }); please report this as a bug
error-bug-uncertified-puzzle = SAT refused to certify a puzzle that deduction had solved; please report this as a bug
