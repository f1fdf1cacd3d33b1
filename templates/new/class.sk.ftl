## PNG files

error-not-a-resolution = { $text } nie je rozlíšenie; zadajte celé číslo od { $least } do { $most } bodov na palec
error-png-too-big = pri { $dpi } dpi má strana { $megapixels } Mpx, no limit je { $limit }; skúste nižšie rozlíšenie alebo menší papier
error-png-not-written = súbor PNG sa nepodarilo zapísať: { $reason }

## A pupil's own size of board and of print

words-any-size = veľkosť, rozmer, rozmery
words-board-size = veľkosť mriežky, veľkosť poľa, veľkosť plochy, veľkosť hlavolamu, rozmer mriežky
words-large-print = veľké písmo, väčšie písmo, zväčšené písmo, veľká tlač, zväčšená tlač
words-wanted = áno, a, pravda
words-not-wanted = nie, n, nepravda
note-roster-sizes = { $read }, veľkosti mriežok: { $column }
note-roster-large-print = { $read }, veľké písmo: { $column }
note-roster-other-sizes = v stĺpci { $column } zrejme nie sú veľkosti mriežok ako 6 alebo 8x10; ak sú, nazvite ho „Veľkosť mriežky“
error-roster-size = { $size } nie je veľkosť mriežky; napíšte napríklad 6 alebo 8x10, alebo stĺpec premenujte, ak je v ňom niečo iné
error-roster-large-print = z { $value } nie je jasné, či použiť veľké písmo; napíšte áno alebo nie, alebo nechajte bunku prázdnu
error-size-unlike-solution = táto veľkosť zo zoznamu triedy sa líši od mriežky zadanej flotily ({ $size })
note-sizes-not-on-sheets = veľkosti zo zoznamu triedy platia len pre hlavolamy; všetky hracie hárky majú rovnakú mriežku, aby mohol hrať každý s každým

## Puzzles for a class

error-class-set-too-big = hlavolamov pre triedu by bolo viac ako { $limit }, čo je limit
note-same-in-groups = podľa úrovní a veľkostí v zozname sa trieda delí na { $count } { $count ->
    [one] skupinu
    [few] skupiny
   *[other] skupín
    }; rovnaké hlavolamy sú len v rámci skupiny
report-pack = celá sada: správne { $right } z { $count }
report-part-from = Neúplná sada (celá má { $count } { $count ->
    [one] hlavolam
    [few] hlavolamy
   *[other] hlavolamov
    }): { $names }.
report-extra-from = Ten istý hlavolam dvakrát alebo mriežka navyše: { $names }.

## Other games. Each line of a list is one rule.

game-rules-overleaf = Pravidlá sú na ďalšej strane.
game-round = Kolo
tanks-rule-list =
    Na svoju polovicu nakresli { $count } { $count ->
    [one] tank
    [few] tanky
   *[other] tankov
    } vo veľkosti tých nad ňou.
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
    V začínaní kola sa striedajte.
    Výsledok každého kola označte v tabuľke.
five-title = Piškvorky
five-rule-list =
    Striedavo kreslite X a O do prázdnych políčok.
    Vyhráva rad piatich značiek: vodorovne, zvislo alebo šikmo.
    V rade nesmie byť medzera.
    Ak sa už päť značiek nikam nezmestí, je remíza.
    Ďalšie kolo hrajte na voľnom mieste.
    V začínaní kola sa striedajte.
    Výsledok každého kola označte v tabuľke.
race-rule-list =
    Striedavo píšte slová, do každého štvorčeka jedno písmeno.
    Každé nové slovo križuje niektoré staršie.
    Susedné písmená musia tvoriť slová ako v krížovke.
    Pridané písmená si škrtni vo svojom pásiku. Znova ich použiť nesmieš.
    Dĺžne a mäkčene sa nerátajú (Č je C) a CH sú dve písmená.
    Ťah smieš vynechať.
    Vyhráva, kto najskôr minie všetky písmená.
    Ak všetci vynechajú, vyhráva, komu ich zostalo najmenej.

## Tournaments: a league is a round robin, and a cup a knock-out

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
error-tournament-players = turnaj je pre { $least } až { $most } hráčov, nie pre { $asked }
