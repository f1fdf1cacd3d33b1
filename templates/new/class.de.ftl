## PNG files

error-not-a-resolution = { $text } ist keine Auflösung; geben Sie eine ganze Zahl von { $least } bis { $most } Punkten pro Zoll an
error-png-too-big = bei { $dpi } dpi hat eine Seite { $megapixels } Megapixel, die Grenze liegt bei { $limit }; versuchen Sie eine niedrigere Auflösung oder kleineres Papier
error-png-not-written = die PNG-Datei konnte nicht geschrieben werden: { $reason }

## A pupil's own size of board and of print

words-any-size = größe, grösse, groesse
words-board-size = gittergröße, gittergrösse, spielfeldgröße, spielfeldgrösse, feldgröße, rätselgröße
words-large-print = großdruck, grossdruck, großschrift, grossschrift, große schrift, grosse schrift
words-wanted = ja, j, wahr
words-not-wanted = nein, n, falsch
note-roster-sizes = { $read }, Spielfeldgrößen aus { $column }
note-roster-large-print = { $read }, Großdruck aus { $column }
note-roster-other-sizes = { $column } enthält wohl keine Spielfeldgrößen wie 6 oder 8x10; falls doch, nennen Sie die Spalte „Spielfeldgröße“
error-roster-size = { $size } ist keine Spielfeldgröße; schreiben Sie etwa 6 oder 8x10, oder benennen Sie die Spalte um, wenn sie etwas anderes enthält
error-roster-large-print = { $value } sagt nicht, ob Großdruck gewünscht ist; schreiben Sie ja oder nein, oder lassen Sie die Zelle leer
error-size-unlike-solution = diese Größe aus der Klassenliste passt nicht zum Spielfeld der vorgegebenen Flotte ({ $size })
note-sizes-not-on-sheets = die Größen aus der Klassenliste gelten nur für Rätsel; alle Spielbögen haben dasselbe Spielfeld, damit alle miteinander spielen können

## Puzzles for a class

error-class-set-too-big = das sind mehr als { $limit } Rätsel für die Klasse, und das ist die Grenze
note-same-in-groups = die Stufen und Größen der Klassenliste ergeben { $count } Gruppen; gleich sind die Rätsel nur innerhalb einer Gruppe
report-pack = ganzes Paket: { $right } von { $count } richtig
report-part-from = Nur ein Teil der { $count } Rätsel von: { $names }.
report-extra-from = Dasselbe Rätsel zweimal oder ein Gitter zu viel von: { $names }.

## Other games. Each line of a list is one rule.

game-rules-overleaf = Die Regeln stehen auf der nächsten Seite.
game-round = Runde
tanks-rule-list =
    Zeichne { $count } Panzer in deine Hälfte, so groß wie die darüber.
    Zum Schießen malst du mit Tinte einen 3 bis 4 mm breiten Punkt in deine Hälfte.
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

## Tournaments: a league is a round robin, and a cup a knock-out

tournament-title = Turnier
tournament-round = Runde
tournament-round-number = Runde { $number }
tournament-continued = { $heading } (Fortsetzung)
league-rule-list =
    Alle spielen einmal gegeneinander.
    Wer links steht, beginnt.
    Ein Sieg bringt 2 Punkte, ein Unentschieden 1, eine Niederlage 0.
    Tragt die Punkte in die zwei Kästchen des Spiels ein, dann in die Tabelle.
    Die meisten Punkte gewinnen. Bei Gleichstand zählt das direkte Duell.
league-rule-bye = Alle setzen eine Runde aus, ohne Punkte. In der Tabelle steht dort ein Strich.
league-bye = setzt aus
league-place = Platz
cup-rule-list =
    Wessen Linien verbunden sind, spielt gegeneinander.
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
error-tournament-players = ein Turnier ist für { $least } bis { $most } Personen, nicht für { $asked }
