### Slovak. The translation is model-written.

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
list-or = { $first } alebo { $last }
list-more = ešte { $count }
row = riadok { $label }
column = stĺpec { $label }
cells = { $count } { $count ->
    [one] políčko
    [few] políčka
   *[other] políčok
    }
ship-of-size = { $size }-políčková loď
ship-of-letter = loď { $letter }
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
name-battleship = bojová loď
name-cruiser = krížnik
name-destroyer = torpédoborec
name-submarine = ponorka
name-intergalactic-rocket = medzigalaktická raketa
name-laser-frigate = laserová fregata
name-space-troop-transport = vesmírny transportér
name-fighter = stíhačka
level-easy = ľahká
level-medium = stredná
level-hard = ťažká
level-expert = expertná
level-master = majstrovská
level-search = skúšanie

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
verdict-unfinished = Riešenie je zatiaľ správne, ale nedokončené. Nájdené políčka lodí: { $found }/{ $total }.
verdict-mistaken = Riešenie nie je správne. Políčka navyše: { $wrong }, chýbajúce: { $missed }.
verdict-wrong-cells = Zakreslené ako loď, ale je to voda: { $cells }.
verdict-missed-cells = Nezakreslené políčka lodí: { $cells }.
verdict-water-on-ship = Označené ako voda, ale je to loď: { $cells }.
verdict-no-key = Skóre sa nedá určiť, pretože úloha nemá práve jedno riešenie.
verdict-no-key-in-time = Skóre sa nedá určiť, pretože na vyriešenie úlohy nestačil čas.
sign-wrong = X označuje políčko lode, kde má byť voda.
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
    }, teda inak než ostatné.
fault-not-straight = Políčka { $at } netvoria jednu rovnú loď. Buď je loď zahnutá, alebo sa dve lode dotýkajú.
fault-shape = Políčka { $at } nemajú tvar žiadnej lode z flotily.
fault-indivisible = Označené políčka sa nedajú rozdeliť na lode flotily.
fault-cell-count = Počet políčok lodí je { $found }, ale má byť { $wanted }.
fault-corner = { $first } a { $second } sa dotýkajú rohmi.
fault-side = { $first } a { $second } sa dotýkajú stranami.
fault-missing = Chýba { $kind }: má byť { $wanted }×, ale je { $found }×.
fault-extra = Navyše je { $kind }: má byť { $wanted }×, ale je { $found }× ({ $at }).
fault-foreign = { $ship } do flotily nepatrí: taká dlhá loď v nej nie je.
fault-overlap = { $first } a { $second } sa prekrývajú na { $at }.
fault-outside = „{ $ship }“ zasahuje mimo mriežky.
fault-mine-count = Počet mín je { $found }, ale má byť { $wanted }.
fault-mine-on-ship = Mína na { $at } leží na lodi.
fault-tally = { $line } má mať { $wanted } { $wanted ->
    [one] políčko
    [few] políčka
   *[other] políčok
    } lodí, ale má { $found }.
fault-sum = { $line } má mať pod loďami číslice so súčtom { $wanted }, ale ich súčet je { $found }.
fault-number = Počet políčok lodí okolo čísla na { $at } má byť { $wanted }, ale je { $found }.
fault-piece = Dielik na { $at } je { $piece } a nakreslená loď mu nezodpovedá.
fault-given = Podľa zadania je na { $at } { $piece }.

## Photos

photo-unsure = Nejasné políčka: { $cells }.
photo-settle = Pozrite sa na hárok a určte, čo v nich je, alebo ich upravte a odfoťte ho znova.
photo-settle-with = Pozrite sa na hárok, tento odhad prípadne opravte a pridajte: { $control }
photo-open-mark = Ak všetky značky ako „{ $mark }“ znamenajú na každej strane to isté, pridajte { $ship } { $mark } alebo { $water } { $mark } do príkazu.
photo-settled = Určené ručne: { $cells }.
photo-overruled = Bez zadaných značiek by sa táto mriežka prečítala inak. Skontrolujte, či tu znamenajú to isté.
photo-cut-off = Časť mriežky je odrezaná alebo zakrytá. Odfoťte ju znova aj so štyrmi rohovými značkami.
photo-small = Mriežka je na fotke príliš malá. Odfoťte ju zblízka.
photo-blurred = Mriežka je rozmazaná alebo pokrčená. Položte hárok rovno na svetlo a odfoťte ho znova.
photo-no-sheet = Na obrázku sa nenašiel hárok. Odfoťte ho znova ostro a zhora, s mriežkou aj QR kódom.
photo-no-code = QR kód jednej mriežky na strane sa nedal prečítať. Odfoťte ju zblízka.

