### Polish, complete. The translation is model-written.
### en.ftl says what the messages are for.

## The alphabet and labels of the language

col-labels = latin-j
row-labels = numbers
encoding = windows-1250
alphabet = A B C D E F G H I J K L Ł M N O P R S T U W Y Z
alphabet-vowels = A E I O U Y
alphabet-rare = F H

## Things on the board

thousands = {" "}
decimal-point = ,
percent = { $number }%
list-and = { $first } i { $last }
list-or = { $first } lub { $last }
list-more = jeszcze { $count }
row = wiersz { $label }
    .gender = masculine
    .gen = wiersza { $label }
    .loc = wierszu { $label }
column = kolumna { $label }
    .gender = feminine
    .gen = kolumny { $label }
    .acc = kolumnę { $label }
    .loc = kolumnie { $label }
cells = { $count } { $count ->
    [one] pole
    [few] pola
   *[other] pól
    }
ship-of-size = { $size }-masztowiec
    .gender = masculine
    .gen = { $size }-masztowca
ship-of-letter = statek { $letter }
    .gender = masculine
    .gen = statku { $letter }
ship-at = { $ship } na { $at }
piece-water = woda
piece-ship = część statku
piece-single = jednomasztowiec
piece-left = lewy koniec statku
piece-right = prawy koniec statku
piece-top = górny koniec statku
piece-bottom = dolny koniec statku
piece-middle = środek statku
name-carrier = lotniskowiec
    .gender = masculine
    .gen = lotniskowca
name-battleship = pancernik
    .gender = masculine
    .gen = pancernika
name-cruiser = krążownik
    .gender = masculine
    .gen = krążownika
name-destroyer = niszczyciel
    .gender = masculine
    .gen = niszczyciela
name-submarine = okręt podwodny
    .gender = masculine
    .gen = okrętu podwodnego
name-intergalactic-rocket = rakieta międzygalaktyczna
    .gender = feminine
    .gen = rakiety międzygalaktycznej
    .acc = rakietę międzygalaktyczną
name-laser-frigate = fregata laserowa
    .gender = feminine
    .gen = fregaty laserowej
    .acc = fregatę laserową
name-space-troop-transport = transportowiec kosmiczny
    .gender = masculine
    .gen = transportowca kosmicznego
name-fighter = myśliwiec
    .gender = masculine
    .gen = myśliwca
level-easy = łatwy
level-medium = średni
level-hard = trudny
level-expert = ekspercki
level-master = mistrzowski
level-search = próby i błędy

## What sets each built-in rule set apart, as its file says it

about-classic = Szkolna gra: jeden strzał, a po trafieniu następny
about-bent = Większe statki mogą być zgięte
about-carrier = Dziewięć statków, jeden o nietypowym kształcie; po trafieniu podaje się typ statku
about-diagonal = Statki mogą leżeć także na ukos
about-five-ships = Gra pudełkowa: pięć statków, które mogą się stykać
about-mines = Trzy miny; kto trafi w minę, oddaje statek
about-mini = Mała plansza dla dzieci od 5 do 7 lat
about-pentominoes = Wszystkie dwanaście kształtów z pięciu pól, każdy raz
about-salvo = Trzy strzały naraz; odpowiedź podaje wielkości, a nie pola
about-salvo-fleet = Strzał za każdy niezatopiony statek; obie strony strzelają naraz
about-space = Klasyczna gra wśród gwiazd
about-tetrominoes = Wszystkie pięć kształtów z czterech pól, każdy raz
about-three-player = Trzech graczy; wygrywa ostatnia niezatopiona flota
about-three-shot = Statki na ukos, trzy strzały w turze; po trafieniu podaje się typ statku
about-volley = Każdy statek ma własne strzały; trafienia podaje się według statków

## Verdicts on a drawing

verdict-legal = Flota jest ustawiona poprawnie.
verdict-illegal = Flota jest ustawiona niepoprawnie: { $count } { $count ->
    [one] błąd
    [few] błędy
   *[other] błędów
    }.
verdict-right = Rozwiązanie jest poprawne.
verdict-wrong = Rozwiązanie jest niepoprawne: { $count } { $count ->
    [one] błąd
    [few] błędy
   *[other] błędów
    }.
verdict-not-begun = Rozwiązanie jest niedokończone: nie narysowano jeszcze żadnego statku.
verdict-no-fleet = Flota jest ustawiona niepoprawnie: nie narysowano jeszcze żadnego statku.
verdict-unfinished = Rozwiązanie jest na razie poprawne, ale niedokończone. Znalezione pola statków: { $found } z { $total }.
verdict-mistaken = Rozwiązanie jest niepoprawne. Błędne pola: { $wrong }, pominięte: { $missed }.
verdict-wrong-cells = Narysowane jako statek, a to woda: { $cells }.
verdict-missed-cells = Nienarysowane pola statków: { $cells }.
verdict-water-on-ship = Oznaczone jako woda, a to statek: { $cells }.
verdict-no-key = Nie ma wyniku, bo łamigłówka nie ma dokładnie jednego rozwiązania.
verdict-no-key-in-time = Nie ma wyniku, bo zabrakło czasu na rozwiązanie łamigłówki.
sign-wrong = X oznacza pole statku tam, gdzie powinna być woda.
sign-missed = ! oznacza nienarysowane pole statku.
sign-unsure = ? oznacza niejasne pole.
verdict-marked = X oznacza pola statków z błędem.
verdict-divided = Pola dzielą się na statki tak: { $ships }.
verdict-elsewhere = Według innych zasad byłaby poprawna: { $rules }.
verdict-summary = Poprawne: { $legal }. Z błędami: { $illegal }. Nierozstrzygnięte: { $undecided }. Nieczytelne: { $bad }.
verdict-summary-answers = Poprawne: { $right }. Niedokończone: { $unfinished }. Z błędami: { $wrong }. Nierozstrzygnięte: { $undecided }. Nieczytelne: { $bad }.
fault-size = Plansza ma szerokość { $width } i wysokość { $height }, a powinna mieć szerokość { $columns } i wysokość { $rows }.
fault-ragged = { $line } ma { $found } { $found ->
    [one] pole
    [few] pola
   *[other] pól
    }, inaczej niż pozostałe.
fault-not-straight = Pola { $at } nie tworzą jednego prostego statku. Albo statek jest zgięty, albo dwa statki się stykają.
fault-shape = Pola { $at } nie mają kształtu żadnego statku z floty.
fault-indivisible = Zaznaczonych pól nie da się podzielić na statki floty.
fault-cell-count = Statki zajmują { $found } { $found ->
    [one] pole
    [few] pola
   *[other] pól
    }, a powinny zajmować { $wanted }.
fault-corner = { $first } i { $second } stykają się rogami.
fault-side = { $first } i { $second } stykają się bokami.
fault-missing = Brakuje { $missing ->
    [one] { FORM($kind, "gen") }
   *[other] { $missing } statków typu { $kind }
    }. Zasady wymagają { $wanted }, a narysowano { $found }.
fault-extra = Jest o { $extra ->
    [one] { FORM($kind, "gender") ->
        [feminine] jedną { FORM($kind, "acc") }
       *[other] jeden { $kind }
        }
    [few] { $extra } statki typu { $kind }
   *[other] { $extra } statków typu { $kind }
    } za dużo. Zasady wymagają { $wanted }, a narysowano { $found }: { $at }.
fault-foreign = { $ship } nie należy do floty: nie ma w niej statku tej długości.
fault-overlap = { $first } i { $second } nachodzą na siebie na { $at }.
fault-outside = „{ $ship }” wychodzi poza planszę.
fault-mine-count = Narysowano { $found } { $found ->
    [one] minę
    [few] miny
   *[other] min
    }, a trzeba { $wanted }.
fault-mine-on-ship = Mina na { $at } leży na statku.
fault-tally = { $line } musi mieć { $wanted } { $wanted ->
    [one] pole statku
    [few] pola statków
   *[other] pól statków
    }, a ma { $found }.
fault-sum = Cyfry pod statkami w { FORM($line, "loc") } muszą dawać sumę { $wanted }, a dają { $found }.
fault-number = Liczba na { $at } musi mieć wokół siebie { $wanted } { $wanted ->
    [one] pole statku
    [few] pola statków
   *[other] pól statków
    }, a ma { $found }.
fault-piece = Część na { $at } to { $piece }, a narysowany statek do niej nie pasuje.
fault-given = Według łamigłówki na { $at } jest { $piece }.

## Photos

photo-unsure = Niejasne pola: { $cells }.
photo-settle = Spójrz na kartę i podaj, co jest w { $count ->
    [one] tym polu
   *[other] tych polach
    }, albo popraw je i zrób zdjęcie ponownie.
photo-settle-with = Spójrz na kartę, w razie potrzeby popraw to przypuszczenie i dodaj: { $control }
photo-open-mark = Jeśli wszystkie znaki takie jak „{ $mark }” znaczą na każdej stronie to samo, dodaj { $ship } { $mark } lub { $water } { $mark } do polecenia.
photo-settled = Ustalone ręcznie: { $cells }.
photo-overruled = Bez podanych znaków ten diagram odczytano by inaczej. Sprawdź, czy znaczą tu to samo.
photo-cut-off = Część diagramu jest ucięta lub zasłonięta. Zrób zdjęcie całego diagramu z czterema znacznikami w rogach.
photo-small = Diagram na zdjęciu jest za mały. Zrób zdjęcie z bliska.
photo-blurred = Diagram jest rozmyty lub wygięty. Połóż kartę płasko w dobrym świetle i zrób zdjęcie ponownie.
photo-no-sheet = Na tym obrazie nie znaleziono karty. Zrób ostre zdjęcie prosto z góry, z diagramem i kodem QR. Odczytać można tylko stronę z kodem QR.
photo-no-code = Nie udało się odczytać kodu QR jednego diagramu na tej stronie. Zrób mu zdjęcie z bliska.

## Solving

solve-unique = Dokładnie jedno rozwiązanie.
solve-multiple = Więcej niż jedno rozwiązanie. Oto dwa; różnią się polami w nawiasach.
solve-none = Brak rozwiązania.
solve-unknown = Czas skończył się przed znalezieniem odpowiedzi.
solve-allow-more = Limit wydłużysz opcją { $control }.
solve-fix = Aby zostało tylko pierwsze, dodaj podpowiedzi: { $clues }.
solve-untrimmed = Skończył się czas, więc część tych podpowiedzi może być zbędna.
solve-level = Poziom: { $level }. Pracochłonność: { $effort }.
clue-tally = { $line } ma { $count }
clue-given = na { $at } jest { $piece }
clue-number = na { $at } jest liczba { $count }
conflict-clues = Te podpowiedzi są ze sobą sprzeczne: { $clues }.
conflict-fleet = Flota w ogóle nie mieści się na planszy.
conflict-pieces = Ze statków, na które wskazują części, nie da się złożyć floty tak, by żadne dwa się nie stykały.
conflict-row-sum = Liczby przy wierszach dają sumę { $sum }, a flota ma { $total } { $total ->
    [one] pole
    [few] pola
   *[other] pól
    }.
conflict-column-sum = Liczby przy kolumnach dają sumę { $sum }, a flota ma { $total } { $total ->
    [one] pole
    [few] pola
   *[other] pól
    }.
hint-wrong = Spójrz jeszcze raz na { $cells }: tu { $count ->
    [one] jest błąd
   *[other] są błędy
    }.
hint-done = Wszystkie statki znalezione. Brawo!

## Steps

decided-ship = { $cells } to { $count ->
    [one] pole statku
   *[other] pola statków
    }
decided-water = { $cells } to woda
step-single = Na { $at } jest jednomasztowiec, więc wokół niego jest woda.
step-middle = Na { $at } jest środek statku, a statek może przez niego biec tylko w jednym kierunku.
step-end = Na { $at } jest { $piece }, więc statek biegnie w jedną stronę, a z pozostałych stron jest woda.
step-full-line = { $count ->
    [0] W { FORM($line, "loc") } nie ma statków, więc wszędzie jest tam woda.
   *[other] { $line } ma już { $count ->
        [one] swoje pole statku
        [few] swoje { $count } pola statków
       *[other] swoje { $count } pól statków
        }, więc reszta to woda.
    }
step-tight-line = { $line } musi mieć { $count } { $count ->
    [one] pole statku
    [few] pola statków
   *[other] pól statków
    }, a miejsca zostało dokładnie tyle.
step-diagonal = Statki się nie stykają, więc na ukos od { $at } jest woda.
step-longest = Statek na { $at } jest tak duży jak największy, więc tu się kończy.
step-no-room = { $smallest ->
    [0] Wszystkie statki są znalezione.
    [1] Nie zmieści się tu żaden z brakujących statków.
   *[other] Najmniejszy brakujący statek ma { $smallest } { $smallest ->
        [one] pole
        [few] pola
       *[other] pól
        } i żaden się tu nie zmieści.
    }
step-growth = Statek na { $at } musi być jednym z brakujących, więc może leżeć tylko na { $places }.
step-finished = Przez { $at } nie przejdzie żaden większy z brakujących statków, więc ten jest już cały.
step-only-place = { $fleet ->
    [1] { $kind }
   *[other] { FORM($kind, "gender") ->
        [feminine] Ostatnia
       *[other] Ostatni
        } { $kind }
    } mieści się tylko na { $places }.
step-just-room = Do znalezienia: { $missing } × { $kind }, a miejsca jest akurat tyle, na { $stretches }. { FORM($kind, "gender") ->
    [feminine] Jedna
   *[other] Jeden
    } z nich leży więc na { $places }.
step-spare-in-stretch = { $line } potrzebuje wszystkich wolnych pól oprócz jednego. To jedno leży na { $stretch }, bo inaczej statek byłby tam za długi.
step-spare-cell = { $line } potrzebuje wszystkich wolnych pól oprócz jednego, a statek na ukos od dwóch z nich wykluczyłby oba.
crowding = { $line } potrzebuje jeszcze { $need } { $need ->
    [one] pola statku
   *[other] pól statków
    }; na ukos od statków jest woda, a { $beside } może stracić najwyżej { $spare }
step-pair-ways = { $crowding }. Zostaje tylko { $ways }.
step-pair = { $crowding }. Strata byłaby większa, gdyby { $otherwise }.
otherwise-ship = na { $cells } był statek
otherwise-water = na { $cells } była woda
line-holds = { $count } w { FORM($line, "loc") }
step-capacity = { $missing ->
    [one] Ostatni statek o długości co najmniej { $shortest } może leżeć tylko w { FORM($line, "loc") }.
   *[other] Brakuje { $missing } statków o długości co najmniej { $shortest }, a miejsca jest akurat tyle: { $lines }.
    }
