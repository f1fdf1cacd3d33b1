### Russian, complete. The translation is model-written.
### en.ftl says what the messages are for.

## The alphabet and labels of the language

col-labels = cyrillic
row-labels = numbers
encoding = windows-1251
alphabet = А Б В Г Д Е Ё Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я
alphabet-vowels = А Е И О У Ы Э Ю Я
alphabet-rare = Ё Ж Й Ф Х Ц Ш Щ Ъ Э Ю

## Things on the board

thousands = {" "}
decimal-point = ,
percent = { $number }%
list-and = { $first } и { $last }
list-or = { $first } или { $last }
list-more = ещё { $count }
row = ряд { $label }
    .loc = ряду { $label }
column = столбец { $label }
    .loc = столбце { $label }
cells = { $count } { $count ->
    [one] клетка
    [few] клетки
   *[other] клеток
    }
ship-of-size = { $size }-палубный корабль
    .gender = masculine
    .gen = { $size }-палубного корабля
ship-of-letter = корабль { $letter }
    .gender = masculine
    .gen = корабля { $letter }
ship-at = { $ship } на { $at }
piece-water = вода
piece-ship = часть корабля
piece-single = однопалубный корабль
piece-left = левый конец корабля
piece-right = правый конец корабля
piece-top = верхний конец корабля
piece-bottom = нижний конец корабля
piece-middle = середина корабля
name-carrier = авианосец
    .gender = masculine
    .gen = авианосца
name-battleship = линкор
    .gender = masculine
    .gen = линкора
name-cruiser = крейсер
    .gender = masculine
    .gen = крейсера
name-destroyer = эсминец
    .gender = masculine
    .gen = эсминца
name-submarine = катер
    .gender = masculine
    .gen = катера
name-intergalactic-rocket = межгалактическая ракета
    .gender = feminine
    .gen = межгалактической ракеты
name-laser-frigate = лазерный фрегат
    .gender = masculine
    .gen = лазерного фрегата
name-space-troop-transport = десантный транспорт
    .gender = masculine
    .gen = десантного транспорта
name-fighter = истребитель
    .gender = masculine
    .gen = истребителя
level-easy = лёгкая
level-medium = средняя
level-hard = трудная
level-expert = экспертная
level-master = для мастеров
level-search = перебор

## What sets each built-in rule set apart, as its file says it

about-classic = Школьная игра: один выстрел, после попадания ещё один
about-bent = Большие корабли могут быть изогнутыми
about-carrier = Девять кораблей, один особой формы; при попадании называют корабль
about-diagonal = Корабли могут стоять и по диагонали
about-five-ships = Настольная игра: пять кораблей, которые могут касаться
about-mines = Три мины; кто попал на мину, отдаёт корабль
about-mini = Маленькое поле для детей 5–7 лет
about-pentominoes = Все двенадцать фигур из пяти клеток, по одной
about-salvo = Три выстрела сразу; в ответ называют размеры, а не клетки
about-salvo-fleet = По выстрелу за каждый корабль на плаву; оба стреляют одновременно
about-space = Классическая игра среди звёзд
about-tetrominoes = Все пять фигур из четырёх клеток, по одной
about-three-player = Три игрока; побеждает последний флот на плаву
about-three-shot = Корабли по диагонали, три выстрела за ход; при попадании называют корабль
about-volley = У каждого корабля свои выстрелы; попадания называют по кораблям

## Verdicts on a drawing

verdict-legal = Флот расставлен правильно.
verdict-illegal = Флот расставлен неправильно: { $count } { $count ->
    [one] ошибка
    [few] ошибки
   *[other] ошибок
    }.
verdict-right = Решение верное.
verdict-wrong = Решение неверное: { $count } { $count ->
    [one] ошибка
    [few] ошибки
   *[other] ошибок
    }.
verdict-not-begun = Решение не закончено: ещё не нарисован ни один корабль.
verdict-no-fleet = Флот расставлен неправильно: ещё не нарисовано ни одного корабля.
verdict-unfinished = Пока всё верно, но решение не закончено. Найдено клеток кораблей: { $found } из { $total }.
verdict-mistaken = Решение неверное. Лишних клеток: { $wrong }, пропущенных: { $missed }.
verdict-wrong-cells = Отмечено как корабль, но это вода: { $cells }.
verdict-missed-cells = Не отмечены клетки кораблей: { $cells }.
verdict-water-on-ship = Отмечено как вода, но это корабль: { $cells }.
verdict-no-key = Балла нет: у задачи нет единственного решения.
verdict-no-key-in-time = Балла нет: на решение задачи не хватило времени.
sign-wrong = Знаком X отмечена клетка корабля там, где должна быть вода.
sign-missed = Знаком ! отмечена пропущенная клетка корабля.
sign-unsure = Знаком ? отмечена неясная клетка.
verdict-marked = Знаком X отмечены клетки кораблей с ошибкой.
verdict-divided = Клетки делятся на корабли так: { $ships }.
verdict-elsewhere = По другим правилам так можно: { $rules }.
verdict-summary = Верно: { $legal }. С ошибками: { $illegal }. Неясно: { $undecided }. Не прочитано: { $bad }.
verdict-summary-answers = Верно: { $right }. Не закончено: { $unfinished }. С ошибками: { $wrong }. Неясно: { $undecided }. Не прочитано: { $bad }.
fault-size = Ширина поля { $width }, высота { $height }, а нужны ширина { $columns } и высота { $rows }.
fault-ragged = { $line } не такой длины, как остальные: клеток в нём { $found }.
fault-not-straight = Клетки { $at } не образуют один прямой корабль. Либо корабль изогнут, либо два корабля касаются.
fault-shape = Клетки { $at } не совпадают по форме ни с одним кораблём флота.
fault-indivisible = Отмеченные клетки нельзя разделить на корабли флота.
fault-cell-count = Корабли занимают { $found } { $found ->
    [one] клетку
    [few] клетки
   *[other] клеток
    }, а должны занимать { $wanted }.
fault-corner = { $first } и { $second } касаются углами.
fault-side = { $first } и { $second } касаются сторонами.
fault-missing = { $missing ->
    [1] Не хватает { FORM($kind, "gen") }
   *[other] Не хватает кораблей типа { $kind }
    }: по правилам нужно { $wanted }, а нарисовано { $found }.
fault-extra = { $extra ->
    [1] { FORM($kind, "gender") ->
        [feminine] Лишняя
       *[other] Лишний
        } { $kind }
   *[other] Лишние корабли типа { $kind }
    }: по правилам нужно { $wanted }, а нарисовано { $found } ({ $at }).
fault-foreign = { $ship } лишний: кораблей такой длины во флоте нет.
fault-overlap = { $first } и { $second } накладываются друг на друга на { $at }.
fault-outside = «{ $ship }» выходит за край поля.
fault-mine-count = Мин нарисовано { $found }, а должно быть { $wanted }.
fault-mine-on-ship = Мина на { $at } стоит на корабле.
fault-tally = В { FORM($line, "loc") } { $wanted ->
    [one] должна быть { $wanted } клетка корабля
    [few] должно быть { $wanted } клетки кораблей
   *[other] должно быть { $wanted } клеток кораблей
    }, а нарисовано { $found }.
fault-sum = В { FORM($line, "loc") } сумма цифр под кораблями должна быть { $wanted }, а она равна { $found }.
fault-number = Вокруг числа на { $at } { $wanted ->
    [one] должна быть { $wanted } клетка корабля
    [few] должно быть { $wanted } клетки кораблей
   *[other] должно быть { $wanted } клеток кораблей
    }, а нарисовано { $found }.
fault-piece = По условию на { $at } — { $piece }, а нарисованный корабль этому не соответствует.
fault-given = По условию на { $at } — { $piece }.

## Photos

photo-unsure = Неясные клетки: { $cells }.
photo-settle = Посмотрите на лист и укажите, что в { $count ->
    [1] этой клетке, или отметьте её чётче
   *[other] этих клетках, или отметьте их чётче
    } и снимите заново.
photo-settle-with = Посмотрите на лист, при необходимости исправьте это предположение и добавьте: { $control }
photo-open-mark = Если все знаки вроде «{ $mark }» на всех страницах значат одно и то же, добавьте { $ship } { $mark } или { $water } { $mark } в команду.
photo-settled = Указано вручную: { $cells }.
photo-overruled = Без указанных вами знаков это поле читалось бы иначе. Проверьте, значат ли они здесь то же самое.
photo-cut-off = Часть поля обрезана или закрыта. Снимите заново всё поле с четырьмя угловыми метками.
photo-small = Поле на снимке слишком мелкое. Снимите ближе.
photo-blurred = Поле размыто или помято. Положите лист ровно на свету и снимите заново.
photo-no-sheet = На снимке не найден лист. Сделайте чёткий снимок прямо сверху, чтобы были видны поле и QR-код. Прочитать можно только страницу с QR-кодом.
photo-no-code = QR-код одного поля на странице не читается. Снимите это поле ближе.

## Solving

solve-unique = Ровно одно решение.
solve-multiple = Решений больше одного. Вот два; они различаются клетками в скобках.
solve-none = Решений нет.
solve-unknown = Время вышло раньше, чем нашёлся ответ.
solve-allow-more = Увеличьте { $control }.
solve-fix = Чтобы осталось только первое, добавьте подсказки: { $clues }.
solve-untrimmed = Время вышло, поэтому часть этих подсказок может быть лишней.
solve-level = Сложность: { $level }. Трудоёмкость: { $effort }.
clue-tally = { $line } — { $count }
clue-given = { $at } — { $piece }
clue-number = на { $at } число { $count }
conflict-clues = Эти подсказки несовместимы: { $clues }.
conflict-fleet = Флот вообще не помещается на поле.
conflict-pieces = Из кораблей, на которые указывают части, нельзя составить флот так, чтобы никакие два не касались.
conflict-row-sum = Сумма чисел у рядов — { $sum }, а флот занимает { $total } { $total ->
    [one] клетку
    [few] клетки
   *[other] клеток
    }.
conflict-column-sum = Сумма чисел у столбцов — { $sum }, а флот занимает { $total } { $total ->
    [one] клетку
    [few] клетки
   *[other] клеток
    }.
hint-wrong = Проверь { $cells }: здесь { $count ->
    [1] ошибка
   *[other] ошибки
    }.
hint-done = Все корабли найдены. Молодец!

## Steps

decided-ship = { $cells } — { $count ->
    [1] клетка корабля
   *[other] клетки кораблей
    }
decided-water = { $cells } — вода
step-single = На { $at } однопалубный корабль, значит, вокруг него вода.
step-middle = На { $at } середина корабля, и пройти через неё он может только в одном направлении.
step-end = На { $at } { $piece }: корабль идёт в одну сторону, а с остальных сторон — вода.
step-full-line = В { FORM($line, "loc") } { $count ->
    [0] нет кораблей, значит, весь он
    [one] уже есть { $count } клетка корабля, значит, остальное
    [few] уже есть { $count } клетки кораблей, значит, остальное
   *[other] уже есть { $count } клеток кораблей, значит, остальное
    } — вода.
step-tight-line = В { FORM($line, "loc") } { $count ->
    [one] должна быть { $count } клетка корабля
    [few] должно быть { $count } клетки кораблей
   *[other] должно быть { $count } клеток кораблей
    }, и места осталось ровно столько.
step-diagonal = Корабли не касаются, значит, по диагонали от { $at } — вода.
step-longest = Корабль на { $at } уже наибольшего размера, значит, он закончен.
step-no-room = { $smallest ->
    [0] Все корабли найдены.
    [1] Сюда не помещается ни один из оставшихся кораблей.
   *[other] Оставшиеся корабли не меньше { $smallest } { $smallest ->
        [one] клетки
       *[other] клеток
        }, и сюда ни один не помещается.
    }
step-growth = Корабль на { $at } — один из оставшихся, значит, он может стоять только на { $places }.
step-finished = Более крупный из оставшихся кораблей через { $at } не пройдёт, значит, этот закончен.
step-only-place = { $fleet ->
    [1] { $kind }
   *[other] { FORM($kind, "gender") ->
        [feminine] Последняя
       *[other] Последний
        } { $kind }
    } помещается только на { $places }.
step-just-room = Осталось найти { $missing } × { $kind }, и места ровно столько: { $stretches }. Значит, { FORM($kind, "gender") ->
    [feminine] одна
   *[other] один
    } из них стоит на { $places }.
step-spare-in-stretch = В { FORM($line, "loc") } нужны все свободные клетки, кроме одной. Она на { $stretch }, иначе там был бы слишком длинный корабль.
step-spare-cell = В { FORM($line, "loc") } нужны все свободные клетки, кроме одной, а корабль по диагонали от двух из них исключил бы обе.
crowding = { $line } требует ещё { $need } { $need ->
    [one] клетку
    [few] клетки
   *[other] клеток
    }; по диагонали от кораблей вода, а { $beside } может потерять не больше { $spare }
step-pair-ways = { $crowding }. Остаётся только { $ways }.
step-pair = { $crowding }. Он потерял бы больше, будь { $otherwise }.
otherwise-ship = на { $cells } корабль
otherwise-water = на { $cells } вода
line-holds = { $count } в { FORM($line, "loc") }
step-capacity = { $missing ->
    [1] Последний корабль длины { $shortest } и больше может стоять только в { FORM($line, "loc") }.
   *[other] Осталось найти { $missing } { $missing ->
        [one] корабль
        [few] корабля
       *[other] кораблей
        } длины { $shortest } и больше, и места хватает впритык: { $lines }.
    }