## Solving

solve-unique = Práve jedno riešenie.
solve-multiple = Viac než jedno riešenie. Tu sú dve; líšia sa v políčkach v zátvorkách.
solve-none = Nemá riešenie.
solve-unknown = Čas vypršal skôr, než bola odpoveď.
solve-allow-more = Pridajte ho voľbou { $control }.
solve-fix = Aby zostalo len prvé, zadajte ešte: { $clues }.
solve-untrimmed = Čas vypršal, takže niektoré z týchto údajov môžu byť zbytočné.
solve-level = Obťažnosť: { $level }. Námaha: { $effort }.
clue-tally = { $line } má { $count }
clue-given = na { $at } je { $piece }
clue-number = na { $at } je číslo { $count }
conflict-clues = Tieto údaje nemôžu platiť naraz: { $clues }.
conflict-fleet = Flotila sa do mriežky vôbec nezmestí.
conflict-pieces = Z lodí, ktoré dieliky ukazujú, sa nedá zložiť flotila tak, aby sa žiadne dve nedotýkali.
conflict-row-sum = Čísla riadkov dávajú súčet { $sum }, ale políčok flotily je { $total }.
conflict-column-sum = Čísla stĺpcov dávajú súčet { $sum }, ale políčok flotily je { $total }.
hint-wrong = Pozri sa znova na { $cells }: tu je chyba.
hint-done = Všetky lode sú nájdené. Výborne!

## Steps

decided-ship = na { $cells } je loď
decided-water = na { $cells } je voda
step-single = Na { $at } je jednopolíčková loď, takže okolo nej je voda.
step-middle = Na { $at } je stred lode a loď ním môže viesť len jedným smerom.
step-end = Na { $at } je { $piece }, takže loď pokračuje jedným smerom a inde je voda.
step-full-line = { $line } { $count ->
    [0] nemá žiadnu loď, takže je celý
    [one] už má svoje políčko lode, takže zvyšok je
    [few] už má svoje { $count } políčka lodí, takže zvyšok je
   *[other] už má svojich { $count } políčok lodí, takže zvyšok je
    } voda.
step-tight-line = { $line } potrebuje { $count } { $count ->
    [one] políčko
    [few] políčka
   *[other] políčok
    } lodí a presne toľko miesta v ňom zostalo.
step-diagonal = Lode sa nedotýkajú, takže šikmo od { $at } je voda.
step-longest = Loď na { $at } je dlhá ako tá najdlhšia, takže ďalej nepokračuje.
step-no-room = { $smallest ->
    [0] Všetky lode sú nájdené.
    [1] Sem sa nezmestí žiadna zvyšná loď.
   *[other] Najmenšia zvyšná loď má dĺžku { $smallest } a sem sa žiadna nezmestí.
    }
step-growth = Loď na { $at } musí byť jednou zo zvyšných, takže leží na { $places }.
step-finished = Cez { $at } sa žiadna dlhšia zvyšná loď nezmestí, takže táto loď nepokračuje.
step-only-place = { $fleet ->
    [1] { $kind } sa zmestí
   *[other] Chýba už len 1 × { $kind } a zmestí sa
    } len na { $places }.
step-just-room = Chýba { $missing } × { $kind } a miesta je len tak akurát, na { $stretches }. Jedna z lodí teda leží na { $places }.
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
line-holds = { $line } ({ $count })
step-capacity = Lode dĺžky aspoň { $shortest } (chýba { $missing }) majú miesta len tak akurát: { $lines }.
step-capacity-ways = { $line } teda obsahuje { $ways }.
step-capacity-within = { $line } ich teda obsahuje { $count }, niekde na { $cells }.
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
link-longest = Loď na { $at } nemôže byť dlhšia, takže { $outcome }.
clash-overfull = má { $line } priveľa políčok lodí: { $count } namiesto { $tally }
clash-starved = má { $line } miesto len na { $count } z { $tally } políčok
clash-starved-wholly = nemá { $line } miesto na žiadnu loď, hoci má číslo { $tally }
clash-touching = sa { $at } dotýkajú rohmi
clash-piece = dielik na { $at } nemôže mať svoj tvar
clash-too-long = je loď na { $at } pridlhá
clash-not-in-fleet = je loď na { $at } hotová a vo flotile taká nie je
clash-surplus = sú lode na { $ships } hotové, no flotila má len { $count } × { $kind }
clash-struck = leží loď na { $at }, čo je vyškrtnutá poloha
clash-stranded = majú zvyšné lode dĺžku { $sizes } a na { $at } sa žiadna nezmestí
clash-all-found = sú všetky lode nájdené a loď na { $at } je navyše
clash-no-place = sa už nikam nezmestí { $kind }
clash-lost-room = Predtým bolo miesto len na { $room }.
clash-little-room = chýba { $missing } × { $kind } a miesto je len pre { $count }, na { $stretches }
clash-pair = { $crowding }, no vždy stratí viac
clash-capacity = majú lode dĺžky aspoň { $shortest } (chýba { $missing }) primálo miesta: { $lines }