step-capacity-ways = W { FORM($line, "loc") } leży więc { $ways }.
step-capacity-within = W { FORM($line, "loc") } { $count ->
    [one] leży więc jeden
    [few] leżą więc { $count }
   *[other] leży więc { $count }
    } z nich, gdzieś na { $cells }.
step-capacity-fills = To wyczerpuje liczbę na brzegu.
step-capacity-some-fill = Statek na { $ways } wyczerpałby liczbę na brzegu.
step-discounted = (Skreślone: { $places }.)
step-search = Tu nie pomaga żadna metoda. Sprawdzenie obu możliwości do końca pokazuje, że { $outcome }.

## Suppositions

suppose-ship = Załóżmy, że { $at } to pole statku.
suppose-water = Załóżmy, że { $at } to woda.
suppose-single = Załóżmy, że na { $at } jest jednomasztowiec, a wokół niego woda.
suppose-place = Załóżmy, że na { $at } leży cały statek, a wokół niego jest woda.
suppose-but = Ale wtedy { $clash }.
suppose-so = Zatem { $outcome }.
suppose-strike = Skreśl więc to położenie.
link-middle = Przez środek na { $at } statek biegnie tylko w jednym kierunku, więc { $outcome }.
link-full-line = { $line } jest { FORM($line, "gender") ->
    [feminine] pełna
   *[other] pełny
    }, więc { $outcome }.
link-tight-line = { $line } potrzebuje wszystkich wolnych pól, więc { $outcome }.
link-diagonal = { $outcome }, na ukos od { $at }.
link-longest = Statek na { $at } nie może być większy, więc { $outcome }.
clash-overfull = { $line } ma { $count } { $count ->
    [one] pole statku
    [few] pola statków
   *[other] pól statków
    } zamiast { $tally }
clash-starved = w { FORM($line, "loc") } jest miejsce tylko na { $count } z { $tally } pól statków
clash-starved-wholly = w { FORM($line, "loc") } nie ma miejsca na statek, a liczba na brzegu to { $tally }
clash-touching = { $at } stykają się rogami
clash-piece = część na { $at } nie może mieć swojego kształtu
clash-too-long = statek na { $at } jest za długi
clash-not-in-fleet = statek na { $at } jest cały, a we flocie takiego nie ma
clash-surplus = statki na { $ships } są całe, a flota ma tylko { $count } × { $kind }
clash-struck = statek leży na { $at }, a to położenie jest skreślone
clash-stranded = brakujące statki mają długość { $sizes } i żaden nie mieści się na { $at }
clash-all-found = wszystkie statki są znalezione, a ten na { $at } jest zbędny
clash-no-place = nie ma miejsca dla { $found ->
    [0] { FORM($kind, "gen") }
   *[other] { FORM($kind, "gender") ->
        [feminine] kolejnej
       *[other] kolejnego
        } { FORM($kind, "gen") }
    }
clash-lost-room = Wcześniej miejsce było tylko na { $room }.
clash-little-room = do znalezienia jest { $missing } × { $kind }, a miejsca starcza tylko na { $count }, na { $stretches }
clash-pair = { $crowding }, lecz zawsze traci więcej
clash-capacity = brakuje { $missing } statków o długości co najmniej { $shortest }, a miejsca jest za mało: { $lines }

## Nudges, which say only where to look

nudge-piece = Spójrz na część na { $at }. Co zdradza jej kształt?
nudge-line = Spójrz na { FORM($line, "acc") } i { FORM($line, "gender") ->
    [feminine] jej
   *[other] jego
    } liczbę.
nudge-ship = Spójrz na pola wokół { $at }.
nudge-growth = Spójrz na statek na { $at }. Którym z brakujących statków może być?
nudge-no-room = Spójrz na { FORM($line, "acc") }. Czy na każdym { FORM($line, "gender") ->
    [feminine] jej
   *[other] jego
    } wolnym polu zmieści się któryś z brakujących statków?
nudge-kind = Poszukaj, gdzie zmieści się jeszcze { $kind }.
nudge-spare-cell = Spójrz na { FORM($line, "acc") } i pola obok. Ile pól może { FORM($line, "gender") ->
    [feminine] ona
   *[other] on
    } stracić?
nudge-pair = Spójrz naraz na { FORM($first, "acc") } i { FORM($second, "acc") }.
nudge-capacity = Policz, ile statków o długości co najmniej { $shortest } zmieści się jeszcze w każdym wierszu i kolumnie.
nudge-suppose = Wypróbuj na { $at } statek i wodę, i zobacz, co z tego wynika.
nudge-strike = Wypróbuj każde położenie { FORM($kind, "gen") } i zobacz, co z tego wynika. Zacznij od { FORM($line, "gen") }.

## The steps of Digital, Minesweeper and Retrograde puzzles

sum-needs = { $sum } potrzebuje jeszcze { $need }
number-needs = { $sum } potrzebuje jeszcze { $need } { $need ->
    [one] pola statku
   *[other] pól statków
    }
line-without-zeros = { $line } (nie licząc zer)
    .gender = { FORM($line, "gender") }
number-at = liczba { $number } na { $at }
    .gender = feminine
    .ins = liczbą { $number } na { $at }
step-full-sum = { $sum } ma { $total ->
    [0] sumę 0
   *[other] już swoją sumę { $total }
    }.
step-tight-sum = { $needs } i dokładnie tyle { $count ->
    [one] daje ostatnia wolna cyfra
   *[other] dają wolne cyfry
    }.
step-big-digit = { $needs }, więc większa cyfra to za dużo.
step-needed-digit = { $needs }. Wolne cyfry dają { $most }, więc nie można pominąć żadnej większej niż { $spare }.
step-sum-ways = { $needs }, a tyle daje tylko { $ways }.
step-sum-one-digit = { $needs }, a tyle daje tylko sama cyfra { $need }.
step-sum = { $needs }. Wolne cyfry nie dałyby tyle, gdyby { $otherwise }.
step-full-number = { $sum } { $total ->
    [0] nie ma wokół siebie żadnego statku
    [one] ma już swoje pole statku
   *[other] ma już swoje pola statków
    }.
step-tight-number = { $sum } potrzebuje { $count ->
    [one] ostatniego wolnego pola
   *[other] wszystkich wolnych pól
    } wokół siebie.
step-number-ways = { $needs }, które nie mogą stykać się rogami. Zostaje tylko { $ways }.
step-number = { $needs }. Dwa z nich stykałyby się rogami, gdyby { $otherwise }.
step-number-within = { $needs }, a wszystkie jej wolne pola sąsiadują też z { FORM($other, "ins") }. Ta druga będzie więc pełna.
step-number-pair = { $needs }, a z { FORM($other, "ins") } może dzielić tylko { $shared }. Bierze więc wszystkie pozostałe pola, a ta druga będzie pełna.
step-all-found = Wszystkie statki są znalezione, więc każde wolne pole to woda.
step-whole-ship-ends = Z układu części wynika, że statek na { $at } jest cały.
step-whole-ship = Z układu części wynika, że { $at } może należeć tylko do statku na { $places }.
step-stray-piece = W { FORM($line, "loc") } { $count ->
    [one] ta część nie należy
   *[other] te części nie należą
    } do żadnego całego statku.
step-just-enough = Z części da się złożyć dokładnie { $count } × { $kind }: { $places }.
link-full-number = { $line } jest pełna, więc { $outcome }.
link-big-digit = { $line } potrzebuje już tylko { $need }, więc { $outcome }.
link-needed-digit = { $line } może stracić najwyżej { $spare }, więc { $outcome }.
clash-sum-passed = { $sum } ma sumę { $made }, czyli więcej niż { $total }
clash-sum-short = { $sum } osiągnie najwyżej { $most } zamiast { $total }
clash-sum-no-way = { $needs }, a wolne cyfry tyle nie dadzą
clash-number-passed = { $sum } ma wokół siebie { $made } { $made ->
    [one] pole statku
    [few] pola statków
   *[other] pól statków
    }
clash-number-short = { $sum } { $most ->
    [0] nie ma wokół siebie miejsca na statek
   *[other] ma miejsce tylko na { $most } { $most ->
        [one] pole statku
        [few] pola statków
       *[other] pól statków
        }
    }
clash-number-no-way = { $needs }, a dwa stykałyby się rogami
clash-number-pair = { $needs }, a { $other } miałaby ich przez to za dużo
clash-too-many-cells = statki zajmują { $count } { $count ->
    [one] pole
    [few] pola
   *[other] pól
    }, a flota ma ich { $total }
clash-stray-piece = przez { $at } nie biegnie żaden cały statek
clash-would-touch = statek na { $places } stykałby się z { $cells }
clash-few-whole-ships = flota ma { $fleet } × { $kind }, a z części { $count ->
    [0] nie da się złożyć takiego statku
   *[other] da się złożyć tylko { $places }
    }
nudge-sum = Spójrz na { FORM($line, "acc") }. Które cyfry mogą dać { FORM($line, "gender") ->
    [feminine] jej
   *[other] jego
    } sumę?
nudge-number = Spójrz na liczbę na { $at } i pola wokół niej.
nudge-number-pair = Spójrz naraz na liczby na { $first } i { $second }.
nudge-all-found = Odhacz znalezione statki. Czy któregoś jeszcze brakuje?
nudge-stray-piece = Spójrz na { FORM($line, "acc") }. Czy każda część należy tam do całego statku?

## Counts, advice and simulation

count-exact = Liczba poprawnych ustawień floty: { $count }.
count-estimate = Za dużo, by policzyć dokładnie. Oszacowanie: { DECIMAL($estimate) }, z błędem standardowym { DECIMAL($error) }.
count-out-of-time = Zabrakło czasu na dokładne liczenie. Oszacowanie: { DECIMAL($estimate) }, z błędem standardowym { DECIMAL($error) }.
chances-title = Gdzie są statki
chances-exact = Prawdopodobieństwo statku w procentach, dokładnie ze wszystkich pasujących flot.
chances-sampled = Prawdopodobieństwo statku w procentach, z próby pasujących flot, z dokładnością do { DECIMAL($points) }.
advice-best = Strzelaj w { $cell }.
advice-done = Wszystkie statki są zatopione.
advice-impossible = Do tych znaków nie pasuje żadna poprawna flota. Sprawdź znaki i zasady.
simulate-no-game = Nie ukończono żadnej gry, więc nie ma średniej.
simulate-result = Średnia liczba strzałów do zatopienia floty: { DECIMAL($mean) } ± { DECIMAL($error) } (błąd standardowy), z { $games } { $games ->
    [one] gry
   *[other] gier
    }.

## The game

answer-miss = pudło
answer-water = woda
answer-hit = trafiony
answer-sunk = zatopiony
answer-mine = mina
referee-fair = Nikt nie złamał zasad.
referee-line = Wiersz { $line }: { $message }
referee-winner = { FORM($player, "person") ->
    [second] Wygrywasz.
   *[other] Wygrywa { $player }.
    }
referee-nobody = Nikt nie wygrywa.
referee-running = Gra się nie skończyła. { FORM($player, "person") ->
    [second] Twoja kolej
   *[other] Teraz strzela { $player }
    }.
foul-fleet = { FORM($player, "person") ->
    [second] Twoja flota
   *[other] Flota gracza { $player }
    } jest ustawiona niepoprawnie. { $fault }
foul-answer = { FORM($player, "person") ->
    [second] Odpowiadasz
   *[other] { $player } odpowiada
    } na { $cells } „{ $answer }”, a prawidłowa odpowiedź to „{ $truth }”.
foul-impossible = { FORM($player, "person") ->
    [second] Odpowiadasz
   *[other] { $player } odpowiada
    } na { $cells } „{ $answer }”. Do tej i wcześniejszych odpowiedzi nie pasuje żadna poprawna flota.
foul-forfeit = { FORM($player, "person") ->
    [second] Po trafieniu w minę nie oddajesz
   *[other] { $player } po trafieniu w minę nie oddaje
    } niezatopionego statku.
foul-turn = { FORM($player, "person") ->
    [second] Strzelasz
   *[other] { $player } strzela
    }, choć { FORM($due, "person") ->
    [second] to twoja kolej
   *[other] ruch ma { $due }
    }.
foul-target = { FORM($player, "person") ->
    [second] Strzelasz
   *[other] { $player } strzela
    } do niewłaściwego gracza; celem { FORM($due, "person") ->
    [second] masz być ty
   *[other] ma być { $due }
    }.
foul-number = { FORM($player, "person") ->
    [second] Oddajesz
   *[other] { $player } oddaje
    } { $fired } { $fired ->
    [one] strzał
    [few] strzały
   *[other] strzałów
    } zamiast { $due }.
foul-over = { FORM($player, "person") ->
    [second] Strzelasz
   *[other] { $player } strzela
    } po zakończeniu gry.
play-you = Ty
    .person = second
play-computer = Komputer
play-help = Wpisz strzał, na przykład { $example }, albo „koniec”. Znaki: O twój statek, ~ woda, x trafiony, # zatopiony.
play-help-answer = Spójrz na swoją kartkę i wpisz odpowiedź ({ $examples }) albo „koniec”.
play-help-give-up = Wpisz swój niezatopiony statek, na przykład { $example }, albo „koniec”.
play-resumed = Wracamy do zapisanej gry.
play-prompt = { $count ->
    [one] Twój strzał
    [few] Twoje { $count } strzały
   *[other] Twoje { $count } strzałów
    } (cel: { $target }):
play-typo = To nie jest pole tej planszy. Wpisz na przykład { $example } albo „koniec”.
play-too-many = To za dużo strzałów naraz.
play-repeat = Już wiesz, co jest na { $cell }. Wybierz inne pole.
play-ask = { $player } strzela w { $cells }. Twoja odpowiedź ({ $examples }):
play-unclear = To nie jest odpowiedź.
play-impossible = Do tej i twoich wcześniejszych odpowiedzi nie pasuje żadna flota. Spójrz na kartę i odpowiedz jeszcze raz.
play-give-up = Mina! Podaj statek, który oddajesz, na przykład { $example }:
play-gives-up = oddaje { $ship }
play-won = Wygrywasz!
play-stopped = Gra zostaje przerwana.
play-saved = Aby grać dalej, uruchom to samo polecenie.
play-fleet-of = { FORM($player, "person") ->
    [second] Twoja flota
   *[other] Flota: { $player }
    }

## Pages

