### Czech, complete. The translation is model-written.
### en.ftl says what the messages are for.

## The alphabet and labels of the language

col-labels = latin
row-labels = numbers
encoding = windows-1250
alphabet = A B C D E F G H I J K L M N O P R S T U V Y Z
alphabet-vowels = A E I O U Y
alphabet-rare = F G

## Things on the board

thousands = {" "}
decimal-point = ,
percent = { $number } %
list-and = { $first } a { $last }
list-or = { $first } nebo { $last }
list-more = ještě { $count }
row = řádek { $label }
    .in = v řádku { $label }
column = sloupec { $label }
    .in = ve sloupci { $label }
cells = { $count } { $count ->
    [one] políčko
    [few] políčka
   *[other] políček
    }
ship-of-size = { $size }políčková loď
    .gender = feminine
    .acc = { $size }políčkovou loď
ship-of-letter = loď { $letter }
    .gender = feminine
ship-at = { $ship } na { $at }
piece-water = voda
piece-ship = část lodi
piece-single = jednopolíčková loď
piece-left = levý konec lodi
piece-right = pravý konec lodi
piece-top = horní konec lodi
piece-bottom = dolní konec lodi
piece-middle = střed lodi
name-carrier = letadlová loď
    .gender = feminine
    .acc = letadlovou loď
name-battleship = bitevní loď
    .gender = feminine
name-cruiser = křižník
    .gender = masculine
name-destroyer = torpédoborec
    .gender = masculine
name-submarine = ponorka
    .gender = feminine
    .acc = ponorku
name-intergalactic-rocket = mezigalaktická raketa
    .gender = feminine
    .acc = mezigalaktickou raketu
name-laser-frigate = laserová fregata
    .gender = feminine
    .acc = laserovou fregatu
name-space-troop-transport = vesmírný transportér
    .gender = masculine
name-fighter = stíhačka
    .gender = feminine
    .acc = stíhačku
level-easy = lehká
level-medium = střední
level-hard = těžká
level-expert = expertní
level-master = mistrovská
level-search = zkoušení

## What sets each built-in rule set apart, as its file says it

about-classic = Školní hra: jedna střela, po zásahu další
about-bent = Větší lodě smějí být zahnuté
about-carrier = Devět lodí, jedna zvláštního tvaru; při zásahu se řekne druh lodi
about-diagonal = Lodě smějí ležet i šikmo
about-five-ships = Stolní hra: pět lodí, které se smějí dotýkat
about-mines = Tři miny; kdo některou trefí, odevzdá loď
about-mini = Malá mřížka pro děti od 5 do 7 let
about-pentominoes = Všech dvanáct tvarů z pěti políček, každý jednou
about-salvo = Tři střely najednou; odpověď uvede velikosti, ne políčka
about-salvo-fleet = Střela za každou plovoucí loď; oba střílejí najednou
about-space = Klasická hra mezi hvězdami
about-tetrominoes = Všech pět tvarů ze čtyř políček, každý jednou
about-three-player = Tři hráči; vyhrává poslední plovoucí flotila
about-three-shot = Šikmé lodě, tři střely v tahu; při zásahu se řekne druh lodi
about-volley = Každá loď má své střely; zásahy se hlásí po lodích

## Verdicts on a drawing

verdict-legal = Flotila je v pořádku.
verdict-illegal = Flotila není v pořádku: { $count } { $count ->
    [one] chyba
    [few] chyby
   *[other] chyb
    }.
verdict-right = Řešení je správné.
verdict-wrong = Řešení není správné: { $count } { $count ->
    [one] chyba
    [few] chyby
   *[other] chyb
    }.
verdict-not-begun = Řešení není dokončené: zatím není zakreslena žádná loď.
verdict-no-fleet = Flotila není v pořádku: zatím není nakreslena žádná loď.
verdict-unfinished = Řešení je zatím správné, ale nedokončené. Nalezená políčka lodí: { $found }/{ $total }.
verdict-mistaken = Řešení není správné. Políčka navíc: { $wrong }, chybějící: { $missed }.
verdict-wrong-cells = Zakresleno jako loď, ale je to voda: { $cells }.
verdict-missed-cells = Nezakreslená políčka lodí: { $cells }.
verdict-water-on-ship = Označeno jako voda, ale je to loď: { $cells }.
verdict-no-key = Skóre nelze určit, protože úloha nemá právě jedno řešení.
verdict-no-key-in-time = Skóre nelze určit, protože na vyřešení úlohy nestačil čas.
sign-wrong = X označuje políčko lodi tam, kde má být voda.
sign-missed = ! označuje nezakreslené políčko lodi.
sign-unsure = ? označuje nejasné políčko.
verdict-marked = X označuje políčka lodí s chybou.
verdict-divided = Políčka lze rozdělit na lodě takto: { $ships }.
verdict-elsewhere = Podle jiných pravidel by byla v pořádku: { $rules }.
verdict-summary = V pořádku: { $legal }. S chybou: { $illegal }. Nerozhodnuto: { $undecided }. Nečitelné: { $bad }.
verdict-summary-answers = Správně: { $right }. Nedokončeno: { $unfinished }. S chybou: { $wrong }. Nerozhodnuto: { $undecided }. Nečitelné: { $bad }.
fault-size = Mřížka má šířku { $width } a výšku { $height }, ale má mít šířku { $columns } a výšku { $rows }.
fault-ragged = { $line } má { $found } { $found ->
    [one] políčko
    [few] políčka
   *[other] políček
    }, tedy jiný počet než ostatní.
fault-not-straight = Políčka { $at } netvoří jednu rovnou loď. Buď je loď zahnutá, nebo se dvě lodě dotýkají.
fault-shape = Políčka { $at } nemají tvar žádné lodi z flotily.
fault-indivisible = Označená políčka nelze rozdělit na lodě flotily.
fault-cell-count = Počet políček lodí je { $found }, ale má být { $wanted }.
fault-corner = { $first } a { $second } se dotýkají rohy.
fault-side = { $first } a { $second } se dotýkají stranami.
fault-missing = Chybí { $missing ->
    [one] { $kind }
    [few] { $missing } lodě typu { $kind }
   *[other] { $missing } lodí typu { $kind }
    }. Počet podle pravidel: { $wanted }, v nákresu: { $found }.
fault-extra = Navíc { $extra ->
    [one] je { $kind }
    [few] jsou { $extra } lodě typu { $kind }
   *[other] je { $extra } lodí typu { $kind }
    }. Počet podle pravidel: { $wanted }, v nákresu: { $found } ({ $at }).
fault-foreign = { $ship } do flotily nepatří: loď této délky v ní není.
fault-overlap = { $first } a { $second } se překrývají na { $at }.
fault-outside = „{ $ship }“ zasahuje mimo mřížku.
fault-mine-count = Počet min je { $found }, ale má být { $wanted }.
fault-mine-on-ship = Mina na { $at } leží na lodi.
fault-tally = { $line } má mít { $wanted } { $wanted ->
    [one] políčko lodi
    [few] políčka lodí
   *[other] políček lodí
    }, ale má { $found }.
fault-sum = { $line } má mít pod loděmi číslice se součtem { $wanted }, ale jejich součet je { $found }.
fault-number = Počet políček lodí kolem čísla na { $at } má být { $wanted }, ale je { $found }.
fault-piece = Dílek na { $at } je { $piece } a nakreslená loď mu neodpovídá.
fault-given = Podle zadání je na { $at } { $piece }.

## Photos

photo-unsure = Nejasná políčka: { $cells }.
photo-settle = Podívejte se na arch a určete, co je v { $count ->
    [1] tomto políčku
   *[other] těchto políčkách
    }, nebo je vyznačte zřetelněji a arch vyfoťte znovu.
photo-settle-with = Podívejte se na arch, tento odhad případně opravte a přidejte: { $control }
photo-open-mark = Pokud všechny značky jako „{ $mark }“ znamenají na každé stránce totéž, přidejte { $ship } { $mark } nebo { $water } { $mark } do příkazu.
photo-settled = Určeno ručně: { $cells }.
photo-overruled = Bez zadaných značek by se tato mřížka přečetla jinak. Zkontrolujte, zda tu znamenají totéž.
photo-cut-off = Část mřížky je uříznutá nebo zakrytá. Vyfoťte ji znovu i se čtyřmi rohovými značkami.
photo-small = Mřížka je na fotce příliš malá. Vyfoťte ji zblízka.
photo-blurred = Mřížka je rozmazaná nebo pomačkaná. Položte arch rovně na světlo a vyfoťte ho znovu.
photo-no-sheet = Na obrázku se nenašel arch. Vyfoťte ho znovu ostře a shora, s mřížkou i QR kódem. Přečíst lze jen stránku s QR kódem.
photo-no-code = QR kód jedné mřížky na stránce nešel přečíst. Vyfoťte tuto mřížku zblízka.

## Solving

solve-unique = Právě jedno řešení.
solve-multiple = Více než jedno řešení. Zde jsou dvě; liší se v políčkách v závorkách.
solve-none = Nemá řešení.
solve-unknown = Čas vypršel dřív, než se našla odpověď.
solve-allow-more = Limit prodloužíte volbou { $control }.
solve-fix = Aby zbylo jen první, zadejte ještě: { $clues }.
solve-untrimmed = Čas vypršel, takže některé z těchto údajů mohou být zbytečné.
solve-level = Obtížnost: { $level }. Pracnost: { $effort }.
clue-tally = { $line } má { $count }
clue-given = na { $at } je { $piece }
clue-number = na { $at } je číslo { $count }
conflict-clues = Tyto údaje nemohou platit zároveň: { $clues }.
conflict-fleet = Flotila se do mřížky vůbec nevejde.
conflict-pieces = Z lodí, které dílky ukazují, nelze složit flotilu tak, aby se žádné dvě nedotýkaly.
conflict-row-sum = Čísla řádků dávají součet { $sum }, ale flotila má { $total } { $total ->
    [one] políčko
    [few] políčka
   *[other] políček
    }.
conflict-column-sum = Čísla sloupců dávají součet { $sum }, ale flotila má { $total } { $total ->
    [one] políčko
    [few] políčka
   *[other] políček
    }.
hint-wrong = Podívej se znovu na { $cells }: tady { $count ->
    [1] je chyba
   *[other] jsou chyby
    }.
hint-done = Všechny lodě jsou nalezeny. Výborně!

## Steps

decided-ship = { $count ->
    [one] na { $cells } je loď
   *[other] { $cells } jsou políčka lodí
    }
decided-water = na { $cells } je voda
step-single = Na { $at } je jednopolíčková loď, takže kolem ní je voda.
step-middle = Na { $at } je střed lodi a loď jím může vést jen jedním směrem.
step-end = Na { $at } je { $piece }, takže loď pokračuje jedním směrem a z ostatních stran je voda.
step-full-line = { $line } { $count ->
    [0] nemá žádnou loď, takže je v něm všude
    [one] už má své políčko lodi, takže zbytek je
    [few] už má svá { $count } políčka lodí, takže zbytek je
   *[other] už má svých { $count } políček lodí, takže zbytek je
    } voda.
step-tight-line = { $line } potřebuje { $count } { $count ->
    [one] políčko lodi
    [few] políčka lodí
   *[other] políček lodí
    } a přesně tolik místa v něm zbylo.
step-diagonal = Lodě se nedotýkají, takže šikmo od { $at } je voda.
step-longest = Loď na { $at } je velká jako ta největší, takže dál nepokračuje.
step-no-room = { $smallest ->
    [0] Všechny lodě jsou nalezeny.
    [1] Sem se nevejde žádná zbývající loď.
   *[other] Nejmenší zbývající loď má velikost { $smallest } a sem se žádná nevejde.
    }
step-growth = Loď na { $at } musí být jednou ze zbývajících, takže může ležet jen na { $places }.
step-finished = Přes { $at } se žádná větší zbývající loď nevejde, takže tato loď nepokračuje.
step-only-place = { $fleet ->
    [1] { $kind }
   *[other] Poslední { $kind }
    } se vejde jen na { $places }.
step-just-room = Zbývá najít { $missing } × { FORM($kind, "acc") } a místa je jen tak akorát, na { $stretches }. { FORM($kind, "gender") ->
    [masculine] Jeden
   *[other] Jedna
    } z nich tedy leží na { $places }.
step-spare-in-stretch = { $line } potřebuje všechna volná políčka kromě jednoho. To je na { $stretch }, jinak by tam byla příliš dlouhá loď.
step-spare-cell = { $line } potřebuje všechna volná políčka kromě jednoho a loď šikmo od dvou z nich by vyloučila obě.
crowding = { $line } potřebuje ještě { $need } { $need ->
    [one] políčko
    [few] políčka
   *[other] políček
    }; šikmo od lodí je voda a { $beside } smí ztratit nejvýše { $spare }
step-pair-ways = { $crowding }. Zbývá jen { $ways }.
step-pair = { $crowding }. Ztratil by víc, kdyby byla { $otherwise }.
otherwise-ship = na { $cells } loď
otherwise-water = na { $cells } voda
line-holds = { $count } { FORM($line, "in") }
step-capacity = { $missing ->
    [one] Poslední loď délky aspoň { $shortest } může ležet jen { FORM($line, "in") }.
   *[other] Chybí { $missing } { $missing ->
        [few] lodě
       *[other] lodí
        } délky aspoň { $shortest } a místa je jen tak akorát: { $lines }.
    }
step-capacity-ways = { $line } tedy obsahuje { $ways }.
step-capacity-within = { $line } { $count ->
    [1] tedy obsahuje jednu
   *[other] jich tedy obsahuje { $count }
    }, někde na { $cells }.
step-capacity-fills = Tím je plný.
step-capacity-some-fill = S { $ways } by byl plný.
step-discounted = (Vyškrtnuto: { $places }.)
step-search = Tady žádný postup nepomáhá. Zkoušení obou možností až do konce ukáže, že { $outcome }.

## Suppositions

