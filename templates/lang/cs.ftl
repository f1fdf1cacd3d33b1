### Czech. The translation is model-written.

## The alphabet and labels of the language

col-labels = latin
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
column = sloupec { $label }
cells = { $count } { $count ->
    [one] políčko
    [few] políčka
   *[other] políček
    }
ship-of-size = { $size }políčková loď
ship-of-letter = loď { $letter }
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
name-battleship = bitevní loď
name-cruiser = křižník
name-destroyer = torpédoborec
name-submarine = ponorka
name-intergalactic-rocket = mezigalaktická raketa
name-laser-frigate = laserová fregata
name-space-troop-transport = vesmírný transportér
name-fighter = stíhačka
level-easy = lehká
level-medium = střední
level-hard = těžká
level-expert = expertní
level-master = mistrovská
level-search = zkoušení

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
verdict-unfinished = Řešení je zatím správné, ale nedokončené. Nalezená políčka lodí: { $found }/{ $total }.
verdict-mistaken = Řešení není správné. Políčka navíc: { $wrong }, chybějící: { $missed }.
verdict-wrong-cells = Zakresleno jako loď, ale je to voda: { $cells }.
verdict-missed-cells = Nezakreslená políčka lodí: { $cells }.
verdict-water-on-ship = Označeno jako voda, ale je to loď: { $cells }.
verdict-no-key = Skóre nelze určit, protože úloha nemá právě jedno řešení.
verdict-no-key-in-time = Skóre nelze určit, protože na vyřešení úlohy nestačil čas.
sign-wrong = X označuje políčko lodi, kde má být voda.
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
    }, tedy jinak než ostatní.
fault-not-straight = Políčka { $at } netvoří jednu rovnou loď. Buď je loď zahnutá, nebo se dvě lodě dotýkají.
fault-shape = Políčka { $at } nemají tvar žádné lodi z flotily.
fault-indivisible = Označená políčka nelze rozdělit na lodě flotily.
fault-cell-count = Počet políček lodí je { $found }, ale má být { $wanted }.
fault-corner = { $first } a { $second } se dotýkají rohy.
fault-side = { $first } a { $second } se dotýkají stranami.
fault-missing = Chybí { $kind }: má být { $wanted }×, ale je { $found }×.
fault-extra = Navíc je { $kind }: má být { $wanted }×, ale je { $found }× ({ $at }).
fault-foreign = { $ship } do flotily nepatří: tak dlouhá loď v ní není.
fault-overlap = { $first } a { $second } se překrývají na { $at }.
fault-outside = „{ $ship }“ zasahuje mimo mřížku.
fault-mine-count = Počet min je { $found }, ale má být { $wanted }.
fault-mine-on-ship = Mina na { $at } leží na lodi.
fault-tally = { $line } má mít { $wanted } { $wanted ->
    [one] políčko
    [few] políčka
   *[other] políček
    } lodí, ale má { $found }.
fault-sum = { $line } má mít pod loděmi číslice se součtem { $wanted }, ale jejich součet je { $found }.
fault-number = Počet políček lodí kolem čísla na { $at } má být { $wanted }, ale je { $found }.
fault-piece = Dílek na { $at } je { $piece } a nakreslená loď mu neodpovídá.
fault-given = Podle zadání je na { $at } { $piece }.

## Photos

photo-unsure = Nejasná políčka: { $cells }.
photo-settle = Podívejte se na arch a určete, co v nich je, nebo je upravte a vyfoťte ho znovu.
photo-settle-with = Podívejte se na arch, tento odhad případně opravte a přidejte: { $control }
photo-open-mark = Pokud všechny značky jako „{ $mark }“ znamenají na každé stránce totéž, přidejte { $ship } { $mark } nebo { $water } { $mark } do příkazu.
photo-settled = Určeno ručně: { $cells }.
photo-overruled = Bez zadaných značek by se tato mřížka přečetla jinak. Zkontrolujte, zda tu znamenají totéž.
photo-cut-off = Část mřížky je uříznutá nebo zakrytá. Vyfoťte ji znovu i se čtyřmi rohovými značkami.
photo-small = Mřížka je na fotce příliš malá. Vyfoťte ji zblízka.
photo-blurred = Mřížka je rozmazaná nebo pomačkaná. Položte arch rovně na světlo a vyfoťte ho znovu.
photo-no-sheet = Na obrázku se nenašel arch. Vyfoťte ho znovu ostře a shora, s mřížkou i QR kódem.
photo-no-code = QR kód jedné mřížky na stránce nešel přečíst. Vyfoťte ji zblízka.