page-title = Statki
page-name = Imię
page-answers = Rozwiązania
page-puzzles = Łamigłówki
page-fleets = Floty
page-report = Sprawdzone karty
page-walk = Rozwiązanie krok po kroku
page-how = Jak rozwiązywać
page-new-cells = Na szaro zaznaczono pola, które rozstrzyga dany krok.
page-supposition-key = Znak ? oznacza to, co zakładamy, liczby to kolejne kroki (białe na ciemnym tle to statek), a gruba linia wskazuje sprzeczność.
page-seed = Wariant { $seed }
page-blank = Ta strona jest pusta, aby rozwiązania zaczynały się na osobnej kartce.
sheet-own = Moja flota
sheet-shots = Moje strzały
sheet-opponent = Przeciwnik { $number }
sheet-ship = statek
sheet-cancelled = pomyłka: duży krzyżyk poza krawędzie
sheet-log = Oddane strzały
sheet-salvos = Salwy: u góry strzały, niżej odpowiedź
sheet-fold = Zegnij wzdłuż obu linii przerywanych i postaw górną połowę jak daszek.
sheet-no-peeking = Nie podglądaj!
rule-draw = Zamaluj w ukryciu statki na planszy „Moja flota”.
rule-prefilled = Twoje statki są już narysowane; nie pokazuj ich.
sheet-point = ({ $x }, { $y })
rule-points = Rysuj statki na przecięciach linii, każda część to punkt. Podawaj najpierw x, potem y.
rule-straight = Statki są proste, poziome lub pionowe.
rule-diagonal = Statki są proste: poziome, pionowe lub ukośne.
rule-shaped = Statki mają pokazane kształty, także obrócone lub odbite.
rule-never-touch = Nie stykają się, nawet rogami.
rule-touch-corners = Mogą stykać się rogami, ale nie bokami.
rule-touch-freely = Mogą się stykać, ale nie nakładać.
rule-mines = Narysuj { $count } { $count ->
    [one] minę jako kółko
    [few] miny jako kółka
   *[other] min jako kółka
    }, poza statkami.
rule-shots = W swojej turze oddaj { $count ->
    [one] strzał
    [few] { $count } strzały
   *[other] { $count } strzałów
    }, np. { $example }.
rule-shots-afloat = Oddaj po strzale, np. { $example }, za każdy swój niezatopiony statek.
rule-shots-by-ship = Każdy niezatopiony statek ma swoje strzały ({ $guns }); podawaj pola, np. { $example }.
rule-answers-plain = Odpowiedź to pudło, trafiony lub zatopiony.
rule-answers-named = Odpowiedź to pudło, trafiony lub zatopiony; po trafieniu z nazwą statku.
rule-answers-sizes = Odpowiedź podaje wielkości trafionych statków; pola tylko przy zatopionych.
rule-answers-ships = Odpowiedź mówi, ile razy trafiono każdy statek i co zatonęło, bez pól.
rule-simultaneous = Najpierw wszyscy strzelają, potem odpowiadają; możliwy jest remis.
rule-again = Po trafieniu strzelasz jeszcze raz.
rule-again-salvo = Po trafieniu masz kolejną salwę.
rule-alternate = Potem kolej przeciwnika, nawet po trafieniu.
rule-mine-hit = Zamiast „pudło” mówi się „woda”. Kto trafi w minę, oddaje wybrany statek, podaje jego pola i kończy turę.
rule-three-players = Strzelaj na zmianę do obu przeciwników i notuj wszystkie strzały. Wygrywa ostatnia flota.
rule-win = Wygrywa, kto zatopi całą flotę przeciwnika.
solo-find = Znajdź ukrytą flotę i zamaluj jej statki.
solo-tallies = Liczby z prawej i u dołu mówią, ile pól statków jest w wierszu i kolumnie.
solo-digital = Liczby z prawej i u dołu to sumy cyfr pod statkami w wierszu i kolumnie.
solo-minesweeper = Pole z liczbą to woda. Liczba mówi, ile z ośmiu pól wokół zajmują statki.
solo-retrograde = Statek leży tylko tam, gdzie blade części tworzą jego kształt. Kwadrat to środek, w poziomie lub pionie.
solo-any-piece = W pustym polu może być dowolna część.
solo-water = Wodę zaznaczaj kropkami.
solo-example = Przykład
solo-example-answer = Rozwiązanie
family-diagonal = Statki ukośne
family-shaped = Kształty
variant-classic = Klasyczne
variant-digital = Sumy
variant-minesweeper = Saper
variant-retrograde = Retro
page-rules = Zasady
page-rules-on = Zasady są na stronie { $page }.
page-step-by-step = Krok po kroku szukamy tej floty:
page-techniques = Metody
page-everyone = dla wszystkich
placing-legal = Tak
placing-illegal = Nie
picture-labels = słońce, ryba, gwiazda, dom, serce, księżyc, choinka, jabłko, kot, auto
simple-draw = Zamaluj swoje statki.
simple-prefilled = Nie pokazuj swoich statków.
simple-apart = Statki się nie stykają.
simple-shoot = Mówcie na zmianę: „{ $example }!”
simple-again = Trafiony? Jeszcze raz!
simple-win = Zatop wszystkie i wygraj!
simple-find = Znajdź statki i zamaluj je.
simple-tallies = Liczba mówi, ile pól zamalować.
solo-hidden-tally = Brak liczby to nie 0: jest ukryta.
legend-end = koniec statku
legend-middle = środek statku
legend-single = jednomasztowiec
legend-any-part = dowolna część statku
legend-water = woda

## A class's report

outcome-right = poprawnie
outcome-legal = zgodnie z zasadami
outcome-unfinished = na razie dobrze, niedokończone
outcome-wrong = z błędami
outcome-illegal = wbrew zasadom
outcome-not-begun = nierozpoczęte
outcome-unsure = niejasne
outcome-unreadable = nie do sprawdzenia
outcome-not-handed-in = nieoddane
column-number = Nr
column-result = Wynik
column-score = Punktacja
column-wrong = Błędne
column-missed = Pominięte
column-faults = Błędy
column-unsure = Niejasne
column-file = Plik
column-details = Szczegóły
report-glance = Wyniki klasy
report-totals = Oddane prace: { $total } ({ $counts }).
report-mean = Średni wynik: { $score }.
report-all-in = Wszyscy oddali prace.
report-none-from = Brak { $count ->
    [one] pracy { $count } osoby
   *[other] prac { $count } osób
    }: { $names }.
report-unowned = Brakujące prace mogą być na końcu tabeli, wśród nieprzypisanych ({ $count }).
report-several-from = Więcej niż jeden diagram: { $names }.
report-no-slip = Diagram niejasny lub nie do sprawdzenia nie ma karteczki.
report-cells = błędne: { $wrong }, pominięte: { $missed }
report-faults = { $count } { $count ->
    [one] błąd
    [few] błędy
   *[other] błędów
    }
report-score = Wynik: { $score }.
report-slips = Karteczki do wycięcia i rozdania
key-photo = Obok każdego zdjęcia jest diagram tak, jak go odczytano.
key-ship = Czarne kształty to statki.
key-waves = Fale to podana woda.
key-dot = Kropki to zaznaczona woda.
key-mine = Kółka to miny.
key-tint = Szary kolor pokazuje, gdzie spojrzeć.
key-frame = Pola ze znakiem mają na zdjęciu ramkę.
report-pack = cały zestaw: poprawnie { $right } z { $count }
report-part-from = Niepełny zestaw (pełny ma { $count } { $count ->
    [one] łamigłówkę
    [few] łamigłówki
   *[other] łamigłówek
    }): { $names }.
report-extra-from = Ta sama łamigłówka dwa razy lub dodatkowy diagram: { $names }.

## Slips

slip-right = Brawo! Cała flota znaleziona.
slip-legal = Brawo! Twoja flota jest gotowa do bitwy.
slip-not-begun = Każdą łamigłówkę zaczyna się od małego kroku. Dasz radę!
slip-unfinished = Dobry początek! Na razie wszystko się zgadza.
slip-nearly-finished = Już prawie! Na razie wszystko się zgadza.
slip-nearly = Już prawie!
slip-wrong = Nie poddawaj się! Na błędach się uczymy.
slip-no-fleet = Twoje morze czeka na flotę. Zacznij tak:
slip-illegal = Dobry początek! Przed bitwą popraw jeszcze to:
slip-found = Znalezione pola statków: { $found } z { $total }.
slip-hint = Wskazówka: { $hint }
slip-plain-water = Kropki pokazują wodę, która wynika z twoich statków i z liczb.
slip-more = Najpierw popraw to, a potem sprawdź resztę.

## Other games

tanks-title = Czołgi
noughts-draw = Remis
noughts-total = Razem
race-title = Wyścig z alfabetem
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
    Wygrywa, kto najwcześniej zużyje wszystkie litery.
    Gdy wszyscy spasują, wygrywa osoba, której zostało ich najmniej.

## Tournaments

tournament-title = Turniej
tournament-round = Runda
tournament-round-number = Runda { $number }
tournament-continued = { $heading } (ciąg dalszy)
league-rule-list =
    Każdy gra z każdym jeden raz.
    Grę zaczyna osoba po lewej stronie.
    Wygrana to 2 punkty, remis 1, przegrana 0.
    Punkty wpiszcie w dwie kratki przy grze, a potem do tabeli.
    Wygrywa, kto ma najwięcej punktów. Przy równej liczbie punktów decyduje bezpośredni pojedynek.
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

## Books

book-contents = Spis treści
book-subtitle = { $count } { $count ->
    [one] łamigłówka
    [few] łamigłówki
   *[other] łamigłówek
    }
book-puzzles = Łamigłówki { $first }–{ $last }
book-one-puzzle = Łamigłówka { $number }
book-techniques-page = Metody dla tego poziomu znajdziesz od strony { $page }.
book-answer-page = Rozwiązanie: s. { $page }
book-puzzle-page = strona { $page }

## Lessons

technique-fleet = W przykładach na tej stronie ukryta jest taka flota:
technique-example = Przykład: { $step }
technique-full-line = Pełny wiersz lub kolumna
idea-full-line = Gdy wiersz lub kolumna ma już wszystkie pola statków, reszta to woda.
technique-tight-line = Miejsca na styk
idea-tight-line = Jeśli wiersz lub kolumna ma tylko tyle wolnych pól, ile jeszcze potrzebuje, wszystkie należą do statków.
technique-full-sum = Gotowa suma
idea-full-sum = Gdy statki w wierszu lub kolumnie dają już całą sumę, reszta to woda.
technique-tight-sum = Liczy się każda cyfra
idea-tight-sum = Jeśli wolnych cyfr ledwie starcza do sumy, wszystkie należą do statków.
technique-big-digit = Za duża cyfra
idea-big-digit = Cyfra większa niż to, czego brakuje do sumy, to woda.
technique-needed-digit = Niezbędna cyfra
idea-needed-digit = Jeśli pozostałe wolne cyfry nie wystarczą do sumy, ta należy do statku.
technique-sum = Sposoby na sumę
idea-sum = Wypisz sposoby uzyskania sumy z wolnych cyfr. To, co łączy je wszystkie, jest pewne.
technique-full-number = Spełniona liczba
idea-full-number = Gdy liczba ma już wszystkie pola statków, pozostałe pola wokół niej to woda.
technique-tight-number = Liczba bez wyboru
idea-tight-number = Jeśli wokół liczby jest tylko tyle wolnych pól, ile jeszcze potrzeba, wszystkie należą do statków.
technique-number-ways = Układy wokół liczby
idea-number-ways = Pola statków nie stykają się rogami, więc duża liczba dopuszcza mało układów. To, co łączy je wszystkie, jest pewne.
technique-number-pair = Dwie liczby naraz
idea-number-pair = Bliskie liczby mają wspólne pola. Z tego, ile z nich dopuszcza jedna, wynika, ile druga musi mieć gdzie indziej.
technique-stray-piece = Zbłąkane części
idea-stray-piece = Część, która z sąsiednimi nie tworzy całego statku, to woda.
technique-whole-ship = Całe statki
idea-whole-ship = Pole statku należy do całego statku, więc idź po jego częściach do obu końców.
technique-just-enough = Statków na styk
idea-just-enough = Jeśli części nie tworzą więcej statków jednej długości, niż ma flota, wszystkie są prawdziwe.
technique-piece = Podane części
idea-piece = Kształt części pokazuje, dokąd biegnie statek, a gdzie jest woda.
technique-diagonal = Woda przy rogach
idea-diagonal = Statki są proste i się nie stykają, więc przy wszystkich czterech rogach każdego pola statku jest woda.
technique-longest = Najdłuższy statek
idea-longest = Statek tak duży jak największy we flocie jest gotowy, więc otocz go wodą.
technique-all-found = Wszystkie statki znalezione
idea-all-found = Odhaczaj każdy znaleziony statek. Po ostatnim cała reszta to woda.
technique-only-place = Jedyne miejsce
idea-only-place = Weź największy brakujący statek i sprawdź, gdzie się mieści. Pole wspólne dla wszystkich jego położeń należy do statku.
technique-growth = Statek musi urosnąć
idea-growth = Zastanów się, którym z brakujących statków może stać się zaznaczone pole. Jeśli małe są już znalezione, musi urosnąć.
technique-no-room = Brak miejsca
idea-no-room = Luka, w której nie mieści się żaden brakujący statek, to woda.
technique-spare-cell = Jedno pole w zapasie
idea-spare-cell = Szukaj wiersza lub kolumny, gdzie potrzeba wszystkich wolnych pól oprócz jednego. Wszystko, co odebrałoby tam dwa pola, odpada.
technique-line-pair = Dwa wiersze naraz
idea-line-pair = Na ukos od pól statków jest woda, już w sąsiednim wierszu lub kolumnie. Jeśli jest tam mały zapas, zostaje niewiele układów.
technique-capacity = Miejsce na długie statki
idea-capacity = Policz, ile długich statków zmieści się jeszcze w każdym wierszu i kolumnie. Jeśli ledwie starcza, całe to miejsce jest zajęte.
technique-supposition = Założenie o polu
idea-supposition = Gdy nic innego nie pomaga, zaznacz ołówkiem jedno pole i rób łatwe kroki. Jeśli prowadzą do sprzeczności, jest odwrotnie.
technique-strike = Skreśl położenie
idea-strike = Zaznacz ołówkiem cały statek w jednym z jego położeń. Jeśli prowadzi to do sprzeczności, skreśl to położenie na dobre.
technique-fleet-supposition = Zakładaj i pilnuj floty
idea-fleet-supposition = Idąc za założeniem, ciągle pytaj, gdzie zmieszczą się inne statki. Statek bez miejsca to także sprzeczność.
technique-deep-supposition = Zakładaj i szukaj głębiej
idea-deep-supposition = Najtrudniejsze sprzeczności widać dopiero wtedy, gdy w założeniu użyjesz trudnych metod albo kolejnego założenia.

