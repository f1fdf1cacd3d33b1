### German, complete. The translation is model-written.
### en.ftl says what the messages are for.

## The alphabet and labels of the language

col-labels = latin-j
row-labels = numbers
encoding = windows-1252
alphabet = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
alphabet-vowels = A E I O U
alphabet-rare = J Q X Y

## Things on the board

thousands = .
decimal-point = ,
percent = { $number } %
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-more = { $count } weitere
row = Zeile { $label }
column = Spalte { $label }
cells = { $count } { $count ->
    [one] Feld
   *[other] Felder
    }
ship-of-size = { $size }er-Schiff
    .gender = neuter
ship-of-letter = { $letter }-Schiff
    .gender = neuter
ship-at = { FORM($ship, "gender") ->
    [masculine] der
    [feminine] die
   *[other] das
    } { $ship } auf { $at }
piece-water = Wasser
piece-ship = ein Teil eines Schiffs
piece-single = ein Einer
piece-left = das linke Ende eines Schiffs
piece-right = das rechte Ende eines Schiffs
piece-top = das obere Ende eines Schiffs
piece-bottom = das untere Ende eines Schiffs
piece-middle = ein Mittelstück
name-carrier = Flugzeugträger
    .gender = masculine
name-battleship = Schlachtschiff
    .gender = neuter
name-cruiser = Kreuzer
    .gender = masculine
name-destroyer = Zerstörer
    .gender = masculine
name-submarine = U-Boot
    .gender = neuter
name-intergalactic-rocket = Sternenrakete
    .gender = feminine
name-laser-frigate = Laserfregatte
    .gender = feminine
name-space-troop-transport = Raumtransporter
    .gender = masculine
name-fighter = Raumjäger
    .gender = masculine
level-easy = leicht
level-medium = mittel
level-hard = schwer
level-expert = sehr schwer
level-master = meisterhaft
level-search = Probieren

## What sets each built-in rule set apart, as its file says it

about-classic = Das Schulspiel: ein Schuss, nach einem Treffer noch einer
about-bent = Die größeren Schiffe dürfen geknickt sein
about-carrier = Neun Schiffe, eines mit besonderer Form; bei Treffern wird das Schiff genannt
about-diagonal = Schiffe dürfen auch diagonal liegen
about-five-ships = Das Brettspiel: fünf Schiffe, die sich berühren dürfen
about-mines = Drei Minen; wer eine trifft, gibt ein Schiff ab
about-mini = Ein kleines Spielfeld für Kinder von 5 bis 7 Jahren
about-pentominoes = Alle zwölf Formen aus fünf Feldern, jede einmal
about-salvo = Drei Schüsse auf einmal; die Antwort nennt Größen, keine Felder
about-salvo-fleet = Ein Schuss für jedes schwimmende Schiff; beide schießen zugleich
about-space = Das klassische Spiel im Weltall
about-tetrominoes = Alle fünf Formen aus vier Feldern, jede einmal
about-three-player = Zu dritt; die letzte schwimmende Flotte gewinnt
about-three-shot = Diagonale Schiffe, drei Schüsse pro Zug; bei Treffern wird das Schiff genannt
about-volley = Jedes Schiff hat eigene Schüsse; Treffer werden je Schiff gemeldet

## Verdicts on a drawing

verdict-legal = Die Flotte ist regelgerecht.
verdict-illegal = Die Flotte ist nicht regelgerecht: { $count } Fehler.
verdict-right = Die Lösung ist richtig.
verdict-wrong = Die Lösung ist nicht richtig: { $count } Fehler.
verdict-not-begun = Die Lösung ist unvollständig: Noch ist kein Schiff eingezeichnet.
verdict-no-fleet = Die Flotte ist nicht regelgerecht: Es ist noch kein Schiff gezeichnet.
verdict-unfinished = Die Lösung ist bisher richtig, aber unvollständig: { $found } von { $total } { $total ->
    [one] Schiffsfeld
   *[other] Schiffsfeldern
    } gefunden.
verdict-mistaken = Die Lösung ist nicht richtig: { $wrong ->
    [0] { $missed } { $missed ->
        [one] Schiffsfeld fehlt
       *[other] Schiffsfelder fehlen
        }
   *[other] { $wrong } { $wrong ->
        [one] Feld ist
       *[other] Felder sind
        } falsch{ $missed ->
        [0] {""}
        [one] , 1 fehlt
       *[other] , { $missed } fehlen
        }
    }.
verdict-wrong-cells = Als Schiff gezeichnet, aber Wasser: { $cells }.
verdict-missed-cells = Nicht eingezeichnete Schiffsfelder: { $cells }.
verdict-water-on-ship = Als Wasser markiert, aber Schiff: { $cells }.
verdict-no-key = Es gibt keine Wertung, da das Rätsel nicht genau eine Lösung hat.
verdict-no-key-in-time = Es gibt keine Wertung, da die Zeit ablief, bevor das Rätsel gelöst war.
sign-wrong = X zeigt ein Schiffsfeld, das Wasser sein müsste.
sign-missed = ! zeigt ein Schiffsfeld, das nicht eingezeichnet ist.
sign-unsure = ? zeigt ein Feld, das sich nicht eindeutig lesen lässt.
verdict-marked = X zeigt die fehlerhaften Schiffsfelder.
verdict-divided = Die Felder lassen sich so auf die Flotte aufteilen: { $ships }.
verdict-elsewhere = Nach anderen Regeln wäre sie erlaubt: { $rules }.
verdict-summary = Regelgerecht: { $legal }. Fehlerhaft: { $illegal }. Unklar: { $undecided }. Unlesbar: { $bad }.
verdict-summary-answers = Richtig: { $right }. Unvollständig: { $unfinished }. Fehlerhaft: { $wrong }. Unklar: { $undecided }. Unlesbar: { $bad }.
fault-size = Das Gitter ist { $width } { $width ->
    [one] Feld
   *[other] Felder
    } breit und { $height } hoch, muss aber { $columns } breit und { $rows } hoch sein.
fault-ragged = { $line } hat { $found } { $found ->
    [one] Feld
   *[other] Felder
    }, anders als die übrigen Zeilen.
fault-not-straight = Die Felder { $at } bilden kein gerades Schiff. Entweder ist ein Schiff geknickt, oder zwei Schiffe berühren sich.
fault-shape = Die Felder { $at } haben nicht die Form eines Schiffs der Flotte.
fault-indivisible = Die markierten Felder lassen sich nicht auf die Schiffe der Flotte aufteilen.
fault-cell-count = Die Schiffe belegen { $found } { $found ->
    [one] Feld
   *[other] Felder
    }, die Regeln verlangen aber { $wanted }.
fault-corner = { $first } und { $second } berühren sich an einer Ecke.
fault-side = { $first } und { $second } berühren sich an einer Seite.
fault-missing = { $missing ->
    [one] Es fehlt { FORM($kind, "gender") ->
        [feminine] eine
       *[other] ein
        } { $kind }
   *[other] Es fehlen { $missing } Schiffe vom Typ { $kind }
    }. Die Regeln verlangen { $wanted }, die Zeichnung hat { $found }.
fault-extra = { $extra ->
    [one] { FORM($kind, "gender") ->
        [feminine] Eine
       *[other] Ein
        } { $kind } ist
   *[other] { $extra } Schiffe vom Typ { $kind } sind
    } zu viel. Die Regeln verlangen { $wanted }, die Zeichnung hat { $found }: { $at }.
fault-foreign = { $ship } gehört nicht dazu: Die Flotte hat kein Schiff dieser Länge.
fault-overlap = { $first } und { $second } überlappen sich auf { $at }.
fault-outside = „{ $ship }“ ragt über das Spielfeld hinaus.
fault-mine-count = Die Zeichnung hat { $found } { $found ->
    [one] Mine
   *[other] Minen
    }, muss aber { $wanted } haben.
fault-mine-on-ship = Die Mine auf { $at } liegt auf einem Schiff.
fault-tally = { $line } muss { $wanted } { $wanted ->
    [one] Schiffsfeld
   *[other] Schiffsfelder
    } haben, hat aber { $found }.
fault-sum = Die Ziffern unter den Schiffen in { $line } müssen { $wanted } ergeben, ergeben aber { $found }.
fault-number = Die Zahl auf { $at } verlangt ringsum { $wanted } { $wanted ->
    [one] Schiffsfeld
   *[other] Schiffsfelder
    }, hat aber { $found }.
fault-piece = Das Teil auf { $at } ist { $piece }, und das dort gezeichnete Schiff passt nicht dazu.
fault-given = Laut Rätsel ist { $at } { $piece }.

## Photos

photo-unsure = Nicht sicher erkannt: { $cells }.
photo-settle = Sehen Sie auf dem Blatt nach und geben Sie an, was in { $count ->
    [one] diesem Feld
   *[other] diesen Feldern
    } steht, oder zeichnen Sie deutlicher nach und fotografieren Sie neu.
photo-settle-with = Sehen Sie auf dem Blatt nach, berichtigen Sie diese Vermutung, falls nötig, und ergänzen Sie: { $control }
photo-open-mark = Wenn alle Zeichen wie „{ $mark }“ auf jeder Seite dasselbe bedeuten, ergänzen Sie { $ship } { $mark } oder { $water } { $mark } im Befehl.
photo-settled = Von Hand festgelegt: { $cells }.
photo-overruled = Ohne die angegebenen Zeichen würde dieses Gitter anders gelesen. Prüfen Sie, ob sie hier dasselbe bedeuten.
photo-cut-off = Ein Teil des Gitters ist abgeschnitten oder verdeckt. Fotografieren Sie das ganze Gitter mit seinen vier Eckmarken neu.
photo-small = Das Gitter ist auf dem Foto zu klein. Fotografieren Sie es aus der Nähe.
photo-blurred = Das Gitter ist unscharf oder gewölbt. Legen Sie das Blatt flach in gutes Licht und fotografieren Sie es mit ruhiger Hand neu.
photo-no-sheet = Auf diesem Bild wurde kein Blatt gefunden. Fotografieren Sie es scharf und gerade von oben, mit Gitter und QR-Code. Nur eine Seite mit QR-Code lässt sich lesen.
photo-no-code = Der QR-Code eines Gitters auf dieser Seite war nicht lesbar. Fotografieren Sie dieses Gitter aus der Nähe.

## Solving

solve-unique = Genau eine Lösung.
solve-multiple = Mehr als eine Lösung. Hier sind zwei; sie unterscheiden sich in den eingeklammerten Feldern.
solve-none = Keine Lösung.
solve-unknown = Die Zeit lief ab, bevor es eine Antwort gab.
solve-allow-more = Mehr Zeit lässt sich mit { $control } geben.
solve-fix = Damit nur die erste bleibt, zusätzlich vorgeben: { $clues }.
solve-untrimmed = Die Zeit lief ab, daher können einige dieser Hinweise überflüssig sein.
solve-level = Stufe: { $level }. Aufwand: { $effort }.
clue-tally = { $line } hat { $count }
clue-given = { $at } ist { $piece }
clue-number = { $at } zeigt { $count }
conflict-clues = Diese Hinweise können nicht alle stimmen: { $clues }.
conflict-fleet = Die Flotte passt überhaupt nicht auf das Spielfeld.
conflict-pieces = Aus den Schiffen, die die Teile zeigen, lässt sich die Flotte nicht bilden, ohne dass sich zwei berühren.
conflict-row-sum = Die Randzahlen der Zeilen ergeben { $sum }, die Flotte hat aber { $total } { $total ->
    [one] Feld
   *[other] Felder
    }.
conflict-column-sum = Die Randzahlen der Spalten ergeben { $sum }, die Flotte hat aber { $total } { $total ->
    [one] Feld
   *[other] Felder
    }.
hint-wrong = Sieh dir { $cells } noch einmal an: { $count ->
    [one] Dieses Feld stimmt
   *[other] Diese Felder stimmen
    } nicht.
hint-done = Alle Schiffe sind gefunden. Gut gemacht!

## Steps

decided-ship = { $cells } { $count ->
    [one] ist ein Schiffsfeld
   *[other] sind Schiffsfelder
    }
decided-water = { $cells } { $count ->
    [one] ist
   *[other] sind
    } Wasser
step-single = { $at } ist ein Einer, also ist ringsum Wasser.
step-middle = { $at } ist ein Mittelstück, und das Schiff kann nur in einer Richtung hindurchlaufen.
step-end = { $at } ist { $piece }, also geht das Schiff in einer Richtung weiter, und an den anderen Seiten ist Wasser.
step-full-line = { $line } hat { $count ->
    [0] kein Schiffsfeld, also ist dort alles
    [one] schon ihr Schiffsfeld, also ist der Rest
   *[other] schon ihre { $count } Schiffsfelder, also ist der Rest
    } Wasser.
step-tight-line = { $line } braucht { $count } { $count ->
    [one] Schiffsfeld
   *[other] Schiffsfelder
    } und hat gerade noch genug Platz.
step-diagonal = Schiffe berühren sich nie, also ist diagonal zu { $at } Wasser.
step-longest = Das Schiff auf { $at } ist so groß wie das größte, also endet es hier.
step-no-room = { $smallest ->
    [0] Alle Schiffe sind gefunden.
    [1] Keines der fehlenden Schiffe passt auf { $count ->
        [one] dieses Feld
       *[other] diese Felder
        }.
   *[other] Das kleinste fehlende Schiff hat { $smallest } Felder, und keines passt auf { $count ->
        [one] dieses Feld
       *[other] diese Felder
        }.
    }
step-growth = { $at } muss zu einem der fehlenden Schiffe gehören, und das geht nur auf { $places }.
step-finished = Von den fehlenden Schiffen passt kein größeres über { $at }, also ist dieses Schiff fertig.
step-only-place = { FORM($kind, "gender") ->
    [masculine] Der
    [feminine] Die
   *[other] Das
    } { $fleet ->
    [1] { $kind }
   *[other] letzte { $kind }
    } passt nur auf { $places }.
step-just-room = Es fehlen noch { $missing } × { $kind }, und genau dafür ist Platz, auf { $stretches }. Also liegt { FORM($kind, "gender") ->
    [masculine] einer
    [feminine] eine
   *[other] eines
    } auf { $places }.
step-spare-in-stretch = { $line } braucht alle freien Felder bis auf eines. Dieses liegt auf { $stretch }, sonst wäre dort ein Schiff zu lang.
step-spare-cell = { $line } braucht alle freien Felder bis auf eines, und ein Schiffsfeld diagonal zu zweien davon würde beide ausschließen.
crowding = { $line } braucht noch { $need } { $need ->
    [one] Schiffsfeld
   *[other] Schiffsfelder
    }, und { $beside } kann nur { $spare } der Felder diagonal dazu entbehren
step-pair-ways = { $crowding }. Es bleibt nur { $ways }.
step-pair = { $crowding }. Mit { $otherwise } gingen mehr verloren.
otherwise-ship = einem Schiffsfeld auf { $cells }
otherwise-water = Wasser auf { $cells }
line-holds = { $count } in { $line }
step-capacity = { $missing ->
    [one] Das letzte Schiff mit mindestens { $shortest } Feldern kann nur in { $line } liegen.
   *[other] Es fehlen noch { $missing } Schiffe mit mindestens { $shortest } Feldern, und Platz ist nur für { $lines }.
    }
step-capacity-ways = Also enthält { $line } { $ways }.
step-capacity-within = Also enthält { $line } { $count ->
    [one] eines
   *[other] { $count }
    } davon, irgendwo in { $cells }.