step-capacity-ways = Значит, { $line } содержит { $ways }.
step-capacity-within = Значит, в { FORM($line, "loc") } { $count ->
    [1] стоит один из них
   *[other] их { $count }
    }, в пределах { $cells }.
step-capacity-fills = Этим он заполнен.
step-capacity-some-fill = С { $ways } он был бы заполнен.
step-discounted = (Вычеркнуто: { $places }.)
step-search = Приёмы здесь не помогают. Полный перебор показывает: { $outcome }.

## Suppositions

suppose-ship = Допустим, { $at } — клетка корабля.
suppose-water = Допустим, { $at } — вода.
suppose-single = Допустим, на { $at } однопалубный корабль, а вокруг вода.
suppose-place = Допустим, на { $at } стоит целый корабль, а вокруг вода.
suppose-but = Но тогда { $clash }.
suppose-so = Значит, { $outcome }.
suppose-strike = Значит, вычеркни это место.
link-middle = Через середину на { $at } есть лишь один путь, значит, { $outcome }.
link-full-line = { $line } заполнен, значит, { $outcome }.
link-tight-line = В { FORM($line, "loc") } нужны все свободные клетки, значит, { $outcome }.
link-diagonal = { $outcome }, по диагонали от { $at }.
link-longest = Корабль на { $at } не может быть больше, значит, { $outcome }.
clash-overfull = в { FORM($line, "loc") } слишком много клеток кораблей: { $count } вместо { $tally }
clash-starved = в { FORM($line, "loc") } есть место только для { $count } { $count ->
    [one] клетки
   *[other] клеток
    } из { $tally }
clash-starved-wholly = в { FORM($line, "loc") } нет места ни для одной клетки корабля, а нужно { $tally }
clash-touching = { $at } касаются углами
clash-piece = подсказка на { $at } не выполняется
clash-too-long = корабль на { $at } слишком длинный
clash-not-in-fleet = корабль на { $at } закончен, а во флоте такого нет
clash-surplus = корабли на { $ships } закончены, а во флоте только { $count } × { $kind }
clash-struck = корабль стоит на { $at }, а это место вычеркнуто
clash-stranded = остались корабли длины { $sizes }, и на { $at } ни один не помещается
clash-all-found = все корабли найдены, и корабль на { $at } лишний
clash-no-place = нигде нет места для { $found ->
    [0] { FORM($kind, "gen") }
   *[other] ещё { FORM($kind, "gender") ->
        [feminine] одной
       *[other] одного
        } { FORM($kind, "gen") }
    }
clash-lost-room = До этого место было только на { $room }.
clash-little-room = осталось найти { $missing } × { $kind }, а место есть только для { $count }: { $stretches }
clash-pair = { $crowding }, но всегда теряет больше
clash-capacity = осталось найти { $missing } { $missing ->
    [one] корабль
    [few] корабля
   *[other] кораблей
    } длины { $shortest } и больше, а места не хватает: { $lines }

## Nudges, which say only where to look

nudge-piece = Посмотри на подсказку на { $at }. О чём говорит её форма?
nudge-line = Посмотри на { $line } и его число.
nudge-ship = Посмотри на клетки вокруг { $at }.
nudge-growth = Посмотри на корабль на { $at }. Каким из оставшихся он может быть?
nudge-no-room = Посмотри на { $line }. На каждую ли его свободную клетку поместится один из оставшихся кораблей?
nudge-kind = Поищи, где ещё помещается { $kind }.
nudge-spare-cell = Посмотри на { $line } и клетки рядом с ним. Сколько клеток он может потерять?
nudge-pair = Посмотри сразу на { $first } и { $second }.
nudge-capacity = Посчитай, сколько кораблей длины { $shortest } и больше ещё вмещает каждый ряд и столбец.
nudge-suppose = Попробуй на { $at } и корабль, и воду, и посмотри, что получится.
nudge-strike = Проверь каждое место, где может стоять { $kind }. Сначала посмотри на { $line }.

## The steps of Digital, Minesweeper and Retrograde puzzles

sum-needs = { $sum } требует ещё { $need }
number-needs = { $sum } требует ещё { $need } { $need ->
    [one] клетку корабля
    [few] клетки кораблей
   *[other] клеток кораблей
    }
line-without-zeros = { $line } (не считая нулей)
number-at = число { $number } на { $at }
step-full-sum = { $sum } { $total ->
    [0] имеет сумму 0
   *[other] уже набрал свою сумму { $total }
    }.
step-tight-sum = { $needs }, и ровно столько { $count ->
    [1] даёт его последняя свободная цифра
   *[other] дают его свободные цифры
    }.
step-big-digit = { $needs }, значит, цифры побольше не подходят.
step-needed-digit = { $needs }. Его свободные цифры дают { $most }, значит, нельзя пропустить цифру больше { $spare }.
step-sum-ways = { $needs }, а столько можно набрать только как { $ways }.
step-sum-one-digit = { $needs }, а столько можно набрать только одной цифрой { $need }.
step-sum = { $needs }. Из свободных цифр этого не набрать, будь { $otherwise }.
step-full-number = { $sum } { $total ->
    [0] не имеет кораблей по соседству
    [1] уже получило свою клетку корабля
   *[other] уже получило свои клетки кораблей
    }.
step-tight-number = { $sum } требует { $count ->
    [1] последнюю свободную клетку
   *[other] все свободные клетки
    } вокруг себя.
step-number-ways = { $needs }, и они не могут касаться углами. Остаётся только { $ways }.
step-number = { $needs }. Две из них касались бы углами, будь { $otherwise }.
step-number-within = { $needs }, и все его свободные клетки видит также { $other }. Значит, второму числу больше ничего не нужно.
step-number-pair = { $needs }, а { $other } может видеть из них только { $shared }. Значит, первому числу нужны все остальные его клетки, а второе заполнится.
step-all-found = Все корабли найдены, значит, все свободные клетки — вода.
step-whole-ship-ends = Судя по частям, корабль на { $at } закончен.
step-whole-ship = Судя по частям, { $at } может входить только в корабль { $places }.
step-stray-piece = { $line } содержит { $count ->
    [1] часть, которая не входит
   *[other] части, которые не входят
    } ни в один целый корабль.
step-just-enough = Во флоте { $count } × { $kind }, и больше из частей не сложить: { $places }.
link-full-number = { $line } заполнено, значит, { $outcome }.
link-big-digit = { $line } требует лишь { $need }, значит, { $outcome }.
link-needed-digit = { $line } может потерять не больше { $spare }, значит, { $outcome }.
clash-sum-passed = { $sum } набирает { $made }, а это больше, чем { $total }
clash-sum-short = { $sum } наберёт только { $most } из { $total }
clash-sum-no-way = { $needs }, а из его свободных цифр этого не набрать
clash-number-passed = { $sum } видит слишком много клеток кораблей: { $made }
clash-number-short = { $sum } наберёт только { $most }
clash-number-no-way = { $needs }, и две из них касались бы углами
clash-number-pair = { $needs }, и { $other } получило бы лишнее
clash-too-many-cells = корабли занимают { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
    }, а флот — только { $total }
clash-stray-piece = через { $at } не проходит ни один целый корабль
clash-would-touch = корабль на { $places } касался бы корабля на { $cells }
clash-few-whole-ships = во флоте { $fleet } × { $kind }, а из частей { $count ->
    [0] такого корабля не сложить
   *[other] можно сложить только { $places }
    }
nudge-sum = Посмотри на { $line }. Какие его цифры могут дать нужную сумму?
nudge-number = Посмотри на число на { $at } и клетки вокруг него.
nudge-number-pair = Посмотри сразу на числа на { $first } и { $second }.
nudge-all-found = Отметь найденные корабли. Остался ли ещё какой-нибудь?
nudge-stray-piece = Посмотри на { $line }. Каждая ли часть в нём входит в целый корабль?

## Counts, advice and simulation

count-exact = Правильных расстановок: { $count }.
count-estimate = Точно сосчитать нельзя. Оценка: { DECIMAL($estimate) }, стандартная ошибка { DECIMAL($error) }.
count-out-of-time = На точный подсчёт не хватило времени. Оценка: { DECIMAL($estimate) }, стандартная ошибка { DECIMAL($error) }.
chances-title = Где корабли
chances-exact = Вероятность корабля в процентах, точно по всем возможным расстановкам.
chances-sampled = Вероятность корабля в процентах, по выборке расстановок, с точностью до { DECIMAL($points) }.
advice-best = Стреляй в { $cell }.
advice-done = Все корабли потоплены.
advice-impossible = Этим отметкам не соответствует ни одна расстановка. Проверьте их и правила.
simulate-no-game = Ни одна игра не закончена, поэтому среднего нет.
simulate-result = Среднее число выстрелов до потопления флота: { DECIMAL($mean) } ± { DECIMAL($error) } (стандартная ошибка), игр: { $games }.

## The game

answer-miss = мимо
answer-water = вода
answer-hit = ранен
answer-sunk = убит
answer-mine = мина
referee-fair = Правила никто не нарушил.
referee-line = Строка { $line }: { $message }
referee-winner = { FORM($player, "person") ->
    [second] Победа за тобой.
   *[other] Побеждает { $player }.
    }
referee-nobody = Победителя нет.
referee-running = Игра не окончена. { FORM($player, "person") ->
    [second] Твой ход
   *[other] Стреляет { $player }
    }.
foul-fleet = { FORM($player, "person") ->
    [second] Твой
   *[other] { $player }:
    } флот расставлен неправильно. { $fault }
foul-answer = { $player } { FORM($player, "person") ->
    [second] отвечаешь
   *[other] отвечает
    } на { $cells } «{ $answer }», а на самом деле «{ $truth }».
foul-impossible = { $player } { FORM($player, "person") ->
    [second] отвечаешь
   *[other] отвечает
    } на { $cells } «{ $answer }». С прежними ответами это невозможно ни при какой расстановке.
foul-forfeit = { $player } после мины не { FORM($player, "person") ->
    [second] отдаёшь
   *[other] отдаёт
    } ни одного из оставшихся кораблей.
foul-turn = { $player } { FORM($player, "person") ->
    [second] стреляешь
   *[other] стреляет
    }, хотя { FORM($due, "person") ->
    [second] ход твой
   *[other] ходит { $due }
    }.
foul-target = { $player } { FORM($player, "person") ->
    [second] стреляешь
   *[other] стреляет
    } не в того игрока; цель — { FORM($due, "person") ->
    [second] ты
   *[other] { $due }
    }.
foul-number = { $player } { FORM($player, "person") ->
    [second] делаешь
   *[other] делает
    } { $fired } { $fired ->
    [one] выстрел
    [few] выстрела
   *[other] выстрелов
    } вместо { $due }.
foul-over = { $player } { FORM($player, "person") ->
    [second] стреляешь
   *[other] стреляет
    } после конца игры.
play-you = Ты
    .person = second
play-computer = Компьютер
play-help = Введи выстрел, например { $example }, или «выход». Знаки: O твой корабль, ~ вода, x ранен, # убит.
play-help-answer = Посмотри на свой лист и введи ответ ({ $examples }) или «выход».
play-help-give-up = Введи свой непотопленный корабль, например { $example }, или «выход».
play-resumed = Продолжаем сохранённую игру.
play-prompt = { $count ->
    [1] Твой выстрел
   *[other] Твой залп (выстрелов: { $count })
    }, цель — { $target }:
play-typo = Такой клетки на поле нет. Введи клетку, например { $example }, или «выход».
play-too-many = Слишком много выстрелов сразу.
play-repeat = Клетка { $cell } уже известна. Выбери другую.
play-ask = { $player } стреляет в { $cells }. Твой ответ ({ $examples }):
play-unclear = Это не ответ.
play-impossible = С прежними ответами так не бывает. Посмотри на лист и ответь ещё раз.
play-give-up = Мина! Назови свой корабль, который отдаёшь, например { $example }:
play-gives-up = отдаёт { $ship }
play-won = Победа за тобой!
play-stopped = Игра остановлена.
play-saved = Чтобы продолжить, запусти ту же команду.
play-fleet-of = { FORM($player, "person") ->
    [second] Твой флот
   *[other] Флот: { $player }
    }

## Pages

page-title = Морской бой
page-name = Имя
page-answers = Ответы
page-puzzles = Задачи
page-fleets = Расстановки
page-report = Проверенные листы
page-walk = Разбор решения
page-how = Как решать
page-new-cells = Серым выделены клетки, найденные на этом шаге.
page-supposition-key = Знак ? — это допущение, числа — его шаги (белые на тёмном — корабль), а жирной линией обведено противоречие.
page-seed = Вариант { $seed }
page-blank = Эта страница пуста, чтобы ответы начинались с нового листа.
sheet-own = Мой флот
sheet-shots = Мои выстрелы
sheet-opponent = Соперник { $number }
sheet-ship = корабль
sheet-cancelled = отмена: большой крест за края
sheet-log = Выстрелы по порядку
sheet-salvos = Залпы: сверху выстрелы, снизу ответ
sheet-fold = Согни по двум пунктирным линиям и поставь верхнюю половину домиком.
sheet-no-peeking = Не подглядывать!
rule-draw = Втайне закрась корабли на поле «Мой флот».
rule-prefilled = Твои корабли уже стоят; не показывай их.
sheet-point = ({ $x }; { $y })
rule-points = Рисуй корабли в узлах сетки: одна палуба — одна точка. Называй сначала x, потом y.
rule-straight = Корабли прямые: вдоль или поперёк поля.
rule-diagonal = Корабли прямые: вдоль, поперёк или по диагонали.
rule-shaped = Форма кораблей показана; их можно поворачивать и отражать.
rule-never-touch = Они не касаются друг друга даже углами.
rule-touch-corners = Они могут касаться углами, но не сторонами.
rule-touch-freely = Они могут касаться, но не накладываться.
rule-mines = Нарисуй кружками { $count } { $count ->
    [one] мину
    [few] мины
   *[other] мин
    } — где угодно, но не на кораблях.