## Solving

solve-unique = Právě jedno řešení.
solve-multiple = Více než jedno řešení. Zde jsou dvě; liší se v políčkách v závorkách.
solve-none = Nemá řešení.
solve-unknown = Čas vypršel dřív, než byla odpověď.
solve-allow-more = Přidejte ho volbou { $control }.
solve-fix = Aby zbylo jen první, zadejte ještě: { $clues }.
solve-untrimmed = Čas vypršel, takže některé z těchto údajů mohou být zbytečné.
solve-level = Obtížnost: { $level }. Námaha: { $effort }.
clue-tally = { $line } má { $count }
clue-given = na { $at } je { $piece }
clue-number = na { $at } je číslo { $count }
conflict-clues = Tyto údaje nemohou platit zároveň: { $clues }.
conflict-fleet = Flotila se do mřížky vůbec nevejde.
conflict-pieces = Z lodí, které dílky ukazují, nejde složit flotila tak, aby se žádné dvě nedotýkaly.
conflict-row-sum = Čísla řádků dávají součet { $sum }, ale políček flotily je { $total }.
conflict-column-sum = Čísla sloupců dávají součet { $sum }, ale políček flotily je { $total }.
hint-wrong = Podívej se znovu na { $cells }: tady je chyba.
hint-done = Všechny lodě jsou nalezeny. Výborně!

## Steps

decided-ship = na { $cells } je loď
decided-water = na { $cells } je voda
step-single = Na { $at } je jednopolíčková loď, takže kolem ní je voda.
step-middle = Na { $at } je střed lodi a loď jím může vést jen jedním směrem.
step-end = Na { $at } je { $piece }, takže loď pokračuje jedním směrem a jinde je voda.
step-full-line = { $line } { $count ->
    [0] nemá žádnou loď, takže je celý
    [one] už má své políčko lodi, takže zbytek je
    [few] už má svá { $count } políčka lodí, takže zbytek je
   *[other] už má svých { $count } políček lodí, takže zbytek je
    } voda.
step-tight-line = { $line } potřebuje { $count } { $count ->
    [one] políčko
    [few] políčka
   *[other] políček
    } lodí a přesně tolik místa v něm zbylo.
step-diagonal = Lodě se nedotýkají, takže šikmo od { $at } je voda.
step-longest = Loď na { $at } je dlouhá jako ta nejdelší, takže dál nepokračuje.
step-no-room = { $smallest ->
    [0] Všechny lodě jsou nalezeny.
    [1] Sem se nevejde žádná zbývající loď.
   *[other] Nejmenší zbývající loď má délku { $smallest } a sem se žádná nevejde.
    }
step-growth = Loď na { $at } musí být jednou ze zbývajících, takže leží na { $places }.
step-finished = Přes { $at } se žádná delší zbývající loď nevejde, takže tato loď nepokračuje.
step-only-place = { $fleet ->
    [1] { $kind } se vejde
   *[other] Chybí už jen 1 × { $kind } a vejde se
    } jen na { $places }.