step-capacity-fills = Damit ist ihre Randzahl erreicht.
step-capacity-some-fill = Mit { $ways } wäre ihre Randzahl erreicht.
step-discounted = (Gestrichen: { $places }.)
step-search = Hier hilft keine Technik. Probiert man beides bis zum Ende, zeigt sich: { $outcome }.

## Suppositions

suppose-ship = Angenommen, { $at } ist ein Schiffsfeld.
suppose-water = Angenommen, { $at } ist Wasser.
suppose-single = Angenommen, { $at } ist ein Einer, mit Wasser ringsum.
suppose-place = Angenommen, auf { $at } liegt ein Schiff, mit Wasser ringsum.
suppose-but = Das geht nicht, denn { $clash }.
suppose-so = Also gilt: { $outcome }.
suppose-strike = Streiche also diese Lage.
link-middle = Das Mittelstück auf { $at } hat nur eine Richtung: { $outcome }.
link-full-line = { $line } ist voll: { $outcome }.
link-tight-line = { $line } braucht alle freien Felder: { $outcome }.
link-diagonal = { $outcome }, diagonal zu { $at }.
link-longest = { $at } kann nicht größer werden: { $outcome }.
clash-overfull = { $line } hat dann { $count } { $count ->
    [one] Schiffsfeld
   *[other] Schiffsfelder
    } statt { $tally }
clash-starved = { $line } hat dann nur Platz für { $count } ihrer { $tally } Schiffsfelder
clash-starved-wholly = { $line } hat dann keinen Platz für ein Schiffsfeld, braucht aber { $tally }
clash-touching = { $at } berühren sich dann an einer Ecke
clash-piece = das Teil auf { $at } passt dann nicht zum Schiff
clash-too-long = das Schiff auf { $at } ist dann zu lang
clash-not-in-fleet = das Schiff auf { $at } ist dann fertig, und die Flotte hat kein solches
clash-surplus = die Schiffe auf { $ships } sind dann fertig, und die Flotte hat nur { $count } × { $kind }
clash-struck = auf { $at } liegt dann ein Schiff, und diese Lage ist gestrichen
clash-stranded = die fehlenden Schiffe haben dann die Länge { $sizes }, und keines passt auf { $at }
clash-all-found = alle Schiffe sind dann gefunden, und { $at } ist eines zu viel
clash-no-place = es bleibt kein Platz für { $found ->
    [0] { FORM($kind, "gender") ->
        [masculine] einen
        [feminine] eine
       *[other] ein
        }
   *[other] { FORM($kind, "gender") ->
        [masculine] einen weiteren
        [feminine] eine weitere
       *[other] ein weiteres
        }
    } { $kind }
clash-lost-room = Vorher war nur auf { $room } Platz.
clash-little-room = es fehlen noch { $missing } × { $kind }, und Platz ist dann nur für { $count }, auf { $stretches }
clash-pair = { $crowding }, doch jede Wahl kostet mehr
clash-capacity = es fehlen noch { $missing } Schiffe mit mindestens { $shortest } Feldern, und Platz ist dann nur für { $lines }

## Nudges, which say only where to look

nudge-piece = Sieh dir das Teil auf { $at } an. Was verrät seine Form?
nudge-line = Sieh dir { $line } und ihre Randzahl an.
nudge-ship = Sieh dir die Felder rund um { $at } an.
nudge-growth = Sieh dir das Schiff auf { $at } an. Welches der fehlenden Schiffe kann es werden?
nudge-no-room = Sieh dir { $line } an. Erreichen die fehlenden Schiffe jedes ihrer freien Felder?
nudge-kind = Suche, wo { FORM($kind, "gender") ->
    [feminine] eine
   *[other] ein
    } { $kind } noch Platz hat.
nudge-spare-cell = Sieh dir { $line } und die Felder daneben an. Wie viele Felder kann sie entbehren?
nudge-pair = Sieh dir { $first } und { $second } zusammen an.
nudge-capacity = Zähle, wie viele Schiffe mit mindestens { $shortest } Feldern noch in jede Zeile und Spalte passen.
nudge-suppose = Probiere auf { $at } Schiff und Wasser aus und sieh, was folgt.
nudge-strike = Probiere jede Lage für { FORM($kind, "gender") ->
    [masculine] einen
    [feminine] eine
   *[other] ein
    } { $kind } aus und sieh, was folgt. Beginne mit { $line }.

## The steps of Digital, Minesweeper and Retrograde puzzles

sum-needs = { $sum } braucht noch { $need }
number-needs = { $sum } braucht noch { $need } { $need ->
    [one] Schiffsfeld
   *[other] Schiffsfelder
    }
line-without-zeros = { $line } (ohne die Nullen)
number-at = die { $number } auf { $at }
step-full-sum = { $sum } { $total ->
    [0] hat die Summe 0
   *[other] hat schon ihre Summe { $total }
    }.
step-tight-sum = { $needs }, und genau das { $count ->
    [one] ist ihre letzte freie Ziffer
   *[other] ergeben ihre freien Ziffern
    }.
step-big-digit = { $needs }, also ist eine größere Ziffer zu viel.
step-needed-digit = { $needs }. Ihre freien Ziffern ergeben { $most }, also darf keine über { $spare } wegfallen.
step-sum-ways = { $needs }, und nur { $ways } ergibt { $need }.
step-sum-one-digit = { $needs }, und das geht nur mit der Ziffer { $need } allein.
step-sum = { $needs }. Mit { $otherwise } können ihre freien Ziffern das nicht ergeben.
step-full-number = { $sum } hat { $total ->
    [0] ringsum kein Schiffsfeld
    [one] schon ihr Schiffsfeld
   *[other] schon ihre Schiffsfelder
    }.
step-tight-number = { $sum } braucht { $count ->
    [one] das letzte freie Feld
   *[other] alle freien Felder
    } ringsum.
step-number-ways = { $needs }, die sich nicht an einer Ecke berühren dürfen. Es bleibt nur { $ways }.
step-number = { $needs }. Mit { $otherwise } würden sich zwei davon an einer Ecke berühren.
step-number-within = { $needs }, und alle ihre freien Felder grenzen auch an { $other }. Damit ist { $other } voll.
step-number-pair = { $needs }, und nur { $shared } davon { $shared ->
    [one] darf
   *[other] dürfen
    } auch an { $other } grenzen. Also nimmt die erste Zahl alle ihre anderen Felder, und die zweite wird voll.
step-all-found = Alle Schiffe sind gefunden, also ist jedes freie Feld Wasser.
step-whole-ship-ends = Seinen Teilen nach ist das Schiff auf { $at } vollständig.
step-whole-ship = Den Teilen nach kann { $at } nur zu { $places } gehören.
step-stray-piece = In { $line } { $count ->
    [one] gehört dieses Teil
   *[other] gehören diese Teile
    } zu keinem ganzen Schiff.
step-just-enough = Die Teile lassen genau { $count } × { $kind } zu: { $places }.
link-full-number = { $line } ist voll: { $outcome }.
link-big-digit = { $line } braucht nur { $need }: { $outcome }.
link-needed-digit = { $line } kann nur { $spare } entbehren: { $outcome }.
clash-sum-passed = { $sum } ergibt dann { $made }, also mehr als { $total }
clash-sum-short = { $sum } erreicht dann nur { $most } statt { $total }
clash-sum-no-way = { $needs }, und ihre freien Ziffern können das nicht ergeben
clash-number-passed = { $sum } hat dann ringsum { $made } { $made ->
    [one] Schiffsfeld
   *[other] Schiffsfelder
    }
clash-number-short = { $sum } hat dann { $most ->
    [0] keinen Platz für ein Schiffsfeld
    [one] nur Platz für 1 Schiffsfeld
   *[other] nur Platz für { $most } Schiffsfelder
    }
clash-number-no-way = { $needs }, und zwei würden sich an einer Ecke berühren
clash-number-pair = { $needs }, und { $other } hätte damit zu viele
clash-too-many-cells = es gibt dann { $count } Schiffsfelder, und die Flotte hat { $total }
clash-stray-piece = kein ganzes Schiff führt dann über { $at }
clash-would-touch = das Schiff auf { $places } würde { $cells } berühren
clash-few-whole-ships = die Flotte hat { $fleet } × { $kind }, und die Teile lassen { $count ->
    [0] kein solches Schiff
   *[other] nur { $places }
    } zu
nudge-sum = Sieh dir { $line } an. Welche ihrer Ziffern können die Summe ergeben?
nudge-number = Sieh dir die Zahl auf { $at } und die Felder ringsum an.
nudge-number-pair = Sieh dir die Zahlen auf { $first } und { $second } zusammen an.
nudge-all-found = Hake die gefundenen Schiffe ab. Fehlt noch eines?
nudge-stray-piece = Sieh dir { $line } an. Gehört jedes ihrer Teile zu einem ganzen Schiff?

## Counts, advice and simulation

count-exact = Regelgerechte Flotten: { $count }.
count-estimate = Zu viele, um sie genau zu zählen. Schätzung: { DECIMAL($estimate) }, mit einem Standardfehler von { DECIMAL($error) }.
count-out-of-time = Für eine genaue Zählung reichte die Zeit nicht. Schätzung: { DECIMAL($estimate) }, mit einem Standardfehler von { DECIMAL($error) }.
chances-title = Wo die Schiffe liegen
chances-exact = Die Wahrscheinlichkeit für ein Schiff in Prozent, genau über alle passenden Flotten.
chances-sampled = Die Wahrscheinlichkeit für ein Schiff in Prozent, aus einer Stichprobe passender Flotten, auf { DECIMAL($points) } genau.
advice-best = Schieße auf { $cell }.
advice-done = Alle Schiffe sind versenkt.
advice-impossible = Zu diesen Einträgen passt keine regelgerechte Flotte. Bitte Einträge und Regeln prüfen.
simulate-no-game = Kein Spiel wurde beendet, daher gibt es keinen Mittelwert.
simulate-result = Schüsse bis zum Versenken der Flotte, im Mittel: { DECIMAL($mean) } ± { DECIMAL($error) } (Standardfehler), aus { $games } { $games ->
    [one] Spiel
   *[other] Spielen
    }.

## The game

answer-miss = Wasser
answer-water = Wasser
answer-hit = Treffer
answer-sunk = versenkt
answer-mine = Mine
referee-fair = Keine Regel wurde verletzt.
referee-line = Zeile { $line }: { $message }
referee-winner = { $player } { FORM($player, "person") ->
    [second] gewinnst
   *[other] gewinnt
    }.
referee-nobody = Niemand gewinnt.
referee-running = Das Spiel ist nicht zu Ende. { $player } { FORM($player, "person") ->
    [second] bist
   *[other] ist
    } am Zug.
foul-fleet = { FORM($player, "person") ->
    [second] Deine Flotte
   *[other] Die Flotte von { $player }
    } ist nicht regelgerecht. { $fault }
foul-answer = { $player } { FORM($player, "person") ->
    [second] hast
   *[other] hat
    } auf { $cells } mit „{ $answer }“ geantwortet, richtig ist aber „{ $truth }“.
foul-impossible = { $player } { FORM($player, "person") ->
    [second] hast
   *[other] hat
    } auf { $cells } mit „{ $answer }“ geantwortet. Dazu und zu den früheren Antworten passt keine regelgerechte Flotte.
foul-forfeit = { $player } { FORM($player, "person") ->
    [second] hast
   *[other] hat
    } eine Mine getroffen und kein schwimmendes Schiff abgegeben.
foul-turn = { $player } { FORM($player, "person") ->
    [second] hast
   *[other] hat
    } geschossen, obwohl { FORM($due, "person") ->
    [second] du am Zug warst
   *[other] { $due } am Zug war
    }.
foul-target = { $player } { FORM($player, "person") ->
    [second] hast
   *[other] hat
    } auf die falsche Flotte geschossen; das Ziel { FORM($due, "person") ->
    [second] warst du
   *[other] war { $due }
    }.
foul-number = { $player } { FORM($player, "person") ->
    [second] hast
   *[other] hat
    } { $fired } { $fired ->
    [one] Schuss
   *[other] Schüsse
    } statt { $due } abgegeben.
foul-over = { $player } { FORM($player, "person") ->
    [second] hast
   *[other] hat
    } nach dem Ende des Spiels geschossen.
play-you = Du
    .person = second
play-computer = Computer
play-help = Tippe einen Schuss wie { $example } oder „Ende“. Zeichen: O dein Schiff, ~ Wasser, x Treffer, # versenkt.
play-help-answer = Sieh auf dein Blatt und tippe die Antwort ({ $examples }) oder „Ende“.
play-help-give-up = Tippe eines deiner Schiffe, das noch schwimmt, etwa { $example }, oder „Ende“.
play-resumed = Das gespeicherte Spiel geht weiter.
play-prompt = { $count ->
    [one] Dein Schuss
   *[other] Deine { $count } Schüsse
    } (Ziel: { $target }):
play-typo = Dieses Feld gibt es nicht. Tippe eines wie { $example } oder „Ende“.
play-too-many = Das sind zu viele Schüsse auf einmal.
play-repeat = Du weißt schon, was auf { $cell } ist. Wähle ein anderes Feld.
play-ask = { $player } schießt auf { $cells }. Deine Antwort ({ $examples }):
play-unclear = Das ist keine Antwort.
play-impossible = Dazu und zu deinen früheren Antworten passt keine Flotte. Sieh auf dein Blatt und antworte noch einmal.
play-give-up = Du hast eine Mine getroffen. Nenne ein Schiff, das du abgibst, etwa { $example }:
play-gives-up = verliert { $ship }
play-won = Du gewinnst!
play-stopped = Das Spiel ist unterbrochen.
play-saved = Zum Weiterspielen rufe denselben Befehl noch einmal auf.
play-fleet-of = { FORM($player, "person") ->
    [second] Deine Flotte
   *[other] Flotte: { $player }
    }

## Pages

page-title = Schiffe versenken
page-name = Name
page-answers = Lösungen
page-puzzles = Rätsel
page-fleets = Flotten
page-report = Ausgewertete Blätter
page-walk = Lösungsweg
page-how = So geht’s
page-new-cells = Grau sind die Felder, die der jeweilige Schritt entscheidet.
page-supposition-key = Bei einer Annahme steht ? für das Angenommene, Zahlen nummerieren die Schritte (weiß auf dunkel für ein Schiffsfeld), und eine dicke Linie zeigt den Widerspruch.
page-seed = Variante { $seed }
page-blank = Diese Seite ist leer, damit die Lösungen auf einem eigenen Blatt beginnen.
sheet-own = Meine Flotte
sheet-shots = Meine Schüsse
sheet-opponent = Gegner { $number }
sheet-ship = Schiff
sheet-cancelled = ungültig: großes Kreuz über den Rand
sheet-log = Angesagte Schüsse
sheet-salvos = Salven: oben Schüsse, unten Antwort
sheet-fold = Falte an beiden gestrichelten Linien und stelle die obere Hälfte wie ein Zelt auf.
sheet-no-peeking = Nicht gucken!
rule-draw = Zeichne deine Schiffe geheim in „Meine Flotte“.
rule-prefilled = Deine Schiffe sind schon da; halte sie verdeckt.
sheet-point = ({ $x }|{ $y })
rule-points = Zeichne die Schiffe auf die Gitterpunkte, ein Punkt je Teil. Nenne erst x, dann y.
rule-straight = Schiffe liegen waagerecht oder senkrecht.
rule-diagonal = Schiffe liegen waagerecht, senkrecht oder diagonal.
rule-shaped = Schiffe haben die gezeigten Formen, auch gedreht oder gespiegelt.
rule-never-touch = Sie berühren sich nie, auch nicht über Eck.
rule-touch-corners = Sie dürfen sich nur über Eck berühren.
rule-touch-freely = Sie dürfen sich berühren, aber nicht überlappen.
rule-mines = Zeichne { $count } { $count ->
    [one] Mine als Kreis
   *[other] Minen als Kreise
    }, nicht auf ein Schiff.
