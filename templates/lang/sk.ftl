### Slovak, complete. The translation is model-written.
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
list-or = { $first } alebo { $last }
list-more = ešte { $count }
row = riadok { $label }
    .loc = riadku { $label }
column = stĺpec { $label }
    .loc = stĺpci { $label }
cells = { $count } { $count ->
    [one] políčko
    [few] políčka
   *[other] políčok
    }
ship-of-size = { $size }-políčková loď
    .gender = feminine
    .acc = { $size }-políčkovú loď
ship-of-letter = loď { $letter }
    .gender = feminine
ship-at = { $ship } na { $at }
piece-water = voda
piece-ship = časť lode
piece-single = jednopolíčková loď
piece-left = ľavý koniec lode
piece-right = pravý koniec lode
piece-top = horný koniec lode
piece-bottom = dolný koniec lode
piece-middle = stred lode
name-carrier = lietadlová loď
    .gender = feminine
    .acc = lietadlovú loď
name-battleship = bojová loď
    .gender = feminine
    .acc = bojovú loď
name-cruiser = krížnik
    .gender = masculine
name-destroyer = torpédoborec
    .gender = masculine
name-submarine = ponorka
    .gender = feminine
    .acc = ponorku
name-intergalactic-rocket = medzigalaktická raketa
    .gender = feminine
    .acc = medzigalaktickú raketu
name-laser-frigate = laserová fregata
    .gender = feminine
    .acc = laserovú fregatu
name-space-troop-transport = vesmírny transportér
    .gender = masculine
name-fighter = stíhačka
    .gender = feminine
    .acc = stíhačku
level-easy = ľahká
level-medium = stredná
level-hard = ťažká
level-expert = expertná
level-master = majstrovská
level-search = skúšanie

## What sets each built-in rule set apart, as its file says it

about-classic = Školská hra: jedna strela, po zásahu ďalšia
about-bent = Väčšie lode smú byť zahnuté
about-carrier = Deväť lodí, jedna zvláštneho tvaru; pri zásahu sa povie druh lode
about-diagonal = Lode smú ležať aj šikmo
about-five-ships = Stolová hra: päť lodí, ktoré sa smú dotýkať
about-mines = Tri míny; kto niektorú trafí, odovzdá loď
about-mini = Malá mriežka pre deti od 5 do 7 rokov
about-pentominoes = Všetkých dvanásť tvarov z piatich políčok, každý raz
about-salvo = Tri strely naraz; odpoveď uvedie veľkosti, nie políčka
about-salvo-fleet = Strela za každú plávajúcu loď; obaja strieľajú naraz
about-space = Klasická hra medzi hviezdami
about-tetrominoes = Všetkých päť tvarov zo štyroch políčok, každý raz
about-three-player = Traja hráči; vyhráva posledná plávajúca flotila
about-three-shot = Šikmé lode, tri strely v ťahu; pri zásahu sa povie druh lode
about-volley = Každá loď má svoje strely; zásahy sa hlásia po lodiach

## Verdicts on a drawing

verdict-legal = Flotila je v poriadku.
verdict-illegal = Flotila nie je v poriadku: { $count } { $count ->
    [one] chyba
    [few] chyby
   *[other] chýb
    }.
verdict-right = Riešenie je správne.
verdict-wrong = Riešenie nie je správne: { $count } { $count ->
    [one] chyba
    [few] chyby
   *[other] chýb
    }.
verdict-not-begun = Riešenie nie je dokončené: zatiaľ nie je zakreslená žiadna loď.
verdict-no-fleet = Flotila nie je v poriadku: zatiaľ nie je nakreslená žiadna loď.
verdict-unfinished = Riešenie je zatiaľ správne, ale nedokončené. Nájdené políčka lodí: { $found }/{ $total }.
verdict-mistaken = Riešenie nie je správne. Políčka navyše: { $wrong }, chýbajúce: { $missed }.
verdict-wrong-cells = Zakreslené ako loď, ale je to voda: { $cells }.
verdict-missed-cells = Nezakreslené políčka lodí: { $cells }.
verdict-water-on-ship = Označené ako voda, ale je to loď: { $cells }.
verdict-no-key = Skóre sa nedá určiť, pretože úloha nemá práve jedno riešenie.
verdict-no-key-in-time = Skóre sa nedá určiť, pretože na vyriešenie úlohy nestačil čas.
sign-wrong = X označuje políčko lode tam, kde má byť voda.
sign-missed = ! označuje nezakreslené políčko lode.
sign-unsure = ? označuje nejasné políčko.
verdict-marked = X označuje políčka lodí s chybou.
verdict-divided = Políčka sa dajú rozdeliť na lode takto: { $ships }.
verdict-elsewhere = Podľa iných pravidiel by bola v poriadku: { $rules }.
verdict-summary = V poriadku: { $legal }. S chybou: { $illegal }. Nerozhodnuté: { $undecided }. Nečitateľné: { $bad }.
verdict-summary-answers = Správne: { $right }. Nedokončené: { $unfinished }. S chybou: { $wrong }. Nerozhodnuté: { $undecided }. Nečitateľné: { $bad }.
fault-size = Mriežka má šírku { $width } a výšku { $height }, ale má mať šírku { $columns } a výšku { $rows }.
fault-ragged = { $line } má { $found } { $found ->
    [one] políčko
    [few] políčka
   *[other] políčok
    }, teda iný počet než ostatné.
fault-not-straight = Políčka { $at } netvoria jednu rovnú loď. Buď je loď zahnutá, alebo sa dve lode dotýkajú.
fault-shape = Políčka { $at } nemajú tvar žiadnej lode z flotily.
fault-indivisible = Označené políčka sa nedajú rozdeliť na lode flotily.
fault-cell-count = Počet políčok lodí je { $found }, ale má byť { $wanted }.
fault-corner = { $first } a { $second } sa dotýkajú rohmi.
fault-side = { $first } a { $second } sa dotýkajú stranami.
fault-missing = { $missing ->
    [one] Chýba { $kind }
    [few] Chýbajú { $missing } lode typu { $kind }
   *[other] Chýba { $missing } lodí typu { $kind }
    }. Počet podľa pravidiel: { $wanted }, v nákrese: { $found }.
fault-extra = Navyše { $extra ->
    [one] je { $kind }
    [few] sú { $extra } lode typu { $kind }
   *[other] je { $extra } lodí typu { $kind }
    }. Počet podľa pravidiel: { $wanted }, v nákrese: { $found } ({ $at }).
fault-foreign = { $ship } do flotily nepatrí: loď tejto dĺžky v nej nie je.
fault-overlap = { $first } a { $second } sa prekrývajú na { $at }.
fault-outside = „{ $ship }“ zasahuje mimo mriežky.
fault-mine-count = Počet mín je { $found }, ale má byť { $wanted }.
fault-mine-on-ship = Mína na { $at } leží na lodi.
fault-tally = { $line } má mať { $wanted } { $wanted ->
    [one] políčko lode
    [few] políčka lodí
   *[other] políčok lodí
    }, ale má { $found }.
fault-sum = { $line } má mať pod loďami číslice so súčtom { $wanted }, ale ich súčet je { $found }.
fault-number = Počet políčok lodí okolo čísla na { $at } má byť { $wanted }, ale je { $found }.
fault-piece = Dielik na { $at } je { $piece } a nakreslená loď mu nezodpovedá.
fault-given = Podľa zadania je na { $at } { $piece }.

## Photos

photo-unsure = Nejasné políčka: { $cells }.
photo-settle = Pozrite sa na hárok a určte, čo je v { $count ->
    [1] tomto políčku, alebo ho
   *[other] týchto políčkach, alebo ich
    } vyznačte zreteľnejšie a hárok odfoťte znova.
photo-settle-with = Pozrite sa na hárok, tento odhad prípadne opravte a pridajte: { $control }
photo-open-mark = Ak všetky značky ako „{ $mark }“ znamenajú na každej strane to isté, pridajte { $ship } { $mark } alebo { $water } { $mark } do príkazu.
photo-settled = Určené ručne: { $cells }.
photo-overruled = Bez zadaných značiek by sa táto mriežka prečítala inak. Skontrolujte, či tu znamenajú to isté.
photo-cut-off = Časť mriežky je odrezaná alebo zakrytá. Odfoťte ju znova aj so štyrmi rohovými značkami.
photo-small = Mriežka je na fotke príliš malá. Odfoťte ju zblízka.
photo-blurred = Mriežka je rozmazaná alebo pokrčená. Položte hárok rovno na svetlo a odfoťte ho znova.
photo-no-sheet = Na obrázku sa nenašiel hárok. Odfoťte ho znova ostro a zhora, s mriežkou aj QR kódom. Prečítať sa dá len strana s QR kódom.
photo-no-code = QR kód jednej mriežky na strane sa nedal prečítať. Odfoťte túto mriežku zblízka.

## Solving

solve-unique = Práve jedno riešenie.
solve-multiple = Viac než jedno riešenie. Tu sú dve; líšia sa v políčkach v zátvorkách.
solve-none = Nemá riešenie.
solve-unknown = Čas vypršal skôr, než sa našla odpoveď.
solve-allow-more = Limit predĺžite voľbou { $control }.
solve-fix = Aby zostalo len prvé, zadajte ešte: { $clues }.
solve-untrimmed = Čas vypršal, takže niektoré z týchto údajov môžu byť zbytočné.
solve-level = Obťažnosť: { $level }. Prácnosť: { $effort }.
clue-tally = { $line } má { $count }
clue-given = na { $at } je { $piece }
clue-number = na { $at } je číslo { $count }
conflict-clues = Tieto údaje nemôžu platiť naraz: { $clues }.
conflict-fleet = Flotila sa do mriežky vôbec nezmestí.
conflict-pieces = Z lodí, ktoré dieliky ukazujú, sa nedá zložiť flotila tak, aby sa žiadne dve nedotýkali.
conflict-row-sum = Čísla riadkov dávajú súčet { $sum }, ale flotila má { $total } { $total ->
    [one] políčko
    [few] políčka
   *[other] políčok
    }.
conflict-column-sum = Čísla stĺpcov dávajú súčet { $sum }, ale flotila má { $total } { $total ->
    [one] políčko
    [few] políčka
   *[other] políčok
    }.
hint-wrong = Pozri sa znova na { $cells }: tu { $count ->
    [1] je chyba
   *[other] sú chyby
    }.
hint-done = Všetky lode sú nájdené. Výborne!

## Steps

decided-ship = { $count ->
    [one] na { $cells } je loď
   *[other] { $cells } sú políčka lodí
    }
decided-water = na { $cells } je voda
step-single = Na { $at } je jednopolíčková loď, takže okolo nej je voda.
step-middle = Na { $at } je stred lode a loď ním môže viesť len jedným smerom.
step-end = Na { $at } je { $piece }, takže loď pokračuje jedným smerom a z ostatných strán je voda.
step-full-line = { $line } { $count ->
    [0] nemá žiadnu loď, takže je v ňom všade
    [one] už má svoje políčko lode, takže zvyšok je
    [few] už má svoje { $count } políčka lodí, takže zvyšok je
   *[other] už má svojich { $count } políčok lodí, takže zvyšok je
    } voda.
step-tight-line = { $line } potrebuje { $count } { $count ->
    [one] políčko lode
    [few] políčka lodí
   *[other] políčok lodí
    } a presne toľko miesta v ňom zostalo.
step-diagonal = Lode sa nedotýkajú, takže šikmo od { $at } je voda.
step-longest = Loď na { $at } je veľká ako tá najväčšia, takže ďalej nepokračuje.
step-no-room = { $smallest ->
    [0] Všetky lode sú nájdené.
    [1] Sem sa nezmestí žiadna zvyšná loď.
   *[other] Najmenšia zvyšná loď má veľkosť { $smallest } a sem sa žiadna nezmestí.
    }
step-growth = Loď na { $at } musí byť jednou zo zvyšných, takže môže ležať len na { $places }.
step-finished = Cez { $at } sa žiadna väčšia zvyšná loď nezmestí, takže táto loď nepokračuje.
step-only-place = { $fleet ->
    [1] { $kind }
   *[other] { FORM($kind, "gender") ->
        [masculine] Posledný
        [feminine] Posledná
       *[other] Posledná loď typu
        } { $kind }
    } sa zmestí len na { $places }.
step-just-room = Treba ešte nájsť { $missing } × { FORM($kind, "acc") } a miesta je len tak akurát, na { $stretches }. { FORM($kind, "gender") ->
    [masculine] Jeden
   *[other] Jedna
    } z nich teda leží na { $places }.
step-spare-in-stretch = { $line } potrebuje všetky voľné políčka okrem jedného. To je na { $stretch }, inak by tam bola pridlhá loď.
step-spare-cell = { $line } potrebuje všetky voľné políčka okrem jedného a loď šikmo od dvoch z nich by vylúčila obe.
crowding = { $line } potrebuje ešte { $need } { $need ->
    [one] políčko
    [few] políčka
   *[other] políčok
    }; šikmo od lodí je voda a { $beside } smie stratiť najviac { $spare }
step-pair-ways = { $crowding }. Zostáva len { $ways }.
step-pair = { $crowding }. Stratil by viac, keby bola { $otherwise }.
otherwise-ship = na { $cells } loď
otherwise-water = na { $cells } voda
line-holds = { $count } v { FORM($line, "loc") }
step-capacity = { $missing ->
    [one] Posledná loď dĺžky aspoň { $shortest } môže ležať len v { FORM($line, "loc") }.
    [few] Chýbajú { $missing } lode dĺžky aspoň { $shortest } a miesta je len tak akurát: { $lines }.
   *[other] Chýba { $missing } lodí dĺžky aspoň { $shortest } a miesta je len tak akurát: { $lines }.
    }
step-capacity-ways = { $line } teda obsahuje { $ways }.
step-capacity-within = { $line } { $count ->
    [1] teda obsahuje jednu
   *[other] ich teda obsahuje { $count }
    }, niekde na { $cells }.
step-capacity-fills = Tým je plný.
step-capacity-some-fill = S { $ways } by bol plný.
step-discounted = (Vyškrtnuté: { $places }.)
step-search = Tu žiadny postup nepomáha. Skúšanie oboch možností až do konca ukáže, že { $outcome }.

## Suppositions

suppose-ship = Predpokladajme, že na { $at } je loď.
suppose-water = Predpokladajme, že na { $at } je voda.
suppose-single = Predpokladajme, že na { $at } je jednopolíčková loď a okolo nej voda.
suppose-place = Predpokladajme, že na { $at } je celá loď a okolo nej voda.
suppose-but = Lenže potom { $clash }.
suppose-so = Takže { $outcome }.
suppose-strike = Túto polohu teda vyškrtni.
link-middle = Stredom na { $at } vedie loď len jedným smerom, takže { $outcome }.
link-full-line = { $line } je plný, takže { $outcome }.
link-tight-line = { $line } potrebuje všetky voľné políčka, takže { $outcome }.
link-diagonal = { $outcome }, šikmo od { $at }.
link-longest = Loď na { $at } nemôže byť väčšia, takže { $outcome }.
clash-overfull = má { $line } priveľa políčok lodí: { $count } namiesto { $tally }
clash-starved = má { $line } miesto len na { $count } { $count ->
    [one] políčko lode
    [few] políčka lodí
   *[other] políčok lodí
    }, hoci má číslo { $tally }
