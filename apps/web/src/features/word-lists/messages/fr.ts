import type { Translation } from '@orbit-arcade/elements/i18n';
import type * as en from './en.js';

export const listImport: Translation<typeof en.listImport> = {
  label: 'Saisissez ou collez vos mots, ou déposez un fichier ici',
  example: 'lune\nplanète\ncomète - de la glace, de la poussière et une queue',
  add: 'Ajouter ces mots',
  chooseFile: 'Choisir un fichier',
  dropFile: 'Abandonner ce fichier',
  reading: 'Lecture du fichier {file}…',
  nothingToAdd: 'Saisissez ou collez d’abord des mots.',
  found: { one: '{count} mot trouvé.', other: '{count} mots trouvés.' },
  foundInFile: { one: '{count} mot trouvé dans {file}.', other: '{count} mots trouvés dans {file}.' },
  added: {
    zero: 'Mots ajoutés\u00a0: {added}.',
    other: 'Mots ajoutés\u00a0: {added}. Mots avec une nouvelle définition ou réponse\u00a0: {count}.',
  },
  languageFound: 'D’après l’en-tête, la liste est en {language}.',
  notes: 'Remarques sur votre liste',
  howRead: 'Liste mal lue\u00a0?',
  firstRows: 'Les premières lignes, telles qu’elles ont été lues',
  ofWords: {
    uses: { word: 'Mot', clue: 'Définition', unused: 'Ignorée' },
    whichColumns:
      'Plus de deux colonnes peuvent convenir. Laquelle contient les mots, et laquelle les définitions\u00a0?',
    wordColumn: 'Colonne des mots',
    clueColumn: 'Colonne des définitions',
    swap: 'Inverser mots et définitions',
    everyCell: 'Chaque cellule est un mot',
    separator: 'Entre le mot et la définition',
  },
  ofNames: {
    uses: { word: 'Prénom', clue: 'Nom', unused: 'Ignorée' },
    whichColumns: 'Plus de deux colonnes peuvent convenir. Vérifiez que ce sont les bonnes.',
    wordColumn: 'Colonne des prénoms',
    clueColumn: 'Colonne des noms',
    swap: 'Inverser prénoms et noms',
    everyCell: 'Chaque cellule est un élève',
    separator: 'Entre les colonnes',
  },
  isThatRight: 'Est-ce correct\u00a0?',
  otherReadings: {
    'two-languages': 'Non, c’est l’inverse',
    'clue-first': 'Non, c’est l’inverse',
    'long-words': 'Non, c’est l’inverse',
    'few-clues': 'Non, garder les lignes entières',
    'words-or-clues': 'Non, ce sont tous des mots',
    'all-words': 'Non, mots et définitions',
    'split-at-spaces': 'Non, garder les lignes entières',
    'lines-are-phrases': 'Non, couper à chaque espace',
    'maybe-pairs': 'Non, un mot puis sa définition',
    'surnames-first': 'Non, chaque nom est un élève',
    'maybe-title': 'Non, l’ignorer',
  },
  column: 'Colonne {place}',
  columnWithSample: 'Colonne {place}\u00a0: {sample}',
  noClues: 'Aucune',
  sheet: 'Feuille',
  header: 'Ligne d’en-tête',
  noHeader: 'Aucune',
  row: 'Ligne {place}\u00a0: {sample}',
  more: 'Encore un problème\u00a0?',
  typedSeparator: 'Ou saisissez le séparateur',
  separators: {
    none: 'Rien\u00a0: une seule colonne',
    comma: 'Une virgule',
    semicolon: 'Un point-virgule',
    tab: 'Une tabulation',
    bar: 'Une barre verticale',
    dash: 'Un tiret',
    colon: 'Un deux-points',
    equals: 'Un signe égal',
    space: 'Un espace',
    newLine: 'Un retour à la ligne',
  },
  ownSeparator: 'Détecté\u00a0: {separator}',
  ownGap: 'Détecté\u00a0: un blanc',
  encoding: 'Encodage des caractères',
  encodings: {
    'utf-8': 'UTF-8',
    'windows-1252': 'Europe occidentale',
    'windows-1250': 'Europe centrale',
    'windows-1251': 'Cyrillique',
    'windows-1253': 'Grec',
    'windows-1254': 'Turc',
    'windows-1255': 'Hébreu',
    'windows-1256': 'Arabe',
    'windows-1257': 'Balte',
    macintosh: 'Ancien Mac',
  },
  quoted: '«\u00a0{text}\u00a0»',
};