rule-shots = Sage in deinem Zug { $count ->
    [one] einen Schuss
   *[other] { $count } Schüsse
    } an, etwa { $example }.
rule-shots-afloat = Sage für jedes deiner schwimmenden Schiffe einen Schuss an, etwa { $example }.
rule-shots-by-ship = Jedes schwimmende Schiff hat eigene Schüsse ({ $guns }); sage sie an, etwa { $example }.
rule-answers-plain = Die Antwort ist Wasser, Treffer oder versenkt.
rule-answers-named = Die Antwort ist Wasser, Treffer oder versenkt; bei Treffern mit Schiffsnamen.
rule-answers-sizes = Die Antwort nennt die Größen der getroffenen Schiffe; Felder nur bei versenkten.
rule-answers-ships = Die Antwort nennt die Treffer je Schiff, ohne Felder, und was versenkt ist.
rule-simultaneous = Erst schießen alle, dann antworten alle; es kann unentschieden enden.
rule-again = Nach einem Treffer schießt du noch einmal.
rule-again-salvo = Nach einem Treffer hast du noch eine Salve.
rule-alternate = Dann wird gewechselt, auch nach einem Treffer.
rule-mine-hit = Wer eine Mine trifft, gibt ein beliebiges Schiff ab, nennt dessen Felder und beendet den Zug.
rule-three-players = Schieße abwechselnd auf beide Gegner und notiere alle Schüsse. Die letzte Flotte gewinnt.
rule-win = Wer zuerst alle Schiffe versenkt, gewinnt.
solo-find = Finde die versteckte Flotte und male ihre Schiffe aus.
solo-tallies = Die Zahlen rechts und unten geben an, wie viele Schiffsfelder in der Reihe liegen.
solo-digital = Die Zahlen rechts und unten sind die Summen der Ziffern unter den Schiffen.
solo-minesweeper = Ein Feld mit Zahl ist Wasser. Die Zahl sagt, wie viele der acht Nachbarn Schiffsfelder sind.
solo-retrograde = Ein Schiff liegt nur, wo die blassen Teile seine Form zeigen. Ein Quadrat ist ein Mittelstück, quer oder längs.
solo-any-piece = In einem leeren Feld darf jedes Teil liegen.
solo-water = Markiere Wasser mit Punkten.
solo-example = Beispiel
solo-example-answer = Lösung
family-diagonal = Schräge Schiffe
family-shaped = Formen
variant-classic = Klassisch
variant-digital = Summen
variant-minesweeper = Minesweeper
variant-retrograde = Retro
page-rules = Regeln
page-rules-on = Die Regeln stehen auf Seite { $page }.
page-step-by-step = Schritt für Schritt suchen wir diese Flotte:
page-techniques = Techniken
page-everyone = für alle
placing-legal = Ja
placing-illegal = Nein
picture-labels = Sonne, Fisch, Stern, Haus, Herz, Mond, Baum, Apfel, Katze, Auto
simple-draw = Male deine Schiffe an.
simple-prefilled = Halte deine Schiffe geheim.
simple-apart = Schiffe berühren sich nie.
simple-shoot = Ruft abwechselnd: „{ $example }!“
simple-again = Treffer? Noch einmal!
simple-win = Versenke alle und gewinne!
simple-find = Finde die Schiffe. Male sie an.
simple-tallies = Die Zahl sagt, wie viele du anmalst.
solo-hidden-tally = Eine fehlende Zahl ist nicht 0, sondern geheim.
legend-end = Schiffsende
legend-middle = Mittelstück
legend-single = Einer
legend-any-part = irgendein Schiffsteil
legend-water = Wasser

## A class's report

outcome-right = richtig
outcome-legal = regelgerecht
outcome-unfinished = bisher richtig, unvollständig
outcome-wrong = fehlerhaft
outcome-illegal = regelwidrig
outcome-not-begun = nicht begonnen
outcome-unsure = unklar
outcome-unreadable = nicht auswertbar
outcome-not-handed-in = nicht abgegeben
column-number = Nr.
column-result = Ergebnis
column-score = Wertung
column-wrong = Falsch
column-missed = Fehlend
column-faults = Fehler
column-unsure = Unklar
column-file = Datei
column-details = Einzelheiten
report-glance = Die Klasse im Überblick
report-totals = Abgegeben: { $total } ({ $counts }).
report-mean = Mittlere Wertung: { $score }.
report-all-in = Alle haben etwas abgegeben.
report-none-from = Nichts abgegeben ({ $count }): { $names }.
report-unowned = Die { $count ->
    [one] letzte Zeile der Tabelle ist
   *[other] letzten { $count } Zeilen der Tabelle sind
    } niemandem zugeordnet; dort können die fehlenden Arbeiten stehen.
report-several-from = Mehr als ein Gitter von: { $names }.
report-no-slip = Zu einem unklaren oder nicht auswertbaren Gitter gibt es keinen Zettel.
report-cells = { $wrong } falsch, { $missed } fehlend
report-faults = { $count } Fehler
report-score = Wertung: { $score }.
report-slips = Zettel zum Ausschneiden und Zurückgeben
key-photo = Neben jedem Foto steht das Gitter, wie es gelesen wurde.
key-ship = Schwarze Formen sind Schiffe.
key-waves = Wellen sind vorgegebenes Wasser.
key-dot = Punkte sind markiertes Wasser.
key-mine = Ringe sind Minen.
key-tint = Grau zeigt, wo man hinsehen soll.
key-frame = Auf dem Foto ist jedes Feld umrahmt, das ein Zeichen trägt.
report-pack = alle Rätsel: { $right } von { $count } richtig
report-part-from = Nur ein Teil der { $count } Rätsel von: { $names }.
report-extra-from = Dasselbe Rätsel zweimal oder ein Gitter zu viel von: { $names }.

## Slips

slip-right = Gut gemacht! Du hast die ganze Flotte gefunden.
slip-legal = Gut gemacht! Deine Flotte ist bereit.
slip-not-begun = Jedes Rätsel beginnt mit einem kleinen Schritt. Du schaffst das!
slip-unfinished = Ein guter Anfang! Bisher ist alles richtig.
slip-nearly-finished = Fast geschafft! Bisher ist alles richtig.
slip-nearly = Fast geschafft!
slip-wrong = Ein guter Versuch! Fehler gehören zum Rätseln.
slip-no-fleet = Dein Meer wartet auf seine Flotte. So fängst du an:
slip-illegal = Ein guter Versuch! Das musst du vor dem Spiel noch ändern:
slip-found = Du hast { $found } von { $total } { $total ->
    [one] Schiffsfeld
   *[other] Schiffsfeldern
    } gefunden.
slip-hint = Tipp: { $hint }
slip-plain-water = Die Punkte zeigen Wasser, das aus deinen Schiffen und den Zahlen folgt.
slip-more = Verbessere zuerst das und prüfe dann den Rest.

## Other games

tanks-title = Panzer
noughts-draw = Remis
noughts-total = Summe
race-title = Alphabetrennen
game-rules-overleaf = Die Regeln stehen auf der nächsten Seite.
game-round = Runde
tanks-rule-list =
    Zeichne { $count } Panzer in deine Hälfte, so groß wie die darüber.
    Schuss: Male mit Tinte einen 3 bis 4 mm breiten Punkt in deine Hälfte.
    Falte an der gestrichelten Linie und fahre den Punkt von hinten nach.
    Berührt der Abdruck einen Panzer, streiche einen durch und schieße noch einmal.
    Wer alle gegnerischen Panzer zerstört, gewinnt.
    Wenn ihr wollt, nehmt Schiffe, Flugzeuge und Fallschirme dazu.
three-title = Tic-Tac-Toe
three-rule-list =
    Setzt abwechselnd X und O in ein leeres Feld.
    Drei in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
    Ein volles Gitter ohne Reihe ist unentschieden.
    Fangt abwechselnd an.
    Kreuzt jedes Ergebnis in der Tabelle an.
five-title = Fünf in einer Reihe
five-rule-list =
    Setzt abwechselnd X und O in ein leeres Feld.
    Fünf in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
    Die Reihe darf keine Lücke haben.
    Ist kein Platz mehr für fünf, endet die Runde unentschieden.
    Spielt die nächste Runde an einer freien Stelle.
    Fangt abwechselnd an.
    Kreuzt jedes Ergebnis in der Tabelle an.
race-rule-list =
    Schreibt reihum ein Wort, in jedes Kästchen einen Buchstaben.
    Jedes neue Wort kreuzt ein früheres.
    Benachbarte Buchstaben müssen Wörter ergeben, wie im Kreuzworträtsel.
    Streiche neu geschriebene Buchstaben auf deinem Streifen durch. Sie sind verbraucht.
    Ä, Ö und Ü zählen als A, O und U, ß zählt als S.
    Du darfst aussetzen.
    Wer zuerst alle Buchstaben verbraucht, gewinnt.
    Setzen alle aus, gewinnt, wer die wenigsten übrig hat.

## Tournaments

tournament-title = Turnier
tournament-round = Runde
tournament-round-number = Runde { $number }
tournament-continued = { $heading } (Fortsetzung)
league-rule-list =
    Alle spielen einmal gegeneinander.
    Wer links steht, beginnt.
    Ein Sieg bringt 2 Punkte, ein Unentschieden 1, eine Niederlage 0.
    Tragt die Punkte in die zwei Kästchen des Spiels ein, dann in die Tabelle.
    Wer die meisten Punkte hat, gewinnt. Bei Gleichstand zählt das direkte Duell.
league-rule-bye = Alle setzen eine Runde aus, ohne Punkte. In der Tabelle steht dort ein Strich.
league-bye = setzt aus
league-place = Platz
cup-rule-list =
    Verbundene Linien zeigen, wer gegeneinander spielt.
    Wer oben steht, beginnt.
    Wer gewinnt, kommt auf die nächste Linie rechts.
    Spielt nach einem Unentschieden noch einmal.
cup-rule-bye = Wer ein Freilos hat, kommt ohne Spiel weiter.
cup-bye = (Freilos)
cup-group = Gruppe { $number }
cup-from-group = Aus Gruppe { $number }:
cup-semi-final = Halbfinale
cup-final = Finale
cup-winner = Sieg

## Books

book-contents = Inhalt
book-subtitle = { $count } Rätsel
book-puzzles = Rätsel { $first }–{ $last }
book-one-puzzle = Rätsel { $number }
book-techniques-page = Die Techniken für diese Stufe stehen ab Seite { $page }.
book-answer-page = Lösung: S. { $page }
book-puzzle-page = Seite { $page }

## Lessons

technique-fleet = In den Beispielen dieser Seite steckt diese Flotte:
technique-example = Beispiel: { $step }
technique-full-line = Eine volle Reihe
idea-full-line = Hat eine Zeile oder Spalte alle ihre Schiffsfelder, ist der Rest Wasser.
technique-tight-line = Gerade genug Platz
idea-tight-line = Hat eine Zeile oder Spalte nur so viele freie Felder, wie sie noch braucht, gehören sie alle zu Schiffen.
technique-full-sum = Eine fertige Summe
idea-full-sum = Ergeben die Schiffe einer Zeile oder Spalte ihre Summe, ist der Rest Wasser.
technique-tight-sum = Jede Ziffer zählt
idea-tight-sum = Reichen die freien Ziffern gerade so für die Summe, gehören sie alle zu Schiffen.
technique-big-digit = Eine zu große Ziffer
idea-big-digit = Eine Ziffer, die größer ist als das, was zur Summe noch fehlt, ist Wasser.
technique-needed-digit = Eine nötige Ziffer
idea-needed-digit = Reichen die übrigen freien Ziffern nicht für die Summe, ist diese ein Schiffsfeld.
technique-sum = Wege zur Summe
idea-sum = Schreibe auf, wie die freien Ziffern die Summe ergeben können. Was für alle Wege gilt, ist sicher.
technique-full-number = Eine erfüllte Zahl
idea-full-number = Hat eine Zahl alle ihre Schiffsfelder, sind die übrigen Felder ringsum Wasser.
technique-tight-number = Eine Zahl ohne Wahl
idea-tight-number = Hat eine Zahl nur so viele freie Nachbarfelder, wie sie noch braucht, gehören sie alle zu Schiffen.
technique-number-ways = Möglichkeiten um eine Zahl
idea-number-ways = Schiffsfelder berühren sich nie über Eck, also bleiben einer großen Zahl wenige Möglichkeiten. Was für alle gilt, ist sicher.
technique-number-pair = Zwei Zahlen zusammen
idea-number-pair = Nahe Zahlen teilen sich Felder. Was die eine dort erlaubt, zeigt, wie viele die andere anderswo braucht.
technique-stray-piece = Verirrte Teile
idea-stray-piece = Ein Teil, das mit seinen Nachbarn kein ganzes Schiff bildet, ist Wasser.
technique-whole-ship = Ganze Schiffe
idea-whole-ship = Ein Schiffsfeld gehört zu einem ganzen Schiff, also folge seinen Teilen bis zu beiden Enden.
technique-just-enough = Gerade genug Schiffe
idea-just-enough = Zeigen die Teile nicht mehr Schiffe einer Länge, als die Flotte hat, sind alle echt.
technique-piece = Vorgegebene Teile
idea-piece = Die Form eines Teils zeigt, wo das Schiff weitergeht und wo Wasser ist.
technique-diagonal = Wasser an den Ecken
idea-diagonal = Schiffe sind gerade und berühren sich nie, also ist an allen vier Ecken jedes Schiffsfelds Wasser.
technique-longest = Das längste Schiff
idea-longest = Ein Schiff, das so groß ist wie das größte der Flotte, ist fertig. Umgib es mit Wasser.
technique-all-found = Alle Schiffe gefunden
idea-all-found = Hake jedes gefundene Schiff ab. Nach dem letzten ist alles Übrige Wasser.
technique-only-place = Der einzige Platz
idea-only-place = Nimm das größte fehlende Schiff und prüfe, wohin es passt. Ein Feld, das es in jeder Lage bedeckt, ist ein Schiffsfeld.
technique-growth = Ein Schiff muss wachsen
idea-growth = Frage dich, zu welchem fehlenden Schiff ein markiertes Feld werden kann. Sind alle kleinen gefunden, muss es wachsen.
technique-no-room = Kein Platz
idea-no-room = Eine Lücke, in die kein fehlendes Schiff passt, ist Wasser.
technique-spare-cell = Ein Feld übrig
idea-spare-cell = Suche eine Zeile oder Spalte, die alle freien Felder bis auf eines braucht. Was sie zwei Felder kosten würde, ist unmöglich.
technique-line-pair = Zwei Reihen zusammen
idea-line-pair = Diagonal zu Schiffsfeldern ist Wasser, also in der Nachbarreihe. Kann diese wenig entbehren, bleiben nur wenige Lagen.
technique-capacity = Platz für die langen Schiffe
idea-capacity = Zähle, wie viele lange Schiffe noch in jede Zeile und Spalte passen. Reicht das gerade so, nimmt jede so viele auf, wie sie kann.
technique-supposition = Ein Feld annehmen
idea-supposition = Hilft nichts anderes, trage ein Feld mit Bleistift ein und folge den leichten Schritten. Führen sie zum Widerspruch, gilt das Gegenteil.
technique-strike = Eine Lage streichen
idea-strike = Trage ein ganzes Schiff mit Bleistift in einer seiner Lagen ein. Führt das zum Widerspruch, streiche diese Lage endgültig.
technique-fleet-supposition = Annehmen und die Flotte prüfen
idea-fleet-supposition = Frage bei einer Annahme immer wieder, wohin die anderen Schiffe passen. Eines ohne Platz ist auch ein Widerspruch.
technique-deep-supposition = Annehmen und tiefer graben
idea-deep-supposition = Die schwersten Widersprüche zeigen sich erst, wenn du in einer Annahme die schweren Techniken nutzt oder noch etwas annimmst.