clash-starved-wholly = nemá { $line } miesto na žiadnu loď, hoci má číslo { $tally }
clash-touching = sa { $at } dotýkajú rohmi
clash-piece = dielik na { $at } nemôže mať svoj tvar
clash-too-long = je loď na { $at } pridlhá
clash-not-in-fleet = je loď na { $at } hotová a vo flotile taká nie je
clash-surplus = sú lode na { $ships } hotové, no vo flotile je len { $count } × { $kind }
clash-struck = leží loď na { $at }, čo je vyškrtnutá poloha
clash-stranded = majú zvyšné lode dĺžku { $sizes } a na { $at } sa žiadna nezmestí
clash-all-found = sú všetky lode nájdené a loď na { $at } je navyše
clash-no-place = sa už nikam nezmestí { $found ->
    [0] { $kind }
   *[other] { FORM($kind, "gender") ->
        [masculine] ďalší
        [feminine] ďalšia
       *[other] ďalšia loď typu
        } { $kind }
    }
clash-lost-room = Predtým bolo miesto len na { $room }.
clash-little-room = chýba { $missing } × { $kind } a miesto je len pre { $count }, na { $stretches }
clash-pair = { $crowding }, no vždy stratí viac
clash-capacity = { $missing ->
    [one] chýba { $missing } loď
    [few] chýbajú { $missing } lode
   *[other] chýba { $missing } lodí
    } dĺžky aspoň { $shortest } a miesta je primálo: { $lines }

## Nudges, which say only where to look

nudge-piece = Pozri sa na dielik na { $at }. Čo prezrádza jeho tvar?
nudge-line = Pozri sa na { $line } a jeho číslo.
nudge-ship = Pozri sa na políčka okolo { $at }.
nudge-growth = Pozri sa na loď na { $at }. Ktorou zo zvyšných lodí môže byť?
nudge-no-room = Pozri sa na { $line }. Zmestí sa na každé jeho voľné políčko niektorá zvyšná loď?
nudge-kind = Hľadaj, kam sa ešte zmestí { $kind }.
nudge-spare-cell = Pozri sa na { $line } a políčka vedľa neho. O koľko políčok smie prísť?
nudge-pair = Pozri sa naraz na { $first } a { $second }.
nudge-capacity = Spočítaj, koľko lodí dĺžky aspoň { $shortest } sa ešte zmestí do každého riadka a stĺpca.
nudge-suppose = Vyskúšaj na { $at } loď aj vodu a sleduj, čo z toho vyplýva.
nudge-strike = Vyskúšaj pre { FORM($kind, "acc") } každú polohu. Najprv sa pozri na { $line }.

## The steps of Digital, Minesweeper and Retrograde puzzles

sum-needs = { $sum } potrebuje ešte { $need }
number-needs = { $sum } potrebuje ešte { $need } { $need ->
    [one] políčko lode
    [few] políčka lodí
   *[other] políčok lodí
    }
line-without-zeros = { $line } (bez núl)
number-at = číslo { $number } na { $at }
step-full-sum = { $sum } { $total ->
    [0] má súčet 0
   *[other] už má svoj súčet { $total }
    }.
step-tight-sum = { $needs } a presne toľko { $count ->
    [one] dáva jeho posledná voľná číslica
   *[other] dávajú jeho voľné číslice
    }.
step-big-digit = { $needs }, takže väčšie číslice nevyhovujú.
step-needed-digit = { $needs }. Jeho voľné číslice dávajú { $most }, takže nesmie vynechať žiadnu väčšiu ako { $spare }.
step-sum-ways = { $needs } a to sa dá zložiť len ako { $ways }.
step-sum-one-digit = { $needs } a to dáva len samotná číslica { $need }.
step-sum = { $needs }. Z voľných číslic by to nevyšlo, keby bola { $otherwise }.
step-full-number = { $sum } { $total ->
    [0] nemá okolo seba žiadnu loď
    [one] už má svoje políčko lode
   *[other] už má svoje políčka lodí
    }.
step-tight-number = { $sum } potrebuje { $count ->
    [one] posledné voľné políčko
   *[other] všetky voľné políčka
    } okolo seba.
step-number-ways = { $needs }, ktoré sa nesmú dotýkať rohmi. Zostáva len { $ways }.
step-number = { $needs }. Dve z nich by sa dotýkali rohmi, keby bola { $otherwise }.
step-number-within = { $needs } a všetky jeho voľné políčka vidí aj { $other }. Druhé číslo tak bude plné.
step-number-pair = { $needs } a { $other } z nich smie vidieť len { $shared }. Prvé číslo teda potrebuje všetky svoje ostatné políčka a druhé bude plné.
step-all-found = Všetky lode sú nájdené, takže na všetkých voľných políčkach je voda.
step-whole-ship-ends = Podľa dielikov je loď na { $at } celá.
step-whole-ship = Podľa dielikov môže { $at } patriť len do lode na { $places }.
step-stray-piece = { $line } má { $count ->
    [one] dielik, ktorý nepatrí
   *[other] dieliky, ktoré nepatria
    } do žiadnej celej lode.
step-just-enough = Vo flotile je { $count } × { $kind } a z dielikov sa viac zložiť nedá: { $places }.
link-full-number = { $line } je plné, takže { $outcome }.
link-big-digit = { $line } potrebuje už len { $need }, takže { $outcome }.
link-needed-digit = { $line } smie stratiť najviac { $spare }, takže { $outcome }.
clash-sum-passed = má { $sum } súčet { $made }, čo je viac ako { $total }
clash-sum-short = dosiahne { $sum } súčet najviac { $most } namiesto { $total }
clash-sum-no-way = { $needs } a to z jeho voľných číslic nevyjde
clash-number-passed = má { $sum } okolo seba priveľa políčok lodí: { $made }
clash-number-short = { $most ->
    [0] nemá { $sum } okolo seba miesto na žiadnu loď
    [one] má { $sum } okolo seba miesto len na 1 políčko lode
    [few] má { $sum } okolo seba miesto len na { $most } políčka lodí
   *[other] má { $sum } okolo seba miesto len na { $most } políčok lodí
    }
clash-number-no-way = { $needs } a dve by sa dotýkali rohmi
clash-number-pair = { $needs } a { $other } by ich tak malo priveľa
clash-too-many-cells = majú lode { $count } { $count ->
    [one] políčko
    [few] políčka
   *[other] políčok
    }, no flotila má len { $total }
clash-stray-piece = cez { $at } nevedie žiadna celá loď
clash-would-touch = by sa loď na { $places } dotýkala lode na { $cells }
clash-few-whole-ships = je vo flotile { $fleet } × { $kind } a z dielikov sa { $count ->
    [0] taká loď zložiť nedá
   *[other] dá zložiť len { $places }
    }
nudge-sum = Pozri sa na { $line }. Ktoré jeho číslice môžu dať jeho súčet?
nudge-number = Pozri sa na číslo na { $at } a políčka okolo neho.
nudge-number-pair = Pozri sa naraz na čísla na { $first } a { $second }.
nudge-all-found = Odškrtni si nájdené lode. Chýba ešte niektorá?
nudge-stray-piece = Pozri sa na { $line }. Patrí každý jeho dielik do celej lode?

## Counts, advice and simulation

count-exact = Počet prípustných rozmiestnení: { $count }.
count-estimate = Presne sa to spočítať nedá. Odhad: { DECIMAL($estimate) }, so štandardnou chybou { DECIMAL($error) }.
count-out-of-time = Na presný výpočet nestačil čas. Odhad: { DECIMAL($estimate) }, so štandardnou chybou { DECIMAL($error) }.
chances-title = Kde sú lode
chances-exact = Pravdepodobnosť lode v percentách, presne zo všetkých možných rozmiestnení.
chances-sampled = Pravdepodobnosť lode v percentách, odhad zo vzorky rozmiestnení s presnosťou { DECIMAL($points) }.
advice-best = Strieľaj na { $cell }.
advice-done = Všetky lode sú potopené.
advice-impossible = Týmto značkám nezodpovedá žiadna správna flotila. Skontrolujte ich aj pravidlá.
simulate-no-game = Žiadna hra nebola dohraná, takže priemer sa nedá určiť.
simulate-result = Priemerný počet striel na potopenie flotily: { DECIMAL($mean) } ± { DECIMAL($error) } (štandardná chyba), počet hier: { $games }.

## The game

answer-miss = voda
answer-water = voda
answer-hit = zásah
answer-sunk = potopená
answer-mine = mína
referee-fair = Nikto neporušil pravidlá.
referee-line = Riadok { $line }: { $message }
referee-winner = { FORM($player, "person") ->
    [second] Vyhrávaš.
   *[other] Vyhráva { $player }.
    }
referee-nobody = Nevyhráva nikto.
referee-running = Hra sa neskončila. Na rade { FORM($player, "person") ->
    [second] si ty
   *[other] je { $player }
    }.
foul-fleet = { FORM($player, "person") ->
    [second] Nemáš
   *[other] { $player } nemá
    } flotilu podľa pravidiel. { $fault }
foul-answer = { FORM($player, "person") ->
    [second] Odpovedáš
   *[other] { $player } odpovedá
    } na { $cells } „{ $answer }“, ale správne je „{ $truth }“.
foul-impossible = { FORM($player, "person") ->
    [second] Odpovedáš
   *[other] { $player } odpovedá
    } na { $cells } „{ $answer }“. Tomu a skorším odpovediam nezodpovedá žiadna správna flotila.
foul-forfeit = { FORM($player, "person") ->
    [second] Po zásahu míny neodovzdávaš
   *[other] { $player } po zásahu míny neodovzdáva
    } plávajúcu loď.
foul-turn = { FORM($player, "person") ->
    [second] Strieľaš
   *[other] { $player } strieľa
    }, hoci na rade { FORM($due, "person") ->
    [second] si ty
   *[other] je { $due }
    }.
foul-target = { FORM($player, "person") ->
    [second] Strieľaš
   *[other] { $player } strieľa
    } na nesprávneho hráča; cieľom { FORM($due, "person") ->
    [second] máš byť ty
   *[other] má byť { $due }
    }.
foul-number = { FORM($player, "person") ->
    [second] Strieľaš
   *[other] { $player } strieľa
    } { $fired }× namiesto { $due }×.
foul-over = { FORM($player, "person") ->
    [second] Strieľaš
   *[other] { $player } strieľa
    } po konci hry.
play-you = Ty
    .person = second
play-computer = Počítač
play-help = Napíš strelu, napríklad { $example }, alebo „koniec“. Značky: O tvoja loď, ~ voda, x zásah, # potopená.
play-help-answer = Pozri sa na svoj hárok a napíš odpoveď ({ $examples }) alebo „koniec“.
play-help-give-up = Napíš svoju nepotopenú loď, napríklad { $example }, alebo „koniec“.
play-resumed = Pokračujeme v uloženej hre.
play-prompt = { $count ->
    [one] Tvoja strela
    [few] Tvoje { $count } strely
   *[other] Tvojich { $count } striel
    } (cieľ: { $target }):
play-typo = To nie je políčko tejto mriežky. Napíš napríklad { $example } alebo „koniec“.
play-too-many = To je priveľa striel naraz.
play-repeat = Políčko { $cell } už poznáš. Vyber si iné.
play-ask = { $player } strieľa na { $cells }. Tvoja odpoveď ({ $examples }):
play-unclear = To nie je odpoveď.
play-impossible = Tomu a tvojim skorším odpovediam nezodpovedá žiadna flotila. Pozri sa na hárok a odpovedz znova.
play-give-up = Mína! Napíš loď, ktorú odovzdáš, napríklad { $example }:
play-gives-up = odovzdáva { $ship }
play-won = Vyhrávaš!
play-stopped = Hra je prerušená.
play-saved = Pokračovať môžeš tým istým príkazom.
play-fleet-of = { FORM($player, "person") ->
    [second] Tvoja flotila
   *[other] Flotila: { $player }
    }

## Pages

page-title = Námorná bitka
page-name = Meno
page-answers = Riešenia
page-puzzles = Úlohy
page-fleets = Flotily
page-report = Opravené hárky
page-walk = Postup riešenia
page-how = Ako na to
page-new-cells = Sivé sú políčka, ktoré daný krok určí.
page-supposition-key = Pri predpoklade je ? to, čo predpokladáme, čísla sú jeho kroky (biele na tmavom znamenajú loď) a hrubá čiara označuje spor.
page-seed = Variant { $seed }
page-blank = Táto strana je prázdna, aby riešenia začínali na novom liste.
sheet-own = Moja flotila
sheet-shots = Moje strely
sheet-opponent = Súper { $number }
sheet-ship = loď
sheet-cancelled = oprava: veľký kríž cez okraje
sheet-log = Ohlásené strely
sheet-salvos = Salvy: hore strely, dole odpoveď
sheet-fold = Prelož na oboch prerušovaných čiarach a hornú polovicu postav ako striešku.
sheet-no-peeking = Nenakúkať!
rule-draw = Vyfarbi lode v mriežke „Moja flotila“ a skry ju.
rule-prefilled = Tvoje lode sú už nakreslené; neukazuj ich.
sheet-point = [{ $x }; { $y }]
rule-points = Lode kresli na priesečníky, každý dielik je jeden bod. Hlás najprv x, potom y.
rule-straight = Lode sú rovné, vodorovné alebo zvislé.
rule-diagonal = Lode sú rovné: vodorovné, zvislé alebo šikmé.
rule-shaped = Lode majú zobrazené tvary, ľubovoľne otočené alebo prevrátené.
rule-never-touch = Nikdy sa nedotýkajú, ani rohmi.
rule-touch-corners = Smú sa dotýkať rohmi, ale nie stranami.
rule-touch-freely = Smú sa dotýkať, ale nie prekrývať.
rule-mines = Nakresli { $count } { $count ->
    [one] mínu ako krúžok
    [few] míny ako krúžky
   *[other] mín ako krúžky
    }, kdekoľvek mimo lodí.
rule-shots = V ťahu ohlás { $count ->
    [one] strelu
    [few] { $count } strely
   *[other] { $count } striel
    }, napríklad { $example }.