## Words that readers accept

words-lengths = statki, okręty, długości statków
words-rows = wiersze, wiersz, wierszy, rzędy, rzędów
words-columns = kolumny, kolumna, kolumn
words-tallies = sumy, liczby
words-across = poziomo, poziomy, poziomie, prawo
words-down = pionowo, pionowy, pionie, dół, dol, dołu
words-left = lewo
words-up = górę, góry
words-direction-phrase = w prawo, w dół, w dol, w lewo, w górę, do dołu, do góry, w poziomie,
    w pionie, na prawo, na lewo
words-to = do
words-miss = pudło, pudlo, woda, chybiony, chybione
words-hit = trafiony, trafiona, trafione, trafienie, trafienia, trafił, trafiła
words-sunk = zatopiony, zatopiona, zatopione, zatopienie, zatopił, zatopiła, zatonął
words-mine = mina, miny, minę
words-gives-up = oddaje, oddał, oddała, traci, stracił, straciła
words-and = i, oraz, ale, potem
words-unit = pole, pola, pól, kratka, kratki, kratek, maszt, maszty, masztów, masztowiec, masztowce,
    masztowy
words-filler = jest, mój, moja, twój, twoja, jeszcze, już, tylko, znowu, kosmiczny, laserowa,
    międzygalaktyczna
words-afloat = pływa
words-not = ani
words-no = nie, nic
words-reply = nie
words-denial = nie trafiony, nie trafiona, nie trafione, nie trafił, nie trafiła, nie zatopiony,
    nie zatopiona, nie zatopione, nie zatopił, nie zatopiła, nie zatonął, nie jest, nie mina
words-dismay = och nie
words-not-prefix = nie
words-shoots = strzela, strzelił, strzeliła, strzał, odpowiedź
words-at = na
words-players = gracze
words-also-players = pola, traci
words-move = ruch, tura, runda
words-won = wygrywa, wygrał, wygrała, zwycięzca
words-ship = statek, statki, statku, okręt, okręty, łódź, nazwa, typ
words-ship-number = nr, numer, lp
words-ship-length = długość, dlugosc, rozmiar
words-ship-direction = kierunek, orientacja
words-ship-row = wiersz, rząd
words-ship-column = kolumna
words-ship-start = od, początek
words-ship-end = koniec
words-ship-place = pole, pola, pozycja, położenie, współrzędne
words-shots = strzały, strzaly
words-fleet = flota
words-name = imię, imiona
words-full-name = pełna nazwa, dane ucznia
words-pupil = uczeń, ucznia, uczniowie, uczniów, uczennica, dziecko, dziecka, uczestnik, uczestnicy
words-first-name = pierwsze imię
words-last-name = nazwisko, nazwiska
words-second-last-name = drugie nazwisko
words-level = poziom, trudność, poziom trudności
words-also-years = poziom
words-easy = łatwy, łatwa, łatwe
words-medium = średni
words-hard = trudny, trudna, trudne
words-expert = ekspert
words-master = mistrzowski, mistrzowska, mistrzowskie
words-level-easy = łatw*, latwy, latwa, latwe, prosty, prosta, proste, bardzo łatwy
words-level-medium = średnia, średnie, średnio, średnio trudny, normalny
words-level-hard = trudno, trudniejszy, ciężki
words-level-expert = ekspercka, eksperckie, bardzo trudny, bardzo trudna, bardzo trudne
words-level-master = mistrzowsk*, mistrz
words-adult = rodzic, rodzica, rodzice, matka, matki, ojciec, ojca, opiekun, opiekuna, nauczyciel,
    nauczyciele, wychowawca, organizator
words-honorific = pani, mgr
words-role = rola
words-event = akcja użytkownika, godzina dołączenia
words-column = lp, nr, numer, dzienniku, pesel, adres, telefon, płeć, wiek, urodzenia, uwagi, ocena,
    oceny, użytkownika, miasto, drugie imię, czas, podpis
words-title = klasa, klasy, lista, szkoła, podstawowa, szkolny, oddział, grupa, przedmiot,
    spotkania, podsumowanie, strona, matematyka,
    stolik, zespół
words-summary = razem, suma, łącznie, ogółem, liczba, średnia, punkty, punktów, możliwe, data,
    maksimum, odchylenie standardowe
words-test-pupil = uczestnik testowy, student testowy, testowy uczestnik
words-value = mężczyzna, kobieta, chłopiec, dziewczynka, tak, obecny, nieobecny,
    chłopcy, chłopców, dziewczynki, dziewczęta, dziewcząt
words-particle = i, w
words-group-names = czerwoni, niebiescy
words-quit = koniec, wyjście
words-help = pomoc
words-carrier = lotniskow
words-battleship = pancernik
words-cruiser = krążownik
words-destroyer = niszczyciel
words-submarine = podwodn
words-patrol-boat = patrolow
words-intergalactic-rocket = rakiet
words-laser-frigate = fregat
words-space-troop-transport = transportow
words-fighter = myśliw
words-size-1 = jednomasztow
words-size-2 = dwumasztow
words-size-3 = trójmasztow, trzymasztow
words-size-4 = czteromasztow
words-any-size = rozmiar, wielkość
words-board-size = rozmiar planszy, wielkość planszy, rozmiar diagramu, rozmiar siatki
words-large-print = duży druk, duża czcionka, powiększony druk, powiększona czcionka
words-wanted = tak, t, prawda
words-not-wanted = nie, n, fałsz

## Remedies

advice = { $cause }; spróbuj { $remedies }
advice-or = { $first } albo { $last }
remedy-more-time = wydłużyć limit czasu
    .named = zwiększyć { $control }
remedy-bigger-board = powiększyć planszę
    .named = powiększyć planszę ({ $control })
remedy-smaller-board = zmniejszyć planszę
    .named = zmniejszyć planszę ({ $control })
remedy-other-board = zmienić rozmiar planszy
    .named = zmienić rozmiar planszy ({ $control })
remedy-smaller-fleet = zmniejszyć flotę
    .named = zmniejszyć flotę ({ $control })
remedy-stated-fleet = podać flotę
    .named = podać flotę, na przykład { $control }
remedy-other-rules = zmienić zasady
    .named = zmienić zasady ({ $control })
remedy-classic-rules = użyć klasycznych zasad
    .named = użyć { $control }
remedy-rule-file = podać plik zasad poza tym wierszem
    .named = podać plik zasad opcją { $control }, a nie w tym wierszu
remedy-no-rules = nie podawać zasad
    .named = pominąć { $control }
remedy-no-size = nie podawać rozmiaru
    .named = pominąć { $control }
remedy-no-fleet = nie podawać floty
    .named = pominąć { $control }
remedy-no-puzzle = nie podawać łamigłówki
    .named = pominąć { $control }
remedy-settle = podać, co jest w niejasnych polach
    .named = użyć { $control }
remedy-ship-mark = uznać { $mark } za statek
    .named = użyć { $control } { $mark }
remedy-compass-glyphs = użyć znaków { $glyphs }
    .named = użyć { $control }={ $glyphs }
remedy-glyphs = podać znaczenie każdego znaku
    .named = podać znaczenie każdego znaku opcją { $control }
remedy-water-mark = uznać { $mark } za wodę
    .named = użyć { $control } { $mark }
remedy-row-labels = oznaczyć wiersze jako { $labels }
    .named = użyć { $control } { $labels }
remedy-col-labels = oznaczyć kolumny jako { $labels }
    .named = użyć { $control } { $labels }
remedy-one-label-each = podać po jednym oznaczeniu
remedy-grid-help = sprawdzić w podręczniku, jak zapisać diagram
    .named = sprawdzić w { $control } polecenia, jak zapisać diagram
remedy-fewer-hidden-tallies = ukryć mniej liczb
    .named = zmniejszyć { $control }
remedy-any-givens = dopuścić podpowiedzi każdego rodzaju
    .named = użyć { $control } any
remedy-digital-variant = wybrać odmianę z sumami
    .named = użyć { $control }
remedy-no-hidden-tallies = nie ukrywać liczb
    .named = pominąć { $control }
remedy-extra-givens = dodać kilka podpowiedzi
    .named = dodać { $control }
remedy-fewer-extra-givens = dodać mniej podpowiedzi
    .named = zmniejszyć { $control }
remedy-lower-level = obniżyć poziom
    .named = obniżyć poziom ({ $control })
remedy-other-placing = zmienić sposób rozstawienia
    .named = zmienić sposób rozstawienia ({ $control })
remedy-fewer-items = zmniejszyć liczbę
    .named = zmniejszyć { $control }
remedy-in-parts = zrobić to w częściach
    .named = zrobić to w częściach, z { $control }
remedy-more-puzzles = podać więcej łamigłówek
remedy-generate-for-roster = utworzyć łamigłówki według listy uczniów
    .named = użyć { $control }
remedy-name-column = wskazać kolumnę z nazwiskami
    .named = użyć { $control }
remedy-level-column = wskazać kolumnę { $column }, jeśli zawiera poziomy
    .named = użyć { $control } { $column }, jeśli to poziomy
remedy-no-level-column = nie czytać poziomów, jeśli kolumna znaczy coś innego
    .named = użyć { $control }, jeśli kolumna znaczy coś innego
remedy-shorter-roster = podzielić listę uczniów na krótsze
remedy-roster-sheet = wskazać arkusz z klasą
    .named = użyć { $control }
remedy-encoding = użyć kodowania { $name }, jeśli to ono jest właściwe
    .named = użyć { $control } { $name }, jeśli tak jest poprawnie
remedy-paper = użyć papieru { $paper }
    .named = użyć { $control } { $paper }
remedy-bigger-paper = użyć większego papieru
    .named = użyć większego papieru ({ $control })
remedy-other-way-up = obrócić stronę
remedy-other-font = zmienić czcionkę
    .named = zmienić czcionkę opcją { $control }
remedy-fewer-per-page = umieścić mniej na stronie
    .named = zmniejszyć { $control }
remedy-no-marks = pominąć znaczniki do zdjęć
    .named = użyć { $control }
remedy-fewer-extras = zrezygnować z części dodatków
remedy-fewer-players = zmniejszyć liczbę graczy
    .named = zmniejszyć liczbę graczy ({ $control })
remedy-fewer-letters = zmniejszyć liczbę liter
    .named = zmniejszyć liczbę liter ({ $control })
remedy-no-pages = wypisać wynik jako tekst
    .named = pominąć { $control }
remedy-diagnose = ją rozwiązać, co pokaże przyczynę
    .named = użyć { $control }, co pokaże przyczynę
remedy-sampled-chances = poprosić o radę dla pustej mapy strzałów, co je oszacuje
    .named = użyć { $control } z pustą mapą strzałów, co je oszacuje
remedy-new-record = zapisywać do innego pliku
remedy-saved-choices = grać dalej bez podawania wariantu i floty
    .named = grać dalej bez { $control }
remedy-build-with-photos = użyć wersji z funkcją photos
    .named = zainstalować program ponownie bez { $control }

## Errors and notes

error-at-line = wiersz { $line }: { $cause }
error-at-column = wiersz { $line }, kolumna { $column }: { $cause }
error-unreadable = nie można odczytać: { $reason }
error-out-of-time = skończył się czas
error-no-such-language = nie ma języka { $code }; podaj jeden z tych: { $codes }

## Errors and notes about jobs

error-several-boards = powinna tu być jedna plansza, a jest ich kilka; zostaw tę, o którą chodzi
error-illegal-fleet = { verdict-illegal } { $faults }
error-level-not-made = łamigłówki powstają na poziomach od łatwego do mistrzowskiego, ale nie na poziomie „{ $level }”
error-level-beyond-reach = łamigłówki na poziomie „{ $level }” na planszy { $size } z tą flotą mogą powstawać przez kilka minut, więc wymagają limitu czasu co najmniej { $seconds } s
error-too-few-puzzles = znaleziono tylko { $found } { $found ->
    [one] łamigłówkę
    [few] różne łamigłówki
   *[other] różnych łamigłówek
    }
error-too-few-fleets = znaleziono tylko { $found } { $found ->
    [one] flotę
    [few] różne floty
   *[other] różnych flot
    }
error-improper = łamigłówka { $number } nie ma dokładnie jednego rozwiązania
error-improper-not-printed = ta łamigłówka nie ma dokładnie jednego rozwiązania, więc nie można jej wydrukować
error-no-certain-step = ta łamigłówka nie ma dokładnie jednego rozwiązania, więc żaden krok nie jest pewny
error-too-few-to-deal = lista liczy { $pupils } { $pupils ->
    [one] ucznia
   *[other] uczniów
    }, a { $puzzles ->
    [one] łamigłówka jest tylko 1
    [few] różne łamigłówki są tylko { $puzzles }
   *[other] różnych łamigłówek jest tylko { $puzzles }
    }
error-none-at-level = nie została żadna łamigłówka na poziomie, który ma na liście { $pupil }
note-left-over = { $left ->
    [one] została { $left } łamigłówka
    [few] zostały { $left } łamigłówki
   *[other] zostało { $left } łamigłówek
    }, bo lista liczy { $pupils } { $pupils ->
    [one] ucznia
   *[other] uczniów
    }