## Words that readers accept

words-lengths = schiffe, schiffslängen
words-rows = zeilen, zeile, reihen
words-columns = spalten, spalte
words-tallies = summen, zahlen
words-across = waagerecht, waagrecht, quer, rechts
words-down = senkrecht, vertikal, unten, runter, abwärts
words-left = links
words-up = oben, aufwärts
words-direction-phrase = nach rechts, nach unten, nach links, nach oben
words-to = bis, nach
words-miss = wasser, daneben, vorbei, fehlschuss, verfehlt
words-hit = treffer, getroffen, angeschossen, beschädigt
words-sunk = versenkt, gesunken, zerstört
words-mine = mine, minen
words-gives-up = verliert, verlor, opfert
words-and = und, aber
words-unit = feld, felder, feldern, kästchen
words-filler = der, die, das, ein, eine, einen, mein, meine, meinen, dein, deine, deinen, ist, hast,
    wurde, noch, schon, wieder, leider, mit, liegt
words-afloat = schwimmt
words-not = nicht
words-no = nein, nichts, kein, keine, keinen
words-reply = nein
words-denial = kein treffer, keine mine
words-dismay = oh nein, ach nein
words-not-prefix = un
words-shoots = schießt, schiesst, schoss, schuss, feuert, antwort
words-at = auf
words-players = spieler
words-move = zug, runde
words-won = gewinnt, gewonnen, sieger, siegerin
words-ship = schiff, schiffe, typ
words-ship-number = nr, nummer
words-ship-length = länge, laenge, größe, grösse
words-ship-direction = richtung, ausrichtung
words-ship-row = zeile, reihe
words-ship-column = spalte
words-ship-start = von, anfang
words-ship-end = ende
words-ship-place = feld, felder, position, lage, koordinaten
words-shots = schüsse
words-fleet = flotte
words-name = name, namen
words-full-name = vollständiger name, vor- und nachname, vor- und zuname
words-pupil = schüler, schülers, schülerin, schülerinnen, schüler/in, schüler/innen, schueler,
    schülername, kind, kindes, kinder, teilnehmer, teilnehmer/in, studierende
words-first-name = vorname, vornamen, rufname
words-last-name = nachname, familienname, zuname
words-second-last-name = zweiter nachname
words-level = niveau, schwierigkeit, schwierigkeitsgrad
words-easy = leicht, einfach
words-medium = mittel
words-hard = schwer, schwierig
words-expert = experte
words-master = meisterhaft
words-level-easy = leichte, leichter, leichtes, einfache, einfacher, einfaches, sehr leicht
words-level-medium = mittlere, mittlerer, mittleres, mittelschwer, normal
words-level-hard = schwere, schwerer, schweres, schwierige, schwieriger, schwieriges, knifflig
words-level-expert = experten, expertin, sehr schwierig, profi
words-level-master = meister, meisterin
words-adult = eltern, elternteil, mutter, vater, vaters, erziehungsberechtigte,
    erziehungsberechtigter, erziehungsberechtigten, lehrer, lehrerin, lehrkraft, klassenlehrer,
    klassenlehrerin, trainer/in, organisator
words-honorific = frau, herr
words-role = rolle, rollen
words-event = benutzeraktion, beitrittszeit
words-column = nr, lfd, nummer, adresse, telefon, geschlecht, geburtsdatum, geburtstag, bemerkung,
    bemerkungen, notiz, noten, benutzername, anmeldename, abteilung, ort, wohnort, dauer, startzeit,
    endzeit, unterschrift
words-title = klasse, klassenliste, schülerliste, namensliste, liste, schule, grundschule,
    schuljahr, jahrgang, gruppe, gruppen, kurs, fach, besprechungstitel, zusammenfassung, seite,
    mathematik,
    tisch
words-summary = gesamt, insgesamt, summe, anzahl, durchschnitt, klassendurchschnitt, mittelwert,
    punkte, punktzahl, mögliche, datum,
    standardabweichung, gewichtung
words-test-pupil = testteilnehmer, teststudent, testschüler
words-value = männlich, weiblich, divers, junge, jungen, mädchen, nein, anwesend, abwesend,
    fehlt
words-particle = der, des, und
words-also-names = Tisch, Schüler, Schuler, Schueler, Kind, Kinder
words-group-names = blau, gelb
words-quit = ende, beenden, aufhören
words-help = hilfe
words-carrier = flugzeugträger, träger
words-battleship = schlachtschiff
words-cruiser = kreuzer
words-destroyer = zerstörer, zerstoerer
words-submarine = u-boot, unterseeboot
words-patrol-boat = patrouillenboot
words-intergalactic-rocket = sternenrakete
words-laser-frigate = laserfregatte
words-space-troop-transport = raumtransporter
words-fighter = raumjäger
words-size-1 = einer
words-size-2 = zweier
words-size-3 = dreier
words-size-4 = vierer
words-any-size = größe, grösse, groesse
words-board-size = gittergröße, gittergrösse, spielfeldgröße, spielfeldgrösse, feldgröße, rätselgröße
words-large-print = großdruck, grossdruck, großschrift, grossschrift, große schrift, grosse schrift
words-wanted = ja, j, wahr
words-not-wanted = nein, n, falsch

## Remedies

advice = { $cause }; Abhilfe: { $remedies }
advice-or = { $first } oder { $last }
remedy-more-time = mehr Zeit geben
    .named = { $control } erhöhen
remedy-bigger-board = ein größeres Spielfeld
    .named = ein größeres Spielfeld ({ $control })
remedy-smaller-board = ein kleineres Spielfeld
    .named = ein kleineres Spielfeld ({ $control })
remedy-other-board = eine andere Spielfeldgröße
    .named = eine andere Größe ({ $control })
remedy-smaller-fleet = eine kleinere Flotte
    .named = eine kleinere Flotte ({ $control })
remedy-stated-fleet = die Flotte angeben
    .named = die Flotte angeben, etwa mit { $control }
remedy-other-rules = andere Regeln
    .named = andere Regeln ({ $control })
remedy-classic-rules = die klassischen Regeln
    .named = { $control }
remedy-rule-file = die Regeldatei außerhalb dieser Zeile angeben
    .named = die Regeldatei mit { $control } angeben, nicht in dieser Zeile
remedy-no-rules = keine Regeln angeben
    .named = { $control } weglassen
remedy-no-size = keine Größe angeben
    .named = { $control } weglassen
remedy-no-fleet = keine Flotte angeben
    .named = { $control } weglassen
remedy-no-puzzle = kein Rätsel angeben
    .named = { $control } weglassen
remedy-settle = angeben, was in den unklaren Feldern steht
    .named = { $control }
remedy-ship-mark = { $mark } als Schiff zählen
    .named = { $control } { $mark }
remedy-compass-glyphs = die Zeichen { $glyphs }
    .named = { $control }={ $glyphs }
remedy-glyphs = die Bedeutung jedes Zeichens angeben
    .named = mit { $control } die Bedeutung jedes Zeichens angeben
remedy-water-mark = { $mark } als Wasser zählen
    .named = { $control } { $mark }
remedy-row-labels = die Zeilen mit { $labels } beschriften
    .named = { $control } { $labels }
remedy-col-labels = die Spalten mit { $labels } beschriften
    .named = { $control } { $labels }
remedy-one-label-each = für jede genau eine Beschriftung
remedy-grid-help = im Handbuch nachsehen, wie man ein Gitter schreibt
    .named = unter { $control } des Befehls nachsehen, wie man ein Gitter schreibt
remedy-fewer-hidden-tallies = weniger Randzahlen verbergen
    .named = { $control } verringern
remedy-any-givens = Vorgaben jeder Art zulassen
    .named = { $control } any
remedy-digital-variant = Rätsel mit Summen
    .named = { $control }
remedy-no-hidden-tallies = keine Randzahlen verbergen
    .named = { $control } weglassen
remedy-extra-givens = einige zusätzliche Vorgaben
    .named = { $control } hinzufügen
remedy-fewer-extra-givens = weniger zusätzliche Vorgaben
    .named = { $control } verringern
remedy-lower-level = eine leichtere Stufe
    .named = eine leichtere Stufe ({ $control })
remedy-other-placing = eine andere Aufstellung
    .named = eine andere Aufstellung ({ $control })
remedy-fewer-items = eine kleinere Anzahl
    .named = { $control } verringern
remedy-in-parts = in Teilen erstellen
    .named = in Teilen erstellen, mit { $control }
remedy-more-puzzles = mehr Rätsel
remedy-generate-for-roster = Rätsel für die Klassenliste erzeugen
    .named = { $control }
remedy-name-column = die Spalte mit den Namen angeben
    .named = { $control }
remedy-level-column = Spalte { $column } angeben, falls sie die Stufen enthält
    .named = { $control } { $column }, falls es Stufen sind
remedy-no-level-column = keine Stufen lesen, falls die Spalte etwas anderes meint
    .named = { $control }, falls die Spalte etwas anderes meint
remedy-shorter-roster = die Klassenliste in kürzere aufteilen
remedy-roster-sheet = das Tabellenblatt mit der Klasse angeben
    .named = { $control }
remedy-encoding = die Kodierung { $name }, falls das stimmt
    .named = { $control } { $name }, falls das stimmt
remedy-paper = Papier im Format { $paper }
    .named = { $control } { $paper }
remedy-bigger-paper = größeres Papier
    .named = größeres Papier ({ $control })
remedy-other-way-up = die Seite drehen
remedy-other-font = eine andere Schrift
    .named = eine andere Schrift, mit { $control }
remedy-fewer-per-page = weniger pro Seite
    .named = { $control } verringern
remedy-no-marks = die Marken für Fotos weglassen
    .named = { $control }
remedy-fewer-extras = weniger Zusätze
remedy-fewer-players = weniger Mitspielende
    .named = weniger Mitspielende ({ $control })
remedy-fewer-letters = weniger Buchstaben
    .named = weniger Buchstaben ({ $control })
remedy-no-pages = das Ergebnis als Text
    .named = { $control } weglassen
remedy-diagnose = es lösen lassen, was den Grund zeigt
    .named = { $control }, das den Grund nennt
remedy-sampled-chances = sie mit einem Tipp zu einer leeren Schusskarte schätzen lassen
    .named = sie mit { $control } und einer leeren Schusskarte schätzen lassen
remedy-new-record = in eine andere Datei aufzeichnen
remedy-saved-choices = ohne Variante und Flotte weiterspielen
    .named = ohne { $control } weiterspielen
remedy-build-with-photos = eine Fassung mit der Funktion photos
    .named = ohne { $control } neu installieren

## Errors and notes

error-at-line = Zeile { $line }: { $cause }
error-at-column = Zeile { $line }, Spalte { $column }: { $cause }
error-unreadable = lässt sich nicht lesen: { $reason }
error-out-of-time = die Zeit ist abgelaufen
error-no-such-language = die Sprache { $code } gibt es nicht; zur Wahl stehen { $codes }

## Errors and notes about jobs

error-several-boards = hier muss ein einziges Gitter stehen, es sind aber mehrere; bitte nur das gemeinte behalten
error-illegal-fleet = { verdict-illegal } { $faults }
error-level-not-made = Rätsel gibt es von leicht bis meisterhaft, aber nicht in der Stufe „{ $level }“
error-level-beyond-reach = Rätsel der Stufe „{ $level }“ auf { $size } können mit dieser Flotte Minuten dauern und werden daher erst ab einem Zeitlimit von { $seconds } Sekunden versucht
error-too-few-puzzles = es { $found ->
    [one] fand sich nur 1 Rätsel
   *[other] fanden sich nur { $found } verschiedene Rätsel
    }
error-too-few-fleets = es { $found ->
    [one] fand sich nur 1 Flotte
   *[other] fanden sich nur { $found } verschiedene Flotten
    }
error-improper = Rätsel { $number } hat nicht genau eine Lösung
error-improper-not-printed = dieses Rätsel hat nicht genau eine Lösung und lässt sich daher nicht drucken
error-no-certain-step = dieses Rätsel hat nicht genau eine Lösung, daher ist kein Schritt sicher
error-too-few-to-deal = die Liste hat { $pupils } Namen, es gibt aber nur { $puzzles } { $puzzles ->
    [one] Rätsel
   *[other] verschiedene Rätsel
    }
error-none-at-level = in der Stufe, die die Liste für { $pupil } nennt, ist kein Rätsel mehr übrig
note-left-over = { $left } Rätsel { $left ->
    [one] bleibt
   *[other] bleiben
    } übrig, da die Liste { $pupils } Namen hat
error-no-puzzle-to-print = es gibt kein Rätsel zu drucken
error-no-sheet-to-print = es gibt kein Blatt zu drucken
error-per-page = eine Seite fasst 1 bis { $limit } Rätsel, nicht { $asked }
error-tanks = jede Person hat { $least } bis { $most } Panzer, nicht { $asked }
error-racers = das Alphabetrennen ist für { $least } bis { $most } Personen, nicht für { $asked }
error-long-title = der Text überschreitet die Grenze von { $limit } Zeichen
error-too-long-a-document = das überschreitet die Grenze von { $limit } Seiten für ein Dokument
error-page-not-taken = eine Seite wurde nicht angenommen
error-scan-too-big = die Datei überschreitet die Grenze von 1 GiB; bitte in Teilen scannen
error-built-without-photos = diese Fassung des Programms kann keine Fotos lesen
error-page-has-other-puzzle = auf der Seite steht ein anderes Rätsel als das angegebene
note-roster-without-photos = eine Klassenliste wirkt nicht auf getippte Flotten; sie heißen wie ihre Dateien
error-settlement = { $text } sagt nicht, was in den Feldern steht; bitte E9=water, B2=ship schreiben, mit ship, water, empty oder mine
error-settled-cell = { $cell } lässt sich nicht festlegen, da es kein Feld dieses Gitters ist
error-settled-twice = { $cell } ist auf zwei verschiedene Arten festgelegt
error-settle-typed = nur Felder eines Fotos lassen sich festlegen; dieses Gitter ist getippt, also bitte den Text berichtigen
error-settle-unread = kein Feld lässt sich festlegen, da das Gitter nicht lesbar war; bitte neu fotografieren
error-settle-no-grid = es gibt kein Gitter, in dem sich etwas festlegen ließe
error-settle-no-such-grid = kein ausgewertetes Gitter heißt { $name }; bitte einen Namen, eine gedruckte Nummer oder eine Datei angeben
error-settle-which = das passt auf { $count } Gitter; bitte den Namen von einem voranstellen, etwa { $choices }
error-hint-for-fleet = das ist eine Spielflotte und kein Rätsel, daher gibt es keinen Tipp
error-workbook-not-written = die Arbeitsmappe lässt sich nicht schreiben: { $reason }
error-target-in-chart = eine Schusskarte nennt keine Mitspielenden; bitte ein Spielprotokoll angeben
error-no-such-player = im Protokoll spielt niemand namens { $name }
error-saved-game-finished = das ist ein beendetes Spiel, das verloren ginge
error-saved-game-cannot-go-on = dieses Spiel kann nicht weitergehen: Eine Regel wurde verletzt, oder die Flotte des Computers fehlt
error-saved-game-differs = das ist ein unbeendetes Spiel mit einer anderen Variante oder Flotte
error-match-over = das Spiel ist vorbei
error-unexpected-action = das Spiel wartet auf etwas anderes
note-none-of-size = für { $pupil } ist kein Rätsel in der Größe aus der Liste übrig, daher gibt es eines in anderer Größe
error-size-unlike-solution = diese Größe aus der Klassenliste passt nicht zum Spielfeld der vorgegebenen Flotte ({ $size })
note-sizes-not-on-sheets = die Größen aus der Klassenliste gelten nur für Rätsel; alle Spielblätter haben dasselbe Spielfeld, damit alle miteinander spielen können
error-class-set-too-big = die Rätsel für die Klasse überschreiten die Grenze von { $limit }
note-same-in-groups = die Stufen und Größen der Klassenliste ergeben { $count } Gruppen; gleich sind die Rätsel nur innerhalb einer Gruppe
error-tournament-players = ein Turnier ist für { $least } bis { $most } Personen, nicht für { $asked }