rule-shots-afloat = Za každú svoju plávajúcu loď ohlás strelu, napríklad { $example }.
rule-shots-by-ship = Každá plávajúca loď má svoje strely ({ $guns }); hlás napríklad { $example }.
rule-answers-plain = Odpoveď je voda, zásah alebo potopená.
rule-answers-named = Odpoveď je voda, zásah alebo potopená a pri zásahu sa povie druh lode.
rule-answers-sizes = Odpoveď uvedie veľkosti zasiahnutých lodí, nie políčka; potopená loď sa prezradí celá.
rule-answers-ships = Odpoveď uvedie, koľko zásahov má ktorá loď a čo sa potopilo, nie políčka.
rule-simultaneous = Najprv všetci strieľajú, potom odpovedajú, takže je možná remíza.
rule-again = Po zásahu strieľaš znova.
rule-again-salvo = Po zásahu máš ďalšiu salvu.
rule-alternate = Potom je na rade súper, aj po zásahu.
rule-mine-hit = Kto trafí mínu, odovzdá ľubovoľnú svoju loď, prezradí jej políčka a končí ťah.
rule-three-players = Strieľaj na jedného súpera, potom na druhého a zapisuj strely všetkých. Vyhráva posledná plávajúca flotila.
rule-win = Vyhráva, kto potopí celú flotilu súpera.
solo-find = Nájdi ukrytú flotilu a vyfarbi jej lode.
solo-tallies = Čísla vpravo a dole udávajú počet políčok lodí v riadku a stĺpci.
solo-digital = Čísla vpravo a dole sú súčty číslic pod loďami v riadku a stĺpci.
solo-minesweeper = Políčko s číslom je voda. Číslo udáva, koľko z ôsmich políčok okolo neho patrí lodiam.
solo-retrograde = Loď leží len tam, kde bledé dieliky ukazujú jej tvar. Štvorec je stred lode, vodorovnej aj zvislej.
solo-any-piece = Na prázdnom políčku môže byť ktorýkoľvek dielik.
solo-water = Vodu si znač bodkami.
solo-example = Príklad
solo-example-answer = Riešenie
family-diagonal = Šikmé lode
family-shaped = Tvary
variant-classic = Klasické lode
variant-digital = Súčtové lode
variant-minesweeper = Hľadanie mín
variant-retrograde = Retrográdne lode
page-rules = Pravidlá
page-rules-on = Pravidlá sú na strane { $page }.
page-step-by-step = Krok za krokom hľadáme túto flotilu:
page-techniques = Postupy
page-everyone = pre všetkých
placing-legal = Áno
placing-illegal = Nie
picture-labels = slnko, ryba, hviezda, dom, srdce, mesiac, strom, jablko, mačka, auto
simple-draw = Vyfarbi svoje lode.
simple-prefilled = Svoje lode nikomu neukazuj.
simple-apart = Lode sa nesmú dotýkať.
simple-shoot = Striedajte sa. Povedz: „{ $example }!“
simple-again = Zásah? Ideš znova!
simple-win = Potop všetky a vyhráš!
simple-find = Nájdi lode a vyfarbi ich.
simple-tallies = Číslo hovorí, koľko políčok vyfarbiť.
solo-hidden-tally = Chýbajúce číslo nie je 0, je tajné.
legend-end = koniec lode
legend-middle = stred lode
legend-single = jednopolíčková loď
legend-any-part = ľubovoľná časť lode
legend-water = voda

## A class's report

outcome-right = správne
outcome-legal = v poriadku
outcome-unfinished = zatiaľ správne, nedokončené
outcome-wrong = s chybou
outcome-illegal = proti pravidlám
outcome-not-begun = nezačaté
outcome-unsure = nejasné
outcome-unreadable = nedá sa vyhodnotiť
outcome-not-handed-in = neodovzdané
column-number = Č.
column-result = Výsledok
column-score = Skóre
column-wrong = Navyše
column-missed = Chýbajúce
column-faults = Chyby
column-unsure = Nejasné
column-file = Súbor
column-details = Podrobnosti
report-glance = Prehľad triedy
report-totals = Odovzdané: { $total } ({ $counts }).
report-mean = Priemerné skóre: { $score }.
report-all-in = Žiadna práca nechýba.
report-none-from = Neodovzdané ({ $count }): { $names }.
report-unowned = Chýbajúce práce môžu byť na konci tabuľky, medzi nepriradenými ({ $count }).
report-several-from = Viac ako jedna mriežka: { $names }.
report-no-slip = K nejasnej alebo nevyhodnotenej mriežke lístok nie je.
report-cells = navyše: { $wrong }, chýba: { $missed }
report-faults = { $count } { $count ->
    [one] chyba
    [few] chyby
   *[other] chýb
    }
report-score = Skóre: { $score }.
report-slips = Lístky na rozstrihanie a rozdanie
key-photo = Vedľa každej fotky je mriežka tak, ako bola prečítaná.
key-ship = Čierne tvary sú lode.
key-waves = Vlnky sú zadaná voda.
key-dot = Bodky sú vyznačená voda.
key-mine = Krúžky sú míny.
key-tint = Sivá ukazuje, kam sa pozrieť.
key-frame = Políčka so značkou majú na fotke rámik.
report-pack = celá sada: správne { $right }/{ $count }
report-part-from = Neúplná sada (celá má { $count } { $count ->
    [one] úlohu
    [few] úlohy
   *[other] úloh
    }): { $names }.
report-extra-from = Tá istá úloha dvakrát alebo mriežka navyše: { $names }.

## Slips

slip-right = Výborne! Máš celú flotilu.
slip-legal = Výborne! Tvoja flotila je pripravená na bitku.
slip-not-begun = Každá úloha sa začína jedným malým krokom. To zvládneš!
slip-unfinished = Dobrý začiatok! Zatiaľ máš všetko správne.
slip-nearly-finished = Už len kúsok! Zatiaľ máš všetko správne.
slip-nearly = Už len kúsok!
slip-wrong = Dobrý pokus! Chyby k lúšteniu patria.
slip-no-fleet = Tvoje more čaká na flotilu. Začni takto:
slip-illegal = Dobrý pokus! Pred bitkou ešte oprav toto:
slip-found = Nájdené políčka lodí: { $found }/{ $total }.
slip-hint = Pomôcka: { $hint }
slip-plain-water = Bodky ukazujú vodu, ktorá sa dá určiť podľa tvojich lodí a čísel.
slip-more = Najprv oprav toto a potom skontroluj zvyšok.

## Other games

tanks-title = Tanky
noughts-draw = Remíza
noughts-total = Spolu
race-title = Abecedné preteky
game-rules-overleaf = Pravidlá sú na ďalšej strane.
game-round = Kolo
tanks-rule-list =
    Na svoju polovicu nakresli { $count } { $count ->
    [one] tank
    [few] tanky
   *[other] tankov
    } podľa vzoru nad ňou.
    Výstrel: na svojej polovici vyfarbi perom bodku širokú 3 až 4 mm.
    Prelož hárok na prerušovanej čiare a bodku zozadu obtiahni.
    Ak sa odtlačok dotkne tanku, jeden škrtni a strieľaj znova.
    Vyhráva, kto zničí všetky tanky súpera.
    Po dohode pridajte aj lode, lietadlá a výsadkárov.
three-title = Tri v rade
three-rule-list =
    Striedavo kreslite X a O do prázdnych políčok.
    Vyhráva rad troch značiek: vodorovne, zvislo alebo šikmo.
    Plná mriežka bez radu je remíza.
    Kolá začínajte striedavo.
    Výsledok každého kola označte v tabuľke.
five-title = Piškvorky
five-rule-list =
    Striedavo kreslite X a O do prázdnych políčok.
    Vyhráva rad piatich značiek: vodorovne, zvislo alebo šikmo.
    V rade nesmie byť medzera.
    Ak sa už päť značiek nikam nezmestí, je remíza.
    Ďalšie kolo hrajte na voľnom mieste.
    Kolá začínajte striedavo.
    Výsledok každého kola označte v tabuľke.
race-rule-list =
    Striedavo píšte slová, do každého štvorčeka jedno písmeno.
    Každé nové slovo križuje niektoré staršie.
    Susedné písmená musia tvoriť slová ako v krížovke.
    Pridané písmená si škrtni vo svojom pásiku. Znova ich použiť nesmieš.
    Dĺžne a mäkčene sa nerátajú (Č je C) a CH sú dve písmená.
    Ťah smieš vynechať.
    Vyhráva, kto najskôr minie všetky písmená.
    Ak ťah vynechajú všetci, vyhráva ten, komu ich zostalo najmenej.

## Tournaments

tournament-title = Turnaj
tournament-round = Kolo
tournament-round-number = { $number }. kolo
tournament-continued = { $heading } (pokračovanie)
league-rule-list =
    Každý hrá s každým raz.
    Hru začína, kto je vľavo.
    Za výhru sú 2 body, za remízu 1, za prehru 0.
    Body zapíšte do dvoch okienok pri hre a potom do tabuľky.
    Vyhráva, kto má najviac bodov. Pri rovnosti rozhoduje vzájomná hra.
league-rule-bye = Každý má v jednom kole voľno, bez bodov. V tabuľke je tam pomlčka.
league-bye = má voľno
league-place = Poradie
cup-rule-list =
    Hrajú spolu tí, ktorých čiary sú spojené.
    Začína, kto je na hornej čiare.
    Kto vyhrá, zapíše sa na ďalšiu čiaru vpravo.
    Po remíze hrajte znova.
cup-rule-bye = Kto má voľný žreb, postupuje bez hry.
cup-bye = (voľný žreb)
cup-group = Skupina { $number }
cup-from-group = Zo skupiny { $number }:
cup-semi-final = Semifinále
cup-final = Finále
cup-winner = Vyhráva

## Books

book-contents = Obsah
book-subtitle = { $count } { $count ->
    [one] úloha
    [few] úlohy
   *[other] úloh
    }
book-puzzles = Úlohy { $first }–{ $last }
book-one-puzzle = Úloha { $number }
book-techniques-page = Postupy pre túto obťažnosť nájdeš od strany { $page }.
book-answer-page = Riešenie: s. { $page }
book-puzzle-page = strana { $page }

## Lessons

technique-fleet = V príkladoch na tejto strane je ukrytá táto flotila:
technique-example = Príklad: { $step }
technique-full-line = Plný riadok či stĺpec
idea-full-line = Keď má riadok alebo stĺpec všetky svoje políčka lodí, zvyšok je voda.
technique-tight-line = Práve dosť miesta
idea-tight-line = Ak má riadok či stĺpec len toľko voľných políčok, koľko ešte potrebuje, všetky patria lodiam.
technique-full-sum = Hotový súčet
idea-full-sum = Keď lode v riadku či stĺpci dajú jeho súčet, zvyšok je voda.
technique-tight-sum = Treba každú číslicu
idea-tight-sum = Ak voľné číslice stačia na súčet len všetky spolu, patria lodiam.
technique-big-digit = Priveľká číslica
idea-big-digit = Číslica väčšia, než koľko do súčtu ešte chýba, je voda.
technique-needed-digit = Nevyhnutná číslica
idea-needed-digit = Ak ostatné voľné číslice na súčet nestačia, táto patrí lodi.
technique-sum = Ako zložiť súčet
idea-sum = Vypíš, ako sa dá súčet zložiť z voľných číslic. Na čom sa všetky spôsoby zhodnú, to platí.
technique-full-number = Splnené číslo
idea-full-number = Keď má číslo všetky svoje políčka lodí, ostatné políčka okolo neho sú voda.
technique-tight-number = Číslo bez výberu
idea-tight-number = Ak má číslo okolo seba len toľko voľných políčok, koľko ešte potrebuje, všetky patria lodiam.
technique-number-ways = Možnosti okolo čísla
idea-number-ways = Políčka lodí sa nedotýkajú rohmi, preto má veľké číslo málo možností. Na čom sa všetky zhodnú, to platí.
technique-number-pair = Dve čísla naraz
idea-number-pair = Blízke čísla majú spoločné políčka. Z toho, koľko ich dovolí jedno, zistíš, koľko musí mať druhé inde.
technique-stray-piece = Zatúlané dieliky
idea-stray-piece = Dielik, ktorý so susedmi netvorí celú loď, je voda.
technique-whole-ship = Celé lode
idea-whole-ship = Políčko lode patrí celej lodi, tak sleduj jej dieliky až po oba konce.
technique-just-enough = Práve dosť lodí
idea-just-enough = Ak dieliky neukazujú viac lodí jednej dĺžky, než má flotila, všetky sú pravé.
technique-piece = Zadané dieliky
idea-piece = Tvar dielika ukazuje, kam loď pokračuje a kde je voda.
technique-diagonal = Voda pri rohoch
idea-diagonal = Lode sú rovné a nedotýkajú sa, preto je pri všetkých štyroch rohoch každého políčka lode voda.
technique-longest = Najdlhšia loď
idea-longest = Loď veľká ako tá najväčšia vo flotile je hotová, tak ju obklop vodou.
technique-all-found = Všetky lode nájdené
idea-all-found = Každú nájdenú loď si odškrtni. Po poslednej je všetko ostatné voda.
technique-only-place = Jediné miesto
idea-only-place = Vezmi najväčšiu chýbajúcu loď a zisti, kam sa zmestí. Políčko spoločné pre všetky jej polohy patrí lodi.
technique-growth = Loď musí rásť
idea-growth = Zváž, ktorou z chýbajúcich lodí sa môže stať označené políčko. Ak sú malé lode už nájdené, musí rásť.
technique-no-room = Málo miesta
idea-no-room = Medzera, do ktorej sa nezmestí žiadna chýbajúca loď, je voda.
technique-spare-cell = Jedno políčko navyše
idea-spare-cell = Hľadaj riadok či stĺpec, ktorý potrebuje všetky voľné políčka okrem jedného. Nič ho nesmie pripraviť o dve.
technique-line-pair = Dva riadky naraz
idea-line-pair = Šikmo od políčok lodí je voda, a to v susednom riadku či stĺpci. Ak ten nemá políčok nazvyš, zostáva málo možností.
technique-capacity = Miesto pre dlhé lode
idea-capacity = Spočítaj, koľko dlhých lodí sa ešte zmestí do každého riadka a stĺpca. Ak to len tak-tak stačí, každý ich má toľko, koľko sa doň zmestí.
technique-supposition = Predpoklad o políčku
idea-supposition = Keď nič iné nepomáha, zaznač ceruzkou jedno políčko a rob ľahké kroky. Ak vedú k sporu, platí opak.
technique-strike = Vyškrtni polohu
idea-strike = Zaznač ceruzkou celú loď v jednej z jej polôh. Ak to vedie k sporu, túto polohu natrvalo vyškrtni.
technique-fleet-supposition = Predpokladaj a sleduj flotilu
idea-fleet-supposition = Počas predpokladu sa stále pýtaj, kam sa zmestia ostatné lode. Loď, ktorej nezostalo miesto, je tiež spor.
technique-deep-supposition = Predpokladaj a choď hlbšie
idea-deep-supposition = Najťažšie spory sa ukážu, až keď v predpoklade použiješ ťažké postupy alebo ďalší predpoklad.