rule-shots = В свой ход сделай { $count ->
    [1] выстрел
    [one] { $count } выстрел
    [few] { $count } выстрела
   *[other] { $count } выстрелов
    }, например { $example }.
rule-shots-afloat = Сделай по выстрелу, например { $example }, за каждый свой корабль на плаву.
rule-shots-by-ship = У каждого корабля на плаву свои выстрелы ({ $guns }); называй клетки, например { $example }.
rule-answers-plain = Ответ: мимо, ранен или убит.
rule-answers-named = Ответ: мимо, ранен или убит; при попадании называют тип корабля.
rule-answers-sizes = В ответ называют размеры задетых кораблей, но не клетки; клетки убитого корабля открывают.
rule-answers-ships = В ответ называют число попаданий в каждый корабль и что потоплено, но не клетки.
rule-simultaneous = Сначала все стреляют, потом отвечают, поэтому возможна ничья.
rule-again = После попадания стреляй ещё раз.
rule-again-salvo = После попадания дай ещё залп.
rule-alternate = Затем ход переходит, даже после попадания.
rule-mine-hit = При промахе говорят «вода». Попадёшь на мину — отдай любой свой корабль, назвав его клетки; ход переходит.
rule-three-players = Стреляй в одного соперника, потом в другого и отмечай выстрелы всех. Побеждает последний флот на плаву.
rule-win = Потопи весь флот соперника — и победишь.
solo-find = Найди спрятанный флот и закрась его корабли.
solo-tallies = Числа справа и снизу показывают, сколько клеток кораблей в ряду и столбце.
solo-digital = Числа справа и снизу — суммы цифр под кораблями в ряду и столбце.
solo-minesweeper = Клетка с числом — вода. Число показывает, сколько из восьми клеток вокруг неё занято кораблями.
solo-retrograde = Корабль стоит только там, где он складывается из бледных частей. Квадрат — середина, вдоль или поперёк.
solo-any-piece = В пустой клетке может стоять любая часть.
solo-water = Воду отмечай точками.
solo-example = Пример
solo-example-answer = Решение
family-diagonal = Косые корабли
family-shaped = Фигуры
variant-classic = Классика
variant-digital = Суммы
variant-minesweeper = Сапёр
variant-retrograde = Ретроград
page-rules = Правила
page-rules-on = Правила — на странице { $page }.
page-step-by-step = Шаг за шагом ищем этот флот:
page-techniques = Приёмы
page-everyone = для всех
placing-legal = Да
placing-illegal = Нет
picture-labels = солнце, рыба, звезда, дом, сердце, луна, ёлка, яблоко, кот, машина
simple-draw = Закрась свои корабли.
simple-prefilled = Не показывай свои корабли.
simple-apart = Корабли не соприкасаются.
simple-shoot = Ходите по очереди: «{ $example }!»
simple-again = Попадание? Ходи ещё!
simple-win = Потопи все — и победа!
simple-find = Найди корабли и закрась их.
simple-tallies = Число — сколько клеток закрасить.
solo-hidden-tally = Если числа нет, оно скрыто: это не 0.
legend-end = конец корабля
legend-middle = середина
legend-single = однопалубный
legend-any-part = любая часть корабля
legend-water = вода

## A class's report

outcome-right = верно
outcome-legal = по правилам
outcome-unfinished = пока верно, не закончено
outcome-wrong = с ошибками
outcome-illegal = не по правилам
outcome-not-begun = не начато
outcome-unsure = неясно
outcome-unreadable = не удалось проверить
outcome-not-handed-in = не сдано
column-number = Номер
column-result = Результат
column-score = Балл
column-wrong = Лишние
column-missed = Пропущенные
column-faults = Ошибки
column-unsure = Неясные
column-file = Файл
column-details = Подробности
report-glance = Сводка по классу
report-totals = Сдано: { $total } ({ $counts }).
report-mean = Средний балл: { $score }.
report-all-in = Работы сдали все.
report-none-from = Не сдано ({ $count }): { $names }.
report-unowned = Недостающие работы могут быть в конце таблицы, среди неопознанных ({ $count }).
report-several-from = Больше одного поля: { $names }.
report-no-slip = Для неясных и непроверенных полей карточек нет.
report-cells = лишних: { $wrong }, пропущено: { $missed }
report-faults = { $count } { $count ->
    [one] ошибка
    [few] ошибки
   *[other] ошибок
    }
report-score = Балл: { $score }.
report-slips = Карточки: разрезать и раздать
key-photo = Рядом с каждым снимком — поле, как оно прочитано.
key-ship = Чёрные фигуры — корабли.
key-waves = Волны — вода по условию.
key-dot = Точки — отмеченная вода.
key-mine = Кружки — мины.
key-tint = Серым показано, куда смотреть.
key-frame = Клетки со знаком обведены на снимке рамкой.
report-pack = весь набор: верно { $right } из { $count }
report-part-from = Неполный набор (в полном { $count } { $count ->
    [one] задача
    [few] задачи
   *[other] задач
    }): { $names }.
report-extra-from = Одна и та же задача дважды или лишнее поле: { $names }.

## Slips

slip-right = Молодец! Весь флот найден.
slip-legal = Молодец! Твой флот готов к бою.
slip-not-begun = Любая задача начинается с маленького шага. У тебя получится!
slip-unfinished = Хорошее начало! Пока всё верно.
slip-nearly-finished = Осталось чуть-чуть! Пока всё верно.
slip-nearly = Осталось чуть-чуть!
slip-wrong = Хорошая попытка! На ошибках учатся.
slip-no-fleet = Твоё море ждёт свой флот. Вот с чего начать:
slip-illegal = Хорошая попытка! Вот что нужно исправить перед боем:
slip-found = Найдено клеток кораблей: { $found } из { $total }.
slip-hint = Подсказка: { $hint }
slip-plain-water = Точками отмечена вода, которую можно найти по твоим кораблям и числам.
slip-more = Сначала исправь это, а потом проверь остальное.

## Other games

tanks-title = Танчики
noughts-draw = Ничья
noughts-total = Итого
race-title = Гонка по алфавиту
game-rules-overleaf = Правила — на следующей странице.
game-round = Партия
tanks-rule-list =
    Нарисуй на своей половине { $count } { $count ->
    [one] танк
    [few] танка
   *[other] танков
    } размером с образцы над ней.
    Выстрел: поставь ручкой на своей половине жирную точку в 3–4 мм.
    Согни лист по пунктиру и обведи точку с обратной стороны.
    Если отпечаток задел танк, вычеркни один и стреляй ещё раз.
    Побеждает тот, кто подобьёт все танки соперника.
    По уговору добавьте корабли, самолёты и десант.
three-title = Крестики-нолики
three-rule-list =
    По очереди ставьте X и O в пустые клетки.
    Побеждают три знака в ряд: по горизонтали, вертикали или диагонали.
    Заполненное поле без ряда — ничья.
    Начинайте партии по очереди.
    Итог каждой партии отмечайте в таблице.
five-title = Пять в ряд
five-rule-list =
    По очереди ставьте X и O в пустые клетки.
    Побеждают пять знаков в ряд: по горизонтали, вертикали или диагонали.
    В ряду не должно быть пропусков.
    Если для пяти знаков не осталось места — ничья.
    Новую партию играйте на свободном месте.
    Начинайте партии по очереди.
    Итог каждой партии отмечайте в таблице.
race-rule-list =
    По очереди вписывайте слова, по букве в клетку.
    Каждое новое слово пересекает одно из прежних.
    Соседние буквы должны составлять слова, как в кроссворде.
    Добавленные буквы вычёркивай из своей полоски. Больше их брать нельзя.
    Ход можно пропустить.
    Побеждает тот, кто раньше всех истратит буквы.
    Если все пасуют, побеждает тот, у кого осталось меньше всего букв.

## Tournaments

tournament-title = Турнир
tournament-round = Тур
tournament-round-number = Тур { $number }
tournament-continued = { $heading } (продолжение)
league-rule-list =
    Каждый играет с каждым один раз.
    Начинает тот, кто записан слева.
    Победа — 2 очка, ничья — 1, поражение — 0.
    Очки пишите в две клетки рядом с партией, а затем в таблицу.
    Побеждает тот, у кого больше очков. При равенстве решает личная встреча.
league-rule-bye = Каждый отдыхает один тур, без очков. В таблице там прочерк.
league-bye = отдыхает
league-place = Место
cup-rule-list =
    Играют те, чьи линии соединены.
    Начинает тот, кто записан выше.
    Имя победителя пишите на линии правее.
    После ничьей сыграйте ещё раз.
cup-rule-bye = Игрок без пары проходит дальше без игры.
cup-bye = (нет пары)
cup-group = Группа { $number }
cup-from-group = Из группы { $number }:
cup-semi-final = Полуфинал
cup-final = Финал
cup-winner = Победитель

## Books

book-contents = Содержание
book-subtitle = { $count } { $count ->
    [one] задача
    [few] задачи
   *[other] задач
    }
book-puzzles = Задачи { $first }–{ $last }
book-one-puzzle = Задача { $number }
book-techniques-page = Приёмы для этой сложности — со страницы { $page }.
book-answer-page = Ответ: с. { $page }
book-puzzle-page = с. { $page }

## Lessons

technique-fleet = В примерах на этой странице спрятан такой флот:
technique-example = Пример. { $step }
technique-full-line = Полный ряд или столбец
idea-full-line = Если в ряду или столбце найдены все клетки кораблей, остальное — вода.
technique-tight-line = Места впритык
idea-tight-line = Если в ряду или столбце свободных клеток ровно столько, сколько не хватает, все они заняты кораблями.
technique-full-sum = Сумма набрана
idea-full-sum = Если корабли в ряду или столбце уже дают его сумму, остальное — вода.
technique-tight-sum = Нужны все цифры
idea-tight-sum = Если свободных цифр едва хватает до суммы, под всеми стоят корабли.
technique-big-digit = Слишком большая цифра
idea-big-digit = Если цифра больше, чем не хватает до суммы, это вода.
technique-needed-digit = Без этой цифры никак
idea-needed-digit = Если остальных свободных цифр на сумму не хватает, здесь стоит корабль.
technique-sum = Как набрать сумму
idea-sum = Перечисли способы набрать сумму из свободных цифр. Общее для всех способов верно.
technique-full-number = Число набрано
idea-full-number = Если вокруг числа найдены все клетки кораблей, остальные его соседи — вода.
technique-tight-number = У числа нет выбора
idea-tight-number = Если вокруг числа свободных клеток ровно столько, сколько не хватает, все они заняты кораблями.
technique-number-ways = Варианты вокруг числа
idea-number-ways = Клетки кораблей не касаются углами, поэтому у большого числа мало вариантов. Общее для всех вариантов верно.
technique-number-pair = Два числа вместе
idea-number-pair = У близких чисел есть общие клетки. Узнай, сколько из них разрешает занять одно число: остальное второе наберёт в других клетках.
technique-stray-piece = Лишние части
idea-stray-piece = Часть, которая не складывается с соседними в целый корабль, — вода.
technique-whole-ship = Целые корабли
idea-whole-ship = Клетка корабля входит в целый корабль: проследи его части до обоих концов.
technique-just-enough = Кораблей впритык
idea-just-enough = Если из частей складывается ровно столько кораблей одной длины, сколько их во флоте, все они настоящие.
technique-piece = Открытые части
idea-piece = Форма части показывает, куда продолжается корабль и где вода.
technique-diagonal = Вода по углам
idea-diagonal = Корабли прямые и не касаются, поэтому у всех четырёх углов любой клетки корабля — вода.
technique-longest = Самый длинный корабль
idea-longest = Корабль размером с самый большой во флоте закончен: окружи его водой.
technique-all-found = Все корабли найдены
idea-all-found = Отмечай каждый найденный корабль. После последнего всё остальное — вода.
technique-only-place = Единственное место
idea-only-place = Возьми самый большой из ненайденных кораблей и посмотри, где он помещается. Клетка, общая для всех его мест, занята.
technique-growth = Корабль должен расти
idea-growth = Подумай, каким из ненайденных кораблей может стать отмеченная клетка. Если все малые уже найдены, он должен расти.
technique-no-room = Нет места
idea-no-room = Промежуток, куда не помещается ни один из ненайденных кораблей, — вода.
technique-spare-cell = Одна лишняя клетка
idea-spare-cell = Найди ряд или столбец, где нужны все свободные клетки, кроме одной. Всё, что отняло бы у него две, невозможно.
technique-line-pair = Два ряда вместе
idea-line-pair = По диагонали от клеток кораблей — вода, уже в соседнем ряду или столбце. Если там мало лишних клеток, вариантов остаётся немного.
technique-capacity = Место для длинных кораблей
idea-capacity = Посчитай, сколько длинных кораблей ещё вмещает каждый ряд и столбец. Если места хватает впритык, каждый заполнен до предела.
technique-supposition = Допущение о клетке
idea-supposition = Если ничто не помогает, отметь карандашом одну клетку и делай простые шаги. Вышло противоречие — значит, верно обратное.
technique-strike = Вычеркни место
idea-strike = Поставь карандашом целый корабль на одно из его мест. Вышло противоречие — вычеркни это место насовсем.
technique-fleet-supposition = Допускай и следи за флотом
idea-fleet-supposition = Следуя допущению, всё время проверяй, где могут встать остальные корабли. Корабль без места — тоже противоречие.
technique-deep-supposition = Допускай и копай глубже
idea-deep-supposition = Самые трудные противоречия видны, только если внутри допущения применить трудные приёмы или ещё одно допущение.