step-just-room = Chybí { $missing } × { $kind } a místa je jen tak akorát, na { $stretches }. Jedna z lodí tedy leží na { $places }.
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
line-holds = { $line } ({ $count })
step-capacity = Lodě délky aspoň { $shortest } (chybí { $missing }) mají místa jen tak akorát: { $lines }.
step-capacity-ways = { $line } tedy obsahuje { $ways }.
step-capacity-within = { $line } jich tedy obsahuje { $count }, někde na { $cells }.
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
link-longest = Loď na { $at } nemůže být delší, takže { $outcome }.
clash-overfull = má { $line } příliš mnoho políček lodí: { $count } místo { $tally }
clash-starved = má { $line } místo jen na { $count } z { $tally } políček
clash-starved-wholly = nemá { $line } místo na žádnou loď, ačkoli má číslo { $tally }
clash-touching = se { $at } dotýkají rohy
clash-piece = dílek na { $at } nemůže mít svůj tvar
clash-too-long = je loď na { $at } příliš dlouhá
clash-not-in-fleet = je loď na { $at } hotová a ve flotile taková není
clash-surplus = jsou lodě na { $ships } hotové, ale flotila má jen { $count } × { $kind }
clash-struck = leží loď na { $at }, což je vyškrtnutá poloha
clash-stranded = mají zbývající lodě délku { $sizes } a na { $at } se žádná nevejde
clash-all-found = jsou všechny lodě nalezeny a loď na { $at } je navíc
clash-no-place = se už nikam nevejde { $kind }
clash-lost-room = Předtím bylo místo jen na { $room }.
clash-little-room = chybí { $missing } × { $kind } a místo je jen pro { $count }, na { $stretches }
clash-pair = { $crowding }, ale vždy ztratí víc
clash-capacity = mají lodě délky aspoň { $shortest } (chybí { $missing }) příliš málo místa: { $lines }

## Nudges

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
nudge-strike = Vyzkoušej každou polohu, kterou může mít { $kind }. Nejdřív se podívej na { $line }.

## The steps of Digital, Minesweeper and Retrograde puzzles

sum-needs = { $sum } potřebuje ještě { $need }
number-needs = { $sum } potřebuje ještě { $need } { $need ->
    [one] políčko
    [few] políčka
   *[other] políček
    } lodí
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
step-big-digit = { $needs }, takže větší číslice je příliš velká.
step-needed-digit = { $needs }. Jeho volné číslice dávají { $most }, takže nesmí vynechat žádnou větší než { $spare }.
step-sum-ways = { $needs } a to dává jen { $ways }.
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
step-just-enough = Flotila má { $count } × { $kind } a z dílků jich víc složit nejde: { $places }.
link-full-number = { $line } je plné, takže { $outcome }.
link-big-digit = { $line } potřebuje už jen { $need }, takže { $outcome }.
link-needed-digit = { $line } smí ztratit nejvýše { $spare }, takže { $outcome }.
clash-sum-passed = má { $sum } součet { $made }, což je víc než { $total }
clash-sum-short = dosáhne { $sum } nejvýše { $most } místo { $total }
clash-sum-no-way = { $needs } a to z jeho volných číslic nevyjde
clash-number-passed = má { $sum } kolem sebe příliš mnoho políček lodí: { $made }
clash-number-short = má { $sum } kolem sebe příliš málo místa: { $most }
clash-number-no-way = { $needs } a dvě by se dotýkala rohy
clash-number-pair = { $needs } a { $other } by jich tak mělo příliš mnoho
clash-too-many-cells = je políček lodí { $count } a flotila jich má { $total }
clash-stray-piece = přes { $at } nevede žádná celá loď
clash-would-touch = by se loď na { $places } dotýkala lodi na { $cells }
clash-few-whole-ships = flotila má { $fleet } × { $kind } a z dílků { $count ->
    [0] takovou loď složit nejde
   *[other] jde složit jen { $places }
    }
nudge-sum = Podívej se na { $line }. Které jeho číslice mohou dát jeho součet?
nudge-number = Podívej se na číslo na { $at } a políčka kolem něj.
nudge-number-pair = Podívej se zároveň na čísla na { $first } a { $second }.
nudge-all-found = Odškrtni si nalezené lodě. Chybí ještě některá?
nudge-stray-piece = Podívej se na { $line }. Patří každý jeho dílek do celé lodi?

## Counts, advice and simulation

count-exact = Počet správných flotil: { $count }.
count-estimate = Přesně to spočítat nelze. Odhad: { $estimate }, se směrodatnou chybou { $error }.
count-out-of-time = Na přesný výpočet nestačil čas. Odhad: { $estimate }, se směrodatnou chybou { $error }.
chances-title = Kde jsou lodě
chances-exact = Pravděpodobnost lodi v procentech, přesně ze všech možných flotil.
chances-sampled = Pravděpodobnost lodi v procentech, odhad ze vzorku flotil s přesností { $points }.
advice-best = Střílej na { $cell }.
advice-done = Všechny lodě jsou potopené.
advice-impossible = Těmto značkám neodpovídá žádná správná flotila. Zkontrolujte je i pravidla.
simulate-no-game = Žádná hra nebyla dohrána, takže průměr nelze určit.
simulate-result = Průměrný počet střel: { $mean } ± { $error } (směrodatná chyba), počet her: { $games }.