## Words that readers accept

words-foremost = yes
words-lengths = lode, dĺžky lodí
words-rows = riadky, riadok, riadkov
words-columns = stĺpce, stĺpec, stĺpcov
words-tallies = súčty, počty
words-across = vodorovne, vodorovná, vpravo, doprava, horizontálne
words-down = zvislo, zvisle, zvislá, dole, nadol, vertikálne, dolu
words-left = vľavo, doľava
words-up = hore, nahor
words-to = do, až, po
words-miss = voda, vedľa, mimo, minul, minula
words-hit = zásah, zasiahnutá, trafená, zasiahol, zasiahla, zasiahnutý, zasiahnuté, trafil, trafila, trafený, trafené, zásahy, ranená, poškodená
words-sunk = potopená, potopený, potopené, potopil, potopila, potopili, potopenie, zničená, zničený, zničil, zničila
words-mine = mína, míny, mínu
words-gives-up = odovzdáva, stráca, odovzdal, odovzdala, stratil, stratila
words-and = a, ale, potom
words-unit = políčko, políčka, políčok, políčková, polia, polí
words-filler = je, bol, bola, si, som, sa, mi, ma, ju, ho, to, moja, moju, môj, tvoja, tvoju, tvoj, ešte, zatiaľ, už, len, iba, opäť, znova, zase, áno, z, zo, s, torpédový, laserová, vesmírny, medzigalaktická,
    ach, och
words-afloat = pláva
words-not = ani, nebol, nebola
words-no = nie, nič, žiadny, žiadna, žiadnu
words-reply = nie
words-denial = nie je, nie zasiahnutá, nie zasiahnutý, nie potopená, nie potopený, nie potopené,
    nie mína
words-dismay = ach nie, och nie
words-not-prefix = ne
words-shoots = strieľa, strelil, strelila, vystrelil, vystrelila, výstrel, páli, odpoveď
words-at = na
words-players = hráči
words-move = ťah, kolo
words-won = vyhral, vyhrala, vyhráva, víťaz
words-ship = loď, lode, lodí, názov, typ, druh
words-ship-number = číslo, poradie
words-ship-length = dĺžka, dĺžky, veľkosť
words-ship-direction = smer, smerom, orientácia
words-ship-row = riadok, rad
words-ship-column = stĺpec
words-ship-start = od, začiatok
words-ship-end = koniec
words-ship-place = políčko, políčka, pozícia, poloha, súradnice
words-shots = strely, výstrely
words-fleet = flotila
words-name = meno, mená
words-full-name = celé meno, úplné meno
words-pupil = žiak, žiaka, žiaci, žiakov, žiačka, žiačky, študent, študenta, študenti, študentov,
    dieťa, dieťaťa, deti, účastník, účastníci
words-first-name = krstné meno
words-last-name = priezvisko, priezviská
words-second-last-name = druhé priezvisko
words-level = úroveň, obťažnosť, obtiažnosť, náročnosť
words-easy = ľahká, ľahký, ľahké
words-medium = stredná, stredný, stredné
words-hard = ťažká, ťažký, ťažké
words-expert = expertná, expertný, expertné
words-master = majstrovská, majstrovský, majstrovské
words-level-easy = ľahk*, ľahš*, jednoduch*, veľmi ľahká
words-level-medium = stre*, normálna, normálny
words-level-hard = ťažk*, ťažš*, náročn*, zložit*, obťažn*, obtiažn*
words-level-expert = expert*, veľmi ťažká
words-level-master = majstrovsk*, majster
words-adult = rodič, rodiča, rodičia, otec, otca, matka, matky, zákonný, zákonného, zástupca,
    zástupcu, zz, učiteľ, učiteľa, učiteľka, učitelia, triedny, triedna, vyučujúci, organizátor
words-honorific = pani, mgr, paeddr
words-role = rola, roly
words-event = akcia používateľa, čas pripojenia
words-column = č, p. č., por. č., poradie, poradové, číslo, rodné, e-mailová, adresa, bydlisko,
    telefón, pohlavie, vek, narodenia, poznámka, poznámky, známka, známky, používateľské,
    prihlasovacie, heslo, mesto, obec, prezývka, čas, trvanie, podpis
words-title = trieda, triedy, zoznam, škola, školy, zš, základná, gymnázium, školský, rok, ročník,
    skupina, predmet, kurz, schôdze, súhrn, strana, vytlačené, matematika,
    stôl, družstvo
words-summary = spolu, celkom, celkovo, súčet, počet, priemer, body, bodov, možné, dátum,
    medián, najviac, najmenej, smerodajná odchýlka, váha
words-test-pupil = testovací študent, študent testovací
words-value = muž, žena, chlapec, chlapci, dievča, dievčatá, áno, nie, prítomný, neprítomný,
    chlapcov, dievčat
words-particle = a, v, z
words-also-names = Rok, Žiak, Ziak, Mena
words-group-names = červená, červení, modrá, modrí, žltá, žltí
words-quit = koniec
words-help = pomoc, pomocník, nápoveda
words-carrier = lietadlov
words-battleship = bojov, bitevn
words-cruiser = krížnik
words-destroyer = torpédobor
words-submarine = ponork, čln
words-patrol-boat = hliadkov
words-intergalactic-rocket = raket
words-laser-frigate = fregat
words-space-troop-transport = transport
words-fighter = stíhač
words-size-1 = jednotk
words-size-2 = dvojk
words-size-3 = trojk
words-size-4 = štvork
words-any-size = veľkosť, rozmer, rozmery
words-board-size = veľkosť mriežky, veľkosť poľa, veľkosť plochy, veľkosť hlavolamu, rozmer mriežky
words-large-print = veľké písmo, väčšie písmo, zväčšené písmo, veľká tlač, zväčšená tlač
words-wanted = áno, a, pravda
words-not-wanted = nie, n, nepravda

## Remedies

advice = { $cause }; skúste { $remedies }
advice-or = { $first } alebo { $last }
remedy-more-time = dlhší časový limit
    .named = dlhší { $control }
remedy-bigger-board = väčšiu mriežku
    .named = väčšiu mriežku ({ $control })
remedy-smaller-board = menšiu mriežku
    .named = menšiu mriežku ({ $control })
remedy-other-board = iný rozmer mriežky
    .named = iný rozmer ({ $control })
remedy-smaller-fleet = menšiu flotilu
    .named = menšiu flotilu ({ $control })
remedy-stated-fleet = zadať flotilu
    .named = zadať flotilu, napríklad { $control }
remedy-other-rules = iné pravidlá
    .named = iné pravidlá ({ $control })
remedy-classic-rules = klasické pravidlá
    .named = { $control }
remedy-rule-file = zadať súbor pravidiel mimo tohto riadka
    .named = zadať súbor pravidiel cez { $control }, nie v tomto riadku
remedy-no-rules = nezadávať pravidlá
    .named = vynechať { $control }
remedy-no-size = nezadávať rozmer
    .named = vynechať { $control }
remedy-no-fleet = nezadávať flotilu
    .named = vynechať { $control }
remedy-no-puzzle = nezadávať úlohu
    .named = vynechať { $control }
remedy-settle = určiť, čo je v nejasných políčkach
    .named = { $control }
remedy-ship-mark = počítať { $mark } ako loď
    .named = { $control } { $mark }
remedy-compass-glyphs = znaky { $glyphs }
    .named = { $control }={ $glyphs }
remedy-glyphs = určiť význam každého znaku
    .named = určiť význam každého znaku cez { $control }
remedy-water-mark = počítať { $mark } ako vodu
    .named = { $control } { $mark }
remedy-row-labels = označiť riadky ako { $labels }
    .named = { $control } { $labels }
remedy-col-labels = označiť stĺpce ako { $labels }
    .named = { $control } { $labels }
remedy-one-label-each = zadať pre každý z nich jedno označenie
remedy-grid-help = príručku, ktorá ukazuje zápis mriežky
    .named = { $control } príkazu, kde je ukážka zápisu mriežky
remedy-fewer-hidden-tallies = skryť menej čísel
    .named = znížiť { $control }
remedy-any-givens = povoliť zadané políčka každého druhu
    .named = { $control } any
remedy-digital-variant = súčtové lode
    .named = { $control }
remedy-no-hidden-tallies = neskrývať čísla
    .named = vynechať { $control }
remedy-extra-givens = zadať niekoľko políčok navyše
    .named = pridať { $control }
remedy-fewer-extra-givens = zadať menej políčok navyše
    .named = znížiť { $control }
remedy-lower-level = nižšiu obťažnosť
    .named = nižšiu obťažnosť ({ $control })
remedy-other-placing = iný spôsob rozmiestnenia
    .named = iné rozmiestnenie ({ $control })
remedy-fewer-items = menší počet
    .named = menšie { $control }
remedy-in-parts = vyrobiť to po častiach
    .named = vyrobiť to po častiach, s { $control }
remedy-more-puzzles = viac úloh
remedy-generate-for-roster = vytvoriť úlohy pre zoznam žiakov
    .named = { $control }
remedy-name-column = určiť stĺpec s menami
    .named = { $control }
remedy-level-column = určiť stĺpec { $column } pre obťažnosť, ak ju obsahuje
    .named = { $control } { $column }, ak ide o obťažnosť
remedy-no-level-column = nečítať obťažnosť, ak stĺpec znamená niečo iné
    .named = { $control }, ak stĺpec znamená niečo iné
remedy-shorter-roster = rozdeliť zoznam žiakov na kratšie
remedy-roster-sheet = určiť hárok s triedou
    .named = { $control }
remedy-encoding = kódovanie { $name }, ak je správne
    .named = { $control } { $name }, ak je to správne
remedy-paper = papier { $paper }
    .named = { $control } { $paper }
remedy-bigger-paper = väčší papier
    .named = väčší papier ({ $control })
remedy-other-way-up = otočiť stranu
remedy-other-font = iné písmo
    .named = iné písmo, cez { $control }
remedy-fewer-per-page = dať menej na stranu
    .named = znížiť { $control }
remedy-no-marks = vynechať značky pre fotky
    .named = { $control }
remedy-fewer-extras = menej doplnkov
remedy-fewer-players = menej hráčov
    .named = menej hráčov ({ $control })
remedy-fewer-letters = menej písmen
    .named = menej písmen ({ $control })
remedy-no-pages = výsledok ako text
    .named = vynechať { $control }
remedy-diagnose = ju vyriešiť, čím sa ukáže dôvod
    .named = { $control }, ktorý povie dôvod
remedy-sampled-chances = radu pre prázdnu mapu striel, ktorá ich odhadne
    .named = { $control } s prázdnou mapou striel, čo ich odhadne
remedy-new-record = zapisovať do iného súboru
remedy-saved-choices = pokračovať bez zadania variantu a flotily
    .named = pokračovať bez { $control }
remedy-build-with-photos = zostavenie s funkciou photos
    .named = nainštalovať program znova bez { $control }

## Errors and notes

error-at-line = riadok { $line }: { $cause }
error-at-column = riadok { $line }, stĺpec { $column }: { $cause }
error-unreadable = nedá sa prečítať: { $reason }
error-out-of-time = čas vypršal
error-no-such-language = jazyk { $code } nie je k dispozícii; zadajte jeden z týchto: { $codes }

## Errors and notes about jobs

error-several-boards = má tu byť jedna mriežka, ale je ich viac; nechajte len tú, o ktorú ide
error-illegal-fleet = { verdict-illegal } { $faults }
error-level-not-made = úlohy sa tvoria od ľahkých po majstrovské, nie s obťažnosťou „{ $level }“
error-level-beyond-reach = úlohy s obťažnosťou „{ $level }“ na mriežke { $size } s touto flotilou sa môžu tvoriť celé minúty, preto sa skúšajú len s časovým limitom aspoň { $seconds } s
error-too-few-puzzles = { $found ->
    [one] našla sa len { $found } úloha
    [few] našli sa len { $found } rôzne úlohy
   *[other] našlo sa len { $found } rôznych úloh
    }
error-too-few-fleets = { $found ->
    [one] našla sa len { $found } flotila
    [few] našli sa len { $found } rôzne flotily
   *[other] našlo sa len { $found } rôznych flotíl
    }
error-improper = úloha { $number } nemá práve jedno riešenie
error-improper-not-printed = táto úloha nemá práve jedno riešenie, preto sa nedá vytlačiť
error-no-certain-step = úloha nemá práve jedno riešenie, preto žiadny krok nie je istý
error-too-few-to-deal = zoznam má { $pupils } { $pupils ->
    [one] žiaka
   *[other] žiakov
    }, ale { $puzzles ->
    [one] úloha je len 1
    [few] rôzne úlohy sú len { $puzzles }
   *[other] rôznych úloh je len { $puzzles }
    }
error-none-at-level = nezostala žiadna úloha s obťažnosťou, ktorú má v zozname { $pupil }
note-left-over = { $left ->
    [one] zostala { $left } úloha
    [few] zostali { $left } úlohy
   *[other] zostalo { $left } úloh
    }, lebo zoznam má { $pupils } { $pupils ->
    [one] žiaka
   *[other] žiakov
    }
error-no-puzzle-to-print = na tlač nie je žiadna úloha
error-no-sheet-to-print = na tlač nie je žiadny hárok
error-per-page = počet úloh na strane môže byť 1 až { $limit }, nie { $asked }
error-tanks = každý hráč má { $least } až { $most } tankov, nie { $asked }
error-racers = abecedné preteky sú pre { $least } až { $most } hráčov, nie pre { $asked }
error-long-title = text prekračuje limit { $limit } znakov
error-too-long-a-document = to prekračuje limit { $limit } strán na jeden dokument
error-page-not-taken = strana nebola prevzatá
error-scan-too-big = súbor prekračuje limit 1 GiB; naskenujte ho po častiach
error-built-without-photos = toto zostavenie programu nevie čítať fotky
error-page-has-other-puzzle = na strane je iná úloha než tá, ktorá bola zadaná
note-roster-without-photos = zoznam žiakov nemá vplyv na napísané flotily, tie sa volajú podľa súborov
error-settlement = { $text } nehovorí, čo je v políčkach; napíšte E9=water, B2=ship, so slovami ship, water, empty alebo mine
error-settled-cell = { $cell } sa nedá určiť, lebo to nie je políčko tejto mriežky
error-settled-twice = políčko { $cell } je určené dvoma rôznymi spôsobmi
error-settle-typed = určovať sa dajú len políčka na fotke; táto mriežka je napísaná, opravte teda jej text
error-settle-unread = žiadne políčko sa nedá určiť, lebo mriežka sa nedala prečítať; odfoťte ju znova
error-settle-no-grid = nie je tu mriežka, v ktorej by sa dalo niečo určiť
error-settle-no-such-grid = žiadna opravená mriežka sa nevolá { $name }; zadajte žiaka, vytlačené číslo alebo súbor
error-settle-which = hodí sa to na { $count } { $count ->
    [one] mriežku
    [few] mriežky
   *[other] mriežok
    }; začnite názvom jednej z nich, napríklad { $choices }