## Words that readers accept

words-foremost = yes
words-lengths = корабли, длины кораблей
words-rows = строки, строк, ряды, рядов
words-columns = столбцы, столбцов, колонки
words-tallies = суммы, числа
words-across = г, гор, горизонтально, горизонтальный, горизонтали, вправо, направо, гориз, горизонтальная
words-down = в, верт, вертикально, вертикальный, вертикали, вниз, вертикальная
words-left = влево, налево
words-up = вверх
words-to = до, по
words-miss = мимо, вода, промах, промазал, промазала, промахнулся, промахнулась, пусто
words-hit = ранил, ранила, ранен, попал, попала, попадание, ранена, ранено, ранение, попали, попадания, подбит, подбил, подбила, задел, задела
words-sunk = убил, убила, убит, потопил, потопила, потоплен, убита, убито, убили, потоплена, потоплено, утопил, утопила, утонул, затонул, уничтожен, уничтожил, уничтожила
words-mine = мина, мины, мину
words-gives-up = отдаёт, теряет, отдал, отдала, потерял, потеряла
words-and = и, а, но, потом, затем
words-unit = клетка, клетки, клеток, палуба, палубы, палуб, палубный, палубные, палубных, палубник
words-filler = я, ты, он, она, это, мой, моя, мою, мои, твой, твою, меня, его, был, была, ещё, пока, уже, только, опять, снова, да, есть, с, подводная, подводные, подводную, торпедный, торпедные, лазерный, космический, межгалактическая,
    ой, ох, ах
words-afloat = плаву, жив
words-not = не, ни
words-no = нет, ничего, никого
words-reply = нет
words-denial = нет попадания, нет мины
words-dismay = ой нет, ох нет, ах нет
words-not-prefix = не
words-shoots = стреляет, выстрелил, выстрелила, выстрел, бьёт, ходит, ответ
words-at = в, по, на
words-players = игроки
words-move = ход, раунд
words-won = победил, победила, выиграл, выиграла, победа, победитель
words-ship = корабль, корабли, корабля, кораблей, название, тип
words-ship-number = номер
words-ship-length = длина, длиной, размер, палубы, палуб
words-ship-direction = направление, ориентация
words-ship-row = строка, ряд
words-ship-column = столбец, колонка
words-ship-start = от, начало, нос
words-ship-end = конец, корма
words-ship-place = клетка, клетки, позиция, координаты, расположение
words-shots = выстрелы
words-fleet = флот
words-name = имя, имена
words-full-name = фио, полное имя, фамилия имя отчество
words-pupil = ученик, ученика, ученики, учеников, ученица, учащийся, учащегося, учащиеся, учащихся,
    обучающийся, обучающегося, обучающиеся, обучающихся, студент, студента, студенты, ребёнок,
    ребёнка, дети, участник, участники
words-first-name = личное имя
words-last-name = фамилия, фамилии
words-second-last-name = вторая фамилия
words-level = уровень, сложность, уровень сложности
words-easy = лёгкая, лёгкий, легко
words-medium = средняя, средний, средне
words-hard = трудная, трудный, трудно, сложная, сложный
words-expert = экспертная, экспертный, эксперт
words-master = для мастеров
words-level-easy = лёгк*, прост*, несложн*
words-level-medium = сред*, нормальная, нормальный, обычная, обычный
words-level-hard = труд*, сложн*, тяжёл*
words-level-expert = эксп*, очень трудная, очень трудный, очень сложная, очень сложный
words-level-master = мастер, мастерская, мастерский
words-adult = родитель, родителя, родители, родителей, мать, матери, мама, мамы, отец, отца, папа,
    папы, представитель, представителя, учитель, учителя, преподаватель, преподаватели, классный,
    руководитель, организатор
words-honorific = госпожа, господин
words-role = роль, роли
words-event = действие пользователя, время присоединения
words-column = №, п/п, номер, отчество, адрес, почта, почты, телефон, пол, возраст, рождения,
    примечание, оценка, оценки, логин, пользователя, пароль, город, время, подпись
words-title = класс, класса, список, школа, школы, сош, гимназия, учебный, год, группа, группы,
    предмет, курс, собрания, сводка, страница, математика,
    стол, ряд, команда
words-summary = итого, всего, сумма, количество, среднее, средний балл, балл, баллы, баллов,
    возможные, максимум, дата,
    минимум, медиана
words-test-pupil = тестовый студент, студент тестовый, тестовый учащийся
words-value = муж, жен, мужской, женский, мальчик, мальчики, девочка, девочки, да, нет,
    мальчиков, девочек
words-particle = и, в, по
words-also-names = Жак
words-patronymic-endings = ич, вна, чна
words-group-names = красные, синие, жёлтые, зелёные
words-quit = выход, стоп, конец
words-help = помощь, справка
words-carrier = авианос
words-battleship = линкор
words-cruiser = крейсер
words-destroyer = эсмин, миноно
words-submarine = катер, лодк, подлодк
words-patrol-boat = патрульн, сторожев
words-intergalactic-rocket = ракет
words-laser-frigate = фрегат
words-space-troop-transport = транспорт
words-fighter = истребител
words-size-1 = однопалуб, однотруб
words-size-2 = двухпалуб, двухтруб
words-size-3 = трёхпалуб, трёхтруб
words-size-4 = четырёхпалуб, четырёхтруб
words-any-size = размер
words-board-size = размер поля, размер сетки, размер головоломки
words-large-print = крупный шрифт, крупная печать, увеличенный шрифт
words-wanted = да, д, истина
words-not-wanted = нет, н, ложь

## Remedies

advice = { $cause }; попробуйте { $remedies }
advice-or = { $first } или { $last }
remedy-more-time = увеличить время
    .named = увеличить { $control }
remedy-bigger-board = увеличить поле
    .named = увеличить поле ({ $control })
remedy-smaller-board = уменьшить поле
    .named = уменьшить поле ({ $control })
remedy-other-board = изменить размер поля
    .named = изменить размер поля ({ $control })
remedy-smaller-fleet = уменьшить флот
    .named = уменьшить флот ({ $control })
remedy-stated-fleet = указать флот
    .named = указать флот, например { $control }
remedy-other-rules = другие правила
    .named = другие правила ({ $control })
remedy-classic-rules = классические правила
    .named = { $control }
remedy-rule-file = указать файл правил вне этой строки
    .named = указать файл правил через { $control }, а не в этой строке
remedy-no-rules = не указывать правила
    .named = убрать { $control }
remedy-no-size = не указывать размер
    .named = убрать { $control }
remedy-no-fleet = не указывать флот
    .named = убрать { $control }
remedy-no-puzzle = не указывать задачу
    .named = убрать { $control }
remedy-settle = указать, что в неясных клетках
    .named = { $control }
remedy-ship-mark = считать { $mark } кораблём
    .named = { $control } { $mark }
remedy-compass-glyphs = знаки { $glyphs }
    .named = { $control }={ $glyphs }
remedy-glyphs = указать значение каждого знака
    .named = указать значение каждого знака через { $control }
remedy-water-mark = считать { $mark } водой
    .named = { $control } { $mark }
remedy-row-labels = обозначить ряды как { $labels }
    .named = { $control } { $labels }
remedy-col-labels = обозначить столбцы как { $labels }
    .named = { $control } { $labels }
remedy-one-label-each = дать каждому по одному обозначению
remedy-grid-help = посмотреть в руководстве, как записывают поле
    .named = посмотреть в { $control } команды, как записывают поле
remedy-fewer-hidden-tallies = скрыть меньше чисел
    .named = уменьшить { $control }
remedy-any-givens = разрешить подсказки любого вида
    .named = { $control } any
remedy-digital-variant = задачи с суммами
    .named = { $control }
remedy-no-hidden-tallies = не скрывать числа
    .named = убрать { $control }
remedy-extra-givens = добавить подсказок
    .named = добавить { $control }
remedy-fewer-extra-givens = добавить меньше подсказок
    .named = уменьшить { $control }
remedy-lower-level = снизить сложность
    .named = снизить сложность ({ $control })
remedy-other-placing = другой способ расстановки
    .named = другой способ расстановки ({ $control })
remedy-fewer-items = запросить меньше
    .named = уменьшить { $control }
remedy-in-parts = сделать это по частям
    .named = сделать это по частям, с { $control }
remedy-more-puzzles = дать больше задач
remedy-generate-for-roster = создать задачи по списку класса
    .named = { $control }
remedy-name-column = указать столбец с именами
    .named = { $control }
remedy-level-column = указать столбец { $column }, если в нём сложность
    .named = { $control } { $column }, если это сложность
remedy-no-level-column = не читать сложность, если столбец значит что-то другое
    .named = { $control }, если столбец значит что-то другое
remedy-shorter-roster = разделить список класса на части
remedy-roster-sheet = указать лист с классом
    .named = { $control }
remedy-encoding = кодировку { $name }, если верна она
    .named = { $control } { $name }, если верно это
remedy-paper = бумагу { $paper }
    .named = { $control } { $paper }
remedy-bigger-paper = бумагу побольше
    .named = бумагу побольше ({ $control })
remedy-other-way-up = повернуть страницу
remedy-other-font = другой шрифт
    .named = другой шрифт, через { $control }
remedy-fewer-per-page = помещать меньше на страницу
    .named = уменьшить { $control }
remedy-no-marks = убрать метки для снимков
    .named = { $control }
remedy-fewer-extras = убрать часть дополнений
remedy-fewer-players = уменьшить число игроков
    .named = уменьшить число игроков ({ $control })
remedy-fewer-letters = уменьшить число букв
    .named = уменьшить число букв ({ $control })
remedy-no-pages = получить результат текстом
    .named = убрать { $control }
remedy-diagnose = решить её: это покажет причину
    .named = { $control }: эта команда покажет причину
remedy-sampled-chances = совет для пустой карты выстрелов: он оценит их по выборке
    .named = { $control } с пустой картой выстрелов: это оценит их по выборке
remedy-new-record = записывать в другой файл
remedy-saved-choices = продолжить, не указывая вариант и флот
    .named = продолжить без { $control }
remedy-build-with-photos = сборку с функцией photos
    .named = установить программу заново без { $control }

## Errors and notes

error-at-line = строка { $line }: { $cause }
error-at-column = строка { $line }, столбец { $column }: { $cause }
error-unreadable = не удаётся прочитать: { $reason }
error-out-of-time = время вышло
error-no-such-language = языка { $code } нет; укажите один из этих: { $codes }

## Errors and notes about jobs

error-several-boards = здесь должно быть одно поле, а их несколько; оставьте нужное
error-illegal-fleet = { verdict-illegal } { $faults }
error-level-not-made = задачи создаются со сложностью от «лёгкая» до «для мастеров», но не «{ $level }»
error-level-beyond-reach = задачи сложности «{ $level }» на поле { $size } с этим флотом могут создаваться несколько минут, поэтому нужен лимит времени не меньше { $seconds } с
error-too-few-puzzles = { $found ->
    [one] нашлась только { $found } задача
    [few] нашлись только { $found } разные задачи
   *[other] нашлось только { $found } разных задач
    }
error-too-few-fleets = { $found ->
    [one] нашлась только { $found } расстановка
    [few] нашлись только { $found } разные расстановки
   *[other] нашлось только { $found } разных расстановок
    }
error-improper = у задачи { $number } нет единственного решения
error-improper-not-printed = у этой задачи нет единственного решения, поэтому её нельзя напечатать
error-no-certain-step = у задачи нет единственного решения, поэтому ни один шаг нельзя сделать наверняка
error-too-few-to-deal = в списке { $pupils } { $pupils ->
    [one] ученик
    [few] ученика
   *[other] учеников
    }, а разных задач только { $puzzles }
error-none-at-level = { $pupil }: не осталось задач той сложности, что указана в списке
note-left-over = { $left ->
    [one] осталась { $left } задача
    [few] остались { $left } задачи
   *[other] осталось { $left } задач
    }, так как в списке { $pupils } { $pupils ->
    [one] ученик
    [few] ученика
   *[other] учеников
    }
