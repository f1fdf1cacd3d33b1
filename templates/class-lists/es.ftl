### The words of class lists in Spanish, which is read but not printed. Model-written.
### ../lang/en.ftl says what each list is for.

words-name = nombre, nombres, nombre(s)
words-full-name = nombre completo
words-pupil = alumno, alumna, alumno/a, alumnos, alumnas, alumnado, estudiante, estudiantes,
    participante, participantes
words-first-name = nombre de pila, primer nombre
words-last-name = apellido, apellidos, primer apellido, apellido 1, apellido paterno
words-second-last-name = segundo apellido, apellido 2, apellido materno
words-level = nivel, dificultad
# Headings of levels under which a number may be the school year.
words-also-years = nivel
words-easy = fácil
words-medium = medio, intermedio
words-hard = difícil
words-expert = experto
words-adult = padre, padres, madre, tutor, tutora, apoderado, profesor, profesora, profesores,
    docente, maestra, organizador
words-honorific = sra, señora
words-role = rol
words-event = acción del usuario, hora de unión
words-column = n.º, núm, número, dni, dirección, correo, electrónico, teléfono, sexo, género, edad,
    nacimiento, nota, notas, observaciones, calificación, usuario, institución, departamento,
    ciudad, hora, duración, segundo nombre, firma
words-title = clase, lista, listado, colegio, escuela, curso, grupo, grupos, sección, asignatura,
    reunión, resumen, página, matemáticas,
    equipo
words-summary = total, suma, promedio, media, puntos, posibles, puntuación, fecha,
    mínimo, mediana
words-test-pupil = estudiante de prueba, de prueba estudiante, prueba estudiante, alumno de prueba
words-value = hombre, mujer, masculino, femenino, niño, niña, presente, ausente,
    niños, niñas, chicos, chicas
words-group-names = azul, amarillo
words-particle = de, del, la, el, los, y

## A pupil's own size of board and of print

words-any-size = tamaño
words-board-size = tamaño del tablero, tamaño de tablero, tamaño de la cuadrícula
words-large-print = letra grande, letra ampliada, macrotipo
words-wanted = sí, s, verdadero
words-not-wanted = no, n, falso
