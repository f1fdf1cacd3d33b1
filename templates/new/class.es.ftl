## A pupil's own size of board and of print

words-any-size = tamaño
words-board-size = tamaño del tablero, tamaño de tablero, tamaño de la cuadrícula
words-large-print = letra grande, letra ampliada, macrotipo
words-wanted = sí, s, verdadero
words-not-wanted = no, n, falso