## Errors: boards, shapes and labels

error-board-past-limit = ein Spielfeld von { $width }×{ $height } überschreitet die Grenze: Eine Seite hat 1 bis { $most } Felder
error-not-a-size = { $text } ist keine Größe; bitte 10 schreiben, oder 12x9 für 12 Spalten und 9 Zeilen
error-shape-past-limit = eine Form überschreitet die Grenze von { $most } Feldern je Seite
error-shape-in-pieces = eine Form muss ein Stück aus mindestens einem Feld sein, über Seiten oder Ecken verbunden
error-shape-glyph = die Form { $shape } enthält { $glyph }; bitte nur mit # und . zeichnen
error-letters-for-columns = { $labels } hat { $found } Buchstaben, das Spielfeld aber { $count } { $count ->
    [one] Spalte
   *[other] Spalten
    }
error-letters-for-rows = { $labels } hat { $found } Buchstaben, das Spielfeld aber { $count } { $count ->
    [one] Zeile
   *[other] Zeilen
    }
error-labels-for-columns = { $labels } hat { $found } { $found ->
    [one] Beschriftung
   *[other] Beschriftungen
    }, das Spielfeld aber { $count } { $count ->
    [one] Spalte
   *[other] Spalten
    }
error-labels-for-rows = { $labels } hat { $found } { $found ->
    [one] Beschriftung
   *[other] Beschriftungen
    }, das Spielfeld aber { $count } { $count ->
    [one] Zeile
   *[other] Zeilen
    }
error-label-empty = { $labels } hat eine leere oder nicht druckbare Beschriftung; möglich sind latin, latin-j, cyrillic, numbers, ein Wort aus verschiedenen Buchstaben oder Wörter mit Kommas dazwischen
error-label-twice = { $labels } enthält { $label } mehrfach; alle Beschriftungen müssen verschieden sein

## Errors: fleets and the choice of rules

error-not-a-fleet = { $text } ist keine Flotte; bitte die Länge jedes Schiffs nennen, etwa 4,3,3,2
error-ship-count-past-limit = eine Anzahl von { $count } Schiffen liegt außerhalb der Grenze: Möglich sind 1 bis { $most }
error-ship-length-past-limit = ein Schiff der Länge { $length } liegt außerhalb der Grenze: Ein Schiff hat 1 bis { $most } Felder in einer Reihe
error-kind-shape-count = ein Schiffstyp braucht 1 bis { $most } Formen
error-kind-shape-sizes = alle Formen eines Schiffstyps müssen gleich viele Felder haben
error-kinds-share-shape = zwei Typen von { $size }er-Schiffen teilen eine Form, unterscheiden sich aber sonst, sodass eine Zeichnung sie nicht trennen könnte; bitte gleiche Formen und Schüsse angeben oder keine gemeinsame Form
error-fleet-kinds-past-limit = die Flotte überschreitet die Grenze von { $most } Schiffstypen
error-fleet-ships-past-limit = die Flotte überschreitet die Grenze von { $most } Schiffen
error-fleet-without-ships = eine Flotte braucht mindestens ein Schiff
error-rules-line-unknown = { $name } ist keines der eingebauten Regelwerke ({ $names })
error-variant-is-no-rule-set = { $name } ist kein Regelwerk, sondern eine Rätselart, die getrennt gewählt wird
error-no-such-rule-set = das Regelwerk { $name } gibt es nicht; bitte eine Regeldatei angeben oder eines von { $names }
error-other-size-asked = das Spielfeld ist { $own } groß, verlangt war aber { $asked }
error-other-fleet-asked = die Flotte ist { $own }, verlangt war aber { $asked }
error-own-rules-contradicted = hier gelten eigene Regeln ('{ $own }'), denen die verlangte Größe oder Flotte widerspricht
error-other-rules-asked = hier gelten eigene Regeln ('{ $own }'), verlangt war aber '{ $asked }', wo die Schiffe anders liegen

## Errors: rule files

error-rule-file-syntax = { $reason }
error-rule-file-format = dieses Format ist neuer als diese Version; bitte seabattle aktualisieren
error-rule-file-no-ships = eine Regeldatei braucht mindestens einen Eintrag [[ships]]
error-rule-file-no-shape = ein Schiff braucht `length` oder `shapes`, gezeichnet mit # und .
error-rule-file-length = `length` weicht von der Felderzahl der Schiffsformen ab ({ $cells })
error-rule-file-ship-shots = `shots` eines Schiffs ist eine Zahl von 1 bis { $most }
error-rule-file-mines = `mines` überschreitet die Grenze von { $most }
error-rule-file-players = `players` ist 2 oder 3
error-rule-file-turn-shots = `shots` ist eine Zahl von 1 bis { $most }, "afloat" oder "by-ship"
error-rule-file-pooled-mines = eine Mine muss bei ihrem Feld gemeldet werden, daher ist `answers` mit Minen "plain" oder "named"
error-rule-file-unnamed-sinking = wo Schiffe sich berühren, braucht "by-ship" Antworten, die das versenkte Schiff nennen; bitte `answers = "named"` setzen

## Errors: a fleet that does not fit

error-fleet-does-not-fit = die Flotte passt nicht auf { $size }: { $why }
error-room-ship = ein Schiff aus { $cells } Feldern ist zu groß für das Spielfeld
error-room-cells = sie braucht { $needed } Felder, und das Spielfeld hat { $cells }
error-room-corners = Schiffe, die sich nicht berühren, teilen keinen Gitterpunkt; diese brauchen { $needed } Punkte, und das Gitter hat { $corners }
error-room-blocks = Schiffe, die sich nicht berühren, teilen keinen Block aus 2×2 Feldern; diese brauchen { $needed } Blöcke, und das Spielfeld hat { $blocks }
error-room-ruled-out = jede Art, die Schiffe zu legen, ist ausgeschlossen
error-border-too-short = die Schiffe mit mehr als einem Feld können nicht alle am Rand von { $size } liegen

## Errors: counts and chances

error-count-beyond-reach = für dieses Spielfeld ist weder eine genaue Zählung noch eine Schätzung erreichbar
error-chances-beyond-reach = genaue Wahrscheinlichkeiten brauchen für dieses Spielfeld zu viel Zeit oder Speicher
error-too-few-samples = einige Flotten passen, aber die Stichprobe fand zu wenige für eine Schätzung; bitte nach dem nächsten Schuss erneut fragen

## Errors: puzzles

error-no-puzzles-with-mines = zum Regelwerk '{ $name }' gibt es keine Rätsel: Keine Randzahl oder Vorgabe sagt, wo eine Mine liegt
error-no-puzzles-with-touching = zum Regelwerk '{ $name }' gibt es keine Rätsel: Schiffe dürfen sich berühren, daher zeigen die Felder nicht, welches Schiff welches ist
error-givens-size = das Gitter ist { $grid } groß, das Spielfeld aber { $board }
error-row-tally-count = das Gitter hat { $count } { $count ->
    [one] Zeile
   *[other] Zeilen
    }, aber { $tallies } { $tallies ->
    [one] Randzahl
   *[other] Randzahlen
    } dafür
error-column-tally-count = das Gitter hat { $count } { $count ->
    [one] Spalte
   *[other] Spalten
    }, aber { $tallies } { $tallies ->
    [one] Randzahl
   *[other] Randzahlen
    } dafür
error-tally-far-too-big = die Randzahl { $tally } ist weit größer, als eine Reihe fassen kann
error-not-a-variant = { $text } ist keine Rätselart; möglich sind classic, digital, minesweeper und retrograde
error-variant-has-no-tallies = ein Rätsel der Art { $variant } hat keine Randzahlen, dieses nennt aber welche
error-retrograde-needs-straight-ships = die Teile eines Retro-Rätsels sind Enden und Mittelstücke, daher müssen alle Schiffe gerade sein
error-backdrop-size = die { $variant ->
    [digital] Ziffern
    [minesweeper] Zahlen
   *[retrograde] Teile
    } bedecken { $grid } Felder, das Spielfeld ist aber { $board } groß
error-backdrop-cell = Zeile { $row }, Spalte { $column } braucht { $variant ->
    [digital] eine Ziffer von 0 bis 9
    [minesweeper] eine Zahl von 0 bis 8 oder keine
   *[retrograde] eines der Teile o < > ^ v +
    }
error-given-not-allowed = in Zeile { $row }, Spalte { $column } ist '{ $glyph }' vorgegeben; möglich sind . ~ # o < > ^ v +
error-given-not-allowed-if-bent = in Zeile { $row }, Spalte { $column } ist '{ $glyph }' vorgegeben; möglich sind nur . ~ o #, da Schiffe nicht gerade sein müssen
error-not-a-level = { $text } ist keine Stufe; möglich sind easy, medium, hard, expert und master
error-no-tallies-to-hide = ein Rätsel der Art { $variant } hat keine Randzahlen zum Verbergen
error-no-digits-to-limit = Ziffern lassen sich nur in Rätseln der Art digital begrenzen, und dieses wäre von der Art { $variant }
error-largest-digit = die größte Ziffer muss zwischen 2 und 9 liegen, nicht bei { $digit }
error-no-givens-to-choose = ein Rätsel der Art { $variant } braucht keine vorgegebenen Teile oder Wellen, daher gibt es nichts zu wählen
error-too-many-hidden-tallies = { $hidden } Randzahlen lassen sich nicht verbergen, da das Spielfeld { $tallies } hat
error-too-many-extra-givens = { $extra } weitere Felder lassen sich nicht vorgeben, da das Spielfeld { $cells } hat
error-no-puzzle-at-level = in { $attempts } Versuchen fand sich auf { $size } kein Rätsel der Stufe „{ $level }“; vielleicht gibt es keines

## Errors: one engine has caught a mistake of another

error-bug-faulty-fleet = die Prüfung fand den Fehler { $fault } in einer Flotte, die seabattle selbst erzeugt hat; bitte als Programmfehler melden
error-bug-unsound-deduction = ein Schluss ging fehl ({ $clash }); bitte als Programmfehler melden
error-bug-explanation-stuck = die Erklärung brach vor der Lösung ab; bitte als Programmfehler melden
error-bug-uncertified-puzzle = SAT bestätigte ein Rätsel nicht, das durch Schlüsse gelöst war; bitte als Programmfehler melden

## Errors in reading

error-line-too-long = die Zeile überschreitet die Grenze von 1 MiB
error-not-text = das ist kein Text, oder die Kodierung wechselt hier; bitte als UTF-8-Text speichern
error-two-layouts = das lässt sich auf zwei Arten lesen, da unklar ist, welche Zeilen Beschriftungen, Randzahlen oder Felder sind; bitte andere Zeilen entfernen oder die Randzahlen in Zeilen setzen, die mit rows: und columns: beginnen
error-unknown-clues = diese Zeile scheint Hinweise zu enthalten, aber es ist unklar, welche; bitte mit fleet:, rows: oder columns: beginnen und nur die Zahlen nennen, oder sie entfernen
error-rings-beside-crosses = { $mark } kann Wasser neben Schiffen aus { $beside } sein oder ein Einer neben so gezeichnetem Wasser
error-labels-out-of-order = { $label } scheint eine Beschriftung zu sein, aber die Reihenfolge stimmt nicht; bitte die Beschriftungen berichtigen oder entfernen
error-not-a-tally = { $tally } ist keine Randzahl; bitte eine Zahl schreiben, oder ? für eine verborgene
error-tally-column = hier { $tallies ->
    [one] steht 1 Randzahl
   *[other] stehen { $tallies } Randzahlen
    } für { $rows } { $rows ->
    [one] Zeile
   *[other] Zeilen
    }; für eine verborgene bitte ? schreiben
error-tallies-disagree = diese Randzahlen weichen von denen am Gitter ab; bitte eine der Angaben berichtigen oder entfernen
error-stated-twice = `{ $name }` ist für ein Gitter zweimal angegeben; bitte eines entfernen oder die Gitter durch eine Leerzeile trennen
error-unclear-blank-line = es ist unklar, ob eine leere Zeile oder Spalte zum Gitter gehört; bitte ? für jede verborgene Randzahl schreiben oder die Größe in einer Zeile wie size: 10x10 angeben
error-row-may-be-pushed = bei Leerzeichen für Wasser ist unklar, ob die längere Beschriftung diese Zeile nach rechts geschoben hat; bitte die Beschriftungen rechtsbündig setzen oder . für Wasser schreiben
error-maybe-compass = { $mark } neben { $beside } kann ein Schiffsende sein, benannt nach der Himmelsrichtung
error-two-letters-one-piece = { $mark } und { $beside } meinen meist dasselbe Teil, daher ist unklar, was hier was ist
error-glyphs = { $glyphs } sind nicht 8 oder 9 verschiedene Zeichen, die für .~o<>^v+# stehen
note-read-as-water = { $mark } wurde als Wasser gelesen, nicht als Westende eines Schiffs
note-read-as-single = { $mark } wurde als Einer gelesen, nicht als Südende eines Schiffs
note-read-as-size = das Gitter wurde als { $size } gelesen; hat es am Rand eine leere Reihe, bitte ? als deren Randzahl schreiben
note-right-of-grid = die Zeichen rechts vom Gitter wurden nicht gelesen
note-outside-grid = { $count ->
    [one] { $text } wurde nicht gelesen, da es nicht zum Gitter gehört
   *[other] { $count } Zeilen wurden nicht gelesen, da sie nicht zum Gitter gehören; die erste ist { $text }
    }