suppose-ship = Předpokládejme, že na { $at } je loď.
suppose-water = Předpokládejme, že na { $at } je voda.
suppose-single = Předpokládejme, že na { $at } je jednopolíčková loď a kolem ní voda.
suppose-place = Předpokládejme, že na { $at } je celá loď a kolem ní voda.
suppose-but = Jenže pak { $clash }.
suppose-so = Takže { $outcome }.
suppose-strike = Tuto polohu tedy vyškrtni.
link-middle = Středem na { $at } vede loď jen jedním směrem, takže { $outcome }.
link-full-line = { $line } je plný, takže { $outcome }.
link-tight-line = { $line } potřebuje všechna volná políčka, takže { $outcome }.
link-diagonal = { $outcome }, šikmo od { $at }.
link-longest = Loď na { $at } nemůže být větší, takže { $outcome }.
clash-overfull = má { $line } příliš mnoho políček lodí: { $count } místo { $tally }
clash-starved = má { $line } místo jen na { $count } { $count ->
    [one] políčko lodi
    [few] políčka lodí
   *[other] políček lodí
    }, ačkoli má číslo { $tally }
clash-starved-wholly = nemá { $line } místo na žádnou loď, ačkoli má číslo { $tally }
clash-touching = se { $at } dotýkají rohy
clash-piece = dílek na { $at } nemůže mít svůj tvar
clash-too-long = je loď na { $at } příliš dlouhá
clash-not-in-fleet = je loď na { $at } hotová a ve flotile taková není
clash-surplus = jsou lodě na { $ships } hotové, ale ve flotile je jen { $count } × { $kind }
clash-struck = leží loď na { $at }, což je vyškrtnutá poloha
clash-stranded = mají zbývající lodě délku { $sizes } a na { $at } se žádná nevejde
clash-all-found = jsou všechny lodě nalezeny a loď na { $at } je navíc
clash-no-place = se už nikam nevejde { $found ->
    [0] { $kind }
   *[other] další { $kind }
    }
clash-lost-room = Předtím bylo místo jen na { $room }.
clash-little-room = chybí { $missing } × { $kind } a místo je jen pro { $count }, na { $stretches }
clash-pair = { $crowding }, ale vždy ztratí víc
clash-capacity = chybí { $missing } { $missing ->
    [one] loď
    [few] lodě
   *[other] lodí
    } délky aspoň { $shortest } a místa je příliš málo: { $lines }

## Nudges, which say only where to look

nudge-piece = Podívej se na dílek na { $at }. Co prozrazuje jeho tvar?
nudge-line = Podívej se na { $line } a jeho číslo.
nudge-ship = Podívej se na políčka kolem { $at }.
nudge-growth = Podívej se na loď na { $at }. Kterou ze zbývajících lodí může být?
nudge-no-room = Podívej se na { $line }. Vejde se na každé jeho volné políčko některá zbývající loď?
nudge-kind = Hledej, kam se ještě vejde { $kind }.
nudge-spare-cell = Podívej se na { $line } a políčka vedle něj. O kolik políček smí přijít?
nudge-pair = Podívej se zároveň na { $first } a { $second }.
nudge-capacity = Spočítej, kolik lodí délky aspoň { $shortest } se ještě vejde do každého řádku a sloupce.
nudge-suppose = Vyzkoušej na { $at } loď i vodu a sleduj, co z toho plyne.
nudge-strike = Vyzkoušej pro { FORM($kind, "acc") } každou polohu. Nejdřív se podívej na { $line }.

## The steps of Digital, Minesweeper and Retrograde puzzles

sum-needs = { $sum } potřebuje ještě { $need }
number-needs = { $sum } potřebuje ještě { $need } { $need ->
    [one] políčko lodi
    [few] políčka lodí
   *[other] políček lodí
    }
line-without-zeros = { $line } (bez nul)
number-at = číslo { $number } na { $at }
step-full-sum = { $sum } { $total ->
    [0] má součet 0
   *[other] už má svůj součet { $total }
    }.
step-tight-sum = { $needs } a přesně tolik { $count ->
    [one] dává jeho poslední volná číslice
   *[other] dávají jeho volné číslice
    }.
step-big-digit = { $needs }, takže větší číslice nevyhovují.
step-needed-digit = { $needs }. Jeho volné číslice dávají { $most }, takže nesmí vynechat žádnou větší než { $spare }.
step-sum-ways = { $needs } a to lze složit jen jako { $ways }.
step-sum-one-digit = { $needs } a to dává jen samotná číslice { $need }.
step-sum = { $needs }. Z volných číslic by to nevyšlo, kdyby byla { $otherwise }.
step-full-number = { $sum } { $total ->
    [0] nemá kolem sebe žádnou loď
    [one] už má své políčko lodi
   *[other] už má svá políčka lodí
    }.
step-tight-number = { $sum } potřebuje { $count ->
    [one] poslední volné políčko
   *[other] všechna volná políčka
    } kolem sebe.
step-number-ways = { $needs }, která se nesmějí dotýkat rohy. Zbývá jen { $ways }.
step-number = { $needs }. Dvě z nich by se dotýkala rohy, kdyby byla { $otherwise }.
step-number-within = { $needs } a všechna jeho volná políčka vidí i { $other }. Druhé číslo tak bude plné.
step-number-pair = { $needs } a { $other } z nich smí vidět jen { $shared }. První číslo tedy potřebuje všechna svá ostatní políčka a druhé bude plné.
step-all-found = Všechny lodě jsou nalezeny, takže na všech volných políčkách je voda.
step-whole-ship-ends = Podle dílků je loď na { $at } celá.
step-whole-ship = Podle dílků může { $at } patřit jen do lodi na { $places }.
step-stray-piece = { $line } má { $count ->
    [one] dílek, který nepatří
   *[other] dílky, které nepatří
    } do žádné celé lodi.
step-just-enough = Ve flotile je { $count } × { $kind } a z dílků jich víc složit nejde: { $places }.
link-full-number = { $line } je plné, takže { $outcome }.
link-big-digit = { $line } potřebuje už jen { $need }, takže { $outcome }.
link-needed-digit = { $line } smí ztratit nejvýše { $spare }, takže { $outcome }.
clash-sum-passed = má { $sum } součet { $made }, což je víc než { $total }
clash-sum-short = dosáhne { $sum } součtu nejvýše { $most } místo { $total }
clash-sum-no-way = { $needs } a to z jeho volných číslic nevyjde
clash-number-passed = má { $sum } kolem sebe příliš mnoho políček lodí: { $made }
clash-number-short = { $most ->
    [0] nemá { $sum } kolem sebe místo na žádnou loď
    [one] má { $sum } kolem sebe místo jen na 1 políčko lodi
    [few] má { $sum } kolem sebe místo jen na { $most } políčka lodí
   *[other] má { $sum } kolem sebe místo jen na { $most } políček lodí
    }
clash-number-no-way = { $needs } a dvě by se dotýkala rohy
clash-number-pair = { $needs } a { $other } by jich tak mělo příliš mnoho
clash-too-many-cells = mají lodě { $count } { $count ->
    [one] políčko
    [few] políčka
   *[other] políček
    }, ale flotila má jen { $total }
clash-stray-piece = přes { $at } nevede žádná celá loď
clash-would-touch = by se loď na { $places } dotýkala lodi na { $cells }
clash-few-whole-ships = je ve flotile { $fleet } × { $kind } a z dílků { $count ->
    [0] takovou loď složit nejde
   *[other] jde složit jen { $places }
    }
nudge-sum = Podívej se na { $line }. Které jeho číslice mohou dát jeho součet?
nudge-number = Podívej se na číslo na { $at } a políčka kolem něj.
nudge-number-pair = Podívej se zároveň na čísla na { $first } a { $second }.
nudge-all-found = Odškrtni si nalezené lodě. Chybí ještě některá?
nudge-stray-piece = Podívej se na { $line }. Patří každý jeho dílek do celé lodi?

## Counts, advice and simulation

count-exact = Počet přípustných rozmístění: { $count }.
count-estimate = Přesně to spočítat nelze. Odhad: { DECIMAL($estimate) }, se směrodatnou chybou { DECIMAL($error) }.
count-out-of-time = Na přesný výpočet nestačil čas. Odhad: { DECIMAL($estimate) }, se směrodatnou chybou { DECIMAL($error) }.
chances-title = Kde jsou lodě
chances-exact = Pravděpodobnost lodi v procentech, přesně ze všech možných rozmístění.
chances-sampled = Pravděpodobnost lodi v procentech, odhad ze vzorku rozmístění s přesností { DECIMAL($points) }.
advice-best = Střílej na { $cell }.
advice-done = Všechny lodě jsou potopené.
advice-impossible = Těmto značkám neodpovídá žádná správná flotila. Zkontrolujte je i pravidla.
simulate-no-game = Žádná hra nebyla dohrána, takže průměr nelze určit.
simulate-result = Průměrný počet střel na potopení flotily: { DECIMAL($mean) } ± { DECIMAL($error) } (směrodatná chyba), počet her: { $games }.

## The game

answer-miss = voda
answer-water = voda
answer-hit = zásah
answer-sunk = potopená
answer-mine = mina
referee-fair = Nikdo neporušil pravidla.
referee-line = Řádek { $line }: { $message }
referee-winner = { FORM($player, "person") ->
    [second] Vyhráváš.
   *[other] Vyhrává { $player }.
    }
referee-nobody = Nevyhrává nikdo.
referee-running = Hra neskončila. Na řadě { FORM($player, "person") ->
    [second] jsi ty
   *[other] je { $player }
    }.
foul-fleet = { FORM($player, "person") ->
    [second] Nemáš
   *[other] { $player } nemá
    } flotilu podle pravidel. { $fault }
foul-answer = { FORM($player, "person") ->
    [second] Odpovídáš
   *[other] { $player } odpovídá
    } na { $cells } „{ $answer }“, ale správně je „{ $truth }“.
foul-impossible = { FORM($player, "person") ->
    [second] Odpovídáš
   *[other] { $player } odpovídá
    } na { $cells } „{ $answer }“. Tomu a dřívějším odpovědím neodpovídá žádná správná flotila.
foul-forfeit = { FORM($player, "person") ->
    [second] Po zásahu miny neodevzdáváš
   *[other] { $player } po zásahu miny neodevzdává
    } plovoucí loď.
foul-turn = { FORM($player, "person") ->
    [second] Střílíš
   *[other] { $player } střílí
    }, ačkoli na řadě { FORM($due, "person") ->
    [second] jsi ty
   *[other] je { $due }
    }.
foul-target = { FORM($player, "person") ->
    [second] Střílíš
   *[other] { $player } střílí
    } na nesprávného hráče; cílem { FORM($due, "person") ->
    [second] máš být ty
   *[other] má být { $due }
    }.
foul-number = { FORM($player, "person") ->
    [second] Střílíš
   *[other] { $player } střílí
    } { $fired }× místo { $due }×.
foul-over = { FORM($player, "person") ->
    [second] Střílíš
   *[other] { $player } střílí
    } po konci hry.
play-you = Ty
    .person = second
play-computer = Počítač
play-help = Napiš střelu, například { $example }, nebo „konec“. Značky: O tvoje loď, ~ voda, x zásah, # potopená.
play-help-answer = Podívej se na svůj list a napiš odpověď ({ $examples }) nebo „konec“.
play-help-give-up = Napiš svou nepotopenou loď, například { $example }, nebo „konec“.
play-resumed = Pokračujeme v uložené hře.
play-prompt = { $count ->
    [one] Tvoje střela
    [few] Tvoje { $count } střely
   *[other] Tvých { $count } střel
    } (cíl: { $target }):
play-typo = To není políčko této mřížky. Napiš například { $example } nebo „konec“.
play-too-many = To je příliš mnoho střel najednou.
play-repeat = Políčko { $cell } už znáš. Vyber si jiné.
play-ask = { $player } střílí na { $cells }. Tvoje odpověď ({ $examples }):
play-unclear = To není odpověď.
play-impossible = Tomu a tvým dřívějším odpovědím neodpovídá žádná flotila. Podívej se na arch a odpověz znovu.
play-give-up = Mina! Napiš loď, kterou odevzdáš, například { $example }:
play-gives-up = odevzdává { $ship }
play-won = Vyhráváš!
play-stopped = Hra je přerušena.
play-saved = Pokračovat můžeš stejným příkazem.
play-fleet-of = { FORM($player, "person") ->
    [second] Tvoje flotila
   *[other] Flotila: { $player }
    }

## Pages

page-title = Námořní bitva
page-name = Jméno
page-answers = Řešení
page-puzzles = Úlohy
page-fleets = Flotily
page-report = Opravené archy
page-walk = Postup řešení
page-how = Jak na to
page-new-cells = Šedá jsou políčka, která daný krok určí.
page-supposition-key = U předpokladu je ? to, co předpokládáme, čísla jsou jeho kroky (bílá na tmavém znamenají loď) a silná čára označuje spor.
page-seed = Varianta { $seed }
page-blank = Tato strana je prázdná, aby řešení začínala na novém listu.
sheet-own = Moje flotila
sheet-shots = Moje střely
sheet-opponent = Soupeř { $number }
sheet-ship = loď
sheet-cancelled = oprava: velký kříž přes okraje
sheet-log = Ohlášené střely
sheet-salvos = Salvy: nahoře střely, dole odpověď
sheet-fold = Přelož na obou čárkovaných čarách a horní polovinu postav jako stříšku.
sheet-no-peeking = Nekoukat!
rule-draw = Vybarvi lodě v mřížce „Moje flotila“ a skryj ji.
rule-prefilled = Tvoje lodě jsou už nakreslené; neukazuj je.
sheet-point = [{ $x }; { $y }]
rule-points = Lodě kresli na průsečíky, každý dílek je jeden bod. Hlas nejdřív x, pak y.
rule-straight = Lodě jsou rovné, vodorovné nebo svislé.
rule-diagonal = Lodě jsou rovné: vodorovné, svislé nebo šikmé.
rule-shaped = Lodě mají zobrazené tvary, libovolně otočené nebo převrácené.
rule-never-touch = Nikdy se nedotýkají, ani rohy.
rule-touch-corners = Smějí se dotýkat rohy, ale ne stranami.
rule-touch-freely = Smějí se dotýkat, ale ne překrývat.
rule-mines = Nakresli { $count } { $count ->
    [one] minu jako kroužek
    [few] miny jako kroužky
   *[other] min jako kroužky
    }, kdekoli mimo lodě.
