### Russian. The translation is model-written.

## The alphabet and labels of the language

col-labels = cyrillic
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
column = столбец { $label }
cells = { $count } { $count ->
    [one] клетка
    [few] клетки
   *[other] клеток
    }
ship-of-size = { $size }-палубный корабль
ship-of-letter = корабль { $letter }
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
name-battleship = линкор
name-cruiser = крейсер
name-destroyer = эсминец
name-submarine = катер
name-intergalactic-rocket = межгалактическая ракета
name-laser-frigate = лазерный фрегат
name-space-troop-transport = десантный транспорт
name-fighter = истребитель
level-easy = лёгкая
level-medium = средняя
level-hard = трудная
level-expert = экспертная
level-master = мастерская
level-search = перебор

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
verdict-unfinished = Пока всё верно, но решение не закончено. Найдено клеток кораблей: { $found } из { $total }.
verdict-mistaken = Решение неверное. Лишних клеток: { $wrong }, пропущенных: { $missed }.
verdict-wrong-cells = Отмечено как корабль, но это вода: { $cells }.
verdict-missed-cells = Не отмечены клетки кораблей: { $cells }.
verdict-water-on-ship = Отмечено как вода, но это корабль: { $cells }.
verdict-no-key = Балла нет: у задачи не ровно одно решение.
verdict-no-key-in-time = Балла нет: на решение задачи не хватило времени.
sign-wrong = Знаком X отмечена клетка корабля там, где должна быть вода.
sign-missed = Знаком ! отмечена пропущенная клетка корабля.
sign-unsure = Знаком ? отмечена неясная клетка.
verdict-marked = Знаком X отмечены клетки кораблей с ошибкой.
verdict-divided = Клетки делятся на корабли так: { $ships }.
verdict-elsewhere = По другим правилам так можно: { $rules }.
verdict-summary = Верно: { $legal }. С ошибками: { $illegal }. Неясно: { $undecided }. Не прочитано: { $bad }.
verdict-summary-answers = Верно: { $right }. Не закончено: { $unfinished }. С ошибками: { $wrong }. Неясно: { $undecided }. Не прочитано: { $bad }.
fault-size = Ширина поля { $width }, высота { $height }, а нужна ширина { $columns } и высота { $rows }.
fault-ragged = { $line } не такой длины, как остальные: клеток в нём { $found }.
fault-not-straight = Клетки { $at } не образуют один прямой корабль. Либо корабль изогнут, либо два корабля касаются.
fault-shape = Клетки { $at } не похожи ни на один корабль флота.
fault-indivisible = Отмеченные клетки нельзя разделить на корабли флота.
fault-cell-count = Клеток под кораблями: { $found }, а должно быть { $wanted }.
fault-corner = { $first } и { $second } касаются углами.
fault-side = { $first } и { $second } касаются сторонами.
fault-missing = Не хватает кораблей: { $kind }. Нужно { $wanted }, а нарисовано { $found }.
fault-extra = Лишние корабли: { $kind }. Нужно { $wanted }, а нарисовано { $found } ({ $at }).
fault-foreign = { $ship } лишний: кораблей такой длины во флоте нет.
fault-overlap = { $first } и { $second } накладываются в { $at }.
fault-outside = «{ $ship }» выходит за край поля.
fault-mine-count = Мин нарисовано { $found }, а должно быть { $wanted }.
fault-mine-on-ship = Мина на { $at } стоит на корабле.
fault-tally = { $line }: клеток кораблей должно быть { $wanted }, а их { $found }.
fault-sum = { $line }: сумма цифр под кораблями должна быть { $wanted }, а она равна { $found }.
fault-number = Вокруг числа на { $at } клеток кораблей должно быть { $wanted }, а их { $found }.
fault-piece = На { $at } показано: { $piece }, а нарисованный корабль этому не соответствует.
fault-given = По условию на { $at } — { $piece }.

## Photos

photo-unsure = Неясные клетки: { $cells }.
photo-settle = Посмотрите на лист и укажите, что в них, или поправьте их и снимите заново.
photo-settle-with = Посмотрите на лист, при необходимости исправьте эту догадку и добавьте: { $control }
photo-open-mark = Если все знаки вроде «{ $mark }» на всех страницах значат одно и то же, добавьте { $ship } { $mark } или { $water } { $mark } в команду.
photo-settled = Указано вручную: { $cells }.
photo-overruled = Без указанных вами знаков это поле читалось бы иначе. Проверьте, значат ли они здесь то же самое.
photo-cut-off = Часть поля обрезана или закрыта. Снимите заново всё поле с четырьмя угловыми метками.
photo-small = Поле на снимке слишком мелкое. Снимите ближе.
photo-blurred = Поле размыто или помято. Положите лист ровно на свету и снимите заново.
photo-no-sheet = На снимке не найден лист. Снимите заново резко и сверху, чтобы были видны поле и QR-код.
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
conflict-pieces = Из кораблей, которые показывают части, нельзя составить флот так, чтобы никакие два не касались.
conflict-row-sum = Сумма чисел у рядов — { $sum }, а клеток у флота { $total }.
conflict-column-sum = Сумма чисел у столбцов — { $sum }, а клеток у флота { $total }.
hint-wrong = Проверь { $cells }: здесь ошибка.
hint-done = Все корабли найдены. Молодец!