## The game

answer-miss = voda
answer-water = voda
answer-hit = zásah
answer-sunk = potopená
answer-mine = mina
referee-fair = Nikdo neporušil pravidla.
referee-line = Řádek { $line }: { $message }
referee-winner = Vyhrává { $player }.
referee-nobody = Nevyhrává nikdo.
referee-running = Hra neskončila. Na řadě je { $player }.
foul-fleet = { $player } nemá správnou flotilu. { $fault }
foul-answer = { $player } odpovídá na { $cells } „{ $answer }“, ale správně je „{ $truth }“.
foul-impossible = { $player } odpovídá na { $cells } „{ $answer }“. Tomu a dřívějším odpovědím neodpovídá žádná správná flotila.
foul-forfeit = { $player } po zásahu miny neodevzdává plovoucí loď.
foul-turn = { $player } střílí, ačkoli na řadě je { $due }.
foul-target = { $player } střílí na nesprávného hráče; cílem má být { $due }.
foul-number = { $player } střílí { $fired }× místo { $due }×.
foul-over = { $player } střílí po konci hry.
play-you = Ty
play-computer = Počítač
play-help = Napiš střelu, například { $example }, nebo konec. Značky: O tvoje loď, ~ voda, x zásah, # potopená.
play-resumed = Pokračujeme v uložené hře.
play-prompt = Střílíš ({ $count }×), cíl { $target }:
play-typo = To není políčko této mřížky. Napiš například { $example }, nebo konec.
play-too-many = To je příliš mnoho střel najednou.
play-repeat = Políčko { $cell } už znáš. Vyber si jiné.
play-ask = { $player } střílí na { $cells }. Tvoje odpověď ({ $examples }):
play-unclear = To není odpověď.
play-impossible = Tomu a tvým dřívějším odpovědím neodpovídá žádná flotila. Podívej se na arch a odpověz znovu.
play-give-up = Trefil jsi minu. Napiš loď, kterou odevzdáš, například { $example }:
play-gives-up = odevzdává { $ship }
play-won = Vyhráváš!
play-stopped = Hra se tu zastavuje.
play-saved = Pokračovat můžeš stejným příkazem.
play-fleet-of = Flotila: { $player }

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
page-seed = Semínko { $seed }
page-blank = Tato stránka je prázdná, aby řešení začínala na novém listu.
sheet-own = Moje flotila
sheet-shots = Moje střely
sheet-opponent = Soupeř { $number }
sheet-ship = loď
sheet-cancelled = zrušená, velkým křížem přes okraje
sheet-log = Ohlášené střely
sheet-salvos = Salvy: nahoře střely, dole odpověď
sheet-fold = Přelož na obou čárkovaných čarách a horní polovinu postav jako stříšku.
sheet-no-peeking = Nenakukovat!
rule-draw = Vybarvi své lodě v mřížce „Moje flotila“ a nikomu ji neukazuj.
rule-prefilled = Tvoje lodě jsou už nakreslené; nikomu je neukazuj.
rule-points = Lodě kresli na průsečíky, každý dílek je jeden bod. Bod ohlas nejdřív x, pak y.
rule-straight = Lodě jsou rovné, vodorovně nebo svisle.
rule-diagonal = Lodě jsou rovné: vodorovně, svisle nebo šikmo.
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
rule-shots-afloat = Ohlas tolik střel (například { $example }), kolik máš plovoucích lodí.
rule-shots-by-ship = Každá plovoucí loď má své střely ({ $guns }); ohlašují se jako { $example }.
rule-answers-plain = Odpověď je voda, zásah nebo potopená.
rule-answers-named = Odpověď je voda, zásah nebo potopená a při zásahu se řekne druh lodi.
rule-answers-sizes = Odpověď uvede velikosti zasažených lodí, ne políčka; potopená loď se prozradí celá.
rule-answers-ships = Odpověď uvede počet zásahů každé lodi, ne políčka, a co se potopilo.
rule-simultaneous = Nejdřív všichni střílejí, pak odpovídají, takže je možná remíza.
rule-again = Po zásahu střílíš znovu.
rule-again-salvo = Po zásahu máš další salvu.
rule-alternate = Pak je na řadě soupeř, i po zásahu.
rule-mine-hit = Kdo trefí minu, odevzdá loď podle vlastního výběru, prozradí její políčka a končí tah.
rule-three-players = Střílej na jednoho soupeře, pak na druhého a zapisuj střely všech. Vyhrává poslední plovoucí flotila.
rule-win = Vyhrává, kdo potopí celou flotilu soupeře.
solo-cancel = Loď zrušíš jedním velkým křížem, který ji přesahuje.
solo-find = Najdi ukrytou flotilu a vybarvi její lodě.
solo-tallies = Čísla vpravo a dole udávají počet políček lodí v řádku a sloupci.
solo-digital = Čísla vpravo a dole jsou součty číslic pod loděmi v řádku a sloupci.
solo-minesweeper = Políčko s číslem je voda. Číslo udává, kolik z osmi políček kolem něj patří lodím.
solo-retrograde = Loď leží jen tam, kde bledé dílky ukazují její tvar. Čtverec je střed lodi, vodorovné i svislé.
solo-any-piece = Na prázdném políčku může být kterýkoli dílek.
solo-water = Vodu si znač tečkami.
solo-example = Příklad
solo-example-answer = Řešení
variant-classic = Klasické lodě
variant-digital = Součtové lodě
variant-minesweeper = Hledání min
variant-retrograde = Retrográdní lodě
solo-givens = Vlnky jsou voda; další vodu si znač tečkami.