rule-shots = V tahu ohlas { $count ->
    [one] střelu
    [few] { $count } střely
   *[other] { $count } střel
    }, například { $example }.
rule-shots-afloat = Za každou svou plovoucí loď ohlas střelu, například { $example }.
rule-shots-by-ship = Každá plovoucí loď má své střely ({ $guns }); ohlas například { $example }.
rule-answers-plain = Odpověď je voda, zásah nebo potopená.
rule-answers-named = Odpověď je voda, zásah nebo potopená a při zásahu se řekne druh lodi.
rule-answers-sizes = Odpověď uvede velikosti zasažených lodí, ne políčka; potopená loď se prozradí celá.
rule-answers-ships = Odpověď uvede, kolik zásahů má která loď a co se potopilo, ne políčka.
rule-simultaneous = Nejdřív všichni střílejí, pak odpovídají, takže je možná remíza.
rule-again = Po zásahu střílíš znovu.
rule-again-salvo = Po zásahu máš další salvu.
rule-alternate = Pak je na řadě soupeř, i po zásahu.
rule-mine-hit = Kdo trefí minu, odevzdá libovolnou svou loď, prozradí její políčka a končí tah.
rule-three-players = Střílej na jednoho soupeře, pak na druhého a zapisuj střely všech. Vyhrává poslední plovoucí flotila.
rule-win = Vyhrává, kdo potopí celou flotilu soupeře.
solo-find = Najdi ukrytou flotilu a vybarvi její lodě.
solo-tallies = Čísla vpravo a dole udávají počet políček lodí v řádku a sloupci.
solo-digital = Čísla vpravo a dole jsou součty číslic pod loděmi v řádku a sloupci.
solo-minesweeper = Políčko s číslem je voda. Číslo udává, kolik z osmi políček kolem něj patří lodím.
solo-retrograde = Loď leží jen tam, kde bledé dílky ukazují její tvar. Čtverec je střed lodi, vodorovné i svislé.
solo-any-piece = Na prázdném políčku může být kterýkoli dílek.
solo-water = Vodu si znač tečkami.
solo-example = Příklad
solo-example-answer = Řešení
family-diagonal = Šikmé lodě
family-shaped = Tvary
variant-classic = Klasické lodě
variant-digital = Součtové lodě
variant-minesweeper = Hledání min
variant-retrograde = Retrográdní lodě
page-rules = Pravidla
page-rules-on = Pravidla jsou na straně { $page }.
page-step-by-step = Krok za krokem hledáme tuto flotilu:
page-techniques = Postupy
page-everyone = pro všechny
placing-legal = Ano
placing-illegal = Ne
picture-labels = slunce, ryba, hvězda, dům, srdce, měsíc, strom, jablko, kočka, auto
simple-draw = Vybarvi své lodě.
simple-prefilled = Své lodě nikomu neukazuj.
simple-apart = Lodě se nesmějí dotýkat.
simple-shoot = Střídejte se. Řekni: „{ $example }!“
simple-again = Zásah? Hraješ znovu!
simple-win = Potop všechny a vyhraješ!
simple-find = Najdi lodě a vybarvi je.
simple-tallies = Číslo říká, kolik políček vybarvit.
solo-hidden-tally = Chybějící číslo není 0, je tajné.
legend-end = konec lodi
legend-middle = střed lodi
legend-single = jednopolíčková loď
legend-any-part = libovolná část lodi
legend-water = voda

## A class's report

outcome-right = správně
outcome-legal = v pořádku
outcome-unfinished = zatím správně, nedokončeno
outcome-wrong = s chybou
outcome-illegal = proti pravidlům
outcome-not-begun = nezačato
outcome-unsure = nejasné
outcome-unreadable = nelze vyhodnotit
outcome-not-handed-in = neodevzdáno
column-number = Č.
column-result = Výsledek
column-score = Skóre
column-wrong = Navíc
column-missed = Chybějící
column-faults = Chyby
column-unsure = Nejasná
column-file = Soubor
column-details = Podrobnosti
report-glance = Přehled třídy
report-totals = Odevzdáno: { $total } ({ $counts }).
report-mean = Průměrné skóre: { $score }.
report-all-in = Žádná práce nechybí.
report-none-from = Neodevzdáno ({ $count }): { $names }.
report-unowned = Chybějící práce mohou být na konci tabulky, mezi nepřiřazenými ({ $count }).
report-several-from = Více než jedna mřížka: { $names }.
report-no-slip = K nejasné nebo nevyhodnocené mřížce lístek není.
report-cells = navíc: { $wrong }, chybí: { $missed }
report-faults = { $count } { $count ->
    [one] chyba
    [few] chyby
   *[other] chyb
    }
report-score = Skóre: { $score }.
report-slips = Lístky k rozstříhání a rozdání
key-photo = Vedle každé fotky je mřížka tak, jak byla přečtena.
key-ship = Černé tvary jsou lodě.
key-waves = Vlnky jsou zadaná voda.
key-dot = Tečky jsou vyznačená voda.
key-mine = Kroužky jsou miny.
key-tint = Šedá ukazuje, kam se podívat.
key-frame = Políčka se značkou mají na fotce rámeček.
report-pack = celá sada: správně { $right }/{ $count }
report-part-from = Neúplná sada (celá má { $count } { $count ->
    [one] úlohu
    [few] úlohy
   *[other] úloh
    }): { $names }.
report-extra-from = Stejná úloha dvakrát nebo mřížka navíc: { $names }.

## Slips

slip-right = Výborně! Máš celou flotilu.
slip-legal = Výborně! Tvoje flotila je připravena k bitvě.
slip-not-begun = Každá úloha začíná jedním malým krokem. To zvládneš!
slip-unfinished = Dobrý začátek! Zatím máš všechno správně.
slip-nearly-finished = Už jen kousek! Zatím máš všechno správně.
slip-nearly = Už jen kousek!
slip-wrong = Dobrý pokus! Chyby k luštění patří.
slip-no-fleet = Tvoje moře čeká na flotilu. Začni takto:
slip-illegal = Dobrý pokus! Před bitvou ještě oprav toto:
slip-found = Nalezená políčka lodí: { $found }/{ $total }.
slip-hint = Nápověda: { $hint }
slip-plain-water = Tečky ukazují vodu, kterou lze určit podle tvých lodí a čísel.
slip-more = Nejdřív oprav toto a pak zkontroluj zbytek.

## Other games

tanks-title = Tanky
noughts-draw = Remíza
noughts-total = Celkem
race-title = Abecední závod
game-rules-overleaf = Pravidla jsou na další straně.
game-round = Kolo
tanks-rule-list =
    Na svou polovinu nakresli { $count } { $count ->
    [one] tank
    [few] tanky
   *[other] tanků
    } podle vzoru nad ní.
    Výstřel: na své polovině vybarvi perem tečku širokou 3 až 4 mm.
    Přelož arch na čárkované čáře a tečku zezadu obtáhni.
    Dotkne-li se otisk tanku, jeden škrtni a střílej znovu.
    Vyhrává, kdo zničí všechny tanky soupeře.
    Po dohodě přidejte i lodě, letadla a výsadkáře.
three-title = Tři v řadě
three-rule-list =
    Střídavě kreslete X a O do prázdných políček.
    Vyhrává řada tří značek: vodorovně, svisle nebo šikmo.
    Plná mřížka bez řady je remíza.
    Kola začínejte střídavě.
    Výsledek každého kola označte v tabulce.
five-title = Piškvorky
five-rule-list =
    Střídavě kreslete X a O do prázdných políček.
    Vyhrává řada pěti značek: vodorovně, svisle nebo šikmo.
    V řadě nesmí být mezera.
    Když se už pět značek nikam nevejde, je remíza.
    Další kolo hrajte na volném místě.
    Kola začínejte střídavě.
    Výsledek každého kola označte v tabulce.
race-rule-list =
    Střídavě pište slova, do každého čtverečku jedno písmeno.
    Každé nové slovo kříží některé starší.
    Sousední písmena musí tvořit slova jako v křížovce.
    Přidaná písmena si škrtni ve svém proužku. Znovu je použít nesmíš.
    Háčky a čárky se nepočítají (Č je C) a CH jsou dvě písmena.
    Tah smíš vynechat.
    Vyhrává, kdo nejdříve spotřebuje všechna písmena.
    Když tah vynechají všichni, vyhrává ten, komu jich zbylo nejméně.

## Tournaments

tournament-title = Turnaj
tournament-round = Kolo
tournament-round-number = { $number }. kolo
tournament-continued = { $heading } (pokračování)
league-rule-list =
    Každý hraje s každým jednou.
    Hru začíná, kdo je vlevo.
    Za výhru jsou 2 body, za remízu 1, za prohru 0.
    Body zapište do dvou okének u hry a potom do tabulky.
    Vyhrává, kdo má nejvíc bodů. Při rovnosti rozhoduje vzájemná hra.
league-rule-bye = Každý má v jednom kole volno, bez bodů. V tabulce je tam pomlčka.
league-bye = má volno
league-place = Pořadí
cup-rule-list =
    Hrají spolu ti, jejichž čáry jsou spojené.
    Začíná, kdo je na horní čáře.
    Kdo vyhraje, zapíše se na další čáru vpravo.
    Po remíze hrajte znovu.
cup-rule-bye = Kdo má volný los, postupuje bez hry.
cup-bye = (volný los)
cup-group = Skupina { $number }
cup-from-group = Ze skupiny { $number }:
cup-semi-final = Semifinále
cup-final = Finále
cup-winner = Vyhrává

## Books

book-contents = Obsah
book-subtitle = { $count } { $count ->
    [one] úloha
    [few] úlohy
   *[other] úloh
    }
book-puzzles = Úlohy { $first }–{ $last }
book-one-puzzle = Úloha { $number }
book-techniques-page = Postupy pro tuto obtížnost najdeš od strany { $page }.
book-answer-page = Řešení: s. { $page }
book-puzzle-page = strana { $page }

## Lessons

technique-fleet = V příkladech na této straně je ukrytá tato flotila:
technique-example = Příklad: { $step }
technique-full-line = Plný řádek či sloupec
idea-full-line = Když má řádek nebo sloupec všechna svá políčka lodí, zbytek je voda.
technique-tight-line = Právě dost místa
idea-tight-line = Má-li řádek či sloupec jen tolik volných políček, kolik ještě potřebuje, všechna patří lodím.
technique-full-sum = Hotový součet
idea-full-sum = Když lodě v řádku či sloupci dají jeho součet, zbytek je voda.
technique-tight-sum = Každá číslice se počítá
idea-tight-sum = Pokud volné číslice stačí na součet jen všechny dohromady, patří lodím.
technique-big-digit = Příliš velká číslice
idea-big-digit = Číslice větší, než kolik do součtu ještě chybí, je voda.
technique-needed-digit = Nezbytná číslice
idea-needed-digit = Pokud ostatní volné číslice na součet nestačí, tato patří lodi.
technique-sum = Jak složit součet
idea-sum = Vypiš, jak lze součet složit z volných číslic. Na čem se všechny způsoby shodnou, to platí.
technique-full-number = Splněné číslo
idea-full-number = Když má číslo všechna svá políčka lodí, ostatní políčka kolem něj jsou voda.
technique-tight-number = Číslo bez výběru
idea-tight-number = Má-li číslo kolem sebe jen tolik volných políček, kolik ještě potřebuje, všechna patří lodím.
technique-number-ways = Možnosti kolem čísla
idea-number-ways = Políčka lodí se nedotýkají rohy, proto má velké číslo málo možností. Na čem se všechny shodnou, to platí.
technique-number-pair = Dvě čísla najednou
idea-number-pair = Blízká čísla mají společná políčka. Z toho, kolik jich dovolí jedno, zjistíš, kolik musí mít druhé jinde.
technique-stray-piece = Zatoulané dílky
idea-stray-piece = Dílek, který se sousedy netvoří celou loď, je voda.
technique-whole-ship = Celé lodě
idea-whole-ship = Políčko lodi patří celé lodi, tak sleduj její dílky až k oběma koncům.
technique-just-enough = Právě dost lodí
idea-just-enough = Pokud dílky neukazují víc lodí jedné délky, než má flotila, všechny jsou pravé.
technique-piece = Zadané dílky
idea-piece = Tvar dílku ukazuje, kam loď pokračuje a kde je voda.
technique-diagonal = Voda u rohů
idea-diagonal = Lodě jsou rovné a nedotýkají se, proto je u všech čtyř rohů každého políčka lodi voda.
technique-longest = Nejdelší loď
idea-longest = Loď velká jako ta největší ve flotile je hotová, tak ji obklop vodou.
technique-all-found = Všechny lodě nalezeny
idea-all-found = Každou nalezenou loď si odškrtni. Po poslední je všechno ostatní voda.
technique-only-place = Jediné místo
idea-only-place = Vezmi největší chybějící loď a zjisti, kam se vejde. Políčko společné všem jejím polohám patří lodi.
technique-growth = Loď musí růst
idea-growth = Zvaž, kterou z chybějících lodí se může stát označené políčko. Jsou-li malé lodě už nalezeny, musí růst.
technique-no-room = Málo místa
idea-no-room = Mezera, do které se nevejde žádná chybějící loď, je voda.
technique-spare-cell = Jedno políčko navíc
idea-spare-cell = Hledej řádek či sloupec, který potřebuje všechna volná políčka kromě jednoho. Nic ho nesmí připravit o dvě.
technique-line-pair = Dva řádky najednou
idea-line-pair = Šikmo od políček lodí je voda, a to v sousedním řádku či sloupci. Nemá-li ten políček nazbyt, zbývá málo možností.
technique-capacity = Místo pro dlouhé lodě
idea-capacity = Spočítej, kolik dlouhých lodí se ještě vejde do každého řádku a sloupce. Pokud to jen tak tak stačí, každý jich má tolik, kolik se do něj vejde.
technique-supposition = Předpoklad o políčku
idea-supposition = Když nic jiného nepomáhá, vyznač tužkou jedno políčko a dělej lehké kroky. Vedou-li ke sporu, platí opak.
technique-strike = Vyškrtni polohu
idea-strike = Vyznač tužkou celou loď v jedné z jejích poloh. Vede-li to ke sporu, tuto polohu natrvalo vyškrtni.
technique-fleet-supposition = Předpokládej a sleduj flotilu
idea-fleet-supposition = Během předpokladu se stále ptej, kam se vejdou ostatní lodě. Loď, které nezbylo místo, je také spor.
technique-deep-supposition = Předpokládej a jdi hlouběji
idea-deep-supposition = Nejtěžší spory se ukážou, až když v předpokladu použiješ těžké postupy nebo další předpoklad.