## Nudges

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
nudge-strike = Vyskúšaj každú polohu, ktorú môže mať { $kind }. Najprv sa pozri na { $line }.

## The steps of Digital, Minesweeper and Retrograde puzzles

sum-needs = { $sum } potrebuje ešte { $need }
number-needs = { $sum } potrebuje ešte { $need } { $need ->
    [one] políčko
    [few] políčka
   *[other] políčok
    } lodí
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
step-big-digit = { $needs }, takže väčšia číslica je priveľká.
step-needed-digit = { $needs }. Jeho voľné číslice dávajú { $most }, takže nesmie vynechať žiadnu väčšiu ako { $spare }.
step-sum-ways = { $needs } a to dáva len { $ways }.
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
step-just-enough = Flotila má { $count } × { $kind } a z dielikov sa viac zložiť nedá: { $places }.
link-full-number = { $line } je plné, takže { $outcome }.
link-big-digit = { $line } potrebuje už len { $need }, takže { $outcome }.
link-needed-digit = { $line } smie stratiť najviac { $spare }, takže { $outcome }.
clash-sum-passed = má { $sum } súčet { $made }, čo je viac ako { $total }
clash-sum-short = dosiahne { $sum } najviac { $most } namiesto { $total }
clash-sum-no-way = { $needs } a to z jeho voľných číslic nevyjde
clash-number-passed = má { $sum } okolo seba priveľa políčok lodí: { $made }
clash-number-short = má { $sum } okolo seba primálo miesta: { $most }
clash-number-no-way = { $needs } a dve by sa dotýkali rohmi
clash-number-pair = { $needs } a { $other } by ich tak malo priveľa
clash-too-many-cells = je políčok lodí { $count } a flotila ich má { $total }
clash-stray-piece = cez { $at } nevedie žiadna celá loď
clash-would-touch = by sa loď na { $places } dotýkala lode na { $cells }
clash-few-whole-ships = flotila má { $fleet } × { $kind } a z dielikov sa { $count ->
    [0] taká loď zložiť nedá
   *[other] dá zložiť len { $places }
    }
nudge-sum = Pozri sa na { $line }. Ktoré jeho číslice môžu dať jeho súčet?
nudge-number = Pozri sa na číslo na { $at } a políčka okolo neho.
nudge-number-pair = Pozri sa naraz na čísla na { $first } a { $second }.
nudge-all-found = Odškrtni si nájdené lode. Chýba ešte niektorá?
nudge-stray-piece = Pozri sa na { $line }. Patrí každý jeho dielik do celej lode?

## Counts, advice and simulation

count-exact = Počet správnych flotíl: { $count }.
count-estimate = Presne sa to spočítať nedá. Odhad: { $estimate }, so štandardnou chybou { $error }.
count-out-of-time = Na presný výpočet nestačil čas. Odhad: { $estimate }, so štandardnou chybou { $error }.
chances-title = Kde sú lode
chances-exact = Pravdepodobnosť lode v percentách, presne zo všetkých možných flotíl.
chances-sampled = Pravdepodobnosť lode v percentách, odhad zo vzorky flotíl s presnosťou { $points }.
advice-best = Strieľaj na { $cell }.
advice-done = Všetky lode sú potopené.
advice-impossible = Týmto značkám nezodpovedá žiadna správna flotila. Skontrolujte ich aj pravidlá.
simulate-no-game = Žiadna hra nebola dohraná, takže priemer sa nedá určiť.
simulate-result = Priemerný počet striel: { $mean } ± { $error } (štandardná chyba), počet hier: { $games }.

