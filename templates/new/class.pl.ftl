## PNG files

error-not-a-resolution = { $text } nie jest rozdzielczością; podaj liczbę całkowitą od { $least } do { $most } punktów na cal
error-png-too-big = przy { $dpi } dpi strona ma { $megapixels } Mpx, a limit to { $limit }; spróbuj niższej rozdzielczości lub mniejszego papieru
error-png-not-written = nie udało się zapisać pliku PNG: { $reason }

## A pupil's own size of board and of print

words-any-size = rozmiar, wielkość
words-board-size = rozmiar planszy, wielkość planszy, rozmiar diagramu, rozmiar siatki
words-large-print = duży druk, duża czcionka, powiększony druk, powiększona czcionka
words-wanted = tak, t, prawda
words-not-wanted = nie, n, fałsz
note-roster-sizes = { $read }, rozmiary plansz: { $column }
note-roster-large-print = { $read }, duży druk: { $column }
note-roster-other-sizes = kolumna { $column } raczej nie zawiera rozmiarów plansz, takich jak 6 lub 8x10; jeśli zawiera, nazwij ją „Rozmiar planszy”
error-roster-size = { $size } nie jest rozmiarem planszy; wpisz na przykład 6 lub 8x10 albo zmień nagłówek kolumny, jeśli dotyczy czegoś innego
error-roster-large-print = z { $value } nie wynika, czy użyć dużego druku; wpisz tak lub nie albo zostaw komórkę pustą
error-size-unlike-solution = ten rozmiar z listy klasy różni się od planszy podanej floty ({ $size })
note-sizes-not-on-sheets = rozmiary z listy klasy dotyczą tylko łamigłówek; wszystkie karty do gry mają tę samą planszę, aby każdy mógł grać z każdym

## Puzzles for a class

error-class-set-too-big = łamigłówek dla klasy byłoby ponad { $limit }, a to jest limit
note-same-in-groups = poziomy i rozmiary z listy dzielą klasę na { $count } { $count ->
    [one] grupę
    [few] grupy
   *[other] grup
    }; łamigłówki są takie same tylko w obrębie grupy
report-pack = cały zestaw: poprawnie { $right } z { $count }
report-part-from = Niepełny zestaw (pełny ma { $count } { $count ->
    [one] łamigłówkę
    [few] łamigłówki
   *[other] łamigłówek
    }): { $names }.
report-extra-from = Ta sama łamigłówka dwa razy lub dodatkowa plansza: { $names }.

## Other games. Each line of a list is one rule.

game-rules-overleaf = Zasady są na następnej stronie.
game-round = Runda
tanks-rule-list =
    Narysuj na swojej połowie { $count } { $count ->
    [one] czołg
    [few] czołgi
   *[other] czołgów
    } wielkości tych nad nią.
    Strzał: na swojej połowie zrób długopisem kropkę o średnicy 3–4 mm.
    Złóż kartkę wzdłuż przerywanej linii i zamaluj kropkę od tyłu.
    Jeśli odbicie dotknie czołgu, skreśl jeden i strzelaj jeszcze raz.
    Wygrywa, kto zniszczy wszystkie czołgi przeciwnika.
    Jeśli chcecie, dodajcie okręty, samoloty i spadochroniarzy.
three-title = Kółko i krzyżyk
three-rule-list =
    Na zmianę stawiajcie X i O w pustych polach.
    Wygrywa linia trzech znaków: poziomo, pionowo lub na ukos.
    Pełna plansza bez linii to remis.
    Rundy zaczynajcie na zmianę.
    Wynik każdej rundy zaznaczcie w tabeli.
five-title = Pięć w rzędzie
five-rule-list =
    Na zmianę stawiajcie X i O w pustych polach.
    Wygrywa linia pięciu znaków: poziomo, pionowo lub na ukos.
    W linii nie może być przerwy.
    Gdy brakuje miejsca na pięć znaków, jest remis.
    Następną rundę grajcie w wolnym miejscu.
    Rundy zaczynajcie na zmianę.
    Wynik każdej rundy zaznaczcie w tabeli.
race-rule-list =
    Po kolei wpisujcie słowa, po jednej literze w kratce.
    Każde nowe słowo przecina jedno z wcześniejszych.
    Sąsiednie litery muszą tworzyć słowa, jak w krzyżówce.
    Dopisane litery skreśl ze swojego paska. Nie możesz użyć ich ponownie.
    Ogonki, kreski i kropki się nie liczą (Ą to A), ale Ł to osobna litera.
    Możesz opuścić kolejkę.
    Wygrywa, kto najszybciej zużyje wszystkie litery.
    Gdy wszyscy spasują, wygrywa osoba, której zostało ich najmniej.

## Tournaments: a league is a round robin, and a cup a knock-out

tournament-title = Turniej
tournament-round = Runda
tournament-round-number = Runda { $number }
tournament-continued = { $heading } (ciąg dalszy)
league-rule-list =
    Każdy gra z każdym jeden raz.
    Grę zaczyna osoba po lewej stronie.
    Wygrana to 2 punkty, remis 1, przegrana 0.
    Punkty wpiszcie w dwie kratki przy grze, a potem do tabeli.
    Wygrywa, kto ma najwięcej punktów. Przy równej liczbie decyduje bezpośrednia gra.
league-rule-bye = Każdy pauzuje w jednej rundzie, bez punktów. W tabeli jest tam kreska.
league-bye = pauzuje
league-place = Miejsce
cup-rule-list =
    Grają ze sobą osoby, których linie są połączone.
    Zaczyna osoba z górnej linii.
    Kto wygra, wpisuje się na następnej linii po prawej.
    Po remisie zagrajcie jeszcze raz.
cup-rule-bye = Kto ma wolny los, przechodzi dalej bez gry.
cup-bye = (wolny los)
cup-group = Grupa { $number }
cup-from-group = Z grupy { $number }:
cup-semi-final = Półfinał
cup-final = Finał
cup-winner = Wygrywa
error-tournament-players = w turnieju może grać od { $least } do { $most } osób, a nie { $asked }