note-blank-tallies = die Randzahlen wurden ihren Reihen nach der Lage zugeordnet, und jede leere gilt als verborgen
error-not-a-mark = { $mark } ist kein Zeichen für ein Feld
error-unclear-mark = es ist unklar, ob { $mark } hier Schiff oder Wasser ist
error-mark-between-columns = dieses Zeichen steht zwischen zwei Spalten; bitte ausrichten oder . für Wasser schreiben
error-grid-far-too-big = das ist kein Gitter, oder eines weit über der Grenze von { $limit } Feldern je Seite
error-no-grid = hier steht weder ein Gitter noch eine Liste von Schiffen
error-no-puzzle-grid = hier steht kein Rätsel; ein Rätsel ist ein Gitter mit seinen Zahlen oder ein Code
error-word-in-grid = { $word } steht mitten im Gitter; bitte entfernen
error-unclear-first-row = bei Leerzeichen für Wasser und ohne Beschriftung ist unklar, in welcher Zeile das Gitter beginnt; bitte beschriften oder . für Wasser schreiben
error-unclear-first-column = bei Leerzeichen für Wasser und ohne Beschriftung ist unklar, in welcher Spalte das Gitter beginnt; bitte beschriften oder . für Wasser schreiben
error-two-alphabets = die Liste hat das kyrillische { $cyrillic } und das lateinische { $latin }; bitte bei einem Alphabet bleiben
error-list-has-zero = die Liste enthält eine 0: Ein Schiff liegt vielleicht außerhalb, oder die Liste zählt ab 0
error-ambiguous-j = J ist mehrdeutig, da es hier ausgelassen wird, in der Liste aber vielleicht nicht
error-not-a-label = { $label } ist keine Beschriftung dieses Spielfelds
error-direction-without-length = dieses Schiff hat eine Richtung, aber keine Länge; bitte Länge oder Namen ergänzen
error-ambiguous-cyrillic = es ist unklar, ob die Buchstaben hier { $letter } enthalten, was die folgenden verschieben würde
error-unknown-in-list = { $text } ist kein Feld, keine Richtung, keine Länge und kein Schiffsname; bitte berichtigen oder vor eine Bemerkung # setzen
error-ship-without-cell = das beschreibt ein Schiff, nennt aber kein Feld; bitte eines ergänzen, etwa 'Kreuzer B1 senkrecht'
error-range-without-end = dieser Bereich hat nur ein Ende; bitte beide schreiben, etwa B1-E1
error-length-contradicts = { $stated } passt nicht zur Länge dieses Schiffs, die { $length } ist; bitte eines von beiden berichtigen
error-direction-contradicts = { $stated } passt nicht zur Lage dieses Schiffs; bitte eines von beiden berichtigen
error-name-without-length = es ist unklar, wie lang { $name } ist, da die Liste die Schiffe anders nennt als die Regeln; bitte jede Länge ergänzen
error-fields-unlike-header = diese Zeile passt nicht zur Kopfzeile darüber, die { $count } { $count ->
    [one] Spalte
   *[other] Spalten
    } hat
error-unfit-field = { $text } passt nicht in die Spalte mit der Überschrift { $heading }
note-not-ships = { $text } wurde übergangen und nicht als Schiffe gelesen
note-not-moves = { $text } wurde übergangen und nicht als Zug gelesen
note-more-set-aside = weiterer Text wurde an { $count } { $count ->
    [one] Stelle
   *[other] Stellen
    } übergangen
note-counted-from-one = Zeilen und Spalten der Liste wurden ab 1 gezählt, von links oben
note-other-ship-names = die Liste nennt die Schiffe anders als die Regeln, daher wurde { $name } mit der Länge { $length } gelesen
error-directions-run-together = Schiffe mit je einer Richtung bitte durch ein Komma oder einen Zeilenumbruch trennen
error-far-too-many-ships = die Liste hat weit mehr Schiffe als das Spielfeld Felder
error-not-on-board = { $cells } liegt nicht auf dem Spielfeld
error-shots-in-list = Schüsse gehören nicht in eine Liste von Schiffen; bitte entfernen
error-mistyped-cell = das sieht nach einem vertippten Feld aus; bitte Buchstabe und Zahl zusammenschreiben, etwa B1-E1
error-board-too-long = das Gitter, das hier beginnt, überschreitet die Grenze von 1 MiB
error-json-object-expected = hier wurde ein JSON-Objekt erwartet
error-json-array-cut-short = das JSON-Array bricht ab: Die schließende ] fehlt
error-is-picture = das ist ein Bild, und Bilder werden nur zum Auswerten eines gedruckten Blatts gelesen; bitte Text angeben, oder bei einem Rätsel den darunter gedruckten Code
error-is-pdf = das ist ein PDF, das nur als Bild zum Auswerten eines gedruckten Blatts gelesen wird; bitte Text angeben, oder bei einem Rätsel den darunter gedruckten Code
error-roster-is-picture = eine Klassenliste lässt sich nicht aus einem PDF oder Bild lesen; bitte die Namen in eine Textdatei einfügen oder als CSV oder xlsx exportieren
error-empty-input = es steht nichts darin
error-no-ship-of-size = die Flotte hat kein { $size }er-Schiff
error-salvo-without-sizes = die Antwort auf eine Salve nennt die Größe jedes getroffenen Schiffs, etwa 'Treffer 3 2'
error-sunk-without-cells = bei einem versenkten Schiff werden die Felder genannt, etwa 'Treffer 2 versenkt A1-A2'
error-player-too-many = { $name } wäre nach { $known } eine Person zu viel; bitte die Schreibweise oder die Regeln prüfen
error-bad-seed = die Nummer der Variante (seed) muss eine ganze Zahl sein
error-shot-at-own-fleet = niemand kann auf die eigene Flotte schießen
error-not-a-move = das ist kein Zug; bitte Namen, Feld und Antwort schreiben, etwa 'Eva: B4 Wasser' (Wasser, Treffer oder versenkt)
error-forfeit-without-mine = ein Schiff wird nur direkt nach einer Mine abgegeben
error-answer-without-cell = jede Antwort folgt auf ihr Feld, etwa 'Eva: B4 Wasser'
error-shot-without-answer = der letzte Schuss hat keine Antwort; bitte Wasser, Treffer oder versenkt dahinter schreiben
error-unknown-in-move = { $text } gehört nicht zu einem Zug; bitte das Feld und dann Wasser, Treffer oder versenkt schreiben, und # vor eine Bemerkung
error-answers-contradict = { $text } widerspricht dem Rest dieser Antwort; bitte jedem Schuss eine Antwort geben
error-answer-unclear = das sagt nicht, was der Schuss bewirkt hat; bitte Wasser, Treffer oder versenkt schreiben
error-no-ship-of-name = die Flotte hat kein Schiff namens { $name }; bitte stattdessen die Länge angeben
error-forfeit-not-one-ship = abgegeben wird ein Schiff, mit seinen Feldern, etwa 'Mine, verliert B2-B3'
error-second-fleet = die Flotte von { $name } steht schon in Zeile { $line }
error-no-game = hier steht kein Spiel; bitte in jede Zeile einen Zug schreiben, etwa 'Eva: B4 Wasser'
error-record-has-own-rules = das Protokoll hat eigene Regeln ('{ $own }'), verlangt war aber '{ $asked }'
error-file-too-long = die Datei überschreitet die Grenze von 1 MiB
error-workbook-unreadable = das ist keine lesbare Tabelle ({ $reason }); bitte als xlsx, ods oder CSV speichern
error-workbook-too-big = die Tabelle überschreitet die Grenze von 16 MiB entpackt oder einer Million Zellen; bitte das Gitter in eine neue Datei kopieren
error-workbook-of-other-sort = diese Art von Tabelle lässt sich nicht lesen; bitte als xlsx, ods oder CSV speichern
error-old-office-file = das ist eine alte Office-Datei; bitte als xlsx, ods oder CSV speichern
error-only-coloured = kein Feld hat ein Zeichen oder eine Farbe, die ein Schiff zeigt; bitte in jedes Schiffsfeld ein Zeichen wie x tippen
error-colours-unclear = auf dem Blatt { $sheet } ist unklar, welche der Farben { $colours } Schiffe sind; bitte allen Schiffen eine Farbe geben oder in jedes Schiffsfeld ein Zeichen wie x tippen
error-chart-by-colour = eine Farbe sagt nicht, ob ein Schuss traf oder versenkte; bitte ~ für Wasser, x für Treffer, # für versenkt tippen
note-colours-read = auf dem Blatt { $sheet } { $count ->
    [0] wurden die farbigen Felder als Wasser gelesen
   *[other] { $count ->
        [one] wurde 1 Feld
       *[other] wurden { $count } Felder
        } nach der Farbe als Schiff gelesen, alle anderen farbigen als Wasser
    }
note-colours-unused = auf dem Blatt { $sheet } wurden die getippten Zeichen gelesen, nicht die farbigen Felder ohne Zeichen
error-ragged-row = diese Zeile hat { $found } { $found ->
    [one] Feld
   *[other] Felder
    }, die anderen haben { $usual }
error-no-grid-of-size = hier steht weder ein Gitter von etwa { $size } noch eine Liste von Schiffen
error-code-is-no-grid = das ist der Code oder die Adresse eines Rätsels, kein Gitter
error-rules-line-not-json = die Regeln sind kein gültiges JSON: { $reason }
error-chart-size = die Schusskarte ist { $found } groß, das Spielfeld aber { $size }
error-chart-mark = { $mark } ist kein Zeichen einer Schusskarte; möglich sind . nicht beschossen, ~ Wasser, x Treffer, # versenkt
error-marks-size = das Gitter ist { $found } groß, das Rätsel aber { $size }
error-no-tallies = ein Rätsel braucht eine Randzahl an jeder Zeile und Spalte, oder Zeilen, die mit rows: und columns: beginnen; für eine verborgene bitte ? schreiben
error-tally-row = hier { $tallies ->
    [one] steht 1 Randzahl
   *[other] stehen { $tallies } Randzahlen
    } für { $columns } { $columns ->
    [one] Spalte
   *[other] Spalten
    }; für eine verborgene bitte ? schreiben
error-stated-size = das Gitter ist { $found } groß, angegeben ist aber { $size }
error-not-the-usual-fleet = die Randzahlen ergeben { $sum }, die übliche Flotte für { $size } hat aber { $cells } { $cells ->
    [one] Feld
   *[other] Felder
    }
error-no-such-encoding = die Kodierung { $name } gibt es nicht; möglich sind etwa utf-8, windows-1250, windows-1251 oder windows-1252
note-encoding-guessed = als { $encoding } gelesen, was { $word } ergibt; in { $rival } wäre das { $other }
note-encoding-unknown = als { $encoding } gelesen, was { $word } ergibt; falls das falsch ist, bitte als UTF-8-Text speichern
error-roster-empty = es steht kein Name darin; bitte einen Namen je Zeile schreiben
error-row-without-name = diese Zeile hat keinen Namen; bitte einen ergänzen oder die Zeile entfernen
error-roster-level = { $level } ist keine Stufe; möglich sind leicht, mittel, schwer, sehr schwer und meisterhaft
error-roster-markup = das ist eine Webseite oder JSON, keine Klassenliste; bitte die Liste als xlsx, ods oder CSV speichern
error-roster-grid = das ist das Gitter eines Rätsels oder einer Flotte, keine Klassenliste; bitte eine Datei mit den Namen angeben
error-roster-open-quote = ein Anführungszeichen öffnet hier eine Zelle, und keines schließt sie; bitte eines ergänzen oder dieses entfernen
error-roster-heading-or-pupil = { $word } kann eine Überschrift oder ein Name sein; als Spalte bitte das Wort angeben, wenn es eine Überschrift ist, sonst den Buchstaben der Spalte
error-roster-which-column = die Namen können an mehreren Stellen stehen: { $columns }
error-roster-no-name-column = keine dieser Spalten scheint die Namen zu enthalten: { $columns }
error-roster-no-such-column = die Spalte { $column } gibt es nicht; bitte ihre Überschrift, ihren Buchstaben oder ihre Nummer angeben
error-roster-which-sheet = die Klasse kann auf jedem der Blätter { $sheets } stehen
error-roster-no-such-sheet = das Blatt { $sheet } gibt es nicht; zur Wahl stehen { $sheets }
error-roster-has-no-sheets = das ist Text, der kein Blatt { $sheet } hat
error-roster-on-sheet = Blatt { $sheet }: { $cause }
note-roster-read = { $count } { $count ->
    [one] Name
   *[other] Namen
    } aus { $columns }
note-roster-levels = { $read }, Stufen aus { $column }
note-roster-levels-or-years = die Zahlen in { $column } können Klassenstufen sein und wurden nicht als Schwierigkeit gelesen
note-roster-one-level = { $column } hat für alle dieselbe Zahl, die als Stufe „{ $level }“ gelesen wurde
note-roster-taken-as-heading = { $word } wurde als Überschrift gelesen; wenn es ein Name ist, bitte darüber eine Zeile mit dem Wort „Name“ einfügen
note-roster-sheet = { $read }, auf dem Blatt { $sheet }
note-roster-unused = { $read }; nicht verwendet: { $columns }
note-roster-other-sheets = andere Blätter wurden nicht gelesen: { $sheets }
note-roster-left-out = ausgelassen ({ $reason }): { $rows }
note-roster-as-title = Überschriften, Titel oder Bemerkungen
note-roster-as-comment = Kommentare
note-roster-as-summary = Punkte oder Summen
note-roster-as-test-pupil = Testkonto
note-roster-as-adult = Lehrkräfte oder Eltern
note-roster-as-hidden = ausgeblendet
note-roster-as-nameless = ohne Namen
note-roster-as-repeat = schon aufgeführt
note-roster-column = Spalte { $letters }
note-roster-example = { $column } ({ $value })
note-roster-text = { $text }
note-roster-line = { $text } (Zeile { $line })
note-roster-list = { $first }, { $next }
error-json-unreadable = das JSON lässt sich nicht lesen: { $reason }
error-json-cut-short = es bricht ab
error-json-rules = die Regeln sind ungültig: { $reason }
error-json-no-grid = das JSON hat kein `grid`, sondern nur { $keys }
error-json-no-tallies = ein Rätsel braucht die Randzahlen `rows` und `cols`, und hier gibt es nur { $keys }
error-json-no-backdrop = ein Rätsel der Art { $variant } braucht `{ $key }`, eine Liste mit einer Zeichenkette je Zeile
error-json-stray-backdrop = `{ $key }` gehört zur Rätselart { $owner }, dieses ist aber { $variant }; bitte entfernen oder `variant` ändern
note-usual-fleet = es ist keine Flotte angegeben, daher gilt die übliche für { $size }: { $fleet }
note-print-left-open = kein Schiff ist markiert, und die { $left } nicht gestrichenen Felder sind mehr als die { $fleet } der Flotte, daher gelten sie als offen; bitte # auf die Schiffe setzen
error-not-a-digit = jedes Feld eines Summenrätsels zeigt eine Ziffer von 0 bis 9, dieses aber { $text }; Vorgaben gehören in eine Zeile wie `givens: B3 ~, C4 <`
error-not-a-count-of-neighbours = eine Zahl in einem Minesweeper-Rätsel liegt zwischen 0 und 8, hier steht aber { $text }
error-not-a-piece = { $text } ist kein Teil eines Retro-Rätsels; möglich sind o < > ^ v +, oder . wo jedes Teil liegen darf
error-no-variant-line = das ist kein klassisches Rätsel, sieht aber nach { $variant } aus; dann muss darüber die Zeile `variant: { $variant }` stehen, genau so geschrieben
error-givens-are-faint-pieces = jedes Feld ist als Teil vorgegeben, wie in einem Retro-Rätsel; bitte die Zeile `variant: retrograde` darüber setzen oder in JSON die Zeilen als `pieces` angeben
error-no-sums = ein Summenrätsel braucht eine Summe oder ? für jede Zeile und Spalte, neben den Ziffern oder in Zeilen, die mit rows: und columns: beginnen
error-row-lacks-digit-or-sum = diese Zeile ist kürzer als eine andere; sie braucht eine Ziffer je Feld und eine Summe oder ?
error-unclear-edges = bei leeren Feldern ist unklar, wo das Gitter endet; bitte Zeilen und Spalten beschriften oder . in jedes leere Feld schreiben
error-givens-line = { $text } passt hier nicht; bitte je ein Feld und dann sein Zeichen nennen, etwa `givens: B3 ~, C4 o`
error-not-as-printed = das Rätsel hat in diesem Feld { $printed }, nicht { $text }; bitte # für ein Schiff tippen oder prüfen, ob es das richtige Rätsel ist
error-format-lacks-variant = { $format } kennt keine Rätsel der Art { $variant }; bitte Text, JSON oder einen Code verwenden
error-link-retrograde-given = puzz.link kann in einem Retro-Rätsel kein Schiff vorgeben, in Zeile { $row }, Spalte { $column } ist aber eines vorgegeben; bitte Text, JSON oder einen Code verwenden
note-json-other-clues = { $keys } { $count ->
    [one] wurde nicht gelesen, sieht
   *[other] wurden nicht gelesen, sehen
    } aber nach Hinweisen aus; ein Rätsel hat `fleet`, `rows`, `cols` und `grid`