## The game

answer-miss = voda
answer-water = voda
answer-hit = zásah
answer-sunk = potopená
answer-mine = mína
referee-fair = Nikto neporušil pravidlá.
referee-line = Riadok { $line }: { $message }
referee-winner = Vyhráva { $player }.
referee-nobody = Nevyhráva nikto.
referee-running = Hra sa neskončila. Na rade je { $player }.
foul-fleet = { $player } nemá správnu flotilu. { $fault }
foul-answer = { $player } odpovedá na { $cells } „{ $answer }“, ale správne je „{ $truth }“.
foul-impossible = { $player } odpovedá na { $cells } „{ $answer }“. Tomu a skorším odpovediam nezodpovedá žiadna správna flotila.
foul-forfeit = { $player } po zásahu míny neodovzdáva plávajúcu loď.
foul-turn = { $player } strieľa, hoci na rade je { $due }.
foul-target = { $player } strieľa na nesprávneho hráča; cieľom má byť { $due }.
foul-number = { $player } strieľa { $fired }× namiesto { $due }×.
foul-over = { $player } strieľa po konci hry.
play-you = Ty
play-computer = Počítač
play-help = Napíš strelu, napríklad { $example }, alebo koniec. Značky: O tvoja loď, ~ voda, x zásah, # potopená.
play-resumed = Pokračujeme v uloženej hre.
play-prompt = Strieľaš ({ $count }×), cieľ { $target }:
play-typo = To nie je políčko tejto mriežky. Napíš napríklad { $example }, alebo koniec.
play-too-many = To je priveľa striel naraz.
play-repeat = Políčko { $cell } už poznáš. Vyber si iné.
play-ask = { $player } strieľa na { $cells }. Tvoja odpoveď ({ $examples }):
play-unclear = To nie je odpoveď.
play-impossible = Tomu a tvojim skorším odpovediam nezodpovedá žiadna flotila. Pozri sa na hárok a odpovedz znova.
play-give-up = Trafil si mínu. Napíš loď, ktorú odovzdáš, napríklad { $example }:
play-gives-up = odovzdáva { $ship }
play-won = Vyhrávaš!
play-stopped = Hra sa tu zastavuje.
play-saved = Pokračovať môžeš tým istým príkazom.
play-fleet-of = Flotila: { $player }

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
page-seed = Semienko { $seed }
page-blank = Táto strana je prázdna, aby riešenia začínali na novom liste.
sheet-own = Moja flotila
sheet-shots = Moje strely
sheet-opponent = Súper { $number }
sheet-ship = loď
sheet-cancelled = zrušená, veľkým krížom cez okraje
sheet-log = Ohlásené strely
sheet-salvos = Salvy: hore strely, dole odpoveď
sheet-fold = Prelož na oboch prerušovaných čiarach a hornú polovicu postav ako striešku.
sheet-no-peeking = Nenakúkať!
rule-draw = Vyfarbi svoje lode v mriežke „Moja flotila“ a nikomu ju neukazuj.
rule-prefilled = Tvoje lode sú už nakreslené; nikomu ich neukazuj.
rule-points = Lode kresli na priesečníky, každý dielik je jeden bod. Bod ohlás najprv x, potom y.
rule-straight = Lode sú rovné, vodorovne alebo zvislo.
rule-diagonal = Lode sú rovné: vodorovne, zvislo alebo šikmo.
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
rule-shots-afloat = Ohlás toľko striel (napríklad { $example }), koľko máš plávajúcich lodí.
rule-shots-by-ship = Každá plávajúca loď má svoje strely ({ $guns }); ohlasujú sa ako { $example }.
rule-answers-plain = Odpoveď je voda, zásah alebo potopená.
rule-answers-named = Odpoveď je voda, zásah alebo potopená a pri zásahu sa povie druh lode.
rule-answers-sizes = Odpoveď uvedie veľkosti zasiahnutých lodí, nie políčka; potopená loď sa prezradí celá.
rule-answers-ships = Odpoveď uvedie počet zásahov každej lode, nie políčka, a čo sa potopilo.
rule-simultaneous = Najprv všetci strieľajú, potom odpovedajú, takže je možná remíza.
rule-again = Po zásahu strieľaš znova.
rule-again-salvo = Po zásahu máš ďalšiu salvu.
rule-alternate = Potom je na rade súper, aj po zásahu.
rule-mine-hit = Kto trafí mínu, odovzdá loď podľa vlastného výberu, prezradí jej políčka a končí ťah.
rule-three-players = Strieľaj na jedného súpera, potom na druhého a zapisuj strely všetkých. Vyhráva posledná plávajúca flotila.
rule-win = Vyhráva, kto potopí celú flotilu súpera.
solo-cancel = Loď zrušíš jedným veľkým krížom, ktorý ju presahuje.
solo-find = Nájdi ukrytú flotilu a vyfarbi jej lode.
solo-tallies = Čísla vpravo a dole udávajú počet políčok lodí v riadku a stĺpci.
solo-digital = Čísla vpravo a dole sú súčty číslic pod loďami v riadku a stĺpci.
solo-minesweeper = Políčko s číslom je voda. Číslo udáva, koľko z ôsmich políčok okolo neho patrí lodiam.
solo-retrograde = Loď leží len tam, kde bledé dieliky ukazujú jej tvar. Štvorec je stred lode, vodorovnej aj zvislej.
solo-any-piece = Na prázdnom políčku môže byť ktorýkoľvek dielik.
solo-water = Vodu si znač bodkami.
solo-example = Príklad
solo-example-answer = Riešenie
variant-classic = Klasické lode
variant-digital = Súčtové lode
variant-minesweeper = Hľadanie mín
variant-retrograde = Retrográdne lode
solo-givens = Vlnky sú voda; ďalšiu vodu si znač bodkami.