error-no-puzzle-to-print = nie ma łamigłówki do wydrukowania
error-no-sheet-to-print = nie ma karty do wydrukowania
error-per-page = strona mieści od 1 do { $limit } łamigłówek, a nie { $asked }
error-tanks = każdy gracz ma od { $least } do { $most } czołgów, a nie { $asked }
error-racers = w wyścigu z alfabetem bierze udział od { $least } do { $most } graczy, a nie { $asked }
error-long-title = tekst przekracza limit { $limit } znaków
error-too-long-a-document = to przekracza limit { $limit } stron na jeden dokument
error-page-not-taken = strona nie została przyjęta
error-scan-too-big = plik przekracza limit 1 GiB; zeskanuj go w częściach
error-built-without-photos = ta wersja programu nie czyta zdjęć
error-page-has-other-puzzle = na stronie jest inna łamigłówka niż podana
note-roster-without-photos = lista uczniów nie wpływa na wpisane floty, które noszą nazwy swoich plików
error-settlement = { $text } nie mówi, co jest w polach; napisz E9=water, B2=ship, ze słowami ship, water, empty lub mine
error-settled-cell = nie można ustalić { $cell }, bo to nie jest pole tego diagramu
error-settled-twice = pole { $cell } ustalono na dwa różne sposoby
error-settle-typed = ustalać można tylko pola na zdjęciu; ten diagram jest wpisany, więc popraw jego tekst
error-settle-unread = nie można ustalić żadnego pola, bo nie udało się odczytać diagramu; zrób zdjęcie ponownie
error-settle-no-grid = nie ma diagramu, w którym można coś ustalić
error-settle-no-such-grid = żaden sprawdzony diagram nie nazywa się { $name }; podaj ucznia, wydrukowany numer albo plik
error-settle-which = to pasuje do { $count } diagramów; zacznij od nazwy jednego z nich, na przykład { $choices }
error-hint-for-fleet = to flota gracza, a nie łamigłówka, więc nie ma wskazówki
error-workbook-not-written = nie można zapisać skoroszytu: { $reason }
error-target-in-chart = mapa strzałów nie ma graczy do wyboru; podaj zapis gry
error-no-such-player = w zapisie nie ma gracza { $name }
error-saved-game-finished = to zakończona gra, która zostałaby utracona
error-saved-game-cannot-go-on = tej gry nie można kontynuować: złamano zasadę albo brakuje w niej floty komputera
error-saved-game-differs = to niedokończona gra z innym wariantem lub inną flotą
error-match-over = gra się skończyła
error-unexpected-action = gra czeka na coś innego
note-none-of-size = { $pupil }: nie ma już łamigłówki o rozmiarze z listy, więc dostanie inną
error-size-unlike-solution = ten rozmiar z listy uczniów różni się od planszy podanej floty ({ $size })
note-sizes-not-on-sheets = rozmiary z listy uczniów dotyczą tylko łamigłówek; wszystkie karty do gry mają tę samą planszę, aby każdy mógł grać z każdym
error-class-set-too-big = liczba łamigłówek dla klasy przekracza limit { $limit }
note-same-in-groups = poziomy i rozmiary z listy dzielą klasę na { $count } { $count ->
    [one] grupę
    [few] grupy
   *[other] grup
    }; łamigłówki są takie same tylko w obrębie grupy
error-tournament-players = w turnieju może grać od { $least } do { $most } osób, a nie { $asked }

## Errors: boards, shapes and labels

error-board-past-limit = plansza { $width }×{ $height } przekracza limit: bok ma od 1 do { $most } pól
error-not-a-size = { $text } to nie rozmiar; napisz 10 albo 12x9 dla 12 kolumn i 9 wierszy
error-shape-past-limit = kształt przekracza limit { $most } pól na bok
error-shape-in-pieces = kształt musi być jedną całością z co najmniej jednego pola, połączoną bokami lub rogami
error-shape-glyph = kształt { $shape } zawiera { $glyph }; rysuj go tylko znakami # i .
error-letters-for-columns = { $labels } ma { $found } { $found ->
    [one] literę
    [few] litery
   *[other] liter
    }, a plansza ma { $count } { $count ->
    [one] kolumnę
    [few] kolumny
   *[other] kolumn
    }
error-letters-for-rows = { $labels } ma { $found } { $found ->
    [one] literę
    [few] litery
   *[other] liter
    }, a plansza ma { $count } { $count ->
    [one] wiersz
    [few] wiersze
   *[other] wierszy
    }
error-labels-for-columns = { $labels } ma { $found } { $found ->
    [one] oznaczenie
    [few] oznaczenia
   *[other] oznaczeń
    }, a plansza ma { $count } { $count ->
    [one] kolumnę
    [few] kolumny
   *[other] kolumn
    }
error-labels-for-rows = { $labels } ma { $found } { $found ->
    [one] oznaczenie
    [few] oznaczenia
   *[other] oznaczeń
    }, a plansza ma { $count } { $count ->
    [one] wiersz
    [few] wiersze
   *[other] wierszy
    }
error-label-empty = { $labels } ma puste lub niedrukowalne oznaczenie; podaj latin, latin-j, cyrillic, numbers, słowo z różnych liter albo słowa rozdzielone przecinkami
error-label-twice = { $labels } zawiera { $label } więcej niż raz; każde oznaczenie musi być inne

## Errors: fleets and the choice of rules

error-not-a-fleet = { $text } to nie flota; podaj długość każdego statku, na przykład 4,3,3,2
error-ship-count-past-limit = liczba statków { $count } jest poza limitem: podaj od 1 do { $most }
error-ship-length-past-limit = statek o długości { $length } jest poza limitem: statek ma od 1 do { $most } pól w linii
error-kind-shape-count = typ statku musi mieć od 1 do { $most } kształtów
error-kind-shape-sizes = wszystkie kształty jednego typu statku muszą mieć tyle samo pól
error-kinds-share-shape = dwa typy { $size }-masztowców mają wspólny kształt, ale poza tym się różnią, więc na rysunku nie dałoby się ich odróżnić; daj im te same kształty i strzały albo żadnego wspólnego kształtu
error-fleet-kinds-past-limit = flota przekracza limit { $most } typów statków
error-fleet-ships-past-limit = flota przekracza limit { $most } statków
error-fleet-without-ships = flota musi mieć co najmniej jeden statek
error-rules-line-unknown = { $name } nie należy do wbudowanych zasad ({ $names })
error-variant-is-no-rule-set = { $name } to nie zasady, lecz odmiana łamigłówki, którą wybiera się osobno
error-no-such-rule-set = nie ma zasad { $name }; podaj plik zasad albo jedne z tych: { $names }
error-other-size-asked = plansza ma rozmiar { $own }, a zażądano { $asked }
error-other-fleet-asked = flota to { $own }, a zażądano { $asked }
error-own-rules-contradicted = dane mają własne zasady ('{ $own }'), z którymi jest sprzeczny żądany rozmiar lub flota
error-other-rules-asked = dane mają własne zasady ('{ $own }'), a zażądano '{ $asked }', w których statki leżą inaczej

## Errors: rule files

error-rule-file-syntax = { $reason }
error-rule-file-format = ten format jest nowszy niż to wydanie; zaktualizuj seabattle
error-rule-file-no-ships = plik zasad musi mieć co najmniej jeden wpis [[ships]]
error-rule-file-no-shape = statek musi mieć `length` albo `shapes` narysowane znakami # i .
error-rule-file-length = `length` różni się od liczby pól w kształtach statku ({ $cells })
error-rule-file-ship-shots = `shots` statku to liczba od 1 do { $most }
error-rule-file-mines = `mines` przekracza limit { $most }
error-rule-file-players = `players` to 2 albo 3
error-rule-file-turn-shots = `shots` to liczba od 1 do { $most }, "afloat" albo "by-ship"
error-rule-file-pooled-mines = minę trzeba zgłosić przy jej polu, więc z minami `answers` to "plain" albo "named"
error-rule-file-unnamed-sinking = gdy statki się stykają, "by-ship" wymaga odpowiedzi wskazujących zatopiony statek; ustaw `answers = "named"`

## Errors: a fleet that does not fit

error-fleet-does-not-fit = flota nie mieści się na planszy { $size }: { $why }
error-room-ship = { $cells }-masztowiec jest za duży na tę planszę
error-room-cells = zajmuje { $needed } { $needed ->
    [one] pole
    [few] pola
   *[other] pól
    }, a plansza ma ich { $cells }
error-room-corners = statki, które się nie stykają, nie mają wspólnych węzłów siatki; te potrzebują { $needed } węzłów, a siatka ma ich { $corners }
error-room-blocks = statki, które się nie stykają, nie mają wspólnych bloków 2×2; te potrzebują { $needed } bloków, a plansza ma ich { $blocks }
error-room-ruled-out = wykluczono wszystkie sposoby rozstawienia statków
error-border-too-short = statki dłuższe niż jedno pole nie mogą wszystkie leżeć przy brzegu planszy { $size }

## Errors: counts and chances

error-count-beyond-reach = dla tej planszy nie da się ani dokładnie policzyć, ani oszacować wyniku
error-chances-beyond-reach = dokładne prawdopodobieństwa dla tej planszy wymagają za dużo czasu lub pamięci
error-too-few-samples = niektóre floty pasują, ale w próbie było ich za mało do oszacowania; zapytaj ponownie po następnym strzale

## Errors: puzzles

error-no-puzzles-with-mines = dla zasad '{ $name }' nie ma łamigłówek: żadna liczba ani podpowiedź nie mówi, gdzie leży mina
error-no-puzzles-with-touching = dla zasad '{ $name }' nie ma łamigłówek: statki mogą się stykać, więc z pól nie wynika, który jest który
error-givens-size = diagram ma rozmiar { $grid }, a plansza { $board }
error-row-tally-count = diagram ma { $count } { $count ->
    [one] wiersz
    [few] wiersze
   *[other] wierszy
    }, ale { $tallies } { $tallies ->
    [one] liczbę
    [few] liczby
   *[other] liczb
    } dla wierszy
error-column-tally-count = diagram ma { $count } { $count ->
    [one] kolumnę
    [few] kolumny
   *[other] kolumn
    }, ale { $tallies } { $tallies ->
    [one] liczbę
    [few] liczby
   *[other] liczb
    } dla kolumn
error-tally-far-too-big = liczba { $tally } jest dużo większa, niż zmieści wiersz lub kolumna
error-not-a-variant = { $text } to nie odmiana łamigłówki; użyj classic, digital, minesweeper albo retrograde
error-variant-has-no-tallies = łamigłówka odmiany { $variant } nie ma liczb na brzegu, a ta je podaje
error-retrograde-needs-straight-ships = części w odmianie retro to końce i środki, więc wszystkie statki muszą być proste
error-backdrop-size = { $variant ->
    [digital] cyfry
    [minesweeper] liczby
   *[retrograde] części
    } zajmują { $grid }, a plansza ma rozmiar { $board }
error-backdrop-cell = w wierszu { $row }, kolumnie { $column } musi być { $variant ->
    [digital] cyfra od 0 do 9
    [minesweeper] liczba od 0 do 8 albo nic
   *[retrograde] jedna z części o < > ^ v +
    }
error-given-not-allowed = w wierszu { $row }, kolumnie { $column } podano '{ $glyph }'; użyj . ~ # o < > ^ v +
error-given-not-allowed-if-bent = w wierszu { $row }, kolumnie { $column } podano '{ $glyph }'; użyj tylko . ~ o #, bo statki nie muszą być proste
error-not-a-level = { $text } to nie poziom; podaj easy, medium, hard, expert albo master
error-no-tallies-to-hide = łamigłówka odmiany { $variant } nie ma na brzegu liczb do ukrycia
error-no-digits-to-limit = cyfry można ograniczyć tylko w odmianie digital, a to byłaby odmiana { $variant }
error-largest-digit = największa cyfra musi wynosić od 2 do 9, a nie { $digit }
error-no-givens-to-choose = łamigłówka odmiany { $variant } nie potrzebuje podanych części ani fal, więc nie ma czego wybierać
error-too-many-hidden-tallies = nie można ukryć { $hidden } liczb, bo plansza ma ich { $tallies }
error-too-many-extra-givens = nie można odsłonić jeszcze { $extra } pól, bo plansza ma ich { $cells }
error-no-puzzle-at-level = w { $attempts } próbach nie znaleziono na planszy { $size } łamigłówki na poziomie „{ $level }”, więc może takiej nie być

## Errors: one engine has caught a mistake of another

error-bug-faulty-fleet = kontrola znalazła błąd { $fault } we flocie utworzonej przez sam seabattle; zgłoś to jako błąd programu
error-bug-unsound-deduction = wnioskowanie zawiodło ({ $clash }); zgłoś to jako błąd programu
error-bug-explanation-stuck = objaśnienie urwało się przed rozwiązaniem; zgłoś to jako błąd programu
error-bug-uncertified-puzzle = SAT nie potwierdził łamigłówki rozwiązanej wnioskowaniem; zgłoś to jako błąd programu

## Errors in reading

error-line-too-long = wiersz przekracza limit 1 MiB
error-not-text = to nie jest tekst albo zmienia się tu jego kodowanie; zapisz go jako tekst w UTF-8
error-two-layouts = można to odczytać na dwa sposoby, bo nie wiadomo, które wiersze to oznaczenia, które liczby, a które pola; usuń pozostałe wiersze albo wpisz liczby w wierszach zaczynających się od rows: i columns:
error-unknown-clues = ten wiersz chyba zawiera dane łamigłówki, ale nie wiadomo jakie; zacznij go od fleet:, rows: lub columns: i podaj same liczby albo go usuń
error-rings-beside-crosses = { $mark } może być wodą obok statków rysowanych jako { $beside } albo jednomasztowcem obok tak rysowanej wody
error-labels-out-of-order = { $label } wygląda na oznaczenie, ale oznaczenia nie idą tu po kolei; popraw je albo usuń
error-not-a-tally = { $tally } to nie liczba wiersza ani kolumny; wpisz liczbę albo ? zamiast ukrytej
error-tally-column = { $tallies ->
    [one] jest tu { $tallies } liczba
    [few] są tu { $tallies } liczby
   *[other] jest tu { $tallies } liczb
    } na { $rows } { $rows ->
    [one] wiersz
    [few] wiersze
   *[other] wierszy
    }; zamiast ukrytej wpisz ?
error-tallies-disagree = te liczby różnią się od liczb przy diagramie; popraw albo usuń jedne z nich
error-stated-twice = `{ $name }` podano dwa razy dla jednej planszy; usuń jedno albo rozdziel plansze pustym wierszem
error-unclear-blank-line = nie wiadomo, czy pusty wiersz lub kolumna należy do diagramu; wpisz ? zamiast każdej ukrytej liczby albo podaj rozmiar w wierszu takim jak size: 10x10
error-row-may-be-pushed = gdy zamiast wody są spacje, nie wiadomo, czy dłuższe oznaczenie nie przesunęło tego wiersza w prawo; wyrównaj oznaczenia do prawej albo zapisuj wodę jako .
error-maybe-compass = { $mark } obok { $beside } może być końcem statku nazwanym według strony świata
error-two-letters-one-piece = { $mark } i { $beside } zwykle oznaczają tę samą część, więc nie wiadomo, co tu jest czym
error-glyphs = { $glyphs } to nie 8 ani 9 różnych znaków zastępujących .~o<>^v+#
note-read-as-water = { $mark } odczytano jako wodę, a nie jako zachodni koniec statku
note-read-as-single = { $mark } odczytano jako jednomasztowiec, a nie jako południowy koniec statku
note-read-as-size = diagram odczytano jako { $size }; jeśli ma na brzegu pusty wiersz lub kolumnę, wpisz tam ? zamiast liczby
note-right-of-grid = nie odczytano znaków na prawo od diagramu
note-outside-grid = { $count ->
    [one] nie odczytano tekstu { $text }, bo nie należy do diagramu
   *[other] nie odczytano { $count } wierszy, bo nie należą do diagramu; pierwszy to { $text }
    }