error-json-grid-and-ships = `grid` und `ships` zeigen verschiedene Felder; bitte eines berichtigen oder entfernen
error-code-mistyped = dieser Rätselcode ist vertippt: Die Prüfzeichen stimmen nicht; bitte mit der Seite vergleichen
error-code-too-new = dieser Rätselcode stammt aus einer neueren Version; bitte seabattle aktualisieren
error-sheet-too-new = dieses Blatt stammt aus einer neueren Version; bitte seabattle aktualisieren
error-link-not-battleship = das ist nicht die Adresse eines Battleship-Rätsels; sie lautet p?battleship/BREITE/HÖHE/HINWEISE/FLOTTE
error-link-too-many-clues = die Adresse hat mehr Hinweise, als ihr Spielfeld fasst
error-link-stray-character = die Adresse hat { $character } zwischen ihren Hinweisen
error-link-bad-number = die Adresse hat ein - ohne zwei Hexadezimalziffern dahinter
error-link-corner-piece = hier ist ein Eckteil vorgegeben, das seabattle nicht kennt
error-link-unknown-fleet = hier steht die Flotte { $fleet }, und seabattle kennt c, d, e, p, t und Listen von Formen
error-link-cut-short = die Adresse bricht ab: Die Flotte fehlt oder ist unvollständig
error-link-bad-ship = { $ship } ist kein Schiff in der Schreibweise von puzz.link
error-penpa = das ist ein Penpa-Link, der eine Zeichnung enthält und keine Hinweise; bitte das Rätsel als Text tippen oder eine puzz.link-Adresse verwenden
error-boats-seed = das ist ein Seed, aus dem nur Boats selbst das Rätsel erzeugen kann; bitte die Spiel-ID kopieren, die : statt # hat
error-boats-too-many-cells = die ID hat mehr Felder als ihr Spielfeld
error-boats-bent-ships = Boats hat gerade so Schiffe; bitte in code oder json umwandeln
error-save-of-other-game = das ist ein Spielstand von { $game }, nicht von Boats
error-save-length = dieser Wert hat { $found } Zeichen, seine Zeile nennt aber { $stated }; die Datei wurde verändert oder gekürzt
error-foreign-expected = im Format { $format } steht hier { $wanted }, nicht { $found }
error-foreign-cut-short = das bricht ab: Im Format { $format } folgt noch { $wanted }
error-foreign-lacks = dem Rätsel im Format { $format }, das hier beginnt, fehlt `{ $name }`
error-foreign-length = `{ $name }` hat { $found } { $found ->
    [one] Eintrag
   *[other] Einträge
    } statt { $stated }
error-wanted-text = { $text }
error-wanted-number = eine ganze Zahl
error-wanted-glyph = eines der Zeichen { $glyphs }
error-wanted-line = eine weitere Zeile
error-wanted-end = nichts mehr
error-given-off-board = diese Vorgabe liegt nicht auf dem Spielfeld von { $size }, dessen Zeilen und Spalten ab { $first } zählen
error-given-twice = dieses Feld ist schon als etwas anderes vorgegeben
error-link-several-shapes = puzz.link kennt keine Schiffe mit mehreren möglichen Formen; bitte in code oder json umwandeln
error-link-diagonal-ship = puzz.link kennt kein Schiff, dessen Felder sich nur an Ecken berühren; bitte in code oder json umwandeln
error-link-long-ship = puzz.link kennt kein Schiff mit mehr als 35 Feldern; bitte in code oder json umwandeln
note-roster-sizes = { $read }, Spielfeldgrößen aus { $column }
note-roster-large-print = { $read }, Großdruck aus { $column }
note-roster-other-sizes = { $column } enthält wohl keine Spielfeldgrößen wie 6 oder 8x10; falls doch, bitte die Spalte „Spielfeldgröße“ nennen
error-roster-size = { $size } ist keine Spielfeldgröße; bitte etwa 6 oder 8x10 schreiben oder die Spalte umbenennen, wenn sie etwas anderes enthält
error-roster-large-print = { $value } sagt nicht, ob Großdruck gewünscht ist; bitte ja oder nein schreiben oder die Zelle leer lassen

## Errors and notes: pages

note-small-cells = die Felder sind mit { DECIMAL($millimetres) } mm recht klein zum Hineinschreiben
error-not-a-paper = das Papierformat { $name } gibt es nicht; möglich sind { $papers } oder Breite und Höhe wie 6x9in oder 152x229mm
error-paper-past-limit = das Papierformat { $name } liegt außerhalb der Grenze: Eine Seite misst { $least } bis { $most } mm
error-sheet-does-not-fit = ein Blatt mit Gittern von { $size } passt nicht lesbar auf { $paper }
error-game-does-not-fit = dieses Spiel passt nicht lesbar auf { $paper }
error-puzzles-do-not-fit = eine Seite mit { $count } { $count ->
    [one] Rätsel
   *[other] Rätseln
    } dieser Größe passt nicht lesbar auf { $paper }
error-board-does-not-fit = ein Spielfeld von { $size } passt nicht lesbar auf { $paper }
error-heat-map-does-not-fit = eine Wahrscheinlichkeitskarte von { $size } passt nicht lesbar auf { $paper }
error-walk-does-not-fit = ein Lösungsweg für { $size } passt nicht lesbar auf { $paper }
error-no-paper-is-big-enough = { $cause }, und kein Papier ist groß genug
note-rules-apart = die Regeln stehen auf einer eigenen Seite nach dem Gitter, damit die Felder groß bleiben
note-partly-large = die Schrift um die Gitter bleibt normal groß, weil große Schrift die Felder verkleinern würde
note-many-rounds = dieses Rundenturnier hat { $count } Runden; ein K.-o.-Turnier oder eine Liste je Gruppe ist viel kürzer
error-imprint-too-long = das Impressum passt nicht auf eine Seite
error-not-a-font = das ist keine Schrift mit Konturen; bitte eine .ttf- oder .otf-Datei angeben
error-font-too-big = die Schrift überschreitet die Grenze von 64 MiB; bitte eine kleinere angeben
error-font-lacks-character = der Schrift fehlt { $character } (U+{ $code }), wie in { $text }
error-font-not-subset = die Schrift lässt sich nicht einbetten ({ $reason })
error-font-not-embedded = die Schrift lässt sich nicht einbetten
error-pdf-too-long = das Dokument überschreitet die Grenze von { $limit } Seiten
error-pdf-not-written = das PDF lässt sich nicht schreiben: { $reason }
error-picture-unreadable = das Bild lässt sich nicht lesen ({ $reason }); bitte erneut als JPEG exportieren
error-picture-cut-short = die Datei bricht ab
error-picture-broken-pages = seine Seitenliste ist beschädigt
error-picture-wrong-size = seine Größe ist falsch
error-picture-empty-page = die Seite hat keine Größe
error-picture-too-big = das Bild ist { $width }×{ $height } groß und überschreitet die Grenze von { $limit } Megapixeln; bitte ein kleineres exportieren
error-picture-heic = HEIC- und AVIF-Bilder lassen sich nicht lesen; bitte ein JPEG exportieren (auf dem iPhone: Einstellungen, Kamera, Formate, Maximale Kompatibilität)
error-scan-damaged = das PDF ist beschädigt oder hat ein Passwort; bitte die Seiten neu scannen
error-scan-cut-short = die Datei bricht ab, daher können Seiten oder Eintragungen fehlen; bitte neu kopieren oder speichern
error-scan-part-not-drawn = ein Teil dieser Seite ist beschädigt oder fehlt, daher können Eintragungen fehlen; bitte neu speichern oder scannen
error-scan-font-not-drawn = diese Seite hat Text in einer Schrift, die nicht in der Datei ist, daher können Eintragungen fehlen; bitte in ein neues PDF drucken oder als Bild exportieren
error-scan-picture-not-drawn = diese Seite hat ein Bild, das sich nicht dekodieren lässt; bitte neu scannen oder als JPEG exportieren
error-scan-mark-not-drawn = diese Seite hat einen Kommentar oder ein Formularfeld, das sich nicht zeichnen lässt, daher können Eintragungen fehlen; bitte in ein neues PDF drucken oder als Bild exportieren
error-picture-tiff-compression = dieses TIFF ist auf eine nicht lesbare Art komprimiert (Methode { $method }); bitte als PDF oder JPEG scannen
error-picture-tiff-colours = dieses TIFF speichert seine Farben auf eine nicht lesbare Art; bitte als PDF oder JPEG scannen
error-scan-page-count = die Datei hat { $pages } Seiten; erlaubt sind 1 bis { $limit }
error-too-few-pictures = die Bilder reichen für { $most } Spalten, das Spielfeld hat aber { $columns }
error-gutter = der Bundsteg misst 0 bis { $most } mm
error-not-for-a-book = in einem Buch gibt es weder Namen aus einer Klassenliste noch bloße Gitter
note-rules-overleaf = die Regeln stehen auf einer eigenen Seite, damit die Felder groß bleiben; beidseitig gedruckt stehen sie auf der Rückseite
note-thin-book = das Buch hat { $pages } Seiten, und Print-on-Demand-Dienste verlangen mindestens { $least }; Abhilfe: mehr Rätsel oder weniger pro Seite
error-not-a-resolution = { $text } ist keine Auflösung; bitte eine ganze Zahl von { $least } bis { $most } Punkten pro Zoll angeben
error-png-too-big = bei { $dpi } dpi hat eine Seite { $megapixels } Megapixel, die Grenze liegt bei { $limit }; Abhilfe: eine niedrigere Auflösung oder kleineres Papier
error-png-not-written = das PNG lässt sich nicht schreiben: { $reason }

## The program's own lines

cli-error = Fehler: { $message }
cli-note = Hinweis: { $message }
cli-bad-value = ungültiger Wert '{ $value }' für '{ $flag }': { $cause }
cli-bad-seconds = bitte eine Sekundenzahl über 0 angeben
cli-bad-count = bitte eine Zahl von 1 bis 1.000.000 angeben
cli-bad-range = bitte eine ganze Zahl von { $least } bis { $most } angeben
cli-bad-whole-number = bitte eine ganze Zahl angeben, die weder negativ noch zu groß ist
cli-bad-decimal = bitte eine Zahl wie 7 oder 7.5 (mit Punkt) angeben
cli-bad-choice = bitte einen dieser Werte angeben: { $values }
cli-takes-no-value = diese Option steht ohne Wert
cli-missing-value = bei '{ $flag }' fehlt der Wert
cli-unknown-argument = '{ $argument }' wird hier nicht erwartet
cli-command-first = bitte zuerst den Befehl schreiben und dahinter seine Optionen
cli-missing-arguments = im Befehl fehlt noch: { $arguments }
cli-flag-twice = '{ $flag }' darf nur einmal angegeben werden
cli-flags-conflict = { $flag } geht nicht zusammen mit { $other }
cli-not-understood = die Befehlszeile lässt sich nicht lesen
cli-did-you-mean = War { $name } gemeint?
cli-see-help = Mehr dazu mit '{ $flag }' (auf Englisch).
cli-no-such-command = es gibt keinen Befehl '{ $name }'; `{ $help }` nennt alle
cli-seed = Variante: { $seed } (mit { $flag } { $seed } entsteht noch einmal dasselbe)
cli-time-left = noch { $time }
cli-done-so-far = { $count } fertig
cli-wrote = Geschrieben: { $names } ({ $count } { $count ->
    [one] Seite
   *[other] Seiten
    }).