error-no-puzzle-to-print = нет задач для печати
error-no-sheet-to-print = нет листов для печати
error-per-page = задач на странице может быть от 1 до { $limit }, а не { $asked }
error-tanks = у каждого игрока от { $least } до { $most } танков, а не { $asked }
error-racers = в гонке по алфавиту от { $least } до { $most } игроков, а не { $asked }
error-long-title = текст слишком длинный: предел числа знаков — { $limit }
error-too-long-a-document = это больше предела в { $limit } страниц на один документ
error-page-not-taken = страница не была принята
error-scan-too-big = файл больше предела в 1 ГиБ; отсканируйте по частям
error-built-without-photos = эта сборка программы не читает снимки
error-page-has-other-puzzle = на странице не та задача, что была указана
note-roster-without-photos = список класса не влияет на набранные расстановки: они называются по своим файлам
error-settlement = из { $text } неясно, что в клетках; пишите Д9=water, Б2=ship, со словами ship, water, empty или mine
error-settled-cell = { $cell } нельзя уточнить: такой клетки на этом поле нет
error-settled-twice = клетка { $cell } уточнена двумя разными способами
error-settle-typed = уточнять можно только клетки на снимке; это поле набрано, поэтому исправьте его текст
error-settle-unread = клетки нельзя уточнить: поле не удалось прочитать; снимите заново
error-settle-no-grid = нет поля, в котором можно что-то уточнить
error-settle-no-such-grid = среди проверенных полей нет { $name }; укажите ученика, напечатанный номер или файл
error-settle-which = это подходит к { $count } { $count ->
    [one] полю
   *[other] полям
    }; начните с названия одного из них, например { $choices }
error-hint-for-fleet = это флот игрока, а не задача, поэтому подсказки нет
error-workbook-not-written = не удаётся записать таблицу: { $reason }
error-target-in-chart = на карте выстрелов нет игроков для выбора; укажите запись игры
error-no-such-player = в записи нет игрока { $name }
error-saved-game-finished = это законченная игра, и она была бы потеряна
error-saved-game-cannot-go-on = эту игру нельзя продолжить: нарушено правило или в ней нет флота компьютера
error-saved-game-differs = это незаконченная игра с другим вариантом или флотом
error-match-over = игра окончена
error-unexpected-action = игра ждёт чего-то другого
note-none-of-size = { $pupil }: задач указанного в списке размера не осталось, поэтому выдана другая
error-size-unlike-solution = этот размер из списка класса не совпадает с полем заданного флота ({ $size })
note-sizes-not-on-sheets = размеры из списка класса действуют только для задач; на всех игровых листах поле одинаковое, чтобы любой мог играть с любым
error-class-set-too-big = задач для класса получается слишком много: предел — { $limit }
note-same-in-groups = по сложности и размерам из списка класс делится на { $count } { $count ->
    [one] группу
    [few] группы
   *[other] групп
    }; задачи одинаковы только внутри группы
error-tournament-players = участников турнира может быть от { $least } до { $most }, а не { $asked }

## Errors: boards, shapes and labels

error-board-past-limit = поле { $width }×{ $height } выходит за предел: сторона — от 1 до { $most } клеток
error-not-a-size = { $text } — не размер; пишите 10 или 12x9 для 12 столбцов и 9 рядов
error-shape-past-limit = сторона фигуры слишком длинная: предел числа клеток — { $most }
error-shape-in-pieces = фигура должна быть цельной: хотя бы одна клетка, и все соединены сторонами или углами
error-shape-glyph = в фигуре { $shape } есть { $glyph }; рисуйте её только знаками # и .
error-letters-for-columns = в { $labels } { $found } { $found ->
    [one] буква
    [few] буквы
   *[other] букв
    }, а на поле { $count } { $count ->
    [one] столбец
    [few] столбца
   *[other] столбцов
    }
error-letters-for-rows = в { $labels } { $found } { $found ->
    [one] буква
    [few] буквы
   *[other] букв
    }, а на поле { $count } { $count ->
    [one] ряд
    [few] ряда
   *[other] рядов
    }
error-labels-for-columns = в { $labels } { $found } { $found ->
    [one] обозначение
    [few] обозначения
   *[other] обозначений
    }, а на поле { $count } { $count ->
    [one] столбец
    [few] столбца
   *[other] столбцов
    }
error-labels-for-rows = в { $labels } { $found } { $found ->
    [one] обозначение
    [few] обозначения
   *[other] обозначений
    }, а на поле { $count } { $count ->
    [one] ряд
    [few] ряда
   *[other] рядов
    }
error-label-empty = в { $labels } есть пустое или непечатаемое обозначение; укажите latin, latin-j, cyrillic, numbers, слово из разных букв или слова через запятую
error-label-twice = в { $labels } повторяется { $label }; все обозначения должны быть разными

## Errors: fleets and the choice of rules

error-not-a-fleet = { $text } — не флот; перечислите длины всех кораблей, например 4,3,3,2
error-ship-count-past-limit = число кораблей { $count } выходит за предел: укажите от 1 до { $most }
error-ship-length-past-limit = корабль длины { $length } выходит за предел: в корабле от 1 до { $most } клеток в линию
error-kind-shape-count = у типа корабля должно быть от 1 до { $most } форм
error-kind-shape-sizes = во всех формах одного типа корабля число клеток должно быть одинаковым
error-kinds-share-shape = у двух типов { $size }-палубных кораблей есть общая форма, но в остальном они разные, и на рисунке их не различить; дайте им одинаковые формы и выстрелы или ни одной общей формы
error-fleet-kinds-past-limit = во флоте слишком много типов кораблей: предел — { $most }
error-fleet-ships-past-limit = во флоте слишком много кораблей: предел — { $most }
error-fleet-without-ships = во флоте должен быть хотя бы один корабль
error-rules-line-unknown = { $name } нет среди встроенных правил ({ $names })
error-variant-is-no-rule-set = { $name } — не правила, а вид задачи; он выбирается отдельно
error-no-such-rule-set = правил { $name } нет; укажите файл правил или одни из этих: { $names }
error-other-size-asked = размер поля { $own }, а запрошен { $asked }
error-other-fleet-asked = здесь флот { $own }, а запрошен { $asked }
error-own-rules-contradicted = здесь свои правила ('{ $own }'), и запрошенный размер или флот им противоречит
error-other-rules-asked = здесь свои правила ('{ $own }'), а запрошены '{ $asked }', где корабли стоят иначе

## Errors: rule files

error-rule-file-syntax = { $reason }
error-rule-file-format = этот формат новее этой версии; обновите seabattle
error-rule-file-no-ships = в файле правил нужна хотя бы одна запись [[ships]]
error-rule-file-no-shape = кораблю нужна `length` или `shapes`, нарисованные знаками # и .
error-rule-file-length = `length` отличается от числа клеток в формах корабля ({ $cells })
error-rule-file-ship-shots = `shots` корабля — число от 1 до { $most }
error-rule-file-mines = `mines` больше предела { $most }
error-rule-file-players = `players` — это 2 или 3
error-rule-file-turn-shots = `shots` — число от 1 до { $most }, "afloat" или "by-ship"
error-rule-file-pooled-mines = о мине отвечают на её клетке, поэтому с минами `answers` — "plain" или "named"
error-rule-file-unnamed-sinking = если корабли касаются, для "by-ship" ответы должны называть потопленный корабль; задайте `answers = "named"`

## Errors: a fleet that does not fit

error-fleet-does-not-fit = флот не помещается на поле { $size }: { $why }
error-room-ship = { $cells }-палубный корабль слишком велик для поля
error-room-cells = он занимает { $needed } { $needed ->
    [one] клетку
    [few] клетки
   *[other] клеток
    }, а на поле их { $cells }
error-room-corners = у кораблей, которые не касаются, нет общих узлов сетки; этим нужно узлов: { $needed }, а у сетки их { $corners }
error-room-blocks = у кораблей, которые не касаются, нет общих блоков 2×2; этим нужно блоков: { $needed }, а на поле их { $blocks }
error-room-ruled-out = все способы расставить корабли исключены
error-border-too-short = корабли длиннее одной клетки не могут все стоять по краю поля { $size }

## Errors: counts and chances

error-count-beyond-reach = для этого поля невозможны ни точный подсчёт, ни оценка
error-chances-beyond-reach = точные вероятности для этого поля требуют слишком много времени или памяти
error-too-few-samples = подходящие расстановки есть, но в выборке их слишком мало для оценки; спросите снова после следующего выстрела

## Errors: puzzles

error-no-puzzles-with-mines = для правил '{ $name }' нет задач: ни числа, ни подсказки не говорят, где стоит мина
error-no-puzzles-with-touching = для правил '{ $name }' нет задач: корабли могут касаться, и по клеткам не понять, где какой
error-givens-size = размер сетки { $grid }, а поля — { $board }
error-row-tally-count = на поле { $count } { $count ->
    [one] ряд
    [few] ряда
   *[other] рядов
    }, а чисел для рядов — { $tallies }
error-column-tally-count = на поле { $count } { $count ->
    [one] столбец
    [few] столбца
   *[other] столбцов
    }, а чисел для столбцов — { $tallies }
error-tally-far-too-big = число { $tally } намного больше, чем вмещает любой ряд или столбец
error-not-a-variant = { $text } — не вид задачи; укажите classic, digital, minesweeper или retrograde
error-variant-has-no-tallies = у задачи вида { $variant } нет чисел по краям, а здесь они даны
error-retrograde-needs-straight-ships = части в задаче «Ретроград» — это концы и середины, поэтому все корабли должны быть прямыми
error-backdrop-size = { $variant ->
    [digital] цифры
    [minesweeper] числа
   *[retrograde] части
    } занимают { $grid }, а размер поля — { $board }
error-backdrop-cell = в ряду { $row }, столбце { $column } { $variant ->
    [digital] должна быть цифра от 0 до 9
    [minesweeper] должно быть число от 0 до 8 или ничего
   *[retrograde] должна быть одна из частей o < > ^ v +
    }
error-given-not-allowed = в ряду { $row }, столбце { $column } дано '{ $glyph }'; используйте . ~ # o < > ^ v +
error-given-not-allowed-if-bent = в ряду { $row }, столбце { $column } дано '{ $glyph }'; используйте только . ~ o #, так как корабли не обязательно прямые
error-not-a-level = { $text } — не сложность; укажите easy, medium, hard, expert или master
error-no-tallies-to-hide = у задачи вида { $variant } нет чисел по краям, и скрывать нечего
error-no-digits-to-limit = цифры можно ограничить только в задаче вида digital, а эта была бы вида { $variant }
error-largest-digit = наибольшая цифра должна быть от 2 до 9, а не { $digit }
error-no-givens-to-choose = задаче вида { $variant } не нужны открытые части или волны, поэтому выбирать нечего
error-too-many-hidden-tallies = нельзя скрыть { $hidden } { $hidden ->
    [one] число
    [few] числа
   *[other] чисел
    }: у поля их { $tallies }
error-too-many-extra-givens = нельзя открыть ещё { $extra } { $extra ->
    [one] клетку
    [few] клетки
   *[other] клеток
    }: на поле их { $cells }
error-no-puzzle-at-level = на поле { $size } за { $attempts } { $attempts ->
    [one] попытку
    [few] попытки
   *[other] попыток
    } не нашлось задачи сложности «{ $level }»; возможно, таких нет

## Errors: one engine has caught a mistake of another

error-bug-faulty-fleet = проверка нашла ошибку { $fault } в расстановке, созданной самим seabattle; пожалуйста, сообщите об ошибке в программе
error-bug-unsound-deduction = вывод оказался неверным ({ $clash }); пожалуйста, сообщите об ошибке в программе
error-bug-explanation-stuck = разбор остановился, не дойдя до решения; пожалуйста, сообщите об ошибке в программе
error-bug-uncertified-puzzle = SAT не подтвердил задачу, решённую рассуждением; пожалуйста, сообщите об ошибке в программе

## Errors in reading

error-line-too-long = строка больше предела в 1 МиБ
error-not-text = это не текст, или здесь меняется кодировка; сохраните как текст в UTF-8
error-two-layouts = это читается двояко: неясно, где обозначения, где числа, а где клетки; уберите посторонние строки или запишите числа в строках, начинающихся с rows: и columns:
error-unknown-clues = похоже, в этой строке условия задачи, но неясно какие; начните её с fleet:, rows: или columns: и оставьте только числа либо уберите её
error-rings-beside-crosses = { $mark } может быть водой при кораблях, нарисованных как { $beside }, или однопалубным кораблём, если так нарисована вода
error-labels-out-of-order = { $label } похоже на обозначение, но обозначения здесь идут не по порядку; исправьте или уберите их
error-not-a-tally = { $tally } — не число ряда или столбца; напишите число или ? для скрытого
error-tally-column = здесь { $tallies } { $tallies ->
    [one] число
    [few] числа
   *[other] чисел
    } на { $rows } { $rows ->
    [one] ряд
    [few] ряда
   *[other] рядов
    }; вместо скрытого пишите ?