## Words that readers accept

words-foremost = yes
words-lengths = lodě, délky lodí
words-rows = řádky, řádek, řádků
words-columns = sloupce, sloupec, sloupců
words-tallies = součty, počty
words-across = vodorovně, vodorovná, vpravo, doprava, horizontálně
words-down = svisle, svislá, dolů, vertikálně
words-left = vlevo, doleva
words-up = nahoru
words-to = do, až, po
words-miss = voda, vedle, mimo, minul, minula
words-hit = zásah, zasažená, trefa, zasáhl, zasáhla, zasažen, zasažený, zasaženo, trefil, trefila, trefená, zásahy, poškozená
words-sunk = potopená, potopena, potopeno, potopil, potopen, potopený, potopila, potopení, zničená, zničen, zničeno, zničil, zničila
words-mine = mina, miny, minu
words-gives-up = odevzdává, ztrácí, odevzdal, odevzdala, ztratil, ztratila
words-and = a, ale, pak, potom
words-unit = políčko, políčka, políček, políčková, pole, polí
words-filler = je, byl, byla, jsi, jsem, se, mi, mě, ji, ho, to, moje, moji, mou, můj, tvoje, tvou, tvůj, ještě, zatím, už, jen, pouze, opět, znovu, zase, ano, z, ze, s, torpédový, laserová, vesmírný, mezigalaktická, samá,
    ach
words-afloat = pluje, plave
words-not = ani, není, nebyl, nebyla
words-no = ne, nic, žádný, žádná, žádnou
words-reply = ne
words-denial = ne zasažená, ne zasažena, ne potopená, ne potopený, ne potopeno, ne potopen, ne mina
words-dismay = ach ne
words-not-prefix = ne
words-shoots = střílí, střelil, střelila, vystřelil, vystřelila, výstřel, pálí, odpověď
words-at = na
words-players = hráči
words-move = tah, kolo
words-won = vyhrál, vyhrála, vyhrává, vítěz
words-ship = loď, lodě, lodi, název, typ, druh
words-ship-number = číslo, pořadí
words-ship-length = délka, délky, velikost
words-ship-direction = směr, směrem, orientace
words-ship-row = řádek, řada
words-ship-column = sloupec
words-ship-start = od, začátek
words-ship-end = konec
words-ship-place = políčko, políčka, pozice, poloha, souřadnice
words-shots = střely, výstřely
words-fleet = flotila
words-name = jméno, jména
words-full-name = celé jméno
words-pupil = žák, žáka, žáci, žáků, žákyně, student, studenta, studenti, studentů, dítě, dítěte,
    děti, účastník, účastníci
words-first-name = křestní jméno, křestní
words-last-name = příjmení
words-second-last-name = druhé příjmení
words-level = úroveň, obtížnost, náročnost
words-easy = lehká, lehký, lehké, snadná
words-medium = střední
words-hard = těžká, těžký, těžké
words-expert = expertní
words-master = mistrovská, mistrovský, mistrovské
words-level-easy = lehk*, lehč*, snadn*, jednoduch*, velmi lehká
words-level-medium = středn*, normální
words-level-hard = těžk*, těžš*, obtížn*, náročn*, složit*
words-level-expert = expert*, velmi těžká
words-level-master = mistrovsk*, mistr
words-adult = rodič, rodiče, otec, otce, matka, matky, zákonný, zákonného, zástupce, zz, učitel,
    učitele, učitelka, učitelé, třídní, vyučující, organizátor
words-honorific = paní, mgr, paeddr
words-role = role
words-event = akce uživatele, čas připojení
words-column = č, poř. č., pořadí, čvtv, č. v tř. výk., katalogové, číslo, rodné, e-mailová, adresa,
    bydliště, telefon, pohlaví, věk, narození, poznámka, poznámky, známka, známky, uživatelské,
    přihlašovací, heslo, město, obec, přezdívka, čas, podpis
words-title = třída, třídy, seznam, škola, školy, zš, základní, gymnázium, školní, rok, ročník,
    skupina, předmět, kurz, schůzky, souhrn, strana, vytištěno, zpracováno, bakaláři, matematika,
    stůl
words-summary = celkem, součet, počet, průměr, body, bodů, možné, datum,
    nejvíce, nejméně, směrodatná odchylka
words-test-pupil = testovací student, student testovací, zkušební student
words-value = muž, žena, chlapec, chlapci, dívka, dívky, ano, přítomen, nepřítomen,
    chlapců, dívek
words-particle = a, v, z
words-also-names = Žák, Zak
words-group-names = červená, červení, modrá, modří, žlutá, žlutí
words-quit = konec
words-help = pomoc, nápověda
words-carrier = letadlov
words-battleship = bitevn
words-cruiser = křižník
words-destroyer = torpédobor
words-submarine = ponork, člun
words-patrol-boat = hlídkov
words-intergalactic-rocket = raket
words-laser-frigate = fregat
words-space-troop-transport = transport
words-fighter = stíhač
words-size-1 = jedničk
words-size-2 = dvojk
words-size-3 = trojk
words-size-4 = čtyřk
words-any-size = velikost, rozměr, rozměry
words-board-size = velikost mřížky, velikost pole, velikost plochy, velikost hlavolamu, rozměr mřížky
words-large-print = velké písmo, větší písmo, zvětšené písmo, velký tisk, zvětšený tisk
words-wanted = ano, a, pravda
words-not-wanted = ne, n, nepravda

## Remedies

advice = { $cause }; zkuste { $remedies }
advice-or = { $first } nebo { $last }
remedy-more-time = delší časový limit
    .named = delší { $control }
remedy-bigger-board = větší mřížku
    .named = větší mřížku ({ $control })
remedy-smaller-board = menší mřížku
    .named = menší mřížku ({ $control })
remedy-other-board = jiný rozměr mřížky
    .named = jiný rozměr ({ $control })
remedy-smaller-fleet = menší flotilu
    .named = menší flotilu ({ $control })
remedy-stated-fleet = zadat flotilu
    .named = zadat flotilu, například { $control }
remedy-other-rules = jiná pravidla
    .named = jiná pravidla ({ $control })
remedy-classic-rules = klasická pravidla
    .named = { $control }
remedy-rule-file = zadat soubor pravidel mimo tento řádek
    .named = zadat soubor pravidel pomocí { $control }, ne v tomto řádku
remedy-no-rules = nezadávat pravidla
    .named = vynechat { $control }
remedy-no-size = nezadávat rozměr
    .named = vynechat { $control }
remedy-no-fleet = nezadávat flotilu
    .named = vynechat { $control }
remedy-no-puzzle = nezadávat úlohu
    .named = vynechat { $control }
remedy-settle = určit, co je v nejasných políčkách
    .named = { $control }
remedy-ship-mark = počítat { $mark } jako loď
    .named = { $control } { $mark }
remedy-compass-glyphs = znaky { $glyphs }
    .named = { $control }={ $glyphs }
remedy-glyphs = určit význam každého znaku
    .named = určit význam každého znaku pomocí { $control }
remedy-water-mark = počítat { $mark } jako vodu
    .named = { $control } { $mark }
remedy-row-labels = označit řádky jako { $labels }
    .named = { $control } { $labels }
remedy-col-labels = označit sloupce jako { $labels }
    .named = { $control } { $labels }
remedy-one-label-each = zadat pro každý z nich jedno označení
remedy-grid-help = příručku, která ukazuje zápis mřížky
    .named = { $control } příkazu, kde je ukázka zápisu mřížky
remedy-fewer-hidden-tallies = skrýt méně čísel
    .named = snížit { $control }
remedy-any-givens = povolit zadaná políčka každého druhu
    .named = { $control } any
remedy-digital-variant = součtové lodě
    .named = { $control }
remedy-no-hidden-tallies = neskrývat čísla
    .named = vynechat { $control }
remedy-extra-givens = zadat několik políček navíc
    .named = přidat { $control }
remedy-fewer-extra-givens = zadat méně políček navíc
    .named = snížit { $control }
remedy-lower-level = nižší obtížnost
    .named = nižší obtížnost ({ $control })
remedy-other-placing = jiný způsob rozmístění
    .named = jiné rozmístění ({ $control })
remedy-fewer-items = menší počet
    .named = menší { $control }
remedy-in-parts = vyrobit to po částech
    .named = vyrobit to po částech, s { $control }
remedy-more-puzzles = více úloh
remedy-generate-for-roster = vytvořit úlohy pro seznam žáků
    .named = { $control }
remedy-name-column = určit sloupec se jmény
    .named = { $control }
remedy-level-column = určit sloupec { $column } pro obtížnost, pokud ji obsahuje
    .named = { $control } { $column }, pokud jde o obtížnost
remedy-no-level-column = nečíst obtížnost, pokud sloupec znamená něco jiného
    .named = { $control }, pokud sloupec znamená něco jiného
remedy-shorter-roster = rozdělit seznam žáků na kratší
remedy-roster-sheet = určit list s třídou
    .named = { $control }
remedy-encoding = kódování { $name }, pokud je správné
    .named = { $control } { $name }, pokud je to správně
remedy-paper = papír { $paper }
    .named = { $control } { $paper }
remedy-bigger-paper = větší papír
    .named = větší papír ({ $control })
remedy-other-way-up = otočit stránku
remedy-other-font = jiné písmo
    .named = jiné písmo, pomocí { $control }
remedy-fewer-per-page = dát méně na stránku
    .named = snížit { $control }
remedy-no-marks = vynechat značky pro fotky
    .named = { $control }
remedy-fewer-extras = méně doplňků
remedy-fewer-players = méně hráčů
    .named = méně hráčů ({ $control })
remedy-fewer-letters = méně písmen
    .named = méně písmen ({ $control })
remedy-no-pages = výsledek jako text
    .named = vynechat { $control }
remedy-diagnose = ji vyřešit, čímž se ukáže důvod
    .named = { $control }, který řekne důvod
remedy-sampled-chances = radu pro prázdnou mapu střel, která je odhadne
    .named = { $control } s prázdnou mapou střel, což je odhadne
remedy-new-record = zapisovat do jiného souboru
remedy-saved-choices = pokračovat bez zadání varianty a flotily
    .named = pokračovat bez { $control }
remedy-build-with-photos = sestavení s funkcí photos
    .named = nainstalovat program znovu bez { $control }

## Errors and notes

error-at-line = řádek { $line }: { $cause }
error-at-column = řádek { $line }, sloupec { $column }: { $cause }
error-unreadable = nelze přečíst: { $reason }
error-out-of-time = čas vypršel
error-no-such-language = jazyk { $code } není k dispozici; zadejte jeden z těchto: { $codes }

## Errors and notes about jobs

error-several-boards = má tu být jedna mřížka, ale je jich víc; nechte jen tu, o kterou jde
error-illegal-fleet = { verdict-illegal } { $faults }
error-level-not-made = úlohy se tvoří od lehkých po mistrovské, ne s obtížností „{ $level }“
error-level-beyond-reach = úlohy s obtížností „{ $level }“ na mřížce { $size } s touto flotilou se mohou tvořit celé minuty, proto se zkoušejí jen s časovým limitem aspoň { $seconds } s
error-too-few-puzzles = { $found ->
    [one] našla se jen { $found } úloha
    [few] našly se jen { $found } různé úlohy
   *[other] našlo se jen { $found } různých úloh
    }
error-too-few-fleets = { $found ->
    [one] našla se jen { $found } flotila
    [few] našly se jen { $found } různé flotily
   *[other] našlo se jen { $found } různých flotil
    }
error-improper = úloha { $number } nemá právě jedno řešení
error-improper-not-printed = tato úloha nemá právě jedno řešení, proto ji nelze vytisknout
error-no-certain-step = úloha nemá právě jedno řešení, proto žádný krok není jistý
error-too-few-to-deal = seznam má { $pupils } { $pupils ->
    [one] žáka
    [few] žáky
   *[other] žáků
    }, ale { $puzzles ->
    [one] úloha je jen 1
    [few] různé úlohy jsou jen { $puzzles }
   *[other] různých úloh je jen { $puzzles }
    }
error-none-at-level = nezbyla žádná úloha s obtížností, kterou má v seznamu { $pupil }
note-left-over = { $left ->
    [one] zbyla { $left } úloha
    [few] zbyly { $left } úlohy
   *[other] zbylo { $left } úloh
    }, protože seznam má { $pupils } { $pupils ->
    [one] žáka
    [few] žáky
   *[other] žáků
    }
error-no-puzzle-to-print = k tisku není žádná úloha
error-no-sheet-to-print = k tisku není žádný arch
error-per-page = počet úloh na stránce může být 1 až { $limit }, ne { $asked }
error-tanks = každý hráč má { $least } až { $most } tanků, ne { $asked }
error-racers = počet hráčů abecedního závodu může být { $least } až { $most }, ne { $asked }
error-long-title = text překračuje limit { $limit } znaků
error-too-long-a-document = to překračuje limit { $limit } stránek na jeden dokument
error-page-not-taken = stránka nebyla převzata
error-scan-too-big = soubor překračuje limit 1 GiB; naskenujte ho po částech
error-built-without-photos = toto sestavení programu neumí číst fotky
error-page-has-other-puzzle = na stránce je jiná úloha než ta, která byla zadána
note-roster-without-photos = seznam žáků nemá vliv na napsané flotily, ty se jmenují podle souborů
error-settlement = { $text } neříká, co je v políčkách; napište E9=water, B2=ship, se slovy ship, water, empty nebo mine
error-settled-cell = { $cell } nelze určit, protože to není políčko této mřížky
error-settled-twice = políčko { $cell } je určeno dvěma různými způsoby
error-settle-typed = určovat lze jen políčka na fotce; tato mřížka je napsaná, opravte tedy její text
error-settle-unread = žádné políčko nelze určit, protože mřížka nešla přečíst; vyfoťte ji znovu
error-settle-no-grid = není tu mřížka, ve které by šlo něco určit
error-settle-no-such-grid = žádná opravená mřížka se nejmenuje { $name }; zadejte žáka, vytištěné číslo nebo soubor
error-settle-which = hodí se to na { $count } { $count ->
    [one] mřížku
    [few] mřížky
   *[other] mřížek
    }; začněte názvem jedné z nich, například { $choices }
