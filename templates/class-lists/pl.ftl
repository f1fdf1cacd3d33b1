### The words of class lists in Polish, which is read but not printed. Model-written.
### ../lang/en.ftl says what each list is for.

words-name = imię, imiona
words-full-name = pełna nazwa, dane ucznia
words-pupil = uczeń, ucznia, uczniowie, uczniów, uczennica, dziecko, dziecka, uczestnik, uczestnicy
words-first-name = pierwsze imię
words-last-name = nazwisko, nazwiska
words-second-last-name = drugie nazwisko
words-level = poziom, trudność, poziom trudności
# Headings of levels under which a number may be the school year.
words-also-years = poziom
words-easy = łatwy, łatwa, łatwe
words-medium = średni
words-hard = trudny, trudna, trudne
words-expert = ekspert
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
words-group-names = czerwoni, niebiescy
words-particle = i, w