## Steps

decided-ship = { $cells } — { $count ->
    [1] корабль
   *[other] клетки кораблей
    }
decided-water = { $cells } — вода
step-single = На { $at } однопалубный корабль, значит, вокруг него вода.
step-middle = На { $at } середина корабля, и пройти через неё он может только в одном направлении.
step-end = На { $at } { $piece }: корабль идёт в одну сторону, а с остальных — вода.
step-full-line = { $line } { $count ->
    [0] пуст, значит, весь он
    [one] уже содержит { $count } клетку кораблей, значит, остальное
    [few] уже содержит { $count } клетки кораблей, значит, остальное
   *[other] уже содержит { $count } клеток кораблей, значит, остальное
    } — вода.
step-tight-line = { $line } должен содержать { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
    } кораблей, и места осталось ровно столько.
step-diagonal = Корабли не касаются, значит, по диагонали от { $at } — вода.
step-longest = Корабль на { $at } уже наибольшей длины, значит, он закончен.
step-no-room = { $smallest ->
    [0] Все корабли найдены.
    [1] Сюда не помещается ни один из оставшихся кораблей.
   *[other] Оставшиеся корабли не короче { $smallest }, и сюда ни один не помещается.
    }
step-growth = Корабль на { $at } — один из оставшихся, значит, он стоит на { $places }.
step-finished = Через { $at } не проходит ни один более длинный из оставшихся кораблей, значит, этот закончен.
step-only-place = { $fleet ->
    [1] { $kind } помещается
   *[other] Осталось найти 1 × { $kind }, и место есть
    } только на { $places }.
step-just-room = Осталось найти { $missing } × { $kind }, и места ровно столько: { $stretches }. Значит, один из них стоит на { $places }.
step-spare-in-stretch = { $line } требует все свободные клетки, кроме одной. Она на { $stretch }, иначе там был бы слишком длинный корабль.
step-spare-cell = { $line } требует все свободные клетки, кроме одной, а корабль по диагонали от двух из них исключил бы обе.
crowding = { $line } требует ещё { $need } { $need ->
    [one] клетку
    [few] клетки
   *[other] клеток
    }; по диагонали от кораблей вода, а { $beside } может потерять не больше { $spare }
step-pair-ways = { $crowding }. Остаётся только { $ways }.
step-pair = { $crowding }. Он потерял бы больше, будь { $otherwise }.
otherwise-ship = на { $cells } корабль
otherwise-water = на { $cells } вода
line-holds = { $line } ({ $count })
step-capacity = Кораблям длины { $shortest } и больше (осталось { $missing }) места хватает впритык: { $lines }.
step-capacity-ways = Значит, { $line } содержит { $ways }.
step-capacity-within = Значит, { $line } содержит { $count }, в пределах { $cells }.
step-capacity-fills = Этим он заполнен.
step-capacity-some-fill = С { $ways } он был бы заполнен.
step-discounted = (Вычеркнуто: { $places }.)
step-search = Приёмы здесь не помогают. Полный перебор показывает: { $outcome }.

## Suppositions

suppose-ship = Допустим, { $at } — корабль.
suppose-water = Допустим, { $at } — вода.
suppose-single = Допустим, на { $at } однопалубный корабль, а вокруг вода.
suppose-place = Допустим, на { $at } стоит целый корабль, а вокруг вода.
suppose-but = Но тогда { $clash }.
suppose-so = Значит, { $outcome }.
suppose-strike = Значит, вычеркни это место.
link-middle = Через середину на { $at } есть лишь один путь, значит, { $outcome }.
link-full-line = { $line } заполнен, значит, { $outcome }.
link-tight-line = { $line } требует все свободные клетки, значит, { $outcome }.
link-diagonal = { $outcome }, по диагонали от { $at }.
link-longest = Корабль на { $at } не может быть длиннее, значит, { $outcome }.
clash-overfull = { $line } содержит слишком много клеток: { $count } вместо { $tally }
clash-starved = { $line } наберёт только { $count } из { $tally }
clash-starved-wholly = { $line } не наберёт ни одной клетки, а нужно { $tally }
clash-touching = { $at } касаются углами
clash-piece = подсказка на { $at } не выполняется
clash-too-long = корабль на { $at } слишком длинный
clash-not-in-fleet = корабль на { $at } закончен, а во флоте такого нет
clash-surplus = корабли на { $ships } закончены, а во флоте только { $count } × { $kind }
clash-struck = корабль стоит на { $at }, а это место вычеркнуто
clash-stranded = остались корабли длины { $sizes }, и на { $at } ни один не помещается
clash-all-found = все корабли найдены, и корабль на { $at } лишний
clash-no-place = больше нигде не помещается { $kind }
clash-lost-room = До этого место было только на { $room }.
clash-little-room = осталось найти { $missing } × { $kind }, а место есть только для { $count }: { $stretches }
clash-pair = { $crowding }, но всегда теряет больше
clash-capacity = кораблям длины { $shortest } и больше (осталось { $missing }) не хватает места: { $lines }