error-tallies-disagree = эти числа отличаются от чисел у поля; исправьте или уберите одни из них
error-stated-twice = `{ $name }` указано для одного поля дважды; уберите одно или разделите поля пустой строкой
error-unclear-blank-line = неясно, входит ли пустой ряд или столбец в поле; пишите ? вместо каждого скрытого числа или укажите размер строкой вида size: 10x10
error-row-may-be-pushed = когда вместо воды пробелы, неясно, не сдвинуло ли длинное обозначение этот ряд вправо; выровняйте обозначения по правому краю или пишите воду как .
error-maybe-compass = { $mark } рядом с { $beside } может быть концом корабля, названным по стороне света
error-two-letters-one-piece = { $mark } и { $beside } обычно значат одну и ту же часть, поэтому неясно, что здесь что
error-glyphs = { $glyphs } — не 8 или 9 разных знаков, заменяющих .~o<>^v+#
note-read-as-water = знак { $mark } прочитан как вода, а не как западный конец корабля
note-read-as-single = знак { $mark } прочитан как однопалубный корабль, а не как южный конец корабля
note-read-as-size = поле прочитано как { $size }; если с краю есть пустой ряд или столбец, напишите ? вместо его числа
note-right-of-grid = знаки справа от поля не прочитаны
note-outside-grid = { $count ->
    [1] текст { $text } не прочитан: он не входит в поле
   *[other] не прочитано строк вне поля: { $count }; первая — { $text }
    }
note-blank-tallies = числа отнесены к рядам и столбцам по их положению, а каждое пустое считается скрытым
error-not-a-mark = { $mark } — не знак клетки
error-unclear-mark = неясно, корабль здесь { $mark } или вода
error-mark-between-columns = этот знак стоит между двумя столбцами; выровняйте его или пишите воду как .
error-grid-far-too-big = это не поле, или его сторона намного больше предела ({ $limit })
error-no-grid = здесь нет ни поля, ни списка кораблей
error-no-puzzle-grid = здесь нет задачи; задача — это поле с числами или код
error-word-in-grid = { $word } стоит посреди поля; уберите это
error-unclear-first-row = когда вместо воды пробелы и нет обозначений, неясно, с какого ряда начинается поле; добавьте обозначения или пишите воду как .
error-unclear-first-column = когда вместо воды пробелы и нет обозначений, неясно, с какого столбца начинается поле; добавьте обозначения или пишите воду как .
error-two-alphabets = в списке есть и кириллическая { $cyrillic }, и латинская { $latin }; держитесь одного алфавита
error-list-has-zero = в списке есть 0: либо корабль вне поля, либо счёт идёт с 0
error-ambiguous-j = J неоднозначна: здесь эту букву пропускают, а у вас она может быть
error-not-a-label = { $label } — не обозначение этого поля
error-direction-without-length = у этого корабля есть направление, но нет длины; добавьте длину или название
error-ambiguous-cyrillic = неясно, есть ли среди букв { $letter }: она сдвинула бы следующие
error-unknown-in-list = { $text } — не клетка, не направление, не длина и не название корабля; исправьте или поставьте # перед примечанием
error-ship-without-cell = здесь описан корабль, но нет клетки; добавьте её, например 'крейсер Б1 вниз'
error-range-without-end = у этого отрезка только один конец; напишите оба, например Б1-Д1
error-length-contradicts = { $stated } не согласуется с длиной этого корабля, равной { $length }; исправьте одно из двух
error-direction-contradicts = { $stated } не согласуется с тем, как стоит этот корабль; исправьте одно из двух
error-name-without-length = неясно, какой длины { $name }: в списке корабли названы не так, как в правилах; добавьте длину каждого
error-fields-unlike-header = эта строка не подходит к заголовку над ней, в котором { $count } { $count ->
    [one] столбец
    [few] столбца
   *[other] столбцов
    }
error-unfit-field = { $text } не подходит к столбцу с заголовком { $heading }
note-not-ships = текст { $text } пропущен и не прочитан как корабли
note-not-moves = текст { $text } пропущен и не прочитан как ход
note-more-set-aside = пропущен и другой текст, в { $count } { $count ->
    [one] месте
   *[other] местах
    }
note-counted-from-one = ряды и столбцы в списке отсчитаны с 1, от левого верхнего угла
note-other-ship-names = в списке корабли названы не так, как в правилах, поэтому для { $name } принята длина { $length }
error-directions-run-together = корабли с направлениями разделяйте запятой или переводом строки
error-far-too-many-ships = в списке намного больше кораблей, чем клеток на поле
error-not-on-board = { $cells } — вне поля
error-shots-in-list = выстрелам не место в списке кораблей; уберите их
error-mistyped-cell = похоже на опечатку в клетке; пишите букву и число слитно, например Б1-Д1
error-board-too-long = поле, которое здесь начинается, больше предела в 1 МиБ
error-json-object-expected = здесь ожидался объект JSON
error-json-array-cut-short = массив JSON оборван: нет закрывающей ]
error-is-picture = это изображение, а изображения читаются только при проверке напечатанного листа; дайте текст или, для задачи, код, напечатанный под ней
error-is-pdf = это PDF, а он читается только как изображение при проверке напечатанного листа; дайте текст или, для задачи, код, напечатанный под ней
error-roster-is-picture = список класса нельзя прочитать из PDF или изображения; вставьте имена в текстовый файл или экспортируйте их в CSV или xlsx
error-empty-input = здесь ничего нет
error-no-ship-of-size = во флоте нет { $size }-палубного корабля
error-salvo-without-sizes = в ответе на залп называют размер каждого задетого корабля, например 'ранен 3 2'
error-sunk-without-cells = у убитого корабля называют клетки, например 'ранен 2 убит А1-А2'
error-player-too-many = { $name } — лишний игрок, ведь уже играют { $known }; проверьте написание или правила
error-bad-seed = номер варианта (seed) должен быть целым числом
error-shot-at-own-fleet = игрок не может стрелять по своему флоту
error-not-a-move = это не ход; напишите игрока, клетку и ответ, например 'Аня: Б4 мимо' (мимо, ранен или убит)
error-forfeit-without-mine = корабль отдают только сразу после мины
error-answer-without-cell = каждый ответ идёт после своей клетки, например 'Аня: Б4 мимо'
error-shot-without-answer = у последнего выстрела нет ответа; напишите после него мимо, ранен или убит
error-unknown-in-move = { $text } — не часть хода; напишите клетку, затем мимо, ранен или убит, а перед примечанием ставьте #
error-answers-contradict = { $text } противоречит остальному ответу; дайте каждому выстрелу один ответ
error-answer-unclear = отсюда неясен итог выстрела; напишите мимо, ранен или убит
error-no-ship-of-name = во флоте нет корабля с названием { $name }; укажите его длину
error-forfeit-not-one-ship = отдают один корабль, называя его клетки, например 'мина, отдаёт Б2-Б3'
error-second-fleet = флот игрока { $name } уже есть в строке { $line }
error-no-game = здесь нет игры; пишите по одному ходу в строке, например 'Аня: Б4 мимо'
error-record-has-own-rules = у записи свои правила ('{ $own }'), а запрошены '{ $asked }'
error-file-too-long = файл больше предела в 1 МиБ
error-workbook-unreadable = эту таблицу не удаётся прочитать ({ $reason }); сохраните её как xlsx, ods или CSV
error-workbook-too-big = таблица больше предела в 16 МиБ после распаковки или в миллион ячеек; скопируйте поле в новый файл
error-workbook-of-other-sort = таблицы такого рода не читаются; сохраните её как xlsx, ods или CSV
error-old-office-file = это файл старого Office; сохраните его как xlsx, ods или CSV
error-only-coloured = ни в одной клетке нет знака или цвета, означающего корабль; поставьте в каждой клетке корабля знак, например x
error-colours-unclear = на листе { $sheet } неясно, какие из цветов { $colours } — корабли; закрасьте все корабли одним цветом или поставьте в каждой их клетке знак, например x
error-chart-by-colour = по цвету неясно, ранен корабль или убит; пишите ~ мимо, x ранен, # убит
note-colours-read = на листе { $sheet } { $count ->
    [0] цветные клетки прочитаны как вода
   *[other] { $count } { $count ->
        [one] клетка прочитана по цвету как корабль
        [few] клетки прочитаны по цвету как корабли
       *[other] клеток прочитано по цвету как корабли
        }, а остальные цветные — как вода
    }
note-colours-unused = на листе { $sheet } прочитаны набранные знаки, а не цветные клетки без знаков
error-ragged-row = в этом ряду { $found } { $found ->
    [one] клетка
    [few] клетки
   *[other] клеток
    }, а в остальных — { $usual }
error-no-grid-of-size = здесь нет ни поля размером около { $size }, ни списка кораблей
error-code-is-no-grid = это код или адрес задачи, а не поле
error-rules-line-not-json = правила записаны неверным JSON: { $reason }
error-chart-size = размер карты выстрелов { $found }, а поля — { $size }
error-chart-mark = { $mark } — не знак карты выстрелов; пишите . не стреляли, ~ мимо, x ранен, # убит
error-marks-size = размер поля { $found }, а задачи — { $size }
error-no-tallies = задаче нужно число у каждого ряда и столбца или строки, начинающиеся с rows: и columns:; вместо скрытого пишите ?
error-tally-row = здесь { $tallies } { $tallies ->
    [one] число
    [few] числа
   *[other] чисел
    } на { $columns } { $columns ->
    [one] столбец
    [few] столбца
   *[other] столбцов
    }; вместо скрытого пишите ?
error-stated-size = размер поля { $found }, а указан { $size }
error-not-the-usual-fleet = сумма чисел — { $sum }, а обычный флот для поля { $size } занимает { $cells } { $cells ->
    [one] клетку
    [few] клетки
   *[other] клеток
    }
error-no-such-encoding = кодировки { $name } нет; укажите, например, utf-8, windows-1250, windows-1251 или windows-1252
note-encoding-guessed = прочитано как { $encoding }, и вышло { $word }; в { $rival } это { $other }
note-encoding-unknown = прочитано как { $encoding }, и вышло { $word }; если это неверно, сохраните как текст в UTF-8
error-roster-empty = здесь нет ни одного имени; пишите по одному ученику в строке
error-row-without-name = в этой строке нет имени; добавьте его или уберите строку
error-roster-level = { $level } — не сложность; напишите лёгкая, средняя, трудная, экспертная или для мастеров
error-roster-markup = это веб-страница или JSON, а не список класса; сохраните список как xlsx, ods или CSV
error-roster-grid = это поле задачи или флота, а не список класса; укажите файл с именами учеников
error-roster-open-quote = кавычка здесь открывает ячейку, а закрывающей нет; добавьте её или уберите эту
error-roster-heading-or-pupil = { $word } может быть и заголовком, и учеником; если это заголовок, укажите столбец этим словом, иначе — его буквой
error-roster-which-column = имена могут быть в разных местах: { $columns }
error-roster-no-name-column = похоже, имён учеников нет ни в одном из этих столбцов: { $columns }
error-roster-no-such-column = столбца { $column } нет; укажите его заголовок, букву или номер
error-roster-which-sheet = класс может быть на любом из листов { $sheets }
error-roster-no-such-sheet = листа { $sheet } нет; укажите один из этих: { $sheets }
error-roster-has-no-sheets = это текст, и листа { $sheet } в нём нет
error-roster-on-sheet = лист { $sheet }: { $cause }
note-roster-read = { $count } { $count ->
    [one] ученик
    [few] ученика
   *[other] учеников
    } (имена: { $columns })
note-roster-levels = { $read }, сложность: { $column }
note-roster-levels-or-years = { $column }: эти числа могут быть годами обучения и не прочитаны как сложность
note-roster-one-level = { $column }: у всех учеников одно число, и оно прочитано как сложность «{ $level }»
note-roster-taken-as-heading = { $word } прочитано как заголовок; если это ученик, добавьте выше строку со словом «Имя»
note-roster-sheet = { $read }, на листе { $sheet }
note-roster-unused = { $read }; не использовано: { $columns }
note-roster-other-sheets = другие листы не прочитаны: { $sheets }
note-roster-left-out = пропущено ({ $reason }): { $rows }
note-roster-as-title = заголовки или примечания
note-roster-as-comment = комментарии
note-roster-as-summary = баллы или итоги
note-roster-as-test-pupil = тестовый ученик
note-roster-as-adult = учителя или родители
note-roster-as-hidden = скрытые
note-roster-as-nameless = без имени
note-roster-as-repeat = повторы
note-roster-column = столбец { $letters }
note-roster-example = { $column } ({ $value })
note-roster-text = { $text }
note-roster-line = { $text } (строка { $line })
note-roster-list = { $first }, { $next }
error-json-unreadable = не удаётся прочитать JSON: { $reason }
error-json-cut-short = он оборван
error-json-rules = правила неверны: { $reason }
error-json-no-grid = в JSON нет `grid`, есть только { $keys }
error-json-no-tallies = задаче нужны числа `rows` и `cols`, а здесь только { $keys }
error-json-no-backdrop = задаче вида { $variant } нужен `{ $key }` — список со строкой для каждого ряда
error-json-stray-backdrop = `{ $key }` относится к задаче вида { $owner }, а эта — { $variant }; уберите его или измените `variant`
note-usual-fleet = флот не указан, поэтому взят обычный для поля { $size }: { $fleet }
note-print-left-open = корабли не отмечены, а незачёркнутых клеток ({ $left }) больше, чем у флота ({ $fleet }), поэтому они считаются нерешёнными; отметьте корабли знаком #
error-not-a-digit = в каждой клетке задачи с суммами одна цифра от 0 до 9, а здесь { $text }; подсказки пишут в строке вида `givens: Б3 ~, В4 <`
error-not-a-count-of-neighbours = число в задаче «Сапёр» — от 0 до 8, а здесь { $text }
error-not-a-piece = { $text } — не часть задачи «Ретроград»; используйте o < > ^ v + или . там, где может быть любая
error-no-variant-line = это не классическая задача, но она похожа на { $variant }; если так, над ней нужна строка `variant: { $variant }`, именно в таком виде
error-givens-are-faint-pieces = в каждой клетке дана часть корабля, как в задаче «Ретроград»; добавьте сверху строку `variant: retrograde` или в JSON дайте ряды как `pieces`
error-no-sums = задаче с суммами нужна сумма или ? для каждого ряда и столбца, рядом с цифрами или в строках, начинающихся с rows: и columns:
error-row-lacks-digit-or-sum = этот ряд короче другого; дайте цифру для каждой клетки и сумму или ?
error-unclear-edges = из-за пустых клеток неясно, где кончается поле; обозначьте ряды и столбцы или поставьте . в каждой пустой клетке
error-givens-line = { $text } здесь не подходит; пишите клетку, а затем её знак, например `givens: Б3 ~, В4 o`
error-not-as-printed = в задаче в этой клетке { $printed }, а не { $text }; пишите корабль как # или проверьте, та ли это задача
error-format-lacks-variant = в { $format } нет задач вида { $variant }; используйте текст, JSON или код
error-link-retrograde-given = puzz.link не может задать корабль в задаче «Ретроград», а он дан в ряду { $row }, столбце { $column }; используйте текст, JSON или код
note-json-other-clues = { $count ->
    [1] ключ { $keys } не прочитан, хотя похож
   *[other] ключи { $keys } не прочитаны, хотя похожи
    } на условия; у задачи есть `fleet`, `rows`, `cols` и `grid`
