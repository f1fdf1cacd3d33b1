## A pupil's own size of board and of print

words-any-size = taille
words-board-size = taille de la grille, taille de grille, taille du plateau
words-large-print = gros caractères, grands caractères, caractères agrandis
words-wanted = oui, vrai
words-not-wanted = non, n, faux