error-hint-for-fleet = toto je flotila hráče, ne úloha, proto nelze poradit
error-workbook-not-written = sešit nelze zapsat: { $reason }
error-target-in-chart = mapa střel nemá hráče, ze kterých by šlo vybírat; zadejte záznam hry
error-no-such-player = v záznamu není hráč { $name }
error-saved-game-finished = toto je dohraná hra, která by se ztratila
error-saved-game-cannot-go-on = v této hře nelze pokračovat: bylo porušeno pravidlo nebo v ní chybí flotila počítače
error-saved-game-differs = toto je nedohraná hra s jinou variantou nebo flotilou
error-match-over = hra skončila
error-unexpected-action = hra čeká na něco jiného
note-none-of-size = { $pupil }: nezbyla úloha s rozměrem ze seznamu, proto dostane jinou
error-size-unlike-solution = tento rozměr ze seznamu žáků se liší od mřížky zadané flotily ({ $size })
note-sizes-not-on-sheets = rozměry ze seznamu žáků platí jen pro úlohy; všechny herní archy mají stejnou mřížku, aby mohl hrát každý s každým
error-class-set-too-big = úloh pro třídu by bylo více než { $limit }, což je limit
note-same-in-groups = podle obtížností a rozměrů v seznamu se třída dělí na { $count } { $count ->
    [one] skupinu
    [few] skupiny
   *[other] skupin
    }; stejné úlohy jsou jen v rámci skupiny
error-tournament-players = počet hráčů turnaje může být { $least } až { $most }, ne { $asked }

## Errors: boards, shapes and labels

error-board-past-limit = mřížka { $width }×{ $height } překračuje limit: strana má 1 až { $most } políček
error-not-a-size = { $text } není rozměr; napište 10, nebo 12x9 pro 12 sloupců a 9 řádků
error-shape-past-limit = tvar překračuje limit { $most } políček na stranu
error-shape-in-pieces = tvar musí být jeden kus z aspoň jednoho políčka, spojený stranami nebo rohy
error-shape-glyph = tvar { $shape } obsahuje { $glyph }; kreslete ho jen znaky # a .
error-letters-for-columns = { $labels } má { $found } { $found ->
    [one] písmeno
    [few] písmena
   *[other] písmen
    }, ale mřížka má { $count } { $count ->
    [one] sloupec
    [few] sloupce
   *[other] sloupců
    }
error-letters-for-rows = { $labels } má { $found } { $found ->
    [one] písmeno
    [few] písmena
   *[other] písmen
    }, ale mřížka má { $count } { $count ->
    [one] řádek
    [few] řádky
   *[other] řádků
    }
error-labels-for-columns = { $labels } má { $found } označení, ale mřížka má { $count } { $count ->
    [one] sloupec
    [few] sloupce
   *[other] sloupců
    }
error-labels-for-rows = { $labels } má { $found } označení, ale mřížka má { $count } { $count ->
    [one] řádek
    [few] řádky
   *[other] řádků
    }
error-label-empty = { $labels } má prázdné nebo netisknutelné označení; zadejte latin, latin-j, cyrillic, numbers, slovo z různých písmen nebo slova oddělená čárkami
error-label-twice = { $labels } obsahuje { $label } vícekrát; každé označení musí být jiné

## Errors: fleets and the choice of rules

error-not-a-fleet = { $text } není flotila; uveďte délku každé lodi, například 4,3,3,2
error-ship-count-past-limit = počet lodí { $count } je mimo limit: zadejte 1 až { $most }
error-ship-length-past-limit = loď délky { $length } je mimo limit: loď má 1 až { $most } políček v řadě
error-kind-shape-count = druh lodi musí mít 1 až { $most } tvarů
error-kind-shape-sizes = všechny tvary jednoho druhu lodi musí mít stejný počet políček
error-kinds-share-shape = dva druhy lodí velikosti { $size } mají společný tvar, ale jinak se liší, takže by v nákresu nešly rozeznat; dejte jim stejné tvary a střely, nebo žádný společný tvar
error-fleet-kinds-past-limit = flotila překračuje limit počtu druhů lodí ({ $most })
error-fleet-ships-past-limit = flotila překračuje limit { $most } lodí
error-fleet-without-ships = flotila musí mít aspoň jednu loď
error-rules-line-unknown = { $name } nepatří mezi vestavěná pravidla ({ $names })
error-variant-is-no-rule-set = { $name } nejsou pravidla, ale druh úlohy, který se volí zvlášť
error-no-such-rule-set = pravidla { $name } neexistují; zadejte soubor pravidel nebo jedna z těchto: { $names }
error-other-size-asked = mřížka má rozměr { $own }, ale žádá se { $asked }
error-other-fleet-asked = flotila je { $own }, ale žádá se { $asked }
error-own-rules-contradicted = vstup má vlastní pravidla ('{ $own }'), kterým žádaný rozměr nebo flotila odporuje
error-other-rules-asked = vstup má vlastní pravidla ('{ $own }'), ale žádají se '{ $asked }', ve kterých lodě leží jinak

## Errors: rule files

error-rule-file-syntax = { $reason }
error-rule-file-format = tento formát je novější než toto vydání; aktualizujte seabattle
error-rule-file-no-ships = soubor pravidel musí mít aspoň jednu položku [[ships]]
error-rule-file-no-shape = loď musí mít `length` nebo `shapes` nakreslené znaky # a .
error-rule-file-length = `length` se liší od počtu políček ve tvarech lodi ({ $cells })
error-rule-file-ship-shots = `shots` lodi je číslo od 1 do { $most }
error-rule-file-mines = `mines` překračuje limit { $most }
error-rule-file-players = `players` je 2 nebo 3
error-rule-file-turn-shots = `shots` je číslo od 1 do { $most }, "afloat" nebo "by-ship"
error-rule-file-pooled-mines = mina se musí ohlásit u svého políčka, proto je s minami `answers` "plain" nebo "named"
error-rule-file-unnamed-sinking = když se lodě dotýkají, "by-ship" potřebuje odpovědi, které prozradí potopenou loď; nastavte `answers = "named"`

## Errors: a fleet that does not fit

error-fleet-does-not-fit = flotila se nevejde na { $size }: { $why }
error-room-ship = { $cells }políčková loď je na mřížku příliš velká
error-room-cells = potřebuje { $needed } { $needed ->
    [one] políčko
    [few] políčka
   *[other] políček
    } a mřížka jich má { $cells }
error-room-corners = lodě, které se nedotýkají, nemají společný uzel mřížky; tyto potřebují { $needed } { $needed ->
    [one] uzel
    [few] uzly
   *[other] uzlů
    } a mřížka jich má { $corners }
error-room-blocks = lodě, které se nedotýkají, nemají společný blok 2×2; tyto potřebují { $needed } { $needed ->
    [one] blok
    [few] bloky
   *[other] bloků
    } a mřížka jich má { $blocks }
error-room-ruled-out = všechna rozmístění lodí jsou vyloučena
error-border-too-short = lodě delší než jedno políčko nemohou všechny ležet na okraji mřížky { $size }

## Errors: counts and chances

error-count-beyond-reach = tato mřížka je příliš velká na přesný výpočet i na odhad
error-chances-beyond-reach = přesné pravděpodobnosti pro tuto mřížku potřebují příliš mnoho času nebo paměti
error-too-few-samples = nějaké flotily vyhovují, ale ve vzorku jich bylo na odhad příliš málo; zeptejte se znovu po další střele

## Errors: puzzles

error-no-puzzles-with-mines = pravidla '{ $name }' nemají úlohy pro jednoho: nic v zadání neříká, kde leží mina
error-no-puzzles-with-touching = pravidla '{ $name }' nemají úlohy pro jednoho: lodě se smějí dotýkat, takže z políček není poznat, která je která
error-givens-size = mřížka má rozměr { $grid }, ale má mít { $board }
error-row-tally-count = mřížka má { $count } { $count ->
    [one] řádek
    [few] řádky
   *[other] řádků
    }, ale { $tallies } { $tallies ->
    [one] číslo
    [few] čísla
   *[other] čísel
    } pro řádky
error-column-tally-count = mřížka má { $count } { $count ->
    [one] sloupec
    [few] sloupce
   *[other] sloupců
    }, ale { $tallies } { $tallies ->
    [one] číslo
    [few] čísla
   *[other] čísel
    } pro sloupce
error-tally-far-too-big = číslo { $tally } je mnohem větší, než se vejde do řádku či sloupce
error-not-a-variant = { $text } není druh úlohy; použijte classic, digital, minesweeper nebo retrograde
error-variant-has-no-tallies = úloha druhu { $variant } nemá čísla na okraji, ale tato je uvádí
error-retrograde-needs-straight-ships = dílky retrográdní úlohy jsou konce a středy, proto musí být všechny lodě rovné
error-backdrop-size = { $variant ->
    [digital] číslice
    [minesweeper] čísla
   *[retrograde] dílky
    } pokrývají { $grid }, ale mřížka má rozměr { $board }
error-backdrop-cell = v řádku { $row }, sloupci { $column } musí být { $variant ->
    [digital] číslice od 0 do 9
    [minesweeper] číslo od 0 do 8, nebo nic
   *[retrograde] jeden z dílků o < > ^ v +
    }
error-given-not-allowed = v řádku { $row }, sloupci { $column } je zadáno '{ $glyph }'; použijte . ~ # o < > ^ v +
error-given-not-allowed-if-bent = v řádku { $row }, sloupci { $column } je zadáno '{ $glyph }'; použijte jen . ~ o #, protože lodě nemusí být rovné
error-not-a-level = { $text } není obtížnost; zadejte easy, medium, hard, expert nebo master
error-no-tallies-to-hide = úloha druhu { $variant } nemá na okraji čísla, která by šla skrýt
error-no-digits-to-limit = číslice lze omezit jen v úloze druhu digital a tato by byla druhu { $variant }
error-largest-digit = největší číslice musí být od 2 do 9, ne { $digit }
error-no-givens-to-choose = úloha druhu { $variant } nepotřebuje zadané dílky ani vlnky, takže není z čeho vybírat
error-too-many-hidden-tallies = nelze skrýt { $hidden } { $hidden ->
    [one] číslo
    [few] čísla
   *[other] čísel
    }, protože mřížka jich má { $tallies }
error-too-many-extra-givens = nelze zadat { $extra } { $extra ->
    [one] políčko
    [few] políčka
   *[other] políček
    } navíc, protože mřížka jich má { $cells }
error-no-puzzle-at-level = na mřížce { $size } se ani na { $attempts } { $attempts ->
    [one] pokus
    [few] pokusy
   *[other] pokusů
    } nenašla úloha s obtížností „{ $level }“, takže možná neexistuje

## Errors: one engine has caught a mistake of another

error-bug-faulty-fleet = kontrola našla chybu { $fault } ve flotile, kterou vytvořil sám seabattle; nahlaste to prosím jako chybu programu
error-bug-unsound-deduction = úsudek selhal ({ $clash }); nahlaste to prosím jako chybu programu
error-bug-explanation-stuck = vysvětlení se zastavilo před řešením; nahlaste to prosím jako chybu programu
error-bug-uncertified-puzzle = SAT odmítl potvrdit úlohu vyřešenou úsudkem; nahlaste to prosím jako chybu programu

## Errors in reading

error-line-too-long = řádek překračuje limit 1 MiB
error-not-text = toto není text nebo se tu mění jeho kódování; uložte ho jako text v UTF-8
error-two-layouts = lze to číst dvěma způsoby, protože není jasné, které řádky jsou označení, čísla a políčka; odstraňte řádky, které nejsou ničím z toho, nebo dejte čísla do řádků začínajících rows: a columns:
error-unknown-clues = v tomto řádku jsou asi údaje úlohy, ale není jasné jaké; začněte ho slovem fleet:, rows: nebo columns: a uveďte jen čísla, nebo ho odstraňte
error-rings-beside-crosses = { $mark } může být voda u lodí kreslených jako { $beside }, nebo jednopolíčková loď u takto kreslené vody
error-labels-out-of-order = { $label } je asi označení, ale označení tu nejdou popořadě; opravte je nebo odstraňte
error-not-a-tally = { $tally } není číslo řádku či sloupce; napište číslo, nebo ? místo skrytého
error-tally-column = { $tallies ->
    [one] je tu { $tallies } číslo
    [few] jsou tu { $tallies } čísla
   *[other] je tu { $tallies } čísel
    } pro { $rows } { $rows ->
    [one] řádek
    [few] řádky
   *[other] řádků
    }; místo skrytého napište ?
error-tallies-disagree = tato čísla se liší od čísel u mřížky; jedna opravte nebo odstraňte
error-stated-twice = `{ $name }` je u jedné mřížky uvedeno dvakrát; jedno odstraňte nebo oddělte mřížky prázdným řádkem
error-unclear-blank-line = není jasné, zda prázdný řádek nebo sloupec patří do mřížky; místo každého skrytého čísla napište ?, nebo uveďte rozměr řádkem jako size: 10x10
error-row-may-be-pushed = když jsou místo vody mezery, není jasné, zda delší označení neposunulo tento řádek doprava; zarovnejte označení vpravo nebo pište vodu jako .
error-maybe-compass = { $mark } vedle { $beside } může být konec lodi pojmenovaný podle světové strany
error-two-letters-one-piece = { $mark } a { $beside } obvykle znamenají tentýž dílek, takže není jasné, co je tu které
error-glyphs = { $glyphs } není 8 ani 9 různých znaků, které zastupují .~o<>^v+#
note-read-as-water = znak { $mark } se přečetl jako voda, ne jako západní konec lodi
note-read-as-single = znak { $mark } se přečetl jako jednopolíčková loď, ne jako jižní konec lodi
note-read-as-size = mřížka se přečetla jako { $size }; pokud má na okraji prázdný řádek či sloupec, napište místo jeho čísla ?
note-right-of-grid = značky napravo od mřížky se nečetly
note-outside-grid = { $count ->
    [one] text { $text } se nečetl, protože nepatří do mřížky
    [few] { $count } řádky se nečetly, protože nepatří do mřížky; první je { $text }
   *[other] { $count } řádků se nečetlo, protože nepatří do mřížky; první je { $text }
    }