note-blank-tallies = liczby przypisano do wierszy i kolumn według położenia, a każdą pustą uznano za ukrytą
error-not-a-mark = { $mark } to nie znak pola
error-unclear-mark = nie wiadomo, czy { $mark } to tutaj statek, czy woda
error-mark-between-columns = ten znak leży między dwiema kolumnami; wyrównaj go albo zapisuj wodę jako .
error-grid-far-too-big = to nie diagram albo znacznie przekracza on limit { $limit } pól na bok
error-no-grid = nie ma tu diagramu ani listy statków
error-no-puzzle-grid = nie ma tu łamigłówki; łamigłówka to diagram z liczbami albo kod
error-word-in-grid = { $word } stoi w środku diagramu; usuń to
error-unclear-first-row = gdy zamiast wody są spacje i brak oznaczeń, nie wiadomo, od którego wiersza zaczyna się diagram; dodaj oznaczenia albo zapisuj wodę jako .
error-unclear-first-column = gdy zamiast wody są spacje i brak oznaczeń, nie wiadomo, od której kolumny zaczyna się diagram; dodaj oznaczenia albo zapisuj wodę jako .
error-two-alphabets = na liście jest i { $cyrillic } z cyrylicy, i { $latin } z alfabetu łacińskiego; trzymaj się jednego alfabetu
error-list-has-zero = na liście jest 0, więc statek może być poza planszą albo lista liczy od 0
error-ambiguous-j = J jest niejednoznaczne, bo na tej planszy się je pomija, a na twojej może występować
error-not-a-label = { $label } to nie oznaczenie tej planszy
error-direction-without-length = ten statek ma kierunek, ale nie ma długości; dodaj jego długość lub nazwę
error-ambiguous-cyrillic = nie wiadomo, czy wśród liter jest { $letter }, co przesunęłoby następne
error-unknown-in-list = { $text } to nie pole, kierunek, długość ani nazwa statku; popraw to albo postaw # przed uwagą
error-ship-without-cell = to opis statku, ale bez pola; dodaj je, na przykład 'krążownik B1 pionowo'
error-range-without-end = ten zakres ma tylko jeden koniec; napisz oba, na przykład B1-E1
error-length-contradicts = { $stated } nie zgadza się z długością tego statku, która wynosi { $length }; popraw jedno z nich
error-direction-contradicts = { $stated } nie zgadza się z ułożeniem tego statku; popraw jedno z nich
error-name-without-length = nie wiadomo, jaką długość ma { $name }, bo lista nazywa statki inaczej niż zasady; dodaj długość każdego statku
error-fields-unlike-header = ten wiersz nie pasuje do nagłówka nad nim, który ma { $count } { $count ->
    [one] kolumnę
    [few] kolumny
   *[other] kolumn
    }
error-unfit-field = { $text } nie pasuje do kolumny z nagłówkiem { $heading }
note-not-ships = tekst { $text } pominięto i nie odczytano go jako statków
note-not-moves = tekst { $text } pominięto i nie odczytano go jako ruchu
note-more-set-aside = pominięto też tekst w { $count } { $count ->
    [one] miejscu
   *[other] miejscach
    }
note-counted-from-one = wiersze i kolumny listy policzono od 1, od lewego górnego rogu
note-other-ship-names = lista nazywa statki inaczej niż zasady, więc dla { $name } przyjęto długość { $length }
error-directions-run-together = statki z podanym kierunkiem rozdziel przecinkiem albo nowym wierszem
error-far-too-many-ships = lista ma dużo więcej statków, niż plansza ma pól
error-not-on-board = { $cells } jest poza planszą
error-shots-in-list = strzały nie należą do listy statków; usuń je
error-mistyped-cell = to wygląda na literówkę w polu; pisz literę i liczbę razem, na przykład B1-E1
error-board-too-long = plansza, która się tu zaczyna, przekracza limit 1 MiB
error-json-object-expected = oczekiwano tu obiektu JSON
error-json-array-cut-short = tablica JSON jest urwana: brakuje zamykającego ]
error-is-picture = to obraz, a obrazy czyta się tylko przy sprawdzaniu wydrukowanej karty; podaj tekst albo kod wydrukowany pod łamigłówką
error-is-pdf = to PDF, który czyta się tylko jako obraz przy sprawdzaniu wydrukowanej karty; podaj tekst albo kod wydrukowany pod łamigłówką
error-roster-is-picture = listy klasy nie da się odczytać z PDF ani z obrazu; wklej nazwiska do pliku tekstowego albo wyeksportuj je jako CSV lub xlsx
error-empty-input = nic tu nie ma
error-no-ship-of-size = we flocie nie ma { $size }-masztowca
error-salvo-without-sizes = odpowiedź na salwę podaje wielkość każdego trafionego statku, na przykład 'trafiony 3 2'
error-sunk-without-cells = przy zatopionym statku podaje się jego pola, na przykład 'trafiony 2 zatopiony A1-A2'
error-player-too-many = { $name } to o jednego gracza za dużo, bo grają już { $known }; sprawdź pisownię albo zasady
error-bad-seed = numer wariantu (seed) musi być liczbą całkowitą
error-shot-at-own-fleet = gracz nie może strzelać do własnej floty
error-not-a-move = to nie ruch; napisz gracza, pole i odpowiedź, na przykład 'Ewa: B4 pudło' (pudło, trafiony lub zatopiony)
error-forfeit-without-mine = statek oddaje się tylko zaraz po minie
error-answer-without-cell = każda odpowiedź stoi po swoim polu, na przykład 'Ewa: B4 pudło'
error-shot-without-answer = ostatni strzał nie ma odpowiedzi; dopisz pudło, trafiony lub zatopiony
error-unknown-in-move = { $text } to nie część ruchu; napisz pole, a potem pudło, trafiony lub zatopiony, a przed uwagą postaw #
error-answers-contradict = { $text } przeczy reszcie tej odpowiedzi; daj każdemu strzałowi jedną odpowiedź
error-answer-unclear = to nie mówi, co dał strzał; napisz pudło, trafiony lub zatopiony
error-no-ship-of-name = we flocie nie ma statku o nazwie { $name }; podaj jego długość
error-forfeit-not-one-ship = oddaje się jeden statek, podając jego pola, na przykład 'mina, oddaje B2-B3'
error-second-fleet = flota gracza { $name } jest już w wierszu { $line }
error-no-game = nie ma tu gry; napisz w każdym wierszu ruch, na przykład 'Ewa: B4 pudło'
error-record-has-own-rules = zapis ma własne zasady ('{ $own }'), a zażądano '{ $asked }'
error-file-too-long = plik przekracza limit 1 MiB
error-workbook-unreadable = tego arkusza nie można odczytać ({ $reason }); zapisz go jako xlsx, ods lub CSV
error-workbook-too-big = arkusz przekracza limit 16 MiB po rozpakowaniu lub miliona komórek; skopiuj diagram do nowego pliku
error-workbook-of-other-sort = tego rodzaju arkusza nie można odczytać; zapisz go jako xlsx, ods lub CSV
error-old-office-file = to stary plik pakietu Office; zapisz go jako xlsx, ods lub CSV
error-only-coloured = żadne pole nie ma znaku ani koloru wskazującego statek; wpisz w każde pole statku znak, na przykład x
error-colours-unclear = w arkuszu { $sheet } nie wiadomo, które z kolorów { $colours } to statki; nadaj wszystkim statkom jeden kolor albo wpisz w każde pole statku znak, na przykład x
error-chart-by-colour = kolor nie mówi, czy strzał trafił, czy zatopił statek; wpisz ~ pudło, x trafiony, # zatopiony
note-colours-read = w arkuszu { $sheet } { $count ->
    [0] kolorowe pola odczytano jako wodę
   *[other] { $count } { $count ->
        [one] pole odczytano po kolorze jako statek
        [few] pola odczytano po kolorze jako statki
       *[other] pól odczytano po kolorze jako statki
        }, a pozostałe kolorowe jako wodę
    }
note-colours-unused = w arkuszu { $sheet } odczytano wpisane znaki, a nie kolorowe pola bez znaków
error-ragged-row = ten wiersz ma { $found } { $found ->
    [one] pole
    [few] pola
   *[other] pól
    }, a pozostałe po { $usual }
error-no-grid-of-size = nie ma tu diagramu o rozmiarze około { $size } ani listy statków
error-code-is-no-grid = to kod lub adres łamigłówki, a nie diagram
error-rules-line-not-json = zasady nie są poprawnym JSON-em: { $reason }
error-chart-size = mapa strzałów ma rozmiar { $found }, a plansza { $size }
error-chart-mark = { $mark } to nie znak mapy strzałów; wpisz . bez strzału, ~ pudło, x trafiony, # zatopiony
error-marks-size = diagram ma rozmiar { $found }, a łamigłówka { $size }
error-no-tallies = łamigłówka potrzebuje liczby przy każdym wierszu i kolumnie albo wierszy zaczynających się od rows: i columns:; zamiast ukrytej wpisz ?
error-tally-row = { $tallies ->
    [one] jest tu { $tallies } liczba
    [few] są tu { $tallies } liczby
   *[other] jest tu { $tallies } liczb
    } na { $columns } { $columns ->
    [one] kolumnę
    [few] kolumny
   *[other] kolumn
    }; zamiast ukrytej wpisz ?
error-stated-size = diagram ma rozmiar { $found }, a podano { $size }
error-not-the-usual-fleet = suma liczb to { $sum }, a zwykła flota dla planszy { $size } ma { $cells } { $cells ->
    [one] pole
    [few] pola
   *[other] pól
    }
error-no-such-encoding = nie ma kodowania { $name }; podaj na przykład utf-8, windows-1250, windows-1251 lub windows-1252
note-encoding-guessed = odczytano jako { $encoding }, co daje { $word }; w { $rival } jest to { $other }
note-encoding-unknown = odczytano jako { $encoding }, co daje { $word }; jeśli to błąd, zapisz plik jako tekst w UTF-8
error-roster-empty = nie ma tu żadnego nazwiska; wpisz po jednym uczniu w wierszu
error-row-without-name = w tym wierszu nie ma nazwiska; dodaj je albo usuń wiersz
error-roster-level = { $level } to nie poziom; napisz łatwy, średni, trudny, ekspercki albo mistrzowski
error-roster-markup = to strona internetowa lub JSON, a nie lista uczniów; zapisz listę jako xlsx, ods lub CSV
error-roster-grid = to plansza łamigłówki lub floty, a nie lista uczniów; podaj plik z nazwiskami uczniów
error-roster-open-quote = cudzysłów otwiera tu komórkę, a żaden jej nie zamyka; dodaj drugi albo usuń ten
error-roster-heading-or-pupil = { $word } może być nagłówkiem albo uczniem; jeśli to nagłówek, podaj jako kolumnę to słowo, a jeśli nie, literę kolumny
error-roster-which-column = nazwiska mogą być w kilku miejscach: { $columns }
error-roster-no-name-column = żadna z tych kolumn raczej nie zawiera nazwisk uczniów: { $columns }
error-roster-no-such-column = nie ma kolumny { $column }; podaj jej nagłówek, literę lub numer
error-roster-which-sheet = klasa może być w dowolnym z arkuszy { $sheets }
error-roster-no-such-sheet = nie ma arkusza { $sheet }; podaj jeden z tych: { $sheets }
error-roster-has-no-sheets = to tekst, który nie ma arkusza { $sheet }
error-roster-on-sheet = arkusz { $sheet }: { $cause }
note-roster-read = { $count } { $count ->
    [one] uczeń
   *[other] uczniów
    } (nazwiska: { $columns })
note-roster-levels = { $read }, poziomy: { $column }
note-roster-levels-or-years = { $column } zawiera liczby, które mogą być klasami, więc nie odczytano ich jako poziomów
note-roster-one-level = { $column } ma dla każdego ucznia tę samą liczbę, którą odczytano jako poziom „{ $level }”
note-roster-taken-as-heading = { $word } uznano za nagłówek; jeśli to uczeń, dodaj powyżej wiersz ze słowem „Imię”
note-roster-sheet = { $read }, w arkuszu { $sheet }
note-roster-unused = { $read }; nie użyto: { $columns }
note-roster-other-sheets = nie odczytano innych arkuszy: { $sheets }
note-roster-left-out = pominięto ({ $reason }): { $rows }
note-roster-as-title = nagłówki, tytuły lub uwagi
note-roster-as-comment = komentarze
note-roster-as-summary = punkty lub sumy
note-roster-as-test-pupil = uczeń testowy
note-roster-as-adult = nauczyciele lub rodzice
note-roster-as-hidden = ukryte
note-roster-as-nameless = bez nazwiska
note-roster-as-repeat = już wymienione
note-roster-column = kolumna { $letters }
note-roster-example = { $column } ({ $value })
note-roster-text = { $text }
note-roster-line = { $text } (wiersz { $line })
note-roster-list = { $first }, { $next }
error-json-unreadable = nie można odczytać JSON-a: { $reason }
error-json-cut-short = jest urwany
error-json-rules = zasady są niepoprawne: { $reason }
error-json-no-grid = JSON nie ma `grid`, a tylko { $keys }
error-json-no-tallies = łamigłówka potrzebuje liczb `rows` i `cols`, a tu jest tylko { $keys }
error-json-no-backdrop = łamigłówka odmiany { $variant } potrzebuje `{ $key }`, listy z napisem dla każdego wiersza
error-json-stray-backdrop = `{ $key }` należy do odmiany { $owner }, a to jest { $variant }; usuń go albo zmień `variant`
note-usual-fleet = nie podano floty, więc przyjęto zwykłą dla planszy { $size }: { $fleet }
note-print-left-open = nie zaznaczono żadnego statku, a nieskreślonych pól ({ $left }) jest więcej, niż ma flota ({ $fleet }), więc liczą się jako wolne; oznacz statki znakiem #
error-not-a-digit = każde pole łamigłówki z sumami ma jedną cyfrę od 0 do 9, a to ma { $text }; podpowiedzi wpisuje się w wierszu takim jak `givens: B3 ~, C4 <`
error-not-a-count-of-neighbours = liczba w odmianie Saper wynosi od 0 do 8, a tu jest { $text }
error-not-a-piece = { $text } to nie część w odmianie retro; użyj o < > ^ v + albo . tam, gdzie może być dowolna
error-no-variant-line = to nie klasyczna łamigłówka, ale wygląda na { $variant }; jeśli tak, potrzebuje nad sobą wiersza `variant: { $variant }`, dokładnie tak zapisanego
error-givens-are-faint-pieces = w każdym polu podano część statku, jak w odmianie retro; dodaj u góry wiersz `variant: retrograde` albo w JSON-ie podaj wiersze jako `pieces`
error-no-sums = łamigłówka z sumami potrzebuje sumy lub ? dla każdego wiersza i kolumny, obok cyfr albo w wierszach zaczynających się od rows: i columns:
error-row-lacks-digit-or-sum = ten wiersz jest krótszy od innego; podaj cyfrę dla każdego pola oraz sumę lub ?
error-unclear-edges = przy pustych polach nie wiadomo, gdzie kończy się diagram; oznacz wiersze i kolumny albo wpisz . w każde puste pole
error-givens-line = { $text } tu nie pasuje; podaj pole, a potem jego znak, na przykład `givens: B3 ~, C4 o`
error-not-as-printed = łamigłówka ma w tym polu { $printed }, a nie { $text }; wpisz # dla statku albo sprawdź, czy to właściwa łamigłówka
error-format-lacks-variant = { $format } nie obsługuje odmiany { $variant }; użyj tekstu, JSON-a lub kodu
error-link-retrograde-given = puzz.link nie potrafi podać statku w odmianie retro, a podano go w wierszu { $row }, kolumnie { $column }; użyj tekstu, JSON-a lub kodu
note-json-other-clues = nie odczytano { $count ->
    [one] klucza { $keys }, choć wygląda
   *[other] kluczy { $keys }, choć wyglądają
    } na dane łamigłówki; łamigłówka ma `fleet`, `rows`, `cols` i `grid`