## A class's report

outcome-right = správně
outcome-legal = v pořádku
outcome-unfinished = zatím správně, nedokončeno
outcome-wrong = s chybou
outcome-illegal = proti pravidlům
outcome-not-begun = nezačato
outcome-unsure = nejasné
outcome-unreadable = nelze opravit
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
report-no-slip = Mřížka, která je nejasná nebo ji nelze opravit, nemá lístek.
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
slip-plain-water = Tečky ukazují vodu, která plyne z tvých lodí a z čísel.
slip-more = Nejdřív oprav toto a pak zkontroluj zbytek.

## Other games

tanks-title = Tanky
tanks-rules = Každý hráč nakreslí na svou polovinu { $count } { $count ->
    [one] tank
    [few] tanky
   *[other] tanků
    } o velikosti asi 1 × 2 čtverečky; po dohodě i lodě, letadla a výsadkáře. Střílí se tak, že na své polovině vybarvíš perem tečku širokou 3 až 4 mm, přeložíš arch na čárkované čáře a tečku zezadu obtáhneš. Tank, kterého se otisk dotkne, je zničen a střílíš znovu. Vyhrává, kdo zničí všechny tanky soupeře.
noughts-title = Piškvorky
noughts-rules = Jeden hráč má X, druhý O. Střídavě kreslete svou značku do prázdného políčka. Tři v řadě, vodorovně, svisle nebo šikmo, vyhrávají kolo; plná mřížka bez řady je remíza. V začínání se střídejte a výsledek každého kola zapište do tabulky.
noughts-draw = Remíza
noughts-total = Celkem
race-title = Abecední závod
race-rules = Střídavě pište do pole slova, do každého čtverečku jedno písmeno. Každé další slovo kolmo kříží některé starší a sousední písmena musí tvořit slova jako v křížovce. Přidaná písmena si škrtni ve svém proužku; znovu je použít nesmíš. Háčky a čárky se nepočítají (Č je C) a CH jsou dvě písmena. Tah smíš vynechat. Vyhrává, kdo první spotřebuje všechna písmena; když všichni vynechají, ten, komu jich zbylo nejméně.

## Words that readers accept. Case and accents do not matter; those for ships are stems.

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
words-group-names = červená, červení, modrá, modří, žlutá, žlutí
words-particle = a, v, z
words-also-names = Žák, Zak
words-quit = konec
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

## Remedies and errors

advice = { $cause }; zkuste { $remedies }
advice-or = { $first } nebo { $last }
remedy-diagnose = ji vyřešit, čímž se ukáže důvod
    .named = { $control }, který řekne důvod
error-no-certain-step = úloha nemá právě jedno řešení, proto nelze poradit
error-illegal-fleet = { verdict-illegal } { $faults }