## A class's report

outcome-right = správne
outcome-legal = v poriadku
outcome-unfinished = zatiaľ správne, nedokončené
outcome-wrong = s chybou
outcome-illegal = proti pravidlám
outcome-not-begun = nezačaté
outcome-unsure = nejasné
outcome-unreadable = nedá sa opraviť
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
report-no-slip = Mriežka, ktorá je nejasná alebo sa nedá opraviť, nemá lístok.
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
slip-plain-water = Bodky ukazujú vodu, ktorá vyplýva z tvojich lodí a z čísel.
slip-more = Najprv oprav toto a potom skontroluj zvyšok.

## Other games

tanks-title = Tanky
tanks-rules = Každý hráč nakreslí na svoju polovicu { $count } { $count ->
    [one] tank
    [few] tanky
   *[other] tankov
    } veľkosti asi 1 × 2 štvorčeky; po dohode aj lode, lietadlá a výsadkárov. Strieľa sa tak, že na svojej polovici vyfarbíš perom bodku širokú 3 až 4 mm, preložíš hárok na prerušovanej čiare a bodku zozadu obtiahneš. Tank, ktorého sa odtlačok dotkne, je zničený a strieľaš znova. Vyhráva, kto zničí všetky tanky súpera.
noughts-title = Piškvorky
noughts-rules = Jeden hráč má X, druhý O. Striedavo kreslite svoju značku do prázdneho políčka. Tri v rade, vodorovne, zvislo alebo šikmo, vyhrávajú kolo; plná mriežka bez radu je remíza. V začínaní sa striedajte a výsledok každého kola zapíšte do tabuľky.
noughts-draw = Remíza
noughts-total = Spolu
race-title = Abecedné preteky
race-rules = Striedavo píšte do poľa slová, do každého štvorčeka jedno písmeno. Každé ďalšie slovo kolmo križuje niektoré staršie a susedné písmená musia tvoriť slová ako v krížovke. Pridané písmená si škrtni vo svojom pásiku; znova ich použiť nesmieš. Dĺžne a mäkčene sa nerátajú (Č je C) a CH sú dve písmená. Ťah smieš vynechať. Vyhráva, kto prvý minie všetky písmená; ak všetci vynechajú, ten, komu ich zostalo najmenej.

## Words that readers accept. Case and accents do not matter; those for ships are stems.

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
words-group-names = červená, červení, modrá, modrí, žltá, žltí
words-particle = a, v, z
words-also-names = Rok, Žiak, Ziak, Mena
words-quit = koniec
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

## Remedies and errors

advice = { $cause }; skúste { $remedies }
advice-or = { $first } alebo { $last }
remedy-diagnose = ju vyriešiť, čím sa ukáže dôvod
    .named = { $control }, ktorý povie dôvod
error-no-certain-step = úloha nemá práve jedno riešenie, preto sa nedá poradiť
error-illegal-fleet = { verdict-illegal } { $faults }