error-json-grid-and-ships = `grid` i `ships` pokazują różne pola; popraw albo usuń jedno z nich
error-code-mistyped = w kodzie łamigłówki jest literówka: znaki kontrolne się nie zgadzają; porównaj go ze stroną
error-code-too-new = ten kod łamigłówki pochodzi z nowszego wydania; zaktualizuj seabattle
error-sheet-too-new = tę kartę wydrukowało nowsze wydanie; zaktualizuj seabattle
error-link-not-battleship = to nie adres łamigłówki Battleship, który ma postać p?battleship/SZEROKOŚĆ/WYSOKOŚĆ/DANE/FLOTA
error-link-too-many-clues = adres ma więcej danych, niż mieści jego plansza
error-link-stray-character = adres ma wśród danych znak { $character }
error-link-bad-number = w adresie jest -, po którym nie ma dwóch cyfr szesnastkowych
error-link-corner-piece = podano tu część narożną, której seabattle nie zna
error-link-unknown-fleet = jest tu flota { $fleet }, a seabattle zna c, d, e, p, t i listy kształtów
error-link-cut-short = adres jest urwany: floty brakuje lub jest niepełna
error-link-bad-ship = { $ship } to nie statek w zapisie puzz.link
error-penpa = to link Penpa, który zawiera rysunek, a nie dane łamigłówki; wpisz ją jako tekst albo użyj adresu puzz.link
error-boats-seed = to seed, z którego łamigłówkę utworzy tylko sam Boats; skopiuj jej game id, które ma : zamiast #
error-boats-too-many-cells = id ma więcej pól niż jego plansza
error-boats-bent-ships = Boats ma tylko proste statki; skonwertuj na code lub json
error-save-of-other-game = to zapisana gra { $game }, a nie Boats
error-save-length = ta wartość ma { $found } { $found ->
    [one] znak
    [few] znaki
   *[other] znaków
    }, a jej wiersz podaje { $stated }; plik zmieniono lub obcięto
error-foreign-expected = w formacie { $format } ma tu być { $wanted }, a nie { $found }
error-foreign-cut-short = zapis jest urwany: w formacie { $format } następuje jeszcze { $wanted }
error-foreign-lacks = łamigłówka w formacie { $format }, która się tu zaczyna, nie ma `{ $name }`
error-foreign-length = `{ $name }` ma { $found } { $found ->
    [one] pozycję
    [few] pozycje
   *[other] pozycji
    } zamiast { $stated }
error-wanted-text = { $text }
error-wanted-number = liczba całkowita
error-wanted-glyph = jeden ze znaków { $glyphs }
error-wanted-line = kolejny wiersz
error-wanted-end = koniec
error-given-off-board = ta podpowiedź leży poza planszą { $size }, której wiersze i kolumny liczy się od { $first }
error-given-twice = to pole podano już jako coś innego
error-link-several-shapes = puzz.link nie obsługuje statków o kilku możliwych kształtach; skonwertuj na code lub json
error-link-diagonal-ship = puzz.link nie obsługuje statku, którego pola stykają się tylko rogami; skonwertuj na code lub json
error-link-long-ship = puzz.link nie obsługuje statku dłuższego niż 35 pól; skonwertuj na code lub json
note-roster-sizes = { $read }, rozmiary plansz: { $column }
note-roster-large-print = { $read }, duży druk: { $column }
note-roster-other-sizes = kolumna { $column } raczej nie zawiera rozmiarów plansz, takich jak 6 lub 8x10; jeśli zawiera, nazwij ją „Rozmiar planszy”
error-roster-size = { $size } nie jest rozmiarem planszy; wpisz na przykład 6 lub 8x10 albo zmień nagłówek kolumny, jeśli dotyczy czegoś innego
error-roster-large-print = z { $value } nie wynika, czy użyć dużego druku; wpisz tak lub nie albo zostaw komórkę pustą

## Errors and notes: pages

note-small-cells = pola mają { DECIMAL($millimetres) } mm, a to mało, by w nich pisać
error-not-a-paper = nie ma papieru { $name }; podaj jeden z formatów { $papers } albo szerokość i wysokość, na przykład 6x9in lub 152x229mm
error-paper-past-limit = papier { $name } jest poza limitem: bok ma od { $least } do { $most } mm
error-sheet-does-not-fit = karta z planszami { $size } nie mieści się czytelnie na { $paper }
error-game-does-not-fit = ta gra nie mieści się czytelnie na { $paper }
error-puzzles-do-not-fit = strona z { $count } { $count ->
    [one] łamigłówką
   *[other] łamigłówkami
    } tego rozmiaru nie mieści się czytelnie na { $paper }
error-board-does-not-fit = plansza { $size } nie mieści się czytelnie na { $paper }
error-heat-map-does-not-fit = mapa prawdopodobieństw { $size } nie mieści się czytelnie na { $paper }
error-walk-does-not-fit = rozwiązanie krok po kroku dla planszy { $size } nie mieści się czytelnie na { $paper }
error-no-paper-is-big-enough = { $cause } i żaden papier nie jest dość duży
note-rules-apart = zasady mają osobną stronę po diagramie, aby pola pozostały duże
note-partly-large = napisy wokół diagramów mają zwykły rozmiar, bo duże zmniejszyłyby pola
note-many-rounds = liczba rund tego turnieju każdy z każdym to { $count }; turniej pucharowy albo osobna lista dla każdej grupy potrwa dużo krócej
error-imprint-too-long = stopka redakcyjna nie mieści się na jednej stronie
error-not-a-font = to nie czcionka konturowa; podaj plik .ttf lub .otf
error-font-too-big = czcionka przekracza limit 64 MiB; podaj mniejszą
error-font-lacks-character = czcionka nie ma znaku { $character } (U+{ $code }), który jest w tekście { $text }
error-font-not-subset = nie można osadzić czcionki ({ $reason })
error-font-not-embedded = nie można osadzić czcionki
error-pdf-too-long = dokument przekracza limit { $limit } stron
error-pdf-not-written = nie można zapisać pliku PDF: { $reason }
error-picture-unreadable = nie można odczytać obrazu ({ $reason }); wyeksportuj go ponownie jako JPEG
error-picture-cut-short = plik jest urwany
error-picture-broken-pages = jego lista stron jest uszkodzona
error-picture-wrong-size = jego rozmiar jest błędny
error-picture-empty-page = strona nie ma rozmiaru
error-picture-too-big = obraz ma { $width }×{ $height }, co przekracza limit { $limit } Mpx; wyeksportuj mniejszy
error-picture-heic = obrazów HEIC i AVIF nie można odczytać; wyeksportuj JPEG (w iPhonie: Ustawienia, Aparat, Formaty, Najbardziej zgodne)
error-scan-damaged = plik PDF jest uszkodzony lub ma hasło; zeskanuj strony ponownie
error-scan-cut-short = plik jest urwany, więc może brakować stron lub zaznaczeń; skopiuj lub zapisz go ponownie
error-scan-part-not-drawn = część tej strony jest uszkodzona lub jej brak, więc może brakować zaznaczeń; zapisz lub zeskanuj ją ponownie
error-scan-font-not-drawn = na tej stronie jest tekst pisany czcionką, której nie ma w pliku, więc może brakować zaznaczeń; wydrukuj ją do nowego pliku PDF albo wyeksportuj jako obraz
error-scan-picture-not-drawn = na tej stronie jest obraz, którego nie można zdekodować; zeskanuj ją ponownie albo wyeksportuj jako JPEG
error-scan-mark-not-drawn = na tej stronie jest komentarz lub pole formularza, którego nie można narysować, więc może brakować zaznaczeń; wydrukuj ją do nowego pliku PDF albo wyeksportuj jako obraz
error-picture-tiff-compression = ten TIFF ma kompresję, której nie można odczytać (metoda { $method }); zeskanuj go jako PDF lub JPEG
error-picture-tiff-colours = ten TIFF zapisuje kolory w sposób, którego nie można odczytać; zeskanuj go jako PDF lub JPEG
error-scan-page-count = plik ma { $pages } { $pages ->
    [one] stronę
    [few] strony
   *[other] stron
    }, a musi mieć od 1 do { $limit }
error-too-few-pictures = obrazków wystarcza na { $most } kolumn, a plansza ma ich { $columns }
error-gutter = margines na oprawę może mieć od 0 do { $most } mm
error-not-for-a-book = w książce nie może być ani nazwisk uczniów, ani samych diagramów
note-rules-overleaf = zasady mają osobną stronę, aby pola pozostały duże; przy druku dwustronnym znajdą się na odwrocie
note-thin-book = liczba stron książki to { $pages }, a druk na żądanie wymaga co najmniej { $least }; dodaj łamigłówki albo umieść ich mniej na stronie
error-not-a-resolution = { $text } nie jest rozdzielczością; podaj liczbę całkowitą od { $least } do { $most } punktów na cal
error-png-too-big = przy { $dpi } dpi strona ma { $megapixels } Mpx, a limit to { $limit }; spróbuj niższej rozdzielczości lub mniejszego papieru
error-png-not-written = nie udało się zapisać pliku PNG: { $reason }

## The program's own lines

cli-error = błąd: { $message }
cli-note = uwaga: { $message }
cli-bad-value = nieprawidłowa wartość '{ $value }' dla '{ $flag }': { $cause }
cli-bad-seconds = podaj liczbę sekund większą od 0
cli-bad-count = podaj liczbę od 1 do 1 000 000
cli-bad-range = podaj liczbę całkowitą od { $least } do { $most }
cli-bad-whole-number = podaj liczbę całkowitą, która nie jest ujemna ani zbyt duża
cli-bad-decimal = podaj liczbę, na przykład 7 albo 7.5 (z kropką)
cli-bad-choice = podaj jedną z wartości: { $values }
cli-takes-no-value = ta opcja nie przyjmuje wartości
cli-missing-value = brakuje wartości dla '{ $flag }'
cli-unknown-argument = nieoczekiwany argument '{ $argument }'
cli-command-first = najpierw podaj polecenie, a po nim jego opcje
cli-missing-arguments = w poleceniu brakuje: { $arguments }
cli-flag-twice = opcję '{ $flag }' można podać tylko raz
cli-flags-conflict = nie można użyć { $flag } razem z { $other }
cli-not-understood = nie można odczytać wiersza poleceń
cli-did-you-mean = Czy chodziło o { $name }?
cli-see-help = Więcej informacji: '{ $flag }' (po angielsku).
cli-no-such-command = nie ma polecenia '{ $name }'; listę wypisuje `{ $help }`
cli-seed = wariant: { $seed } (dodaj { $flag } { $seed }, aby otrzymać to samo)
cli-time-left = zostało { $time }
cli-done-so-far = gotowe: { $count }
cli-wrote = Zapisano: { $names } ({ $count } { $count ->
    [one] strona
    [few] strony
   *[other] stron
    }).
cli-first-to-last = od { $first } do { $last }
cli-and-more = { $names } i jeszcze { $count }
cli-left-from-before = teraz niezapisane, więc może pozostały z wcześniejszego uruchomienia: { $names }
cli-no-pages = Nie zapisano stron, bo żadna łamigłówka nie ma dokładnie jednego rozwiązania.
cli-no-report = Nie zapisano raportu, bo niczego nie udało się sprawdzić.
cli-pages-for-class = aby wydrukować stronę dla każdego ucznia, dodaj { $flag } klasa.pdf
cli-names-not-printed = imiona uczniów zapisane przy łamigłówkach nie są drukowane; aby strony były podpisane, podaj listę uczniów przez { $flag }, a łamigłówki zostaną rozdane od nowa
cli-standard-input = standardowe wejście
cli-type-here = Wpisz lub wklej tekst tutaj i naciśnij Ctrl-D (w Windows Ctrl-Z i Enter).
cli-standard-input-twice = standardowe wejście można odczytać tylko raz; dla reszty podaj plik
cli-both-from-standard-input = łamigłówka i zaznaczenia nie mogą naraz pochodzić ze standardowego wejścia; dla jednego z nich podaj plik
cli-game-needs-the-terminal = standardowe wejście i wyjście służą do gry; dla floty i dla { $flag } podaj plik
cli-reply-too-long = Ten wiersz jest za długi.
cli-is-folder = { $name }: to jest folder; podaj pliki, które w nim są
cli-empty-folder = { $name }: w tym folderze nie ma plików
cli-no-such-file = { $name }: nie ma takiego pliku; sprawdź nazwę i folder
cli-puzzle-for-file = { $name }: to łamigłówka, a nie plik ze statkami; rozwiąż ją poleceniem `seabattle solve KOD` albo sprawdź odpowiedź poleceniem `seabattle verify PLIK { $flag } KOD`
cli-ships-for-file = { $name }: nie ma takiego pliku; jeśli to statki, zapisz je w pliku albo sprawdź poleceniem `echo B1-E1 K1-K3 … | seabattle verify`
cli-not-opened = { $name }: nie można otworzyć: { $reason }
cli-not-written = { $name }: nie można zapisać ({ $reason }); wybierz inne miejsce opcją { $flag }
cli-results-not-written = nie można zapisać wyników: { $reason }
cli-reason-no-folder = folder nie istnieje
cli-reason-not-a-folder = część ścieżki nie jest folderem
cli-reason-denied = brak uprawnień
cli-reason-full = dysk jest pełny
cli-reason-read-only = dysk jest tylko do odczytu
cli-read-only = { $name } jest tylko do odczytu albo nie jest zwykłym plikiem; wybierz inną nazwę opcją { $flag }
cli-output-is-input = plik { $name } jest też wejściem i zostałby utracony; wybierz inną nazwę opcją { $flag }
cli-outputs-collide = plik { $name } z { $flag } zastąpiłby { $other } z { $other_flag }; wybierz inną nazwę
cli-key-is-output = { $flag } i { $other } wskazują ten sam plik; pomiń { $flag }, aby rozwiązania były po łamigłówkach
cli-wrong-ending = { $name }: nazwa musi mieć jedno z rozszerzeń .{ $endings }
cli-json-in-text-file = { $flag } nie pasuje do pliku .txt; nadaj mu rozszerzenie .json lub .jsonl
cli-one-dimacs-puzzle = plik DIMACS mieści jedną łamigłówkę; konwertuj je pojedynczo
cli-pages-without-explain = plik ze stronami nic nie daje bez { $flag }; dodaj tę opcję albo dla samych rozwiązań użyj `seabattle print`
cli-pages-without-chances = plik ze stronami nic nie daje bez { $flag }; dodaj tę opcję
cli-no-effect = opcja { $flag } nie ma zastosowania { $why }
cli-why-no-pages = bez stron; dodaj { $flag } PLIK.pdf
cli-why-no-csv = bez pliku CSV; dodaj { $flag } PLIK.csv
cli-why-no-photo = bez zdjęcia; pomiń ją
cli-why-no-board = tam, gdzie nie widać planszy; pomiń ją
cli-why-without = bez { $other }
cli-why-chart = dla mapy strzałów; podaj zapis gry
cli-why-this-sheet = na karcie tej gry; pomiń ją
cli-why-no-png = bez pliku PNG; dodaj { $flag } PLIK.png
cli-why-roster = razem z { $flag }, bo graczy podaje lista
cli-why-bare-grid = dla samego diagramu; pomiń ją
cli-flags-in-parts = mniejszym { $count_flag } i z { $from_flag }
cli-flags-saved-choices = { $seed_flag }, { $paper_flag } i floty
cli-flags-font = { $flag } PLIK

