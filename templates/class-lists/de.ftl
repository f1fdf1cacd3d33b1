### The words of class lists in German, which is read but not printed. Model-written.
### ../lang/en.ftl says what each list is for.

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
words-value = männlich, weiblich, divers, junge, jungen, mädchen, nein, anwesend, abwesend
words-group-names = blau, gelb
words-particle = der, des, und
words-also-names = Tisch, Schüler, Schuler, Schueler, Kind, Kinder