error-hint-for-fleet = toto je flotila hráča, nie úloha, preto sa nedá poradiť
error-workbook-not-written = zošit sa nedá zapísať: { $reason }
error-target-in-chart = mapa striel nemá hráčov, z ktorých by sa dalo vyberať; zadajte záznam hry
error-no-such-player = v zázname nie je hráč { $name }
error-saved-game-finished = toto je dohraná hra, ktorá by sa stratila
error-saved-game-cannot-go-on = v tejto hre sa nedá pokračovať: porušilo sa pravidlo alebo v nej chýba flotila počítača
error-saved-game-differs = toto je nedohraná hra s iným variantom alebo inou flotilou
error-match-over = hra sa skončila
error-unexpected-action = hra čaká na niečo iné
note-none-of-size = { $pupil }: nezostala úloha s rozmerom zo zoznamu, preto dostane inú
error-size-unlike-solution = tento rozmer zo zoznamu žiakov sa líši od mriežky zadanej flotily ({ $size })
note-sizes-not-on-sheets = rozmery zo zoznamu žiakov platia len pre úlohy; všetky hracie hárky majú rovnakú mriežku, aby mohol hrať každý s každým
error-class-set-too-big = úloh pre triedu by bolo viac ako { $limit }, čo je limit
note-same-in-groups = podľa obťažností a rozmerov v zozname sa trieda delí na { $count } { $count ->
    [one] skupinu
    [few] skupiny
   *[other] skupín
    }; rovnaké úlohy sú len v rámci skupiny
error-tournament-players = turnaj je pre { $least } až { $most } hráčov, nie pre { $asked }

## Errors: boards, shapes and labels

error-board-past-limit = mriežka { $width }×{ $height } prekračuje limit: strana má 1 až { $most } políčok
error-not-a-size = { $text } nie je rozmer; napíšte 10, alebo 12x9 pre 12 stĺpcov a 9 riadkov
error-shape-past-limit = tvar prekračuje limit { $most } políčok na stranu
error-shape-in-pieces = tvar musí byť jeden kus z aspoň jedného políčka, spojený stranami alebo rohmi
error-shape-glyph = tvar { $shape } obsahuje { $glyph }; kreslite ho len znakmi # a .
error-letters-for-columns = { $labels } má { $found } { $found ->
    [one] písmeno
    [few] písmená
   *[other] písmen
    }, ale mriežka má { $count } { $count ->
    [one] stĺpec
    [few] stĺpce
   *[other] stĺpcov
    }
error-letters-for-rows = { $labels } má { $found } { $found ->
    [one] písmeno
    [few] písmená
   *[other] písmen
    }, ale mriežka má { $count } { $count ->
    [one] riadok
    [few] riadky
   *[other] riadkov
    }
error-labels-for-columns = { $labels } má { $found } { $found ->
    [one] označenie
    [few] označenia
   *[other] označení
    }, ale mriežka má { $count } { $count ->
    [one] stĺpec
    [few] stĺpce
   *[other] stĺpcov
    }
error-labels-for-rows = { $labels } má { $found } { $found ->
    [one] označenie
    [few] označenia
   *[other] označení
    }, ale mriežka má { $count } { $count ->
    [one] riadok
    [few] riadky
   *[other] riadkov
    }
error-label-empty = { $labels } má prázdne alebo netlačiteľné označenie; zadajte latin, latin-j, cyrillic, numbers, slovo z rôznych písmen alebo slová oddelené čiarkami
error-label-twice = { $labels } obsahuje { $label } viackrát; každé označenie musí byť iné

## Errors: fleets and the choice of rules

error-not-a-fleet = { $text } nie je flotila; uveďte dĺžku každej lode, napríklad 4,3,3,2
error-ship-count-past-limit = počet lodí { $count } je mimo limitu: zadajte 1 až { $most }
error-ship-length-past-limit = loď dĺžky { $length } je mimo limitu: loď má 1 až { $most } políčok v rade
error-kind-shape-count = druh lode musí mať 1 až { $most } tvarov
error-kind-shape-sizes = všetky tvary jedného druhu lode musia mať rovnaký počet políčok
error-kinds-share-shape = dva druhy lodí veľkosti { $size } majú spoločný tvar, no inak sa líšia, takže by sa v nákrese nedali rozoznať; dajte im rovnaké tvary a strely, alebo žiadny spoločný tvar
error-fleet-kinds-past-limit = flotila prekračuje limit počtu druhov lodí ({ $most })
error-fleet-ships-past-limit = flotila prekračuje limit { $most } lodí
error-fleet-without-ships = flotila musí mať aspoň jednu loď
error-rules-line-unknown = { $name } nepatrí medzi vstavané pravidlá ({ $names })
error-variant-is-no-rule-set = { $name } nie sú pravidlá, ale druh úlohy, ktorý sa volí osobitne
error-no-such-rule-set = pravidlá { $name } neexistujú; zadajte súbor pravidiel alebo jedny z týchto: { $names }
error-other-size-asked = mriežka má rozmer { $own }, ale žiada sa { $asked }
error-other-fleet-asked = flotila je { $own }, ale žiada sa { $asked }
error-own-rules-contradicted = vstup má vlastné pravidlá ('{ $own }'), ktorým žiadaný rozmer alebo flotila odporuje
error-other-rules-asked = vstup má vlastné pravidlá ('{ $own }'), ale žiadajú sa '{ $asked }', v ktorých lode ležia inak

## Errors: rule files

error-rule-file-syntax = { $reason }
error-rule-file-format = tento formát je novší než toto vydanie; aktualizujte seabattle
error-rule-file-no-ships = súbor pravidiel musí mať aspoň jednu položku [[ships]]
error-rule-file-no-shape = loď musí mať `length` alebo `shapes` nakreslené znakmi # a .
error-rule-file-length = `length` sa líši od počtu políčok v tvaroch lode ({ $cells })
error-rule-file-ship-shots = `shots` lode je číslo od 1 do { $most }
error-rule-file-mines = `mines` prekračuje limit { $most }
error-rule-file-players = `players` je 2 alebo 3
error-rule-file-turn-shots = `shots` je číslo od 1 do { $most }, "afloat" alebo "by-ship"
error-rule-file-pooled-mines = mína sa musí ohlásiť pri svojom políčku, preto je s mínami `answers` "plain" alebo "named"
error-rule-file-unnamed-sinking = ak sa lode dotýkajú, "by-ship" potrebuje odpovede, ktoré prezradia potopenú loď; nastavte `answers = "named"`

## Errors: a fleet that does not fit

error-fleet-does-not-fit = flotila sa nezmestí na { $size }: { $why }
error-room-ship = { $cells }-políčková loď je na mriežku priveľká
error-room-cells = potrebuje { $needed } { $needed ->
    [one] políčko
    [few] políčka
   *[other] políčok
    } a mriežka ich má { $cells }
error-room-corners = lode, ktoré sa nedotýkajú, nemajú spoločný uzol mriežky; tieto potrebujú { $needed } { $needed ->
    [one] uzol
    [few] uzly
   *[other] uzlov
    } a mriežka ich má { $corners }
error-room-blocks = lode, ktoré sa nedotýkajú, nemajú spoločný blok 2×2; tieto potrebujú { $needed } { $needed ->
    [one] blok
    [few] bloky
   *[other] blokov
    } a mriežka ich má { $blocks }
error-room-ruled-out = všetky rozmiestnenia lodí sú vylúčené
error-border-too-short = lode dlhšie ako jedno políčko nemôžu všetky ležať na okraji mriežky { $size }

## Errors: counts and chances

error-count-beyond-reach = táto mriežka je priveľká na presný výpočet aj na odhad
error-chances-beyond-reach = presné pravdepodobnosti pre túto mriežku potrebujú priveľa času alebo pamäte
error-too-few-samples = nejaké flotily vyhovujú, ale vo vzorke ich bolo na odhad primálo; spýtajte sa znova po ďalšej strele

## Errors: puzzles

error-no-puzzles-with-mines = pravidlá '{ $name }' nemajú úlohy pre jedného: nič v zadaní nehovorí, kde leží mína
error-no-puzzles-with-touching = pravidlá '{ $name }' nemajú úlohy pre jedného: lode sa smú dotýkať, takže z políčok nevidno, ktorá je ktorá
error-givens-size = mriežka má rozmer { $grid }, ale má mať { $board }
error-row-tally-count = mriežka má { $count } { $count ->
    [one] riadok
    [few] riadky
   *[other] riadkov
    }, ale { $tallies } { $tallies ->
    [one] číslo
    [few] čísla
   *[other] čísel
    } pre riadky
error-column-tally-count = mriežka má { $count } { $count ->
    [one] stĺpec
    [few] stĺpce
   *[other] stĺpcov
    }, ale { $tallies } { $tallies ->
    [one] číslo
    [few] čísla
   *[other] čísel
    } pre stĺpce
error-tally-far-too-big = číslo { $tally } je oveľa väčšie, než sa zmestí do riadka či stĺpca
error-not-a-variant = { $text } nie je druh úlohy; použite classic, digital, minesweeper alebo retrograde
error-variant-has-no-tallies = úloha druhu { $variant } nemá čísla na okraji, no táto ich uvádza
error-retrograde-needs-straight-ships = dieliky retrográdnej úlohy sú konce a stredy, preto musia byť všetky lode rovné
error-backdrop-size = { $variant ->
    [digital] číslice
    [minesweeper] čísla
   *[retrograde] dieliky
    } pokrývajú { $grid }, ale mriežka má rozmer { $board }
error-backdrop-cell = v riadku { $row }, stĺpci { $column } musí byť { $variant ->
    [digital] číslica od 0 do 9
    [minesweeper] číslo od 0 do 8, alebo nič
   *[retrograde] jeden z dielikov o < > ^ v +
    }
error-given-not-allowed = v riadku { $row }, stĺpci { $column } je zadané '{ $glyph }'; použite . ~ # o < > ^ v +
error-given-not-allowed-if-bent = v riadku { $row }, stĺpci { $column } je zadané '{ $glyph }'; použite len . ~ o #, lebo lode nemusia byť rovné
error-not-a-level = { $text } nie je obťažnosť; zadajte easy, medium, hard, expert alebo master
error-no-tallies-to-hide = úloha druhu { $variant } nemá na okraji čísla, ktoré by sa dali skryť
error-no-digits-to-limit = číslice sa dajú obmedziť len v úlohe druhu digital a táto by bola druhu { $variant }
error-largest-digit = najväčšia číslica musí byť od 2 do 9, nie { $digit }
error-no-givens-to-choose = úloha druhu { $variant } nepotrebuje zadané dieliky ani vlnky, takže nie je z čoho vyberať
error-too-many-hidden-tallies = nedá sa skryť { $hidden } { $hidden ->
    [one] číslo
    [few] čísla
   *[other] čísel
    }, lebo mriežka ich má { $tallies }
error-too-many-extra-givens = nedá sa zadať { $extra } { $extra ->
    [one] políčko
    [few] políčka
   *[other] políčok
    } navyše, lebo mriežka ich má { $cells }
error-no-puzzle-at-level = na mriežke { $size } sa ani na { $attempts } { $attempts ->
    [one] pokus
    [few] pokusy
   *[other] pokusov
    } nenašla úloha s obťažnosťou „{ $level }“, takže možno neexistuje

## Errors: one engine has caught a mistake of another

error-bug-faulty-fleet = kontrola našla chybu { $fault } vo flotile, ktorú vytvoril sám seabattle; nahláste to, prosím, ako chybu programu
error-bug-unsound-deduction = úsudok zlyhal ({ $clash }); nahláste to, prosím, ako chybu programu
error-bug-explanation-stuck = vysvetlenie sa zastavilo pred riešením; nahláste to, prosím, ako chybu programu
error-bug-uncertified-puzzle = SAT odmietol potvrdiť úlohu vyriešenú úsudkom; nahláste to, prosím, ako chybu programu

## Errors in reading

error-line-too-long = riadok prekračuje limit 1 MiB
error-not-text = toto nie je text alebo sa tu mení jeho kódovanie; uložte ho ako text v UTF-8
error-two-layouts = dá sa to čítať dvoma spôsobmi, lebo nie je jasné, ktoré riadky sú označenia, čísla a políčka; odstráňte riadky, ktoré nie sú ničím z toho, alebo dajte čísla do riadkov začínajúcich rows: a columns:
error-unknown-clues = v tomto riadku sú asi údaje úlohy, ale nie je jasné aké; začnite ho slovom fleet:, rows: alebo columns: a uveďte len čísla, alebo ho odstráňte
error-rings-beside-crosses = { $mark } môže byť voda pri lodiach kreslených ako { $beside }, alebo jednopolíčková loď pri takto kreslenej vode
error-labels-out-of-order = { $label } je asi označenie, ale označenia tu nejdú po poradí; opravte ich alebo odstráňte
error-not-a-tally = { $tally } nie je číslo riadka či stĺpca; napíšte číslo, alebo ? namiesto skrytého
error-tally-column = { $tallies ->
    [one] je tu { $tallies } číslo
    [few] sú tu { $tallies } čísla
   *[other] je tu { $tallies } čísel
    } pre { $rows } { $rows ->
    [one] riadok
    [few] riadky
   *[other] riadkov
    }; namiesto skrytého napíšte ?
error-tallies-disagree = tieto čísla sa líšia od čísel pri mriežke; jedny opravte alebo odstráňte
error-stated-twice = `{ $name }` je pri jednej mriežke uvedené dvakrát; jedno odstráňte alebo oddeľte mriežky prázdnym riadkom
error-unclear-blank-line = nie je jasné, či prázdny riadok alebo stĺpec patrí do mriežky; namiesto každého skrytého čísla napíšte ?, alebo uveďte rozmer riadkom ako size: 10x10
error-row-may-be-pushed = keď sú namiesto vody medzery, nie je jasné, či dlhšie označenie neposunulo tento riadok doprava; zarovnajte označenia vpravo alebo píšte vodu ako .
error-maybe-compass = { $mark } vedľa { $beside } môže byť koniec lode pomenovaný podľa svetovej strany
error-two-letters-one-piece = { $mark } a { $beside } zvyčajne znamenajú ten istý dielik, takže nie je jasné, čo je tu ktoré
error-glyphs = { $glyphs } nie je 8 ani 9 rôznych znakov, ktoré zastupujú .~o<>^v+#
note-read-as-water = znak { $mark } sa prečítal ako voda, nie ako západný koniec lode
note-read-as-single = znak { $mark } sa prečítal ako jednopolíčková loď, nie ako južný koniec lode
note-read-as-size = mriežka sa prečítala ako { $size }; ak má na okraji prázdny riadok či stĺpec, napíšte namiesto jeho čísla ?
note-right-of-grid = značky napravo od mriežky sa nečítali
note-outside-grid = { $count ->
    [one] text { $text } sa nečítal, lebo nepatrí do mriežky
    [few] { $count } riadky sa nečítali, lebo nepatria do mriežky; prvý je { $text }
   *[other] { $count } riadkov sa nečítalo, lebo nepatria do mriežky; prvý je { $text }
    }