## Nudges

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
    [one] клетку
    [few] клетки
   *[other] клеток
    } кораблей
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
step-sum-ways = { $needs }, и это даёт только { $ways }.
step-sum-one-digit = { $needs }, и это даёт только сама цифра { $need }.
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
clash-too-many-cells = клеток кораблей { $count }, а у флота их { $total }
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
count-estimate = Точно сосчитать нельзя. Оценка: { $estimate }, стандартная ошибка { $error }.
count-out-of-time = На точный подсчёт не хватило времени. Оценка: { $estimate }, стандартная ошибка { $error }.
chances-title = Где корабли
chances-exact = Вероятность корабля в процентах, точно по всем возможным расстановкам.
chances-sampled = Вероятность корабля в процентах, по выборке расстановок, с точностью до { $points }.
advice-best = Стреляй в { $cell }.
advice-done = Все корабли потоплены.
advice-impossible = Этим отметкам не отвечает ни одна расстановка. Проверьте их и правила.
simulate-no-game = Ни одна игра не закончена, поэтому среднего нет.
simulate-result = В среднем выстрелов: { $mean } ± { $error } (стандартная ошибка), игр: { $games }.

## The game

answer-miss = мимо
answer-water = вода
answer-hit = ранил
answer-sunk = убил
answer-mine = мина
referee-fair = Правила никто не нарушил.
referee-line = Строка { $line }: { $message }
referee-winner = Побеждает { $player }.
referee-nobody = Победителя нет.
referee-running = Игра не окончена. Стреляет { $player }.
foul-fleet = { $player }: флот расставлен неправильно. { $fault }
foul-answer = { $player } отвечает на { $cells } «{ $answer }», а на самом деле «{ $truth }».
foul-impossible = { $player } отвечает на { $cells } «{ $answer }». С прежними ответами это невозможно ни при какой расстановке.
foul-forfeit = { $player } после мины не отдаёт целый или раненый корабль.
foul-turn = { $player } стреляет, хотя ходит { $due }.
foul-target = { $player } стреляет не в того игрока; цель — { $due }.
foul-number = { $player }: выстрелов { $fired } вместо { $due }.
foul-over = { $player } стреляет после конца игры.
play-you = Ты
play-computer = Компьютер
play-help = Введи выстрел, например { $example }, или выход. Знаки: O твой корабль, ~ вода, x ранен, # убит.
play-resumed = Продолжаем сохранённую игру.
play-prompt = Твой ход (выстрелов: { $count }), цель — { $target }:
play-typo = Такой клетки на поле нет. Введи, например, { $example }, или выход.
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
play-fleet-of = Флот: { $player }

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
page-supposition-key = В допущении ? — это то, что мы допустили, числа — его шаги (белые на тёмном — корабль), а жирной линией обведено противоречие.
page-seed = Зерно { $seed }
page-blank = Эта страница пуста, чтобы ответы начинались с нового листа.
sheet-own = Мой флот
sheet-shots = Мои выстрелы
sheet-opponent = Соперник { $number }
sheet-ship = корабль
sheet-cancelled = ошибка: большой крест за края
sheet-log = Выстрелы по порядку
sheet-salvos = Залпы: сверху выстрелы, снизу ответ
sheet-fold = Согни по двум пунктирным линиям и поставь верхнюю половину домиком.
sheet-no-peeking = Не подглядывать!
rule-draw = Закрась свои корабли на поле «Мой флот» и никому его не показывай.
rule-prefilled = Твои корабли уже нарисованы; никому их не показывай.
rule-points = Рисуй корабли на пересечениях линий: одна палуба — одна точка. Называй сначала x, потом y.
rule-straight = Корабли прямые, по горизонтали или вертикали.
rule-diagonal = Корабли прямые: по горизонтали, вертикали или диагонали.
rule-shaped = Корабли имеют показанную форму; их можно поворачивать и отражать.
rule-never-touch = Они не касаются друг друга даже углами.
rule-touch-corners = Они могут касаться углами, но не сторонами.
rule-touch-freely = Они могут касаться, но не накладываться.
rule-mines = Нарисуй кружками { $count } { $count ->
    [one] мину
    [few] мины
   *[other] мин
    }, где угодно, кроме кораблей.