export const listNotes: Translation<typeof en.listNotes> = {
  'not-utf-8':
    'Ligne {line}\u00a0: le fichier n’est pas en UTF-8, il a donc été lu en {encoding}. Vérifiez les accents.',
  'one-sheet': 'Sur {count} feuilles, seule «\u00a0{sheet}\u00a0» a été lue.',
  'stray-quote': 'Ligne {line}\u00a0: un guillemet est mal placé, chaque ligne a donc été lue séparément.',
  'split-at-spaces':
    'Ligne {line}\u00a0: chaque espace a été lu comme le début d’un nouveau mot. Utilisez des virgules pour garder une expression entière.',
  'lines-are-phrases':
    'Ligne {line}\u00a0: chaque ligne a été lue comme une seule expression. Séparez les mots distincts par des virgules.',
  'all-words': 'Ligne {line}\u00a0: tout a été lu comme des mots, sans définitions.',
  'run-is-clue':
    'Ligne {line}\u00a0: les mots qui suivent le premier ont été pris pour sa définition. Si ce sont tous des mots à jouer, mettez-en un par ligne.',
  label: 'Ligne {line}\u00a0: {text} a été pris pour une étiquette et ignoré.',
  'clue-below': 'Ligne {line}\u00a0: la ligne sous chaque mot a été prise pour sa définition.',
  title: 'Ligne {line}\u00a0: {text} a été pris pour un titre et ignoré.',
  header: 'Ligne {line}\u00a0: {text} a été pris pour un en-tête.',
  'header-again': 'Ligne {line}\u00a0: l’en-tête se répète et a été ignoré.',
  'clue-first':
    'Ligne {line}\u00a0: le texte le plus long vient en premier, il a donc été pris pour la définition, ici et plus bas.',
  'long-words':
    'Ligne {line}\u00a0: la première colonne a été prise pour les mots, bien que son texte soit plus long que les définitions.',
  'two-languages': 'Les mots à apprendre ont été pris dans {word}, et leurs définitions dans {clue}.',
  'words-or-clues':
    'Ligne {line}\u00a0: le second mot de chaque ligne a été pris pour la définition du premier.',
  'few-clues':
    'Ligne {line}\u00a0: à partir d’ici, quelques lignes ont été coupées en un mot et une définition, alors que la plupart n’en ont pas.',
  'maybe-pairs':
    'Ligne {line}\u00a0: chaque ligne a été prise pour un mot, mais une sur deux est peut-être une définition.',
  'maybe-title': 'Ligne {line}\u00a0: {text} a été pris pour une entrée, mais c’est peut-être un titre.',
  'surnames-first': 'Ligne {line}\u00a0: ce qui précède une virgule a été pris pour un nom de famille.',
  'extra-columns':
    'Ligne {line}\u00a0: les colonnes autres que le mot et sa définition ont été ignorées, ici et plus bas.',
  'no-word': 'Ligne {line}\u00a0: {text} ne contient aucun mot et a été ignoré.',
  'no-letter': 'Ligne {line}\u00a0: {text} n’a aucune lettre à deviner et a été ignoré.',
  'damaged-letter': 'Ligne {line}\u00a0: {text} contient une lettre illisible et a été ignoré.',
  'word-too-long': 'Ligne {line}\u00a0: {text} dépasse {most} caractères et a été ignoré.',
  duplicate: 'Ligne {line}\u00a0: {text} figure déjà à la ligne {earlier} et a été ignoré.',
  aside: 'Ligne {line}\u00a0: {text} a été retiré du mot.',
  answers: 'Ligne {line}\u00a0: pour {text}, chacune de ces réponses est acceptée\u00a0: {answers}.',
  'too-many-answers': 'Ligne {line}\u00a0: {text} a plus de {most} réponses et a été ignoré.',
  'kept-whole':
    'Ligne {line}\u00a0: {text} a été gardé comme une seule réponse, à écrire avec sa ponctuation.',
  'unlike-others': 'Ligne {line}\u00a0: {text} ne ressemble pas aux autres mots. Vérifiez que c’en est un.',
  'no-clue':
    'Ligne {line}\u00a0: {text} n’a pas de définition. Vérifiez que ce n’est pas la fin de la ligne précédente.',
  'clue-runs-on': 'Ligne {line}\u00a0: tout ce qui suit {text} a été pris pour sa définition.',
  'clue-cut': 'Ligne {line}\u00a0: la définition de {text} a été réduite à {most} caractères.',
  others: {
    one: 'Il en va de même dans {count} autre cas.',
    other: 'Il en va de même dans {count} autres cas.',
  },
  'bad-choice': 'Le choix fait pour «\u00a0{choice}\u00a0» ne convient pas à cette liste.',
  'no-words': 'Aucun mot n’a été trouvé.',
  'too-large':
    'Cela dépasse {megabytes}\u00a0Mo. Copiez seulement les mots et les définitions dans un nouveau fichier.',
  'too-large-unpacked':
    'Une fois décompressé, ce fichier dépasse {megabytes}\u00a0Mo. Copiez seulement les mots et les définitions dans un nouveau fichier.',
  'too-many-entries': 'Cette liste compte plus de 5\u00a0000 entrées. Divisez-la en listes plus courtes.',
  'damaged-file': 'Ce fichier est abîmé ou incomplet. Enregistrez-le de nouveau, ou collez les mots ici.',
  pdf: 'C’est un PDF. Ouvrez-le, copiez les mots et collez-les ici, ou enregistrez-le au format .docx, .xlsx ou CSV.',
  'rich-text':
    'C’est un document en texte enrichi (Word ou TextEdit). Ouvrez-le, copiez les mots et collez-les ici, ou enregistrez-le au format .docx, .xlsx ou CSV.',
  'old-office-file':
    'C’est un fichier Excel ou Word ancien, ou protégé par un mot de passe. Ouvrez-le, copiez les mots et collez-les ici, ou enregistrez-le au format .docx, .xlsx ou CSV.',
  'other-office-file':
    'C’est un fichier LibreOffice Writer, Numbers ou Pages, ou une présentation. Ouvrez-le, copiez les mots et collez-les ici, ou enregistrez-le au format .docx, .xlsx ou CSV.',
  'web-page':
    'C’est une page web ou un fichier XML. Ouvrez-le, copiez les mots et collez-les ici, ou enregistrez-le au format .docx, .xlsx ou CSV.',
  'anki-package':
    'C’est un paquet Anki, et non l’export de ses notes en texte brut. Ouvrez-le, copiez les mots et collez-les ici, ou enregistrez-le au format .docx, .xlsx ou CSV.',
  'other-archive':
    'C’est un fichier zip qui ne contient ni classeur ni document Word. Ouvrez-le, copiez les mots et collez-les ici, ou enregistrez-le au format .docx, .xlsx ou CSV.',
  'not-text':
    'Ce n’est pas un fichier texte. Ouvrez-le, copiez les mots et collez-les ici, ou enregistrez-le au format .docx, .xlsx ou CSV.',
};

export const nameNotes: Translation<typeof en.nameNotes> = {
  'extra-columns': 'Ligne {line}\u00a0: les colonnes autres que les noms ont été ignorées, ici et plus bas.',
  'no-words': 'Aucun nom n’a été trouvé.',
};

export const course: Translation<typeof en.course> = {
  title: 'Cours d’orthographe anglaise',
  year: 'Niveau scolaire',
  yearOf: 'Year {year} (de {from} à {until} ans)',
  list: 'Liste',
  tiles: 'Lettres à placer et voix, pour lecteurs débutants',
  print: 'Fiches à imprimer',
};

export const units: Translation<typeof en.units> = {
  title: 'Découper en unités',
  none: 'Sans découpage',
  byHeadings: 'Selon les titres de la liste',
  bySize: 'Jusqu’à {count} mots chacune',
  unit: 'Unité',
  numbered: 'Unité {number}',
  untitled: 'Autres mots',
  withSize: { one: '{title} ({count} mot)', other: '{title} ({count} mots)' },
  ticked: 'Les mots cochés',
};