note-blank-tallies = čísla sa priradili k riadkom a stĺpcom podľa polohy a každé prázdne je skryté
error-not-a-mark = { $mark } nie je značka políčka
error-unclear-mark = nie je jasné, či je tu { $mark } loď, alebo voda
error-mark-between-columns = táto značka leží medzi dvoma stĺpcami; zarovnajte ju alebo píšte vodu ako .
error-grid-far-too-big = toto nie je mriežka, alebo ďaleko prekračuje limit { $limit } políčok na stranu
error-no-grid = nie je tu mriežka ani zoznam lodí
error-no-puzzle-grid = nie je tu úloha; úloha je mriežka so súčtami alebo kód
error-word-in-grid = { $word } stojí uprostred mriežky; odstráňte to
error-unclear-first-row = keď sú namiesto vody medzery a chýbajú označenia, nie je jasné, ktorým riadkom sa mriežka začína; pridajte označenia alebo píšte vodu ako .
error-unclear-first-column = keď sú namiesto vody medzery a chýbajú označenia, nie je jasné, ktorým stĺpcom sa mriežka začína; pridajte označenia alebo píšte vodu ako .
error-two-alphabets = v zozname je { $cyrillic } z cyriliky aj { $latin } z latinky; držte sa jednej abecedy
error-list-has-zero = v zozname je 0, takže loď môže byť mimo mriežky, alebo sa v ňom počíta od 0
error-ambiguous-j = J je nejednoznačné: v označení tejto mriežky sa vynecháva, vo vašom možno nie
error-not-a-label = { $label } nie je označenie tejto mriežky
error-direction-without-length = táto loď má smer, ale nemá dĺžku; pridajte jej dĺžku alebo názov
error-ambiguous-cyrillic = nie je jasné, či je medzi písmenami aj { $letter }, ktoré by posunulo tie za ním
error-unknown-in-list = { $text } nie je políčko, smer, dĺžka ani názov lode; opravte to, alebo pred poznámku dajte #
error-ship-without-cell = toto opisuje loď, ale neuvádza políčko; pridajte ho, napríklad 'krížnik B1 dole'
error-range-without-end = tento rozsah má len jeden koniec; napíšte oba, napríklad B1-E1
error-length-contradicts = { $stated } nesúhlasí s dĺžkou tejto lode, ktorá je { $length }; jedno z toho opravte
error-direction-contradicts = { $stated } nesúhlasí s tým, ako táto loď leží; jedno z toho opravte
error-name-without-length = nie je jasné, akú dĺžku má { $name }, lebo zoznam nazýva lode inak než pravidlá; pridajte dĺžku každej lode
error-fields-unlike-header = tento riadok nezodpovedá hlavičke nad ním, ktorá má { $count } { $count ->
    [one] stĺpec
    [few] stĺpce
   *[other] stĺpcov
    }
error-unfit-field = { $text } sa nehodí do stĺpca s hlavičkou { $heading }
note-not-ships = text { $text } sa vynechal a nečítal sa ako lode
note-not-moves = text { $text } sa vynechal a nečítal sa ako ťah
note-more-set-aside = ďalší text sa vynechal na { $count } { $count ->
    [one] mieste
   *[other] miestach
    }
note-counted-from-one = riadky a stĺpce zoznamu sa počítali od 1, od ľavého horného rohu
note-other-ship-names = zoznam nazýva lode inak než pravidlá, preto má { $name } dĺžku { $length }
error-directions-run-together = lode, z ktorých každá má smer, oddeľte čiarkou alebo novým riadkom
error-far-too-many-ships = zoznam má oveľa viac lodí, než má mriežka políčok
error-not-on-board = { $cells } nie je v mriežke
error-shots-in-list = strely do zoznamu lodí nepatria; odstráňte ich
error-mistyped-cell = toto vyzerá ako preklep v políčku; píšte písmeno a číslo spolu, napríklad B1-E1
error-board-too-long = mriežka, ktorá sa tu začína, prekračuje limit 1 MiB
error-json-object-expected = tu sa očakával objekt JSON
error-json-array-cut-short = pole JSON je neúplné: chýba mu koncová ]
error-is-picture = toto je obrázok a obrázky sa čítajú len pri oprave vytlačeného hárka; zadajte text, alebo pri úlohe kód vytlačený pod ňou
error-is-pdf = toto je PDF, ktoré sa číta len ako obrázok pri oprave vytlačeného hárka; zadajte text, alebo pri úlohe kód vytlačený pod ňou
error-roster-is-picture = zoznam triedy sa nedá čítať z PDF ani z obrázka; vložte mená do textového súboru alebo ich exportujte ako CSV či xlsx
error-empty-input = vstup je prázdny
error-no-ship-of-size = flotila nemá { $size }-políčkovú loď
error-salvo-without-sizes = odpoveď na salvu uvádza veľkosť každej zasiahnutej lode, napríklad 'zásah 3 2'
error-sunk-without-cells = pri potopenej lodi sa uvádzajú jej políčka, napríklad 'zásah 2 potopená A1-A2'
error-player-too-many = { $name } je hráč navyše, keď už hrajú { $known }; skontrolujte pravopis alebo pravidlá
error-bad-seed = variant (seed) musí byť celé číslo
error-shot-at-own-fleet = hráč nemôže strieľať na vlastnú flotilu
error-not-a-move = toto nie je ťah; napíšte strelca, políčko a odpoveď, napríklad 'Eva: B4 voda' (voda, zásah alebo potopená)
error-forfeit-without-mine = loď sa odovzdáva len hneď po míne
error-answer-without-cell = každá odpoveď nasleduje za svojím políčkom, napríklad 'Eva: B4 voda'
error-shot-without-answer = posledná strela nemá odpoveď; napíšte za ňu voda, zásah alebo potopená
error-unknown-in-move = { $text } nie je súčasť ťahu; napíšte políčko a potom voda, zásah alebo potopená, a pred poznámku dajte #
error-answers-contradict = { $text } odporuje zvyšku tejto odpovede; dajte každej strele jednu odpoveď
error-answer-unclear = toto nehovorí, ako strela dopadla; napíšte voda, zásah alebo potopená
error-no-ship-of-name = flotila nemá loď s názvom { $name }; uveďte radšej jej dĺžku
error-forfeit-not-one-ship = odovzdáva sa jedna loď, určená políčkami, napríklad 'mína, odovzdáva B2-B3'
error-second-fleet = flotila hráča { $name } už je v riadku { $line }
error-no-game = nie je tu žiadna hra; napíšte do každého riadka ťah, napríklad 'Eva: B4 voda'
error-record-has-own-rules = záznam má vlastné pravidlá ('{ $own }'), ale žiadajú sa '{ $asked }'
error-file-too-long = súbor prekračuje limit 1 MiB
error-workbook-unreadable = túto tabuľku nemožno prečítať ({ $reason }); uložte ju ako xlsx, ods alebo CSV
error-workbook-too-big = tabuľka prekračuje limit 16 MiB po rozbalení alebo milión buniek; skopírujte mriežku do nového súboru
error-workbook-of-other-sort = tento druh tabuľky sa nedá prečítať; uložte ju ako xlsx, ods alebo CSV
error-old-office-file = toto je starý súbor Office; uložte ho ako xlsx, ods alebo CSV
error-only-coloured = žiadne políčko nemá značku ani farbu, ktorá by ukazovala loď; napíšte do každého políčka lode značku, napríklad x
error-colours-unclear = na hárku { $sheet } nie je jasné, ktoré z farieb { $colours } sú lode; dajte všetkým lodiam jednu farbu alebo napíšte do každého políčka lode značku, napríklad x
error-chart-by-colour = farba nehovorí, či strela loď zasiahla, alebo potopila; píšte ~ voda, x zásah, # potopená loď
note-colours-read = na hárku { $sheet } sa { $count ->
    [0] farebné políčka prečítali ako voda
   *[other] { $count } { $count ->
        [one] políčko podľa farby prečítalo ako loď
        [few] políčka podľa farby prečítali ako lode
       *[other] políčok podľa farby prečítalo ako lode
        } a ostatné farebné ako voda
    }
note-colours-unused = na hárku { $sheet } sa čítali napísané značky, nie farebné políčka bez značky
error-ragged-row = tento riadok má { $found } { $found ->
    [one] políčko
    [few] políčka
   *[other] políčok
    } a ostatné { $usual }
error-no-grid-of-size = nie je tu mriežka s rozmerom okolo { $size } ani zoznam lodí
error-code-is-no-grid = toto je kód alebo adresa úlohy, nie mriežka
error-rules-line-not-json = pravidlá nie sú platný JSON: { $reason }
error-chart-size = mapa striel má rozmer { $found }, ale mriežka { $size }
error-chart-mark = { $mark } nie je značka mapy striel; píšte . bez strely, ~ voda, x zásah, # potopená loď
error-marks-size = mriežka má rozmer { $found }, ale úloha { $size }
error-no-tallies = úloha potrebuje číslo pri každom riadku a stĺpci, alebo riadky začínajúce rows: a columns:; namiesto skrytého napíšte ?
error-tally-row = { $tallies ->
    [one] je tu { $tallies } číslo
    [few] sú tu { $tallies } čísla
   *[other] je tu { $tallies } čísel
    } pre { $columns } { $columns ->
    [one] stĺpec
    [few] stĺpce
   *[other] stĺpcov
    }; namiesto skrytého napíšte ?
error-stated-size = mriežka má rozmer { $found }, ale uvedený je { $size }
error-not-the-usual-fleet = čísla dávajú súčet { $sum }, ale obvyklá flotila pre { $size } má { $cells } { $cells ->
    [one] políčko
    [few] políčka
   *[other] políčok
    }
error-no-such-encoding = kódovanie { $name } neexistuje; zadajte napríklad utf-8, windows-1250, windows-1251 alebo windows-1252
note-encoding-guessed = prečítané ako { $encoding }, čo dáva { $word }; v { $rival } je to { $other }
note-encoding-unknown = prečítané ako { $encoding }, čo dáva { $word }; ak je to zle, uložte súbor ako text v UTF-8
error-roster-empty = nie je tu žiadne meno; napíšte do každého riadka jedného žiaka
error-row-without-name = v tomto riadku nie je meno; doplňte ho alebo riadok odstráňte
error-roster-level = { $level } nie je obťažnosť; napíšte ľahká, stredná, ťažká, expertná alebo majstrovská
error-roster-markup = toto je webová stránka alebo JSON, nie zoznam žiakov; uložte zoznam ako xlsx, ods alebo CSV
error-roster-grid = toto je mriežka úlohy alebo flotily, nie zoznam žiakov; zadajte súbor s menami žiakov
error-roster-open-quote = úvodzovka tu otvára bunku a žiadna ju nezatvára; doplňte druhú alebo túto odstráňte
error-roster-heading-or-pupil = { $word } môže byť hlavička aj žiak; ak je to hlavička, zadajte ako stĺpec toto slovo, inak písmeno stĺpca
error-roster-which-column = mená môžu byť na viacerých miestach: { $columns }
error-roster-no-name-column = mená žiakov zrejme nie sú v žiadnom z týchto stĺpcov: { $columns }
error-roster-no-such-column = stĺpec { $column } neexistuje; zadajte jeho hlavičku, písmeno alebo číslo
error-roster-which-sheet = trieda môže byť na ktoromkoľvek z hárkov { $sheets }
error-roster-no-such-sheet = hárok { $sheet } neexistuje; zadajte jeden z týchto: { $sheets }
error-roster-has-no-sheets = toto je text, ktorý nemá hárok { $sheet }
error-roster-on-sheet = hárok { $sheet }: { $cause }
note-roster-read = { $count } { $count ->
    [one] žiak
    [few] žiaci
   *[other] žiakov
    } (mená: { $columns })
note-roster-levels = { $read }, obťažnosť: { $column }
note-roster-levels-or-years = { $column } má čísla, ktoré môžu byť ročníky, preto sa nečítali ako obťažnosť
note-roster-one-level = { $column } má pri každom žiakovi to isté číslo, ktoré sa prečítalo ako obťažnosť „{ $level }“
note-roster-taken-as-heading = { $word } sa číta ako hlavička; ak je to žiak, pridajte nad tento riadok ďalší so slovom „Meno“
note-roster-sheet = { $read }, na hárku { $sheet }
note-roster-unused = { $read }; nepoužité: { $columns }
note-roster-other-sheets = ostatné hárky sa nečítali: { $sheets }
note-roster-left-out = vynechané ({ $reason }): { $rows }
note-roster-as-title = hlavičky, nadpisy alebo poznámky
note-roster-as-comment = komentáre
note-roster-as-summary = body alebo súčty
note-roster-as-test-pupil = testovací študent
note-roster-as-adult = učitelia alebo rodičia
note-roster-as-hidden = skryté
note-roster-as-nameless = bez mena
note-roster-as-repeat = už uvedené
note-roster-column = stĺpec { $letters }
note-roster-example = { $column } ({ $value })
note-roster-text = { $text }
note-roster-line = { $text } (riadok { $line })
note-roster-list = { $first }, { $next }
error-json-unreadable = JSON sa nedá prečítať: { $reason }
error-json-cut-short = je neúplný
error-json-rules = pravidlá nie sú platné: { $reason }
error-json-no-grid = JSON nemá `grid`, len { $keys }
error-json-no-tallies = úloha potrebuje čísla `rows` a `cols`, a tu je len { $keys }
error-json-no-backdrop = úloha druhu { $variant } potrebuje `{ $key }`, zoznam s reťazcom pre každý riadok
error-json-stray-backdrop = `{ $key }` patrí k úlohe druhu { $owner }, ale táto je { $variant }; odstráňte ho alebo zmeňte `variant`
note-usual-fleet = flotila nie je uvedená, preto sa berie obvyklá pre { $size }: { $fleet }
note-print-left-open = žiadna loď nie je označená a neprečiarknutých políčok ({ $left }) je viac, než má flotila ({ $fleet }), preto sa rátajú ako voľné; lode označte znakom #
error-not-a-digit = každé políčko súčtovej úlohy má jednu číslicu od 0 do 9, ale toto má { $text }; zadané políčka patria do riadka ako `givens: B3 ~, C4 <`
error-not-a-count-of-neighbours = číslo v úlohe druhu minesweeper je od 0 do 8, ale toto je { $text }
error-not-a-piece = { $text } nie je dielik retrográdnej úlohy; použite o < > ^ v +, alebo . tam, kde môže byť ktorýkoľvek
error-no-variant-line = toto nie je klasická úloha, ale vyzerá ako { $variant }; ak ňou je, potrebuje nad sebou riadok `variant: { $variant }`, presne takto
error-givens-are-faint-pieces = v každom políčku je zadaný dielik ako v retrográdnej úlohe; dajte nad ňu riadok `variant: retrograde`, alebo v JSON uveďte riadky ako `pieces`
error-no-sums = súčtová úloha potrebuje súčet alebo ? pre každý riadok a stĺpec, pri čísliciach alebo v riadkoch začínajúcich rows: a columns:
error-row-lacks-digit-or-sum = tento riadok je kratší než iný; dajte mu číslicu pre každé políčko a súčet alebo ?
error-unclear-edges = pri prázdnych políčkach nie je jasné, kde sa mriežka končí; označte jej riadky a stĺpce alebo napíšte . do každého prázdneho políčka
error-givens-line = { $text } sem nepatrí; uveďte vždy políčko a potom jeho značku, napríklad `givens: B3 ~, C4 o`
error-not-as-printed = úloha má v tomto políčku { $printed }, nie { $text }; loď píšte ako #, alebo skontrolujte, či ide o správnu úlohu
error-format-lacks-variant = { $format } nemá úlohy druhu { $variant }; použite text, JSON alebo kód
error-link-retrograde-given = puzz.link nevie v retrográdnej úlohe zadať loď, a tá je zadaná v riadku { $row }, stĺpci { $column }; použite text, JSON alebo kód
note-json-other-clues = { $count ->
    [one] kľúč { $keys } sa nečítal, hoci vyzerá
   *[other] kľúče { $keys } sa nečítali, hoci vyzerajú
    } ako údaje úlohy; úloha má `fleet`, `rows`, `cols` a `grid`
