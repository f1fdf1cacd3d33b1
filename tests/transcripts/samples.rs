//! Small inputs that several transcripts use. All are for the 5×5 board of the `mini` rules.

/// A puzzle with exactly one solution, which is [`ANSWER`].
pub const UNIQUE: &str = "\
fleet: 3 2 1 1
< . . . . 3
. . . . . 0
. . . . . 2
. . . . . 1
. . . . o 1
3 1 2 0 1
";

pub const ANSWER: &str = "\
###~~
~~~~~
#~#~~
#~~~~
~~~~#
";

/// A puzzle with several solutions.
pub const AMBIGUOUS: &str = "\
fleet: 3 2 1 1
< . . . . 3
. . . . . 0
. . . . . ?
. . . . . ?
. . . . . ?
3 1 ? 0 ?
";

/// A puzzle with no solution.
pub const CONTRADICTORY: &str = "\
fleet: 3 2 1 1
< . . . . 3
. . . . . 0
. o . . . 2
. . . . . 1
. . . . o 1
3 1 2 0 1
";

/// A puzzle in JSON that ends too soon.
pub const CUT_SHORT: &str = "{\"width\":5,\"height\":5,\"fleet\":[3,2\n";

pub const FLEET: &str = "A1-C1 A3-A4 E2 D5\n";

/// Two ships touch, and one is missing.
pub const FAULTY_FLEET: &str = "A1-C1 D2-D3 A5\n";

/// A game in progress: a miss, a hit and a sunk ship.
pub const CHART: &str = "\
. . . . .
. ~ x . .
. . ~ . .
. . . . .
# . . . .
";

/// A fair game in which Red is to shoot.
pub const RUNNING_GAME: &str = "\
rules: mini
fleet Red: A1-C1 A3-A4 E2 D5
fleet Blue: A1-A3 C1-D1 E3 C5
Red: A1 hit
Red: B2 miss
Blue: E2 sunk
Blue: C3 miss
";

pub const ROSTER: &str = "Name,Level\nZoë O'Neil,easy\nЮлия,hard\nBo,\n";