error-json-grid-and-ships = `grid` и `ships` показывают разные клетки; исправьте или уберите одно из них
error-code-mistyped = в коде задачи опечатка: контрольные знаки не сходятся; сверьте его со страницей
error-code-too-new = этот код задачи из более новой версии; обновите seabattle
error-sheet-too-new = этот лист напечатан более новой версией; обновите seabattle
error-link-not-battleship = это не адрес задачи Battleship, который имеет вид p?battleship/ШИРИНА/ВЫСОТА/УСЛОВИЯ/ФЛОТ
error-link-too-many-clues = в адресе больше условий, чем вмещает его поле
error-link-stray-character = в адресе среди условий стоит { $character }
error-link-bad-number = в адресе есть -, за которым нет двух шестнадцатеричных цифр
error-link-corner-piece = здесь дана угловая часть, а такой подсказки в seabattle нет
error-link-unknown-fleet = здесь флот { $fleet }, а seabattle знает c, d, e, p, t и списки фигур
error-link-cut-short = адрес оборван: флота нет или он неполный
error-link-bad-ship = { $ship } — не корабль в записи puzz.link
error-penpa = это ссылка Penpa: в ней рисунок, а не условия задачи; наберите задачу текстом или дайте адрес puzz.link
error-boats-seed = это seed, по которому задачу создаст только сама Boats; скопируйте её game id, где вместо # стоит :
error-boats-too-many-cells = в id больше клеток, чем на его поле
error-boats-bent-ships = в Boats только прямые корабли; преобразуйте в code или json
error-save-of-other-game = это сохранённая игра { $game }, а не Boats
error-save-length = в этом значении { $found } { $found ->
    [one] знак
    [few] знака
   *[other] знаков
    }, а в его строке указано { $stated }; файл изменён или обрезан
error-foreign-expected = в формате { $format } здесь ожидается { $wanted }, а не { $found }
error-foreign-cut-short = запись оборвана: в формате { $format } дальше идёт { $wanted }
error-foreign-lacks = в задаче формата { $format }, которая здесь начинается, нет `{ $name }`
error-foreign-length = в `{ $name }` { $found } { $found ->
    [one] элемент
    [few] элемента
   *[other] элементов
    }, а нужно { $stated }
error-wanted-text = { $text }
error-wanted-number = целое число
error-wanted-glyph = один из знаков { $glyphs }
error-wanted-line = ещё одна строка
error-wanted-end = конец
error-given-off-board = эта подсказка вне поля { $size }, ряды и столбцы которого считаются с { $first }
error-given-twice = эта клетка уже задана иначе
error-link-several-shapes = в puzz.link нет кораблей с несколькими формами; преобразуйте в code или json
error-link-diagonal-ship = в puzz.link нет кораблей, чьи клетки сходятся только углами; преобразуйте в code или json
error-link-long-ship = в puzz.link нет кораблей длиннее 35 клеток; преобразуйте в code или json
note-roster-sizes = { $read }, размеры полей: { $column }
note-roster-large-print = { $read }, крупный шрифт: { $column }
note-roster-other-sizes = в столбце { $column }, похоже, не размеры полей вроде 6 или 8x10; если это всё же они, назовите его «Размер поля»
error-roster-size = { $size } — не размер поля; напишите, например, 6 или 8x10 либо переименуйте столбец, если он о другом
error-roster-large-print = из { $value } неясно, нужен ли крупный шрифт; напишите «да» или «нет» либо оставьте ячейку пустой

## Errors and notes: pages

note-small-cells = клетки по { DECIMAL($millimetres) } мм, писать в них тесно
error-not-a-paper = формата бумаги { $name } нет; укажите один из форматов { $papers } или ширину и высоту, например 6x9in или 152x229mm
error-paper-past-limit = бумага { $name } выходит за предел: сторона — от { $least } до { $most } мм
error-sheet-does-not-fit = лист с игровыми полями { $size } не помещается на { $paper } в читаемом виде
error-game-does-not-fit = эта игра не помещается на { $paper } в читаемом виде
error-puzzles-do-not-fit = страница с { $count } { $count ->
    [one] задачей
   *[other] задачами
    } такого размера не помещается на { $paper } в читаемом виде
error-board-does-not-fit = поле { $size } не помещается на { $paper } в читаемом виде
error-heat-map-does-not-fit = карта вероятностей { $size } не помещается на { $paper } в читаемом виде
error-walk-does-not-fit = разбор решения для поля { $size } не помещается на { $paper } в читаемом виде
error-no-paper-is-big-enough = { $cause }, и ни один формат бумаги не подходит
note-rules-apart = правила вынесены на отдельную страницу после сетки, чтобы клетки остались крупными
note-partly-large = надписи вокруг сеток остались обычного размера, так как крупные уменьшили бы клетки
note-many-rounds = туров в этом круговом турнире: { $count }; турнир на выбывание или отдельный список для каждой группы намного короче
error-imprint-too-long = выходные данные не помещаются на одной странице
error-not-a-font = это не контурный шрифт; укажите файл .ttf или .otf
error-font-too-big = шрифт больше предела в 64 МиБ; укажите шрифт поменьше
error-font-lacks-character = в шрифте нет знака { $character } (U+{ $code }), который есть в тексте { $text }
error-font-not-subset = не удаётся встроить шрифт ({ $reason })
error-font-not-embedded = не удаётся встроить шрифт
error-pdf-too-long = документ больше предела в { $limit } страниц
error-pdf-not-written = не удаётся записать PDF: { $reason }
error-picture-unreadable = не удаётся прочитать изображение ({ $reason }); сохраните его заново как JPEG
error-picture-cut-short = файл оборван
error-picture-broken-pages = список его страниц повреждён
error-picture-wrong-size = его размер неверен
error-picture-empty-page = у страницы нет размера
error-picture-too-big = изображение { $width }×{ $height } больше предела в { $limit } Мп; сохраните поменьше
error-picture-heic = изображения HEIC и AVIF не читаются; сохраните JPEG (на iPhone: Настройки, Камера, Форматы, Наиболее совместимый)
error-scan-damaged = PDF повреждён или защищён паролем; отсканируйте страницы заново
error-scan-cut-short = файл оборван, поэтому могут пропасть страницы или отметки; скопируйте или сохраните его заново
error-scan-part-not-drawn = часть этой страницы повреждена или отсутствует, поэтому могут пропасть отметки; сохраните или отсканируйте её заново
error-scan-font-not-drawn = на этой странице есть текст шрифтом, которого нет в файле, поэтому могут пропасть отметки; напечатайте её в новый PDF или сохраните как изображение
error-scan-picture-not-drawn = на этой странице есть изображение, которое не удаётся раскодировать; отсканируйте её заново или сохраните как JPEG
error-scan-mark-not-drawn = на этой странице есть комментарий или поле формы, которые не удаётся нарисовать, поэтому могут пропасть отметки; напечатайте её в новый PDF или сохраните как изображение
error-picture-tiff-compression = этот TIFF сжат способом, который не читается (метод { $method }); отсканируйте в PDF или JPEG
error-picture-tiff-colours = этот TIFF хранит цвета способом, который не читается; отсканируйте в PDF или JPEG
error-scan-page-count = в файле { $pages } { $pages ->
    [one] страница
    [few] страницы
   *[other] страниц
    }, а должно быть от 1 до { $limit }
error-too-few-pictures = картинок хватает на { $most } столбцов, а на поле их { $columns }
error-gutter = отступ для переплёта должен быть от 0 до { $most } мм
error-not-for-a-book = в книге не бывает ни имён учеников, ни полей без оформления
note-rules-overleaf = правила вынесены на отдельную страницу, чтобы клетки остались крупными; при двусторонней печати они будут на обороте
note-thin-book = страниц в книге: { $pages }, а для печати по требованию нужно не меньше { $least }; добавьте задачи или ставьте меньше на страницу
error-not-a-resolution = { $text } — не разрешение; укажите целое число точек на дюйм от { $least } до { $most }
error-png-too-big = при { $dpi } dpi страница занимает { $megapixels } Мп, а предел — { $limit }; уменьшите разрешение или формат бумаги
error-png-not-written = не удалось записать PNG: { $reason }

## The program's own lines

cli-error = ошибка: { $message }
cli-note = примечание: { $message }
cli-bad-value = недопустимое значение '{ $value }' для '{ $flag }': { $cause }
cli-bad-seconds = укажите число секунд больше 0
cli-bad-count = укажите число от 1 до 1 000 000
cli-bad-range = укажите целое число от { $least } до { $most }
cli-bad-whole-number = укажите целое число, не отрицательное и не слишком большое
cli-bad-decimal = укажите число, например 7 или 7.5 (с точкой)
cli-bad-choice = укажите одно из значений: { $values }
cli-takes-no-value = этот параметр указывается без значения
cli-missing-value = для '{ $flag }' не указано значение
cli-unknown-argument = неожиданный аргумент '{ $argument }'
cli-command-first = сначала укажите команду, а после неё её параметры
cli-missing-arguments = в команде не хватает: { $arguments }
cli-flag-twice = параметр '{ $flag }' можно указать только один раз
cli-flags-conflict = { $flag } нельзя использовать вместе с { $other }
cli-not-understood = не удаётся прочитать командную строку
cli-did-you-mean = Возможно, имелось в виду { $name }?
cli-see-help = Подробнее: '{ $flag }' (по-английски).
cli-no-such-command = команды '{ $name }' нет; их список выводит `{ $help }`
cli-seed = вариант: { $seed } (добавьте { $flag } { $seed }, чтобы получить то же самое)
cli-time-left = осталось { $time }
cli-done-so-far = готово: { $count }
cli-wrote = Записано: { $names } ({ $count } { $count ->
    [one] страница
    [few] страницы
   *[other] страниц
    }).