cli-first-to-last = { $first } bis { $last }
cli-and-more = { $names } und { $count } weitere
cli-left-from-before = jetzt nicht geschrieben, also vielleicht von einem früheren Aufruf übrig: { $names }
cli-no-pages = Es wurden keine Seiten geschrieben, da kein Rätsel genau eine Lösung hat.
cli-no-report = Es wurde kein Bericht geschrieben, da sich nichts auswerten ließ.
cli-pages-for-class = für eine Seite pro Kind zum Drucken bitte { $flag } klasse.pdf hinzufügen
cli-names-not-printed = die mit den Rätseln gespeicherten Namen werden nicht gedruckt; für Seiten mit Namen bitte die Klassenliste mit { $flag } angeben, dann werden die Rätsel neu verteilt
cli-standard-input = Standardeingabe
cli-type-here = Hier eintippen oder einfügen, dann Strg-D drücken (unter Windows Strg-Z und Eingabe).
cli-standard-input-twice = die Standardeingabe lässt sich nur einmal lesen; für das Übrige bitte eine Datei angeben
cli-both-from-standard-input = Rätsel und Eintragungen können nicht beide aus der Standardeingabe kommen; für eines bitte eine Datei angeben
cli-game-needs-the-terminal = Standardeingabe und -ausgabe gehören dem Spiel; für die Flotte und für { $flag } bitte eine Datei angeben
cli-reply-too-long = Diese Zeile ist zu lang.
cli-is-folder = { $name }: das ist ein Ordner; bitte die Dateien darin angeben
cli-empty-folder = { $name }: in diesem Ordner ist keine Datei
cli-no-such-file = { $name }: diese Datei gibt es nicht; bitte Namen und Ordner prüfen
cli-puzzle-for-file = { $name }: das ist ein Rätsel, keine Datei mit Schiffen; `seabattle solve CODE` löst es, und `seabattle verify DATEI { $flag } CODE` prüft eine Antwort
cli-ships-for-file = { $name }: diese Datei gibt es nicht; falls das Schiffe sind, bitte in eine Datei schreiben oder so prüfen: `echo B1-E1 K1-K3 … | seabattle verify`
cli-not-opened = { $name }: lässt sich nicht öffnen: { $reason }
cli-not-written = { $name }: lässt sich nicht schreiben ({ $reason }); bitte mit { $flag } einen anderen Ort wählen
cli-results-not-written = die Ergebnisse lassen sich nicht schreiben: { $reason }
cli-reason-no-folder = den Ordner gibt es nicht
cli-reason-not-a-folder = ein Teil des Pfads ist kein Ordner
cli-reason-denied = Zugriff verweigert
cli-reason-full = der Datenträger ist voll
cli-reason-read-only = der Datenträger ist schreibgeschützt
cli-read-only = { $name } ist schreibgeschützt oder keine gewöhnliche Datei; bitte mit { $flag } einen anderen Namen wählen
cli-output-is-input = { $name } ist auch eine Eingabe und ginge verloren; bitte mit { $flag } einen anderen Namen wählen
cli-outputs-collide = { $name } von { $flag } würde { $other } von { $other_flag } ersetzen; bitte einen anderen Namen wählen
cli-key-is-output = { $flag } und { $other } nennen dieselbe Datei; ohne { $flag } folgen die Lösungen auf die Rätsel
cli-wrong-ending = { $name }: der Name braucht eine der Endungen .{ $endings }
cli-json-in-text-file = { $flag } passt nicht zu einer .txt-Datei; bitte die Endung .json oder .jsonl wählen
cli-one-dimacs-puzzle = eine DIMACS-Datei fasst ein Rätsel; bitte einzeln umwandeln
cli-pages-without-explain = eine Datei mit Seiten ist ohne { $flag } wirkungslos; bitte hinzufügen, oder für die Lösungen allein `seabattle print` verwenden
cli-pages-without-chances = eine Datei mit Seiten ist ohne { $flag } wirkungslos; bitte hinzufügen
cli-no-effect = { $flag } hat keine Wirkung { $why }
cli-why-no-pages = ohne Seiten; bitte { $flag } DATEI.pdf hinzufügen
cli-why-no-csv = ohne CSV-Datei; bitte { $flag } DATEI.csv hinzufügen
cli-why-no-photo = ohne Foto; bitte weglassen
cli-why-no-board = ohne gezeigtes Spielfeld; bitte weglassen
cli-why-without = ohne { $other }
cli-why-chart = bei einer Schusskarte; bitte ein Spielprotokoll angeben
cli-why-this-sheet = auf dem Blatt dieses Spiels; bitte weglassen
cli-why-no-png = ohne PNG-Datei; bitte { $flag } DATEI.png hinzufügen
cli-why-roster = zusammen mit { $flag }, das die Mitspielenden nennt
cli-why-bare-grid = bei einem bloßen Gitter; bitte weglassen
cli-flags-in-parts = kleinerem { $count_flag } und { $from_flag }
cli-flags-saved-choices = { $seed_flag }, { $paper_flag } und Flotte
cli-flags-font = { $flag } DATEI

## The browser page

web-language-name = Deutsch
web-language = Sprache
web-jobs = Bereiche
web-print = Drucken
web-check = Prüfen
web-solve = Lösen
web-play = Spielen
web-settings = Einstellungen
web-close = Schließen
web-cancel = Abbrechen
web-remove = Entfernen
web-again = Erneut versuchen
web-more = Weitere Optionen
web-working = Einen Moment …
web-done-of = { $done } von { $total }
web-cancelled = Vorzeitig abgebrochen.
web-crashed = Das ließ sich nicht abschließen. Vielleicht sind die Daten zu groß für dieses Gerät oder beschädigt. Sonst ist nichts verloren gegangen.
web-old-browser = In diesem Browser läuft die Seite nicht. Öffnen Sie sie in einer aktuellen Version von Chrome, Edge, Firefox oder Safari.
web-not-saved = Dieser Browser speichert Ihre Arbeit nicht. Sie geht beim Schließen der Seite verloren.
web-newer-store = Eine neuere Version dieser Seite hat hier Daten gespeichert. Diese bleiben unverändert, und Neues wird nicht gespeichert.
web-file-unreadable = { $name }: die Datei ließ sich nicht öffnen
web-private = Alles bleibt auf diesem Gerät. Die Seite baut keine Verbindung auf, Namen und Fotos werden also nicht übertragen.
web-time-limit = Zeitlimit je Rätsel oder Foto, in Sekunden
web-forget = Alles löschen
web-forget-question = Das löscht alle Namen, Fotos, Rätsel, Spiele und Einstellungen, die die Seite auf diesem Gerät gespeichert hat.
web-licences = Lizenzen
web-copy-link = Link kopieren
web-link-copied = Der Link ist kopiert.
web-link = Link
web-link-local = Diese Seite ist eine Datei auf Ihrem Gerät, daher funktioniert der Link nur hier. Hängen Sie bei einer anderen Kopie der Seite den Teil ab # an deren Adresse an.
web-link-no-names = Der Link enthält die gewählten Optionen, aber keine Namen, Titel oder Dateien.
web-choose-file = Datei wählen
web-fewer = { $what }: weniger
web-more-of = { $what }: mehr

web-rules = Regeln
web-rules-classic = Klassisch
web-rules-bent = Geknickte Schiffe
web-rules-carrier = Flugzeugträger
web-rules-diagonal = Diagonale Schiffe
web-rules-five-ships = Fünf Schiffe
web-rules-mines = Minen
web-rules-mini = Mini
web-rules-pentominoes = Pentominos
web-rules-salvo = Salve
web-rules-salvo-fleet = Flottensalve
web-rules-space = Weltall
web-rules-tetrominoes = Tetrominos
web-rules-three-player = Zu dritt
web-rules-three-shot = Drei Schüsse
web-rules-volley = Breitseite
web-rule-file = Eigene Regeldatei
web-size = Spielfeld
web-usual = Standard
web-own-size = Beliebiges Spielfeld, etwa 12x9
web-fleet-lengths = Schiffslängen, etwa 4,3,3,2
web-count-fleets = Wie viele Flotten gibt es?

web-cell-empty = leer
web-cell-given = vorgegeben
web-cell-faint = blasses Teil: { $piece }
web-cell-focus = sieh hierher
web-cell-new = neu
web-cell-pencil = mit Bleistift
web-cell-clash = Widerspruch
web-cell-fault = fehlerhaft
web-cell-wrong = müsste Wasser sein
web-cell-missed = nicht eingezeichnetes Schiff
web-cell-unsure = unklar
web-cell-aimed = anvisiert
web-cell-salvo = in einer Salve mit Treffer
web-cell-best = bester Schuss
web-tally-met = erfüllt
web-tally-broken = nicht erfüllbar
web-tally-hidden = keine Zahl
web-board-keys = Mit den Pfeiltasten bewegen, dann Leertaste oder Eingabetaste drücken.
web-fleet = Flotte
web-fleet-kind = { $ship }: { $found } von { $count }

web-what = Was soll gedruckt werden?
web-kind-sheets = Spielblätter
web-kind-puzzles = Rätsel
web-kind-class = Klassensatz
web-kind-book = Buch
web-kind-games = Andere Spiele
web-download = PDF herunterladen
web-download-answers = Lösungen herunterladen
web-other-puzzles = Andere Rätsel
web-other-fleets = Andere Flotten
web-preview = Vorschau
web-page = Seite { $page }
web-page-of = Seite { $page } von { $total }
web-previous-page = Vorherige Seite
web-next-page = Nächste Seite
web-pages = Seiten
web-copies = Exemplare
web-puzzle-count = Anzahl der Rätsel
web-per-pupil = Rätsel pro Kind
web-level = Stufe
web-level-mixed = gemischt
web-variant = Rätselart
web-layout = Auf jeder Seite
web-layout-flat = Eine Person
web-layout-halves = Zwei Personen
web-layout-screen = Sichtschutz zum Falten
web-handout = Jedes Kind bekommt
web-handout-puzzles = Rätsel
web-handout-sheets = Ein Spielblatt
web-handout-tournament = Einen Platz im Turnier
web-same = Dieselben Rätsel für alle
web-show-level = Stufe auf dem Blatt jedes Kindes zeigen
web-game = Spiel
web-game-coordinates = Koordinaten
web-players = Personenzahl
web-knock-out = K.-o.-Turnier: Wer verliert, scheidet aus
web-four-quadrants = Vier Quadranten, mit negativen Zahlen
web-title = Titel
web-author = Autor/in
web-imprint = Impressum, etwa Copyright und ISBN
web-paper = Papier
web-own-paper = Beliebiges Format, etwa 152x229mm
web-way-up = Ausrichtung
web-automatic = Automatisch
web-portrait = Hochformat
web-landscape = Querformat
web-per-page = Rätsel pro Seite
web-answers = Lösungen
web-answers-follow = Am Ende
web-answers-apart = In einer eigenen Datei
web-answers-none = Keine
web-lesson = Mit einer Anleitung zum Lösen beginnen
web-large-print = Großdruck
web-photo-marks = Marken zum Prüfen per Foto
web-shot-log = Tabelle für die Schüsse
web-prefill = Flotten schon eingezeichnet
web-pictures = Bilder statt Buchstaben
web-extra-givens = Zusätzliche Vorgaben
web-hidden-tallies = Verborgene Randzahlen
web-largest-digit = Größte Ziffer
web-col-labels = Spaltenbeschriftung: ein Wort oder Wörter mit Kommas
web-row-labels = Zeilenbeschriftung
web-font = Eigene Schrift
web-seed = Variante: Dieselbe Nummer ergibt dieselben Rätsel

web-roster = Klassenliste
web-roster-hint = Fügen Sie die Namen ein, einen pro Zeile, oder ziehen Sie eine Tabelle hierher.
web-roster-wanted = Fügen Sie eine Klassenliste hinzu, dann erscheint hier für jedes Kind ein Blatt.
web-roster-read = Erkannte Namen
web-roster-help = Falls die Liste falsch gelesen wird
web-name-columns = Spalten mit den Namen
web-level-column = Spalte mit den Stufen
web-ignore-levels = Keine Stufen lesen
web-roster-sheet = Tabellenblatt
web-encoding = Kodierung, etwa windows-1252
web-roster-from-print = Klassenliste aus „Drucken“ nutzen
web-roster-for-photos = Geben Sie die Liste an, mit der die Blätter gedruckt wurden, dann erhält jedes Foto den Namen des Kindes.

web-check-how = Wie soll geprüft werden?
web-check-photos = Fotos
web-check-tap = Flotte zeichnen
web-check-paste = Einfügen
web-check-intro = Fotografieren Sie die hier gedruckten Blätter, jedes mit dem ganzen Gitter und dem QR-Code.
web-take-photo = Foto aufnehmen
web-add-files = Fotos oder Scans hinzufügen
web-drop-here = Sie können Dateien auch hierher ziehen.
web-paste-label = Eine Flotte, als Gitter oder als Liste von Schiffen
web-paste-button = Prüfen
web-pasted = Eingefügter Text
web-reading = Wird gelesen
web-go-on = Weiter einlesen
web-waiting = wartet
web-class = Abgegeben
web-handed-in = Abgegeben: { $count }
web-download-report = Bericht und Zettel herunterladen
web-download-marks = Tabelle herunterladen
web-clear-class = Neue Klasse beginnen
web-clear-question = Das entfernt alles Abgegebene, mit Ihren Korrekturen und der Klassenliste.
web-remove-file = { $name } entfernen
web-remove-question = Damit wird { $name } mit allen Gittern und Ihren Korrekturen von der Seite entfernt.
web-correct-hint = Tippen Sie auf ein Feld, um es zu korrigieren.
web-unsure-hint = Tippen Sie auf ein Feld mit Fragezeichen, um es zu ändern, oder übernehmen Sie es wie angezeigt.
web-accept = So übernehmen
web-undo-corrections = Korrekturen verwerfen
web-show-reading = Erkanntes über dem Foto zeigen
web-name-written = Der Name, wie er auf dem Blatt steht
web-next-grid = Nächstes Gitter
web-ship-marks = Zeichen für ein Schiff
web-water-marks = Zeichen für Wasser
web-typed-puzzle = Code des Rätsels, zu dem getippte Lösungen gehören
web-typed-only = Ein Foto braucht diese Regeln nicht, denn seine eigenen stehen im QR-Code.
web-heic = { $name }: dieser Browser kann HEIC- und AVIF-Bilder nicht öffnen; bitte einen anderen Browser verwenden oder ein JPEG exportieren
web-draw-fleet = Zum Zeichnen der Schiffe tippen oder ziehen.
web-draw-mines = Nochmaliges Tippen macht aus einem Schiffsfeld eine Mine.
web-clear = Leeren

web-puzzle = Rätsel
web-new-puzzle = Neues Rätsel
web-make-puzzle = Rätsel erstellen
web-open-puzzle = Öffnen
web-open-label = Ein Code, ein Link oder ein Rätsel als Text
web-open-help = Falls das Rätsel falsch gelesen wird
web-glyphs = Seine eigenen Zeichen für .~o<>^v+, in dieser Reihenfolge
web-choose-puzzle = Rätsel wählen
web-list-cut = { $count ->
    [one] Nur das erste Rätsel wird
   *[other] Nur die ersten { $count } Rätsel werden
    } angezeigt.
web-earlier = Frühere Rätsel
web-enter = Gedrucktes Rätsel eingeben
web-enter-hint = Wähle ein Feld oder den Platz einer Randzahl und dann, was dort steht.
web-enter-done = Jetzt lösen
web-columns = Spalten
web-rows = Zeilen
web-keypad = Was dort steht
web-edit = Hinweise ändern
web-undo = Rückgängig
web-redo = Wiederholen
web-pen = Was ein Tippen zuerst markiert
web-restart = Von vorn
web-mistakes = Stimmt alles?
web-no-mistakes = Bisher keine Fehler.
web-mend = Wegradieren
web-hint = Tipp
web-show-step = Schritt zeigen
web-take-step = Eintragen
web-solved = Gelöst! Du hast die ganze Flotte gefunden.
web-another = Noch ein Rätsel
web-solve-hint = Tippe auf ein Feld, um es zu markieren, und noch einmal, um das Zeichen zu wechseln. Ziehe, um mehrere Felder einer Reihe zu markieren.
web-tally-hint = Tippe auf eine Randzahl, um ihre Reihe mit Wasser aufzufüllen.
web-how = Regeln und Bedienung
web-walk = Lösungsweg ansehen
web-step-of = Schritt { $step } von { $total }
web-walk-start = Das ist das Rätsel. Mit „Weiter“ siehst du den ersten Schritt.
web-back = Zurück
web-next = Weiter
web-full-screen = Vollbild
web-several = Dieses Rätsel hat mehr als eine Lösung. Hier sind zwei; markiert sind die Felder, in denen sie sich unterscheiden.
web-solution-number = Lösung { $number }
web-conflict = Nur widersprüchliche Hinweise
web-add-givens = Diese Vorgaben ergänzen

web-new-game = Neues Spiel
web-your-fleet = Deine Flotte
web-random-fleet = Zufällig aufstellen
web-start-game = Spiel starten
web-opponent = Der Computer spielt
web-shooter-random = Zufällig
web-shooter-diagonal = Nach Muster
web-shooter-density = Gut
web-shooter-best = So gut er kann
web-shoot = Du bist am Zug: Tippe auf ein Feld, um zu schießen.
web-aim = Wähle deine Schüsse: { $done } von { $total }.
web-target = Ziel: { $name }
web-fire = Feuer!
web-forfeit = Du hast eine Mine getroffen. Tippe auf eines deiner Schiffe, um es abzugeben.
web-advice = Chancen zeigen
web-moves = Alle Züge
web-download-record = Protokoll herunterladen
web-abandon-question = Das laufende Spiel geht verloren.