## The browser page

web-language-name = Polski
web-language = Język
web-jobs = Sekcje
web-print = Drukuj
web-check = Sprawdź
web-solve = Rozwiąż
web-play = Graj
web-settings = Ustawienia
web-close = Zamknij
web-cancel = Anuluj
web-remove = Usuń
web-again = Spróbuj ponownie
web-more = Więcej opcji
web-working = Chwileczkę…
web-done-of = { $done } z { $total }
web-cancelled = Przerwano przed ukończeniem.
web-crashed = Nie udało się tego dokończyć. Dane mogą być za duże dla tego urządzenia albo uszkodzone. Nic innego nie przepadło.
web-old-browser = Strona nie działa w tej przeglądarce. Otwórz ją w aktualnej wersji przeglądarki Chrome, Edge, Firefox lub Safari.
web-not-saved = Ta przeglądarka nie zapisuje twojej pracy, więc po zamknięciu strony wszystko zniknie.
web-newer-store = Jest tu praca zapisana przez nowszą wersję tej strony. Pozostanie bez zmian, a nic nowego nie zostanie zapisane.
web-file-unreadable = { $name }: nie udało się otworzyć pliku
web-private = Wszystko zostaje na tym urządzeniu. Strona nie łączy się z siecią, więc nazwiska i zdjęcia nie są nigdzie wysyłane.
web-time-limit = Limit czasu na łamigłówkę lub zdjęcie, w sekundach
web-forget = Usuń wszystko
web-forget-question = Zostaną usunięte wszystkie nazwiska, zdjęcia, łamigłówki, gry i ustawienia, które strona zapisała na tym urządzeniu.
web-licences = Licencje
web-copy-link = Kopiuj link
web-link-copied = Link skopiowany.
web-link = Link
web-link-local = Ta strona jest plikiem na twoim urządzeniu, więc link działa tylko tutaj. W innej kopii strony dopisz do jej adresu część linku od znaku # włącznie.
web-link-no-names = Link zawiera wybrane opcje, ale nie ma w nim nazwisk, tytułów ani plików.
web-choose-file = Wybierz plik
web-fewer = { $what }: mniej
web-more-of = { $what }: więcej

web-rules = Zasady
web-rules-classic = Klasyczne
web-rules-bent = Zgięte statki
web-rules-carrier = Lotniskowiec
web-rules-diagonal = Statki na ukos
web-rules-five-ships = Pięć statków
web-rules-mines = Miny
web-rules-mini = Mini
web-rules-pentominoes = Pentomino
web-rules-salvo = Salwa
web-rules-salvo-fleet = Salwa floty
web-rules-space = Kosmos
web-rules-tetrominoes = Tetromino
web-rules-three-player = Trzech graczy
web-rules-three-shot = Trzy strzały
web-rules-volley = Kanonada
web-rule-file = Własny plik zasad
web-size = Plansza
web-usual = Standardowa
web-own-size = Dowolna plansza, np. 12x9
web-fleet-lengths = Długości statków, np. 4,3,3,2
web-count-fleets = Ile jest ustawień floty?

web-cell-empty = puste
web-cell-given = podane
web-cell-faint = blada część: { $piece }
web-cell-focus = spójrz tutaj
web-cell-new = nowe
web-cell-pencil = ołówkiem
web-cell-clash = sprzeczność
web-cell-fault = błąd
web-cell-wrong = powinna być woda
web-cell-missed = nienarysowany statek
web-cell-unsure = niejasne
web-cell-aimed = na celowniku
web-cell-salvo = w salwie z trafieniem
web-cell-best = najlepszy strzał
web-tally-met = spełnione
web-tally-broken = nie do spełnienia
web-tally-hidden = brak liczby
web-board-keys = Poruszaj się strzałkami i naciskaj spację lub Enter.
web-fleet = Flota
web-fleet-kind = { $ship }: { $found } z { $count }

web-what = Co wydrukować
web-kind-sheets = Karty do gry
web-kind-puzzles = Łamigłówki
web-kind-class = Dla klasy
web-kind-book = Książka
web-kind-games = Inne gry
web-download = Pobierz PDF
web-download-answers = Pobierz rozwiązania
web-other-puzzles = Inne łamigłówki
web-other-fleets = Inne floty
web-preview = Podgląd
web-page = Strona { $page }
web-page-of = Strona { $page } z { $total }
web-previous-page = Poprzednia strona
web-next-page = Następna strona
web-pages = Liczba stron
web-copies = Liczba kopii
web-puzzle-count = Liczba łamigłówek
web-per-pupil = Łamigłówki na ucznia
web-level = Poziom
web-level-mixed = mieszany
web-variant = Odmiana łamigłówki
web-layout = Na każdej stronie
web-layout-flat = Jeden gracz
web-layout-halves = Dwóch graczy
web-layout-screen = Składany parawan
web-handout = Każdy uczeń dostaje
web-handout-puzzles = Łamigłówki
web-handout-sheets = Kartę do gry
web-handout-tournament = Miejsce w turnieju
web-same = Te same łamigłówki dla wszystkich
web-show-level = Pokaż poziom na karcie każdego ucznia
web-game = Gra
web-game-coordinates = Współrzędne
web-players = Liczba graczy
web-knock-out = Turniej pucharowy: kto przegra, odpada
web-four-quadrants = Cztery ćwiartki, z liczbami ujemnymi
web-title = Tytuł
web-author = Autor
web-imprint = Stopka redakcyjna, np. prawa autorskie i ISBN
web-paper = Papier
web-own-paper = Dowolny format, np. 152x229mm
web-way-up = Orientacja
web-automatic = Automatycznie
web-portrait = Pionowa
web-landscape = Pozioma
web-per-page = Łamigłówki na stronie
web-answers = Rozwiązania
web-answers-follow = Na końcu
web-answers-apart = W osobnym pliku
web-answers-none = Bez rozwiązań
web-lesson = Na początku lekcja rozwiązywania
web-large-print = Duży druk
web-photo-marks = Znaczniki do sprawdzania ze zdjęć
web-shot-log = Tabela na strzały
web-prefill = Floty już narysowane
web-pictures = Obrazki zamiast liter
web-extra-givens = Dodatkowe podpowiedzi
web-hidden-tallies = Ukryte liczby
web-largest-digit = Największa cyfra
web-col-labels = Oznaczenia kolumn: słowo albo słowa po przecinku
web-row-labels = Oznaczenia wierszy
web-font = Własna czcionka
web-seed = Wariant: ten sam numer daje te same łamigłówki

web-roster = Lista uczniów
web-roster-hint = Wklej nazwiska, po jednym w wierszu, albo przeciągnij tu arkusz kalkulacyjny.
web-roster-wanted = Dodaj listę uczniów, a pojawi się tu karta dla każdego z nich.
web-roster-read = Odczytane nazwiska
web-roster-help = Jeśli lista jest źle odczytana
web-name-columns = Kolumny z imionami i nazwiskami
web-level-column = Kolumna z poziomami
web-ignore-levels = Nie odczytuj poziomów
web-roster-sheet = Arkusz w pliku
web-encoding = Kodowanie, np. windows-1250
web-roster-from-print = Użyj listy z zakładki „Drukuj”
web-roster-for-photos = Podaj listę, według której wydrukowano karty, a każde zdjęcie dostanie nazwisko ucznia.

web-check-how = Sposób sprawdzania
web-check-photos = Zdjęcia
web-check-tap = Narysuj flotę
web-check-paste = Wklej
web-check-intro = Sfotografuj karty wydrukowane z tej strony, każdą z całym diagramem i kodem QR.
web-take-photo = Zrób zdjęcie
web-add-files = Dodaj zdjęcia lub skany
web-drop-here = Możesz też przeciągnąć tu pliki.
web-paste-label = Flota jako diagram lub lista statków
web-paste-button = Sprawdź
web-pasted = Wklejony tekst
web-reading = Odczytywanie
web-go-on = Odczytuj dalej
web-waiting = czeka
web-class = Oddane prace
web-handed-in = Oddane prace: { $count }
web-download-report = Pobierz raport i karteczki
web-download-marks = Pobierz arkusz wyników
web-clear-class = Zacznij nową klasę
web-clear-question = Wszystkie oddane prace zostaną usunięte, razem z poprawkami i listą klasy.
web-remove-file = Usuń { $name }
web-remove-question = To usunie { $name } ze strony, razem ze wszystkimi diagramami i poprawkami.
web-correct-hint = Dotknij pola, aby je poprawić.
web-unsure-hint = Dotknij pola ze znakiem zapytania, aby je zmienić, albo zatwierdź je bez zmian.
web-accept = Zatwierdź bez zmian
web-undo-corrections = Cofnij moje poprawki
web-show-reading = Pokaż odczyt na zdjęciu
web-name-written = Imię wpisane na karcie
web-next-grid = Następny diagram
web-ship-marks = Znaki oznaczające statek
web-water-marks = Znaki oznaczające wodę
web-typed-puzzle = Kod łamigłówki, której dotyczą wpisane rozwiązania
web-typed-only = Do zdjęcia te zasady nie są potrzebne, bo ma ono własne w kodzie QR.
web-heic = { $name }: ta przeglądarka nie otwiera obrazów HEIC ani AVIF; użyj innej przeglądarki albo wyeksportuj JPEG
web-draw-fleet = Rysuj statki, dotykając pól lub przeciągając po nich.
web-draw-mines = Dotknij pola statku jeszcze raz, aby zmienić je w minę.
web-clear = Wyczyść

web-puzzle = Łamigłówka
web-new-puzzle = Nowa łamigłówka
web-make-puzzle = Utwórz łamigłówkę
web-open-puzzle = Otwórz
web-open-label = Kod, link lub łamigłówka jako tekst
web-open-help = Jeśli łamigłówka jest źle odczytana
web-glyphs = Jej własne znaki zamiast .~o<>^v+, w tej kolejności
web-choose-puzzle = Wybierz łamigłówkę
web-list-cut = Pokazano tylko { $count ->
    [one] pierwszą łamigłówkę
    [few] pierwsze { $count } łamigłówki
   *[other] pierwszych { $count } łamigłówek
    }.
web-earlier = Wcześniejsze łamigłówki
web-enter = Przepisz łamigłówkę z kartki
web-enter-hint = Wybierz pole lub miejsce na liczbę, a potem to, co tam jest.
web-enter-done = Rozwiąż
web-columns = Kolumny
web-rows = Wiersze
web-keypad = Co tam jest
web-edit = Zmień podpowiedzi
web-undo = Cofnij
web-redo = Ponów
web-pen = Co dotknięcie zaznacza najpierw
web-restart = Od nowa
web-mistakes = Czy są błędy?
web-no-mistakes = Na razie bez błędów.
web-mend = Wymaż błędy
web-hint = Wskazówka
web-show-step = Pokaż krok
web-take-step = Uzupełnij
web-solved = Rozwiązane! Cała flota znaleziona.
web-another = Następna łamigłówka
web-solve-hint = Dotknij pola, aby je zaznaczyć, i jeszcze raz, aby zmienić znak. Przeciągnij, aby zaznaczyć kilka pól w linii.
web-tally-hint = Dotknij liczby, aby wypełnić jej wiersz lub kolumnę wodą.
web-how = Zasady i sterowanie
web-walk = Rozwiązanie krok po kroku
web-step-of = Krok { $step } z { $total }
web-walk-start = Oto łamigłówka. Przejdź dalej, aby zobaczyć pierwszy krok.
web-back = Wstecz
web-next = Dalej
web-full-screen = Pełny ekran
web-several = Ta łamigłówka ma więcej niż jedno rozwiązanie. Oto dwa, z zaznaczonymi polami, którymi się różnią.
web-solution-number = Rozwiązanie { $number }
web-conflict = Tylko sprzeczne podpowiedzi
web-add-givens = Dodaj te podpowiedzi

web-new-game = Nowa gra
web-your-fleet = Twoja flota
web-random-fleet = Rozstaw losowo
web-start-game = Zacznij grę
web-opponent = Komputer gra
web-shooter-random = Losowo
web-shooter-diagonal = Według wzoru
web-shooter-density = Dobrze
web-shooter-best = Najlepiej, jak umie
web-shoot = Twoja kolej: dotknij pola, aby strzelić.
web-aim = Wybierz, gdzie strzelasz: { $done } z { $total }.
web-target = Cel: { $name }
web-fire = Ognia!
web-forfeit = Mina! Dotknij swojego statku, który oddajesz.
web-advice = Pokaż szanse
web-moves = Wszystkie ruchy
web-download-record = Pobierz zapis gry
web-abandon-question = Trwająca gra zostanie utracona.