cli-first-to-last = от { $first } до { $last }
cli-and-more = { $names } и ещё { $count }
cli-left-from-before = сейчас не записаны, возможно, остались от прежнего запуска: { $names }
cli-no-pages = Страницы не записаны: ни у одной задачи нет единственного решения.
cli-no-report = Отчёт не записан: ничего не удалось проверить.
cli-pages-for-class = чтобы напечатать страницу для каждого ученика, добавьте { $flag } класс.pdf
cli-names-not-printed = имена учеников, сохранённые с задачами, не печатаются; для именных страниц укажите список класса через { $flag }, и задачи будут розданы заново
cli-standard-input = стандартный ввод
cli-type-here = Введите или вставьте текст сюда и нажмите Ctrl-D (в Windows — Ctrl-Z и Enter).
cli-standard-input-twice = стандартный ввод читается только один раз; для остального укажите файл
cli-both-from-standard-input = задачу и отметки нельзя вместе взять из стандартного ввода; для чего-то одного укажите файл
cli-game-needs-the-terminal = стандартный ввод и вывод заняты игрой; для флота и для { $flag } укажите файл
cli-reply-too-long = Эта строка слишком длинная.
cli-is-folder = { $name }: это папка; укажите файлы в ней
cli-empty-folder = { $name }: в этой папке нет файлов
cli-no-such-file = { $name }: такого файла нет; проверьте имя и папку
cli-puzzle-for-file = { $name }: это задача, а не файл с кораблями; решите её командой `seabattle solve КОД` или проверьте ответ командой `seabattle verify ФАЙЛ { $flag } КОД`
cli-ships-for-file = { $name }: такого файла нет; если это корабли, запишите их в файл или проверьте командой `echo B1-E1 K1-K3 … | seabattle verify`
cli-not-opened = { $name }: не удаётся открыть: { $reason }
cli-not-written = { $name }: не удаётся записать ({ $reason }); выберите другое место через { $flag }
cli-results-not-written = не удаётся записать результаты: { $reason }
cli-reason-no-folder = такой папки нет
cli-reason-not-a-folder = часть пути — не папка
cli-reason-denied = нет доступа
cli-reason-full = диск заполнен
cli-reason-read-only = диск только для чтения
cli-read-only = { $name } — файл только для чтения или не обычный файл; выберите другое имя через { $flag }
cli-output-is-input = файл { $name } указан и как входной, поэтому был бы потерян; выберите другое имя через { $flag }
cli-outputs-collide = файл { $name } из { $flag } заменил бы { $other } из { $other_flag }; выберите другое имя
cli-key-is-output = { $flag } и { $other } указывают на один файл; уберите { $flag }, чтобы ответы шли после задач
cli-wrong-ending = { $name }: имя должно иметь одно из расширений .{ $endings }
cli-json-in-text-file = { $flag } не сочетается с файлом .txt; дайте ему расширение .json или .jsonl
cli-one-dimacs-puzzle = файл DIMACS вмещает одну задачу; преобразуйте их по одной
cli-pages-without-explain = файл страниц не нужен без { $flag }; добавьте этот параметр или, если нужны только ответы, вызовите `seabattle print`
cli-pages-without-chances = файл страниц не нужен без { $flag }; добавьте этот параметр
cli-no-effect = параметр { $flag } не действует { $why }
cli-why-no-pages = без страниц; добавьте { $flag } ФАЙЛ.pdf
cli-why-no-csv = без файла CSV; добавьте { $flag } ФАЙЛ.csv
cli-why-no-photo = без снимка; уберите его
cli-why-no-board = там, где поле не показано; уберите его
cli-why-without = без { $other }
cli-why-chart = для карты выстрелов; укажите запись игры
cli-why-this-sheet = на листе этой игры; уберите его
cli-why-no-png = без файла PNG; добавьте { $flag } ФАЙЛ.png
cli-why-roster = вместе с { $flag }: игроки берутся из списка
cli-why-bare-grid = для поля без оформления; уберите его
cli-flags-in-parts = меньшим { $count_flag } и с { $from_flag }
cli-flags-saved-choices = { $seed_flag }, { $paper_flag } и флота
cli-flags-font = { $flag } ФАЙЛ

## The browser page

web-language-name = Русский
web-language = Язык
web-jobs = Разделы
web-print = Печатать
web-check = Проверять
web-solve = Решать
web-play = Играть
web-settings = Настройки
web-close = Закрыть
web-cancel = Отмена
web-remove = Удалить
web-again = Повторить
web-more = Другие параметры
web-working = Минутку…
web-done-of = { $done } из { $total }
web-cancelled = Остановлено до завершения.
web-crashed = Не удалось завершить. Возможно, данные слишком велики для этого устройства или повреждены. Всё остальное цело.
web-old-browser = В этом браузере страница не работает. Откройте её в свежей версии Chrome, Edge, Firefox или Safari.
web-not-saved = Этот браузер не сохраняет вашу работу: она пропадёт, когда вы закроете страницу.
web-newer-store = Здесь есть работа, сохранённая более новой версией страницы. Она останется как есть, а ничего нового сохраняться не будет.
web-file-unreadable = { $name }: не удалось открыть файл
web-private = Всё остаётся на этом устройстве. Страница не выходит в сеть, поэтому имена и снимки никуда не отправляются.
web-time-limit = Время на одну задачу или снимок, в секундах
web-forget = Удалить всё
web-forget-question = Будут удалены все имена, снимки, задачи, игры и настройки, которые страница сохранила на этом устройстве.
web-licences = Лицензии
web-copy-link = Копировать ссылку
web-link-copied = Ссылка скопирована.
web-link = Ссылка
web-link-local = Эта страница — файл на вашем устройстве, поэтому ссылка работает только здесь. В другой копии страницы допишите к её адресу часть ссылки, начиная со знака #.
web-link-no-names = В ссылке есть выбранные параметры, но нет имён, заголовков и файлов.
web-choose-file = Выбрать файл
web-fewer = { $what }: меньше
web-more-of = { $what }: больше

web-rules = Правила
web-rules-classic = Классика
web-rules-bent = Изогнутые корабли
web-rules-carrier = Авианосец
web-rules-diagonal = По диагонали
web-rules-five-ships = Пять кораблей
web-rules-mines = Мины
web-rules-mini = Мини
web-rules-pentominoes = Пентамино
web-rules-salvo = Залп
web-rules-salvo-fleet = Залп флота
web-rules-space = Космос
web-rules-tetrominoes = Тетрамино
web-rules-three-player = Три игрока
web-rules-three-shot = Три выстрела
web-rules-volley = Канонада
web-rule-file = Свой файл правил
web-size = Поле
web-usual = Обычное
web-own-size = Любое поле, например 12x9
web-fleet-lengths = Длины кораблей, например 4,3,3,2
web-count-fleets = Сколько всего расстановок?

web-cell-empty = пусто
web-cell-given = по условию
web-cell-faint = бледная часть: { $piece }
web-cell-focus = посмотри сюда
web-cell-new = новое
web-cell-pencil = карандашом
web-cell-clash = противоречие
web-cell-fault = ошибка
web-cell-wrong = должна быть вода
web-cell-missed = корабль не отмечен
web-cell-unsure = неясно
web-cell-aimed = под прицелом
web-cell-salvo = в залпе с попаданием
web-cell-best = лучший выстрел
web-tally-met = выполнено
web-tally-broken = невыполнимо
web-tally-hidden = без числа
web-board-keys = Перемещение — стрелками, выбор — пробелом или клавишей Enter.
web-fleet = Флот
web-fleet-kind = { $ship }: { $found } из { $count }

web-what = Что напечатать
web-kind-sheets = Листы для игры
web-kind-puzzles = Задачи
web-kind-class = Для класса
web-kind-book = Книга
web-kind-games = Другие игры
web-download = Скачать PDF
web-download-answers = Скачать ответы
web-other-puzzles = Другие задачи
web-other-fleets = Другие расстановки
web-preview = Предпросмотр
web-page = Страница { $page }
web-page-of = Страница { $page } из { $total }
web-previous-page = Предыдущая страница
web-next-page = Следующая страница
web-pages = Число страниц
web-copies = Число копий
web-puzzle-count = Число задач
web-per-pupil = Задач на ученика
web-level = Сложность
web-level-mixed = разная
web-variant = Вид задачи
web-layout = На каждой странице
web-layout-flat = Один игрок
web-layout-halves = Два игрока
web-layout-screen = Складная ширма
web-handout = Каждый ученик получит
web-handout-puzzles = Задачи
web-handout-sheets = Лист для игры
web-handout-tournament = Место в турнире
web-same = Одинаковые задачи для всех
web-show-level = Указать сложность на листе каждого ученика
web-game = Игра
web-game-coordinates = Координаты
web-players = Число игроков
web-knock-out = На выбывание: до первого поражения
web-four-quadrants = Четыре четверти, с отрицательными числами
web-title = Заголовок
web-author = Автор
web-imprint = Выходные данные, например копирайт и ISBN
web-paper = Бумага
web-own-paper = Любой формат, например 152x229mm
web-way-up = Ориентация
web-automatic = Автоматически
web-portrait = Книжная
web-landscape = Альбомная
web-per-page = Задач на странице
web-answers = Ответы
web-answers-follow = В конце
web-answers-apart = В отдельном файле
web-answers-none = Без ответов
web-lesson = В начале — урок «Как решать»
web-large-print = Крупный шрифт
web-photo-marks = Метки для проверки по снимкам
web-shot-log = Таблица для выстрелов
web-prefill = Корабли уже расставлены
web-pictures = Картинки вместо букв
web-extra-givens = Больше открытых клеток
web-hidden-tallies = Скрытые числа
web-largest-digit = Наибольшая цифра
web-col-labels = Обозначения столбцов: слово или слова через запятую
web-row-labels = Обозначения рядов
web-font = Свой шрифт
web-seed = Вариант: тот же номер даёт те же задачи

web-roster = Список класса
web-roster-hint = Вставьте имена, по одному в строке, или перетащите сюда таблицу.
web-roster-wanted = Добавьте список класса, и здесь появится лист для каждого ученика.
web-roster-read = Прочитанные имена
web-roster-help = Если список прочитан неверно
web-name-columns = Столбцы с именами
web-level-column = Столбец со сложностью
web-ignore-levels = Не учитывать сложность
web-roster-sheet = Лист таблицы
web-encoding = Кодировка, например windows-1251
web-roster-from-print = Взять список с вкладки «Печатать»
web-roster-for-photos = Укажите список, по которому печатались листы, и каждый снимок будет подписан именем ученика.

web-check-how = Способ проверки
web-check-photos = Снимки
web-check-tap = Нарисовать флот
web-check-paste = Вставить
web-check-intro = Сфотографируйте напечатанные здесь листы так, чтобы на каждом были видны всё поле и QR-код.
web-take-photo = Сделать снимок
web-add-files = Добавить снимки или сканы
web-drop-here = Можно также перетащить файлы сюда.
web-paste-label = Расстановка в виде поля или списка кораблей
web-paste-button = Проверить
web-pasted = Вставленный текст
web-reading = Распознавание
web-go-on = Продолжить распознавание
web-waiting = в очереди
web-class = Сданные работы
web-handed-in = Сдано: { $count }
web-download-report = Скачать сводку и карточки
web-download-marks = Скачать таблицу
web-clear-class = Новый класс
web-clear-question = Все сданные работы будут удалены вместе с вашими исправлениями и списком класса.
web-remove-file = Удалить { $name }
web-remove-question = Файл { $name } будет удалён со страницы вместе со всеми полями и вашими исправлениями.
web-correct-hint = Нажмите на клетку, чтобы исправить её.
web-unsure-hint = Нажмите на клетку со знаком вопроса, чтобы изменить её, или примите как есть.
web-accept = Принять как есть
web-undo-corrections = Отменить мои исправления
web-show-reading = Показать распознанное на снимке
web-name-written = Имя, как оно написано на листе
web-next-grid = Следующее поле
web-ship-marks = Знаки, означающие корабль
web-water-marks = Знаки, означающие воду
web-typed-puzzle = Код задачи, к которой относятся набранные ответы
web-typed-only = Для снимка эти правила не нужны: его правила записаны в QR-коде.
web-heic = { $name }: этот браузер не открывает изображения HEIC и AVIF; воспользуйтесь другим браузером или сохраните JPEG
web-draw-fleet = Корабли можно рисовать, нажимая на клетки или проводя по ним.
web-draw-mines = Повторное нажатие превращает клетку корабля в мину.
web-clear = Очистить

web-puzzle = Задача
web-new-puzzle = Новая задача
web-make-puzzle = Создать задачу
web-open-puzzle = Открыть
web-open-label = Код, ссылка или задача в виде текста
web-open-help = Если задача прочитана неверно
web-glyphs = Её знаки вместо .~o<>^v+, в том же порядке
web-choose-puzzle = Выбор задачи
web-list-cut = Показано только начало списка: { $count } { $count ->
    [one] задача
    [few] задачи
   *[other] задач
    }.
web-earlier = Прошлые задачи
web-enter = Ввести задачу с листа
web-enter-hint = Выбери клетку или место для числа, а потом — что там стоит.
web-enter-done = Решать
web-columns = Столбцы
web-rows = Ряды
web-keypad = Что там стоит
web-edit = Изменить условие
web-undo = Отменить
web-redo = Вернуть
web-pen = Что отмечает первое нажатие
web-restart = Заново
web-mistakes = Есть ошибки?
web-no-mistakes = Пока ошибок нет.
web-mend = Стереть ошибки
web-hint = Подсказка
web-show-step = Показать шаг
web-take-step = Заполнить
web-solved = Решено! Весь флот найден.
web-another = Ещё задача
web-solve-hint = Нажми на клетку, чтобы отметить её, и ещё раз, чтобы сменить отметку. Проведи по линии, чтобы отметить несколько клеток.
web-tally-hint = Нажми на число, чтобы заполнить его ряд или столбец водой.
web-how = Правила и управление
web-walk = Разбор решения
web-step-of = Шаг { $step } из { $total }
web-walk-start = Это условие задачи. Нажми «Далее», чтобы увидеть первый шаг.
web-back = Назад
web-next = Далее
web-full-screen = Во весь экран
web-several = У этой задачи больше одного решения. Вот два; отмечены клетки, которыми они различаются.
web-solution-number = Решение { $number }
web-conflict = Только несовместимые подсказки
web-add-givens = Добавить эти подсказки

web-new-game = Новая игра
web-your-fleet = Твой флот
web-random-fleet = Расставить случайно
web-start-game = Начать игру
web-opponent = Компьютер играет
web-shooter-random = Наугад
web-shooter-diagonal = По схеме
web-shooter-density = Хорошо
web-shooter-best = В полную силу
web-shoot = Твой ход: нажми на клетку, чтобы выстрелить.
web-aim = Выбери, куда стрелять: { $done } из { $total }.
web-target = Цель: { $name }
web-fire = Огонь!
web-forfeit = Мина! Нажми на свой корабль, который отдаёшь.
web-advice = Показать шансы
web-moves = Все ходы
web-download-record = Скачать запись игры
web-abandon-question = Начатая игра будет потеряна.