error-json-grid-and-ships = `grid` a `ships` ukazujú rôzne políčka; jedno opravte alebo odstráňte
error-code-mistyped = v kóde úlohy je preklep: kontrolné znaky nesedia; porovnajte ho so stranou
error-code-too-new = tento kód úlohy je z novšieho vydania; aktualizujte seabattle
error-sheet-too-new = tento hárok vytlačilo novšie vydanie; aktualizujte seabattle
error-link-not-battleship = toto nie je adresa úlohy Battleship, ktorá má tvar p?battleship/ŠÍRKA/VÝŠKA/ÚDAJE/FLOTILA
error-link-too-many-clues = adresa má viac údajov, než sa zmestí do jej mriežky
error-link-stray-character = adresa má medzi údajmi znak { $character }
error-link-bad-number = v adrese je -, za ktorým nie sú dve šestnástkové číslice
error-link-corner-piece = je tu zadaný rohový dielik, ktorý seabattle nepozná
error-link-unknown-fleet = je tu flotila { $fleet }, no seabattle pozná len c, d, e, p, t a zoznamy tvarov
error-link-cut-short = adresa je neúplná: flotila chýba alebo nie je celá
error-link-bad-ship = { $ship } nie je loď v zápise puzz.link
error-penpa = toto je odkaz Penpa, ktorý obsahuje kresbu, nie údaje úlohy; napíšte úlohu ako text alebo použite adresu puzz.link
error-boats-seed = toto je seed, z ktorého vie úlohu vytvoriť len samotný Boats; skopírujte jej game id, ktoré má : namiesto #
error-boats-too-many-cells = id má viac políčok než jeho mriežka
error-boats-bent-ships = Boats má len rovné lode; preveďte na code alebo json
error-save-of-other-game = toto je uložená hra { $game }, nie Boats
error-save-length = táto hodnota má { $found } { $found ->
    [one] znak
    [few] znaky
   *[other] znakov
    }, ale jej riadok uvádza { $stated }; súbor bol zmenený alebo skrátený
error-foreign-expected = vo formáte { $format } tu má byť { $wanted }, nie { $found }
error-foreign-cut-short = toto je neúplné: vo formáte { $format } ešte nasleduje { $wanted }
error-foreign-lacks = úloha vo formáte { $format }, ktorá sa tu začína, nemá `{ $name }`
error-foreign-length = `{ $name }` má { $found } { $found ->
    [one] položku
    [few] položky
   *[other] položiek
    }, ale má mať { $stated }
error-wanted-text = { $text }
error-wanted-number = celé číslo
error-wanted-glyph = jeden zo znakov { $glyphs }
error-wanted-line = ďalší riadok
error-wanted-end = koniec
error-given-off-board = toto zadané políčko nie je v mriežke { $size }, ktorej riadky a stĺpce sa počítajú od { $first }
error-given-twice = toto políčko už bolo zadané ako niečo iné
error-link-several-shapes = puzz.link nepozná lode, ktoré môžu mať viac tvarov; preveďte na code alebo json
error-link-diagonal-ship = puzz.link nepozná loď, ktorej políčka sa stýkajú len rohmi; preveďte na code alebo json
error-link-long-ship = puzz.link nepozná loď dlhšiu ako 35 políčok; preveďte na code alebo json
note-roster-sizes = { $read }, rozmery mriežok: { $column }
note-roster-large-print = { $read }, veľké písmo: { $column }
note-roster-other-sizes = v stĺpci { $column } zrejme nie sú rozmery mriežok ako 6 alebo 8x10; ak sú, nazvite ho „Rozmer mriežky“
error-roster-size = { $size } nie je rozmer mriežky; napíšte napríklad 6 alebo 8x10, alebo stĺpec premenujte, ak je v ňom niečo iné
error-roster-large-print = z { $value } nie je jasné, či použiť veľké písmo; napíšte áno alebo nie, alebo nechajte bunku prázdnu

## Errors and notes: pages

note-small-cells = políčka majú { DECIMAL($millimetres) } mm, čo je na písanie málo
error-not-a-paper = papier { $name } neexistuje; zadajte jeden z formátov { $papers }, alebo šírku a výšku, napríklad 6x9in či 152x229mm
error-paper-past-limit = papier { $name } je mimo limitu: strana má { $least } až { $most } mm
error-sheet-does-not-fit = hárok s mriežkami { $size } sa čitateľne nezmestí na { $paper }
error-game-does-not-fit = táto hra sa čitateľne nezmestí na { $paper }
error-puzzles-do-not-fit = { $count } { $count ->
    [one] úloha tohto rozmeru sa čitateľne nezmestí
    [few] úlohy tohto rozmeru sa čitateľne nezmestia
   *[other] úloh tohto rozmeru sa čitateľne nezmestí
    } na jednu stranu { $paper }
error-board-does-not-fit = mriežka { $size } sa čitateľne nezmestí na { $paper }
error-heat-map-does-not-fit = mapa pravdepodobností { $size } sa čitateľne nezmestí na { $paper }
error-walk-does-not-fit = postup riešenia pre { $size } sa čitateľne nezmestí na { $paper }
error-no-paper-is-big-enough = { $cause } a žiadny papier nie je dosť veľký
note-rules-apart = pravidlá majú vlastnú stranu za mriežkou, aby políčka zostali veľké
note-partly-large = text okolo mriežok má bežnú veľkosť, lebo veľký by zmenšil políčka
note-many-rounds = počet kôl tohto turnaja každý s každým je { $count }; vyraďovací turnaj alebo zoznam pre každú skupinu je oveľa kratší
error-imprint-too-long = tiráž sa nezmestí na jednu stranu
error-not-a-font = toto nie je písmo s obrysmi; zadajte súbor .ttf alebo .otf
error-font-too-big = písmo prekračuje limit 64 MiB; zadajte menšie
error-font-lacks-character = písmo nemá znak { $character } (U+{ $code }), ktorý je v texte { $text }
error-font-not-subset = písmo sa nedá vložiť ({ $reason })
error-font-not-embedded = písmo sa nedá vložiť
error-pdf-too-long = dokument prekračuje limit { $limit } strán
error-pdf-not-written = PDF sa nedá zapísať: { $reason }
error-picture-unreadable = obrázok sa nedá prečítať ({ $reason }); exportujte ho znova ako JPEG
error-picture-cut-short = súbor je neúplný
error-picture-broken-pages = jeho zoznam strán je poškodený
error-picture-wrong-size = jeho rozmer je chybný
error-picture-empty-page = strana nemá rozmer
error-picture-too-big = obrázok má { $width }×{ $height }, čo prekračuje limit { $limit } Mpx; exportujte menší
error-picture-heic = obrázky HEIC a AVIF sa nedajú čítať; exportujte JPEG (v iPhone: Nastavenia, Kamera, Formáty, Najkompatibilnejšie)
error-scan-damaged = PDF je poškodené alebo má heslo; naskenujte strany znova
error-scan-cut-short = súbor je neúplný, takže môžu chýbať strany alebo značky; skopírujte alebo uložte ho znova
error-scan-part-not-drawn = časť tejto strany je poškodená alebo chýba, takže môžu chýbať značky; uložte alebo naskenujte ju znova
error-scan-font-not-drawn = na tejto strane je text v písme, ktoré v súbore nie je, takže môžu chýbať značky; vytlačte ju do nového PDF alebo exportujte ako obrázok
error-scan-picture-not-drawn = na tejto strane je obrázok, ktorý sa nedá dekódovať; naskenujte ju znova alebo exportujte ako JPEG
error-scan-mark-not-drawn = na tejto strane je komentár alebo pole formulára, ktoré sa nedá vykresliť, takže môžu chýbať značky; vytlačte ju do nového PDF alebo exportujte ako obrázok
error-picture-tiff-compression = tento TIFF má kompresiu, ktorá sa nedá prečítať (metóda { $method }); naskenujte ho ako PDF alebo JPEG
error-picture-tiff-colours = tento TIFF ukladá farby spôsobom, ktorý sa nedá prečítať; naskenujte ho ako PDF alebo JPEG
error-scan-page-count = súbor má { $pages } { $pages ->
    [one] stranu
    [few] strany
   *[other] strán
    }; musí mať 1 až { $limit }
error-too-few-pictures = obrázky stačia na { $most } stĺpcov, ale mriežka ich má { $columns }
error-gutter = okraj na väzbu môže mať 0 až { $most } mm
error-not-for-a-book = v knihe nemôžu byť mená žiakov ani samotné mriežky
note-rules-overleaf = pravidlá majú vlastnú stranu, aby políčka zostali veľké; pri obojstrannej tlači budú na rube
note-thin-book = počet strán knihy je { $pages } a tlač na objednávku ich vyžaduje aspoň { $least }; pridajte úlohy alebo ich dajte menej na stranu
error-not-a-resolution = { $text } nie je rozlíšenie; zadajte celé číslo od { $least } do { $most } bodov na palec
error-png-too-big = pri { $dpi } dpi má strana { $megapixels } Mpx, no limit je { $limit }; skúste nižšie rozlíšenie alebo menší papier
error-png-not-written = súbor PNG sa nepodarilo zapísať: { $reason }

## The program's own lines

cli-error = chyba: { $message }
cli-note = poznámka: { $message }
cli-bad-value = neplatná hodnota '{ $value }' pre '{ $flag }': { $cause }
cli-bad-seconds = zadajte počet sekúnd väčší ako 0
cli-bad-count = zadajte číslo od 1 do 1 000 000
cli-bad-range = zadajte celé číslo od { $least } do { $most }
cli-bad-whole-number = zadajte celé číslo, ktoré nie je záporné ani príliš veľké
cli-bad-decimal = zadajte číslo, napríklad 7 alebo 7.5 (s bodkou)
cli-bad-choice = zadajte jednu z hodnôt { $values }
cli-takes-no-value = táto voľba sa zadáva bez hodnoty
cli-missing-value = pri '{ $flag }' chýba hodnota
cli-unknown-argument = argument '{ $argument }' sem nepatrí
cli-command-first = najprv napíšte príkaz a jeho voľby až zaň
cli-missing-arguments = v príkaze chýba: { $arguments }
cli-flag-twice = voľbu '{ $flag }' možno zadať len raz
cli-flags-conflict = { $flag } nemožno použiť spolu s { $other }
cli-not-understood = príkazový riadok sa nedá prečítať
cli-did-you-mean = Mali ste na mysli { $name }?
cli-see-help = Viac sa dozviete cez '{ $flag }' (po anglicky).
cli-no-such-command = príkaz '{ $name }' neexistuje; zoznam vypíše `{ $help }`
cli-seed = variant: { $seed } (s { $flag } { $seed } dostanete to isté znova)
cli-time-left = zostáva { $time }
cli-done-so-far = hotovo: { $count }
cli-wrote = Zapísané: { $names } ({ $count } { $count ->
    [one] strana
    [few] strany
   *[other] strán
    }).