note-blank-tallies = čísla se přiřadila k řádkům a sloupcům podle polohy a každé prázdné je skryté
error-not-a-mark = { $mark } není značka políčka
error-unclear-mark = není jasné, zda je tu { $mark } loď, nebo voda
error-mark-between-columns = tato značka leží mezi dvěma sloupci; zarovnejte ji nebo pište vodu jako .
error-grid-far-too-big = toto není mřížka, nebo daleko překračuje limit { $limit } políček na stranu
error-no-grid = není tu mřížka ani seznam lodí
error-no-puzzle-grid = není tu úloha; úloha je mřížka se součty, nebo kód
error-word-in-grid = { $word } stojí uprostřed mřížky; odstraňte to
error-unclear-first-row = když jsou místo vody mezery a chybí označení, není jasné, kterým řádkem mřížka začíná; přidejte označení nebo pište vodu jako .
error-unclear-first-column = když jsou místo vody mezery a chybí označení, není jasné, kterým sloupcem mřížka začíná; přidejte označení nebo pište vodu jako .
error-two-alphabets = v seznamu je { $cyrillic } z cyrilice i { $latin } z latinky; držte se jedné abecedy
error-list-has-zero = v seznamu je 0, takže loď může být mimo mřížku, nebo se v něm počítá od 0
error-ambiguous-j = J je nejednoznačné: v označení této mřížky se vynechává, ve vašem možná ne
error-not-a-label = { $label } není označení této mřížky
error-direction-without-length = tato loď má směr, ale nemá délku; přidejte její délku nebo název
error-ambiguous-cyrillic = není jasné, zda je mezi písmeny i { $letter }, které by posunulo ta za ním
error-unknown-in-list = { $text } není políčko, směr, délka ani název lodi; opravte to, nebo před poznámku dejte #
error-ship-without-cell = toto popisuje loď, ale neuvádí políčko; přidejte ho, například 'křižník B1 dolů'
error-range-without-end = tento rozsah má jen jeden konec; napište oba, například B1-E1
error-length-contradicts = { $stated } nesouhlasí s délkou této lodi, která je { $length }; jedno z toho opravte
error-direction-contradicts = { $stated } nesouhlasí s tím, jak tato loď leží; jedno z toho opravte
error-name-without-length = není jasné, jakou délku má { $name }, protože seznam nazývá lodě jinak než pravidla; přidejte délku každé lodi
error-fields-unlike-header = tento řádek neodpovídá záhlaví nad ním, které má { $count } { $count ->
    [one] sloupec
    [few] sloupce
   *[other] sloupců
    }
error-unfit-field = { $text } se nehodí do sloupce se záhlavím { $heading }
note-not-ships = text { $text } se vynechal a nečetl se jako lodě
note-not-moves = text { $text } se vynechal a nečetl se jako tah
note-more-set-aside = další text se vynechal na { $count } { $count ->
    [one] místě
   *[other] místech
    }
note-counted-from-one = řádky a sloupce seznamu se počítaly od 1, od levého horního rohu
note-other-ship-names = seznam nazývá lodě jinak než pravidla, proto má { $name } délku { $length }
error-directions-run-together = lodě, z nichž každá má směr, oddělte čárkou nebo novým řádkem
error-far-too-many-ships = seznam má mnohem víc lodí, než má mřížka políček
error-not-on-board = { $cells } není v mřížce
error-shots-in-list = střely do seznamu lodí nepatří; odstraňte je
error-mistyped-cell = toto vypadá jako překlep v políčku; pište písmeno a číslo dohromady, například B1-E1
error-board-too-long = mřížka, která tu začíná, překračuje limit 1 MiB
error-json-object-expected = zde se očekával objekt JSON
error-json-array-cut-short = pole JSON je neúplné: chybí mu koncová ]
error-is-picture = toto je obrázek a obrázky se čtou jen při opravě vytištěného archu; zadejte text, nebo u úlohy kód vytištěný pod ní
error-is-pdf = toto je PDF, které se čte jen jako obrázek při opravě vytištěného archu; zadejte text, nebo u úlohy kód vytištěný pod ní
error-roster-is-picture = seznam třídy nelze číst z PDF ani z obrázku; vložte jména do textového souboru, nebo je exportujte jako CSV či xlsx
error-empty-input = vstup je prázdný
error-no-ship-of-size = flotila nemá { $size }políčkovou loď
error-salvo-without-sizes = odpověď na salvu uvádí velikost každé zasažené lodi, například 'zásah 3 2'
error-sunk-without-cells = u potopené lodi se uvádějí její políčka, například 'zásah 2 potopená A1-A2'
error-player-too-many = { $name } je hráč navíc, když už hrají { $known }; zkontrolujte pravopis nebo pravidla
error-bad-seed = varianta (seed) musí být celé číslo
error-shot-at-own-fleet = hráč nemůže střílet na vlastní flotilu
error-not-a-move = toto není tah; napište střelce, políčko a odpověď, například 'Eva: B4 voda' (voda, zásah nebo potopená)
error-forfeit-without-mine = loď se odevzdává jen hned po mině
error-answer-without-cell = každá odpověď následuje za svým políčkem, například 'Eva: B4 voda'
error-shot-without-answer = poslední střela nemá odpověď; napište za ni voda, zásah nebo potopená
error-unknown-in-move = { $text } není součást tahu; napište políčko a pak voda, zásah nebo potopená, a před poznámku dejte #
error-answers-contradict = { $text } odporuje zbytku této odpovědi; dejte každé střele jednu odpověď
error-answer-unclear = toto neříká, jak střela dopadla; napište voda, zásah nebo potopená
error-no-ship-of-name = flotila nemá loď s názvem { $name }; uveďte raději její délku
error-forfeit-not-one-ship = odevzdává se jedna loď, určená políčky, například 'mina, odevzdává B2-B3'
error-second-fleet = flotila hráče { $name } už je v řádku { $line }
error-no-game = není tu žádná hra; napište do každého řádku tah, například 'Eva: B4 voda'
error-record-has-own-rules = záznam má vlastní pravidla ('{ $own }'), ale žádají se '{ $asked }'
error-file-too-long = soubor překračuje limit 1 MiB
error-workbook-unreadable = tuto tabulku nelze přečíst ({ $reason }); uložte ji jako xlsx, ods nebo CSV
error-workbook-too-big = tabulka překračuje limit 16 MiB po rozbalení nebo milion buněk; zkopírujte mřížku do nového souboru
error-workbook-of-other-sort = tento druh tabulky nelze přečíst; uložte ji jako xlsx, ods nebo CSV
error-old-office-file = toto je starý soubor Office; uložte ho jako xlsx, ods nebo CSV
error-only-coloured = žádné políčko nemá značku ani barvu, která by ukazovala loď; napište do každého políčka lodi značku, například x
error-colours-unclear = na listu { $sheet } není jasné, které z barev { $colours } jsou lodě; dejte všem lodím jednu barvu nebo napište do každého políčka lodi značku, například x
error-chart-by-colour = barva neříká, zda střela loď zasáhla, nebo potopila; pište ~ voda, x zásah, # potopená loď
note-colours-read = na listu { $sheet } se { $count ->
    [0] barevná políčka přečetla jako voda
   *[other] { $count } { $count ->
        [one] políčko podle barvy přečetlo jako loď
        [few] políčka podle barvy přečetla jako lodě
       *[other] políček podle barvy přečetlo jako lodě
        } a ostatní barevná jako voda
    }
note-colours-unused = na listu { $sheet } se četly napsané značky, ne barevná políčka bez značky
error-ragged-row = tento řádek má { $found } { $found ->
    [one] políčko
    [few] políčka
   *[other] políček
    } a ostatní { $usual }
error-no-grid-of-size = není tu mřížka o rozměru kolem { $size } ani seznam lodí
error-code-is-no-grid = toto je kód nebo adresa úlohy, ne mřížka
error-rules-line-not-json = pravidla nejsou platný JSON: { $reason }
error-chart-size = mapa střel má rozměr { $found }, ale mřížka { $size }
error-chart-mark = { $mark } není značka mapy střel; pište . bez střely, ~ voda, x zásah, # potopená loď
error-marks-size = mřížka má rozměr { $found }, ale úloha { $size }
error-no-tallies = úloha potřebuje číslo u každého řádku a sloupce, nebo řádky začínající rows: a columns:; místo skrytého napište ?
error-tally-row = { $tallies ->
    [one] je tu { $tallies } číslo
    [few] jsou tu { $tallies } čísla
   *[other] je tu { $tallies } čísel
    } pro { $columns } { $columns ->
    [one] sloupec
    [few] sloupce
   *[other] sloupců
    }; místo skrytého napište ?
error-stated-size = mřížka má rozměr { $found }, ale uveden je { $size }
error-not-the-usual-fleet = čísla dávají součet { $sum }, ale obvyklá flotila pro { $size } má { $cells } { $cells ->
    [one] políčko
    [few] políčka
   *[other] políček
    }
error-no-such-encoding = kódování { $name } neexistuje; zadejte například utf-8, windows-1250, windows-1251 nebo windows-1252
note-encoding-guessed = přečteno jako { $encoding }, což dává { $word }; v kódování { $rival } je to { $other }
note-encoding-unknown = přečteno jako { $encoding }, což dává { $word }; pokud je to špatně, uložte soubor jako text v UTF-8
error-roster-empty = není tu žádné jméno; napište do každého řádku jednoho žáka
error-row-without-name = v tomto řádku není jméno; doplňte ho nebo řádek odstraňte
error-roster-level = { $level } není obtížnost; napište lehká, střední, těžká, expertní nebo mistrovská
error-roster-markup = toto je webová stránka nebo JSON, ne seznam žáků; uložte seznam jako xlsx, ods nebo CSV
error-roster-grid = toto je mřížka úlohy nebo flotily, ne seznam žáků; zadejte soubor se jmény žáků
error-roster-open-quote = uvozovka tu otevírá buňku a žádná ji nezavírá; doplňte druhou nebo tuto odstraňte
error-roster-heading-or-pupil = { $word } může být záhlaví i žák; pokud je to záhlaví, zadejte jako sloupec toto slovo, jinak písmeno sloupce
error-roster-which-column = jména mohou být na více místech: { $columns }
error-roster-no-name-column = jména žáků zřejmě nejsou v žádném z těchto sloupců: { $columns }
error-roster-no-such-column = sloupec { $column } neexistuje; zadejte jeho záhlaví, písmeno nebo číslo
error-roster-which-sheet = třída může být na kterémkoli z listů { $sheets }
error-roster-no-such-sheet = list { $sheet } neexistuje; zadejte jeden z těchto: { $sheets }
error-roster-has-no-sheets = toto je text, který nemá list { $sheet }
error-roster-on-sheet = list { $sheet }: { $cause }
note-roster-read = { $count } { $count ->
    [one] žák
    [few] žáci
   *[other] žáků
    } (jména: { $columns })
note-roster-levels = { $read }, obtížnost: { $column }
note-roster-levels-or-years = { $column } má čísla, která mohou být ročníky, proto se nečetla jako obtížnost
note-roster-one-level = { $column } má u každého žáka totéž číslo, které se přečetlo jako obtížnost „{ $level }“
note-roster-taken-as-heading = { $word } se čte jako záhlaví; pokud je to žák, přidejte nad tento řádek další se slovem „Jméno“
note-roster-sheet = { $read }, na listu { $sheet }
note-roster-unused = { $read }; nepoužito: { $columns }
note-roster-other-sheets = ostatní listy se nečetly: { $sheets }
note-roster-left-out = vynecháno ({ $reason }): { $rows }
note-roster-as-title = záhlaví, nadpisy nebo poznámky
note-roster-as-comment = komentáře
note-roster-as-summary = body nebo součty
note-roster-as-test-pupil = testovací student
note-roster-as-adult = učitelé nebo rodiče
note-roster-as-hidden = skryté
note-roster-as-nameless = beze jména
note-roster-as-repeat = již uvedené
note-roster-column = sloupec { $letters }
note-roster-example = { $column } ({ $value })
note-roster-text = { $text }
note-roster-line = { $text } (řádek { $line })
note-roster-list = { $first }, { $next }
error-json-unreadable = JSON nelze přečíst: { $reason }
error-json-cut-short = je neúplný
error-json-rules = pravidla nejsou platná: { $reason }
error-json-no-grid = JSON nemá `grid`, jen { $keys }
error-json-no-tallies = úloha potřebuje čísla `rows` a `cols`, a zde je jen { $keys }
error-json-no-backdrop = úloha druhu { $variant } potřebuje `{ $key }`, seznam s řetězcem pro každý řádek
error-json-stray-backdrop = `{ $key }` patří k úloze druhu { $owner }, ale tato je { $variant }; odstraňte ho nebo změňte `variant`
note-usual-fleet = flotila není uvedena, proto se bere obvyklá pro { $size }: { $fleet }
note-print-left-open = žádná loď není označena a nepřeškrtnutých políček ({ $left }) je víc, než má flotila ({ $fleet }), proto se počítají jako volná; lodě označte znakem #
error-not-a-digit = každé políčko součtové úlohy má jednu číslici od 0 do 9, ale toto má { $text }; zadaná políčka patří do řádku jako `givens: B3 ~, C4 <`
error-not-a-count-of-neighbours = číslo v úloze druhu minesweeper je od 0 do 8, ale toto je { $text }
error-not-a-piece = { $text } není dílek retrográdní úlohy; použijte o < > ^ v +, nebo . tam, kde může být kterýkoli
error-no-variant-line = toto není klasická úloha, ale vypadá jako { $variant }; pokud jí je, potřebuje nad sebou řádek `variant: { $variant }`, přesně takto
error-givens-are-faint-pieces = v každém políčku je zadán dílek jako v retrográdní úloze; dejte nad ni řádek `variant: retrograde`, nebo v JSON uveďte řádky jako `pieces`
error-no-sums = součtová úloha potřebuje součet nebo ? pro každý řádek a sloupec, u číslic nebo v řádcích začínajících rows: a columns:
error-row-lacks-digit-or-sum = tento řádek je kratší než jiný; dejte mu číslici pro každé políčko a součet nebo ?
error-unclear-edges = u prázdných políček není jasné, kde mřížka končí; označte její řádky a sloupce nebo napište . do každého prázdného políčka
error-givens-line = { $text } sem nepatří; uveďte vždy políčko a pak jeho značku, například `givens: B3 ~, C4 o`
error-not-as-printed = úloha má v tomto políčku { $printed }, ne { $text }; loď pište jako #, nebo zkontrolujte, zda jde o správnou úlohu
error-format-lacks-variant = { $format } nemá úlohy druhu { $variant }; použijte text, JSON nebo kód
error-link-retrograde-given = puzz.link neumí v retrográdní úloze zadat loď, a ta je zadána v řádku { $row }, sloupci { $column }; použijte text, JSON nebo kód
note-json-other-clues = { $count ->
    [one] klíč { $keys } se nečetl, ačkoli vypadá
   *[other] klíče { $keys } se nečetly, ačkoli vypadají
    } jako údaje úlohy; úloha má `fleet`, `rows`, `cols` a `grid`