rule-shots = В свой ход назови { $count ->
    [1] выстрел
    [one] { $count } выстрел
    [few] { $count } выстрела
   *[other] { $count } выстрелов
    }, например { $example }.
rule-shots-afloat = Назови столько выстрелов (например { $example }), сколько у тебя кораблей на плаву.
rule-shots-by-ship = Каждый корабль на плаву даёт свои выстрелы ({ $guns }); их называют так: { $example }.
rule-answers-plain = Ответ: мимо, ранил или убил.
rule-answers-named = Ответ: мимо, ранил или убил; при попадании называют тип корабля.
rule-answers-sizes = В ответ называют размеры задетых кораблей, но не клетки; клетки убитого корабля открывают.
rule-answers-ships = В ответ называют число попаданий в каждый корабль, но не клетки, и что потоплено.
rule-simultaneous = Сначала все стреляют, потом отвечают, поэтому возможна ничья.
rule-again = Попал — стреляй ещё раз.
rule-again-salvo = Попал — даёшь ещё залп.
rule-alternate = Затем ход переходит, даже после попадания.
rule-mine-hit = При промахе говорят «вода». Кто попал на мину, отдаёт любой свой корабль, называя его клетки, и теряет ход.
rule-three-players = Стреляй в одного соперника, потом в другого и отмечай выстрелы всех. Побеждает последний флот на плаву.
rule-win = Побеждает тот, кто потопит весь флот соперника.
solo-cancel = Чтобы отменить корабль, зачеркни его большим крестом, выходящим за края.
solo-find = Найди спрятанный флот и закрась его корабли.
solo-tallies = Числа справа и снизу показывают, сколько клеток кораблей в ряду и столбце.
solo-digital = Числа справа и снизу — суммы цифр под кораблями в ряду и столбце.
solo-minesweeper = Клетка с числом — вода. Число показывает, сколько из восьми клеток вокруг неё занято кораблями.
solo-retrograde = Корабль стоит только там, где бледные части складываются в его форму. Квадрат — середина корабля в любом направлении.
solo-any-piece = В пустой клетке может стоять любая часть.
solo-water = Воду отмечай точками.
solo-example = Пример
solo-example-answer = Решение
variant-classic = Классика
variant-digital = Суммы
variant-minesweeper = Сапёр
variant-retrograde = Ретроград
solo-givens = Волны — это вода; найденную воду отмечай точками.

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
slip-plain-water = Точки показывают воду, которая следует из твоих кораблей и чисел.
slip-more = Сначала исправь это, а потом проверь остальное.

## Other games

tanks-title = Танчики
tanks-rules = Каждый рисует на своей половине { $count } { $count ->
    [one] танк
    [few] танка
   *[other] танков
    } размером примерно 1 × 2 клетки; по уговору также корабли, самолёты и десант. Чтобы выстрелить, поставь ручкой на своей половине жирную точку в 3–4 мм, согни лист по пунктиру и обведи её с обратной стороны. Танк, задетый отпечатком, подбит, и ты стреляешь ещё раз. Побеждает тот, кто подобьёт все танки соперника.
noughts-title = Крестики-нолики
noughts-rules = Один играет крестиками, другой ноликами. По очереди ставьте свой знак в пустую клетку. Три в ряд по горизонтали, вертикали или диагонали — победа; заполненное поле без ряда — ничья. Начинайте по очереди и отмечайте итог каждой партии в таблице.
noughts-draw = Ничья
noughts-total = Итого
race-title = Гонка по алфавиту
race-rules = По очереди вписывайте в поле слова, по букве в клетку. Каждое новое слово пересекает одно из прежних под прямым углом, а соседние буквы должны составлять слова, как в кроссворде. Добавленные буквы вычёркивай из своей полоски: больше их брать нельзя. Ход можно пропустить. Побеждает тот, кто первым истратит все буквы; если все пасуют — тот, у кого их осталось меньше.

## Words that readers accept. Case and accents do not matter; those for ships are stems.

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
words-group-names = красные, синие, жёлтые, зелёные
words-particle = и, в, по
words-also-names = Жак
words-quit = выход, стоп, конец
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

## Remedies and errors

advice = { $cause }; попробуйте { $remedies }
advice-or = { $first } или { $last }
remedy-diagnose = решить её: это покажет причину
    .named = { $control }: эта команда покажет причину
error-no-certain-step = у задачи не ровно одно решение, поэтому подсказки нет
error-illegal-fleet = { verdict-illegal } { $faults }