cli-first-to-last = { $first } až { $last }
cli-and-more = { $names } a ešte { $count }
cli-left-from-before = teraz nezapísané, asi zostali zo skoršieho spustenia: { $names }
cli-no-pages = Nezapísala sa žiadna strana, lebo žiadna úloha nemá práve jedno riešenie.
cli-no-report = Prehľad sa nezapísal, lebo sa nič nedalo vyhodnotiť.
cli-pages-for-class = ak chcete vytlačiť stranu pre každého žiaka, pridajte { $flag } trieda.pdf
cli-names-not-printed = mená žiakov uložené pri úlohách sa netlačia; pre strany s menami zadajte zoznam žiakov cez { $flag } a úlohy sa rozdajú nanovo
cli-standard-input = štandardný vstup
cli-type-here = Napíšte alebo vložte text sem a stlačte Ctrl-D (vo Windows Ctrl-Z a Enter).
cli-standard-input-twice = štandardný vstup sa dá čítať len raz; pre ostatné zadajte súbor
cli-both-from-standard-input = úloha aj značky nemôžu naraz prísť zo štandardného vstupu; pre jedno z nich zadajte súbor
cli-game-needs-the-terminal = štandardný vstup a výstup patria hre; pre flotilu a pre { $flag } zadajte súbor
cli-reply-too-long = Ten riadok je príliš dlhý.
cli-is-folder = { $name }: toto je priečinok; zadajte súbory, ktoré sú v ňom
cli-empty-folder = { $name }: v tomto priečinku nie je žiadny súbor
cli-no-such-file = { $name }: taký súbor neexistuje; skontrolujte názov a priečinok
cli-puzzle-for-file = { $name }: toto je úloha, nie súbor s loďami; vyriešte ju príkazom `seabattle solve KÓD` alebo opravte odpoveď príkazom `seabattle verify SÚBOR { $flag } KÓD`
cli-ships-for-file = { $name }: taký súbor neexistuje; ak sú to lode, zapíšte ich do súboru alebo ich skontrolujte príkazom `echo B1-E1 K1-K3 … | seabattle verify`
cli-not-opened = { $name }: nedá sa otvoriť: { $reason }
cli-not-written = { $name }: nedá sa zapísať ({ $reason }); zvoľte iné miesto cez { $flag }
cli-results-not-written = výsledky sa nedajú zapísať: { $reason }
cli-reason-no-folder = priečinok neexistuje
cli-reason-not-a-folder = časť cesty nie je priečinok
cli-reason-denied = prístup zamietnutý
cli-reason-full = disk je plný
cli-reason-read-only = disk je len na čítanie
cli-read-only = { $name } je len na čítanie alebo to nie je bežný súbor; zvoľte iný názov cez { $flag }
cli-output-is-input = súbor { $name } je zároveň vstupom a stratil by sa; zvoľte iný názov cez { $flag }
cli-outputs-collide = súbor { $name } z { $flag } by prepísal { $other } z { $other_flag }; zvoľte iný názov
cli-key-is-output = { $flag } a { $other } určujú ten istý súbor; bez { $flag } budú riešenia nasledovať za úlohami
cli-wrong-ending = { $name }: názov musí mať jednu z prípon .{ $endings }
cli-json-in-text-file = { $flag } sa nedá použiť so súborom .txt; dajte mu príponu .json alebo .jsonl
cli-one-dimacs-puzzle = súbor DIMACS obsahuje jednu úlohu; prevádzajte ich po jednej
cli-pages-without-explain = súbor so stranami nemá bez { $flag } účinok; pridajte túto voľbu, alebo na samotné riešenia použite `seabattle print`
cli-pages-without-chances = súbor so stranami nemá bez { $flag } účinok; pridajte túto voľbu
cli-no-effect = voľba { $flag } nemá účinok { $why }
cli-why-no-pages = bez strán; pridajte { $flag } SÚBOR.pdf
cli-why-no-csv = bez súboru CSV; pridajte { $flag } SÚBOR.csv
cli-why-no-photo = bez fotky; vynechajte ju
cli-why-no-board = tam, kde sa nezobrazuje mriežka; vynechajte ju
cli-why-without = bez { $other }
cli-why-chart = pri mape striel; zadajte záznam hry
cli-why-this-sheet = na hárku tejto hry; vynechajte ju
cli-why-no-png = bez súboru PNG; pridajte { $flag } SÚBOR.png
cli-why-roster = spolu s { $flag }, lebo hráčov určuje zoznam
cli-why-bare-grid = pri samotnej mriežke; vynechajte ju
cli-flags-in-parts = menším { $count_flag } a s { $from_flag }
cli-flags-saved-choices = { $seed_flag }, { $paper_flag } a flotily
cli-flags-font = { $flag } SÚBOR

## The browser page

web-language-name = Slovenčina
web-language = Jazyk
web-jobs = Činnosti
web-print = Tlač
web-check = Kontrola
web-solve = Lúštenie
web-play = Hra
web-settings = Nastavenia
web-close = Zavrieť
web-cancel = Zrušiť
web-remove = Odstrániť
web-again = Skúsiť znova
web-more = Ďalšie možnosti
web-working = Pracuje sa…
web-done-of = { $done }/{ $total }
web-cancelled = Zastavené pred dokončením.
web-crashed = Toto sa nepodarilo dokončiť. Dáta sú možno pre toto zariadenie priveľké alebo sú poškodené. Nič iné sa nestratilo.
web-old-browser = V tomto prehliadači stránka nefunguje. Otvorte ju v aktuálnej verzii prehliadača Chrome, Edge, Firefox alebo Safari.
web-not-saved = Tento prehliadač vašu prácu neukladá, takže sa po zatvorení stránky stratí.
web-newer-store = Je tu uložená práca z novšej verzie tejto stránky. Zostane bez zmeny a nič nové sa neuloží.
web-file-unreadable = { $name }: súbor sa nedá otvoriť
web-private = Všetko zostáva v tomto zariadení. Stránka sa nikam nepripája, takže sa mená ani fotky nikam neodosielajú.
web-time-limit = Časový limit na úlohu alebo fotku v sekundách
web-forget = Vymazať všetko
web-forget-question = Vymažú sa všetky mená, fotky, úlohy, hry a nastavenia, ktoré stránka v tomto zariadení uložila.
web-licences = Licencie
web-copy-link = Kopírovať odkaz
web-link-copied = Odkaz je skopírovaný.
web-link = Odkaz
web-link-local = Táto stránka je súbor vo vašom zariadení, takže odkaz funguje len tu. V inej kópii stránky pripojte k jej adrese časť odkazu od znaku # vrátane.
web-link-no-names = Odkaz obsahuje zvolené nastavenia, ale žiadne mená, nadpisy ani súbory.
web-choose-file = Vybrať súbor
web-fewer = { $what }: menej
web-more-of = { $what }: viac

web-rules = Pravidlá
web-rules-classic = Klasické
web-rules-bent = Zahnuté lode
web-rules-carrier = Lietadlová loď
web-rules-diagonal = Šikmé lode
web-rules-five-ships = Päť lodí
web-rules-mines = Míny
web-rules-mini = Mini
web-rules-pentominoes = Pentomino
web-rules-salvo = Salva
web-rules-salvo-fleet = Salva flotily
web-rules-space = Vesmír
web-rules-tetrominoes = Tetromino
web-rules-three-player = Traja hráči
web-rules-three-shot = Tri strely
web-rules-volley = Kanonáda
web-rule-file = Vlastný súbor pravidiel
web-size = Mriežka
web-usual = Obvyklá
web-own-size = Ľubovoľná mriežka, napr. 12x9
web-fleet-lengths = Dĺžky lodí, napr. 4,3,3,2
web-count-fleets = Koľko existuje rozmiestnení?

web-cell-empty = prázdne
web-cell-given = zadané
web-cell-faint = bledý dielik: { $piece }
web-cell-focus = pozri sa sem
web-cell-new = nové
web-cell-pencil = ceruzkou
web-cell-clash = spor
web-cell-fault = chyba
web-cell-wrong = má byť voda
web-cell-missed = nezakreslená loď
web-cell-unsure = nejasné
web-cell-aimed = zamerané
web-cell-salvo = v salve so zásahom
web-cell-best = najlepšia strela
web-tally-met = splnené
web-tally-broken = nedá sa splniť
web-tally-hidden = bez čísla
web-board-keys = Pohyb šípkami, voľba medzerníkom alebo klávesom Enter.
web-fleet = Flotila
web-fleet-kind = { $ship }: { $found }/{ $count }

web-what = Čo vytlačiť
web-kind-sheets = Herné hárky
web-kind-puzzles = Úlohy
web-kind-class = Pre triedu
web-kind-book = Kniha
web-kind-games = Ďalšie hry
web-download = Stiahnuť PDF
web-download-answers = Stiahnuť riešenia
web-other-puzzles = Iné úlohy
web-other-fleets = Iné flotily
web-preview = Náhľad
web-page = Strana { $page }
web-page-of = Strana { $page }/{ $total }
web-previous-page = Predchádzajúca strana
web-next-page = Ďalšia strana
web-pages = Počet strán
web-copies = Počet kópií
web-puzzle-count = Počet úloh
web-per-pupil = Počet úloh na žiaka
web-level = Obťažnosť
web-level-mixed = rôzna
web-variant = Druh úlohy
web-layout = Na každej strane
web-layout-flat = Jeden hráč
web-layout-halves = Dvaja hráči
web-layout-screen = Skladacia zástena
web-handout = Každý žiak dostane
web-handout-puzzles = Úlohy
web-handout-sheets = Herný hárok
web-handout-tournament = Miesto v turnaji
web-same = Rovnaké úlohy pre všetkých
web-show-level = Uviesť obťažnosť na hárku každého žiaka
web-game = Hra
web-game-coordinates = Súradnice
web-players = Počet hráčov
web-knock-out = Vyraďovací turnaj: kto prehrá, končí
web-four-quadrants = Štyri kvadranty, so zápornými číslami
web-title = Nadpis
web-author = Autor
web-imprint = Tiráž, napr. copyright a ISBN
web-paper = Papier
web-own-paper = Ľubovoľný formát, napr. 152x229mm
web-way-up = Orientácia
web-automatic = Automaticky
web-portrait = Na výšku
web-landscape = Na šírku
web-per-page = Počet úloh na stranu
web-answers = Riešenia
web-answers-follow = Na konci
web-answers-apart = V samostatnom súbore
web-answers-none = Bez riešení
web-lesson = Na úvod návod, ako lúštiť
web-large-print = Veľké písmo
web-photo-marks = Značky na kontrolu z fotiek
web-shot-log = Tabuľka na zápis striel
web-prefill = Vopred nakreslené flotily
web-pictures = Obrázky namiesto písmen
web-extra-givens = Zadané políčka navyše
web-hidden-tallies = Skryté čísla
web-largest-digit = Najväčšia číslica
web-col-labels = Označenie stĺpcov: slovo alebo slová oddelené čiarkami
web-row-labels = Označenie riadkov
web-font = Vlastné písmo
web-seed = Variant: rovnaké číslo dá rovnaké úlohy

web-roster = Zoznam žiakov
web-roster-hint = Vložte mená, každé na nový riadok, alebo sem presuňte tabuľku.
web-roster-wanted = Pridajte zoznam žiakov a objaví sa tu hárok pre každého z nich.
web-roster-read = Načítané mená
web-roster-help = Ak sa zoznam načítal nesprávne
web-name-columns = Stĺpce s menami
web-level-column = Stĺpec s obťažnosťou
web-ignore-levels = Nenačítavať obťažnosť
web-roster-sheet = Hárok tabuľky
web-encoding = Kódovanie, napr. windows-1250
web-roster-from-print = Použiť zoznam z karty „Tlač“
web-roster-for-photos = Zadajte zoznam, podľa ktorého sa hárky tlačili, a ku každej fotke sa priradí meno žiaka.

web-check-how = Spôsob kontroly
web-check-photos = Fotky
web-check-tap = Zakresliť flotilu
web-check-paste = Vložiť text
web-check-intro = Odfoťte hárky vytlačené z tejto stránky, každý s celou mriežkou aj QR kódom.
web-take-photo = Odfotiť
web-add-files = Pridať fotky alebo skeny
web-drop-here = Súbory sem môžete aj presunúť myšou.
web-paste-label = Flotila ako mriežka alebo zoznam lodí
web-paste-button = Skontrolovať
web-pasted = Vložený text
web-reading = Načítavanie
web-go-on = Pokračovať v načítavaní
web-waiting = čaká
web-class = Odovzdané práce
web-handed-in = Odovzdané: { $count }
web-download-report = Stiahnuť prehľad a lístky
web-download-marks = Stiahnuť tabuľku
web-clear-class = Začať s novou triedou
web-clear-question = Zo stránky sa odstráni všetko odovzdané, aj s vašimi opravami a zoznamom žiakov.
web-remove-file = Odstrániť { $name }
web-remove-question = Tým sa { $name } zo stránky odstráni, so všetkými mriežkami aj vašimi opravami.
web-correct-hint = Políčko opravíte ťuknutím.
web-unsure-hint = Políčko s otáznikom zmeňte ťuknutím alebo ho potvrďte tak, ako je.
web-accept = Potvrdiť bez zmien
web-undo-corrections = Zrušiť moje opravy
web-show-reading = Zobraziť na fotke, čo sa prečítalo
web-name-written = Meno, ako je napísané na hárku
web-next-grid = Ďalšia mriežka
web-ship-marks = Značky, ktoré znamenajú loď
web-water-marks = Značky, ktoré znamenajú vodu
web-typed-puzzle = Kód úlohy, ku ktorej patria riešenia zadané textom
web-typed-only = Pre fotku tieto pravidlá netreba, má svoje vlastné v QR kóde.
web-heic = { $name }: tento prehliadač nevie otvoriť obrázky HEIC ani AVIF; použite iný prehliadač alebo exportujte JPEG
web-draw-fleet = Lode sa kreslia ťuknutím alebo ťahaním.
web-draw-mines = Ďalším ťuknutím sa políčko lode zmení na mínu.
web-clear = Vymazať

web-puzzle = Úloha
web-new-puzzle = Nová úloha
web-make-puzzle = Vytvoriť úlohu
web-open-puzzle = Otvoriť
web-open-label = Kód, odkaz alebo úloha ako text
web-open-help = Ak sa úloha načítala nesprávne
web-glyphs = Jej vlastné znaky namiesto .~o<>^v+, v tomto poradí
web-choose-puzzle = Výber úlohy
web-list-cut = { $count ->
    [one] Zobrazuje sa len prvá úloha.
    [few] Zobrazujú sa len prvé { $count } úlohy.
   *[other] Zobrazuje sa len prvých { $count } úloh.
    }
web-earlier = Predchádzajúce úlohy
web-enter = Zadať úlohu z papiera
web-enter-hint = Vyber políčko alebo miesto pre číslo a potom to, čo tam je.
web-enter-done = Začať lúštiť
web-columns = Stĺpce
web-rows = Riadky
web-keypad = Čo tam je
web-edit = Upraviť zadanie
web-undo = Vrátiť
web-redo = Znova
web-pen = Čo ťuknutie označí najprv
web-restart = Začať odznova
web-mistakes = Mám chyby?
web-no-mistakes = Zatiaľ bez chýb.
web-mend = Vygumovať chyby
web-hint = Pomôcka
web-show-step = Ukázať krok
web-take-step = Doplniť
web-solved = Vyriešené! Máš celú flotilu.
web-another = Ďalšia úloha
web-solve-hint = Ťuknutím políčko označíš, ďalším značku zmeníš. Ťahaním označíš viac políčok v rade.
web-tally-hint = Ťuknutím na číslo doplníš do jeho riadka alebo stĺpca vodu.
web-how = Pravidlá a ovládanie
web-walk = Prejsť postup riešenia
web-step-of = Krok { $step }/{ $total }
web-walk-start = Toto je zadanie. Pokračuj na prvý krok.
web-back = Späť
web-next = Ďalej
web-full-screen = Celá obrazovka
web-several = Táto úloha má viac než jedno riešenie. Tu sú dve, s vyznačenými políčkami, v ktorých sa líšia.
web-solution-number = Riešenie { $number }
web-conflict = Len údaje, ktoré si odporujú
web-add-givens = Pridať tieto údaje

web-new-game = Nová hra
web-your-fleet = Tvoja flotila
web-random-fleet = Rozmiestniť náhodne
web-start-game = Začať hru
web-opponent = Počítač hrá
web-shooter-random = Náhodne
web-shooter-diagonal = Podľa vzoru
web-shooter-density = Dobre
web-shooter-best = Najlepšie, ako vie
web-shoot = Si na rade: vystreľ ťuknutím na políčko.
web-aim = Vyber, kam vystrelíš: { $done }/{ $total }.
web-target = Cieľ: { $name }
web-fire = Páľ!
web-forfeit = Mína! Ťukni na svoju loď, ktorú odovzdáš.
web-advice = Ukázať šance
web-moves = Všetky ťahy
web-download-record = Stiahnuť záznam hry
web-abandon-question = Rozohraná hra sa stratí.
