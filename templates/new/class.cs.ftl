## PNG files

error-not-a-resolution = { $text } není rozlišení; zadejte celé číslo od { $least } do { $most } bodů na palec
error-png-too-big = při { $dpi } dpi má stránka { $megapixels } Mpx, ale limit je { $limit }; zkuste nižší rozlišení nebo menší papír
error-png-not-written = soubor PNG se nepodařilo zapsat: { $reason }

## A pupil's own size of board and of print

words-any-size = velikost, rozměr, rozměry
words-board-size = velikost mřížky, velikost pole, velikost plochy, velikost hlavolamu, rozměr mřížky
words-large-print = velké písmo, větší písmo, zvětšené písmo, velký tisk, zvětšený tisk
words-wanted = ano, a, pravda
words-not-wanted = ne, n, nepravda
note-roster-sizes = { $read }, velikosti mřížek: { $column }
note-roster-large-print = { $read }, velké písmo: { $column }
note-roster-other-sizes = ve sloupci { $column } zřejmě nejsou velikosti mřížek jako 6 nebo 8x10; pokud jsou, nazvěte ho „Velikost mřížky“
error-roster-size = { $size } není velikost mřížky; napište například 6 nebo 8x10, nebo sloupec přejmenujte, pokud je v něm něco jiného
error-roster-large-print = z { $value } není jasné, zda použít velké písmo; napište ano nebo ne, nebo nechte buňku prázdnou
error-size-unlike-solution = tato velikost ze seznamu třídy se liší od mřížky zadané flotily ({ $size })
note-sizes-not-on-sheets = velikosti ze seznamu třídy platí jen pro hlavolamy; všechny herní archy mají stejnou mřížku, aby mohl hrát každý s každým

## Puzzles for a class

error-class-set-too-big = hlavolamů pro třídu by bylo více než { $limit }, což je limit
note-same-in-groups = podle úrovní a velikostí v seznamu se třída dělí na { $count } { $count ->
    [one] skupinu
    [few] skupiny
   *[other] skupin
    }; stejné hlavolamy jsou jen v rámci skupiny
report-pack = celá sada: správně { $right } z { $count }
report-part-from = Neúplná sada (celá má { $count } { $count ->
    [one] hlavolam
    [few] hlavolamy
   *[other] hlavolamů
    }): { $names }.
report-extra-from = Stejný hlavolam dvakrát nebo mřížka navíc: { $names }.

## Other games. Each line of a list is one rule.

game-rules-overleaf = Pravidla jsou na další straně.
game-round = Kolo
tanks-rule-list =
    Na svou polovinu nakresli { $count } { $count ->
    [one] tank
    [few] tanky
   *[other] tanků
    } ve velikosti těch nad ní.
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
    V začínání kola se střídejte.
    Výsledek každého kola označte v tabulce.
five-title = Piškvorky
five-rule-list =
    Střídavě kreslete X a O do prázdných políček.
    Vyhrává řada pěti značek: vodorovně, svisle nebo šikmo.
    V řadě nesmí být mezera.
    Když se už pět značek nikam nevejde, je remíza.
    Další kolo hrajte na volném místě.
    V začínání kola se střídejte.
    Výsledek každého kola označte v tabulce.
race-rule-list =
    Střídavě pište slova, do každého čtverečku jedno písmeno.
    Každé nové slovo kříží některé starší.
    Sousední písmena musí tvořit slova jako v křížovce.
    Přidaná písmena si škrtni ve svém proužku. Znovu je použít nesmíš.
    Háčky a čárky se nepočítají (Č je C) a CH jsou dvě písmena.
    Tah smíš vynechat.
    Vyhrává, kdo nejdříve spotřebuje všechna písmena.
    Když všichni vynechají, vyhrává, komu jich zbylo nejméně.

## Tournaments: a league is a round robin, and a cup a knock-out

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
error-tournament-players = turnaj je pro { $least } až { $most } hráčů, ne pro { $asked }
