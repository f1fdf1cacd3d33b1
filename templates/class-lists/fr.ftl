### The words of class lists in French, which is read but not printed. Model-written.
### ../lang/en.ftl says what each list is for.

words-name = nom, noms
words-full-name = nom complet
words-pupil = élève, élèves, étudiant, étudiante, étudiants, enfant, enfants, apprenant
words-first-name = prénom, prénoms
words-last-name = nom de famille, nom d'usage
words-second-last-name = second nom
words-level = niveau, difficulté
# Headings of levels under which a number may be the school year.
words-also-years = niveau
words-easy = facile
words-medium = moyen
words-hard = difficile
words-expert = expert
words-adult = parent, parents, père, mère, responsable, tuteur, professeur, enseignant, enseignante,
    enseignants, organisateur
words-honorific = mme, madame, monsieur
words-role = rôle, rôles
words-event = action de l'utilisateur, heure d'arrivée
words-column = n°, numéro, identifiant, adresse, courriel, téléphone, sexe, genre, âge, naissance,
    né(e) le, remarque, remarques, commentaire, utilisateur, ville, heure, durée
words-title = classe, liste, école, collège, année, scolaire, groupe, groupes, cours, matière,
    réunion, résumé, mathématiques,
    équipe
words-summary = total, somme, effectif, moyenne, points, possibles, date,
    médiane, écart type, coefficient
words-test-pupil = étudiant test, test étudiant, élève test
words-value = masculin, féminin, garçon, fille, oui, non, présent,
    garçons, filles
words-group-names = rouge, bleu, jaune
words-particle = de, du, des, l, la, le, et

## A pupil's own size of board and of print

words-any-size = taille
words-board-size = taille de la grille, taille de grille, taille du plateau
words-large-print = gros caractères, grands caractères, caractères agrandis
words-wanted = oui, vrai
words-not-wanted = non, n, faux