error-json-grid-and-ships = `grid` a `ships` ukazují různá políčka; jedno opravte nebo odstraňte
error-code-mistyped = v kódu úlohy je překlep: kontrolní znaky nesedí; porovnejte ho se stránkou
error-code-too-new = tento kód úlohy je z novějšího vydání; aktualizujte seabattle
error-sheet-too-new = tento arch vytisklo novější vydání; aktualizujte seabattle
error-link-not-battleship = toto není adresa úlohy Battleship, která má tvar p?battleship/ŠÍŘKA/VÝŠKA/ÚDAJE/FLOTILA
error-link-too-many-clues = adresa má víc údajů, než se vejde do její mřížky
error-link-stray-character = adresa má mezi údaji znak { $character }
error-link-bad-number = v adrese je -, za kterým nejsou dvě šestnáctkové číslice
error-link-corner-piece = je tu zadán rohový dílek, který seabattle nezná
error-link-unknown-fleet = je tu flotila { $fleet }, ale seabattle zná jen c, d, e, p, t a seznamy tvarů
error-link-cut-short = adresa je neúplná: flotila chybí nebo není celá
error-link-bad-ship = { $ship } není loď v zápisu puzz.link
error-penpa = toto je odkaz Penpa, který obsahuje kresbu, ne údaje úlohy; napište úlohu jako text nebo použijte adresu puzz.link
error-boats-seed = toto je seed, ze kterého umí úlohu vytvořit jen samotný Boats; zkopírujte její game id, které má : místo #
error-boats-too-many-cells = id má víc políček než jeho mřížka
error-boats-bent-ships = Boats má jen rovné lodě; převeďte na code nebo json
error-save-of-other-game = toto je uložená hra { $game }, ne Boats
error-save-length = tato hodnota má { $found } { $found ->
    [one] znak
    [few] znaky
   *[other] znaků
    }, ale její řádek uvádí { $stated }; soubor byl změněn nebo zkrácen
error-foreign-expected = ve formátu { $format } tu má být { $wanted }, ne { $found }
error-foreign-cut-short = toto je neúplné: ve formátu { $format } ještě následuje { $wanted }
error-foreign-lacks = úloha ve formátu { $format }, která tu začíná, nemá `{ $name }`
error-foreign-length = `{ $name }` má { $found } { $found ->
    [one] položku
    [few] položky
   *[other] položek
    }, ale má mít { $stated }
error-wanted-text = { $text }
error-wanted-number = celé číslo
error-wanted-glyph = jeden ze znaků { $glyphs }
error-wanted-line = další řádek
error-wanted-end = konec
error-given-off-board = toto zadané políčko není v mřížce { $size }, jejíž řádky a sloupce se počítají od { $first }
error-given-twice = toto políčko už bylo zadáno jako něco jiného
error-link-several-shapes = puzz.link nezná lodě, které mohou mít více tvarů; převeďte na code nebo json
error-link-diagonal-ship = puzz.link nezná loď, jejíž políčka se stýkají jen rohy; převeďte na code nebo json
error-link-long-ship = puzz.link nezná loď delší než 35 políček; převeďte na code nebo json
note-roster-sizes = { $read }, rozměry mřížek: { $column }
note-roster-large-print = { $read }, velké písmo: { $column }
note-roster-other-sizes = ve sloupci { $column } zřejmě nejsou rozměry mřížek jako 6 nebo 8x10; pokud jsou, nazvěte ho „Rozměr mřížky“
error-roster-size = { $size } není rozměr mřížky; napište například 6 nebo 8x10, nebo sloupec přejmenujte, pokud je v něm něco jiného
error-roster-large-print = z { $value } není jasné, zda použít velké písmo; napište ano nebo ne, nebo nechte buňku prázdnou

## Errors and notes: pages

note-small-cells = políčka mají { DECIMAL($millimetres) } mm, což je na psaní málo
error-not-a-paper = papír { $name } neexistuje; zadejte jeden z formátů { $papers }, nebo šířku a výšku, například 6x9in či 152x229mm
error-paper-past-limit = papír { $name } je mimo limit: strana má { $least } až { $most } mm
error-sheet-does-not-fit = arch s mřížkami { $size } se čitelně nevejde na { $paper }
error-game-does-not-fit = tato hra se čitelně nevejde na { $paper }
error-puzzles-do-not-fit = { $count } { $count ->
    [one] úloha tohoto rozměru se čitelně nevejde
    [few] úlohy tohoto rozměru se čitelně nevejdou
   *[other] úloh tohoto rozměru se čitelně nevejde
    } na jednu stránku { $paper }
error-board-does-not-fit = mřížka { $size } se čitelně nevejde na { $paper }
error-heat-map-does-not-fit = mapa pravděpodobností { $size } se čitelně nevejde na { $paper }
error-walk-does-not-fit = postup řešení pro { $size } se čitelně nevejde na { $paper }
error-no-paper-is-big-enough = { $cause } a žádný papír není dost velký
note-rules-apart = pravidla mají vlastní stránku za mřížkou, aby políčka zůstala velká
note-partly-large = text kolem mřížek má běžnou velikost, protože velký by zmenšil políčka
note-many-rounds = počet kol tohoto turnaje každý s každým je { $count }; vyřazovací turnaj nebo seznam pro každou skupinu je mnohem kratší
error-imprint-too-long = tiráž se nevejde na jednu stránku
error-not-a-font = toto není písmo s obrysy; zadejte soubor .ttf nebo .otf
error-font-too-big = písmo překračuje limit 64 MiB; zadejte menší
error-font-lacks-character = písmo nemá znak { $character } (U+{ $code }), který je v textu { $text }
error-font-not-subset = písmo nelze vložit ({ $reason })
error-font-not-embedded = písmo nelze vložit
error-pdf-too-long = dokument překračuje limit { $limit } stránek
error-pdf-not-written = PDF nelze zapsat: { $reason }
error-picture-unreadable = obrázek nelze přečíst ({ $reason }); exportujte ho znovu jako JPEG
error-picture-cut-short = soubor je neúplný
error-picture-broken-pages = jeho seznam stránek je poškozený
error-picture-wrong-size = jeho rozměr je chybný
error-picture-empty-page = stránka nemá rozměr
error-picture-too-big = obrázek má { $width }×{ $height }, což překračuje limit { $limit } Mpx; exportujte menší
error-picture-heic = obrázky HEIC a AVIF nelze číst; exportujte JPEG (v iPhonu: Nastavení, Fotoaparát, Formáty, Nejkompatibilnější)
error-scan-damaged = PDF je poškozené nebo má heslo; naskenujte stránky znovu
error-scan-cut-short = soubor je neúplný, takže mohou chybět stránky nebo značky; zkopírujte nebo uložte ho znovu
error-scan-part-not-drawn = část této stránky je poškozená nebo chybí, takže mohou chybět značky; uložte nebo naskenujte ji znovu
error-scan-font-not-drawn = na této stránce je text v písmu, které v souboru není, takže mohou chybět značky; vytiskněte ji do nového PDF nebo exportujte jako obrázek
error-scan-picture-not-drawn = na této stránce je obrázek, který nelze dekódovat; naskenujte ji znovu nebo exportujte jako JPEG
error-scan-mark-not-drawn = na této stránce je komentář nebo pole formuláře, které nelze vykreslit, takže mohou chybět značky; vytiskněte ji do nového PDF nebo exportujte jako obrázek
error-picture-tiff-compression = tento TIFF má kompresi, kterou nelze přečíst (metoda { $method }); naskenujte ho jako PDF nebo JPEG
error-picture-tiff-colours = tento TIFF ukládá barvy způsobem, který nelze přečíst; naskenujte ho jako PDF nebo JPEG
error-scan-page-count = soubor má { $pages } { $pages ->
    [one] stránku
    [few] stránky
   *[other] stránek
    }; musí mít 1 až { $limit }
error-too-few-pictures = obrázky stačí na { $most } sloupců, ale mřížka jich má { $columns }
error-gutter = okraj na vazbu může mít 0 až { $most } mm
error-not-for-a-book = v knize nemohou být jména žáků ani samotné mřížky
note-rules-overleaf = pravidla mají vlastní stránku, aby políčka zůstala velká; při oboustranném tisku budou na rubu
note-thin-book = počet stran knihy je { $pages } a tisk na objednávku jich vyžaduje aspoň { $least }; přidejte úlohy nebo jich dejte méně na stránku
error-not-a-resolution = { $text } není rozlišení; zadejte celé číslo od { $least } do { $most } bodů na palec
error-png-too-big = při { $dpi } dpi má stránka { $megapixels } Mpx, ale limit je { $limit }; zkuste nižší rozlišení nebo menší papír
error-png-not-written = soubor PNG se nepodařilo zapsat: { $reason }

## The program's own lines

cli-error = chyba: { $message }
cli-note = poznámka: { $message }
cli-bad-value = neplatná hodnota '{ $value }' pro '{ $flag }': { $cause }
cli-bad-seconds = zadejte počet sekund větší než 0
cli-bad-count = zadejte číslo od 1 do 1 000 000
cli-bad-range = zadejte celé číslo od { $least } do { $most }
cli-bad-whole-number = zadejte celé číslo, které není záporné ani příliš velké
cli-bad-decimal = zadejte číslo, například 7 nebo 7.5 (s tečkou)
cli-bad-choice = zadejte jednu z hodnot { $values }
cli-takes-no-value = tato volba se zadává bez hodnoty
cli-missing-value = u '{ $flag }' chybí hodnota
cli-unknown-argument = argument '{ $argument }' sem nepatří
cli-command-first = nejdřív napište příkaz a jeho volby až za něj
cli-missing-arguments = v příkazu chybí: { $arguments }
cli-flag-twice = volbu '{ $flag }' lze zadat jen jednou
cli-flags-conflict = { $flag } nelze použít spolu s { $other }
cli-not-understood = příkazový řádek nelze přečíst
cli-did-you-mean = Měli jste na mysli { $name }?
cli-see-help = Více se dozvíte přes '{ $flag }' (anglicky).
cli-no-such-command = příkaz '{ $name }' neexistuje; seznam vypíše `{ $help }`
cli-seed = varianta: { $seed } (s { $flag } { $seed } dostanete totéž znovu)
cli-time-left = zbývá { $time }
cli-done-so-far = hotovo: { $count }
cli-wrote = Zapsáno: { $names } ({ $count } { $count ->
    [one] stránka
    [few] stránky
   *[other] stránek
    }).
cli-first-to-last = { $first } až { $last }
cli-and-more = { $names } a ještě { $count }
cli-left-from-before = nyní nezapsáno, asi zbylo z dřívějšího spuštění: { $names }
cli-no-pages = Nezapsala se žádná stránka, protože žádná úloha nemá právě jedno řešení.
cli-no-report = Přehled se nezapsal, protože nic nešlo vyhodnotit.
cli-pages-for-class = chcete-li vytisknout stránku pro každého žáka, přidejte { $flag } trida.pdf
cli-names-not-printed = jména žáků uložená u úloh se netisknou; pro stránky se jmény zadejte seznam žáků přes { $flag } a úlohy se rozdají znovu
cli-standard-input = standardní vstup
cli-type-here = Napište nebo vložte text sem a stiskněte Ctrl-D (ve Windows Ctrl-Z a Enter).
cli-standard-input-twice = standardní vstup lze číst jen jednou; pro ostatní zadejte soubor
cli-both-from-standard-input = úloha i značky nemohou zároveň přijít ze standardního vstupu; pro jedno z nich zadejte soubor
cli-game-needs-the-terminal = standardní vstup a výstup patří hře; pro flotilu a pro { $flag } zadejte soubor
cli-reply-too-long = Ten řádek je příliš dlouhý.
cli-is-folder = { $name }: toto je složka; zadejte soubory, které jsou v ní
cli-empty-folder = { $name }: v této složce není žádný soubor
cli-no-such-file = { $name }: takový soubor neexistuje; zkontrolujte název a složku
cli-puzzle-for-file = { $name }: toto je úloha, ne soubor s loděmi; vyřešte ji příkazem `seabattle solve KÓD`, nebo opravte odpověď příkazem `seabattle verify SOUBOR { $flag } KÓD`
cli-ships-for-file = { $name }: takový soubor neexistuje; pokud jsou to lodě, zapište je do souboru, nebo je zkontrolujte příkazem `echo B1-E1 K1-K3 … | seabattle verify`
cli-not-opened = { $name }: nelze otevřít: { $reason }
cli-not-written = { $name }: nelze zapsat ({ $reason }); zvolte jiné místo pomocí { $flag }
cli-results-not-written = výsledky nelze zapsat: { $reason }
cli-reason-no-folder = složka neexistuje
cli-reason-not-a-folder = část cesty není složka
cli-reason-denied = přístup odepřen
cli-reason-full = disk je plný
cli-reason-read-only = disk je jen pro čtení
cli-read-only = { $name } je jen pro čtení nebo to není běžný soubor; zvolte jiný název pomocí { $flag }
cli-output-is-input = soubor { $name } je zároveň vstupem a ztratil by se; zvolte jiný název pomocí { $flag }
cli-outputs-collide = soubor { $name } z { $flag } by přepsal { $other } z { $other_flag }; zvolte jiný název
cli-key-is-output = { $flag } a { $other } určují tentýž soubor; bez { $flag } budou řešení následovat za úlohami
cli-wrong-ending = { $name }: název musí mít jednu z přípon .{ $endings }
cli-json-in-text-file = { $flag } nelze použít se souborem .txt; dejte mu příponu .json nebo .jsonl
cli-one-dimacs-puzzle = soubor DIMACS obsahuje jednu úlohu; převádějte je po jedné
cli-pages-without-explain = soubor se stránkami nemá bez { $flag } účinek; přidejte tuto volbu, nebo pro samotná řešení použijte `seabattle print`
cli-pages-without-chances = soubor se stránkami nemá bez { $flag } účinek; přidejte tuto volbu
cli-no-effect = volba { $flag } nemá účinek { $why }
cli-why-no-pages = bez stránek; přidejte { $flag } SOUBOR.pdf
cli-why-no-csv = bez souboru CSV; přidejte { $flag } SOUBOR.csv
cli-why-no-photo = bez fotky; vynechte ji
cli-why-no-board = tam, kde se nezobrazuje mřížka; vynechte ji
cli-why-without = bez { $other }
cli-why-chart = u mapy střel; zadejte záznam hry
cli-why-this-sheet = na archu této hry; vynechte ji
cli-why-no-png = bez souboru PNG; přidejte { $flag } SOUBOR.png
cli-why-roster = spolu s { $flag }, protože hráče určuje seznam
cli-why-bare-grid = u samotné mřížky; vynechte ji
cli-flags-in-parts = menším { $count_flag } a s { $from_flag }
cli-flags-saved-choices = { $seed_flag }, { $paper_flag } a flotily
cli-flags-font = { $flag } SOUBOR

## The browser page

web-language-name = Čeština
web-language = Jazyk
web-jobs = Činnosti
web-print = Tisk
web-check = Kontrola
web-solve = Luštění
web-play = Hra
web-settings = Nastavení
web-close = Zavřít
web-cancel = Zrušit
web-remove = Odebrat
web-again = Zkusit znovu
web-more = Další volby
web-working = Pracuje se…
web-done-of = { $done }/{ $total }
web-cancelled = Zastaveno před dokončením.
web-crashed = Tohle se nepodařilo dokončit. Data jsou možná poškozená nebo pro toto zařízení příliš velká. Nic jiného se neztratilo.
web-old-browser = V tomto prohlížeči stránka nefunguje. Otevřete ji v aktuální verzi prohlížeče Chrome, Edge, Firefox nebo Safari.
web-not-saved = Tento prohlížeč vaši práci neukládá, takže se po zavření stránky ztratí.
web-newer-store = Je tu uložena práce z novější verze této stránky. Zůstane beze změny a nic nového se neuloží.
web-file-unreadable = { $name }: soubor nelze otevřít
web-private = Vše zůstává v tomto zařízení. Stránka se nikam nepřipojuje, takže se jména ani fotky nikam neodesílají.
web-time-limit = Časový limit na úlohu nebo fotku v sekundách
web-forget = Smazat vše
web-forget-question = Smažou se všechna jména, fotky, úlohy, hry a nastavení, které stránka v tomto zařízení uložila.
web-licences = Licence
web-copy-link = Kopírovat odkaz
web-link-copied = Odkaz je zkopírován.
web-link = Odkaz
web-link-local = Tato stránka je soubor ve vašem zařízení, takže odkaz funguje jen zde. U jiné kopie stránky připojte k její adrese část odkazu od znaku # včetně.
web-link-no-names = Odkaz obsahuje zvolená nastavení, ale žádná jména, nadpisy ani soubory.
web-choose-file = Vybrat soubor
web-fewer = { $what }: méně
web-more-of = { $what }: více

web-rules = Pravidla
web-rules-classic = Klasická
web-rules-bent = Zahnuté lodě
web-rules-carrier = Letadlová loď
web-rules-diagonal = Šikmé lodě
web-rules-five-ships = Pět lodí
web-rules-mines = Miny
web-rules-mini = Mini
web-rules-pentominoes = Pentomino
web-rules-salvo = Salva
web-rules-salvo-fleet = Salva flotily
web-rules-space = Vesmír
web-rules-tetrominoes = Tetromino
web-rules-three-player = Tři hráči
web-rules-three-shot = Tři střely
web-rules-volley = Kanonáda
web-rule-file = Vlastní soubor pravidel
web-size = Mřížka
web-usual = Obvyklá
web-own-size = Libovolná mřížka, např. 12x9
web-fleet-lengths = Délky lodí, např. 4,3,3,2
web-count-fleets = Kolik existuje rozmístění?

web-cell-empty = prázdné
web-cell-given = zadané
web-cell-faint = bledý dílek: { $piece }
web-cell-focus = podívej se sem
web-cell-new = nové
web-cell-pencil = tužkou
web-cell-clash = spor
web-cell-fault = chyba
web-cell-wrong = má být voda
web-cell-missed = nezakreslená loď
web-cell-unsure = nejasné
web-cell-aimed = zaměřeno
web-cell-salvo = v salvě se zásahem
web-cell-best = nejlepší střela
web-tally-met = splněno
web-tally-broken = nelze splnit
web-tally-hidden = bez čísla
web-board-keys = Pohyb šipkami, volba mezerníkem nebo klávesou Enter.
web-fleet = Flotila
web-fleet-kind = { $ship }: { $found }/{ $count }

web-what = Co vytisknout
web-kind-sheets = Herní archy
web-kind-puzzles = Úlohy
web-kind-class = Pro třídu
web-kind-book = Kniha
web-kind-games = Další hry
web-download = Stáhnout PDF
web-download-answers = Stáhnout řešení
web-other-puzzles = Jiné úlohy
web-other-fleets = Jiné flotily
web-preview = Náhled
web-page = Strana { $page }
web-page-of = Strana { $page }/{ $total }
web-previous-page = Předchozí strana
web-next-page = Další strana
web-pages = Počet stran
web-copies = Počet kopií
web-puzzle-count = Počet úloh
web-per-pupil = Počet úloh na žáka
web-level = Obtížnost
web-level-mixed = různá
web-variant = Druh úlohy
web-layout = Na každé straně
web-layout-flat = Jeden hráč
web-layout-halves = Dva hráči
web-layout-screen = Skládací zástěna
web-handout = Každý žák dostane
web-handout-puzzles = Úlohy
web-handout-sheets = Herní arch
web-handout-tournament = Místo v turnaji
web-same = Stejné úlohy pro všechny
web-show-level = Uvést obtížnost na archu každého žáka
web-game = Hra
web-game-coordinates = Souřadnice
web-players = Počet hráčů
web-knock-out = Vyřazovací turnaj: kdo prohraje, končí
web-four-quadrants = Čtyři kvadranty, se zápornými čísly
web-title = Nadpis
web-author = Autor
web-imprint = Tiráž, např. copyright a ISBN
web-paper = Papír
web-own-paper = Libovolný formát, např. 152x229mm
web-way-up = Orientace
web-automatic = Automaticky
web-portrait = Na výšku
web-landscape = Na šířku
web-per-page = Počet úloh na stranu
web-answers = Řešení
web-answers-follow = Na konci
web-answers-apart = V samostatném souboru
web-answers-none = Bez řešení
web-lesson = Na úvod návod, jak luštit
web-large-print = Velké písmo
web-photo-marks = Značky pro kontrolu z fotek
web-shot-log = Tabulka na zápis střel
web-prefill = Předem nakreslené flotily
web-pictures = Obrázky místo písmen
web-extra-givens = Zadaná políčka navíc
web-hidden-tallies = Skrytá čísla
web-largest-digit = Největší číslice
web-col-labels = Označení sloupců: slovo, nebo slova oddělená čárkami
web-row-labels = Označení řádků
web-font = Vlastní písmo
web-seed = Varianta: stejné číslo dá stejné úlohy

web-roster = Seznam žáků
web-roster-hint = Vložte jména, každé na nový řádek, nebo sem přetáhněte tabulku.
web-roster-wanted = Přidejte seznam žáků a objeví se tu arch pro každého z nich.
web-roster-read = Načtená jména
web-roster-help = Pokud se seznam načetl špatně
web-name-columns = Sloupce se jmény
web-level-column = Sloupec s obtížností
web-ignore-levels = Nenačítat obtížnost
web-roster-sheet = List tabulky
web-encoding = Kódování, např. windows-1250
web-roster-from-print = Použít seznam z karty „Tisk“
web-roster-for-photos = Zadejte seznam, podle kterého se archy tiskly, a ke každé fotce se přiřadí jméno žáka.

web-check-how = Způsob kontroly
web-check-photos = Fotky
web-check-tap = Zakreslit flotilu
web-check-paste = Vložit text
web-check-intro = Vyfoťte archy vytištěné z této stránky, každý s celou mřížkou i QR kódem.
web-take-photo = Vyfotit
web-add-files = Přidat fotky nebo skeny
web-drop-here = Soubory sem můžete také přetáhnout.
web-paste-label = Flotila jako mřížka nebo seznam lodí
web-paste-button = Zkontrolovat
web-pasted = Vložený text
web-reading = Načítání
web-go-on = Pokračovat v načítání
web-waiting = čeká
web-class = Odevzdané práce
web-handed-in = Odevzdáno: { $count }
web-download-report = Stáhnout přehled a lístky
web-download-marks = Stáhnout tabulku
web-clear-class = Začít s novou třídou
web-clear-question = Ze stránky se odebere vše odevzdané, i s vašimi opravami a seznamem žáků.
web-remove-file = Odebrat { $name }
web-remove-question = Tím se { $name } ze stránky odstraní, se všemi mřížkami i vašimi opravami.
web-correct-hint = Políčko opravíte klepnutím.
web-unsure-hint = Políčko s otazníkem změňte klepnutím, nebo ho potvrďte tak, jak je.
web-accept = Potvrdit beze změn
web-undo-corrections = Zrušit moje opravy
web-show-reading = Zobrazit na fotce, co se přečetlo
web-name-written = Jméno, jak je napsáno na archu
web-next-grid = Další mřížka
web-ship-marks = Značky, které znamenají loď
web-water-marks = Značky, které znamenají vodu
web-typed-puzzle = Kód úlohy, ke které patří řešení zadaná textem
web-typed-only = Pro fotku tato pravidla nejsou potřeba, má svá vlastní v QR kódu.
web-heic = { $name }: tento prohlížeč neumí otevřít obrázky HEIC ani AVIF; použijte jiný prohlížeč nebo exportujte JPEG
web-draw-fleet = Lodě se kreslí klepnutím nebo tažením.
web-draw-mines = Dalším klepnutím se políčko lodi změní na minu.
web-clear = Vymazat

web-puzzle = Úloha
web-new-puzzle = Nová úloha
web-make-puzzle = Vytvořit úlohu
web-open-puzzle = Otevřít
web-open-label = Kód, odkaz nebo úloha jako text
web-open-help = Pokud se úloha načetla špatně
web-glyphs = Její vlastní znaky místo .~o<>^v+, v tomto pořadí
web-choose-puzzle = Výběr úlohy
web-list-cut = { $count ->
    [one] Zobrazuje se jen první úloha.
    [few] Zobrazují se jen první { $count } úlohy.
   *[other] Zobrazuje se jen prvních { $count } úloh.
    }
web-earlier = Dřívější úlohy
web-enter = Zadat úlohu z papíru
web-enter-hint = Vyber políčko nebo místo pro číslo a pak to, co tam je.
web-enter-done = Začít luštit
web-columns = Sloupce
web-rows = Řádky
web-keypad = Co tam je
web-edit = Upravit zadání
web-undo = Vrátit
web-redo = Znovu
web-pen = Co klepnutí označí nejdřív
web-restart = Začít znovu
web-mistakes = Mám chyby?
web-no-mistakes = Zatím bez chyb.
web-mend = Vygumovat chyby
web-hint = Nápověda
web-show-step = Ukázat krok
web-take-step = Doplnit
web-solved = Vyřešeno! Máš celou flotilu.
web-another = Další úloha
web-solve-hint = Klepnutím políčko označíš, dalším značku změníš. Tažením označíš víc políček v řadě.
web-tally-hint = Klepnutím na číslo doplníš do jeho řádku nebo sloupce vodu.
web-how = Pravidla a ovládání
web-walk = Projít postup řešení
web-step-of = Krok { $step }/{ $total }
web-walk-start = Toto je zadání. Pokračuj na první krok.
web-back = Zpět
web-next = Dále
web-full-screen = Celá obrazovka
web-several = Tato úloha má více než jedno řešení. Zde jsou dvě, s vyznačenými políčky, ve kterých se liší.
web-solution-number = Řešení { $number }
web-conflict = Jen údaje, které si odporují
web-add-givens = Přidat tyto údaje

web-new-game = Nová hra
web-your-fleet = Tvoje flotila
web-random-fleet = Rozmístit náhodně
web-start-game = Začít hru
web-opponent = Počítač hraje
web-shooter-random = Náhodně
web-shooter-diagonal = Podle vzoru
web-shooter-density = Dobře
web-shooter-best = Jak nejlépe umí
web-shoot = Jsi na řadě: vystřel klepnutím na políčko.
web-aim = Vyber, kam vystřelíš: { $done }/{ $total }.
web-target = Cíl: { $name }
web-fire = Pal!
web-forfeit = Mina! Klepni na svou loď, kterou odevzdáš.
web-advice = Ukázat šance
web-moves = Všechny tahy
web-download-record = Stáhnout záznam hry
web-abandon-question = Rozehraná hra se ztratí.
